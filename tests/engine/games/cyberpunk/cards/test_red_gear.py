"""Scenes for the red Gear, written from their printed text."""

import pytest

from tests.engine.games.cyberpunk.scene import FILLER, about, extra, scene, side


def radioport_scene(legend):
    mine = side(field=[extra("Scout", gear=["Arasaka Emergency Radioport"])], face_down=[legend])
    table = scene(mine, side(gigs=[(4, 1)]))
    table.do("attack", "Scout", "gigs")
    return table


@about("Arasaka Emergency")
@pytest.mark.parametrize("legend", ["Saburo Arasaka: Stubborn Patriarch", "V: Corporate Exile"])
def test_radioport_calls_an_arasaka_or_go_solo_legend_for_free(legend):
    table = radioport_scene(legend)
    table.do("look", "legend 1")
    table.do("call", "legend 1")
    assert table.me.legends == [legend]
    assert not table.is_spent(legend)


@about("Arasaka Emergency")
def test_radioport_cannot_call_another_legend_and_the_rival_cannot_tell():
    table = radioport_scene("Viktor Vektor: Sit")
    table.do("look", "legend 1")
    assert (table.seat, table.options) == (0, [("decline",)])
    assert table.sees(0, "Viktor")
    assert not table.sees(1, "Viktor")


@about("Arasaka Emergency")
def test_radioport_may_be_declined():
    table = radioport_scene("Saburo Arasaka")
    table.do("decline")
    assert table.seat == 1
    assert not table.sees(0, "Saburo")


@about("Deadman")
def test_deadman_transmitter_falls_in_place_of_its_own_host_only():
    table = scene(
        side(field=[extra("Scout", gear=["Deadman"]), extra("Other")]), side(field=[extra("Wall", 9, spent=True)])
    )
    table.fight("Other", "Wall")
    table.fight("Scout", "Wall")
    assert (table.me.field, table.me.trash) == (["Scout"], ["Deadman Transmitter", "Other"])


@about("Mantis")
def test_mantis_blades_add_two_power():
    table = scene(side(field=[extra("Scout", 1)], hand=["Mantis Blades"], eddies=1))
    table.do("play", "Mantis")
    table.do("equip", "Scout")
    assert table.power("Scout") == 3


@about("Satori")
@pytest.mark.parametrize(("opposed", "drawn"), [(2, 1), (3, 0), (4, 0)])
def test_satori_draws_only_when_its_host_wins(opposed, drawn):
    table = scene(side(field=[extra("Ronin", 1, gear=["Satori"])]), side(field=[extra("Mark", opposed, spent=True)]))
    table.fight("Ronin", "Mark")
    assert len(table.me.hand) == drawn


@about("Satori")
def test_satori_draws_for_a_defender_too():
    table = scene(side(field=[extra("Scout", 1)]), side(field=[extra("Ronin", 1, gear=["Satori"], spent=True)]))
    table.fight("Scout", "Ronin")
    assert table.rival.hand == [FILLER]
