"""Events that have a tally, as light rows: a page may count thousands."""

import datetime
from operator import attrgetter
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from analytics.models import LAYOUT, Tally
from tournaments.events.exporting.fields import BY_ID
from tournaments.events.models import Event

# Fixed, so that a month's roll-ups can follow them. Each has its most entries.
SIZES = {"small": 16, "medium": 64, "large": 256, "major": float("inf")}


class CountedEvent(NamedTuple):
    pk: int  # the tally's
    slug: str  # empty for a day of games outside events
    name: str
    game: str
    date: datetime.date
    format: str
    simulated: bool
    status: str
    stamp: int
    mode: str
    entries: int
    of_replays: bool = False
    published: str = ""  # as in `Event`

    @property
    def size(self) -> str:
        return next(size for size, most in SIZES.items() if self.entries <= most)

    @property
    def is_finished(self) -> bool:
        return self.status == Event.Status.FINISHED


def counted_events(events: QuerySet[Event]) -> list[CountedEvent]:
    """Oldest first. An event that was imported twice, even under two dates, is there once."""
    own, of_tally = CountedEvent._fields[1:7], (f"tally__{name}" for name in CountedEvent._fields[7:11])
    tallied = events.filter(tally__layout=LAYOUT).order_by("pk")
    counted: dict[object, CountedEvent] = {}
    for source, published, *row in tallied.values_list("source", "published", "tally__pk", *own, *of_tally):
        event = CountedEvent._make((*row, False, published))
        key = (event.game, source) if source.startswith(BY_ID) else event.pk
        # The first import stands, unless it is of an earlier state of the event.
        if key not in counted or event.is_finished > counted[key].is_finished:
            counted[key] = event
    return sorted(counted.values(), key=attrgetter("date"))


def counted_days(game: str, *, of_replays: bool) -> list[CountedEvent]:
    """The days of ranked games or of shared replays, oldest first. A day is finished once it is over."""
    tallies = Tally.objects.filter(layout=LAYOUT, event=None, game=game, of_replays=of_replays).order_by("day", "pk")
    today, (running, over) = timezone.now().date(), (Event.Status.RUNNING, Event.Status.FINISHED)
    rows = tallies.values_list("pk", "day", "format", "stamp", "entries")
    return [
        CountedEvent(
            pk, "", "", game, day, format, False, over if day < today else running, stamp, "duel", entries, of_replays
        )
        for pk, day, format, stamp, entries in rows
        if day
    ]
