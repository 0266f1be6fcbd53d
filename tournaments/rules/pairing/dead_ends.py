"""Looking ahead in a small field, so that this round does not force a rematch or a second bye in a later one.

Six players show the danger. If those who have not met form two triangles after round 3, round 4 cannot be paired.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from random import Random

from tournaments.rules.pairing.field import Contender, Pair, table_cost

LARGEST_FIELD = 12
# Proving that no way exists can take very long. After this many rounds tried, the search takes it that none does.
MOST_TRIES = 20_000
BYE = -1

Link = tuple[int, int]  # two contenders' numbers, the lower first; the lower may be the bye
Round = tuple[list[Pair], Contender | None]


def avoid_dead_end(
    best: Round,
    everyone: Sequence[Contender],
    fixed: Sequence[Pair],
    rounds_after: int,
    single_sided: bool,
    rng: Random,
) -> Round:
    """The best pairing of those in `best` that leaves as many of the later rounds as possible free of rematches.

    `everyone` also has the players at `fixed` tables and with awarded byes, who are paired again later.
    """
    pairs, bye = best
    if len(everyone) > LARGEST_FIELD or any(table_cost(*pair, single_sided).rematches for pair in pairs):
        return best
    waiting = {one.number: one for pair in [*pairs, *[(bye, bye)] * bool(bye)] for one in pair if one}
    meetings = Counter(
        {
            _link(one, other): 1 + single_sided - len(one.met.get(other.number, ()))
            for one, other in combinations(everyone, 2)
        }
    )
    meetings.subtract(_link(*pair) for pair in fixed)
    seated = waiting.keys() | {one.number for pair in fixed for one in pair}
    byes = {one.number: one.byes + (one.number not in seated) for one in everyone} if len(everyone) % 2 else {}

    def cost(links: list[Link]) -> tuple[int, ...]:
        tables = [table_cost(waiting[low], waiting[high], single_sided) for low, high in links if low != BYE]
        claim = next((waiting[high].bye_claim for low, high in links if low == BYE), (0, 0))
        return *claim, sum(each.same_group for each in tables), sum(each.mismatch for each in tables)

    chosen = [_link(*pair) for pair in pairs] + ([(BYE, bye.number)] if bye else [])
    others: list[list[Link]] = []
    # Nobody can play more rounds than they have opponents left, with a bye as one more.
    most = min(sum(left for link, left in (+meetings).items() if one.number in link) for one in everyone) + 1
    for rounds in range(min(rounds_after, most), 0, -1):
        # A second bye is a dead end too, but a lesser one than a rematch.
        for byes_each in (1, rounds + 1 + max(byes.values())) if byes else (0,):
            left = meetings + Counter({(BYE, number): byes_each - had for number, had in byes.items()})
            search = _Search([BYE] * bool(byes) + sorted(one.number for one in everyone))
            if search.can_play(rounds, left - Counter(chosen)):
                return best
            if not others:
                may_rest = Counter((BYE, one.number) for one in waiting.values() if bye and one.byes <= bye.byes)
                others = list(_pairings([BYE] * bool(bye) + sorted(waiting), meetings + may_rest))
                rng.shuffle(others)
                others.sort(key=cost)
            search.tries = 0
            if found := next((links for links in others if search.can_play(rounds, left - Counter(links))), None):
                tables = [(waiting[low], waiting[high]) for low, high in found if low != BYE]
                return tables, next((waiting[high] for low, high in found if low == BYE), None)
    return best


def _link(one: Contender, other: Contender) -> Link:
    return min(one.number, other.number), max(one.number, other.number)


def _pairings(numbers: Sequence[int], allowed: Counter[Link]) -> Iterator[list[Link]]:
    """Every way to pair the numbers, which are in rising order."""
    if not numbers:
        yield []
    for place in range(1, len(numbers)):
        if allowed[link := (numbers[0], numbers[place])] > 0:
            for rest in _pairings([*numbers[1:place], *numbers[place + 1 :]], allowed):
                yield [link, *rest]


class _Search:
    def __init__(self, numbers: Iterable[int]) -> None:
        self.numbers = list(numbers)
        self.tries = 0
        self.hopeless: set[frozenset[tuple[Link, int]]] = set()

    def can_play(self, rounds: int, left: Counter[Link]) -> bool:
        """Whether that many rounds can be made of the meetings that are left."""
        if not rounds:
            return True
        if self.tries > MOST_TRIES or (key := frozenset(left.items())) in self.hopeless:
            return False
        self.tries += 1
        opponents: Counter[int] = Counter()
        for (low, high), times in left.items():
            opponents[low] += times
            opponents[high] += times
        if all(opponents[number] >= rounds for number in self.numbers):
            for links in _pairings(self.numbers, left):
                if self.can_play(rounds - 1, left - Counter(links)):
                    return True
                if self.tries > MOST_TRIES:
                    return False
        self.hopeless.add(key)
        return False
