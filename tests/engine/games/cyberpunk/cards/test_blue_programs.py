"""Scenes for the blue Programs, written from their printed text."""

import pytest

from tests.engine.games.cyberpunk.scene import FILLER, about, dice, extra, scene, side


@about("Chrome Reverie")
@pytest.mark.parametrize(("value", "choices", "called"), [(1, ["call legend 1"], 1), (2, [], 0)])
def test_chrome_reverie_grounds_a_rival_for_a_round_and_calls_for_free_with_a_min_gig(value, choices, called):
    table = scene(
        side(hand=["Chrome Rev"], eddies=3, gigs=dice(value), face_down=["Saburo"]), side(field=[extra("Mark")])
    )
    table.play("Chrome Rev", "weaken Mark", *choices, "pass")
    assert (len(table.me.legends), table.options) == (called, [("pass",)])
    table.then("pass", "pass")
    assert table.offers("attack", "Mark")


@about("Floor It")
def test_floor_it_weakens_an_attacker_as_a_reaction_and_draws():
    theirs = side(field=[extra("Mark", 3, spent=True)], hand=["Floor It"], eddies=1)
    table = scene(side(field=[extra("Scout", 3)]), theirs)
    table.do("attack", "Scout", "Mark")
    table.do("play", "Floor It")
    assert table.options == [("weaken", "Scout#1")]
    table.do("weaken", "Scout")
    table.do("pass")
    assert (table.me.trash, table.rival.field, table.rival.hand) == (["Scout"], ["Mark"], [FILLER])


@about("Les É")
def test_les_elemens_buries_the_casters_pick_of_the_rivals_weakest_units():
    theirs = side(field=[extra("Tied", 3), extra("Armed", 1, gear=["Mantis"]), extra("Big", 4)])
    table = scene(side(hand=["Les É"], eddies=5, field=[extra("Scout", 0)]), theirs)
    table.play("Les É")
    assert (table.seat, table.targets("bottom-deck")) == (0, ["Armed", "Tied"])
    table.then("bottom-deck Armed")
    assert table.under_deck(1) == ["Armed", "Mantis Blades"]


@about("Nocturne")
@pytest.mark.parametrize(("fixer", "left"), [([20], 0), ([], 2)])
def test_nocturne_takes_one_eddie_with_an_empty_fixer_area_and_can_draw_two(fixer, left):
    table = scene(side(hand=["Nocturne"], eddies=3, fixer=fixer))
    table.play("Nocturne", "mode draw")
    assert (table.me.eddies, table.me.hand) == (left, [FILLER] * 2)


@about("Nocturne")
def test_nocturne_can_ground_any_unit_for_a_round():
    table = scene(side(hand=["Nocturne"], eddies=1, gigs=dice(1), field=[extra("Scout")]), side(field=[extra("Mark")]))
    table.play("Nocturne", "mode ground")
    assert table.targets("weaken") == ["Mark", "Scout"]
    table.then("weaken Mark", "pass")
    assert table.options == [("pass",)]


@about("Nocturne")
def test_nocturne_can_take_two_off_one_legends_go_solo_even_before_it_is_called():
    table = scene(side(hand=["Nocturne"], eddies=3, face_down=["V: Corporate"], legends=["Sasha"]))
    table.play("Nocturne", "mode solo", "discount legend 1")
    table.call()
    assert (table.targets("go-solo"), table.offers("play")) == (["V: Corporate Exile"], False)
    table.do("go-solo", "V")
    assert (table.me.field, table.me.eddies) == (["V: Corporate Exile"], 0)


@about("Pyramid Song")
def test_pyramid_song_takes_exactly_four_and_spares_a_unit_left_with_one():
    table = scene(side(hand=["Pyramid"], eddies=3, gigs=[(4, 1)]), side(field=[extra("Mark", 5)]))
    table.play("Pyramid", "weaken Mark")
    assert (table.power("Mark"), table.options) == (1, [("pass",)])


@about("Floor It")
def test_floor_it_takes_exactly_one_for_the_turn():
    table = scene(side(hand=["Floor It"], eddies=1), side(field=[extra("Mark", 5)]))
    table.play("Floor It", "weaken Mark")
    assert table.power("Mark") == 4


@about("Pyramid Song")
@pytest.mark.parametrize(
    ("gig", "choices", "left"),
    [
        ((4, 1), ["weaken Mark", "bottom-deck Mark"], {"Decoy": 0}),
        ((6, 1), ["mode weaken", "weaken Mark"], {"Decoy": 0, "Mark": 0}),
        ((4, 2), ["mode bottom-deck", "bottom-deck Decoy"], {"Mark": 4}),
    ],
)
def test_pyramid_song_weakens_by_four_or_buries_at_no_power_and_does_both_with_a_min_d4(gig, choices, left):
    table = scene(side(hand=["Pyramid"], eddies=3, gigs=[gig]), side(field=[extra("Mark", 4), extra("Decoy", 0)]))
    table.play("Pyramid", *choices)
    assert ({name: table.power(name) for name in table.rival.field}, table.options) == (left, [("pass",)])


