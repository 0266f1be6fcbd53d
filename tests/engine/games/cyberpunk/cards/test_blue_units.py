"""Scenes for the blue Units, written from their printed text."""

import pytest

from tests.engine.games.cyberpunk.scene import FILLER, about, card, dice, extra, scene, side


@about("Delamain Cab")
@pytest.mark.parametrize(("thief", "eddies"), [("Delamain Cab", 1), ("Scout", 0)])
def test_delamain_cab_readies_an_eddie_after_a_turn_in_which_it_stole(thief, eddies):
    table = scene(side(field=["Delamain Cab", extra("Scout")], spent_eddies=3), side(gigs=[(4, 1)]))
    table.raid(thief)
    table.do("steal", "d4")
    assert table.me.eddies == 0
    table.do("pass")
    assert table.me.eddies == eddies


@about("Delamain: Ride")
def test_delamain_rideshare_draws_two():
    table = scene(side(hand=["Delamain: Ride"], eddies=3))
    table.play("Delamain")
    assert table.me.hand == [FILLER] * 2


@about("Evelyn Parker: Scheming")
@pytest.mark.parametrize(("cred", "discards"), [(3, True), (2, False)])
def test_evelyn_draws_on_attack_and_discards_with_more_street_cred(cred, discards):
    table = scene(side(field=["Evelyn Parker: Sch"], gigs=[(6, cred)]), side(gigs=[(4, 2)]))
    table.do("attack", "Evelyn", "gigs")
    if discards:
        table.do("discard", FILLER)
    assert (table.seat, len(table.me.hand)) == (1, 1 - discards)


@about("Hacked Corpo")
def test_hacked_corpo_trashes_three_and_must_take_a_program_from_among_them():
    table = scene(side(hand=["Hacked"], eddies=4, deck=["Mantis", "Floor It", "Octant"], trash=["Towerfall"]))
    table.play("Hacked")
    assert table.options == [("take", "Floor It")]
    table.then("take Floor It")
    assert (table.me.hand, table.me.trash) == (["Floor It"], ["Mantis Blades", "Octant", "Towerfall"])


@about("Jacked-In")
def test_voodoo_boy_attacks_only_in_a_turn_in_which_a_program_was_played():
    table = scene(side(field=["Jacked-In"], hand=["Mantis", "Floor It"], eddies=2), side(gigs=dice(1)))
    table.play("Mantis", "equip Jacked")
    assert not table.offers("attack")
    table.play("Floor It")
    assert table.offers("attack")
    table.then("pass", "pass")
    assert not table.offers("attack")


@about("Judy Álvarez: Nothing")
@pytest.mark.parametrize(("choice", "kept"), [("play Octant", False), ("decline", True)])
def test_judy_nothing_to_doubt_plays_the_top_card_for_free_or_keeps_it(choice, kept):
    table = scene(side(field=["Judy Álvarez: Nothing"], deck=["Octant"], eddies=1))
    table.activate("Judy", choice)
    assert (table.me.hand, "Octant" in table.me.field) == (["Octant"] * kept, not kept)
    assert (table.me.eddies, table.is_spent("Judy"), table.sees(1, "Octant")) == (0, True, True)


@about("Judy Álvarez: Nothing", "Sasha", "Misty", "Fool on")
def test_revealing_from_an_empty_deck_does_nothing():
    mine = side(field=["Judy Álvarez: Nothing", "Sasha", "Misty"], hand=["Fool on"], eddies=3, fillers=0)
    table = scene(mine, side(gigs=dice(1)))
    table.activate("Judy")
    table.play("Fool")
    table.attack("Sasha", "gigs", "pass", "pass", "mode unit")
    assert (table.me.hand, table.me.gigs, table.outcome, table.seat) == ([], [], None, 1)


@about("Lizzy")
def test_lizzy_plays_a_cheap_program_from_hand_or_trash_for_free_buries_it_and_blocks():
    mine = side(hand=["Lizzy", "Trust No", "Unlikely"], trash=["Nocturne", "Mantis"], eddies=5, gigs=dice(2))
    table = scene(mine, side(field=[extra("Thief")]))
    table.play("Lizzy")
    assert table.options == [("decline",), ("play", "Nocturne OP55 N1", "trash"), ("play", "Trust No One", "hand")]
    table.then("play Nocturne", "mode draw", "pass", "attack Thief to gigs")
    assert (table.under_deck(0), len(table.me.hand), table.offers("block", "Lizzy")) == (["Nocturne OP55 N1"], 4, True)


