"""Browsers and the example client, against `topcut serve`."""

import json
import subprocess
import sys
from itertools import cycle
from random import Random

import pytest
from playwright.sync_api import expect

import engine
from tests.browsing import sign_up
from tests.serving import CHECKOUT, Server
from tests.tournaments.play.clicking import DESKTOP, PHONE, showing, take_a_move, wait_for_table
from tests.tournaments.play.test_check import LOG, with_illegal_move

EAGER_MOVES = 10
NOTE_REDRAWING = """() => {
  const game = document.getElementById("game");
  delete game.dataset.redrawn;
  const watched = { subtree: true, childList: true, attributeFilter: ["open"] };
  new MutationObserver(() => (game.dataset.redrawn = Date.now())).observe(game, watched);
}"""
ON_SHOW = """() => [
  document.getElementById("game").dataset.step,
  document.getElementById("choices").textContent,
  [...document.querySelectorAll("[open]")].map((each) => each.textContent),
]"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Open to guests as the demo is, without the wait for the demo's events."""
    server = Server(tmp_path_factory.mktemp("site"), env={"TOPCUT_DEMO": "1"})
    yield server
    server.stop()
    assert "Traceback" not in server.output


def sit_down(page, site, game):
    page.goto(f"{site.url}/play/")
    page.get_by_role("region", name=engine.ruleset(game).title).get_by_role("button", name="Play the bot").click()
    wait_for_table(page)


@pytest.mark.long
@pytest.mark.parametrize(("game", "screen"), list(zip(engine.game_keys(), [PHONE, DESKTOP] * 9, strict=False)))
def test_a_guest_clicks_through_a_whole_game_against_the_bot(site, new_page, game, screen):
    page, rng, moves = new_page(**screen), Random(1), 0
    sit_down(page, site, game)
    while not (seen := take_a_move(page, rng, eager=moves < EAGER_MOVES))["over"]:
        assert seen["asked"]
        assert not [text for text in seen["buttons"] if text.startswith(("(", "["))]
        moves += 1
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    found = engine.verify(page.request.get(f"{page.url}log.jsonl").body())
    assert found.verdict == "verified"
    expect(page.locator(".outcome")).to_have_text(
        {0: "You win", 1: "Bot wins", None: "The game is a draw"}[found.winner]
    )


@pytest.mark.parametrize("screen", [PHONE, DESKTOP])
def test_nothing_on_the_table_changes_size_under_the_pointer(site, new_page, screen):
    """A piece that grew would push its row about, and the click would land on its neighbour."""
    page = new_page(**screen)
    sit_down(page, site, "cyberpunk")
    sizes = "pieces => pieces.map((piece) => [piece.offsetWidth, piece.offsetHeight])"
    pieces = page.locator(".cloth button:visible")
    at_rest = pieces.evaluate_all(sizes)
    assert len(at_rest) > 10
    for piece in pieces.all():
        piece.hover(force=True)
        assert pieces.evaluate_all(sizes) == at_rest, piece.get_attribute("class")


def test_a_second_tab_follows_and_a_double_click_moves_once(site, new_page):
    page = new_page(**DESKTOP)
    sit_down(page, site, "cyberpunk")
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    before = showing(page)["step"]
    page.locator("#choices .choice").first.dblclick(delay=100)
    expect(page.locator("#game")).not_to_have_attribute("data-step", before)
    expect(other_tab.locator("#game")).to_have_attribute("data-step", showing(page)["step"])
    assert len(sent) == 1


def double_tap(page, control):
    """Two touches on one spot. The second follows the redrawing by 100 ms, however slow the machine is."""
    wait_for_table(page)
    box = control.bounding_box()
    touch = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen = page.context.new_cdp_session(page)
    page.evaluate(NOTE_REDRAWING)
    page.touchscreen.tap(**touch)
    page.locator("#game[data-redrawn]:not([aria-busy])").wait_for()
    redrawn = int(page.locator("#game").get_attribute("data-redrawn"))
    after_one = page.evaluate(ON_SHOW)
    for kind, touches in (("touchStart", [touch]), ("touchEnd", [])):
        screen.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, "timestamp": (redrawn + 100) / 1000}
        )
    wait_for_table(page)
    assert page.evaluate(ON_SHOW) == after_one


