"""What a game reports about each seat, for statistics."""

from collections import Counter

from msgspec import Struct

from engine.core.decks import Deck, starting_cards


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
        sums: dict[str, list[float]] = {}
        for bag, hit in self.random_draws:
            size = len(bag)
            for name, copies in Counter(bag).items():
                p = copies / size
                pair = sums.get(name) or sums.setdefault(name, [0.0, 0.0])
                pair[0] -= p
                pair[1] += p * (1 - p)
            sums[hit][0] += 1
        return {name: (m, v) for name, (m, v) in sorted(sums.items()) if v}


def _copies(names: list[str]) -> dict[str, int]:
    return dict(Counter(sorted(names)))
