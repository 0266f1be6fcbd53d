"""Questions that several rules ask."""

from collections.abc import Callable

from engine.core.play.questions import Option, Play, T
from engine.games.neuroscape.rules.model.events import ROLLED
from engine.games.neuroscape.rules.model.state import Event, Player


def roll(player: Player) -> Play[int]:
    value = yield from player.game.board.roll(player.seat, 20)
    player.game.happen(ROLLED, Event(player, player.mainframe))
    return value


def choose_waiting(
    player: Player, waiting: list[T], words: Callable[[T], Option], prompt: str, *, matters: bool = False
) -> Play[T]:
    """Take the next of some triggers or shields. Revision 1 did not ask among those of one card and ability."""
    if len(set(map(words, waiting))) > 1:
        return player.choose_next(waiting, words, prompt)
    return player.choose_next(waiting, words, prompt, since=2, routine=not matters)
