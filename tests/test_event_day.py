"""A whole event through the pages alone, on phones, against the real server."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browsing import PHONE, click, sign_up


class Room:
    def __init__(self, new_page):
        self.desk, self.phone, self.other_phone = (new_page(viewport=PHONE) for _ in range(3))
        for page in (self.desk, self.phone, self.other_phone):
            page.on("dialog", lambda dialog: dialog.accept())
        self.findings = []

    def audit(self, page):
        """Note what axe finds serious on the page, and whether it is wider than the phone."""
        for violation in Axe().run(page).response["violations"]:
            if violation["impact"] in ("serious", "critical"):
                self.findings.append((page.url, violation["id"], [node["html"] for node in violation["nodes"][:3]]))
        if page.evaluate("document.documentElement.scrollWidth") > PHONE["width"]:
            self.findings.append((page.url, "too wide"))

    def tab(self, name):
        self.desk.get_by_role("navigation", name="Event").get_by_role("link", name=name).click()

    def hand_over(self, phone, link):
        """The phone passes to another player."""
        phone.context.clear_cookies()
        phone.goto(link)

    def links(self):
        self.tab("Players")
        buttons = self.desk.locator("[data-copy]").all()
        return {
            each.get_attribute("aria-label").removeprefix("Copy link of "): each.get_attribute("data-copy")
            for each in buttons
        }

    def start_round(self, number):
        """The names at each table."""
        click(self.desk, f"Pair round {number}")
        click(self.desk, f"Publish round {number}")
        expect(self.desk.get_by_text(f"Round {number} is under way")).to_be_visible()
        tables = [row.locator("span").all_inner_texts() for row in self.desk.locator("#pairings .players").all()]
        return [names for names in tables if len(names) == 2]

    def type_results(self, scores):
        """By keyboard alone, with no wait between tables."""
        self.tab("Desk")
        expect(self.desk.get_by_label("Table", exact=True)).to_be_focused()
        for table, score in scores.items():
            self.desk.keyboard.type(f"{table}\n{score}\n")
        expect(self.desk.get_by_text(re.compile(f"Table {table}(: .* won|, .* not saved)"))).to_be_visible()

    def finish_round(self, number, tables):
        self.type_results(dict.fromkeys(tables, "20"))
        expect(self.desk.get_by_text(f"Round {number} is complete")).to_be_visible()


@pytest.mark.long
def test_nine_players_to_a_champion(server, new_page):
    room = Room(new_page)
    desk, phone, other_phone = room.desk, room.phone, room.other_phone
    desk.goto(server.url)
    room.audit(desk)
    click(desk, "New event")
    sign_up(desk, "host")
    desk.get_by_label("Event name").fill("Friday Night")
    desk.get_by_label("Game").select_option("other")
    desk.get_by_label("Players' names").fill("\n".join(f"Player {number}" for number in range(1, 9)))
    room.audit(desk)
    click(desk, "Create event")
    links = room.links()
    room.audit(desk)

    # Round 1: a late entry, a report on bad wifi, and a dispute.
    tables = room.start_round(1)
    room.audit(desk)
    room.tab("Players")
    desk.get_by_label("Players' names").fill("Player 9")
    desk.get_by_label("For the rounds that they missed").select_option("losses")
    click(desk, "Add players")
    reporter, opponent = tables[0]
    phone.goto(links[reporter])
    other_phone.goto(links[opponent])
    room.audit(phone)
    phone.context.set_offline(True)
    expect(phone.get_by_text("This page is stale")).to_be_visible()
    expect(phone.get_by_role("heading", name="Table 1")).to_be_visible()
    click(phone, "I won 2–1")
    expect(phone.get_by_text("Not sent yet")).to_be_visible()
    lost_answers = []

    def lose_the_answer(route):
        lost_answers.append(route.fetch(max_redirects=0).status)
        route.abort()

    phone.route("**/report/", lose_the_answer, times=1)
    phone.context.set_offline(False)
    expect(phone.get_by_text("Waiting for your opponent to confirm")).to_be_visible()
    assert lost_answers == [302]
    expect(other_phone.get_by_role("heading", name=f"You lost 1–2 to {reporter}")).to_be_visible()
    other_phone.get_by_text("That is not the result").click()
    other_phone.get_by_label("What happened?").fill("I won game 3")
    room.audit(other_phone)
    click(other_phone, "Dispute result")
    room.tab("Judge")
    expect(desk.get_by_text("I won game 3")).to_be_visible()
    room.audit(desk)
    click(desk, "Enter another result")
    click(desk, f"{opponent} won 2–1")
    expect(other_phone.get_by_text("You won 2–1")).to_be_visible()
    room.audit(desk)
    room.type_results({2: "30"})
    expect(desk.get_by_text("3-0-0 is not a possible score")).to_be_visible()
    room.audit(desk)
    room.finish_round(1, [2, 3, 4])

    # Round 2: the clock, a penalty, a corrected result of round 1, and a drop.
    corrected, tables = tables[1], room.start_round(2)
    room.tab("Desk")
    click(desk, "Start 50 minutes")
    late = tables[0][1]
    room.hand_over(phone, links[late])
    expect(phone.get_by_role("timer")).to_have_text(re.compile(r"^4\d:"))
    room.tab("Players")
    click(desk, late)
    desk.get_by_label("Penalty").select_option("game_loss")
    desk.get_by_label("For what").fill("Tardiness")
    click(desk, "Record it")
    room.audit(desk)
    expect(phone.get_by_text("Game loss in round 2: Tardiness")).to_be_visible()
    expect(phone.get_by_role("heading", name="Game 2")).to_be_visible()
    room.tab("Pairings")
    click(desk, "1")
    desk.get_by_role("link", name=corrected[0]).click()
    click(desk, f"{corrected[1]} won 2–0")
    expect(desk.locator(".outcome")).to_contain_text(f"{corrected[1]} won 2–0")
    room.finish_round(2, [1, 2, 3, 4])
    click(phone, "Drop")
    expect(phone.get_by_text("You are dropped")).to_be_visible()

    # Round 3, and a top 4.
    assert late not in [name for names in room.start_round(3) for name in names]
    room.finish_round(3, [1, 2, 3, 4])
    click(desk, "Make the cut")
    desk.get_by_label("Players in the cut").fill("4")
    click(desk, "Seed the cut")
    room.start_round(4)
    room.finish_round(4, [1, 2])
    ((champion, _),) = room.start_round(5)
    room.finish_round(5, [1])
    click(desk, "End the event")
    expect(desk.locator(".champion")).to_contain_text(champion)
    expect(desk.locator("#standings tbody tr")).to_have_count(9)

    event = desk.url
    desk.emulate_media(color_scheme="dark")
    for path in ("", "cut/", "settings/", "audit/", "projector/", "print/codes/"):
        desk.goto(event + path)
        room.audit(desk)
    desk.goto(event + "audit/")
    expect(desk.get_by_text(f"reported: {reporter} won 2–1")).to_have_count(1)
    assert room.findings == []
