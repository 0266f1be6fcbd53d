"""Which roll-ups and ratings are behind their tallies. The sweep asks often, so this needs no pandas."""

import struct
from collections import defaultdict
from collections.abc import Iterable, Sequence

from django.db.models import Sum

from analytics.models import LAYOUT, Month, Ratings, Tally
from analytics.replays.queries import Day, shared_days
from analytics.store.counted_events import CountedEvent, counted_days, counted_events
from tournaments.events.models import Event
from tournaments.play.ladder.ranked_games import ranked_revision

ALL_FORMATS = "*"


def counted_games() -> list[str]:
    """Those that have a tally, or a roll-up that may have outlived its last."""
    of_events, of_days = Event.objects.filter(tally__isnull=False), Tally.objects.filter(event=None)
    first, *others = (rows.order_by().values_list("game", flat=True) for rows in (of_events, of_days, Month.objects))
    return sorted(first.union(*others).order_by())


def settled_events(game: str) -> list[CountedEvent]:
    """A running event is left out of roll-ups and ratings, so that a new result changes neither."""
    events = counted_events(Event.feeding_statistics().filter(game=game, status=Event.Status.FINISHED))
    days = [*counted_days(game, of_replays=False), *counted_days(game, of_replays=True)]
    return events + [day for day in days if day.is_finished]


def ranked_is_behind(game: str) -> bool:
    days = Tally.objects.filter(layout=LAYOUT, event=None, game=game, of_replays=False)
    return bool(days.aggregate(games=Sum("revision", default=0))["games"] != ranked_revision(game))


def stale_replay_days(game: str) -> dict[Day, int | None]:
    """The days whose shared replays are not as they were counted, each with its new revision. None if it has none."""
    tallies = Tally.objects.filter(game=game, of_replays=True).values_list("day", "format", "revision", "layout")
    counted = {(day, format): revision if layout == LAYOUT else -1 for day, format, revision, layout in tallies if day}
    wanted = shared_days(game)
    return {
        day: wanted.get(day) for day in sorted(counted.keys() | wanted.keys()) if counted.get(day) != wanted.get(day)
    }


def stale_months(game: str, events: Iterable[CountedEvent]) -> dict[str, list[CountedEvent]]:
    months = defaultdict(list)
    for event in events:
        months[f"{_source_key(event)} {event.date:%Y-%m} {event.size if event.slug else ''} {event.format}"].append(
            event
        )
    stored = {key: stamps_in(blob) for key, blob in Month.objects.filter(game=game).values_list("key", "stamps")}
    return {
        key: months[key]
        for key in sorted(months.keys() | stored.keys())
        if sorted(event.stamp for event in months[key]) != stored.get(key)
    }


def stale_ratings(events: Iterable[CountedEvent]) -> dict[str, list[CountedEvent]]:
    """Each format has its own ratings, and where there are several they are also rated together."""
    parts = defaultdict(list)
    for event in events:
        # Ranked games have their ladder, and shared replays name nobody.
        if event.slug:
            parts[_source_key(event), event.format.casefold()].append(event)
            parts[_source_key(event), ALL_FORMATS].append(event)
    pools = {ratings_key(part): part for part in parts.values()}
    stored = {key: stamps_in(blob) for key, blob in Ratings.objects.filter(key__in=pools).values_list("key", "stamps")}
    return {key: pool for key, pool in pools.items() if [event.stamp for event in pool] != stored.get(key)}


def ratings_key(events: Sequence[CountedEvent]) -> str:
    formats = {event.format.casefold() for event in events}
    return f"{_source_key(events[0])} {formats.pop() if len(formats) == 1 else ALL_FORMATS}"


def _source_key(event: CountedEvent) -> str:
    outside = "replays" if event.of_replays else "ranked"
    source = "simulated" if event.simulated else "real" if event.slug else outside
    return f"{event.game} {source} {event.mode}"


def stamps_in(packed: bytes | memoryview) -> list[int]:
    return [stamp for (stamp,) in struct.iter_unpack("<q", packed)]
