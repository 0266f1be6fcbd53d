"""Card win rates and card impact, with intervals and a ranking."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from analytics.stats.intervals import GAMES_TO_RANK, Floats, Sample, Z, difference_interval, ratio
from analytics.stats.shrinkage import LEAST_DECK_SPREAD, shrink, shrink_within
from analytics.stats.sums import METRICS

# However alike the decks, some of the noise is kept: who meets whom is not wholly random.
MOST_CANCELLED = 0.9


@dataclass(frozen=True)
class Facing:
    """The seats counted, where they face one another. When both hold a card, one's win is the other's loss."""

    seats: int = 0
    logged_seats: int = 0


def card_rates(pooled: pd.DataFrame, facing: Facing | None = None) -> pd.DataFrame:
    """Every metric for each card of `pool_players`, best first by shrunken GP win rate.

    Each of `METRICS`, and `played`, is a count with a rate such as `gp_wr`. The rates, `iih` and `impact` each have a
    `_low`, a `_high` and a `_shrunk`. What cannot be known is NaN, as is `_shrunk` for too small a sample.

    Where only some games have a log, `pooled` also has the `logged_` columns of `lists.pool_lists`. With a column
    `side`, each side's cards are shrunk toward their own mean.
    """
    facing = facing or Facing()
    counts = ("games", "players", *METRICS, "played", "impact_games")
    columns = {count: pooled[count].to_numpy().round().astype(np.int64) for count in counts}
    side = pooled["side"].to_numpy() if "side" in pooled else np.zeros(len(pooled))
    estimates = {"turn": ratio(pooled["played_turn"].to_numpy(), pooled["played"].to_numpy())}

    def add(name: str, value: Floats, interval: tuple[Floats, Floats], shrunk: Floats, games: Floats) -> None:
        estimates[name] = value
        estimates[f"{name}_low"], estimates[f"{name}_high"] = interval
        estimates[f"{name}_shrunk"] = np.where(games >= GAMES_TO_RANK, shrunk, np.nan)

    listed = Sample.of(pooled, "gp")
    samples = {"gp": listed} | {metric: _logged(pooled, metric, listed) for metric in (*METRICS[1:], "played")}
    # Nobody meets themselves.
    share = 1 - 1 / np.maximum(columns["players"], 1)
    of_players = share * _common(listed, facing.seats)
    for metric, sample in samples.items():
        of_games = share * _common(sample, facing.seats if metric == "gp" else facing.logged_seats)
        interval, games = sample.without(of_games, of_players).interval(), sample.effective_games
        add(
            f"{metric}_wr",
            sample.rate,
            interval,
            shrink_within(side, sample.rate, 0.25 / games, LEAST_DECK_SPREAD),
            games,
        )

    seen, unseen = _logged(_without_unlisted(pooled), "gih", listed), samples["gns"]
    iih = seen.rate - unseen.rate
    low, high = difference_interval(seen, unseen, pooled["gih_gns"].to_numpy(), np.sqrt(seen.pairs * unseen.pairs))
    games = np.minimum(seen.effective_games, unseen.effective_games)
    add("iih", iih, (low, high), shrink_within(side, iih, ((high - low) / (2 * Z)) ** 2), games)

    impact, variance = _impact(pooled)
    reach = Z * np.sqrt(variance)
    add("impact", impact, (impact - reach, impact + reach), shrink(impact, variance, toward=0), 0.25 / variance)

    rates = pd.DataFrame({**columns, **estimates}, index=pooled.index).rename_axis("card").reset_index()
    return rates.sort_values(["gp_wr_shrunk", "games", "card"], ascending=[False, False, True], ignore_index=True)


def _without_unlisted(pooled: pd.DataFrame) -> pd.DataFrame:
    """IIH compares GIH with GNS, so it must take both from the same games."""
    if "unlisted" not in pooled or not pooled["unlisted"].any():
        return pooled
    parts = ("", "_won", "_sq")
    return pooled.assign(**{f"gih{part}": pooled[f"gih{part}"] - pooled[f"unlisted{part}"] for part in parts})


def _logged(pooled: pd.DataFrame, metric: str, listed: Sample) -> Sample:
    """A metric that needs a log. Its sums are not kept by player, and need not be.

    Each shuffle is fresh, so the metric's pairs of games are those of the deck's copies, scaled by the share seen.
    """
    weight, won = pooled[metric].to_numpy(np.float64), pooled[f"{metric}_won"].to_numpy(np.float64)
    squares = weight if metric == "played" else pooled[f"{metric}_sq"].to_numpy(np.float64)
    if "logged_gp" in pooled:
        copies, pairs, mates = (pooled[f"logged_{name}"].to_numpy(np.float64) for name in ("gp", "pairs", "mates"))
    else:
        copies, pairs, mates = listed.weight, listed.pairs, np.zeros(len(pooled))
    # A partial record names the cards played from a deck that has no list. Assume the worst: they came every game.
    unlisted = weight * np.clip(weight - 1, 0, mates)
    pairs = np.where(copies > 0, pairs * ratio(weight, copies) ** 2, unlisted)
    return Sample(weight, ratio(won, weight), squares, pairs, listed.correlation)


def _common(sample: Sample, seats: int) -> Floats:
    """The share of the squared weights that a seat has in common with an opponent met at random."""
    common = ratio(sample.weight**2 - sample.squares, (seats - 1) * sample.squares)
    return np.clip(np.nan_to_num(common), 0, MOST_CANCELLED)


def _impact(pooled: pd.DataFrame) -> tuple[Floats, Floats]:
    """Card impact and its variance. Each shuffle is a fresh trial, so a player's games need no clustering."""
    gain, chance, gain_sq, gain_chance, chance_sq = (
        pooled[column].to_numpy(np.float64) for column in ("gain", "chance", "gain_sq", "gain_chance", "chance_sq")
    )
    impact = ratio(gain, chance)
    residuals = gain_sq - 2 * impact * gain_chance + impact**2 * chance_sq
    # A few games can agree by luck, so never claim less noise than the shuffle gives a card with no effect.
    return impact, ratio(np.maximum(residuals, chance / 4), chance**2)
