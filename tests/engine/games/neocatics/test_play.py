"""Whole games: the sample set's logs, the bots, random sets, and the limits that keep any set's games finite."""

import json
from random import Random

import pytest

import engine
from engine.core.play.bots import deal, greedy_bot, play_out, random_bot
from engine.core.play.setup import Trial
from engine.games.neocatics.rules import effects
from engine.games.neocatics.sets.reader import SAMPLE
from tests.engine.conformance import check_game
from tests.engine.games.neocatics.random_sets import RandomSet
from tests.engine.games.neocatics.scene import ME, THEM, Scene, battler, card, command, rules_of

RULES = engine.ruleset("neocatics")


def greedy_wins(rules, games, *, random_decks):
    wins = 0
    for seed in range(games):
        rng, seat = Random(seed), seed % 2
        table = engine.Table(rules, deal(rules, Trial(random_decks=random_decks), rng), narrate=False)
        play_out(table, [random_bot, greedy_bot] if seat else [greedy_bot, random_bot], rng)
        wins += table.outcome.winner == seat
    return wins


def test_greedy_beats_random_with_the_sample_decks():
    assert greedy_wins(RULES, 60, random_decks=False) >= 48


def test_greedy_beats_random_with_sets_that_it_has_never_seen():
    assert sum(greedy_wins(rules_of(RandomSet(seed).text()), 4, random_decks=True) for seed in range(25)) >= 80


@pytest.mark.parametrize("seed", range(20))
def test_random_sets_load_and_conform(seed):
    rules = rules_of(RandomSet(seed).text())
    assert all(face.summary.endswith(".") and "{" not in face.summary for face in rules.cards())
    for number, trial in enumerate(rules.trials()):
        check_game(rules, trial, seed, secrecy=number == 2 and seed % 2 == 0)


def test_a_log_names_its_set_and_is_unsupported_with_any_other(tmp_path):
    edited = tmp_path / "edited.toml"
    edited.write_text(SAMPLE.read_text("utf-8").replace("hp = 900", "hp = 901"), "utf-8")
    log = engine.simulate("neocatics", seed=1, cards=edited)
    assert engine.read_header(log).cards == engine.ruleset("neocatics", edited).cards_hash != RULES.cards_hash
    assert (engine.verify(log, cards=edited).verdict, engine.verify(log).verdict) == ("verified", "unsupported")


def test_an_unscripted_card_is_legal_in_a_deck_and_its_log_is_unsupported():
    first, rest = engine.simulate("neocatics", seed=1).split(b"\n", 1)
    header = json.loads(first)
    deck = header["seats"][0]["deck"]
    deck["main"] = {"Unwritten Routine": 1, "Ping": 61}
    assert RULES.check_deck(deck).legal
    found = engine.verify(json.dumps(header).encode() + b"\n" + rest)
    assert (found.verdict, "Unwritten Routine" in found.message) == ("unsupported", True)


def test_a_card_file_adds_unscripted_cards_that_the_deck_rules_know(tmp_path):
    path = tmp_path / "new.csv"
    path.write_text("name,type\nNew Cat,battler\nNew Beam,hyper recode\n", "utf-8")
    rules = engine.ruleset("neocatics", path)
    report = rules.read_deck("2 New Cat\n62 New Beam")
    assert (report.legal, rules.archetype(report.deck)) == (True, "New Cat / New Cat")
    assert (rules.faces["New Cat"].scripted, rules.cards_hash) == (False, RULES.cards_hash)


def test_greedy_weighs_the_choices_within_an_effect():
    fork = '{ either = [{ damage = 10, to = "all allies" }], or = [{ damage = 30, to = "chosen enemy" }] }'
    scene = Scene("Fork", cards=command("Fork", fork), damage={"Gamma": 70}).do("play", "Fork")
    for best in (("choose", 2), ("target", "Gamma#1")):
        assert {greedy_bot(scene.table, scene.table.question, Random(seed)) for seed in range(8)} == {best}
        scene.do(*best)


def test_a_set_with_no_decks_or_too_few_cards_says_so():
    rules = rules_of('name = "Thin"' + battler("Alone"))
    assert rules.builtin_decks() == {}
    with pytest.raises(engine.Unsupported, match="too few"):
        rules.random_deck(Random(0), "standard", {}, None)


def test_statics_that_feed_each_other_stop_the_game_with_no_result():
    loop = """
        [[card.static]]
        when = "damaged"
        effects = [{ heal = 20 }]
        [[card.static]]
        when = "healed"
        effects = [{ damage = 20, to = "self" }]
    """
    scene = Scene(theirs=("Looper", "Delta"), cards=battler("Looper", more=loop)).hit("Alpha", "Looper")
    assert (scene.result, scene.table.question) == (None, None)
    assert f"over {effects.MOST_TRIGGERS} statics in a row" in scene.table.limit


