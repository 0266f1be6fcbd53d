"""The faults that both set-ups must survive. Each set-up's module imports these tests."""

import httpx
import pytest
from django.db import transaction

from benchmarks.files import results_table
from tests.faults.machines import Phone
from tests.faults.room import Room, under_way
from tests.faults.traps import COMMITTED, DONE, REPLAYED, SWEPT
from tests.serving import wait_for
from tests.tournaments.events.floor import Floor
from tournaments.events.models import Entry, Event, Match, Upload
from tournaments.events.services.logs.log_uploads import check_upload
from tournaments.jobs.models import FilePiece
from tournaments.play.models import GameLog

# The last statement of every write to an event.
ABOUT_TO_COMMIT = 'UPDATE "events_event"'


def test_workers_killed_in_the_middle_of_their_writes_leave_nothing_half_done(site):
    room = Room(site)
    with site.trap("count", 'UPDATE "analytics_tally"') as trap:
        # As one write, since the count stops with the event's lock in hand.
        with transaction.atomic():
            room.table.report(room.table.first, 2, 0)
            room.table.confirm(room.table.second)
        wait_for(trap.caught, "the count")
        site.counter.kill()
    with site.trap("verify", ABOUT_TO_COMMIT) as trap:
        assert room.upload(room.log()).is_redirect
        wait_for(trap.caught, "the verdict's write")
        site.verifier.kill()
    assert (room.finding(), room.audited("is verified"), room.is_counted()) == ("waiting", 0, False)

    site.verifier.start()
    site.counter.start()
    room.check_all_counts_once()


def test_a_web_server_killed_in_the_middle_of_a_write_saves_all_of_it_or_none(site):
    room = Room(site)
    table, content, form = room.table, room.log(), room.score()
    phone = room.phone(table.first)

    def killed_at(point, request):
        with under_way(site.trap("web", point), request) as answer:
            for web in site.webs:
                web.kill()
        with pytest.raises(httpx.TransportError):
            answer.result()
        for web in site.webs:
            web.start()
        site.wait_until_well()

    killed_at(ABOUT_TO_COMMIT, lambda: phone.post(table.url("report/"), **form))
    assert (table.match.status, table.sheet.games, room.audited("reported:")) == ("open", [], 0)
    assert phone.post(table.url("report/"), **form).is_redirect
    assert room.phone(table.second).post(table.url("report/"), **form).is_redirect

    # Stored, but neither acknowledged nor queued.
    killed_at(COMMITTED, lambda: room.upload(content))
    assert room.wait_for_verdict() == "sound"
    assert room.upload(content).is_redirect
    room.check_all_counts_once()


def test_a_task_delivered_twice_at_once_and_again_later_counts_once(site):
    room = Room(site)
    room.report()
    second = site.add("verify")
    # A sweep would give the job a row, and the second worker would then leave it to the first.
    with site.trap("any", SWEPT) as sweeps:
        wait_for(lambda: sweeps.caught() == 3, "the three workers' sweeps")
        with site.trap("verify", REPLAYED) as replayed:
            assert room.upload(room.log()).is_redirect
            upload = Upload.objects.get(match=room.table.id)
            wait_for(replayed.caught, "the first worker")
            # The worker that is held may take one in advance.
            for _ in range(2):
                site.deliver(check_upload, upload.pk)
            wait_for(lambda: replayed.caught() == 2, "both workers to have replayed the log")
            with site.trap("verify", DONE) as finished:
                replayed.release()
                wait_for(lambda: finished.caught() == 2, "both workers to have finished")
    with site.trap("verify", DONE) as finished:
        site.deliver(check_upload, upload.pk)
        wait_for(finished.caught, "a late copy")
    room.check_all_counts_once()
    site.remove(second)
    assert GameLog.objects.get(pk=upload.log_id).verdict == "verified"


def test_a_count_that_takes_for_ever_delays_no_verdict(site):
    room = Room(site)
    with site.trap("count", 'FROM "events_seat"') as trap:
        room.report()
        wait_for(trap.caught, "the count")
        assert room.upload(room.log()).is_redirect
        assert room.wait_for_verdict() == "sound"
        assert not room.is_counted()
    room.check_all_counts_once()


def test_an_import_whose_worker_is_killed_shows_nothing_and_is_then_stored_once(site):
    floor = Floor(0, "other")
    desk, rows = Phone(site, floor, floor.staff), results_table(160)
    with site.trap("count", 'INSERT INTO "events_seat"') as trap:
        sent = desk.post("/events/import/", {"files": ("results.csv", rows)}, name="Killed", **{"import": ""})
        progress_page = sent.headers["Location"]
        wait_for(trap.caught, "the import to reach its matches")
        assert "<progress" in desk.get(progress_page).text
        site.counter.kill()
    assert Entry.objects.filter(event__name="Killed").count() == 160
    assert desk.get("/events/killed/").status_code == 404
    assert "Killed" not in desk.get("/").text
    site.counter.start()
    wait_for(lambda: "Imported 160 players" in desk.get(progress_page).text, "the import to be made again")
    event = Event.with_scratch.get(name="Killed")
    assert (event.slug, Match.objects.filter(round__event=event).count()) == ("killed", rows.count(b"\n") - 1)
    wait_for(lambda: not FilePiece.objects.filter(owner__startswith="for").exists(), "its file to be deleted")
