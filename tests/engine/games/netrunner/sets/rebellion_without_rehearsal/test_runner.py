import pytest

from tests.engine.games.netrunner.scene import (
    CORP_FILLER,
    about,
    cards,
    corp_turn,
    meet,
    runner_turn,
    up,
)
from tests.engine.games.netrunner.sets.liberation import (
    AGENDA,
    SMALL_AGENDA,
    play,
    run_every_central,
    threat,
)

SEBASTIAO = "Sebastião Souza Pessoa: Activist Organizer"


@about(SEBASTIAO, "Friend of a Friend")
def test_sebastiao_installs_a_connection_for_a_first_tag():
    friend = "Friend of a Friend"
    table = runner_turn(runner=SEBASTIAO, rig=[friend], grip=[friend, "Cookbook"])
    assert table.do("use", friend, "gain 9 credits and take a tag").choices("install") == [friend]
    assert (table.do("install").runner.credits, table.runner.tags) == (18, 1)
    assert not table.offers("use", friend, "gain 9 credits and take a tag")
    assert (table.do("use", friend).runner.credits, table.runner.tags, table.rig) == (23, 0, [])
    table = meet("Hammer", runner=SEBASTIAO, grip=[friend], tags=1)
    assert (table.runner.tags, table.offers("jack-out")) == (2, True)


def test_sebastiao_makes_connections_cost_a_card_of_hq():
    layout = {"runner": SEBASTIAO, "rig": ["Friend of a Friend", "Cookbook"], "tags": 1}
    assert corp_turn(**layout).choices("trash") == ["Cookbook"]
    table = corp_turn(hq=["Enigma"], **layout).do("trash", "Friend of a Friend").do("discard")
    assert (table.archives, table.rig, table.corp.credits) == (["Enigma"], ["Cookbook"], 8)


@about("Eye for an Eye")
def test_eye_for_an_eye_trades_cards():
    name = "Eye for an Eye"
    assert not runner_turn(grip=[name], tags=1).offers("play")
    table = play(name, grip=cards(2), hq=["Enigma"] * 3).do("use", name).do("discard").do("use", name).do("discard")
    assert (table.finish().archives, table.grip, table.runner.tags) == (["Enigma"] * 2, [], 1)


@about("Privileged Access")
def test_privileged_access_installs_from_the_heap():
    name, layout = "Privileged Access", {"heap": ["Friend of a Friend", "Corroder"], "archives": [AGENDA]}
    assert not runner_turn(grip=[name], tags=1).offers("play")
    table = play(name, **layout).do("install", "Friend of a Friend")
    assert (table.reach("install"), table.runner.credits, table.runner.tags, table.runner.points) == (False, 9, 1, 0)
    table = play(name, **layout, **threat(3)).do("resolve").do("install").do("install")
    assert (table.rig, table.runner.credits) == (["Corroder", "Friend of a Friend"], 7)


@about("Amanuensis")
def test_amanuensis_stores_a_tagged_turn_for_two_cards():
    assert runner_turn(rig=["Amanuensis"]).next_turn().count("Amanuensis", "power") == 0
    table = runner_turn(rig=["Amanuensis"], tags=1).next_turn().next_turn()
    assert (table.count("Amanuensis", "power"), table.runner.memory_limit()) == (1, 5)
    assert (len(table.do("remove-tag").do("use").grip), table.count("Amanuensis", "power")) == (7, 0)


@about("The Wizard’s Chest")
def test_the_wizards_chest_installs_one_of_two_for_free():
    table = runner_turn(rig=["The Wizard’s Chest"], stack=["Leech", "Cookbook", "Magnum Opus", "Mimic"])
    assert not table.offers("use")
    assert run_every_central(table).do("use").do("mode", "program").choices("install") == ["Leech", "Magnum Opus"]
    table.do("install", "Magnum Opus")
    assert (table.rig, table.runner.credits, len(table.runner.deck)) == (["Magnum Opus"], 10, 13)


@about("Boi-tatá")
def test_boi_tata_is_cheaper_after_the_runner_trashes_an_installed_card():
    layout = {"rig": ["Boi-tatá", "Fermenter"], "servers": {"HQ": [up("Karunā")]}}
    for table, left in ((runner_turn(**layout), 5), (runner_turn(**layout).do("use", "Fermenter"), 7)):
        table.run("HQ").do("boost").do("break", "Boi-tatá", 1, 2).finish()
        assert (table.runner.credits, len(table.grip)) == (left, 5)


