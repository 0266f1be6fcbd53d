"""Which roll-ups and ratings are behind their tallies. The sweep asks often, so this needs no pandas."""

import struct
from collections import defaultdict
from collections.abc import Iterable

from django.db.models import Sum

from analytics.models import LAYOUT, Month, Ratings, Tally
from analytics.queries.counted_events import CountedEvent, counted_events, ranked_days
from tournaments.events.models import Event
from tournaments.play.ladder.ranked_games import ranked_revision


def settled_events(game: str) -> list[CountedEvent]:
    """A running event is left out of roll-ups and ratings, so that a new result changes neither."""
    events = counted_events(Event.feeding_statistics().filter(game=game, status=Event.Status.FINISHED))
    return events + [day for day in ranked_days(game) if day.is_finished]


def ranked_is_behind(game: str) -> bool:
    counted = Tally.objects.filter(ranked_game=game, layout=LAYOUT).aggregate(games=Sum("revision", default=0))
    return bool(counted["games"] != ranked_revision(game))


def stale_months(game: str, events: Iterable[CountedEvent]) -> dict[str, list[CountedEvent]]:
    months = defaultdict(list)
    for event in events:
        months[f"{ratings_key(event)} {event.date:%Y-%m} {event.size if event.slug else ''} {event.format}"].append(
            event
        )
    stored = {key: stamps_in(blob) for key, blob in Month.objects.filter(game=game).values_list("key", "stamps")}
    return {
        key: months[key]
        for key in sorted(months.keys() | stored.keys())
        if sorted(event.stamp for event in months[key]) != stored.get(key)
    }


def stale_ratings(events: Iterable[CountedEvent]) -> dict[str, list[CountedEvent]]:
    pools = defaultdict(list)
    for event in events:
        # Ranked games have their ladder.
        if event.slug:
            pools[ratings_key(event)].append(event)
    stored = {key: stamps_in(blob) for key, blob in Ratings.objects.filter(key__in=pools).values_list("key", "stamps")}
    return {key: pool for key, pool in pools.items() if [event.stamp for event in pool] != stored.get(key)}


def ratings_key(event: CountedEvent) -> str:
    source = "simulated" if event.simulated else "real" if event.slug else "ranked"
    return f"{event.game} {source} {event.mode}"


def stamps_in(packed: bytes | memoryview) -> list[int]:
    return [stamp for (stamp,) in struct.iter_unpack("<q", packed)]
