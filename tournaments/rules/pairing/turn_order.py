"""Who goes first in a pod, so that early and late turns even out over the rounds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations
from random import Random
from typing import Generic

from tournaments.rules.standings.matches import Match, Player

# Having a turn again costs as much as being this far from even, squared, in half turns.
SAME_TURN_COST = 16


def _lateness(turn: int, players: int) -> int:
    """In half turns from the middle of the table: -3, -1, 1 and 3 in a pod of four."""
    return 2 * turn - (players - 1)


class TurnOrder(Generic[Player]):
    def __init__(self, history: Iterable[Match[Player]]) -> None:
        self.lateness: Counter[Player] = Counter()
        self.had: Counter[tuple[Player, int]] = Counter()
        for match in history:
            for turn, row in enumerate(match.participants if len(match.participants) > 1 else ()):
                self.lateness[row.player] += _lateness(turn, len(match.participants))
                self.had[row.player, turn] += 1

    def fairest(self, pod: Sequence[Player], rng: Random) -> tuple[Player, ...]:
        """The order that leaves everyone nearest to even, and repeats the fewest turns. Lots settle a tie."""
        return min(permutations(rng.sample(pod, len(pod))), key=self._cost)

    def _cost(self, order: tuple[Player, ...]) -> int:
        return sum(
            (self.lateness[player] + _lateness(turn, len(order))) ** 2 + SAME_TURN_COST * self.had[player, turn] ** 2
            for turn, player in enumerate(order)
        )