@about("Heliamphora")
def test_heliamphora_takes_one_card_a_breach_in_place_of_the_access():
    table = runner_turn(rig=["Heliamphora"], archives=["Enigma", AGENDA, SMALL_AGENDA]).run("Archives")
    table.do("access", "Enigma").do("use", "Heliamphora").do("access", AGENDA).finish()
    assert ([card.name for card in table.card("Heliamphora").hosted], table.runner.points) == (["Enigma"], 4)
    assert (table.accesses, table.archives) == (2, [])


def test_a_purge_costs_two_cards_of_hq_and_heliamphora():
    table = corp_turn(rig=["Heliamphora"], hq=["Enigma"] * 3).do("purge")
    assert (table.archives, table.heap, "Enigma" in table.told(1)) == (["Enigma"] * 2, ["Heliamphora"], False)


@about("Arruaceiras Crew")
def test_arruaceiras_crew_weakens_and_trashes_ice_only_in_an_encounter():
    """CR 9.5.6c."""
    name = "Arruaceiras Crew"
    assert not runner_turn(rig=[name], thorough=True).offers("use")
    table = meet("Enigma", rig=[name]).do("use", name, "weaken the ice").do("use", name, "trash the ice").finish()
    assert (table.got_in, table.archives, table.runner.tags, table.runner.credits) == (True, ["Enigma"], 1, 8)
    assert meet("Enigma", rig=[name], thorough=True).do("use", name, "trash the ice").archives == []


@about("Manuel Lattes de Moura")
def test_manuel_helps_a_tagged_runner_and_is_dear_to_trash_at_threat_3():
    rig = ["Manuel Lattes de Moura"]
    assert [runner_turn(rig=rig, tags=tags).run("R&D").finish().accesses for tags in (0, 1)] == [1, 2]
    assert [corp_turn(rig=rig, tags=1, **threat(level)).offers("trash") for level in (2, 3)] == [True, False]


@about("Meeting of Minds")
def test_meeting_of_minds_fetches_and_pays_for_each_card_shown():
    friend = "Friend of a Friend"
    table = play("Meeting of Minds", grip=[friend, "Cookbook"], stack=[friend]).do("mode", "connection").do("use")
    table.do("take", friend).do("reveal", friend).do("reveal", friend)
    assert (table.offers("reveal"), table.finish().runner.credits, "Cookbook" in table.told(0)) == (False, 8, False)


@about("Window of Opportunity")
def test_window_of_opportunity_derezzes_until_the_run_ends():
    table = play("Window of Opportunity", grip=["Leech"], servers={"HQ": [up("Tollbooth")]}, credits=(0, 10))
    table.do("install", "Leech").run("HQ").do("derez", "Tollbooth").do("rez", "Tollbooth").finish()
    assert (table.got_in, table.card("Tollbooth").rezzed, table.credits) == (True, True, (0, 8))


@about("Alarm Clock")
def test_alarm_clock_runs_hq_and_bypasses_the_first_ice_for_two_clicks():
    table = corp_turn(rig=["Alarm Clock"], servers={"HQ": [up("Ice Wall"), up("Tithe")]}).end_turn()
    table.do("use", "Alarm Clock", "run HQ").do("use", "Alarm Clock", "bypass the ice")
    assert (table.reach("use"), table.got_in, table.runner.clicks, len(table.grip)) == (False, True, 2, 4)


@about("Jeitinho")
def test_the_third_jeitinho_wins():
    assert not runner_turn(rig=["Jeitinho"]).run("HQ").end_turn().reach("use")
    table = runner_turn(grip=["Jeitinho"] * 3, filler=20)
    for scored in (1, 2, 3):
        assert table.outcome is None
        table.do("install", "Jeitinho").run("HQ").finish().run("R&D").finish().run("Archives").do("use", "Jeitinho")
        assert (len(table.runner.agendas), table.runner.points) == (scored, 0)
        if scored < 3:
            table.next_turn()
    assert table.outcome == ("runner", "card ability")


@pytest.mark.parametrize("level", [2, 3])
def test_jeitinho_comes_back_from_the_heap_on_a_bypass(level):
    table = meet("Tithe", rig=["Laser Pointer"], heap=["Jeitinho"], **threat(level)).do("use", "Laser Pointer")
    assert table.offers("use", "Jeitinho") == (level == 3)
    if level == 3:
        assert (table.do("use").do("install").rig, table.runner.clicks, table.runner.credits) == (["Jeitinho"], 2, 9)


