import pytest

from tests.engine.games.netrunner.scene import (
    about,
    cards,
    corp_turn,
    down,
    each,
    marked,
    meet,
    runner_turn,
    scoring,
    up,
)

ESA = "Esâ Afontov: Eco-Insurrectionist"
SABLE = 'Nyusha "Sable" Sintashta: Symphonic Prodigy'
PADMA = "Captain Padma Isbister: Intrepid Explorer"


@about(ESA)
def test_esa_answers_only_the_turns_first_core_damage():
    table = runner_turn(runner=ESA, grip=["Running Hot"] * 6).play("Running Hot").do("use", ESA).finish()
    assert (len(table.grip), len(table.archives)) == (5, 2)
    assert not table.play("Running Hot").reach("use", ESA)
    assert not meet("Tithe", runner=ESA).reach("use", ESA)


@about("Chastushka")
def test_chastushka_sabotages_four_in_place_of_the_breach():
    table = runner_turn(grip=["Chastushka"], hq=["Hedge Fund", "Ice Wall"]).play("Chastushka")
    table.do("discard", "Ice Wall").decline().finish()
    assert (table.hq, len(table.archives), len(table.corp.deck), table.accesses) == (["Hedge Fund"], 4, 7, 0)
    assert not any(card.faceup for card in table.corp.discards)
    assert "Ice Wall" not in table.told(table.runner.seat)


def test_sabotage_takes_from_hq_what_rd_lacks():
    table = runner_turn(grip=["Chastushka"], hq=["Ice Wall"] * 3, filler=2).play("Chastushka")
    assert table.reach("discard")
    assert not table.offers("pass")
    table.do("discard").do("discard").finish()
    assert (table.hq, len(table.corp.deck)) == (["Ice Wall"], 0)


@about("Running Hot")
def test_running_hot_trades_core_damage_for_three_clicks():
    table = runner_turn(grip=["Running Hot", *cards(1)]).play("Running Hot").finish()
    assert (table.runner.clicks, table.runner.core_damage, table.grip, table.credits) == (6, 1, [], (10, 9))


def test_running_hot_as_the_last_card_is_a_flatline():
    assert runner_turn(grip=["Running Hot"]).play("Running Hot").outcome == ("corp", "flatline")


@about("Steelskin Scarring")
def test_steelskin_scarring_draws_three_when_played_and_two_when_lost_to_damage():
    table = runner_turn(grip=["Steelskin Scarring"]).play("Steelskin Scarring")
    assert not table.reach("use")
    assert len(table.grip) == 3
    assert len(meet("Tithe", grip=["Steelskin Scarring"]).do("use", "Steelskin Scarring").grip) == 2


def test_discarding_steelskin_scarring_is_not_trashing_it():
    table = runner_turn(grip=["Steelskin Scarring"] * 6).end_turn().do("discard")
    assert not table.reach("use")
    assert len(table.grip) == 5


@each(("name", "core"), ("Ghosttongue", 1), ("Marrow", 1), ("Begemot", 1), ("PAN-Weave", 0))
def test_a_card_that_hurts_to_install(name, core):
    table = runner_turn(grip=[name, *cards(2)]).do("install", name).finish()
    assert (table.rig, len(table.grip), table.runner.core_damage) == ([name], 1, core)


def test_ghosttongue_lowers_the_cost_of_events_only():
    table = runner_turn(rig=["Ghosttongue"], grip=["Sure Gamble", "Corroder"], credits=(0, 4)).play("Sure Gamble")
    assert table.do("install", "Corroder").finish().credits == (0, 7)
    assert corp_turn(rig=["Ghosttongue"], hq=["Hedge Fund"]).play("Hedge Fund").credits == (14, 10)


def test_marrow_adds_room_and_sabotages_on_a_score():
    table = scoring("Offworld Office", rig=["Marrow"]).finish()
    assert (len(table.archives), table.runner.hand_size(), table.runner.free_memory()) == (1, 8, 5)


def test_begemot_grows_with_core_damage_and_breaks_a_whole_barrier_for_one():
    table = meet("Pharos", rig=["Begemot"], core_damage=3).do("break", "Begemot", 1, 2, 3).finish()
    assert (table.strength("Begemot"), table.got_in, table.credits) == (5, True, (10, 9))
    assert not meet("Pharos", rig=["Begemot"], core_damage=2).reach("break")


@about("Avgustina Ivanovskaya")
def test_avgustina_sabotages_for_the_first_virus():
    table = runner_turn(rig=["Avgustina Ivanovskaya"], grip=["Corroder", "Leech", "Leech"])
    assert [len(table.do("install", name).finish().archives) for name in ("Corroder", "Leech", "Leech")] == [0, 1, 1]


