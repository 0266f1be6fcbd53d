"""Scenes for the green Gear, written from their printed text."""

import pytest

from tests.engine.games.cyberpunk.scene import about, card, dice, extra, scene, side


@about("Overwatch")
def test_overwatch_reacts_with_a_discard_that_defeats_a_spent_rival_of_no_higher_cost():
    mine = side(field=[extra("Thief", cost=4), extra("Dear", cost=5, spent=True), extra("Ready")])
    table = scene(
        mine, side(field=[extra("Sniper", gear=["Overwatch"])], hand=["Psycho Squad"], eddies=1, gigs=dice(1))
    )
    table.attack("Thief", "gigs")
    table.activate("Overwatch", "discard Psycho")
    assert table.targets("defeat") == ["Thief"]
    table.then("defeat Thief")
    assert (table.me.trash, table.is_spent("Sniper"), table.rival.eddies, table.seat) == (["Thief"], True, 0, 0)


@about("Overwatch")
def test_overwatch_with_an_empty_hand_defeats_nothing():
    table = scene(
        side(field=[extra("Sniper", gear=["Overwatch"])], eddies=1), side(field=[extra("Mark", cost=0, spent=True)])
    )
    table.activate("Overwatch")
    assert table.options == [("pass",)]


@about("Riot Shield")
def test_riot_shield_blocks_and_adds_two_to_a_rivals_go_solo_only():
    mine = side(legends=["V: Corporate"], field=[extra("Scout", gear=["Riot"])], eddies=9)
    table = scene(mine, side(field=[extra("Guard", gear=["Riot"])], gigs=dice(1)))
    table.do("go-solo", "V")
    table.then("attack V to gigs")
    assert (table.me.eddies, table.offers("block", "Guard")) == (2, True)


@about("Sandevistan")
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


@about("Zetatech Berserk")
def test_berserk_takes_one_less_for_each_face_up_legend():
    table = scene(
        side(hand=["Zetatech Berserk"], legends=["Saburo"], field=["V: Corporate"], face_down=["Padre"], eddies=6)
    )
    table.play("Zetatech", "equip V")
    assert (table.me.eddies, table.power("V")) == (2, 11)


@about("Riot Shield")
@pytest.mark.parametrize(("mine", "theirs", "left"), [(1, 0, 4), (0, 1, 2), (0, 2, 0)])
def test_each_rival_riot_shield_counts_and_no_friendly_one(mine, theirs, left):
    soloist = side(legends=[card("V: Corporate", spent=True)], field=[extra("Scout", gear=["Riot"] * mine)], eddies=9)
    table = scene(soloist, side(field=[extra("Guard", gear=["Riot"] * theirs)]))
    table.do("go-solo", "V")
    assert table.me.eddies == left
