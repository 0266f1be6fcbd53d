"""One try at a job, in a worker.

A job with no row is run with no write to the ledger, so the usual case costs one read. If it kills its worker, the
next sweep gives it a row, and from then on each try is counted before it starts.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from datetime import datetime, timedelta
from functools import partial

from django.db import Error, close_old_connections, connection
from django.db.models import QuerySet
from django.utils import timezone

from tournaments.jobs import Args, Task, ledger
from tournaments.jobs.deadlines import Overtime, deadline
from tournaments.jobs.models import Job
from tournaments.jobs.outages import is_outage

logger = logging.getLogger(__name__)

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
    row = ledger.row_of(task, args)
    try:
        job = row.first()
        if job and not _claim(job):
            return
    except Error as fault:
        logger.warning("Could not start %s%s, which waits for the next sweep: %s", task.name, list(args), fault)
        return
    earlier = job.tries if job else 0
    try:
        with _holding(row) if job else nullcontext(), deadline(MOST_SECONDS[task.queue]):
            task(*args)
    except (Exception, Overtime) as fault:
        outage = is_outage(fault)
        logger.error("%s%s failed: %s", task.name, list(args), fault, exc_info=not outage)
        if outage:
            _record(partial(_postpone, task, args, job, ledger.cause_of(fault)), insist=job is not None)
        else:
            _record(partial(_count_failure, task, args, earlier + 1, ledger.cause_of(fault)), insist=True)
    else:
        if job:
            # A task that has given up keeps its row.
            _record(row.filter(failed=None).delete, insist=True)


def _claim(job: Job) -> bool:
    if job.is_running or job.is_resting:
        return False
    if job.failed and job.failed > _after(-SECOND_CHANCE_SECONDS):
        return False
    if not job.failed and job.tries >= ledger.MOST_TRIES:
        return False
    unchanged = Job.objects.filter(pk=job.pk, tries=job.tries, held_until=job.held_until, failed=job.failed)
    tries = min(job.tries + 1, ledger.MOST_TRIES)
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


def _postpone(task: Task[...], args: Args, job: Job | None, cause: str) -> None:
    """An outage is not the job's fault, so its try is given back."""
    tries = min(job.tries, ledger.MOST_TRIES - 1) if job else 0
    ledger.note(task, args, tries=tries, cause=cause, held_until=None, queued=None, failed=None)


def _count_failure(task: Task[...], args: Args, tries: int, cause: str) -> None:
    tries = min(tries, ledger.MOST_TRIES)
    rest = _after(REST_SECONDS[tries - 1]) if tries < ledger.MOST_TRIES else None
    ledger.note(task, args, tries=tries, cause=cause, held_until=None, queued=None, rests_until=rest)
    ledger.fail(task, args)


def _record(write: Callable[[], object], *, insist: bool) -> None:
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
