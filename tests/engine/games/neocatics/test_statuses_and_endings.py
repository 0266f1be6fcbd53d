"""Stunned and Infected, Elevate, Vengeance Claws, KOs and results."""

import pytest

from tests.engine.games.neocatics.scene import BLANK, ME, THEM, Scene, battler, command, names, start

THREE = {"mine": ("Alpha", "Beta", "Omega"), "theirs": ("Gamma", "Delta", "Sigma"), "points_to_win": 3}
STUN = command("Stun", '{ inflict = "stunned" }', 'target = "any battler"\nelevate = 1')
INFECT = command("Infect", '{ inflict = "infected" }', 'target = "any battler"')
BLAST = command("Blast", '{ damage = 50, to = "all battlers" }')


def marks(scene, name):
    cards = scene.table.view(None).cards("battlers", scene[name].player.seat)
    return [mark for card in cards if card.name == name for mark in card.marks if not mark.startswith("Position")]


def under_claws(*hand, **scene):
    """My turn, with Beta KOed."""
    damage = {"Beta": 80} | scene.pop("damage", {})
    return Scene("Ping", *hand, damage=damage, **scene).do("play", "Ping", "Beta")


def test_nc54_r43_statuses_coexist_and_an_infection_does_not_stack():
    scene = Scene().inflict("Gamma", "stunned").inflict("Gamma", "infected").inflict("Gamma", "infected")
    assert marks(scene, "Gamma") == ["Stunned", "Infected"]
    assert scene.end_turn(luck=["tails"]).hp("Gamma") == 80


def test_nc55_a_status_outlasts_recoding_and_moving_but_not_a_cure():
    scene = Scene("Laser Claw", "Hotfix").inflict("Alpha", "infected").inflict("Alpha", "stunned")
    scene.do("attach", "Laser Claw", "Alpha").do("move", "Alpha", "Laser Claw", "Gamma", luck=["heads"])
    assert marks(scene, "Alpha") == ["Stunned", "Infected"]
    assert marks(scene.do("play", "Hotfix", "Alpha").do("choose", 2), "Alpha") == ["Stunned"]


def test_nc07_nc08_nc56_r35_a_koed_battler_turns_face_down_and_loses_statuses_and_attachments():
    scene = Scene(damage={"Gamma": 70}, attached={"Gamma": ["Laser Claw", "Giga Beam", "Pack Radio"]}, their_pool=1)
    scene.inflict("Gamma", "stunned").inflict("Gamma", "infected").hit("Alpha", "Gamma")
    assert (scene["Gamma"].piece.face_up, scene["Gamma"].infected, scene["Gamma"].stunned_until) == (False, False, 0)
    assert sorted(names(scene.them.discard)) == ["Giga Beam", "Laser Claw", "Pack Radio"]
    assert {user for user, *_ in scene.end_turn().offers("move")} == {"Delta"}


def test_nc07_one_hp_is_not_a_ko_and_below_zero_is():
    scene = Scene(damage={"Gamma": 69, "Delta": 90}).hit("Alpha", "Gamma").hit("Beta", "Delta")
    assert (scene["Gamma"].koed, scene["Delta"].koed) == (False, True)


@pytest.mark.parametrize(("side", "hp"), [("heads", 70), ("tails", 100)])
def test_nc57_nc58_nc59_r40_a_stunned_battler_flips_and_pays_either_way(side, hp):
    scene = Scene().inflict("Alpha", "stunned").hit("Alpha", "Gamma", luck=[side])
    assert (scene.hp("Gamma"), len(scene.me.pool), scene.offers("move", "Alpha")) == (hp, 3, set())


def test_nc60_tails_discards_a_hyper():
    scene = Scene(attached={"Alpha": "Giga Beam"}).inflict("Alpha", "stunned")
    scene.fire("Alpha", "Giga Beam", "Gamma", luck=["tails"])
    assert (scene.hp("Gamma"), names(scene.me.discard)) == (100, ["Giga Beam"])