@about("Light the Fire!")
def test_light_the_fire_silences_a_root_and_then_trashes_it():
    table = runner_turn(rig=["Light the Fire!"], servers={"Server 1": ["Offworld Office", up("Manegarm Skunkworks")]})
    table.do("use", "Light the Fire!").finish()
    assert table.archives == ["Manegarm Skunkworks", "Offworld Office"]
    assert (table.runner.core_damage, table.runner.clicks, table.runner.points, table.rig) == (1, 3, 0, [])


def test_light_the_fire_gives_the_abilities_back_after_the_run():
    root = [up("Ice Wall"), up("Mavirus")]
    table = runner_turn(rig=["Light the Fire!"], servers={"Server 1": root}).do("use", "Light the Fire!")
    while table.game.run:
        assert not table.offers("use", "Mavirus")
        table.idle()
    assert table.reach("use", "Mavirus")


@about("The Twinning")
def test_the_twinning_grows_once_a_turn_from_credits_on_installed_cards():
    table = meet("Ice Wall", rig=["The Twinning", "Cezve", "Corroder"])
    table.do("boost", "Corroder", 1).do("spend", 1).do("break").do("spend", 1)
    assert table.count("The Twinning", "power") == 1
    table = runner_turn(rig=["The Twinning", "Corroder"], grip=["Overclock"], servers={"HQ": [up("Ice Wall")]})
    assert table.play("Overclock").run("HQ").do("break").do("spend", 1).count("The Twinning", "power") == 0


def test_the_twinning_buys_at_most_two_accesses():
    table = runner_turn(rig=[up("The Twinning", power=3)]).run("R&D")
    assert table.reach("extra")
    assert table.choices("extra") == [0, 1, 2]
    assert (table.do("extra", 2).finish().accesses, table.count("The Twinning", "power")) == (3, 1)
    assert not table.run("Archives").reach("extra")


@about(SABLE)
def test_sable_gains_a_click_for_the_first_success_on_the_mark():
    table = marked("Archives", runner=SABLE)
    assert [table.run(server).finish().runner.clicks for server in ("HQ", "Archives", "Archives")] == [3, 3, 2]
    assert table.next_turn().game.mark is None


@about("Carpe Diem")
def test_carpe_diem_keeps_a_mark_and_may_run_it():
    table = marked("HQ", runner=SABLE, grip=["Carpe Diem"]).play("Carpe Diem")
    assert (table.options, table.runner.credits) == ([("run", "HQ"), ("pass",)], 13)


def test_a_run_before_the_mark_was_identified_was_not_on_the_mark():
    table = runner_turn(runner=SABLE, grip=["Carpe Diem"])
    for server in ("HQ", "R&D", "Archives"):
        table.run(server).finish()
    table.play("Carpe Diem").do("run").finish()
    assert (table.game.active, table.runner.clicks) == (table.runner, 1)


@about("Pinhole Threading")
def test_pinhole_threading_reaches_another_root_with_the_credits_of_a_central_run():
    servers = {"Archives": ["Mavirus"], "Server 1": [up("Ice Wall"), "PAD Campaign"]}
    table = runner_turn(grip=["Pinhole Threading"], rig=["Cezve"], servers=servers).play("Pinhole Threading")
    assert table.run("Archives").reach("access")
    assert table.choices("access") == ["PAD Campaign"]
    table.do("access").do("trash").do("spend", 2).finish()
    assert (table.archives, table.runner.credits, table.accesses) == (["PAD Campaign"], 7, 1)


def test_pinhole_threading_neither_steals_nor_trashes_an_agenda():
    table = runner_turn(
        grip=["Pinhole Threading", *cards(2)], rig=["Carnivore"], servers={"Server 1": ["Offworld Office"]}
    )
    table.play("Pinhole Threading").run("HQ").do("access")
    assert table.options == [("pass",)]
    assert table.finish().run("Server 1").do("steal").runner.points == 2


def test_pan_weave_moves_a_credit_once_a_turn_if_there_is_one():
    assert runner_turn(rig=["PAN-Weave"]).run("HQ").finish().run("HQ").finish().credits == (9, 11)
    assert runner_turn(rig=["PAN-Weave"], credits=(0, 10)).run("HQ").finish().credits == (0, 10)


@about("Virtuoso")
def test_virtuoso_adds_an_access_when_hq_is_the_mark():
    table = marked("HQ", rig=["Virtuoso"], hq=["Hedge Fund"] * 3)
    assert [table.run("HQ").finish().accesses for _ in range(2)] == [2, 1]


def test_virtuoso_breaches_hq_after_a_run_on_another_mark():
    table = marked("Archives", rig=["Virtuoso", "Docklands Pass"], hq=["Offworld Office"] * 3).run("Archives")
    assert table.reach("steal")
    assert table.game.run is None
    assert table.do("steal").do("steal").finish().runner.points == 4


