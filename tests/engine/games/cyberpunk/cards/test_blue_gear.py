"""Scenes for the blue Gear, written from their printed text."""

import pytest

from tests.engine.games.cyberpunk.scene import FILLER, about, card, dice, extra, scene, side


@about("Dying Night")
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


@about("NetWatch")
def test_netdriver_draws_when_its_unit_attacks_and_when_its_legend_pays():
    mine = side(field=[extra("Scout", gear=["NetWatch"])], legends=[card("Saburo", gear=["NetWatch"])], hand=["Mantis"])
    table = scene(mine, side(gigs=dice(1)))
    table.play("Mantis", "equip Scout")
    assert table.me.hand == [FILLER]
    table.attack("Scout", "gigs")
    assert (table.me.hand, table.power("Scout")) == ([FILLER] * 2, 5)


@about("Tetratronic")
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
