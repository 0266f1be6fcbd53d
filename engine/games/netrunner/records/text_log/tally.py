"""A running total that a log does not always pin down."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

MOST_VALUES = 64


@dataclass(frozen=True, slots=True)
class Tally:
    """With no values, nothing is known and nothing can be contradicted."""

    values: frozenset[int] = frozenset()
    """What the total is, if the log means what it says."""
    doubtful: frozenset[int] = frozenset()
    """What else it could be, if an undo went further or less far than it seems to."""

    @staticmethod
    def of(*values: int) -> "Tally":
        return Tally(frozenset(values))

    def moved(self, outcomes: Callable[[int], Iterable[int]]) -> "Tally":
        values = frozenset(after for value in self.values for after in outcomes(value))
        return _bounded(values, frozenset(after for value in self.doubtful for after in outcomes(value)))

    def plus(self, *changes: int) -> "Tally":
        """Any one of the changes."""
        return self.moved(lambda value: (value + change for change in changes))

    def or_perhaps(self, others: Iterable["Tally"]) -> "Tally":
        distinct = {self, *others}
        if not all(other.values for other in distinct):
            return Tally()
        return _bounded(self.values, frozenset().union(*(other.conceivable for other in distinct)))

    @property
    def conceivable(self) -> frozenset[int]:
        return self.values | self.doubtful

    def __str__(self) -> str:
        least, most = min(self.values), max(self.values)
        return str(least) if least == most else f"{least} to {most}"


def _bounded(values: frozenset[int], doubtful: frozenset[int]) -> Tally:
    return Tally(values, doubtful - values) if len(values | doubtful) <= MOST_VALUES else Tally()