@pytest.mark.parametrize("side", ["heads", "tails"])
def test_nc61_a_base_recode_takes_a_use_on_either_side(side):
    scene = Scene(attached={"Alpha": "Laser Claw"}).inflict("Alpha", "stunned")
    assert scene.do("move", "Alpha", "Laser Claw", "Gamma", luck=[side])["Alpha"].uses_left == 1


@pytest.mark.parametrize(("name", "turn_ends"), [("Gamma", 2), ("Alpha", 3)])
def test_nc62_r39_stun_ends_with_the_first_turn_that_its_controller_begins(name, turn_ends):
    scene = Scene("Stun", cards=STUN).do("play", "Stun", name)
    for _ in range(turn_ends):
        assert marks(scene, name) == ["Stunned"]
        scene.end_turn()
    assert marks(scene, name) == []


def test_r43_a_second_stun_renews_the_first():
    scene = Scene("Stun", their_hand=["Stun"], cards=STUN).do("play", "Stun", "Gamma").end_turn()
    scene.do("play", "Stun", "Gamma").next_turn()
    assert marks(scene, "Gamma") == ["Stunned"]
    assert marks(scene.end_turn(), "Gamma") == []


def test_nc63_nc64_r41_an_infection_deals_20_at_the_end_of_every_turn_until_heads():
    scene = Scene("Infect", cards=INFECT).do("play", "Infect", "Gamma")
    assert scene.end_turn(luck=["tails"]).hp("Gamma") == 80
    assert scene.end_turn(luck=["heads"]).hp("Gamma") == 60
    assert scene.end_turn().hp("Gamma") == 60


def test_r41_a_setting_keeps_an_infection_to_its_owners_turns():
    scene = Scene(infection="own-turn").inflict("Gamma", "infected")
    assert scene.end_turn().hp("Gamma") == 100
    assert scene.end_turn(luck=["tails"]).hp("Gamma") == 80


def test_r42_the_damage_comes_first_and_only_survivors_flip():
    scene = Scene(damage={"Gamma": 80}).inflict("Gamma", "infected").inflict("Delta", "infected")
    scene.end_turn(luck=["heads"])
    assert (scene["Gamma"].koed, scene.hp("Delta"), marks(scene, "Delta")) == (True, 80, [])


def test_r44_a_turn_ends_with_cards_then_infection_then_flips_from_the_active_player_then_stun():
    mend = '[[card.static]]\nwhen = "turn ends"\neffects = [{ heal = 10 }]'
    scene = Scene(theirs=("Mender", "Delta"), cards=battler("Mender", more=mend), damage={"Mender": 80})
    scene.inflict("Delta", "stunned").end_turn().inflict("Alpha", "infected").inflict("Mender", "infected")
    told = len(scene.table.narration)
    scene.end_turn(luck=["tails", "heads"])
    assert [remark.text for remark in scene.table.narration[told:]] == [
        "A static of Mender takes effect.",
        "Mender#1 regains 10 HP.",
        "The infection acts on Mender#1, Alpha#1.",
        "Mender#1 takes 20 damage.",
        "Alpha#1 takes 20 damage.",
        "Player 2 flips tails.",
        "Player 1 flips heads.",
        "Alpha#1 is no longer Infected.",
        "Delta#1 is no longer Stunned.",
        "Player 1 begins turn 5.",
    ]


def test_nc65_r45_a_card_is_elevated_on_the_opponents_turn_for_its_cost_in_charges():
    scene = Scene(their_hand=["Firewall", "Ping", "Quick Fetch"], their_pool=1).hit("Alpha", "Gamma")
    assert (scene.asked, {words[0] for words in scene.offers("elevate")}) == (THEM, {"Ping"})
    scene.do("elevate", "Ping", "Beta")
    assert (scene.hp("Beta"), len(scene.them.pool), len(scene.them.discharge)) == (80, 0, 1)


def test_r45_on_its_owners_turn_an_elevate_card_costs_nothing():
    assert len(Scene("Ping").do("play", "Ping", "Gamma").me.pool) == 4


