import json
from fractions import Fraction

import pytest

from tests.tournaments.rules.simulated import rounds_of_event
from tournaments.rules import (
    STANDINGS_PRESETS,
    TIEBREAKER_NAMES,
    Match,
    Scoring,
    SettingsError,
    Standings,
    StandingsSettings,
    SwissKind,
)

SCORING = Scoring()
EVENT = [
    Match(1, SCORING.duel("ab", 2, 1)),
    Match(1, SCORING.duel("cd", 0, 0, 3)),
    Match(1, SCORING.bye_for("e")),
    Match(2, SCORING.duel("ae", 2, 0)),
    Match(2, SCORING.duel("bc", 0, 2)),
    Match(2, SCORING.loss_for("d")),
]


def standings(matches, players="abcde", scoring=SCORING, through_round=None, **settings):
    lots = {player: lot for lot, player in enumerate(players)}
    return Standings(lots, matches, scoring, StandingsSettings(**settings), through_round=through_round)


def rows_of(*arguments, **settings):
    return {row.player: row for row in standings(*arguments, **settings).rows}


def record(row):
    return row.wins, row.losses, row.draws


def test_a_small_event_worked_by_hand():
    rows = rows_of(EVENT)
    assert [(player, row.points) for player, row in rows.items()] == list(zip("acedb", [6, 4, 3, 1, 0], strict=True))
    assert rows["a"].tiebreakers == {"omw": Fraction(5, 12), "gw": Fraction(4, 5), "ogw": Fraction(5, 12)}
    assert [record(rows[player]) for player in "cde"] == [(1, 0, 1), (0, 1, 1), (1, 1, 0)]


def test_the_floor_is_a_setting_and_raw_gw_changes_only_a_players_own():
    rows = rows_of(EVENT, floor="0.33", raw_gw=True)
    assert rows["d"].tiebreakers["gw"] == Fraction(1, 5)
    assert rows["c"].tiebreakers["ogw"] == rows["c"].tiebreakers["omw"] == Fraction(33, 100)


def test_a_double_loss_is_two_losses_and_a_match_with_no_games_is_a_draw():
    matches = [
        Match(1, SCORING.loss_for("a", "b")),
        Match(1, SCORING.duel("cd", 0, 0)),
        Match(2, SCORING.duel("ac", 2, 0)),
    ]
    rows = rows_of(matches, "abcd")
    assert [record(rows[player]) for player in "bd"] == [(0, 1, 0), (0, 0, 1)]
    assert rows["a"].tiebreakers["gw"] == Fraction(1, 2)


def test_everyone_in_a_pod_is_an_opponent():
    scoring = Scoring(best_of=1, win=5)
    matches = [Match(1, scoring.pod("abc", "a")), Match(2, scoring.pod("abc", None, drawn="ab"))]
    rows = rows_of(matches, "abc", scoring, tiebreakers=("sos",))
    assert [record(row) for row in rows.values()] == [(1, 0, 1), (0, 1, 1), (0, 2, 0)]
    assert rows["c"].tiebreakers["sos"] == Fraction(7, 4)


def test_the_lower_lot_wins_a_full_tie():
    assert list(rows_of([], "cab")) == ["c", "a", "b"]


def test_the_order_of_tiebreakers_is_a_setting():
    matches = [Match(1, SCORING.duel(*duel)) for duel in [("ax", 2, 1), ("by", 2, 0)]]
    matches += [Match(2, SCORING.bye_for("x"))]
    assert list(rows_of(matches, "ab")) == ["a", "b"]
    assert list(rows_of(matches, "ab", tiebreakers=("gw", "omw"))) == ["b", "a"]


def test_standings_through_an_earlier_round():
    assert standings(EVENT, through_round=1).rows == standings(EVENT[:3]).rows != standings(EVENT).rows


def test_whoever_misses_day_two_keeps_their_numbers():
    day_two = [*EVENT, Match(3, SCORING.duel("ac", 0, 2))]
    frozen = rows_of(day_two, freeze_after=2)
    assert frozen["e"].tiebreakers == rows_of(EVENT)["e"].tiebreakers != rows_of(day_two)["e"].tiebreakers
    assert frozen["a"].tiebreakers == rows_of(day_two)["a"].tiebreakers
    assert standings(day_two, freeze_after=2).breakdown("e")[0].frozen_after == 2


def test_a_breakdown_shows_each_opponents_share():
    shares = standings(EVENT).breakdown("a")[0].shares
    assert [(share.round, share.player, share.earned, share.out_of, share.raw, share.counted) for share in shares] == [
        (1, "b", 0, 6, 0, Fraction(1, 3)),
        (2, "e", 3, 6, Fraction(1, 2), Fraction(1, 2)),
    ]


def test_every_breakdown_adds_up_to_its_tiebreaker():
    *_, (judge, _) = rounds_of_event(SwissKind.BEST_OF, 25, 6, seed=3)
    table = standings(judge.history, range(25), tiebreakers=tuple(TIEBREAKER_NAMES), freeze_after=3)
    for row in table.rows:
        for part in table.breakdown(row.player):
            assert part.value == row.tiebreakers[part.tiebreaker]
            assert part.value * len(part.shares) == sum(share.counted for share in part.shares)


def test_presets_come_back_from_json():
    for preset in STANDINGS_PRESETS.values():
        assert StandingsSettings.from_json(json.loads(json.dumps(preset.to_json()))) == preset


@pytest.mark.parametrize(
    "stored", [{"tiebreakers": ["omw", "omw"]}, {"tiebreakers": ["age"]}, {"floor": "1/2"}, {"freeze_after": 0}]
)
def test_senseless_settings_are_refused(stored):
    with pytest.raises(SettingsError):
        StandingsSettings.from_json(stored)