@about("Cat's Cradle")
def test_cats_cradle_taxes_code_gates_and_breaks_them():
    table = meet(down("Enigma"), down("Ice Wall"), rig=["Cat's Cradle"]).do("rez", "Enigma")
    table.do("boost", "Cat's Cradle", 1).do("break", "Cat's Cradle", 1).do("break", "Cat's Cradle", 2)
    assert table.do("rez", "Ice Wall").credits == (5, 7)


@about("Cezve")
def test_cezve_pays_only_in_runs_on_centrals():
    assert meet("Ice Wall", rig=["Cezve", "Corroder"], credits=(0, 0)).do("break").count("Cezve", "credits") == 1
    assert not meet("Ice Wall", server="Server 1", rig=["Cezve", "Corroder"], credits=(0, 0)).reach("break")


@each(("name", "power"), ("Revolver", 6), ("Endurance", 3), ("Hyperbaric", 1), ("Propeller", 4))
def test_a_card_that_comes_with_power_counters(name, power):
    assert runner_turn(grip=[name]).do("install", name).finish().count(name, "power") == power


def test_revolver_breaks_with_a_counter_or_by_being_trashed():
    table = meet("Karunā", rig=[up("Revolver", power=1)]).do("boost", "Revolver", 1).do("break", "Revolver", 1)
    assert (table.strength("Revolver"), table.count("Revolver", "power")) == (4, 0)
    table.do("break", "Revolver", 2, "by trashing it").finish()
    assert (table.heap, len(table.grip), table.runner.credits) == (["Revolver"], 5, 8)


@about("Backstitching")
def test_backstitching_bypasses_only_in_a_run_on_the_mark():
    table = marked("HQ", rig=["Backstitching"], servers={"HQ": [up("Tollbooth")], "R&D": [up("Ice Wall")]})
    assert not table.run("R&D").reach("use")
    table.run("HQ").do("use", "Backstitching").finish()
    assert (table.got_in, table.rig, table.runner.credits) == (True, [], 10)


@about("No Free Lunch")
def test_no_free_lunch_gives_credits_or_removes_a_tag_without_a_click():
    table = runner_turn(rig=["No Free Lunch"] * 2, tags=2)
    table.do("use", "No Free Lunch", "gain 3 credits").do("use", "No Free Lunch", "remove 1 tag")
    assert (table.runner.credits, table.runner.tags, table.runner.clicks, table.rig) == (13, 1, 4, [])


@about(PADMA)
def test_padma_charges_a_card_with_a_counter_on_the_first_run_on_rd():
    table = runner_turn(runner=PADMA, rig=[up("Propeller", power=2), "Revolver"]).run("R&D")
    assert table.choices("charge") == ["Propeller"]
    assert table.do("charge").finish().count("Propeller", "power") == 3
    assert not table.run("R&D").reach("charge")


@about("Deep Dive")
def test_deep_dive_accesses_two_of_eight_for_a_click():
    rd = ["Hedge Fund", "Offworld Office", *["Ice Wall"] * 5, "Send a Message", "Hostile Takeover"]
    table = runner_turn(grip=["Deep Dive"], rd=rd, clicks=7)
    for server in ("HQ", "R&D", "Archives"):
        assert not table.offers("play")
        table.run(server).finish()
    assert table.play("Deep Dive").choices("access") == ["Hedge Fund", "Ice Wall", "Offworld Office", "Send a Message"]
    table.do("access", "Offworld Office").do("steal").do("use", "Deep Dive").do("access", "Send a Message").do("steal")
    assert not table.reach("use")
    assert (table.runner.points, table.runner.clicks, len(table.corp.deck)) == (5, 2, 17)


@about("Into the Depths")
@pytest.mark.parametrize("ice", [0, 1, 2])
def test_into_the_depths_gives_a_different_reward_for_each_ice_passed(ice):
    layout = {"grip": ["Into the Depths"], "stack": ["Corroder", "Orca"], "servers": {"HQ": ["Ice Wall"] * ice}}
    table = runner_turn(credits=(0, 1), **layout).play("Into the Depths").run("HQ")
    if ice > 0:
        table.do("mode", "gain 4 credits")
    if ice > 1:
        assert table.choices("mode") == ["charge a card", "install a program from the stack"]
        assert table.do("mode", "install a program from the stack").choices("take") == ["Corroder"]
        table.do("take").do("install")
    assert (table.finish().runner.credits, table.rig) == [(0, []), (4, []), (2, ["Corroder"])][ice]


