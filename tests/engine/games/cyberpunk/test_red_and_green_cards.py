"""A scene for each scripted red or green card, written from its printed text."""

import pytest

from tests.engine.games.cyberpunk.scene import FILLER, card, extra, scene, side


@pytest.mark.parametrize(
    ("name", "cost", "power"),
    [("Emergency Atlus", 3, 4), ("Animals Wrecker", 6, 10), ("Rockn' Rockerboy", 5, 8), ("Psycho Squad", 4, 6)],
)
def test_a_unit_without_text_arrives_for_its_cost_and_does_nothing_else(name, cost, power):
    table = scene(side(hand=[name], eddies=cost))
    table.do("play", name)
    assert (table.me.field, table.power(name), table.me.eddies) == ([name], power, 0)
    assert table.options == [("pass",)]


def test_goro_hands_unclean_goes_solo_and_attacks_at_once():
    table = scene(side(legends=["Goro Takemura: Hands Unclean"], eddies=4), side(gigs=[(6, 2)]))
    table.do("go-solo", "Goro")
    table.raid("Goro")
    table.do("steal", "d6")
    assert (table.me.gigs, table.power("Goro")) == ([2], 7)


@pytest.mark.parametrize(("area", "blocks"), [("field", True), ("legends", False)])
def test_goro_hands_unclean_blocks_only_from_the_field(area, blocks):
    table = scene(side(field=[extra("Scout")]), side(gigs=[(6, 2)], **{area: ["Goro Takemura: Hands Unclean"]}))
    table.do("attack", "Scout", "gigs")
    assert table.offers("block", "Goro") == blocks


def test_saburo_strengthens_only_friendly_arasaka_units_and_only_while_they_attack():
    mine = side(field=[extra("Agent", 9, tags={"Arasaka"}), extra("Merc", 9)], legends=["Saburo Arasaka"])
    table = scene(mine, side(field=[extra("Spy", 3, tags={"Arasaka"})], gigs=[(4, 1), (6, 2), (8, 3)]))
    assert table.power("Agent") == 9
    table.do("attack", "Agent", "gigs")
    assert [table.power(name) for name in ("Agent", "Merc", "Spy")] == [10, 9, 3]
    table.do("pass")
    table.do("steal", "d4")
    table.do("steal", "d6")
    assert (table.me.gigs, table.power("Agent")) == ([1, 2], 9)
    table.do("attack", "Merc", "gigs")
    assert table.power("Merc") == 9


def arasaka_pair():
    return [extra("Agent", 0, tags={"Arasaka"}), extra("Aide", 0, tags={"Arasaka"}), extra("Merc", 0)]


def test_yorinobu_draws_once_a_turn_and_discards_below_twenty_street_cred():
    mine = side(field=arasaka_pair(), legends=["Yorinobu Arasaka: Emb"], hand=["Minotaur"], gigs=[(20, 19)])
    table = scene(mine, side(gigs=[(4, 1)]))
    table.raid("Merc")
    table.do("attack", "Agent", "gigs")
    table.do("discard", "Minotaur")
    table.do("pass")
    table.raid("Aide")
    assert (table.me.hand, table.me.trash) == ([FILLER], ["Minotaur"])


def test_yorinobu_discards_nothing_at_twenty_street_cred():
    table = scene(side(field=arasaka_pair(), legends=["Yorinobu Arasaka: Emb"], gigs=[(20, 20)]), side(gigs=[(4, 1)]))
    table.raid("Agent")
    assert table.me.hand == [FILLER]


def test_yorinobu_called_after_the_first_attack_has_missed_it():
    table = scene(side(field=arasaka_pair(), face_down=["Yorinobu Arasaka: Emb"]), side(gigs=[(4, 1)]))
    table.raid("Agent")
    table.do("call", "legend 1")
    table.raid("Aide")
    assert table.me.hand == table.me.trash == []


def test_v_streetkid_trashes_three_and_takes_back_any_braindance_program():
    mine = side(face_down=["V: Streetkid"], deck=["Floor It", "Industrial Assembly", "Minotaur"], trash=["Afterparty"])
    table = scene(mine)
    table.do("call", "legend 1")
    assert table.options == [("take", "Afterparty at Lizzie's"), ("take", "Industrial Assembly")]
    table.do("take", "Afterparty")
    assert table.me.hand == ["Afterparty at Lizzie's"]
    assert table.me.trash == ["Floor It", "Industrial Assembly", "Minotaur"]


def test_v_streetkid_goes_solo():
    table = scene(side(legends=["V: Streetkid"], eddies=4), side(gigs=[(4, 1)]))
    table.do("go-solo", "V")
    assert table.offers("attack", "V", "gigs")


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


