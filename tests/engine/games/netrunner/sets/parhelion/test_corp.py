import pytest

from engine.games.netrunner.decks.exceptions import rule_of
from tests.engine.games.netrunner.scene import about, corp_turn, down, each, meet, runner_turn, scoring, up

THULE, ISSUAQ = "Thule Subsea: Safety Below", "Issuaq Adaptics: Sustaining Diversity"
AMPERE = "Ampère: Cybernetics For Anyone"
YAKOV = "Yakov Erikovich Avdakov"


@each(
    ("name", "got_in", "grip", "core", "tags", "credits"),
    ("Bloop", True, 4, 1, 0, (10, 10)),
    ("Pulse", False, 5, 0, 0, (10, 9)),
    ("Hafrún", False, 5, 0, 0, (10, 10)),
    ("Vampyronassa", True, 3, 0, 0, (12, 8)),
    ("Klevetnik", False, 5, 0, 0, (10, 10)),
    ("Unsmiling Tsarevna", True, 3, 0, 1, (10, 10)),
    ("Anvil", True, 5, 0, 0, (11, 9)),
)
def test_what_unbroken_ice_does(name, got_in, grip, core, tags, credits):
    table = meet(name).finish()
    assert (table.got_in, len(table.grip), table.runner.core_damage) == (got_in, grip, core)
    assert (table.runner.tags, table.credits) == (tags, credits)


@about(THULE)
def test_thule_does_core_damage_unless_a_click_and_two_credits_are_paid():
    def steal(**layout):
        return runner_turn(corp=THULE, hq=["Offworld Office"], **layout).run("HQ").do("steal")

    runner = steal().do("use", THULE).finish().runner
    assert (runner.clicks, runner.credits, runner.core_damage) == (2, 8, 0)
    for table in (steal().decline(), steal(clicks=1), steal(credits=(0, 1))):
        assert table.runner.core_damage == 1


@each(
    ("name", "layout", "needs"),
    ("Ontological Dependence", {"core_damage": 3}, 1),
    ("Freedom of Information", {"tags": 4}, 0),
    ("Regulatory Capture", {"bad_publicity": 1}, 5),
    ("Regulatory Capture", {"bad_publicity": 5}, 2),
)
def test_an_agenda_whose_requirement_falls(name, layout, needs):
    table = corp_turn(servers={"Server 1": [down(name, advancement=needs)]}, **layout)
    assert table.game.requirement(table.card(name)) == needs
    assert table.do("score").corp.points == 2


@about("Nightmare Archive")
@pytest.mark.parametrize(("server", "place"), [("R&D", "rd"), ("HQ", "hq"), ("Archives", "archives")])
def test_nightmare_archive_costs_a_point_or_a_core_damage(server, place):
    table = (
        runner_turn(corp=THULE, **{place: ["Nightmare Archive"]}).run(server).do("use", "Nightmare Archive").finish()
    )
    assert (table.runner.points, table.runner.core_damage) == (-1, 0)
    table = runner_turn(**{place: ["Nightmare Archive"]}).run(server).finish()
    assert (table.runner.points, table.runner.core_damage, len(table.corp.removed)) == (0, 1, 1)


def test_bloop_costs_a_derez_of_other_harmonic_ice_and_trashes_two_programs():
    assert not meet(down("Bloop"), "Enigma", down("Wave")).reach("rez", "Bloop")
    table = meet(down("Bloop"), "Wave", rig=["Corroder", "Leech"]).do("rez")
    assert table.choices("derez") == ["Wave"]
    assert (table.do("derez").do("trash").do("trash").rig, table.card("Wave").rezzed) == ([], False)


def test_pulse_takes_a_click_when_rezzed_and_another_to_pass():
    table = meet(down("Pulse"), servers={"R&D": [up("Wave"), "Echo"]}).do("rez").do("use", "Pulse").finish()
    assert (table.got_in, table.runner.clicks, table.runner.credits) == (True, 1, 8)


@about("Distributed Tracing")
def test_distributed_tracing_tags_after_a_steal():
    layout = {"hq": ["Distributed Tracing"], "servers": {"Server 1": ["Offworld Office"]}}
    assert not runner_turn(**layout).next_turn().offers("play", "Distributed Tracing")
    table = runner_turn(**layout).run("Server 1").do("steal").next_turn().play("Distributed Tracing")
    assert (table.runner.tags, table.corp.clicks) == (1, 1)


