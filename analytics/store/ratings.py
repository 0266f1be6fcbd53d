"""Ratings from a game's finished public events, by date. The worker keeps them; a page may add the last few."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from analytics.models import Ratings
from analytics.stats.ratings import Rating, Result, rate
from analytics.store.counted_events import CountedEvent
from analytics.store.ledger import Ledger
from analytics.store.packing import RATING, STAMP, UNKNOWN, pack_rows, unpack
from analytics.store.pending import ratings_key, stamps_in
from tournaments.jobs.pacing import batches

# A page rates events itself while they have no more entries than this, which takes some 50 ms.
ENTRIES_A_PAGE_RATES = 500
EVENTS_AT_ONCE = 100


def ratings_after(events: Sequence[CountedEvent]) -> pd.DataFrame | None:
    """`rating` and `deviation` by player, or None until the worker has rated events that have changed.

    They may lag behind new events, but never rest on an event that is no longer among these.
    """
    stamps, packed = _stored(ratings_key(events)) if events else ([], b"")
    start, rest = _resumed(stamps, packed, events)
    if rest and sum(event.entries for event in rest) <= ENTRIES_A_PAGE_RATES:
        packed = _rated(start, rest)
    elif rest and not (stamps and {event.stamp for event in events}.issuperset(stamps)):
        return None
    return pd.DataFrame(unpack([packed], RATING)).set_index("player")


def store_ratings(key: str, events: Sequence[CountedEvent]) -> None:
    ratings = _rated(*_resumed(*_stored(key), events))
    stamps = np.array([event.stamp for event in events], STAMP).tobytes()
    Ratings.objects.update_or_create(key=key, defaults={"stamps": stamps, "ratings": ratings})


def _stored(key: str) -> tuple[list[int], bytes]:
    stamps, ratings = Ratings.objects.filter(key=key).values_list("stamps", "ratings").first() or (b"", b"")
    return stamps_in(stamps), bytes(ratings)


def _resumed(stamps: list[int], packed: bytes, events: Sequence[CountedEvent]) -> tuple[bytes, Sequence[CountedEvent]]:
    """The ratings to start from, and the events left to rate. A change to the past means starting again."""
    if stamps == [event.stamp for event in events[: len(stamps)]]:
        return packed, events[len(stamps) :]
    return b"", events


def _rated(packed: bytes, events: Sequence[CountedEvent]) -> bytes:
    ratings: dict[int, Rating] = {player: (mean, doubt) for player, mean, doubt in unpack([packed], RATING).tolist()}
    for batch in batches(events, EVENTS_AT_ONCE):
        ratings |= rate(ratings, _results(Ledger(batch)))
    return pack_rows([(player, *rating) for player, rating in sorted(ratings.items())], RATING)


def _results(ledger: Ledger) -> Iterator[Result]:
    seats = ledger.seats.where(ledger.seats["match_won"] != UNKNOWN)
    columns = seats["game"], ledger.decks["entry"][seats["deck"]], seats["player"], seats["match_won"]
    teams: dict[int, tuple[list[int], float]] = {}
    current = None
    for game, entry, player, score in zip(*(column.tolist() for column in columns), strict=True):
        if game != current:
            yield list(teams.values())
            current, teams = game, {}
        teams.setdefault(entry, ([], score))[0].append(player)
    yield list(teams.values())
