"""Published rulings on Standard's cards, where a scene can show them. The sets' own tests have the others."""

import pytest

from tests.engine.games.netrunner.scene import cards, corp_turn, down, marked, meet, runner_turn, scoring, up

LOUP = "René “Loup” Arcemont: Party Animal"
REALITY_PLUS = "NBN: Reality Plus"
ZAHYA = "Zahya Sadeghi: Versatile Smuggler"
AGENDA = "Hostile Takeover"


# Runs and ice.


def test_ansel_trashed_for_its_own_install_fires_no_more_and_the_new_ice_is_behind_the_runner():
    table = meet("Ansel 1.0", hq=["Ice Wall", AGENDA], clicks=1)
    table.do("install", "Ice Wall", "HQ").do("trash", "Ansel 1.0").do("steal").finish()
    assert (table.runner.points, table.server("HQ"), table.card("Ice Wall").rezzed) == (1, ["Ice Wall"], False)


def test_carnivore_trashes_nothing_after_ansels_last_subroutine():
    table = meet("Ansel 1.0", hq=["Hedge Fund"], rig=["Carnivore", "Rezeki"]).do("trash", "Rezeki")
    assert not table.reach("use", "Carnivore")
    assert table.got_in


def test_bran_trashed_for_its_own_install_leaves_the_runner_before_the_new_ice_which_costs_its_rez():
    table = meet("Brân 1.0", hq=["Enigma"]).do("install", "Enigma").do("trash", "Brân 1.0").do("rez")
    assert (table.corp.credits, table.finish().got_in) == (7, False)


def test_drafter_trashed_for_its_own_install_puts_no_ice_in_the_runners_way():
    table = meet("Drafter", hq=["Ice Wall"]).do("install", "Ice Wall", "HQ").do("trash", "Drafter")
    assert not table.reach("rez")
    assert table.got_in


@pytest.mark.parametrize("ice", ["Funhouse", "Tollbooth"])
def test_a_bypass_comes_before_the_ices_encounter_ability(ice):
    table = runner_turn(grip=["Inside Job"], servers={"HQ": [up(ice)]}).play("Inside Job").run("HQ").finish()
    assert (table.got_in, table.runner.tags, table.runner.credits) == (True, 0, 8)


def test_chisel_sees_ice_carver_and_trashes_tollbooth_before_its_toll():
    table = meet("Tollbooth", rig=["Ice Carver", up("Chisel", on="Tollbooth", virus=4)]).finish()
    assert (table.archives, table.runner.credits, table.got_in) == (["Tollbooth"], 10, True)


def test_pelangi_comes_too_late_for_afterimage():
    table = meet("Ice Wall", rig=["Afterimage", up("Pelangi", virus=2), up("Mantle", credits=2)])
    table.do("use", "Pelangi").do("mode", "sentry")
    assert not table.reach("use", "Afterimage")


def test_boomerang_keeps_its_ice_when_that_is_rezzed_and_moved():
    servers = {"HQ": [up("Enigma")], "R&D": ["Ice Wall"], "Server 1": [AGENDA]}
    table = runner_turn(runner="Tāo Salonga: Telepresence Magician", grip=["Boomerang"], servers=servers)
    table.do("install", "Boomerang").do("choose", "Ice Wall").run("Server 1").do("steal").do("swap").do("swap")
    assert table.run("HQ").do("rez").do("break", "Boomerang", 1).finish().got_in


def test_botulus_and_tranquilizer_stay_on_ice_that_is_derezzed():
    rig = [up("Botulus", on="Enigma", virus=1), up("Tranquilizer", on="Enigma", virus=2)]
    table = corp_turn(servers={"HQ": [up("Enigma")]}, rig=rig).end_turn().do("resolve").finish()
    assert (table.card("Enigma").rezzed, table.count("Botulus", "virus")) == (False, 2)
    table.run("HQ").do("rez").finish()
    assert (table.card("Enigma").rezzed, table.count("Tranquilizer", "virus")) == (True, 3)


def test_whitespace_neither_takes_nor_counts_credits_on_overclock():
    table = runner_turn(grip=["Overclock"], servers={"HQ": [up("Whitespace")]}, credits=(5, 10))
    table.play("Overclock").run("HQ").finish()
    assert (table.runner.credits, table.got_in) == (6, False)


def test_gold_farmer_takes_a_credit_for_each_subroutine_broken_together():
    assert meet("Gold Farmer", rig=["Cleaver"]).do("break", "Cleaver", 1, 2).finish().runner.credits == 7


