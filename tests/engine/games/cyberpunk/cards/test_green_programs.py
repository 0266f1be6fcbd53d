"""Scenes for the green Programs, written from their printed text."""

import pytest

from tests.engine.games.cyberpunk.scene import FILLER, about, dice, extra, scene, side


@about("(Don't Fear)")
def test_the_reaper_spends_every_rival_and_then_defeats_any_spent_unit():
    table = scene(
        side(hand=["(Don't"], eddies=7, field=[extra("Tired", spent=True), extra("Scout")]),
        side(field=[extra("Mark"), extra("Other")]),
    )
    table.play("(Don't")
    assert table.targets("defeat") == ["Mark", "Other", "Tired"]
    table.then("defeat Mark")
    assert (table.rival.trash, table.is_spent("Other")) == (["Mark"], True)


@about("Corporate Surveillance")
def test_corporate_surveillance_spends_a_rival_unit_that_costs_four_or_less():
    mine = side(hand=["Corporate Surveillance"], field=[extra("Mine")], eddies=2)
    table = scene(mine, side(field=[extra("Four", cost=4), extra("Five", cost=5)]))
    table.do("play", "Corporate Surveillance")
    assert table.options == [("spend", "Four#1")]
    table.do("spend", "Four")
    assert table.is_spent("Four")


@about("Fool on the Hill")
@pytest.mark.parametrize(("mode", "hand", "trashed"), [("hand", ["Minotaur", "Octant"], 1), ("trash", [FILLER] * 2, 3)])
def test_fool_on_the_hill_lets_the_rival_choose_between_two_seen_cards_and_two_fresh_ones(mode, hand, trashed):
    table = scene(side(hand=["Fool"], eddies=2, deck=["Minotaur", "Octant"]))
    table.play("Fool")
    assert (table.seat, table.sees(1, "Octant"), table.me.deck) == (1, True, 22)
    table.do("mode", mode)
    assert (table.me.hand, len(table.me.trash)) == (hand, trashed)


@about("Memory Relapse")
@pytest.mark.parametrize(("gigs", "drawn"), [((2,), 1), ((3,), 0), ((), 0)])
def test_memory_relapse_holds_a_rival_spent_for_a_round_and_draws_on_even_street_cred(gigs, drawn):
    table = scene(side(hand=["Memory"], eddies=4, gigs=dice(*gigs)), side(field=[extra("Mark")]))
    table.play("Memory", "spend Mark", "pass")
    assert (table.is_spent("Mark"), len(table.me.hand)) == (True, drawn)
    table.then("pass", "pass")
    assert not table.is_spent("Mark")


@about("Peace Offering")
@pytest.mark.parametrize(
    ("choice", "gigs", "drawn"), [("set d6 to 3", [3, 3], 1), ("set d6 to 2", [2, 3], 0), ("decline", [3, 5], 0)]
)
def test_peace_offering_may_copy_any_gigs_value_and_draws_with_a_value_pair(choice, gigs, drawn):
    table = scene(side(hand=["Peace"], eddies=1, gigs=[(4, 3), (6, 5)]), side(gigs=[(8, 2)]))
    table.play("Peace", choice)
    assert (table.me.gigs, len(table.me.hand)) == (gigs, drawn)


@about("Synapse")
@pytest.mark.parametrize(("choices", "fallen"), [(["call legend 1"], ["Thief"]), ([], ["Thief", "Guard"])])
def test_synapse_burnout_counts_face_up_legends_at_the_time_of_the_fight(choices, fallen):
    theirs = side(
        field=[extra("Guard", 2, spent=True), "V: Corporate"],
        legends=["Saburo"],
        face_down=["Panam Palmer: Nomad"],
        hand=["Synapse"],
        eddies=2,
    )
    table = scene(side(field=[extra("Thief", 4)]), theirs)
    table.attack("Thief", "Guard")
    table.play("Synapse", "boost Guard", *choices)
    assert table.power("Guard") == 2
    table.then("pass")
    assert [name for name in table.me.trash + table.rival.trash if name != "Synapse Burnout"] == fallen


@about("Take Control")
@pytest.mark.parametrize(("tag", "drawn"), [("AI", 1), ("Drone", 1), ("Vehicle", 1), ("Merc", 0)])
def test_take_control_shrinks_a_steal_by_one_and_draws_against_a_machine(tag, drawn):
    table = scene(
        side(field=[extra("Thief", 10, tags={tag})]), side(hand=["Take Control"], eddies=2, gigs=[(4, 1), (6, 2)])
    )
    table.attack("Thief", "gigs", "play Take", "weaken Thief", "pass", "steal d4")
    assert (table.me.gigs, len(table.rival.hand), table.options) == ([1], drawn, [("pass",)])


@about("We Gotta")
@pytest.mark.parametrize(("gigs", "left"), [((1,), 0), ((1, 1), 2)])
def test_we_gotta_live_together_replays_two_cheap_units_and_takes_three_when_two_gigs_behind(gigs, left):
    table = scene(
        side(hand=["We Gotta"], eddies=5, trash=["Emergency Atlus"] * 3 + ["Psycho Squad", "Mantis"]),
        side(gigs=dice(*gigs)),
    )
    table.play("We Gotta")
    assert table.options == [("decline",), ("play", "Emergency Atlus", "trash")]
    table.then("play Emergency", "play Emergency")
    assert (table.me.field, table.me.eddies, table.offers("pass")) == (["Emergency Atlus"] * 2, left, True)


@about("We Gotta")
def test_we_gotta_live_together_may_play_nothing():
    table = scene(side(hand=["We Gotta"], eddies=5, trash=["Emergency Atlus"]))
    table.play("We Gotta", "decline")
    assert (table.me.field, table.options) == ([], [("pass",)])


@about("Wild in the")
def test_wild_in_the_streets_defeats_a_spent_unit():
    table = scene(side(hand=["Wild"], eddies=5), side(field=[extra("Mark", 20, spent=True), extra("Ready")]))
    table.play("Wild")
    assert table.options == [("defeat", "Mark#1")]
    table.then("defeat Mark")
    assert table.rival.trash == ["Mark"]