def test_the_second_tap_of_a_double_tap_does_nothing_on_any_control(site, new_page):
    page = new_page(**PHONE)
    sit_down(page, site, "cyberpunk")
    asking, sheet = page.locator("#asking"), page.locator("#sheet")
    while "Take an action" not in asking.inner_text():
        double_tap(page, page.locator("#choices .choice").first)
    step = showing(page)["step"]
    double_tap(page, page.locator("#holding .card").first)
    double_tap(page, sheet.get_by_role("button", name="Close"))
    for name in ("Pass and end the turn", "Pass until something happens", "Pass all turn"):
        double_tap(page, page.get_by_role("button", name=name))
        expect(sheet).to_contain_text("End your turn?")
        double_tap(page, sheet.get_by_role("button", name="Keep playing"))
    double_tap(page, page.locator("#menu > summary"))
    double_tap(page, page.get_by_role("button", name="Concede"))
    double_tap(page, sheet.get_by_role("button", name="Keep playing"))
    assert showing(page)["step"] == step
    turn = page.locator(".when").inner_text()
    page.get_by_role("button", name="Pass all turn").tap()
    double_tap(page, sheet.get_by_role("button", name="End my turn"))
    assert page.locator(".when").inner_text() != turn
    double_tap(page, page.get_by_role("button", name="Take back"))
    assert page.locator(".when").inner_text() == turn
    expect(page.locator("#narration li", has_text="Bot draws 6 cards.").first).to_be_attached()


def test_a_phone_held_sideways_gives_the_board_its_height_and_each_server_its_pile(site, new_page):
    page = new_page(**PHONE | {"viewport": {"width": 844, "height": 360}})
    sit_down(page, site, "netrunner")
    assert page.locator("#felt").bounding_box()["height"] == 360
    expect(page.locator("#choices .choice").first).to_be_in_viewport()
    for server in ("HQ", "R&D", "Archives"):
        expect(page.get_by_role("group", name=server).get_by_role("button", name=f"{server}, ")).to_be_visible()


def test_an_illegal_log_opens_at_its_fault_and_steps_back_to_a_link(site, new_page):
    page, (content, line) = new_page(**DESKTOP), with_illegal_move(LOG)
    page.goto(f"{site.url}/verify/")
    page.get_by_label("Log file or replay").set_input_files(
        {"name": "game.jsonl", "mimeType": "text/plain", "buffer": content}
    )
    page.get_by_role("button", name="Check it").click()
    page.get_by_role("link", name="See the table at the fault").click()
    expect(page.locator("#fault")).to_contain_text(f"Line {line}:")
    expect(page.locator("#legal li").first).to_be_visible()
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#asking")).to_contain_text(f"Step {line - 3} of {line - 2}")
    expect(page.locator("#fault")).to_be_hidden()
    for _ in range(2):
        page.get_by_role("button", name="Previous turn").click()
    expect(page.locator("#narration li.new-turn.recent")).to_have_count(1)
    step = page.locator("#game").get_attribute("data-step")
    page.get_by_label("View").select_option(label="As Player 2 saw it")
    page.wait_for_url(f"**/replay/?as=1&step={step}")
    expect(page.locator("#game")).to_have_attribute("data-step", step)
    expect(page.locator("#narration")).to_contain_text("Player 1 draws a card.")


def championship_lists(shared):
    """The Runner's, and then the Corp's."""
    decks = json.loads((shared / "games/netrunner/decks/tournament.json").read_bytes())
    return [
        "\n".join([deck["identity"], *(f"{copies}x {name}" for name, copies in deck["cards"].items())])
        for deck in decks
        if deck["group"] == "worlds-2025"
    ]


def hurry(corp, rng):
    """The Corp draws until R&D runs out, which is the shortest way for idle players to end a game."""
    draw, step = corp.locator("#choices").get_by_role("button", name="Draw a card"), showing(corp)["step"]
    if draw.count():
        corp.evaluate("document.getElementById('game').dataset.pause = 0")
        draw.click()
        expect(corp.locator("#game")).not_to_have_attribute("data-step", step)
    else:
        take_a_move(corp, rng, eager=False)


