"""Attaching a log to a game, having it checked, and accepting it."""

from django.core.exceptions import PermissionDenied

import engine
from tournaments.cards.games import ruleset_of
from tournaments.events.access import SYSTEM, Actor
from tournaments.events.decks import swap_for
from tournaments.events.models import Match, Member, Upload
from tournaments.events.scoresheet import MOST_GAMES, Scoresheet
from tournaments.events.services.review import possible_seatings, review_logs
from tournaments.events.services.sideboards import registered_list
from tournaments.events.services.writing import Refused, writing
from tournaments.jobs import task, wake
from tournaments.play import verifying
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
    first_seat: int | None = None,
    source: str = GameLog.Source.UPLOAD,
) -> Upload:
    """Store a log for a worker to check. `first_seat` is the member in seat 0, where the decks cannot tell."""
    if len(content) > engine.MAX_LOG_BYTES:
        raise Refused(f"The file is larger than a log may be ({engine.MAX_LOG_BYTES // 2**20} MB).")
    if not 1 <= game_number <= MOST_GAMES:
        raise Refused(f"A match has no game {game_number}.")
    with writing(match.round.event, actor) as write:
        sheet = Scoresheet(match.pk)
        if not may_upload(actor, sheet):
            raise PermissionDenied("Only this match's players and the staff can upload its logs.")
        sender = actor.entry_id if actor.entry_id in sheet.entry_ids else None
        seating = [] if first_seat is None else [first_seat]
        sent = match.uploads.filter(sender=sender)
        if resent := sent.filter(game_number=game_number, seating=seating, log__content=content).first():
            return resent
        if sender and sent.count() >= MOST_UPLOADS_A_MATCH:
            raise Refused(f"You have sent {MOST_UPLOADS_A_MATCH} logs for this match. Ask a judge to upload more.")
        upload = Upload.objects.create(
            match=match,
            game_number=game_number,
            log=GameLog.objects.create(content=content, source=source),
            sender_id=sender,
            seating=seating,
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


@task(queue="verify")
def check_upload(upload_id: int) -> None:
    """Replay an upload's log. The replay holds no lock, and only the first one to finish is kept."""
    upload = Upload.objects.select_related("log").filter(pk=upload_id, finding=Upload.Finding.WAITING).first()
    if upload is None:
        return
    sheet, log = Scoresheet(upload.match_id), upload.log
    seating = upload.seating
    if verifying.lacks_decks(log):
        seatings = possible_seatings(upload, sheet)
        guesses = [[deck_for(sheet, member, upload.game_number) for member in members] for members in seatings]
        seating = [member.pk for member in seatings[verifying.replay(log, guesses)]]
    else:
        verifying.replay(log)
    with writing(sheet.event, SYSTEM) as write:
        findings = {name: getattr(log, name) for name in verifying.FINDINGS}
        if GameLog.objects.filter(pk=log.pk, verdict="").update(**findings):
            Upload.objects.filter(pk=upload.pk).update(seating=seating)
            review_logs(sheet.match)
            write.audit(f"{sheet.match}: the log for game {upload.game_number} is {log.verdict}.", statistics=True)


def deck_for(sheet: Scoresheet, member: Member, game_number: int) -> engine.Deck:
    """What the site knows of a member's deck in one game; empty with no list."""
    swap = swap_for(sheet.match.swaps.all(), member.pk, game_number)
    decklist = swap.decklist if swap else registered_list(sheet, member)
    deck: engine.Deck = decklist.cards if decklist else {}
    return deck
