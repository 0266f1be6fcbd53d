from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tournaments.rules import SINGLE_SIDED, Match, PairingError, PairingOptions, Schedule, Scoring, pair_pods


def play(size, rounds, seed):
    """Each round's pairing, with the matches before it."""
    rng, history = Random(seed), []
    for number in range(1, rounds + 1):
        pairing = pair_pods(range(size), history, seed=rng.random())
        yield pairing, list(history)
        history += [Match(number, Scoring().pod(table.players, rng.choice(table.players))) for table in pairing.tables]
        history += [Match(number, Scoring().bye_for(bye.player)) for bye in pairing.byes]


def cost(pods, history):
    met = Counter(
        frozenset(two) for match in history for two in combinations((p.player for p in match.participants), 2)
    )
    points = Counter()
    for match in history:
        points.update({row.player: row.points for row in match.participants})
    twos = [two for pod in pods for two in combinations(pod, 2)]
    return sum(met[frozenset(two)] for two in twos), sum((points[one] - points[other]) ** 2 for one, other in twos)


def every_seating(players, sizes):
    if not sizes:
        yield []
    for pod in combinations(players, sizes[0]) if sizes else ():
        for rest in every_seating([player for player in players if player not in pod], sizes[1:]):
            yield [pod, *rest]


@pytest.mark.parametrize("size", range(3, 30))
def test_everyone_sits_once_in_as_many_pods_of_four_as_possible(size):
    ((pairing, _),) = play(size, 1, size)
    seated = [player for table in pairing.tables for player in table.players] + [bye.player for bye in pairing.byes]
    assert sorted(seated) == list(range(size))
    sizes = Counter(len(table.players) for table in pairing.tables)
    assert sizes.keys() <= {3, 4}
    assert sizes[3] < 4
    assert len(pairing.byes) == (size == 5)


@pytest.mark.parametrize("size", [6, 7, 8, 9, 10])
def test_a_small_field_is_seated_as_well_as_brute_force_can(size):
    for pairing, history in play(size, 3, size):
        pods = [table.players for table in pairing.tables]
        best = min(cost(seating, history) for seating in every_seating(list(range(size)), [len(pod) for pod in pods]))
        assert cost(pods, history) == best


@pytest.mark.parametrize(("size", "rounds"), [(16, 2), (22, 3), (32, 4), (101, 5)])
def test_a_larger_field_has_no_repeat_opponents(size, rounds):
    for pairing, history in play(size, rounds, size):
        assert cost([table.players for table in pairing.tables], history)[0] == 0


def test_five_players_take_the_bye_in_turn():
    assert len({pairing.byes[0].player for pairing, _ in play(5, 5, 1)}) == 5


def test_awarded_byes_and_groups_are_honoured():
    pairing = pair_pods(range(9), [], seed=1, options=PairingOptions(awarded_byes=[8], groups={0: "a", 1: "a"}))
    assert [bye.player for bye in pairing.byes] == [8]
    assert not any({0, 1} <= set(table.players) for table in pairing.tables)
    with pytest.raises(PairingError, match="at least three"):
        pair_pods(range(2), [], seed=1)


def test_rounds_and_cut_are_suggested_from_attendance():
    schedule = Schedule((2, 3, 0), (9, 5, 4), (17, 6, 8))
    assert [schedule.suggest([0] * size) for size in (2, 4, 8, 9, 16, 17)] == [
        (1, 0),
        (3, 0),
        (3, 0),
        (5, 4),
        (5, 4),
        (6, 8),
    ]
    assert schedule.suggest([0] * 13 + [2]) == (6, 8)
    assert schedule.suggest([0, 0], meetings=2) == (2, 0)


def test_turn_order_evens_out_over_the_rounds():
    for players in (4, 12, 16):
        history, turns = [], {player: [] for player in range(players)}
        for number in range(1, 5):
            for table in pair_pods(turns, history, seed=number).tables:
                history.append(Match(number, SINGLE_SIDED.pod(table.players, min(table.players))))
                for turn, player in enumerate(table.players, 1):
                    turns[player].append(turn)
        assert all(7 <= sum(own) <= 13 and own.count(1) <= 2 for own in turns.values())
        assert players > 4 or all(sorted(own) == [1, 2, 3, 4] for own in turns.values())
