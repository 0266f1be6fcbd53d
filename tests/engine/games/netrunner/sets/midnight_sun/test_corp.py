import pytest

from tests.engine.games.netrunner.scene import about, cards, corp_turn, down, each, meet, runner_turn, scoring, up

OB = "Ob Superheavy Logistics: Extract. Export. Excel."
PRAVDIVOST = "Pravdivost Consulting: Political Solutions"


@each(
    ("name", "got_in", "grip", "core", "tags", "credits"),
    ("Hákarl 1.0", False, 4, 1, 0, (10, 10)),
    ("Wave", True, 5, 0, 0, (11, 10)),
    ("Anemone", True, 4, 0, 0, (10, 10)),
    ("Bathynomus", True, 2, 0, 0, (10, 10)),
    ("Ivik", False, 3, 0, 0, (10, 10)),
    ("Mestnichestvo", False, 5, 0, 0, (10, 7)),
    ("Vasilisa", True, 5, 0, 1, (10, 10)),
    ("Maskirovka", False, 5, 0, 0, (12, 10)),
)
def test_what_unbroken_ice_does(name, got_in, grip, core, tags, credits):
    table = meet(name).finish()
    assert (table.got_in, len(table.grip), table.runner.core_damage) == (got_in, grip, core)
    assert (table.runner.tags, table.credits) == (tags, credits)


@about("Élivágar Bifurcation")
def test_elivagar_may_derez_a_card():
    table = scoring("Élivágar Bifurcation", servers={"HQ": [up("Ice Wall"), "Enigma"]})
    assert table.choices("derez") == ["Ice Wall"]
    assert table.offers("pass")
    assert not table.do("derez").card("Ice Wall").rezzed


@about("Midnight-3 Arcology")
def test_midnight_3_draws_three_and_skips_one_discard_step():
    table = scoring("Midnight-3 Arcology", hq=["Hedge Fund"] * 5).next_turn()
    assert len(table.hq) == 8
    assert table.next_turn().end_turn().reach("discard")


@each(("name", "advancement", "gain"), ("Refuge Campaign", 0, 2), ("Ubiquitous Vig", 3, 3))
def test_an_asset_that_pays_each_turn(name, advancement, gain):
    assert runner_turn(servers={"Server 1": [up(name, advancement=advancement)]}).next_turn().corp.credits == 10 + gain


@about("Trieste Model Bioroids")
def test_trieste_leaves_the_chosen_bioroid_only_its_own_ability():
    servers = {"Server 1": ["Trieste Model Bioroids"], "R&D": [up("Ice Wall")]}
    table = meet("Viktor 1.0", "Hákarl 1.0", servers=servers, rig=[up("Endurance", power=4)])
    assert table.do("rez", "Trieste Model Bioroids").choices("choose") == ["Hákarl 1.0", "Viktor 1.0"]
    assert table.do("choose", "Viktor 1.0").reach("break")
    assert not table.offers("break", "Endurance")
    table.do("break", "Viktor 1.0", 1).do("break", "Viktor 1.0", 2)
    assert table.reach("break", "Endurance", 1, 2)


@about("Echo")
def test_echo_counts_its_own_rez_and_later_harmonic_ones():
    table = meet(down("Wave"), down("Echo"), servers={"R&D": [up("Echo", power=1)]})
    table.do("rez", "Wave").do("resolve", "Echo").do("rez", "Echo")
    assert not table.finish().got_in
    assert [len(table.game.subroutines(server.ice[0])) for server in (table.corp.hq, table.corp.rd)] == [1, 3]
    assert table.corp.credits == 8


def test_hakarl_derezzes_a_card_to_stop_clicking_through_bioroids_for_the_turn():
    table = meet(down("Hákarl 1.0"), servers={"R&D": [up("Viktor 1.0"), up("Ice Wall")]}).do("rez", "Hákarl 1.0")
    assert table.choices("derez") == ["Ice Wall", "Viktor 1.0"]
    assert not table.do("derez", "Ice Wall").reach("break")
    assert not table.run("R&D").reach("break")
    assert table.next_turn().next_turn().run("HQ").reach("break", "Hákarl 1.0")


def test_wave_fetches_ice_only_when_rezzed_in_a_run_on_its_server():
    table = meet(down("Wave"), rd=["Hedge Fund", "Enigma"]).do("rez").do("use", "Wave")
    assert table.choices("take") == table.do("take").hq == ["Enigma"]
    assert "Enigma" in table.told(table.runner.seat)
    assert not scoring("Send a Message", servers={"HQ": ["Wave"]}).do("rez").reach("use")


