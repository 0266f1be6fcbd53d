"""What keeps a large event quick: polls that cost one query, and long tables that are drawn once."""

import re
import time

import pytest
from django.core.cache import caches
from django.test import Client
from playwright.sync_api import expect

from tests.tournaments.events.floor import Floor, poll
from tournaments.events.queries import bulletin
from tournaments.events.services.entries import roster
from tournaments.events.services.results import reports
from tournaments.events.services.rounds import clock
from tournaments.events.views.entries import own_page
from tournaments.events.views.rounds import cached_tables

pytestmark = pytest.mark.django_db


def test_an_unchanged_poll_is_one_query_whatever_happens_at_other_tables(django_assert_num_queries):
    floor = Floor(4)
    mine, other = floor.start_round()
    client = floor.client(mine.first)
    page = client.get(floor.url("me/"))
    other.enter(2, 0)
    with django_assert_num_queries(1):
        assert poll(client, page).status_code == 304


def test_a_poll_notices_each_change_to_the_players_page_and_no_draft():
    floor = Floor(4)
    player = floor.player(floor.entry(1).pk)
    client = floor.client(player)
    page = client.get(floor.url("me/"))

    def changed():
        nonlocal page
        if (reply := poll(client, page)).status_code == 200:
            page = reply
        return reply.status_code == 200

    assert not changed()
    tables = floor.start_round()
    assert changed()
    for table in tables:
        table.enter(2, 0)
        assert changed() == (player.entry_id in table.sheet.entry_ids)
    draft = floor.draft()
    assert not changed()
    floor.publish(draft)
    assert changed()
    next(table for table in tables if player.entry_id in table.sheet.entry_ids).enter(2, 1)
    assert changed()
    clock.announce(actor=floor.staff, event=floor.event, text="Lunch")
    assert changed()
    roster.revoke_link(actor=floor.staff, member=player.member)
    assert changed()
    assert "Table" not in page.text


@pytest.mark.parametrize("etag", ["", "*", '""', '"><"', '"<"', 'W/"0"', '"1", "2"'])
def test_a_made_up_poll_is_answered_as_any_other_request(etag):
    floor = Floor(2, visibility="private")
    assert Client().get(floor.url("me/"), headers={"If-None-Match": etag}).status_code == 404


def test_a_large_rooms_polls_share_one_read_for_a_moment(monkeypatch, django_assert_num_queries):
    monkeypatch.setattr(bulletin, "LARGE_ROOM", 4)
    monkeypatch.setattr(bulletin, "STAMPS_SECONDS", 600)
    floor = Floor(4)
    mine, other = floor.start_round()
    phones = [floor.client(player) for player in (*mine.players, *other.players)]
    pages = [phone.get(floor.url("me/")) for phone in phones]
    try:
        with django_assert_num_queries(1):
            assert [each.status_code for each in map(poll, phones, pages)] == [304] * 4
        mine.enter(2, 0)
    finally:
        caches["process"].clear()  # as the moment's passing does
    assert [each.status_code for each in map(poll, phones, pages)] == [200, 200, 304, 304]


@pytest.mark.django_db(transaction=True)
def test_the_upload_form_arrives_when_a_player_opens_it(live_server, page):
    (table,) = Floor(2).start_round()
    page.goto(live_server.url + table.first.member.private_path)
    expect(page.get_by_label("Log file")).to_have_count(0)
    page.get_by_text("Upload a game's log").click()
    expect(page.get_by_label("Log file")).to_be_visible()
    expect(page.get_by_role("link", name="My match")).to_have_attribute("aria-current", "page")


@pytest.mark.django_db(transaction=True)
def test_a_player_reports_another_score_from_their_own_page(live_server, page):
    (table,) = Floor(2).start_round()
    page.goto(live_server.url + table.first.member.private_path)
    page.get_by_text("Another score").click()
    page.get_by_label(f"Games won by {table.first.member.name}").fill("1")
    page.get_by_role("button", name="Report score").click()
    expect(page.get_by_text("You won 1–0.")).to_be_visible()
    expect(page.get_by_role("link", name="My match")).to_have_attribute("aria-current", "page")


