"""Setting up, and how games end."""

import subprocess
import sys
from random import Random

import pytest

import engine
from engine import Illegal, Verdict
from engine.core.play.bots import play_out, random_bot
from engine.core.play.questions import Outcome
from engine.games.neuroscape.rules.model.abilities import when
from engine.games.neuroscape.rules.model.events import COUNTED, itself
from engine.games.neuroscape.rules.verbs.counters import add_counter
from tests.engine.games.neuroscape.scene import FOE, ME, extra, opening, rule, scene, side

RULES = engine.ruleset("neuroscape")
DECKS = list(RULES.builtin_decks().values())


def started(seats=2, **options):
    """At seat 0's mulligan."""
    t = opening(DECKS[:seats], chooser=0, **options)
    return t.do("first") if seats == 2 else t.do("start", ME)


@rule("NS-01", "NS-02")
def test_a_game_needs_two_players_with_all_three_parts_of_a_deck():
    with pytest.raises(Illegal, match="played by 2 seats, not 1"):
        opening(DECKS[:1])
    for section in ("mainframe", "main", "ram"):
        with pytest.raises(Illegal, match="not legal"):
            opening([DECKS[0], DECKS[1] | {section: {}}])


def test_more_than_two_decks_with_no_mode_are_told_what_to_pass():
    with pytest.raises(Illegal, match="mode=teams or mode=free-for-all"):
        opening(DECKS[:4])
    with pytest.raises(Illegal, match="mode=free-for-all"):
        opening(DECKS[:3])
    assert [each.seats for each in RULES.seatings({"mode": "free-for-all"})] == [3, 4, 5, 6]


@rule("NS-03", "NS-04", "NS-10", "NS-47", "NS-48", "NS-49", "NS-54", "NS-R24", "NS-R06")
def test_the_table_after_the_deal():
    t = started()
    view = t.table.view(0)
    assert (t.health(0), t.health(1)) == ((20, 20), (20, 20))
    assert [zone.key for zone in view.zones if zone.seat is None] == ["cache", "environment"]
    counts = {
        zone.key: (zone.count, sum(bool(each.name) for each in zone.cards)) for zone in view.zones if zone.seat == 1
    }
    empty = dict.fromkeys(("arena", "gear", "slots", "bank", "committed", "bin", "purge"), (0, 0))
    assert counts == empty | {"mainframe": (1, 1), "hand": (5, 0), "cyberdeck": (45, 0), "ram-deck": (25, 0)}
    assert (t.seen(0, "cyberdeck", 0), set(t.hand()) <= set(DECKS[0]["main"])) == ([], True)


@rule("NS-50", "NS-51", "NS-R23")
def test_the_higher_roll_picks_first_or_second_and_ties_roll_again():
    t = opening(DECKS[:2], dice=[7, 7, 3, 12])
    assert (t.asked, t.options, t.dice) == (1, [("go", "first"), ("go", "second")], [])
    assert t.do("second").until("Draw a card").asked == 0
    assert opening(DECKS[:2], dice=[1, 20]).do("first").until("Draw a card").asked == 1


@rule("NS-55", "NS-56", "NS-57", "NS-R22")
def test_one_mulligan_each_in_turn_order_bottoms_cards_in_the_order_chosen():
    t = started()
    first, second = t.choices[:2]
    t.do("bottom", first).do("bottom", second)
    assert (t.asked, len(t.hand())) == (0, 3)
    t.do("pass")
    assert (t.asked, len(t.hand()), t.prompt[:8]) == (1, 5, "Mulligan")
    assert (t.seen(0, "cyberdeck", 0), t.seen(1, "cyberdeck", 0)) == ([second, first], [])
    assert t.do("pass").prompt.startswith("Draw a card")
    assert [facts.mulligans for facts in t.table.facts()] == [1, 0]
    assert [sum(facts.opening.values()) for facts in t.table.facts()] == [5, 5]


@rule("NS-58", "NS-59", "NS-74")
def test_only_the_first_turn_is_a_card_short():
    t = started().until("Deploy")
    assert [len(t.hand(0)), len(t.next_turn().hand(1)), len(t.next_turn().hand(0))] == [6, 7, 8]


@rule("NS-05", "NS-06", "NS-07")
def test_either_total_alone_eliminates():
    t = scene(side(hand=["Overload Mk. II"]), side(health=(30, 3))).play("Overload", FOE)
    assert (t.table.outcome, t.health(1)) == (Outcome(0, "mainframe"), (30, -1))
    assert scene(side("Omnis Deathbringer"), side(health=(4, 30))).use("Omnis", FOE).table.outcome == Outcome(
        0, "bioframe"
    )


@rule("NS-R15")
def test_all_out_at_once_is_a_draw():
    t = scene(side("B.O.B.", health=(4, 20)), side(health=(20, 4))).use("B.O.B.")
    assert t.table.outcome == Outcome(None, "all-eliminated")


