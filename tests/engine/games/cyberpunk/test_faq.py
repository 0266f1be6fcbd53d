"""The official FAQ's rulings on cards that bear on the engine as a whole."""

import pytest

from tests.engine.games.cyberpunk.scene import FILLER, card, dice, extra, scene, side


def wall(**others):
    return side(field=[extra("Wall", 20, spent=True)], **others)


@pytest.mark.parametrize(("program", "target"), [("Appetite", "Decoy"), ("Safety Override", "Wall")])
def test_appetite_and_safety_override_bind_only_the_unit_chosen_as_they_resolve(program, target):
    theirs = side(field=[extra("Wall", 20, spent=True), extra("Decoy", 0, spent=True)], gigs=dice(1))
    table = scene(side(hand=[program], eddies=3, field=[extra("Chosen", 5), extra("Other", 5)]), theirs)
    table.play(program, "boost Chosen")
    table.fight("Other", target)
    assert (table.offers("steal"), "Wall" in table.rival.field) == (False, True)


def test_a_unit_that_must_attack_bars_passing_even_after_it_readies_again():
    mine = side(hand=["Mox Inc"], eddies=3, field=[extra("Bait", spent=True)], gigs=dice(1))
    table = scene(mine, side(field=["Johnny Silverhand: Never"], hand=["Floor It"]))
    table.play("Mox", "goad Johnny", "pass", "sell Floor It", "attack Johnny to Bait", "pass")
    assert not table.offers("pass")
    table.attack("Johnny", "gigs", "pass", "steal d20")
    assert table.offers("pass")


def test_dying_night_readies_eddies_although_v_was_defeated():
    table = scene(side(field=[card("V: Roamer", gear=["Dying Night"])], spent_eddies=3), wall())
    table.attack("V", "Wall", "pass", "pass")
    assert (table.me.field, table.me.eddies) == ([], 2)


def test_delamain_cab_must_still_be_on_the_field():
    table = scene(side(field=["Delamain Cab"], hand=["Wild in"], eddies=5), side(gigs=dice(1)))
    table.attack("Delamain", "gigs", "pass", "steal d20", "play Wild", "defeat Delamain", "pass")
    assert table.me.eddies == 0


def test_alts_discount_is_fixed_on_activation():
    table = scene(side(legends=["Alt Cunningham: Soul", "Wakako"], hand=["Les É"], eddies=5, gigs=[(4, 1), (6, 2)]))
    table.activate("Alt")
    table.activate("Wakako", "adjust d6 to 1")
    table.play("Les É")
    assert table.me.eddies == 1


def test_alts_discount_stacks_and_covers_a_program_played_from_the_trash():
    mine = side(
        legends=["Alt Cunningham: Soul"], field=["Pepe", "Pepe"], trash=["Towerfall"], eddies=9, gigs=dice(1, 1)
    )
    table = scene(mine, side(field=[extra("Decoy", 0, spent=True), extra("Dummy", 0, spent=True)]))
    for pepe, target in [("Pepe Najarro: Working Doubles#1", "Decoy"), ("Pepe Najarro: Working Doubles#2", "Dummy")]:
        table.activate("Alt")
        table.attack(pepe, target, "ready Alt", "pass")
    table.activate("Alt", "play Towerfall", "mode weaken", number=2)
    assert table.me.eddies == 9 - 1 - (6 - 2 - 2)


def test_dum_dums_bonus_is_fixed_on_resolution():
    table = scene(side(legends=["Dum Dum"], field=[extra("Scout", gear=["Mandibular"])], hand=["Gilded"], eddies=5))
    table.activate("Dum Dum", "boost Scout", "play Gilded", "defeat Mandibular")
    assert table.power("Scout") == 2


def test_el_sombrerons_bonus_is_fixed_on_resolution():
    table = scene(side(field=[card("El Sombrer", gear=["Dying Night"])], eddies=2, gigs=[(6, 6)]), wall())
    table.attack("El", "Wall", "resolve El", "pay-extra 2", "copy d6", "adjust d6 to 4")
    assert table.power("El") == 12


def test_jackie_chooms_bonus_is_fixed_on_resolution():
    table = scene(side(field=[card("Jackie Welles: Ride", gear=["Dying Night"])], gigs=[(6, 6)]), wall())
    table.attack("Jackie", "Wall", "resolve Jackie", "adjust d6 to 5")
    assert table.power("Jackie") == 12


