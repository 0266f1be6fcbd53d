"""How archetypes fare against one another, and against a field."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from analytics.stats.intervals import Floats, Numbers, Sample, Z
from analytics.stats.records import estimates, sample_of
from analytics.stats.shrinkage import MOST_SPREAD
from analytics.stats.sums import by_player, totals

# How far a matchup usually lies from what the two decks' overall strengths would give.
MATCHUP_SPREAD = 0.07


@dataclass(frozen=True)
class Duels:
    """Games or matches, each seen from one seat."""

    cell: Numbers  # which pair of archetypes met
    player: Numbers
    opponent: Numbers
    won: Numbers
    mates: Numbers  # the other games of the same match


def matchup_rates(duels: Duels, cells: int) -> pd.DataFrame:
    """`estimates` named "wr" for each cell, with its games grouped by the players on both sides."""
    once = np.ones(len(duels.cell), np.float32)
    players = int(max(duels.player.max(initial=0), duels.opponent.max(initial=0))) + 1
    with_it, against = (
        by_player(duels.cell, cells, who, once, duels.won, players) for who in (duels.player, duels.opponent)
    )
    ours, theirs = sample_of(with_it), sample_of(against)
    # The skill of a player who has been on both sides of a matchup cancels.
    crossed = with_it.real.multiply(against.real)
    switched = totals(crossed.indices, crossed.data, cells)
    # Two games of one match are a pair on both sides, and must count once.
    twice = np.minimum(totals(duels.cell, duels.mates, cells), np.minimum(ours.pairs, theirs.pairs))
    alike = ours.correlation * ours.pairs + theirs.correlation * theirs.pairs
    alike -= twice * (ours.correlation + theirs.correlation) / 2
    alike -= 2 * switched * np.minimum(ours.correlation, theirs.correlation)
    both: Sample = replace(ours, pairs=np.maximum(alike, 0), correlation=np.ones(cells))
    return estimates("wr", both)


def with_other_view(rates: pd.DataFrame, size: int) -> pd.DataFrame:
    """Fill a square of cells from those above its diagonal, so that the two views of a matchup add up to 1."""
    row, column = np.divmod(np.arange(size * size), size)
    below, other = row > column, column * size + row
    sources = {"wr": "wr", "wr_low": "wr_high", "wr_high": "wr_low"}
    filled = {
        name: np.where(below, 1 - rates[source].to_numpy()[other], rates[name]) for name, source in sources.items()
    }
    same = {name: np.where(below, rates[name].to_numpy()[other], rates[name]) for name in ("wr_count", "wr_variance")}
    return pd.DataFrame(filled | same)


def against_field(rates: pd.DataFrame, overall: pd.DataFrame, side: Numbers, field: Floats) -> pd.DataFrame:
    """Each archetype's expected win rate against a field, as "expected" with its interval.

    `rates` is the square of matchups, and `overall` each archetype's own "wr". A matchup with few games is pulled
    toward what the two overall rates suggest, and one with none rests on that alone. "known" is the share of the field
    against which the archetype has games. An archetype with a `side` meets only those of the other side.
    """
    size = len(field)
    measured, games, noise = (rates[name].to_numpy().reshape(size, size) for name in ("wr", "wr_count", "wr_variance"))
    mirror, sided = np.eye(size, dtype=bool), side != ""
    meets = (sided[:, None] == sided[None, :]) & ~(sided[:, None] & (side[:, None] == side[None, :]))
    share = _as_shares(meets * field[None, :])

    par = np.full(size, 0.5)
    rate, count = np.nan_to_num(overall["wr"].to_numpy()), overall["wr_count"].to_numpy()
    for one in set(side[sided]):
        par[side == one] = (rate @ (count * (side == one)) + 0.5) / (count[side == one].sum() + 1)
    doubt = np.nan_to_num(overall["wr_variance"].to_numpy(), nan=np.inf)
    trust = MOST_SPREAD**2 / (MOST_SPREAD**2 + doubt)
    strength, strength_variance = trust * (rate - par), (1 - trust) * MOST_SPREAD**2

    guess = np.clip(par[:, None] + strength[:, None] - strength[None, :], 0.05, 0.95)
    weight = MATCHUP_SPREAD**2 / (MATCHUP_SPREAD**2 + np.nan_to_num(noise, nan=np.inf))
    matchup = np.where(mirror, 0.5, guess + weight * (np.nan_to_num(measured) - guess))
    variance = np.where(mirror, 0, (1 - weight) * (MATCHUP_SPREAD**2 + (1 - weight) * strength_variance[None, :]))

    # The overall rate settles the field that a deck has met. What remains in doubt is how this field differs from it.
    others = 1 - share.diagonal()
    shift = share - others[:, None] * _as_shares(np.where(mirror, 0, games))
    reach = Z * np.sqrt(others**2 * strength_variance + (shift**2 * variance).sum(axis=1))
    expected = np.where(share.any(axis=1), (share * matchup).sum(axis=1), np.nan)
    return pd.DataFrame(
        {
            "expected": expected,
            "expected_low": np.maximum(expected - reach, 0),
            "expected_high": np.minimum(expected + reach, 1),
            "expected_count": ((share > 0) * ~mirror * games).sum(axis=1),
            "known": (share * ((games > 0) | mirror)).sum(axis=1),
        }
    )


def _as_shares(weights: Numbers) -> Floats:
    """Each row scaled to add up to 1, or left at 0."""
    total = weights.sum(axis=1, keepdims=True)
    return np.asarray(weights / np.where(total > 0, total, 1), np.float64)
