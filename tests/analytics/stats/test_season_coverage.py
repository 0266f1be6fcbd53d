"""Whole seasons with a known truth: regular players meet one another in matches, with decks that they tend to keep."""

from functools import cache

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from analytics.stats.matchups import Duels, against_field, matchup_rates, with_other_view
from analytics.stats.rates import Facing, card_rates
from analytics.stats.records import edge, records
from analytics.stats.sums import pool_players, sum_cards

SEASONS, DECKS, SKILL = 120, 5, 0.45
PLAY_RATES = np.array([0.1, 0.25, 0.5, 0.8])
FIELD = np.array([0.05, 0.1, 0.15, 0.3, 0.4])


def season(random, players, events, rounds):
    """A row for each seat of best-of-three matches, and the true matchups."""
    skill, strength, twist = (
        random.normal(0, SKILL, players),
        random.normal(0, 0.2, DECKS),
        random.normal(0, 0.2, (5, 5)),
    )
    edges = strength[:, None] - strength[None, :] + twist - twist.T
    deck, matches = random.integers(0, DECKS, players), []
    for _ in range(events):
        deck = np.where(random.random(players) < 0.2, random.integers(0, DECKS, players), deck)
        for _ in range(rounds):
            pairs = random.permutation(players).reshape(-1, 2)
            matches.append(np.hstack([pairs, deck[pairs]]))
    one, other, ours, theirs = np.vstack(matches).T
    won = random.random((len(one), 3)) < expit(skill[one] - skill[other] + edges[ours, theirs])[:, None]
    games = 2 + (won[:, 0] != won[:, 1])
    match, number = np.nonzero(np.arange(3) < games[:, None])
    first = random.random(len(match)) < 0.5
    views = [(one, other, ours, theirs, won, first), (other, one, theirs, ours, ~won, ~first)]
    seats = pd.concat(
        pd.DataFrame(
            {"player": a[match], "opponent": b[match], "deck": c[match], "rival": d[match], "first": starts}
        ).assign(won=w[match, number] * 1.0, mates=games[match] - 1)
        for a, b, c, d, w, starts in views
    )
    gaps = random.normal(0, SKILL * 2**0.5, 2000)
    return seats.reset_index(drop=True), expit(edges[:, :, None] + np.concatenate([gaps, -gaps])).mean(axis=2)


def holds(frame, name, truth):
    return ((frame[f"{name}_low"] <= truth) & (truth <= frame[f"{name}_high"]))[frame[name].notna()].tolist()


@cache
def coverage(players, events, rounds):
    random, found = np.random.default_rng(3), {}
    for _ in range(SEASONS):
        seats, truth = season(random, players, events, rounds)
        player, opponent, deck, rival, won, mates, first = (
            seats[name].to_numpy() for name in ("player", "opponent", "deck", "rival", "won", "mates", "first")
        )

        # Four-copy cards with no effect, which a player always plays or never does.
        seat, card = np.nonzero((random.random((players, len(PLAY_RATES))) < PLAY_RATES)[player])
        opening = random.hypergeometric(4, 56, 7, len(seat))
        cards = pd.DataFrame({"seat": seat, "card": card, "deck": 4, "watched": 4, "opening": opening})
        cards = cards.assign(drawn=random.hypergeometric(4 - opening, 49 + opening, 9), searched=0, luck=0, chance=0)
        rates = card_rates(pool_players(sum_cards(seats, cards)), Facing(len(seats), len(seats)))
        results = {name: holds(rates, name, 0.5) for name in ("gp_wr", "oh_wr", "gih_wr", "gns_wr")}
        results["iih"] = holds(rates, "iih", 0)
        results["a card in most decks"] = holds(rates[rates.card >= 2], "gp_wr", 0.5)

        rivals = deck != rival
        overall = records("wr", deck[rivals], DECKS, player[rivals], np.ones(rivals.sum()), won[rivals])
        results["archetype"] = holds(overall, "wr", (truth.sum(axis=1) - 0.5) / (DECKS - 1))
        above = deck < rival
        duels = Duels(*(column[above] for column in (deck * DECKS + rival, player, opponent, won, mates)))
        square = with_other_view(matchup_rates(duels, DECKS**2), DECKS)
        results["matchup"] = holds(square, "wr", truth.ravel())
        results["expected"] = holds(
            against_field(square, overall, np.full(DECKS, ""), FIELD), "expected", truth @ FIELD
        )
        _, low, high, _ = edge(player, first, won)
        results["going first"] = [low <= 0.5 <= high]
        for name, held in results.items():
            found.setdefault(name, []).extend(held)
    return {name: float(np.mean(held)) for name, held in found.items()}


@pytest.mark.long
@pytest.mark.parametrize("size", [(32, 1, 5), (60, 8, 4)], ids=["one event", "a season of regulars"])
def test_intervals_cover_between_90_and_97_percent(size):
    shares = dict(coverage(*size))
    # There is one such interval a season, so its share is measured less closely.
    assert 0.90 <= shares.pop("going first") <= 0.99
    assert 0.90 <= np.mean(list(shares.values())) <= 0.97
    # Each share comes from a few hundred intervals, and so is itself uncertain by about a point.
    assert all(0.90 <= share <= 0.975 for share in shares.values()), shares