@about("Hypoxia")
def test_hypoxia_does_core_damage_and_shortens_one_turn():
    assert not corp_turn(hq=["Hypoxia"]).offers("play")
    table = corp_turn(hq=["Hypoxia"], tags=1).play("Hypoxia").next_turn()
    assert (table.runner.core_damage, table.runner.clicks, table.archives) == (1, 3, [])
    assert table.next_turn().next_turn().runner.clicks == 4


@about("Djupstad Grid")
def test_djupstad_grid_does_core_damage_for_its_own_server():
    ready = down("Superconducting Hub", advancement=3)
    assert (
        corp_turn(servers={"Server 1": [down("Freedom of Information"), up("Djupstad Grid")]}, tags=4)
        .do("score")
        .runner.core_damage
        == 1
    )
    assert (
        corp_turn(servers={"Server 1": [ready], "HQ": [up("Djupstad Grid")]}).do("score").finish().runner.core_damage
        == 0
    )


@about("Mr. Hendrik")
def test_mr_hendrik_takes_every_click_or_does_core_damage():
    def sprung(clicks):
        return runner_turn(servers={"HQ": ["Mr. Hendrik"]}, clicks=clicks).run("HQ").do("use", "Mr. Hendrik")

    table = sprung(4).do("use", "Mr. Hendrik", "lose all clicks")
    assert (table.runner.clicks, table.runner.core_damage, table.corp.credits) == (0, 0, 8)
    assert sprung(4).decline().runner.core_damage == sprung(1).runner.core_damage == 1
    assert not runner_turn(hq=["Mr. Hendrik"]).run("HQ").reach("use")


@about(ISSUAQ)
def test_issuaq_needs_a_point_less_for_each_agenda_that_was_left_alone():
    layout = {"corp": ISSUAQ, "scored": ["Offworld Office"] * 2}
    placed = corp_turn(
        hq=["Seamless Launch"], servers={"Server 1": [down("Freedom of Information", advancement=2)]}, **layout
    )
    assert placed.play("Seamless Launch").do("place").do("score").outcome == ("corp", "agenda points")
    advanced = corp_turn(servers={"Server 1": [down("Freedom of Information", advancement=3)]}, **layout).do("advance")
    installed = corp_turn(hq=["Freedom of Information"], tags=4, **layout).do("install")
    assert [table.do("score").count(ISSUAQ, "power") for table in (advanced, installed)] == [0, 0]


@about("Hybrid Release")
def test_hybrid_release_installs_a_facedown_card_of_archives():
    table = scoring("Hybrid Release", archives=["Enigma", up("Ice Wall")], servers={"HQ": ["Tithe"]})
    assert set(table.choices("install")) == {"Enigma"}
    assert (table.do("install", "Enigma", "HQ").finish().server("HQ"), table.corp.credits) == (["Enigma", "Tithe"], 9)


@about("Dr. Vientiane Keeling")
def test_dr_keeling_shrinks_the_grip_each_turn():
    table = corp_turn(servers={"Server 1": ["Dr. Vientiane Keeling"]}, grip=[]).do("rez")
    assert (table.runner.hand_size(), table.next_turn().next_turn().runner.hand_size(), table.corp.hand_size()) == (
        4,
        3,
        5,
    )


@about("Reaper Function")
def test_reaper_function_is_trashed_for_two_net_damage():
    table = runner_turn(servers={"Server 1": [up("Reaper Function")]}).end_turn().do("use", "Reaper Function")
    assert (len(table.grip), table.archives) == (3, ["Reaper Function"])


def test_hafrun_stops_one_card_from_breaking_for_the_run():
    table = meet(down("Hafrún"), hq=["Hedge Fund"], rig=["Cleaver", "Buzzsaw"]).do("rez").do("use").do("discard")
    assert table.do("choose", "Cleaver").reach("break")
    assert table.choices("break") == ["Buzzsaw"]
    assert table.finish().run("HQ").reach("break", "Cleaver")


def test_the_draws_that_ice_offers():
    assert len(meet("Vampyronassa").do("mode", "draw 1 card").hq) == 1
    assert len(meet("Vampyronassa").do("mode", "draw 2 cards").hq) == len(meet("Unsmiling Tsarevna").do("use").hq) == 2


