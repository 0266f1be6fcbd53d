import json
from unittest.mock import Mock

import pytest
from django.db import OperationalError

from tests.serving import wait_for
from tests.topcut.pending import add_pending_events, counted_events
from topcut import celery
from topcut.operations import health
from tournaments.jobs import QUEUES


@pytest.mark.long
def test_work_whose_messages_died_with_the_worker_is_finished_by_the_next_one(server):
    worker = server.child("celery")
    worker.suspend()
    add_pending_events(server, 20)
    messages = list((server.data / "queues" / "count").iterdir())
    assert len(messages) == 20
    for message in messages:
        message.unlink()
    assert counted_events(server) == 0

    worker.kill()
    wait_for(lambda: counted_events(server) == 20, "the new worker's sweep")
    assert "worker stopped. Starting it again." in server.output
    assert server.child("celery").pid != worker.pid


def test_a_worker_runs_only_while_there_is_work_and_the_site_is_healthy_all_along(serve):
    server = serve(env={"TOPCUT_WORKER_IDLE": "1"})
    assert not any(map(server.running_worker, QUEUES))
    for total in 1, 2:
        add_pending_events(server, 1)
        wait_for(lambda total=total: counted_events(server) == total, "the count")
        wait_for(lambda: not any(map(server.running_worker, QUEUES)), "the workers to rest")
        assert server.get("/healthz").status == 200
    assert "stopped" not in server.output


@pytest.mark.long
def test_a_message_under_a_tasks_old_name_does_no_harm(server):
    worker = server.child("celery")
    send = "from topcut.celery import app; app.send_task('tournaments.notices.tasks.send_email', queue='count')"
    server.run("shell", "--no-imports", "-c", send)
    add_pending_events(server, 1)
    wait_for(lambda: counted_events(server) == 1, "the next job")
    assert not list((server.data / "queues" / "count").iterdir())
    assert server.child("celery").pid == worker.pid


def test_a_timer_goes_on_after_its_chore_fails(db, monkeypatch, caplog):
    monkeypatch.setattr(celery, "connections", Mock())
    chore = Mock(side_effect=[OperationalError("the database is restarting"), None, SystemExit])
    with pytest.raises(SystemExit):
        celery._repeat(chore, 0)
    assert chore.call_count == 3
    assert "the database is restarting" in caplog.text


def test_healthz_wants_a_worker_on_each_queue(client, db):
    health.forget_beats()
    health.beat(["verify"])
    response = client.get("/healthz")
    assert response.status_code == 503
    assert json.loads(response.text) == {"database": "ok", "broker": "ok", "worker": "down"}
    health.beat(["count", "send"])
    assert client.get("/healthz").status_code == 200
