"""What logs and records say of each card of each seat, as the frame that `sum_cards` takes.

There are some thirty cards to a seat, so for a verified log no line of Python runs once for each.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain, repeat
from operator import itemgetter

import numpy as np
import pandas as pd

from analytics.stats.intervals import Numbers
from analytics.store.packing import UNKNOWN
from tournaments.cards.models import SIDEBOARD
from tournaments.cards.rulebook import MAIN
from tournaments.events.queries.matches.counted_games import SeatGame


def card_facts(games: Sequence[SeatGame], numbers: Mapping[str, int]) -> pd.DataFrame:
    """A row for each card of the deck. One that came from elsewhere is no part of this deck's figures.

    With a record and no list, the deck is whatever the record shows in hand or in play.
    """
    first_played = [dict(sorted(game.played or (), key=itemgetter(1), reverse=True)) for game in games]
    decks = [game.deck if game.deck is not None else dict.fromkeys(game.cards_shown, 1) for game in games]
    keys, copies = _keys(decks, numbers), _values(deck.values() for deck in decks)
    keys, copies = keys[copies > 0], copies[copies > 0]
    rows, seat = pd.Index(keys), keys >> 32

    def column(names: Sequence[Collection[str]], values: Numbers, missing: int = 0) -> Numbers:
        found = np.full((len(rows) + 1, *values.shape[1:]), missing, np.float64)
        # A card that is not in the deck has the row -1, the spare one at the end.
        found[rows.get_indexer(pd.Index(_keys(names, numbers)))] = values
        return found[:-1]

    columns = {"turn": column(first_played, _values(played.values() for played in first_played), UNKNOWN)}
    for name in ("opening", "drawn", "searched"):
        seen: list[Mapping[str, int]] = [getattr(game.facts or game.recorded, name, None) or {} for game in games]
        columns[name] = column(seen, _values(cards.values() for cards in seen))
    impacts = [game.facts.impact if game.facts else {} for game in games]
    pairs = _values(chain.from_iterable(impact.values() for impact in impacts)).reshape(-1, 2)
    columns["luck"], columns["chance"] = column(impacts, pairs).T

    # A card that starts outside the shuffled deck was never there to draw, so it is not "not seen". A verified log
    # tells which those are by the chance that each card had.
    verified = np.array([game.facts is not None for game in games])[seat]
    shuffled = verified & (columns["chance"] + columns["opening"] + columns["drawn"] + columns["searched"] > 0)
    audited = [_watched_in_record(game) for game in games]
    shuffled |= column(audited, np.ones(sum(map(len, audited)))) > 0
    columns |= {
        "seat": seat,
        "card": keys & 0xFFFFFFFF,
        "deck": copies,
        "watched": copies * shuffled,
        "unlisted": ~verified & ~shuffled,
        "shows_draws": np.array([game.shows_draws for game in games])[seat],
    }
    return pd.DataFrame(columns, copy=False)


def _watched_in_record(game: SeatGame) -> Collection[str]:
    """The cards of which a record tells whether they stayed in the deck. That takes the list as it was played."""
    seat = game.recorded
    if seat is None or game.deck is None or game.deck_is_assumed or not game.shows_draws or seat.searched is None:
        return ()
    listed = seat.deck or (game.registered.cards if game.registered else {})
    return game.deck.keys() & {*listed.get(MAIN, ()), *listed.get(SIDEBOARD, ())}


def _keys(names: Sequence[Collection[str]], numbers: Mapping[str, int]) -> Numbers:
    """Each seat's cards as one number: the seat's place, then the card's label."""
    cards = np.fromiter(map(numbers.get, chain.from_iterable(names), repeat(0)), np.int64)
    return np.repeat(np.arange(len(names), dtype=np.int64) << 32, list(map(len, names))) | cards


def _values(values: Iterable[Iterable[float]]) -> Numbers:
    return np.fromiter(chain.from_iterable(values), np.float64)