def test_ruthless_lowlife_attacks_units_but_not_gigs():
    table = scene(side(field=["Ruthless Lowlife"]), side(field=[extra("Mark", spent=True)], gigs=[(4, 1)]))
    assert table.options == [("attack", "Ruthless Lowlife#1", "Mark#1"), ("pass",)]


@pytest.mark.parametrize(("gear", "drawn"), [(["Mantis Blades"], 1), (["Kiroshi Optics"], 0)])
def test_swordwise_huscle_draws_when_attacking_with_five_power(gear, drawn):
    table = scene(side(field=[card("Swordwise Huscle", gear=gear)]), side(gigs=[(4, 1)]))
    table.do("attack", "Swordwise", "gigs")
    if table.offers("resolve"):
        table.do("resolve", "Swordwise")
    assert len(table.me.hand) == drawn


def radioport_scene(legend):
    mine = side(field=[extra("Scout", gear=["Arasaka Emergency Radioport"])], face_down=[legend])
    table = scene(mine, side(gigs=[(4, 1)]))
    table.do("attack", "Scout", "gigs")
    return table


@pytest.mark.parametrize("legend", ["Saburo Arasaka: Stubborn Patriarch", "V: Corporate Exile"])
def test_radioport_calls_an_arasaka_or_go_solo_legend_for_free(legend):
    table = radioport_scene(legend)
    table.do("look", "legend 1")
    table.do("call", "legend 1")
    assert table.me.legends == [legend]
    assert not table.is_spent(legend)


def test_radioport_cannot_call_another_legend_and_the_rival_cannot_tell():
    table = radioport_scene("Viktor Vektor: Sit")
    table.do("look", "legend 1")
    assert (table.seat, table.options) == (0, [("decline",)])
    assert table.sees(0, "Viktor")
    assert not table.sees(1, "Viktor")


def test_radioport_may_be_declined():
    table = radioport_scene("Saburo Arasaka")
    table.do("decline")
    assert table.seat == 1
    assert not table.sees(0, "Saburo")


def test_mantis_blades_add_two_power():
    table = scene(side(field=[extra("Scout", 1)], hand=["Mantis Blades"], eddies=1))
    table.do("play", "Mantis")
    table.do("equip", "Scout")
    assert table.power("Scout") == 3


@pytest.mark.parametrize(("opposed", "drawn"), [(2, 1), (3, 0), (4, 0)])
def test_satori_draws_only_when_its_host_wins(opposed, drawn):
    table = scene(side(field=[extra("Ronin", 1, gear=["Satori"])]), side(field=[extra("Mark", opposed, spent=True)]))
    table.fight("Ronin", "Mark")
    assert len(table.me.hand) == drawn


def test_satori_draws_for_a_defender_too():
    table = scene(side(field=[extra("Scout", 1)]), side(field=[extra("Ronin", 1, gear=["Satori"], spent=True)]))
    table.fight("Scout", "Ronin")
    assert table.rival.hand == [FILLER]


@pytest.mark.parametrize(("die", "value", "drawn"), [("d10", 8, 1), ("d10", 7, 0), ("d12", 11, 0)])
def test_industrial_assembly_raises_any_gig_and_draws_for_a_friendly_eight(die, value, drawn):
    table = scene(side(hand=["Industrial Assembly"], eddies=1, gigs=[(10, 4)]), side(gigs=[(12, 10)]))
    table.do("play", "Industrial")
    assert [option[2] for option in table.options if option[0] == "adjust"] == [5, 6, 7, 8, 11, 12]
    table.do("adjust", die, value)
    assert value in table.me.gigs + table.rival.gigs
    assert len(table.me.hand) == drawn


def test_over_the_edge_defeats_either_players_unit_up_to_a_friendly_d20():
    mine = side(hand=["Over the Edge"], field=[extra("Mine", 2)], eddies=3, gigs=[(20, 5), (12, 12)])
    table = scene(mine, side(field=[extra("Five", 5), extra("Six", 6)]))
    table.do("play", "Over")
    assert table.options == [("defeat", "Five#1"), ("defeat", "Mine#1")]
    table.do("defeat", "Five")
    assert table.rival.trash == ["Five"]


def test_over_the_edge_does_nothing_without_a_friendly_d20():
    table = scene(side(hand=["Over the Edge"], eddies=3), side(field=[extra("Decoy", 0)], gigs=[(20, 9)]))
    table.do("play", "Over")
    assert (table.options, table.rival.field) == ([("pass",)], ["Decoy"])


