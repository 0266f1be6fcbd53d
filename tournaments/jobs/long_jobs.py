"""Heavy work that a person waits for: a worker does it, and a page shows its progress and then what came of it.

    def count_lines(job: LongJob, *, word: str) -> Outcome:
        with sent_file(job) as file:
            progress.report("Counting")
            return Outcome(f"{sum(word.encode() in line for line in file)} lines have it.")

    return redirect(start(count_lines, user=user, title="Counting lines", back=request.path, file=upload, word="rez"))

The function says no by raising `Refused`. If its worker is killed it is called again, so it must be safe to repeat.
"""

import hashlib
import io
import json
import logging
import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import IO, Any

from django.core.cache import caches
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone
from django.utils.module_loading import import_string

from tournaments.errors import Refused
from tournaments.jobs import progress, task, temporary_files, wake
from tournaments.jobs.deadlines import TimeLimitExceeded
from tournaments.jobs.models import Job, LongJob
from tournaments.jobs.outages import is_outage

logger = logging.getLogger(__name__)

State = LongJob.State
MOST_AT_ONCE = 3
MOST_NOTES = 200
REPORT_SECONDS = 0.5
STEP_KEPT_SECONDS = 1800
FAULT = "It failed through a fault in Topcut or its server. The site's owner can find the details in the log."
EXPIRED = "Its file is no longer kept. Start again."


@dataclass
class Outcome:
    """With a `url` and no `message`, the progress page leads straight there."""

    message: str = ""
    url: str = ""
    notes: Sequence[str] = ()
    content: bytes | None = None  # for `made_file`
    file_name: str = ""  # offers the content as a download


def start(
    function: Callable[..., Outcome],
    /,
    *,
    user: Any,
    title: str,
    back: str,
    file: bytes | IO[bytes] | None = None,
    **arguments: object,
) -> LongJob:
    """`arguments` must fit in JSON. Asking again for a job that is still under way gives that job."""
    job = LongJob(user=user, title=title.replace("\0", ""), back=back, function=name_of(function), arguments=arguments)
    sent = io.BytesIO(file) if isinstance(file, bytes) else file
    digest = hashlib.sha256(json.dumps([job.function, arguments]).encode())
    while sent and (piece := sent.read(temporary_files.PIECE_BYTES)):
        digest.update(piece)
    job.request = digest.hexdigest()
    if twin := _twin_of(job):
        return twin
    if sent:
        sent.seek(0)
        job.sent = temporary_files.save(f"for {job.key}", sent)
    with transaction.atomic():
        if twin := _twin_of(job):
            return twin
        job.save()
        # With a row from the start, one worker holds the job, and no other runs it meanwhile.
        Job.objects.create(task=long_job.name, args=json.dumps([job.pk]), queued=timezone.now())
        wake(long_job, job.pk)
    return job


def name_of(function: Callable[..., Outcome]) -> str:
    return f"{function.__module__}.{function.__name__}"


def _twin_of(job: LongJob) -> LongJob | None:
    others = list(LongJob.objects.filter(user=job.user, state__in=(State.WAITING, State.RUNNING)))
    twin = next((other for other in others if other.request == job.request), None)
    if twin is None and len(others) >= MOST_AT_ONCE:
        raise Refused(f"You have {len(others)} jobs under way. Wait for one, or cancel it under Your jobs.")
    return twin


def cancel(job: LongJob) -> None:
    """A job that is running stops at its next report, unless its change has taken effect by then."""
    row = LongJob.objects.filter(pk=job.pk)
    if row.filter(state=State.WAITING).update(state=State.CANCELLED, changed=timezone.now()):
        temporary_files.delete(f"for {job.key}")
    row.filter(state=State.RUNNING).update(state=State.CANCELLING)


def sent_file(job: LongJob) -> IO[bytes]:
    return _opened(f"for {job.key}", job.sent)


