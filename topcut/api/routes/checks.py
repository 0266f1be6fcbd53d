"""The public check of a log."""

import datetime
from typing import Annotated, Any

from pydantic import Field

import engine
from topcut.api.auth import ApiRequest
from topcut.api.idempotency import Made
from topcut.api.router import Routes
from topcut.api.schemas import ResponseBody, one_of
from tournaments.events.access import one
from tournaments.play.logs import public_checks
from tournaments.play.models import CheckedLog, GameLog

routes = Routes("Logs")


class Fault(ResponseBody):
    line: int | None = Field(description="Of the file, from 1. For a replay, the entry or frame that is at fault.")
    message: str
    legal: list[Any] = Field(description="The steps that would have been legal there, as a log writes them.")


class Check(ResponseBody):
    key: str = Field(description="Whoever has it can read the check, and the log.")
    page: str = Field(description="The path of its page, which has a replay.")
    verdict: Annotated[str, one_of(["waiting", *engine.Verdict, "audited", "inconsistent"])] = Field(
        description="Only another program's record can be `audited` or `inconsistent`."
    )
    fault: Fault | None = Field(description="Why it is not verified.")
    winners: list[int] | None = Field(description="The winning seats of a verified log, from 0; none for a draw.")
    expires: datetime.datetime


def fault_of(log: GameLog) -> Fault | None:
    if log.verdict == engine.Verdict.VERIFIED or not log.message:
        return None
    return Fault.model_validate(log)


def _shown(**lookup: object) -> Check:
    kept = CheckedLog.objects.select_related("log").defer(*(f"log__{name}" for name in GameLog.LONG_FIELDS))
    sent = one(kept, "There is no such check, or it has expired.", **lookup)
    log = sent.log
    return Check(
        key=sent.key,
        page=sent.get_absolute_url(),
        verdict=log.verdict or "waiting",
        fault=fault_of(log),
        winners=log.winners if log.verdict == engine.Verdict.VERIFIED else None,
        expires=log.created + public_checks.KEPT_FOR,
    )


def _sent(request: ApiRequest, check_id: int) -> Check:
    return _shown(pk=check_id)


def _receive(request: ApiRequest) -> None:
    request.log = public_checks.receive(request, request.sent)


@routes.write(
    "POST",
    "checks",
    reply=_sent,
    status=202,
    errors=[404],
    token=False,
    file=True,
    again="It checks the log again.",
    prepare=_receive,
)
def check_log(request: ApiRequest) -> Made:
    """Have any log, replay or text log checked.

    The body is the file. It needs no token and belongs to no event. Read the check until its `verdict` is no longer
    `waiting`.
    """
    return {"check_id": public_checks.submit(request.log, "log.jsonl").pk}


@routes.read("checks/{slug:key}")
def get_check(request: ApiRequest, key: str) -> Check:
    """Read a log's check."""
    return _shown(key=key)
