"""How many rounds, and what cut, suit an attendance."""

from collections.abc import Iterable
from typing import NamedTuple


class Suggestion(NamedTuple):
    rounds: int
    cut: int


class Schedule:
    def __init__(self, *rows: tuple[int, int, int]) -> None:
        """Each row is (from this many players, rounds, cut), in rising order."""
        self._rows = rows

    def suggest(self, awarded_byes: Iterable[int], meetings: int = 1) -> Suggestion:
        """For a field given as each player's awarded byes: each bye doubles what its holder counts as.

        There are never more rounds than can be played with every two players meeting `meetings` times at most.
        """
        byes = list(awarded_byes)
        weight = sum(2**count for count in byes)
        _, rounds, cut = next((row for row in reversed(self._rows) if weight >= row[0]), self._rows[0])
        return Suggestion(min(rounds, meetings * max(len(byes) - 1 + len(byes) % 2, 1)), cut if cut <= len(byes) else 0)
