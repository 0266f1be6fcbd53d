"""What logs say of each card of each seat, as the frame that `sum_cards` takes.

There are some thirty cards to a seat, so no line of Python runs once for each.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain, repeat
from operator import itemgetter

import numpy as np
import pandas as pd

from analytics.stats.intervals import Numbers
from analytics.store.packing import UNKNOWN
from tournaments.events.queries.counted_games import SeatGame


def card_facts(games: Sequence[SeatGame], numbers: Mapping[str, int]) -> pd.DataFrame:
    """A row for each card of the deck. One that came from elsewhere is no part of this deck's figures.

    With a partial record and no list, the deck is whatever was played.
    """
    first_played = [dict(sorted(game.played or (), key=itemgetter(1), reverse=True)) for game in games]
    decks = [
        game.deck if game.deck is not None else dict.fromkeys(played, 1)
        for game, played in zip(games, first_played, strict=True)
    ]
    keys, copies = _keys(decks, numbers), _values(deck.values() for deck in decks)
    keys, copies = keys[copies > 0], copies[copies > 0]
    rows = pd.Index(keys)

    def column(names: Sequence[Collection[str]], values: Numbers, missing: int = 0) -> Numbers:
        found = np.full((len(rows) + 1, *values.shape[1:]), missing, np.float64)
        # A card that is not in the deck has the row -1, the spare one at the end.
        found[rows.get_indexer(pd.Index(_keys(names, numbers)))] = values
        return found[:-1]

    columns = {"turn": column(first_played, _values(played.values() for played in first_played), UNKNOWN)}
    for name in ("opening", "drawn", "searched"):
        seen: list[Mapping[str, int]] = [getattr(game.facts, name) if game.facts else {} for game in games]
        columns[name] = column(seen, _values(cards.values() for cards in seen))
    impacts = [game.facts.impact if game.facts else {} for game in games]
    pairs = _values(chain.from_iterable(impact.values() for impact in impacts)).reshape(-1, 2)
    columns["luck"], columns["chance"] = column(impacts, pairs).T
    # A card that starts outside the shuffled deck was never there to draw, so it is not "not seen".
    shuffled = columns["chance"] + columns["opening"] + columns["drawn"] + columns["searched"] > 0
    columns |= {"seat": keys >> 32, "card": keys & 0xFFFFFFFF, "deck": copies, "watched": copies * shuffled}
    return pd.DataFrame(columns, copy=False)


def _keys(names: Sequence[Collection[str]], numbers: Mapping[str, int]) -> Numbers:
    """Each seat's cards as one number: the seat's place, then the card's label."""
    cards = np.fromiter(map(numbers.get, chain.from_iterable(names), repeat(0)), np.int64)
    return np.repeat(np.arange(len(names), dtype=np.int64) << 32, list(map(len, names))) | cards


def _values(values: Iterable[Iterable[float]]) -> Numbers:
    return np.fromiter(chain.from_iterable(values), np.float64)
