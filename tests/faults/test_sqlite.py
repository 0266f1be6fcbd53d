"""The set-up that `topcut serve` has by default: SQLite, and a folder for a broker."""

import resource
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from django.db import connection, transaction

from tests.faults.any_set_up import *  # noqa: F403
from tests.faults.machines import Phone
from tests.faults.room import Room
from tests.faults.traps import REPLAYED, SWEPT
from tests.serving import wait_for
from tests.tournaments.events.floor import rewritten
from tournaments.events.models import Case, Upload
from tournaments.jobs.attempts import WORKER_DIED
from tournaments.jobs.models import Job

NO_LIMIT = resource.getrlimit(resource.RLIMIT_FSIZE)[0]


@pytest.fixture
def site(on_sqlite, borrow):
    return borrow(on_sqlite)


def test_a_full_disk_saves_nothing_by_halves_says_so_and_uses_up_no_tries(site):
    room = Room(site)
    table, content, form = room.table, room.log(), room.score()
    first, second = map(room.phone, table.players)
    machines = site.web, site.verifier, site.counter
    assert first.post(table.url("report/"), **form).is_redirect
    try:
        with site.trap("verify", REPLAYED) as trap:
            assert room.upload(content).is_redirect
            wait_for(trap.caught, "the replay")
            for machine in machines:
                machine.limit_files(0)
            # With an empty write-ahead log and room for two pages, every write is torn in the middle.
            wait_for(lambda: not connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0], "room")
            site.web.limit_files(10_000)
        wait_for(lambda: "check_upload" in site.verifier.output, "the verdict to fail")

        refused = second.post(table.url("report/"), **form)
        assert (refused.status_code, "Nothing was saved" in refused.text) == (503, True)
        # Too large to be held in memory, so that it fails before any view runs.
        assert "Nothing was saved" in room.upload(content + b" " * 3_000_000).text
        refused = Phone(site).request("POST", "/api/v1/practice", json={"game": "cyberpunk"})
        assert (refused.status_code, set(refused.json())) == (503, {"code", "message"})
        assert "Nothing was saved" in refused.json()["message"]
        assert first.get(room.floor.url("me/")).status_code == 200
        assert (table.match.status, room.finding()) == ("reported", "waiting")
    finally:
        for machine in machines:
            machine.limit_files(NO_LIMIT)
    assert second.post(table.url("report/"), **form).is_redirect
    room.check_all_counts_once()
    assert connection.cursor().execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert all(machine.running for machine in machines)


def test_pairing_and_reporting_go_on_while_no_message_can_be_written(site):
    room, queues = Room(site), site.folder / "data" / "queues"
    with site.trap("any", SWEPT) as sweeps:
        wait_for(lambda: sweeps.caught() == 2, "the sweeps to stand still")
        shutil.rmtree(queues)
        queues.write_text("A file, where the folder should be.")
    try:
        room.report()
        assert room.upload(room.log()).is_redirect
        assert room.desk.post(room.floor.url("rounds/pair/"), number=2, confirmed="").is_redirect
        assert (room.floor.event.rounds.count(), room.finding()) == (2, "waiting")
    finally:
        queues.unlink()
    room.check_all_counts_once()


def test_a_log_that_kills_the_verifier_fails_alone_and_can_be_retried(site):
    room = Room(site, tables=2)
    table, other = room.tables
    (site.traps / "poison").touch()
    poison = rewritten(room.log(), 1, lambda header: {**header, "meta": {"poison": True}})
    assert room.upload(poison).is_redirect
    assert room.upload(room.log(other), other).is_redirect

    def given_up():
        if not site.verifier.running:
            site.verifier.restart()
        return room.finding() != "waiting"

    wait_for(given_up, "the job to fail", seconds=240)
    wait_for(lambda: given_up() and room.finding(other) == "no_result", "the other log's verdict")
    assert (room.finding(), Case.objects.filter(match=table.id).count()) == ("unsupported", 0)
    assert "Topcut failed while checking" in room.desk.get(table.url()).text
    assert WORKER_DIED in room.desk.get("/jobs/").text

    (site.traps / "poison").unlink()
    assert room.desk.post("/jobs/retry/", job=Job.objects.exclude(failed=None).get().pk).is_redirect
    wait_for(lambda: room.finding() == "no_result", "the retry")
    assert Upload.objects.get(match=table.id).log.verdict == "verified"


def test_while_the_write_lock_is_held_pages_are_read_and_writers_wait_or_hear_that_it_is_busy(site):
    room = Room(site, tables=5)
    reports = [partial(room.phone(each.first).post, each.url("report/"), **room.score(each)) for each in room.tables]
    with ThreadPoolExecutor(len(reports)) as pool:
        with transaction.atomic():
            sent = [pool.submit(report) for report in reports]
            wait_for(lambda: sum(each.done() for each in sent) == 3, "all but two to be turned away")
            refused = [each.result() for each in sent if each.done()]
            for page in ("/", room.floor.url(), room.floor.url("files/archive/"), room.floor.url("desk/")):
                assert room.desk.get(page).status_code == 200
            assert site.health()["database"] == "ok"
            assert sum(each.done() for each in sent) == 3
        assert sum(each.result().is_redirect for each in sent) == 2
    assert {(each.status_code, "busy" in each.text, "Nothing was saved" in each.text) for each in refused} == {
        (503, True, True)
    }
