"""Pairing, publishing and taking back rounds, and their clocks."""

import datetime
from typing import Annotated, Literal

from ninja import Query
from ninja.errors import HttpError
from pydantic import Field

from topcut.api.auth import EventCall
from topcut.api.paging import Page, Paging, paged
from topcut.api.router import GONE, SAME, STALE, Routes
from topcut.api.schemas import Confirmed, Id, Moment, RequestBody, ResponseBody, Text, Version, example
from tournaments.errors import Stale, Unconfirmed
from tournaments.events import models
from tournaments.events.access import Viewer
from tournaments.events.queries.outdated import seating_faults
from tournaments.events.services.base import locked
from tournaments.events.services.rounds import clock, deadlines, edit_tables, pairing

routes = Routes("Rounds")

Quoted = Annotated[Text, Query(description="The round's, as last read.")]

ROUND = "events/{slug:slug}/rounds/{int:number}"


class Clock(ResponseBody):
    ends: datetime.datetime | None = Field(description="While it runs.")
    paused_seconds: int | None = Field(description="The time left while it is paused; below 0 in overtime.")


class ListedRound(ResponseBody):
    number: int = Field(description="From 1, and on through the cut.")
    stage: Literal["swiss", "cut"] = Field(description="`swiss` is every round before the cut.")
    published: datetime.datetime | None = Field(description="Null for a draft, which only staff see.")
    clock: Clock | None = Field(description="Null until it is started.")
    deadline: datetime.datetime | None = Field(description="In place of a clock.")
    version: str = Field(description="Of its pairings.")


class Round(ListedRound):
    warnings: list[str] = Field(description="What staff should know before they publish a draft, such as a rematch.")


class Publishing(RequestBody):
    model_config = example()

    version: Version | None = Field(default=None, description="If given, only those very pairings are published.")
    mend: bool = Field(
        default=False,
        description="If somebody has left or joined since the draft, pair it again first. Tables set by hand stay.",
    )


class Rearranging(RequestBody):
    model_config = example(how="swap", entries=[1, 4], version="1.1")

    how: Literal["swap", "pair"] = Field(
        description="`swap` trades their places. `pair` seats them together, and their opponents with each other."
    )
    entries: list[Id] = Field(min_length=2, max_length=2)
    version: Version


class ClockChange(RequestBody):
    model_config = example(running=True)

    running: bool
    minutes: int | None = Field(
        default=None, ge=0, le=clock.LONGEST, description="The time left from now. Without it, the clock goes on."
    )


class Deadline(RequestBody):
    model_config = example(deadline="2030-03-31T21:59:00Z")

    deadline: Moment | None = Field(description="Within a year from now. With null, the round has a clock again.")


def _version(round: models.Round) -> str:
    """The id tells a round from one of the same number that was taken back."""
    return f"{round.pk}.{round.version}"


def _round(at: Viewer, number: int) -> models.Round:
    if (found := next((round for round in at.rounds() if round.number == number), None)) is None:
        raise HttpError(404, "The event has no such round.")
    return found


def _as_quoted(at: Viewer, number: int, version: str | None) -> models.Round:
    """The services compare the round's own version again, under the event's lock."""
    at.actor.require_runner()
    round = _round(at, number)
    if version not in (None, _version(round)):
        raise Stale("Nothing was changed, because the pairings changed meanwhile. Read the round again.")
    return round


def clock_of(timed: models.Round | models.Event) -> Clock | None:
    time = timed.clock()
    return Clock(ends=time.ends, paused_seconds=None if time.ends else time.seconds) if time else None


def _listed(round: models.Round) -> ListedRound:
    return ListedRound(
        number=round.number,
        stage="cut" if round.stage.is_cut else "swiss",
        published=round.published,
        clock=clock_of(round),
        deadline=round.deadline,
        version=_version(round),
    )


@routes.read("events/{slug:slug}/rounds")
def list_rounds(at: EventCall, asked: Query[Paging]) -> Page[ListedRound]:
    """List rounds.

    By number. For their pairings, list the matches.
    """
    return paged(at.request, asked, at.rounds(), _listed)


