"""Discord's limits, its faults, and ours."""

import logging
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.utils import timezone

from tests.serving import wait_for
from tests.tournaments.events.floor import Floor
from tests.tournaments.notifications.mocks import TOKEN, MockDiscord
from tests.tournaments.notifications.test_news import hooked
from topcut.privacy.erase import delete_account
from tournaments.accounts.models import User
from tournaments.errors import Refused
from tournaments.events.models import Member
from tournaments.events.services.setup import events
from tournaments.notifications import personal, services, tasks
from tournaments.notifications.discord import outbox
from tournaments.notifications.models import Post, Webhook


def statuses():
    return list(Post.objects.order_by("pk").values_list("status", flat=True))


def send_test(floor):
    services.post_now(actor=floor.staff, event=floor.event, kind="test")


def long_round(discord):
    floor = hooked(discord, players=0)
    floor.add(*(f"{'🃏' * 30} Player {number} {'x' * 60}" for number in range(120)))
    floor.start_round()
    return floor


def tables_heard(discord):
    return [int(number) for number in re.findall(r"^Table (\d+): .* vs .*x$", "\n".join(discord.posted), re.MULTILINE)]


def in_thread(task, *args):
    try:
        task(*args)
    finally:
        connection.close()


def test_a_long_round_is_split_at_line_ends_and_paced_by_the_headers(discord, work):
    discord.limit, discord.window = 3, 0.3
    long_round(discord)
    work()
    assert len(discord.posted) > 2 * discord.limit
    assert tables_heard(discord) == list(range(1, 61))
    assert discord.posted[1].startswith(f"**Round 1 pairings · Friday** (2/{len(discord.posted)})\n")
    assert set(Post.objects.values_list("status", "content")) == {("sent", "")}


@pytest.mark.parametrize(
    ("body", "headers"),
    [({"retry_after": 299.5}, {}), (b"<html>", {"Retry-After": "300"})],
)
def test_a_429_is_waited_out_without_sleeping(discord, work, later, body, headers):
    discord.script = [(429, body, headers)]
    floor = long_round(discord)
    work()
    later(seconds=200)
    send_test(floor)
    tasks.post_to_discord(floor.event.pk)
    assert len(discord.calls) == 1
    later(seconds=101)
    work()
    assert tables_heard(discord) == list(range(1, 61))
    assert discord.titles[-1] == "Test message"


@pytest.mark.parametrize(("everywhere", "calls"), [(False, 2), (True, 1)])
def test_a_pause_holds_for_the_address_and_a_global_one_for_all(discord, work, everywhere, calls):
    first, twin, other = (hooked(discord) for _ in range(3))
    services.set_webhook(actor=other.staff, event=other.event, address=discord.address.replace("123456", "7"))
    discord.script = [(429, {"retry_after": 600, "global": everywhere}, {})]
    for floor in first, twin, other:
        send_test(floor)
        work()
    assert len(discord.calls) == calls


@pytest.mark.parametrize("wait", ["soon", None, [], "nan", -5, 1e999, 10**400])
def test_a_senseless_wait_is_still_a_bounded_one(discord, work, wait):
    discord.script = [(429, {"retry_after": wait}, {})]
    send_test(hooked(discord))
    work()
    assert 0 < (Webhook.objects.get().rests_until - timezone.now()).total_seconds() <= 24 * 3600


@pytest.mark.parametrize("status", [401, 404])
def test_a_dead_webhook_is_not_called_again_until_it_is_saved_anew(discord, work, later, status):
    discord.script = [(status, {"message": f"Unknown {TOKEN}"}, {})]
    floor = hooked(discord)
    floor.play_round()
    work()
    floor.start_round()
    later(hours=1)
    work()
    assert (len(discord.calls), statuses()) == (1, ["failed", "failed"])
    page = floor.client(floor.staff).get(floor.url("notifications/")).text
    assert f"({status})" in page
    assert TOKEN not in page
    with pytest.raises(Refused, match="again"):
        send_test(floor)
    services.set_webhook(actor=floor.staff, event=floor.event, address=discord.address)
    send_test(floor)
    work()
    assert discord.titles == ["Test message"]


@pytest.mark.parametrize(
    ("body", "posts", "stopped"),
    [
        (b"<html>Sorry, you have been blocked</html>", ["sent", "sent"], False),
        ({"code": 40333}, ["sent", "sent"], False),
        ({"code": 50013}, ["failed", "sent"], False),
        ({"code": 50027}, ["failed", "failed"], True),
    ],
)
def test_a_403_stops_the_webhook_only_if_discord_says_that_it_is_gone(discord, work, later, body, posts, stopped):
    discord.script = [(403, body, {})]
    hooked(discord).play_round()
    for _ in range(2):
        work()
        later(minutes=1)
    assert (statuses(), bool(Webhook.objects.get().stopped)) == (posts, stopped)


