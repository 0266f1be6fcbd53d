"""What each side may know, beyond the checks that every game gets."""

import json
from collections import defaultdict
from random import Random

import msgspec
import pytest

import engine
from engine.core.play.bots import deal, greedy_bot, play_out, random_bot
from engine.core.play.questions import Luck, Move
from engine.core.play.setup import Trial
from engine.games.netrunner.cards import CARDS
from engine.games.netrunner.vocabulary import IN_HQ_OR_ARCHIVES
from tests.engine.games.netrunner.scene import corp_turn, down, runner_turn, up
from tests.engine.secrecy import News, difference

RULES = engine.ruleset("netrunner")
CORP, RUNNER = 0, 1


def seen(table, seat):
    return table.table.view(seat), table.told(seat)


def assert_alike(tables, moves, seat):
    """One side, and spectators, cannot tell these tables apart while the same is done at each."""
    for move in [None, *moves]:
        for table in tables:
            if move:
                table.answer(move) if move in table.options else table.do(*move)
        for viewer in (seat, None):
            assert all(seen(table, viewer) == seen(tables[0], viewer) for table in tables), move


def test_no_question_to_the_corp_tells_what_lies_in_a_remote():
    names = ["PAD Campaign", "Nisei MK II", "Snare!", "SanSan City Grid", "Zaibatsu Loyalty"]
    tables = [
        corp_turn(hq=[name], credits=(3, 5), grip=["Infiltration"]).do("install", name, "new remote") for name in names
    ]
    passing = [("pass",)]
    moves = [("credit",), ("credit",), *passing * 2, ("run", "Archives"), *passing, ("continue",), *passing * 2]
    assert_alike(tables, [*moves, ("play", "Infiltration"), ("mode", "expose a card"), ("expose",)], RUNNER)
    assert tables[0].asked == "corp"


def test_the_corp_is_asked_at_ice_that_it_cannot_afford():
    tables = [runner_turn(servers={"HQ": [name]}, credits=(1, 5)) for name in ("Ice Wall", "Tollbooth", "Archer")]
    assert_alike(tables, [("run", "HQ"), ("pass",), ("continue",)], RUNNER)


def test_installing_over_a_card_asks_the_same_whether_or_not_it_must_go():
    tables = [
        corp_turn(hq=[name], servers={"Server 1": ["PAD Campaign"]}).do("install", name, "Server 1")
        for name in ("Nisei MK II", "Red Herrings")
    ]
    assert_alike(tables, [("trash", "Server 1 root 1")], RUNNER)


def test_the_corp_is_asked_for_a_target_that_it_lacks():
    tables = [corp_turn(hq=["Shipment from Kaguya"], servers={"HQ": [name]}) for name in ("Ice Wall", "Enigma")]
    assert_alike(tables, [("play",), ("pass",)], RUNNER)
    tables = [runner_turn(servers={"HQ": [up("Brân 1.0")]}, hq=[name], clicks=1) for name in ("Enigma", "Hedge Fund")]
    assert_alike(tables, [("run", "HQ"), ("pass",)], RUNNER)


def test_the_corp_cannot_tell_what_the_runner_accesses_in_rd():
    names = ["Enigma", "PAD Campaign", "Project Junebug", "Urtica Cipher", "Nisei MK II"]
    tables = [runner_turn(rd=[name], servers={"R&D": [up("Red Herrings")]}, credits=(5, 4)) for name in names]
    assert_alike(tables, [("run", "R&D"), ("continue",), ("access", "R&D"), ("pass",), ("pass",)], CORP)
    assert all(name in table.told(RUNNER) for name, table in zip(names, tables, strict=True))


def test_the_runner_is_asked_by_modded_with_nothing_to_install():
    tables = [runner_turn(grip=["Modded", name]) for name in ("Corroder", "Diesel")]
    assert_alike(tables, [("play", "Modded")], CORP)


def test_the_runner_remembers_an_accessed_card_until_a_card_leaves_hq_facedown():
    table = runner_turn(rd=["Enigma"], hq=["Chum"]).run("R&D").next_turn()
    assert [card.name for card in table.table.view(RUNNER).cards("hand", CORP)] == ["Enigma", None]
    view = table.do("install", "Enigma", "HQ").table.view(RUNNER)
    assert [card.name for card in view.cards("hand", CORP) + view.cards("hq-ice", CORP)] == [None, None]


def test_the_runner_cannot_tell_which_facedown_card_leaves_archives():
    def take(name):
        servers = {"Server 1": ["Snare!"]}
        table = runner_turn(hq=["PAD Campaign", "Archived Memories"], archives=["Chum", up("Ping")], servers=servers)
        table.run("Server 1").next_turn().do("install", "PAD Campaign", "Server 1").do("trash")
        assert "Snare!" in [card.name for card in table.table.view(RUNNER).cards("discard", CORP)]
        return table.play("Archived Memories").do("take", name)

    assert_alike([take("Snare!"), take("Chum")], [], RUNNER)


