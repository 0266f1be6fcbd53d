import pytest

from engine.games.netrunner.decks.exceptions import rule_of
from tests.engine.games.netrunner.scene import (
    about,
    cards,
    corp_turn,
    each,
    marked,
    meet,
    runner_turn,
    scoring,
    up,
)

BANKHAR = 'Tsakhia "Bankhar" Gantulga'
WAKE, ZENIT, BASILAR = "WAKE Implant v2A-JRJ", "Zenit Chip JZ-2MJ", "Basilar Synthgland 2KVJ"
NOVA = "Nova Initiumia: Catalyst & Impetus"


@about("Finality")
def test_finality_accesses_four_for_a_core_damage():
    table = runner_turn(grip=["Finality", *cards(1)]).play("Finality").finish()
    assert (table.accesses, table.runner.core_damage, table.grip) == (4, 1, [])


@about("Katorga Breakout")
def test_katorga_breakout_recovers_a_card_only_on_success():
    layout = {"grip": ["Katorga Breakout"], "heap": ["Corroder"], "servers": {"HQ": [up("Ice Wall")]}}
    assert runner_turn(**layout).play("Katorga Breakout").run("R&D").do("take").grip == ["Corroder"]
    assert not runner_turn(**layout).play("Katorga Breakout").run("HQ").reach("take")


@about("Raindrops Cut Stone")
def test_raindrops_counts_the_subroutine_that_ends_the_run_and_none_after():
    table = runner_turn(grip=["Raindrops Cut Stone"], servers={"HQ": [up("Pharos")]})
    table.play("Raindrops Cut Stone").run("HQ").finish()
    assert (len(table.grip), table.runner.credits) == (2, 12)


@about("Time Bomb")
def test_time_bomb_needs_a_central_and_goes_off_on_the_third_turn():
    table = runner_turn(grip=["Time Bomb"])
    assert not table.offers("install")
    table.run("HQ").do("install").finish()
    assert [table.next_turn().next_turn().count("Time Bomb", "power") for _ in range(2)] == [2, 3]
    assert (len(table.next_turn().next_turn().archives), table.rig) == (3, [])


@about("Abaasy")
def test_abaasy_cycles_a_card_at_its_first_full_break():
    table = meet("Diviner", "Diviner", rig=["Abaasy"], grip=["Corroder"], stack=["Leech"])
    table.do("boost", "Abaasy", 1).do("break").do("use", "Abaasy").do("discard")
    assert (table.grip, table.runner.credits) == (["Leech"], 7)
    assert not table.do("continue").do("boost", "Abaasy", 1).do("break").reach("use")


def test_abaasy_does_not_fully_break_with_help():
    table = meet("Viktor 1.0", rig=["Abaasy"]).do("break", "Viktor 1.0", 1).do("boost", "Abaasy", 1)
    assert not table.do("break", "Abaasy").reach("use")


@about("Hush")
def test_hush_leaves_its_host_only_printed_subroutines_until_it_moves():
    table = meet("Tollbooth", servers={"R&D": [up("Echo", power=2)]}, rig=[up("Hush", on="Tollbooth")]).finish()
    assert (table.got_in, table.runner.credits) == (False, 10)
    assert table.do("use", "Hush").choices("choose") == ["Echo"]
    assert table.do("choose").run("R&D").finish().got_in
    assert table.run("HQ").finish().runner.credits == 7


def test_hush_works_on_ice_that_is_not_yet_rezzed():
    table = runner_turn(servers={"HQ": ["Bloop"]}, grip=["Hush", *cards(1)]).do("install", "Hush").run("HQ")
    assert table.do("rez", "Bloop").corp.credits == 7


@about("Nga")
def test_nga_sabotages_once_a_turn_until_it_is_empty():
    assert runner_turn(grip=["Nga"]).do("install").count("Nga", "power") == 3
    assert not runner_turn(rig=[up("Nga", power=3)]).run("HQ").do("use").finish().run("HQ").reach("use")
    table = runner_turn(rig=[up("Nga", power=1)]).run("HQ").do("use").finish()
    assert (len(table.archives), table.heap) == (1, ["Nga"])


@about("Num")
def test_num_breaks_sentries_at_two_credits():
    table = meet("Bathynomus", rig=["Num"]).do("break").finish()
    assert (len(table.grip), table.runner.credits) == (5, 8)
    assert not meet("Ice Wall", rig=["Num"]).reach("break")


@about(BANKHAR)
def test_bankhar_turns_the_first_encounter_of_one_server_into_net_damage():
    servers = {"HQ": ["Tithe", up("Enigma"), up("Ice Wall")], "R&D": [up("Ice Wall")]}
    table = corp_turn(rig=[BANKHAR], servers=servers).end_turn().do("server", "HQ")
    assert not table.run("R&D").finish().got_in
    table.run("HQ").finish()
    assert (table.got_in, len(table.grip), table.runner.clicks) == (False, 3, 2)
    assert len(table.next_turn().next_turn().run("HQ").finish().grip) == 3


