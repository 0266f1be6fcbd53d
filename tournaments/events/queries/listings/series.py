"""The days of a repeating event."""

import datetime
from typing import NamedTuple

from django.db.models import Q, QuerySet

from tournaments.events.models import Event, Series
from tournaments.events.times import today_in

# A series' events are made this far ahead, and its days are listed, to be skipped, this far.
MADE_AHEAD = datetime.timedelta(weeks=4)
LISTED_AHEAD = datetime.timedelta(weeks=16)


class Day(NamedTuple):
    day: datetime.date  # as the rule has it
    event: Event | None
    skipped: bool


def series_of(event: Event) -> Series | None:
    return Series.objects.filter(occurrences__event=event).first()


def later_events(event: Event) -> QuerySet[Event]:
    """Those that follow it in its series, are still to come and have no round yet."""
    later = Event.objects.filter(
        occurrence__series__occurrences__event=event, occurrence__day__gt=event.date, rounds=None
    ).exclude(pk=event.pk)
    return later.filter(date__gte=today_in(event.time_zone)).order_by("occurrence__day")


def coming_days(series: Series, zone: str) -> list[Day]:
    today = today_in(zone)
    known = series.occurrences.filter(Q(day__gte=today) | Q(event__date__gte=today)).select_related("event")
    days = {each.day: Day(each.day, each.event, skipped=each.event is None) for each in known}
    day = series.next_day
    while day <= min(max(today, series.next_day) + LISTED_AHEAD, series.until or datetime.date.max):
        days.setdefault(day, Day(day, None, skipped=False))
        day += series.gap
    return [days[day] for day in sorted(days)]
