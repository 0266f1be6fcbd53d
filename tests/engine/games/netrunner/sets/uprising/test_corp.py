"""Uprising: the Corp's cards."""

from tests.engine.games.netrunner.scene import about, corp_turn, down, meet, runner_turn, scoring, up

GAMENET, EARTH_STATION = "GameNET: Where Dreams are Real", "Earth Station: SEA Headquarters"


def locked_down(name, **layout):
    """The Runner's turn after the Corp has played it."""
    return corp_turn(hq=[name], **layout).play(name).next_turn()


@about("Megaprix Qualifier")
def test_megaprix_qualifier_is_worth_two_after_another_copy():
    assert scoring("Megaprix Qualifier").corp.points == 1
    assert scoring("Megaprix Qualifier", stolen=["Megaprix Qualifier"]).corp.points == 2
    assert scoring("Megaprix Qualifier", scored=["Megaprix Qualifier"]).corp.points == 3


@about("Project Vacheron")
def test_project_vacheron_counts_down_for_four_turns_before_it_can_win():
    table = runner_turn(hq=["Project Vacheron"], stolen=["Offworld Office"] * 2).run("HQ").do("steal")
    assert [table.next_turn().next_turn().runner.points for _ in range(4)] == [4, 4, 4, 7]
    assert table.outcome == ("runner", "agenda points")
    assert runner_turn(archives=["Project Vacheron"]).run("Archives").finish().runner.points == 3
    assert scoring("Project Vacheron").corp.points == 3


@about("Bass CH1R180G4")
def test_bass_turns_one_click_into_two():
    table = corp_turn(servers={"Server 1": [up("Bass CH1R180G4")]}).do("use")
    assert (table.corp.clicks, table.archives) == (4, ["Bass CH1R180G4"])


@about("Cerebral Overwriter")
def test_cerebral_overwriter_does_core_damage_for_three_credits():
    table = runner_turn(servers={"Server 1": [down("Cerebral Overwriter", advancement=2)]}).run("Server 1").do("use")
    assert (table.runner.core_damage, table.corp.credits) == (2, 7)


@about("Vaporframe Fabricator")
def test_vaporframe_fabricator_installs_for_nothing():
    servers = {"HQ": ["Tithe"], "Server 1": [up("Vaporframe Fabricator"), "Cold Site Server"]}
    table = corp_turn(servers=servers, hq=["Enigma"]).do("use").do("install", "Enigma", "HQ").finish()
    assert (table.corp.credits, table.offers("use")) == (10, False)
    table = (
        runner_turn(servers=servers, hq=["Enigma", "Sting!"])
        .run("Server 1")
        .do("access", "Vaporframe Fabricator")
        .do("trash")
    )
    ways = [("Enigma", "Server 1"), ("Sting!", "new remote"), ("Sting!", "Server 1")]
    assert [table.offers("install", *way) for way in ways] == [True, True, False]


@about("Drafter")
def test_drafter_recovers_and_installs_ice_behind_the_runner():
    table = (
        meet("Drafter", archives=["Hedge Fund", "Enigma"])
        .do("take", "Hedge Fund")
        .do("install", "Enigma", "HQ")
        .finish()
    )
    assert (table.hq, table.server("HQ"), table.corp.credits, table.got_in) == (
        ["Hedge Fund"],
        ["Enigma", "Drafter"],
        10,
        True,
    )


@about("Týr")
def test_tyr_hurts_or_gives_the_corp_the_clicks_that_broke_it():
    table = meet("Týr", rig=["Rezeki"]).do("trash", "Rezeki").finish()
    assert (table.runner.core_damage, table.rig, table.corp.credits, table.got_in) == (2, [], 13, False)
    table = meet("Týr").do("break", "Týr", 1).do("break", "Týr", 3).finish()
    assert (table.got_in, table.runner.clicks, table.next_turn().corp.clicks) == (True, 1, 5)


@about("NEXT Activation Command")
def test_next_activation_command_leaves_breaking_to_icebreakers_for_a_turn():
    table = locked_down(
        "NEXT Activation Command", servers={"HQ": [up("Gold Farmer")], "R&D": [up("F2P")]}, rig=["Corroder"]
    )
    assert table.run("HQ").do("boost", "Corroder", 1).offers("break", "Corroder")
    assert (table.finish().strength("F2P"), table.run("R&D").offers("break")) == (7, False)
    assert (table.do("choose").end_turn().do("discard").finish().strength("F2P"), table.archives) == (
        5,
        ["NEXT Activation Command"],
    )


