"""What a game asks, the steps that answer it, and how it ends."""

from collections.abc import Collection, Generator, Sequence
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct

T = TypeVar("T")

Word: TypeAlias = str | int
Option: TypeAlias = tuple[Word, ...]

PASS: Option = ("pass",)
SKIP: Option = ("skip",)
"""Passes in a window that a log may leave out, so that a `pass` meant for a later window is not taken for this one."""


class Decision(Struct, gc=False):
    """A seat must take one of the options. Only that seat sees the prompt and the options."""

    seat: int
    options: Collection[Option]
    prompt: str = ""
    pointless: Collection[Option] = ()
    """Options that are legal but gain nothing. Bots leave them alone, and the table page folds them away."""
    default: Option = ()
    """The usual answer, which `since` and `routine` need."""
    since: int = 1
    """The revision that first asked this. A game of an older one takes the default, and any log may leave it out."""
    routine: bool = False
    """Bots and the site take the default without asking. Rivals can tell, so it must rest only on what is public."""

    def sensible(self) -> Collection[Option]:
        """The options that are worth a thought."""
        if self.routine:
            return (self.default,)
        if not self.pointless:
            return self.options
        return [option for option in self.options if option not in self.pointless] or self.options


class Chance(Struct, gc=False):
    """One entry of `outcomes` comes up, each as likely as the next: a card is listed once for each copy."""

    kind: str
    seat: int | None
    outcomes: Sequence[Word]


Question: TypeAlias = Decision | Chance
Play: TypeAlias = Generator[Question, Any, T]
"""Part of a game that may ask questions, and then gives a T: `card = yield from game.draw(...)`."""


class Move(Struct, frozen=True, gc=False):
    """The answer to a decision."""

    seat: int
    do: Option


class Luck(Struct, frozen=True, gc=False):
    """The answer to a chance."""

    chance: str
    seat: int | None
    value: Word


class Interrupt(Struct, frozen=True, gc=False):
    """`concede` or `forfeit` by a seat, or `time` with no seat. It may come before any step."""

    interrupt: str
    seat: int | None


Step: TypeAlias = Move | Luck | Interrupt
INTERRUPTS = ("concede", "forfeit", "time")


class Outcome(Struct, frozen=True):
    """The winner is a seat, a team's seats in rising order, or None for a draw."""

    winner: int | tuple[int, ...] | None
    reason: str


class GameOver(Exception):
    """Ends the game from any depth, even in mid-effect. `Game.end` raises it."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class LimitReached(Exception):
    """The rules would go on, but the engine cannot. `Game.limit` raises it."""


class Withdrawn(Exception):
    """Raised by `Game.interrupt` to take back the pending question: it is raised again where that was asked."""


def in_order(options: Collection[Option]) -> list[Option]:
    """Sorted by their words alone, so that their order tells nothing that the words do not."""
    return sorted(set(options), key=lambda option: [(isinstance(word, str), word) for word in option])
