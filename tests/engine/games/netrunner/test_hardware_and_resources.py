import pytest

from tests.engine.games.netrunner.scene import about, cards, corp_turn, down, each, runner_turn, up


@each(
    ("name", "memory", "link", "hand_size"),
    ("Akamatsu Mem Chip", 5, 0, 5),
    ("T400 Memory Diamond", 5, 0, 6),
    ("Access to Globalsec", 4, 1, 5),
    ("Rabbit Hole", 4, 1, 5),
    ("The Toolbox", 6, 2, 5),
    ("Grimoire", 6, 0, 5),
    ("Desperado", 5, 0, 5),
    ("Carnivore", 5, 0, 5),
    ("Pennyshaver", 5, 0, 5),
    ("Pantograph", 5, 0, 5),
    ("DZMZ Optimizer", 5, 0, 5),
)
def test_cards_that_add_memory_link_or_hand_size(name, memory, link, hand_size):
    runner = runner_turn(grip=[name]).do("install").finish().runner
    assert (runner.memory_limit(), runner.link(), runner.hand_size()) == (memory, link, hand_size)


@about("Cyberfeeder")
def test_cyberfeeder_pays_for_viruses_and_icebreakers_and_refills():
    layout = {"servers": {"HQ": [up("Ice Wall")]}, "credits": (0, 0)}
    table = runner_turn(rig=["Cyberfeeder", "Corroder"], grip=["Leech", "Decoy"], **layout)
    assert table.choices("install") == ["Leech"]
    assert not table.do("install").run("HQ").reach("break")
    assert table.next_turn().next_turn().run("HQ").do("break").finish().got_in
    assert table.next_turn().next_turn().next_turn().next_turn().count("Cyberfeeder", "credits") == 1


def test_the_toolbox_pays_for_using_icebreakers_alone():
    table = runner_turn(
        rig=["The Toolbox", "Corroder"], grip=["Corroder"], servers={"HQ": [up("Wall of Static")]}, credits=(0, 0)
    )
    assert not table.offers("install")
    assert table.run("HQ").do("boost").do("break").finish().got_in


def test_grimoire_adds_a_counter_to_a_new_virus():
    table = runner_turn(rig=["Grimoire"], grip=["Fermenter", "Corroder"]).do("install", "Fermenter")
    table.do("install", "Corroder").finish()
    assert (table.count("Fermenter", "virus"), table.count("Corroder", "virus")) == (2, 0)


@about("Cookbook")
def test_cookbook_offers_a_counter_for_a_new_virus():
    table = runner_turn(rig=["Cookbook"], grip=["Leech", "Medium"]).do("install", "Leech").do("use", "Cookbook")
    table.do("install", "Medium").finish()
    assert (table.count("Leech", "virus"), table.count("Medium", "virus")) == (1, 0)


@pytest.mark.parametrize(("first", "rezzed"), [("Cookbook", False), ("Tranquilizer", True)])
def test_the_runner_orders_cookbook_and_tranquilizer(first, rezzed):
    table = runner_turn(rig=["Cookbook", "Grimoire"], grip=["Tranquilizer"], servers={"HQ": [up("Enigma")]})
    table.do("install").do("resolve", "Grimoire").do("resolve", first).do("use", "Cookbook")
    assert (table.count("Tranquilizer", "virus"), table.card("Enigma").active) == (3, rezzed)


@about("Lemuria Codecracker")
def test_lemuria_exposes_after_a_success_on_hq():
    table = runner_turn(rig=["Lemuria Codecracker"], servers={"R&D": ["Enigma"]})
    assert not table.run("Archives").finish().offers("use")
    table.run("HQ").do("use").do("expose")
    assert ("Enigma" in table.told(1), table.runner.credits, table.runner.clicks) == (True, 9, 1)


def test_desperado_pays_for_each_successful_run():
    table = runner_turn(rig=["Desperado"]).run("HQ").finish().run("Archives").finish().run("HQ").do("jack-out")
    assert table.runner.credits == 12


def test_rabbit_hole_fetches_its_copies_while_the_runner_can_pay():
    table = runner_turn(grip=["Rabbit Hole"], stack=["Rabbit Hole"] * 2, credits=(0, 5)).do("install")
    assert table.do("use").do("take").do("use").options == [("pass",)]
    assert (table.finish().runner.link(), table.runner.credits, table.runner.clicks) == (2, 1, 3)


