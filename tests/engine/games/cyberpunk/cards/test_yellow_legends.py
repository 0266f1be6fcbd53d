"""Scenes for the yellow Legends, written from their printed text."""

import pytest

from tests.engine.games.cyberpunk.scene import about, card, dice, extra, scene, side


@about("Dum Dum")
@pytest.mark.parametrize(("choice", "drawn"), [("defeat Mantis", 2), ("decline", 1)])
def test_dum_dum_draws_two_for_a_defeated_friendly_gear_and_otherwise_one(choice, drawn):
    table = scene(
        side(face_down=["Dum Dum"], field=[extra("Scout", gear=["Mantis"])]),
        side(field=[extra("Mark", gear=["Satori"])]),
    )
    table.call()
    assert table.targets("defeat") == ["Mantis Blades"]
    table.then(choice)
    assert len(table.me.hand) == drawn


@about("Dum Dum")
def test_dum_dum_reacts_with_one_power_for_each_gear():
    table = scene(
        side(field=[extra("Thief")]),
        side(legends=["Dum Dum"], field=[extra("Guard", gear=["Mandibular"] * 2)], eddies=1, gigs=dice(1)),
    )
    table.attack("Thief", "gigs")
    table.activate("Dum Dum", "boost Guard")
    assert (table.power("Guard"), table.rival.eddies) == (3, 0)


@about("Kerry Eurodyne: Axe")
@pytest.mark.parametrize(
    ("die", "rolls", "choice", "drawn"),
    [
        (6, [1], "decline", 1),
        (6, [6], "decline", 1),
        (6, [5], "decline", 0),
        (6, [3, 6], "use Kerry", 1),
        (20, [20], "decline", 3),
        (20, [2, 1], "use Kerry", 3),
    ],
)
def test_kerry_axe_rerolls_once_and_draws_for_a_min_or_max_value_three_on_the_d20(die, rolls, choice, drawn):
    table = scene(side(), side(legends=["Kerry Eurodyne: Axe"], fixer=[die]), rolls=rolls)
    table.then("pass", f"roll d{die}", choice)
    assert (table.rival.gigs, len(table.rival.hand) - 1, table.options) == (rolls[-1:], drawn, [("pass",)])


@about("Muamar")
@pytest.mark.parametrize(
    ("choices", "trash", "drawn"), [(["mode protect", "boost Scout"], [], 0), (["mode draw"], ["Scout"], 1)]
)
def test_muamar_protects_or_draws_when_called_and_spends_to_move_a_gig_by_exactly_one(choices, trash, drawn):
    table = scene(
        side(face_down=["Muamar"], eddies=1, field=[extra("Scout")]),
        side(field=[extra("Wall", 9, spent=True)], gigs=[(8, 5)]),
    )
    table.call(*choices, "attack Scout to Wall", "pass")
    table.activate("Muamar")
    assert (table.me.trash, len(table.me.hand), table.options) == (
        trash,
        drawn,
        [("adjust", "d8#1", 4), ("adjust", "d8#1", 6)],
    )


@about("River Ward")
def test_river_reacts_with_a_free_cheap_gear_and_trashes_one_of_two_when_an_equipped_unit_falls():
    theirs = side(
        legends=["River"], field=[extra("Guard")], hand=["Riot", "Deadman"], deck=["Octant", "Minotaur"], gigs=dice(1)
    )
    table = scene(side(field=[extra("Thief", 9)]), theirs)
    table.attack("Thief", "gigs")
    table.activate("River")
    assert table.options == [("decline",), ("play", "Riot Shield", "hand")]
    table.then("play Riot", "equip Guard", "block Guard", "pass")
    assert table.options == [("trash", "Minotaur"), ("trash", "Octant")]
    table.then("trash Octant", "pass")
    assert (table.rival.hand, table.sees(0, "Minotaur")) == (["Deadman Transmitter", "Minotaur"], False)


@about("River Ward")
def test_river_ignores_an_unequipped_unit_and_a_rival_one():
    table = scene(
        side(legends=[card("River", spent=True)], field=[extra("Scout", 3)]),
        side(field=[extra("Mark", gear=["Mantis"], spent=True)]),
    )
    table.fight("Scout", "Mark")
    assert (table.me.trash, table.options) == (["Scout"], [("pass",)])


@about("Rogue Amendiares: Preem")
@pytest.mark.parametrize(
    ("thief", "choices", "hands"),
    [("V", ["steal d4"], (1, 1)), ("V", ["steal d6", "discard Octant"], (0, 0)), ("Thief", ["steal d4"], (0, 1))],
)
def test_rogue_preem_solo_draws_for_an_even_gig_that_a_legend_steals_and_forces_a_discard_for_an_odd(
    thief, choices, hands
):
    table = scene(
        side(legends=["Rogue Amendiares: Preem"], field=["V: Corporate", extra("Thief")]),
        side(gigs=[(4, 2), (6, 3)], hand=["Octant"]),
    )
    table.attack(thief, "gigs", "pass", *choices)
    assert (len(table.me.hand), len(table.rival.hand)) == hands


@about("Viktor Vektor: Sit")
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


@about("Viktor Vektor: Sit")
def test_viktor_is_asked_even_when_there_is_nothing_to_find():
    table = scene(side(face_down=["Viktor Vektor: Sit"]))
    table.do("call", "legend 1")
    assert table.options == [("decline",)]
