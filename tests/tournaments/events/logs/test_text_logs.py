"""Text logs from jinteki.net, which are audited since they cannot be followed."""

import re
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from tests.tournaments.events.floor import Floor
from tournaments.events.models import Member, Upload
from tournaments.events.queries.matches.counted_games import seat_games
from tournaments.events.services.logs import log_uploads
from tournaments.play.models import GameLog

pytestmark = pytest.mark.django_db


@pytest.fixture
def corp_win(shared):
    return (shared / "games/netrunner/logs/gateway_game3_timestamped.txt").read_text()


@pytest.fixture
def table():
    """Its first player is the Corp."""
    return Floor(preset="netrunner", require_logs=True).start_round()[0]


def paste(table, text, **more):
    fields = {"record-game_number": 1, "record-text": text} | more
    assert table.floor.client(table.first).post(table.url("paste/"), fields).status_code == 302
    log_uploads.check_upload(Upload.objects.latest("pk").pk)
    return Upload.objects.latest("pk")


def test_an_audited_log_satisfies_an_event_that_requires_logs_and_its_plays_count(table, corp_win):
    table.report(table.first, 1, 0)
    paste(table, corp_win, **{"record-link": "https://replays.example/1"})
    table.confirm(table.second)
    assert table.match.standing == "audited"
    games = {game.side: game for game in seat_games(table.floor.event)}
    assert "Hedge Fund" in dict(games["corp"].played)
    assert games["runner"].played
    assert games["corp"].facts is None
    page = table.floor.client(table.second).get(table.url()).text
    assert "Corp: player one" in page
    assert "https://replays.example/1" in page


def test_a_text_log_as_the_first_release_stored_it_keeps_its_verdict_and_its_plays(table, corp_win):
    setup = {"game": "netrunner", "winner": "corp", "players": {"corp": "one"}, "played": {"corp": [["Hedge Fund", 2]]}}
    log = GameLog.objects.create(content=corp_win.encode(), verdict="audited", digest="old", line=9, setup=setup)
    Upload.objects.create(match=table.match, game_number=1, log=log, partial=True, accepted=True)
    import_module("tournaments.events.migrations.0006_text_logs_are_records").move_audits(
        apps, connection.schema_editor()
    )
    table.enter(1, 0)
    assert table.match.standing == "audited"
    assert [game.played for game in seat_games(table.floor.event)] == [[("Hedge Fund", 2)], None]


def test_one_that_gives_the_other_side_the_win_goes_to_a_judge(table, corp_win):
    table.enter(0, 1)
    assert paste(table, corp_win).finding == "contradicts"
    assert table.match.cases.filter(closed=None).count() == 1


def test_one_with_an_altered_total_does_not_add_up(table, corp_win):
    table.enter(1, 0)
    total = list(re.finditer(r"started (?:his|her|their) turn \d+ with (\d+)", corp_win))[4]
    altered = corp_win[: total.start(1)] + str(int(total[1]) + 3) + corp_win[total.end(1) :]
    assert paste(table, altered).finding == "inconsistent"
    assert table.match.standing == "confirmed"


def test_the_names_in_it_are_matched_to_the_entries(table, corp_win):
    Member.objects.filter(pk=table.second.member.pk).update(name="Player One")
    table.enter(1, 0)
    assert "Player One plays Corp in the log" in paste(table, corp_win).explanation


def test_other_text_is_unreadable_and_a_link_must_be_a_web_address(table):
    assert paste(table, "We played and I won.").finding == "unreadable"
    fields = {"record-game_number": 1, "record-text": "kept", "record-link": "javascript:alert(1)"}
    page = table.floor.client(table.first).post(table.url("paste/"), fields)
    assert "link" in page.context["upload_form"].errors
    assert "kept</textarea>" in page.text
