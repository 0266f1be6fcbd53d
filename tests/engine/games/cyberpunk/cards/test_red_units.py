"""Scenes for the red Units, written from their printed text."""

import pytest

from tests.engine.games.cyberpunk.scene import FILLER, about, card, dice, extra, scene, side


@about("6th Street")
@pytest.mark.parametrize(("die", "values"), [("d6", [2, 3, 4, 5, 6, 7]), ("d8", [])])
def test_sixth_street_recruits_raise_a_gig_by_up_to_six_when_any_friend_steals_a_d6(die, values):
    table = scene(side(field=["6th", extra("Thief")], gigs=dice(1)), side(gigs=[(6, 2), (8, 6)]))
    table.attack("Thief", "gigs", "pass", f"steal {die}")
    assert table.values("d20") == values


@about("Chrome Fang")
def test_chrome_fang_guards_gigs_above_the_thiefs_power_until_its_controllers_next_turn():
    theirs = side(field=[extra("Thief", 4)])
    table = scene(side(hand=["Chrome Fang"], eddies=5, gigs=[(6, 4), (8, 5)]), theirs)
    table.do("play", "Chrome Fang")
    table.do("pass")
    table.raid("Thief")
    assert table.options == [("steal", "d6#1")]
    table.do("steal", "d6")
    table.do("pass")
    table.do("pass")
    table.raid("Thief")
    assert table.options == [("steal", "d8#1")]


@about("El Sombrer")
@pytest.mark.parametrize(("choices", "power", "left"), [(["pay-extra 2", "copy d6"], 10, 0), (["decline"], 4, 2)])
def test_el_sombreron_may_pay_two_for_the_value_of_a_friendly_max_gig(choices, power, left):
    table = scene(side(field=["El Sombrer"], eddies=2, gigs=[(4, 4), (6, 6), (20, 19)]), side(gigs=[(8, 8)]))
    table.attack("El", "gigs", choices[0])
    assert table.targets("copy") == ([] if left else ["d4", "d6"])
    table.then(*choices[1:])
    assert (table.power("El"), table.me.eddies) == (power, left)


@about("Japantown")
def test_jonin_gives_any_friendly_unit_two_power_for_the_turn():
    table = scene(side(hand=["Japantown"], eddies=2, field=[extra("Scout")]), side(field=[extra("Mark")]))
    table.play("Japantown")
    assert table.targets("boost") == ["Japantown Jonin", "Scout"]
    table.then("boost Scout")
    assert table.power("Scout") == 3


@about("Johnny Silverhand: Never")
def test_johnny_beats_any_corpo_and_readies_after_his_first_win_only():
    theirs = side(field=[extra("Suit", 20, tags={"Corpo"}, spent=True), extra("Mark", spent=True)])
    table = scene(side(field=["Johnny Silverhand: Never"]), theirs)
    table.fight("Johnny", "Suit")
    table.fight("Johnny", "Mark")
    assert (table.rival.trash, table.is_spent("Johnny")) == (["Mark", "Suit"], True)


@about("Kerry Eurodyne: The")
@pytest.mark.parametrize(("value", "drawn"), [(8, 2), (7, 0)])
def test_kerry_rockerboy_spends_to_draw_two_with_a_gig_of_eight(value, drawn):
    table = scene(side(field=["Kerry Eurodyne: The"], gigs=dice(value)))
    table.activate("Kerry")
    assert (len(table.me.hand), table.is_spent("Kerry")) == (drawn, True)


@about("La Llorona")
def test_la_llorona_raises_a_gig_by_up_to_three_when_she_blocks_before_the_fight():
    table = scene(side(field=[extra("Thief", 9)]), side(field=["La Llorona"], gigs=dice(1)))
    table.attack("Thief", "gigs", "block La")
    assert (table.seat, table.values("d20"), table.rival.trash) == (1, [2, 3, 4], [])


