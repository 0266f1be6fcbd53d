"""Twenty-five rulings on how cards and rules meet, numbered as judges' notes have them."""

import pytest

from tests.engine.games.netrunner.scene import cards, corp_turn, down, runner_turn, up


@pytest.mark.parametrize(
    ("stolen", "outcome"),
    [(["Send a Message", "Nisei MK II"], ("runner", "agenda points")), (["Nisei MK II"], ("corp", "flatline"))],
)
def test_01_the_winning_steal_beats_personal_evolution(stolen, outcome):
    table = runner_turn(corp="Jinteki: Personal Evolution", stolen=stolen, grip=[], rd=["Offworld Office"])
    assert table.run("R&D").do("steal").outcome == outcome


def test_02_kates_discount_counts_when_checking_affordability():
    table = runner_turn(runner='Kate "Mac" McCaffrey: Digital Tinker', grip=["Magnum Opus"], credits=(0, 4))
    assert (table.do("install").rig, table.runner.credits) == (["Magnum Opus"], 0)


def test_03_crypsis_with_no_virus_counter():
    table = runner_turn(rig=["Crypsis"], servers={"HQ": [up("Ice Wall")]}).run("HQ").do("boost").do("break")
    assert table.rig == ["Crypsis"]
    assert table.reach("continue")
    assert (table.heap, table.finish().got_in) == (["Crypsis"], True)


@pytest.mark.parametrize(
    ("case", "grip", "got_in"), [("break", 5, True), ("jack out", 5, False), ("nothing", 2, False)]
)
def test_04_chum_looks_at_the_next_encounter_only(case, grip, got_in):
    table = runner_turn(rig=["Corroder"], servers={"HQ": [up("Chum"), up("Ice Wall")]}).run("HQ")
    if case == "jack out":
        table.do("jack-out")
    else:
        assert table.do("continue").strength("Ice Wall") == 3
    if case == "break":
        table.do("boost").do("break")
    assert (len(table.finish().grip), table.got_in, table.strength("Ice Wall")) == (grip, got_in, 1)


def test_05_cell_portal_sends_the_runner_back():
    table = runner_turn(servers={"HQ": ["Enigma", "Hunter", up("Cell Portal")]}).run("HQ").do("continue").do("continue")
    assert table.game.run.ice.name == "Enigma"
    table.do("jack-out")
    assert (table.game.run, table.got_in, table.card("Cell Portal").active) == (None, False, False)


def test_06_datasucker_and_parasite_destroy_ice_mid_encounter():
    rig = [up("Parasite", on="Wall of Static", virus=1), up("Datasucker", virus=2), "Corroder"]
    table = runner_turn(rig=rig, servers={"HQ": [up("Wall of Static"), up("Enigma")]}).run("HQ").do("use").do("use")
    assert (table.archives, table.heap) == (["Wall of Static"], ["Parasite"])
    assert (table.do("continue").game.encounter.ice.name, table.strength("Enigma")) == ("Enigma", 2)


def test_07_red_herrings_outlives_being_trashed():
    for words, after in ((("steal",), (0, 1)), (("pass",), (5, 0))):
        table = runner_turn(servers={"Server 1": [up("Red Herrings"), "Posted Bounty"]}, credits=(0, 6)).run("Server 1")
        table.do("access", "Red Herrings").do("trash").do(*words)
        assert (table.runner.credits, table.runner.points) == after
    assert table.run("Server 1").do("steal").runner.credits == 5


def test_07_red_herrings_trashed_from_hq_adds_no_cost():
    table = runner_turn(hq=["Red Herrings", "Posted Bounty"], rig=["Docklands Pass"], credits=(0, 6))
    table.rng.choice = lambda outcomes: max(outcomes)
    assert table.run("HQ").do("trash", "Red Herrings").do("steal").runner.credits == 5


