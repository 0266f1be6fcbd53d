import re

import pytest
from playwright.sync_api import expect

from analytics.tasks import count_event
from tests.analytics.events import LOGGED, duel, league, revise

MARKUP = "<b>Bold</b> & Co"


@pytest.fixture
def phone(live_server, new_page):
    return new_page(viewport={"width": 375, "height": 700}, base_url=live_server.url)


def test_the_table_and_the_chart_work_on_a_phone(phone, live_server):
    count_event(duel(facts=[LOGGED], decks=[{"main": {"Axe": 4, MARKUP: 1}}, {"main": {"Club": 3}}]).pk)
    requested = []
    phone.on("request", lambda request: requested.append(request.url))
    phone.goto("/meta/other/")
    names, labels = phone.locator("#cards tbody th:visible"), phone.locator(".chart .ytick")

    expect(labels).to_have_count(5)
    expect(phone.locator(".chart .xerror")).to_have_count(5)
    expect(labels.filter(has_text=MARKUP)).to_have_count(1)
    phone.get_by_label("Metric to chart").select_option("oh_wr")
    expect(labels).to_have_text(["Axe"])
    expect(phone.locator("[data-meaning]")).to_contain_text("opening hand")

    phone.get_by_role("button", name="Card", exact=True).click()
    expect(names).to_have_text([MARKUP, "Axe", "Bow", "Club", "Leader"])
    assert phone.locator("#cards").evaluate("table => table.offsetWidth <= table.parentElement.clientWidth")
    phone.get_by_label("All columns").check()
    phone.get_by_role("button", name="Players").scroll_into_view_if_needed()
    expect(names.first).to_be_in_viewport(ratio=1)
    assert phone.evaluate("document.documentElement.scrollWidth") <= 375

    phone.get_by_label("Find a card").fill("clu")
    expect(names).to_have_text(["Club"])
    phone.get_by_label("Find a card").fill("nothing")
    expect(phone.get_by_text("No card matches.")).to_be_visible()
    assert all(url.startswith(live_server.url) for url in requested)


def test_filters_live_in_the_address_and_follow_from_tab_to_tab(phone):
    for slug, day in (("early", "2026-01-03"), ("late", "2026-01-10")):
        league(
            slug,
            {"Player 1": ("Red", None), "Player 2": ("Blue", None)},
            [("Player 1", "Player 2", (0, 1, 0))],
            date=day,
        )
    phone.goto("/meta/other/overview/")
    expect(phone.locator("[data-chart=lines] .scatterlayer .trace")).to_have_count(2)
    phone.get_by_text("Filters", exact=True).click()
    phone.get_by_label("Game of the match").select_option("Game one")
    phone.get_by_role("button", name="Apply filters").click()
    expect(phone).to_have_url(re.compile(r"/overview/\?games=one$"))
    phone.get_by_role("link", name="Matchups").click()
    expect(phone.locator("#heat-map td.ahead")).to_contain_text("100%")
    phone.get_by_role("link", name="Remove the filter Game one").click()
    expect(phone.locator("#heat-map td.ahead")).to_contain_text("67%")
    phone.get_by_role("link", name="Archetypes").click()
    phone.get_by_label("Archetype", exact=True).select_option("Red")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Red")
    assert phone.evaluate("document.documentElement.scrollWidth") <= 375


def test_a_waiting_page_fills_once_the_worker_has_counted(phone):
    event = duel()
    revise(event)
    phone.goto("/meta/other/")
    expect(phone.get_by_text("still being counted")).to_be_visible()
    count_event(event.pk)
    expect(phone.locator("#cards tbody tr")).to_have_count(3)


def test_a_reports_chart_saves_as_a_picture(phone):
    league("night", {"A": ("<b>Burn", None), "B": ("Mill", None)}, [("A", "B", (0, 0))])
    phone.goto("/meta/other/report/")
    expect(phone.locator("[data-chart=bars] .ytick").first).to_have_text("<b>Burn")
    with phone.expect_download() as saving:
        phone.get_by_role("button", name="Save picture of Matchups").click()
    assert saving.value.suggested_filename.startswith("matchups-other-card-game")
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")
