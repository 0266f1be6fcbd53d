"""Text that says "your", "friendly" or "this Unit" reaches nobody else, and a choice gives no hidden card away."""

import pytest

from engine.games.cyberpunk.rules.model.card import Unit
from engine.games.cyberpunk.rules.model.events import TURN_ENDS, always, when
from tests.engine.games.cyberpunk.scene import card, dice, extra, printed, scene, side

YOUR_TURN_ONLY = [
    "Delamain Cab",
    "Misty",
    "Modded Kusanagi",
    "Modded Muramasa",
    "MaxTac Squadron",
    "Saul",
    "V: Roamer",
    "Panam Palmer: Nomad",
]
FRIENDLY_ONLY = [
    "Jackie Welles: Pour",
    "Judy Álvarez: Brain",
    "Evelyn Parker: Beau",
    "Rogue Amendiares: Queen",
    "Rogue Amendiares: Preem",
    "6th Street",
    "Kerry Eurodyne: Axe",
    "Viktor Vektor: Drop",
    "Panam Palmer: Strength",
    "Yorinobu Arasaka: Embracing",
    "Alt Cunningham: Soul",
]


def placed(name, **others):
    """A side with the card, spent, where it belongs."""
    area = "legends" if printed(name).type == "legend" else "field"
    return side(**others | {area: [card(name, spent=True), *others.get(area, [])]})


@pytest.mark.parametrize("name", YOUR_TURN_ONLY)
def test_it_triggers_at_the_end_of_its_own_turn_and_not_the_rivals(name):
    # The clock triggers at the end of every turn, so its controller is asked for an order only if the card does too.
    clock = type("Clock", (Unit,), {"name": "Clock", "tick": when(TURN_ENDS, always)(lambda self, game, event: None)})
    table = scene(side(), placed(name, field=[clock]))
    table.do("pass")
    assert not table.offers("resolve")
    table.do("pass")
    assert len(table.matching(["resolve"])) == 2


@pytest.mark.parametrize("name", FRIENDLY_ONLY)
def test_the_rivals_rolls_calls_plays_and_steals_pass_it_by(name):
    thieves = ["V: Corporate", extra("Agent", 5, tags={"Arasaka"})]
    rival = side(
        field=thieves, hand=["Psycho Squad", "Trust No", "Gorilla"], face_down=["Saburo"], eddies=10, fixer=[4]
    )
    mine = placed(name, gigs=[(6, 2), (8, 3)], spent_eddies=2, field=[extra("Bystander")])
    table = scene(mine, rival, rolls=[4])
    table.then("pass", "roll d4")
    table.call()
    table.play("Psycho")
    table.play("Trust", "decline")
    table.play("Gorilla", "equip Psycho")
    table.attack("V: Corp", "gigs", "pass", "steal d6")
    table.attack("Agent", "gigs", "pass", "steal d8")
    assert (table.seat, table.offers("pass"), table.me.hand, table.me.eddies, table.rival.eddies) == (1, True, [], 0, 0)


def test_goro_bodyguard_and_alt_mother_ignore_a_rivals_block_and_a_friendly_steal():
    mine = side(
        field=["Alt Cunningham: Mother", extra("Thief")],
        legends=[card("Goro Takemura: Veng", spent=True)],
        hand=["Floor It"],
    )
    table = scene(mine, side(field=["Secondhand"], gigs=dice(1)))
    table.attack("Alt", "gigs", "block Secondhand", "pass", "attack Thief to gigs", "pass", "steal d20")
    assert table.me.gigs == [1]


@pytest.mark.parametrize(
    "name",
    [
        "Jacked-In",
        "MT0D12",
        "Nadia",
        "Royce: Psycho",
        "MaxTac Suppression",
        "Saul",
        "Meredith",
        "Johnny Silverhand: Never",
    ],
)
def test_a_units_text_about_itself_changes_no_other_unit(name):
    field = [card(name, gear=["Adrenaline"]), extra("Scout", 2)]
    table = scene(
        side(field=field, hand=[extra("New")], eddies=1),
        side(field=[extra("Suit", 5, tags={"Corpo"}, spent=True)], gigs=dice(9, 9)),
    )
    table.play("New")
    assert [table.shown(unit).marks for unit in ("Scout", "New", "Suit")] == [[], ["Lag"], []]
    assert not table.offers("attack", "New")
    assert [table.power(unit) for unit in ("Scout", "New", "Suit")] == [2, 1, 5]
    table.fight("Scout", "Suit")
    assert (table.me.trash, table.rival.trash) == (["Scout"], [])


@pytest.mark.parametrize(("name", "gig"), [("Chrome Fang", 20), ("Westbrook", 1)])
def test_a_guard_on_friendly_gigs_does_not_hinder_a_friendly_thief(name, gig):
    table = scene(side(hand=[name], field=["V: Corporate"], eddies=5), side(gigs=dice(gig)))
    table.play(name, "attack V to gigs", "pass", "steal d20")
    assert table.me.gigs == [gig]


def test_take_control_and_alts_discount_touch_only_what_they_name():
    mine = side(field=[extra("Thief"), extra("Other")], legends=["Alt Cunningham: Soul"], gigs=dice(1))
    table = scene(mine, side(hand=["Take Control"], eddies=2, gigs=[(4, 1), (6, 1)]))
    table.activate("Alt", "attack Thief to gigs", "play Take", "weaken Other", "pass", "steal d4")
    assert (table.me.gigs, table.rival.eddies, table.seat, table.offers("steal")) == ([1, 1], 0, 0, False)


@pytest.mark.parametrize("choice", ["play Lizzy", "play Yorinobu", "play Placide", "play Maman", "activate River"])
def test_a_player_with_nothing_suitable_in_hand_is_asked_all_the_same(choice):
    verb, name = choice.split()
    played = {"Yorinobu": "Yorinobu Arasaka: Steel"}.get(name, name)
    table = scene(side(hand=["Octant", *[played] * (verb == "play")], legends=["River"], eddies=9))
    table.then(choice)
    table.then()
    assert table.options == [("decline",)]