@about("Cupellation")
def test_cupellation_hosts_one_card_and_is_spent_on_hq():
    table = runner_turn(rig=["Cupellation"], rd=["Enigma", "Tithe"], hq=[CORP_FILLER] * 4).run("R&D").do("use")
    assert not table.finish().run("R&D").reach("use")
    table.run("HQ").do("use", "Cupellation").finish()
    assert (table.accesses, table.runner.credits, table.archives, table.rig) == (3, 8, ["Enigma"], [])
    assert not runner_turn(rig=["Cupellation"], rd=[AGENDA]).run("R&D").offers("use")


def test_cupellation_can_take_the_only_card_of_archives():
    table = runner_turn(rig=["Cupellation"], archives=["Enigma"]).run("Archives").do("access", "Enigma").do("use")
    assert table.archives == []


@about("Malandragem")
def test_malandragem_bypasses_weak_ice_once_a_turn_until_it_is_empty():
    name = "Malandragem"
    table = runner_turn(grip=[name], servers={"HQ": [up("Ice Wall")], "R&D": [up("Hadrian's Wall")]}).do("install")
    assert not table.run("R&D").reach("use")
    assert table.run("HQ").do("use", name).finish().got_in
    assert not table.run("HQ").reach("use")
    table = meet("Ice Wall", rig=[up(name, power=1)]).do("use", name).finish()
    assert (table.got_in, table.rig, table.heap) == (True, [], [])


def test_malandragem_leaves_the_game_to_bypass_anything_at_threat_4():
    table = meet("Hadrian's Wall", rig=[up("Malandragem", power=2)], **threat(4)).do("use", "Malandragem").finish()
    assert (table.got_in, table.rig, table.heap) == (True, [], [])


@about("Physarum Entangler")
def test_physarum_bypasses_its_host_unless_it_is_a_barrier():
    name = "Physarum Entangler"
    table = meet("Archer", rig=[up(name, on="Archer")]).do("use", name).finish()
    assert (table.got_in, table.runner.credits, table.next_turn().do("purge").heap) == (True, 6, [name])
    assert not meet("Ice Wall", rig=[up(name, on="Ice Wall")]).reach("use")


@about("Amelia Earhart")
def test_amelia_counts_deep_runs_and_drains_the_corp():
    name = "Amelia Earhart"
    table = play("The Maker’s Eye", rig=[up(name, power=2)], credits=(12, 10)).finish().run("R&D").next_turn()
    assert table.count(name, "power") == 3
    assert (table.end_turn().do("use", name).corp.credits, table.rig) == (2, [])


@about("Juli Moreira Lee")
def test_juli_refunds_the_first_resource_action_of_a_turn():
    name, friend = "Juli Moreira Lee", "Friend of a Friend"
    table = (
        runner_turn(grip=[name], rig=[friend, friend, "Magnum Opus"], clicks=5).do("install").do("use", "Magnum Opus")
    )
    assert (table.do("use", friend).runner.clicks, table.do("use", friend).runner.clicks) == (3, 2)
    assert table.count(name, "power") == 3
    assert runner_turn(rig=[up(name, power=1), friend]).do("use", friend).rig == []


@about("Burner")
def test_burner_sends_two_of_three_cards_to_rd():
    table = play("Burner", hq=[AGENDA, "Enigma", "Tithe"]).do("return", AGENDA, "top of R&D")
    table.do("return", "Enigma", "bottom of R&D").finish()
    assert (table.hq, table.top(), table.corp.deck.cards[0].name, table.accesses) == (["Tithe"], AGENDA, "Enigma", 0)


@about("Spree")
def test_spree_moves_a_trojan_to_the_attacked_server():
    layout = {"servers": {"HQ": [up("Ice Wall")], "R&D": ["Enigma"]}, "rig": [up("Botulus", on="Enigma", virus=1)]}
    table = play("Spree", **layout).run("HQ").do("use", "Spree").do("choose", "Botulus")
    assert (table.choices("place"), table.runner.play_area.cards[0].card.count("power")) == (["Ice Wall"], 2)
    assert table.do("place").do("break", "Botulus").finish().got_in


@about("Trick Shot")
def test_trick_shot_carries_its_credits_into_a_remote_run():
    table = play("Trick Shot", servers={"Server 1": ["PAD Campaign"]}, credits=(0, 1))
    assert table.reach("run", "Server 1")
    assert table.accesses == 2
    table.run("Server 1").do("trash")
    assert (table.finish().archives, table.runner.clicks, table.heap) == (["PAD Campaign"], 3, ["Trick Shot"])


