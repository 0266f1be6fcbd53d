"""The whole product, through a browser, against the real server and worker."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

import engine
from tests.browsing import PHONE, click, sign_up
from tests.serving import wait_for
from tests.tournaments.events.floor import CYBERPUNK, DECKS, log_won_by, swapped


def upload(page, number, content):
    page.get_by_text("Upload a game's log").click()
    page.get_by_label("Game", exact=True).select_option(str(number))
    page.get_by_label("Log file").set_input_files({"name": "game.jsonl", "mimeType": "text/plain", "buffer": content})
    click(page, "Upload")
    expect(page.get_by_text(f"Log for game {number}: verified")).to_be_visible()


def test_from_a_new_event_to_the_dashboard(server, new_page):
    desk, one, two = new_page(), new_page(viewport=PHONE), new_page(viewport=PHONE)
    hosts = set()
    for page in (desk, one, two):
        page.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))

    desk.goto(server.url)
    click(desk, "New event")
    sign_up(desk, "host")
    desk.get_by_label("Event name").fill("Friday Night")
    click(desk, "Create event")
    desk.get_by_label("Players' names").fill("Player 1\nPlayer 2")
    click(desk, "Add players")

    for page, name, deck in ((one, "Player 1", DECKS[0]), (two, "Player 2", DECKS[1])):
        page.goto(desk.get_by_label(f"Copy link of {name}").get_attribute("data-copy"))
        click(page, "Register deck")
        page.get_by_label("Decklist").fill(CYBERPUNK.write_deck(deck))
        click(page, "Register deck")
    click(desk, "Pair round 1")
    click(desk, "Publish round 1")

    click(one, "I won game 1")
    expect(two.get_by_text("You choose who goes first")).to_be_visible()
    click(one, "Sideboard for game 2")
    changed = swapped(DECKS[0])
    for name in DECKS[0]["main"] | changed["main"]:
        if step := changed["main"].get(name, 0) - DECKS[0]["main"].get(name, 0):
            click(one, f"One {'more' if step > 0 else 'fewer'} {name}")
    expect(one.get_by_text("1 in, 1 out")).to_be_visible()
    click(one, "Save deck")
    click(two, "I won game 2")
    click(one, "I won game 3")
    expect(two.locator("#evidence")).to_have_text("Reported")

    games = [log_won_by(0, DECKS), log_won_by(1, [changed, DECKS[1]]), log_won_by(0, [changed, DECKS[1]], 1)]
    for number, content in enumerate(games[:2], 1):
        upload(one, number, content)
    click(two, "Confirm result")
    expect(one.locator("#evidence")).to_have_text("Confirmed")
    upload(one, 3, games[2])
    click(two, "Accept log")
    expect(one.locator("#evidence")).to_have_text("Verified")

    click(desk, "End the event")
    expect(desk.locator("#standings tbody tr").first).to_contain_text(re.compile(r"1\s+Player 1.*3", re.DOTALL))
    wait_for(lambda: "Mantis Blades" in server.get("/meta/cyberpunk/").text, "the count")
    desk.goto(server.url + "/meta/cyberpunk/")
    copies = DECKS[0]["main"]["Mantis Blades"]
    assert [engine.verify(content).facts[0].deck["Mantis Blades"] for content in games] == [copies] * 3
    expect(desk.get_by_role("row", name="Mantis Blades").first).to_contain_text("66.7%")
    assert hosts == {"127.0.0.1"}
