"""Repeating an event."""

import datetime
from typing import Annotated

from ninja import Path
from ninja.errors import HttpError
from pydantic import Field

from topcut.api.auth import EventCall
from topcut.api.router import GONE, SAME, Routes
from topcut.api.routes.events.settings import WEEKDAYS, TimeOfDay
from topcut.api.schemas import Confirmed, Day, RequestBody, ResponseBody, example, one_of
from tournaments.events import models
from tournaments.events.access import Viewer
from tournaments.events.models.series import LONGEST_GAP, SERIES_NAME_LENGTH
from tournaments.events.queries.listings.series import coming_days, series_of
from tournaments.events.services.setup import series as repeating

routes = Routes("Repeating events")

SERIES = "events/{slug:slug}/series"
Weekday = Annotated[str, one_of(WEEKDAYS)]


class SeriesDay(ResponseBody):
    day: datetime.date = Field(description="As the rule has it. To move its event, change that event's `starts_at`.")
    skipped: bool
    event: str | None = Field(description="Its slug, once it is made, if the caller organizes it.")


class Series(ResponseBody):
    name: str
    weekday: Weekday
    start_time: TimeOfDay = Field(description="In the events' time zone, in summer and in winter.")
    every_weeks: int
    until: datetime.date | None
    days: list[SeriesDay] = Field(description="From today. Events are made four weeks ahead.")


class SeriesChange(RequestBody):
    model_config = example(start_time="18:30")

    name: str = Field(default="", max_length=SERIES_NAME_LENGTH, description="Each event adds its date to this.")
    weekday: Weekday | None = Field(default=None, description="It cannot change later, and nor can `every_weeks`.")
    start_time: TimeOfDay | None = Field(default=None, description="Needed if the event has no `starts_at`.")
    every_weeks: int | None = Field(default=None, ge=1, le=LONGEST_GAP, description="By default 1.")
    until: Day | None = Field(default=None, description="The last day. Null or left out, it has no end.")


class SeriesDayChange(RequestBody):
    model_config = example(skipped=True)

    skipped: bool


def _series_at(at: Viewer) -> models.Series:
    at.actor.require_organizer()
    if (found := series_of(at.event)) is None:
        raise HttpError(404, "The event does not repeat.")
    return found


@routes.read(SERIES, token=True, errors=[403])
def get_series(at: EventCall) -> Series:
    """Read how an event repeats, and the coming days.

    For the organizer.
    """
    series = _series_at(at)
    days = [
        SeriesDay(
            day=each.day,
            skipped=each.skipped,
            event=each.event.slug if each.event and at.request.auth.actor_in(each.event).is_organizer else None,
        )
        for each in coming_days(series, at.event.time_zone)
    ]
    return Series(
        name=series.name,
        weekday=WEEKDAYS[series.weekday],
        start_time=f"{series.start_time:%H:%M}",
        every_weeks=series.every_weeks,
        until=series.until,
        days=days,
    )


@routes.write("PUT", SERIES, reply=get_series, again=SAME)
def repeat_event(at: EventCall, asked: SeriesChange) -> None:
    """Repeat an event, or change its series' name, time or end.

    For the organizer. The name, weekday and time that are left out are the series', or else the event's.
    """
    repeating.repeat_event(
        actor=at.actor,
        event=at.event,
        name=asked.name,
        weekday=WEEKDAYS.index(asked.weekday) if asked.weekday else None,
        start_time=datetime.time.fromisoformat(asked.start_time) if asked.start_time else None,
        every_weeks=asked.every_weeks,
        until=asked.until,
    )


@routes.write("DELETE", SERIES, reply=None, errors=[409, 428], again=GONE)
def stop_repeating(at: EventCall, confirmed: Confirmed = False) -> None:
    """Stop repeating.

    For the organizer. With `confirmed`, the other coming events that nobody has entered are deleted.
    """
    _series_at(at)
    repeating.stop_repeating(actor=at.actor, event=at.event, confirmed=confirmed)


@routes.write("PUT", SERIES + "/days/{day}", reply=None, errors=[409, 428], again=SAME)
def skip_day(at: EventCall, day: Path[Day], asked: SeriesDayChange, confirmed: Confirmed = False) -> None:
    """Skip one day of a series, or put it back.

    For the organizer. A skipped day's event is deleted, which needs `confirmed` if it has entries.
    """
    _series_at(at)
    repeating.skip_day(actor=at.actor, event=at.event, day=day, skipped=asked.skipped, confirmed=confirmed)


@routes.write("POST", f"{SERIES}/pattern", reply=get_series, errors=[409], again=SAME)
def use_as_pattern(at: EventCall) -> None:
    """Pass this event's settings on to the later ones of its series.

    For the organizer. Those that are made from now on copy it too.
    """
    _series_at(at)
    repeating.use_as_pattern(actor=at.actor, event=at.event)
