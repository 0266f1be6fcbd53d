"""Text in force: what active cards and lingering effects have in common, and the effects that several cards leave."""

from __future__ import annotations

from collections.abc import Set
from typing import TYPE_CHECKING, ClassVar

from engine.games.netrunner.rules.abilities import Ability
from engine.games.netrunner.rules.timing.events import Trigger

if TYPE_CHECKING:
    from engine.games.netrunner.rules.card import Card
    from engine.games.netrunner.rules.game import Game
    from engine.games.netrunner.rules.player import Player
    from engine.games.netrunner.rules.runs.encounter import Boosting, Breaking, Encounter

THIS_ENCOUNTER, THIS_RUN, THIS_TURN = "encounter", "run", "turn"


class Source:
    """The methods are static abilities. The rules consult only the active sources that override one."""

    triggers: ClassVar[dict[str, list[Trigger]]]
    own_triggers: ClassVar[dict[str, list[Trigger]]]
    abilities: ClassVar[dict[str, list[Ability]]]
    listens_for: ClassVar[tuple[str, ...]]

    active = False
    controller: Player
    card: Card
    """The card itself, or the one that left the effect."""

    def __init_subclass__(cls) -> None:
        cls.triggers, cls.own_triggers, cls.abilities = {}, {}, {}
        members = {name: member for base in reversed(cls.__mro__) for name, member in vars(base).items()}
        for member in members.values():
            for text in getattr(member, "texts", ()):
                if isinstance(text, Ability):
                    cls.abilities.setdefault(text.kind, []).append(text)
                else:
                    (cls.own_triggers if text.own else cls.triggers).setdefault(text.kind, []).append(text)
        statics = [name for name in _STATICS if members[name] is not vars(Source)[name]]
        cls.listens_for = (*cls.triggers, *cls.abilities, *statics)

    def strength_change(self, game: Game, card: Card) -> int:
        return 0

    def added_subtypes(self, game: Game, card: Card) -> Set[str]:
        return frozenset()

    def rez_cost_change(self, game: Game, card: Card) -> int:
        return 0

    def install_cost_change(self, game: Game, card: Card) -> int:
        return 0

    def requirement_change(self, game: Game, agenda: Card) -> int:
        return 0

    def steal_cost(self, game: Game, agenda: Card) -> int:
        return 0

    def forbids_scoring(self, game: Game, agenda: Card) -> bool:
        return False

    def extra_basic_draws(self, game: Game, player: Player) -> int:
        return 0

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        """Whether the credits that it hosts may be spent so."""
        return False

    def breaking(self, game: Game, encounter: Encounter) -> Breaking | None:
        """How the Runner may use it to break subroutines just now."""
        return None

    def boosting(self, game: Game) -> Boosting | None:
        return None


_STATICS = [name for name, member in vars(Source).items() if callable(member) and not name.startswith("_")]


class Effect(Source):
    """A lingering effect, which outlives its card until the encounter, the run or the turn ends."""

    summary = ""
    """What the board says of it, if it does not show in a card's figures."""
    until: str
    encounter: Encounter | None
    """The one in which it began."""

    def __init__(self, card: Card) -> None:
        self.card = card
        self.controller = card.controller


class StrengthChange(Effect):
    def __init__(self, card: Card, target: Card, amount: int) -> None:
        super().__init__(card)
        self.target, self.amount = target, amount

    def strength_change(self, game: Game, card: Card) -> int:
        return self.amount if card is self.target else 0


def activate(game: Game, source: Source) -> None:
    source.active = True
    for kind in source.listens_for:
        game.listeners[kind] += (source,)


def deactivate(game: Game, source: Source) -> None:
    source.active = False
    for kind in source.listens_for:
        game.listeners[kind] = tuple([other for other in game.listeners[kind] if other is not source])


def start(game: Game, effect: Effect, *, until: str) -> None:
    effect.until, effect.encounter = until, game.encounter
    game.effects.append(effect)
    activate(game, effect)


def stop(game: Game, effect: Effect) -> None:
    if effect.active:
        game.effects.remove(effect)
        deactivate(game, effect)


def expire(game: Game, until: str) -> None:
    for effect in [effect for effect in game.effects if effect.until == until]:
        stop(game, effect)


def change_strength(game: Game, card: Card, target: Card, amount: int, *, until: str) -> None:
    start(game, StrengthChange(card, target, amount), until=until)
    game.say(None, "{} now has strength {}", target, strength(game, target))


def strength(game: Game, card: Card) -> int:
    changes = [source.strength_change(game, card) for source in game.listeners["strength_change"]]
    return card.strength + card.own_strength(game) + sum(changes)


def subtypes(game: Game, card: Card) -> Set[str]:
    found = card.subtypes
    for source in game.listeners["added_subtypes"]:
        found = found | source.added_subtypes(game, card)
    return found
