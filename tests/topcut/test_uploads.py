"""The limits on uploads stop one runaway visitor, and not the room that shares their address."""

import datetime

import pytest
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from tests.tournaments.events.floor import Floor
from topcut.middleware import uploads
from tournaments.events.models import Upload
from tournaments.play import rate_limits
from tournaments.play.models import CheckedLog

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def minute(monkeypatch):
    """Two a minute, and six for an address, on a clock that the test moves."""
    now = [datetime.datetime(2026, 1, 1, tzinfo=datetime.UTC)]
    monkeypatch.setattr(rate_limits, "timezone", type("Clock", (), {"now": lambda: now[-1]}))
    monkeypatch.setattr(rate_limits, "MOST_A_MINUTE", 2)
    monkeypatch.setattr(rate_limits, "VISITORS_AT_AN_ADDRESS", 3)
    cache.clear()
    return lambda: now.append(now[-1] + datetime.timedelta(minutes=1))


def check(client, content=b"{}", **options):
    return client.post("/verify/", {"file": SimpleUploadedFile("game.jsonl", content)}, **options)


def statuses(client, times, **options):
    return [check(client, **options).status_code for _ in range(times)]


def test_guests_share_a_limit_that_a_made_up_cookie_does_not_escape(minute):
    assert statuses(Client(), 3) == [302, 302, 429]
    forger = Client(headers={"X-Forwarded-For": "127.0.0.9"})
    forger.cookies["topcut_session"] = "x" * 32
    refusal = check(forger)
    assert (refusal.status_code, refusal["Retry-After"]) == (429, "60")
    assert "Try again in a minute" in refusal.text
    assert CheckedLog.objects.count() == 2
    assert statuses(Client(), 1, REMOTE_ADDR="127.0.0.2") == [302]
    minute()
    assert statuses(Client(), 1) == [302]


def test_one_runaway_leaves_the_rest_of_the_venue_their_share():
    floor = Floor(4)
    runaway, *others = (floor.client(floor.player(floor.entry(number).pk)) for number in (1, 2, 3))
    assert statuses(runaway, 10) == [302, 302, *[429] * 8]
    assert statuses(floor.client(floor.staff), 2) + statuses(others[0], 2) == [302] * 4
    assert statuses(others[1], 1) == [429]


def test_every_form_with_a_file_is_limited_and_reporting_never_is():
    (table,) = Floor(2).start_round()
    client = table.floor.client(table.first)
    statuses(client, 2)
    log = {"game_number": 1, "log": SimpleUploadedFile("game.jsonl", b"{}")}
    assert client.post(table.url("upload/"), log).status_code == 429
    assert not Upload.objects.exists()
    client.post(table.url("report/"), {"score": "2-0-0-played", "version": table.match.version})
    assert table.match.status == "reported"


def test_an_upload_past_every_pages_limit_is_refused_unread(monkeypatch):
    monkeypatch.setattr(uploads, "MOST_BYTES", 2**20)
    refusal = check(Client(), b"x" * 2**20)
    assert refusal.status_code == 413
    assert "larger than 1 MB" in refusal.text