@pytest.mark.parametrize(("saved", "called"), [("/api", "/api/v10"), ("/api/v6", "/api/v10"), ("", "")])
def test_version_10_is_called_by_an_agent_with_a_url(discord, work, saved, called):
    floor = hooked(discord)
    services.set_webhook(actor=floor.staff, event=floor.event, address=f"{discord.origin}{saved}/webhooks/1/{TOKEN}")
    send_test(floor)
    work()
    ((path, headers),) = discord.calls
    assert path == f"{called}/webhooks/1/{TOKEN}?wait=true"
    assert re.fullmatch(r"DiscordBot \(http://events\.test, \d[\w.]+\)", headers["User-Agent"])


@pytest.mark.parametrize(("status", "badge"), [(500, "To be retried"), (400, "Failed"), (404, "Stopped")])
def test_the_jobs_page_shows_posts_that_fail_to_their_own_organizer(discord, work, later, status, badge):
    discord.script = [(status, {}, {})]
    floor, other = hooked(discord), Floor()
    send_test(floor)
    work()
    mine, theirs = (each.client(each.staff).get("/jobs/").text for each in (floor, other))
    assert (badge in mine, f"({status})" in mine, "nothing has failed" in mine, TOKEN in mine) == (
        True,
        True,
        False,
        False,
    )
    assert badge not in theirs


def test_a_deleted_account_holds_up_no_post_even_if_its_new_name_does_not_fit(discord, work, monkeypatch):
    floor, user = hooked(discord, players=0), User.objects.create_user("player")
    floor.add("Ann", "Ann Lee", "Lee Ann", "Cy")
    Member.objects.filter(name="Ann").update(user=user)
    tables = floor.start_round()
    tasks.prepare_notices(floor.event.pk)
    monkeypatch.setattr(personal, "MOST_LENGTH", len(Post.objects.get().content))
    delete_account(user=user)
    work()
    assert len(discord.posted) == 2
    for number, table in enumerate(tables, 1):
        names = " vs ".join(line.entry.name for line in table.sheet.lines)
        assert f"Table {number}: {names}" in discord.posted[0].splitlines()


def test_a_refused_message_fails_alone(discord, work):
    discord.script = [(400, {"code": 50035}, {})]
    hooked(discord).play_round()
    work()
    assert statuses() == ["failed", "sent"]
    assert "400, error 50035" in Post.objects.earliest("pk").remark


def test_a_fault_is_tried_again_at_growing_intervals_and_nothing_overtakes(discord, work, later):
    discord.script = [(502, b"Bad gateway", {})] * 4
    floor = hooked(discord)
    floor.start_round()
    work()
    for seconds in 6, 16, 61:
        later(seconds=seconds)
        work()
    later(seconds=100)
    work()
    assert len(discord.calls) == 4
    assert "Discord had a fault (502)" in floor.client(floor.staff).get(floor.url("notifications/")).text
    send_test(floor)
    work()
    assert discord.titles == ["Round 1 pairings", "Test message"]


def test_a_host_that_hangs_times_out_and_is_given_up_after_a_day(discord, work, later, monkeypatch):
    monkeypatch.setattr("tournaments.notifications.discord.client.TIMEOUT_SECONDS", 0.2)
    released = threading.Event()
    discord.on_call = released.wait
    send_test(hooked(discord))
    work()
    later(hours=25)
    work()
    released.set()
    assert statuses() == ["failed"]
    assert Post.objects.get().remark.startswith("Given up after a day. The webhook's host did not answer")


def test_no_redirect_is_followed_and_no_proxy_or_password_is_taken_from_the_environment(
    discord, work, settings, monkeypatch, tmp_path
):
    elsewhere = MockDiscord()
    settings.WEBHOOK_ORIGINS = [discord.origin, elsewhere.origin]
    (tmp_path / "netrc").write_text("default login owner password hunter2")
    for name in "HTTP_PROXY", "ALL_PROXY", "http_proxy", "all_proxy":
        monkeypatch.setenv(name, elsewhere.origin)
    for name, value in {"NETRC": tmp_path / "netrc", "NO_PROXY": "", "no_proxy": ""}.items():
        monkeypatch.setenv(name, str(value))
    discord.script = [(307, None, {"Location": elsewhere.address})]
    send_test(hooked(discord))
    work()
    elsewhere.stop()
    [(_, headers)] = discord.calls
    assert (elsewhere.calls, headers["Authorization"]) == ([], None)
    assert "no redirect" in Webhook.objects.get().stopped


