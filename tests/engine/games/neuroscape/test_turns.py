"""The phases, RAM, instability and synergy."""

from engine.games.neuroscape.cards import CARDS
from engine.games.neuroscape.rules.model.abilities import always, when
from engine.games.neuroscape.rules.model.events import TURN_END
from engine.games.neuroscape.rules.model.traits import (
    CORPO,
    CYBERNETIC,
    HACKER,
    MYSTIC,
    SCRIPT,
    TAROT,
    THRASHER,
    WONDERLAND,
)
from tests.engine.games.neuroscape.scene import FILLER, FOE, ME, card, crowd, extra, rule, scene, side


@rule("NS-60", "NS-61", "NS-69", "NS-94", "NS-95")
def test_the_order_of_a_turn():
    t = scene(
        side("Seer", "Omnis Deathbringer"),
        side(card("Black Hat", unpaid=1, running=True), hand=["Delete"], ram=0),
        dice=[11],
    )
    t.proceed()
    seen = []
    while t.game.active is t.foe:
        seen.append(
            (
                t.table.game.phase,
                t.prompt.partition(":")[0].partition(" (")[0].partition(",")[0],
                t["Black Hat"].running,
            )
        )
        t.do(next(verb for verb in ("roll-for", "draw", "attack", "pass") if t.offers(verb)))
    assert seen == [
        ("initialize", "Unstable", True),
        ("initialize", "Draw a card or install a RAM", False),
        ("initialize", "Draw a card or install a RAM", False),
        ("initialize", "Force quit a card of yours?", False),
        ("deploy", "Deploy", False),
        ("combat", "Swift check before attackers", False),
        ("combat", "Declare an attacker", False),
        ("combat", "Swift check before blockers", True),
        ("combat", "Declare a blocker", True),
        ("combat", "Swift check before damage", True),
    ]


@rule("NS-63", "NS-64", "NS-77", "NS-78", "NS-79", "NS-130")
def test_refresh_readies_and_reboots_only_the_active_players_cards_and_ram():
    t = scene(side("Admin", "The Prodigy", ram=4)).use("Admin").use("The Prodigy", FOE)
    assert (t.bank(), t.offers("activate")) == ((0, 5), False)
    assert (t.next_turn().bank(), t["Admin"].running, t["The Prodigy"].spent) == ((0, 5), True, True)
    assert (t.next_turn().bank(), t["Admin"].running, t.offers("activate", "The Prodigy")) == ((5, 0), False, True)


@rule("NS-65", "NS-66", "NS-75", "NS-36", "NS-R47")
def test_the_two_picks_are_split_freely_and_made_one_at_a_time():
    t = scene(side(), side(deck=["Admin"], ram=0)).end_turn().do("draw")
    assert (t.seen(1, "hand", 1), t.offers("install")) == (["Admin"], True)
    assert (t.do("install").bank(1), t.hand(1), t.offers("install")) == ((1, 0), ["Admin"], False)
    t = scene(side(), side(ram=0)).end_turn().do("install").do("install")
    assert (t.bank(1), t.hand(1), t.prompt[:6]) == ((2, 0), [], "Deploy")


@rule("NS-76")
def test_effects_install_without_a_cap():
    t = scene(side(*crowd(CORPO, 4), hand=["Market"] * 2, ram=8)).play("Market").play("Market")
    assert t.bank() == (0, 16)


@rule("NS-67", "NS-68", "NS-86", "NS-R08", "NS-R42")
def test_force_quit_destroys_your_own_cards_and_refreshes_a_characters_ram():
    theirs = side(card("Black Hat", "Knux"), slots=["Firewall"], planted=["Redirect"], environment=["Mosh Pit"], ram=0)
    t = scene(side("Admin"), theirs).end_turn().until("Force quit").do("force-quit")
    assert t.choices == ["Black Hat", "Firewall", "Knux", "Mosh Pit", "slots:0:1"]
    assert t.do("Knux").do("force-quit").do("Firewall").bank(1) == (0, 0)
    assert t.do("force-quit").do("Black Hat").bank(1) == (3, 0)
    t.do("pass")
    while t.game.active is t.foe:
        assert not t.offers("force-quit")
        t.do("pass")


