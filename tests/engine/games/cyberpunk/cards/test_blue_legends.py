"""Scenes for the blue Legends, written from their printed text."""

import pytest

from tests.engine.games.cyberpunk.scene import FILLER, about, card, dice, extra, scene, side


def jackie_scene(hand, value):
    mine = side(legends=[card("Jackie Welles: Pour", spent=True)], hand=hand, eddies=12, gigs=[(6, value)])
    return scene(mine, side(gigs=[(8, 3)]))


@about("Alt Cunningham: Soul")
@pytest.mark.parametrize(("gigs", "paid"), [((2, 3), 3), ((1, 2), 2), ((1, 1, 1), 1)])
def test_alt_soulkiller_cheapens_only_the_next_program_by_one_for_each_min_gig(gigs, paid):
    table = scene(
        side(
            legends=["Alt Cunningham: Soul"],
            hand=["Over the Edge"] * 2 + ["Corpo Security"],
            eddies=9,
            gigs=[(6, value) for value in gigs],
        )
    )
    table.activate("Alt")
    table.play("Corpo Security")
    table.play("Over the Edge")
    assert table.me.eddies == 7 - paid
    table.play("Over the Edge")
    assert table.me.eddies == 4 - paid


@about("Alt Cunningham: Soul")
def test_alt_soulkiller_replays_a_program_from_the_trash_at_its_price_and_buries_it():
    table = scene(side(legends=["Alt Cunningham: Soul"], trash=["Floor It", "Towerfall", "Mantis"], eddies=3))
    table.activate("Alt", number=2)
    assert table.options == [("decline",), ("play", "Floor It", "trash")]
    table.play("Floor It")
    assert (table.me.eddies, table.me.hand, table.under_deck(0)) == (1, [FILLER], ["Floor It"])


@about("Evelyn Parker: Beau")
@pytest.mark.parametrize(("tag", "eddies"), [("Corpo", 1), ("Ganger", 1), ("Merc", 0)])
def test_evelyn_enigma_readies_one_eddie_however_many_gigs_a_corpo_or_ganger_steals(tag, eddies):
    table = scene(
        side(legends=["Evelyn Parker: Beau"], field=[extra("Thief", 10, tags={tag})], spent_eddies=3),
        side(gigs=[(4, 1), (6, 1)]),
    )
    table.attack("Thief", "gigs", "pass", "steal d4", "steal d6")
    assert table.me.eddies == eddies


@about("Evelyn Parker: Beau")
def test_evelyn_enigma_makes_a_rival_attack_on_its_next_turn_only():
    table = scene(side(legends=["Evelyn Parker: Beau"], eddies=1, gigs=dice(1)), side(field=[extra("Mark", 0)]))
    table.activate("Evelyn", "goad Mark", "pass")
    assert (table.me.eddies, table.options) == (0, [("attack", "Mark#1", "gigs")])
    table.attack("Mark", "gigs", "pass", "pass", "pass")
    assert (table.seat, table.offers("pass")) == (1, True)


@about("Jackie Welles: Pour")
@pytest.mark.parametrize(("value", "drawn"), [(1, 1), (2, 0)])
def test_jackie_lowers_a_friendly_gig_and_draws_if_it_becomes_a_min_gig(value, drawn):
    table = jackie_scene(["Psycho Squad"], 3)
    table.do("play", "Psycho Squad")
    assert table.options == [("adjust", "d6#1", 1), ("adjust", "d6#1", 2), ("decline",)]
    table.do("adjust", "d6", value)
    assert (table.me.gigs, len(table.me.hand)) == ([value], drawn)


@about("Jackie Welles: Pour")
def test_jackie_answers_only_the_first_blue_unit_or_gear_of_a_turn():
    table = jackie_scene(["Floor It", "Emergency Atlus", "Tetratronic Rippler", "Psycho Squad"], 6)
    table.do("play", "Floor It")
    table.do("play", "Emergency Atlus")
    table.do("play", "Tetratronic")
    table.do("equip", "Emergency Atlus")
    table.do("adjust", "d6", 4)
    table.do("play", "Psycho Squad")
    assert not table.offers("adjust")