@about("Big Deal")
def test_big_deal_scores_at_once_and_ends_the_action_phase():
    table = corp_turn(hq=["Big Deal"], credits=(17, 0), servers={"Server 1": ["Offworld Office"]}).play("Big Deal")
    table.do("place").do("score").finish()
    assert (table.corp.points, table.game.active, table.archives) == (2, table.runner, [])


def test_big_deal_asks_about_scoring_whatever_the_card():
    table = corp_turn(hq=["Big Deal"], credits=(17, 0), servers={"Server 1": ["Send a Message"]}).play("Big Deal")
    assert table.do("place").options == [("pass",)]
    assert "core" in table.prompt


@about("Blood in the Water")
@pytest.mark.parametrize(("grip", "scores"), [(2, True), (3, False)])
def test_blood_in_the_water_needs_as_many_as_the_grip(grip, scores):
    table = corp_turn(grip=cards(grip), servers={"Server 1": [down("Blood in the Water", advancement=2)]})
    assert table.offers("score") == scores


@about("Regenesis")
def test_regenesis_adds_a_facedown_agenda_without_scoring_it():
    table = scoring("Regenesis", archives=["Offworld Office", up("Send a Message"), "Ice Wall"])
    assert table.choices("reveal") == ["Offworld Office"]
    assert (table.do("reveal").finish().corp.points, table.corp.credits) == (3, 10)


def test_a_played_operation_spoils_regenesis_but_moon_pool_does_not():
    servers = {"Server 1": [down("Regenesis", advancement=3)], "Server 2": [up("Moon Pool")]}
    layout = {"servers": servers, "archives": ["Offworld Office"], "hq": ["Hedge Fund"]}
    assert not corp_turn(**layout).play("Hedge Fund").do("score").reach("reveal")
    assert corp_turn(**layout).do("use", "Moon Pool").do("score").reach("reveal")


@about("Bladderwort")
@pytest.mark.parametrize(("credits", "grip"), [(2, 3), (3, 4), (4, 5)])
def test_each_bladderwort_looks_at_the_credits_after_its_own_gain(credits, grip):
    servers = {"Server 1": [up("Bladderwort")], "Server 2": [up("Bladderwort")]}
    table = runner_turn(servers=servers, credits=(credits, 5)).end_turn().do("resolve").finish()
    assert (table.corp.credits, len(table.grip)) == (credits + 2, grip)


@about("Moon Pool")
def test_moon_pool_recycles_two_and_advances_once_for_each_agenda():
    servers = {"Server 1": [up("Moon Pool")], "HQ": ["Enigma"]}
    table = corp_turn(
        servers=servers, hq=["Offworld Office", "Ice Wall", "Hedge Fund"], archives=[up("Send a Message")]
    )
    table.do("use", "Moon Pool").do("discard", "Offworld Office").do("discard", "Ice Wall")
    assert table.choices("shuffle") == ["Ice Wall", "Offworld Office"]
    assert not table.do("shuffle").do("shuffle").do("place", "Enigma").reach("place")
    assert (table.archives, len(table.corp.deck), table.count("Enigma", "advancement")) == (["Send a Message"], 12, 1)


def test_anemone_trades_a_card_for_two_net_damage():
    table = meet(down("Anemone"), hq=["Hedge Fund"]).do("rez").do("use", "Anemone").do("discard").finish()
    assert (len(table.grip), table.archives) == (2, ["Hedge Fund"])
    assert not meet(down("Anemone")).do("rez").reach("use")


def test_bathynomus_is_stronger_on_archives():
    assert [meet("Bathynomus", server=server).strength("Bathynomus") for server in ("HQ", "Archives")] == [1, 4]


def test_ivik_is_cheaper_for_each_rezzed_code_gate():
    table = meet(down("Ivik"), servers={"R&D": [up("Enigma"), up("Wave"), "Enigma", up("Ice Wall")]})
    assert table.do("rez").corp.credits == 5


