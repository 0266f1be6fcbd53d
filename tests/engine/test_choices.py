"""The machinery that the games share: naming options, questions that came with a revision, and limits."""

import json
from random import Random

import pytest
from msgspec.structs import replace

from engine import Illegal, Table, Unsupported
from engine.core.logs.verifier import verify_log
from engine.core.play.bots import deal, greedy_bot, play_out, random_bot
from engine.core.play.choices import AnyNumber, Chooser, name_options
from engine.core.play.effects import Listeners, Source, Text, attach, hook
from engine.core.play.questions import PASS, SKIP, Decision
from engine.core.play.selectors import Selector
from engine.core.play.setup import Trial
from tests.engine.logs import log_of
from tests.engine.skirmish import Skirmish, SkirmishRules

TAUNT = ("taunt",)


def named(things, tell_apart=None):
    return name_options(things, lambda thing: ("take", thing[0]), tell_apart)


def test_copies_are_one_option_unless_something_tells_them_apart():
    assert named(["a1", "a2", "b1"]) == {("take", "a"): "a1", ("take", "b"): "b1"}
    assert named(["a1", "a2"], lambda thing: thing == "a1" or None) == {("take", "a"): "a2", ("take", "a", 2): "a1"}
    assert named(["a1", "a2"], {"a1": "x", "a2": "y"}.get) == {("take", "a"): "a1", ("take", "a", "y"): "a2"}


class Speller(Chooser):
    seat = 0

    def words_for(self, thing):
        return (thing,)


def answered(play, *answers):
    """The options of each question, and what comes of the answers."""
    asked = []
    try:
        for answer in (None, *answers):
            asked.append(list(play.send(answer).options))
    except StopIteration as stop:
        return asked, stop.value


def test_a_bare_name_means_a_copy_that_has_not_been_chosen_yet():
    asked, chosen = answered(Speller().choose_several("take", "aab", count=3), *[("take", name) for name in "aab"])
    assert (asked[2], chosen) == ([("take", "b")], ["a", "a", "b"])


def test_having_nothing_to_choose_is_a_question_only_if_it_is_a_secret():
    assert answered(Speller().choose("take", "")) == ([], None)
    assert answered(Speller().choose("take", "", secret=True), PASS) == ([[PASS]], None)


def test_the_next_of_several_is_asked_for_and_the_last_is_not():
    waiting = ["a", "b"]
    assert answered(Speller().choose_next(waiting, lambda word: ("top", word), ""), ("top", "b"))[1] == "b"
    assert answered(Speller().choose_next(waiting, lambda word: ("top", word), "")) == ([], "a")


def test_a_number_with_no_bound_need_not_be_listed():
    menu = AnyNumber("bid", range(1, 3))
    assert [option in menu for option in (("bid", 99), ("bid", 0), ("bid", "9"), ("pass",))] == [True] + [False] * 3
    assert (list(menu), menu["bid", 99]) == ([("bid", 1), ("bid", 2)], 99)


def test_selectors_compose():
    odd = Selector("odd", lambda most: range(1, most, 2))
    assert odd.plus(Selector("small", lambda most: range(3))).other_than(0).find(6) == [1, 3, 5, 2]
    assert odd.where(lambda most, number: number > 1).least(lambda most, number: number % 4).find(10) == [5, 9]


def test_only_sources_with_a_hook_or_an_ability_listen_for_it():
    class Plain(Source):
        @hook
        def bonus(self):
            return 0

    class Strong(Plain):
        def bonus(self):
            return 1

    class Busy(Strong):
        wake = attach(lambda self: None, Text("dawn"))

    listeners, sources = Listeners(), (Plain(), Strong(), Busy())
    for source in sources:
        listeners.start(source)
    assert (listeners["bonus"], listeners["dawn"]) == (sources[1:], sources[2:])
    listeners.end(lambda source: type(source) is Busy)
    assert (listeners["bonus"], listeners["dawn"], listeners.effects) == (sources[1:2], (), list(sources[:2]))


class GainsAWindow(Skirmish):
    """Revision 2 lets a player taunt before each move."""

    def take_turn(self, seat):
        if (yield Decision(seat, (TAUNT, SKIP), "", [TAUNT], default=SKIP, since=2, routine=True)) == TAUNT:
            self.say(seat, "taunts")
        yield from super().take_turn(seat)


