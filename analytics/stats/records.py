"""Win rates and shares of any groups of games: archetypes, months, sides, players."""

from typing import Any

import numpy as np
import pandas as pd

from analytics.stats.intervals import GAMES_TO_RANK, USUAL_CORRELATION, Floats, Numbers, Sample, ratio, wilson
from analytics.stats.shrinkage import LEAST_DECK_SPREAD, shrink_within
from analytics.stats.sums import by_player, products_of, totals


def sample_of(matrix: Any) -> Sample:
    """Unweighted games, from the matrix of `by_player`."""
    products = products_of("n", matrix)
    return Sample.of(pd.DataFrame(products | {"n_sq": products["n"]}), "n")


def records(
    name: str, group: Numbers, groups: int, player: Numbers, games: Numbers, wins: Numbers, field: Numbers | None = None
) -> pd.DataFrame:
    """`estimates` for each group, from rows of one game or of many by one player.

    `field` tells which groups share a mean, such as the archetypes of one side.
    """
    return estimates(name, sample_of(by_player(group, groups, player, games, wins)), field)


def estimates(name: str, sample: Sample, field: Numbers | None = None) -> pd.DataFrame:
    """A rate as the column `name`, and beside it `_low`, `_high`, `_count`, `_shrunk` and `_variance`."""
    low, high = sample.interval()
    games = sample.effective_games
    shrunk = shrink_within(
        np.zeros(len(games)) if field is None else field, sample.rate, 0.25 / games, LEAST_DECK_SPREAD
    )
    return pd.DataFrame(
        {
            name: sample.rate,
            f"{name}_low": low,
            f"{name}_high": high,
            f"{name}_count": sample.weight.round().astype(np.int64),
            f"{name}_shrunk": np.where(games >= GAMES_TO_RANK, shrunk, np.nan),
            f"{name}_variance": 0.25 / games,
        }
    )


def proportions(name: str, hits: Numbers, trials: Numbers, counted: Numbers | None = None) -> pd.DataFrame:
    """Shares of independent trials, with Wilson's intervals. The count shown is the trials, or else `counted`."""
    share = ratio(hits.astype(np.float64), trials.astype(np.float64))
    low, high = wilson(share, np.where(trials > 0, trials, np.nan))
    count = (trials if counted is None else counted).round().astype(np.int64)
    return pd.DataFrame({name: share, f"{name}_low": low, f"{name}_high": high, f"{name}_count": count})


def edge(player: Numbers, has_it: Numbers, won: Numbers) -> tuple[float, float, float, int]:
    """The win rate, interval and games of the seats that have something which changes hands, such as going first.

    A player's skill cancels as far as they are with it and without it equally often.
    """
    games = int(has_it.sum())
    if not games:
        return np.nan, np.nan, np.nan, 0
    lean = totals(player, has_it * 2.0 - 1, 0)
    spread = games + USUAL_CORRELATION * max(0.0, float(lean @ lean) - len(player))
    rate: Floats = np.array([won[has_it].sum(dtype=np.float64) / games])
    low, high = wilson(rate, np.array([games**2 / spread]))
    return float(rate[0]), float(low[0]), float(high[0]), games
