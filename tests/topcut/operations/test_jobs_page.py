from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.tournaments.events.floor import Floor, log_won_by
from topcut.operations import health
from tournaments import jobs
from tournaments.accounts.models import User
from tournaments.events.access import Actor
from tournaments.events.models import AuditEntry, Upload
from tournaments.events.services.logs import log_uploads
from tournaments.jobs import attempts
from tournaments.jobs.models import Job
from tournaments.play.logs import intake, public_checks
from tournaments.play.models import GameLog

pytestmark = pytest.mark.django_db

CAUSE = "KeyError: '<b>A hidden card</b>'"


def upload_in(floor):
    (table,) = floor.start_round()
    return log_uploads.upload_log(
        actor=table.first, match=table.match, game_number=1, content=log_won_by(0, table.decks)
    )


@pytest.fixture
def floor():
    floor = Floor(decks=True)
    attempts.give_up(log_uploads.check_upload, (upload_in(floor).pk,), CAUSE)
    return floor


@pytest.fixture
def owner(client):
    client.force_login(User.objects.create_superuser("owner"))
    return client


def listed(page, which):
    return [(job.title, job.subject.name) for job in page.context[which]]


def test_the_owner_sees_pending_and_failed_jobs_with_age_and_cause_though_no_worker_has_ever_run(floor, owner):
    health.forget_beats()
    check = public_checks.submit(intake.take(b"{}"), "game.jsonl")
    GameLog.objects.filter(pk=check.log_id).update(created=timezone.now() - timedelta(minutes=7))
    page = owner.get("/jobs/")
    assert listed(page, "failed") == [("Check upload", f"{Upload.objects.get().match}, game 1")]
    assert listed(page, "pending")[0] == ("Check log", f"Public check {check.pk}")
    assert ("Count event", "") in listed(page, "pending")
    for told in ("7 min", "KeyError: &#x27;&lt;b&gt;A hidden card", "A worker is not running"):
        assert told in page.text
    assert check.key not in page.text


def test_an_organizer_sees_and_retries_only_their_own_events_jobs_and_no_details(floor):
    other = Floor(decks=True)
    attempts.give_up(log_uploads.check_upload, (upload_in(other).pk,), CAUSE)
    theirs = Job.objects.latest("pk")
    client = floor.client(floor.staff)
    page = client.get("/jobs/")
    assert {job.subject.event for job in [*page.context["failed"], *page.context["pending"]]} == {floor.event}
    assert "hidden card" not in page.text

    assert "Nothing needed a retry" in client.post("/jobs/retry/", {"job": [theirs.pk, "x\0"]}, follow=True).text
    assert "Queued 1 job again" in client.post("/jobs/retry/", {"all": ""}, follow=True).text
    assert list(Job.objects.exclude(failed=None)) == [theirs]
    assert AuditEntry.objects.filter(event=floor.event, user=floor.user, action__startswith="Retried").count() == 1


def test_nobody_else_sees_the_jobs(floor):
    for actor in floor.hire("judge"), floor.hire("scorekeeper"), Actor(User.objects.create_user("stranger")):
        assert floor.client(actor).get("/jobs/").status_code == 403
        assert floor.client(actor).post("/jobs/retry/", {"all": ""}).status_code == 403
    assert floor.client().get("/jobs/").url.startswith("/accounts/login/")


def test_a_retry_runs_the_job_once_however_often_it_is_clicked(inline_jobs, owner):
    with pytest.MonkeyPatch.context() as stopped:
        stopped.setattr(jobs, "_send", Mock())
        upload = upload_in(Floor(decks=True))
        attempts.give_up(log_uploads.check_upload, (upload.pk,), CAUSE)
    job = Job.objects.get().pk
    for _ in range(2):
        page = owner.post("/jobs/retry/", {"job": job}, follow=True)
    assert not page.context["failed"]
    assert GameLog.objects.get().verdict == "verified"
    assert AuditEntry.objects.filter(details__icontains="is verified").count() == 1


def test_a_long_queue_costs_few_queries_and_a_short_page(floor, owner, django_assert_max_num_queries):
    match = Upload.objects.get().match
    with CaptureQueriesContext(connection) as with_short_queue:
        owner.get("/jobs/")
    stored = GameLog.objects.bulk_create(GameLog(content=b"", source="upload") for _ in range(600))
    Upload.objects.bulk_create(Upload(match=match, game_number=1, log=log) for log in stored)
    with django_assert_max_num_queries(len(with_short_queue) + 10):
        page = owner.get("/jobs/")
    assert len(page.context["pending"]) == 100
    assert "Check upload: 600" in page.text


def test_the_owner_learns_of_a_task_that_cannot_list_its_work(owner, monkeypatch):
    def broken():
        raise RuntimeError("a bad row")

    monkeypatch.setattr(log_uploads.check_upload, "pending", broken)
    assert "check_upload: RuntimeError: a bad row" in owner.get("/jobs/").text
