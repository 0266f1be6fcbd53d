import pytest
from playwright.sync_api import expect

from tests.browsing import PHONE, click

MARKUP = "<b>Bold</b> & Co"


@pytest.fixture
def phone(live_server, new_page, store):
    page = new_page(viewport=PHONE, base_url=live_server.url)
    session = store.client.cookies["topcut_session"]
    page.context.add_cookies([{"name": session.key, "value": session.value, "url": live_server.url}])
    return page


def test_regulars_are_picked_by_touch_and_by_keyboard(phone, store):
    store.event("José Núñez", "Joanna", "Bo", MARKUP)
    event = store.event()
    phone.goto(f"/events/{event.slug}/players/")
    search, names = phone.get_by_label("Find a regular"), phone.get_by_label("Players' names")
    options = phone.get_by_role("listbox").get_by_role("option")
    for name in (MARKUP, "Bo", "Joanna", "Bo"):
        phone.get_by_role("option", name=name, exact=True).click()
    expect(names).to_have_value(f"{MARKUP}\nJoanna\n")

    search.fill("nun")
    expect(options).to_have_text(["José Núñez", "New player: nun"])
    search.press("Enter")
    search.fill("Jo")
    expect(options.last).to_have_text("New player: Jo")
    search.press("ArrowUp")
    search.press("Enter")
    expect(names).to_have_value(f"{MARKUP}\nJoanna\nJosé Núñez\nJo\n")
    assert phone.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    search.press("Enter")
    expect(phone.get_by_text("Added 4 entries.")).to_be_visible()
    expect(options).to_have_text(["Bo"])
    search.fill("joanna")
    expect(options).to_have_text(["In already. Add another: joanna"])


def test_a_regular_to_merge_is_completed_as_one_types(phone, store):
    for name in ("Jon", "Jönathan", "Bo"):
        store.event(name)
    phone.goto(f"/regulars/{store.id('Jon')}/")
    other = phone.get_by_label("The same player as")
    other.press_sequentially("jon")
    expect(phone.get_by_role("option")).to_have_text(["Jönathan"])
    for key in ("ArrowDown", "Enter"):
        other.press(key)
    expect(other).to_have_value("Jönathan")
    other.press("Enter")
    expect(phone.get_by_text("Merged into Jon.")).to_be_visible()


def test_picks_pair_up_in_an_event_of_teams(phone, store):
    store.event("Ana", "Bo", "Cy", "Di")
    phone.goto(f"/events/{store.event(preset='other-teams').slug}/players/")
    for name in ("Ana", "Bo", "Cy", "Ana", "Di"):
        phone.get_by_role("option", name=name, exact=True).click()
    expect(phone.get_by_label("Players' names")).to_have_value("Bo, Di\nCy\n")


def test_a_season_goes_from_its_events_to_a_seeded_final(phone, store):
    for _ in range(3):
        store.played("Ana>Bo Cy=Di", "Ana>Cy Bo>Di")
    phone.goto("/seasons/new/")
    phone.get_by_label("Name").fill("Autumn")
    phone.get_by_label("Best events that count").fill("2")
    click(phone, "Tick all")
    click(phone, "Create season")
    expect(phone.locator("#season tbody tr").first.locator("th, td")).to_have_text(
        ["1", "Ana", "12", "3", "6", "6", "(6)"]
    )
    assert phone.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    click(phone, "Final")
    phone.get_by_label("Skip Ana").check()
    phone.get_by_label("Players", exact=True).fill("3")
    expect(phone.locator("[data-seed]")).to_have_text(["", "1", "2", "3"])
    click(phone, "Create the final")
    expect(phone.get_by_role("heading", name="Autumn final")).to_be_visible()
    assert "Ana" not in phone.locator("main").inner_text()
