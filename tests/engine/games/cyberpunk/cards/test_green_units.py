"""Scenes for the green Units, written from their printed text."""

import pytest

from tests.engine.games.cyberpunk.scene import FILLER, about, card, dice, extra, scene, side


@about("Corpo Security")
def test_corpo_security_blocks_and_never_attacks():
    mine = side(field=["Corpo Security", extra("Scout", 1)])
    table = scene(mine, side(field=["Corpo Security", extra("Mark", spent=True)], gigs=[(4, 1)]))
    assert not table.offers("attack", "Corpo Security")
    table.do("attack", "Scout", "gigs")
    table.do("block", "Corpo Security")
    table.do("pass")
    assert (table.me.trash, table.rival.gigs) == (["Scout"], [1])


@about("Emergency Atlus", "Animals Wrecker", "Rockn", "Psycho Squad")
@pytest.mark.parametrize(
    ("name", "cost", "power"),
    [("Emergency Atlus", 3, 4), ("Animals Wrecker", 6, 10), ("Rockn' Rockerboy", 5, 8), ("Psycho Squad", 4, 6)],
)
def test_a_unit_without_text_arrives_for_its_cost_and_does_nothing_else(name, cost, power):
    table = scene(side(hand=[name], eddies=cost))
    table.do("play", name)
    assert (table.me.field, table.power(name), table.me.eddies) == ([name], power, 0)
    assert table.options == [("pass",)]


@about("Field Operator")
@pytest.mark.parametrize(("gigs", "drawn"), [([(4, 1), (6, 3)], 1), ([(4, 3)], 0), ([], 0)])
def test_field_operator_draws_on_even_street_cred_which_null_is_not(gigs, drawn):
    table = scene(side(hand=["Field Operator"], eddies=3, gigs=gigs))
    table.do("play", "Field Operator")
    assert len(table.me.hand) == drawn


@about("Goro Takemura: Losing")
@pytest.mark.parametrize(("face_down", "power"), [([], 9), (["V: Corporate Exile"], 4)])
def test_goro_losing_his_way_gains_five_once_every_legend_is_face_up(face_down, power):
    mine = side(field=["Goro Takemura: Losing"], legends=["Viktor Vektor: Sit"], face_down=face_down)
    table = scene(mine, side(gigs=[(4, 1)]))
    table.raid("Goro")
    table.do("steal", "d4")
    assert table.power("Goro") == power
    table.do("pass")
    assert table.power("Goro") == 4


@about("Goro Takemura: Losing")
def test_goro_losing_his_way_gains_nothing_with_no_legends_left():
    table = scene(side(field=["Goro Takemura: Losing"]), side(gigs=[(4, 1)]))
    table.do("attack", "Goro", "gigs")
    assert table.power("Goro") == 4


@about("Maelstrom Zealots")
def test_zealots_defeat_the_unit_that_they_lose_to():
    table = scene(side(field=["Maelstrom Zealots"]), side(field=[extra("Wall", 20, spent=True)]))
    table.fight("Maelstrom", "Wall")
    assert table.rival.trash == ["Wall"]


@about("MaxTac AV")
def test_maxtac_av_may_swap_two_gigs_which_keep_their_values():
    table = scene(side(hand=["MaxTac AV"] * 2, eddies=10, gigs=[(4, 1)]), side(gigs=[(12, 9)]))
    table.do("play", "MaxTac AV")
    table.do("swap", "d4")
    table.do("swap-for", "d12")
    table.do("play", "MaxTac AV")
    table.do("decline")
    assert (table.me.gigs, table.rival.gigs) == ([9], [1])


@about("MaxTac AV")
def test_maxtac_av_cannot_swap_without_both_dice():
    table = scene(side(hand=["MaxTac AV"], eddies=5, gigs=[(4, 1)]))
    table.do("play", "MaxTac AV")
    assert table.options == [("pass",)]


