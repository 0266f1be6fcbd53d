"""Scenes for the red Programs, written from their printed text."""

import pytest

from tests.engine.games.cyberpunk.scene import about, card, dice, extra, scene, side


@about("All is Lost")
@pytest.mark.parametrize(("third", "options"), [("Octant", [("take", "Octant")]), ("Kiroshi", [("pass",)])])
def test_all_is_lost_trashes_three_and_must_take_a_unit_from_among_them(third, options):
    table = scene(side(hand=["All is"], eddies=1, deck=["Mantis", "Floor It", third], trash=["Minotaur"]))
    table.play("All is")
    assert (table.options, table.me.deck) == (options, 20)


@about("Appetite")
def test_appetite_steals_a_gig_for_the_next_win_by_three_and_no_other():
    mine = side(hand=["Appetite"], eddies=3, field=[card("Johnny Silverhand: Never"), "Wraith"])
    theirs = side(
        field=[extra("Close", 6, spent=True), extra("Weak", 5, spent=True), extra("Last", 1, spent=True)],
        gigs=[(4, 1), (6, 1), (8, 8), (10, 1)],
    )
    table = scene(mine, theirs)
    table.play("Appetite", "boost Johnny")
    table.attack("Johnny", "Close", "pass")
    table.attack("Johnny", "Weak", "pass", "steal d4")
    table.attack("Wraith", "gigs", "pass", "steal d8", "ready Johnny")
    table.attack("Johnny", "Last", "pass")
    assert (table.me.gigs, table.options) == ([1, 8], [("pass",)])


@about("Bonnie")
@pytest.mark.parametrize(
    ("gigs", "second", "fallen"),
    [((1,), [], ["One"]), ((1, 1), ["defeat Two"], ["One", "Two"]), ((1, 1), ["decline"], ["One"])],
)
def test_bonnie_and_clyde_defeat_one_small_rival_or_may_defeat_two_when_two_gigs_behind(gigs, second, fallen):
    table = scene(
        side(hand=["Bonnie"], eddies=3),
        side(field=[extra("One", 4), extra("Two", 4), extra("Three", 4), extra("Big", 5)], gigs=dice(*gigs)),
    )
    table.play("Bonnie")
    assert table.options == [("defeat", "One#1"), ("defeat", "Three#1"), ("defeat", "Two#1")]
    table.then("defeat One", *second)
    assert (table.rival.trash, table.options) == (fallen, [("pass",)])


@about("Carnage")
@pytest.mark.parametrize(
    ("field", "targets"), [([extra("Scout", 1), extra("Brute", 5)], ["Decoy", "Weaker"]), ([], [])]
)
def test_carnage_is_cheaper_for_high_gigs_and_defeats_a_rival_weaker_than_a_friend(field, targets):
    table = scene(
        side(hand=["Carnage"], eddies=6, gigs=dice(7, 8, 20), field=field),
        side(field=[extra("Weaker", 4), extra("Equal", 5), extra("Decoy", 0)]),
    )
    table.play("Carnage")
    assert (table.me.eddies, table.targets("defeat")) == (2, targets)


@about("Detonate")
def test_detonate_reacts_by_defeating_rival_gear_of_power_two_or_less_wherever_it_is():
    mine = side(field=[extra("Thief", gear=["Mantis", "Gorilla"])], legends=[card("Saburo", gear=["Kiroshi"])])
    table = scene(mine, side(hand=["Detonate"], eddies=1, gigs=dice(1), field=[extra("Guard", gear=["Satori"])]))
    table.attack("Thief", "gigs", "play Detonate")
    assert table.targets("defeat") == ["Kiroshi Optics", "Mantis Blades"]
    table.then("defeat Mantis")
    assert (table.me.trash, table.power("Thief")) == (["Mantis Blades"], 4)


@about("Gunpoint")
@pytest.mark.parametrize(
    ("cred", "mode", "power", "ambush"), [(5, None, 4, True), (4, "ambush", 1, True), (4, "boost", 4, False)]
)
def test_gunpoint_diplomacy_gives_both_effects_or_with_less_street_cred_the_rivals_pick(cred, mode, power, ambush):
    table = scene(
        side(hand=["Gunpoint"], eddies=4, field=[extra("Scout")], gigs=dice(cred)),
        side(field=[extra("Ready")], gigs=dice(5)),
    )
    table.play("Gunpoint")
    assert (table.seat, table.targets("boost")) == (0, ["Scout"])
    table.then("boost Scout")
    if mode:
        assert table.seat == 1
        table.do("mode", mode)
    assert (table.power("Scout"), table.offers("attack", "Scout", "Ready")) == (power, ambush)


@about("Gunpoint")
def test_gunpoint_diplomacy_opens_ready_units_to_one_attack_only():
    table = scene(
        side(hand=["Gunpoint"], eddies=4, field=["Johnny Silverhand: Never"]), side(field=[extra("One"), extra("Two")])
    )
    table.play("Gunpoint", "boost Johnny", "attack Johnny to One", "pass")
    assert (table.rival.trash, table.is_spent("Johnny"), table.options) == (["One"], False, [("pass",)])


@about("Industrial")
@pytest.mark.parametrize(("die", "value", "drawn"), [("d10", 8, 1), ("d10", 7, 0), ("d12", 11, 0)])
def test_industrial_assembly_raises_any_gig_and_draws_for_a_friendly_eight(die, value, drawn):
    table = scene(side(hand=["Industrial Assembly"], eddies=1, gigs=[(10, 4)]), side(gigs=[(12, 10)]))
    table.do("play", "Industrial")
    assert [option[2] for option in table.options if option[0] == "adjust"] == [5, 6, 7, 8, 11, 12]
    table.do("adjust", die, value)
    assert value in table.me.gigs + table.rival.gigs
    assert len(table.me.hand) == drawn


@about("Over the Edge")
def test_over_the_edge_defeats_either_players_unit_up_to_a_friendly_d20():
    mine = side(hand=["Over the Edge"], field=[extra("Mine", 2)], eddies=3, gigs=[(20, 5), (12, 12)])
    table = scene(mine, side(field=[extra("Five", 5), extra("Six", 6)]))
    table.do("play", "Over")
    assert table.options == [("defeat", "Five#1"), ("defeat", "Mine#1")]
    table.do("defeat", "Five")
    assert table.rival.trash == ["Five"]


@about("Over the Edge")
def test_over_the_edge_does_nothing_without_a_friendly_d20():
    table = scene(side(hand=["Over the Edge"], eddies=3), side(field=[extra("Decoy", 0)], gigs=[(20, 9)]))
    table.do("play", "Over")
    assert (table.options, table.rival.field) == ([("pass",)], ["Decoy"])


@about("Shattered")
@pytest.mark.parametrize(("value", "hand"), [(3, 7), (4, 5)])
def test_shattered_memories_replaces_both_hands_and_rewards_a_matching_gig(value, hand):
    mine = side(hand=["Shattered Memories", "Minotaur"], eddies=4, gigs=[(6, value)])
    table = scene(mine, side(hand=["Floor It", "Delamain Cab"], gigs=[(4, 3)]))
    table.do("play", "Shattered")
    table.do("draw", 5)
    assert table.seat == 1
    table.do("decline")
    assert (len(table.me.hand), table.rival.hand) == (hand, [])
    assert (table.me.trash, table.rival.trash) == (["Minotaur", "Shattered Memories"], ["Delamain Cab", "Floor It"])
