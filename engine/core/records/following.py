"""Following a record: stepping a `Table` by the record's hints, and going back where they lead nowhere."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from engine.core.decks.deck import Deck
from engine.core.play.questions import Step
from engine.core.play.setup import Header
from engine.core.play.table import Table
from engine.core.ruleset import Ruleset

MAX_SEARCH_STEPS = 200_000
"""How many steps one search may take, counting those that it takes again after going back."""

Place = TypeVar("Place")


class CannotFollow(Exception):
    """The table and the record part ways at the record's place `at`. The message is a sentence, and accuses nobody."""

    def __init__(self, at: int, message: str) -> None:
        super().__init__(message)
        self.at = at


@dataclass(slots=True)
class Hint(Generic[Place]):
    """A step to try, and how far into the record it leads."""

    step: Step
    place: Place
    made_up: bool = False
    """The step names a card that the record does not show."""
    checkpoint: bool = False
    """On a question's first hint: the table agrees with the record, so no earlier step needs to be tried again."""


class Guide(ABC, Generic[Place]):
    """A game's hints and comparisons for one record.

    A place says how much of the record has been used. The search keeps old places to go back to, so never change one.
    """

    start: Place
    decks: Sequence[Deck]
    chooser: int | None = None
    format: str | None = None
    """The log's format, unless the caller names one. None is the game's default."""

    @abstractmethod
    def hints(self, table: Table, place: Place) -> Sequence[Hint[Place]]:
        """At least one legal step for the table's question, the likeliest first, or else raise `CannotFollow`."""

    @abstractmethod
    def finish(self, table: Table, place: Place) -> None:
        """The game is over. Raise `CannotFollow` unless it ended as the record does, with all of the record used."""


class Followed(NamedTuple):
    table: Table
    made_up: list[int]


def follow(rules: Ruleset, header: Header, guide: Guide[Place], budget: int = MAX_SEARCH_STEPS) -> Followed:
    """Search depth first for a game that fits the record. `CannotFollow` tells of the furthest place reached."""
    table, place = Table(rules, header, narrate=False), guide.start
    untried: list[tuple[int, Hint[Place]]] = []
    made_up: list[int] = []
    furthest: CannotFollow | None = None
    while budget > 0:
        try:
            if table.outcome is not None:
                guide.finish(table, place)
                return Followed(table, made_up)
            hint, *others = guide.hints(table, place)
        except CannotFollow as dead_end:
            if furthest is None or dead_end.at > furthest.at:
                furthest = dead_end
            if not untried:
                raise furthest from None
            depth, hint = untried.pop()
            table = _replayed(table, depth)
            made_up = [step for step in made_up if step < depth]
            budget -= depth
        else:
            if hint.checkpoint:
                untried.clear()
            untried += [(len(table.steps), other) for other in reversed(others)]
        if hint.made_up:
            made_up.append(len(table.steps))
        table.apply(hint.step)
        place = hint.place
        budget -= 1
    cause = "The search for the moves that fit the record reached its limit."
    raise CannotFollow(furthest.at, f"{furthest} {cause}") if furthest else CannotFollow(0, cause)


def _replayed(table: Table, steps: int) -> Table:
    """A game is a generator, which cannot be copied, so going back means playing it again from the start."""
    earlier = Table(table.rules, table.header, narrate=False)
    for step in table.steps[:steps]:
        earlier.apply(step)
    return earlier