@about("Mitosis")
def test_mitosis_makes_two_servers_whose_cards_wait_a_turn():
    table = corp_turn(hq=["Mitosis", "Hostile Takeover", "PAD Campaign", "Ice Wall"]).play("Mitosis")
    table.do("install", "Hostile Takeover")
    assert {option[2] for option in table.options if option[0] == "install"} == {"new remote"}
    table.do("install", "PAD Campaign").finish()
    assert [table.count(name, "advancement") for name in ("Hostile Takeover", "PAD Campaign")] == [2, 2]
    assert (table.corp.clicks, table.offers("score"), table.offers("rez")) == (1, False, False)
    assert table.end_turn().reach("rez", "PAD Campaign")


@about("Mavirus")
@pytest.mark.parametrize(
    ("server", "layout", "grip"),
    [
        ("R&D", {"rd": ["Mavirus"]}, 5),
        ("Archives", {"archives": ["Mavirus"]}, 5),
        ("HQ", {"servers": {"HQ": [up("Mavirus")]}}, 4),
    ],
)
def test_mavirus_purges_anywhere_and_hurts_if_rezzed(server, layout, grip):
    table = runner_turn(rig=[up("Fermenter", virus=3)], **layout).run(server)
    while not table.game.accessed:
        table.idle()
    table.do("use", "Mavirus").finish()
    assert (table.count("Fermenter", "virus"), len(table.grip)) == (0, grip)


def test_mavirus_is_trashed_to_purge():
    table = corp_turn(rig=[up("Fermenter", virus=3)], servers={"HQ": [up("Mavirus")]}).do("use", "Mavirus")
    assert (table.count("Fermenter", "virus"), table.archives, table.corp.clicks) == (0, ["Mavirus"], 3)


@about(PRAVDIVOST, "Chekist Scion")
def test_pravdivost_advances_a_chekist_scion_before_it_is_accessed():
    table = runner_turn(corp=PRAVDIVOST, servers={"Server 1": ["Chekist Scion"]}, hq=["Chekist Scion"])
    assert table.run("Server 1").do("place").finish().runner.tags == 2
    assert not table.run("HQ").reach("place")
    assert table.runner.tags == 2


@about("Artificial Cryptocrash")
def test_artificial_cryptocrash_takes_seven_or_all():
    assert [scoring("Artificial Cryptocrash", credits=(0, had)).runner.credits for had in (10, 4)] == [3, 0]


@about("Drago Ivanov")
def test_drago_tags_only_in_the_corps_turn():
    servers = {"Server 1": [up("Drago Ivanov", advancement=3)]}
    table = corp_turn(servers=servers).do("use", "Drago Ivanov")
    assert (table.runner.tags, table.count("Drago Ivanov", "advancement"), table.offers("use")) == (1, 1, False)
    assert not runner_turn(servers=servers).run("HQ").reach("use")


def test_mestnichestvo_spends_an_advancement_on_three_more_credits():
    table = meet(up("Mestnichestvo", advancement=1)).do("use").finish()
    assert (table.runner.credits, table.count("Mestnichestvo", "advancement")) == (4, 0)


def test_vasilisa_buys_an_advancement():
    table = meet("Vasilisa", "Ice Wall").do("use")
    assert table.choices("place") == ["Ice Wall"]
    assert (table.do("place").count("Ice Wall", "advancement"), table.corp.credits) == (1, 9)


@about("Backroom Machinations")
def test_backroom_machinations_turns_a_tag_into_a_point():
    table = corp_turn(hq=["Backroom Machinations"] * 2, tags=1).play("Backroom Machinations")
    assert (table.corp.points, table.runner.tags, table.archives, table.offers("play")) == (1, 0, [], False)


@about("Vladisibirsk City Grid")
def test_vladisibirsk_moves_two_advancements_once_a_turn():
    servers = {
        "Server 1": ["Ice Wall", "Offworld Office", up("Vladisibirsk City Grid", advancement=4)],
        "Server 2": ["Regenesis"],
    }
    table = corp_turn(servers=servers).do("use")
    assert table.choices("place") == ["Offworld Office"]
    assert not table.do("place").offers("use")
    assert [table.count(name, "advancement") for name in ("Offworld Office", "Vladisibirsk City Grid")] == [2, 2]


