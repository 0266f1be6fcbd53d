import pytest

from tests.engine.games.netrunner.scene import about, cards, corp_turn, down, each, runner_turn, up


def rez(asset, **layout):
    return corp_turn(servers={"Server 1": [asset]}, **layout).do("rez", asset)


def run_into(*there, **layout):
    return runner_turn(servers={"Server 1": there}, **layout).run("Server 1")


@each(("name", "cost", "turns", "drawn"), ("Adonis Campaign", 4, 4, 0), ("Nico Campaign", 2, 3, 1))
def test_a_campaign_pays_three_a_turn_until_it_is_empty(name, cost, turns, drawn):
    table = rez(name)
    for turn in range(1, turns + 1):
        assert table.archives == []
        assert table.next_turn().next_turn().corp.credits == 10 - cost + 3 * turn
    assert (table.archives, len(table.hq)) == ([name], turns + drawn)


@about("PAD Campaign")
def test_pad_campaign_pays_when_the_corps_turn_begins():
    table = rez("PAD Campaign")
    assert table.next_turn().corp.credits == 8
    assert table.next_turn().corp.credits == 9


@about("Regolith Mining License")
def test_regolith_gives_three_a_click_five_times():
    table = rez("Regolith Mining License", clicks=6)
    for _ in range(5):
        table.do("use", "Regolith Mining License")
    assert (table.corp.credits, table.corp.clicks, table.archives) == (23, 1, ["Regolith Mining License"])


@about("Melange Mining Corp.")
def test_melange_takes_three_clicks():
    assert rez("Melange Mining Corp.").do("use", "Melange Mining Corp.").corp.credits == 16
    assert not rez("Melange Mining Corp.").do("credit").offers("use")


@about("Security Subcontract")
def test_security_subcontract_sells_rezzed_ice():
    table = corp_turn(servers={"Server 1": [up("Security Subcontract")], "HQ": [up("Enigma"), "Hunter"]})
    assert table.do("use").choices("trash") == ["Enigma"]
    assert (table.do("trash").corp.credits, table.corp.clicks, table.archives) == (14, 2, ["Enigma"])
    assert not table.offers("use")


@each(
    ("name", "is_advanceable"),
    *[(name, True) for name in ("Aggressive Secretary", "Project Junebug", "Ghost Branch", "Urtica Cipher")],
    ("Clearinghouse", True),
    ("Snare!", False),
)
def test_some_assets_can_be_advanced_facedown(name, is_advanceable):
    assert corp_turn(servers={"Server 1": [name]}).offers("advance") == is_advanceable


def test_aggressive_secretary_trashes_a_program_for_each_advancement():
    table = run_into(down("Aggressive Secretary", advancement=2), rig=["Corroder", "Mimic", "Ninja", "Decoy"])
    table.do("pay", 2).do("trash", "Corroder")
    assert table.choices("trash") == ["Mimic", "Ninja"]
    assert (table.do("trash", "Ninja").rig, table.corp.credits) == (["Decoy", "Mimic"], 8)


def test_project_junebug_does_two_net_damage_for_each_advancement():
    table = run_into(down("Project Junebug", advancement=2)).do("pay", 1)
    assert (len(table.grip), table.corp.credits) == (1, 9)
    assert len(run_into(down("Project Junebug", advancement=2), credits=(0, 5)).finish().grip) == 5


def test_ghost_branch_gives_a_tag_for_each_advancement():
    assert run_into(down("Ghost Branch", advancement=3)).do("use", "Ghost Branch").runner.tags == 3


def test_urtica_cipher_needs_no_payment():
    assert len(run_into(down("Urtica Cipher", advancement=1), credits=(0, 0)).finish().grip) == 2


@pytest.mark.parametrize(("pile", "server"), [("hq", "HQ"), ("rd", "R&D")])
def test_snare_is_shown_and_springs_for_four(pile, server):
    table = runner_turn(**{pile: ["Snare!"]}).run(server)
    assert table.reach("pay", 4)
    assert "Snare!" in table.told(None)
    assert (table.do("pay").corp.credits, table.runner.tags, len(table.grip)) == (6, 1, 2)


