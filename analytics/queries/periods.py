"""The spans of days that a meta is read by: the last weeks, and those that begin with a set or a ban list."""

import datetime
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from analytics.models import NamedPeriod
from analytics.store.counted_events import CountedEvent
from tournaments.cards.rulebook import Rulebook

ALL_TIME = "all"
RECENT_DAYS = (14, 30)
# A front page opens on a period with this many entries, and likes the one before to have a part of its number.
ENTRIES_TO_OPEN = 32
PART_TO_COMPARE = 0.25
DAY = datetime.timedelta(1)


class Span(NamedTuple):
    """Both days are in it."""

    since: datetime.date = datetime.date.min
    until: datetime.date = datetime.date.max

    def __str__(self) -> str:
        since, until = self
        if since == until:
            return day_text(until)
        return f"{day_text(since) if since.year != until.year else f'{since.day} {since:%b}'} to {day_text(until)}"

    def has(self, day: datetime.date) -> bool:
        return self.since <= day <= self.until

    @property
    def before(self) -> "Span | None":
        """As many days, just before it."""
        length = self.until - self.since + DAY
        return Span(self.since - length, self.since - DAY) if DAY <= length <= self.since - Span().since else None


class Period(NamedTuple):
    key: str  # in an address: a number of days, or the first day of a named period
    title: str
    span: Span
    before: Span | None  # what it is compared with


def day_text(date: datetime.date) -> str:
    return f"{date.day} {date:%b %Y}"


def milestones(rulebook: Rulebook, format: str) -> dict[datetime.date, str]:
    """The day on which each named period of the format begins. A name given here replaces the loaded cards' own."""
    rows = NamedPeriod.objects.filter(game=rulebook.game, format__in=["", format.casefold()]).order_by("format")
    return rulebook.milestones(format) | dict(rows.values_list("starts", "name"))


def periods_for(
    days: Sequence[datetime.date], named: Mapping[datetime.date, str], today: datetime.date
) -> dict[str, Period]:
    """By key, with the named ones latest first. `days` are those of the format's events.

    Where nothing was played in the last days, they count back from the latest event.
    """
    periods, latest = [], max((day for day in days if day <= today), default=today)
    for length in RECENT_DAYS:
        end = today if today - latest < length * DAY else max(latest, Span().since + length * DAY)
        span = Span(end - (length - 1) * DAY, end)
        periods.append(Period(str(length), f"{'Last' if end == today else 'Latest'} {length} days", span, span.before))
    starts = sorted((start for start in named if start <= today), reverse=True)
    spans = [Span(start, end - DAY) for start, end in zip(starts, [today + DAY, *starts], strict=False)]
    for span, before in zip(spans, [*spans[1:], None], strict=False):
        title = f"Since {named[span.since]}" if span.until == today else named[span.since]
        periods.append(Period(span.since.isoformat(), title, span, before or span.before))
    return {period.key: period for period in [*periods, Period(ALL_TIME, "All time", Span(), None)]}


def opening_period(periods: Mapping[str, Period], events: Sequence[CountedEvent]) -> Period:
    """The longer of the recent periods, unless only the shorter has one before it to be compared with."""

    def entries(span: Span | None) -> int:
        return sum(event.entries for event in events if span and span.has(event.date))

    recent = [periods[str(days)] for days in reversed(RECENT_DAYS)]
    full = [period for period in recent if entries(period.span) >= ENTRIES_TO_OPEN]
    compared = [period for period in full if entries(period.before) >= PART_TO_COMPARE * entries(period.span)]
    return (compared or full or [periods[ALL_TIME]])[0]
