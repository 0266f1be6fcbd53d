"""Whatever the rules allow is offered, however useless it looks, and costs the table page no click."""

import pytest
from msgspec.structs import replace

import engine
from engine.core.logs.format import write_log
from engine.core.play.setup import Trial
from tests.engine.games.netrunner.scene import corp_turn, down, runner_turn, up
from tests.engine.logs import played

TAO = "Tāo Salonga: Telepresence Magician"
ZAHYA = "Zahya Sadeghi: Versatile Smuggler"


def spared(table, *words):
    """Whether the option can be reached, and bots and the site would leave it alone."""
    assert table.reach(*words), f"{words} is never offered; now: {table.prompt} {table.options}"
    return table.matching(words)[0] not in table.table.question.sensible()


@pytest.mark.parametrize("revision", [1, 2])
@pytest.mark.parametrize("seed", range(4))
def test_a_game_is_the_same_without_the_questions_that_revision_2_added(seed, revision):
    table = played(engine.ruleset("netrunner"), seed, Trial("system_gateway", random_decks=True))
    required = table.required_steps()
    assert len(required) < len(table.steps)
    found = engine.verify(write_log(replace(table.header, revision=revision), required, table.outcome))
    assert (found.verdict, found.facts) == (engine.Verdict.VERIFIED, table.facts())


# Abilities that wait together.


@pytest.mark.parametrize(("first", "second"), [("Noise: Hacker Extraordinaire", "Cookbook"), ("Cookbook", "Noise")])
def test_the_runner_orders_noise_and_cookbook(first, second):
    table = runner_turn(runner="Noise: Hacker Extraordinaire", rig=["Cookbook"], grip=["Leech"], thorough=True)
    table.do("install", "Leech")
    assert table.table.question.routine
    told = table.do("resolve", first).finish().told()
    assert told.index(f"{first}#1 triggers") < told.rindex(second)


def test_the_corp_orders_nico_and_pad_campaign():
    servers = {"Server 1": [up("Nico Campaign", credits=3)], "Server 2": [up("PAD Campaign")]}
    told = runner_turn(servers=servers, thorough=True).end_turn().do("resolve", "PAD Campaign").finish().told()
    assert told.index("PAD Campaign#1 triggers") < told.index("Nico Campaign#1 triggers")


def test_an_ability_with_nothing_to_do_still_waits_and_by_default_comes_last():
    table = corp_turn(rig=["Smartware Distributor", "Wyldside"], thorough=True).end_turn()
    assert spared(table, "resolve", "Smartware Distributor")
    assert table.table.question.default == ("resolve", "Wyldside#1")


def test_tao_swaps_ice_that_arrived_after_he_triggered():
    table = corp_turn(
        runner=TAO, servers={"Server 1": [down("Accelerated Beta Test", advancement=3)]}, rd=["Enigma", "Hunter"]
    )
    table.do("score").do("use").do("install", "Enigma", "HQ").do("install", "Hunter", "R&D")
    table.answer(("pass",))
    table.do("swap", "Enigma").do("swap", "Hunter")
    assert (table.server("HQ"), table.server("R&D")) == (["Hunter"], ["Enigma"])


# Choices that look useless.


def test_ballista_may_trash_a_program_that_is_not_there():
    table = runner_turn(servers={"HQ": [up("Ballista")]}, thorough=True).run("HQ")
    assert spared(table, "mode", "trash a program")
    assert table.do("mode", "trash a program").finish().got_in
    assert not runner_turn(servers={"HQ": [up("Ballista")]}).run("HQ").finish().got_in


def test_corporate_troubleshooter_needs_no_ice():
    table = corp_turn(servers={"HQ": [up("Corporate Troubleshooter")]}, thorough=True)
    assert spared(table, "use")
    table.do("use").do("x", 2).finish()
    assert (table.corp.credits, table.archives) == (8, ["Corporate Troubleshooter"])