@pytest.mark.parametrize(("value", "hand"), [(3, 7), (4, 5)])
def test_shattered_memories_replaces_both_hands_and_rewards_a_matching_gig(value, hand):
    mine = side(hand=["Shattered Memories", "Minotaur"], eddies=4, gigs=[(6, value)])
    table = scene(mine, side(hand=["Floor It", "Delamain Cab"], gigs=[(4, 3)]))
    table.do("play", "Shattered")
    table.do("draw", 5)
    assert table.seat == 1
    table.do("decline")
    assert (len(table.me.hand), table.rival.hand) == (hand, [])
    assert (table.me.trash, table.rival.trash) == (["Minotaur", "Shattered Memories"], ["Delamain Cab", "Floor It"])


def test_corpo_security_blocks_and_never_attacks():
    mine = side(field=["Corpo Security", extra("Scout", 1)])
    table = scene(mine, side(field=["Corpo Security", extra("Mark", spent=True)], gigs=[(4, 1)]))
    assert not table.offers("attack", "Corpo Security")
    table.do("attack", "Scout", "gigs")
    table.do("block", "Corpo Security")
    table.do("pass")
    assert (table.me.trash, table.rival.gigs) == (["Scout"], [1])


@pytest.mark.parametrize(("gigs", "drawn"), [([(4, 1), (6, 3)], 1), ([(4, 3)], 0), ([], 0)])
def test_field_operator_draws_on_even_street_cred_which_null_is_not(gigs, drawn):
    table = scene(side(hand=["Field Operator"], eddies=3, gigs=gigs))
    table.do("play", "Field Operator")
    assert len(table.me.hand) == drawn


@pytest.mark.parametrize(("face_down", "power"), [([], 9), (["V: Corporate Exile"], 4)])
def test_goro_losing_his_way_gains_five_once_every_legend_is_face_up(face_down, power):
    mine = side(field=["Goro Takemura: Losing"], legends=["Viktor Vektor: Sit"], face_down=face_down)
    table = scene(mine, side(gigs=[(4, 1)]))
    table.raid("Goro")
    table.do("steal", "d4")
    assert table.power("Goro") == power
    table.do("pass")
    assert table.power("Goro") == 4


def test_goro_losing_his_way_gains_nothing_with_no_legends_left():
    table = scene(side(field=["Goro Takemura: Losing"]), side(gigs=[(4, 1)]))
    table.do("attack", "Goro", "gigs")
    assert table.power("Goro") == 4


def test_maxtac_av_may_swap_two_gigs_which_keep_their_values():
    table = scene(side(hand=["MaxTac AV"] * 2, eddies=10, gigs=[(4, 1)]), side(gigs=[(12, 9)]))
    table.do("play", "MaxTac AV")
    table.do("swap", "d4")
    table.do("swap-for", "d12")
    table.do("play", "MaxTac AV")
    table.do("decline")
    assert (table.me.gigs, table.rival.gigs) == ([9], [1])


def test_maxtac_av_cannot_swap_without_both_dice():
    table = scene(side(hand=["MaxTac AV"], eddies=5, gigs=[(4, 1)]))
    table.do("play", "MaxTac AV")
    assert table.options == [("pass",)]


def test_sandevistan_readies_its_unit_or_legend_at_the_end_of_its_own_turn_only():
    mine = side(
        field=[extra("Solo", spent=True, gear=["Sandevistan"])],
        legends=[card("Saburo", spent=True, gear=["Sandevistan"])],
    )
    table = scene(mine, side(field=[extra("Rival", 0, gear=["Sandevistan"], spent=True)]))
    table.do("pass")
    table.do("resolve", "Sandevistan#1")
    assert not table.is_spent("Solo")
    assert not table.is_spent("Saburo")
    assert "Rival#1 readies." not in table.story


def test_corporate_surveillance_spends_a_rival_unit_that_costs_four_or_less():
    mine = side(hand=["Corporate Surveillance"], field=[extra("Mine")], eddies=2)
    table = scene(mine, side(field=[extra("Four", cost=4), extra("Five", cost=5)]))
    table.do("play", "Corporate Surveillance")
    assert table.options == [("spend", "Four#1")]
    table.do("spend", "Four")
    assert table.is_spent("Four")


def test_riding_nomad_attacks_on_the_turn_it_is_played():
    table = scene(side(hand=["Riding Nomad"], eddies=5), side(field=[extra("Mark", spent=True)], gigs=[(4, 1)]))
    table.do("play", "Riding Nomad")
    assert table.offers("attack", "Riding Nomad", "gigs")
    assert table.offers("attack", "Riding Nomad", "Mark")
