"""Moves, positions, recodes, tools, Background Tasks and statics."""

import pytest

from tests.engine.games.neocatics.scene import ME, THEM, Scene, battler, card, command, names

THREE = {"mine": ("Alpha", "Beta", "Omega"), "theirs": ("Gamma", "Delta", "Sigma"), "points_to_win": 3}


def with_move(effects, more="", *hand, **scene):
    """My left battler, Tester, has 100 HP and a move with these effects."""
    return Scene(*hand, mine=("Tester", "Beta"), cards=battler("Tester", effects, more), **scene)


def test_nc01_nc03_nc15_nc28_nc29_a_base_move_costs_one_charge_and_lands_at_once():
    scene = Scene(pool=1).hit("Alpha", "Gamma")
    assert (scene.hp("Gamma"), len(scene.me.pool), len(scene.me.discharge)) == (70, 0, 1)
    assert not scene.offers("move")


def test_nc02_nc27_a_battler_offers_each_base_move_and_its_hyper():
    scene = Scene(mine=("Pixel Tabby", "Beta"), attached={"Pixel Tabby": "Hot Start"})
    assert {move for move, _ in scene.offers("move", "Pixel Tabby")} == {"Swipe", "Lucky Pounce", "Hot Start"}


def test_nc32_r21_a_battler_has_one_move_a_turn_base_or_hyper():
    scene = Scene(attached={"Alpha": "Hot Start"}).hit("Alpha", "Gamma")
    assert {user for user, *_ in scene.offers("move")} == {"Beta"}
    assert scene.next_turn().offers("move", "Alpha")


def test_nc23_r31_a_move_targets_any_active_enemy():
    scene = Scene(damage={"Gamma": 70})
    assert scene.offers("move", "Alpha", "Hit") == {("Gamma",), ("Delta",)}
    assert scene.hit("Alpha", "Gamma").offers("move", "Beta", "Hit") == {("Delta",)}


def test_nc24_positions_count_from_the_attackers_left():
    # They placed Gamma on their own left, which is my right.
    assert with_move("{ damage = 10 }", 'target = "enemy 1"').offers("move", "Tester", "Hit") == {("Delta",)}
    assert with_move("{ heal = 10 }", 'target = "ally 1"').offers("move", "Tester", "Hit") == {("Tester",)}
    assert with_move("{ damage = 10 }", 'target = "facing enemy"').offers("move", "Tester", "Hit") == {("Delta",)}


@pytest.mark.parametrize(("position", "hit"), [(1, "Delta"), (2, "Gamma"), (3, "Delta"), (4, "Gamma"), (5, "Delta")])
def test_nc25_positions_wrap(position, hit):
    scene = with_move(f'{{ damage = 10, to = "enemy {position}" }}').do("move", "Tester", "Hit")
    assert (scene.hp(hit), sum(scene.hp("Gamma", "Delta"))) == (90, 190)


def test_r32_positions_wrap_over_the_starting_battlers_and_a_koed_one_keeps_its_slot():
    cards = card("Fifth", "base recode", 'effects = [{ damage = 10, to = "enemy 5" }]')
    scene = Scene(cards=cards, attached={"Omega": "Fifth"}, damage={"Sigma": 70, "Delta": 60}, **THREE)
    scene.hit("Alpha", "Sigma").do("move", "Omega", "Fifth")
    assert scene.hp("Gamma", "Delta") == (100, 30)
    assert not scene.next_turn().hit("Alpha", "Delta").offers("move", "Omega")


def test_nc26_r30_a_move_certain_to_ko_its_user_is_illegal():
    recoil = '{ damage = 10 }, { damage = 20, to = "self" }'
    assert with_move(recoil, damage={"Tester": 79}).hit("Tester", "Gamma").hp("Tester") == 1
    assert not with_move(recoil, damage={"Tester": 80}).offers("move", "Tester")


@pytest.mark.parametrize(
    ("effects", "legal"),
    [
        ('{ damage = 20, to = "all battlers" }', False),
        ('{ damage = 20, to = "ally 3" }', False),
        ('{ damage = 20, to = "chosen ally" }', True),
        ('{ repeat = 2, then = [{ damage = 10, to = "self" }] }', False),
        ('{ flip = 1, heads = [{ damage = 20, to = "self" }], tails = [{ damage = 30, to = "self" }] }', False),
        ('{ either = [{ damage = 20, to = "self" }], or = [{ draw = 1 }] }', True),
        ('{ heal = 10 }, { damage = 20, to = "self" }', True),
        ('{ damage = 20, to = "self" }, { heal = 50 }', False),
        ('{ damage = 20, to = "self", if = "self is damaged" }', False),
        ('{ damage = 20, to = "self", if = "self is stunned" }', True),
        ('{ if = "self is stunned", then = [{ draw = 1 }], else = [{ damage = 20, to = "self" }] }', False),
        ('{ damage = 5, to = "self", per = "your hand" }', False),
        ('{ damage = 5, to = "self", per = "your pool" }', True),
        ('{ prevent = "damage", until = "end of turn" }, { damage = 20, to = "self" }', True),
    ],
)
def test_r30_certain_means_whatever_the_coins_and_choices(effects, legal):
    assert bool(with_move(effects, damage={"Tester": 80}).offers("move", "Tester")) == legal


