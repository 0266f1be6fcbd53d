"""Attacks, blocks, damage and psychosis."""

from engine.games.neuroscape.rules.model.abilities import always, when
from engine.games.neuroscape.rules.model.events import COMBAT_END
from engine.games.neuroscape.rules.model.traits import ARMOR, CORPO, CYBERNETIC, DUSTRUNNER, MAINFRAME, OVERRUN, PLUS
from tests.engine.games.neuroscape.scene import FOE, card, crowd, extra, rule, scene, side


def mad(name, attack=3, **text):
    """Its psychosis is 5."""
    return extra(name, attack, 5, gear=["Codebreaker"], **text)


@rule("NS-23", "NS-25", "NS-96", "NS-97", "NS-R60")
def test_the_active_players_refreshed_characters_attack_a_player_and_run():
    t = scene(side("Black Hat", card("Seer", running=True)), side("Coder")).until("Declare an attacker")
    assert (t.asked, t.options) == (0, [("attack", "Black Hat#1", FOE), ("pass",)])
    assert (t.attack("Black Hat")["Black Hat"].running, t.end_turn().health(1)) == (True, (20, 18))


@rule("NS-R59")
def test_a_new_character_may_attack_or_activate_at_once():
    t = scene(side(hand=["Admin", "Roadie"])).play("Admin").play("Roadie")
    assert t.use("Admin").attack("Roadie").end_turn().health(1) == (19, 20)


@rule("NS-109", "NS-110", "NS-111", "NS-R66")
def test_unblocked_attacks_hit_the_total_of_their_colour_and_never_heal():
    t = scene(side(extra("Red", 3), extra("Blue", 2, channel=MAINFRAME), extra("Feeble", -2)))
    assert t.attack("Red", "Blue", "Feeble").end_turn().health(1) == (17, 18)


@rule("NS-R31")
def test_with_no_attackers_only_the_first_window_opens():
    t = scene(side("Admin", ram=0), side(hand=["Overload Mk. I"])).do("pass")
    assert t.prompt == "Swift check before attackers"
    assert t.do("pass").do("pass").prompt.startswith("Draw a card")


@rule("NS-101", "NS-103", "NS-R61")
def test_a_refreshed_character_blocks_one_attacker_of_any_colour_without_running():
    theirs = side(extra("Guard", 2, 5, channel=MAINFRAME), card("Seer", running=True), "Project Archangel")
    t = scene(side(extra("One", 1, 2), extra("Two")), theirs).attack("One", "Two").until("Declare a blocker")
    assert t.choices == ["Guard", "Guard"]
    t.do("block", "Guard", "One")
    assert not t.offers("block")
    assert t.end_turn().arena() == ["Two"]
    assert (t.health(1), t.told("Guard#1 runs")) == ((19, 20), 0)


@rule("NS-104", "NS-105", "NS-106")
def test_a_gang_block_is_divided_freely_and_all_damage_lands_at_once():
    t = scene(side(extra("Brute", 5, 4)), side(extra("One", 2, 1), extra("Two", 2, 3), extra("Three", 0, 2)))
    t.attack("Brute").block("One", "Two", "Three").proceed()
    assert (t.asked, [option[2] for option in t.options]) == (0, [0, 1, 2, 3, 4, 5])
    assert (t.end_turn(("One", 0), ("Two", 3)).arena(0), t.arena(1), t.health(1)) == ([], ["One"], (20, 20))


@rule("NS-107")
def test_end_of_combat_triggers_come_after_damage_and_before_reset():
    seen = []
    watcher = extra(
        "Watcher",
        1,
        5,
        note=when(COMBAT_END, always)(lambda self, act: seen.append((self.damage, act.game.board.phase))),
    )
    scene(side(watcher), side(extra("Guard", 2, 5))).attack("Watcher").block("Guard").end_turn()
    assert seen == [(2, "combat")]


@rule("NS-108")
def test_an_attacker_whose_blocker_runs_or_leaves_is_unblocked():
    for trick in ("The Moon", "The Hermit"):
        t = scene(side(extra("Brute", 4), hand=[trick]), side(extra("Guard", 9, 9))).attack("Brute").block("Guard")
        assert (t.play(trick, "Guard").end_turn().health(1), t.arena()) == ((16, 20), ["Brute"])


@rule("NS-R07")
def test_an_attacker_stays_blocked_while_any_blocker_remains():
    t = (
        scene(side(extra("Brute", 4, 5), hand=["The Hermit"]), side(extra("One"), extra("Two")))
        .attack("Brute")
        .block("One", "Two")
    )
    assert (t.play("The Hermit", "One").end_turn().health(1), t.bin(1)) == ((20, 20), ["Two"])


@rule("NS-112", "NS-R62")
def test_overrun_gives_each_blocker_its_full_defense_and_the_rest_to_the_player():
    t = scene(
        side(extra("Ram", 8, 9, keywords=OVERRUN, channel=MAINFRAME), hand=["Overload Mk. I"]),
        side(extra("One", 1, 2), extra("Two", 1, 3)),
    )
    assert (t.play("Overload", "Two").attack("Ram").block("One", "Two").end_turn().health(1), t.arena(1)) == (
        (20, 17),
        [],
    )
    assert scene(side("Admin"), side("Boonyen")).attack("Admin").block("Boonyen").end_turn().health() == (20, 20)


