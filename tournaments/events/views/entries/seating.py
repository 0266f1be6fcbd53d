"""The seating chart of a draft or a sealed event, and its clocks."""

from dataclasses import dataclass

from django.http import Http404, HttpResponse

from tournaments.events.models import Entry, Event
from tournaments.events.queries.progress import progress_of
from tournaments.events.queries.seating import Pod, phases_of, pods_of
from tournaments.events.services.entries import seating
from tournaments.events.services.rounds.clock import set_limited_clock
from tournaments.events.views.base import EventPage, action_leading_to, event_page, unchanged


@dataclass(frozen=True)
class OwnSeat:
    pod: Pod
    left: Entry  # seats are numbered clockwise, so this is the next one
    right: Entry


def own_seat(event: Event, entry: Entry) -> OwnSeat | None:
    """For a player's page, until round 1 takes its place."""
    pods = pods_of(event, only=entry.pod) if entry.pod and event.status == Event.Status.SIGN_UP else []
    if not pods or entry not in (seated := pods[0].entries):
        return None
    place = seated.index(entry)
    return OwnSeat(pods[0], seated[(place + 1) % len(seated)], seated[place - 1])


@event_page
def chart(page: EventPage) -> HttpResponse:
    event = page.event
    if not event.is_limited:
        raise Http404
    if page.has_seen(event.version):
        return unchanged()
    progress = progress_of(page)
    return page.render(
        "seating",
        tab="seating",
        stamp=event.version,
        progress=progress,
        pods=pods_of(event),
        phases=phases_of(event) if progress and event.status == Event.Status.SIGN_UP else {},
        editable=progress and not progress.latest and page.actor.runs_rounds,
    )


@action_leading_to("seating")
def seat(page: EventPage) -> None:
    again = "again" in page.request.POST
    seating.seat_pods(actor=page.actor, event=page.event, again=again, confirmed=page.confirmed)


@action_leading_to("seating")
def swap(page: EventPage) -> None:
    page.actor.require_runner()
    seating.swap_seats(actor=page.actor, event=page.event, one=page.number("one"), other=page.number("other"))


@action_leading_to("seating")
def set_clock(page: EventPage) -> None:
    set_limited_clock(
        actor=page.actor,
        event=page.event,
        phase=page.text("phase"),
        running="pause" not in page.request.POST,
        minutes=page.optional_number("minutes"),
    )