def test_snares_damage_lands_before_anything_answers_its_tag():
    def spring(size):
        return runner_turn(corp="NBN: Reality Plus", rd=["Snare!"], grip=["Diesel"] * size).run("R&D").do("pay")

    assert spring(2).outcome == ("corp", "flatline")
    table = spring(5)
    assert (table.offers("mode", "draw 2 cards"), len(table.grip)) == (True, 2)


def test_snare_is_harmless_in_archives():
    assert not runner_turn(archives=["Snare!"]).run("Archives").reach("pay")


def test_clearinghouse_may_be_trashed_for_meat_damage_as_the_turn_begins():
    table = runner_turn(servers={"Server 1": [up("Clearinghouse", advancement=3)]}).end_turn()
    assert (len(table.do("use", "Clearinghouse").grip), table.archives) == (2, ["Clearinghouse"])


@about("Zaibatsu Loyalty")
@pytest.mark.parametrize(("way", "credits", "archives"), [("1 credit", 9, []), ("trash", 10, ["Zaibatsu Loyalty"])])
def test_zaibatsu_loyalty_is_rezzed_in_time_to_prevent_an_expose(way, credits, archives):
    table = runner_turn(servers={"Server 1": ["Zaibatsu Loyalty"], "HQ": ["Enigma"]}, grip=["Infiltration"])
    table.play("Infiltration").do("mode", "expose a card").do("expose", "Enigma")
    table.do("rez", "Zaibatsu Loyalty").do("use", "Zaibatsu Loyalty", f"prevent the expose ({way})").finish()
    assert (table.corp.credits, table.archives) == (credits, archives)
    assert "Enigma" not in table.told(1)


@about("Spin Doctor")
def test_spin_doctor_draws_two_and_leaves_the_game_to_recycle_two():
    table = rez("Spin Doctor", archives=["Enigma", up("Hunter"), "Chum"])
    assert len(table.hq) == 2
    table.do("use", "Spin Doctor").do("shuffle", "Enigma").do("shuffle", "Hunter")
    assert (table.archives, len(table.corp.deck), len(table.corp.removed)) == (["Chum"], 10, 1)
    assert (table.corp.clicks, table.server("Server 1")) == (3, None)


@about("Corporate Troubleshooter")
def test_corporate_troubleshooter_strengthens_its_own_ice_for_the_turn():
    servers = {"HQ": [up("Enigma"), "Hunter", up("Corporate Troubleshooter")], "R&D": [up("Chum")]}
    table = runner_turn(servers=servers).run("HQ").do("use", "Corporate Troubleshooter").do("x", 4)
    assert table.choices("choose") == ["Enigma"]
    table.do("choose").finish()
    assert (table.strength("Enigma"), table.corp.credits, table.archives) == (6, 6, ["Corporate Troubleshooter"])
    assert table.next_turn().strength("Enigma") == 2


@about("Experiential Data")
def test_experiential_data_strengthens_only_its_server():
    table = corp_turn(servers={"HQ": [up("Enigma"), "Experiential Data"], "R&D": [up("Chum")]})
    assert table.strength("Enigma") == 2
    assert (table.do("rez").strength("Enigma"), table.strength("Chum")) == (3, 4)


@about("Akitaro Watanabe")
def test_akitaro_lowers_the_rez_cost_of_his_servers_ice():
    servers = {"HQ": ["Hunter", "Enigma", up("Akitaro Watanabe")], "R&D": ["Wall of Static"]}
    table = runner_turn(servers=servers, credits=(0, 0)).run("HQ").do("rez", "Hunter")
    assert table.corp.credits == 0
    assert [table.game.rez_cost(table.card(name)) for name in ("Enigma", "Wall of Static")] == [1, 3]