@pytest.mark.parametrize(
    ("breaker", "ice", "spent"), [("Bukhgalter", "Neural Katana", 1), ("Makler", "Wall of Static", 2)]
)
def test_leech_does_not_spoil_a_full_break(breaker, ice, spent):
    table = meet(ice, rig=[breaker, up("Leech", virus=2)])
    table.do("use", "Leech").do("use", "Leech")
    gained = {"Bukhgalter": 2, "Makler": 1}[breaker]
    assert table.do("break", breaker, 1).finish().runner.credits == 10 - spent + gained


def test_next_activation_command_stops_clicking_through_a_bioroid():
    table = corp_turn(hq=["NEXT Activation Command"], servers={"HQ": [up("Viktor 1.0")]})
    assert not table.play("NEXT Activation Command").next_turn().run("HQ").reach("break")


def test_lucky_charm_passes_data_raven_with_no_tag():
    table = runner_turn(rig=["Lucky Charm"], servers={"R&D": [up("Data Raven")]}, credits=(0, 10)).run("HQ").finish()
    table.run("R&D").do("mode", "end the run").do("use", "Lucky Charm").do("bid", 3).finish()
    assert (table.got_in, table.runner.tags) == (True, 0)


def test_backstitching_bypasses_the_ice_that_konjin_forces():
    table = marked("HQ", rig=["Backstitching"], servers={"HQ": [up("Konjin")], "R&D": [up("Ice Wall")]}).run("HQ")
    table.do("psi", 0).do("psi", 1).do("choose", "Ice Wall").do("use", "Backstitching")
    assert table.finish().got_in


def test_ice_that_a_card_rezzes_in_a_run_on_its_server_has_its_ability():
    table = runner_turn(servers={"Server 1": ["Ping", "Send a Message"]}).run("Server 1").do("steal").do("rez")
    assert table.finish().runner.tags == 1


def test_send_a_message_rezzes_archer_with_no_forfeit():
    table = scoring("Send a Message", servers={"HQ": ["Archer"]}).do("rez")
    assert (table.card("Archer").rezzed, table.corp.points) == (True, 3)


def test_project_yagi_uda_ends_the_encounter_with_the_ice_that_it_swaps_out():
    table = meet("Neural Katana", scored=[up("Project Yagi-Uda", agenda=1)], hq=["Ice Wall"])
    while table.game.encounter is None:
        table.idle()
    table.do("use", "Project Yagi-Uda").do("swap").do("swap").finish()
    assert (len(table.grip), table.got_in, table.server("HQ")) == (5, True, ["Ice Wall"])


# Breaches and accesses.


def test_karuna_lets_the_runner_jack_out_of_a_breach():
    table = runner_turn(servers={"Server 1": [up("Karunā"), "Ganked!", AGENDA]}, rig=["Mimic"]).run("Server 1")
    table.do("break", "Mimic", 1).do("break", "Mimic", 2).do("access", "Ganked!").do("use", "Ganked!").do("choose")
    table.do("jack-out").finish()
    assert (len(table.grip), table.runner.points) == (3, 0)


def test_carnivore_trashes_an_agenda_before_loup_draws():
    table = runner_turn(runner=LOUP, rig=["Carnivore"], hq=[AGENDA], grip=cards(2), stack=["Diesel"]).run("HQ")
    table.do("use", "Carnivore").do("discard").do("discard").finish()
    assert (table.archives, table.runner.points, table.grip) == ([AGENDA], 0, ["Diesel"])


def test_conduit_gets_its_counter_after_the_breach():
    table = runner_turn(rig=[up("Conduit", virus=1)]).do("use", "Conduit").do("use", "Conduit", "add a virus counter")
    assert (table.accesses, table.count("Conduit", "virus")) == (2, 2)


def test_conduit_trashed_before_the_breach_adds_no_access():
    table = runner_turn(rig=[up("Conduit", virus=2), "World Tree"]).do("use", "Conduit")
    assert table.do("resolve", "Conduit").do("trash", "Conduit").finish().accesses == 1


def test_a_purge_in_the_breach_does_not_lower_what_conduit_gave():
    table = runner_turn(rig=[up("Conduit", virus=2)], rd=["Enigma", "Mavirus"]).do("use", "Conduit")
    assert table.do("use", "Mavirus").finish().accesses == 3


def test_docklands_pass_waits_for_a_breach_that_takes_place():
    table = runner_turn(rig=["Docklands Pass"], grip=["Account Siphon"], hq=["Enigma", "Chum"]).play("Account Siphon")
    assert table.do("use", "Account Siphon").do("take", 5).finish().run("HQ").finish().accesses == 2


def test_jailbreak_does_nothing_on_a_run_that_cannot_be_successful():
    table = runner_turn(grip=["Jailbreak"], scored=[up("Transport Monopoly", agenda=1)]).play("Jailbreak").run("R&D")
    table.do("use", "Transport Monopoly").finish()
    assert (table.accesses, table.grip) == (1, [])