@about(OB, "Extract")
def test_ob_replaces_a_rezzed_card_with_one_a_credit_cheaper_once_a_turn():
    servers = {"HQ": [up("Enigma"), up("Maskirovka"), "Ice Wall"]}
    rd = ["PAD Campaign", "Ping", "Ice Wall", "Nonequivalent Exchange"]
    table = (
        corp_turn(corp=OB, hq=["Extract"] * 2, servers=servers, rd=rd)
        .play("Extract")
        .do("trash", "Enigma")
        .do("use", OB)
    )
    assert table.choices("take") == ["PAD Campaign", "Ping"]
    table.do("take", "Ping").do("install", "Ping", "HQ").finish()
    assert (table.card("Ping").rezzed, table.corp.credits) == (True, 16)
    assert not table.play("Extract").do("trash", "Maskirovka").reach("use", OB)


def test_ob_answers_whichever_of_two_cards_trashed_together_the_corp_names():
    layout = {"servers": {"HQ": [up("Ice Wall"), up("Enigma")]}, "rd": ["PAD Campaign", "Spin Doctor"]}
    for words, found in ((), "Spin Doctor"), (("Enigma",), "PAD Campaign"):
        table = corp_turn(corp=OB, hq=["Mutually Assured Destruction"], **layout).play("Mutually Assured Destruction")
        table.do("trash", "Ice Wall").do("trash", "Enigma").do("resolve", OB, *words).do("use", OB)
        assert table.choices("take") == [found]


def test_ob_ignores_unrezzed_cards_installing_and_the_runner():
    servers = {"HQ": [up("Enigma"), "Ice Wall"], "Server 1": [up("PAD Campaign")]}
    table = corp_turn(corp=OB, hq=["Extract", "Ping"], servers=servers)
    assert not table.play("Extract").do("trash", "Ice Wall").reach("use", OB)
    assert not table.do("install", "Ping", "HQ").do("trash", "Enigma").reach("use", OB)
    assert not table.next_turn().run("Server 1").do("trash").reach("use", OB)


def test_ob_may_decline_an_additional_cost_and_then_shows_the_card():
    layout = {
        "hq": ["Extract"],
        "servers": {"HQ": [up("Envelopment")]},
        "rd": ["Archer"],
        "scored": ["Hostile Takeover"],
    }
    table = (
        corp_turn(corp=OB, **layout).play("Extract").do("trash").do("use", OB).do("take").do("install", "Archer", "HQ")
    )
    assert table.offers("rez", "Archer")
    assert not table.decline().card("Archer").rezzed
    assert "Archer" in table.told(table.runner.seat)


def test_ice_that_ob_installs_during_an_encounter_is_behind_the_runner():
    table = meet("Envelopment", corp=OB, rd=["Karunā"]).do("use", OB).do("take").do("install", "Karunā", "HQ").finish()
    assert (table.got_in, len(table.grip), table.server("HQ")) == (True, 5, ["Karunā"])


@about("Azef Protocol")
def test_azef_protocol_costs_another_card_and_does_two_meat_damage():
    assert not corp_turn(servers={"Server 1": [down("Azef Protocol", advancement=3)]}).offers("score")
    table = scoring("Azef Protocol", servers={"HQ": ["Ice Wall"]})
    assert table.choices("trash") == ["Ice Wall"]
    assert (table.do("trash").corp.points, len(table.grip)) == (2, 3)


def test_ob_resolves_between_the_cost_of_azef_protocol_and_the_score():
    table = scoring("Azef Protocol", corp=OB, servers={"HQ": [up("Ping")]}, rd=["Malapert Data Vault"])
    table.do("trash").do("use", OB).do("take").do("install", "Malapert Data Vault", "Server 1").decline()
    assert table.reach("resolve")
    assert table.corp.points == 2
    assert table.choices("resolve") == ["Azef Protocol", "Malapert Data Vault"]


def test_azef_protocol_cannot_trash_the_sansan_that_it_needs():
    def ready(advancement, *others):
        root = [down("Azef Protocol", advancement=advancement), up("SanSan City Grid")]
        return corp_turn(servers={"Server 1": [*others, *root]})

    assert not ready(2).offers("score")
    assert ready(2, up("Ice Wall")).do("score").choices("trash") == ["Ice Wall"]
    assert ready(3).do("score").do("trash", "SanSan City Grid").finish().corp.points == 2


@about("Svyatogor Excavator")
def test_svyatogor_trashes_another_card_for_three():
    table = runner_turn(servers={"Server 1": ["Ice Wall", up("Svyatogor Excavator")]}).end_turn()
    assert table.reach("trash")
    assert table.choices("trash") == ["Ice Wall"]
    assert table.do("trash").corp.credits == 13