def test_turning_archives_up_does_not_tell_the_order_of_its_discards():
    tables = [runner_turn(archives=order) for order in (["Chum", "Ping"], ["Ping", "Chum"])]
    assert_alike(tables, [("run", "Archives"), ("continue",)], RUNNER)


def test_arranging_or_searching_rd_hides_a_top_card_that_the_runner_knew():
    def known_top(operation):
        ready = {"Server 1": [down("Hostile Takeover", advancement=2)]}
        table = runner_turn(rd=["Ping", "Chum", "Tithe"], hq=[operation], grip=["The Maker’s Eye"], servers=ready)
        return table.play("The Maker’s Eye").next_turn().do("score").play(operation)

    assert_alike([known_top("Precognition").do("arrange", name) for name in ("Chum", "Tithe")], [], RUNNER)
    assert_alike([known_top("Aggressive Negotiation").do("take", name) for name in ("Chum", "Tithe")], [], RUNNER)


@pytest.mark.parametrize("seed", range(6))
def test_a_game_with_two_cards_exchanged_looks_the_same_until_one_is_shown(seed):
    assert exchanges_compared(seed) > 100


def exchanges_compared(seed, twins=6):
    """Replay a game with two names exchanged in every step, so that the twin lives on past a facedown install."""
    rng = Random(seed)
    table = engine.Table(RULES, deal(RULES, Trial("open", random_decks=True), rng))
    play_out(table, [rng.choice([random_bot, greedy_bot]) for _ in range(2)], rng)
    pairs = []
    for seat in (CORP, CORP, RUNNER):
        alike = defaultdict(list)
        for name, copies in table.game.decks[seat]["main"].items():
            alike[copies, CARDS[name].type == "ice", CARDS[name].type == "operation"].append(name)
        groups = [names for names in alike.values() if len(names) > 1]
        pairs += [(seat, *rng.sample(rng.choice(groups), 2)) for _ in range(twins // 3)]
    return sum(compare_exchanged(table, *pair) for pair in pairs)


def compare_exchanged(table, owner, one, other):
    swap = {one: other, other: one}
    real, twin = (engine.Table(RULES, table.header) for _ in range(2))
    news, unaware = (News(real), News(twin)), [1 - owner, None]
    for number, step in enumerate(table.steps):
        real.apply(step)
        try:
            if isinstance(step, Luck):
                twin.apply(Luck(step.chance, step.seat, swap.get(step.value, step.value)))
            else:
                twin.apply(Move(step.seat, tuple(swap.get(word, word) for word in step.do)))
        except engine.Illegal:
            return number
        expected, found = (each.read(unaware) for each in news)
        unaware = [viewer for viewer in unaware if expected[viewer][0] == found[viewer][0]]
        for viewer in unaware:
            assert expected[viewer] == found[viewer], (
                one,
                other,
                number,
                difference(*(msgspec.to_builtins(each[viewer]) for each in (expected, found))),
            )
        if not unaware:
            return number
    return len(table.steps)


@pytest.mark.parametrize(
    ("card_type", "server"),
    [("operation", "new remote"), ("agenda", "HQ"), ("asset", "Archives"), (None, "new remote")],
)
def test_a_log_cannot_install_facedown_what_may_not_go_there_or_is_not_in_hand(card_type, server):
    for seed in range(20):
        lines = [json.loads(line) for line in engine.simulate("netrunner", seed=seed).splitlines()]
        first = next(index for index, line in enumerate(lines) if line.get("do", [""])[0] == "install")
        drawn = {line["value"] for line in lines[:first] if line.get("chance") == "draw" and line["seat"] == CORP}
        pool = drawn if card_type else set(lines[0]["seats"][CORP]["deck"]["main"]) - drawn
        names = sorted(name for name in pool if CARDS[name].type == (card_type or "ice"))
        if names and lines[first]["seat"] == CORP:
            lines[first]["do"] = ["install", names[0], server]
            found = engine.verify("\n".join(map(json.dumps, lines)).encode())
            assert (found.verdict, found.line) == (engine.Verdict.ILLEGAL, first + 1)
            return
    pytest.fail("No game began with such a card.")


@pytest.mark.parametrize("pile", ["hq", "archives"])
def test_a_selector_over_hidden_cards_asks_even_if_none_qualifies(pile):
    ice = IN_HQ_OR_ARCHIVES.of("ice")
    table = corp_turn(**{pile: ["Hedge Fund"]})
    assert list(next(table.game.choose(table.corp, "take", ice)).options) == [("pass",)]
    table = corp_turn()
    assert next(table.game.choose(table.corp, "take", ice), None) is None
