"""The events that the front page and the calendar list. Each list is read a page at a time, through an index."""

import datetime
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from django.db.models import Count, F, Q, QuerySet

from tournaments.accounts.models import User
from tournaments.events.models import Entry, Event, Member, Staff
from tournaments.events.times import today_in

PUBLIC, OVER = Q(visibility=Event.Visibility.PUBLIC), Q(status=Event.Status.FINISHED)
# An event that was made here, as against one that was imported.
OWN = Q(source="")
SOONEST_FIRST = ("date", F("start_time").asc(nulls_last=True), "pk")
LATEST_FOR_GAMES = 200


@dataclass(frozen=True)
class EventListPage:
    """One page of a list, which is never counted."""

    events: list[Event]
    number: int
    has_next: bool

    @classmethod
    def of(cls, events: QuerySet[Event], number: int, size: int) -> "EventListPage":
        found = list(events[(number - 1) * size : number * size + 1])
        return cls(found[:size], number, len(found) > size)

    def __bool__(self) -> bool:
        return bool(self.events) or self.number > 1


def not_past() -> Q:
    """Dated today or later, each in its own time zone."""
    today = today_in("UTC")
    near = Event.objects.filter(OWN, date__range=(today - datetime.timedelta(days=1), today))
    found = Q(date__gt=today)
    for zone, day in near.order_by().values_list("time_zone", "date").distinct():
        if day >= today_in(zone):
            found |= Q(time_zone=zone, date=day)
    return Q(date__gte=today - datetime.timedelta(days=1)) & found


def coming_events(game: str = "") -> QuerySet[Event]:
    """The site's own public events that are not over, the soonest first."""
    return of_game(Event.objects.filter(OWN, PUBLIC, ~OVER, not_past()), game).order_by(*SOONEST_FIRST)


def of_game(events: QuerySet[Event], game: str) -> QuerySet[Event]:
    return events.filter(game=game) if game else events


def played_by(user: User | None, tokens: Collection[str]) -> Q:
    members = Member.objects.filter(Q(token__in=tokens) | Q(user=user) if user else Q(token__in=tokens))
    return Q(pk__in=members.values("entry__event"))


def run_by(user: User | None) -> Q:
    return Q(pk__in=Staff.objects.filter(user=user).values("event") if user else [])


def games_played() -> set[str]:
    """Those of the site's latest public events, its own and the imported."""
    public = Event.objects.filter(PUBLIC).values_list("game", flat=True)
    return {*public.filter(OWN)[:LATEST_FOR_GAMES], *public[:LATEST_FOR_GAMES]}


def sizes_of(events: Iterable[Event]) -> dict[int, int]:
    """How many have entered each, without its waiting list."""
    entered = Entry.objects.filter(event__in=[event.pk for event in events]).exclude(status=Entry.Status.WAITING)
    return dict(entered.values_list("event").annotate(Count("pk")).order_by())
