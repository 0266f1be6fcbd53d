"""Asking a player to choose. Whether somebody is asked never depends on a card that their rival cannot see."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, TypeVar

from engine.core.play.questions import Decision, Option, Question, Word

if TYPE_CHECKING:
    from engine.games.cyberpunk.rules.game import Game
    from engine.games.cyberpunk.rules.player import Player


class Labelled(Protocol):
    label: str


T = TypeVar("T")
Thing = TypeVar("Thing", bound=Labelled)
Asks: TypeAlias = Generator[Question, Any, T]
Play: TypeAlias = Generator[Question, Any, None]
Menu: TypeAlias = dict[Option, T]

PASS = ("pass",)
DECLINE = ("decline",)

_PROMPTS = {
    "boost": "Choose a card to strengthen",
    "call": "Choose a Legend to Call for free",
    "copy": "Choose the Gig whose value counts",
    "discount": "Choose the Legend that goes solo for less",
    "goad": "Choose the Unit that must attack",
    "move": "Choose the Gear to move",
    "equip": "Choose a host",
    "look": "Choose a Legend to look at",
    "steal": "Choose a Gig to steal",
    "swap": "Choose your Gig to swap",
    "take": "Choose a card to add to your hand",
}


def ask(game: Game, player: Player, prompt: str, menu: Menu[T]) -> Asks[T]:
    if game.resolving:
        prompt = f"{game.resolving.label} — {prompt}"
    return menu[(yield Decision(player.seat, menu, prompt))]


def choose(
    game: Game, player: Player, verb: str, among: Sequence[Thing], *, optional: bool = False, secret: bool = False
) -> Asks[Thing | None]:
    """One of some cards or Gigs. With `secret`, having none to choose from is hidden too, so it is still a question."""
    if not among and not secret:
        return None
    menu: Menu[Thing | None] = {(verb, thing.label): thing for thing in among}
    if optional or not among:
        menu[DECLINE] = None
    return (yield from ask(game, player, _PROMPTS.get(verb) or f"Choose a card to {verb}", menu))


def choose_several(
    game: Game,
    player: Player,
    verb: str,
    among: Sequence[Thing],
    count: int,
    *,
    optional: bool = False,
    secret: bool = False,
) -> Asks[list[Thing]]:
    """As many as `count`, one question each."""
    left = list(among)
    chosen: list[Thing] = []
    while len(chosen) < count and (
        thing := (yield from choose(game, player, verb, left, optional=optional, secret=secret))
    ):
        left.remove(thing)
        chosen.append(thing)
    return chosen


def may(game: Game, player: Player, *words: Word, prompt: str = "") -> Asks[bool]:
    return ask(game, player, prompt or f"You may {' '.join(map(str, words))}", {words: True, DECLINE: False})


def choose_mode(game: Game, player: Player, *modes: str) -> Asks[str]:
    """One of an effect's modes, each named by a word. An impossible one may be chosen."""
    menu: Menu[str] = {("mode", mode): mode for mode in modes}
    chosen = yield from ask(game, player, "Choose one", menu)
    game.say(player.seat, 'chooses "{}"', chosen)
    return chosen


def choose_modes(game: Game, player: Player, *modes: str, both: bool) -> Asks[Sequence[str]]:
    return modes if both else [(yield from choose_mode(game, player, *modes))]
