import errno
import time
from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from tournaments import jobs
from tournaments.jobs import attempts, sweeps
from tournaments.jobs.models import Job


class Work:
    """Numbered pieces of pending work, a queue, and a clock. A piece in `faults` raises that."""

    def __init__(self, monkeypatch):
        self.pending, self.faults, self.queue, self.runs, self.failures = [], {}, [], [], []
        self.now = timezone.now()

        # No broker is used, and Celery takes each name once.
        monkeypatch.setattr(jobs, "shared_task", Mock())

        sweeps.all_tasks()
        monkeypatch.setattr(jobs, "TASKS", [])

        @jobs.task(
            queue="count", pending=lambda: [(number,) for number in self.pending], on_failure=self.failures.append
        )
        def do(number):
            self.runs.append(number)
            if fault := self.faults.get(number):
                raise fault() if callable(fault) else fault
            self.pending = [each for each in self.pending if each != number]

        self.task = do
        monkeypatch.setattr(jobs, "CHORES", [])
        monkeypatch.setattr(jobs, "_send", lambda task, args: self.queue.append(args))
        monkeypatch.setattr(timezone, "now", lambda: self.now)

    def sweep(self, after=15):
        self.now += timedelta(seconds=after)
        sweeps.sweep({"count": len(self.queue)})

    def drain(self):
        while self.queue:
            try:
                attempts.attempt(self.task, self.queue.pop(0))
            except SystemExit:
                continue  # as a worker that is killed, and started again

    def go_on(self, times):
        for _ in range(times):
            self.sweep()
            self.drain()


@pytest.fixture
def work(transactional_db, monkeypatch):
    return Work(monkeypatch)


def test_a_job_that_succeeds_costs_one_read(work, django_assert_num_queries):
    work.pending = [1]
    jobs.wake(work.task, 1)
    with django_assert_num_queries(1):
        work.drain()
    assert work.pending == []


def test_a_job_that_keeps_failing_rests_longer_each_time_and_then_fails_alone(work, caplog):
    # Half a character in a captured log cannot be sent between xdist's processes.
    caplog.set_level("CRITICAL", "tournaments.jobs.attempts")
    work.pending, work.faults = [1, 2], {1: ValueError("bad\0 row \ud800")}
    tried = []
    for sweep in range(60):
        work.go_on(1)
        tried += [sweep] * work.runs.count(1)
        work.runs.clear()
    assert tried == [0, 1, 5]
    assert work.pending == work.failures == [1]
    job = Job.objects.get()
    assert job.failed
    assert job.cause == "ValueError: bad row ?"


def test_a_job_that_kills_its_worker_fails_too(work):
    work.pending, work.faults = [1, 2], {1: SystemExit}
    work.go_on(30)
    assert work.runs.count(1) == attempts.MOST_TRIES
    assert work.pending == work.failures == [1]
    assert Job.objects.get().cause == attempts.WORKER_DIED


def test_a_job_that_hangs_is_stopped(work, monkeypatch):
    monkeypatch.setitem(attempts.MOST_SECONDS, "count", 0.05)
    work.pending, work.faults = [1], {1: lambda: time.sleep(60)}
    work.go_on(1)
    assert Job.objects.get().cause == "TimeLimitExceeded: It was stopped after 0.05 seconds."


@pytest.mark.parametrize("outage", [OperationalError("connection refused"), OSError(errno.ENOSPC, "No space left")])
def test_an_outage_uses_up_no_tries(work, outage):
    work.pending, work.faults = [1], {1: outage}
    work.go_on(10)
    job = Job.objects.get()
    assert (job.tries, job.failed, len(work.runs)) == (0, None, 10)
    assert str(outage) in job.cause

    work.faults = {}
    work.go_on(1)
    assert not work.pending
    assert not Job.objects.exists()


def test_a_query_that_can_never_work_is_no_outage(work):
    work.pending, work.faults = [1], {1: lambda: connection.cursor().execute("SELECT * FROM no_such_table")}
    work.go_on(10)
    assert work.failures == [1]


def test_a_retry_gives_a_failed_job_its_tries_again(work):
    work.pending, work.faults = [1], {1: ValueError}
    work.go_on(10)
    work.faults = {}
    assert attempts.retry(work.task, 1)
    assert not attempts.retry(work.task, 1)
    work.drain()
    assert not work.pending
    assert not Job.objects.exists()


def test_new_writes_earn_a_failed_job_one_try_in_ten_minutes(work):
    work.pending, work.faults = [1], {1: ValueError}
    work.go_on(6)
    work.runs.clear()
    for _ in range(50):
        jobs.wake(work.task, 1)
        work.go_on(1)
    assert work.runs == [1]
    assert Job.objects.get().failed


def test_sweeps_add_nothing_to_a_long_queue(work):
    work.pending = list(range(600))
    for _ in range(20):
        work.sweep()
    assert len(work.queue) == 600


def test_a_sweep_does_not_repeat_what_the_writer_queued(work):
    work.pending = [1, 2]
    jobs.wake(work.task, 1)
    jobs.wake(work.task, 2)
    work.sweep()
    assert work.queue == [(1,), (2,)]


def test_a_lost_message_is_sent_again_even_if_the_queue_is_never_empty(work):
    work.pending, work.queue = [1], [(99,)]
    for _ in range(6):
        work.sweep()
    assert work.queue == [(99,), (1,)]


def test_a_worker_fills_only_its_own_queues(work):
    work.pending = [1]
    sweeps.sweep({"verify": 0})
    assert not work.queue


def test_a_job_that_is_running_is_neither_queued_nor_started_again(work):
    def meanwhile():
        work.sweep(after=1)
        assert not work.queue
        attempts.attempt(work.task, (1,))
        return ValueError("once")

    work.pending, work.faults = [1], {1: meanwhile}
    work.go_on(1)
    assert work.runs == [1]
    assert Job.objects.get().cause == "ValueError: once"


def test_a_failed_job_is_forgotten_with_its_work(work):
    work.pending, work.faults = [1], {1: ValueError}
    work.go_on(10)
    work.pending = []
    work.sweep()
    assert not Job.objects.exists()


def test_a_task_that_cannot_list_its_work_stops_no_other_and_loses_no_record(work, caplog):
    def broken():
        raise RuntimeError("a bad row")

    other = jobs.task(queue="count", pending=broken)(broken)
    jobs.TASKS.reverse()
    attempts.give_up(other, (7,), "It failed before.")
    work.pending = [1]
    work.go_on(1)
    assert not work.pending
    assert Job.objects.get().failed
    assert "a bad row" in caplog.text


def test_work_that_had_failed_under_a_tasks_old_name_is_done_under_the_new_one(work):
    Job.objects.create(task="tournaments.notices.tasks.send_email", args="[1]", tries=3, failed=work.now)
    work.pending = [1]
    work.go_on(1)
    assert not work.pending
    assert not Job.objects.exists()