def test_08_femme_fatale_forgets_reinstalled_ice():
    hq = ["Enigma", "Archived Memories"]
    table = runner_turn(grip=["Femme Fatale"], servers={"HQ": [up("Ice Wall")]}, hq=hq, credits=(10, 20))
    table.do("install").do("choose").next_turn().do("install", "Enigma", "HQ").do("trash", "Ice Wall")
    table.play("Archived Memories").do("take", "Ice Wall").do("install", "Ice Wall", "R&D").finish()
    assert not table.run("R&D").do("rez", "Ice Wall").reach("pay")
    assert not table.got_in


def test_09_sneakdoor_beta_trashed_during_its_own_run():
    table = runner_turn(rig=["Sneakdoor Beta"], servers={"Archives": [up("Ichi 1.0")]}, hq=["Posted Bounty"]).do("use")
    table.do("trash", "Sneakdoor Beta").do("bid", 0).do("bid", 1).do("steal")
    assert (table.heap, table.runner.points) == (["Sneakdoor Beta"], 1)


def test_10_forged_activation_orders_on_ice_the_corp_cannot_afford():
    table = runner_turn(grip=["Forged Activation Orders"], servers={"HQ": ["Tollbooth"]}, credits=(7, 5))
    assert table.play("Forged Activation Orders").do("choose").options == [("trash", "HQ ice 1")]
    assert (table.do("trash").archives, table.corp.credits) == (["Tollbooth"], 7)


@pytest.mark.parametrize(("credits", "left", "fired"), [(2, 2, False), (3, 0, True)])
def test_11_tollbooth_is_all_or_nothing(credits, left, fired):
    table = runner_turn(servers={"HQ": [up("Tollbooth")]}, credits=(0, credits)).run("HQ")
    assert table.offers("credit")
    assert (table.runner.credits, "fires" in table.told(), table.got_in) == (left, fired, False)


def test_12_inside_job_skips_the_toll():
    table = runner_turn(grip=["Inside Job"], servers={"HQ": [up("Tollbooth"), up("Ice Wall")]})
    table.play("Inside Job").run("HQ").finish()
    assert (table.runner.credits, table.got_in) == (8, False)
    assert "Ice Wall#1 fires" in table.told()


def test_13_each_net_shield_stops_one_point_a_turn():
    """An old FAQ allowed one point between them. The current text and CR 9.9.4b give each copy its own."""
    table = runner_turn(rig=["Net Shield"] * 2, hq=["Snare!"], credits=(5, 5)).run("HQ").do("pay", 4).do("use")
    assert table.options == [("use", "Net Shield#2", "prevent 1 net damage"), ("skip",)]
    assert not table.do("use").reach("use")
    assert (len(table.grip), table.runner.tags, table.runner.credits) == (4, 1, 3)


def test_14_bad_publicity_credits_last_through_access():
    table = runner_turn(bad_publicity=1, servers={"Server 1": ["Red Herrings"]}, credits=(0, 5)).run("Server 1")
    assert table.do("trash").do("spend", 1, "bad publicity").runner.credits == 5
    assert table.run("HQ").game.funds(table.runner) == 6
    assert table.finish().game.funds(table.runner) == 5


@pytest.mark.parametrize(("before", "outcome"), [(5, ("corp", "flatline")), (4, None)])
def test_15_a_negative_hand_size_kills_later_not_at_once(before, outcome):
    table = runner_turn(core_damage=before, grip=cards(2), servers={"HQ": [up("Viktor 1.0")]}).run("HQ").finish()
    assert (len(table.grip), table.outcome) == (1, None)
    assert table.end_turn().outcome == outcome


def test_16_tinkering_on_unrezzed_ice():
    table = runner_turn(grip=["Tinkering"], servers={"HQ": ["Ice Wall"]}).play("Tinkering").do("choose")
    ice, all_three = table.card("Ice Wall"), {"barrier", "code_gate", "sentry"}
    assert table.game.subtypes(ice) == all_three
    assert table.run("HQ").do("rez").game.subtypes(ice) == all_three
    assert table.next_turn().game.subtypes(ice) == {"barrier"}


def test_17_docklands_pass_counts_breaches_from_before_it_was_installed():
    layout = {"grip": ["Docklands Pass", "Account Siphon"], "hq": ["Enigma"] * 3}
    assert runner_turn(**layout).run("HQ").do("install").run("HQ").finish().accesses == 1
    table = runner_turn(**layout).play("Account Siphon").do("use").do("take", 0)
    assert table.do("install").run("HQ").finish().accesses == 2


