import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binomtest

from tests.analytics.stats.games import logged, rates, record

ESTIMATES = ["gp_wr", "oh_wr", "gd_wr", "gih_wr", "gns_wr", "iih", "impact"]


def test_every_metric_is_weighted_by_copies():
    card = rates(
        (1, 1, {"A": logged(4, opening=2, drawn=1)}),
        (2, 0, {"A": logged(3, drawn=1, searched=1)}),
    ).loc["A"]
    assert list(card[["games", "players", "gp", "oh", "gd", "gih", "gns"]]) == [2, 2, 7, 2, 2, 4, 2]
    assert list(card[ESTIMATES[:-1]]) == pytest.approx([4 / 7, 1, 1 / 2, 3 / 4, 1 / 2, 1 / 4])


def test_not_seen_is_clamped_game_by_game():
    card = rates((1, 1, {"A": logged(1, drawn=3)}), (2, 0, {"A": logged(2)})).loc["A"]
    assert (card.gns, card.gns_wr) == (2, 0)


def test_a_game_counts_only_in_the_figures_that_it_shows():
    whole = {"shows_draws": True, "unlisted": False}
    card = rates(
        (1, 0, {"A": logged(2, opening=1) | whole}),
        (2, 1, {"A": {"opening": 1, "drawn": 2} | whole | {"unlisted": True}}),
        (3, 1, {"A": {"deck": 3, "opening": 1} | whole | {"shows_draws": False}}),
    ).loc["A"]
    assert list(card[["oh", "gd", "gih", "gns", "gih_wr"]]) == [3, 2, 4, 1, 3 / 4]
    assert card.iih == 0


def test_a_draw_is_half_a_win():
    assert rates((1, 0.5, {"A": {"deck": 2}}), (2, 1, {"A": {"deck": 2}})).loc["A", "gp_wr"] == 0.75


def test_a_game_without_a_log_leaves_the_log_metrics_missing_not_zero():
    card = rates((1, 1, {"A": {"deck": 4}})).loc["A"]
    assert card.gns == 0
    assert card[[name + end for name in ESTIMATES[1:] for end in ("", "_low", "_high")]].isna().all()


@pytest.mark.parametrize(("wins", "losses"), [(0, 1), (3, 0), (0, 40), (31, 19)])
@pytest.mark.parametrize("copies", [1, 4])
def test_independent_games_get_wilsons_interval_however_many_copies(wins, losses, copies):
    card = rates(*record("A", wins, losses, copies)).loc["A"]
    expected = binomtest(wins, wins + losses).proportion_ci(method="wilson")
    assert (card.gp_wr_low, card.gp_wr_high) == pytest.approx(tuple(expected))


def test_one_players_games_tell_less_than_as_many_players():
    table = rates(*record("Many", 12, 8), *[("alone", n < 12, {"One": {"deck": 1}}) for n in range(20)])
    width = table.gp_wr_high - table.gp_wr_low
    assert width["Many"] * 1.2 < width["One"] < 1


def test_three_wins_from_three_never_top_the_list():
    table = rates(*record("Lucky", 3, 0, copies=4), *record("Even", 100, 100), *record("Good", 104, 96))
    assert list(table.index) == ["Good", "Even", "Lucky"]


def test_a_long_good_record_outranks_a_short_better_one():
    field = [game for n in range(6) for game in record(f"Even {n}", 100, 100)]
    table = rates(*record("Short", 9, 3), *record("Long", 240, 160), *field)
    assert list(table.index[:2]) == ["Long", "Short"]
    assert 0.5 < table.loc["Short", "gp_wr_shrunk"] < 0.6


def test_impact_is_the_result_weighted_by_luck_over_chance():
    card = rates(
        (1, 1, {"A": logged(2, drawn=1, luck=0.6, chance=0.35)}),
        (2, 0, {"A": logged(2, luck=-0.4, chance=0.38)}),
        (3, 0.5, {"A": logged(2, drawn=2, luck=1.5, chance=0.4)}),
    ).loc["A"]
    assert card.impact == pytest.approx((0.3 + 0.2) / 1.13)
    assert card.impact_low < 0 < card.impact_high


copies = st.builds(
    logged,
    st.integers(1, 4),
    opening=st.integers(0, 2),
    drawn=st.integers(0, 3),
    luck=st.floats(-1, 2),
    chance=st.sampled_from([0, 0.05, 0.9]),
)
games = st.tuples(
    st.integers(0, 3), st.sampled_from([0, 0.5, 1]), st.dictionaries(st.sampled_from("AB"), copies, min_size=1)
)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(games, min_size=1, max_size=8))
@pytest.mark.filterwarnings("error")
def test_any_tiny_sample_has_a_wide_interval_around_its_estimate(played):
    table = rates(*played)
    for name in ESTIMATES:
        value, low, high = (table[name + end] for end in ("", "_low", "_high"))
        pd.testing.assert_series_equal(value.isna(), (high - low).isna(), check_names=False)
        known = value.notna()
        assert np.all(((low <= value) & (value <= high) & (high - low > 0.1))[known])
        if name.endswith("_wr"):
            assert np.all(((low >= 0) & (high <= 1))[known])
