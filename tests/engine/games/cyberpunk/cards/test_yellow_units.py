"""Scenes for the yellow Units, written from their printed text."""

import pytest

from tests.engine.games.cyberpunk.scene import FILLER, about, card, dice, extra, scene, side


def t_bug_scene():
    theirs = side(field=[card("T-Bug", spent=True)], face_down=["V: Corporate Exile", "Saburo Arasaka"])
    table = scene(side(field=[extra("Hitman", 9)]), theirs)
    table.do("attack", "Hitman", "T-Bug")
    return table


@about("Adam Smasher: Metal")
def test_adam_smasher_metal_defeats_every_other_unit():
    table = scene(
        side(hand=["Adam Smasher: Metal"], eddies=9, field=[extra("Scout")]),
        side(field=[extra("Mark"), "V: Corporate"], legends=["Saburo"]),
    )
    table.play("Adam")
    assert (table.me.field, table.rival.field, len(table.rival.legends)) == (["Adam Smasher: Metal Over Meat"], [], 1)


@about("Alt Cunningham: Mother")
def test_alt_mother_draws_when_an_equipped_friendly_unit_or_legend_is_spent():
    mine = side(
        field=["Alt Cunningham: Mother", extra("Armed", 0, gear=["Mandibular"]), extra("Bare", 0)],
        legends=[card("Saburo", gear=["Mantis"])],
        hand=["Mantis"],
    )
    table = scene(mine, side(gigs=dice(1), field=[extra("Guard", 0, gear=["Mandibular"])]))
    table.attack("Bare", "gigs", "block Guard", "pass")
    assert table.me.deck == 20
    table.raid("Armed")
    table.play("Mantis", "equip Bare")
    assert table.me.hand == [FILLER] * 2


@about("Alt Cunningham: Mother")
@pytest.mark.parametrize(("choice", "stolen"), [("discard Psycho", [5]), ("decline", [4, 5])])
def test_alt_mother_keeps_a_gig_for_a_discard_whose_cost_equals_its_value(choice, stolen):
    table = scene(
        side(field=[extra("Thief", 10)]),
        side(field=["Alt Cunningham: Mother"], hand=["Psycho Squad", "Octant"], gigs=[(4, 4), (6, 5), (8, 1)]),
    )
    table.attack("Thief", "gigs", "pass", "steal d4", "steal d6")
    assert table.options == [("decline",), ("discard", "Psycho Squad")]
    table.then(choice)
    assert table.options == [("decline",)]
    table.then("decline")
    assert (table.me.gigs, table.options) == (stolen, [("pass",)])


@about("Augmented")
def test_augmented_negotiators_make_the_rival_discard_when_they_block():
    table = scene(side(field=[extra("Thief")], hand=["Octant"]), side(field=["Augmented"], gigs=dice(1)))
    table.attack("Thief", "gigs", "block Augmented", "discard Octant")
    assert (table.me.trash, table.seat) == (["Octant"], 1)


@about("Caliber")
def test_caliber_must_defeat_a_rival_that_costs_two_or_less():
    table = scene(side(hand=["Caliber"], eddies=5), side(field=[extra("Cheap", 9, cost=2), extra("Dear", cost=3)]))
    table.play("Caliber")
    assert table.options == [("defeat", "Cheap#1")]


@about("Caliber")
@pytest.mark.parametrize("discards", [["Octant"], ["Psycho Squad", "Psycho Squad"]])
def test_caliber_defeated_costs_the_rival_a_card_and_just_one_more_if_its_cost_matches_a_gig(discards):
    table = scene(
        side(field=["Caliber"], gigs=dice(4)),
        side(field=[extra("Wall", 9, spent=True)], hand=["Octant"] + ["Psycho Squad"] * 2, gigs=dice(7)),
    )
    table.attack("Caliber", "Wall", "pass", *(f"discard {name}" for name in discards))
    assert (table.rival.trash, table.options) == (discards, [("pass",)])


@about("Dexter DeShawn: One")
def test_dexter_adjusts_a_gig_when_played_and_when_attacking():
    table = scene(side(hand=["Dexter DeShawn: One"], eddies=3, gigs=[(6, 3)]), side(gigs=[(4, 4)]))
    table.do("play", "Dexter")
    assert table.options == [("adjust", "d4#1", 3), ("adjust", "d6#1", 2), ("adjust", "d6#1", 4), ("decline",)]
    table.do("adjust", "d6", 4)
    table.do("pass")
    table.do("pass")
    table.do("attack", "Dexter", "gigs")
    table.do("adjust", "d4", 3)
    assert (table.me.gigs, table.rival.gigs) == ([4], [3])


