"""Work on a large event: no transaction grows with it, nobody sees it half done, and a worker does it."""

import io
from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from tests.topcut.api.calling import Caller
from tests.tournaments.events.files.test_imports import site_is_open, upload, write  # noqa: F401
from tests.tournaments.events.floor import Floor, log_won_by
from tests.tournaments.events.moving import HEADER, bring_in, outcome, take_out
from tournaments.cards.loading import save_set
from tournaments.errors import Refused
from tournaments.events.access import SYSTEM
from tournaments.events.importing import imports
from tournaments.events.importing.additions import add_logs
from tournaments.events.importing.storing import stage_rows
from tournaments.events.models import Event, Match, Member, Upload
from tournaments.events.queries.matches.scoresheet import Score
from tournaments.events.services.entries import roster
from tournaments.events.services.logs import bulk_uploads, log_uploads
from tournaments.events.services.results import reports
from tournaments.events.services.setup import events, scratch_events
from tournaments.events.views import files as files_page
from tournaments.events.views import imports as import_page
from tournaments.files import File, UnreadableFile
from tournaments.files.zips import loose_files, write_zip
from tournaments.jobs import progress
from tournaments.jobs.long_jobs import long_job
from tournaments.jobs.models import LongJob

pytestmark = pytest.mark.django_db
PLAYERS = 16


@pytest.fixture(autouse=True)
def every_event_is_large(monkeypatch):
    for module in (stage_rows, scratch_events):
        monkeypatch.setattr(module, "MATCHES_AT_ONCE", 4)
        monkeypatch.setattr(module, "ENTRIES_AT_ONCE", 8)
    monkeypatch.setattr(bulk_uploads, "LOGS_AT_ONCE", 1)
    monkeypatch.setattr(imports, "SMALL", 0)
    monkeypatch.setattr(events, "LARGE", 1)
    monkeypatch.setattr(import_page, "SMALL_UPLOAD", 0)
    monkeypatch.setitem(files_page.SMALL_UPLOADS, "logs", 0)


def results(rounds, score="2,1,0"):
    pairs = [(r, n, (n + 2 * r + 1) % PLAYERS) for r in range(rounds) for n in range(0, PLAYERS, 2)]
    return HEADER + "".join(f"{r + 1},Player {one},Player {other},{score}\n" for r, one, other in pairs)


def stored_rows():
    kept = [
        model for label in ("events", "cards", "play", "leagues") for model in apps.get_app_config(label).get_models()
    ]
    return {model.__name__: model._base_manager.count() for model in kept}


@contextmanager
def transactions():
    """The rows that each one inserts or deletes."""
    sizes = []

    def note(execute, sql, params, many, context):
        done = execute(sql, params, many, context)
        writes = sql.startswith(("INSERT", "UPDATE", "DELETE"))
        if sql == "BEGIN IMMEDIATE" or (writes and not connection.in_atomic_block):
            sizes.append(0)
        if writes and not sql.startswith("UPDATE"):
            sizes[-1] += sql.count("), (") + 1 if sql.startswith("INSERT") else context["cursor"].rowcount
        return done

    with connection.execute_wrapper(note):
        yield sizes


@contextmanager
def at_step(text, act):
    """Act once, when that step is half done or has no parts."""
    waiting = [act]

    def watch(step):
        if waiting and step.text == text and 2 * step.done >= step.total:
            waiting.pop()()

    with progress.watched_by(watch):
        yield
    assert not waiting


def cancel():
    raise progress.Cancelled


def by_worker(client, answer):
    long_job((job := LongJob.objects.latest("pk")).pk)
    assert answer.url == job.get_absolute_url()
    return client.get(answer.url, follow=True)


def test_no_transaction_grows_with_the_matches_imported_replaced_or_deleted(transactional_db):
    with transactions() as sizes:
        event = bring_in(results(6))
        assert bring_in(results(6, "0,2,0"), confirmed=True) == event
        scratch_events.discard(events.delete_event(actor=SYSTEM, event=event, confirmed=True))
    # Four matches have 8 participants, 12 games and 24 seats. The last step of an import matches 16 regulars.
    assert max(sizes) == 48
    assert sum(sizes) > 4 * 6 * 8 * 8
    assert not Event.with_scratch.exists()