def test_r30_a_move_that_may_target_its_user_cannot_when_that_would_ko_it():
    scene = with_move("{ damage = 30 }", 'target = "ally"', damage={"Tester": 70, "Beta": 70})
    assert scene.offers("move", "Tester", "Hit") == {("Beta",)}


def test_nc26_r30_a_user_that_chance_would_ko_stays_on_one_hp():
    scene = with_move('{ flip = 1, tails = [{ damage = 50, to = "self" }] }', damage={"Tester": 80})
    scene.do("move", "Tester", "Hit", luck=["tails"])
    assert (scene.hp("Tester"), scene.them.points) == (1, 0)


def test_r33_damage_stays_and_healing_stops_at_full_hp():
    scene = Scene("Hotfix", damage={"Alpha": 10}).hit("Beta", "Gamma").next_turn()
    scene.do("play", "Hotfix", "Alpha").do("choose", 1)
    assert scene.hp("Alpha", "Gamma") == (100, 70)


def test_nc06_r34_a_battler_is_attacked_by_a_damaging_move_even_for_no_damage():
    theirs = ("Mainframe Coon", "Delta")
    scene = with_move("{ damage = 10 }", theirs=theirs, attached={"Mainframe Coon": "Steel Collar"})
    assert scene.hit("Tester", "Mainframe Coon").hp("Mainframe Coon", "Tester") == (190, 90)


def test_nc06_r34_a_harmless_move_a_command_an_infection_and_a_failed_flip_are_no_attack():
    scene = with_move('{ inflict = "infected" }', "", "Ping", theirs=("Mainframe Coon", "Delta"))
    scene.inflict("Beta", "stunned").hit("Tester", "Mainframe Coon").hit("Beta", "Mainframe Coon", luck=["tails"])
    scene.do("play", "Ping", "Mainframe Coon").end_turn(luck=["tails"])
    assert scene.hp("Tester", "Beta", "Mainframe Coon") == (100, 100, 150)


def test_nc30_nc31_nc36_r18_r24_r25_r26_a_hyper_fires_on_its_second_charge_and_is_discarded():
    scene = Scene("Giga Beam").do("attach", "Giga Beam", "Alpha")
    assert not scene.offers("move", "Alpha", "Giga Beam")
    scene.do("store", "Giga Beam")
    assert (scene.hp("Gamma"), scene.offers("store")) == (100, set())
    scene.do("move", "Alpha", "Giga Beam", "Gamma")
    assert (scene.hp("Gamma"), len(scene.me.pool), names(scene.me.discard)) == (10, 2, ["Giga Beam"])


def test_r24_the_second_charge_is_illegal_while_the_hyper_cannot_be_used():
    scene = Scene(attached={"Alpha": "Giga Beam"}).hit("Alpha", "Gamma").do("store", "Giga Beam")
    assert not scene.offers("store") | scene.offers("move", "Alpha")


def test_r27_a_stored_charge_is_a_counter_that_outlasts_the_turn_outside_the_pool():
    scene = Scene(attached={"Alpha": "Giga Beam"}).do("store", "Giga Beam")
    assert len(scene.me.discharge) == 1
    scene.do("charge", "Blank").next_turn()
    (hyper,) = scene.table.view(THEM).cards("attached", ME)
    assert (len(scene.me.pool), hyper.counters["Charges"], hyper.host) == (4, 1, "Alpha#1")


def test_nc04_nc42_a_hyper_recode_adds_a_move_and_takes_none_away():
    scene = Scene("Giga Beam").do("attach", "Giga Beam", "Alpha").do("store", "Giga Beam")
    assert {move for move, _ in scene.offers("move", "Alpha")} == {"Hit", "Giga Beam"}


def test_nc05_nc43_nc44_nc45_r29_a_base_recode_blocks_every_printed_move():
    scene = Scene("Laser Claw", mine=("Pixel Tabby", "Beta"), attached={"Pixel Tabby": "Hot Start"})
    scene.do("attach", "Laser Claw", "Pixel Tabby")
    assert {move for move, _ in scene.offers("move", "Pixel Tabby")} == {"Laser Claw", "Hot Start"}


def test_nc46_nc47_r28_a_base_recode_has_two_uses_that_each_cost_a_charge():
    scene = Scene(attached={"Alpha": "Laser Claw"}).do("move", "Alpha", "Laser Claw", "Gamma")
    assert (scene["Alpha"].uses_left, len(scene.me.pool)) == (1, 3)
    scene.next_turn().do("move", "Alpha", "Laser Claw", "Gamma")
    assert (scene.hp("Gamma"), len(scene.me.pool), names(scene.me.discard)) == (20, 2, ["Laser Claw"])
    assert scene.next_turn().offers("move", "Alpha", "Hit")


