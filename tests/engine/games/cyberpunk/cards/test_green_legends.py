"""Scenes for the green Legends, written from their printed text."""

import pytest

from tests.engine.games.cyberpunk.scene import FILLER, about, card, dice, extra, scene, side


@about("Goro Takemura: Hands")
def test_goro_hands_unclean_goes_solo_and_attacks_at_once():
    table = scene(side(legends=["Goro Takemura: Hands Unclean"], eddies=4), side(gigs=[(6, 2)]))
    table.do("go-solo", "Goro")
    table.raid("Goro")
    table.do("steal", "d6")
    assert (table.me.gigs, table.power("Goro")) == ([2], 7)


@about("Goro Takemura: Hands")
@pytest.mark.parametrize(("area", "blocks"), [("field", True), ("legends", False)])
def test_goro_hands_unclean_blocks_only_from_the_field(area, blocks):
    table = scene(side(field=[extra("Scout")]), side(gigs=[(6, 2)], **{area: ["Goro Takemura: Hands Unclean"]}))
    table.do("attack", "Scout", "gigs")
    assert table.offers("block", "Goro") == blocks


@about("Goro Takemura: Vengeful")
@pytest.mark.parametrize(("gigs", "power"), [((2, 3), 1), ((2, 2), 2)])
def test_goro_bodyguard_makes_a_cheap_unit_a_blocker_with_one_more_power_for_a_value_pair(gigs, power):
    theirs = side(
        legends=["Goro Takemura: Vengeful"],
        field=[extra("Guard", cost=4), extra("Dear", cost=5)],
        eddies=1,
        gigs=dice(*gigs),
    )
    table = scene(side(field=[extra("Thief")]), theirs)
    table.attack("Thief", "gigs")
    table.activate("Goro")
    assert table.targets("boost") == ["Guard"]
    table.then("boost Guard")
    assert (table.power("Guard"), table.targets("block")) == (power, ["Guard"])


@about("Goro Takemura: Vengeful")
@pytest.mark.parametrize(("choice", "hand"), [("discard Octant", [FILLER]), ("decline", ["Octant"])])
def test_goro_bodyguard_may_cycle_a_card_when_any_friendly_unit_blocks(choice, hand):
    table = scene(
        side(field=[extra("Thief")]),
        side(legends=["Goro Takemura: Vengeful"], field=["Corpo Security"], hand=["Octant"], gigs=dice(1)),
    )
    table.attack("Thief", "gigs", "block Corpo", choice)
    assert table.rival.hand == hand


@about("Hanako Arasaka: Daughter")
def test_hanako_daughter_swaps_gigs_and_draws_for_each_value_pair_as_her_turn_starts():
    table = scene(
        side(legends=["Hanako Arasaka: Daughter"], gigs=[(4, 2), (6, 2), (8, 5), (10, 9)]), side(gigs=[(12, 5)])
    )
    table.activate("Hanako", "swap d10", "swap-for d12", "pass")
    assert (table.me.gigs, table.rival.gigs, table.me.hand) == ([2, 2, 5, 5], [9], [])
    table.do("pass")
    assert len(table.me.hand) == 3


@about("Jackie Welles: Mama")
@pytest.mark.parametrize(("choice", "field", "removed"), [("use Jackie", ["Scout"], 1), ("decline", [], 0)])
def test_jackie_mamas_favorite_may_fall_in_place_of_a_friendly_unit_for_one_eddie(choice, field, removed):
    table = scene(
        side(legends=[card("Jackie Welles: Mama", spent=True)], field=[extra("Scout")], eddies=1),
        side(field=[extra("Wall", 9, spent=True)]),
    )
    table.attack("Scout", "Wall", "pass", choice)
    assert (table.me.field, len(table.me.removed), table.me.eddies) == (field, removed, 1 - removed)


@about("Jackie Welles: Mama")
def test_jackie_mamas_favorite_saves_no_gear_no_rival_and_nothing_without_an_eddie():
    mine = side(
        legends=[card("Jackie Welles: Mama", spent=True)],
        field=[extra("Scout", gear=["Mantis"])],
        hand=["Gilded", "Floor It"],
        eddies=5,
    )
    table = scene(mine, side(field=[extra("Mark"), extra("Wall", 9, spent=True)]))
    table.play("Gilded", "defeat Mantis", "defeat Mark")
    table.play("Floor It", "weaken Wall", "attack Scout to Wall", "pass")
    assert (table.me.field, table.rival.trash, table.options) == (["Gilded Matón"], ["Mark"], [("pass",)])


@about("Padre")
@pytest.mark.parametrize(
    ("choices", "spent", "drawn"), [(["mode spend", "spend Mark"], True, 0), (["mode draw"], False, 1)]
)
def test_padre_spends_or_draws_when_called_and_copies_a_value_across_the_table(choices, spent, drawn):
    table = scene(
        side(face_down=["Padre"], eddies=1, gigs=[(4, 2), (12, 3)]), side(field=[extra("Mark")], gigs=[(8, 7)])
    )
    table.call(*choices)
    table.activate("Padre")
    assert table.options == [("set", "d12#1", 7), ("set", "d8#1", 2), ("set", "d8#1", 3)]
    table.then("set d8 to 2")
    assert (table.is_spent("Mark"), len(table.me.hand), table.rival.gigs) == (spent, drawn, [2])


@about("Panam Palmer: Nomad")
def test_panam_cavalry_moves_her_gear_to_an_unequipped_unit_and_readies_it():
    mine = side(
        legends=[card("Panam Palmer: Nomad", gear=["Mantis"])],
        field=[extra("Scout", spent=True), extra("Armed", gear=["Kiroshi"])],
        eddies=2,
    )
    table = scene(mine)
    table.activate("Panam")
    assert table.targets("move") == ["Mantis Blades"]
    table.then("move Mantis")
    assert table.targets("equip") == ["Scout"]
    table.then("equip Scout")
    assert (table.power("Scout"), table.is_spent("Scout"), table.me.eddies) == (3, False, 0)


@about("Panam Palmer: Nomad")
@pytest.mark.parametrize(("units", "spent"), [(3, True), (4, False)])
def test_panam_cavalry_readies_five_or_more_equipped_cards_at_the_end_of_the_turn(units, spent):
    field = [extra(f"Rider {number}", spent=True, gear=["Mantis"]) for number in range(units)]
    table = scene(
        side(
            legends=[card("Panam Palmer: Nomad", spent=True, gear=["Mantis"])],
            field=[*field, extra("Bare", spent=True)],
        )
    )
    table.do("pass")
    assert [table.is_spent(name) for name in ("Panam", "Rider 0", "Bare")] == [spent, spent, True]


@about("Saburo")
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


@about("Panam Palmer: Nomad", "Johnny Silverhand: Rocking")
@pytest.mark.parametrize(
    ("legend", "field"), [("Panam Palmer: Nomad", [extra("Scout")]), ("Johnny Silverhand: Rocking", [])]
)
def test_an_effect_may_be_activated_when_it_will_achieve_nothing(legend, field):
    table = scene(side(legends=[legend], field=field, eddies=2))
    table.activate(legend)
    assert (table.options, table.me.eddies) == ([("pass",)], 0)
