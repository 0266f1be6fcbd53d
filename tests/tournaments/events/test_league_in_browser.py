import re
from datetime import UTC, datetime, time, timedelta
from itertools import pairwise
from pathlib import Path
from zoneinfo import ZoneInfo

import icalendar
import pytest
from django.utils import timezone
from playwright.sync_api import expect

from tests.browsing import PHONE, click, sign_up
from tests.tournaments.events.league import in_days, league, move_deadline
from tournaments.events.models import Member, Round

pytestmark = pytest.mark.usefixtures("inline_jobs")

NEW_YORK, LONDON, TOKYO = "America/New_York", "Europe/London", "Asia/Tokyo"


def on_clocks_of(zone, moment):
    """What a British browser there shows."""
    local = moment.astimezone(ZoneInfo(zone))
    place = zone.partition("/")[2].replace("_", " ")
    return re.compile(rf"{local:%a},? {local.day} {local:%b}.* 0?{local.hour}:{local:%M} .*[(/]{place}\)")


def as_typed_in(zone, moment):
    return f"{moment.astimezone(ZoneInfo(zone)):%Y-%m-%dT%H:%M}"


def next_change_of_clocks(zone):
    """The noons on either side of it, at least three days from now."""
    first = timezone.now().date() + timedelta(days=3)
    noons = [datetime.combine(first + timedelta(days=days), time(12), ZoneInfo(zone)) for days in range(300)]
    return next((one, other) for one, other in pairwise(noons) if one.utcoffset() != other.utcoffset())


@pytest.fixture
def visit(live_server, new_page):
    def open_at(path, zone, **context):
        page = new_page(timezone_id=zone, locale="en-GB", **context)
        page.goto(live_server.url + path)
        return page

    return open_at


@pytest.mark.long
def test_each_reader_has_their_own_time_across_a_change_of_summer_time(visit):
    floor = league(players=2, preset="other")
    (table,) = floor.start_round()
    before, after = next_change_of_clocks(NEW_YORK)
    deadline = after + timedelta(days=1)
    move_deadline(floor, deadline)
    east = visit(table.first.member.private_path, TOKYO)
    west = visit(table.second.member.private_path, NEW_YORK)
    plain = visit(table.second.member.private_path, NEW_YORK, java_script_enabled=False)
    expect(east.locator(".scoreboard time")).to_have_text(on_clocks_of(TOKYO, deadline))
    expect(west.locator(".scoreboard time")).to_have_text(on_clocks_of(NEW_YORK, deadline))
    expect(plain.locator(".scoreboard time")).to_have_text(on_clocks_of(LONDON, deadline))

    def note(page, typed):
        page.get_by_label("Agreed time").fill(typed)
        click(page, "Note the time")

    goes_forward = after.utcoffset() > before.utcoffset()
    note(west, f"{after.date()}T{'02:30' if goes_forward else '01:30'}")
    expect(west.locator("main")).to_contain_text("does not exist" if goes_forward else "comes twice")

    # Two noons in New York, which Tokyo sees at different hours.
    for noon in (before, after):
        if noon == after:
            west.get_by_text("Change the time").click()
            expect(west.get_by_label("Agreed time")).to_have_value(f"{before.date()}T12:00")
        note(west, f"{noon.date()}T12:00")
        expect(west.locator("#agreed time")).to_have_text(on_clocks_of(NEW_YORK, noon))
        expect(east.locator("#agreed time")).to_have_text(on_clocks_of(TOKYO, noon))
    with east.expect_download() as download:
        click(east, "Add to my calendar")
    (entry,) = icalendar.Calendar.from_ical(Path(download.value.path()).read_bytes()).walk("VEVENT")
    assert entry.decoded("dtstart") == after.astimezone(UTC)

    plain.reload()
    plain.get_by_text("Change the time").click()
    note(plain, as_typed_in(LONDON, before))
    expect(east.locator("#agreed time")).to_have_text(on_clocks_of(TOKYO, before))


def test_an_open_page_turns_overdue_with_no_write(visit):
    floor = league(players=2, preset="other")
    (table,) = floor.start_round()
    move_deadline(floor, timezone.now() + timedelta(minutes=30))
    page = visit(table.first.member.private_path, TOKYO)
    expect(page.locator(".scoreboard")).to_contain_text("Under an hour left")
    Round.objects.update(deadline=in_days(-1))
    page.clock.set_system_time(datetime.now(UTC) + timedelta(minutes=31))
    expect(page.locator(".scoreboard")).to_contain_text("Overdue")


def create_league(organizer):
    sign_up(organizer, "organizer")
    organizer.get_by_label("Event name").fill("Winter League")
    organizer.get_by_label("Game").select_option("other")
    organizer.get_by_label("Played").select_option(label="As an online league, a round a week")
    organizer.get_by_label("Players' names").fill("East\nWest\nNorth")
    click(organizer, "Create event")
    click(organizer, "Settings")
    organizer.get_by_label("Rounds end at").fill("20:00")
    organizer.get_by_label("Pairing", exact=True).select_option("round-robin")
    organizer.get_by_label("Everyone sees the decklists").select_option("start")
    click(organizer, "Save settings")
    expect(organizer.locator("main")).to_contain_text("The settings are saved.")
    click(organizer, "Join a season")
    click(organizer, "Start a season with this event")
    organizer.get_by_label("Name", exact=True).fill("The Year")
    click(organizer, "Create season")
    click(organizer, "Winter League")


