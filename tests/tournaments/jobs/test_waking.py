from unittest.mock import Mock

import pytest
from django.db import transaction

from topcut import celery
from tournaments import jobs
from tournaments.events.services.logs.log_uploads import check_upload


@pytest.fixture
def task(transactional_db, monkeypatch):
    monkeypatch.setattr(jobs, "_resting_until", 0)
    return Mock(queue="count")


def test_a_task_is_queued_only_after_commit(task):
    with transaction.atomic():
        jobs.wake(task, 7)
        task.apply_async.assert_not_called()
    assert task.apply_async.call_args.args == ((7,),)
    assert task.apply_async.call_args.kwargs["queue"] == "count"


def test_a_write_that_is_rolled_back_queues_nothing(task):
    with transaction.atomic():
        jobs.wake(task, 7)
        transaction.set_rollback(True)
    task.apply_async.assert_not_called()


def test_a_broker_that_is_down_fails_no_request_and_is_left_alone_for_a_while(task, caplog, monkeypatch):
    task.apply_async.side_effect = ConnectionRefusedError("refused")
    jobs.wake(task, 1)
    jobs.wake(task, 2)
    assert task.apply_async.call_count == 1
    assert "waits for the next sweep: refused" in caplog.text

    later = jobs.time.monotonic() + jobs.REST_SECONDS
    monkeypatch.setattr(jobs, "time", Mock(monotonic=lambda: later))
    jobs.wake(task, 3)
    assert task.apply_async.call_count == 2


def test_the_broker_tells_how_long_each_queue_is(transactional_db, monkeypatch):
    monkeypatch.setattr(jobs, "_resting_until", 0)
    before = celery.backlog(jobs.QUEUES)
    for upload_id in range(3):
        jobs.wake(check_upload, upload_id)
    assert celery.backlog(jobs.QUEUES) == before | {"verify": before["verify"] + 3}