def test_r46_an_elevated_card_resolves_before_the_action_that_it_answers():
    scene = Scene(their_hand=["Stun"], their_pool=1, cards=STUN).hit("Alpha", "Gamma")
    assert scene.do("elevate", "Stun", "Alpha", luck=["tails"]).hp("Gamma") == 100


@pytest.mark.parametrize(
    "action",
    [
        ("charge", BLANK),
        ("play", "Quick Fetch"),
        ("attach", "Steel Collar", "Beta"),
        ("store", "Giga Beam"),
        ("static", "Patch Calico", "Purr", "Beta"),
        ("pass",),
    ],
)
def test_r46_every_action_and_the_end_of_the_turn_can_be_answered(action):
    mine = {"mine": ("Patch Calico", "Beta"), "attached": {"Beta": "Giga Beam"}, "damage": {"Beta": 80}}
    scene = Scene("Quick Fetch", "Steel Collar", pool=1, their_hand=["Ping"], their_pool=1, **mine).do(*action)
    assert (scene.game.active, scene.asked) == (ME, THEM)
    scene.do("elevate", "Ping", "Beta")
    assert (scene["Beta"].koed, scene.me.attached.cards, scene.me.declared.cards) == (True, [], [])


@pytest.mark.parametrize(("victim", "hp"), [("Alpha", (20, 100)), ("Gamma", (0, 100))])
def test_r46_a_move_whose_user_or_target_is_koed_in_answer_does_nothing(victim, hp):
    scene = Scene(their_hand=["Ping"], their_pool=1, damage={"Alpha": 80, "Gamma": 80}).hit("Alpha", "Gamma")
    scene.do("elevate", "Ping", victim)
    assert (scene.hp("Gamma", "Delta"), len(scene.me.pool)) == (hp, 3)


def test_r47_any_number_of_cards_is_elevated_to_one_action_or_to_several_apart_from_ones_own_console_card():
    scene = Scene(their_hand=["Ping"] * 4, their_pool=4).hit("Alpha", "Gamma")
    scene.do("elevate", "Ping", "Alpha").do("elevate", "Ping", "Alpha").do("skip")
    scene.hit("Beta", "Delta").do("elevate", "Ping", "Alpha").do("skip")
    assert scene.do("pass").do("skip").do("play", "Ping", "Alpha").hp("Alpha", "Gamma", "Delta") == (20, 70, 70)


def test_r47_a_cancelled_move_stays_cancelled_after_a_second_elevate():
    veto = command("Veto", '{ cancel = "move" }', "elevate = 1")
    scene = Scene(their_hand=["Veto", "Ping"], their_pool=2, cards=veto).hit("Alpha", "Gamma")
    assert scene.do("elevate", "Veto").do("elevate", "Ping", "Alpha").hp("Alpha", "Gamma") == (80, 100)


def test_a_player_who_could_pay_is_asked_whether_or_not_they_hold_an_elevate_card():
    for their_pool, asked in ((0, ME), (1, THEM)):
        table = Scene(pool=0, their_pool=their_pool).table
        table.answer(ME, ("charge", BLANK))
        assert table.question.seat == asked


def test_nc66_nc67_claws_let_the_pool_hold_six():
    assert under_claws(pool=5).offers("charge")
    assert not under_claws(pool=6).offers("charge")
    seats = under_claws().table.view(None).seats
    assert [seat.counters.get("Vengeance Claws") for seat in seats] == ["on", None]


def test_nc68_r49_claws_allow_a_second_card_into_the_pool():
    scene = under_claws(pool=0).do("charge", BLANK).do("charge", BLANK)
    assert (len(scene.me.pool), scene.offers("charge")) == (2, set())


def test_nc69_r50_claws_give_one_more_paid_move_and_no_extra_turn():
    scene = under_claws().hit("Alpha", "Gamma").hit("Alpha", "Gamma")
    assert (scene.hp("Gamma"), len(scene.me.pool), scene.offers("move")) == (40, 2, set())
    assert scene.end_turn().game.active == THEM


