import pytest

from tests.engine.games.netrunner.scene import (
    CORP_FILLER,
    RUNNER_FILLER,
    about,
    cards,
    corp_turn,
    down,
    meet,
    runner_turn,
    scoring,
    up,
)
from tests.engine.games.netrunner.sets.liberation import (
    AGENDA,
    SMALL_AGENDA,
    play,
    threat,
)


@about("Strike Fund", "The Price")
def test_the_price_trashes_four_and_strike_fund_pays_for_it():
    assert not play("Strike Fund").offers("use")
    assert play("Strike Fund").runner.credits == 13
    table = play("The Price", stack=["Strike Fund", "Gordian Blade"], heap=["Corroder"]).do("use", "Strike Fund")
    assert table.choices("install") == ["Gordian Blade"]
    assert (table.do("install").runner.credits, len(table.runner.deck), table.rig) == (10, 8, ["Gordian Blade"])


def test_strike_fund_pays_for_damage_but_not_for_a_discard():
    assert meet("Tithe", grip=["Strike Fund"]).do("use", "Strike Fund").runner.credits == 12
    assert not runner_turn(grip=["Strike Fund"] * 6).end_turn().do("discard").reach("use")


@about("Solidarity Badge")
def test_solidarity_badge_gets_one_counter_a_turn():
    table = runner_turn(rig=["Solidarity Badge"], hq=["PAD Campaign"] * 2, tags=1)
    table.run("HQ").do("trash").finish().run("HQ").do("trash").next_turn()
    assert table.count("Solidarity Badge", "power") == 1
    table.end_turn().do("use", "Solidarity Badge").do("mode", "remove 1 tag")
    assert (table.runner.tags, table.count("Solidarity Badge", "power")) == (0, 0)


@about("Audrey v2")
def test_audrey_feeds_on_trashes_and_is_boosted_with_cards():
    table = runner_turn(rig=["Audrey v2"], servers={"HQ": [up("Enigma")], "Server 1": ["PAD Campaign"]})
    table.run("Server 1").do("trash").finish().run("HQ").do("boost").do("discard").do("break", "Audrey v2", 1, 2)
    assert (table.finish().got_in, len(table.grip), table.count("Audrey v2", "virus")) == (True, 4, 0)


@about("Banner")
def test_banner_stops_only_the_end_of_the_run():
    table = meet("Wall of Thorns", rig=["Banner"]).do("use", "Banner").finish()
    assert (table.got_in, len(table.grip), table.runner.credits) == (True, 3, 8)
    assert not meet("Hadrian's Wall", rig=["Banner"]).reach("use")
    assert not meet("Enigma", rig=["Banner"]).reach("use")
    assert not meet("Ice Wall", "Palisade", rig=["Banner"]).do("use", "Banner").finish().got_in


@about("Monkeywrench")
def test_monkeywrench_weakens_its_server():
    servers = {"HQ": [up("Tollbooth"), up("Enigma")], "R&D": [up("Ice Wall")]}
    table = runner_turn(servers=servers, rig=[up("Monkeywrench", on="Tollbooth")])
    assert [table.strength(name) for name in ("Tollbooth", "Enigma", "Ice Wall")] == [3, 1, 1]


@about("Eru Ayase-Pessoa")
@pytest.mark.parametrize(("level", "accesses"), [(2, 1), (3, 2)])
def test_eru_breaches_rd_through_archives(level, accesses):
    table = runner_turn(rig=["Eru Ayase-Pessoa"], archives=[AGENDA], **threat(level)).do("use").finish()
    assert (table.accesses, table.runner.tags, table.runner.points, table.offers("use")) == (accesses, 1, level, False)
    assert table.run("R&D").finish().accesses == 1


@about('Hannah "Wheels" Pilintra')
@pytest.mark.parametrize(("there", "tags"), [(up("Ice Wall"), 1), ("Ice Wall", 0)])
def test_hannah_runs_a_remote_for_no_click(there, tags):
    name = 'Hannah "Wheels" Pilintra'
    table = runner_turn(rig=[name], servers={"Server 1": [there]}).do("use", name, "run a remote server").finish()
    assert (table.runner.clicks, table.runner.tags, table.offers("use", name, "run a remote server")) == (
        4,
        tags,
        False,
    )
    assert (table.do("use", name).runner.clicks, table.runner.tags, table.rig) == (5, 0, [])


@about("Lago Paranoá Shelter")
def test_lago_answers_the_first_install_in_a_root():
    table = corp_turn(rig=["Lago Paranoá Shelter"], hq=["Enigma", AGENDA, "PAD Campaign"], stack=["Leech", "Mimic"])
    assert not table.do("install", "Enigma").reach("use")
    table.do("install", AGENDA).do("use", "Lago Paranoá Shelter")
    assert (table.heap, "Mimic" in table.grip) == (["Leech"], True)
    assert not table.do("install", "PAD Campaign", "new remote").reach("use")


