"""Additive sums of copies and wins, from which every card metric and its interval follows."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from analytics.stats.intervals import Floats

METRICS = ("gp", "oh", "gd", "gih", "gns")

# A metric's own name holds its weights' sum; `_won` weighs the result and `_sq` squares the weight.
LIST_SUMS = ("games", "gp", "gp_won", "gp_sq")
LOG_SUMS = (
    *(f"{metric}{part}" for metric in METRICS[1:] for part in ("", "_won", "_sq")),
    "gih_gns",
    "impact_games",
    "gain",
    "chance",
    "gain_sq",
    "gain_chance",
    "chance_sq",
)
SUMS = LIST_SUMS + LOG_SUMS


def sum_cards(seats: pd.DataFrame, cards: pd.DataFrame, by: Sequence[str] = ("player",)) -> pd.DataFrame:
    """Add up `SUMS` for each card and each value of the seats' columns `by`.

    `seats` has a row for each seat of each game, with `won` as 1, 0 or 0.5 for a draw.
    `cards` has a row for each card of each seat:

        seat, card                the seat's position in `seats`, and the card's name or number
        deck                      copies in the deck at the start of the game
        watched                   of those, the copies whose drawing a log follows: none without a log
        opening, drawn, searched  copies in the kept hand, drawn later, and searched out
        luck, chance              over the random draws, the sums of (hit - p) and of p(1 - p)
    """
    seat = cards["seat"].to_numpy()
    won = seats["won"].to_numpy(np.float64)[seat]
    deck, watched, opening, drawn, searched, luck, chance = (
        cards[column].to_numpy(np.float64)
        for column in ("deck", "watched", "opening", "drawn", "searched", "luck", "chance")
    )
    in_hand = opening + drawn
    not_seen = np.maximum(0, watched - in_hand - searched)
    gain = (won - 0.5) * luck
    terms = {
        "games": deck > 0,
        "gih_gns": in_hand * not_seen,
        "impact_games": chance > 0,
        "gain": gain,
        "chance": chance,
        "gain_sq": gain**2,
        "gain_chance": gain * chance,
        "chance_sq": chance**2,
    }
    for metric, weight in zip(METRICS, (deck, opening, drawn, in_hand, not_seen), strict=True):
        terms |= {metric: weight, f"{metric}_won": weight * won, f"{metric}_sq": weight**2}
    keys = {column: seats[column].to_numpy()[seat] for column in by} | {"card": cards["card"].to_numpy()}
    rows = pd.DataFrame(keys | {name: np.asarray(terms[name], np.float64) for name in SUMS}, copy=False)
    return rows.groupby(list(keys), as_index=False).sum()


def pool_players(sums: pd.DataFrame) -> pd.DataFrame:
    """Total the sums by card, with the products of each player's totals that clustered intervals need.

    `sums` may hold only `LIST_SUMS` or only `LOG_SUMS`; the two results then join side by side.
    """
    card, cards = pd.factorize(sums["card"])
    player, _ = pd.factorize(sums["player"])
    pair, pairs = pd.factorize(player * len(cards) + card)
    card_of_pair = pairs % max(len(cards), 1)

    def by_player(name: str) -> Floats:
        return np.bincount(pair, sums[name].to_numpy(), len(pairs)).astype(np.float64, copy=False)

    def by_card(values: Floats) -> Floats:
        return np.bincount(card_of_pair, values, len(cards)).astype(np.float64, copy=False)

    pooled = {name: by_card(by_player(name)) for name in SUMS if name in sums}
    for metric in filter(pooled.__contains__, METRICS):
        weight, won = by_player(metric), by_player(f"{metric}_won")
        pooled[f"{metric}_player_sq"] = by_card(weight**2)
        pooled[f"{metric}_player_cross"] = by_card(weight * won)
        pooled[f"{metric}_player_won_sq"] = by_card(won**2)
    if "games" in sums:
        pooled["players"] = by_card(np.sign(by_player("games")))
    if "gih" in sums:
        pooled["gih_gns_player"] = by_card(by_player("gih") * by_player("gns"))
    return pd.DataFrame(pooled, index=pd.Index(cards, name="card"))