@about("Meredith")
@pytest.mark.parametrize(
    ("thief", "trash"), [("V: Streetkid", []), ("Psycho Squad", ["Meredith Stout: Stone Cold Corpo"])]
)
def test_meredith_blocks_with_two_more_power_against_a_legend(thief, trash):
    table = scene(side(field=[thief]), side(field=["Meredith"], gigs=dice(1)))
    table.attack(thief, "gigs", "block Meredith", "pass")
    assert (table.rival.trash, table.me.field) == (trash, [thief] * len(trash))


@about("Meredith")
@pytest.mark.parametrize(
    ("legend", "choices", "fires"),
    [
        ("Wakako", ["adjust d8 to 4"], True),
        ("Hanako Arasaka: Daughter", ["swap d6", "swap-for d8"], True),
        ("Wakako", ["adjust d6 to 1"], False),
        ("Wakako", ["decline"], False),
        ("Padre", ["set d8 to 3"], False),
    ],
)
def test_meredith_may_recover_a_card_when_the_rival_adjusts_or_swaps_her_gig_but_not_for_a_set(legend, choices, fires):
    table = scene(side(legends=[legend], gigs=[(6, 3)]), side(field=["Meredith"], gigs=[(8, 5)], trash=["Mantis"]))
    table.activate(legend, *choices)
    assert table.options == ([("decline",), ("take", "Mantis Blades")] if fires else [("pass",)])


@about("Minotaur")
@pytest.mark.parametrize(("cred", "fires"), [(4, True), (3, False)])
def test_minotaur_defeats_a_small_rival_only_with_more_street_cred(cred, fires):
    theirs = side(field=[extra("Five", 5), extra("Six", 6)], gigs=[(4, 3)])
    table = scene(side(hand=["Minotaur"], field=[extra("Mine")], eddies=7, gigs=[(6, cred)]), theirs)
    table.do("play", "Minotaur")
    if fires:
        assert table.options == [("defeat", "Five#1")]
        table.do("defeat", "Five")
    assert table.offers("pass")
    assert table.rival.trash == ["Five"] * fires


@about("Octant")
def test_octant_takes_one_less_for_each_friendly_gig_of_eight_or_more():
    table = scene(side(hand=["Octant"], eddies=7, gigs=dice(7, 8, 20)), side(gigs=dice(9)))
    table.play("Octant")
    assert table.me.eddies == 2


@about("Royce: Don't")
@pytest.mark.parametrize(("cred", "targets"), [(5, ["Two"]), (6, ["Three", "Two"])])
def test_royce_simon_defeats_a_rival_of_power_two_or_three_with_more_street_cred(cred, targets):
    table = scene(
        side(hand=["Royce: Don't"], eddies=5, gigs=dice(cred)),
        side(field=[extra("Two", 2), extra("Three", 3), extra("Four", 4)], gigs=dice(5)),
    )
    table.play("Royce")
    assert (table.targets("defeat"), table.offers("decline")) == (targets, False)


@about("Ruthless")
def test_ruthless_lowlife_attacks_units_but_not_gigs():
    table = scene(side(field=["Ruthless Lowlife"]), side(field=[extra("Mark", spent=True)], gigs=[(4, 1)]))
    assert table.options == [("attack", "Ruthless Lowlife#1", "Mark#1"), ("pass",)]


@about("Screw")
@pytest.mark.parametrize("other", ["Octant", "Screw: Lovelorn Fool"])
def test_screw_defeated_must_take_back_another_unit_which_may_be_another_screw(other):
    table = scene(side(field=["Screw"], trash=[other, "Mantis"]), side(field=[extra("Wall", 9, spent=True)]))
    table.fight("Screw", "Wall")
    assert table.options == [("take", other)]
    table.do("take", other)
    assert table.me.hand == [other]