@about("Red Herrings")
def test_red_herrings_taxes_a_steal_from_its_own_server():
    layout = {"servers": {"HQ": [up("Red Herrings")]}, "hq": ["Posted Bounty"], "rd": ["Posted Bounty"]}
    assert runner_turn(**layout).run("HQ").do("access", "HQ").do("steal").runner.credits == 5
    assert not runner_turn(**layout, credits=(0, 4)).run("HQ").do("access", "HQ").reach("steal")
    assert runner_turn(**layout).run("R&D").do("steal").runner.credits == 10


@about("SanSan City Grid")
def test_sansan_lowers_the_requirement_of_the_agenda_beside_it():
    servers = {
        "Server 1": ["SanSan City Grid", down("Posted Bounty", advancement=2)],
        "Server 2": [down("Above the Law", advancement=2)],
    }
    table = corp_turn(servers=servers)
    assert table.choices("score") == []
    assert table.do("rez").choices("score") == ["Posted Bounty"]


def test_a_second_region_replaces_the_first():
    table = corp_turn(servers={"HQ": ["SanSan City Grid"]}, hq=["SanSan City Grid"])
    assert table.do("install", "SanSan City Grid", "HQ").options == [("trash", "HQ root 1")]


@about("Research Station")
def test_research_station_goes_only_in_hq_and_adds_two_to_the_hand_size():
    table = corp_turn(hq=["Research Station"])
    assert table.matching(("install",)) == [("install", "Research Station", "HQ")]
    assert table.do("install").corp.hand_size() == 5
    assert table.do("rez").corp.hand_size() == 7


@about("Manegarm Skunkworks")
@pytest.mark.parametrize(
    ("mode", "after"),
    [("spend 2 clicks", (1, 10, True)), ("pay 5 credits", (3, 5, True)), ("end the run", (3, 10, False))],
)
def test_manegarm_skunkworks_takes_clicks_or_credits(mode, after):
    table = run_into(up("Manegarm Skunkworks")).do("mode", mode).finish()
    assert (table.runner.clicks, table.runner.credits, table.got_in) == after


def test_manegarm_skunkworks_stops_a_runner_with_neither():
    assert not run_into(up("Manegarm Skunkworks"), clicks=2, credits=(0, 4)).finish().got_in


@about("Anoetic Void")
def test_anoetic_void_ends_the_run_for_two_credits_and_two_cards():
    table = run_into(up("Anoetic Void"), hq=["Enigma", "Chum", "Ping"]).do("pay", 2)
    table.do("discard", "Chum").do("discard", "Ping").finish()
    assert (table.got_in, table.corp.credits, table.hq) == (False, 8, ["Enigma"])
    assert not run_into(up("Anoetic Void"), hq=["Enigma"]).reach("pay")


@about("AMAZE Amusements")
def test_amaze_amusements_tags_only_after_a_steal_from_its_server():
    assert run_into(up("AMAZE Amusements")).finish().runner.tags == 0
    table = run_into(up("AMAZE Amusements"), "Posted Bounty", rd=["Posted Bounty"], grip=cards(0))
    table.do("access", "Posted Bounty").do("steal")
    assert table.runner.tags == 0
    assert table.finish().runner.tags == 2
    assert table.run("R&D").do("steal").finish().runner.tags == 2


@about("Malapert Data Vault")
def test_malapert_fetches_and_shows_a_card_that_is_no_agenda():
    ready = down("Private Security Force", advancement=4)
    servers = {"Server 1": [up("Malapert Data Vault"), ready], "Server 2": [ready]}
    table = corp_turn(servers=servers, rd=["Posted Bounty", "Enigma"])
    assert not table.do("score", "Server 2 root 1").reach("use")
    assert table.do("score").do("use").choices("take") == ["Beanstalk Royalties", "Enigma"]
    assert table.do("take", "Enigma").hq == ["Enigma"]
    assert "Enigma" in table.told(1)