def test_a_preview_and_an_export_take_no_write_lock(transactional_db, tmp_path, table):
    file, event = write(tmp_path, results(2)), bring_in(results(1), slug="old")
    log = write(tmp_path, log_won_by(0, table.decks).decode(), "r1t1g1.jsonl")
    run = lambda *given, **options: call_command("import_event", *given, stdout=out, stderr=io.StringIO(), **options)  # noqa: E731
    options = {"roster": write(tmp_path, "Late Player", "roster.txt"), "season": "autumn"}
    new = {"slug": "new-one", "game": "cyberpunk", "unfinished": True, "logs": log, **options}
    out = io.StringIO()
    with transactions() as sizes:
        run(file, slug="old", preview=True)
        run(slug=table.floor.event.slug, logs=log, preview=True, **options)
        out = io.StringIO()
        run(file, preview=True, **new)
        take_out(event, "archive")
    assert sizes == []
    previewed, out = out.getvalue(), io.StringIO()
    run(file, **new)
    told = "16 players, 2 rounds and 0 decklists; 1 log; 1 player to /events/new-one/"
    assert told in previewed
    assert told in out.getvalue()
    assert "16 regulars and 1 new" in previewed
    assert Upload.objects.get().log.verdict == "verified"


def test_nobody_sees_an_import_or_an_update_before_it_is_whole(client):
    def seen():
        pages = ["/", "/events/big/", "/events/big/rounds/", "/api/v1/events", "/api/v1/events/big/matches"]
        entry = Member.objects.filter(entry__event__slug="big").values_list("entry", flat=True).first()
        answers = [client.get(page) for page in [*pages, f"/events/big/players/{entry or 0}/"]]
        return [(each.status_code, each.text.count("Player"), each.text.count("Round")) for each in answers]

    for content in (results(2), results(4, "2,0,0")):
        before, during = seen(), []
        with at_step("Finishing", lambda: during.extend(seen())):  # noqa: B023
            bring_in(content, slug="big", confirmed=True)
        assert before == during != seen()


@pytest.mark.parametrize("step", ["Storing the players", "Storing the matches", "Finishing"])
def test_a_cancelled_import_leaves_no_row(step):
    floor = Floor(players=PLAYERS, decks=True)
    floor.start_round()
    archive, before = take_out(floor.event, "archive"), stored_rows()
    with at_step(step, cancel), pytest.raises(progress.Cancelled):
        bring_in(archive)
    assert stored_rows() == before


def test_what_a_killed_import_left_is_cleared_by_the_sweep_or_by_the_same_import(monkeypatch):
    def killed():
        with monkeypatch.context() as patch:
            patch.setattr(scratch_events, "discard", lambda scratch: None)
            with at_step("Finishing", cancel), pytest.raises(progress.Cancelled):
                bring_in(results(2))

    before, task = stored_rows(), scratch_events.discard_scratch_event
    killed()
    assert (Match.objects.count(), list(task.pending())) == (PLAYERS, [])
    Event.with_scratch.update(discard_after=timezone.now() - timedelta(seconds=1))
    task(*task.pending().get())
    assert stored_rows() == before
    killed()
    bring_in(results(2))
    assert (Event.with_scratch.count(), Match.objects.count()) == (1, PLAYERS)


@pytest.mark.parametrize("killed", [False, True])
def test_an_archives_card_set_stays_only_if_its_event_does(monkeypatch, killed):
    floor, importer = Floor(preset="neocatics"), Floor().user
    content = floor.event.rulebook.ruleset.sample_cards.read_bytes()
    floor.set(card_set=save_set(user=floor.user, game="neocatics", content=content).card_set)
    archive, before = take_out(floor.event, "archive"), stored_rows()
    with monkeypatch.context() as patch:
        if killed:
            patch.setattr(scratch_events, "discard", lambda scratch: None)
        with at_step("Finishing", cancel), pytest.raises(progress.Cancelled):
            bring_in(archive, user=importer)
    Event.with_scratch.exclude(discard_after=None).update(discard_after=scratch_events.AT_ONCE)
    scratch_events.discard_abandoned()
    assert stored_rows() == before
    assert bring_in(archive, user=importer).card_set == importer.card_sets.get()


def test_an_update_goes_on_past_a_change_that_does_not_bear_on_it_and_stops_at_one_that_does():
    event = bring_in(results(1), unfinished=True)
    with at_step("Finishing", lambda: roster.change_entry(actor=SYSTEM, entry=event.entries.first(), group="North")):
        bring_in(results(2), unfinished=True)
    assert (event.rounds.count(), event.entries.first().group) == (2, "North")
    match = event.rounds.first().matches.first()
    before = []

    def correct():
        reports.enter_score(actor=SYSTEM, match=match, score=Score((0, 2)), version=match.version)
        before.append(outcome(event))

    with at_step("Finishing", correct), pytest.raises(Refused):
        bring_in(results(3), unfinished=True, confirmed=True)
    assert [outcome(event)] == before


