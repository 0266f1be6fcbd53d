from random import Random

import pytest
from playwright.sync_api import expect

from tests.tournaments.events.floor import swapped
from tests.tournaments.events.logs.test_live import online
from tests.tournaments.play.clicking import DESKTOP, PHONE, showing, take_a_move, wait_for_table
from tests.tournaments.play.tables import seeded_tables  # noqa: F401
from tournaments.cards.decklists import changes
from tournaments.events.services.logs import live_games

pytestmark = pytest.mark.usefixtures("inline_jobs")


def play(pages, eager, moves=None):
    """Play to the end, or for that many moves. Neither page is ever reloaded."""
    rng, made = Random(1), 0
    while made != moves and not any(showing(page)["over"] for page in pages):
        page = next(page for page in pages if showing(page)["asked"])
        take_a_move(page, rng, eager=page is eager)
        made += 1
        if not showing(page)["asked"]:
            for other in pages:
                expect(other.locator("#game")).to_have_attribute("data-step", showing(page)["step"])


def sit_down(pages):
    for page in pages:
        page.get_by_role("button", name="I am ready").click()
    for page in pages:
        wait_for_table(page)


def concede(page):
    page.get_by_text("Menu").click()
    page.get_by_role("button", name="Concede").click()
    page.get_by_role("button", name="Yes, concede").click()


def go_on(pages):
    for page in pages:
        page.get_by_role("link", name="Continue").click()


@pytest.mark.long
def test_two_browsers_play_a_best_of_three_that_reports_itself_as_verified(live_server, new_page, monkeypatch):
    # The lots decide who sits where and who starts, and so which game is played.
    monkeypatch.setattr("secrets.randbits", Random(1).getrandbits)
    table = online()
    pages = phone, desktop = new_page(**PHONE), new_page(**DESKTOP)
    for page, player in zip(pages, table.players, strict=True):
        page.goto(live_server.url + player.member.private_path)
        page.get_by_role("link", name="Play game 1 on the site").click()
    sit_down(pages)
    play(pages, eager=phone)
    expect(phone.locator(".outcome")).to_have_text("You win")
    go_on(pages)

    wanted = swapped(table.decks[0])
    phone.get_by_role("link", name="Sideboard first").click()
    for name, _ in [card for cards in changes(table.decks[0], wanted) for card in cards]:
        phone.get_by_label(name, exact=True).fill(str(wanted["main"].get(name, 0)))
    phone.get_by_role("button", name="Save").click()
    sit_down(pages)
    expect(desktop.locator("#asking")).to_contain_text("Go first or second?")
    play(pages, eager=desktop, moves=5)
    concede(phone)
    expect(desktop.locator(".outcome")).to_have_text("You win")
    go_on(pages)

    sit_down(pages)
    play(pages, eager=phone, moves=5)
    concede(desktop)
    go_on(pages)
    expect(phone.locator("#evidence")).to_have_text("Verified")
    expect(phone.locator(".scoreboard")).to_contain_text("You won 2–1")
    assert table.sheet.games[1].log.setup["decks"][0]["main"] == wanted["main"]
    phone.get_by_role("link", name="Replay game 2").click()
    expect(phone.get_by_label("View").locator("option")).to_have_count(2)


def test_a_tap_on_ready_counts_when_the_opponent_gets_ready_under_it(live_server, new_page):
    table, page = online(), new_page(**DESKTOP)
    page.goto(live_server.url + table.first.member.private_path)
    page.get_by_role("link", name="Play game 1 on the site").click()
    page.get_by_role("button", name="I am ready").hover()
    page.mouse.down()
    live_games.get_ready(actor=table.second, match=table.match, number=1)
    expect(page.get_by_text("Ready", exact=True)).to_be_visible()
    page.mouse.up()
    wait_for_table(page)