@about("Swordwise")
@pytest.mark.parametrize(("gear", "drawn"), [(["Mantis Blades"], 1), (["Kiroshi Optics"], 0)])
def test_swordwise_huscle_draws_when_attacking_with_five_power(gear, drawn):
    table = scene(side(field=[card("Swordwise Huscle", gear=gear)]), side(gigs=[(4, 1)]))
    table.do("attack", "Swordwise", "gigs")
    if table.offers("resolve"):
        table.do("resolve", "Swordwise")
    assert len(table.me.hand) == drawn


@about("V: Roamer")
@pytest.mark.parametrize(("value", "drawn"), [(8, 1), (7, 0)])
def test_v_roamer_raises_the_gig_he_steals_and_draws_for_two_gigs_of_eight(value, drawn):
    table = scene(side(field=["V: Roamer"], gigs=dice(8)), side(gigs=[(12, 3)]))
    table.attack("V", "gigs", "pass", "steal d12")
    assert (table.targets("adjust"), table.values("d12")) == (["d12"], [4, 5, 6, 7, 8])
    table.then(f"adjust d12 to {value}", "pass")
    assert len(table.me.hand) == drawn


@about("Valentino Guerrera")
@pytest.mark.parametrize(("gigs", "targets"), [((1,), ["Corpo Security#1", "Shielded#1"]), ((), [])])
def test_guerrera_attacks_ready_blockers_with_more_street_cred(gigs, targets):
    table = scene(
        side(field=["Valentino Guerrera", extra("Scout")], gigs=dice(*gigs)),
        side(field=["Corpo Security", extra("Shielded", gear=["Riot"]), extra("Ready")]),
    )
    assert [option[2] for option in table.matching(["attack"])] == targets


@about("Yorinobu Arasaka: Steel")
def test_steel_dragon_plays_a_cheap_unit_from_hand_or_trash_which_can_fight_at_once():
    mine = side(hand=["Yorinobu Arasaka: Steel", "Emergency Atlus", "Screw"], trash=["Psycho Squad"], eddies=7)
    table = scene(mine, side(field=[extra("Mark", spent=True), extra("Ready")], gigs=dice(1)))
    table.play("Yorinobu")
    assert table.options == [("decline",), ("play", "Emergency Atlus", "hand"), ("play", "Psycho Squad", "trash")]
    table.then("play Psycho")
    assert table.matching(["attack"]) == [("attack", "Psycho Squad#1", "Mark#1")]


@about("Yorinobu Arasaka: Steel")
def test_steel_dragon_draws_for_the_first_arasaka_unit_defeated_on_either_side_and_not_for_gear():
    agents = [extra(name, tags={"Arasaka"}, spent=True) for name in ("One", "Two")]
    mine = side(field=["Yorinobu Arasaka: Steel", extra("Brute", 5)], hand=["Detonate"], eddies=1)
    table = scene(mine, side(field=[*agents, extra("Armed", gear=["Satori"])]))
    table.play("Detonate", "defeat Satori")
    assert table.me.hand == []
    table.fight("Brute", "One")
    table.fight("Yorinobu", "Two")
    assert table.me.hand == [FILLER]


@about("Yorinobu Arasaka: Steel")
def test_steel_dragon_draws_for_his_own_defeat():
    table = scene(side(field=["Yorinobu Arasaka: Steel"]), side(field=[extra("Wall", 10, spent=True)]))
    table.fight("Yorinobu", "Wall")
    assert table.me.hand == [FILLER]


@about("Meredith")
def test_meredith_ties_with_a_legend_of_power_seven_and_ignores_her_own_sides_adjustments():
    mine = side(field=["Meredith"], legends=["Wakako"], gigs=dice(5), trash=["Mantis"])
    table = scene(mine, side(field=[card("Goro Takemura: Hands", spent=True)]))
    table.activate("Wakako", "adjust d20 to 4", "attack Meredith to Goro", "pass")
    assert table.me.field == table.rival.field == []