def test_snare_cannot_be_trashed_once_reality_plus_has_drawn_it():
    table = runner_turn(corp=REALITY_PLUS, rd=["Snare!"]).run("R&D").do("pay").do("mode", "draw 2 cards")
    assert not table.reach("trash")
    assert "Snare!" in table.hq


def test_reality_plus_waits_for_a_tag_that_is_not_prevented():
    table = runner_turn(corp=REALITY_PLUS, rig=["Decoy"], servers={"HQ": [up("Pharos")]}).run("HQ").do("use", "Decoy")
    assert not table.reach("mode")
    assert table.run("HQ").reach("mode")


def test_red_team_counts_sneakdoor_beta_as_a_run_on_archives():
    table = runner_turn(rig=["Sneakdoor Beta", up("Red Team", credits=12)]).do("use", "Sneakdoor Beta").finish()
    assert table.do("use", "Red Team").choices("run") == ["HQ", "R&D"]


def test_manegarm_skunkworks_in_hq_does_not_tax_sneakdoor_beta():
    table = runner_turn(rig=["Sneakdoor Beta"], servers={"HQ": [up("Manegarm Skunkworks")]})
    assert table.do("use", "Sneakdoor Beta").finish().got_in


def test_the_breach_from_virtuoso_has_docklands_pass_and_pays_zahya_nothing():
    table = marked("Archives", runner=ZAHYA, rig=["Virtuoso", "Docklands Pass"], hq=["Enigma", "Chum"]).run("Archives")
    assert not table.reach("use", ZAHYA)
    assert len(table.game.happened("access")) == 2


def test_nico_campaign_draws_nothing_when_the_runner_trashes_it():
    table = runner_turn(servers={"Server 1": [up("Nico Campaign", credits=3)]}).run("Server 1").do("trash").finish()
    assert table.hq == []


def test_pantograph_installs_a_companion_too_late_for_that_steal():
    table = runner_turn(rig=["Pantograph"], grip=["Mystic Maemi"], hq=[AGENDA]).run("HQ").do("steal").do("install")
    assert table.finish().count("Mystic Maemi", "credits") == 0


# Costs and timing.


def test_the_corp_trashes_what_is_sabotaged_so_demolisher_pays_nothing():
    table = runner_turn(rig=["Demolisher", "Avgustina Ivanovskaya"], grip=["Leech"]).do("install").finish()
    assert (len(table.archives), table.runner.credits) == (1, 9)


def test_rejig_frees_memory_before_it_installs():
    rig = ["Akamatsu Mem Chip", "Magnum Opus", "Corroder", "Mimic", "Rezeki"]
    table = runner_turn(rig=rig, grip=["Rejig"]).play("Rejig").do("take", "Akamatsu Mem Chip").do("trash", "Rezeki")
    assert table.do("install", "Akamatsu Mem Chip").finish().heap == ["Rejig", "Rezeki"]


@pytest.mark.parametrize(("first", "drawn"), [("Steelskin Scarring", 2), ("Buffer Drive", 0)])
def test_steelskin_scarring_draws_only_if_it_goes_before_buffer_drive(first, drawn):
    table = meet("Data Mine", rig=["Buffer Drive"], grip=["Steelskin Scarring"]).do("resolve", first)
    for words in (("use", "Steelskin Scarring"), ("choose", "Steelskin Scarring"))[not drawn :]:
        table.do(*words)
    assert not table.reach("use", "Steelskin Scarring")
    assert (len(table.grip), table.heap) == (drawn, [])


def test_the_class_act_sifts_three_for_verbal_plasticity():
    table = runner_turn(rig=["The Class Act", "Verbal Plasticity"], grip=[], stack=["Gauss", "Rezeki", "Utae"])
    assert table.do("draw").do("bury", "Rezeki").grip == ["Gauss", "Utae"]


def test_stoneship_chart_room_draws_between_the_discard_step_and_lat():
    table = runner_turn(
        runner="Lat: Ethical Freelancer", rig=["Stoneship Chart Room"], grip=cards(6), hq=["Hedge Fund"] * 7
    )
    table.end_turn().do("discard").do("use", "Stoneship Chart Room", "draw 2 cards").do(
        "use", "Lat: Ethical Freelancer"
    )
    assert len(table.grip) == 8


def test_two_dzmz_optimizers_take_two_off():
    assert runner_turn(rig=["DZMZ Optimizer"] * 2, grip=["Magnum Opus"]).do("install").runner.credits == 7


def test_az_cancels_what_masterwork_adds():
    table = runner_turn(
        runner="Az McCaffrey: Mechanical Prodigy", rig=["Masterwork (v37)"], grip=["Cyberfeeder"], credits=(5, 2)
    )
    assert table.run("HQ").do("install", "Cyberfeeder").runner.credits == 0