def test_bots_call_time_on_a_turn_that_could_last_for_ever():
    again = '{ change = "console cards per turn", by = 1, until = "end of turn" }, { recover = "command" }'
    scene = Scene("Again", "Again", cards=command("Again", again), damage={"Alpha": 10})

    def stubborn(table, decision, rng):
        return next(option for option in decision.options if option[0] in ("play", "take"))

    play_out(scene.table, [stubborn] * 2, Random(0))
    assert (scene.result, scene.game.turn) == ((THEM, "time"), 3)


def test_counters_and_counted_amounts_are_not_capped():
    pile_up = "{ repeat = 10, then = [{ counters = 10 }] }, { counters = 10 }"
    burst = '{ damage = 100, per = "target counters" }'
    scene = Scene("Burst", cards=command("Burst", f"{pile_up}, {burst}", 'target = "enemy"'))
    assert scene.do("play", "Burst", "Gamma")["Gamma"].damage == 11_000


def test_an_amount_that_grows_without_end_stops_the_game_with_no_result():
    grow = '{ counters = 1 }, { repeat = 10, then = [{ counters = 10, per = "target counters" }] }'
    scene = Scene("Grow", cards=command("Grow", grow, 'target = "ally"')).do("play", "Grow", "Alpha")
    assert (scene.result, "an amount over" in scene.table.limit) == (None, True)


def test_a_player_orders_their_own_waiting_statics():
    statics = "".join(
        f'[[card.static]]\nname = "{name}"\nwhen = "turn ends"\neffects = [{effect}]\n'
        for name, effect in (("Mend", "{ heal = 10 }"), ("Strain", '{ damage = 10, to = "self" }'))
    )
    for first, hp in (("Mend", 90), ("Strain", 100)):
        scene = Scene(mine=("Worker", "Beta"), cards=battler("Worker", more=statics), turn=1).do("pass")
        assert scene.do("resolve", "Worker", first).hp("Worker") == hp


def test_a_static_that_waits_twice_goes_by_the_battlers_that_it_is_about():
    echo = '[[card.static]]\nname = "Echo"\nwhen = "damaged"\nwho = "all enemies"\neffects = [{ draw = 1 }]'
    cards = battler("Sweeper", '{ damage = 10, to = "all enemies" }', echo)
    scene = Scene(mine=("Sweeper", "Beta"), cards=cards).do("move", "Sweeper", "Hit")
    assert [RULES.words(option) for option in scene.table.question.options] == [
        "Resolve Echo of Sweeper#1",
        "Resolve Echo of Sweeper#1 (Sweeper#1, Gamma#1)",
    ]


def test_a_command_that_reaches_nobody_may_still_be_played():
    scene = Scene("Miss", cards=command("Miss", '{ damage = 10, to = "all enemies", tag = "wild" }'))
    assert scene.offers("play", "Miss") == {()}
    assert scene.table.view(ME).pointless == [("play", "Miss")]
    assert [piece.name for piece in scene.do("play", "Miss").me.discard] == ["Miss"]


def test_a_static_still_resolves_when_its_card_has_been_shuffled_away():
    statics = "".join(
        f'[[card.static]]\nwhen = "{when}"\neffects = [{effect}]\n'
        for when, effect in (
            ("played", '{ remove = "this card" }, { shuffle = "discard" }'),
            ("discarded", '{ remove = "this card" }, { may = [{ draw = 1 }] }'),
        )
    )
    scene = Scene("Fleeting", cards=card("Fleeting", "tool", statics)).do("attach", "Fleeting", "Alpha")
    assert scene.table.view(ME).prompt == "Fleeting: if you wish, you draw 1 card."
    assert len(scene.do("accept").me.hand) == 5


def test_buttons_say_what_an_option_does():
    assert [
        RULES.words(option)
        for option in (
            ("pass",),
            ("move", "Pixel Tabby#1", "Swipe", "Turbo Lynx#1"),
            ("attach", "Laser {Claw}", "Pixel Tabby#1"),
            ("elevate", "Ping", "Turbo Lynx#1"),
            ("static", "Patch Calico#1", "Purr", "Turbo Lynx#1"),
        )
    ] == [
        "Pass",
        "Pixel Tabby#1 uses Swipe on Turbo Lynx#1",
        "Attach Laser {Claw} to Pixel Tabby#1",
        "Elevate Ping on Turbo Lynx#1",
        "Use Purr of Patch Calico#1 on Turbo Lynx#1",
    ]
