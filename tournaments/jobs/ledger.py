"""Keeping the jobs' rows in step with what is pending, and choosing what a sweep queues."""

import json
import logging
from collections.abc import Callable, Iterator, Mapping
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from tournaments.jobs import Args, Survey, Task, wake
from tournaments.jobs.models import Job
from tournaments.jobs.outages import is_outage

logger = logging.getLogger(__name__)

MOST_TRIES = 3
# In a queue that is not empty, a message is taken for lost after this long, and a second more for each one there.
PATIENCE_SECONDS = 60

Key = tuple[str, str]


def key_of(task: Task[...], args: Args) -> Key:
    return task.name, json.dumps(args)


def row_of(task: Task[...], args: Args) -> QuerySet[Job]:
    name, ids = key_of(task, args)
    return Job.objects.filter(task=name, args=ids)


def rows() -> dict[Key, Job]:
    return {(job.task, job.args): job for job in Job.objects.all()}


def note(task: Task[...], args: Args, **fields: object) -> None:
    name, ids = key_of(task, args)
    Job.objects.update_or_create(task=name, args=ids, defaults=fields)


def cause_of(fault: BaseException) -> str:
    text = f"{type(fault).__name__}: {fault}".removesuffix(": ")[:1000]
    # PostgreSQL stores no NUL, and no database half a character.
    return text.replace("\0", "").encode(errors="replace").decode()


def give_up(task: Task[...], *args: int | str, cause: str) -> None:
    """Fail a job at once, where another try would end the same way. Its sweeper must go on naming it."""
    with transaction.atomic():
        note(task, args, failed=None, cause=cause, tries=MOST_TRIES, queued=None)
        fail(task, args)


def retry(task: Task[...], *args: int | str) -> bool:
    """Give a job that has failed, or rests after a fault, all its tries again. False if it needs no retry."""
    troubled = row_of(task, args).exclude(cause="").exclude(held_until__gt=timezone.now())
    if not troubled.update(failed=None, tries=0, cause="", rests_until=None, held_until=None, queued=timezone.now()):
        return False
    wake(task, *args)
    return True


def take_stock(survey: Callable[[], Survey], backlog: Mapping[str, int]) -> list[tuple[Task[...], Args]]:
    """Give all pending work a row, drop the rows of finished work, and return what to queue."""
    # Read first, so that the row of work that arrives during the survey is not taken for finished.
    known = rows()
    found = survey()
    now = timezone.now()
    new, requeued, due = [], [], []
    for task, args in found.work:
        name, ids = key = key_of(task, args)
        if (job := known.pop(key, None)) is None:
            # Whoever made the work has most likely queued it.
            new.append(job := Job(task=name, args=ids, queued=now))
        if job.failed or job.is_running or task.queue not in backlog:
            continue
        if job.tries >= MOST_TRIES:
            fail(task, args)
        elif not job.is_resting and not _may_be_queued(job, backlog[task.queue]):
            due.append((task, args))
            requeued += [job.pk] if job.pk else []
    if new:
        Job.objects.bulk_create(new, ignore_conflicts=True)
    for some in _batches(requeued):
        some.update(queued=now)
    if not found.faults:
        for some in _batches([job.pk for job in known.values() if not job.is_running]):
            some.delete()
    return due


def fail(task: Task[...], args: Args) -> None:
    """Mark a job whose tries are used up, and let its app say so."""
    spent = row_of(task, args).filter(failed=None, tries__gte=MOST_TRIES)
    with transaction.atomic():
        if spent.update(failed=timezone.now(), held_until=None) and task.on_failure:
            try:
                with transaction.atomic():
                    task.on_failure(*args)
            except Exception as fault:
                # The job stays as it was, and the next sweep comes here again.
                if is_outage(fault):
                    raise
                logger.exception("Could not record that %s%s has failed", task.name, list(args))


def _may_be_queued(job: Job, backlog: int) -> bool:
    if job.queued is None or not backlog:
        return False
    return timezone.now() - job.queued < timedelta(seconds=PATIENCE_SECONDS + backlog)


def _batches(pks: list[int]) -> Iterator[QuerySet[Job]]:
    for start in range(0, len(pks), 500):
        yield Job.objects.filter(pk__in=pks[start : start + 500])
