"""A store's draft night on phones, from the schedule to the final standings."""

import re
from datetime import time, timedelta
from decimal import Decimal

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from tests.browsing import PHONE, click, sign_up
from tests.tournaments.events.floor import Floor
from tournaments.events.models import Match

pytestmark = pytest.mark.usefixtures("inline_jobs")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


@pytest.mark.long
def test_a_draft_of_14(live_server, new_page):
    day = timezone.localdate() + timedelta(days=2)
    floor = Floor(0, "magic-draft", date=day, start_time=time(18, 30), venue="Upstairs", fee=Decimal(12), currency="€")
    Floor(0, "pokemon", date=day)
    staff, player, projector = new_page(viewport=PHONE), new_page(viewport=PHONE), new_page()
    cookies = floor.client(floor.staff).cookies
    staff.context.add_cookies(
        [{"name": name, "value": each.value, "url": live_server.url} for name, each in cookies.items()]
    )

    for page in (player, staff):
        page.goto(live_server.url)
        click(page, "Magic: The Gathering")
        expect(page.locator(".schedule li")).to_have_text([re.compile("18:30.*€12.*Upstairs", re.DOTALL)])
        assert fits(page)
        page.locator(".schedule a").click()
    click(player, "Sign in to join")
    sign_up(player, "ana")
    click(player, "Join the event")
    expect(player.locator("main")).to_contain_text("You are in, ana")

    staff.get_by_label("Event", exact=True).get_by_role("link", name="Players").click()
    staff.get_by_label("Players' names").fill("\n".join(f"Player {number}" for number in range(1, 14)))
    click(staff, "Add players")
    click(staff, "Mark ana as paid")
    expect(staff.locator("main")).to_contain_text("1 paid: €12. 13 unpaid.")
    click(staff, "Seat the pods")
    projector.goto(live_server.url + floor.url("projector/"))
    for page in (staff, projector):
        expect(page.get_by_role("region", name="Pod 1").get_by_role("listitem")).to_have_count(8)
        expect(page.get_by_role("region", name="Pod 2").get_by_role("listitem")).to_have_count(6)
    ana = floor.entry(1)
    expect(player.get_by_role("heading", name=f"Pod {ana.pod}, seat {ana.seat}")).to_be_visible()
    for phase, minutes in (("drafting", 45), ("building", 25)):
        click(staff, f"Start {phase}: {minutes} minutes")
        for page in (player, projector):
            expect(page.get_by_role("timer")).to_have_text(re.compile(rf"^({minutes}|{minutes - 1}):"))
    assert fits(staff)
    assert fits(player)

    for number in (1, 2, 3):
        click(staff, f"Pair round {number}")
        click(staff, f"Publish round {number}")
        expect(player.locator(".scoreboard")).to_contain_text(f"Round {number}")
        click(player, "I won 2–0")
        expect(player.locator("main")).to_contain_text("Waiting for your opponent")
        click(staff, "Enter results")
        for table in Match.objects.filter(status="open").values_list("table", flat=True):
            staff.get_by_label("Table", exact=True).fill(str(table))
            staff.get_by_label("Score").fill("21")
            staff.get_by_label("Score").press("Enter")
            expect(staff.locator(f'tr[data-table="{table}"]')).to_be_hidden()
        expect(staff.get_by_label("Next step")).to_contain_text("1 table has no confirmed result")
        click(staff, "Accept 1 report")
    click(staff, "End the event")

    click(player, "See the final standings.")
    expect(player.locator("#standings tbody tr")).to_have_count(14)
    expect(player.locator("#standings tr.mine")).to_contain_text(re.compile(rf"ana\s+Pod {ana.pod}\s+9"))
    expect(player.locator(".champion")).to_be_visible()
    assert fits(player)
    pods = [{line.entry.pod for line in match.participants.all()} for match in Match.objects.all()]
    assert [len(each) for each in pods] == [1] * 21
