"""Setup, the turn, paying, playing cards, and the end of the game."""

from random import Random

import pytest

from engine.core.errors import Illegal
from engine.core.logs.header import new_header
from engine.core.play.questions import Luck
from engine.core.play.table import Table
from engine.games import ruleset
from tests.engine.games.cyberpunk.scene import FILLER, card, extra, scene, side

RULES = ruleset("cyberpunk")
THREE_LEGENDS = ["V: Corporate Exile", "Saburo Arasaka", "Jackie Welles: Pour"]


def new_table(chooser=1):
    return Table(RULES, new_header(RULES, list(RULES.builtin_decks().values())[:2], chooser=chooser))


def step(table, seat, *option):
    table.answer(seat, option)
    table.settle_chances(Random(len(table.steps)))


def opened():
    table = new_table()
    step(table, 1, "go", "second")
    step(table, 0, "keep")
    step(table, 1, "keep")
    return table


def dice(count):
    return [(20, value) for value in range(1, count + 1)]


@pytest.mark.parametrize(("coin", "chooser"), [("heads", 0), ("tails", 1)])
def test_a_random_player_chooses_who_starts(coin, chooser):
    table = new_table(chooser=None)
    table.apply(Luck("coin", None, coin))
    assert table.view(chooser).options == [("go", "first"), ("go", "second")]


def test_each_player_has_one_mulligan_of_six_and_the_first_player_decides_first():
    table = new_table()
    step(table, 1, "go", "first")
    step(table, 1, "mulligan")
    kept = sorted(card.name for card in table.view(1).cards("hand", 1))
    step(table, 0, "keep")
    second, first = table.facts()
    assert (first.went_first, first.mulligans, second.went_first, second.mulligans) == (True, 1, False, 0)
    assert sorted(name for name, count in first.opening.items() for _ in range(count)) == kept
    assert (len(kept), sum(first.drawn.values()), second.drawn) == (6, 1, {})


def test_the_first_player_draws_and_starts_with_the_two_leftmost_legends_spent():
    view = opened().view(0)
    assert [legend.turned for legend in view.cards("legends", 0)] == [True, True, False]
    assert [legend.turned for legend in view.cards("legends", 1)] == [False] * 3
    assert [legend.name for legend in view.cards("legends", 0)] == [None] * 3
    assert len(view.cards("hand", 0)) == 7


def test_the_d20_is_rolled_last_and_overtime_begins_after_turn_fourteen():
    table = opened()
    for turn in range(1, 15):
        seat = (turn - 1) % 2
        assert "Overtime" not in table.view(None).counters
        options = table.view(seat).options
        assert (("roll", "d20") in options) == (turn in (11, 12))
        if turn <= 12:
            step(table, seat, *options[0])
        step(table, seat, "pass")
    assert "Overtime" in table.view(None).counters
    assert (table.outcome, table.view(0).turn) == (None, 15)


def test_one_card_with_a_sell_tag_is_sold_each_turn_and_pays_at_once():
    table = scene(side(hand=["Floor It", "Reboot Optics", "Psycho Squad"]))
    assert table.matching(["sell"]) == [("sell", "Floor It"), ("sell", "Reboot Optics")]
    table.do("sell", "Reboot")
    assert table.options == [("pass",), ("play", "Floor It")]
    assert table.sees(1, "sells Reboot Optics")
    assert table.table.view(0).cards("eddies", 0) == []
    table.do("pass")
    table.do("pass")
    assert table.offers("sell", "Floor It")


def test_an_event_may_let_any_card_be_sold():
    assert scene(side(hand=["Psycho Squad"]), options={"sell_any_card": True}).offers("sell", "Psycho Squad")