@about("Dexter DeShawn: One")
@pytest.mark.parametrize(
    ("mine", "theirs", "drawn"),
    [
        ([(4, 1)], [(12, 11)], 2),
        ([(12, 11)], [(4, 1)], 2),
        ([(4, 2)], [(12, 11)], 0),
        ([], [(12, 10)], 2),
        ([], [(12, 9)], 0),
    ],
)
def test_dexter_defeated_draws_two_when_street_cred_is_ten_apart(mine, theirs, drawn):
    table = scene(
        side(field=[extra("Hitman", 9)], gigs=theirs), side(field=[card("Dexter DeShawn: One", spent=True)], gigs=mine)
    )
    table.fight("Hitman", "Dexter")
    assert len(table.rival.hand) == drawn


@about("Gilded")
@pytest.mark.parametrize(("choice", "targets"), [("defeat Mantis", ["Cheap"]), ("decline", [])])
def test_gilded_maton_may_defeat_a_friendly_gear_to_defeat_a_rival_that_costs_three_or_less(choice, targets):
    table = scene(
        side(hand=["Gilded"], eddies=4, field=[extra("Scout", gear=["Mantis"])]),
        side(field=[extra("Cheap", cost=3), extra("Dear", cost=4, gear=["Satori"])]),
    )
    table.play("Gilded")
    assert table.targets("defeat") == ["Mantis Blades"]
    table.then(choice)
    assert table.targets("defeat") == targets


@about("Hanako Arasaka: In a")
def test_hanako_caged_reveals_and_takes_any_of_four_whose_cost_matches_a_gig():
    table = scene(
        side(
            hand=["Hanako Arasaka: In"],
            eddies=4,
            deck=["Mantis", "Octant", "Minotaur", "Psycho Squad", "Kiroshi"],
            gigs=dice(1, 7),
        ),
        side(gigs=dice(4)),
    )
    table.play("Hanako")
    assert table.targets("take") == ["Mantis Blades", "Minotaur", "Octant"]
    table.then("take Mantis", "take Octant", "take Minotaur", "decline")
    assert (len(table.me.hand), table.under_deck(0), table.sees(1, "Octant"), table.sees(1, "Psycho")) == (
        3,
        ["Psycho Squad"],
        True,
        False,
    )


@about("Heywood")
@pytest.mark.parametrize(("gear", "drawn"), [("Sandevistan", 1), ("Mantis Blades", 0)])
def test_heywood_ripperdoc_defeats_any_gear_and_draws_if_its_cost_matches_a_friendly_gig(gear, drawn):
    mine = side(hand=["Heywood Ripperdoc"], field=[extra("Mine", gear=["Mantis Blades"])], eddies=6, gigs=[(6, 3)])
    table = scene(mine, side(legends=[card("Saburo", gear=["Sandevistan"])], gigs=[(4, 1)]))
    table.do("play", "Heywood")
    assert table.offers("decline")
    table.do("defeat", gear)
    assert (table.me.trash + table.rival.trash, len(table.me.hand)) == ([gear], drawn)
    assert table.power("Mine") == (3 if drawn else 1)


@about("Jackie Welles: Ride")
def test_jackie_choom_attacks_with_two_power_per_even_gig_and_draws_per_odd_gig_when_defeated():
    table = scene(
        side(field=["Jackie Welles: Ride"], gigs=dice(2, 4, 1, 3, 5)),
        side(field=[extra("Wall", 20, spent=True)], gigs=dice(2, 1)),
    )
    table.attack("Jackie", "Wall")
    assert table.power("Jackie") == 12
    table.do("pass")
    assert len(table.me.hand) == 3


@about("Maelstrom Goons")
@pytest.mark.parametrize(("gear", "options"), [(["Mantis"], [("discard", "Octant")]), ([], [("pass",)])])
def test_goons_make_the_rival_discard_when_they_steal_equipped(gear, options):
    table = scene(side(field=[card("Maelstrom Goons", gear=gear)]), side(gigs=dice(1), hand=["Octant"]))
    table.attack("Maelstrom", "gigs", "pass", "steal d20")
    assert table.options == options


@about("MaxTac Suppression")
def test_suppression_team_stops_rivals_played_this_turn_for_as_long_as_it_stands():
    mine = side(hand=["Riding Nomad"], legends=["V: Corporate"], field=[extra("Brute", 9)], eddies=10)
    table = scene(mine, side(field=[card("MaxTac Suppression", spent=True)], gigs=dice(1)))
    table.play("Riding", "go-solo V")
    table.then()
    assert table.targets("attack") == ["Brute"]
    table.fight("Brute", "MaxTac")
    assert table.targets("attack") == ["Riding Nomad", "V: Corporate Exile"]


