"""Simulations with a known truth. Each card is an experiment of its own, so the share that is covered is measured."""

import numpy as np
import pytest
from scipy.special import expit

from tests.analytics.stats.games import rates_of

CARDS = 1000


def covered(table, name, truth):
    return ((table[f"{name}_low"] <= truth) & (truth <= table[f"{name}_high"]))[table[name].notna()].mean()


def regulars(players, matches, skill):
    """Four-copy cards with no effect, played by repeated players in matches of three games against one opponent."""
    random = np.random.default_rng(1)
    shape = (CARDS, players, matches, 3)
    edge = random.normal(0, skill, (CARDS, players, 1, 1)) - random.normal(0, skill, (CARDS, players, matches, 1))
    won = (random.random(shape) < expit(edge)).ravel()
    seat = np.arange(won.size)
    opening = random.hypergeometric(4, 56, 7, won.size)
    drawn = random.hypergeometric(4 - opening, 49 + opening, 9)
    return rates_of(
        {"player": seat // (matches * 3), "won": won},
        {
            "seat": seat,
            "card": seat // (won.size // CARDS),
            "deck": 4,
            "watched": 4,
            "opening": opening,
            "drawn": drawn,
        },
    )


@pytest.mark.parametrize(("players", "matches", "skill"), [(3, 6, 0.5), (12, 12, 0.6), (40, 4, 0.5), (30, 4, 0.15)])
def test_intervals_cover_the_truth_for_four_copies_and_repeated_players(players, matches, skill):
    table = regulars(players, matches, skill)
    truths = {"gp_wr": 0.5, "oh_wr": 0.5, "gd_wr": 0.5, "gih_wr": 0.5, "gns_wr": 0.5, "iih": 0}
    coverage = {name: covered(table, name, truth) for name, truth in truths.items()}
    assert all(0.90 <= share <= 0.975 for share in coverage.values()), coverage


def draws(games, effect):
    """A single copy in 40 cards. Ten draws decide the game, and then the winner draws six more."""
    random = np.random.default_rng(2)
    seat = np.arange(CARDS * games)
    place = random.integers(0, 40, seat.size)
    won = random.random(seat.size) < 0.45 + effect * (place < 10)
    length = np.where(won, 16, 10)
    p = 1 / (40 - np.arange(16))
    last = np.minimum(place, length - 1)
    drawn = place < length
    luck, chance = drawn - np.cumsum(p)[last], np.cumsum(p * (1 - p))[last]
    cards = {"seat": seat, "card": seat // games, "deck": 1, "watched": 1, "drawn": drawn}
    return rates_of({"player": seat // 10, "won": won}, cards | {"luck": luck, "chance": chance})


@pytest.mark.parametrize("games", [30, 400])
def test_impact_is_not_fooled_by_winners_seeing_more_cards(games):
    table = draws(games, effect=0)
    assert table.iih.mean() > 0.1
    assert table.impact.mean() == pytest.approx(0, abs=0.02)
    assert 0.92 <= covered(table, "impact", 0) <= 0.98


def test_impact_finds_a_card_that_helps():
    effect = 0.2
    # Drawing it at draw n gains the effect, less the chance that it would have come in time anyway.
    n = np.arange(16)
    p = 1 / (40 - n)
    weight = (1 - n / 40) * p * (1 - p) * np.where(n < 10, 1, 0.45)
    truth = np.average(np.where(n < 10, effect * 30 / (39 - n), 0), weights=weight)
    table = draws(400, effect)
    assert table.impact.mean() == pytest.approx(truth, abs=0.005)
    assert 0.92 <= covered(table, "impact", truth) <= 0.98
