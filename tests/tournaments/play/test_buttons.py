"""A button says what its option costs as things stand."""

from random import Random

import pytest

import engine
from engine.core.play.bots import deal
from engine.core.play.setup import Trial
from tests.engine.games.cyberpunk import scene as cyberpunk
from tests.engine.games.netrunner import scene as netrunner
from tests.engine.games.neuroscape import scene as neuroscape
from tournaments.play.live.frames import frame_of


def buttons(table):
    return frame_of(table, table.question.seat).buttons


@pytest.mark.parametrize(("gigs", "price"), [([(6, 1)], "2 €$, spend it"), ([(10, 9)], "1 €$, spend it")])
def test_a_cyberpunk_ability_shows_its_price_after_discounts(gigs, price):
    scene = cyberpunk.Scene(cyberpunk.Side(legends=["Johnny Silverhand: Rocking Renegade"], gigs=gigs, eddies=3))
    assert [text.partition(" · ")[2] for text in buttons(scene.table) if "Johnny" in text] == [price]


def test_netrunner_actions_show_their_clicks_and_credits():
    scene = netrunner.corp_turn(hq=["Hedge Fund", "Ice Wall"], servers={"HQ": ["Enigma"]})
    assert {
        "Play Hedge Fund · 1 click, 5 credits",
        "Install Ice Wall at HQ · 1 click, 1 credit",
        "Install Ice Wall at R&D · 1 click",
        "Purge virus counters · 3 clicks",
    } <= set(buttons(scene.table))


def test_a_further_action_shows_its_price_less_a_click():
    scene = netrunner.corp_turn(corp="MirrorMorph: Endless Iteration", hq=["Ice Wall", "Hedge Fund"])
    scene.do("credit").do("draw").do("install", "Ice Wall", "HQ").do("mode", "take another action")
    assert "Play Hedge Fund · 5 credits" in buttons(scene.table)


def test_a_run_that_a_card_makes_shows_what_each_server_costs_extra():
    scene = netrunner.runner_turn(corp="Earth Station: SEA Headquarters", grip=["Overclock"]).play("Overclock")
    assert [text for text in buttons(scene.table) if " · " in text] == ["Run on HQ · 1 credit"]


def test_rez_shows_its_cost():
    scene = netrunner.runner_turn(servers={"HQ": [netrunner.down("Enigma")]}).run("HQ")
    assert "Rez HQ ice 1 · 3 credits" in buttons(scene.table)


def test_a_card_ability_shows_its_cost():
    shown = buttons(netrunner.runner_turn(rig=["Magnum Opus"]).table)
    assert [text.partition(" · ")[2] for text in shown if text.startswith("Magnum Opus")] == ["1 click"]


def test_an_icebreaker_shows_what_breaking_and_boosting_cost():
    shown = buttons(netrunner.meet("Ice Wall", rig=["Corroder"]).table)
    assert "Break subroutine 1 with Corroder#1 · 1 credit" in shown
    assert "Boost Corroder#1 2 times · 2 credits for +2 strength" in shown


def test_a_neuroscape_card_shows_its_ram():
    table = neuroscape.scene(neuroscape.side(hand=["Admin"])).table
    assert f"Play Admin · {table.rules.faces['Admin'].numbers()['cost']} RAM" in buttons(table)


@pytest.mark.parametrize("game", engine.game_keys())
def test_drawing_the_buttons_changes_nothing_and_a_rival_gets_none(game):
    rules, rng = engine.ruleset(game), Random(3)
    table = engine.Table(rules, deal(rules, Trial(rules.formats[0]), rng))
    for _ in range(120):
        table.settle_chances(rng)
        if table.question is None:
            break
        seat, before = table.question.seat, table.view(None, show_all=True)
        frame = frame_of(table, seat)
        assert len(frame.buttons) == len(frame.view.options)
        assert table.view(None, show_all=True) == before
        assert frame_of(table, 1 - seat).buttons == []
        table.answer(seat, rng.choice(frame.view.options))


def test_a_double_adds_its_click_to_the_price():
    assert "Play Lie Low · 2 clicks, 1 credit" in buttons(netrunner.runner_turn(grip=["Lie Low"]).table)


def test_an_install_by_another_card_shows_its_price_after_the_discount():
    scene = netrunner.runner_turn(grip=["Modded", "Magnum Opus"]).do("play", "Modded")
    assert "Install Magnum Opus · 2 credits" in buttons(scene.table)


def test_an_ability_used_from_hq_shows_all_of_its_cost():
    shown = buttons(netrunner.corp_turn(hq=["Tree Line"], servers={"HQ": ["Enigma"]}).table)
    assert [text.partition(" · ")[2] for text in shown if text.startswith("Tree Line:")] == [
        "1 click, 1 credit, trash it from HQ"
    ]


@pytest.mark.parametrize("seed", range(6))
def test_no_netrunner_card_takes_credits_or_clicks_through_a_button_with_no_price(seed):
    rules, rng = engine.ruleset("netrunner"), Random(seed)
    table = engine.Table(rules, deal(rules, Trial("standard", random_decks=True), rng), narrate=False)
    for _ in range(300):
        table.settle_chances(rng)
        if (question := table.question) is None:
            break
        player, option = table.game.game.players[question.seat], rng.choice(sorted(question.options, key=str))
        price, before = table.game.price_of(question, option), (player.credits, player.clicks)
        table.answer(question.seat, option)
        if option[0] in ("use", "install", "play", "rez") and (player.credits < before[0] or player.clicks < before[1]):
            assert price, (question.prompt, option)


def test_passing_up_the_last_chance_to_score_counts_as_ending_the_turn():
    scene = netrunner.corp_turn(servers={"Server 1": [netrunner.down("Hostile Takeover", advancement=1)]})
    scene.do("credit").do("credit")
    assert not frame_of(scene.table, scene.table.question.seat).pass_ends_turn
    scene.do("advance")
    assert frame_of(scene.table, scene.table.question.seat).pass_ends_turn
