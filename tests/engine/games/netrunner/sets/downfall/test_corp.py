"""Downfall: the Corp's cards."""

from tests.engine.games.netrunner.scene import about, cards, corp_turn, down, each, meet, runner_turn, scoring, up

MIRRORMORPH = "MirrorMorph: Endless Iteration"


def after_a_run(**layout):
    return runner_turn(**layout).run("Archives").next_turn()


@about(MIRRORMORPH)
def test_mirrormorph_gives_a_fourth_different_action():
    table = (
        corp_turn(corp=MIRRORMORPH, hq=["Ice Wall", "Hedge Fund"])
        .do("credit")
        .do("draw")
        .do("install", "Ice Wall", "HQ")
    )
    table.do("mode", "take another action")
    assert {option[0] for option in table.options} == {"play", "advance"}
    assert table.play("Hedge Fund").finish().corp.credits == 15
    assert table.game.active is table.runner


def test_mirrormorph_counts_two_operations_as_one_action_and_two_cards_abilities_as_two():
    table = corp_turn(corp=MIRRORMORPH, hq=["Hedge Fund", "Beanstalk Royalties"])
    assert not table.play("Hedge Fund").play("Beanstalk Royalties").do("credit").reach("mode")
    table = corp_turn(corp=MIRRORMORPH, servers={f"Server {n}": [up("Nanoetching Matrix")] for n in (1, 2)})
    assert table.do("use").do("use").do("credit").do("mode", "gain 1 credit").corp.credits == 16


@about("Architect Deployment Test")
def test_architect_deployment_test_rezzes_one_of_five_for_nothing():
    table = scoring("Architect Deployment Test", rd=["Hedge Fund", "Archer", "Enigma"])
    assert table.choices("choose") == ["Archer", "Enigma"]
    table.do("choose", "Archer").do("install", "Archer", "HQ").finish()
    assert (table.card("Archer").rezzed, table.corp.credits, table.corp.points, table.top()) == (
        True,
        10,
        2,
        "Hedge Fund",
    )


@each("name, credits, hand", ("Calvin B4L3Y", 10, 2), ("Nanoetching Matrix", 12, 0))
def test_it_works_once_a_turn_and_again_when_trashed_while_rezzed(name, credits, hand):
    table = corp_turn(servers={"Server 1": [up(name)]}).do("use", name)
    assert (table.corp.credits, len(table.hq), table.corp.clicks, table.offers("use")) == (credits, hand, 2, False)
    table = runner_turn(servers={"Server 1": [up(name)]}).run("Server 1").do("trash").do("use", name)
    assert (table.corp.credits, len(table.hq)) == (credits, hand)
    assert not runner_turn(servers={"Server 1": [name]}).run("Server 1").do("trash").reach("use")


@about("Hagen")
def test_hagen_shrinks_with_icebreakers_and_spares_the_main_kinds():
    table = meet("Hagen", rig=["Corroder", "Crypsis", "Rezeki"])
    assert table.reach("trash")
    assert (table.strength("Hagen"), table.choices("trash")) == (4, ["Crypsis", "Rezeki"])
    assert (table.do("trash", "Rezeki").finish().got_in, table.heap) == (False, ["Rezeki"])


@about("Fully Operational")
def test_fully_operational_repeats_for_each_iced_remote_with_a_card():
    servers = {"Server 1": ["Enigma", "PAD Campaign"], "Server 2": ["Enigma"], "Server 3": ["PAD Campaign"]}
    table = corp_turn(hq=["Fully Operational"], servers=servers).play("Fully Operational")
    table.do("mode", "gain 2 credits").do("mode", "draw 2 cards").finish()
    assert (table.corp.credits, len(table.hq)) == (11, 2)


@about("Red Level Clearance")
def test_red_level_clearance_does_two_different_things():
    table = (
        corp_turn(hq=["Red Level Clearance", "Sting!", "Enigma"]).play("Red Level Clearance").do("mode", "gain a click")
    )
    assert "gain a click" not in table.choices("mode")
    assert set(table.do("mode", "install a card").choices("install")) == {"Enigma"}
    assert table.do("install", "Enigma", "HQ").finish().corp.clicks == 3


