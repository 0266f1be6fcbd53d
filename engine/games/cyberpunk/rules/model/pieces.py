"""The cardboard and the dice as the core engine holds them, and the areas that they lie in."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, TypeAlias

from engine.core.play import cards as core
from engine.core.play.cards import Detail, Face, Zone
from engine.games.cyberpunk.rules.model.traits import ADRENALINE, BLOCKER, GO_SOLO, QUICK, in_words

if TYPE_CHECKING:
    from engine.games.cyberpunk.rules.model.card import Card

GIGS = Zone("gigs", "Gigs", in_play=True)
FIELD = Zone("field", "Field", in_play=True, row=1)
EQUIPPED = Zone("gear", "Gear", in_play=True, row=1)
RESOLVING = Zone("resolving", "Being played", row=1)
LEGENDS = Zone("legends", "Legends", in_play=True, row=2)
EDDIES = Zone("eddies", "Eddies", seen_by="nobody", shape="stack", row=2)
FIXER = Zone("fixer", "Fixer")
DECK = Zone("deck", "Deck", seen_by="nobody", shape="stack", row=2)
TRASH = Zone("trash", "Trash", shape="stack", row=2)
REMOVED = Zone("removed", "Removed", shape="stack", row=2)
HAND = Zone("hand", "Hand", seen_by="owner", shape="hand", row=3)
ZONES = (GIGS, FIXER, FIELD, EQUIPPED, RESOLVING, LEGENDS, EDDIES, DECK, TRASH, REMOVED, HAND)


class Printing(Face):
    """A card's entry in the catalogue."""

    def __init__(self, card: type[Card], *, scripted: bool = True, aliases: tuple[str, ...] = ()) -> None:
        self.card = card
        self.scripted = scripted
        self.aliases = aliases
        self.name = card.name
        self.type = card.type
        self.summary = " ".join((card.__doc__ or "").split())
        printed = {"cost": card.cost, "power": card.power, "ram": card.ram, "color": card.color}
        self._numbers = {key: value for key, value in printed.items() if value is not None}

    def numbers(self) -> Mapping[str, int | str]:
        return self._numbers

    def details(self) -> Mapping[str, Detail]:
        card = self.card
        printed: dict[str, Detail] = {
            "tags": ", ".join(sorted(card.tags)),
            "keywords": ", ".join(in_words(card.keywords & (BLOCKER | GO_SOLO | QUICK | ADRENALINE))),
            "Sell Tag": card.sell_tag,
        }
        return {key: value for key, value in printed.items() if value}


class Die(Face):
    type = "die"

    def __init__(self, sides: int) -> None:
        self.sides = sides
        self.name = f"d{sides}"


DICE = tuple(Die(sides) for sides in (4, 6, 8, 10, 12, 20))


class Piece(core.Card):
    """A piece of cardboard, which plays the part of `card` where it now lies; or a die, with `sides` and a `value`."""

    __slots__ = ("card", "sides", "value")
    card: Card
    sides: int
    value: int

    @property
    def printed(self) -> type[Card]:
        assert isinstance(self.face, Printing)
        return self.face.card


Gig: TypeAlias = Piece
