"""Scenes for the yellow Gear, written from their printed text."""

import pytest

from tests.engine.games.cyberpunk.scene import about, card, dice, extra, scene, side


@about("Adrenaline Converter")
def test_adrenaline_converter_gives_adrenaline_only_while_two_gigs_behind():
    table = scene(
        side(hand=[extra("New"), "Adrenaline"], field=[extra("Thief")], eddies=3), side(gigs=[(4, 1), (6, 1)])
    )
    table.play("New")
    table.play("Adrenaline", "equip New")
    assert table.offers("attack", "New")
    table.attack("Thief", "gigs", "pass", "steal d4")
    assert not table.offers("attack")


@about("Gorilla Arms")
def test_gorilla_arms_follow_the_first_steal_with_one_gig_of_a_value_that_is_not_held():
    table = scene(
        side(field=[extra("Thief", 7, gear=["Gorilla"])], gigs=dice(3)),
        side(gigs=[(4, 1), (6, 2), (8, 2), (10, 3), (12, 4), (12, 5)]),
    )
    table.attack("Thief", "gigs", "pass", "steal d4", "steal d6")
    assert table.options == [("steal", "d12#1"), ("steal", "d12#2")]
    table.then("steal d12#1")
    assert (table.me.gigs, table.options) == ([1, 2, 3, 4], [("pass",)])


@about("Kiroshi")
def test_kiroshi_optics_looks_at_one_legend_in_secret_when_its_host_attacks():
    mine = side(field=[extra("Scout", gear=["Kiroshi Optics"])], face_down=["Saburo Arasaka", "V: Corporate Exile"])
    table = scene(mine, side(gigs=[(4, 1)]))
    table.do("attack", "Scout", "gigs")
    table.do("look", "legend 1")
    assert [table.sees(0, "Saburo"), table.sees(0, "Exile"), table.sees(1, "Saburo")] == [True, False, False]
    assert (table.me.legends, table.power("Scout")) == ([], 2)


@about("Mandibular")
def test_mandibular_upgrade_makes_its_host_a_blocker():
    theirs = side(field=[extra("Guard", gear=["Mandibular Upgrade"]), extra("Idler")], gigs=[(4, 1)])
    table = scene(side(field=[extra("Scout")]), theirs)
    table.do("attack", "Scout", "gigs")
    assert table.options == [("block", "Guard#1"), ("pass",)]


@about("The Relic")
def test_the_relic_replays_another_unit_of_cost_nine_or_less_and_buries_its_host():
    mine = side(
        field=[extra("Host", gear=["The Relic"])], trash=[extra("Nine", cost=9), extra("Ten", cost=10), "Mantis"]
    )
    table = scene(mine, side(field=[extra("Wall", 9, spent=True)]))
    table.fight("Host", "Wall")
    assert table.options == [("play", "Nine", "trash")]
    table.then("play Nine")
    assert (table.me.field, table.under_deck(0)) == (["Nine"], ["Host"])


@about("The Relic")
def test_the_relic_on_a_legend_still_replays_a_unit_and_the_legend_stays_removed():
    table = scene(
        side(field=[card("V: Corporate", gear=["The Relic"])], trash=["Octant"]),
        side(field=[extra("Wall", 20, spent=True)]),
    )
    table.attack("V", "Wall", "pass", "play Octant")
    assert (table.me.field, table.me.removed, table.me.deck) == (["Octant"], ["V: Corporate Exile"], 20)


@about("Zetatech Faceplate")
@pytest.mark.parametrize(("value", "drawn"), [(3, 1), (1, 0)])
def test_zetatech_faceplate_adjusts_when_spent_then_draws_for_three_different_values(value, drawn):
    mine = side(field=[extra("Scout", gear=["Zetatech Faceplate"])], gigs=[(4, 1), (6, 2), (8, 2)])
    table = scene(mine, side(gigs=[(10, 9)]))
    table.do("attack", "Scout", "gigs")
    table.do("adjust", "d8", value)
    assert len(table.me.hand) == drawn


@about("The Relic")
def test_the_relic_does_not_bury_a_host_that_has_left_the_trash():
    table = scene(side(field=[extra("Host", gear=["The Relic"]), "Screw"], hand=["Adam Smasher: Metal"], eddies=9))
    table.play("Adam", "resolve Screw", "take Host", "play Screw")
    assert (table.me.hand, table.me.deck) == (["Host"], 20)