def test_goros_bonus_is_fixed_on_resolution():
    table = scene(side(field=["Goro Takemura: Losing", "V: Corporate"]), wall(gigs=dice(1)))
    table.attack("Goro", "gigs", "pass", "steal d20", "attack V to Wall", "pass")
    assert (table.me.removed, table.power("Goro")) == (["V: Corporate Exile"], 9)


def test_goro_gets_nothing_with_no_legends_left():
    table = scene(side(field=["Goro Takemura: Losing", "V: Corporate"]), wall(gigs=dice(1)))
    table.attack("V", "Wall", "pass", "attack Goro to gigs")
    assert table.power("Goro") == 4


@pytest.mark.parametrize(("area", "own_defeat"), [("legends", []), ("field", ["decline"])])
def test_jackie_mamas_favorite_saves_a_unit_from_a_defeat_of_all_from_either_area(area, own_defeat):
    theirs = side(eddies=1, **{area: [card("Jackie Welles: Mama", spent=True)]})
    theirs.field.append("Screw")
    theirs.trash.append("Octant")
    table = scene(side(hand=["Adam Smasher: Metal"], eddies=9), theirs)
    table.play("Adam", *own_defeat, "use Jackie")
    assert (table.rival.field, len(table.rival.removed), table.seat) == (["Screw: Lovelorn Fool"], 1, 0)


def test_of_two_deadman_transmitters_only_one_is_lost_and_the_host_still_lost_the_fight():
    table = scene(side(field=[card("Maelstrom Zealots", gear=["Deadman"] * 2)]), wall())
    table.attack("Maelstrom", "Wall", "pass", "use Deadman Transmitter#1")
    assert (table.me.gear, table.me.field, table.rival.trash) == (
        ["Deadman Transmitter"],
        ["Maelstrom Zealots"],
        ["Wall"],
    )


def test_maelstrom_zealots_are_not_saved_by_their_effect():
    table = scene(side(field=["Maelstrom Zealots"]), wall())
    table.fight("Maelstrom", "Wall")
    assert table.me.field == table.rival.field == []


def test_safety_override_does_not_save_the_losing_unit():
    table = scene(side(field=[extra("Scout")], hand=["Safety"], eddies=2), wall())
    table.play("Safety", "boost Scout", "attack Scout to Wall", "pass")
    assert table.me.field == table.rival.field == []


def test_johnny_at_no_power_wins_against_a_corpo_but_defeats_nothing():
    theirs = side(field=[card("Meredith", spent=True), card("Rogue Amendiares: Queen", gear=["Overwatch"])], eddies=2)
    table = scene(side(field=["Johnny Silverhand: Never"]), theirs)
    table.attack("Johnny", "Meredith", "activate Rogue", "weaken Johnny", "pass")
    assert (table.power("Johnny"), table.is_spent("Johnny"), table.me.trash, table.rival.trash) == (0, False, [], [])


def test_take_control_also_reduces_a_steal_by_effect():
    mine = side(field=[extra("Brute", 9)], hand=["Appetite"], eddies=3)
    table = scene(mine, side(field=[extra("Mark", spent=True)], hand=["Take Control"], eddies=2, gigs=dice(1)))
    table.play("Appetite", "boost Brute", "attack Brute to Mark", "play Take", "weaken Brute", "pass")
    assert (table.options, table.me.gigs) == ([("pass",)], [])


def test_a_steal_reduced_to_nothing_does_not_fire_gorilla_arms():
    table = scene(
        side(field=[extra("Thief", gear=["Gorilla"])]), side(hand=["Take Control"], eddies=2, gigs=dice(1, 2))
    )
    table.attack("Thief", "gigs", "play Take", "weaken Thief", "pass")
    assert (table.options, table.story.count("Thief#1 steals nothing.")) == ([("pass",)], 1)


def test_chrome_fang_restricts_extra_steals_too():
    table = scene(
        side(hand=["Chrome Fang"], eddies=5, gigs=[(4, 1), (6, 4), (8, 5)]),
        side(field=[extra("Thief", gear=["Gorilla"])]),
    )
    table.play("Chrome", "pass", "attack Thief to gigs", "pass", "steal d4")
    assert table.options == [("steal", "d6#1")]


def test_cyberpsychosis_may_be_put_on_a_rival_attacker():
    table = scene(side(field=[extra("Thief", gear=["Mantis"])]), side(hand=["Cyberpsychosis"], eddies=3, gigs=dice(1)))
    table.attack("Thief", "gigs", "play Cyberpsychosis", "boost Thief", "pass", "steal d20", "pass")
    assert table.me.field == []


