"""The sweep, which queues pending work whose message was lost or whose last try failed."""

import json
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta

from django.db import connection
from django.utils import timezone
from django.utils.module_loading import autodiscover_modules

from tournaments import jobs
from tournaments.jobs import attempts
from tournaments.jobs.models import Job
from tournaments.jobs.outages import is_outage

logger = logging.getLogger(__name__)

# In a queue that is not empty, a message is taken for lost after this long, and a second more for each one there.
PATIENCE_SECONDS = 60


def pending_jobs(task: jobs.Task[...]) -> tuple[dict[jobs.Args, Job], list[Job]]:
    """The task's pending jobs by their arguments, some not saved yet, and the rows of jobs that are done."""
    # Read first, so that the row of work that arrives meanwhile is not taken for done.
    rows = {job.args: job for job in Job.objects.filter(task=task.name)}
    work = {args: json.dumps(args) for args in task.pending()}
    pending = {args: rows.pop(key, Job(task=task.name, args=key)) for args, key in work.items()}
    return pending, list(rows.values())


def all_tasks() -> list[jobs.Task[...]]:
    autodiscover_modules("tasks")
    return jobs.TASKS


def sweep(backlog: Mapping[str, int] | None = None) -> None:
    """Do the chores, and queue the pending work that is not queued, running, resting after a fault, or failed.

    `backlog` names the queues to fill, each with the number of messages in it. By default, all are taken for empty.
    """
    tasks = all_tasks()
    backlog = dict.fromkeys(jobs.QUEUES, 0) if backlog is None else backlog
    # With the database down, one failure says it all.
    connection.ensure_connection()
    for chore in jobs.CHORES:
        with _failing_alone(chore.__name__):
            chore()
    for task in tasks:
        if task.queue in backlog:
            with _failing_alone(task.name):
                _queue_pending(task, backlog[task.queue])
    # An upgrade may rename a task. Its work is still pending, under the new name.
    if (renamed := Job.objects.exclude(task__in=[task.name for task in tasks])).exists():
        renamed.delete()


def _queue_pending(task: jobs.Task[...], backlog: int) -> None:
    pending, done = pending_jobs(task)
    now = timezone.now()
    overdue = now - timedelta(seconds=PATIENCE_SECONDS + backlog)
    queued, due = [], []
    for args, job in pending.items():
        if job.failed or job.is_running or job.is_resting:
            continue
        if job.tries >= attempts.MOST_TRIES:
            attempts.give_up(task, args, job.cause)
            continue
        # Work that has no row yet has most likely been queued by whoever made it.
        in_the_queue = backlog and (not job.pk or (job.queued and job.queued > overdue))
        if not in_the_queue:
            due.append(args)
        if not in_the_queue or not job.pk:
            queued.append(Job(task=task.name, args=job.args, queued=now))
    Job.objects.bulk_create(queued, update_conflicts=True, unique_fields=["task", "args"], update_fields=["queued"])
    # SQLite limits a query's parameters, so any more wait for the next sweep.
    if finished := [job.pk for job in done if not job.is_running][:10_000]:
        Job.objects.filter(pk__in=finished).delete()
    for args in due:
        jobs.wake(task, *args)


@contextmanager
def _failing_alone(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as fault:
        logger.error("The sweep failed in %s: %s", name, fault, exc_info=not is_outage(fault))
