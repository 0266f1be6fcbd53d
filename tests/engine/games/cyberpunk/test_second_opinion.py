"""Positions that the rule audit of JackRio/eddies-tracker found another engine to get wrong.

Its other findings are rulings of the FAQ, which have their tests beside this file.
"""

from tests.engine.games.cyberpunk.scene import FILLER, card, dice, extra, scene, side


def test_the_first_time_each_turn_comes_again_in_the_rivals_turn():
    mine = side(field=["Johnny Silverhand: Never"], gigs=dice(1))
    table = scene(mine, side(field=[extra("Decoy", spent=True), extra("Dummy", spent=True), extra("Brave", 2)]))
    table.fight("Johnny", "Decoy")
    table.fight("Johnny", "Dummy")
    table.do("pass")
    assert table.is_spent("Johnny")
    table.fight("Brave", "Johnny")
    assert not table.is_spent("Johnny")


def test_an_effect_at_the_start_of_the_turn_does_not_see_that_turns_gig():
    theirs = side(legends=["Hanako Arasaka: Daughter"], gigs=[(6, 3)], fixer=[4])
    table = scene(side(), theirs)
    table.fates[1].append(3)
    table.then("pass", "roll d4")
    assert (table.rival.gigs, table.rival.hand) == ([3, 3], [FILLER])


def test_each_of_two_stolen_gigs_sets_off_its_own_effect():
    mine = side(field=[card("Maelstrom Goons", gear=["Zetatech Berserk"] * 3)])
    table = scene(mine, side(gigs=[(4, 1), (6, 2)], hand=[FILLER] * 3))
    table.raid("Maelstrom")
    table.then("steal d4", "steal d6")
    while table.offers("resolve") or table.offers("discard"):
        table.do(*table.options[0])
    assert (table.me.gigs, table.rival.hand) == ([1, 2], [FILLER])


def test_a_unit_that_cannot_ready_is_not_readied_by_an_effect_either():
    mine = side(hand=["Memory Relapse"], eddies=4, field=[extra("Brave", 2)])
    table = scene(mine, side(field=["Johnny Silverhand: Never"]))
    table.play("Memory Relapse", "spend Johnny")
    table.fight("Brave", "Johnny")
    assert (table.me.field, table.is_spent("Johnny")) == ([], True)


def test_declining_peace_offerings_change_still_draws_for_a_pair():
    table = scene(side(hand=["Peace Offering"], eddies=1, gigs=[(4, 2), (6, 2), (8, 5)]))
    table.play("Peace Offering", "decline")
    assert table.me.hand == [FILLER]


def test_steel_dragon_draws_for_his_own_defeat():
    table = scene(side(field=["Yorinobu Arasaka: Steel"]), side(field=[extra("Wall", 20, spent=True)]))
    table.fight("Yorinobu", "Wall")
    assert (table.me.field, table.me.hand) == ([], [FILLER])


def test_judy_loses_nobody_the_game_with_an_empty_deck():
    table = scene(side(field=["Judy Álvarez: Nothing"], eddies=1, fillers=0))
    table.activate("Judy")
    assert (table.outcome, table.is_spent("Judy")) == (None, True)
