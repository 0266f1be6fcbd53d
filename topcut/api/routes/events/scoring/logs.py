"""The logs of an event's games."""

import re
from typing import Annotated

from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Q, QuerySet
from django.http import HttpResponse
from ninja import Query
from pydantic import BaseModel, Field

import engine
from topcut.api.auth import EventCall
from topcut.api.idempotency import Made
from topcut.api.paging import Page, Paging, matching, paged
from topcut.api.router import SAME, Routes
from topcut.api.routes.checks import Fault, fault_of
from topcut.api.routes.events.scoring.matches import MATCH
from topcut.api.schemas import Id, RequestBody, ResponseBody, Text, example, one_of
from tournaments.errors import Refused
from tournaments.events.access import Viewer, one
from tournaments.events.models import Participant, Upload
from tournaments.events.queries.matches.scoresheet import MOST_GAMES, Scoresheet
from tournaments.events.services.logs import log_uploads
from tournaments.play.logs.downloads import download
from tournaments.play.models import GameLog

routes = Routes("Logs")

LOG = "events/{slug:slug}/logs/{int:log_id}"
# The verdicts that the engine also has keep its words.
VERDICTS = {finding.value: finding.value for finding in Upload.Finding} | {Upload.Finding.SOUND.value: "verified"}


class Log(ResponseBody):
    id: int
    match: int
    game: int = Field(description="Its number in the match.")
    kind: Annotated[str, one_of(GameLog.Kind)] = Field(description="A Topcut log, or another program's record.")
    partial: bool = Field(description="A record that is at best audited, since it was not followed to its end.")
    source: Annotated[str, one_of(GameLog.Source)]
    sender: int | None = Field(description="An entry, or null for staff and the site.")
    accepted: bool = Field(description="By the other side or staff. Only then does it count.")
    verdict: Annotated[str, one_of(VERDICTS.values())] = Field(
        description="`waiting` until a worker has checked it. `verified` and `audited` stand for the game. It can "
        "change with the result or the decks, and never changes the result. For `unclear`, say who has the first seat."
    )
    explanation: str
    fault: Fault | None = Field(
        description="What the engine found. It may name hidden cards, so it opens with the file."
    )
    link: str | None = Field(
        description="To a replay elsewhere. For the match's players, and whoever may get the file."
    )


class LogFilter(Paging):
    match: Id | None = None


class UploadQuery(BaseModel):
    game: int = Field(ge=1, le=MOST_GAMES, description="The game's number in the match.")
    first_seat: Id | None = Field(default=None, description="The member in seat 0. Needed only for equal decks.")
    partial: bool = Field(default=False, description="Not needed: the kind of file is told from its content.")
    link: Text = Field(default="", description="To a replay elsewhere.")


class FirstSeat(RequestBody):
    model_config = example(member=1)

    member: Id = Field(description="The member in seat 0.")


class DownloadQuery(BaseModel):
    followed: bool = Field(default=False, description="For a verified replay, the Topcut log that came of it.")


def _link(typed: str) -> str:
    """An address with no scheme is taken as https, as on the page."""
    link = typed.strip()
    link = link if not link or re.match("[A-Za-z][A-Za-z0-9+.-]*:", link) else f"https://{link.removeprefix('//')}"
    try:
        Upload._meta.get_field("link").run_validators(link)
    except ValidationError as fault:
        raise Refused(f"link: {' '.join(fault.messages)}") from None
    return link


def _logs(at: Viewer) -> QuerySet[Upload]:
    """Away from one's own table, only staff see a log that does not stand."""
    found = Upload.objects.filter(match__round__in=at.rounds())
    if not at.actor.is_staff:
        own = Participant.objects.filter(entry=at.actor.entry_id or 0).values("match")
        found = found.filter(Q(finding__in=[Upload.Finding.SOUND, Upload.Finding.AUDITED]) | Q(match__in=own))
    light = found.select_related("log", "match__round").defer(*(f"log__{name}" for name in GameLog.LONG_FIELDS))
    return light.prefetch_related("match__participants").order_by("pk")


def _log_of(at: Viewer, log_id: int) -> Upload:
    return one(_logs(at), "The event has no such log.", pk=log_id)


