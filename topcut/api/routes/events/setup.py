"""Events: listing, creating, changing, ending and deleting them."""

import datetime
from typing import Annotated, Literal

from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from ninja import Query
from pydantic import Field

from topcut.api.auth import ApiRequest, EventCall, event_call
from topcut.api.idempotency import Made
from topcut.api.paging import Page, Paging, matching, paged
from topcut.api.router import GONE, SAME, Routes
from topcut.api.routes.events.settings import OPTIONS, Settings, apply_settings, shown_settings
from topcut.api.schemas import Confirmed, Day, IfUnchanged, RequestBody, ResponseBody, Text, example, one_of
from tournaments.errors import Refused
from tournaments.events import models
from tournaments.events.access import actor_for
from tournaments.events.presets import PRESETS, presets
from tournaments.events.queries.progress import Progress, progress_of
from tournaments.events.queries.takings import takings_of
from tournaments.events.services.setup import events

routes = Routes("Events")

Status = Annotated[str, one_of(models.Event.Status)]
Role = Annotated[str, one_of(models.Staff.Role)]


class _Identity(ResponseBody):
    slug: str = Field(description="Names the event in every call.")
    page: str = Field(description="The path of its page on this site.")
    game: str
    mode: Annotated[str, one_of(models.Event.Mode)]
    status: Status
    simulated: bool = Field(description="Played by bots, and kept apart from real statistics.")
    entries: int = Field(description="How many, without the waiting list.")
    imported: bool = Field(description="It came from a file, and so is not on the site's own schedule.")


class ListedEvent(_Identity):
    name: str
    date: datetime.date
    starts_at: datetime.datetime | None
    venue: str
    format: str
    visibility: Annotated[str, one_of(models.Event.Visibility)]


class Standpoint(ResponseBody):
    role: Role | None = Field(description="The caller's place on the staff.")
    entry: int | None = Field(description="The entry that the caller plays in.")
    member: int | None = Field(description="The caller's place in that entry, which decks belong to.")


class Takings(ResponseBody):
    paid: int = Field(description="Entries, with those that have dropped since.")
    unpaid: int = Field(description="Of those that are playing.")
    total: float | None = Field(description="`paid` times the event's `fee`, if it has one.")


class Event(Settings, _Identity):
    preset: str
    sides: list[str] = Field(description="The two sides, if players take sides and register a deck for each.")
    lists_are_open: bool = Field(description="Whoever can see the event can see its decks.")
    round: int | None = Field(description="The latest round that the caller may see.")
    next_step: Literal["players", "pair", "publish", "results", "cut", "finish"] | None = Field(
        description="For staff, until the end: add `players`, `pair` the next round, `publish` it, get its "
        "`results`, make the `cut`, or `finish`."
    )
    warnings: list[str] = Field(
        description="For staff, before the next step: a draft, a cut or a plan that no longer fits the event."
    )
    takings: Takings | None = Field(description="For staff.")
    you: Standpoint
    version: str = Field(description="Of the settings.")


class NewEvent(RequestBody, Settings):
    model_config = example(name="Friday Night", preset=next(iter(PRESETS)), planned_rounds=3, cut_size=4)

    name: str = Field(min_length=1, max_length=OPTIONS["name"].column.max_length)
    preset: str = Field(
        description="The key of one of `GET /presets`. It decides the game, and the other defaults. "
        "A site may have more than those listed here.",
        json_schema_extra=lambda schema: schema.update(enum=list(presets())),
    )
    online_league: bool = Field(
        default=False,
        description="Start with a round a week, a new deck each round, and questions for reaching opponents.",
    )


class EventCopy(RequestBody, Settings):
    model_config = example(name="Saturday Night")

    name: str = Field(min_length=1, max_length=OPTIONS["name"].column.max_length)


class EventChange(RequestBody, Settings):
    model_config = example(visibility="unlisted", round_minutes=40)

    version: IfUnchanged = None


class EventFilter(Paging):
    mine: bool = Field(default=False, description="Only those that the caller plays in or helps to run.")
    game: Text | None = None
    status: Status | None = None
    imported: bool | None = Field(default=None, description="False for the events that were made on this site.")
    since: Day | None = Field(default=None, description="The earliest date.")
    until: Day | None = Field(default=None, description="The latest date.")


@routes.read("events")
def list_events(request: ApiRequest, asked: Query[EventFilter]) -> Page[ListedEvent]:
    """List events.

    The public ones and the caller's own, with the latest date first.
    """
    found = _own_events(request)
    if not asked.mine:
        found |= models.Event.objects.filter(visibility=models.Event.Visibility.PUBLIC)
    found = matching(found, game=asked.game, status=asked.status, date__gte=asked.since, date__lte=asked.until)
    # A subquery is worked out for the page's events alone.
    entered = models.Entry.objects.filter(event=OuterRef("pk")).exclude(status=models.Entry.Status.WAITING)
    size = Subquery(entered.order_by().values("event").annotate(size=Count("pk")).values("size"))
    if asked.imported is not None:
        found = found.exclude(source="") if asked.imported else found.filter(source="")
    sized = found.annotate(size=Coalesce(size, 0)).order_by("-date", "-pk")

    def listed(event: models.Event) -> ListedEvent:
        shown = _identity(event, event.size)  # type: ignore[attr-defined]
        own = {name: getattr(event, name) for name in ("name", "date", "starts_at", "venue", "format", "visibility")}
        return ListedEvent(**dict(shown), **own)

    return paged(request, asked, sized, listed)


