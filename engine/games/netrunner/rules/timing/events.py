"""What can happen in a game, and the conditional abilities that wait for it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from engine.games.netrunner.rules.card import Card
    from engine.games.netrunner.rules.game import Game
    from engine.games.netrunner.rules.questions import Play
    from engine.games.netrunner.rules.runs.run import Run
    from engine.games.netrunner.rules.zones import Server

CORP_TURN_BEGINS = "corp turn begins"
RUNNER_TURN_BEGINS = "runner turn begins"
TURN_ENDS = "turn ends"
BASIC_DRAW = "basic draw"
PLAY = "play"
INSTALL = "install"
REZ = "rez"
ADVANCE = "advance"
SCORE = "score"
STEAL = "steal"
EMPTY = "empty"
TAGGED = "tagged"
RUN_BEGINS = "run begins"
APPROACH_ICE = "approach ice"
ENCOUNTER = "encounter"
ENCOUNTER_ENDS = "encounter ends"
PASS_ICE = "pass ice"
APPROACH_SERVER = "approach server"
SUCCESSFUL_RUN = "successful run"
BREACH = "breach"
ACCESS = "access"
TRASH_ACCESSED = "trash accessed"
RUN_ENDS = "run ends"
CHECKPOINT = "checkpoint"
"""For an ability that waits for a state of the game, not for a change in it."""


@dataclass(slots=True, eq=False)
class Happening:
    kind: str
    card: Card | None = None
    server: Server | None = None
    run: Run | None = None

    @property
    def subject(self) -> Card:
        assert self.card is not None
        return self.card

    def concerns(self, *subtypes_or_types: str) -> bool:
        """Whether it happened to a card that is all of these."""
        card = self.card
        return card is not None and all(word == card.type or word in card.subtypes for word in subtypes_or_types)

    def at(self, *servers: str) -> bool:
        return self.server is not None and self.server.name in servers


Condition = Callable[[Any, "Game", Happening], object]
Reaction = TypeVar("Reaction", bound=Callable[..., object])


@dataclass(frozen=True, slots=True)
class Trigger:
    kind: str
    own: bool
    condition: Condition | None
    any_order: bool
    resolve: Callable[[Any, Game, Happening], Play[None] | None]


def when(*kinds: str, if_: Condition | None = None, any_order: bool = False) -> Callable[[Reaction], Reaction]:
    """The method resolves whenever that happens while its card is active.

    `any_order` marks an ability that bears on no other so marked, such as one that adds credits: where all that wait
    are marked, nobody is asked which comes first.
    """
    return _marker(kinds, False, if_, any_order)


def when_this(*kinds: str, if_: Condition | None = None, any_order: bool = False) -> Callable[[Reaction], Reaction]:
    """Like `when`, for what happens to the card itself. Being accessed or stolen counts even while it is inactive."""
    return _marker(kinds, True, if_, any_order)


def first_each_turn(condition: Condition | None = None) -> Condition:
    def is_first(source: Any, game: Game, happening: Happening) -> bool:
        alike = (past for past in game.happened(happening.kind) if not condition or condition(source, game, past))
        return next(alike, None) is happening

    return is_first


def on(*servers: str) -> Condition:
    return lambda source, game, happening: happening.at(*servers)


def on_this_server(card: Card, game: Game, happening: Happening) -> bool:
    return happening.server is card.server


def of(*subtypes_or_types: str) -> Condition:
    return lambda source, game, happening: happening.concerns(*subtypes_or_types)


def _marker(kinds: tuple[str, ...], own: bool, if_: Condition | None, free: bool) -> Callable[[Reaction], Reaction]:
    def mark(method: Any) -> Any:
        method.texts = [*getattr(method, "texts", ()), *(Trigger(kind, own, if_, free, method) for kind in kinds)]
        return method

    return mark
