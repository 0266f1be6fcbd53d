"""Scenes for the red Legends, written from their printed text."""

import pytest

from tests.engine.games.cyberpunk.scene import FILLER, about, card, dice, extra, scene, side


def arasaka_pair():
    return [extra("Agent", 0, tags={"Arasaka"}), extra("Aide", 0, tags={"Arasaka"}), extra("Merc", 0)]


@about("Adam Smasher: Ender")
@pytest.mark.parametrize("verb", ["go-solo", "play"])
def test_adam_smasher_ender_defeats_a_rival_when_played_but_not_when_called(verb):
    table = scene(
        side(face_down=["Adam Smasher: Ender"], eddies=10, field=[extra("Scout")]), side(field=[extra("Wall", 20)])
    )
    table.call()
    table.do(verb, "Adam")
    table.then()
    assert table.options == [("defeat", "Wall#1")]
    table.then("defeat Wall")
    assert table.rival.trash == ["Wall"]


@about("Dexter DeShawn: Off")
@pytest.mark.parametrize(("choices", "power", "drawn"), [(["mode boost", "boost Scout"], 3, 0), (["mode draw"], 1, 1)])
def test_dexter_off_the_grid_boosts_or_draws_when_called_and_spends_to_raise_a_gig(choices, power, drawn):
    table = scene(side(face_down=["Dexter DeShawn: Off"], eddies=1, field=[extra("Scout")]), side(gigs=[(8, 5)]))
    table.call(*choices)
    table.activate("Dexter")
    assert (table.power("Scout"), len(table.me.hand), table.values("d8")) == (power, drawn, [6, 7])


@about("Johnny Silverhand: Rocking")
@pytest.mark.parametrize(
    ("tag", "gigs", "power", "left"), [("Rocker", (7,), 3, 0), ("Merc", (8,), 1, 1), ("Merc", (8, 9, 10), 1, 2)]
)
def test_johnny_renegade_lets_a_new_unit_fight_boosts_a_rocker_and_is_cheaper_for_high_gigs(tag, gigs, power, left):
    mine = side(legends=["Johnny Silverhand: Rocking"], hand=[extra("Fan", tags={tag})], eddies=3, gigs=dice(*gigs))
    table = scene(mine, side(field=[extra("Mark", spent=True), extra("Ready")], gigs=dice(1)))
    table.play("Fan")
    table.activate("Johnny", "boost Fan")
    assert (table.matching(["attack"]), table.power("Fan"), table.me.eddies) == (
        [("attack", "Fan#1", "Mark#1")],
        power,
        left,
    )


@about("Rebecca")
def test_rebecca_does_nothing_and_once_called_cannot_pay():
    table = scene(side(face_down=["Rebecca"], hand=["Floor It"], eddies=1))
    table.call()
    assert (table.me.legends, table.options) == (["Rebecca: Having a Moment"], [("pass",), ("sell", "Floor It")])


@about("Royce: Psycho")
@pytest.mark.parametrize("area", ["field", "legends"])
def test_royce_psycho_has_two_more_power_for_each_gear_in_his_own_turn(area):
    table = scene(side(**{area: [card("Royce: Psycho", gear=["Mantis", "Mandibular"])]}))
    assert table.power("Royce") == 12
    table.do("pass")
    assert table.power("Royce") == 8


@about("V: Streetkid")
def test_v_streetkid_trashes_three_and_takes_back_any_braindance_program():
    mine = side(face_down=["V: Streetkid"], deck=["Floor It", "Industrial Assembly", "Minotaur"], trash=["Afterparty"])
    table = scene(mine)
    table.do("call", "legend 1")
    assert table.options == [("take", "Afterparty at Lizzie's"), ("take", "Industrial Assembly")]
    table.do("take", "Afterparty")
    assert table.me.hand == ["Afterparty at Lizzie's"]
    assert table.me.trash == ["Floor It", "Industrial Assembly", "Minotaur"]


@about("V: Streetkid")
def test_v_streetkid_goes_solo():
    table = scene(side(legends=["V: Streetkid"], eddies=4), side(gigs=[(4, 1)]))
    table.do("go-solo", "V")
    assert table.offers("attack", "V", "gigs")


@about("Yorinobu Arasaka: Embracing")
def test_yorinobu_draws_once_a_turn_and_discards_below_twenty_street_cred():
    mine = side(field=arasaka_pair(), legends=["Yorinobu Arasaka: Emb"], hand=["Minotaur"], gigs=[(20, 19)])
    table = scene(mine, side(gigs=[(4, 1)]))
    table.raid("Merc")
    table.do("attack", "Agent", "gigs")
    table.do("discard", "Minotaur")
    table.do("pass")
    table.raid("Aide")
    assert (table.me.hand, table.me.trash) == ([FILLER], ["Minotaur"])


@about("Yorinobu Arasaka: Embracing")
def test_yorinobu_discards_nothing_at_twenty_street_cred():
    table = scene(side(field=arasaka_pair(), legends=["Yorinobu Arasaka: Emb"], gigs=[(20, 20)]), side(gigs=[(4, 1)]))
    table.raid("Agent")
    assert table.me.hand == [FILLER]


@about("Yorinobu Arasaka: Embracing")
def test_yorinobu_called_after_the_first_attack_has_missed_it():
    table = scene(side(field=arasaka_pair(), face_down=["Yorinobu Arasaka: Emb"]), side(gigs=[(4, 1)]))
    table.raid("Agent")
    table.do("call", "legend 1")
    table.raid("Aide")
    assert table.me.hand == table.me.trash == []