@routes.read(ROUND)
def get_round(at: EventCall, number: int) -> Round:
    """Read a round."""
    round = _round(at, number)
    return Round(**dict(_listed(round)), warnings=[] if round.published else edit_tables.pairing_warnings(round))


@routes.write("PUT", ROUND, reply=get_round, errors=[409, 428], again="It gives the same round back.")
def pair_round(at: EventCall, number: int, confirmed: Confirmed = False) -> None:
    """Pair a round, as a draft.

    For the organizer and scorekeepers, once every earlier result is confirmed or on an extension. `number` is the next
    round's. After the cut is made, this pairs the cut's rounds. Round 1 needs `confirmed` if check-ins or required
    lists are missing. In a booster draft, it first seats whoever has no seat.
    """
    pairing.pair_round(actor=at.actor, event=at.event, number=number, confirmed=confirmed)


@routes.write("DELETE", ROUND, reply=None, errors=[409, 428], again=f"{GONE} If it was paired anew, 409.")
def take_back_round(at: EventCall, number: int, version: Quoted, confirmed: Confirmed = False) -> None:
    """Take the latest round back.

    For the organizer and scorekeepers. A published round needs `confirmed`, and loses its results.
    """
    with locked(at.event):
        round = _as_quoted(at, number, version)
        pairing.take_back_round(actor=at.actor, event=at.event, round_id=round.pk, confirmed=confirmed)


@routes.write("POST", f"{ROUND}/rearrange", reply=get_round, errors=[409, 428], again=STALE)
def rearrange_round(at: EventCall, number: int, asked: Rearranging, confirmed: Confirmed = False) -> None:
    """Change who sits where.

    For the organizer and scorekeepers, in the latest round. The matches that it touches get new ids.
    """
    round, (one, other) = _as_quoted(at, number, asked.version), asked.entries
    service = edit_tables.swap_players if asked.how == "swap" else edit_tables.pair_by_hand
    service(
        actor=at.actor,
        event=at.event,
        round_id=round.pk,
        version=round.version,
        one=one,
        other=other,
        confirmed=confirmed,
    )


@routes.write("POST", f"{ROUND}/publish", reply=get_round, errors=[409, 428], again=SAME)
def publish_round(at: EventCall, number: int, asked: Publishing | None = None, confirmed: Confirmed = False) -> None:
    """Publish a draft.

    For the organizer and scorekeepers. Players then see their pairings, and can report. A draft that seats somebody
    who has left, or leaves somebody out, needs `mend` or `confirmed`. No other warning stops it.
    """
    asked = asked or Publishing()
    with locked(at.event):
        round = _as_quoted(at, number, asked.version)
        if asked.mend and not round.published and seating_faults(round):
            pairing.pair_again(
                actor=at.actor, event=at.event, round_id=round.pk, version=round.version, confirmed=confirmed
            )
        try:
            pairing.publish_round(actor=at.actor, event=at.event, round_id=round.pk, confirmed=confirmed)
        except Unconfirmed as faults:
            raise Unconfirmed(*faults.args, "Send `mend` as true to pair the round again first.") from None


@routes.write(
    "PUT", f"{ROUND}/clock", reply=get_round, errors=[409], again=f"{SAME} With `minutes`, it sets them from now again."
)
def set_clock(at: EventCall, number: int, asked: ClockChange) -> None:
    """Start, pause or set the clock.

    For staff.
    """
    round = _round(at, number)
    clock.set_clock(actor=at.actor, event=at.event, round_id=round.pk, running=asked.running, minutes=asked.minutes)


@routes.write("PUT", f"{ROUND}/deadline", reply=get_round, errors=[409, 428], again=SAME)
def set_deadline(at: EventCall, number: int, asked: Deadline, confirmed: Confirmed = False) -> None:
    """Set, move or remove a round's deadline.

    For staff. One that has passed needs `confirmed`.
    """
    round = _round(at, number)
    deadlines.set_deadline(
        actor=at.actor, event=at.event, round_id=round.pk, deadline=asked.deadline, confirmed=confirmed
    )