@about("Simulation Reset")
def test_simulation_reset_shuffles_and_draws_as_many_as_it_trashed():
    table = corp_turn(hq=["Simulation Reset", "Ice Wall", "Enigma", "Tithe"], archives=[up("Hedge Fund")])
    table.play("Simulation Reset").do("discard", "Ice Wall").do("discard", "Enigma").decline()
    assert not table.do("shuffle", "Hedge Fund").offers("pass")
    table.do("shuffle", "Enigma")
    assert (table.archives, len(table.hq), len(table.corp.deck)) == (["Ice Wall"], 3, 10)


@about("Nanisivik Grid")
def test_nanisivik_grid_fires_one_subroutine_from_archives():
    table = runner_turn(servers={"HQ": [up("Nanisivik Grid")]}, archives=["Ivik", up("Enigma"), "Hedge Fund"]).run("HQ")
    assert table.reach("choose")
    assert table.choices("choose") == ["Ivik"]
    assert (table.do("choose").do("fire", 2).finish().got_in, len(table.grip)) == (False, 5)
    table.run("HQ").do("continue")
    assert (table.asked, table.options) == ("corp", [("pass",)])


def test_bran_in_archives_has_nowhere_to_install():
    table = runner_turn(servers={"HQ": [up("Nanisivik Grid")]}, archives=["Brân 1.0"], hq=["Ice Wall"])
    assert not table.run("HQ").do("choose").do("fire", 1).reach("install", "Ice Wall")


@about("Post-Truth Dividend")
def test_post_truth_dividend_may_draw():
    assert [
        len(table.hq) for table in (scoring("Post-Truth Dividend").do("use"), scoring("Post-Truth Dividend").decline())
    ] == [1, 0]


@about("Gaslight")
def test_gaslight_is_trashed_to_fetch_an_operation():
    table = runner_turn(servers={"Server 1": [up("Gaslight")]}, rd=["Ice Wall", "Hedge Fund"]).end_turn().do("use")
    assert table.choices("take") == ["Beanstalk Royalties", "Hedge Fund"]
    assert "Hedge Fund" in table.do("take", "Hedge Fund").hq
    assert table.archives == ["Gaslight"]


@about("Vera Ivanovna Shuyskaya")
def test_vera_picks_a_card_from_the_grip_at_a_score_or_a_steal():
    layout = {"servers": {"Server 2": [up("Vera Ivanovna Shuyskaya")]}, "grip": ["Corroder", "Leech"]}
    stolen = runner_turn(hq=["Offworld Office"], **layout).run("HQ").do("steal")
    for table in (scoring("Regulatory Capture", **layout), stolen):
        assert table.do("use").asked == "corp"
        assert table.do("trash", "Leech").heap == ["Leech"]
        assert "Corroder" in table.told(table.corp.seat)


def test_klevetnik_silences_a_resource_through_the_corps_next_turn():
    table = meet(down("Klevetnik"), rig=["No Free Lunch"]).do("rez").do("use", "Klevetnik").do("choose").finish()
    assert (table.runner.credits, table.offers("use")) == (12, False)
    assert table.next_turn().card("No Free Lunch").blank
    assert table.next_turn().offers("use", "No Free Lunch")


def test_tsarevna_lets_only_one_subroutine_be_broken_in_that_run():
    table = meet(down("Unsmiling Tsarevna"), rig=["Orca"]).do("rez").do("use")
    assert table.reach("break")
    assert not table.offers("break", "Orca", 1, 2)
    assert not table.do("break", "Orca", 2).reach("break")
    assert table.runner.credits == 10
    assert table.run("HQ").reach("break", "Orca", 1, 2, 3)


@about("Nonequivalent Exchange")
def test_nonequivalent_exchange_may_pay_both_players():
    def played():
        return corp_turn(hq=["Nonequivalent Exchange"]).play("Nonequivalent Exchange")

    assert (played().decline().credits, played().do("use").credits) == ((13, 10), (15, 12))


@about("Shipment from Vladisibirsk")
def test_shipment_from_vladisibirsk_shares_out_four_advancements():
    layout = {"hq": ["Shipment from Vladisibirsk"], "servers": {"Server 1": ["Ice Wall", "Enigma", "Send a Message"]}}
    assert not corp_turn(tags=1, **layout).offers("play")
    table = corp_turn(tags=2, **layout).do("play")
    assert table.choices("place") == ["Ice Wall", "Send a Message"]
    table.do("place", "Ice Wall").do("place", "Send a Message").do("place", "Send a Message").do(
        "place", "Send a Message"
    )
    assert (table.count("Send a Message", "advancement"), table.offers("place")) == (3, False)