@pytest.mark.parametrize("agenda", ["Nisei MK II", "AstroScript Pilot Program"])
def test_an_agenda_counter_may_be_wasted(agenda):
    table = corp_turn(scored=[up(agenda, agenda=1)], thorough=True)
    assert spared(table, "use")
    assert table.do("use").finish().count(agenda, "agenda") == 0


@pytest.mark.parametrize(
    ("trap", "verb", "price"),
    [("Project Junebug", "pay", 1), ("Aggressive Secretary", "pay", 2), ("Ghost Branch", "use", 0)],
)
@pytest.mark.parametrize("server", ["Server 1", "HQ", "Archives"])
def test_a_trap_without_advancements_may_be_sprung(trap, verb, price, server):
    layout = {"Server 1": {"servers": {server: [trap]}}, "HQ": {"hq": [trap]}, "Archives": {"archives": [trap]}}[server]
    table = runner_turn(rig=["Leech"], thorough=True, **layout).run(server)
    assert spared(table, verb)
    table.do(verb).finish()
    assert (table.corp.credits, len(table.grip), table.rig, table.runner.tags) == (10 - price, 5, ["Leech"], 0)


def test_the_corp_is_not_asked_about_a_trap_that_it_cannot_see_in_rd():
    table = runner_turn(rd=["Project Junebug"], thorough=True).run("R&D")
    assert not table.reach("pay")


def test_deja_vu_may_bring_back_nothing():
    table = runner_turn(grip=["Déjà Vu"], heap=["Diesel"]).play("Déjà Vu").do("pass")
    assert (table.grip, table.heap) == ([], ["Diesel", "Déjà Vu"])


def test_zahya_may_cash_in_a_run_without_accesses():
    table = runner_turn(runner=ZAHYA, hq=["Hedge Fund"], thorough=True).run("HQ").do("jack-out")
    assert spared(table, "use")
    assert not table.do("use").finish().run("HQ").reach("use")


def test_infiltration_may_expose_with_nothing_facedown():
    table = runner_turn(grip=["Infiltration"], thorough=True).play("Infiltration")
    assert spared(table, "mode", "expose a card")
    assert table.do("mode", "expose a card").finish().runner.credits == 10


def test_red_team_may_be_used_with_no_central_left():
    table = runner_turn(rig=[up("Red Team", credits=12)], thorough=True)
    for server in ("HQ", "R&D", "Archives"):
        table.run(server).finish()
    assert spared(table, "use")
    table.do("use")
    assert (table.count("Red Team", "credits"), table.game.active) == (12, table.corp)


def test_the_runner_may_pay_to_remove_a_tag_without_one():
    table = runner_turn(thorough=True)
    assert spared(table, "remove-tag")
    assert (table.do("remove-tag").runner.credits, table.runner.tags) == (8, 0)


def test_psychographics_for_nothing_still_names_a_card():
    table = corp_turn(hq=["Psychographics"], servers={"HQ": ["Ice Wall"], "R&D": ["Ice Wall"]}, thorough=True)
    assert spared(table.play("Psychographics"), "place", "R&D ice 1")


def test_predictive_planogram_may_draw_first():
    table = corp_turn(hq=["Predictive Planogram"], tags=1, thorough=True).play("Predictive Planogram")
    told = table.do("mode", "do both, drawing first").told()
    assert (table.corp.credits, len(table.hq)) == (13, 3)
    assert told.rindex("draws") < told.index("gains 3 credits")


def test_breaking_nothing_is_paid_for_and_does_not_wear_crypsis_out():
    table = runner_turn(rig=["Mayfly", "Crypsis"], servers={"HQ": [up("Rototurret")]}, thorough=True)
    table.run("HQ").do("break", "Mayfly", 1).do("break", "Mayfly", 2)
    assert spared(table, "break", "Crypsis")
    table.do("break", "Crypsis").finish()
    assert (table.runner.credits, table.rig) == (7, ["Crypsis"])