def test_18_spin_doctor_makes_its_server_vanish():
    table = runner_turn(rig=["Desperado"], servers={"Server 1": [up("Spin Doctor")]}).run("Server 1")
    table.do("use", "Spin Doctor").finish()
    assert (table.server("Server 1"), table.got_in, table.runner.credits) == (None, False, 10)
    assert "unsuccessful" not in table.told()


def test_19_ping_tags_only_in_a_run_on_its_own_server():
    table = corp_turn(servers={"Server 1": ["Ping", down("Send a Message", advancement=5)]}).do("score").do("rez")
    assert (table.card("Ping").active, table.runner.tags) == (True, 0)


@pytest.mark.parametrize(("lay", "tags"), [(up, 2), (down, 0)])
def test_20_amaze_amusements_persists_only_if_it_was_rezzed(lay, tags):
    table = runner_turn(servers={"Server 1": [lay("AMAZE Amusements"), "Posted Bounty"]}).run("Server 1")
    table.do("access", "AMAZE Amusements").do("trash").do("steal").finish()
    assert (table.runner.credits, table.runner.tags) == (7, tags)


def test_21_bran_installs_behind_itself():
    table = runner_turn(servers={"HQ": [up("Brân 1.0")]}, hq=["Enigma"]).run("HQ").do("install", "Enigma").finish()
    assert (table.server("HQ"), table.corp.credits, table.got_in) == (["Brân 1.0", "Enigma"], 10, False)
    table = runner_turn(servers={"HQ": [up("Brân 1.0")]}, hq=["Enigma"]).run("HQ").do("install").do("trash", "Brân 1.0")
    assert table.do("continue").game.run.ice.name == "Enigma"
    assert table.do("rez", "Enigma").corp.credits == 7


def test_22_the_last_moment_to_rez_manegarm_skunkworks():
    layout = {"servers": {"HQ": ["Enigma", "Manegarm Skunkworks"]}, "hq": ["Chum"]}
    table = runner_turn(**layout).run("HQ").do("continue").do("rez", "Manegarm Skunkworks")
    assert table.choices("mode") == ["end the run", "pay 5 credits", "spend 2 clicks"]
    assert runner_turn(**layout).run("HQ").do("continue").do("pass").choices("access") == ["HQ", "Manegarm Skunkworks"]


def test_23_the_active_player_finishes_first():
    servers = {"HQ": ["Enigma", "Chum"], "Server 1": [down("Longevity Serum", advancement=3)]}
    table = corp_turn(runner="Tāo Salonga: Telepresence Magician", servers=servers, hq=["Ping"]).do("score")
    assert table.options == [("discard", "Ping"), ("pass",)]
    assert table.do("discard").offers("shuffle", "Ping")
    assert (table.do("shuffle").asked, table.offers("swap")) == ("runner", True)


def test_24_urtica_cipher_is_one_hit():
    for grip, outcome in ((4, None), (3, ("corp", "flatline"))):
        table = corp_turn(servers={"Server 1": ["Urtica Cipher"]}, grip=cards(grip)).do("advance").do("advance")
        assert table.next_turn().run("Server 1").finish().outcome == outcome
        assert table.told().count("suffers 4 net damage") == 1
    assert len(runner_turn(servers={"Server 1": ["Urtica Cipher"]}).run("Server 1").finish().grip) == 3
    table = runner_turn(hq=["Urtica Cipher"], rd=["Urtica Cipher"]).run("HQ").run("R&D").finish()
    assert len(table.grip) == 5


@pytest.mark.parametrize(("card", "got_in"), [("Diesel", True), ("Sure Gamble", False)])
def test_25_diviner_and_a_cost_of_zero(card, got_in):
    table = runner_turn(servers={"HQ": [up("Diviner")]}, grip=[card]).run("HQ").finish()
    assert (table.heap, table.got_in) == ([card], got_in)