@about("Cold Site Server")
def test_cold_site_server_taxes_clicks_and_credits_until_the_next_turn():
    table = corp_turn(servers={"HQ": [up("Cold Site Server")]}).do("use").do("use").next_turn().run("HQ").finish()
    assert (table.runner.clicks, table.runner.credits, table.offers("run", "HQ")) == (1, 8, False)
    assert table.next_turn().count("Cold Site Server", "power") == 0


@about("Hyoubu Institute: Absolute Clarity")
def test_hyoubu_institute_is_paid_for_its_first_reveal():
    table = corp_turn(corp="Hyoubu Institute: Absolute Clarity", grip=["Gauss"], stack=["Utae"])
    table.do("use").do("mode", "reveal a card of the grip").do("use").do("mode", "reveal the top of the stack")
    assert (table.corp.credits, "Gauss" in table.told(0), "Utae" in table.told(0)) == (11, True, True)


@about("Project Yagi-Uda")
def test_project_yagi_uda_swaps_like_for_like_and_offers_a_jack_out():
    assert scoring("Project Yagi-Uda", 2).count("Project Yagi-Uda", "agenda") == 2
    table = runner_turn(
        scored=[up("Project Yagi-Uda", agenda=1)], hq=["Enigma", "PAD Campaign"], servers={"Server 1": ["Sting!"]}
    )
    table.run("Server 1").do("use", "Project Yagi-Uda").do("swap", "Sting!")
    assert table.choices("swap") == ["PAD Campaign"]
    assert table.do("swap", "PAD Campaign").offers("jack-out")
    assert (table.finish().server("Server 1"), table.hq) == (["PAD Campaign"], ["Enigma", "Sting!"])


@about("Sting!")
def test_sting_counts_the_copies_in_the_other_score_area():
    assert len(scoring("Sting!", stolen=["Sting!", "Sting!"]).heap) == 3
    assert len(runner_turn(hq=["Sting!"], stolen=["Sting!"]).run("HQ").do("steal").heap) == 1


@about("Public Health Portal")
def test_public_health_portal_shows_rd_and_pays():
    table = runner_turn(servers={"Server 1": [up("Public Health Portal")]}, rd=["Enigma"]).next_turn()
    assert (table.corp.credits, "reveals Enigma" in table.told(1)) == (12, True)


@about("Storgotic Resonator")
def test_storgotic_resonator_charges_once_a_turn_on_the_runners_faction():
    def counters(card):
        table = corp_turn(
            runner="Lat: Ethical Freelancer",
            grip=[card] * 3,
            servers={"Server 1": [up("Storgotic Resonator", power=2)]},
        )
        assert len(table.do("use").do("use").heap) == 2
        return table.count("Storgotic Resonator", "power")

    assert (counters("Gauss"), counters("Utae")) == (1, 0)


@about("Saisentan")
def test_saisentan_doubles_each_hit_on_the_named_type_without_chaining():
    assert len(meet("Saisentan", grip=cards(8)).do("mode", "event").finish().heap) == 6
    assert len(meet("Saisentan", grip=cards(8)).do("mode", "program").finish().heap) == 3


@about("Complete Image")
def test_complete_image_repeats_while_it_names_the_card_and_ends_the_action_phase():
    assert not after_a_run(hq=["Complete Image"]).offers("play", "Complete Image")
    table = after_a_run(hq=["Complete Image"], stolen=["Bellona"]).play("Complete Image")
    table.do("name", "Easy Mark").do("name", "Easy Mark").do("name", "Gauss").finish()
    assert (len(table.heap), table.game.active) == (3, table.runner)


@about("Letheia Nisei")
def test_letheia_nisei_sends_the_runner_through_the_ice_again():
    table = meet("Tithe", up("Letheia Nisei")).do("psi", 1).do("psi", 0).do("use", "Letheia Nisei")
    assert table.offers("jack-out")
    assert (len(table.finish().heap), table.got_in, table.archives) == (2, True, ["Letheia Nisei"])
    assert not meet("Tithe", up("Letheia Nisei")).do("psi", 1).do("psi", 1).reach("use")


@about("Remastered Edition")
def test_remastered_edition_places_one_advancement_anywhere():
    table = scoring("Remastered Edition", servers={"HQ": ["Enigma"]}).do("use").do("place", "Enigma").finish()
    assert (table.count("Enigma", "advancement"), table.offers("use")) == (1, False)