def test_cyberpsychosis_counts_only_later_fights_and_steals():
    table = scene(side(field=[extra("Thief", gear=["Mantis"])], hand=["Cyberpsychosis"], eddies=3), side(gigs=dice(1)))
    table.attack("Thief", "gigs", "pass", "steal d20", "play Cyberpsychosis", "boost Thief", "pass")
    assert table.me.field == ["Thief"]


@pytest.mark.parametrize(("first", "escapes"), [("Modded", True), ("Cyberpsychosis", False)])
def test_kusanagi_can_return_to_hand_before_cyberpsychosis_defeats_it(first, escapes):
    table = scene(
        side(field=[card("Modded Kusanagi", gear=["Mandibular"])], hand=["Cyberpsychosis"], eddies=3),
        side(gigs=dice(1)),
    )
    table.play(
        "Cyberpsychosis", "boost Modded", "attack Modded to gigs", "pass", "steal d20", "pass", f"resolve {first}"
    )
    assert "Modded Kusanagi" in (table.me.hand if escapes else table.me.trash)


def test_muamar_protects_from_losing_a_fight_and_not_from_an_effect():
    table = scene(
        side(face_down=["Muamar"], field=[extra("Scout")]), side(field=[card("Maelstrom Zealots", spent=True)])
    )
    table.call("mode protect", "boost Scout", "attack Scout to Maelstrom", "pass")
    assert table.me.trash == ["Scout"]


def test_a_roll_that_kerry_rerolls_away_draws_nothing():
    table = scene(side(), side(legends=["Kerry Eurodyne: Axe"], fixer=[6]), rolls=[6, 3])
    table.then("pass", "roll d6", "use Kerry")
    assert (table.rival.gigs, table.rival.hand) == ([3], [FILLER])


@pytest.mark.parametrize(
    ("legend", "mode"),
    [("Wakako", "weaken"), ("Padre", "spend"), ("Muamar", "protect"), ("Dexter DeShawn: Off", "boost")],
)
def test_an_impossible_mode_may_be_chosen(legend, mode):
    table = scene(side(face_down=[legend]))
    table.call(f"mode {mode}")
    assert (table.me.hand, table.options) == ([], [("pass",)])


def test_both_modes_resolve_in_printed_order():
    table = scene(side(hand=["Pyramid"], eddies=3, gigs=[(4, 1)]), side(field=[extra("Decoy", 0)]))
    table.play("Pyramid")
    assert table.options == [("weaken", "Decoy#1")]


def test_a_program_played_by_lizzy_resolves_before_any_other_pending_effect():
    table = scene(side(hand=["Lizzy"], trash=["Trust No"], eddies=5, legends=["Jackie Welles: Pour"], gigs=[(8, 8)]))
    table.play("Lizzy", "resolve Lizzy", "play Trust")
    assert table.values("d8") == [5, 6, 7]
    table.then("decline")
    assert (table.values("d8"), table.under_deck(0)) == ([6, 7], ["Trust No One"])


def test_a_legend_on_the_field_is_a_friendly_face_up_legend():
    table = scene(side(field=["MaxTac Squadron", card("V: Corporate", spent=True)]), side(gigs=dice(1)))
    table.attack("MaxTac", "gigs", "pass", "steal d20", "pass", "ready V")
    assert not table.is_spent("V")


def test_playing_a_blue_legend_is_playing_a_blue_unit():
    table = scene(side(legends=["Jackie Welles: Pour", "Sasha"], eddies=5, gigs=[(4, 2)]))
    table.play("Sasha", "adjust d4 to 1")
    assert table.me.hand == [FILLER]


def test_the_relic_buries_the_host_and_its_gear_stays_in_the_trash():
    table = scene(side(field=[extra("Host", gear=["The Relic", "Mantis"])]), wall())
    table.fight("Host", "Wall")
    assert (table.under_deck(0), table.me.trash) == (["Host"], ["Mantis Blades", "The Relic: Experimental Biochip"])


def test_wild_in_the_streets_must_defeat_a_friendly_unit_if_no_other_is_spent():
    table = scene(side(hand=["Wild in"], eddies=5, field=[extra("Scout", spent=True)]), side(field=[extra("Mark")]))
    table.play("Wild")
    assert table.options == [("defeat", "Scout#1")]


def test_flathead_can_be_blocked_once_it_no_longer_has_less_street_cred():
    theirs = side(field=["Corpo Security"], face_down=["Hanako Arasaka: Daughter"], gigs=[(8, 5)])
    table = scene(side(field=[card("MT0D12", gear=["Dying Night"])], gigs=[(6, 4)]), theirs)
    table.attack("MT0D12", "gigs", "adjust d8 to 4")
    assert table.offers("block")