def register(page, button, archetype):
    click(page, button)
    page.get_by_label("Decklist").fill(f"4 {archetype} Card")
    page.get_by_label("Archetype").fill(archetype)
    click(page, "Register deck")
    expect(page.locator("main")).to_contain_text("The deck is registered.")


def start_round(organizer, number, players):
    click(organizer, "Pairings")
    click(organizer, f"Pair round {number}")
    expect(organizer.get_by_label("Next step")).to_contain_text("Published now, it is due Sun")
    click(organizer, f"Publish round {number}")
    expect(organizer.get_by_label("Next step")).to_contain_text(f"Round {number} is under way")
    round = Round.objects.get(number=number)
    assert f"{round.deadline.astimezone(ZoneInfo(LONDON)):%a %H:%M}" == "Sun 20:00"
    for page in players.values():
        page.reload()
        expect(page.locator(".scoreboard")).to_contain_text(f"Round {number}")
    tables = [[line.entry.name for line in match.participants.all()] for match in round.matches.all()]
    return sorted(sorted(table, key=list(players).index) for table in tables)


def play(winner, loser):
    click(winner, "I won 2–0")
    expect(winner.locator("#evidence")).to_have_text("Reported")
    loser.reload()
    click(loser, "Confirm result")
    expect(loser.locator("#evidence")).to_have_text("Confirmed")


@pytest.mark.long
def test_a_three_round_online_league_reaches_its_season_table(visit):
    organizer = visit("/events/new/", LONDON)
    create_league(organizer)
    zones = {"East": TOKYO, "West": NEW_YORK, "North": "Europe/Oslo", "South": "Australia/Sydney"}
    players = {each.name: visit(each.private_path, zones[each.name], viewport=PHONE) for each in Member.objects.all()}
    for name, page in players.items():
        click(page, "Answer")
        page.get_by_label("Discord name").fill(f"@{name.lower()}")
        click(page, "Save answers")
        expect(page.locator("main")).to_contain_text("The answers are saved.")
    south = players["South"] = visit("/events/winter-league/", zones["South"], viewport=PHONE)
    click(south, "Sign in to join")
    sign_up(south, "South")
    south.get_by_label("Discord name").fill("@south")
    click(south, "Join the event")
    for page in players.values():
        register(page, "Register deck", "Burn")
    points = dict.fromkeys(players, 0)

    # Round 1 is played, and East hands in another deck, which nobody else sees yet.
    tables = start_round(organizer, 1, players)
    register(players["East"], "Change deck", "Control")
    stranger = visit("/events/winter-league/", TOKYO)
    expect(stranger.locator("#standings")).to_contain_text("Burn")
    expect(stranger.locator("#standings")).not_to_contain_text("Control")
    for winner, loser in tables:
        expect(players[winner].locator("#arranging")).to_contain_text(f"@{loser.lower()}")
        expect(players[winner].locator(".scoreboard time")).to_have_text(
            on_clocks_of(zones[winner], Round.objects.get().deadline)
        )
        play(players[winner], players[loser])
        points[winner] += 3

    # Round 2 misses its deadline. One table is extended and plays; at the other, only one player tried.
    (winner, loser), (absent, willing) = start_round(organizer, 2, players)
    players[willing].get_by_label("Agreed time").fill(f"{in_days(2).date()}T12:00")
    click(players[willing], "Note the time")
    expect(players[absent].locator("#agreed")).to_contain_text(f"Noted by {willing}")
    click(organizer, "Desk")
    organizer.get_by_label("Deadline").fill(f"{in_days(-2).date()}T12:00")
    click(organizer, "Move the deadline")
    click(organizer, "Go ahead")
    expect(players[absent].locator(".scoreboard")).to_contain_text("Overdue")
    click(organizer, "Settle unplayed matches")
    click(organizer, "Extend")
    row = organizer.locator(".unplayed", has_text=f"{willing} noted a time")
    row.get_by_role("combobox").select_option(label=f"Win for {willing}")
    click(organizer, "Settle these matches")
    expect(organizer.locator("main")).to_contain_text("Settled 2 matches.")
    expect(players[willing].locator(".scoreboard")).to_contain_text("You won 2–0")
    expect(players[loser].locator(".scoreboard")).to_contain_text("Extended to")
    play(players[winner], players[loser])
    points[winner] += 3
    points[willing] += 3

    for winner, loser in start_round(organizer, 3, players):
        play(players[winner], players[loser])
        points[winner] += 3
    click(organizer, "Standings")
    click(organizer, "End the event")
    expect(organizer.locator(".champion")).to_contain_text("East")
    stranger.reload()
    click(stranger, "East")
    expect(stranger.get_by_role("heading", name="Control From round 2")).to_be_visible()
    expect(stranger.get_by_role("heading", name="Burn")).to_be_visible()
    click(stranger, "The Year")
    rows = stranger.locator("#season tbody tr")
    expect(rows).to_have_count(4)
    assert {row.locator("th").inner_text(): int(row.locator("strong").inner_text()) for row in rows.all()} == points