def test_only_one_lockdown_is_active():
    assert not corp_turn(hq=["NAPD Cordon", "SYNC Rerouting"]).play("NAPD Cordon").offers("play")


@about("Scapenet")
def test_scapenet_removes_a_chip_or_a_virtual_card():
    assert not corp_turn(hq=["Scapenet"]).offers("play")
    table = runner_turn(hq=["Scapenet"], rig=["Lucky Charm", "Mystic Maemi", "Rezeki"]).run("Archives").next_turn()
    assert table.play("Scapenet").do("bid", 0).do("bid", 6).choices("remove") == ["Lucky Charm", "Mystic Maemi"]
    assert (table.do("remove", "Lucky Charm").rig, table.heap) == (["Mystic Maemi", "Rezeki"], [])


@about("Tranquility Home Grid")
def test_tranquility_home_grid_rewards_the_first_install_in_its_root():
    assert not corp_turn(hq=["Tranquility Home Grid"]).offers("install", "Tranquility Home Grid", "HQ")
    table = corp_turn(hq=["Enigma", "Sting!", "Ganked!"], servers={"Server 1": [up("Tranquility Home Grid")]}, clicks=4)
    table.do("install", "Enigma", "Server 1").do("install", "Sting!", "Server 1").do("mode", "gain 2 credits")
    assert (table.do("install", "Ganked!", "Server 1").reach("mode"), table.corp.credits) == (False, 12)


@about("Flower Sermon")
def test_flower_sermon_draws_two_and_puts_one_back_once_a_turn():
    table = scoring("Flower Sermon", hq=["Sting!"], rd=["Enigma", "Tithe"]).do("use").do("return", "Sting!").finish()
    assert (table.hq, table.top(), table.count("Flower Sermon", "agenda"), table.offers("use")) == (
        ["Enigma", "Tithe"],
        "Sting!",
        4,
        False,
    )
    assert [name in table.told(1) for name in ("Enigma", "Tithe", "Sting!")] == [True, False, False]


@about("Prāna Condenser")
def test_prana_condenser_banks_one_point_of_each_net_damage():
    table = meet("Neural Katana", servers={"Server 1": [up("Prāna Condenser", power=1)]}).do("use", "Prāna Condenser")
    assert (table.reach("use"), len(table.heap), table.corp.credits) == (False, 2, 13)
    assert len(table.next_turn().do("use", "Prāna Condenser").heap) == 4


@about("Engram Flush")
def test_engram_flush_trashes_cards_of_the_named_type():
    table = meet("Engram Flush", grip=["Gauss", "Utae", "Euler", "Rejig"]).do("mode", "program")
    assert table.choices("trash") == ["Euler", "Gauss", "Utae"]
    assert table.do("trash", "Gauss").do("trash", "Utae").finish().grip == ["Euler", "Rejig"]


@about("Konjin")
def test_konjin_forces_an_encounter_elsewhere():
    def sent_to(ice):
        table = meet("Konjin", servers={"R&D": [up(ice)]}).do("psi", 0).do("psi", 1).do("choose", ice).finish()
        return table.got_in, len(table.heap)

    assert (sent_to("Tithe"), sent_to("Ice Wall")) == ((True, 1), (False, 0))


@about("Hyoubu Precog Manifold")
def test_hyoubu_precog_manifold_ends_a_run_that_stays_successful():
    table = corp_turn(hq=["Hyoubu Precog Manifold"]).do("play").do("server", "R&D").next_turn()
    assert not table.run("HQ").reach("psi")
    assert (table.run("R&D").do("psi", 0).do("psi", 1).finish().got_in, table.accesses) == (True, 0)
    assert table.run("R&D").do("psi", 0).do("psi", 0).finish().accesses == 1


@about("Kakurenbo")
def test_kakurenbo_hides_archives_and_installs_from_it():
    table = (
        corp_turn(hq=["Kakurenbo", "Sting!"], archives=[up("Bellona"), up("Enigma")])
        .play("Kakurenbo")
        .do("discard", "Sting!")
    )
    assert table.choices("install") == ["Bellona", "Sting!"]
    table.do("install", "Bellona").finish()
    assert (table.count("Bellona", "advancement"), table.archives, table.game.active) == (
        2,
        ["Enigma", "Sting!"],
        table.runner,
    )
    assert not any(card.faceup for card in table.corp.discards)
    assert "Bellona" not in table.told(1)