def _own_events(request: ApiRequest) -> QuerySet[models.Event]:
    user, member = request.auth.user, request.auth.member
    if user is None:
        return models.Event.objects.filter(pk__in=[member.entry.event_id] if member else [])
    playing = models.Member.objects.filter(user=user).values("entry__event")
    return models.Event.objects.filter(Q(pk__in=playing) | Q(pk__in=user.staffing.values("event")))


def _identity(event: models.Event, entries: int) -> _Identity:
    return _Identity(
        slug=event.slug,
        page=event.get_absolute_url(),
        game=event.game,
        mode=event.mode,
        status=event.status,
        simulated=event.simulated,
        entries=entries,
        imported=bool(event.source),
    )


@routes.read("events/{slug:slug}")
def get_event(at: EventCall) -> Event:
    """Read an event.

    With its settings, the caller's place in it and, for staff, the next thing to do.
    """
    event, actor, progress = at.event, at.actor, progress_of(at)
    return Event(
        **dict(_identity(event, event.entries.exclude(status=models.Entry.Status.WAITING).count())),
        **shown_settings(event),
        preset=event.preset,
        sides=event.sides,
        lists_are_open=event.lists_are_open,
        round=max((round.number for round in at.rounds()), default=None),
        next_step=progress.step if progress else None,  # type: ignore[arg-type]
        warnings=_warnings(progress) if progress else [],
        takings=Takings(**takings_of(event)._asdict()) if actor.is_staff else None,
        you=Standpoint(role=actor.role or None, entry=actor.entry_id, member=actor.member.pk if actor.member else None),
    )


def _warnings(progress: Progress) -> list[str]:
    return progress.warnings + ([progress.outdated_seeds.warning] if progress.outdated_seeds else [])


def _created_event(request: ApiRequest, event_id: int) -> Event:
    """Found by id, since a deleted event's slug can be taken by another."""
    return get_event(event_call(request, models.Event.objects.get(pk=event_id).slug))


@routes.write("POST", "events", reply=_created_event, status=201, errors=[404], again="It creates a second event.")
def create_event(request: ApiRequest, asked: NewEvent) -> Made:
    """Create an event.

    The caller becomes its organizer. A venue, contact, fee or prizes that are left out are those of the caller's last
    public event. The site's owner may have chosen who can create events.
    """
    user, name = request.auth.account(), asked.name.strip()
    if not name:
        raise Refused("name: This field is required.")
    event = events.create_event(user=user, name=name, preset=asked.preset, online_league=asked.online_league)
    apply_settings(actor_for(event, user), event, asked.given("name", "preset", "online_league"))
    return {"event_id": event.pk}


@routes.write("POST", "events/{slug:slug}/copy", reply=_created_event, status=201, again="It creates a second event.")
def copy_event(at: EventCall, asked: EventCopy) -> Made:
    """Copy an event.

    For its organizer. The new one has its settings, staff, questions and seasons, and no players. Any settings that
    are sent take the place of the copied ones. Its date is today unless `date` or `starts_at` is sent.
    """
    name = asked.name.strip()
    at.actor.require_organizer()
    if not name:
        raise Refused("name: This field is required.")
    event = events.copy_event(user=at.request.auth.account(), source=at.event, name=name)
    apply_settings(actor_for(event, at.request.auth.user), event, asked.given("name"))
    return {"event_id": event.pk}


@routes.write("PATCH", "events/{slug:slug}", reply=get_event, errors=[409], again=SAME)
def change_event(at: EventCall, asked: EventChange) -> None:
    """Change settings.

    For the organizer. What is left out stays as it is.
    """
    apply_settings(at.actor, at.event, asked.given("version"), asked.version)


@routes.write("DELETE", "events/{slug:slug}", reply=None, errors=[428], again=GONE)
def delete_event(at: EventCall, confirmed: Confirmed = False) -> None:
    """Delete an event.

    For the organizer. It goes for good, with its players and results, so it always needs `confirmed`.
    """
    events.delete_event(actor=at.actor, event=at.event, confirmed=confirmed)


@routes.write("POST", "events/{slug:slug}/finish", reply=get_event, errors=[428], again=SAME)
def finish_event(at: EventCall, confirmed: Confirmed = False) -> None:
    """End an event.

    For the organizer, once every result is confirmed. A public event's decks then open, unless `open_lists` is `never`.
    """
    events.finish_event(actor=at.actor, event=at.event, confirmed=confirmed)


@routes.write("POST", "events/{slug:slug}/reopen", reply=get_event, again=SAME)
def reopen_event(at: EventCall) -> None:
    """Reopen an event that has ended.

    For the organizer.
    """
    events.reopen_event(actor=at.actor, event=at.event)