@about("Jackie Welles: Pour")
def test_jackie_draws_nothing_for_a_gig_that_already_shows_one():
    table = jackie_scene(["Psycho Squad"], 1)
    table.do("play", "Psycho Squad")
    assert (table.me.hand, table.options) == ([], [("pass",)])


@about("Jackie Welles: Pour")
def test_jackie_counts_a_blue_legend_as_a_blue_unit():
    table = scene(side(legends=["Jackie Welles: Pour", "V: Corporate Exile"], eddies=3, gigs=[(6, 3)]))
    table.do("go-solo", "V")
    assert table.offers("adjust", "d6", 1)


@about("Judy Álvarez: Brain")
def test_judy_maestro_gives_one_power_for_each_braindance_program():
    table = scene(
        side(legends=["Judy Álvarez: Brain"], field=[extra("Scout")], hand=["Trust No"] * 2 + ["Floor It"], eddies=3)
    )
    table.play("Trust No", "boost Scout")
    table.play("Floor It")
    table.play("Trust No", "boost Scout")
    assert table.power("Scout") == 3
    table.do("pass")
    assert table.power("Scout") == 1


@about("Judy Álvarez: Brain")
@pytest.mark.parametrize(
    ("top", "choices", "kept"),
    [("Floor It", ["take Floor"], True), ("Floor It", ["decline"], False), ("Minotaur", [], False)],
)
def test_judy_maestro_trashes_the_top_card_and_may_keep_a_program(top, choices, kept):
    table = scene(side(legends=["Judy Álvarez: Brain"], deck=[top]))
    table.activate("Judy", *choices)
    assert (table.me.hand, table.me.trash, table.offers("pass")) == ([top] * kept, [top] * (not kept), True)


@about("Lucyna")
@pytest.mark.parametrize(("gigs", "drawn"), [((1, 2), 1), ((1, 1), 2)])
def test_lucyna_draws_one_or_two_with_two_min_gigs(gigs, drawn):
    table = scene(side(face_down=["Lucyna"], gigs=dice(*gigs)))
    table.call()
    assert len(table.me.hand) == drawn


@about("Sasha")
def test_sasha_takes_the_top_card_for_its_cost_in_power_and_her_defeat_costs_the_rival_a_card():
    table = scene(
        side(legends=["Sasha"], deck=["Minotaur"], eddies=5),
        side(field=[extra("Wall", 8, spent=True)], hand=["Floor It"]),
    )
    table.do("go-solo", "Sasha")
    table.then("attack Sasha to Wall")
    assert (table.me.hand, table.power("Sasha"), table.sees(1, "Minotaur")) == (["Minotaur"], 7, True)
    table.then("pass", "discard Floor It")
    assert (len(table.me.removed), table.rival.trash) == (1, ["Floor It"])


@about("V: Corporate")
def test_v_corporate_exile_goes_solo_and_is_removed_when_defeated():
    table = scene(side(legends=["V: Corporate Exile"], eddies=4), side(field=[extra("Wall", 9, spent=True)]))
    table.do("go-solo", "V")
    table.fight("V", "Wall")
    assert (table.me.removed, table.me.trash) == (["V: Corporate Exile"], [])


@about("Wakako")
@pytest.mark.parametrize(("choices", "power", "drawn"), [(["mode weaken", "weaken Mark"], 3, 0), (["mode draw"], 5, 1)])
def test_wakako_weakens_or_draws_when_called_and_spends_to_lower_a_gig(choices, power, drawn):
    table = scene(side(face_down=["Wakako"], eddies=1), side(field=[extra("Mark", 5)], gigs=[(8, 5)]))
    table.call(*choices)
    table.activate("Wakako")
    assert (table.power("Mark"), len(table.me.hand), table.values("d8")) == (power, drawn, [3, 4])