@about("MaxTac Heavy")
@pytest.mark.parametrize(("rivals", "paid"), [(0, 7), (2, 5), (8, 1)])
def test_maxtac_heavy_takes_one_less_for_each_rival_unit(rivals, paid):
    table = scene(side(hand=["MaxTac Heavy"], field=[FILLER], eddies=7), side(field=[FILLER] * rivals))
    table.play("MaxTac")
    assert table.me.eddies == 7 - paid


@about("MaxTac Squadron")
@pytest.mark.parametrize(("spent", "choices"), [(True, ["ready Saburo"]), (False, [])])
def test_maxtac_squadron_readies_a_face_up_legend_if_it_ends_the_turn_spent(spent, choices):
    table = scene(
        side(field=[card("MaxTac Squadron", spent=spent)], legends=[card("Saburo", spent=True)], face_down=["Padre"])
    )
    table.do("pass")
    assert table.targets("ready") == ["Saburo Arasaka: Stubborn Patriarch"] * spent
    table.then(*choices)
    assert (table.is_spent("Saburo"), table.seat) == (not spent, 1)


@about("Nadia")
@pytest.mark.parametrize(("gigs", "targets"), [((), ["gigs"]), ((1,), [])])
def test_nadia_attacks_the_gig_area_at_once_when_behind_in_gigs(gigs, targets):
    table = scene(
        side(hand=["Nadia"], eddies=6, gigs=dice(*gigs)), side(gigs=dice(9), field=[extra("Mark", spent=True)])
    )
    table.play("Nadia")
    assert [option[2] for option in table.matching(["attack"])] == targets


@about("Pacifica")
@pytest.mark.parametrize(("gigs", "choices"), [((2,), ["weaken Mark"]), ((3,), []), ((), [])])
def test_pacifica_keeps_a_rival_from_readying_on_even_street_cred(gigs, choices):
    table = scene(side(hand=["Pacifica"], eddies=4, gigs=dice(*gigs)), side(field=[extra("Mark", spent=True)]))
    table.play("Pacifica", *choices, "pass")
    assert table.is_spent("Mark") == bool(choices)


@about("Panam Palmer: Strength")
def test_panam_family_makes_one_call_free_in_her_own_turn_only():
    mine = side(field=["Panam Palmer: Strength"], face_down=["Saburo", "V: Corporate"], eddies=1, gigs=dice(1))
    table = scene(mine, side(field=[extra("Thief")]))
    table.do("call", "legend 1")
    table.do("pay", 0)
    assert (table.me.eddies, table.is_spent("Saburo"), table.offers("call")) == (1, False, False)
    table.then("pass", "attack Thief to gigs", "call legend 2")
    table.then()
    assert table.me.eddies == 0


@about("Panam Palmer: Strength")
def test_panam_family_lets_the_call_be_paid_for_all_the_same():
    legends = [card("Padre", gear=["NetWatch"])]
    table = scene(side(field=["Panam Palmer: Strength"], legends=legends, face_down=["Saburo"]))
    table.do("call", "legend 1")
    table.do("pay", 0, "Padre")
    assert (table.is_spent("Padre"), table.is_spent("Saburo"), table.me.hand) == (True, False, [FILLER])


@about("Panam Palmer: Strength")
def test_panam_family_calls_with_nothing_to_pay_with():
    table = scene(side(field=["Panam Palmer: Strength"], face_down=["Saburo"], hand=["Trust No"]))
    table.play("Trust No")
    table.do("call", "legend 1")
    assert (table.me.legends, table.options) == (["Saburo Arasaka: Stubborn Patriarch"], [("pass",)])


@about("Panam Palmer: Strength")
@pytest.mark.parametrize(("hand", "choices", "drawn"), [(["Octant"], ["discard Octant"], 2), ([], [], 0)])
def test_panam_family_trades_a_card_for_one_per_face_up_legend_when_attacking(hand, choices, drawn):
    mine = side(field=["Panam Palmer: Strength", "V: Corporate"], legends=["Saburo"], face_down=["Padre"], hand=hand)
    table = scene(mine, side(gigs=dice(1)))
    table.attack("Panam", "gigs", *choices)
    assert (table.me.hand, table.seat) == ([FILLER] * drawn, 1)