def test_cezve_pays_for_what_masterwork_installs():
    table = runner_turn(rig=["Masterwork (v37)", up("Cezve", credits=2)], grip=["Akamatsu Mem Chip"], credits=(5, 0))
    assert "Akamatsu Mem Chip" in table.run("HQ").do("install").finish().rig


def test_the_twinning_ignores_overclock_and_its_own_install():
    table = runner_turn(rig=["The Twinning", "Corroder"], grip=["Overclock"], servers={"HQ": [up("Ice Wall")]})
    assert table.play("Overclock").run("HQ").do("break").do("spend", 1).finish().count("The Twinning", "power") == 0
    table = runner_turn(rig=[up("Paladin Poemu", credits=1)], grip=["The Twinning"]).do("install").do("spend", 1)
    assert table.count("The Twinning", "power") == 0


def test_the_twinning_counts_a_boost_outside_a_run():
    table = runner_turn(rig=["The Twinning", "Corroder", up("Mantle", credits=1)], thorough=True)
    assert table.do("boost").do("spend", 1).finish().count("The Twinning", "power") == 1


def test_the_tag_of_sync_rerouting_can_be_prevented():
    table = corp_turn(hq=["SYNC Rerouting"], rig=["Decoy"]).play("SYNC Rerouting").next_turn().run("HQ")
    assert table.do("use", "Decoy").finish().runner.tags == 0


def test_dreamnet_pays_with_an_empty_stack():
    table = runner_turn(rig=["DreamNet", "Access to Globalsec", "Access to Globalsec"], filler=0, rd=["Enigma"])
    assert table.run("HQ").finish().runner.credits == 11


def test_two_false_leads_take_the_whole_turn():
    table = corp_turn(scored=["False Lead"] * 2).end_turn()
    while table.game.active is table.corp:
        table.idle()
    assert table.do("use").do("use").finish().game.active is table.corp


def test_digital_rights_management_cannot_be_played_in_the_first_turn():
    assert not corp_turn(hq=["Digital Rights Management"]).offers("play")


def test_mirrormorph_gives_its_action_after_a_terminal_operation():
    table = runner_turn(corp="MirrorMorph: Endless Iteration", hq=["Oppo Research"], servers={"Server 1": [AGENDA]})
    table.run("Server 1").do("steal").next_turn().do("credit").do("draw").play("Oppo Research")
    assert table.reach("mode", "take another action")


def test_neurospike_counts_an_agenda_that_was_forfeited():
    table = scoring("Posted Bounty", hq=["Neurospike"]).do("use").play("Neurospike").finish()
    assert (table.corp.points, len(table.grip)) == (0, 4)


def test_seamless_launch_places_on_any_card_and_that_is_not_advancing():
    table = corp_turn(
        corp="Weyland Consortium: Built to Last",
        hq=["Seamless Launch"] * 2,
        rig=["Corroder"],
        servers={"HQ": ["Enigma"]},
    )
    table.play("Seamless Launch").do("place", "Enigma").play("Seamless Launch").do("place", "Corroder")
    assert (table.count("Enigma", "advancement"), table.count("Corroder", "advancement")) == (2, 2)
    assert table.corp.credits == 8


def test_restoring_humanity_counts_the_discard_step():
    table = corp_turn(corp="Jinteki: Restoring Humanity", hq=["Hedge Fund"] * 6)
    assert table.end_turn().do("discard").finish().corp.credits == 11


def test_anoetic_void_is_not_a_card_of_hq():
    table = runner_turn(servers={"HQ": [up("Anoetic Void")]}, hq=["Hedge Fund"]).run("HQ")
    assert not table.reach("pay", 2)


@pytest.mark.parametrize("grid", ["La Costa Grid", "Tranquility Home Grid"])
def test_a_grid_for_remotes_cannot_even_be_installed_at_a_central(grid):
    assert [option[2] for option in corp_turn(hq=[grid]).matching(("install",))] == ["new remote"]


def test_azef_protocol_is_not_scored_if_ob_installs_over_it():
    servers = {"Server 1": [down("Azef Protocol", advancement=3)], "HQ": [up("Enigma")]}
    table = corp_turn(corp="Ob Superheavy Logistics: Extract. Export. Excel.", servers=servers, rd=["PAD Campaign"])
    table.do("score").do("trash", "Enigma").do("use").do("take").do("install", "PAD Campaign", "Server 1").do("trash")
    assert (table.finish().corp.points, table.server("Server 1")) == (0, ["PAD Campaign"])


def test_the_zwicky_group_draws_before_peer_review_installs():
    table = corp_turn(corp="The Zwicky Group: Invisible Hands", hq=["Peer Review"], rd=["PAD Campaign"])
    assert table.play("Peer Review").do("use").do("install", "PAD Campaign").server("Server 1") == ["PAD Campaign"]