def test_a_call_costs_one_and_is_allowed_once_in_each_players_turn():
    table = scene(side(face_down=THREE_LEGENDS, eddies=2, gigs=[(4, 1)]), side(field=[extra("Scout")]))
    table.do("call", "legend 2")
    table.do("pay", 1)
    assert (table.me.legends, table.me.eddies, table.is_spent("V")) == (["V: Corporate Exile"], 1, False)
    assert not table.offers("call")
    table.do("pass")
    table.do("attack", "Scout", "gigs")
    table.do("call", "legend 1")
    table.do("pay", 0, "legend 1")
    assert table.is_spent("Saburo")
    assert table.options == [("pass",)]


def test_the_payer_chooses_between_eddies_and_each_legend_that_differs():
    table = scene(side(hand=["Reboot Optics"], face_down=THREE_LEGENDS[:2], legends=THREE_LEGENDS[2:], eddies=2))
    table.do("play", "Reboot")
    jackie = "Jackie Welles: Pour One Out For Me#1"
    assert table.sensible == [
        ("pay", 0, "legends:0:1", jackie),
        ("pay", 0, "legends:0:1", "legends:0:2"),
        ("pay", 1, jackie),
        ("pay", 1, "legends:0:1"),
        ("pay", 2),
    ]


def test_a_legend_that_has_been_looked_at_is_no_longer_like_the_others():
    mine = side(field=[extra("Scout", gear=["Kiroshi"])], hand=["Floor It"], face_down=THREE_LEGENDS)
    table = scene(mine, side(field=[extra("Decoy", 0, spent=True)]))
    table.do("attack", "Scout", "Decoy")
    table.do("look", "legend 2")
    table.do("pass")
    assert [bool(legend.marks) for legend in table.table.view(1).cards("legends", 0)] == [False, True, False]
    table.do("play", "Floor It")
    assert table.sensible == [("pay", 0, "legends:0:1"), ("pay", 0, "legends:0:2")]


@pytest.mark.parametrize("funds", [{"eddies": 5}, {"face_down": THREE_LEGENDS}, {"eddies": 1, "legends": ["Saburo"]}])
def test_nobody_is_asked_how_to_pay_when_there_is_one_way(funds):
    table = scene(side(hand=["Corpo Security"], **funds))
    table.do("play", "Corpo Security")
    assert table.me.field == ["Corpo Security"]


@pytest.mark.parametrize("funds", [{"legends": ["Rebecca"]}, {"field": ["V: Corporate Exile"]}, {"spent_eddies": 3}])
def test_spent_eddies_legends_on_the_field_and_legends_without_a_sell_tag_cannot_pay(funds):
    assert not scene(side(hand=["Floor It"], **funds)).offers("play")


def test_cards_ready_only_in_their_controllers_start_phase():
    mine = side(field=[extra("Scout", spent=True)], legends=[card("Saburo", spent=True)], spent_eddies=2)
    table = scene(mine)
    table.do("pass")
    assert (table.is_spent("Scout"), table.is_spent("Saburo"), table.me.eddies) == (True, True, 0)
    table.do("pass")
    assert (table.is_spent("Scout"), table.is_spent("Saburo"), table.me.eddies) == (False, False, 2)


def test_a_unit_lags_until_the_turn_ends():
    table = scene(side(hand=["Psycho Squad"], eddies=4), side(gigs=[(4, 1)]))
    table.do("play", "Psycho Squad")
    assert not table.offers("attack")
    table.do("pass")
    table.do("pass")
    assert table.offers("attack", "Psycho Squad")


def test_gear_needs_a_friendly_unit_or_face_up_legend():
    assert not scene(side(hand=["Mantis Blades"], face_down=THREE_LEGENDS), side(field=[FILLER])).offers("play")
    table = scene(side(hand=["Mantis Blades"], legends=["Saburo"], field=[extra("Scout")]), side(field=[FILLER]))
    table.do("play", "Mantis")
    assert table.options == [("equip", "Saburo Arasaka: Stubborn Patriarch#1"), ("equip", "Scout#1")]


def test_a_program_without_a_target_is_played_and_does_what_it_can():
    table = scene(side(hand=["Floor It"], eddies=1))
    table.do("play", "Floor It")
    assert (table.me.hand, table.me.trash) == ([FILLER], ["Floor It"])