@about("Offduty")
def test_offduty_malfini_spends_itself_and_a_rival_unit():
    table = scene(side(hand=["Offduty Malfini"], eddies=4), side(field=[extra("Boss", cost=9)]))
    table.do("play", "Offduty")
    table.do("spend", "Boss")
    assert table.is_spent("Offduty")
    assert table.is_spent("Boss")


@about("Secondhand")
def test_secondhand_bombus_blocks_but_steals_nothing():
    table = scene(side(field=["Secondhand Bombus"]), side(field=["Secondhand Bombus"], gigs=[(4, 1)]))
    table.do("attack", "Secondhand Bombus", "gigs")
    assert table.offers("block", "Secondhand Bombus#2")
    table.do("pass")
    assert (table.me.gigs, table.options) == ([], [("pass",)])


@about("Sketchy")
def test_sketchy_ripper_may_reveal_and_take_one_gear_of_three_and_buries_the_rest():
    table = scene(side(field=["Sketchy"], deck=["Mantis", "Octant", "Gorilla", "Satori"]), side(gigs=dice(1)))
    table.attack("Sketchy", "gigs")
    assert table.options == [("decline",), ("take", "Gorilla Arms"), ("take", "Mantis Blades")]
    table.then("take Gorilla")
    assert (table.me.hand, table.sees(1, "Gorilla"), table.under_deck(0)) == (
        ["Gorilla Arms"],
        True,
        ["Mantis Blades", "Octant"],
    )


@about("T-Bug")
def test_t_bug_defeated_shows_her_controller_every_legend_and_calls_one_for_free():
    table = t_bug_scene()
    table.do("pass")
    assert table.sees(1, "Saburo")
    table.do("call", "legend 1")
    assert table.rival.legends == ["V: Corporate Exile"]
    assert not table.is_spent("V")
    assert not table.sees(0, "Saburo")


@about("T-Bug")
def test_t_bug_cannot_call_a_second_legend_in_one_turn():
    table = t_bug_scene()
    table.do("call", "legend 1")
    table.do("pay", 0, "legend 1")
    table.do("pass")
    assert (table.seat, len(table.rival.legends)) == (0, 1)
    assert table.sees(1, "Saburo")


@about("Trauma Team Op")
def test_trauma_team_takes_one_less_for_each_unit_in_its_own_trash():
    table = scene(side(hand=["Trauma Team"], eddies=6, trash=["Octant", "Octant", "Mantis"]), side(trash=["Octant"]))
    table.play("Trauma")
    assert table.me.eddies == 2


@about("Viktor Vektor: Drop")
def test_viktor_illusions_takes_three_off_the_first_cyberware_gear_of_each_turn():
    table = scene(side(field=["Viktor Vektor: Drop"], hand=["Satori", "The Relic", "Gorilla", "Deadman"], eddies=8))
    for gear, left in [("Satori", 6), ("The Relic", 4), ("Gorilla", 0)]:
        table.play(gear, "equip Viktor")
        assert table.me.eddies == left
    table.then("pass", "pass", "play Deadman", "equip Viktor")
    assert table.me.eddies == 7


@about("Viktor Vektor: You")
def test_viktor_pinch_must_fit_a_cheap_cyberware_gear_from_the_trash_to_another_unit():
    table = scene(
        side(
            hand=["Viktor Vektor: You"],
            eddies=3,
            trash=["Zetatech Face", "Satori", "Deadman"],
            field=[extra("Scout")],
            legends=["Saburo"],
        )
    )
    table.play("Viktor")
    assert table.options == [("play", "Zetatech Faceplate", "trash")]
    table.then("play Zetatech")
    assert table.options == [("equip", "Scout#1")]


@about("Viktor Vektor: You")
def test_viktor_pinch_alone_on_the_field_fits_nothing():
    table = scene(side(hand=["Viktor Vektor: You"], eddies=3, trash=["Mantis"]))
    table.play("Viktor")
    assert table.options == [("pass",)]


@about("Caliber")
def test_caliber_has_its_controller_pick_the_victim_and_asks_nothing_of_an_empty_hand():
    table = scene(side(hand=["Caliber"], eddies=5), side(field=[extra("Cheap")]))
    table.play("Caliber")
    assert table.seat == 0
    table = scene(side(field=["Caliber"]), side(field=[extra("Wall", 9, spent=True)]))
    table.fight("Caliber", "Wall")
    assert table.options == [("pass",)]


@about("Heywood")
def test_heywood_ripperdoc_may_leave_the_gear_alone():
    table = scene(side(hand=["Heywood"], eddies=6, gigs=dice(1)), side(field=[extra("Mark", gear=["Mantis"])]))
    table.play("Heywood", "decline")
    assert (table.me.hand, table.rival.gear) == ([], ["Mantis Blades"])
