"""Pokémon's tiebreakers, by the rules and examples of its tournament handbook."""

from fractions import Fraction

import pytest

from tournaments.rules import STANDINGS_PRESETS, Match, Scoring, Standings

SCORING = Scoring(best_of=1)
RESULTS = {"W": (1, 0), "L": (0, 1), "T": (0, 0, 1)}


def ranked(matches, lots=None, **options):
    lots = lots or {row.player: 0 for match in matches for row in match.participants}
    return Standings(lots, matches, SCORING, STANDINGS_PRESETS["owp"], **options)


def played(*rounds):
    """Each round is like "AB CD", with the winners first."""
    return [
        Match(number, SCORING.duel(tuple(table), 1, 0))
        for number, tables in enumerate(rounds, 1)
        for table in tables.split()
    ]


@pytest.mark.parametrize(
    ("record", "dropped", "percentage"),
    [
        ("WWWLL", False, "3/5"),
        ("WLLLL", False, "1/4"),
        ("WWWWW", False, "1"),
        ("WWTLL", False, "1/2"),
        ("WBLLW", False, "1/2"),
        ("LBLLL", False, "1/4"),
        ("WWWW", True, "3/4"),
        ("WWL", True, "2/3"),
        ("WWWWW", True, "1"),
        ("WWWW", False, "1"),
    ],
)
def test_a_win_percentage_as_an_opponent_sees_it(record, dropped, percentage):
    """The event has five rounds. With fewer and no drop, the player's latest match has no result yet."""
    matches = [
        Match(number, SCORING.bye_for("A") if how == "B" else SCORING.duel(("A", str(number)), *RESULTS[how]))
        for number, how in enumerate(record, 1)
    ]
    table = ranked([*matches, Match(5, SCORING.bye_for("Z"))], dropped=["A"] * dropped)
    assert next(row for row in table.rows if row.player == "1").tiebreakers["owp"] == Fraction(percentage)


def test_opponents_opponents_is_the_mean_of_the_opponents_own_figures():
    rows = {row.player: row.tiebreakers for row in ranked(played("AB CD", "AC BD")).rows}
    assert (rows["B"]["owp"], rows["D"]["owp"]) == (Fraction(5, 8), Fraction(1, 2))
    assert (rows["A"]["oowp"], rows["B"]["oowp"]) == (Fraction(5, 8), Fraction(1, 2))


def test_exactly_two_who_are_still_tied_go_by_their_own_match_and_three_by_lot():
    two = played("AB CD", "CA BD", "AD BC")
    assert [row.points for row in ranked(two).rows] == [6, 6, 6, 0]
    assert [row.player for row in ranked(two, {"A": 3, "B": 2, "C": 1, "D": 0}).rows] == list("CBAD")
    level = played("AB DC", "CA BD", "AD BC")
    assert [row.player for row in ranked(level, {"A": 3, "B": 2, "C": 1, "D": 4}).rows] == list("ABDC")