@about("MT0D12")
@pytest.mark.parametrize(("gigs", "blockable"), [([(6, 1)], False), ([], False), ([(6, 2)], True)])
def test_flathead_cannot_be_blocked_with_less_street_cred(gigs, blockable):
    table = scene(side(field=["MT0D12 Flathead"], gigs=gigs), side(field=["Corpo Security"], gigs=[(4, 2)]))
    table.do("attack", "MT0D12", "gigs")
    assert table.offers("block") == blockable


@about("Maman")
def test_maman_brigitte_buries_an_unequipped_rival_for_two_discarded_programs():
    table = scene(
        side(hand=["Maman", "Floor It", "Towerfall", "Octant"], eddies=5),
        side(field=[extra("Mark"), extra("Armed", gear=["Mantis"])]),
    )
    table.play("Maman", "discard Floor It")
    assert table.options == [("discard", "Towerfall")]
    table.then("discard Towerfall")
    assert table.targets("bottom-deck") == ["Mark"]
    table.then("bottom-deck Mark")
    assert (table.under_deck(1), table.me.hand) == (["Mark"], ["Octant"])


@about("Maman")
def test_maman_brigitte_cannot_discard_a_single_program():
    table = scene(side(hand=["Maman", "Floor It", "Octant"], eddies=5), side(field=[extra("Mark")]))
    table.play("Maman")
    assert table.options == [("decline",)]


@about("Misty")
@pytest.mark.parametrize(("guess", "right"), [("gear", True), ("unit", False), ("program", False), ("legend", False)])
def test_misty_never_attacks_and_keeps_a_top_card_whose_type_she_named(guess, right):
    table = scene(side(field=["Misty"], deck=["Mantis"], spent_eddies=2), side(gigs=dice(1)))
    assert table.options == [("pass",)]
    table.then("pass", f"mode {guess}")
    assert (table.me.hand if right else table.me.trash, table.me.eddies) == (["Mantis Blades"], int(right))


@about("Modded Kusanagi")
def test_kusanagi_attacks_at_once_and_returns_to_hand_at_the_end_of_the_turn():
    table = scene(side(hand=["Modded Kusanagi"], eddies=6), side(gigs=[(4, 1)]))
    table.play("Modded", "attack Modded to gigs", "pass", "steal d4", "pass")
    assert (table.me.gigs, table.me.field, table.me.hand) == ([1], [], ["Modded Kusanagi"])


@about("Modded Muramasa")
@pytest.mark.parametrize(("cred", "spent"), [(4, False), (5, True)])
def test_muramasa_readies_at_the_end_of_the_turn_with_less_street_cred(cred, spent):
    table = scene(side(field=[card("Modded Muramasa", spent=True)], gigs=dice(cred)), side(gigs=dice(5)))
    table.do("pass")
    assert table.is_spent("Modded") == spent


@about("Mox Inciters")
def test_mox_inciters_force_a_rival_to_attack_and_can_block_it():
    table = scene(side(hand=["Mox Inc"], eddies=3, gigs=dice(1)), side(field=[extra("Mark")]))
    table.play("Mox", "goad Mark", "pass")
    assert not table.offers("pass")
    table.attack("Mark", "gigs", "block Mox", "pass")
    assert table.rival.trash == ["Mark"]


@about("Mox Inciters")
def test_mox_inciters_played_in_the_rivals_turn_bind_their_next_turn_and_not_this_one():
    mine = side(field=[extra("Brute", 9), extra("Mark")])
    table = scene(mine, side(field=[extra("Host", spent=True, gear=["The Relic"])], trash=["Mox Inc"], gigs=dice(1)))
    table.attack("Brute", "Host", "pass", "play Mox", "goad Mark", "pass", "pass")
    assert (table.seat, table.offers("pass")) == (0, False)


