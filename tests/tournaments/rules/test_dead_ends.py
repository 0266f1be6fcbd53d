"""Small fields are paired so that the rounds still planned need no rematch."""

import json
from io import StringIO
from itertools import combinations
from random import Random

import pytest
from django.core.management import call_command

from tests.tournaments.rules.simulated import SIDES, Judge, played, total
from tournaments.rules import PairingOptions, SwissKind, pair_round


def pairings(players, unmet):
    if not players:
        yield set()
    for other in players[1:]:
        if (pair := frozenset((players[0], other))) in unmet:
            yield from ({pair, *rest} for rest in pairings([each for each in players if each not in pair], unmet))


def can_play(rounds, players, unmet):
    return not rounds or any(can_play(rounds - 1, players, unmet - each) for each in pairings(players, unmet))


def rounds_of(size, planned, seed, kind=SwissKind.BEST_OF):
    rng, history = Random(seed), []
    for number in range(1, planned + 1):
        options = PairingOptions(rounds_after=planned - number)
        pairing = pair_round(range(size), history, seed=rng.random().hex(), kind=kind, sides=SIDES, options=options)
        yield Judge(list(range(size)), history, kind), pairing, planned - number
        history = history + played(pairing, kind, number, rng)


@pytest.mark.parametrize(("size", "planned"), [(6, 4), (6, 5), (8, 6), (8, 7)])
def test_each_round_is_the_best_of_those_that_leave_the_later_ones_possible(size, planned):
    looked_ahead = 0
    for seed in range(20):
        for judge, pairing, later in rounds_of(size, planned, seed):
            unmet = {frozenset(pair) for pair in combinations(range(size), 2) if pair not in judge.meetings}
            costs = sorted(
                ((total([judge.table_cost(*pair) for pair in each]), each) for each in pairings(judge.players, unmet)),
                key=lambda found: found[0],
            )
            best = next(cost for cost, each in costs if can_play(later, judge.players, unmet - each))
            assert judge.cost(pairing) == best, seed
            looked_ahead += best != costs[0][0]
    assert looked_ahead


@pytest.mark.parametrize(("size", "planned"), [(5, 5), (7, 7), (10, 9), (11, 11), (12, 11)])
def test_a_swiss_as_long_as_a_round_robin_has_no_rematch_and_no_second_bye(size, planned):
    for seed in range(20 if size < 10 else 1):
        rounds = [pairing for _, pairing, _ in rounds_of(size, planned, seed)]
        assert not any(pairing.rematches for pairing in rounds)
        assert len({bye.player for pairing in rounds for bye in pairing.byes}) == planned * (size % 2)


def test_single_sided_swiss_looks_ahead_to_second_meetings():
    for seed in range(10):
        assert not any(pairing.rematches for _, pairing, _ in rounds_of(6, 10, seed, SwissKind.SINGLE_SIDED))


@pytest.mark.parametrize("flags", [[], ["--rounds", "4"]])
def test_round_three_of_the_sample_leaves_round_four_possible(shared, flags):
    path = shared / "faults/files/swiss-dead-end/after-round-2.csv"
    met = {frozenset(line.split(",")[1:3]) for line in path.read_text().splitlines()[1:]}
    players = sorted(set().union(*met))
    for seed in range(8):
        call_command("pair", str(path), "--json", "--seed", str(seed), *flags, stdout=(out := StringIO()))
        tables = set(map(frozenset, json.loads(out.getvalue())["tables"]))
        assert not tables & met
        assert can_play(1, players, set(map(frozenset, combinations(players, 2))) - met - tables)
