"""Replays from jinteki.net, through a browser, against the real server and worker."""

from playwright.sync_api import expect

import engine
from tests.browsing import PHONE, click, sign_up
from tests.reference import needs_shared
from tests.replays import SIDES, jinteki
from tests.serving import wait_for

pytestmark = needs_shared


def as_file(game):
    return {"name": game.truth["file"], "mimeType": "application/gzip", "buffer": game.content}


def test_from_a_replay_on_a_match_page_to_a_verified_result_and_its_cards(server, new_page):
    game, desk = jinteki("gateway-002"), new_page()
    desk.goto(server.url)
    click(desk, "New event")
    sign_up(desk, "host")
    desk.get_by_label("Event name").fill("Gateway Night")
    desk.get_by_label("Game", exact=True).select_option("netrunner")
    click(desk, "Create event")
    desk.get_by_label("Players' names").fill("Player 1\nPlayer 2")
    click(desk, "Add players")

    phones = [new_page(viewport=PHONE) for _ in range(2)]
    for number, phone in enumerate(phones, 1):
        phone.goto(desk.get_by_label(f"Copy link of Player {number}").get_attribute("data-copy"))
        for side in SIDES:
            phone.get_by_role("link", name=f"Register {side} deck").click()
            phone.get_by_label("Decklist").fill(engine.ruleset("netrunner").write_deck(game.deck(side)))
            click(phone, "Register deck")
    click(desk, "Pair round 1")
    click(desk, "Publish round 1")

    for phone in phones:
        expect(phone.get_by_text("Upload a game's log or replay")).to_be_visible()
    winner, loser = sorted(
        phones, key=lambda phone: "Runner" not in phone.locator(".line", has_text="(you)").inner_text()
    )
    assert game.truth["winner"] == "runner"
    click(winner, "I won")
    for phone in phones:
        expect(phone.locator("#evidence")).to_have_text("Reported")
    winner.get_by_text("Upload a game's log or replay").click()
    winner.get_by_label("Log file or replay").set_input_files(as_file(game))
    click(winner, "Upload")
    expect(loser.get_by_text("Replay for game 1: verified")).to_be_visible()
    click(loser, "Confirm result")
    expect(winner.locator("#evidence")).to_have_text("Verified")
    click(winner, "Replay game 1")
    expect(winner.get_by_label("Step", exact=True)).not_to_have_attribute("max", "0")

    desk.once("dialog", lambda dialog: dialog.accept())
    click(desk, "End the event")
    card = game.truth["runner"]["opening_hand"][0]
    wait_for(lambda: "opening hand" in server.get("/meta/netrunner/").text, "the count")
    desk.goto(server.url + "/meta/netrunner/")
    desk.locator(".figure-table", has=desk.locator("#cards")).locator("[data-all-columns]").check()
    headings = desk.locator("#cards thead th").all_inner_texts()
    opening = next(number for number, heading in enumerate(headings) if "(OH)" in heading)
    expect(desk.locator("#cards tbody tr", has_text=card).first.locator("> *").nth(opening)).to_contain_text("100.0%")

    # The same site, outside events.
    click(desk.get_by_role("navigation", name="Site"), "Replays")
    desk.get_by_label("Drop replays here").set_input_files([as_file(jinteki(f"gateway-0{n}")) for n in (25, 35)])
    desk.get_by_label("Share these games").check()
    click(desk, "Count them")
    click(desk, "Player 01 (2)")
    desk.get_by_text("Open your dashboard").click()
    expect(desk.locator("#games tbody tr")).to_have_count(2)
    wait_for(lambda: "<b>2</b> games" in server.get("/meta/netrunner/?replays=1").text, "the shared games")
