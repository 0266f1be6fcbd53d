"""95% intervals for weighted win rates whose games are grouped by player."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Numbers = NDArray[Any]

Z = 1.959963984540054

# A handful of players cannot show how alike one player's results are, so the measured
# correlation is blended with a usual one that counts for this many players.
USUAL_CORRELATION = 0.08
USUAL_PLAYERS = 8

# With less evidence than this many independent games, a row keeps its rates but gets no rank.
GAMES_TO_RANK = 10


def ratio(top: Floats, bottom: Floats) -> Floats:
    """Divide, giving NaN where there is nothing to divide by: a missing rate is never 0."""
    quotient = np.full(np.shape(bottom), np.nan)
    np.divide(top, bottom, out=quotient, where=bottom > 0)
    return quotient


def wilson(rate: Floats, games: Floats) -> tuple[Floats, Floats]:
    """Wilson's score interval, which keeps its width at 0 and 100%."""
    pull = Z**2 / games
    middle = (rate + pull / 2) / (1 + pull)
    reach = np.sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return np.clip(middle - reach, 0, rate), np.clip(middle + reach, rate, 1)


@dataclass(frozen=True)
class Sample:
    """The weighted games behind one metric; each array has an element for each card or other row."""

    weight: Floats
    rate: Floats
    squares: Floats  # the sum of squared weights
    pairs: Floats  # the sum of products of weights, over ordered pairs of different games of one player
    correlation: Floats

    @classmethod
    def of(cls, pooled: pd.DataFrame, metric: str) -> Self:
        weight, won, squares, player_squares, cross, won_squares = (
            pooled[metric + part].to_numpy(np.float64)
            for part in ("", "_won", "_sq", "_player_sq", "_player_cross", "_player_won_sq")
        )
        rate = ratio(won, weight)
        players = ratio(weight**2, player_squares)
        # How far players' records stray from the common rate, against how far independent games would.
        strays = (won_squares - 2 * rate * cross + rate**2 * player_squares) * ratio(players, players - 1)
        measured = ratio(ratio(strays, rate * (1 - rate)) - squares, player_squares - squares)
        trust = np.where(np.isnan(measured), 0, (players - 1) / (players - 1 + USUAL_PLAYERS))
        correlation = trust * np.nan_to_num(measured) + (1 - trust) * USUAL_CORRELATION
        return cls(weight, rate, squares, player_squares - squares, np.clip(correlation, 0, 1))

    def without(self, of_games: Floats, of_players: Floats) -> Self:
        """The sample less the shares of its noise that cancel, because both sides of a game weigh in it."""
        return replace(self, squares=self.squares * (1 - of_games), pairs=self.pairs * (1 - of_players))

    @property
    def spread(self) -> Floats:
        """The variance of the weighted wins, in units of one game's variance."""
        return self.squares + self.correlation * self.pairs

    @property
    def effective_games(self) -> Floats:
        """How many independent, unweighted games would tell as much."""
        return ratio(self.weight**2, self.spread)

    def interval(self) -> tuple[Floats, Floats]:
        return wilson(self.rate, self.effective_games)


def difference_interval(
    first: Sample, second: Sample, game_products: Floats, pair_products: Floats
) -> tuple[Floats, Floats]:
    """Newcombe's interval for `first.rate - second.rate`, where one game or player may weigh in both."""
    correlation = first.correlation
    first_spread, second_spread = first.spread, second.spread
    first_games, second_games = first.effective_games, second.effective_games
    shared = game_products + correlation * pair_products
    overlap = ratio(shared, np.sqrt(first_spread * second_spread))
    # Two games can overlap perfectly by accident, which would leave an interval with no width.
    fewest = np.minimum(first_games, second_games)
    overlap *= fewest / (fewest + 1)

    def reach(one: Floats, other: Floats) -> Floats:
        return np.sqrt(one**2 + other**2 - 2 * overlap * one * other)

    first_low, first_high = wilson(first.rate, first_games)
    second_low, second_high = wilson(second.rate, second_games)
    difference = first.rate - second.rate
    return (
        difference - reach(first.rate - first_low, second_high - second.rate),
        difference + reach(first_high - first.rate, second.rate - second_low),
    )
