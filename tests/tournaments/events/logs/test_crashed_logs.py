"""A log that crashes the verifier fails alone, accuses nobody, says so, and can be tried again."""

import time
from unittest.mock import Mock

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

import engine
from engine.core.play.table import Table
from tests.tournaments.events.floor import Floor, log_won_by
from tests.tournaments.events.logs.test_live import begin, online, play_a_little
from tests.tournaments.play.tables import duel, play_until, seeded_tables  # noqa: F401
from tournaments import jobs
from tournaments.events.models import Case, Upload
from tournaments.events.services.logs import live_games, log_uploads
from tournaments.jobs import attempts, sweeps
from tournaments.jobs.models import Job
from tournaments.play.logs.verification import CRASHED
from tournaments.play.models import GameLog, LadderEntry

CRASHES = {
    "in a card's script": (Table, "apply", Mock(side_effect=KeyError("A hidden card"))),
    "outside the replay": (engine, "verify", Mock(side_effect=RecursionError)),
    "by hanging": (engine, "verify", lambda *args, **options: time.sleep(60)),
}


@pytest.fixture(autouse=True)
def worker(transactional_db, monkeypatch):
    monkeypatch.setattr(jobs, "_send", attempts.attempt)


def retry_all():
    for task in sweeps.all_tasks():
        for args, job in sweeps.pending_jobs(task)[0].items():
            if job.failed:
                assert attempts.retry(task, *args)


@pytest.mark.parametrize("crash", CRASHES)
def test_an_upload_that_crashes_the_verifier_accuses_nobody_and_can_be_retried(crash):
    floor = Floor(players=4, decks=True)
    table, other = floor.start_round()
    contents = log_won_by(0, table.decks), log_won_by(0, other.decks, nth=1)
    for each in table, other:
        each.enter(2, 0)
    with pytest.MonkeyPatch.context() as broken:
        broken.setattr(*CRASHES[crash])
        if crash == "by hanging":
            broken.setitem(attempts.MOST_SECONDS, "verify", 2)
        upload = log_uploads.upload_log(actor=table.first, match=table.match, game_number=1, content=contents[0])
    assert other.upload(floor.staff, 1, contents[1]).finding == "sound"
    sweeps.sweep()

    upload.refresh_from_db()
    assert (upload.finding, upload.log.crashed, table.match.standing) == ("unsupported", True, "confirmed")
    assert not Case.objects.exists()
    page = floor.client(floor.staff).get(table.url()).text
    assert "Topcut failed while checking" in page
    assert "A hidden card" not in page
    assert Job.objects.exclude(failed=None).get().task == log_uploads.check_upload.name

    retry_all()
    upload.refresh_from_db()
    assert (upload.finding, upload.log.verdict, upload.log.crashed) == ("sound", "verified", False)
    assert not Job.objects.exclude(failed=None).exists()


def test_a_command_that_checks_logs_itself_goes_on_past_one_that_crashes(monkeypatch):
    floor = Floor(decks=True)
    (table,) = floor.start_round()
    content = log_won_by(0, table.decks)
    monkeypatch.setattr(jobs, "_send", Mock())
    monkeypatch.setattr(*CRASHES["outside the replay"])
    assert table.upload(table.first, 1, content).log.crashed
    assert Job.objects.get().cause == "RecursionError"


def test_a_public_check_that_crashes_says_so_and_gets_its_verdict_on_a_retry(client):
    file = SimpleUploadedFile("game.jsonl", engine.simulate("cyberpunk", seed=1))
    with pytest.MonkeyPatch.context() as broken:
        broken.setattr(*CRASHES["in a card's script"])
        url = client.post("/verify/", {"file": file}).url
        retry_all()
    assert CRASHED in client.get(url).text
    assert Job.objects.get().cause.startswith("Line 2: The engine failed here (KeyError)")
    retry_all()
    assert "The game ends in a win" in client.get(url).text


def test_a_ranked_game_whose_log_crashes_is_rated_once_on_a_retry():
    winner, loser = duel(ranked=True)
    play_until([winner, loser], lambda view: view["turn"] == 2)
    with pytest.MonkeyPatch.context() as broken:
        broken.setattr(*CRASHES["outside the replay"])
        loser.act("concede")
    assert (winner.live.settled, LadderEntry.objects.count()) == (True, 0)
    retry_all()
    sweeps.sweep()
    assert sorted(LadderEntry.objects.values_list("wins", "losses")) == [(0, 1), (1, 0)]


def test_a_match_goes_on_when_the_log_of_its_live_game_crashes():
    table = online()
    chairs = play_a_little(begin(table))
    with pytest.MonkeyPatch.context() as broken:
        broken.setattr(*CRASHES["outside the replay"])
        chairs[1].act("concede")
        sweeps.sweep()
    assert live_games.table_of(table.match) is None
    assert not Case.objects.exists()
    table.game(table.first)
    retry_all()
    assert (Upload.objects.get().finding, GameLog.objects.get().crashed) == ("sound", False)
    assert len(table.sheet.games) == 1
