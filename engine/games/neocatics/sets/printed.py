"""What a card set says, once it has been read. A set's hash is taken over these, so no field may be renamed.

Defaults are left out of the hash, so a new field with a default changes no set's hash.
"""

from collections.abc import Iterable, Iterator
from hashlib import sha256

import msgspec
from msgspec import Struct

from engine.core.decks.deck import Deck


class Reading(Struct, frozen=True, omit_defaults=True):
    """A public figure of a battler, a player or the table. A yes or no reads as 1 or 0."""

    subject: str
    fact: str
    tag: str = ""


class Condition(Struct, frozen=True, omit_defaults=True):
    """With no comparison, it asks whether the reading is above 0."""

    reading: Reading
    comparison: str = ""
    number: int = 0
    unless: bool = False


class Aim(Struct, frozen=True, omit_defaults=True):
    """Battlers or players. `position` is the N of `enemy N` and `ally N`."""

    word: str
    position: int = 0


class Effect(Struct, frozen=True, omit_defaults=True):
    """`then` and `otherwise` are the two branches of a coin, a choice or a condition."""

    verb: str
    amount: int = 0
    word: str = ""
    kind: str = ""
    to: Aim | None = None
    tag: str = ""
    per: Reading | None = None
    plus: int = 0
    top: int = 0
    conditions: tuple[Condition, ...] = ()
    then: tuple["Effect", ...] = ()
    otherwise: tuple["Effect", ...] = ()
    until: str = ""
    pierce: bool = False
    random: bool = False


class Ability(Struct, frozen=True, omit_defaults=True):
    """A move, a Command's text or a static. A static that always applies has one `change` or `prevent` effect."""

    name: str = ""
    effects: tuple[Effect, ...] = ()
    target: Aim | None = None
    conditions: tuple[Condition, ...] = ()
    when: str = ""
    who: str = ""
    once_per_turn: bool = False


class Printed(Struct, frozen=True, omit_defaults=True):
    """`text` is a Command's effect or a recode's move."""

    name: str
    type: str
    scripted: bool = True
    tags: tuple[str, ...] = ()
    hp: int = 0
    moves: tuple[Ability, ...] = ()
    text: Ability | None = None
    statics: tuple[Ability, ...] = ()
    elevate: int | None = None
    uses: int = 0
    starting_charges: int = 0
    only_for: str = ""

    def is_a(self, kind: str) -> bool:
        """Whether it has that type, tag or name."""
        return kind in ("any card", self.type, self.name) or kind in self.tags

    def abilities(self) -> tuple[Ability, ...]:
        return (*self.moves, *([self.text] if self.text else []), *self.statics)


class CardSet(Struct, frozen=True, omit_defaults=True):
    """Cards are in the order of their names."""

    name: str
    cards: tuple[Printed, ...]
    notice: str = ""
    decks: dict[str, Deck] = {}

    def hash(self) -> str:
        """The same for any two files that say the same, whatever their layout, comments or encoding."""
        return sha256(msgspec.json.encode(self, order="sorted")).hexdigest()


def every_effect(effects: Iterable[Effect]) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        yield from every_effect(effect.then + effect.otherwise)
