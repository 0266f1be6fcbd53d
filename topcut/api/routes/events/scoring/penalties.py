"""Penalties, and judges' notes."""

import datetime
from typing import Annotated

from django.db.models import QuerySet
from ninja import Query
from pydantic import Field

from topcut.api.auth import EventCall
from topcut.api.idempotency import Made
from topcut.api.paging import Page, Paging, matching, paged
from topcut.api.router import GONE, Routes
from topcut.api.schemas import Id, RequestBody, ResponseBody, Trimmed, example, one_of
from tournaments.errors import Refused
from tournaments.events import models
from tournaments.events.access import Viewer, one
from tournaments.events.services.results import judging

routes = Routes("Penalties")

Level = Annotated[str, one_of(models.Penalty.Level)]


class Penalty(ResponseBody):
    id: int
    entry: int
    level: Level
    infraction: str
    round: int = Field(description="The latest published when it was given, or 0.")
    pending: bool = Field(description="A loss that will fall on the entry's next match.")
    at: datetime.datetime
    note: str | None = Field(description="For judges, and null for the player.")
    judge: str | None = Field(description="For judges, and null for the player.")


class NewPenalty(RequestBody):
    model_config = example(entry=1, level="warning", infraction="Slow play")

    entry: Id
    level: Level = Field(description="A `note` is for judges alone, and is no penalty.")
    infraction: Trimmed = Field(
        default="", max_length=judging.INFRACTION_LENGTH, description="The player sees it. Needed for all but a note."
    )
    note: Trimmed = Field(default="", max_length=judging.NOTE_LENGTH, description="For judges alone.")


class PenaltyFilter(Paging):
    entry: Id | None = None


def _penalties(at: Viewer) -> QuerySet[models.Penalty]:
    given = models.Penalty.objects.filter(entry__event=at.event).order_by("pk")
    if at.actor.judges or at.actor.entry_id is None:
        at.actor.require_judge()
        return given
    return given.filter(entry=at.actor.entry_id).exclude(level=models.Penalty.Level.NOTE)


def _shown(at: Viewer, penalty: models.Penalty) -> Penalty:
    return Penalty(
        id=penalty.pk,
        entry=penalty.entry_id,
        level=penalty.level,
        infraction=penalty.infraction,
        round=penalty.round_number,
        pending=penalty.is_pending,
        at=penalty.at,
        note=penalty.note if at.actor.judges else None,
        judge=penalty.judge if at.actor.judges else None,
    )


@routes.read("events/{slug:slug}/penalties", token=True, errors=[403])
def list_penalties(at: EventCall, asked: Query[PenaltyFilter]) -> Page[Penalty]:
    """List penalties.

    Oldest first. Judges and the organizer get all of them, and a player gets their own.
    """
    found = matching(_penalties(at), entry=asked.entry)
    return paged(at.request, asked, found, lambda penalty: _shown(at, penalty))


def _given(at: EventCall, penalty_id: int) -> Penalty:
    return _shown(at, one(_penalties(at), pk=penalty_id))


@routes.write("POST", "events/{slug:slug}/penalties", reply=_given, status=201, again="It gives a second penalty.")
def give_penalty(at: EventCall, asked: NewPenalty) -> Made:
    """Give a penalty, or write a note.

    For judges and the organizer. A loss falls on the match under way, or else on the next one.
    """
    at.actor.require_judge()
    if (entry := at.event.entries.filter(pk=asked.entry).first()) is None:
        raise Refused("entry: The event has no such entry.")
    penalty = judging.give_penalty(actor=at.actor, entry=entry, **asked.given("entry"))
    return {"penalty_id": penalty.pk}


@routes.write("DELETE", "events/{slug:slug}/penalties/{int:penalty_id}", reply=None, again=GONE)
def withdraw_penalty(at: EventCall, penalty_id: int) -> None:
    """Strike a penalty from the record.

    For judges and the organizer. Correct a result that it decided, or admit the player again, separately.
    """
    at.actor.require_judge()
    judging.withdraw_penalty(actor=at.actor, penalty=one(_penalties(at), pk=penalty_id))
