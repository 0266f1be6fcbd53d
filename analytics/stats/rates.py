"""Card win rates and card impact, with intervals and a ranking."""

import numpy as np
import pandas as pd

from analytics.stats.intervals import Floats, Sample, Z, difference_interval, ratio
from analytics.stats.shrinkage import shrink
from analytics.stats.sums import METRICS

# With less evidence than this many independent games, a card keeps its rates but gets no rank.
GAMES_TO_RANK = 10


def card_rates(pooled: pd.DataFrame) -> pd.DataFrame:
    """Every metric for each card of `pool_players`, best first by shrunken GP win rate.

    Each of `METRICS` is a count with a rate such as `gp_wr`. The rates, `iih` and `impact` each have a `_low`,
    a `_high` and a `_shrunk`. What cannot be known is NaN, as is `_shrunk` for too small a sample.
    """
    columns = {count: pooled[count].to_numpy(np.int64) for count in ("games", "players", *METRICS, "impact_games")}
    estimates: dict[str, Floats] = {}

    def add(name: str, value: Floats, interval: tuple[Floats, Floats], shrunk: Floats, games: Floats) -> None:
        estimates[name] = value
        estimates[f"{name}_low"], estimates[f"{name}_high"] = interval
        estimates[f"{name}_shrunk"] = np.where(games >= GAMES_TO_RANK, shrunk, np.nan)

    samples = {metric: Sample.of(pooled, metric) for metric in METRICS}
    for metric, sample in samples.items():
        games = sample.effective_games
        add(f"{metric}_wr", sample.rate, sample.interval(), shrink(sample.rate, 0.25 / games), games)

    seen, unseen = samples["gih"], samples["gns"]
    iih = seen.rate - unseen.rate
    low, high = difference_interval(seen, unseen, pooled["gih_gns"].to_numpy(), pooled["gih_gns_player"].to_numpy())
    games = np.minimum(seen.effective_games, unseen.effective_games)
    add("iih", iih, (low, high), shrink(iih, ((high - low) / (2 * Z)) ** 2), games)

    impact, variance = _impact(pooled)
    reach = Z * np.sqrt(variance)
    add("impact", impact, (impact - reach, impact + reach), shrink(impact, variance, toward=0), 0.25 / variance)

    rates = pd.DataFrame({**columns, **estimates}, index=pooled.index).rename_axis("card").reset_index()
    return rates.sort_values(["gp_wr_shrunk", "games", "card"], ascending=[False, False, True], ignore_index=True)


def _impact(pooled: pd.DataFrame) -> tuple[Floats, Floats]:
    """Card impact and its variance. Each shuffle is a fresh trial, so a player's games need no clustering."""
    gain, chance, gain_sq, gain_chance, chance_sq = (
        pooled[column].to_numpy(np.float64) for column in ("gain", "chance", "gain_sq", "gain_chance", "chance_sq")
    )
    impact = ratio(gain, chance)
    residuals = gain_sq - 2 * impact * gain_chance + impact**2 * chance_sq
    # A few games can agree by luck, so never claim less noise than the shuffle gives a card with no effect.
    return impact, ratio(np.maximum(residuals, chance / 4), chance**2)
