"""Typing a deck, and reading its cards, against `topcut serve`."""

from playwright.sync_api import expect

from tests.browsing import click, sign_up
from tests.tournaments.files.test_pictures import picture
from tests.tournaments.play.clicking import DESKTOP, PHONE


def test_a_deck_is_completed_and_checked_as_it_is_typed_and_its_cards_show_on_hover_and_tap(server, new_page, tmp_path):
    (folder := tmp_path / "pictures").mkdir()
    (folder / "Floor It.png").write_bytes(picture())
    server.run("import_pictures", "cyberpunk", folder)
    page = new_page(**DESKTOP)
    page.goto(f"{server.url}/decks/new/?game=cyberpunk")
    sign_up(page, "typist")
    page.get_by_label("Decklist").press_sequentially("4 Detonate\n3 floor")
    page.get_by_role("option", name="Floor It").click()
    expect(page.get_by_label("Decklist")).to_have_value("4 Detonate\n3 Floor It")
    expect(page.locator(".as-typed")).to_contain_text("Line 1: there are 4 copies of 'Detonate'")
    expect(page.locator(".as-typed")).not_to_contain_text("no card is called")
    click(page, "Save")
    page.locator("[data-card='Detonate']").hover()
    expect(page.locator(".face-popup")).to_contain_text("A summary, not the printed text.")
    page.get_by_role("heading", level=1).hover()
    expect(page.locator(".face-popup")).to_be_hidden()

    phone = new_page(**PHONE, storage_state=page.context.storage_state())
    phone.goto(page.url)
    phone.locator("[data-card='Floor It']").tap()
    expect(phone.get_by_role("img", name="Floor It")).to_have_js_property("naturalWidth", 30)
    phone.get_by_role("button", name="Close").tap()
    expect(phone.locator(".face-popup")).to_be_hidden()