def test_up_to_two_subroutines_may_be_none():
    table = runner_turn(rig=["Cleaver"], servers={"HQ": [up("Ice Wall")]}, thorough=True).run("HQ")
    assert table.reach("break")
    table.answer(("break", "Cleaver#1"))
    assert (table.finish().got_in, table.runner.credits) == (False, 9)


def test_a_tag_that_is_already_prevented_may_be_prevented_again():
    table = runner_turn(rig=["Decoy"] * 2, servers={"HQ": [up("Data Raven")]}, thorough=True).run("HQ")
    table.do("mode", "take a tag").do("use", "Decoy")
    assert spared(table, "use", "Decoy")
    assert (table.do("use", "Decoy").rig, table.runner.tags) == ([], 0)


def test_archives_may_be_accessed_card_by_card():
    table = runner_turn(archives=["Hedge Fund", "Enigma", "Nisei MK II"], thorough=True).run("Archives")
    assert spared(table, "access", "Nisei MK II")
    told = table.do("access", "Nisei MK II").do("access", "Hedge Fund").finish().told()
    assert told.index("steals") < told.index("accesses Hedge Fund") < told.index("accesses Enigma")
    assert table.accesses == 3


# Windows.


def test_gordian_blade_boosts_on_the_approach_with_credits_that_tollbooth_would_take():
    table = runner_turn(rig=["Gordian Blade"], servers={"HQ": ["Tollbooth"]}, credits=(10, 4), thorough=True)
    table.run("HQ").do("rez")
    assert spared(table, "boost", "Gordian Blade", 2)
    table.do("boost", "Gordian Blade", 2)
    assert table.strength("Gordian Blade") == 4
    assert (table.finish().got_in, table.runner.credits) == (False, 2)


@pytest.mark.parametrize("breaker", ["Corroder", "Gordian Blade"])
def test_a_boost_outside_a_run_does_not_last(breaker):
    table = runner_turn(rig=[breaker], thorough=True)
    assert spared(table, "boost")
    assert (table.do("boost").runner.credits, table.strength(breaker)) == (9, 2)


def test_ahead_of_rezzed_ice_a_boost_that_would_not_last_has_words_of_its_own():
    table = runner_turn(rig=["Corroder"], servers={"HQ": [up("Wall of Static")]}, thorough=True).run("HQ")
    assert table.options == [("boost", "Corroder#1", 1, "before the encounter"), ("skip",)]
    table.do("boost", "Corroder", 1, "before the encounter").reach("boost", "Corroder", 2)
    table.do("boost", "Corroder", 1).do("break").do("pass")
    assert (table.runner.credits, table.options) == (7, [("boost", "Corroder#1", 1), ("skip",)])


def test_spin_doctor_draws_after_a_discard_step_with_no_discard():
    table = corp_turn(hq=["Hedge Fund"] * 5, servers={"Server 1": ["Spin Doctor"]}, thorough=True).end_turn()
    table.answer(("pass",))
    assert (table.table.game.phase, spared(table, "rez")) == ("Discard phase", True)
    assert len(table.do("rez").finish().hq) == 7


def test_the_corp_has_every_window_of_a_run():
    table = runner_turn(servers={"HQ": ["Enigma", "Hunter"]}, scored=[up("Nisei MK II", agenda=1)], thorough=True)
    windows = []
    table.run("HQ")
    while table.game.run and not table.game.run.successful:
        windows += [table.table.game.phase.removeprefix("Run: ")] * (table.asked == "corp")
        table.idle()
    assert windows == ["initiation", *["approach", "movement", "movement"] * 2]


# Amounts.


def test_a_breaker_takes_any_number_of_boosts_that_the_runner_can_pay_for():
    table = runner_turn(rig=["Corroder"], servers={"HQ": [up("Wall of Thorns")]}, credits=(5, 5), thorough=True)
    assert table.run("HQ").reach("boost", "Corroder", 2)
    assert [option[2] for option in table.matching(["boost"])] == [1, 2, 3, 4, 5]
    assert [option[2] for option in table.table.question.sensible() if option[0] == "boost"] == [1, 3]
    assert table.do("boost", "Corroder", 2).strength("Corroder") == 4


