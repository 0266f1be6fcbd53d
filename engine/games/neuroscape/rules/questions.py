"""Asking a player."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol, TypeVar

from engine.core.play.questions import Decision, Option, Withdrawn, Word
from engine.games.neuroscape.rules.timing.events import ROLLED, Event

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    from engine.games.neuroscape.rules.player import Player
    from engine.games.neuroscape.rules.traits import Asking, T

PASS: Option = ("pass",)


class Named(Protocol):
    @property
    def words(self) -> tuple[str, ...]:
        """How an option points at it."""


Thing = TypeVar("Thing", bound=Named)
W = TypeVar("W", bound=Word)


def ask(player: Player, prompt: str, choices: Mapping[Option, T]) -> Asking[T]:
    """A player who has left the game passes, or takes the first option, so that an effect under way can finish."""
    while not player.gone:
        try:
            return choices[(yield Decision(player.seat, choices, prompt))]
        except Withdrawn:
            continue
    return choices[PASS if PASS in choices else next(iter(choices))]


def choose(player: Player, prompt: str, verb: str, things: Iterable[Thing]) -> Asking[Thing]:
    """One of these, of which there is at least one."""
    return (yield from ask(player, prompt, {(verb, *thing.words): thing for thing in things}))


def may_choose(player: Player, prompt: str, verb: str, things: Iterable[Thing]) -> Asking[Thing | None]:
    """One of these, or none. It asks even when there are none, which may be a secret."""
    choices: dict[Option, Thing | None] = {(verb, *thing.words): thing for thing in things}
    return (yield from ask(player, prompt, choices | {PASS: None}))


def choose_any(player: Player, prompt: str, verb: str, things: Iterable[Thing]) -> Asking[list[Thing]]:
    left, chosen = list(things), []
    while left and (thing := (yield from may_choose(player, prompt, verb, left))) is not None:
        left.remove(thing)
        chosen.append(thing)
    return chosen


def declare(player: Player, prompt: str, words: Iterable[W]) -> Asking[W]:
    """A number, a faction or a health total."""
    return (yield from ask(player, prompt, {("choose", word): word for word in words}))


def may(player: Player, prompt: str) -> Asking[bool]:
    return (yield from ask(player, prompt, {("accept",): True, PASS: False}))


def roll(player: Player) -> Asking[int]:
    value = yield from player.game.board.roll(player.seat, 20)
    player.game.happen(ROLLED, Event(player, player.mainframe))
    return value
