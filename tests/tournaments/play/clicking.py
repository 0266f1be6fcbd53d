"""Playing at the board as a person does: by what is lit and what is written on buttons."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 800}, "is_mobile": True, "has_touch": True, "reduced_motion": "reduce"}
DESKTOP = {"viewport": {"width": 1366, "height": 860}, "reduced_motion": "reduce"}

_SHOWING = """() => ({
  step: document.getElementById("game").dataset.step,
  over: Boolean(document.querySelector(".outcome")),
  asked: Boolean(document.querySelector(".dock.yours")),
  lit: document.querySelectorAll(".cloth .ready").length,
  buttons: [...document.querySelectorAll("#choices > div > .choice")].map((button) => button.textContent),
})"""


def showing(page):
    return page.evaluate(_SHOWING)


def wait_for_table(page):
    page.locator("#game[data-step]:not(.settling, [aria-busy])").wait_for()


def take_a_move(page, rng, *, eager=True):
    """Make one move if it is this page's turn to, and say what was showing. An idle player passes when it can."""
    # Whole games would take minutes if every move waited out the guard against double taps.
    page.evaluate("document.getElementById('game').dataset.pause = 0")
    wait_for_table(page)
    seen = showing(page)
    if seen["over"] or not seen["asked"]:
        return seen
    passes = [index for index, text in enumerate(seen["buttons"]) if text.startswith("Pass")]
    others = [index for index in range(len(seen["buttons"])) if index not in passes]
    if passes and not (eager and (seen["lit"] or others)):
        page.keyboard.press("Space")
        if (confirm := page.locator("#sheet[open]").get_by_role("button", name="End my turn")).count():
            confirm.click()
    elif seen["lit"] and (not others or (eager and rng.random() < 0.8)):
        page.locator(".cloth .ready").nth(rng.randrange(seen["lit"])).click()
        choices = page.locator("#sheet[open] .choice")
        expect(choices.first).to_be_visible()
        choices.nth(rng.randrange(choices.count())).click()
    else:
        page.locator("#choices > div > .choice").nth(rng.choice(others)).click()
    expect(page.locator("#game")).not_to_have_attribute("data-step", seen["step"])
    return seen
