"""A scene for each scripted blue or yellow card, written from its printed text."""

import pytest

from tests.engine.games.cyberpunk.scene import FILLER, card, extra, scene, side


def test_v_corporate_exile_goes_solo_and_is_removed_when_defeated():
    table = scene(side(legends=["V: Corporate Exile"], eddies=4), side(field=[extra("Wall", 9, spent=True)]))
    table.do("go-solo", "V")
    table.fight("V", "Wall")
    assert (table.me.removed, table.me.trash) == (["V: Corporate Exile"], [])


def test_viktor_takes_up_to_two_cheap_gear_from_the_top_five_and_buries_the_rest():
    top = ["Kiroshi Optics", "Sandevistan", "Floor It", "Zetatech Faceplate", "Mantis Blades"]
    table = scene(side(face_down=["Viktor Vektor: Sit"], deck=[*top, "Minotaur"]))
    table.do("call", "legend 1")
    assert table.options == [("decline",), *[("take", name) for name in sorted([top[0], *top[3:]])]]
    assert table.sees(0, "Sandevistan")
    table.do("take", "Kiroshi")
    table.do("take", "Zetatech")
    assert table.me.hand == ["Kiroshi Optics", "Zetatech Faceplate"]
    assert table.sees(1, "Kiroshi")
    assert not table.sees(1, "Sandevistan")
    table.do("pass")
    table.do("pass")
    assert table.me.hand == ["Kiroshi Optics", "Minotaur", "Zetatech Faceplate"]


def test_viktor_is_asked_even_when_there_is_nothing_to_find():
    table = scene(side(face_down=["Viktor Vektor: Sit"]))
    table.do("call", "legend 1")
    assert table.options == [("decline",)]


def jackie_scene(hand, value):
    mine = side(legends=[card("Jackie Welles: Pour", spent=True)], hand=hand, eddies=12, gigs=[(6, value)])
    return scene(mine, side(gigs=[(8, 3)]))


@pytest.mark.parametrize(("value", "drawn"), [(1, 1), (2, 0)])
def test_jackie_lowers_a_friendly_gig_and_draws_if_it_becomes_a_min_gig(value, drawn):
    table = jackie_scene(["Psycho Squad"], 3)
    table.do("play", "Psycho Squad")
    assert table.options == [("adjust", "d6#1", 1), ("adjust", "d6#1", 2), ("decline",)]
    table.do("adjust", "d6", value)
    assert (table.me.gigs, len(table.me.hand)) == ([value], drawn)


def test_jackie_answers_only_the_first_blue_unit_or_gear_of_a_turn():
    table = jackie_scene(["Floor It", "Emergency Atlus", "Tetratronic Rippler", "Psycho Squad"], 6)
    table.do("play", "Floor It")
    table.do("play", "Emergency Atlus")
    table.do("play", "Tetratronic")
    table.do("equip", "Emergency Atlus")
    table.do("adjust", "d6", 4)
    table.do("play", "Psycho Squad")
    assert not table.offers("adjust")


def test_jackie_draws_nothing_for_a_gig_that_already_shows_one():
    table = jackie_scene(["Psycho Squad"], 1)
    table.do("play", "Psycho Squad")
    assert (table.me.hand, table.options) == ([], [("pass",)])


def test_jackie_counts_a_blue_legend_as_a_blue_unit():
    table = scene(side(legends=["Jackie Welles: Pour", "V: Corporate Exile"], eddies=3, gigs=[(6, 3)]))
    table.do("go-solo", "V")
    assert table.offers("adjust", "d6", 1)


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


@pytest.mark.parametrize(("gear", "drawn"), [("Sandevistan", 1), ("Mantis Blades", 0)])
def test_heywood_ripperdoc_defeats_any_gear_and_draws_if_its_cost_matches_a_friendly_gig(gear, drawn):
    mine = side(hand=["Heywood Ripperdoc"], field=[extra("Mine", gear=["Mantis Blades"])], eddies=6, gigs=[(6, 3)])
    table = scene(mine, side(legends=[card("Saburo", gear=["Sandevistan"])], gigs=[(4, 1)]))
    table.do("play", "Heywood")
    assert table.offers("decline")
    table.do("defeat", gear)
    assert (table.me.trash + table.rival.trash, len(table.me.hand)) == ([gear], drawn)
    assert table.power("Mine") == (3 if drawn else 1)


