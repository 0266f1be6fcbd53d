"""What a visitor with no account can make the site do. The clock here is made up, so no test depends on speed."""

import json
import sqlite3
import time
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest
from django.db import connection
from django.test import Client

import engine
from engine.core.decks import lines
from engine.core.logs.format import numbered_lines
from tests.topcut.api.calling import token_of
from tests.tournaments.events.floor import CYBERPUNK, DECKS, Floor
from topcut.middleware import costs as middleware
from tournaments import costs
from tournaments.play.live import game_cache
from tournaments.play.logs import write_ahead_log
from tournaments.play.models import CheckedLog, LiveGame


@pytest.fixture
def all_is_slow(settings, monkeypatch):
    """Each reading of the clock finds that the thread has used two more seconds."""
    settings.SLOW_REQUEST_SECONDS = 0.1
    monkeypatch.setattr(time, "thread_time", count(0, 2).__next__)


def until_refused(client, address, **options):
    return next(tries for tries in range(50) if client.get(address, **options).status_code == 429)


def test_one_guest_cannot_shut_a_room_out(db, all_is_slow):
    floor = Floor()
    (table,) = floor.start_round()
    # One client is one process, and these visitors take turns at it.
    phone, cookies = Client(), {"player": floor.client(table.first).cookies, "staff": floor.client(floor.staff).cookies}
    guest = phone.cookies
    assert until_refused(phone, "/meta/") == 8
    refusal = phone.get("/meta/")
    assert (refusal["Retry-After"], "wait a minute" in refusal.text) == ("60", True)
    assert phone.get("/meta/", REMOTE_ADDR="10.0.0.2").status_code == 200
    for address in ("/", "/accounts/login/", *[floor.url(), floor.url("rounds/")] * 2):
        assert phone.get(address).status_code == 200

    phone.cookies = cookies["player"]
    assert 0 < until_refused(phone, "/meta/") < 8
    phone.post(table.url("game/"), {"number": 1, "winner": table.first.entry_id})
    assert len(table.sheet.games) == 1
    phone.cookies = cookies["staff"]
    assert phone.get("/meta/").status_code == 200
    phone.cookies = guest
    assert phone.get("/meta/").status_code == 429


def test_the_api_has_the_same_limit_but_not_for_an_account(db, client, all_is_slow):
    token = token_of(Floor().staff)
    assert until_refused(client, "/api/v1/presets") == 8
    assert client.get("/api/v1/presets").json()["code"] == "too_many_requests"
    assert client.get("/api/v1/presets", headers={"Authorization": f"Bearer {token}"}).status_code == 200
    assert client.get("/api/v1/presets", headers={"Authorization": "Bearer topcut_false"}).status_code == 401


def test_an_ipv6_network_is_one_address(db, client, all_is_slow):
    until_refused(client, "/meta/", REMOTE_ADDR="2001:db8::1")
    assert client.get("/meta/", REMOTE_ADDR="2001:db8::2").status_code == 429
    assert client.get("/meta/", REMOTE_ADDR="2001:db8:0:1::1").status_code == 200


def test_a_public_check_is_charged_for_the_workers_time(db, client, settings, monkeypatch):
    settings.SLOW_REQUEST_SECONDS = 0.1
    monkeypatch.setattr(time, "thread_time", lambda: 0)
    monkeypatch.setattr(middleware, "A_VISITORS_SHARE", 1)
    large = engine.simulate("cyberpunk", seed=1) + b"\n" * 2**20
    sent = [client.post("/api/v1/checks", large, "text/plain").status_code for _ in range(3)]
    assert sent == [202, 202, 429]


def test_a_slow_file_is_made_once_for_all_guests_and_anew_after_a_change(db, all_is_slow, django_assert_num_queries):
    floor = Floor(decks=True)
    floor.play_round()
    address = floor.url("files/results.csv")
    first = Client().get(address).content
    with django_assert_num_queries(1):
        assert Client().get(address).content == first
    floor.add("Late")
    floor.play_round()
    assert Client().get(address).content != first
    assert floor.client(floor.staff).get(floor.url("files/decks/")).status_code == 200
    assert Client().get(floor.url("files/decks/")).status_code == 302