@about("Mercury: Chrome Libertador")
def test_mercury_accesses_more_once_a_turn_if_nothing_was_broken():
    name = "Mercury: Chrome Libertador"
    table = meet("Ice Wall", runner=name, rig=["Corroder"]).do("break")
    assert not table.reach("use", name)
    assert table.run("R&D").do("use", name).finish().accesses == 2
    assert not table.run("R&D").reach("use", name)


@about("Chrysopoeian Skimming")
def test_chrysopoeian_skimming_asks_the_corp_whatever_hq_holds():
    table = play("Chrysopoeian Skimming", hq=[AGENDA]).do("reveal")
    assert (table.runner.clicks, len(table.grip)) == (4, 1)
    table = play("Chrysopoeian Skimming", hq=["Enigma"], rd=[CORP_FILLER, CORP_FILLER, "Tithe", "Archer"])
    assert table.asked == "corp"
    table.finish()
    assert ["Tithe" in table.told(1), "Tithe" in table.told(0), "Archer" in table.told(1)] == [True, False, False]


@about("S-Dobrado")
def test_s_dobrado_bypasses_one_ice_or_two_at_threat_4():
    servers = {"HQ": [up("Tollbooth"), up("Ice Wall")], "Server 1": [AGENDA]}
    table = play("S-Dobrado", servers=servers)
    assert table.choices("run") == ["Archives", "HQ", "R&D"]
    assert (table.run("HQ").reach("use"), table.got_in, table.runner.credits) == (False, False, 8)
    table = play("S-Dobrado", servers=servers, **threat(4)).run("HQ").do("use", "S-Dobrado").finish()
    assert (table.got_in, table.runner.clicks) == (True, 2)


@about("Capybara", "Laser Pointer")
def test_laser_pointer_bypasses_and_capybara_derezzes():
    table = meet("Tithe", rig=["Laser Pointer", "Capybara"]).do("use", "Laser Pointer").do("use", "Capybara").finish()
    assert (len(table.grip), table.card("Tithe").rezzed, table.rig, table.heap) == (5, False, [], ["Laser Pointer"])
    assert not meet("Enigma", rig=["Laser Pointer"]).reach("use")


@about("Hermes")
def test_hermes_returns_an_unrezzed_card_unseen():
    table = scoring(SMALL_AGENDA, rig=["Hermes"], servers={"HQ": ["Enigma", up("Tithe")]})
    assert (table.asked, table.choices("return"), table.runner.memory_limit()) == ("runner", ["Enigma"], 5)
    assert (table.do("return").hq, "Enigma" in table.told(1)) == (["Enigma"], False)
    table = runner_turn(rig=["Hermes"], hq=[AGENDA], servers={"R&D": ["Enigma"]}).run("HQ").do("steal").do("return")
    assert table.server("R&D") == []


@about("Curupira")
def test_curupira_bypasses_a_barrier_for_three_full_breaks():
    table = meet("Palisade", "Hadrian's Wall", rig=[up("Curupira", power=2)]).do("boost").do("break")
    table.do("use", "Curupira").finish()
    assert (table.got_in, table.runner.credits, table.count("Curupira", "power")) == (True, 8, 0)


@about("Saci")
def test_saci_pays_for_a_rez_and_a_derez_of_its_host():
    table = meet(down("Tithe"), down("Ice Wall"), rig=[up("Saci", on="Tithe"), "Laser Pointer", "Capybara"]).do("rez")
    table.do("use", "Laser Pointer").do("use", "Capybara").do("rez", "Ice Wall").finish()
    assert table.runner.credits == 16


@about("Shibboleth")
def test_shibboleth_is_weaker_at_threat_4():
    assert meet("Enigma", rig=["Shibboleth"], **threat(3)).strength("Shibboleth") == 3
    table = meet("Enigma", rig=["Shibboleth"], **threat(4)).do("boost").do("break", "Shibboleth", 2)
    assert (table.strength("Shibboleth"), table.runner.credits, table.finish().got_in) == (3, 7, True)


@about('Debbie "Downtown" Moreira')
def test_debbie_pays_only_in_her_own_run():
    name = 'Debbie "Downtown" Moreira'
    table = runner_turn(grip=[name, "Jailbreak"], hq=["PAD Campaign"], credits=(0, 2), **threat(4)).do("install", name)
    assert not table.play("Jailbreak").run("HQ").reach("trash")
    assert table.count(name, "credits") == 3
    assert (table.do("use", name).run("HQ").do("trash").archives, table.runner.credits) == (["PAD Campaign"], 0)
    assert runner_turn(grip=[name]).do("install").count(name, "credits") == 0


@about("Arissana Rocha Nahu: Street Artist")
@pytest.mark.parametrize(("program", "kept"), [("Corroder", []), ("Botulus", ["Botulus"])])
def test_arissana_installs_in_a_run_and_keeps_only_trojans(program, kept):
    name = "Arissana Rocha Nahu: Street Artist"
    table = runner_turn(runner=name, grip=[program, "Leech"], servers={"HQ": [up("Ice Wall")]})
    assert not table.offers("use")
    table.run("HQ").do("use", name).do("install", program).do("break").finish()
    assert (table.got_in, table.rig, table.run("R&D").reach("use", name)) == (True, kept, False)


