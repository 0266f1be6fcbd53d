"""The greedy bot, and what a page is given to draw."""

from random import Random

import pytest

import engine
from engine import Verdict
from engine.core.play.bots import deal, greedy_bot, play_out, random_bot
from engine.core.play.setup import Trial
from engine.games.neuroscape.cards import CARDS
from engine.games.neuroscape.rules.model.traits import PLUS
from tests.engine.games.neuroscape import soak
from tests.engine.games.neuroscape.scene import FOE, card, scene, side

RULES = engine.ruleset("neuroscape")


def favourite(t):
    view = t.table.view(t.asked)
    return max(view.options, key=lambda option: RULES.score(view, option))


@pytest.mark.parametrize("random_decks", [False, True])
def test_greedy_beats_random_in_at_least_four_duels_of_five(random_decks):
    wins = 0
    for seed in range(30):
        rng, seat = Random(seed), seed % 2
        table = engine.Table(RULES, deal(RULES, Trial(random_decks=random_decks), rng), narrate=False)
        play_out(table, [greedy_bot if other == seat else random_bot for other in range(2)], rng)
        wins += table.outcome.winner == seat
    assert wins >= 24


@pytest.mark.parametrize("mode", ["duel", "teams", "free-for-all"])
def test_greedy_bots_finish_their_games_with_a_winner(mode):
    for seed in range(4):
        found = engine.verify(engine.simulate("neuroscape", seed=seed, options={"mode": mode}, bot="greedy"))
        assert (found.verdict, found.winner is None) == (Verdict.VERIFIED, False)


def test_greedy_aims_harm_at_opponents_and_help_at_its_own():
    def aimed(name):
        return favourite(scene(side("Roadie", hand=[name]), side("Admin", "Jett")).announce(name))[1]

    assert [aimed(name) for name in ("Delete", "Strength", "Plasma Shackle", "System Error")] == [
        "Jett Thorn#1",
        "Roadie#1",
        "Jett Thorn#1",
        FOE,
    ]
    assert favourite(scene(side(hand=["Overload Mk. II"]), side("Jett", health=(20, 4))).announce("Overload")) == (
        "target",
        FOE,
    )


def test_crowded_games_conform():
    assert all(soak.play(seed, secrecy=False).outcome for seed in (1, 2, 4, 8))


def test_the_board_shows_current_values_and_state():
    t = scene(
        side(card("Black Hat", "Knux", counters={PLUS: 1}, unpaid=1), ram=0),
        side("Riot Police", hand=["Delete"]),
        dice=[9],
    )
    view = t.attack("Black Hat").block("Riot").table.view(None)
    (attacker,), (blocker,) = view.cards("arena", 0), view.cards("arena", 1)
    assert (attacker.numbers["attack"], attacker.numbers["defense"], attacker.turned) == (7, 4, True)
    assert attacker.counters == {PLUS: 1, "psychosis": 5}
    assert (attacker.marks[:2], blocker.marks[0]) == (["attacking Player 2", "1 RAM short"], "blocking Black Hat#1")
    assert view.seats[0].counters == {
        "bioframe": 20,
        "mainframe": 20,
        "RAM ready": 0,
        "cybernetic synergy": 1,
        "hacker synergy": 1,
    }


def test_options_point_at_cards_by_the_refs_in_the_view():
    t = scene(side("Admin", hand=["EMP Grenade", "Terminate"]), side(planted=["Redirect"], hand=["The Magician"]))
    for name in ("EMP", "The Magician", "Terminate"):
        t.announce(name)
        assert {option[1] for option in t.options} <= {
            each.ref for zone in t.table.view(t.asked).zones for each in zone.cards
        }
        t.do("target")


@pytest.mark.parametrize(
    ("option", "text"),
    [
        (("play", "Strength", "reversed", "from-bin"), "Play Strength (reversed) from the recycle bin"),
        (("activate", "Hex, Codemancer#1", "ddos-attack"), "Hex, Codemancer#1: ddos attack (2 RAM)"),
        (("attack", "Admin#2", "player:1"), "Attack Player 2 with Admin#2"),
        (("target", "cache:1", "Delete"), "Target Delete (number 1 on the cache)"),
        (("target", "ram:0:running"), "Target a running RAM of Player 1"),
        (("destroy", "ram:Admin#1"), "Destroy a RAM under Admin#1"),
        (("force-quit", "slots:1:2"), "Force quit the face-down card in slot 2 of Player 2"),
    ],
)
def test_buttons_read_as_sentences(option, text):
    assert RULES.words(option) == text


def test_abilities_that_share_a_word_share_a_cost():
    costs = {(each.key, each.ram, each.runs) for printed in CARDS.values() for each in printed.abilities}
    assert len(costs) == len({key for key, *_ in costs})


def test_a_summary_gives_the_type_line_ports_and_thresholds():
    assert RULES.faces["Terry, the Accountant"].summary.startswith("Iconic. ")
    assert RULES.faces["The Fool"].summary.startswith("Tarot script. ")
    assert RULES.faces["Scavenger"].summary.endswith(" Ports: arm 1, body 1.")
    assert RULES.faces["Hive Dynamics"].summary.endswith(" Levels: 3 in play and 3 synergy; 4 in play and 6 synergy.")


def test_the_table_tells_of_an_attack_and_of_effects_while_they_last():
    t = (
        scene(side("Admin", "Coder", hand=["Quantum Encryption"]), side("Seer"))
        .play("Quantum")
        .attack("Admin", "Coder")
    )
    effect = "Quantum Encryption (Player 1): damage is prevented"
    assert t.table.view(1).counters == {"attack": "2 on Player 2", "in effect": effect}
    assert t.end_turn().table.view(1).counters == {}