@about("Rigging Up")
def test_rigging_up_charges_what_it_installed():
    table = runner_turn(grip=["Rigging Up", "Hyperbaric", "Cookbook"], rig=[up("Endurance", power=1)]).play(
        "Rigging Up"
    )
    assert table.choices("install") == table.do("install").choices("charge") == ["Hyperbaric"]
    assert (table.do("charge").strength("Hyperbaric"), table.runner.credits) == (2, 10)


def test_endurance_breaks_two_of_any_strength_and_refills_once_a_turn():
    table = meet("Tollbooth", rig=[up("Endurance", power=3)]).do("break", "Endurance", 1).finish()
    assert (table.got_in, table.run("R&D").finish().count("Endurance", "power")) == (True, 2)
    assert meet("Enigma", rig=[up("Endurance", power=2)]).reach("break", "Endurance", 1, 2)


def test_hyperbaric_keeps_the_strength_that_it_buys():
    table = (
        meet("Enigma", rig=[up("Hyperbaric", power=1)]).do("use", "Hyperbaric").do("break", "Hyperbaric", 2).finish()
    )
    assert (table.got_in, table.strength("Hyperbaric"), table.runner.credits) == (True, 2, 7)


def test_propeller_boosts_with_counters():
    table = meet("Wall of Static", rig=[up("Propeller", power=4)]).do("boost", "Propeller", 2).do("break").finish()
    assert (table.got_in, table.count("Propeller", "power"), table.strength("Propeller")) == (True, 2, 0)


@about("Daeg, First Net-Cat")
def test_daeg_charges_on_a_score_and_on_a_steal():
    rig = ["Daeg, First Net-Cat", up("Propeller", power=1)]
    assert scoring("Offworld Office", rig=rig).do("charge").count("Propeller", "power") == 2
    assert (
        runner_turn(rig=rig, hq=["Offworld Office"]).run("HQ").do("steal").do("charge").count("Propeller", "power") == 2
    )


@about("Environmental Testing")
def test_environmental_testing_pays_at_the_fourth_counter_however_it_comes():
    rig = [up("Environmental Testing", power=2), "Stoneship Chart Room"]
    table = (
        runner_turn(rig=rig, grip=["Cookbook", "Corroder"]).do("install", "Cookbook").do("install", "Corroder").finish()
    )
    assert table.count("Environmental Testing", "power") == 3
    table.do("use", "Stoneship Chart Room", "charge a card").do("charge")
    assert (table.runner.credits, table.rig) == (16, ["Cookbook", "Corroder"])


@about("Stoneship Chart Room")
def test_stoneship_chart_room_draws_two():
    table = runner_turn(rig=["Stoneship Chart Room"]).do("use", "Stoneship Chart Room", "draw 2 cards")
    assert (len(table.grip), table.rig, table.runner.clicks) == (7, [], 4)


def test_the_twinning_works_in_both_breaches_that_virtuoso_gives():
    table = marked("R&D", rig=["Virtuoso", up("The Twinning", power=4)], hq=["Hedge Fund"] * 3).run("R&D")
    table.do("extra", 2).do("extra", 2).finish()
    assert [access.server.name for access in table.game.happened("access")] == ["R&D"] * 3 + ["HQ"] * 3


def test_jailbreak_adds_nothing_to_the_breach_that_virtuoso_gives():
    table = (
        marked("R&D", rig=["Virtuoso"], grip=["Jailbreak"], hq=["Hedge Fund"] * 3).play("Jailbreak").run("R&D").finish()
    )
    assert [access.server.name for access in table.game.happened("access")] == ["R&D", "R&D", "HQ"]


def test_a_second_virtuoso_does_not_make_another_run_the_first():
    table = marked("Archives", rig=["Virtuoso"], grip=["Virtuoso"]).run("Archives").finish().do("install")
    assert [breach.server.name for breach in table.run("Archives").finish().game.happened("breach")].count("HQ") == 1


def test_ice_that_is_trashed_in_its_encounter_is_not_passed_for_into_the_depths():
    table = runner_turn(grip=["Into the Depths"], servers={"HQ": [up("Envelopment")]}).play("Into the Depths")
    assert not table.run("HQ").reach("mode")
    assert table.got_in


def test_light_the_fire_follows_the_run_to_another_server():
    servers = {"Server 1": [up("Ice Wall"), "PAD Campaign"], "HQ": [up("Mavirus")]}
    table = runner_turn(rig=["Light the Fire!", "Corroder"], servers=servers).do("use", "Light the Fire!")
    assert table.reach("break")
    table.game.send_to_outermost(table.corp.hq)
    table.do("break")
    assert (table.card("Mavirus").blank, table.card("PAD Campaign").blank) == (True, False)
    assert table.finish().archives == ["Mavirus"]