@about("Joy Ride")
def test_joy_ride_draws_five_on_success():
    assert len(play("Joy Ride").finish().grip) == 5
    assert play("Joy Ride", servers={"R&D": [up("Ice Wall")]}).finish().grip == []


@about("AirbladeX (JSRF Ed.)")
def test_airbladex_prevents_encounter_abilities_and_net_damage_in_runs():
    name = "AirbladeX (JSRF Ed.)"
    table = runner_turn(grip=[name, *cards(3)], servers={"HQ": [up("Neural Katana"), up("Tollbooth")]}).do("install")
    table.run("HQ").do("use", name).do("use", name).do("use", name, "prevent the ice's ability").finish()
    assert (len(table.grip), table.runner.credits, table.rig) == (2, 9, [])
    assert len(scoring("Fujii Asset Retrieval", rig=[up(name, power=3)]).grip) == 3


@about("LilyPAD")
def test_lilypad_draws_for_the_first_program():
    table = runner_turn(rig=["LilyPAD"], grip=["Leech", "Mimic"]).do("install", "Leech").do("use", "LilyPAD")
    assert not table.do("install", "Mimic").reach("use")
    assert (table.grip, table.runner.memory_limit()) == ([RUNNER_FILLER], 6)


@about("Living Mural")
def test_living_mural_breaks_sentries_of_its_server():
    servers = {"HQ": [up("Tithe"), "Enigma"], "R&D": [up("Rototurret")]}
    table = runner_turn(grip=["Living Mural"], servers=servers, **threat(4)).do("install", "Living Mural", "Enigma")
    assert table.strength("Living Mural") == 4
    table.run("HQ").do("break", "Living Mural", 1).do("boost")
    assert (table.strength("Living Mural"), table.runner.credits) == (6, 5)
    assert table.next_turn().strength("Living Mural") == 1
    assert not table.next_turn().run("R&D").offers("break")


@about("Pichação")
def test_pichacao_returns_to_the_grip_on_the_second_click():
    table = meet(down("Enigma"), rig=[up("Pichação", on="Enigma")], grip=[]).do("use", "Pichação").finish()
    assert (table.runner.clicks, table.grip) == (4, [])
    assert (table.run("HQ").do("use", "Pichação").finish().runner.clicks, table.grip) == (4, ["Pichação"])


@about("Slap Vandal")
def test_slap_vandal_breaks_one_subroutine_of_its_host_each_encounter():
    table = meet("Enigma", "Ice Wall", rig=[up("Slap Vandal", on="Enigma")]).do("break", "Slap Vandal", 2)
    assert (table.reach("break"), table.runner.credits) == (False, 9)
    assert table.run("HQ").reach("break")


@about("Umbrella")
def test_umbrella_needs_a_trojan_and_lets_both_draw():
    assert not meet("Enigma", rig=["Umbrella"]).reach("break")
    table = meet("Enigma", rig=["Umbrella", up("Saci", on="Enigma")]).do("break", "Umbrella", 1, 2)
    table.do("use", "Umbrella").do("use", "Umbrella")
    assert (len(table.grip), len(table.hq), table.runner.credits) == (6, 1, 8)


@about("Beatriz Friere Gonzalez")
def test_beatriz_breaches_rd_through_hq():
    table = runner_turn(rig=["Beatriz Friere Gonzalez"], hq=[SMALL_AGENDA], rd=["Enigma", AGENDA]).do("use").do("steal")
    assert (table.finish().accesses, table.runner.points, table.runner.clicks) == (2, 3, 2)


@about("Urban Art Vernissage")
def test_urban_art_vernissage_takes_back_a_trojan_and_pays_for_installs():
    name = "Urban Art Vernissage"
    rig = [name, up("Saci", on="Enigma"), up("Botulus", on="Enigma")]
    table = corp_turn(rig=rig, servers={"HQ": ["Enigma"]}).end_turn().do("resolve", name)
    assert table.choices("take") == ["Saci"]
    table.do("take").do("install", "Saci").do("spend", 1)
    assert (table.count(name, "credits"), table.runner.credits) == (1, 10)


@about("Bahia Bands")
def test_bahia_bands_resolves_two_modes():
    table = play("Bahia Bands", hq=["PAD Campaign"], tags=1, credits=(0, 2)).run("HQ").do("mode", "remove 1 tag")
    table.do("mode", "place 4 credits for trash costs").do("trash")
    assert (table.runner.tags, table.archives) == (0, ["PAD Campaign"])
    table = play("Bahia Bands", stack=["Corroder"]).run("HQ").do("mode", "draw 2 cards").do("mode", "install a card")
    assert (table.do("install", "Corroder").runner.credits, table.grip) == (7, [RUNNER_FILLER])