def test_r50_the_extra_move_is_the_players_and_not_each_battlers():
    scene = under_claws(**THREE).hit("Alpha", "Gamma").hit("Alpha", "Gamma").hit("Omega", "Delta")
    assert not scene.offers("move")


def test_r50_the_extra_move_does_not_use_up_one_that_a_card_gives_later():
    scene = under_claws("Second Thread").next_turn().hit("Alpha", "Gamma").hit("Alpha", "Gamma")
    assert scene.do("play", "Second Thread", "Alpha").hit("Alpha", "Gamma").hp("Gamma") == 10


def test_r48_r51_claws_end_at_once_on_equal_numbers_and_the_pool_keeps_its_surplus():
    scene = under_claws(pool=6, damage={"Gamma": 70}).hit("Alpha", "Gamma")
    assert (len(scene.me.pool), scene.offers()) == (5, {("pass",)})
    assert not scene.next_turn().hit("Alpha", "Delta").offers("charge")
    assert scene.next_turn().hit("Alpha", "Delta").offers("charge")


def test_r48_claws_do_not_stack():
    scene = Scene("Blast", cards=BLAST, damage={"Beta": 50, "Omega": 50}, **THREE).do("play", "Blast")
    assert (len(scene.me.standing), scene.table.view(None).seats[ME].counters["Pool size"]) == (1, 6)


def test_nc71_nc72_each_ko_scores_a_point_and_two_win():
    scene = Scene(damage={"Gamma": 70, "Delta": 70}).hit("Alpha", "Gamma")
    assert (scene.me.points, scene.result) == (1, None)
    assert scene.hit("Beta", "Delta").result == (ME, "points")


def test_nc70_nc73_r10_the_modes_points_win_with_battlers_still_standing():
    assert Scene(damage={"Gamma": 70}, points_to_win=1).hit("Alpha", "Gamma").result == (ME, "points")


def test_nc74_r10_losing_every_battler_loses_short_of_the_points():
    scene = Scene(damage={"Gamma": 70, "Delta": 70}, points_to_win=3).hit("Alpha", "Gamma").hit("Beta", "Delta")
    assert scene.result == (ME, "wipe-out")


def test_r52_the_opponent_scores_a_ko_whatever_caused_it():
    scene = under_claws()
    assert (scene.me.points, scene.them.points) == (0, 1)


@pytest.mark.parametrize(
    ("damage", "winner"),
    [
        ({"Alpha": 60, "Gamma": 40, "Delta": 40}, THEM),
        ({"Alpha": 10, "Delta": 20}, ME),
        ({"Beta": 9, "Gamma": 9}, None),
    ],
)
def test_r53_at_time_on_equal_points_the_weakest_battler_loses(damage, winner):
    scene = Scene(damage=damage)
    scene.table.interrupt("time")
    assert scene.result == (winner, "time")


def test_r53_at_time_points_come_before_hp():
    scene = Scene(damage={"Alpha": 99, "Gamma": 70}).hit("Alpha", "Gamma")
    scene.table.interrupt("time")
    assert scene.result == (ME, "time")


@pytest.mark.parametrize(("mine", "theirs", "winner"), [(60, 70, ME), (70, 60, THEM), (60, 60, None)])
def test_r54_when_both_sides_fall_together_the_lower_hp_loses(mine, theirs, winner):
    scene = Scene("Blast", cards=BLAST, damage={"Alpha": mine, "Beta": 50, "Gamma": 50, "Delta": theirs})
    assert scene.do("play", "Blast").result == (winner, "double-ko")


def test_r55_a_player_may_concede_at_any_time():
    scene = Scene(pool=["Ping", "Hotfix"]).hit("Alpha", "Gamma")
    scene.table.interrupt("concede", THEM)
    assert scene.result == (ME, "concession")
    table = start()
    table.interrupt("forfeit", ME)
    assert table.outcome.winner == THEM


def test_a_game_that_goes_nowhere_has_no_last_turn():
    scene = Scene(turn=205)
    assert (scene.result, scene.table.limit, scene.game.turn) == (None, None, 205)
