"""Every choice that the rules allow is offered, and copies that differ stay apart."""

import pytest

from tests.engine.games.cyberpunk.scene import FILLER, card, extra, scene, side

HIDDEN = ["Saburo", "Yorinobu Arasaka: Emb", "Goro Takemura: Hands"]
FALLEN = "was Psycho Squad#1"


def test_any_face_down_legend_may_pay_though_nobody_is_troubled_with_it():
    table = scene(side(hand=["Floor It"], face_down=HIDDEN), routine=False)
    table.do("play", "Floor It")
    assert table.options == [("pay", 0, f"legends:0:{place}") for place in (1, 2, 3)]
    assert table.sensible == [("pay", 0, "legends:0:1")]
    table.do("pay", 0, "legend 3")
    assert [legend.turned for legend in table.table.view(0).cards("legends", 0)] == [False, False, True]


def screw_and_a_relic_fall():
    field = ["Screw", card("Psycho Squad", gear=["The Relic"])]
    table = scene(side(field=field, trash=["Psycho Squad"], hand=["Adam Smasher: Metal"], eddies=9))
    table.play("Adam Smasher", "resolve Screw")
    assert table.options == [("take", "Psycho Squad"), ("take", "Psycho Squad", FALLEN)]
    return table


def test_a_bare_name_in_the_trash_is_the_copy_that_no_pending_effect_is_about():
    table = screw_and_a_relic_fall()
    table.table.answer(0, ("take", "Psycho Squad"))
    assert table.targets("play") == ["Screw: Lovelorn Fool"]
    table.do("play", "Screw")
    assert (table.me.hand, table.under_deck(0)) == (["Psycho Squad"], ["Psycho Squad"])


def test_the_copy_that_has_just_fallen_may_be_taken_instead():
    table = screw_and_a_relic_fall()
    table.do("take", "Psycho Squad", FALLEN)
    table.do("play", "Psycho Squad")
    assert (table.me.hand, table.me.deck) == (["Psycho Squad"], 20)
    assert "Psycho Squad" in table.me.field


def test_two_pending_effects_with_the_same_words_are_ordered_by_their_player():
    mine = side(field=[extra("Scout", gear=["Mantis Blades"])], hand=["Cyberpsychosis"] * 2, eddies=6)
    table = scene(mine, routine=False)
    for _ in range(2):
        table.play("Cyberpsychosis", "boost Scout")
    table.do("pass")
    words = ("resolve", "Cyberpsychosis", "turn-end", "Scout#1")
    assert table.options == [words, (*words, 2)]
    assert table.table.question.routine


def test_a_ready_unit_may_be_chosen_to_ready():
    table = scene(side(field=["Saul Bright"]), routine=False)
    table.do("pass")
    assert table.options == [("decline",), ("ready", "Saul Bright: Stormrider#1")]
    assert table.sensible == [("decline",)]


@pytest.mark.parametrize(("paid", "left"), [(3, 2), (5, 0)])
def test_nocturnes_discount_may_be_left(paid, left):
    mine = side(hand=["Nocturne"], legends=[card("V: Corporate", spent=True)], eddies=6)
    table = scene(mine, routine=False)
    table.play("Nocturne", "mode solo", "discount V")
    table.do("go-solo", "V")
    assert table.options == [("pay", 3), ("pay", 5)]
    table.do("pay", paid)
    assert (table.me.field, table.me.eddies) == (["V: Corporate Exile"], left)


def test_nocturne_may_be_wasted_on_a_legend_that_is_on_the_field():
    table = scene(side(hand=["Nocturne"], field=["V: Corporate"], eddies=1), routine=False)
    table.play("Nocturne", "mode solo")
    assert table.options == [("discount", "V: Corporate Exile#1")]


def test_alts_controller_may_decline_to_pay_for_the_program():
    table = scene(side(legends=["Alt Cunningham: Soul"], trash=["Floor It"], eddies=2))
    table.activate("Alt", "decline", number=2)
    assert (table.me.trash, table.me.eddies) == (["Floor It"], 1)


@pytest.mark.parametrize(("first", "drawn"), [("Zetatech Faceplate", 2), ("Field Operator", 1)])
def test_what_paying_sets_off_is_ordered_with_the_play_effect(first, drawn):
    gigs = [(4, 3), (6, 5), (10, 9)]
    table = scene(side(hand=["Field Operator"], legends=[card("Saburo", gear=["Zetatech Face"])], eddies=2, gigs=gigs))
    table.play("Field Operator", f"resolve {first}", "adjust d4 to 4")
    assert table.me.hand == [FILLER] * drawn


def test_a_defender_may_call_equip_a_blocker_and_block_in_one_attack():
    theirs = side(field=["Field Operator"], face_down=["River Ward"], hand=["Mandibular"], eddies=1, gigs=[(6, 3)])
    table = scene(side(field=["Psycho Squad"]), theirs)
    table.do("attack", "Psycho", "gigs")
    table.call()
    table.activate("River", "play Mandibular", "equip Field", "block Field", "pass")
    assert table.rival.gigs == [3]


def test_a_rivals_spent_effect_resolves_after_the_program_that_spent_and_defeated_its_host():
    theirs = side(field=[extra("Mark", gear=["Zetatech Face"])], gigs=[(6, 3)])
    table = scene(side(hand=["(Don't Fear)"], eddies=7), theirs)
    table.play("(Don't Fear)", "defeat Mark")
    assert (table.seat, table.rival.field) == (1, [])
    table.do("adjust", "d6", 4)
    assert table.rival.gigs == [4]
