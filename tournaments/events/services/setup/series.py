"""Repeating events: the rule, making the coming ones, and skipping one. To move one, change its own date."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import F, Q
from django.utils import timezone

from tournaments.accounts.models import User
from tournaments.accounts.policy import may_create_events, require_event_creator
from tournaments.errors import Refused, Stale, Unconfirmed
from tournaments.events.access import SYSTEM, Actor, actor_for
from tournaments.events.models import Event, Occurrence, Series, Staff
from tournaments.events.models.series import LONGEST_GAP, SERIES_NAME_LENGTH
from tournaments.events.queries.audit import Typed
from tournaments.events.queries.listings.series import MADE_AHEAD, later_events, series_of
from tournaments.events.queries.settings import copied_settings, settings_of
from tournaments.events.services.base import Write, locked, writing
from tournaments.events.services.setup.events import copy_event, delete_event
from tournaments.events.services.setup.settings import change_settings
from tournaments.events.signals import event_repeated
from tournaments.events.times import on_the_clock, today_in
from tournaments.files.names import tidy

SERIES_A_SWEEP = 10
PLAN = ("planned_rounds", "cut_size")


def repeat_event(
    *,
    actor: Actor,
    event: Event,
    name: str = "",
    weekday: int | None = None,
    start_time: datetime.time | None = None,
    every_weeks: int | None = None,
    until: datetime.date | None = None,
) -> None:
    """Start a series with this event, or change the name, time and end of the one that it is in.

    The name, weekday and time are by default the series' or else the event's.
    """
    actor.require_organizer()
    require_event_creator(_account(actor))
    if len(name := tidy(name)) > SERIES_NAME_LENGTH:
        raise Refused(f"A series' name has at most {SERIES_NAME_LENGTH} characters, since each event adds its date.")
    if every_weeks is not None and not 1 <= every_weeks <= LONGEST_GAP:
        raise Refused(f"An event repeats every 1 to {LONGEST_GAP} weeks.")
    with locked(event):
        if series_of(event) is None:
            _start(actor, event, name, weekday, start_time, every_weeks or 1, until)
            return
        with _changing(actor, event) as (write, series):
            if weekday not in (None, series.weekday) or every_weeks not in (None, series.every_weeks):
                raise Refused(f"It repeats already: {series}. For other days, stop it and start anew.")
            _change(write, series, name or series.name, start_time or series.start_time, until)


def _start(
    actor: Actor,
    event: Event,
    name: str,
    weekday: int | None,
    start_time: datetime.time | None,
    every_weeks: int,
    until: datetime.date | None,
) -> None:
    with writing(event, actor) as write:
        event = write.event
        if (start_time := start_time or event.start_time) is None:
            raise Refused("Say at what time it starts, to repeat it.")
        gap = 0 if weekday is None else (weekday - event.date.weekday()) % 7
        first = event.date + datetime.timedelta(days=gap or 7 * every_weeks)
        if until and until < max(first, today_in(event.time_zone)):
            raise Refused(f"The last day, {until}, is before the next event would be.")
        series = Series.objects.create(
            pattern=event,
            name=name or event.name[:SERIES_NAME_LENGTH],
            start_time=start_time,
            every_weeks=every_weeks,
            until=until,
            next_day=first,
        )
        Occurrence.objects.create(series=series, day=event.date, event=event)
        write.audit("Repeats: {}.", series, only=[], statistics=False)
    if event.start_time is None and not gap:
        change_settings(actor=actor, event=event, start_time=start_time)
    _make_due(series)


def _change(write: Write, series: Series, name: str, start_time: datetime.time, until: datetime.date | None) -> None:
    """A coming event follows, but keeps a name or a time that it was given by hand."""
    if (name, start_time, until) == (series.name, series.start_time, series.until):
        return
    coming = _coming(write, series)
    old = {event.pk: (series.name_on(event.date), series.start_time) for _, event in coming}
    series.name, series.start_time, series.until = name, start_time, until
    for actor, event in coming:
        day, (old_name, old_time) = event.occurrence.day, old[event.pk]
        if until and day > until and event != write.event and not event.entries.exists():
            series.occurrences.filter(day=day).delete()
            series.next_day = min(series.next_day, day) if not (day - series.next_day) % series.gap else series.next_day
            delete_event(actor=actor, event=event, confirmed=True)
            continue
        change_settings(
            actor=actor,
            event=event,
            name=series.name_on(event.date) if event.name == old_name else event.name,
            start_time=start_time if event.start_time == old_time else event.start_time,
        )
    series.save(update_fields=["name", "start_time", "until", "next_day"])
    told = f"until {until}" if until else "with no end"
    write.audit("Repeats as “{}”: {}, {}.", Typed(name), series, told, only=[], statistics=False)
    _make_due(series)


def stop_repeating(*, actor: Actor, event: Event, confirmed: bool = False) -> None:
    """The coming events that nobody has entered are deleted, but for this one and the pattern. The others stay."""
    with _changing(actor, event) as (write, series):
        others = [(its, each) for its, each in _coming(write, series) if each not in (event, series.pattern)]
        empty = [(its, each) for its, each in others if not each.entries.exists()]
        if empty and not confirmed:
            days = ", ".join(f"{each.date.day} {each.date:%b}" for _, each in empty)
            raise Unconfirmed(f"Nobody has entered the events of {days}, so they will be deleted. Any others stay.")
        series.delete()
        for its, each in empty:
            delete_event(actor=its, event=each, confirmed=True)
        write.audit("No longer repeats.", only=[], statistics=False)


def skip_day(*, actor: Actor, event: Event, day: datetime.date, skipped: bool = True, confirmed: bool = False) -> None:
    """Leave one day out of the event's series, deleting its event if that is made. Or put it back."""
    with _changing(actor, event) as (write, series):
        known = series.occurrences.filter(day=day).first()
        if known is None and not (series.falls_on(day) and day >= series.next_day):
            raise Refused(f"{day} is not one of the coming days of this series.")
        if skipped == (known is not None and known.event is None):
            return
        if known is None:
            Occurrence.objects.create(series=series, day=day)
        elif known.event:
            _delete_skipped(write, known.event, confirmed)
            if not Event.objects.filter(pk=event.pk).exists():
                return  # It has skipped itself, and has no audit trail left.
        elif day < today_in(event.time_zone):
            raise Refused(f"{day} has passed.")
        else:
            known.delete()
            if day < series.next_day:
                _make(series, day)
        write.audit("{} {} in its series.", "Skipped" if skipped else "Put back", day, only=[], statistics=False)