@about("La Costa Grid")
def test_la_costa_grid_advances_a_card_in_its_root():
    table = runner_turn(servers={"Server 1": ["Ice Wall", up("La Costa Grid"), "PAD Campaign"]}).end_turn()
    assert table.reach("place")
    assert table.choices("place") == ["La Costa Grid", "PAD Campaign"]
    assert table.do("place", "PAD Campaign").count("PAD Campaign", "advancement") == 1


@about(GAMENET, "Gold Farmer")
def test_gamenet_is_paid_for_what_gold_farmer_takes_but_not_for_the_breaker():
    assert meet("Gold Farmer", corp=GAMENET, rig=["Makler"]).do("break", "Makler", 1, 2).finish().credits == (12, 7)
    table = meet("Gold Farmer", corp=GAMENET).do("pay", 3).finish()
    assert (table.credits, table.got_in) == ((11, 7), False)


def test_gamenet_counts_traces_but_not_trash_costs_or_an_empty_pool():
    assert meet("Hunter", corp=GAMENET, hq=["PAD Campaign"]).do("bid", 0).do("bid", 3).do("trash").finish().credits == (
        11,
        3,
    )
    assert meet("Rime", corp=GAMENET, credits=(0, 0)).finish().credits == (0, 0)


@about("Bellona", "NAPD Cordon")
def test_bellona_and_napd_cordon_are_one_payment():
    assert scoring("Bellona").corp.credits == 15
    table = locked_down(
        "NAPD Cordon", corp=GAMENET, credits=(0, 13), servers={"Server 1": [down("Bellona", advancement=2)]}
    )
    assert table.run("Server 1").do("steal").finish().credits == (1, 0)


@about("F2P")
def test_f2p_can_be_paid_off_by_an_untagged_runner():
    table = meet("F2P", rig=["Rezeki"], grip=[]).do("break", "F2P", 2).do("choose", "Rezeki").finish()
    assert (table.runner.credits, table.runner.tags, table.grip) == (8, 0, ["Rezeki"])
    table = meet("F2P", tags=1)
    assert (table.reach("break"), table.runner.tags) == (False, 2)


@about("Digital Rights Management")
def test_digital_rights_management_finds_an_agenda_and_forbids_scoring():
    drm = "Digital Rights Management"
    assert not corp_turn(hq=[drm]).offers("play")
    assert not runner_turn(hq=[drm]).run("HQ").next_turn().offers("play", drm)
    table = runner_turn(
        hq=[drm], rd=["Enigma", "Bellona"], servers={"Server 1": [down("Sting!", advancement=3)]}
    ).next_turn()
    table.play(drm).do("take", "Bellona").do("install", "Bellona", "new remote").finish()
    assert (table.server("Server 2"), table.offers("score")) == (["Bellona"], False)


@about("SYNC Rerouting")
def test_sync_rerouting_tags_each_run_that_is_not_paid_for():
    table = locked_down("SYNC Rerouting").run("HQ").do("pay", 4).finish().run("HQ").finish()
    assert (table.runner.credits, table.runner.tags) == (6, 1)


@about("Ganked!")
def test_ganked_forces_an_encounter_that_can_end_the_breach():
    table = runner_turn(
        rd=["Ganked!", "Bellona"], grip=["The Maker’s Eye"], rig=["Corroder"], servers={"R&D": [up("Ice Wall")]}
    )
    table.do("play").do("break").do("use", "Ganked!").do("choose", "Ice Wall").finish()
    assert (table.got_in, table.accesses, [card.faceup for card in table.corp.discards]) == (True, 1, [True])
    assert not meet("Tithe", server="Archives", archives=["Ganked!"]).reach("use")


@about(EARTH_STATION)
def test_earth_station_taxes_hq_or_its_one_remote():
    table = corp_turn(corp=EARTH_STATION, hq=["Enigma"], servers={"Server 1": ["PAD Campaign"]})
    assert not table.offers("install", "Enigma", "new remote")
    assert not table.do("use").offers("use")
    table.next_turn()
    assert [table.run(server).finish().runner.credits for server in ("Server 1", "HQ", "Server 1", "HQ")] == [
        4,
        4,
        4,
        3,
    ]


