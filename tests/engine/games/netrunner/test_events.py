import pytest

from tests.engine.games.netrunner.scene import about, each, runner_turn, up


def play(name, grip=(), **layout):
    return runner_turn(grip=[name, *grip], **layout).play(name)


@each(
    ("name", "credits", "clicks", "hand"),
    ("Sure Gamble", 14, 3, 0),
    ("Easy Mark", 13, 3, 0),
    ("Diesel", 10, 3, 3),
    ("Creative Commission", 14, 2, 0),
    ("VRcation", 9, 2, 4),
)
def test_events_that_give_credits_or_cards(name, credits, clicks, hand):
    table = play(name)
    assert (table.runner.credits, table.runner.clicks, len(table.grip), table.heap) == (credits, clicks, hand, [name])


def test_creative_commission_can_take_the_last_click():
    assert play("Creative Commission", clicks=1).runner.credits == 14


@about("Déjà Vu")
def test_deja_vu_takes_one_card_or_two_viruses():
    heap = ["Corroder", "Medium", "Parasite", "Leech"]
    assert play("Déjà Vu", heap=heap).do("take", "Corroder").offers("credit")
    table = play("Déjà Vu", heap=heap).do("take", "Medium")
    assert table.choices("take") == ["Leech", "Parasite"]
    assert table.do("take", "Leech").grip == ["Leech", "Medium"]
    assert table.offers("credit")


@about("Demolition Run")
def test_demolition_run_trashes_even_an_agenda_for_free():
    table = play("Demolition Run", rd=["Posted Bounty", "Enigma"])
    assert table.choices("run") == ["HQ", "R&D"]
    table.run("R&D").do("use", "Demolition Run").finish()
    assert (table.archives, table.runner.points, table.runner.credits) == (["Posted Bounty"], 0, 8)
    assert not table.run("R&D").reach("use")


@about("Stimhack")
def test_stimhack_lends_nine_to_the_credit_pool_and_costs_a_core_damage():
    table = play("Stimhack", ["Diesel"], credits=(0, 1), servers={"Server 1": [up("Whitespace"), "PAD Campaign"]})
    table.run("Server 1").do("trash", "PAD Campaign").do("spend", 4, "Stimhack").finish()
    assert (table.runner.credits, table.runner.core_damage, table.heap) == (1, 1, ["Diesel", "Stimhack"])


@about("Overclock")
def test_overclock_pays_during_its_run_but_is_not_in_the_credit_pool():
    table = play("Overclock", credits=(0, 1), servers={"Server 1": ["PAD Campaign"]})
    assert (table.run("Server 1").do("trash").finish().runner.credits, table.archives) == (0, ["PAD Campaign"])
    table = play("Overclock", credits=(0, 7), servers={"HQ": [up("Whitespace")]}).run("HQ").finish()
    assert (table.runner.credits, table.got_in) == (3, False)


@about("Account Siphon")
@pytest.mark.parametrize(("corp", "lost"), [(10, 5), (2, 2)])
def test_account_siphon_drains_in_place_of_the_breach(corp, lost):
    table = play("Account Siphon", credits=(corp, 0), hq=["Posted Bounty"]).do("use", "Account Siphon")
    assert max(table.choices("take")) == lost
    assert (table.do("take", lost).credits, table.runner.tags, table.accesses) == ((corp - lost, 2 * lost), 2, 0)


def test_account_siphon_may_breach_as_usual():
    table = play("Account Siphon", hq=["Posted Bounty"]).do("breach").do("steal")
    assert (table.runner.tags, table.runner.points) == (0, 1)


@about("Forged Activation Orders")
def test_forged_activation_orders_makes_the_corp_rez_or_trash():
    layout = {"servers": {"HQ": ["Enigma", up("Chum")]}}
    table = play("Forged Activation Orders", **layout)
    assert table.choices("choose") == ["Enigma"]
    assert (table.do("choose").do("rez").corp.credits, table.card("Enigma").active) == (7, True)
    assert play("Forged Activation Orders", **layout).do("choose").do("trash").archives == ["Enigma"]


@about("Inside Job")
def test_inside_job_bypasses_the_first_ice_that_is_encountered():
    table = play("Inside Job", servers={"HQ": ["Enigma", up("Wall of Static")]}).run("HQ").finish()
    assert table.got_in