def test_offduty_malfini_spends_itself_and_a_rival_unit():
    table = scene(side(hand=["Offduty Malfini"], eddies=4), side(field=[extra("Boss", cost=9)]))
    table.do("play", "Offduty")
    table.do("spend", "Boss")
    assert table.is_spent("Offduty")
    assert table.is_spent("Boss")


def test_secondhand_bombus_blocks_but_steals_nothing():
    table = scene(side(field=["Secondhand Bombus"]), side(field=["Secondhand Bombus"], gigs=[(4, 1)]))
    table.do("attack", "Secondhand Bombus", "gigs")
    assert table.offers("block", "Secondhand Bombus#2")
    table.do("pass")
    assert (table.me.gigs, table.options) == ([], [("pass",)])


def t_bug_scene():
    theirs = side(field=[card("T-Bug", spent=True)], face_down=["V: Corporate Exile", "Saburo Arasaka"])
    table = scene(side(field=[extra("Hitman", 9)]), theirs)
    table.do("attack", "Hitman", "T-Bug")
    return table


def test_t_bug_defeated_shows_her_controller_every_legend_and_calls_one_for_free():
    table = t_bug_scene()
    table.do("pass")
    assert table.sees(1, "Saburo")
    table.do("call", "legend 1")
    assert table.rival.legends == ["V: Corporate Exile"]
    assert not table.is_spent("V")
    assert not table.sees(0, "Saburo")


def test_t_bug_cannot_call_a_second_legend_in_one_turn():
    table = t_bug_scene()
    table.do("call", "legend 1")
    table.do("pay", 0, "legend 1")
    table.do("pass")
    assert (table.seat, len(table.rival.legends)) == (0, 1)
    assert table.sees(1, "Saburo")


def test_kiroshi_optics_looks_at_one_legend_in_secret_when_its_host_attacks():
    mine = side(field=[extra("Scout", gear=["Kiroshi Optics"])], face_down=["Saburo Arasaka", "V: Corporate Exile"])
    table = scene(mine, side(gigs=[(4, 1)]))
    table.do("attack", "Scout", "gigs")
    table.do("look", "legend 1")
    assert [table.sees(0, "Saburo"), table.sees(0, "Exile"), table.sees(1, "Saburo")] == [True, False, False]
    assert (table.me.legends, table.power("Scout")) == ([], 2)


def test_mandibular_upgrade_makes_its_host_a_blocker():
    theirs = side(field=[extra("Guard", gear=["Mandibular Upgrade"]), extra("Idler")], gigs=[(4, 1)])
    table = scene(side(field=[extra("Scout")]), theirs)
    table.do("attack", "Scout", "gigs")
    assert table.options == [("block", "Guard#1"), ("pass",)]


@pytest.mark.parametrize(("value", "drawn"), [(3, 1), (1, 0)])
def test_zetatech_faceplate_adjusts_when_spent_then_draws_for_three_different_values(value, drawn):
    mine = side(field=[extra("Scout", gear=["Zetatech Faceplate"])], gigs=[(4, 1), (6, 2), (8, 2)])
    table = scene(mine, side(gigs=[(10, 9)]))
    table.do("attack", "Scout", "gigs")
    table.do("adjust", "d8", value)
    assert len(table.me.hand) == drawn


@pytest.mark.parametrize(("choice", "drawn"), [(("adjust", "d6", 3), 1), (("decline",), 0)])
def test_afterparty_adjusts_then_draws_for_two_different_values(choice, drawn):
    table = scene(side(hand=["Afterparty"], eddies=1, gigs=[(4, 2), (6, 2)]))
    table.do("play", "Afterparty")
    table.do(*choice)
    assert len(table.me.hand) == drawn


@pytest.mark.parametrize(("thief", "eddies"), [("Delamain Cab", 1), ("Scout", 0)])
def test_delamain_cab_readies_an_eddie_after_a_turn_in_which_it_stole(thief, eddies):
    table = scene(side(field=["Delamain Cab", extra("Scout")], spent_eddies=3), side(gigs=[(4, 1)]))
    table.raid(thief)
    table.do("steal", "d4")
    assert table.me.eddies == 0
    table.do("pass")
    assert table.me.eddies == eddies