def made_file(job: LongJob) -> IO[bytes]:
    return _opened(f"from {job.key}", job.made)


def _opened(owner: str, key: str) -> IO[bytes]:
    if (file := temporary_files.open_file(owner, key)) is None:
        raise Refused(EXPIRED)
    return file


def _if_steps_can_be_kept() -> suppress:
    from redis import RedisError  # Imported late, so that an idle site does not hold it.

    return suppress(RedisError, OSError)


def step_of(job: LongJob) -> progress.Step | None:
    with _if_steps_can_be_kept():
        if step := caches["heartbeats"].get(job.key):
            return progress.Step(*step)
    return None


@contextmanager
def _watched(job: LongJob) -> Iterator[None]:
    """Steps go where the workers' heartbeats do, since a write to the database would have to wait its turn."""
    last, shown = -math.inf, progress.Step("")

    def watch(step: progress.Step) -> None:
        nonlocal last, shown
        if (step.text, step.may_cancel) == (shown.text, shown.may_cancel) and time.monotonic() < last + REPORT_SECONDS:
            return
        last, shown = time.monotonic(), step
        if step.may_cancel and not LongJob.objects.filter(pk=job.pk, state=State.RUNNING).exists():
            raise progress.Cancelled
        with _if_steps_can_be_kept():
            caches["heartbeats"].set(job.key, tuple(step), STEP_KEPT_SECONDS)

    try:
        with progress.watched_by(watch):
            yield
    finally:
        with _if_steps_can_be_kept():
            caches["heartbeats"].delete(job.key)


def _end(job: LongJob, state: str, outcome: Outcome) -> None:
    made = "" if outcome.content is None else temporary_files.save(f"from {job.key}", outcome.content)
    notes = [note.replace("\0", "") for note in outcome.notes[:MOST_NOTES]]
    if (more := len(outcome.notes) - MOST_NOTES) > 0:
        notes.append(f"And {more:,} more.")
    told = {"message": outcome.message, "notes": notes, "url": outcome.url, "file_name": outcome.file_name}
    LongJob.objects.filter(pk=job.pk).update(state=state, changed=timezone.now(), made=made, **told)
    temporary_files.delete(f"for {job.key}")


def _give_up(long_job_id: int) -> None:
    for job in LongJob.objects.filter(pk=long_job_id, state__in=LongJob.UNFINISHED):
        cause = "The worker stopped in the middle of it each time that it was tried. The server may be short of memory."
        _end(job, State.FAILED, Outcome(notes=[cause]))


@task(
    queue="count",
    pending=lambda: LongJob.objects.filter(state__in=LongJob.UNFINISHED).order_by("pk").values_list("pk"),
    on_failure=_give_up,
)
def long_job(long_job_id: int) -> None:
    row = LongJob.objects.filter(pk=long_job_id, state__in=LongJob.UNFINISHED)
    row.filter(state=State.WAITING).update(state=State.RUNNING)
    if (job := row.first()) is None:
        return
    try:
        with _watched(job):
            progress.report("Starting")
            state, outcome = State.DONE, import_string(job.function)(job, **job.arguments)
    except progress.Cancelled as stop:
        state, outcome = State.CANCELLED, Outcome(*stop.args[:1])
    except (Refused, PermissionDenied, TimeLimitExceeded) as refusal:
        state, outcome = State.FAILED, Outcome(notes=[str(reason) for reason in refusal.args])
    except Exception as fault:
        if is_outage(fault):
            raise
        # Somebody is waiting, and would only see it fail twice more.
        logger.exception("%s failed", job.function)
        state, outcome = State.FAILED, Outcome(notes=[FAULT])
    _end(job, state, outcome)


def forget_old() -> None:
    old = LongJob.objects.filter(changed__lt=timezone.now() - temporary_files.KEPT_FOR).exclude(
        state__in=LongJob.UNFINISHED
    )
    if old.exists():
        old.delete()