@about("Daily Quest")
def test_daily_quest_pays_whoever_wins_its_server():
    quest = {"servers": {"Server 1": [up("Daily Quest")]}}
    assert runner_turn(**quest).next_turn().credits == (13, 10)
    assert runner_turn(**quest).run("Server 1").next_turn().credits == (10, 12)


def test_daily_quest_is_rezzed_only_in_the_corps_action_phase():
    assert not runner_turn(servers={"Server 1": ["Daily Quest"]}).run("Server 1").reach("rez")
    table = runner_turn(servers={"Server 1": ["Daily Quest"]}).end_turn()
    assert table.reach("rez")
    assert (table.game.active, len(table.hq)) == (table.corp, 1)


@about("Tiered Subscription")
def test_tiered_subscription_bills_the_first_run():
    table = runner_turn(servers={"Server 1": [up("Tiered Subscription")]})
    assert table.run("HQ").finish().run("HQ").finish().corp.credits == 11


@about("Congratulations!")
def test_congratulations_pays_both_and_again_when_passed():
    assert meet("Congratulations!").finish().credits == (13, 11)
    assert meet(down("Congratulations!")).finish().credits == (10, 10)


@about("Loot Box")
def test_loot_box_sells_a_card_of_the_stack_and_is_trashed():
    assert not meet("Loot Box").finish().got_in
    table = (
        meet("Loot Box", grip=[], stack=["Gauss", "Stargate", "Utae"]).do("pay", 2).do("choose", "Stargate").finish()
    )
    assert (table.credits, table.grip, table.archives) == ((14, 8), ["Stargate"], ["Loot Box"])


@about("Focus Group")
def test_focus_group_buys_an_advancement_for_each_card_of_the_type():
    table = after_a_run(hq=["Focus Group"], grip=["Gauss", "Utae", "Rejig"], servers={"HQ": ["Enigma"]})
    assert table.play("Focus Group").do("mode", "program").choices("x") == [0, 1, 2]
    assert (table.do("x", 2).do("place", "Enigma").count("Enigma", "advancement"), table.corp.credits) == (2, 5)


@about("Game Over")
def test_game_over_trashes_a_type_but_for_icebreakers_and_what_is_paid_for():
    table = runner_turn(
        hq=["Game Over"], archives=["Hostile Takeover"], rig=["Gauss", "Rezeki", "Stargate", "The Artist"]
    )
    table.run("Archives").next_turn().play("Game Over").do("mode", "program").do("save", "Stargate").finish()
    assert (table.heap, table.runner.credits, table.corp.bad_publicity) == (["Rezeki"], 7, 1)


@about("Increased Drop Rates")
def test_increased_drop_rates_trades_bad_publicity_for_a_tag():
    table = runner_turn(rd=["Increased Drop Rates"], bad_publicity=2).run("R&D").finish()
    assert (table.corp.bad_publicity, table.runner.tags) == (1, 0)
    table.run("R&D").do("use", "Increased Drop Rates").finish()
    assert (table.corp.bad_publicity, table.runner.tags) == (1, 1)


@about("Divested Trust")
def test_divested_trust_takes_back_an_agenda_that_did_not_win():
    table = runner_turn(scored=["Divested Trust"], rd=["Offworld Office"]).run("R&D").do("steal").do("use").finish()
    assert (table.hq, table.corp.credits, table.corp.points, table.runner.points) == (["Offworld Office"], 15, 0, 0)
    table = runner_turn(scored=["Divested Trust"], rd=["Offworld Office"], stolen=["Bellona", "Bellona"])
    assert table.run("R&D").do("steal").outcome == ("runner", "agenda points")


@about("SDS Drone Deployment")
def test_sds_drone_deployment_takes_a_program_either_way():
    assert scoring("SDS Drone Deployment", rig=["Gauss"]).do("trash", "Gauss").heap == ["Gauss"]
    assert not runner_turn(hq=["SDS Drone Deployment"]).run("HQ").reach("steal")
    table = runner_turn(hq=["SDS Drone Deployment"], rig=["Gauss"]).run("HQ").do("steal")
    assert (table.asked, table.do("trash", "Gauss").runner.points) == ("runner", 3)


