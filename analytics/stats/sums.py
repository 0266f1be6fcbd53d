"""Additive sums of copies and wins, from which every card metric and its interval follows."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from analytics.stats.intervals import Floats, Numbers

METRICS = ("gp", "oh", "gd", "gih", "gns")

# A metric's own name holds its weights' sum; `_won` weighs the result and `_sq` squares the weight.
# `unlisted` is the part of `gih` from games that cannot tell what was not seen.
LIST_SUMS = ("games", "gp", "gp_won", "gp_sq")
LOG_SUMS = (
    *(f"{metric}{part}" for metric in METRICS[1:] for part in ("", "_won", "_sq")),
    "gih_gns",
    *(f"unlisted{part}" for part in ("", "_won", "_sq")),
    "impact_games",
    "gain",
    "chance",
    "gain_sq",
    "gain_chance",
    "chance_sq",
    "played",
    "played_won",
    "played_turn",
)
SUMS = LIST_SUMS + LOG_SUMS


def sum_cards(seats: pd.DataFrame, cards: pd.DataFrame, by: Sequence[str] = ("player",)) -> pd.DataFrame:
    """Add up `SUMS` for each card and each value of the seats' columns `by`.

    `seats` has a row for each seat of each game, with `won` as 1, 0 or an equal share for a draw, and perhaps
    `par`, the share of wins that falls to an average seat.
    `cards` has a row for each card of each seat:

        seat, card                the seat's position in `seats`, and the card's name or number
        deck                      copies in the deck at the start of the game
        watched                   of those, the copies whose drawing a log follows: none without a log
        opening, drawn, searched  copies in the kept hand, drawn later, and searched out
        luck, chance              over the random draws, the sums of (hit - p) and of p(1 - p)
        turn                      the turn in which it was first played, or below 0; the column is optional
        shows_draws               false where the opening hand alone is known; the column is optional
        unlisted                  true where the draws are known but not the deck; the column is optional
    """
    seat = cards["seat"].to_numpy()
    won = seats["won"].to_numpy(np.float64)[seat]
    deck, watched, opening, drawn, searched, luck, chance = (
        cards[column].to_numpy(np.float64)
        for column in ("deck", "watched", "opening", "drawn", "searched", "luck", "chance")
    )
    in_hand = (opening + drawn) * (cards["shows_draws"].to_numpy() if "shows_draws" in cards else 1)
    not_seen = np.maximum(0, watched - in_hand - searched)
    gain = (won - (seats["par"].to_numpy()[seat] if "par" in seats else 0.5)) * luck
    turn = cards["turn"].to_numpy() if "turn" in cards else np.full(len(cards), -1)
    terms = {
        "games": deck > 0,
        "gih_gns": in_hand * not_seen,
        "impact_games": chance > 0,
        "gain": gain,
        "chance": chance,
        "gain_sq": gain**2,
        "gain_chance": gain * chance,
        "chance_sq": chance**2,
        "played": turn >= 0,
        "played_won": (turn >= 0) * won,
        "played_turn": np.maximum(turn, 0),
    }
    unlisted = in_hand * (cards["unlisted"].to_numpy() if "unlisted" in cards else 0)
    for metric, weight in zip((*METRICS, "unlisted"), (deck, opening, drawn, in_hand, not_seen, unlisted), strict=True):
        terms |= {metric: weight, f"{metric}_won": weight * won, f"{metric}_sq": weight**2}
    keys = {column: seats[column].to_numpy()[seat] for column in by} | {"card": cards["card"].to_numpy()}
    return add_up(keys, {name: terms[name] for name in SUMS})


def add_up(keys: Mapping[str, Numbers], terms: Mapping[str, Numbers]) -> pd.DataFrame:
    """A groupby and sum over plain arrays, which spares building a wide frame only to throw it away."""
    group = np.zeros(len(next(iter(keys.values()))), np.int64)
    for key in keys.values():
        codes, values = pd.factorize(key)
        group = group * len(values) + codes
    group, groups = pd.factorize(group)
    example = np.empty(len(groups), np.intp)
    example[group] = np.arange(len(group))
    sums = {name: totals(group, term, len(groups)) for name, term in terms.items()}
    return pd.DataFrame({name: key[example] for name, key in keys.items()} | sums)


def totals(group: Numbers, values: Numbers, groups: int) -> Floats:
    return np.bincount(group, values, groups).astype(np.float64, copy=False)


def pool_players(sums: pd.DataFrame) -> pd.DataFrame:
    """Total the sums by card, with the products of each player's totals that clustered intervals need."""
    card, cards = pd.factorize(sums["card"])
    player, _ = pd.factorize(sums["player"])
    pooled = {name: totals(card, sums[name].to_numpy(), len(cards)) for name in SUMS if name in sums}
    pooled |= products_of("gp", by_player(card, len(cards), player, sums["gp"].to_numpy(), sums["gp_won"].to_numpy()))
    return pd.DataFrame(pooled, index=pd.Index(cards, name="card"))


def by_player(row: Numbers, rows: int, player: Numbers, weight: Numbers, won: Numbers, players: int = 0) -> Any:
    """The matrix that `products_of` takes, from weights and weighted wins that are not yet added up."""
    shape = (players or int(player.max(initial=0)) + 1, rows)
    return sparse.csr_array((weight + 1j * won, (player.astype(np.int32), row.astype(np.int32))), shape)


def products_of(metric: str, matrix: Any) -> dict[str, Floats]:
    """What `Sample.of` reads. `matrix` has a sparse row for each player, holding weight + i × weighted wins.

    Complex numbers let one sparse product carry both sums, and its cost lies in finding their places.
    """
    row, rows = matrix.indices.astype(np.intp), matrix.shape[1]
    weight, won = (np.ascontiguousarray(part, np.float64) for part in (matrix.data.real, matrix.data.imag))
    return {
        metric: totals(row, weight, rows),
        f"{metric}_won": totals(row, won, rows),
        f"{metric}_player_sq": totals(row, weight * weight, rows),
        f"{metric}_player_cross": totals(row, weight * won, rows),
        f"{metric}_player_won_sq": totals(row, won * won, rows),
        "players": np.bincount(row if weight.all() else row[weight > 0], minlength=rows).astype(np.float64),
    }