@about("Kimberlite Field")
def test_kimberlite_field_trades_a_rezzed_card_for_one_that_costs_no_more():
    table = scoring("Kimberlite Field", servers={"HQ": [up("Ping"), "Archer"]}, rig=["Corroder", "Cookbook", "Cleaver"])
    assert table.choices("trash") == ["Ping"]
    assert table.do("trash").choices("trash") == ["Cookbook", "Corroder"]


@about("Hostile Architecture")
def test_hostile_architecture_punishes_the_first_installed_card_trashed():
    servers = {"Server 1": [up("Hostile Architecture")], "Server 2": ["Gaslight"]}
    table = runner_turn(servers=servers, hq=["Gaslight"], credits=(0, 20))
    assert [len(table.run(server).do("trash").finish().grip) for server in ("HQ", "Server 2", "Server 1")] == [5, 3, 3]
    assert len(runner_turn(servers=servers).run("Server 1").do("trash").grip) == 3
    assert len(runner_turn(servers={"Server 1": ["Hostile Architecture"]}).run("Server 1").do("trash").grip) == 5


@about("Superdeep Borehole")
def test_superdeep_borehole_wins_on_the_sixth_turn():
    table = corp_turn(servers={"Server 1": ["Superdeep Borehole"]}).do("rez")
    for taken in range(5):
        assert table.corp.bad_publicity == taken
        table.next_turn().next_turn()
    assert table.next_turn().next_turn().outcome == ("corp", "card ability")


def test_anvil_trashes_a_card_to_be_unbreakable_and_the_runner_picks_their_loss():
    layout = {"rig": ["Buzzsaw", "Cookbook"], "servers": {"R&D": ["Ice Wall"]}}
    table = meet("Anvil", **layout)
    assert table.reach("trash")
    assert table.choices("trash") == ["Ice Wall"]
    assert not table.do("trash").reach("break")
    assert (table.asked, table.choices("trash")) == ("runner", ["Buzzsaw", "Cookbook"])
    assert meet("Anvil", **layout).reach("break", "Buzzsaw", 1, 2)


@about("End of the Line")
def test_end_of_the_line_spends_a_tag_on_four_meat_damage():
    table = corp_turn(hq=["End of the Line"] * 2, tags=1).play("End of the Line")
    assert (len(table.grip), table.runner.tags, table.offers("play")) == (1, 0, False)


@about(YAKOV)
def test_yakov_pays_for_each_card_of_his_server_even_when_he_goes_with_them():
    servers = {"HQ": [up("Ice Wall"), up("Enigma"), up(YAKOV)], "R&D": [up("Ping")]}
    table = corp_turn(servers=servers, hq=["Mutually Assured Destruction"]).do("play")
    assert table.do("trash").do("trash").do("trash").do("trash").finish().corp.credits == 12
    table = corp_turn(servers=servers, hq=["Extract", "Tithe"]).play("Extract").do("trash", "Enigma")
    assert table.corp.credits == table.do("install", "Tithe", "HQ").do("trash").finish().corp.credits == 18


def test_yakov_pays_when_the_runner_trashes_him_only_if_rezzed():
    tables = [runner_turn(servers={"HQ": [laid(YAKOV)]}).run("HQ").do("trash") for laid in (up, down)]
    assert [table.corp.credits for table in tables] == [12, 10]


@about("ZATO City Grid")
def test_zato_trashes_its_ice_to_fire_a_subroutine():
    assert {option[2] for option in corp_turn(hq=["ZATO City Grid"]).matching(["install"])} == {"new remote"}
    servers = {"Server 1": [up("Ivik"), up("ZATO City Grid")], "HQ": [up("Ice Wall")]}
    table = runner_turn(servers=servers).run("Server 1").do("fire", 1).finish()
    assert (table.got_in, len(table.grip), table.archives) == (True, 3, ["Ivik"])
    assert not table.run("HQ").reach("fire")
    assert not runner_turn(servers=servers).run("Server 1").do("fire", 2).finish().got_in
    assert not runner_turn(servers=servers, rig=[up("Hush", on="Ivik")]).run("Server 1").reach("fire")


@about(AMPERE)
def test_ampere_only_changes_deck_building():
    rule = rule_of(corp_turn(corp=AMPERE).table.game.faces[AMPERE])
    assert (rule.singleton, rule.agendas_of_each_faction) == (True, 2)