def played_with(game, revision=2):
    rules, rng = SkirmishRules(), Random(1)
    rules.game_class, rules.old_limits = game, ("boredom",)
    table = Table(rules, replace(deal(rules, Trial(), rng), revision=revision))
    play_out(table, [random_bot, greedy_bot], rng)
    return table, [json.loads(line) for line in table.log().splitlines()]


def verified(table, lines):
    return verify_log(log_of(lines), lambda key: table.rules, narrate=True)


def test_a_new_question_may_be_left_out_of_a_log_and_it_is_still_the_same_game():
    table, lines = played_with(GainsAWindow)
    shorter = [line for line in lines if line.get("do") != ["skip"]]
    assert len(shorter) < len(lines)
    whole, short = verified(table, lines), verified(table, shorter)
    old = verified(table, [lines[0] | {"revision": 1}, *shorter[1:]])
    assert whole.verdict == short.verdict == old.verdict == "verified"
    assert (whole.digest, whole.facts) == (short.digest, short.facts) == (old.digest, old.facts)
    assert (whole.steps, short.steps) == (len(lines) - 2, len(shorter) - 2)


def test_a_pointless_answer_verifies_but_not_in_the_revision_that_never_asked():
    table, lines = played_with(GainsAWindow)
    first = next(line for line in lines if line.get("do") == ["skip"])
    first["do"] = ["taunt"]
    assert verified(table, lines).verdict == "verified"
    assert verified(table, [lines[0] | {"revision": 1}, *lines[1:]]).verdict == "illegal"


def test_a_fault_lists_the_answers_to_a_question_that_was_left_out_as_legal_too():
    table, lines = played_with(GainsAWindow)
    first = next(line for line in lines if line.get("do") == ["skip"])
    first["do"] = ["dance"]
    skip, taunt, draw, *_ = map(json.loads, verified(table, lines).legal)
    assert (skip["do"], taunt["do"], draw["chance"]) == (["skip"], ["taunt"], "draw")


def test_a_game_of_the_old_revision_is_never_asked_the_new_question():
    table, lines = played_with(GainsAWindow, revision=1)
    assert table.outcome
    assert not [line for line in lines if line.get("do") == ["skip"]]


def test_a_refused_answer_does_not_take_the_default():
    table, _ = played_with(GainsAWindow)
    fresh = Table(table.rules, table.header)
    while getattr(fresh.question, "since", 1) == 1:
        fresh.apply(table.steps[len(fresh.steps)])
    asked = fresh.question
    with pytest.raises(Illegal):
        fresh.answer(asked.seat, PASS)
    assert fresh.question is asked
    assert fresh.view(asked.seat).pointless == [TAUNT]


class Tires(Skirmish):
    def begin_turn(self, seat):
        if self.turn == 3:
            self.limit("over 3 turns")
        super().begin_turn(seat)


@pytest.mark.parametrize("rest", [[], [{"seat": 1, "do": ["pass"]}], [{"result": {"winner": 0, "reason": "points"}}]])
def test_a_limit_of_the_engine_is_neither_a_result_nor_illegal(rest):
    table, lines = played_with(Tires)
    assert (table.question, table.outcome) == (None, None)
    with pytest.raises(Unsupported, match="over 3 turns"):
        table.interrupt("concede", 0)
    found = verified(table, lines + rest)
    assert (found.verdict, found.winner, found.message) == ("unsupported", None, table.limit)


@pytest.mark.parametrize(("revision", "verdict"), [(1, "unsupported"), (2, "illegal")])
def test_an_old_engines_limit_excuses_only_a_log_of_its_revision(revision, verdict):
    table, lines = played_with(Skirmish, revision)
    assert verified(table, [*lines[:20], {"result": {"winner": None, "reason": "boredom"}}]).verdict == verdict


def test_messages_count_seats_from_one_as_the_narration_does():
    table, lines = played_with(Skirmish)
    next(line for line in lines if line.get("seat") == 1 and "do" in line)["do"] = ["dance"]
    assert verified(table, lines).message == "Player 2 cannot do 'dance' here."


def test_a_verification_lists_the_interrupts():
    table, lines = played_with(Skirmish)
    ending = [{"interrupt": "concede", "seat": 1}, {"result": {"winner": 0, "reason": "concession"}}]
    assert verified(table, lines[:3] + ending).interrupts == [("concede", 1, 0)]
