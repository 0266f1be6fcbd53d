"""Attaching a log or a record to a game, having it checked, and accepting it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet

import engine
from tournaments.cards.games import ruleset_of
from tournaments.errors import Refused, Stale
from tournaments.events.access import SYSTEM, Actor
from tournaments.events.models import Match, Upload
from tournaments.events.queries.matches.match_log_to_game import possible_seatings, seating_by_decks
from tournaments.events.queries.matches.match_record_to_game import game_number_of, record_seating, stand_ins
from tournaments.events.queries.matches.scoresheet import MOST_GAMES, Scoresheet
from tournaments.events.services.base import writing
from tournaments.events.services.logs.log_review import review_logs
from tournaments.jobs import Args, task, wake
from tournaments.play.logs import intake, records, verification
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
    link: str = "",
) -> Upload:
    """Store a log, a replay or a text log for a worker to check.

    `seating` gives the members in its first seats, where the decks cannot tell.
    """
    _require_may_upload(actor, Scoresheet(match.pk))
    # This may parse a megabyte or more, so it comes before the event's lock is taken.
    log = intake.take(content)
    log.source = source
    return attach(actor=actor, match=match, game_number=game_number, log=log, seating=seating, link=link)


def _require_may_upload(actor: Actor, sheet: Scoresheet) -> None:
    if not may_upload(actor, sheet):
        raise PermissionDenied("Only this match's players and the staff can upload its logs.")


def attach(
    *, actor: Actor, match: Match, game_number: int, log: GameLog, seating: Sequence[int] = (), link: str = ""
) -> Upload:
    """`upload_log` for a file that `intake` has taken."""
    if not 1 <= game_number <= MOST_GAMES:
        raise Refused(f"A match has no game {game_number}.")
    with writing(match.round.event, actor) as write:
        sheet = Scoresheet(match.pk)
        _require_may_upload(actor, sheet)
        sender = actor.entry_id if actor.entry_id in sheet.entry_ids else None
        sent = match.uploads.filter(sender=sender)
        same = sent.filter(log__content=log.content) if log.content else sent.filter(log__digest=log.digest)
        numbers = (1, 2) if log.is_record and sheet.is_double_sided else (game_number,)
        if resent := same.filter(game_number__in=numbers, seating=list(seating)).first():
            return resent
        if sender and sent.count() >= MOST_UPLOADS_A_MATCH:
            raise Refused(f"You have sent {MOST_UPLOADS_A_MATCH} logs for this match. Ask a judge to upload more.")
        log.save()
        upload = Upload.objects.create(
            match=match,
            game_number=game_number,
            log=log,
            sender_id=sender,
            seating=list(seating),
            partial=log.is_record,
            link=link,
            accepted=sender is None,
        )
        review_logs(match)
        write.audit("{}: uploaded a log for game {}.", sheet.match, game_number, only=[match], statistics=False)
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
        write.audit(
            "{}: accepted a log for game {}.",
            sheet.match,
            upload.game_number,
            only=[sheet.match],
            statistics=sheet.match.counts,
        )


def say_who_is_who(*, actor: Actor, upload: Upload, first_seat: int) -> None:
    """Name the member in the first seat of a record whose decks and names do not tell."""
    with writing(upload.match.round.event, actor) as write:
        upload.refresh_from_db()
        sheet = Scoresheet(upload.match_id)
        _require_may_upload(actor, sheet)
        if upload.seating == [first_seat]:
            return
        if upload.finding != Upload.Finding.UNCLEAR:
            raise Stale("It is already known who is who in that game.")
        if (member := next((member for member in sheet.members if member.pk == first_seat), None)) is None:
            raise Refused("That player is not at this table.")
        Upload.objects.filter(pk=upload.pk).update(seating=[first_seat])
        review_logs(sheet.match)
        write.audit(
            "{}: {} has the first seat in game {}.", sheet.match, member, upload.game_number, only=[sheet.match]
        )
        wake(check_upload, upload.pk)


def _of_real_events() -> QuerySet[Upload]:
    return Upload.objects.filter(match__round__event__discard_after=None)


def _unjudged(upload_id: int) -> QuerySet[Upload]:
    return _of_real_events().filter(verification.UNJUDGED | Q(outdated=True), pk=upload_id).select_related("log")


def _keep_crash(upload_id: int) -> None:
    if upload := _unjudged(upload_id).filter(log__crashed=False).first():
        verification.mark_crashed(upload.log)
        _keep_findings(upload, Scoresheet(upload.match_id), upload.seating)


def _unchecked() -> list[Args]:
    waiting = _of_real_events().filter(finding=Upload.Finding.WAITING)
    crashed = _of_real_events().filter(log__in=GameLog.objects.filter(crashed=True))
    outdated = _of_real_events().filter(outdated=True)
    return [args for uploads in (waiting, crashed, outdated) for args in uploads.order_by("pk").values_list("pk")]


@task(queue="verify", pending=_unchecked, on_failure=_keep_crash)
def check_upload(upload_id: int) -> None:
    """Replay an upload's log, or read and follow its record. That holds no lock, and the first to finish is kept."""
    if (upload := _unjudged(upload_id).first()) is None:
        return
    sheet, log = Scoresheet(upload.match_id), upload.log
    seating = upload.seating
    with verification.failing_alone(log):
        intake.take_late(log)
    if log.is_record:
        _check_record(upload, sheet)
    elif verification.lacks_decks(log):
        seatings = possible_seatings(upload, sheet)
        guesses = [[sheet.deck_for(member, upload.game_number) for member in members] for members in seatings]
        seating = [member.pk for member in seatings[verification.replay(log, guesses, _cards_for(log, sheet))]]
    else:
        verification.replay(log, cards=_cards_for(log, sheet))
        if log.verdict in (engine.Verdict.ILLEGAL, engine.Verdict.INCOMPLETE):
            seating = seating or [member.pk for member in seating_by_decks(upload, sheet)]
    _keep_findings(upload, sheet, seating)


def _check_record(upload: Upload, sheet: Scoresheet) -> None:
    """It is read first, since which list stands in for which seat depends on what it shows."""
    log, rulebook = upload.log, sheet.event.rulebook
    records.read(log, rulebook)
    record = log.recorded_game
    if record is None or record.game != sheet.event.game or len(record.seats) != len(sheet.members):
        return
    upload.game_number = game_number_of(record, sheet, upload.game_number)
    if log.kind == GameLog.Kind.REPLAY and (seating := record_seating(record, upload, sheet)):
        log.stand_ins = stand_ins(record, seating, sheet, upload.game_number)
        records.follow(log, replace(rulebook, options=sheet.options), log.stand_ins)


def _keep_findings(upload: Upload, sheet: Scoresheet, seating: list[int]) -> None:
    log = upload.log
    with writing(sheet.event, SYSTEM) as write:
        partial = log.is_record and log.verdict != engine.Verdict.VERIFIED
        if _unjudged(upload.pk).update(seating=seating, game_number=upload.game_number, partial=partial):
            GameLog.objects.filter(pk=log.pk).update(stand_ins=log.stand_ins, **verification.findings(log))
            review_logs(sheet.match)
            found = "could not be checked" if log.crashed else f"is {log.verdict}"
            write.audit("{}: the log for game {} {}.", sheet.match, upload.game_number, found, only=[sheet.match])


def _cards_for(log: GameLog, sheet: Scoresheet) -> Path | None:
    """The event's own cards, which mean nothing to a log of some other game."""
    with suppress(engine.EngineError):
        if engine.read_header(bytes(log.content)).game == sheet.event.game:
            return sheet.event.rulebook.cards
    return None