def _delete_skipped(write: Write, event: Event, confirmed: bool) -> None:
    if event.rounds.exists():
        raise Refused(f"{event.name} has begun, so it cannot be skipped.")
    if (entered := event.entries.count()) and not confirmed:
        raise Unconfirmed(f"{event.name} will be deleted with its {entered} entr{'ies' if entered > 1 else 'y'}.")
    delete_event(actor=actor_for(event, write.actor.user), event=event, confirmed=True)


def use_as_pattern(*, actor: Actor, event: Event) -> None:
    """The later events take this one's settings, but for their names, dates and times. So do those made from now on."""
    with _changing(actor, event) as (write, series):
        settings = _repeated_settings(write.event)
        for later in later_events(write.event):
            change_settings(actor=actor_for(later, actor.user), event=later, **settings)
        if Series.objects.filter(pk=series.pk).exclude(pattern=event).update(pattern=event):
            write.audit("Is now the pattern of its series.", only=[], statistics=False)


def make_coming_events() -> None:
    """For the sweep. A series that has no event left is over."""
    due = Series.objects.filter(Q(until=None) | Q(until__gte=F("next_day")), next_day__lte=_horizon())
    for series in due.order_by("next_day")[:SERIES_A_SWEEP]:
        if (source := series.source) is None:
            series.delete()
            continue
        try:
            with locked(source):
                for held in Series.objects.select_for_update(no_key=True).filter(pk=series.pk):
                    _make_due(held)
        except Refused as refusal:
            # It must not hold up the other series.
            with writing(source, SYSTEM) as write:
                Occurrence.objects.get_or_create(series=series, day=series.next_day)
                Series.objects.filter(pk=series.pk).update(next_day=series.next_day + series.gap)
                told = Typed(str(refusal))
                write.audit("Could not be repeated on {}: {}", series.next_day, told, only=[], statistics=False)


@contextmanager
def _changing(actor: Actor, event: Event) -> Iterator[tuple[Write, Series]]:
    """It takes an organizer of the series' pattern, and not only of one of its events."""
    actor.require_organizer()
    with writing(event, actor) as write:
        series = Series.objects.select_for_update(no_key=True, of=["self"]).filter(occurrences__event=event).first()
        if series is None:
            raise Stale("This event does not repeat.")
        if not actor_for(series.source or event, _account(actor)).is_organizer:
            raise PermissionDenied("Only an organizer of the event that this series copies can change the series.")
        yield write, series


def _account(actor: Actor) -> User:
    if actor.user is None:
        raise PermissionDenied("Sign in to repeat an event.")
    return actor.user


def _coming(write: Write, series: Series) -> list[tuple[Actor, Event]]:
    """The events with no round yet that the actor organizes, each with the actor's standing in it."""
    events = Event.objects.filter(occurrence__series=series, rounds=None, date__gte=today_in(write.event.time_zone))
    found = [(actor_for(event, write.actor.user), event) for event in events.select_related("occurrence").reverse()]
    return [(actor, event) for actor, event in found if actor.is_organizer]


def _horizon() -> datetime.date:
    return today_in("UTC") + MADE_AHEAD


def _make_due(series: Series) -> None:
    """Days that went by while the site was off are passed over."""
    zone = source.time_zone if (source := series.source) else "UTC"
    while (day := series.next_day) <= min(_horizon(), series.until or day):
        if on_the_clock(day, series.start_time, zone) > timezone.now() and not series.occurrences.filter(day=day):
            _make(series, day)
        series.next_day += series.gap
    series.save(update_fields=["next_day"])


def _make(series: Series, day: datetime.date) -> None:
    """If none of the pattern's organizers may create events any more, the day is skipped."""
    source = series.source
    assert source
    organizers = source.staff.filter(role=Staff.Role.ORGANIZER).select_related("user").order_by("pk")
    if (user := next((each.user for each in organizers if may_create_events(each.user)), None)) is None:
        Occurrence.objects.create(series=series, day=day)
        return
    settings = _repeated_settings(source) | {"date": day, "start_time": series.start_time}
    event = copy_event(user=user, source=source, name=series.name_on(day), **settings)
    earlier = Event.objects.filter(occurrence__series=series, occurrence__day__lt=day).order_by("occurrence__day")
    Occurrence.objects.create(series=series, day=day, event=event)
    event_repeated.send(Event, event=event, previous=earlier.last() or source)


def _repeated_settings(source: Event) -> dict[str, Any]:
    """Those of a copy, and the rounds and the cut if the organizer chose them."""
    own, settings = settings_of(source), copied_settings(source)
    del settings["start_time"]
    return settings | {name: None if name in source.set_by_attendance else own[name] for name in PLAN}