def _table(at: Viewer, upload: Upload) -> list[int]:
    # One event for every row, so that what it knows of open lists is asked once.
    upload.match.round.event = at.event
    return [line.entry_id for line in upload.match.participants.all()]


def _shown(at: Viewer, upload: Upload) -> Log:
    actor, table = at.actor, _table(at, upload)
    sees_link = actor.entry_id in table or actor.may_see_secrets_of(upload.match, table)
    return Log(
        id=upload.pk,
        match=upload.match_id,
        game=upload.game_number,
        kind=upload.log.kind,
        partial=upload.partial,
        source=upload.log.source,
        sender=upload.sender_id,
        accepted=upload.accepted,
        verdict=VERDICTS[upload.finding],
        explanation=upload.explanation,
        fault=fault_of(upload.log) if actor.may_see_fault_of(upload, table) else None,
        link=upload.link if upload.link and sees_link else None,
    )


@routes.read("events/{slug:slug}/logs")
def list_logs(at: EventCall, asked: Query[LogFilter]) -> Page[Log]:
    """List logs and their verdicts.

    Oldest first. A log that is not verified or audited is listed only for its match's players, and staff.
    """
    found = matching(_logs(at), match=asked.match)
    return paged(at.request, asked, found, lambda upload: _shown(at, upload))


@routes.read(LOG)
def get_log(at: EventCall, log_id: int) -> Log:
    """Read a log's verdict."""
    return _shown(at, _log_of(at, log_id))


@routes.write("POST", f"{MATCH}/logs", reply=get_log, status=202, file=True, again="It gives the same log back.")
def upload_log(at: EventCall, match_id: int, asked: Query[UploadQuery]) -> Made:
    """Upload a game's log, replay or text log.

    For the match's players and staff. The body is the file, plain or gzipped. Read the log until its `verdict` is no
    longer `waiting`.
    """
    match, ruleset = at.match(match_id), at.event.rulebook.ruleset
    if ruleset is None or (asked.partial and all(kind.game != ruleset.key for kind in engine.record_kinds())):
        raise Refused("This game has no partial records." if ruleset else "This game has no engine, and so no logs.")
    sheet = Scoresheet(match.pk)
    if asked.game not in sheet.game_numbers:
        raise Refused(f"game: This match has no game {asked.game}.")
    if asked.first_seat not in (None, *(member.pk for member in sheet.members)):
        raise Refused("first_seat: That member is not at this table.")
    upload = log_uploads.upload_log(
        actor=at.actor,
        match=match,
        game_number=asked.game,
        content=at.request.sent,
        seating=[asked.first_seat] if asked.first_seat else [],
        link=_link(asked.link),
    )
    return {"log_id": upload.pk}


@routes.write("POST", f"{LOG}/accept", reply=get_log, again=SAME)
def accept_log(at: EventCall, log_id: int) -> None:
    """Accept a log as the record of its game.

    For the other side, and staff.
    """
    upload = _log_of(at, log_id)
    if at.actor.entry_id not in _table(at, upload):
        at.actor.require_staff()
    log_uploads.accept_log(actor=at.actor, upload=upload)


@routes.write("PUT", f"{LOG}/first-seat", reply=get_log, errors=[409], again=SAME)
def set_first_seat(at: EventCall, log_id: int, body: FirstSeat) -> None:
    """Say who is who in a replay whose verdict is `unclear`.

    For the match's players and staff.
    """
    log_uploads.say_who_is_who(actor=at.actor, upload=_log_of(at, log_id), first_seat=body.member)


@routes.read(f"{LOG}/file", errors=[403], files=["application/x-ndjson", "application/json", "text/plain"])
def download_log(at: EventCall, log_id: int, asked: Query[DownloadQuery]) -> HttpResponse:
    """Download a log, or a record without its chat.

    It shows both decks. So until its match counts and those lists are open, it is for staff who are not at that table.
    """
    upload = _log_of(at, log_id)
    if not at.actor.may_see_secrets_of(upload.match, _table(at, upload)):
        raise PermissionDenied("A log shows both decks, so it stays closed until the event's decklists open.")
    return download(upload.log, f"{at.event.slug}-log-{upload.pk}", followed=asked.followed)