@about("Concerto")
def test_concerto_funds_a_run_with_the_top_cards_cost():
    table = runner_turn(
        grip=["Concerto"], stack=["Sure Gamble"], servers={"Server 1": ["PAD Campaign"]}, credits=(0, 0)
    )
    table.play("Concerto").run("Server 1").do("trash").finish()
    assert (table.grip, table.archives, table.runner.credits) == (["Sure Gamble"], ["PAD Campaign"], 0)


@about("Reprise")
def test_reprise_returns_a_card_unseen_after_a_steal():
    table = runner_turn(grip=["Reprise"], hq=["Offworld Office"], servers={"R&D": ["Enigma"]})
    assert not table.offers("play")
    table.run("HQ").do("steal").play("Reprise").do("choose", "Enigma")
    assert (table.hq, table.offers("run", "R&D"), table.offers("pass")) == (["Enigma"], True, True)
    assert "Enigma" not in table.told(table.runner.seat)


@about("Poison Vial")
def test_poison_vial_follows_another_break():
    assert runner_turn(grip=["Poison Vial"]).do("install").count("Poison Vial", "power") == 3
    table = meet("Heimdall 1.0", rig=[up("Poison Vial", power=1)])
    assert table.reach("break")
    assert not table.offers("break", "Poison Vial")
    table.do("break", "Heimdall 1.0", 1).do("break", "Poison Vial", 2, 3).finish()
    assert (table.got_in, table.heap) == (True, ["Poison Vial"])


@each(
    ("name", "grip", "core", "hand_size"),
    (WAKE, 2, 0, 5),
    (ZENIT, 2, 1, 4),
    (BASILAR, 1, 2, 3),
    ("Hippocampic Mechanocytes", 2, 0, 7),
)
def test_hardware_that_hurts_to_install(name, grip, core, hand_size):
    table = runner_turn(grip=[name, *cards(3)]).do("install", name).finish()
    assert (len(table.grip), table.runner.core_damage, table.runner.hand_size()) == (grip, core, hand_size)
    assert (table.runner.clicks, table.corp.hand_size()) == (3, 5)


def test_wake_implant_turns_runs_on_hq_into_at_most_three_accesses_of_rd():
    table = runner_turn(rig=[up(WAKE, power=2)]).run("HQ").finish().run("HQ").finish().run("R&D")
    assert table.reach("extra")
    assert table.choices("extra") == [0, 1, 2, 3]
    assert (table.do("extra", 3).finish().accesses, table.count(WAKE, "power")) == (4, 1)


def test_zenit_chip_draws_for_the_first_success_on_a_central():
    table = runner_turn(rig=[ZENIT], servers={"Server 1": ["Ice Wall"]})
    assert [len(table.run(server).finish().grip) for server in ("Server 1", "HQ", "R&D")] == [5, 6, 6]


def test_basilar_synthgland_gives_the_runner_a_fifth_click():
    table = runner_turn(rig=[BASILAR])
    assert (table.next_turn().corp.clicks, table.next_turn().runner.clicks) == (3, 5)


@about("Tremolo")
@pytest.mark.parametrize(("implants", "cost"), [(0, 3), (2, 1), (4, 0)])
def test_tremolo_is_cheaper_for_each_cybernetic(implants, cost):
    rig = ["Tremolo", "Docklands Pass", *[WAKE, ZENIT, BASILAR, "Ghosttongue"][:implants]]
    table = meet("Maskirovka", rig=rig).do("boost", "Tremolo", 1).do("break", "Tremolo", 1, 2)
    assert table.runner.credits == 8 - cost


@about("Tunnel Vision")
def test_tunnel_vision_breaks_only_the_marks_ice():
    table = marked("HQ", rig=["Tunnel Vision"], servers={"HQ": [up("Enigma")], "R&D": [up("Ice Wall")]})
    assert not table.run("R&D").reach("break")
    assert (table.run("HQ").do("break", "Tunnel Vision", 1, 2).finish().got_in, table.runner.credits) == (True, 8)


@about("Asmund Pudlat")
def test_asmund_finds_two_different_cards_and_hands_over_one_a_turn():
    table = runner_turn(grip=["Asmund Pudlat"], stack=["Leech", "Leech", "Revolver", "Corroder"]).do("install")
    assert table.choices("take") == ["Leech", "Revolver"]
    assert table.do("take", "Leech").choices("take") == ["Revolver"]
    table.do("take").next_turn().end_turn().do("take", "Revolver")
    assert (table.grip, table.rig) == (["Revolver"], ["Asmund Pudlat"])
    table.next_turn().end_turn().do("take", "Leech")
    assert (table.grip, table.heap) == (["Leech", "Revolver"], ["Asmund Pudlat"])