@about("Envelopment")
def test_envelopment_wears_away_and_then_trashes_itself():
    table = meet(down("Envelopment")).do("rez").finish()
    assert (table.got_in, table.next_turn().count("Envelopment", "power")) == (False, 3)
    table = meet(up("Envelopment", power=2), rig=[up("Endurance", power=2)]).do("break", "Endurance", 1, 2).finish()
    assert (table.got_in, table.archives) == (True, ["Envelopment"])


@about("Stavka")
def test_stavka_trashes_a_card_for_strength_that_lasts_the_run():
    table = meet(down("Stavka"), down("Ice Wall"), rig=["Corroder", "Leech", "Cookbook"]).do("rez")
    assert table.choices("trash") == ["Ice Wall"]
    assert table.do("trash").strength("Stavka") == 7
    assert (table.do("trash").do("trash").finish().rig, table.strength("Stavka")) == (["Cookbook"], 2)


@about("Mutually Assured Destruction")
def test_mutually_assured_destruction_tags_for_each_rezzed_card_trashed():
    servers = {"HQ": [up("Ice Wall"), up("Enigma"), up("Ping"), "Tithe"]}
    table = corp_turn(hq=["Mutually Assured Destruction"], servers=servers).play("Mutually Assured Destruction")
    assert table.choices("trash") == ["Enigma", "Ice Wall", "Ping"]
    table.do("trash").do("trash").finish()
    assert (table.runner.tags, table.game.active) == (2, table.runner)


@about("Trust Operation")
def test_trust_operation_trashes_a_resource_and_brings_a_card_back_for_nothing():
    layout = {"hq": ["Trust Operation"], "rig": ["Cookbook"], "archives": ["Archer"], "servers": {"HQ": ["Ice Wall"]}}
    assert not corp_turn(**layout).offers("play")
    table = corp_turn(tags=1, **layout).play("Trust Operation").do("trash").do("install", "Archer", "HQ").finish()
    assert (table.rig, table.card("Archer").rezzed, table.corp.credits) == ([], True, 10)


def test_trieste_keeps_its_choice_through_a_derez_of_the_ice_but_not_of_itself():
    def can_break(derezzed):
        servers = {"Server 1": [down("Élivágar Bifurcation", advancement=2)], "Server 2": ["Trieste Model Bioroids"]}
        table = corp_turn(servers={**servers, "HQ": [up("Viktor 1.0")]}, rig=[up("Endurance", power=2)])
        table.do("rez").do("choose").do("score").do("derez", derezzed).next_turn().run("HQ")
        return (table.do("rez", derezzed) if derezzed == "Viktor 1.0" else table).reach("break", "Endurance")

    assert [can_break(name) for name in ("Viktor 1.0", "Trieste Model Bioroids")] == [False, True]


def test_ob_is_used_up_by_a_search_that_can_find_nothing():
    servers = {"Server 1": [up("Gaslight")], "HQ": [up("Ping")]}
    table = (
        corp_turn(corp=OB, hq=["Extract"] * 2, servers=servers).play("Extract").do("trash", "Gaslight").do("use", OB)
    )
    assert table.options == [("pass",)]
    assert not table.play("Extract").do("trash", "Ping").reach("use", OB)


def test_ob_does_not_see_a_unique_card_that_the_rules_trash():
    table = corp_turn(corp=OB, servers={"Server 1": [up("Drago Ivanov")], "Server 2": ["Drago Ivanov"]}).do("rez")
    assert not table.reach("use", OB)
    assert table.archives == ["Drago Ivanov"]


def test_an_asset_that_ob_brings_in_as_the_turn_begins_misses_that_turn():
    servers = {"Server 1": [up("Svyatogor Excavator")], "HQ": [up("Enigma")]}
    table = runner_turn(corp=OB, servers=servers, rd=["PAD Campaign"]).end_turn().do("trash", "Enigma").do("use", OB)
    table.do("take").do("install", "PAD Campaign", "new remote").finish()
    assert (table.card("PAD Campaign").rezzed, table.corp.credits) == (True, 13)


def test_ob_ignores_what_raises_a_rez_cost():
    table = runner_turn(
        corp=OB, grip=["Tread Lightly"], servers={"HQ": [up("Envelopment")]}, rd=["Karunā"], credits=(0, 1)
    )
    table.play("Tread Lightly").run("HQ").do("use", OB).do("take").do("install", "Karunā", "R&D")
    assert table.card("Karunā").rezzed