@pytest.mark.parametrize(("cred", "discards"), [(3, True), (2, False)])
def test_evelyn_draws_on_attack_and_discards_with_more_street_cred(cred, discards):
    table = scene(side(field=["Evelyn Parker: Sch"], gigs=[(6, cred)]), side(gigs=[(4, 2)]))
    table.do("attack", "Evelyn", "gigs")
    if discards:
        table.do("discard", FILLER)
    assert (table.seat, len(table.me.hand)) == (1, 1 - discards)


@pytest.mark.parametrize(("gigs", "blockable"), [([(6, 1)], False), ([], False), ([(6, 2)], True)])
def test_flathead_cannot_be_blocked_with_less_street_cred(gigs, blockable):
    table = scene(side(field=["MT0D12 Flathead"], gigs=gigs), side(field=["Corpo Security"], gigs=[(4, 2)]))
    table.do("attack", "MT0D12", "gigs")
    assert table.offers("block") == blockable


@pytest.mark.parametrize(("host", "eddies"), [("V: Corporate Exile", 2), ("Viktor Vektor: Drop", 0)])
def test_dying_night_lowers_a_gig_and_readies_eddies_for_v_even_after_defeat(host, eddies):
    wearer = card(host, gear=["Dying Night"]) if eddies else extra("Viktor", gear=["Dying Night"])
    table = scene(side(field=[wearer], spent_eddies=3), side(field=[extra("Wall", 20, spent=True)], gigs=[(6, 5)]))
    table.do("attack", "V", "Wall")
    assert table.options == [("adjust", "d6#1", 3), ("adjust", "d6#1", 4), ("decline",)]
    table.do("adjust", "d6", 3)
    table.do("pass")
    assert (table.me.field, table.me.eddies) == ([], 0)
    table.do("pass")
    assert (table.rival.gigs, table.me.eddies) == ([3], eddies)


@pytest.mark.parametrize(
    ("choice", "trash", "next_draw"), [("trash", ["Minotaur"], FILLER), ("decline", [], "Minotaur")]
)
def test_tetratronic_rippler_shows_the_top_card_which_may_be_trashed(choice, trash, next_draw):
    table = scene(side(field=[extra("Scout", gear=["Tetratronic Rippler"])], deck=["Minotaur"]), side(gigs=[(4, 1)]))
    table.do("attack", "Scout", "gigs")
    assert not table.sees(1, "Minotaur")
    table.do(choice)
    for words in [("pass",), ("steal", "d4"), ("pass",), ("pass",)]:
        table.do(*words)
    assert (table.me.trash, table.me.hand) == (trash, [next_draw])


def test_floor_it_weakens_an_attacker_as_a_reaction_and_draws():
    theirs = side(field=[extra("Mark", 3, spent=True)], hand=["Floor It"], eddies=1)
    table = scene(side(field=[extra("Scout", 3)]), theirs)
    table.do("attack", "Scout", "Mark")
    table.do("play", "Floor It")
    assert table.options == [("weaken", "Scout#1")]
    table.do("weaken", "Scout")
    table.do("pass")
    assert (table.me.trash, table.rival.field, table.rival.hand) == (["Scout"], ["Mark"], [FILLER])


def test_reboot_optics_saves_the_friendly_unit_in_the_next_fight_only():
    theirs = side(field=[extra("Mark", 3, spent=True)], hand=["Reboot Optics"], eddies=2)
    table = scene(side(field=[extra("Equal", 3), extra("Brute", 5)]), theirs)
    table.do("attack", "Equal", "Mark")
    table.do("play", "Reboot Optics")
    table.do("pass")
    assert (table.me.trash, table.rival.field) == (["Equal"], ["Mark"])
    table.fight("Brute", "Mark")
    assert table.rival.field == []


def test_reboot_optics_is_used_up_by_a_fight_that_was_won_anyway():
    mine = side(field=[extra("Brute", 5), extra("Scout", 1)], hand=["Reboot Optics"], eddies=2)
    table = scene(mine, side(field=[extra("Weak", 2, spent=True), extra("Mark", 3, spent=True)]))
    table.do("play", "Reboot Optics")
    table.fight("Brute", "Weak")
    table.fight("Scout", "Mark")
    assert table.me.field == ["Brute"]
