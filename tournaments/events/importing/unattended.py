"""Importing a file with no preview, in a worker, for a program that asks afterwards what came of it."""

import json
from contextlib import suppress
from typing import Any

import msgspec
from django.utils.text import capfirst

from tournaments.accounts.models import User
from tournaments.accounts.policy import require_event_creator
from tournaments.errors import Refused
from tournaments.events.importing.pending_uploads import PendingUpload
from tournaments.events.importing.previews import Choices, import_previewed, previews_of
from tournaments.files import File, UnreadableFile
from tournaments.jobs import long_jobs
from tournaments.jobs.long_jobs import Outcome
from tournaments.jobs.models import LongJob


def start_import(*, user: User, file: File, choices: Choices, confirmed: bool, back: str) -> LongJob:
    """`confirmed` lets it change or remove what an earlier import of the same event holds."""
    require_event_creator(user)
    chosen = {name: value for name, value in msgspec.to_builtins(choices).items() if name != "same"}
    return long_jobs.start(
        import_file,
        user=user,
        title="Importing",
        back=back,
        file=file.content,
        name=file.name,
        choices=chosen,
        confirmed=confirmed,
    )


def import_file(job: LongJob, *, name: str, choices: dict[str, Any], confirmed: bool) -> Outcome:
    """Its content is the ids of the events. Decks that the file only links to are not fetched."""
    chosen = msgspec.convert(choices, Choices)
    try:
        with long_jobs.sent_file(job) as file:
            upload = PendingUpload("import", [File(name, file.read())]).read(chosen.encoding)
    except UnreadableFile as error:
        raise Refused(*(capfirst(str(fault)) for fault in error.faults)) from None
    if not upload.events:
        raise Refused(*(f"{each.name}: {each.event}" for each in map(upload.refusal_of, upload.other_files)))
    previews = previews_of(job.user, upload, {}, chosen)
    if not confirmed and (doubts := [doubt for each in previews for doubt in each.doubts]):
        raise Refused(*doubts, "Nothing was imported. To go ahead, send it again with ?confirmed=true.")
    imported = import_previewed(job.user, upload, previews, job.changed)
    faults = [*(f"{each.file}: {fault}" for each in previews for fault in each.faults), *imported.faults]
    if not imported.events:
        raise Refused(*faults)
    remarks = [f"{each.file}: {remark}" for each in previews if each.plan for remark in each.plan.remarks]
    told = f"Imported {len(imported.events):,} event{'s' * (len(imported.events) > 1)}."
    content = json.dumps([event.pk for event in imported.events]).encode()
    return Outcome(told, imported.events[0].get_absolute_url(), faults + remarks, content)


def events_imported_by(job: LongJob) -> list[int]:
    """Empty until it is done."""
    with suppress(Refused), long_jobs.made_file(job) as file:
        return list(json.load(file))
    return []