@about("The Personal Touch")
def test_the_personal_touch_goes_on_an_icebreaker_and_leaves_with_it():
    table = runner_turn(grip=["The Personal Touch"], rig=["Yog.0", "Leech"], servers={"HQ": [up("Rototurret")]})
    assert table.matching(("install",)) == [("install", "The Personal Touch", "Yog.0#1")]
    assert table.do("install").strength("Yog.0") == 4
    assert table.run("HQ").do("trash", "Yog.0").rig == ["Leech"]


def test_carnivore_trashes_anything_for_two_cards_once_a_turn():
    table = runner_turn(rig=["Carnivore"], rd=["Enigma", "Chum"]).run("R&D").do("use").do("discard").do("discard")
    assert (table.archives, len(table.grip)) == (["Enigma"], 3)
    assert not table.run("R&D").reach("use")
    assert not runner_turn(rig=["Carnivore"], grip=cards(1)).run("R&D").reach("use")
    assert not runner_turn(rig=["Carnivore"], archives=["Posted Bounty"]).run("Archives").reach("use")


@about("Docklands Pass")
def test_docklands_pass_sees_one_more_in_the_first_breach_of_hq():
    table = runner_turn(rig=["Docklands Pass"], hq=["Enigma"] * 3)
    assert [table.run(server).finish().accesses for server in ("R&D", "HQ", "HQ")] == [1, 2, 1]


def test_pennyshaver_saves_a_credit_a_run_and_pays_one_more():
    table = runner_turn(rig=["Pennyshaver"]).run("HQ").finish().run("HQ").finish()
    assert table.runner.credits == 10
    assert (table.do("use").runner.credits, table.count("Pennyshaver", "credits")) == (13, 0)


def test_dzmz_optimizers_stack_on_the_first_program():
    table = runner_turn(rig=["DZMZ Optimizer"] * 2, grip=["Cyberfeeder", "Mimic", "Ninja"])
    assert [table.do("install", name).finish().runner.credits for name in ("Cyberfeeder", "Mimic", "Ninja")] == [
        8,
        7,
        3,
    ]


def test_pantograph_pays_and_installs_on_either_turn():
    layout = {"rig": ["Pantograph"], "grip": ["Decoy", "Diesel"], "credits": (0, 0)}
    ready = {"Server 1": [down("Private Security Force", advancement=4)]}
    assert corp_turn(servers=ready, **layout).do("score").do("install", "Decoy").rig == ["Decoy", "Pantograph"]
    table = runner_turn(servers=ready, **layout).run("Server 1").do("steal")
    assert (table.choices("install"), table.finish().runner.credits) == (["Decoy"], 1)


@about("Ice Carver")
def test_ice_carver_weakens_only_the_ice_being_encountered():
    table = runner_turn(rig=["Ice Carver", "Corroder"], servers={"HQ": [up("Wall of Static"), up("Enigma")]})
    assert table.strength("Wall of Static") == 3
    assert (table.run("HQ").offers("break"), table.strength("Enigma")) == (True, 2)


@about("Wyldside")
def test_wyldside_trades_a_click_for_two_cards():
    table = corp_turn(rig=["Wyldside"], grip=[]).next_turn()
    assert (len(table.grip), table.runner.clicks) == (2, 3)


@about("Bank Job")
def test_bank_job_pays_in_place_of_breaching_a_remote():
    table = runner_turn(grip=["Bank Job"], servers={"Server 1": ["Posted Bounty"]}, clicks=5).do("install")
    assert not table.run("HQ").reach("use")
    assert table.run("Server 1").do("use").do("take", 3).runner.credits == 12
    assert (table.run("Server 1").do("use").do("take", 5).heap, table.runner.points) == (["Bank Job"], 0)


@about("Crash Space")
def test_crash_space_pays_to_remove_a_tag_and_stops_three_meat_damage():
    table = runner_turn(rig=["Crash Space"], tags=2, credits=(10, 0), hq=["Scorched Earth"]).do("remove-tag")
    assert (table.runner.tags, table.offers("remove-tag")) == (1, False)
    table.next_turn().play("Scorched Earth").do("use", "Crash Space")
    assert (max(table.choices("prevent")), len(table.do("prevent", 3).grip), table.rig) == (3, 4, [])
    assert not runner_turn(rig=["Crash Space"], servers={"HQ": [up("Tithe")]}).run("HQ").reach("use")