@rule("NS-113")
def test_a_blocker_that_cannot_be_damaged_still_absorbs_its_defense():
    t = (
        scene(side("Boonyen"), side("Admin", hand=["Sneakerhead"]))
        .attack("Boonyen")
        .block("Admin")
        .play("Sneakerhead", "Admin")
    )
    assert (t.end_turn().health(1), t.arena(1)) == ((16, 20), ["Admin"])


@rule("NS-R58")
def test_damage_of_both_colours_adds_up_and_no_defense_is_not_destruction():
    t = scene(side("Rogue Valkyrie", hand=["Overload Mk. I"]), side(extra("Wall", 0, 4))).use("Rogue", "Wall")
    assert (t.stats("Wall"), t.play("Overload", "Wall").bin(1)) == ((0, 4), ["Wall"])
    t = scene(side("Big Kat"), side(extra("Frail", 1, 1, CORPO, counters={ARMOR: 1}), slots=["Insurance Policy"]))
    assert (t.use(("Big Kat", "shorter"), "Frail").bin(1), t.bank(1)) == (["Frail"], (10, 0))


def test_armor_takes_lethal_damage_away_with_it():
    t = scene(side(hand=["Overload Mk. II"]), side(extra("Knight", counters={ARMOR: 1}))).play("Overload", "Knight")
    assert (t["Knight"].counters, t["Knight"].damage) == ({}, 0)


def test_growing_and_shrinking_counters_cancel():
    t = scene(side("Big Kat"), side(extra("Grown", counters={PLUS: 1}))).use(("Big Kat", "shorter"), "Grown")
    assert t["Grown"].counters == {}


def test_an_attack_that_is_wholly_prevented_does_not_hit():
    assert scene(side("Digital Spectre"), side(slots=["Firewall"])).attack("Digital").end_turn()[
        "Firewall"
    ].counters == {"breach": 1}


def test_a_ward_stops_everything_that_lands_at_once():
    t = (
        scene(side("Admin", "Coder", "Black Hat"), side(slots=["Firewall"]))
        .attack("Admin", "Coder", "Black Hat")
        .end_turn()
    )
    assert (t.health(1), t.purged(1)) == ((20, 20), ["Firewall"])


def test_a_character_that_duels_itself_is_hit_once():
    t = scene(side(extra("Boxer", 0, 9, gear=["Knux"])), dice=[20]).use("Boxer", "Boxer")
    assert t["Boxer"].damage == 4


@rule("NS-140", "NS-141", "NS-R63")
def test_one_roll_of_at_least_the_summed_psychosis_lets_an_attack_go_ahead():
    for die, left in ((10, (15, 20)), (9, (20, 20))):
        t = scene(side(extra("Mad", gear=["Codebreaker", "Knux"])), dice=[die]).attack("Mad").end_turn()
        assert (t.health(1), t.dice) == (left, [])


@rule("NS-99", "NS-100", "NS-142", "NS-143", "NS-144")
def test_a_failed_attacker_hits_its_controller_stays_running_and_never_attacked():
    t = scene(
        side(mad("Mad", channel=MAINFRAME, factions=(DUSTRUNNER,)), environment=["The Pulse"]), side("Seer"), dice=[4]
    )
    t.attack("Mad")
    assert (t.prompt[:4], t.health(0), t.health(1), t["Mad"].running) == ("Draw", (20, 17), (20, 20), True)


@rule("NS-145")
def test_an_ability_lost_to_psychosis_refunds_nothing():
    t = scene(side(card("Admin", "Codebreaker"), ram=2), dice=[4]).use(("Admin", "upgrade"))
    assert (t.bank(), t["Admin"].running, t["Admin"].spent, t.health()) == ((0, 2), True, True, (20, 19))


@rule("NS-R63", "NS-R11")
def test_psychosis_over_twenty_always_fails_and_none_needs_no_roll():
    t = scene(side("The Prodigy", hand=["The Devil", "Redline"]), dice=[20])
    assert t.play("The Devil", "The Prodigy").play("Redline", "The Prodigy").attack("The Prodigy").health() == (20, 12)
    t = scene(side(mad("Mad"), *crowd(CYBERNETIC, 1), mainframe="Gearhead")).attack("Mad").end_turn()
    assert t.health(1) == (17, 20)


@rule("NS-R64")
def test_being_run_by_another_card_rolls_but_still_works_and_not_running_never_rolls():
    t = scene(side("ACPD Drones"), side(mad("Mad")), dice=[1]).use("ACPD", "Mad")
    assert (t["Mad"].running, t.health(1)) == (True, (17, 20))
    assert scene(side(card("The Prodigy", "Codebreaker"))).use(("The Prodigy", "emp"), FOE).health(1) == (20, 19)
