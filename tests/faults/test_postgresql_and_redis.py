"""Two web servers and two workers, around PostgreSQL and Redis."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import redis
from django.db import connection

from tests.faults.any_set_up import *  # noqa: F403
from tests.faults.any_set_up import ABOUT_TO_COMMIT
from tests.faults.machines import Phone
from tests.faults.room import Room, under_way
from tests.faults.traps import REPLAYED
from tests.serving import wait_for
from tournaments.accounts.models import User

WITHOUT_BROKER = {"database": "ok", "broker": "down", "worker": "unknown"}
WITHOUT_DATABASE = {"database": "down", "broker": "ok", "worker": "ok"}


@pytest.fixture
def site(on_services, borrow):
    return borrow(on_services)


def wait_for_health(site, parts):
    wait_for(lambda: site.health() == parts, f"/healthz to say {parts}")


def run_a_round_with_no_broker(room):
    wait_for_health(room.site, WITHOUT_BROKER)
    user = User.objects.create_user(f"judge{User.objects.count()}", password="seven-spare-sleeves")
    assert Phone(room.site).post("/accounts/login/", login=user.username, password="seven-spare-sleeves").is_redirect
    room.report()
    assert room.upload(room.log()).is_redirect
    assert room.desk.post(room.floor.url("rounds/pair/"), number=2, confirmed="").is_redirect
    assert "The broker does not answer" in room.desk.get("/jobs/").text
    assert (room.floor.event.rounds.count(), room.finding()) == (2, "waiting")


def test_an_event_goes_on_without_redis_and_catches_up_when_it_returns_empty(site):
    room = Room(site)
    site.redis.stop()
    run_a_round_with_no_broker(room)
    site.redis.start()
    room.check_all_counts_once()


def test_an_event_goes_on_while_redis_hangs(site):
    room = Room(site)
    with site.redis.frozen():
        run_a_round_with_no_broker(room)
    room.check_all_counts_once()


def test_flushing_redis_loses_no_work(site):
    room, server = Room(site), redis.from_url(site.redis.url)
    room.report()
    site.verifier.kill()
    assert room.upload(room.log()).is_redirect
    server.flushall()
    wait_for_health(site, {"database": "ok", "broker": "ok", "worker": "down"})
    assert (server.llen("verify"), room.finding()) == (0, "waiting")
    site.verifier.start()
    room.check_all_counts_once()


def test_postgresql_crashes_in_the_middle_of_a_report_and_of_a_verdict(site):
    room = Room(site)
    table, form = room.table, room.score()
    first, second = map(room.phone, table.players)
    assert first.post(table.url("report/"), **form).is_redirect
    with site.trap("verify", REPLAYED) as replayed:
        assert room.upload(room.log()).is_redirect
        wait_for(replayed.caught, "the replay")
        with under_way(site.trap("web", ABOUT_TO_COMMIT), lambda: second.post(table.url("report/"), **form)) as answer:
            site.postgresql.crash()
    assert (answer.result().status_code, "Nothing was saved" in answer.result().text) == (503, True)
    wait_for(lambda: "check_upload" in site.verifier.output, "the verdict to fail")
    wait_for_health(site, WITHOUT_DATABASE)
    page = first.get(room.floor.url("me/"))
    assert (page.status_code, "saved before is safe" in page.text, page.headers["Retry-After"]) == (503, True, "10")
    refused = Phone(site).request("POST", "/api/v1/practice", json={"game": "cyberpunk"})
    assert (refused.status_code, set(refused.json())) == (503, {"code", "message"})

    site.postgresql.start()
    connection.close()
    assert table.match.status == "reported"
    assert {first.get(room.floor.url("me/")).status_code for _ in range(12)} == {200}
    assert second.post(table.url("report/"), **form).is_redirect
    room.check_all_counts_once()


def test_a_commit_whose_answer_is_lost_is_not_called_unsaved(site):
    room = Room(site)
    table, form = room.table, room.score()
    phone = room.phone(table.first)
    last_statement = site.trap("web", 'INSERT INTO "events_receipt"')
    with under_way(last_statement, lambda: phone.post(table.url("report/"), **form)) as answer:
        site.postgresql.stop()
    assert (answer.result().status_code, "may or may not be there" in answer.result().text) == (503, True)


def test_healthz_tells_that_postgresql_hangs_and_a_report_waits_for_it(site):
    room = Room(site)
    table, form = room.table, room.score()
    phone, address = room.phone(table.first), table.url("report/")
    with ThreadPoolExecutor(1) as pool:
        with site.postgresql.frozen():
            answer = pool.submit(phone.post, address, **form)
            wait_for_health(site, WITHOUT_DATABASE)
            assert not answer.done()
        assert answer.result().is_redirect
    assert table.match.status == "reported"


def test_postgresql_cannot_write_its_log(site):
    room = Room(site)
    room.report()
    content = room.log()
    site.postgresql.limit_files(0)
    assert room.upload(content).status_code == 503
    site.postgresql.crash()
    site.postgresql.start()
    connection.close()
    assert room.upload(content).is_redirect
    room.check_all_counts_once()