@about("Reboot")
def test_reboot_optics_saves_the_friendly_unit_in_the_next_fight_only():
    theirs = side(field=[extra("Mark", 3, spent=True)], hand=["Reboot Optics"], eddies=2)
    table = scene(side(field=[extra("Equal", 3), extra("Brute", 5)]), theirs)
    table.do("attack", "Equal", "Mark")
    table.do("play", "Reboot Optics")
    table.do("pass")
    assert (table.me.trash, table.rival.field) == (["Equal"], ["Mark"])
    table.fight("Brute", "Mark")
    assert table.rival.field == []


@about("Reboot")
def test_reboot_optics_is_used_up_by_a_fight_that_was_won_anyway():
    mine = side(field=[extra("Brute", 5), extra("Scout", 1)], hand=["Reboot Optics"], eddies=2)
    table = scene(mine, side(field=[extra("Weak", 2, spent=True), extra("Mark", 3, spent=True)]))
    table.do("play", "Reboot Optics")
    table.fight("Brute", "Weak")
    table.fight("Scout", "Mark")
    assert table.me.field == ["Brute"]


@about("Three Mouths")
@pytest.mark.parametrize(
    ("gigs", "more", "hand"),
    [((2,), [], ["Octant"]), ((1,), ["take Minotaur"], ["Minotaur", "Octant"]), ((1, 1), ["decline"], ["Octant"])],
)
def test_three_mouths_keeps_one_of_three_unseen_and_may_keep_one_more_for_each_min_gig(gigs, more, hand):
    top = ["Minotaur", "Octant", "Psycho Squad"]
    table = scene(side(hand=["Three Mouths"], eddies=2, deck=top, gigs=dice(*gigs)))
    table.play("Three Mouths")
    assert table.options == [("take", name) for name in top]
    table.then("take Octant", *more)
    assert (table.me.hand, table.sees(1, "Octant"), table.options) == (hand, False, [("pass",)])
    assert table.under_deck(0) == [name for name in top if name not in hand]


@about("Towerfall")
@pytest.mark.parametrize(
    ("cred", "choices", "left"),
    [
        (4, [], {"Big": 1}),
        (5, ["mode weaken"], {"Big": 1, "Mark": 0, "Decoy": 0}),
        (5, ["mode bottom-deck"], {"Big": 6, "Mark": 5}),
    ],
)
def test_towerfall_weakens_all_by_five_or_buries_all_at_no_power_and_does_both_with_less_cred(cred, choices, left):
    theirs = side(field=[extra("Big", 6), extra("Mark", 5), extra("Decoy", 0)], gigs=dice(5))
    table = scene(side(hand=["Towerfall"], eddies=6, gigs=dice(cred), field=[extra("Scout", 0)]), theirs)
    table.play("Towerfall", *choices)
    assert ({name: table.power(name) for name in table.rival.field}, table.me.field) == (left, ["Scout"])


@about("Trust No One")
@pytest.mark.parametrize(("choice", "drawn"), [("adjust d4 to 1", 1), ("adjust d4 to 2", 0), ("decline", 0)])
def test_trust_no_one_lowers_a_gig_by_up_to_three_and_draws_with_a_min_gig(choice, drawn):
    table = scene(side(hand=["Trust No"], eddies=1, gigs=[(4, 4)]), side(gigs=[(8, 8), (6, 1)]))
    table.play("Trust No")
    assert table.values("d8") == [5, 6, 7]
    table.then(choice)
    assert len(table.me.hand) == drawn


@about("Unlikely Bond")
@pytest.mark.parametrize(
    ("spent", "choices", "left"),
    [(False, ["bottom-deck Scout", "bottom-deck Mark"], ["Ready"]), (True, [], ["Scout", "Mark", "Ready"])],
)
def test_unlikely_bond_buries_a_spent_rival_only_after_a_ready_friend(spent, choices, left):
    table = scene(
        side(hand=["Unlikely"], eddies=4, field=[extra("Scout", spent=spent)]),
        side(field=[extra("Mark", spent=True), extra("Ready")]),
    )
    table.play("Unlikely")
    for choice in choices:
        assert len(table.options) == 1
        table.then(choice)
    assert (table.me.field + table.rival.field, table.options) == (left, [("pass",)])


@about("Chrome Reverie")
def test_chrome_reverie_makes_no_call_for_a_rivals_min_gig_or_of_a_rivals_legend():
    table = scene(
        side(hand=["Chrome Rev"] * 2, eddies=6, gigs=dice(1), face_down=["Saburo"]), side(face_down=["Padre"])
    )
    table.play("Chrome Rev")
    assert table.options == [("call", "legends:0:1"), ("decline",)]
    table = scene(side(hand=["Chrome Rev"], eddies=3, face_down=["Saburo"]), side(gigs=dice(1)))
    table.play("Chrome Rev")
    assert table.offers("pass")
