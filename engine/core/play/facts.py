"""What a game reports about each seat, for statistics."""

from collections import Counter, defaultdict
from itertools import repeat

from msgspec import Struct

from engine.core.decks.deck import Deck, starting_cards


class SeatFacts(Struct, frozen=True):
    """One seat's game. Turns are the seat's own, so "turn 3" means the same for whoever went first or second."""

    deck: dict[str, int]
    opening: dict[str, int]
    drawn: dict[str, int]
    searched: dict[str, int]
    played: list[tuple[str, int]]
    mulligans: int
    went_first: bool
    turns: int
    impact: dict[str, tuple[float, float]]
    """For each card, M = Σ(hit − p) and V = Σp(1 − p) over the seat's random draws."""


class Record:
    """A seat's facts as they gather in play."""

    __slots__ = ("drawn", "mulligans", "opening", "played", "random_draws", "searched", "turns")

    def __init__(self) -> None:
        self.opening: list[str] | None = None
        self.drawn: list[str] = []
        self.searched: list[str] = []
        self.played: list[tuple[str, int]] = []
        self.random_draws: list[tuple[list[str], str]] = []
        self.mulligans = 0
        self.turns = 0

    def facts(self, deck: Deck, *, went_first: bool) -> SeatFacts:
        return SeatFacts(
            deck=starting_cards(deck),
            opening=_copies(self.opening or []),
            drawn=_copies(self.drawn),
            searched=_copies(self.searched),
            played=list(self.played),
            mulligans=self.mulligans,
            went_first=went_first,
            turns=self.turns,
            impact=self._impact(),
        )

    def _impact(self) -> dict[str, tuple[float, float]]:
        # A hand that was sent back counts too: leaving it out would select draws by what they turned out to be.
        sums: defaultdict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
        for bag, hits in _runs(self.random_draws):
            # Through a run, a card's copies change only when it is hit. So its sums can wait until then, or until the
            # end, and come from running totals of 1/size and 1/size², not from a pass over the bag at every draw.
            copies, size = Counter(bag), len(bag)
            linear = square = 0.0
            since: dict[str, tuple[float, float]] = {}
            for name, hit in [*zip(hits, repeat(1)), *zip(copies, repeat(0))]:
                if hit:
                    linear, square, size = linear + 1 / size, square + 1 / (size * size), size - 1
                if count := copies[name]:
                    (linear_then, square_then), pair = since.get(name, (0.0, 0.0)), sums[name]
                    expected = count * (linear - linear_then)
                    pair[0] += hit - expected
                    pair[1] += expected - count * count * (square - square_then)
                    if hit:
                        copies[name], since[name] = count - 1, (linear, square)
        # A draw that was certain has no variance, but for rounding.
        return {name: (m, v) for name, (m, v) in sorted(sums.items()) if v > 1e-9}


def _runs(draws: list[tuple[list[str], str]]) -> list[tuple[list[str], list[str]]]:
    """Draws in a row between which nothing else changed the bag: the bag at the start, and what came out."""
    runs: list[tuple[list[str], list[str]]] = []
    left: list[str] = []
    for bag, hit in draws:
        if bag != left:
            runs.append((bag, []))
            left = bag.copy()
        left.remove(hit)
        runs[-1][1].append(hit)
    return runs


def _copies(names: list[str]) -> dict[str, int]:
    return dict(Counter(sorted(names)))
