"""Attaching a log to a game, having it checked, and accepting it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet

import engine
from tournaments.cards.games import ruleset_of
from tournaments.errors import Refused
from tournaments.events.access import SYSTEM, Actor
from tournaments.events.models import Match, Upload
from tournaments.events.queries.match_log_to_game import possible_seatings
from tournaments.events.queries.scoresheet import MOST_GAMES, Scoresheet
from tournaments.events.services.base import writing
from tournaments.events.services.logs.log_review import review_logs
from tournaments.jobs import Args, task, wake
from tournaments.play.logs import audits, verification
from tournaments.play.models import GameLog

# Far more than honest use needs, and too few to learn an opponent's list from verdicts.
MOST_UPLOADS_A_MATCH = 12


def may_upload(actor: Actor, sheet: Scoresheet) -> bool:
    return (
        (actor.is_staff or actor.entry_id in sheet.entry_ids)
        and ruleset_of(sheet.event.game) is not None
        and sheet.match.round.published is not None
        and len(sheet.lines) > 1
    )


def upload_log(
    *,
    actor: Actor,
    match: Match,
    game_number: int,
    content: bytes,
    seating: Sequence[int] = (),
    source: str = GameLog.Source.UPLOAD,
    partial: bool = False,
    link: str = "",
) -> Upload:
    """Store a log for a worker to check. `seating` gives the members in its first seats, where the decks cannot tell.

    A `partial` record, which some games have, is audited instead of replayed.
    """
    if len(content) > engine.MAX_LOG_BYTES:
        raise Refused(f"The file is larger than a log may be ({engine.MAX_LOG_BYTES // 2**20} MB).")
    if not 1 <= game_number <= MOST_GAMES:
        raise Refused(f"A match has no game {game_number}.")
    with writing(match.round.event, actor) as write:
        sheet = Scoresheet(match.pk)
        if not may_upload(actor, sheet):
            raise PermissionDenied("Only this match's players and the staff can upload its logs.")
        sender = actor.entry_id if actor.entry_id in sheet.entry_ids else None
        sent = match.uploads.filter(sender=sender)
        if resent := sent.filter(game_number=game_number, seating=list(seating), log__content=content).first():
            return resent
        if sender and sent.count() >= MOST_UPLOADS_A_MATCH:
            raise Refused(f"You have sent {MOST_UPLOADS_A_MATCH} logs for this match. Ask a judge to upload more.")
        upload = Upload.objects.create(
            match=match,
            game_number=game_number,
            log=GameLog.objects.create(content=content, source=source),
            sender_id=sender,
            seating=list(seating),
            partial=partial,
            link=link,
            accepted=sender is None,
        )
        review_logs(match)
        write.audit(f"{sheet.match}: uploaded a log for game {game_number}.")
        wake(check_upload, upload.pk)
    return upload


def may_accept(actor: Actor, upload: Upload, sheet: Scoresheet) -> bool:
    """The other side or staff; never whoever sent it."""
    involved = actor.is_staff or actor.entry_id in sheet.entry_ids
    return involved and not upload.accepted and upload.sender_id != actor.entry_id


def accept_log(*, actor: Actor, upload: Upload) -> None:
    with writing(upload.match.round.event, actor) as write:
        upload.refresh_from_db()
        sheet = Scoresheet(upload.match_id)
        if upload.accepted:
            return
        if not may_accept(actor, upload, sheet):
            raise PermissionDenied("A log is accepted by the other side or by staff.")
        Upload.objects.filter(pk=upload.pk).update(accepted=True)
        review_logs(sheet.match)
        write.audit(f"{sheet.match}: accepted a log for game {upload.game_number}.", statistics=sheet.match.counts)


def _unjudged(upload_id: int) -> QuerySet[Upload]:
    return Upload.objects.filter(verification.UNJUDGED, pk=upload_id).select_related("log")


def _keep_crash(upload_id: int) -> None:
    if upload := _unjudged(upload_id).filter(log__crashed=False).first():
        verification.mark_crashed(upload.log)
        _keep_findings(upload, Scoresheet(upload.match_id), upload.seating)


def _unchecked() -> list[Args]:
    waiting = Upload.objects.filter(finding=Upload.Finding.WAITING)
    crashed = Upload.objects.filter(log__in=GameLog.objects.filter(crashed=True))
    return [*waiting.order_by("pk").values_list("pk"), *crashed.order_by("pk").values_list("pk")]


@task(queue="verify", pending=_unchecked, on_failure=_keep_crash)
def check_upload(upload_id: int) -> None:
    """Replay an upload's log. The replay holds no lock, and only the first one to finish is kept."""
    if (upload := _unjudged(upload_id).first()) is None:
        return
    sheet, log = Scoresheet(upload.match_id), upload.log
    seating, rulebook = upload.seating, sheet.event.rulebook
    if upload.partial and rulebook.ruleset:
        with verification.failing_alone(log):
            audits.audit(log, rulebook.ruleset)
    elif verification.lacks_decks(log):
        seatings = possible_seatings(upload, sheet)
        guesses = [[sheet.deck_for(member, upload.game_number) for member in members] for members in seatings]
        seating = [member.pk for member in seatings[verification.replay(log, guesses, _cards_for(log, sheet))]]
    else:
        verification.replay(log, cards=_cards_for(log, sheet))
    _keep_findings(upload, sheet, seating)


def _keep_findings(upload: Upload, sheet: Scoresheet, seating: list[int]) -> None:
    log = upload.log
    with writing(sheet.event, SYSTEM) as write:
        if _unjudged(upload.pk).update(seating=seating):
            GameLog.objects.filter(pk=log.pk).update(**verification.findings(log))
            review_logs(sheet.match)
            found = "could not be checked" if log.crashed else f"is {log.verdict}"
            write.audit(f"{sheet.match}: the log for game {upload.game_number} {found}.", statistics=True)


def _cards_for(log: GameLog, sheet: Scoresheet) -> Path | None:
    """The event's own cards, which mean nothing to a log of some other game."""
    with suppress(engine.EngineError):
        if engine.read_header(bytes(log.content)).game == sheet.event.game:
            return sheet.event.rulebook.cards
    return None
