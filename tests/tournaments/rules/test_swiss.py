from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tests.tournaments.rules.simulated import SIDES, Judge, rounds_of_event, total
from tournaments.rules import (
    SINGLE_SIDED,
    Match,
    PairingError,
    PairingOptions,
    Participant,
    Scoring,
    SwissKind,
    pair_round,
)
from tournaments.rules.pairing import by_classes, swiss

SCORING = Scoring()


def beat(winner, loser):
    return Match(1, SCORING.duel((winner, loser), 2, 0))


def met(*pairs):
    """Meetings that leave everyone's points alone."""
    return [Match(1, (Participant(one), Participant(other))) for one, other in pairs]


def on_points(**points):
    return [Match(1, (Participant(player, points=earned),)) for player, earned in points.items()]


def tables_of(pairing):
    return {"".join(sorted(table.players)) for table in pairing.tables}


@pytest.fixture
def classes_at_any_size(monkeypatch):
    """Use the method for large fields on small ones too, and note each time whether it gave the answer."""
    answered, match = [], by_classes.match_by_classes

    def watched(*arguments):
        result = match(*arguments)
        answered.append(result is not None)
        return result

    monkeypatch.setattr(swiss, "LARGEST_FULL_GRAPH", 1)
    monkeypatch.setattr(by_classes, "match_by_classes", watched)
    return answered


@pytest.mark.parametrize("kind", SwissKind)
def test_small_fields_equal_brute_force_even_past_the_last_round_without_a_rematch(kind):
    rematches = 0
    for seed in range(36):
        for judge, pairing in rounds_of_event(kind, 2 + seed % 6, 7, seed, clubs=seed % 4):
            least = judge.least_by_brute_force()
            assert judge.cost(pairing) == least, seed
            assert len(pairing.rematches) == least[0]
            rematches += least[0]
    assert rematches


@pytest.mark.parametrize("kind", SwissKind)
def test_pairing_by_classes_equals_the_full_graph(kind, classes_at_any_size):
    for seed, size in enumerate([21, 26, 33, 48, 75]):
        for judge, pairing in rounds_of_event(kind, size, 7, seed, clubs=seed % 2 * 6):
            assert judge.cost(pairing) == judge.least_by_full_graph(), seed
    assert sum(classes_at_any_size) >= 30


@pytest.mark.parametrize("kind", SwissKind)
def test_a_large_field_equals_the_full_graph(kind):
    *_, (judge, pairing) = rounds_of_event(kind, 201, 6, seed=1)
    assert len(judge.players) > swiss.LARGEST_FULL_GRAPH
    assert judge.cost(pairing) == judge.least_by_full_graph()


def test_a_large_field_that_is_mostly_one_club_keeps_as_many_apart_as_it_can():
    options = PairingOptions(groups=dict.fromkeys(range(80), "club"))
    pairing = pair_round(range(140), [], seed=1, options=options)
    assert sum(max(table.players) < 80 for table in pairing.tables) == 10


@pytest.mark.parametrize("size", [15, 161])
def test_a_seed_gives_one_round_whatever_the_order_of_the_lists(size):
    *_, (judge, _) = rounds_of_event(SwissKind.SINGLE_SIDED, size, 3, seed=2)
    kind = {"kind": SwissKind.SINGLE_SIDED, "sides": SIDES}
    pairing = pair_round(judge.players, judge.history, seed=7, **kind)
    assert pairing == pair_round(judge.players[::-1], judge.history[::-1], seed=7, **kind)
    assert pairing != pair_round(judge.players, judge.history, seed=8, **kind)


def test_byes_opponents_and_sides_fall_evenly_in_round_one():
    pairings = [pair_round("abcde", [], seed=seed, kind=SwissKind.SINGLE_SIDED, sides=SIDES) for seed in range(1000)]
    byes = Counter(pairing.byes[0].player for pairing in pairings)
    seatings = Counter(table.players for pairing in pairings for table in pairing.tables)
    assert [160 < byes[player] < 240 for player in "abcde"] == [True] * 5
    assert [65 < count < 135 for count in seatings.values()] == [True] * 20


def test_players_who_had_byes_meet_each_other_no_more_than_by_chance(classes_at_any_size):
    had_bye = range(20)
    history = [Match(1, SINGLE_SIDED.bye_for(player)) for player in had_bye]
    for winner in range(20, 100):
        seats = (winner, winner + 100) if winner % 2 else (winner + 100, winner)
        history.append(Match(1, SINGLE_SIDED.duel(seats, winner % 2, 1 - winner % 2, sides=SIDES)))
    pairings = [pair_round(range(100), history, seed=n, kind=SwissKind.SINGLE_SIDED, sides=SIDES) for n in range(60)]
    together = sum(max(table.players) < 20 for pairing in pairings for table in pairing.tables) / len(pairings)
    # Drawing evenly from all the best pairings gives 1.22 such tables; the extreme quotas give 0 or 10.
    assert all(classes_at_any_size)
    assert 0.8 < together < 1.65


def test_the_bye_skips_the_last_player_only_to_avoid_a_rematch():
    points = on_points(a=6, b=3, c=0)
    assert pair_round("abc", points, seed=1).byes[0].player == "c"
    bye = pair_round("abc", points + met("ab"), seed=1).byes[0]
    assert bye.player == "b"
    assert "would force a rematch" in bye.reason