@rule("NS-70", "NS-R29", "NS-R28")
def test_netcheck_follows_deploy_at_once_for_everyones_cards_with_no_window():
    t = scene(side("Edward"), side(environment=["The Hive"], hand=["Overload Mk. I"]))
    assert (t["Edward"].counters, "Drone" in t) == ({}, False)
    t.do("pass").do("resolve", "Edward")
    assert (t["Edward"].counters, "Drone" in t, t.prompt) == ({"drink": 1}, True, "Swift check before attackers")
    assert t.until("Declare an attacker").do("pass").prompt.startswith("Draw a card")
    assert t.do("draw").do("draw").do("pass").prompt.startswith("Deploy")


@rule("NS-71", "NS-72", "NS-73", "NS-114", "NS-R30")
def test_reset_resolves_triggers_then_clears_damage_then_ends_effects():
    seen = []
    watcher = extra("Watcher", note=when(TURN_END, always)(lambda self, act: seen.append((self.damage, self.defense))))
    t = scene(side(hand=["Strength", "Overload Mk. I", "Overload Mk. I"]), side(watcher))
    t.play("Strength", "Watcher").play("Overload", "Watcher").play("Overload", FOE).end_turn()
    assert (seen, t["Watcher"].damage, t.stats("Watcher"), t.health(1)) == ([(2, 3)], 0, (1, 1), (20, 18))


@rule("NS-80", "NS-81", "NS-24", "NS-R48")
def test_ram_runs_on_play_commits_on_resolution_and_returns_running():
    t = scene(side(hand=["Black Hat", "Death Metal"], ram=5), side(hand=["Delete"])).announce("Black Hat")
    assert t.bank() == (2, 3)
    assert (t.answer().bank(), len(t["Black Hat"].ram)) == ((2, 0), 3)
    assert t.my_next_turn().bank() == (2, 0)
    assert t.play("Death Metal", "Black Hat").bank() == (0, 5)


@rule("NS-82", "NS-84", "NS-85", "NS-R52")
def test_a_gap_is_filled_from_refreshed_then_running_ram_and_then_stays():
    t = scene(side(hand=["EMP Grenade"] * 3), side("Black Hat", ram=1, running=1))
    assert [t.play("EMP", "ram:Black Hat").bank(1) for _ in range(3)] == [(0, 1), (0, 0), (0, 0)]
    assert (len(t["Black Hat"].ram), t.bin(1)) == (2, ["Basic RAM"] * 3)


@rule("NS-83", "NS-R49")
def test_a_rising_cost_takes_ram_and_a_falling_one_gives_it_back_running():
    t = scene(side(hand=["Artificial", "Terminate"]), side("Admin", ram=1)).play("Artificial", ME)
    assert (t.bank(1), t.play("Terminate", "Artificial").bank(1)) == ((0, 0), (0, 1))
    assert scene(side("Hex", hand=["Overload Mk. I"], ram=0)).play("Overload", FOE).bank() == (0, 0)


@rule("NS-R50")
def test_new_ram_fills_a_gap_at_once_and_its_controller_picks_among_several():
    t = scene(
        side(card("Admin", unpaid=1), card("Seer", unpaid=1), extra("Banker", gear=["Chronos"]), ram=0, ram_deck=1)
    ).use("Banker")
    assert t.choices == ["Admin", "Seer"]
    assert (len(t.do("Seer")["Seer"].ram), len(t["Admin"].ram), t.bank()) == (2, 0, (0, 0))


@rule("NS-R51")
def test_a_thiefs_bank_fills_the_gap_and_each_ram_goes_home():
    t = scene(side("Mind Delver", hand=["EMP Grenade", "Death Metal"]), side("Black Hat", ram=0)).use(
        "Mind Delver", "Black Hat"
    )
    assert t.play("EMP", "ram:Black Hat").bank() == (6, 3)
    assert (t.play("Death Metal", "Black Hat").bank(0), t.bank(1)) == ((4, 6), (0, 2))