@about("Info Bounty")
def test_info_bounty_pays_only_if_the_first_run_on_the_mark_breaches_it():
    table = marked("HQ", rig=["Info Bounty"])
    assert [table.run(server).finish().runner.credits for server in ("R&D", "HQ", "HQ")] == [10, 12, 12]
    assert marked("HQ", rig=["Info Bounty"]).run("HQ").do("jack-out").run("HQ").finish().runner.credits == 10


@about("Spark of Inspiration")
def test_spark_of_inspiration_installs_the_first_program():
    table = runner_turn(grip=["Spark of Inspiration"], stack=["Cookbook", "Orca", "Corroder"]).play(
        "Spark of Inspiration"
    )
    assert table.choices("install") == ["Orca"]
    assert (table.do("install").finish().rig, table.runner.credits, len(table.runner.deck)) == (["Orca"], 7, 12)
    assert len(runner_turn(grip=["Spark of Inspiration"]).play("Spark of Inspiration").finish().runner.deck) == 10


@about("Flux Capacitor")
def test_flux_capacitor_charges_at_the_first_break_of_each_encounter_with_its_host():
    rig = [up("Flux Capacitor", on="Viktor 1.0"), up("Propeller", power=1)]
    table = meet("Viktor 1.0", "Ice Wall", rig=rig, clicks=9)
    for _ in range(2):
        assert not table.do("break", "Viktor 1.0", 1).do("charge").do("break", "Viktor 1.0", 2).offers("charge")
        assert not table.do("continue").do("boost", "Propeller", 1).do("break").reach("charge")
        table.run("HQ")


@about("Nanuq")
def test_nanuq_breaks_anything_and_never_reaches_the_heap():
    assert meet("Enigma", rig=["Nanuq"]).do("break", "Nanuq", 1, 2).runner.credits == 8
    stolen = runner_turn(rig=["Nanuq"], hq=["Offworld Office"]).run("HQ").do("steal")
    for table in (scoring("Offworld Office", rig=["Nanuq"]), stolen, meet("Stavka", rig=["Nanuq"]).do("trash")):
        assert (table.finish().rig, table.heap, len(table.runner.removed)) == ([], [], 1)
    assert meet("Tithe", grip=["Nanuq"]).finish().heap == ["Nanuq"]


@about("Orca")
def test_orca_breaks_a_whole_sentry_and_charges_once_a_turn():
    table = meet("Karunā", "Tithe", rig=["Orca", up("Propeller", power=1)]).do("break", "Orca", 1, 2).do("charge")
    assert not table.do("break", "Orca", 1, 2).reach("charge")
    assert (table.count("Propeller", "power"), table.runner.credits) == (2, 6)


@about("K2CP Turbine")
def test_k2cp_turbine_strengthens_all_but_ai():
    table = meet("Ice Wall", rig=["K2CP Turbine", "Corroder", "Nanuq"])
    assert [table.strength(name) for name in ("Corroder", "Nanuq", "Ice Wall")] == [4, 3, 1]


@about("World Tree")
def test_world_tree_swaps_a_card_for_one_of_its_type():
    table = runner_turn(rig=["World Tree", "Cookbook"], stack=["Corroder", "Armitage Codebusting", "The Twinning"]).run(
        "HQ"
    )
    assert table.reach("trash")
    assert table.choices("trash") == ["Cookbook"]
    assert table.do("trash").choices("take") == ["Armitage Codebusting", "The Twinning"]
    table.do("take", "The Twinning").do("install").finish()
    assert (table.rig, table.runner.credits, table.run("HQ").reach("trash")) == (
        ["The Twinning", "World Tree"],
        10,
        False,
    )


@about("Dr. Nuka Vrolyck")
def test_dr_nuka_draws_three_twice():
    table = runner_turn(grip=["Dr. Nuka Vrolyck"]).do("install").do("use").do("use")
    assert (len(table.grip), table.heap, table.runner.clicks) == (6, ["Dr. Nuka Vrolyck"], 1)


@about(NOVA)
def test_nova_only_limits_the_deck():
    assert rule_of(runner_turn(runner=NOVA).table.game.faces[NOVA]).singleton


@about("Matryoshka")
def test_matryoshka_uses_each_hosted_copy_once_a_turn():
    table = meet("Enigma", rig=["Matryoshka"], grip=["Matryoshka"], clicks=9)
    assert not table.reach("break")
    table.do("use", "Matryoshka").do("host").run("HQ").do("break", "Matryoshka", 1, 2).finish()
    assert (table.got_in, table.runner.credits, table.runner.free_memory()) == (True, 8, 2)
    assert not table.run("HQ").reach("break")
    assert table.next_turn().next_turn().run("HQ").reach("break")
