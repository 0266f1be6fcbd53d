from itertools import product

import pytest

from tournaments.rules import DOUBLE_SIDED, SINGLE_SIDED, ImpossibleScore, Scoring, SettingsError, next_chooser


def points_of(rows):
    return [row.points for row in rows]


@pytest.mark.parametrize(
    ("scoring", "score", "points"),
    [
        (Scoring(), (2, 1, 0), [3, 0]),
        (Scoring(), (0, 1, 0), [0, 3]),
        (Scoring(), (1, 1, 0), [1, 1]),
        (Scoring(), (0, 0, 3), [1, 1]),
        (Scoring(win=4, draw=2, loss=1), (0, 2, 0), [1, 4]),
        (DOUBLE_SIDED, (1, 1, 0), [3, 3]),
        (DOUBLE_SIDED, (1, 0, 1), [4, 1]),
        (SINGLE_SIDED, (0, 0, 1), [1, 1]),
    ],
)
def test_points_of_a_duel(scoring, score, points):
    assert points_of(scoring.duel("ab", *score)) == points


def test_a_bye_is_a_clean_win():
    rows = [scoring.bye_for("a")[0] for scoring in (Scoring(), Scoring(best_of=5), DOUBLE_SIDED, SINGLE_SIDED)]
    assert [(row.wins, row.points) for row in rows] == [(2, 3), (3, 3), (2, 6), (1, 3)]


def test_a_pod_has_a_winner_or_is_drawn_among_those_still_in():
    scoring = Scoring(best_of=1, win=5)
    assert points_of(scoring.pod("abcd", "b")) == [0, 5, 0, 0]
    assert points_of(scoring.pod("abc", None)) == [1, 1, 1]
    assert points_of(scoring.pod("abc", None, drawn="ac")) == [1, 0, 1]
    with pytest.raises(ImpossibleScore, match="one of its players"):
        scoring.pod("abc", "z")


@pytest.mark.parametrize("scoring", [Scoring(best_of=1), Scoring(), Scoring(best_of=5), DOUBLE_SIDED, SINGLE_SIDED])
def test_a_score_is_possible_exactly_when_some_order_of_games_reaches_it(scoring):
    reached, open_matches = {(0, 0, 0)}, {()}
    while open_matches:
        longer = {(*games, winner) for games in open_matches for winner in (0, 1, None)}
        longer = {games for games in longer if games.count(None) <= 3}
        reached |= {(games.count(0), games.count(1), games.count(None)) for games in longer}
        open_matches = {games for games in longer if not scoring.is_decided(games)}
    for score in product(range(-1, 5), range(-1, 5), range(-1, 4)):
        if score in reached:
            scoring.check_score(*score)
        else:
            with pytest.raises(ImpossibleScore):
                scoring.check_score(*score)


@pytest.mark.parametrize(
    ("score", "reason"),
    [((3, 0), "ends when a player has won 2"), ((2, 2), "only one player"), ((0, 0, 30), "at most")],
)
def test_an_impossible_score_says_why(score, reason):
    with pytest.raises(ImpossibleScore, match=reason):
        Scoring().check_score(*score)


def test_the_loser_chooses_next_and_a_draw_changes_nothing():
    assert [next_chooser(0, games) for games in ([], [None], [0], [0, None], [0, 1])] == [0, 0, 1, 1, 0]


def test_settings_come_back_from_json():
    assert Scoring.from_json(DOUBLE_SIDED.to_json()) == DOUBLE_SIDED
    assert Scoring.from_json({"best_of": 5}) == Scoring(best_of=5)


@pytest.mark.parametrize("stored", [{"best_of": 2}, {"win": 0}, {"draw": 4}, {"bye": -1}, {"win": "3"}, {"wins": 3}])
def test_senseless_settings_are_refused(stored):
    with pytest.raises(SettingsError):
        Scoring.from_json(stored)
