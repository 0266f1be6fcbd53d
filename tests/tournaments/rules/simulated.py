"""Simulated Swiss events, and a judge of pairings that shares no code with the pairing."""

from collections import Counter, defaultdict
from itertools import combinations
from random import Random

import rustworkx

from tournaments.rules import DOUBLE_SIDED, SINGLE_SIDED, Match, PairingOptions, Scoring, SwissKind, pair_round

SIDES = ("first", "second")
SCORINGS = {SwissKind.BEST_OF: Scoring(), SwissKind.DOUBLE_SIDED: DOUBLE_SIDED, SwissKind.SINGLE_SIDED: SINGLE_SIDED}
SCORES = {
    SwissKind.BEST_OF: [(2, 0, 0), (2, 1, 0), (1, 2, 0), (0, 2, 0)] * 4 + [(1, 1, 0)],
    SwissKind.DOUBLE_SIDED: [(2, 0, 0), (1, 1, 0), (0, 2, 0)] * 6 + [(1, 0, 1), (0, 1, 1)],
    SwissKind.SINGLE_SIDED: [(1, 0, 0), (0, 1, 0)] * 8 + [(0, 0, 1)],
}


def played(pairing, kind, round_number, rng):
    scoring = SCORINGS[kind]
    rows = [scoring.duel(t.players, *rng.choice(SCORES[kind]), t.sides or (None, None)) for t in pairing.tables]
    rows += [scoring.bye_for(bye.player) for bye in pairing.byes]
    return [Match(round_number, participants) for participants in rows]


def rounds_of_event(kind, size, rounds, seed, *, clubs=0):
    """Each round of an event with draws, drops, late entries and awarded byes, as its judge and its pairing."""
    rng = Random(seed)
    players, history = list(range(size)), []
    groups = {player: rng.randrange(clubs) for player in players if rng.random() < 0.5} if clubs else {}
    for number in range(1, rounds + 1):
        awarded = rng.sample(players, rng.randrange(3)) if number <= 2 and len(players) > 3 else []
        options = PairingOptions(awarded_byes=awarded, groups=groups if number <= 4 else {})
        pairing = pair_round(players, history, seed=rng.random().hex(), kind=kind, sides=SIDES, options=options)
        yield Judge([player for player in players if player not in awarded], history, kind, options.groups), pairing
        history = history + played(pairing, kind, number, rng)
        if len(staying := [player for player in players if rng.random() > 0.04]) >= 2:
            players = staying
        if rng.random() < 0.3:
            players = [*players, size + number]
            history.append(Match(number, SCORINGS[kind].loss_for(size + number)))


class Judge:
    """Costs are (rematches, byes had, points of the bye, meetings within a group, gaps and sides)."""

    def __init__(self, players, history, kind, groups=None):
        self.players, self.history, self.groups = players, history, groups or {}
        self.sided = kind == SwissKind.SINGLE_SIDED
        self.points, self.byes, self.bias, self.meetings = Counter(), Counter(), Counter(), defaultdict(list)
        for match in history:
            for row in match.participants:
                self.points[row.player] += row.points
                self.bias[row.player] += (row.side == SIDES[0]) - (row.side == SIDES[1])
                self.byes[row.player] += len(match.participants) == 1 and row.points > 0
            if len(match.participants) == 2:
                one, other = (row.player for row in match.participants)
                self.meetings[one, other].append(one)
                self.meetings[other, one].append(one)

    def seated_cost(self, first, second):
        before = self.meetings.get((first, second), ())
        cost = (self.points[first] - self.points[second]) ** 2
        rematch = bool(before)
        if self.sided:
            rematch = len(before) > 1 or first in before
            cost += 5 * bool(before) + 50 ** max(self.bias[first], -self.bias[second], 0)
        together = first in self.groups and self.groups[first] == self.groups.get(second)
        return int(rematch), 0, 0, int(together), cost

    def table_cost(self, one, other):
        return min(self.seated_cost(one, other), self.seated_cost(other, one))

    def bye_cost(self, player):
        return 0, self.byes[player], self.points[player], 0, 0

    def cost(self, pairing):
        byes = [bye.player for bye in pairing.byes if not bye.awarded]
        assert sorted(byes + [player for table in pairing.tables for player in table.players]) == sorted(self.players)
        assert len(byes) <= 1
        return total([self.seated_cost(*table.players) for table in pairing.tables] + list(map(self.bye_cost, byes)))

    def least_by_brute_force(self, players=None):
        players = self.players if players is None else players
        if not players:
            return total([])
        if len(players) % 2:
            choices = [(self.bye_cost(one), {one}) for one in players]
        else:
            choices = [(self.table_cost(players[0], other), {players[0], other}) for other in players[1:]]
        return min(
            total([cost, self.least_by_brute_force([player for player in players if player not in gone])])
            for cost, gone in choices
        )

    def least_by_full_graph(self):
        count = len(self.players)
        costs = {(i, j): self.table_cost(self.players[i], self.players[j]) for i, j in combinations(range(count), 2)}
        if count % 2:
            costs |= {(i, count): self.bye_cost(player) for i, player in enumerate(self.players)}
        graph = rustworkx.PyGraph()
        graph.add_nodes_from(range(count + count % 2))
        for (i, j), (rematch, byes, points, together, rest) in costs.items():
            graph.add_edge(i, j, 2**90 - (rematch << 80) - (byes << 70) - (points << 60) - (together << 50) - rest)
        return total(
            [costs[min(edge), max(edge)] for edge in rustworkx.max_weight_matching(graph, True, weight_fn=int)]
        )


def total(costs):
    return tuple(map(sum, zip((0,) * 5, *costs, strict=True)))
