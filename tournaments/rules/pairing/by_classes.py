"""The best pairing of a large field, found among classes of like players and not among the players themselves.

Players with the same points and side bias are interchangeable but for whom they have met. An integer program that
ignores those meetings says how many tables join each two classes, and its cost is a lower bound. If players can be
seated at that cost, the pairing is optimal. Whoever cannot be becomes a class of one, whose meetings do count, and the
program is solved again.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations_with_replacement
from random import Random

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp
from scipy.sparse import csr_array

from tournaments.rules.pairing.field import Contender, Pair, most_barred, seated, table_cost

# Past any of these, the full graph is the surer way. The solver works in floats, and is exact only on moderate costs.
MOST_CLASSES = 300
MOST_NODES = 2_000
HIGHEST_COST = 10**9

SWAPS_TRIED = 40
SMALL_CLASS = 6
STIRS = 5

# Two classes by their places, the cost of a table between them, and how many such tables. A class of -1 is the bye.
Quota = tuple[int, int, int, int]
BYE = -1


def match_by_classes(
    contenders: Sequence[Contender], single_sided: bool, rng: Random
) -> tuple[list[Pair], Contender | None] | None:
    """As good a pairing as the full graph gives, or None where this method cannot promise that."""
    # By Dirac's theorem a field this large needs no rematch and no meeting within a group, whoever gets the bye.
    if len(contenders) < 2 * most_barred(contenders) + 3:
        return None
    claim = min(contender.bye_claim for contender in contenders) if len(contenders) % 2 else None
    singled_out: set[Contender] = set()
    while True:
        alike = defaultdict(list)
        for one in contenders:
            alike[one if one in singled_out else (one.points, one.bias)].append(one)
        classes = list(alike.values())
        if len(classes) > MOST_CLASSES or (quotas := _quotas(classes, claim, single_sided)) is None:
            return None
        seating = _Seating(classes, quotas, claim, single_sided, rng)
        if not (stuck := seating.mend()):
            return _stirred(seating.pairs(), single_sided, rng), seating.bye
        for one in stuck:
            peers = seating.peers[one]
            singled_out.update(peers if len(peers) <= SMALL_CLASS else [one])


def _quotas(classes: list[list[Contender]], claim: tuple[int, int] | None, single_sided: bool) -> list[Quota] | None:
    strangers = [Contender(-1, points=members[0].points, bias=members[0].bias) for members in classes]
    links = []
    for i, j in combinations_with_replacement(range(len(classes)), 2):
        if len(classes[i]) > 1 or len(classes[j]) > 1:
            links.append((i, j, table_cost(strangers[i], strangers[j], single_sided).mismatch))
        elif i != j and not any((cost := table_cost(classes[i][0], classes[j][0], single_sided))[:2]):
            links.append((i, j, cost.mismatch))
    if claim is not None:
        links += [(i, BYE, 0) for i, members in enumerate(classes) if any(one.bye_claim == claim for one in members)]
    if max(cost for _, _, cost in links) > HIGHEST_COST:
        return None

    # The bye is one more class, in the last place, which is where an index of -1 points.
    sizes = np.array([*map(len, classes), int(claim is not None)])
    points = np.array([*(members[0].points for members in classes), -np.inf])
    ends, other_ends, costs = np.array(links).T
    each = np.eye(len(sizes), dtype=np.int8)
    # An odd set of players has a table that leaves it. Saying so spares the solver nearly all of its search.
    levels = np.unique(points[:-1])[:, None]
    sets = np.vstack([each, points >= levels, points == levels])
    odd_sets = sets[sets @ sizes % 2 == 1]
    solution = milp(
        costs,
        integrality=np.ones(len(links)),
        bounds=Bounds(0, np.minimum(sizes[ends], sizes[other_ends])),
        constraints=[
            LinearConstraint(csr_array(each[:, ends] + each[:, other_ends]), sizes, sizes),
            LinearConstraint(csr_array(odd_sets[:, ends] ^ odd_sets[:, other_ends]), lb=1),
        ],
        options={"mip_rel_gap": 0, "node_limit": MOST_NODES, "presolve": False},
    )
    if not solution.success:
        return None
    return [(*link, count) for link, count in zip(links, map(round, solution.x.tolist()), strict=True) if count]


class _Seating:
    """Players seated at random by the quotas. Each seat keeps the cost that the quotas allow its table."""

    def __init__(
        self,
        classes: list[list[Contender]],
        quotas: list[Quota],
        claim: tuple[int, int] | None,
        single_sided: bool,
        rng: Random,
    ) -> None:
        self.single_sided = single_sided
        self.rng = rng
        self.bye: Contender | None = None
        self.peers = {one: members for members in classes for one in members}
        self.seats: dict[Contender, tuple[Contender, int]] = {}
        waiting = [rng.sample(members, len(members)) for members in classes]
        for i in (i for i, j, _, _ in quotas if j == BYE):
            self.bye = next(one for one in waiting[i] if one.bye_claim == claim)
            waiting[i].remove(self.bye)
        for i, j, cost, count in quotas:
            for _ in range(count if j != BYE else 0):
                self._seat(waiting[i].pop(), waiting[j].pop(), cost)

    def _seat(self, one: Contender, other: Contender, cost: int) -> None:
        self.seats[one], self.seats[other] = (other, cost), (one, cost)

    def _fits(self, one: Contender, other: Contender, cost: int) -> bool:
        if other.number not in one.met and (one.group is None or one.group != other.group):
            return True
        return table_cost(one, other, self.single_sided) == (0, 0, cost)

    def mend(self) -> list[Contender]:
        """Swap players within their classes to end clashes, and return those who are still in one."""
        clashing = [one for one, seat in self.seats.items() if not self._fits(one, *seat)]
        for one in clashing:
            opponent, cost = self.seats[one]
            if self._fits(one, opponent, cost):
                continue
            peers = self.peers[one]
            for peer in self.rng.sample(peers, min(len(peers), SWAPS_TRIED)):
                if peer is self.bye or peer is opponent:
                    continue
                theirs, their_cost = self.seats[peer]
                if self._fits(peer, opponent, cost) and self._fits(one, theirs, their_cost):
                    self._seat(peer, opponent, cost)
                    self._seat(one, theirs, their_cost)
                    break
        return [one for one in clashing if not self._fits(one, *self.seats[one])]

    def pairs(self) -> list[Pair]:
        return [(one, other) for one, (other, _) in self.seats.items() if one.number < other.number]


def _stirred(pairs: list[Pair], single_sided: bool, rng: Random) -> list[Pair]:
    """Trade opponents at random wherever that costs nothing.

    Of equally good quotas the solver gives an extreme one, which would seat those who have had a bye, and so have a
    side bias of their own, together always or never.
    """
    if not single_sided:
        return pairs
    by_points = defaultdict(list)
    for one, other in pairs:
        by_points[one.points + other.points].append(seated(one, other))
    for tables in by_points.values():
        for _ in range(STIRS):
            rng.shuffle(tables)
            for at in range(1, len(tables), 2):
                (a, b), (c, d) = tables[at - 1], tables[at]
                # Most tables join the same two classes as the next one, and a trade between them changes no quota.
                if a.bias == c.bias and b.bias == d.bias and a.points == c.points:
                    continue
                if rng.random() < 0.5:
                    c, d = d, c
                first, second = table_cost(a, c, True), table_cost(b, d, True)
                before = table_cost(a, b, True).mismatch + table_cost(c, d, True).mismatch
                if not any(first[:2] + second[:2]) and first.mismatch + second.mismatch == before:
                    tables[at - 1], tables[at] = seated(a, c), seated(b, d)
    return [pair for tables in by_points.values() for pair in tables]