def test_inside_job_is_used_up_even_if_femme_fatale_bypasses_first():
    table = runner_turn(
        grip=["Femme Fatale", "Inside Job"], credits=(0, 20), servers={"HQ": [up("Ping"), up("Ice Wall")]}
    )
    table.do("install").do("choose", "Ping").play("Inside Job").run("HQ").do("resolve", "Femme Fatale").do("pay")
    assert not table.finish().got_in


@about("Special Order")
def test_special_order_fetches_and_shows_an_icebreaker():
    table = play("Special Order", stack=["Leech", "Mimic"])
    assert table.choices("take") == ["Mimic"]
    assert table.do("take").grip == ["Mimic"]
    assert "Mimic" in table.told(0)


@about("Mutual Favor")
def test_mutual_favor_installs_only_after_a_successful_run():
    table = play("Mutual Favor", stack=["Mimic"]).do("take", "Mimic")
    assert (table.grip, table.offers("credit")) == (["Mimic"], True)
    for words, grip, rig, credits in ((("install",), [], ["Mimic"], 7), (("pass",), ["Mimic"], [], 10)):
        table = runner_turn(grip=["Mutual Favor"], stack=["Mimic"]).run("HQ").play("Mutual Favor").do("take").do(*words)
        assert (table.grip, table.rig, table.runner.credits, table.runner.clicks) == (grip, rig, credits, 2)


@about("Modded")
def test_modded_takes_three_off_a_program_or_hardware():
    table = play("Modded", ["Magnum Opus", "Cyberfeeder", "Decoy", "The Toolbox"], credits=(0, 2))
    assert table.choices("install") == ["Cyberfeeder", "Magnum Opus"]
    assert (table.do("install", "Magnum Opus").runner.credits, table.runner.clicks) == (0, 3)


@about("The Maker’s Eye")
def test_the_makers_eye_sees_three_cards_in_order():
    table = play("The Maker’s Eye", rd=["Enigma", "Posted Bounty", "Chum", "Hunter"]).do("steal").finish()
    assert [card.name for card in table.table.view(1).cards("deck", 0)] == ["Chum", "Enigma"]
    assert table.accesses == 3


@about("Tinkering")
def test_tinkering_lets_any_breaker_at_the_ice():
    table = play("Tinkering", servers={"HQ": [up("Wall of Static")]}, rig=["Mimic", "Yog.0"]).do("choose").run("HQ")
    assert table.choices("break") == ["Mimic", "Yog.0"]


@about("Infiltration")
def test_infiltration_gains_two_or_exposes_an_unrezzed_card():
    layout = {"servers": {"HQ": ["Enigma", up("Chum")]}}
    assert play("Infiltration", **layout).do("mode", "gain 2 credits").runner.credits == 12
    table = play("Infiltration", **layout).do("mode", "expose a card")
    assert table.choices("expose") == ["Enigma"]
    assert "Enigma" in table.do("expose").told(None)
    assert not table.card("Enigma").active


@about("Wildcat Strike")
@pytest.mark.parametrize(("mode", "after"), [("gains 6 credits", (14, 0)), ("draws 4 cards", (8, 4))])
def test_wildcat_strike_is_the_corps_choice(mode, after):
    table = play("Wildcat Strike")
    assert table.asked == "corp"
    assert (table.do("mode", f"the Runner {mode}").runner.credits, len(table.grip)) == after


@about("Tread Lightly")
def test_tread_lightly_adds_three_to_ice_alone_for_its_run():
    table = play("Tread Lightly", servers={"HQ": ["Ice Wall", "Red Herrings"], "R&D": ["Ping"]}).run("HQ")
    assert table.do("rez", "Red Herrings").do("rez", "Ice Wall").corp.credits == 5
    assert table.run("R&D").do("rez", "Ping").corp.credits == 3


@about("Jailbreak")
@pytest.mark.parametrize("server", ["HQ", "R&D"])
def test_jailbreak_draws_and_accesses_one_more_if_successful(server):
    table = play("Jailbreak", hq=["Enigma"] * 3)
    assert table.choices("run") == ["HQ", "R&D"]
    assert (table.run(server).finish().accesses, len(table.grip)) == (2, 1)
    assert play("Jailbreak").run(server).do("jack-out").grip == []
