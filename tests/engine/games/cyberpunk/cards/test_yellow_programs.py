"""Scenes for the yellow Programs, written from their printed text."""

import pytest

from tests.engine.games.cyberpunk.scene import about, dice, extra, scene, side


@about("Afterparty")
@pytest.mark.parametrize(("choice", "drawn"), [(("adjust", "d6", 3), 1), (("decline",), 0)])
def test_afterparty_adjusts_then_draws_for_two_different_values(choice, drawn):
    table = scene(side(hand=["Afterparty"], eddies=1, gigs=[(4, 2), (6, 2)]))
    table.do("play", "Afterparty")
    table.do(*choice)
    assert len(table.me.hand) == drawn


@about("Afterparty", "Zetatech Faceplate")
@pytest.mark.parametrize("choice", ["play Afterparty", "attack Scout to gigs"])
def test_afterparty_and_faceplate_adjust_by_one_either_way(choice):
    table = scene(
        side(hand=["Afterparty"], eddies=1, field=[extra("Scout", gear=["Zetatech Face"])]), side(gigs=dice(9))
    )
    table.then(choice)
    assert table.values("d20") == [8, 10]


@about("Bootleg")
@pytest.mark.parametrize(("gigs", "drawn"), [((1, 2), 2), ((1, 3), 0), ((2, 4), 0)])
def test_bootleg_sells_the_top_card_unseen_and_draws_two_for_an_odd_and_an_even_gig(gigs, drawn):
    table = scene(side(hand=["Bootleg"], eddies=5, gigs=dice(*gigs)))
    table.play("Bootleg")
    assert (table.me.eddies, table.me.deck, len(table.me.hand)) == (1, 19 - drawn, drawn)
    assert table.table.view(0).cards("eddies", 0) == []


@about("Cyberpsychosis")
@pytest.mark.parametrize(
    ("choices", "field"),
    [
        ([], ["Armed", "Bare"]),
        (["attack Armed to Mark", "pass"], ["Bare"]),
        (["attack Armed to gigs", "pass", "steal d20"], ["Bare"]),
    ],
)
def test_cyberpsychosis_gives_three_power_per_gear_and_defeats_a_unit_that_then_fights_or_steals(choices, field):
    mine = side(hand=["Cyberpsychosis"], eddies=3, field=[extra("Armed", gear=["Mandibular"] * 2), extra("Bare")])
    table = scene(mine, side(field=[extra("Mark", spent=True)], gigs=dice(1)))
    table.play("Cyberpsychosis")
    assert table.targets("boost") == ["Armed"]
    table.then("boost Armed", *choices)
    assert table.power("Armed") == 7
    table.do("pass")
    assert table.me.field == field


@about("Live with")
def test_live_with_the_aftermath_has_each_player_pick_a_unit_of_their_own_and_both_fall_together():
    table = scene(
        side(hand=["Live with"], eddies=3, field=[extra("Scout")]), side(field=[extra("Mark"), extra("Other")])
    )
    table.play("Live with", "defeat Scout")
    assert (table.seat, table.targets("defeat"), table.me.field) == (1, ["Mark", "Other"], ["Scout"])
    table.then("defeat Other")
    assert (table.me.field, table.rival.field) == ([], ["Mark"])


@about("Safety Override")
def test_safety_override_defeats_the_opponent_in_the_chosen_units_next_loss_only():
    theirs = side(field=[extra("Guard", spent=True, gear=["Deadman"])], hand=["Safety"], eddies=2)
    table = scene(side(field=[extra("One", 9), extra("Two", 9)]), theirs)
    table.attack("One", "Guard", "play Safety", "boost Guard", "pass")
    table.fight("Two", "Guard")
    assert (table.me.trash, table.rival.field) == (["One"], [])


@about("The Heist")
@pytest.mark.parametrize(
    ("choices", "hand", "gear"),
    [
        (["take Mantis"], ["Mantis Blades"], []),
        (["take Gorilla", "decline"], ["Gorilla Arms"], []),
        (["take Gorilla", "play Gorilla", "equip Scout"], [], ["Gorilla Arms"]),
    ],
)
def test_the_heist_takes_a_gear_from_four_trashed_and_may_play_it_if_its_cost_matches_a_gig(choices, hand, gear):
    table = scene(
        side(
            hand=["The Heist"],
            eddies=2,
            deck=["Mantis", "Octant", "Floor It", "Gorilla", "Satori"],
            trash=["Kiroshi"],
            field=[extra("Scout")],
            gigs=dice(4),
        )
    )
    table.play("The Heist")
    assert table.options == [("take", "Gorilla Arms"), ("take", "Mantis Blades")]
    table.then(*choices)
    assert (table.me.hand, table.me.gear, table.offers("pass")) == (hand, gear, True)