def test_nc20_r22_a_battler_takes_one_recode_of_each_type_a_turn():
    scene = Scene("Laser Claw", "Overdraw", "Giga Beam", "Hot Start").do("attach", "Laser Claw", "Alpha")
    assert (scene.offers("attach", "Overdraw"), len(scene.offers("attach", "Hot Start"))) == ({("Beta",)}, 2)
    assert scene.do("attach", "Giga Beam", "Alpha").offers("attach", "Hot Start") == {("Beta",)}
    assert len(scene.next_turn().offers("attach")) == 4


def test_nc40_nc41_r23_replacing_a_recode_resets_it_and_gives_no_new_move():
    scene = Scene("Overdraw", "Blue Screen", attached={"Alpha": ["Laser Claw", "Giga Beam"]})
    scene.do("move", "Alpha", "Laser Claw", "Gamma").do("store", "Giga Beam")
    scene.do("attach", "Overdraw", "Alpha").do("attach", "Blue Screen", "Alpha")
    assert (scene["Alpha"].uses_left, scene["Alpha"].hyper_charges) == (2, 0)
    assert (scene.on("Alpha"), names(scene.me.discard)) == (["Blue Screen", "Overdraw"], ["Laser Claw", "Giga Beam"])
    assert not scene.offers("move", "Alpha")


def test_nc48_nc49_nc50_r36_a_tool_goes_on_an_own_battler_that_has_none():
    scene = Scene("Steel Collar", "Spare Battery")
    assert scene.offers("attach", "Steel Collar") == {("Alpha",), ("Beta",)}
    scene.do("attach", "Steel Collar", "Alpha").next_turn()
    assert scene.offers("attach", "Spare Battery") == {("Beta",)}


def test_nc51_r36_a_discarded_tool_takes_its_effects_along_and_makes_room():
    cards = command("Strip", '{ remove = "tool" }', 'target = "ally"')
    scene = Scene("Strip", "Steel Collar", cards=cards, attached={"Alpha": "Sharpened Bits"})
    scene.do("play", "Strip", "Alpha").hit("Alpha", "Gamma").do("attach", "Steel Collar", "Alpha")
    assert (scene.hp("Gamma"), scene.on("Alpha")) == (70, ["Steel Collar"])


def test_nc51_a_tool_may_say_that_an_effect_stays_and_losing_its_hp_can_ko():
    cards = command("Strip", '{ remove = "tool" }', 'target = "ally"')
    scene = Scene("Strip", cards=cards, attached={"Alpha": "Spare Battery"}, damage={"Alpha": 110})
    scene.do("play", "Strip", "Alpha")
    assert scene["Alpha"].koed
    assert scene.next_turn().table.view(None).seats[ME].counters["Pool size"] == 4 + 2 + 1


def test_nc52_r37_one_task_stays_until_another_replaces_it_or_a_card_removes_it():
    scene = Scene("Open Source", "Uninstall", their_hand=["Overclocked Grid"]).do("play", "Open Source").next_turn()
    assert names(scene.game.task) == ["Open Source"]
    scene.end_turn().do("play", "Overclocked Grid")
    assert (names(scene.game.task), names(scene.me.discard)) == (["Overclocked Grid"], ["Open Source"])
    scene.end_turn().do("play", "Uninstall", "Gamma")
    assert (names(scene.game.task), names(scene.them.discard)) == ([], ["Overclocked Grid"])


def test_nc53_a_task_affects_both_players():
    scene = Scene("Open Source").do("play", "Open Source").next_turn()
    assert (len(scene.me.hand), len(scene.them.hand)) == (5, 5)


def test_nc33_a_static_lasts_until_its_battler_is_koed():
    cards = battler("Guard", more='[[card.static]]\nchange = "damage taken"\nby = -10\nto = "all allies"')
    scene = Scene("Ping", theirs=("Guard", "Delta"), cards=cards, damage={"Guard": 80}).hit("Alpha", "Delta")
    assert scene.hp("Delta") == 80
    assert scene.do("play", "Ping", "Guard").hit("Beta", "Delta").hp("Delta") == 50


def test_nc34_nc35_r38_a_once_a_turn_static_is_free_is_no_move_and_works_on_turn_one():
    scene = Scene(mine=("Patch Calico", "Beta"), damage={"Beta": 50}, turn=1)
    scene.do("static", "Patch Calico", "Purr", "Beta")
    assert (scene.hp("Beta"), len(scene.me.pool), scene.offers("static")) == (60, 4, set())
    assert not scene.end_turn().offers("static")
    assert scene.end_turn().do("static", "Patch Calico", "Purr", "Beta").offers("move", "Patch Calico")


def test_r56_a_card_overrides_the_rules():
    scene = Scene("Second Thread", attached={"Alpha": "Siphon Fang"}).do("play", "Second Thread", "Alpha")
    scene.do("move", "Alpha", "Siphon Fang", "Gamma").do("move", "Alpha", "Siphon Fang", "Gamma")
    assert (scene.hp("Gamma"), scene.on("Alpha"), len(scene.me.pool)) == (40, ["Siphon Fang"], 2)