@pytest.mark.django_db(transaction=True)
def test_in_a_full_room_earlier_matches_are_one_tap_away_and_then_stay(monkeypatch, live_server, page):
    monkeypatch.setattr(own_page, "FULL_ROOM", 4)
    floor = Floor(4)
    floor.play_round()
    table = floor.start_round()[0]
    earlier, drop = page.get_by_role("heading", name="Your matches"), page.get_by_role("button", name="Drop")
    page.goto(live_server.url + table.first.member.private_path)
    expect(page.get_by_role("heading", name="Table 1")).to_be_visible()
    expect(earlier.or_(drop)).to_have_count(0)
    page.get_by_role("link", name="More:").click()
    expect(drop).to_be_visible()
    table.enter(2, 1)
    expect(page.get_by_text("You won 2–1.")).to_be_visible(timeout=15_000)
    expect(earlier).to_be_visible()


def test_in_a_full_room_a_player_with_no_match_yet_has_the_whole_page(monkeypatch):
    monkeypatch.setattr(own_page, "FULL_ROOM", 4)
    floor = Floor(4)
    assert ">Drop<" in floor.client(floor.player(floor.entry(1).pk)).get(floor.url("me/")).text


def test_in_a_full_room_a_player_is_still_told_of_an_earlier_match_with_no_result(monkeypatch):
    monkeypatch.setattr(own_page, "FULL_ROOM", 4)
    floor = Floor(4)
    earlier = floor.start_round()
    for table in earlier:
        table.enter(2, 0)
    floor.start_round()
    client = floor.client(earlier[0].first)
    page = client.get(floor.url("me/"))
    assert "Your match of round 1" not in page.text
    reports.take_back(actor=floor.staff, match=earlier[0].match, version=earlier[0].match.version)
    assert "Your match of round 1" in poll(client, page).text


@pytest.fixture
def later(monkeypatch):
    """Every table counts as long. Calling this moves their clock on."""
    now = [time.monotonic()]
    monkeypatch.setattr(cached_tables, "LONG_FROM", 1)
    monkeypatch.setattr(cached_tables, "_kept", {})
    monkeypatch.setattr(cached_tables, "time", type("Clock", (), {"monotonic": lambda: now[-1]}))
    return lambda seconds: now.append(now[-1] + seconds)


@pytest.mark.parametrize(("path", "sign"), [("rounds/", "won 2–1"), ("", "1–0–0")])
def test_a_long_table_is_a_little_late_for_the_room_and_never_for_staff(later, path, sign):
    floor = Floor(4)
    tables = floor.start_round()
    onlooker, url = Client(), floor.url(path)
    page = onlooker.get(url)
    tables[0].enter(2, 1)
    assert sign in floor.client(floor.staff).get(url).text
    assert sign not in onlooker.get(url).text
    assert poll(onlooker, page).status_code == 304
    later(cached_tables.OUTDATED_SECONDS)
    assert sign in (page := poll(onlooker, page)).text
    assert poll(onlooker, page).status_code == 304


def test_a_new_round_is_never_late_and_a_draft_is_never_shared(later):
    floor = Floor(4)
    floor.play_round()
    onlooker, url = Client(), floor.url("rounds/")
    assert "won 2–0" in onlooker.get(url).text
    draft = floor.draft()
    assert "won 2–0" not in floor.client(floor.staff).get(url).text
    later(cached_tables.OUTDATED_SECONDS)
    assert "won 2–0" in (page := onlooker.get(url)).text
    floor.publish(draft)
    assert "won 2–0" not in poll(onlooker, page).text


@pytest.mark.parametrize("path", ["rounds/", ""])
def test_each_reader_of_a_shared_table_has_their_own_row_marked(later, path):
    floor = Floor(12)
    floor.start_round()
    assert 'class="mine"' not in Client().get(floor.url(path)).text
    for entry in floor.event.entries.all():
        page = floor.client(floor.player(entry.pk)).get(floor.url(path)).text
        (row,) = re.findall(r'<tr class="mine".*?</tr>', page, re.S)
        assert re.search(rf">{entry.name}<", row)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("players", "woken"), [(4, True), (6, False)])
def test_a_large_running_event_is_counted_by_the_sweep_alone(monkeypatch, players, woken):
    from analytics import tasks
    from tournaments import jobs

    monkeypatch.setattr(tasks, "LARGE_EVENT", 4)
    table, sent = Floor(players).start_round()[0], []
    monkeypatch.setattr(jobs, "_send", lambda task, args: sent.append(task))
    table.enter(2, 0)
    assert (tasks.count_event in sent) == woken
    assert (table.floor.event.pk,) in tasks.count_event.pending()