def test_earth_station_keeps_one_remote_when_its_abilities_return():
    table = runner_turn(
        corp=EARTH_STATION,
        grip=["Direct Access"],
        hq=["Enigma"],
        servers={"R&D": [up("Drafter")], "Server 1": ["PAD Campaign"]},
    )
    table.do("play").run("R&D").do("install", "Enigma", "new remote").do("server", "Server 2").finish()
    assert (table.server("Server 1"), table.archives) == (None, ["PAD Campaign"])


@about("Transport Monopoly")
def test_transport_monopoly_denies_success_but_not_the_breach():
    assert scoring("Transport Monopoly").count("Transport Monopoly", "agenda") == 2
    table = runner_turn(scored=[up("Transport Monopoly", agenda=2)]).run("R&D").do("use").finish()
    assert (table.got_in, table.accesses, table.run("R&D").reach("use"), table.got_in) == (False, 1, False, True)


@about("Wall to Wall")
def test_wall_to_wall_does_three_things_alone_and_one_in_company():
    table = runner_turn(servers={"Server 1": ["Enigma", up("Wall to Wall")]}).end_turn()
    table.do("mode", "return it to HQ").do("mode", "gain 1 credit").do("mode", "place an advancement").do("place")
    assert (table.reach("mode"), table.corp.credits, table.count("Enigma", "advancement")) == (False, 11, 1)
    assert "Wall to Wall" in table.hq
    table = runner_turn(servers={"Server 1": [up("Wall to Wall")], "Server 2": [up("Calvin B4L3Y")]}).end_turn()
    assert (table.do("mode", "draw 1 card").reach("mode"), len(table.hq)) == (False, 2)


@about("Akhet")
def test_akhet_hardens_at_three_advancements():
    table = meet(up("Akhet", advancement=2)).do("place", "Akhet").finish()
    assert (table.strength("Akhet"), table.corp.credits, table.got_in) == (5, 11, False)
    table = meet(up("Akhet", advancement=3), rig=["Corroder"]).do("boost", "Corroder", 3).do("break", "Corroder", 1)
    assert not table.reach("break")


@about("Colossus")
def test_colossus_doubles_at_three_advancements():
    table = meet(up("Colossus", advancement=2), rig=["Rezeki", "The Artist"]).do("trash").finish()
    assert (table.strength("Colossus"), table.runner.tags, table.rig) == (6, 1, ["The Artist"])
    table = meet(up("Colossus", advancement=3), rig=["Rezeki", "The Artist"]).do("trash").do("trash").finish()
    assert (table.runner.tags, table.rig) == (2, [])


@about("Winchester")
def test_winchester_has_a_third_trace_on_hq():
    def two_traces(server):
        table = meet("Winchester", server=server, rig=["Rezeki", "Swift"])
        return table.do("bid", 0).do("bid", 3).do("trash", "Rezeki").do("bid", 0).do("bid", 2).do("trash", "Swift")

    assert two_traces("R&D").finish().got_in
    assert not two_traces("HQ").do("bid", 0).do("bid", 2).finish().got_in


@about("Argus Crackdown")
def test_argus_crackdown_hurts_only_behind_ice():
    table = locked_down("Argus Crackdown", servers={"HQ": ["Enigma"]})
    assert [len(table.run(server).finish().heap) for server in ("R&D", "HQ")] == [0, 2]


@about("Cayambe Grid")
def test_cayambe_grid_advances_its_ice_and_charges_for_each_advanced_piece():
    table = runner_turn(servers={"HQ": [down("Tithe", advancement=2), "Enigma", "Hunter", up("Cayambe Grid")]})
    table.end_turn().do("place", "Enigma").next_turn()
    assert not table.run("HQ").finish().got_in
    assert table.run("HQ").do("pay", 4).reach("access")
    assert runner_turn(servers={"HQ": [up("Cayambe Grid")]}).run("HQ").finish().got_in


@about("Cyberdex Sandbox")
def test_cyberdex_sandbox_pays_for_the_first_purge_even_its_own():
    table = scoring("Cyberdex Sandbox", rig=[up("Datasucker", virus=2)]).do("use")
    assert (table.corp.credits, table.count("Datasucker", "virus"), table.do("purge").corp.credits) == (14, 0, 14)


@about("False Lead")
def test_false_lead_takes_two_clicks_or_none():
    table = runner_turn(scored=["False Lead"]).do("credit").do("use", "False Lead")
    assert (table.runner.clicks, table.corp.points) == (1, 0)
    assert (
        runner_turn(scored=["False Lead"], clicks=2, thorough=True).do("credit").do("use", "False Lead").runner.clicks
        == 1
    )