@pytest.mark.parametrize(("prevented", "left"), [(0, 3), (1, 4), (3, 5)])
def test_crash_space_prevents_any_amount_up_to_three(prevented, left):
    table = corp_turn(servers={"Server 1": [up("Clearinghouse", advancement=2)]}, rig=["Crash Space"], thorough=True)
    table.next_turn().end_turn().do("use", "Clearinghouse").do("use", "Crash Space").do("prevent", prevented)
    assert len(table.grip) == left


def test_account_siphon_may_name_more_than_the_corp_has():
    table = runner_turn(grip=["Account Siphon"], credits=(2, 0), thorough=True).play("Account Siphon").do("use")
    assert spared(table, "take", 5)
    assert table.do("take", 5).credits == (0, 4)


def test_the_runner_says_whether_lost_credits_come_from_stimhack():
    table = runner_turn(grip=["Stimhack", "Diesel"], servers={"HQ": [up("Whitespace")]}, thorough=True)
    table.play("Stimhack").run("HQ")
    assert spared(table, "lose", 1, "Stimhack")
    assert table.do("lose", 1, "Stimhack").finish().runner.credits == 8


def test_khusyuk_takes_any_cost_above_0():
    table = runner_turn(grip=["Khusyuk"], rig=["Rezeki"]).play("Khusyuk")
    assert table.reach("x", 2)
    with pytest.raises(engine.Illegal):
        table.answer(("x", 0))
    table.answer(("x", 1_000))
    assert table.finish().accesses == 0


def test_an_optional_ability_may_be_used_to_no_effect():
    table = corp_turn(servers={"Server 1": [up("Roughneck Repair Squad")]}, thorough=True).do("use")
    assert spared(table, "use", "Roughneck Repair Squad", "remove 1 bad publicity")
    table = runner_turn(rig=["Detente"], thorough=True).run("HQ")
    assert spared(table, "use", "Detente", "host a card from HQ")


def test_greasing_the_palm_may_remove_a_tag_with_nothing_installed():
    table = corp_turn(hq=["Greasing the Palm"], tags=1, thorough=True).play("Greasing the Palm")
    assert spared(table, "use", "Greasing the Palm")
    assert table.do("use", "Greasing the Palm").runner.tags == 0


def test_any_of_many_identical_subroutines_may_be_broken_together():
    table = runner_turn(servers={"HQ": [up("Echo", power=8)]}, rig=["Begemot"]).run("HQ")
    assert table.reach("break", "Begemot", 1, 2, 3)
    for refused in [(8, 5, 2), (2, 2, 5), (2, 5, 9)]:
        with pytest.raises(engine.Illegal):
            table.answer(("break", "Begemot#1", *refused))
    table.answer(("break", "Begemot#1", 2, 5, 8))
    assert table.game.encounter.unbroken == [1, 3, 4, 6, 7]


@pytest.mark.parametrize(("share", "credits", "saved"), [(1, 8, 2), (0, 9, 1)])
def test_the_corp_divides_a_discount_between_the_install_and_the_rez(share, credits, saved):
    """Cybersand Harvester pays for installs only, and gets 2 more for the rez."""
    servers = {"HQ": ["Ice Wall"], "Server 1": [up("Cybersand Harvester", credits=2)]}
    table = corp_turn(hq=["Eminent Domain", "Hadrian's Wall"], servers=servers, credits=(15, 5), thorough=True)
    table.do("use", "Eminent Domain").do("install", "Hadrian's Wall", "HQ").do("discount", share)
    if not share:
        table.do("spend", 1)
    assert (table.corp.credits, table.count("Cybersand Harvester", "credits")) == (credits, saved + 2)
