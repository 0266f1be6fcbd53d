"""Every choice that the rules allow is the player's, and copies that differ are told apart."""

import pytest

import engine
from engine.games.neuroscape.rules.model.traits import CORPO, THRASHER
from tests.engine.games.neuroscape.scene import FOE, card, extra, scene, side

RULES = engine.ruleset("neuroscape")
REFRESHED, TARGETED = "ram:1:refreshed", "targeted by cache:1"


@pytest.mark.parametrize(("second", "left"), [((), 1), ((TARGETED,), 2)])
def test_two_grenades_aim_at_different_ram_unless_told_otherwise(second, left):
    t = scene(side(hand=["EMP Grenade"] * 2), side(ram=3)).announce("EMP", REFRESHED).announce("EMP")
    assert t.do("target", REFRESHED, *second).answer().bank(1) == (left, 0)


@pytest.mark.parametrize(("paid", "bank"), [((), (1, 1)), ((TARGETED,), (2, 0))])
def test_a_player_picks_whether_the_targeted_ram_pays(paid, bank):
    t = scene(side(hand=["EMP Grenade"]), side("Seer", hand=["Strength"], ram=3)).announce("EMP", REFRESHED)
    t.announce("Strength", "Seer")
    assert t.table.question.default == ("pay", REFRESHED, TARGETED)
    assert t.do("pay", REFRESHED, *paid).answer().bank(1) == bank


@pytest.mark.parametrize(("which", "bank"), [((), (1, 0)), (("paid for cache:1",), (0, 1))])
def test_ram_that_paid_for_a_character_differs_from_other_running_ram(which, bank):
    t = scene(side(hand=["Admin"], ram=2, running=1), side(hand=["EMP Grenade"])).announce("Admin").announce("EMP")
    assert t.do("target", "ram:0:running", *which).answer().bank() == bank


def test_a_player_picks_which_ram_fills_a_gap():
    t = scene(side(hand=["EMP Grenade"] * 2), side("Admin", ram=3)).announce("EMP", REFRESHED)
    t.do("pass").announce("EMP", "ram:Admin").answer()
    assert [option[2:] for option in t.options] == [(), (TARGETED,)]
    assert t.do("commit-ram", REFRESHED, TARGETED).told("RAM under Admin#1 is destroyed") == 2


def test_two_reanimators_bring_back_two_copies():
    t = scene(side("Reanimator", "Reanimator", bin=["Seer", "Seer"]), side(ram=0))
    t.announce("Reanimator#1", "Seer", verb="activate").announce("Reanimator#2", "Seer", verb="activate")
    assert t.answer().arena().count("Seer") == 2


def test_two_deep_divers_recover_two_copies():
    t = scene(side("Deep Diver", "Deep Diver", bin=["Hackathon"] * 2))
    t.use("Deep Diver#1", "Hackathon").use("Deep Diver#2", "Hackathon")
    assert t.play("Hackathon").play("Hackathon").purged() == ["Hackathon"] * 2


def test_a_script_in_the_bin_may_be_played_at_either_price():
    for way, ready in (((), 7), (("another copy, at 2",), 5)):
        t = scene(side("Deep Diver", "Seer", bin=["Hackathon"] * 2, mainframe="Aethernet")).use("Deep", "Hackathon")
        assert t.play(("Hackathon", "from-bin", *way)).bank()[0] == ready


def test_the_active_player_orders_two_triggers_of_one_ability():
    # Spotlight is on only while the Corpo character stands, so it pays only if the opposing one is destroyed first.
    for first, running in (((), 2), (("Victim",), 3)):
        mine = side("Mosher", extra("Suit", 1, 5, CORPO), extra("Fan", 1, 5, THRASHER), mainframe="Spotlight")
        mine.environment = ["Death Wish"]
        t = scene(mine, side(extra("Victim", 1, 5))).use("Mosher")
        assert not t.table.question.routine
        assert t.do("resolve", "Death Wish", "doom", *first).bank()[1] == running


def test_an_order_that_hardly_matters_is_routine():
    t = scene(side("Scavenger", "Cartographer", environment=["The Pulse"])).attack("Scavenger", "Cartographer")
    assert (len(t.options), t.table.question.routine, t.table.question.since) == (2, True, 2)


def test_terry_may_aim_at_gear_that_he_cannot_take():
    t = scene(side(card("Terry", "Spectre 9mm"), ram=0))
    assert t.table.view(0).pointless == [("activate", "Terry, the Accountant#1", "swipe-platinum")]
    assert t.do("pass").options[-1] == ("skip",)
    assert t.use("Terry", "Spectre")["Terry"].running


def test_a_program_with_no_target_may_have_its_targets_changed():
    t = scene(side(hand=["Moon Flower Cactus"]), side(hand=["Propaganda"])).announce("Moon")
    assert t.table.view(1).pointless == [("play", "Propaganda")]
    assert (len(t.announce("Propaganda", "cache:1").answer().hand()), t.bin(1)) == (2, ["Propaganda"])


def test_the_dropship_must_drop_a_dustrunner_if_the_hand_has_one():
    assert scene(side("Eclipse Dropship", hand=["Scavenger"])).use("Eclipse").options == [("deploy", "Scavenger")]
    assert scene(side("Eclipse Dropship", hand=["Admin"])).use("Eclipse").options == [("pass",)]


def test_the_wheel_takes_any_cost():
    t = scene(side(hand=["Wheel of Fortune"])).play("Wheel")
    t.table.answer(0, ("choose", 40))
    assert t.told("names a cost of 40")


def test_genocide_may_name_a_minor_faction():
    t = scene(side("Executive", hand=["Genocide"]), side("Red Knight", "B.O.B.", "Seer")).play("Genocide", "robot")
    assert (t.arena(1), t.health()) == (["Seer"], (18, 18))


def test_a_combat_window_closes_once_its_cache_has_resolved():
    t = scene(side("Roadie", hand=["Overload Mk. I"] * 2), side(ram=0)).until("Swift check before attackers")
    assert t.play("Overload", FOE).prompt.startswith("Declare an attacker")


@pytest.mark.parametrize(
    ("option", "text"),
    [
        (("pay", REFRESHED, TARGETED), "Run a refreshed RAM of Player 2 (targeted by number 1 on the cache)"),
        (
            ("resolve", "Death Wish#1", "doom", "Admin#1, 1 bioframe"),
            "Resolve Death Wish#1: doom (Admin#1, 1 bioframe)",
        ),
        (("destroy", "ram:Admin#1", "owned by player:0"), "Destroy a RAM under Admin#1 (owned by Player 1)"),
    ],
)
def test_a_button_says_which_copy(option, text):
    assert RULES.words(option) == text