@about("Placide")
def test_placide_buries_a_rival_for_a_discarded_program_when_played_and_when_attacking():
    table = scene(
        side(hand=["Placide", "Floor It", "Towerfall", "Octant"], eddies=8),
        side(field=[extra("Mark"), extra("Other")], gigs=dice(1)),
    )
    table.play("Placide")
    assert table.options == [("decline",), ("discard", "Floor It"), ("discard", "Towerfall")]
    table.then("discard Floor It", "bottom-deck Mark", "pass", "pass")
    table.attack("Placide", "gigs", "discard Towerfall", "bottom-deck Other")
    assert (table.rival.field, table.under_deck(1, 2)) == ([], ["Mark", "Other"])


@about("Rita")
def test_rita_cycles_a_card_the_first_time_she_is_spent_in_each_turn():
    mine = side(field=[card("Rita", gear=["Sandevistan"])], hand=["Octant"], gigs=dice(1))
    table = scene(mine, side(field=[extra("Decoy", 0, spent=True), extra("Thief")]))
    table.attack("Rita", "Decoy", "discard Octant", "pass", "pass")
    table.attack("Thief", "gigs", "block Rita", f"discard {FILLER}")
    assert (table.me.hand, table.me.trash) == ([FILLER], [FILLER, "Octant"])


@about("Rita")
def test_rita_spent_again_in_the_same_turn_does_nothing():
    table = scene(side(field=["Rita", "Wraith"]), side(gigs=[(4, 4), (6, 1), (8, 1)]))
    table.attack("Rita", "gigs", f"discard {FILLER}", "pass", "steal d6")
    table.attack("Wraith", "gigs", "pass", "steal d4", "ready Rita")
    table.attack("Rita", "gigs")
    assert (table.seat, table.me.deck) == (1, 19)


@about("Rogue Amendiares: Queen")
def test_rogue_queen_readies_two_eddies_for_the_turns_first_steal_below_another_units_power():
    mine = side(
        field=["Rogue Amendiares: Queen", extra("Even", 3), extra("Over", 3), extra("Again", 3)], spent_eddies=5
    )
    table = scene(mine, side(gigs=[(4, 1), (6, 3), (8, 2), (10, 2)]))
    for thief, die, eddies in [("Rogue", "d4", 0), ("Even", "d6", 0), ("Over", "d8", 2), ("Again", "d10", 2)]:
        table.attack(thief, "gigs", "pass", f"steal {die}")
        assert table.me.eddies == eddies


@about("Rogue Amendiares: Queen")
def test_rogue_queen_reacts_by_taking_her_own_power_from_a_rival():
    table = scene(
        side(field=[extra("Thief", 9)]),
        side(field=[card("Rogue Amendiares: Queen", gear=["Mantis"])], eddies=2, gigs=dice(1)),
    )
    table.attack("Thief", "gigs")
    table.activate("Rogue", "weaken Thief")
    assert (table.power("Thief"), table.rival.eddies, table.is_spent("Rogue")) == (3, 0, True)
    assert table.table.view(1).prompt == "React to the attack, or pass"


@about("Westbrook")
def test_westbrook_guards_gigs_below_a_rival_legends_power_for_a_round_but_not_from_other_units():
    mine = side(hand=["Westbrook"], eddies=4, gigs=[(8, 7), (10, 8), (12, 9)])
    table = scene(mine, side(field=["V: Corporate", extra("Thief", 8)]))
    table.play("Westbrook", "pass", "attack V to gigs", "pass")
    assert table.targets("steal") == ["d10", "d12"]
    table.then("steal d10", "attack Thief to gigs", "pass")
    assert table.targets("steal") == ["d12", "d8"]
    table.then("steal d12", "pass", "pass", "attack V to gigs", "pass")
    assert table.targets("steal") == ["d8"]


@about("Maman")
def test_maman_brigitte_may_keep_her_programs():
    table = scene(side(hand=["Maman", "Floor It", "Towerfall"], eddies=5), side(field=[extra("Mark")]))
    table.play("Maman", "decline")
    assert (len(table.me.hand), table.rival.field, table.offers("pass")) == (2, ["Mark"], True)