@rule("NS-62", "NS-87", "NS-88", "NS-89", "NS-90", "NS-91", "NS-92", "NS-93", "NS-R53", "NS-R43", "NS-R02")
def test_one_underpaid_character_has_every_character_and_program_roll_cheapest_first():
    theirs = side(card("Black Hat", "Knux", unpaid=1), "Seer", "Admin", planted=["Fatal Error"], ram=0)
    t = scene(side("Coder"), theirs, dice=[11, 10, 1, 20]).proceed()
    assert (t.choices, len(t.dice)) == (["Admin"], 4)
    assert t.do("Admin").choices == ["Seer", "slots:0:1"]
    assert t.do("slots:0:1").do("Seer").choices == ["Black Hat"]
    assert (t.do("Black Hat").arena(1), t.bin(1), "Knux" in t) == (
        ["Admin", "Black Hat"],
        ["Fatal Error 75", "Seer"],
        True,
    )
    assert t.until("Deploy", 0).next_turn().told("unstable") == 1


@rule("NS-R54")
def test_a_crash_is_immediate_and_the_rolls_go_on_although_it_frees_enough_ram():
    t = scene(side(), side("Admin", card("Seer", unpaid=1), ram=0), dice=[1, 1]).proceed("Admin")
    assert (t.bin(1), t.choices) == (["Admin"], ["Seer"])
    assert t.do("Seer").arena(1) == []


@rule("NS-37", "NS-38", "NS-39", "NS-40", "NS-41", "NS-R55")
def test_synergy_comes_from_each_visible_faction_of_your_persistents():
    mine = side(
        card("Nova", "Knux"),
        extra("Nobody"),
        slots=["Firewall"],
        planted=["Redirect"],
        environment=["Mosh Pit"],
        hand=["Admin"],
        mainframe="Radiant",
        strict=True,
    )
    t = scene(mine, side("Seer", hand=["Delete"]))
    assert t.announce("Admin").me.synergies == {HACKER: 2, WONDERLAND: 1, CYBERNETIC: 1, THRASHER: 1}
    assert t.answer().me.synergy(HACKER) == 3


@rule("NS-42", "NS-157")
def test_each_requirement_icon_needs_a_point_of_synergy():
    playable = [
        scene(side(*crowd(MYSTIC, count), hand=["The Fool", "The Spirit Realm"], strict=True)).choices
        for count in range(3)
    ]
    assert playable == [[], ["The Fool"], ["The Fool", "The Spirit Realm"]]
    tarots = [each for each in CARDS.values() if each.subtype == TAROT]
    assert {(each.kind, *each.needs.items()) for each in tarots} == {(SCRIPT, (MYSTIC, 1))}


@rule("NS-43", "NS-44")
def test_requirements_are_tested_only_as_the_card_is_played():
    t = scene(side("Admin", hand=["System Error"], strict=True), side(hand=["Overload Mk. I"])).announce(
        "System Error", FOE
    )
    assert t.play("Overload", "Admin").my_next_turn().slots(1) == ["System Error"]


@rule("NS-35", "NS-45", "NS-46", "NS-R56", "NS-137")
def test_a_mainframe_effect_is_on_just_while_both_its_thresholds_hold():
    t = scene(side("Iron Maiden", hand=["Death", "Admin"], mainframe="Savage"), side("Roadie"))
    assert t.me.mainframe.tier == 0
    assert t.play("Admin").me.mainframe.tier == 1
    assert t.play("Death", "Admin").me.mainframe.tier == 1
    t = scene(side(extra("Mad", gear=["Neural"]), *crowd(CYBERNETIC, 2), hand=["Delete"], mainframe="Gearhead"))
    assert (t["Mad"].psychosis, t.play("Delete", "Cybernetic A")["Mad"].psychosis) == (10, 15)


@rule("NS-R57")
def test_tokens_cost_nothing_and_vanish():
    t = scene(side("Spirit Guide", hand=["The Empress", "The Hermit"], slots=["Artificial"], ram=12)).play(
        "The Empress"
    )
    assert t["Dreamwalker"].cost == 0
    assert (t.play("The Hermit", "Dreamwalker#1").hand(), t.bin()) == ([FILLER], ["The Empress", "The Hermit"])