@pytest.mark.long
def test_the_lists_of_the_2025_world_championship_are_played_from_start_to_end(site, new_page, shared):
    runner, corp, rng = new_page(**PHONE), new_page(**DESKTOP), Random(1)
    runner_list, corp_list = championship_lists(shared)
    runner.goto(f"{site.url}/accounts/login/")
    sign_up(runner, "challenger")
    # Some of their cards have been banned since.
    runner.goto(f"{site.url}/play/netrunner/?format=open")
    runner.get_by_label("A friendly challenge").check()
    runner.get_by_label("Or paste a list").fill(runner_list)
    runner.get_by_role("button", name="Open the table").click()
    corp.goto(runner.get_by_label("Link to this table").input_value())
    corp.get_by_label("Or paste a list").fill(corp_list)
    corp.get_by_role("button", name="Take the seat").click()
    # The challenger's page loads the table by itself, and a reload must not cut across that.
    wait_for_table(runner)
    moves = 0
    for page in cycle([corp, runner]):
        # The page would hear of its rival's moves only with its next poll.
        page.reload()
        wait_for_table(page)
        if showing(page)["over"]:
            break
        while showing(page)["asked"]:
            if page is corp and moves >= 5 * EAGER_MOVES:
                hurry(page, rng)
            else:
                take_a_move(page, rng, eager=moves < 5 * EAGER_MOVES)
            wait_for_table(page)
            moves += 1
    found = engine.verify(corp.request.get(f"{corp.url}log.jsonl").body())
    assert found.verdict == "verified"
    assert all(facts.played for facts in found.facts)
    expect([runner, corp][found.winner].locator(".outcome")).to_have_text("You win")


def run_client(*arguments):
    command = [sys.executable, "-I", "-S", CHECKOUT / "examples" / "random_player.py", *arguments]
    return subprocess.run(command, capture_output=True, timeout=300)


def test_the_example_client_plays_the_bot_and_says_why_when_it_cannot(site):
    assert engine.verify(run_client(site.url, "--game", "neocatics").stdout).verdict == "verified"
    refused = run_client(site.url, "--game", "chess")
    assert (refused.returncode, refused.stderr.decode()[:31]) == (1, "There is no game called 'chess'")


@pytest.mark.long
def test_a_restart_loses_nothing_and_a_program_can_finish_a_persons_game(serve, new_page):
    server, page, rng = serve(env={"TOPCUT_DEMO": "1"}), new_page(**DESKTOP), Random(1)
    sit_down(page, server, "cyberpunk")
    for _ in range(3):
        take_a_move(page, rng)
    page.get_by_text("Menu").click()
    page.get_by_text("Let a program play this seat").click()
    table, token = page.locator("#menu code").all_inner_texts()
    told = page.locator("#narration").inner_text()
    server.stop()
    expect(page.get_by_role("alert")).to_contain_text("Your game is safe")
    server = serve(f"--port={server.port}")
    expect(page.get_by_role("alert")).to_be_hidden()
    assert engine.verify(run_client(server.url, "--table", table, "--token", token).stdout).verdict == "verified"
    expect(page.locator(".outcome")).to_be_visible()
    assert page.locator("#narration").inner_text().startswith(told)


def test_a_player_who_has_everything_asked_finds_the_pointless_options_folded_away(site, new_page):
    page, rng = new_page(**PHONE), Random(1)
    sit_down(page, site, "cyberpunk")
    page.locator("#menu > summary").click()
    with page.expect_response("**/act*"):
        page.get_by_label("Ask me everything").check()
    page.reload()
    wait_for_table(page)
    expect(page.get_by_label("Ask me everything")).to_be_checked()
    # In the second turn all three Legends are ready, whoever went first.
    for is_last in (False, True):
        while "Take an action" not in page.locator("#asking").inner_text():
            take_a_move(page, rng, eager=False)
        if not is_last:
            take_a_move(page, rng, eager=False)
    page.locator("#choices .choice", has_text="Call face-down Legend 1").dispatch_event("click", {"detail": 1})
    folded = page.get_by_text("legal but of little use")
    folded.click()
    step = showing(page)["step"]
    page.locator("details[open] .choice").last.click()
    expect(page.locator("#game")).not_to_have_attribute("data-step", step)
    expect(page.locator("#narration")).to_contain_text("pays with face-down Legend 3")