@about("Data Dealer")
def test_data_dealer_buys_an_agenda_for_nine():
    table = runner_turn(rig=["Data Dealer"], stolen=["Posted Bounty"]).do("use").do("forfeit")
    assert (table.runner.credits, table.runner.points, table.runner.clicks, table.offers("use")) == (19, 0, 3, False)


@about("Decoy")
def test_decoy_prevents_one_tag():
    table = corp_turn(rig=["Decoy"], servers={"Server 1": [down("Breaking News", advancement=2)]}).do("score")
    assert (table.do("use", "Decoy").runner.tags, table.heap) == (1, ["Decoy"])


@about("Aesop’s Pawnshop")
def test_aesop_buys_another_card_as_the_turn_begins():
    table = corp_turn(rig=["Aesop’s Pawnshop", "Corroder", "Sacrificial Construct"]).end_turn()
    assert table.choices("trash") == ["Corroder", "Sacrificial Construct"]
    assert (table.do("trash", "Corroder").runner.credits, table.heap) == (13, ["Corroder"])


@about("Sacrificial Construct")
def test_sacrificial_construct_saves_one_program_or_hardware():
    servers = {"Server 1": [down("Aggressive Secretary", advancement=2)]}
    table = runner_turn(rig=["Sacrificial Construct", "Corroder", "Mimic"], servers=servers).run("Server 1")
    assert table.do("pay").do("trash").do("trash").do("use").do("save", "Mimic").rig == ["Mimic"]
    table = corp_turn(rig=["Sacrificial Construct", "Ice Carver"], tags=1).do("trash", "Ice Carver")
    assert (table.heap, table.corp.credits) == (["Ice Carver"], 8)


@about("Armitage Codebusting")
def test_armitage_gives_two_a_click_six_times():
    table = runner_turn(grip=["Armitage Codebusting"], clicks=8).do("install")
    for _ in range(6):
        table.do("use")
    assert (table.runner.credits, table.heap, table.runner.clicks) == (21, ["Armitage Codebusting"], 1)


@about("Red Team")
def test_red_team_pays_for_a_central_not_yet_run():
    table = runner_turn(grip=["Red Team"], servers={"Server 1": ["Enigma"]}, clicks=6).do("install").run("HQ").do("use")
    assert table.choices("run") == ["Archives", "R&D"]
    assert table.run("R&D").do("jack-out").runner.credits == 5
    assert (table.do("use").finish().runner.credits, table.count("Red Team", "credits")) == (8, 9)
    assert not table.offers("use")
    assert runner_turn(rig=[up("Red Team", credits=3)]).do("use").run("HQ").finish().heap == ["Red Team"]


@about("Telework Contract")
def test_telework_contract_gives_three_once_a_turn():
    table = runner_turn(grip=["Telework Contract"]).do("install").do("use")
    assert (table.runner.credits, table.offers("use")) == (12, False)
    table.next_turn().next_turn().do("use").next_turn().next_turn().do("use")
    assert (table.runner.credits, table.heap) == (18, ["Telework Contract"])


@about("Smartware Distributor")
def test_smartware_distributor_drips_what_it_is_given_and_stays():
    table = runner_turn(rig=["Smartware Distributor"]).do("use")
    assert [table.next_turn().next_turn().runner.credits for _ in range(4)] == [11, 12, 13, 13]
    assert table.rig == ["Smartware Distributor"]


@about("Verbal Plasticity")
def test_verbal_plasticity_doubles_the_first_basic_draw():
    table = runner_turn(rig=["Verbal Plasticity"], grip=["Diesel"], clicks=5).play("Diesel")
    assert [len(table.grip), len(table.do("draw").grip), len(table.do("draw").grip)] == [3, 5, 6]
    assert len(corp_turn(rig=["Verbal Plasticity"]).do("draw").hq) == 1
    table = runner_turn(grip=["Verbal Plasticity"]).do("draw").do("install")
    assert len(table.do("draw").grip) == 2
