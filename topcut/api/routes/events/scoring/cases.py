"""The judges' queue: calls from tables, disputes, and logs at fault."""

import datetime
from typing import Annotated

from django.db.models import QuerySet
from ninja import Query
from pydantic import Field

from topcut.api.auth import EventCall
from topcut.api.idempotency import Made
from topcut.api.paging import Page, Paging, matching, paged
from topcut.api.router import SAME, Routes
from topcut.api.routes.events.scoring.matches import MATCH
from topcut.api.schemas import RequestBody, ResponseBody, Trimmed, example, one_of
from tournaments.events import models
from tournaments.events.access import Viewer, one
from tournaments.events.services.results import judging

routes = Routes("Judge calls")


class Case(ResponseBody):
    id: int
    kind: Annotated[str, one_of(models.Case.Kind)]
    match: int
    round: int
    table: int | None
    opened: datetime.datetime
    closed: datetime.datetime | None = Field(description="Null while it waits for a judge.")
    raised_by: int | None = Field(description="An entry.")
    log: int | None = Field(description="The log that it is about.")
    text: str | None = Field(description="For judges, as are `judge` and `ruling`, and null for a player.")
    judge: str | None
    ruling: str | None


class CaseFilter(Paging):
    open: bool | None = Field(default=None, description="True for those that wait, and false for the closed.")


class JudgeCall(RequestBody):
    model_config = example(text="We disagree about a trigger.")

    text: Trimmed = Field(default="", max_length=1000)


class Ruling(RequestBody):
    model_config = example(ruling="The trigger was missed.")

    ruling: Trimmed = Field(min_length=1, max_length=1000)


def _cases(at: Viewer) -> QuerySet[models.Case]:
    cases = models.Case.objects.filter(match__round__event=at.event).select_related("match__round").order_by("pk")
    if at.actor.judges or at.actor.entry_id is None:
        at.actor.require_judge()
        return cases
    return cases.filter(kind=models.Case.Kind.CALL, match__participants__entry=at.actor.entry_id)


def _shown(at: Viewer, case: models.Case) -> Case:
    judges, match = at.actor.judges, case.match
    # A remark on a record may name hidden cards, which a judge who plays at that table must not see.
    table = list(match.participants.values_list("entry", flat=True)) if case.upload_id else []
    sees_text = judges and (not table or at.actor.may_see_secrets_of(match, table))
    return Case(
        id=case.pk,
        kind=case.kind,
        match=match.pk,
        round=match.round.number,
        table=match.table,
        opened=case.opened,
        closed=case.closed,
        raised_by=case.raised_by_id,
        log=case.upload_id,
        text=case.text if sees_text else None,
        judge=case.judge if judges else None,
        ruling=case.ruling if judges else None,
    )


@routes.read("events/{slug:slug}/cases", token=True, errors=[403])
def list_cases(at: EventCall, asked: Query[CaseFilter]) -> Page[Case]:
    """List the judges' queue.

    Oldest first. Judges and the organizer get every case, and a player the calls from their own tables.
    """
    found = matching(_cases(at), closed__isnull=asked.open)
    return paged(at.request, asked, found, lambda case: _shown(at, case))


def _case(at: EventCall, case_id: int) -> Case:
    return _shown(at, one(_cases(at), pk=case_id))


@routes.write("POST", f"{MATCH}/call-judge", reply=_case, again="While the call waits, it gives the same one back.")
def call_judge(at: EventCall, match_id: int, asked: JudgeCall | None = None) -> Made:
    """Call a judge to one's own table."""
    return {
        "case_id": judging.call_judge(actor=at.actor, match=at.match(match_id), text=asked.text if asked else "").pk
    }


@routes.write("PUT", "events/{slug:slug}/cases/{int:case_id}/ruling", reply=_case, errors=[409], again=SAME)
def rule_on_case(at: EventCall, case_id: int, asked: Ruling) -> None:
    """Close a case with a ruling.

    For judges and the organizer. A dispute is closed by confirming or entering its result, and then takes a ruling.
    """
    at.actor.require_judge()
    judging.rule_on(actor=at.actor, case=one(_cases(at), pk=case_id), ruling=asked.ruling)