def test_guests_downloads_take_turns(db, monkeypatch):
    floor = Floor()
    monkeypatch.setattr(costs, "PATIENCE_SECONDS", 0)
    page, call = floor.url("files/csv/"), f"/api/v1/events/{floor.event.slug}/export?format=csv"
    with costs._turn:
        assert [Client().get(address).status_code for address in (page, call, floor.url())] == [429, 429, 200]
        assert floor.client(floor.staff).get(page).status_code == 200
    assert Client().get(page).status_code == 200


@pytest.mark.parametrize("body", [dict.fromkeys(map(str, range(20_000)), 0), {"text": [[0] * 200] * 200}])
def test_a_body_of_very_many_values_is_refused_before_each_is_judged(db, client, body):
    answer = client.post("/api/v1/games/cyberpunk/deck-check", json.dumps(body), "application/json")
    assert (answer.status_code, answer.json()["message"]) == (422, "The body has more than 10,000 fields and items.")


@pytest.mark.parametrize("line", ["a{}" + ", 1" * 125, "1 Unknown {}", "1 1 1 a{} " + "b" * 300 + " AB 1 ; 1"])
def test_a_text_that_names_no_cards_is_given_up_on(line):
    (problem,) = CYBERPUNK.read_deck("\n".join(line.format(n) for n in range(301))).problems
    assert problem.startswith("Too much of this names no card")


def test_a_real_list_of_unknown_cards_is_far_from_that_limit():
    reader = lines.LineReader(CYBERPUNK.sections, {}, CYBERPUNK.index)
    reader.read("\n".join(f"1x Somebody, the {n}th of Their Name (SET) {n} *F*" for n in range(100)))
    assert len(reader.entries) == 100
    assert reader.letters_tried < lines.MAX_LETTERS_TRIED / 3


@pytest.mark.parametrize("gap", [b"\n", b"\r\n", b"\r", b"\n\n \t\r\n\r", b"\n" * 1000])
def test_blank_lines_are_skipped_and_still_counted(gap):
    content = gap + gap.join([b"one", b"  two ", b"three"]) + gap + b" "
    expected = [(number, line) for number, line in enumerate(content.splitlines(), 1) if line.strip()]
    assert list(numbered_lines(content)) == expected


def test_the_games_that_a_process_keeps_are_bounded_by_their_steps():
    table = engine.Table(CYBERPUNK, engine.read_header(engine.simulate("cyberpunk", seed=1, decks=DECKS)))
    table.steps.extend([None] * (game_cache.MOST_STEPS // 3))
    games = [LiveGame() for _ in range(3)]
    for live in games:
        game_cache.keep(live, table)
    assert [(live.key, 0) in game_cache._tables for live in games] == [False, True, True]
    game_cache.forget_all()


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL looks after its own log")
def test_public_checks_do_not_grow_the_write_ahead_log_behind_a_reader(transactional_db, client, monkeypatch):
    monkeypatch.setattr(write_ahead_log, "MOST_BYTES", most := 2**20)
    monkeypatch.setattr(write_ahead_log, "PATIENCE_SECONDS", 0)
    name, content = connection.settings_dict["NAME"], b'{"topcut_log": 1}' + b"\n" * (most // 2)

    def send():
        return client.post("/api/v1/checks", content, "text/plain").status_code

    with closing(sqlite3.connect(name)) as reader:
        reader.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        reader.execute("BEGIN").execute("SELECT * FROM play_gamelog").fetchall()
        assert [send() for _ in range(4)] == [202, 202, 429, 429]
        assert Path(f"{name}-wal").stat().st_size < 2 * most
    assert send() == 202
    assert Path(f"{name}-wal").stat().st_size < most
    assert CheckedLog.objects.count() == 3