def test_an_assigned_loss_is_not_a_bye():
    history = [Match(1, SCORING.loss_for("a")), Match(1, SCORING.bye_for("b")), *on_points(c=3)]
    assert pair_round("abc", history, seed=1).byes[0].player == "a"


def test_awarded_byes_are_set_aside_before_the_natural_one():
    pairing = pair_round("abcde", [], seed=1, options=PairingOptions(awarded_byes=["a", "b"]))
    assert [bye.awarded for bye in pairing.byes] == [True, True, False]
    assert len(pairing.tables) == 1
    assert pair_round("ab", [], seed=1, options=PairingOptions(awarded_byes=["a", "b"])).tables == []


def test_a_fixed_table_stands_even_as_a_rematch():
    pairing = pair_round("abcd", [beat("a", "b")], seed=1, options=PairingOptions(fixed_tables=[("b", "a")]))
    first, second = pairing.tables
    assert (first.players, first.rematch, first.reason) == (("b", "a"), True, "Fixed by staff.")
    assert set(second.players) == {"c", "d"}
    assert pairing.rematches == []


def test_a_second_meeting_swaps_sides_even_against_the_players_bias():
    history = [Match(1, SINGLE_SIDED.duel(seats, 0, 0, 1, SIDES)) for seats in ("ab", "xa", "ya", "bx", "by")]
    (table,) = pair_round("ab", history, seed=1, kind=SwissKind.SINGLE_SIDED, sides=SIDES).tables
    assert (table.players, table.sides, table.rematch) == (("b", "a"), SIDES, False)


@pytest.mark.parametrize(
    ("history", "reason"),
    [
        (on_points(a=9, b=6, c=6, d=6), "Paired down from 9 points to 6: nobody else on 9 points was left to pair."),
        (on_points(a=9, b=9, c=6, d=6) + met("ab"), "the player on 9 points has met everyone else on 9 points."),
        (on_points(a=3, b=3, c=3), "an odd number of players have 3 points or more."),
        (met(*combinations("abc", 2)) + met("ad", "bd", "cd"), "cannot be paired without one"),
        (on_points(a=3, b=3), "Drawn at random among the players on 3 points."),
    ],
)
def test_a_table_says_why(history, reason):
    assert any(reason in table.reason for table in pair_round("abcd", history, seed=1).tables)


def test_down_the_standings_looks_ahead_so_that_the_bottom_has_no_rematch():
    options = PairingOptions(down_standings="xabcdef")
    assert tables_of(pair_round("abcdef", met("ab"), seed=1, options=options)) == {"ac", "bd", "ef"}
    assert tables_of(pair_round("abcdef", met("ef"), seed=1, options=options)) == {"ab", "ce", "df"}


def every_pairing(players):
    """In order: the first player's best-placed opponent first."""
    if not players:
        yield []
    for other in players[1:]:
        for rest in every_pairing([player for player in players[1:] if player != other]):
            yield [(players[0], other), *rest]


def test_down_the_standings_is_the_first_pairing_with_the_fewest_rematches():
    for seed in range(60):
        rng = Random(seed)
        ranked = rng.sample(range(8), 8)
        history = met(*rng.sample(list(combinations(ranked, 2)), rng.randrange(24)))
        judge = Judge(ranked, history, SwissKind.BEST_OF)
        expected = min(every_pairing(ranked), key=lambda pairs: total(judge.table_cost(*pair) for pair in pairs)[0])
        pairing = pair_round(ranked, history, seed=seed, options=PairingOptions(down_standings=ranked))
        assert [set(table.players) for table in pairing.tables] == list(map(set, expected))


@pytest.mark.parametrize("size", [7, 9, 61])
def test_down_the_standings_keeps_the_goals_for_rematches_and_the_bye(size):
    for judge, _ in rounds_of_event(SwissKind.BEST_OF, size, 6, seed=size):
        options = PairingOptions(down_standings=sorted(judge.players, key=lambda player: -judge.points[player]))
        pairing = pair_round(judge.players, judge.history, seed=1, options=options)
        assert judge.cost(pairing)[:3] == judge.least_by_full_graph()[:3]


@pytest.mark.parametrize(
    ("players", "arguments", "message", "at_fault"),
    [
        ("a", {}, "at least two players", ()),
        ("aab", {}, "listed twice", ("a",)),
        ("ab", {"kind": SwissKind.SINGLE_SIDED}, "two sides", ()),
        ("ab", {"options": PairingOptions(fixed_tables=[("a", "a")])}, "against themself", ("a",)),
        ("ab", {"options": PairingOptions(awarded_byes=["z"])}, "not in this round", ("z",)),
        ("ab", {"options": PairingOptions(awarded_byes=["a"], fixed_tables=[("a", "b")])}, "only one", ("a",)),
    ],
)
def test_what_an_organizer_can_fix(players, arguments, message, at_fault):
    with pytest.raises(PairingError, match=message) as caught:
        pair_round(players, [], seed=1, **arguments)
    assert caught.value.players == at_fault
