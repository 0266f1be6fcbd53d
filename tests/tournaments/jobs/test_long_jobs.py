import pytest
from django.test import Client
from django.utils import timezone

from tournaments.accounts.models import User
from tournaments.errors import Refused
from tournaments.jobs import attempts, long_jobs, progress, sweeps, temporary_files
from tournaments.jobs.long_jobs import Outcome, long_job, start
from tournaments.jobs.models import FilePiece, Job, LongJob

pytestmark = pytest.mark.django_db
meanwhile = []


def shout(job, *, fault=""):
    progress.report("Shouting", 1, 4)
    while meanwhile:
        meanwhile.pop()()
    if fault:
        raise {"refused": Refused("It is empty.", "Choose <another>."), "bug": KeyError("a hidden card")}[fault]
    progress.report("Ending")
    with long_jobs.sent_file(job) as file:
        return Outcome("Shouted.", content=file.read().upper(), file_name="loud.txt")


def past_cancelling(job):
    with progress.past_cancelling():
        long_jobs.cancel(job)
        progress.report("Tidying up")
    return Outcome(url="/there/")


@pytest.fixture
def user(client):
    client.force_login(user := User.objects.create_user("ann"))
    return user


def shouting(user, file=b"hey", **arguments):
    return start(shout, user=user, title="Shouting", back="/from/", file=file, **arguments)


def test_the_page_shows_the_wait_then_the_progress_and_then_the_result_to_its_owner_alone(client, user, monkeypatch):
    monkeypatch.setattr(temporary_files, "PIECE_BYTES", 2)
    url, seen = (job := shouting(user)).get_absolute_url(), []
    assert "Waiting for its turn" in client.get(url).text
    meanwhile.append(lambda: seen.append(client.get(url).text))
    attempts.attempt(long_job, (job.pk,))
    assert 'value="1" max="4"' in seen[0]
    assert client.get(url, headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    assert "Shouted." in client.get(url).text
    assert client.get(f"{url}file/").getvalue() == b"HEY"
    assert [bytes(each.content) for each in FilePiece.objects.order_by("number")] == [b"HE", b"Y"]
    (other := Client()).force_login(User.objects.create_superuser("owner"))
    answers = other.get(url), other.get(f"{url}file/"), other.post(f"{url}cancel/"), Client().post(f"{url}cancel/")
    assert {each.status_code for each in answers} == {404}
    assert url in client.get("/progress/").text
    assert url not in other.get("/progress/").text


@pytest.mark.parametrize("running", [False, True])
def test_a_cancelled_job_stops_and_its_file_is_dropped(client, user, running):
    url = (job := shouting(user)).get_absolute_url()
    meanwhile.append(lambda: client.post(f"{url}cancel/"))
    if not running:
        meanwhile.pop()()
    long_job(job.pk)
    assert "Cancelled. Nothing was changed." in client.get(url).text
    assert not FilePiece.objects.exists()


def test_a_job_that_was_cancelled_too_late_ends_with_its_result(client, user):
    long_job((job := start(past_cancelling, user=user, title="Late", back="/")).pk)
    assert client.get(job.get_absolute_url()).url == "/there/"


@pytest.mark.parametrize(("fault", "said"), [("refused", "Choose &lt;another&gt;."), ("bug", "a fault in Topcut")])
def test_a_failure_is_told_at_once_without_the_text_of_an_exception(client, user, fault, said):
    long_job((job := shouting(user, fault=fault)).pk)
    page = client.get(job.get_absolute_url()).text
    assert said in page
    assert "hidden card" not in page


def test_a_job_that_keeps_killing_its_worker_fails(client, user):
    job = shouting(user)
    Job.objects.update(tries=attempts.MOST_TRIES, cause=attempts.WORKER_DIED)
    sweeps.sweep()
    assert "The worker stopped in the middle of it" in client.get(job.get_absolute_url()).text


def test_a_double_click_makes_one_job_and_a_person_has_only_a_few_at_once(user):
    assert shouting(user, None) == shouting(user, None)
    assert shouting(user) == shouting(user) != shouting(user, b"ho")
    with pytest.raises(Refused, match="3 jobs under way"):
        shouting(user, b"hi")
    assert FilePiece.objects.count() == 2


def test_a_finished_job_is_forgotten_after_a_day(user):
    done, waiting = shouting(user), shouting(user, b"ho")
    long_job(done.pk)
    LongJob.objects.update(changed=timezone.now() - temporary_files.KEPT_FOR)
    long_jobs.forget_old()
    assert list(LongJob.objects.all()) == [waiting]