@pytest.mark.parametrize("spent", [False, True])
def test_a_legend_played_without_go_solo_lags_and_stays_ready_or_spent(spent):
    table = scene(side(legends=[card("V: Corporate Exile", spent=spent)], eddies=5), side(gigs=[(4, 1)]))
    table.do("play", "V")
    if not spent:
        table.do("pay", 5)
    assert (table.me.field, table.is_spent("V"), table.options) == (["V: Corporate Exile"], spent, [("pass",)])


def test_a_spent_legend_goes_solo_ready_with_its_gear_which_outlives_it():
    mine = side(legends=[card("V: Corporate Exile", spent=True, gear=["Mantis Blades"])], eddies=5)
    table = scene(mine, side(field=[extra("Wall", 10, spent=True)]))
    table.do("go-solo", "V")
    table.fight("V", "Wall")
    assert (table.me.removed, table.me.trash, table.rival.trash) == (
        ["V: Corporate Exile"],
        ["Mantis Blades"],
        ["Wall"],
    )


def test_face_down_and_null_cost_legends_cannot_be_played():
    table = scene(side(legends=["Saburo"], face_down=["V: Corporate Exile"], eddies=9))
    assert table.options == [("call", "legends:0:1"), ("pass",)]


def test_seven_gigs_win_only_at_the_start_of_their_holders_turn():
    table = scene(side(field=[extra("Scout")], gigs=dice(6), fixer=[20]), side(gigs=[(4, 1)]))
    table.raid("Scout")
    table.do("steal", "d4")
    table.do("pass")
    assert table.outcome is None
    table.do("pass")
    assert (table.outcome, table.me.hand) == ((0, "gigs"), [])


def test_a_seventh_gig_rolled_in_is_too_late_for_that_turn():
    table = scene(side(), side(gigs=dice(6), fixer=[4]))
    table.do("pass")
    table.do("roll", "d4")
    assert (len(table.rival.gigs), table.outcome) == (7, None)


def test_seven_gigs_win_at_the_moment_overtime_begins():
    table = scene(side(field=[extra("Scout")], gigs=dice(6)), side(gigs=[(4, 1)]))
    table.do("pass")
    table.do("pass")
    table.raid("Scout")
    table.do("steal", "d4")
    assert table.outcome is None
    table.do("pass")
    assert table.outcome == (0, "overtime")


def test_in_overtime_the_seventh_gig_wins_at_once():
    table = scene(side(gigs=[(4, 1)]), side(field=[extra("Scout")], gigs=dice(6)))
    for _ in range(3):
        table.do("pass")
    table.raid("Scout")
    table.do("steal", "d4")
    assert table.outcome == (1, "overtime")


def test_an_empty_deck_loses_only_when_a_card_must_be_drawn_even_in_mid_effect():
    table = scene(side(hand=["Floor It"] * 2, eddies=2, fillers=1))
    table.do("play", "Floor It")
    assert table.outcome is None
    table.do("play", "Floor It")
    assert table.outcome == (1, "deck-out")


def test_a_player_may_concede_during_the_rivals_decision():
    table = scene()
    table.table.interrupt("concede", 1)
    assert table.outcome == (0, "concession")


@pytest.mark.parametrize(("steals", "outcome"), [(True, (0, "time")), (False, (None, "time"))])
def test_after_time_the_turn_is_finished_each_takes_one_more_and_only_seven_gigs_win(steals, outcome):
    table = scene(side(field=[extra("Scout")], gigs=dice(6)), side(gigs=[(4, 1)], fixer=[6]))
    table.table.interrupt("time")
    with pytest.raises(Illegal, match="already"):
        table.table.interrupt("time")
    for words in [("pass",), ("roll", "d6"), ("pass",)]:
        table.do(*words)
    if steals:
        table.raid("Scout")
        table.do("steal", "d4")
    table.do("pass")
    assert table.outcome == outcome