@about("Pepe")
@pytest.mark.parametrize(("gigs", "choices"), [((2, 2), ["ready Sasha", "ready Lucyna"]), ((2, 3), [])])
def test_pepe_readies_two_merc_legends_in_the_legends_area_with_a_value_pair(gigs, choices):
    legends = [card(name, spent=True) for name in ("Sasha", "Lucyna", "Saburo", "Panam Palmer: Nomad")]
    table = scene(
        side(field=["Pepe", card("V: Corporate", spent=True)], legends=legends, gigs=dice(*gigs)), side(gigs=dice(1))
    )
    table.attack("Pepe", "gigs")
    assert not table.offers("ready", "Saburo")
    assert not table.offers("ready", "V")
    table.then(*choices)
    assert (table.is_spent("Sasha"), table.is_spent("Lucyna"), table.seat) == (not choices, not choices, 1)


@about("Riding Nomad")
def test_riding_nomad_attacks_on_the_turn_it_is_played():
    table = scene(side(hand=["Riding Nomad"], eddies=5), side(field=[extra("Mark", spent=True)], gigs=[(4, 1)]))
    table.do("play", "Riding Nomad")
    assert table.offers("attack", "Riding Nomad", "gigs")
    assert table.offers("attack", "Riding Nomad", "Mark")


@about("Sandayu")
def test_oda_spends_a_rival_for_each_value_pair_and_attacks_spent_units_at_once():
    table = scene(
        side(hand=["Sandayu"], eddies=7, gigs=dice(1, 1, 2, 2, 2)),
        side(field=[extra("One"), extra("Two"), extra("Three")], gigs=dice(1)),
    )
    table.play("Sandayu", "spend One", "spend Two")
    assert [option[2] for option in table.matching(["attack"])] == ["One#1", "Two#1"]


@about("Saul")
def test_saul_gives_other_attackers_two_power_and_readies_three_units_at_the_end_of_the_turn():
    field = ["Saul", extra("Scout"), extra("One", spent=True), extra("Two", spent=True)]
    table = scene(side(field=field), side(field=[extra("Mark", 2, spent=True), extra("Wall", 13, spent=True)]))
    table.attack("Scout", "Mark")
    assert (table.power("Scout"), table.power("One"), table.power("Mark")) == (3, 1, 2)
    table.then("pass", "attack Saul to Wall")
    assert table.power("Saul") == 14
    table.then("pass", "pass", "ready Saul", "ready Scout", "ready One")
    assert ([table.is_spent(name) for name in ("Saul", "Scout", "One", "Two")], table.seat) == (
        [False, False, False, True],
        1,
    )


@about("Tyger's")
def test_tygers_whisper_makes_the_turns_call_for_free():
    table = scene(side(hand=["Tyger's"], eddies=3, face_down=["Saburo", "Padre"]))
    table.play("Tyger's", "call legend 1")
    assert (len(table.me.legends), table.me.eddies, table.offers("call")) == (1, 1, False)


@about("Valentino Street")
def test_street_racer_gives_adrenaline_to_another_unit_that_costs_five_or_less():
    table = scene(side(hand=["MaxTac Suppression", "Valentino Street"], field=[FILLER], eddies=8), side(gigs=dice(1)))
    table.play("MaxTac")
    table.play("Valentino")
    assert table.targets("boost") == ["MaxTac Suppression Team"]
    table.then("boost MaxTac")
    assert table.targets("attack") == [FILLER, "MaxTac Suppression Team"]


@about("Wraith")
def test_wraith_marauders_must_ready_another_unit_whose_power_equals_the_stolen_gig():
    field = ["Wraith", extra("Match", 2, spent=True, gear=["Mantis"]), extra("Miss", 5, spent=True)]
    table = scene(side(field=field), side(gigs=[(6, 4)]))
    table.attack("Wraith", "gigs", "pass", "steal d6")
    assert table.options == [("ready", "Match#1")]
    table.then("ready Match")
    assert not table.is_spent("Match")
