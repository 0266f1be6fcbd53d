"""Following a record: stepping a `Table` by the record's hints, and going back where they lead nowhere."""

import heapq
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Generic, NamedTuple, TypeVar

from engine.core.decks.deck import Deck
from engine.core.play.questions import Step
from engine.core.play.setup import Header
from engine.core.play.table import Table
from engine.core.ruleset import Ruleset

MAX_SEARCH_STEPS = 200_000
"""How many steps one search may take, counting those that it takes again after going back."""
_STALE = 2
"""The doubt that a lasting hint gains once a checkpoint lies behind it, since what goes wrong is mostly recent."""

Place = TypeVar("Place")


class CannotFollow(Exception):
    """The table and the record part ways at the record's place `at`. The message is a sentence, and accuses nobody."""

    def __init__(self, at: int, message: str, progress: int | None = None) -> None:
        super().__init__(message)
        self.at = at
        self.progress = at if progress is None else progress
        """Of all the dead ends of a search, the first with the most progress is the one reported."""


@dataclass(slots=True)
class Hint(Generic[Place]):
    """A step to try, and how far into the record it leads."""

    step: Step
    place: Place
    made_up: bool = False
    """The step names a card that the record does not show."""
    checkpoint: bool = False
    """On a question's first hint: the table agrees with the record, so no earlier step needs to be tried again."""
    doubt: int = 0
    """How much less likely it is than the first hint. The search tries the least doubtful line of play next."""
    lasting: bool = False
    """A checkpoint would not show whether it was the right step, so it is still tried after one."""


class Guide(ABC, Generic[Place]):
    """A game's hints and comparisons for one record.

    A place says how much of the record has been used. The search keeps old places to go back to, so never change one.
    """

    start: Place
    decks: Sequence[Deck]
    chooser: int | None = None
    format: str | None = None
    """The log's format, unless the caller names one. None is the game's default."""
    most_doubt: int = 0
    """A line of play is given up once its doubts since the last checkpoint add up to more."""

    @abstractmethod
    def hints(self, table: Table, place: Place) -> Sequence[Hint[Place]]:
        """At least one legal step for the table's question, the likeliest first, or else raise `CannotFollow`."""

    @abstractmethod
    def finish(self, table: Table, place: Place) -> None:
        """The game is over. Raise `CannotFollow` unless it ended as the record does, with all of the record used."""


class Followed(NamedTuple):
    table: Table
    made_up: list[int]


class _Branch(NamedTuple, Generic[Place]):
    """A hint that has not been tried. Branches sort by rank, and then the latest first."""

    rank: int
    order: int
    doubt: int
    """That of its line of play since the last checkpoint."""
    passed: int
    """How many checkpoints lie before it."""
    hint: Hint[Place]
    steps: list[Step]
    """The steps of the table that it came from, of which it shares the first `depth`."""
    depth: int
    made_up: tuple[int, ...]


def follow(rules: Ruleset, header: Header, guide: Guide[Place], budget: int = MAX_SEARCH_STEPS) -> Followed:
    """Search for a game that fits the record, or raise the `CannotFollow` that got furthest."""
    table, place = Table(rules, header, narrate=False), guide.start
    untried: list[_Branch[Place]] = []
    made_up: tuple[int, ...] = ()
    furthest: CannotFollow | None = None
    doubt = handicap = passed = most_passed = 0
    order = count(0, -1)
    while budget > 0:
        try:
            if table.outcome is not None:
                guide.finish(table, place)
                return Followed(table, list(made_up))
            hint, *others = guide.hints(table, place)
        except CannotFollow as dead_end:
            if furthest is None or dead_end.progress > furthest.progress:
                furthest = dead_end
            if not untried:
                raise furthest from None
            rank, _, doubt, passed, hint, steps, depth, made_up = heapq.heappop(untried)
            handicap = rank - doubt
            table = _replayed(table, steps[:depth])
            budget -= depth
        else:
            if hint.checkpoint:
                passed += 1
                # A line of play that went back past a checkpoint keeps its rank until it gets further than any other.
                handicap = 0 if passed > most_passed else handicap + doubt
                doubt, most_passed = 0, max(passed, most_passed)
                untried = _left_after_checkpoint(untried, passed)
            for other in reversed(others):
                if doubt + other.doubt <= guide.most_doubt:
                    total, steps = doubt + other.doubt, table.steps
                    branch = _Branch(handicap + total, next(order), total, passed, other, steps, len(steps), made_up)
                    heapq.heappush(untried, branch)
        if hint.made_up:
            made_up += (len(table.steps),)
        table.apply(hint.step)
        place = hint.place
        budget -= 1
    cause = "The search for the moves that fit the record reached its limit."
    raise CannotFollow(furthest.at, f"{furthest} {cause}") if furthest else CannotFollow(0, cause)


def _left_after_checkpoint(untried: list[_Branch[Place]], passed: int) -> list[_Branch[Place]]:
    """Of the hints since the checkpoint before, only the lasting ones are still worth a try."""
    return sorted(
        branch._replace(rank=branch.doubt + _STALE)
        if branch.passed == passed - 1 and branch.rank == branch.doubt
        else branch
        for branch in untried
        if branch.passed != passed - 1 or branch.hint.lasting
    )


def _replayed(table: Table, steps: Sequence[Step]) -> Table:
    """A game is a generator, which cannot be copied, so going back means playing it again from the start."""
    earlier = Table(table.rules, table.header, narrate=False)
    for step in steps:
        earlier.apply(step)
    return earlier