@about("Cataloguer")
def test_cataloguer_arranges_and_then_breaches():
    table = runner_turn(grip=["Cataloguer"], rd=["Enigma", "Tithe", "Archer", AGENDA]).do("install")
    assert not table.offers("use")
    assert not table.run("HQ").offers("use", "Cataloguer", "arrange the top 4 cards of R&D")
    table.finish().run("R&D").do("use", "Cataloguer").do("arrange", AGENDA).do("arrange").do("arrange").finish()
    assert (table.accesses, AGENDA in table.told(0)) == (0, False)
    assert (table.do("use", "Cataloguer").do("steal").runner.points, table.rig) == (3, [])


@about("Coalescence")
def test_coalescence_pays_only_on_the_runners_turn():
    table = runner_turn(grip=["Coalescence"]).do("install").do("use")
    assert (table.runner.credits, table.count("Coalescence", "power")) == (10, 1)
    assert not corp_turn(rig=[up("Coalescence", power=2)]).do("credit").reach("use")


@about("Lobisomem")
def test_lobisomem_breaks_barriers_with_counters_from_code_gates():
    servers = {"HQ": [up("Enigma"), up("Wall of Thorns")]}
    table = runner_turn(grip=["Lobisomem"], servers=servers, credits=(0, 20)).do("install").run("HQ")
    assert table.do("break").do("break").count("Lobisomem", "power") == 2
    table.do("boost", "Lobisomem", 2).do("break", "Lobisomem", 1, 2).finish()
    assert (table.got_in, table.runner.credits, table.count("Lobisomem", "power")) == (True, 6, 1)


@about("Muse")
@pytest.mark.parametrize("place", ["stack", "heap", "grip"])
@pytest.mark.parametrize(("program", "host"), [("Corroder", "Muse"), ("Botulus", "Enigma")])
def test_muse_installs_a_program_from_anywhere(place, program, host):
    layout = {"grip": ["Muse"], "servers": {"HQ": ["Enigma"]}}
    layout[place] = [*layout.get(place, ()), program, "Djinn"]
    table = runner_turn(**layout).do("install", "Muse").do("mode", f"search the {place}")
    if place == "stack":
        assert table.choices("take") == [program]
        table.do("take")
    assert table.choices("install") == [program]
    table.do("install").finish()
    assert (table.card(program).host.name, table.runner.credits, table.runner.free_memory()) == (host, 6, 2)


@about("Pressure Spike")
def test_pressure_spike_adds_nine_once_a_run_at_threat_4():
    name = "Pressure Spike"
    table = meet("Hadrian's Wall", "Palisade", rig=[name], **threat(4)).do("use", name)
    assert table.strength(name) == 10
    assert not table.do("break").do("break").reach("use", name)
    table = meet("Palisade", rig=[name], **threat(3))
    assert (table.reach("boost"), table.offers("use"), table.do("boost").strength(name)) == (True, False, 4)


@about("“Pretty” Mary da Silva")
def test_mary_adds_to_a_breach_of_two_or_more():
    name = "“Pretty” Mary da Silva"
    assert not runner_turn(rig=[name]).run("R&D").reach("use")
    assert play("Jailbreak", rig=[name]).run("R&D").do("use", name).finish().accesses == 3
    assert runner_turn(rig=[name, "Manuel Lattes de Moura"], tags=1).run("R&D").do("use", name).finish().accesses == 3


@about("Ashen Epilogue")
def test_ashen_epilogue_starts_the_stack_again():
    table = play("Ashen Epilogue", grip=cards(2), heap=cards(3))
    assert (len(table.grip), len(table.runner.deck), table.heap, len(table.runner.removed)) == (5, 5, [], 6)


@about("Valentina Ferreira Carvalho")
def test_valentina_pays_for_removed_tags():
    name = "Valentina Ferreira Carvalho"
    table = runner_turn(grip=[name], tags=1).do("install")
    assert (table.offers("mode"), table.do("remove-tag").runner.credits) == (False, 7)
    for mode, after in (("remove 1 tag", (9, 0)), ("gain 2 credits", (10, 1))):
        runner = runner_turn(grip=[name], tags=1, **threat(3)).do("install").do("mode", mode).runner
        assert (runner.credits, runner.tags) == after
    assert corp_turn(rig=[name], tags=1, stolen=["Oracle Thinktank"]).do("use").runner.credits == 10
