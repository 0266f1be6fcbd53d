"""Attaching many logs at once."""

from collections.abc import Sequence

from tournaments.errors import Stale
from tournaments.events.access import Actor
from tournaments.events.models import Event, Match, Participant, Round, Stage, Upload
from tournaments.events.services.base import fingerprint, writing
from tournaments.events.services.logs.log_uploads import check_upload
from tournaments.events.services.setup.scratch_events import keep, scratch_event, writing_to
from tournaments.jobs import progress, wake
from tournaments.jobs.pacing import batches
from tournaments.play.models import GameLog

LOGS_AT_ONCE = 20


def attach_all(*, actor: Actor, event: Event, logs: Sequence[tuple[Match, int, GameLog]]) -> None:
    """Staff's upload of many files, each with its match and its game's number. All are stored, or none."""
    actor.require_staff()
    new = {
        (match, number, bytes(log.content)): log
        for match, number, log in progress.each(logs, "Looking for logs that are here already")
        if not match.uploads.filter(game_number=number, log__content=log.content).exists()
    }
    if not new:
        return
    own = set(Participant.objects.filter(entry=actor.entry_id or 0).values_list("match", flat=True))
    uploads = [
        Upload(
            game_number=number,
            log=log,
            partial=log.is_record,
            sender_id=actor.entry_id if match.pk in own else None,
            accepted=match.pk not in own,
        )
        for (match, number, _), log in new.items()
    ]
    matches = [match for match, *_ in new]
    purpose = fingerprint({"by": actor.user, "logs": [(match.pk, number, len(file)) for match, number, file in new]})
    with scratch_event(event, f"logs-{purpose}") as scratch:
        with writing_to(scratch):
            stage = Stage.objects.create(event=scratch)
            scratch_match = Match.objects.create(round=Round.objects.create(event=scratch, stage=stage, number=1))
        for batch in progress.each(list(batches(uploads, LOGS_AT_ONCE)), "Storing the logs"):
            with writing_to(scratch):
                GameLog.objects.bulk_create(upload.log for upload in batch)
                for upload in batch:
                    upload.match = scratch_match
                Upload.objects.bulk_create(batch)
        for upload, match in zip(uploads, matches, strict=True):
            upload.match = match
        with writing(event, actor) as write:
            keep(scratch)
            here = set(Match.objects.filter(round__event=event).order_by().values_list("pk", flat=True))
            if not here.issuperset(match.pk for match in matches):
                raise Stale("Nothing was added: a round has just been paired anew. Send the files again.")
            Upload.objects.bulk_create(uploads, update_conflicts=True, unique_fields=["pk"], update_fields=["match"])
            if len(uploads) == 1:
                match, number = matches[0], uploads[0].game_number
                write.audit("{}: uploaded a log for game {}.", match, number, only=matches, statistics=False)
            else:
                write.audit("Uploaded {} logs.", len(uploads), only=matches, statistics=False)
            for upload in uploads:
                wake(check_upload, upload.pk)
