"""Declaring an attack, reacting to it, fighting and stealing."""

import pytest

from engine.games.cyberpunk.rules.model.traits import ADRENALINE, BLOCKER, CANT_ATTACK, MUST_ATTACK
from tests.engine.games.cyberpunk.scene import extra, scene, side


def test_only_spent_units_and_a_gig_area_with_a_gig_can_be_attacked():
    mine = side(field=[extra("Scout"), extra("Tired", spent=True)])
    table = scene(mine, side(field=[extra("Ready"), extra("Spent", spent=True)]))
    assert table.options == [("attack", "Scout#1", "Spent#1"), ("pass",)]


@pytest.mark.parametrize(
    ("mine", "theirs", "fallen"),
    [(3, 2, ["Mark"]), (2, 3, ["Scout"]), (2, 2, ["Scout", "Mark"]), (0, 0, []), (0, 1, ["Scout"])],
)
def test_the_weaker_unit_falls_both_fall_on_a_tie_and_no_power_defeats_nothing(mine, theirs, fallen):
    table = scene(side(field=[extra("Scout", mine)]), side(field=[extra("Mark", theirs, spent=True)]))
    table.fight("Scout", "Mark")
    assert table.me.trash + table.rival.trash == fallen


def test_gear_goes_to_the_trash_with_its_host():
    table = scene(side(field=[extra("Scout", gear=["Mantis Blades"])]), side(field=[extra("Wall", 9, spent=True)]))
    table.fight("Scout", "Wall")
    assert (table.me.trash, table.me.gear) == (["Mantis Blades", "Scout"], [])


@pytest.mark.parametrize(("power", "stolen"), [(0, 0), (1, 1), (9, 1), (10, 2), (20, 3), (40, 3)])
def test_an_attacker_steals_one_gig_and_one_more_for_each_ten_power(power, stolen):
    table = scene(side(field=[extra("Thief", power)]), side(gigs=[(4, 4), (6, 6), (20, 20)]))
    table.raid("Thief")
    for die in ["d20", "d6", "d4"][:stolen]:
        assert table.me.gigs == []
        table.do("steal", die)
    assert (table.me.gigs, table.options) == ([4, 6, 20][3 - stolen :], [("pass",)])


def test_a_later_blocker_takes_over_and_a_blocked_attack_steals_nothing():
    blockers = [extra("First", keywords=BLOCKER), extra("Second", keywords=BLOCKER)]
    table = scene(side(field=[extra("Thief", 5)]), side(field=blockers, gigs=[(4, 1)]))
    table.do("attack", "Thief", "gigs")
    table.do("block", "First")
    assert table.options == [("block", "Second#1"), ("pass",)]
    table.do("block", "Second")
    table.do("pass")
    assert (table.rival.field, table.is_spent("First"), table.me.gigs) == (["First"], True, [])


def test_a_blocker_also_shields_a_unit():
    theirs = side(field=[extra("Mark", spent=True), extra("Guard", 9, keywords=BLOCKER)])
    table = scene(side(field=[extra("Scout", 5)]), theirs)
    table.do("attack", "Scout", "Mark")
    table.do("block", "Guard")
    table.do("pass")
    assert (table.me.trash, table.rival.trash) == (["Scout"], [])


def test_only_the_defender_reacts_and_only_with_quick_cards():
    hand = ["Floor It", "Afterparty", "Corpo Security"]
    table = scene(side(field=[extra("Scout")], hand=hand, eddies=5), side(hand=hand, eddies=5, gigs=[(4, 1)]))
    table.do("attack", "Scout", "gigs")
    assert (table.seat, table.options) == (1, [("pass",), ("play", "Floor It")])
    table.do("play", "Floor It")
    table.do("weaken", "Scout")
    assert table.seat == 1
    table.do("pass")
    assert table.me.gigs == []


def test_negative_power_reads_as_zero_but_the_true_sum_is_kept():
    theirs = side(hand=["Floor It"] * 2, eddies=2, gigs=[(4, 1)])
    table = scene(side(field=[extra("Scout", 1)], hand=["Mantis Blades"], eddies=1), theirs)
    table.do("attack", "Scout", "gigs")
    for _ in range(2):
        table.do("play", "Floor It")
        table.do("weaken", "Scout")
    table.do("pass")
    assert table.power("Scout") == 0
    table.do("play", "Mantis")
    table.do("equip", "Scout")
    assert table.power("Scout") == 1
    table.do("pass")
    assert table.power("Scout") == 3


def test_cant_beats_can():
    table = scene(side(hand=[extra("Torn", keywords=ADRENALINE | CANT_ATTACK)], eddies=1), side(gigs=[(4, 1)]))
    table.do("play", "Torn")
    assert table.options == [("pass",)]


def test_a_unit_that_must_attack_bars_passing_only_while_it_can():
    berserker = extra("Berserker", 0, keywords=MUST_ATTACK)
    assert scene(side(field=[berserker])).options == [("pass",)]
    table = scene(side(field=[berserker]), side(gigs=[(4, 1)]))
    assert not table.offers("pass")
    table.raid("Berserker")
    assert table.offers("pass")