@rule("NS-R12", "NS-R13", "NS-R09")
def test_an_empty_deck_may_be_picked_and_gives_nothing():
    t = scene(side(), side(fillers=0, ram_deck=0)).end_turn()
    assert t.options == [("draw",), ("install",)]
    assert t.do("draw").options == [("draw",), ("install",)]
    assert (t.do("install").prompt[:6], t.hand(1), t.bank(1), t.table.outcome) == ("Deploy", [], (10, 0), None)


@rule("NS-R14")
def test_there_is_no_hand_limit():
    assert len(scene(side(hand=["Jabberwocky"] * 15)).my_next_turn().hand()) == 17


@rule("NS-R17", "NS-R18")
def test_health_may_pass_twenty_and_be_paid_only_down_to_nothing():
    assert scene(side("White Knight")).use("White", "bioframe").health() == (22, 20)
    assert not scene(side(hand=["Hyperclock"], health=(20, 2))).offers("play")
    assert scene(side(hand=["Hyperclock"], health=(20, 3))).play("Hyperclock").winner == 1


@rule("NS-R16")
def test_defeat_and_death_are_checked_between_resolutions_and_not_within_one():
    t = scene(side("White Knight", health=(20, 2)), side(hand=["Overload Mk. I"])).announce("White", verb="activate")
    assert t.play("Overload", ME).winner == 1
    t = scene(side(extra("Bearer", 1, 2, gear=["Demon Shard"])), side("Seer"))
    assert (t.use("Bearer", "Seer", "pass").arena(0), t.arena(1)) == ([], [])


@rule("NS-R19")
def test_a_concession_ends_a_duel_at_any_moment_and_time_is_a_draw():
    for interrupt, outcome in (
        (("concede", 1), Outcome(0, "concession")),
        (("forfeit", 0), Outcome(1, "forfeit")),
        (("time",), Outcome(None, "time")),
    ):
        t = scene(side("Admin", hand=["Delete"])).announce("Delete")
        t.table.interrupt(*interrupt)
        assert t.table.outcome == outcome


@rule("NS-R19")
def test_a_chain_of_triggers_too_long_for_the_engine_has_no_result():
    looper = extra("Looper", tick=when(COUNTED, itself)(lambda self, act: add_counter(self, "tick")))
    table = scene(side(looper, "Canyon")).use("Canyon", "Looper").table
    assert (table.outcome, "triggers in a row" in table.limit) == (None, True)


def test_quiet_rounds_end_no_game_but_bots_call_time():
    t = scene(side(fillers=0, ram_deck=0), side(fillers=0, ram_deck=0))
    for _ in range(25):
        t.next_turn()
    assert t.table.outcome is None
    play_out(t.table, [random_bot] * 2, Random(0))
    assert t.table.outcome == Outcome(None, "time")


def test_an_unfinished_game_says_nothing_as_python_exits():
    # What `os` holds outlives the engine's modules, as what a server's cache holds may.
    script = """
import os, sys, engine
rules = engine.ruleset("neuroscape")
os.table = engine.Table(rules, engine.new_header(rules, list(rules.builtin_decks().values())[:2], chooser=0))
os.modules = list(sys.modules.values())
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stderr == b""


def butterflies():
    return scene(side(hand=["Butterfly Effect"], fillers=30), side(fillers=30)).play("Butterfly", ME)


def test_more_tokens_than_the_engine_plays_stop_the_game_with_no_result():
    t = butterflies()
    for _ in range(7):
        t.my_next_turn()
    assert len(t.arena()) == 128
    t.next_turn().proceed()
    assert (t.table.outcome, "over 200 characters" in t.table.limit) == (None, True)


def test_bots_call_time_before_the_tokens_are_too_many():
    table = butterflies().table
    play_out(
        table, [lambda table, decision, rng: ("pass",) if ("pass",) in decision.options else ("draw",)] * 2, Random(0)
    )
    assert table.outcome == Outcome(None, "time")


@rule("NS-R33", "NS-R02")
def test_the_verifier_flags_the_first_illegal_step_such_as_a_roll_of_zero():
    lines = engine.simulate("neuroscape", seed=1).splitlines()
    assert engine.verify(b"\n".join(lines)).verdict is Verdict.VERIFIED
    lines[1] = lines[2] = b'{"chance": "d20", "seat": 0, "value": 0}'
    found = engine.verify(b"\n".join(lines))
    assert (found.verdict, found.line, len(found.legal)) == (Verdict.ILLEGAL, 2, 20)


def test_the_facts_tell_draws_from_searches_and_date_each_play():
    t = scene(side("Seer", hand=["Astra, Cosmic"], deck=["Admin", "Coder", "Knux"]))
    t.table.game.note_opening(0, t.me.hand)
    facts = t.play("Astra").use("Seer", "Knux").table.facts()[0]
    assert (facts.drawn, facts.searched, facts.played) == ({"Admin": 1}, {"Knux": 1}, [("Astra, Cosmic Kitty", 1)])