def test_on_the_site_a_worker_previews_and_imports_a_large_upload_once():
    floor = Floor(0, "other")
    client = floor.client(floor.staff)
    bring_in(results(2), user=floor.user)
    page = by_worker(client, client.post("/events/import/", {"files": upload(results(2))}))
    assert "16 players, 2 rounds and 0 decklists" in page.text
    assert "hx-post" not in page.text
    held = page.text.partition('name="held" value="')[2][:32]
    first, second = (client.post("/events/import/", {"held": held, "import": "", "as_new": "on"}) for _ in range(2))
    assert first.url == second.url
    # As if its worker had been killed just after the event was stored.
    job = LongJob.objects.latest("pk")
    import_page.import_files(job, **job.arguments)
    assert "Imported 16 players" in by_worker(client, first).text
    assert Event.objects.exclude(source="").count() == 2
    assert "Row 2" in by_worker(client, client.post("/events/import/", {"pasted": HEADER + "1,A,B,x,0,0\n"})).text


def test_a_cancelled_import_of_many_events_says_how_many_stay():
    floor = Floor(0, "other")
    client, weeks = floor.client(floor.staff), [upload(HEADER + f"1,A,B{n},2,0,0\n", f"{n}.csv") for n in range(4)]
    client.post("/events/import/", {"files": weeks, "import": ""})
    job = LongJob.objects.get()
    with at_step("Importing the events", cancel), pytest.raises(progress.Cancelled, match="2 of the 4 events"):
        import_page.import_files(job, **job.arguments)
    assert Event.with_scratch.exclude(source="").count() == 2


def test_a_worker_adds_a_zip_of_logs_wholly_or_not_at_all(table):
    table.enter(2, 0)
    floor, client, before = table.floor, table.floor.client(table.floor.staff), stored_rows()
    logs = [File(f"r1t1g{nth + 1}.jsonl", log_won_by(0, table.decks, nth)) for nth in (0, 1)]

    def nothing_waits_for_a_verdict():
        assert (Upload.objects.count(), log_uploads.check_upload.pending()) == (1, [])
        cancel()

    with at_step("Storing the logs", nothing_waits_for_a_verdict), pytest.raises(progress.Cancelled):
        add_logs(actor=floor.staff, event=floor.event, files=logs, store=True)
    assert stored_rows() == before
    page = by_worker(
        client, client.post(floor.url("files/"), {"kind": "logs", "files": upload(write_zip(logs), "a.zip")})
    )
    answers = {"kind": "logs", "held": page.text.partition('name="held" value="')[2][:32]}
    for _ in range(2):
        assert "Added 2 logs." in by_worker(client, client.post(floor.url("files/"), answers)).text
    for args in log_uploads.check_upload.pending():
        log_uploads.check_upload(*args)
    assert (table.match.standing, Upload.objects.count()) == ("verified", 2)


def test_a_worker_exports_what_the_address_itself_answers(table):
    floor, address = table.floor, table.floor.url("files/standings.csv")
    client = floor.client(floor.staff)
    assert f'formaction="{address}"' in client.get(floor.url("files/")).text
    assert f'href="{address}"' in floor.client().get(floor.url("files/")).text
    by_worker(client, answer := client.post(address))
    assert client.get(f"{answer.url}file/").getvalue() == client.get(address).getvalue()
    assert floor.client().post(address).status_code == 403


@pytest.mark.parametrize("through", ["page", "api"])
def test_a_deleted_event_is_gone_at_once_and_its_rows_follow(table, through):
    table.enter(2, 0)
    table.upload(table.floor.staff, 1, log_won_by(0, table.decks))
    floor, link = table.floor, table.first.member.private_path
    client = floor.client(floor.staff)
    if through == "page":
        assert "deleted for good" in client.post(floor.url("delete/")).text
        assert "The event is deleted" in by_worker(client, client.post(floor.url("delete/"), {"confirmed": "1"})).text
    else:
        assert (
            Caller.at(floor, floor.staff).send("DELETE", f"/events/{floor.event.slug}?confirmed=true").status_code
            == 204
        )
        assert not Upload.objects.exclude(claim=None).exists()
    assert client.get(floor.url()).status_code == client.get(link, follow=True).status_code == 404
    for args in scratch_events.discard_scratch_event.pending():
        scratch_events.discard_scratch_event(*args)
    assert {name for name, rows in stored_rows().items() if rows} <= {"Decklist", "PlayerList", "Regular", "Receipt"}


def test_a_zip_of_empty_lines_is_refused_before_anything_reads_them(monkeypatch):
    monkeypatch.setattr("tournaments.files.zips.MOST_LINES", 100)
    monkeypatch.setattr("tournaments.files.zips.MOST_LINES_IN_ALL", 250)
    for content, limit in ((b"\r" * 101, "100 lines"), (b" ,\n" * 100, "250 lines in all")):
        with pytest.raises(UnreadableFile, match=limit):
            loose_files([File("all.zip", write_zip(File(f"{n}.csv", content) for n in range(8)))])
