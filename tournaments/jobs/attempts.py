"""Trying a job in a worker, and counting its tries.

A job with no row is run without writing one, so the usual case costs one read. If it kills its worker, the
next sweep gives it a row, and from then on each try is counted before it starts.
"""

import json
import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from datetime import datetime, timedelta
from functools import partial

from django.db import Error, close_old_connections, connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from tournaments.jobs import Args, Task, wake
from tournaments.jobs.deadlines import TimeLimitExceeded, deadline
from tournaments.jobs.models import Job
from tournaments.jobs.outages import is_outage

logger = logging.getLogger(__name__)

MOST_TRIES = 3
MOST_SECONDS = {"verify": 60, "count": 1800, "send": 300}
# After the first failed try, and after the second.
REST_SECONDS = (15, 60)
# A job that is not heard of for this long has lost its worker.
HOLD_SECONDS = 20
# A new write may have mended what a job failed on, so it earns one more try, this long after the last at the soonest.
SECOND_CHANCE_SECONDS = 600
# How long a worker waits for the database to take the outcome of a try.
RECORD_SECONDS = 600
WORKER_DIED = "The worker stopped in the middle of it."


def attempt(task: Task[...], args: Args) -> None:
    """Run the job unless it is running, resting or failed, and record how that went."""
    row = _row(task, args)
    try:
        job = row.first()
        if job and not _claim(job):
            return
    except Error as fault:
        logger.warning("Could not start %s%s, which waits for the next sweep: %s", task.name, list(args), fault)
        return
    try:
        with _holding(row) if job else nullcontext(), deadline(MOST_SECONDS[task.queue]):
            task(*args)
    except (Exception, TimeLimitExceeded) as fault:
        outage, tries = is_outage(fault), job.tries if job else 0
        logger.error("%s%s failed: %s", task.name, list(args), fault, exc_info=not outage)
        if outage:
            # That is not the job's fault, so its try is given back.
            _record(partial(_release, task, args, cause_of(fault), tries=min(tries, MOST_TRIES - 1)), insist=bool(job))
        elif tries + 1 < MOST_TRIES:
            rest = _after(REST_SECONDS[tries])
            _record(partial(_release, task, args, cause_of(fault), tries=tries + 1, rests_until=rest))
        else:
            _record(partial(give_up, task, args, cause_of(fault)))
    else:
        if job:
            # A task that has given up keeps its row.
            _record(row.filter(failed=None).delete)


def give_up(task: Task[...], args: Args, cause: str) -> None:
    """Mark a job as failed, and let its app say so. An outage leaves both undone, for the next sweep."""
    with transaction.atomic():
        _release(task, args, cause, tries=MOST_TRIES, failed=timezone.now())
        if task.on_failure:
            try:
                with transaction.atomic():
                    task.on_failure(*args)
            except Exception as fault:
                if is_outage(fault):
                    raise
                logger.exception("Could not record that %s%s has failed", task.name, list(args))


def retry(task: Task[...], *args: int | str) -> bool:
    """Give a job that has failed, or rests after a fault, all its tries again. False if it needs no retry."""
    troubled = _row(task, args).exclude(cause="").exclude(held_until__gt=timezone.now())
    if not troubled.update(failed=None, tries=0, cause="", rests_until=None, held_until=None, queued=timezone.now()):
        return False
    wake(task, *args)
    return True


def cause_of(fault: BaseException) -> str:
    text = f"{type(fault).__name__}: {fault}".removesuffix(": ")[:1000]
    # PostgreSQL stores no NUL, and no database half a character.
    return text.replace("\0", "").encode(errors="replace").decode()


def _row(task: Task[...], args: Args) -> QuerySet[Job]:
    return Job.objects.filter(task=task.name, args=json.dumps(args))


def _claim(job: Job) -> bool:
    if job.is_running or job.is_resting:
        return False
    if job.failed and job.failed > _after(-SECOND_CHANCE_SECONDS):
        return False
    if not job.failed and job.tries >= MOST_TRIES:
        return False
    unchanged = Job.objects.filter(pk=job.pk, tries=job.tries, held_until=job.held_until, failed=job.failed)
    tries = min(job.tries + 1, MOST_TRIES)
    claim = {"tries": tries, "held_until": _after(HOLD_SECONDS), "queued": None, "failed": None}
    return bool(unchanged.update(**claim, cause=WORKER_DIED))


@contextmanager
def _holding(row: QuerySet[Job]) -> Iterator[None]:
    """Show that the job is running, for as long as it is."""
    done = threading.Event()

    def renew() -> None:
        while not done.wait(HOLD_SECONDS / 4):
            with suppress(Error):
                row.filter(failed=None).update(held_until=_after(HOLD_SECONDS))
            connection.close()

    renewer = threading.Thread(target=renew, name="hold", daemon=True)
    renewer.start()
    try:
        yield
    finally:
        done.set()
        renewer.join()


def _release(task: Task[...], args: Args, cause: str, **outcome: object) -> None:
    idle = {"held_until": None, "queued": None, "rests_until": None, "failed": None}
    Job.objects.update_or_create(task=task.name, args=json.dumps(args), defaults={**idle, "cause": cause, **outcome})


def _record(write: Callable[[], object], *, insist: bool = True) -> None:
    """Left unrecorded, a counted try would pass for a dead worker. No other job could run meanwhile anyway."""
    limit = time.monotonic() + RECORD_SECONDS * insist
    while True:
        try:
            write()
        except Error as fault:
            if not is_outage(fault):
                raise
            if time.monotonic() >= limit:
                return
            close_old_connections()
            time.sleep(1)
        else:
            return


def _after(seconds: float) -> datetime:
    return timezone.now() + timedelta(seconds=seconds)