@about("Roughneck Repair Squad")
def test_roughneck_repair_squad_takes_three_clicks():
    table = corp_turn(servers={"Server 1": [up("Roughneck Repair Squad")]}, bad_publicity=2).do("use").do("use")
    assert (table.corp.credits, table.corp.bad_publicity, table.corp.clicks) == (16, 1, 0)


@about("Afshar")
def test_afshar_lets_only_one_subroutine_be_broken_on_hq():
    table = meet("Afshar", rig=["Gordian Blade"]).do("break", "Gordian Blade", 2)
    assert not table.reach("break")
    assert (table.got_in, table.runner.credits) == (True, 7)
    assert meet("Afshar", server="R&D", rig=["Gordian Blade"]).do("break").do("break").finish().runner.credits == 8


@about("Sandstone")
def test_sandstone_erodes_until_a_purge():
    table = meet("Sandstone").finish().run("HQ").finish()
    assert (table.strength("Sandstone"), table.got_in) == (4, False)
    assert table.next_turn().do("purge").strength("Sandstone") == 6


@about("Trebuchet")
def test_trebuchet_trashes_a_card_and_forbids_stealing():
    table = (
        meet(down("Trebuchet"), rig=["Rezeki"], hq=["Sting!"]).do("rez").do("trash", "Rezeki").do("bid", 0).do("bid", 0)
    )
    assert not table.reach("steal")
    assert (table.corp.bad_publicity, table.heap, table.accesses) == (1, ["Rezeki"], 1)


@about("Secure and Protect")
def test_secure_and_protect_ices_a_central_server_cheaply():
    table = corp_turn(hq=["Secure and Protect"], rd=["Enigma"], servers={"HQ": ["Tithe"] * 4})
    table.play("Secure and Protect").do("take", "Enigma")
    assert not table.offers("install", "Enigma", "new remote")
    table.do("install", "Enigma", "HQ").finish()
    assert (table.server("HQ")[0], table.corp.credits, table.corp.clicks) == ("Enigma", 8, 1)


@about("Reduced Service")
def test_reduced_service_taxes_runs_and_wears_off():
    table = corp_turn(servers={"Server 1": ["Reduced Service"]}).do("rez")
    assert table.choices("pay") == [0, 1, 2, 3, 4]
    assert table.do("pay", 3).next_turn().run("HQ").finish().run("Server 1").finish().credits == (7, 6)


@about("Vulnerability Audit")
def test_vulnerability_audit_waits_a_turn():
    table = corp_turn(hq=["Vulnerability Audit"], clicks=6).do("install")
    for _ in range(4):
        table.do("advance")
    assert not table.reach("score")
    assert table.next_turn().next_turn().do("score").corp.points == 3


@about("CSR Campaign")
def test_csr_campaign_may_draw():
    assert len(runner_turn(servers={"Server 1": [up("CSR Campaign")]}).end_turn().do("use").finish().hq) == 2


@about("Rime")
def test_rime_is_rezzed_out_of_turn_in_runs_on_its_server():
    table = meet("Ice Wall", down("Rime"), servers={"R&D": [up("Enigma")]}, thorough=True).do(
        "rez", "Rime", "out of turn"
    )
    assert [table.strength(name) for name in ("Ice Wall", "Rime", "Enigma")] == [2, 1, 2]
    assert not runner_turn(servers={"HQ": ["Rime"]}, thorough=True).run("R&D").reach("rez")
    assert meet("Rime").finish().runner.credits == 9


def test_the_corp_is_asked_alike_whether_or_not_the_ice_is_rime():
    rime, other = (meet("Ice Wall", down(name), thorough=True) for name in ("Rime", "Enigma"))
    while not rime.offers("credit"):
        assert (rime.asked, rime.prompt, rime.table.question.routine) == (
            other.asked,
            other.prompt,
            other.table.question.routine,
        )
        assert (rime.idle(), other.idle()) == (True, True)


def test_storgotic_resonator_ignores_damage_that_the_runner_chooses_to_suffer():
    servers = {"Server 1": [up("Storgotic Resonator")]}
    table = (
        meet("Semak-samun", runner="Lat: Ethical Freelancer", grip=["Gauss"] * 4, servers=servers).do("use").finish()
    )
    assert (len(table.heap), table.count("Storgotic Resonator", "power")) == (3, 0)