def test_the_host_is_checked_again_when_sending(discord, work, settings):
    floor = hooked(discord)
    floor.start_round()
    settings.WEBHOOK_ORIGINS = []
    work()
    assert (discord.calls, statuses()) == ([], ["failed"])
    assert "may not call" in floor.client(floor.staff).get(floor.url("notifications/")).text


def test_a_thread_is_kept_and_the_address_reaches_no_log(discord, work, caplog):
    caplog.set_level(logging.DEBUG)
    floor = hooked(discord)
    services.set_webhook(actor=floor.staff, event=floor.event, address=f" {discord.address}?thread_id=42 ")
    send_test(floor)
    work()
    assert discord.calls[0][0] == f"/api/v10/webhooks/123456/{TOKEN}?thread_id=42&wait=true"
    assert TOKEN not in caplog.text


def test_publishing_calls_nobody_itself(discord, db, django_capture_on_commit_callbacks, monkeypatch):
    woken = []
    monkeypatch.setattr("tournaments.jobs._send", lambda task, args: woken.append(task))
    floor = hooked(discord)
    with django_capture_on_commit_callbacks(execute=True):
        floor.start_round()
    assert tasks.prepare_notices in woken
    assert (discord.calls, statuses()) == ([], [])


def test_two_workers_prepare_and_send_each_message_once(discord, transactional_db, monkeypatch):
    event_id = long_round(discord).event.pk
    # Both read the same state before either writes.
    together, news = threading.Barrier(2), outbox.News

    def read_together(webhook, event):
        found = news(webhook, event)
        if not webhook.told:
            together.wait(60)
        return found

    monkeypatch.setattr(outbox, "News", read_together)
    with ThreadPoolExecutor(3) as workers:
        list(workers.map(in_thread, [tasks.prepare_notices] * 2, [event_id] * 2))
        list(workers.map(in_thread, [tasks.post_to_discord] * 3, [event_id] * 3))
    assert tables_heard(discord) == list(range(1, 61))


def test_a_message_in_flight_holds_back_a_second_worker_and_not_the_desk(discord, transactional_db):
    floor = hooked(discord)
    tables = floor.start_round()
    tasks.prepare_notices(floor.event.pk)
    released = threading.Event()
    discord.on_call = lambda: released.wait(90)
    with ThreadPoolExecutor(1) as worker:
        sending = worker.submit(in_thread, tasks.post_to_discord, floor.event.pk)
        wait_for(lambda: discord.calls, "the first call")
        for table in tables:
            table.enter(2, 0)
        floor.start_round()
        tasks.prepare_notices(floor.event.pk)
        tasks.post_to_discord(floor.event.pk)
        calls = len(discord.calls)
        released.set()
        sending.result()
    assert calls == 1
    assert discord.titles == ["Round 1 pairings", "Standings after round 1", "Round 2 pairings"]


def test_a_message_whose_worker_died_is_taken_up_again(discord, work, later):
    send_test(hooked(discord))
    assert Post.objects.get().claim()
    work()
    assert discord.posted == []
    later(minutes=2)
    work()
    assert discord.titles == ["Test message"]


def test_a_copy_of_the_event_posts_to_the_same_channel(discord, work):
    floor = hooked(discord, hook={"standings": False})
    floor.play_round()
    work()
    floor.event = events.copy_event(user=floor.user, source=floor.event, name="Saturday")
    floor.add("One", "Two")
    floor.play_round()
    work()
    assert [each.splitlines()[0] for each in discord.posted[1:]] == ["**Round 1 pairings · Saturday**"]


def test_a_restored_site_sends_nothing_of_the_past(discord, work):
    floor = hooked(discord)
    send_test(floor)
    tables = floor.start_round()
    assert services.abandon_pending() == 2
    for table in tables:
        table.enter(2, 0)
    work()
    assert discord.titles == ["Standings after round 1"]


def test_old_notices_are_deleted_and_not_sent_again(discord, work, later):
    floor = hooked(discord)
    floor.start_round()
    work()
    later(days=61)
    tasks.old_notices()
    floor.set(description="Changed")
    work()
    assert (statuses(), len(discord.posted)) == ([], 1)
