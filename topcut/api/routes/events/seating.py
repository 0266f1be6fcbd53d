"""The seats and clocks of a draft or a sealed event."""

from typing import Annotated

from pydantic import Field

from topcut.api.auth import EventCall
from topcut.api.router import SAME, Routes
from topcut.api.routes.events.rounds import Clock, ClockChange, clock_of
from topcut.api.schemas import Confirmed, Id, RequestBody, ResponseBody, example, one_of
from tournaments.events.models import Event
from tournaments.events.queries.seating import pods_of
from tournaments.events.services.entries import seating
from tournaments.events.services.rounds.clock import set_limited_clock

routes = Routes("Draft and sealed")

SEATING = "events/{slug:slug}/seating"
Phase = Annotated[str, one_of(Event.Phase)]


class PodSeat(ResponseBody):
    seat: int = Field(description="Clockwise from 1. The seat of somebody who has left is missing.")
    entry: int
    name: str


class Pod(ResponseBody):
    number: int
    seats: list[PodSeat]


class Seating(ResponseBody):
    pods: list[Pod] = Field(description="Empty until they are seated, and in an event that is not `limited`.")
    phase: Phase | None = Field(description="What the clock times. Null until it starts, and again from round 1.")
    clock: Clock | None


class SeatRequest(RequestBody):
    model_config = example()

    again: bool = Field(default=False, description="Draw every seat afresh, which needs `confirmed`.")


class SeatSwap(RequestBody):
    model_config = example(entries=[1, 4])

    entries: list[Id] = Field(min_length=2, max_length=2)


class PhaseClock(ClockChange):
    model_config = example(phase="building", running=True)

    phase: Phase = Field(description="Another phase than the present one starts its time afresh.")


@routes.read(SEATING)
def get_seating(at: EventCall) -> Seating:
    """Read the seating chart, and the clock for drafting or building."""
    event = at.event
    pods = [
        Pod(number=pod.number, seats=[PodSeat(seat=x.seat or 0, entry=x.pk, name=x.name) for x in pod.entries])
        for pod in pods_of(event)
    ]
    return Seating(pods=pods, phase=event.phase or None, clock=clock_of(event))


@routes.write("PUT", SEATING, reply=get_seating, errors=[428], again=f"{SAME} With `again`, it draws anew.")
def seat_pods(at: EventCall, asked: SeatRequest | None = None, confirmed: Confirmed = False) -> None:
    """Seat whoever has no seat.

    For the organizer and scorekeepers, before round 1 is paired. It needs `confirmed` to drop those who have not
    checked in.
    """
    seating.seat_pods(actor=at.actor, event=at.event, again=bool(asked and asked.again), confirmed=confirmed)


@routes.write("POST", f"{SEATING}/swap", reply=get_seating, again="It swaps them once more.")
def swap_seats(at: EventCall, asked: SeatSwap) -> None:
    """Swap two seats.

    For the organizer and scorekeepers, before round 1 is paired.
    """
    one, other = asked.entries
    seating.swap_seats(actor=at.actor, event=at.event, one=one, other=other)


@routes.write(
    "PUT", f"{SEATING}/clock", reply=get_seating, again=f"{SAME} With `minutes`, it sets them from now again."
)
def set_phase_clock(at: EventCall, asked: PhaseClock) -> None:
    """Start, pause or set the clock for drafting or building.

    For staff, until round 1 is published.
    """
    set_limited_clock(actor=at.actor, event=at.event, phase=asked.phase, running=asked.running, minutes=asked.minutes)
