"""Card impact against a truth found by forking games at a draw."""

import numpy as np
import pytest

from benchmarks.impact import check_impact
from tests.analytics.stats.games import rates_of

SEATS, DECK, COPIES, OPENING, DRAWS = 60_000, 40, 3, 5, 22


def play(kind, seed, fork_at=None, forced=None):
    """Races for a lead of 5, in which a game that is being won lasts longer. Seats with one seed share their luck."""
    random = np.random.default_rng(seed)
    lead, left, size = random.normal(0, 0.8, SEATS), np.full(SEATS, COPIES), np.full(SEATS, DECK)
    result, drawn, searched, luck, chance, weight = np.zeros((6, SEATS))
    playing = np.ones(SEATS, bool)
    for draw in range(DRAWS):
        p = left / size * playing
        hit = random.random(SEATS) < p
        if fork_at is not None:
            weight += (fork_at == draw) * p * (1 - p)
            hit = np.where((fork_at == draw) & (p > 0), forced, hit)
        luck, chance, drawn = luck + hit - p, chance + p * (1 - p), drawn + hit
        left, size = left - hit, size - playing
        swing = random.normal(0, 1.2, SEATS)
        lead += swing * (draw >= OPENING) + 1.3 * hit * (kind == "helps")
        if kind == "searched":
            found = playing & (lead > 2) & (left > 0) & (searched == 0)
            searched, left, size = searched + found, left - found, size - found
        result = np.where(result == 0, np.sign(lead) * (np.abs(lead) > 5), result)
        # A lost game ends at once. A won one is played out, unless the card ends it.
        ends_it = {"shortens": hit, "helps": drawn > 0}.get(kind, False)
        playing &= (result >= 0) & ~((result > 0) & ends_it)
    won = np.where(result == 0, lead > 0, result > 0).astype(float)
    return won, weight, {"drawn": drawn, "searched": searched, "luck": luck, "chance": chance}


def truth_of(kind):
    fork_at = np.random.default_rng(0).integers(0, DRAWS, SEATS)
    (with_it, weight, _), (without, _, _) = (play(kind, 1, fork_at, forced) for forced in (True, False))
    return np.average(with_it - without, weights=weight)


@pytest.mark.parametrize("kind", ["nothing", "searched", "shortens", "helps"])
def test_impact_finds_the_truth_where_improvement_in_hand_does_not(kind):
    won, _, counts = play(kind, 2)
    seat = np.arange(SEATS)
    cards = {"seat": seat, "card": 0, "deck": COPIES, "watched": COPIES, **counts}
    card, truth = rates_of({"player": seat, "won": won}, cards).loc[0], truth_of(kind)
    assert truth > 0.05 if kind == "helps" else truth == pytest.approx(0, abs=0.001)
    assert card.impact_low <= truth <= card.impact_high
    assert card.impact_high - card.impact_low < 0.012
    assert card.iih_low > truth + 0.01


def test_its_intervals_cover_the_truth_in_games_that_bots_play_with_mulligans():
    """`benchmarks.impact` does the same with games enough to measure each card's truth closely."""
    found = check_impact("neuroscape", "greedy", games=150, batch=15)
    assert found.mulligans > 0.1
    assert found.intervals > 100
    assert 0.90 <= found.coverage <= 0.99
