import pytest

from tests.engine.games.netrunner.scene import (
    CORP_FILLER,
    about,
    cards,
    corp_turn,
    down,
    each,
    meet,
    runner_turn,
    scoring,
    up,
)
from tests.engine.games.netrunner.sets.liberation import (
    AGENDA,
    SMALL_AGENDA,
    after_a_steal,
    corp_turn_begins,
    threat,
)


@each(
    ("name", "tags", "got_in", "grip", "tags_after", "credits", "clicks"),
    ("Ablative Barrier", 0, False, 5, 0, (10, 10), 3),
    ("Jaguarundi", 0, True, 4, 1, (10, 10), 3),
    ("M.I.C.", 0, False, 5, 0, (10, 10), 1),
    ("Attini", 0, True, 2, 0, (10, 10), 3),
    ("Phoneutria", 0, True, 3, 0, (10, 10), 3),
    ("Tatu-Bola", 0, False, 5, 0, (10, 10), 3),
    ("Starlit Knight", 1, True, 5, 3, (10, 10), 3),
    ("Virtual Service Agent", 0, True, 5, 1, (10, 9), 3),
    ("Tree Line", 0, False, 5, 0, (11, 10), 3),
    ("Valentão", 0, False, 5, 0, (12, 8), 3),
)
def test_what_unbroken_ice_does(name, tags, got_in, grip, tags_after, credits, clicks):
    table = meet(name, tags=tags).finish()
    assert (table.got_in, len(table.grip), table.runner.tags) == (got_in, grip, tags_after)
    assert (table.credits, table.runner.clicks) == (credits, clicks)


@about("Salvo Testing")
def test_salvo_testing_does_core_damage_for_itself_and_for_later_agendas():
    table = scoring("Salvo Testing", servers={"Server 2": [down("Superconducting Hub", advancement=3)]})
    table.do("use", "Salvo Testing").do("score")
    table.do("resolve", "Salvo Testing").do("use", "Salvo Testing")
    assert table.runner.core_damage == 2


@about("Stegodon MK IV")
def test_stegodon_derezzes_ice_elsewhere_once_a_turn_and_weakens_breakers_for_that_run():
    servers = {"R&D": [up("Enigma"), up("Tithe")]}
    table = meet("Ice Wall", servers=servers, scored=["Stegodon MK IV"], rig=["Corroder"]).do("use", "Stegodon MK IV")
    assert table.choices("derez") == ["Enigma", "Tithe"]
    table.do("derez", "Enigma")
    assert (table.corp.credits, table.strength("Corroder"), table.card("Enigma").rezzed) == (11, 0, False)
    assert not table.finish().run("HQ").offers("use", "Stegodon MK IV")
    assert table.strength("Corroder") == 2


@about("Wage Workers")
def test_wage_workers_give_a_click_for_exactly_the_third_of_one_action():
    table = corp_turn(servers={"Server 1": [up("Wage Workers")]}, clicks=6).do("credit").do("draw").do("credit")
    assert (table.corp.clicks, table.do("credit").corp.clicks, table.do("credit").corp.clicks) == (3, 3, 2)


@pytest.mark.parametrize("level", [2, 3])
def test_ablative_barrier_installs_elsewhere_at_threat_3(level):
    table = meet(down("Ablative Barrier"), hq=[AGENDA], archives=["Enigma"], **threat(level)).do("rez")
    places = {option[1:3] for option in table.options if option[0] == "install"}
    assert places == ({("Enigma", server) for server in ("R&D", "Archives", "new remote")} if level == 3 else set())


def test_jaguarundi_takes_a_click_or_gives_a_tag_at_threat_4():
    assert meet("Jaguarundi", **threat(4)).finish().runner.tags == 2
    runner = meet("Jaguarundi", **threat(4)).do("use", "Jaguarundi").finish().runner
    assert (runner.tags, runner.clicks, runner.core_damage) == (1, 2, 1)


def test_mic_is_trashed_to_end_a_run_on_its_server_unless_a_click_is_spent():
    assert not meet("M.I.C.").do("use", "M.I.C.").finish().got_in
    table = meet("M.I.C.").do("use", "M.I.C.").do("use", "M.I.C.", "spend a click").finish()
    assert (table.got_in, table.runner.clicks, table.archives) == (True, 2, ["M.I.C."])
    assert not runner_turn(servers={"HQ": [up("M.I.C.")]}).run("R&D").reach("use", "M.I.C.")


@about("Greasing the Palm")
def test_greasing_the_palm_turns_a_tag_into_an_advancement():
    table = corp_turn(hq=["Greasing the Palm", AGENDA], tags=1).play("Greasing the Palm").do("install").do("use")
    assert (table.corp.credits, table.runner.tags, table.count(AGENDA, "advancement")) == (12, 0, 1)


@about("Vovô Ozetti")
@pytest.mark.parametrize(("level", "asset"), [(3, 2), (4, 0)])
def test_vovo_lowers_rez_costs_where_he_is_and_moves(level, asset):
    servers = {"Server 1": ["Enigma", up("Vovô Ozetti"), "PAD Campaign"], "HQ": ["Tollbooth"]}
    table = corp_turn(servers=servers, **threat(level))

    def costs():
        return [table.game.rez_cost(table.card(name)) for name in ("Enigma", "PAD Campaign", "Tollbooth")]

    assert costs() == [1, asset, 8]
    table.end_turn().do("server", "HQ")
    assert costs() == [3, 2, 6]


@about("A Teia: IP Recovery")
def test_a_teia_installs_a_second_card_that_cannot_be_scored_and_keeps_to_two_remotes():
    hq = ["PAD Campaign", SMALL_AGENDA, "Enigma"]
    table = corp_turn(corp="A Teia: IP Recovery", hq=hq, clicks=5).do("install", "PAD Campaign")
    assert {option[2] for option in table.options if option[0] == "install"} == {"new remote"}
    table.do("install", SMALL_AGENDA).do("advance").do("advance")
    assert not table.offers("score")
    assert not table.offers("install", "Enigma", "new remote")
    assert table.next_turn().end_turn().reach("score")


@about("Fujii Asset Retrieval")
def test_fujii_hurts_when_scored_or_stolen():
    assert len(scoring("Fujii Asset Retrieval").grip) == 3
    assert len(runner_turn(hq=["Fujii Asset Retrieval"]).run("HQ").do("steal").grip) == 3


@about("Front Company")
@pytest.mark.parametrize(("ice", "grip"), [([], 3), (["Enigma"], 5)])
def test_front_company_forbids_a_first_remote_run_and_guards_archives(ice, grip):
    table = runner_turn(servers={"Server 1": [*ice, up("Front Company")]})
    assert not table.offers("run", "Server 1")
    table.run("Archives").finish().run("Archives").finish()
    assert (len(table.grip), table.offers("run", "Server 1")) == (grip, True)


def test_front_company_is_rezzed_only_on_the_corps_turn():
    assert not runner_turn(servers={"Server 1": ["Front Company"]}).run("HQ").reach("rez")
    assert corp_turn(servers={"Server 1": ["Front Company"]}).offers("rez")


def test_attini_can_be_paid_off_only_below_threat_3():
    table = meet("Attini", **threat(2)).do("pay", 2).do("pay", 2).finish()
    assert (table.runner.credits, len(table.grip)) == (6, 4)
    assert not meet("Attini", **threat(3)).reach("pay")
    assert meet("Attini", rig=["Gordian Blade"], **threat(3)).reach("boost")


def test_phoneutria_tags_a_runner_who_still_holds_four_cards():
    assert meet("Phoneutria", grip=cards(6)).finish().runner.tags == 1


def test_tatu_bola_swaps_and_a_teia_answers_the_install():
    """CR 8.8.4b."""
    layout = {"corp": "A Teia: IP Recovery", "hq": ["Enigma", "PAD Campaign"], "rig": ["Corroder"]}
    table = meet("Tatu-Bola", server="Server 1", **layout).do("break").do("swap", "Enigma")
    table.do("install", "PAD Campaign", "new remote").finish()
    assert (table.server("Server 1"), table.hq, table.corp.credits) == (["Enigma"], ["Tatu-Bola"], 14)
    assert table.got_in


@about("Mindscaping")
def test_mindscaping_plans_or_does_up_to_three_damage():
    table = corp_turn(hq=["Mindscaping", "Enigma"]).play("Mindscaping").do("mode", "gain 4 credits and draw 2 cards")
    assert (table.do("return", "Enigma").top(), table.corp.credits, table.hq) == ("Enigma", 12, [CORP_FILLER] * 2)
    for tags, grip in ((2, 3), (4, 2)):
        assert (
            len(corp_turn(hq=["Mindscaping"], tags=tags).play("Mindscaping").do("mode", "do net damage").grip) == grip
        )


@about("Adrian Seis")
@pytest.mark.parametrize(("bid", "accessed"), [(0, "Adrian Seis"), (1, "Enigma")])
def test_adrian_seis_decides_what_is_accessed(bid, accessed):
    table = runner_turn(servers={"HQ": [up("Adrian Seis")]}, hq=["Enigma"]).run("HQ").do("psi", 1).do("psi", bid)
    assert table.game.accessed.name == accessed
    assert (table.finish().accesses, table.credits) == (1, (9, 10 - bid))
    assert table.next_turn().end_turn().do("server", "R&D").server("R&D") == ["Adrian Seis"]


@about("Daniela Jorge Inácio")
def test_daniela_takes_two_cards_for_her_trash_and_still_two_for_the_steal():
    table = runner_turn(servers={"Server 1": [up("Daniela Jorge Inácio"), AGENDA]}).run("Server 1")
    table.do("access", "Daniela Jorge Inácio").do("trash").do("steal")
    assert (len(table.grip), len(table.runner.deck), table.heap, table.runner.points) == (1, 14, [], 3)


def test_daniela_cannot_be_paid_with_one_card_and_taxes_other_ways_to_trash_her():
    servers = {"HQ": [up("Daniela Jorge Inácio")]}
    table = runner_turn(servers=servers, hq=[AGENDA], grip=cards(1)).run("HQ").do("access", "HQ")
    assert not table.offers("steal")
    assert not table.reach("trash")
    table = runner_turn(servers=servers, rig=["Carnivore"]).run("HQ").do("use", "Carnivore").do("discard").do("discard")
    assert (len(table.do("trash").grip), table.archives) == (1, ["Daniela Jorge Inácio"])


@about("Epiphany Analytica: Nations Undivided")
def test_epiphany_gets_one_counter_a_turn_and_installs_from_rd():
    name = "Epiphany Analytica: Nations Undivided"
    table = runner_turn(
        corp=name, hq=[SMALL_AGENDA], servers={"Server 1": ["PAD Campaign"]}, rd=[CORP_FILLER] * 3 + ["Enigma"]
    )
    table.run("Server 1").do("trash").finish().run("HQ").do("steal").next_turn()
    assert table.count(name, "power") == 1
    table.do("use", name).do("install", "Enigma", "HQ")
    assert (table.server("HQ"), table.count(name, "power"), table.corp.clicks) == (["Enigma"], 0, 2)


def test_epiphany_can_install_the_deeper_of_two_copies():
    name = "Epiphany Analytica: Nations Undivided"
    for words, drawn in ((), "Ice Wall"), ((2,), "Enigma"):
        table = corp_turn(corp=name, hq=[], rd=["Enigma", "Ice Wall", "Enigma"])
        table.game.place(table.card(name), "power")
        table.do("credit").do("use", name).do("install", "Enigma", "HQ", *words).do("draw")
        assert drawn in [card.name for card in table.corp.hand]


@about("Oracle Thinktank")
def test_oracle_thinktank_tags_the_thief_and_is_bought_back_with_the_tag():
    table = runner_turn(hq=["Oracle Thinktank"]).run("HQ").do("steal").next_turn()
    assert (table.runner.tags, table.runner.points) == (1, 1)
    table.do("use", "Oracle Thinktank")
    assert (table.runner.tags, table.runner.points, len(table.corp.deck), table.corp.clicks) == (0, 0, 10, 2)
    assert not corp_turn(scored=["Oracle Thinktank"], tags=1).offers("use")


@about("Balanced Coverage")
def test_balanced_coverage_pays_for_the_right_type_and_asks_either_way():
    layout = {"servers": {"Server 1": [up("Balanced Coverage")]}, "rd": ["Enigma"]}
    table = corp_turn_begins(**layout).do("mode", "ice").do("reveal")
    assert (table.corp.credits, "Enigma" in table.told(1)) == (12, True)
    table = corp_turn_begins(**layout).do("mode", "agenda")
    assert (table.asked, table.options) == ("corp", [("pass",)])
    assert (table.finish().corp.credits, "Enigma" in table.told(1)) == (10, False)


@about("Behold!")
def test_behold_tags_from_rd_but_not_from_archives():
    table = runner_turn(rd=["Behold!"]).run("R&D").do("pay", 4)
    assert (table.runner.tags, table.corp.credits) == (2, 6)
    assert not runner_turn(archives=["Behold!"]).run("Archives").reach("pay")


@about("Federal Fundraising")
@pytest.mark.parametrize(("ice", "hq"), [([], ["Enigma", "Tithe"]), (["Ice Wall"], ["Tithe"])])
def test_federal_fundraising_arranges_and_draws_only_without_ice(ice, hq):
    table = corp_turn_begins(servers={"Server 1": [*ice, up("Federal Fundraising")]}, rd=["Enigma", AGENDA, "Tithe"])
    table.do("use", "Federal Fundraising").do("arrange", "Tithe").do("arrange", "Enigma")
    if table.reach("use", "Federal Fundraising"):
        table.do("use", "Federal Fundraising")
    assert table.finish().hq == hq


def test_starlit_knight_gains_a_subroutine_for_each_tag_held_at_the_encounter():
    assert meet("Starlit Knight", **threat(4)).finish().got_in
    table = meet("Starlit Knight", tags=2, rig=["Mimic"], **threat(4))
    assert table.reach("break", "Mimic", 4)
    assert not table.offers("break", "Mimic", 5)
    assert not table.finish().got_in


def test_virtual_service_agent_spares_only_a_decoder():
    assert meet("Virtual Service Agent", rig=["Gordian Blade"]).do("break").finish().runner.tags == 0
    botulus = up("Botulus", on="Virtual Service Agent", virus=1)
    assert meet("Virtual Service Agent", rig=[botulus]).do("break").finish().runner.tags == 1
    assert meet(down("Virtual Service Agent")).finish().runner.tags == 0


@about("Oppo Research")
def test_oppo_research_follows_a_steal_and_ends_the_action_phase():
    assert not corp_turn_begins(hq=["Oppo Research"]).finish().offers("play", "Oppo Research")
    table = after_a_steal(hq=["Oppo Research"]).play("Oppo Research").finish()
    assert (table.runner.tags, table.asked) == (2, "runner")
    table = after_a_steal(hq=["Oppo Research"], **threat(2)).play("Oppo Research").do("pay", 5)
    assert (table.runner.tags, table.corp.credits) == (4, 3)


@about("Your Digital Life")
def test_your_digital_life_counts_the_rest_of_hq():
    assert corp_turn(hq=["Your Digital Life"] * 5).play("Your Digital Life").corp.credits == 12


@about("Slash and Burn Agriculture")
def test_slash_and_burn_is_expended_for_two_advancements():
    name = "Slash and Burn Agriculture"
    table = corp_turn(hq=[name], servers={"Server 1": [AGENDA]}).do("use", name).do("place", AGENDA)
    assert (table.count(AGENDA, "advancement"), table.corp.credits, table.corp.clicks) == (2, 9, 2)
    assert [card.faceup for card in table.corp.discards] == [True]


@about("Cybersand Harvester")
def test_cybersand_harvester_collects_on_ice_rezzes_and_pays_for_installs():
    name = "Cybersand Harvester"
    table = meet(down("Ice Wall"), servers={"Server 1": [up(name)]}, hq=["Enigma"]).do("rez").next_turn()
    table.do("install", "Enigma", "HQ").do("spend", 1)
    assert (table.count(name, "credits"), table.corp.credits) == (1, 9)
    assert (table.do("use", name).corp.credits, table.archives) == (10, [name])


def test_tree_line_advances_any_ice_and_grows():
    table = corp_turn(hq=["Tree Line"], servers={"HQ": ["Enigma", up("Tree Line", advancement=2)]})
    assert table.do("use", "Tree Line").do("place", "Enigma").count("Enigma", "advancement") == 3
    assert table.do("advance", "Tree Line").strength("Tree Line") == 7


def test_valentao_costs_a_tag_or_bad_publicity_and_stops_only_a_poorer_runner():
    table = meet(down("Valentão"), credits=(5, 4)).do("rez").finish()
    assert (table.corp.bad_publicity, table.credits, table.got_in) == (1, (2, 2), True)
    table = meet(down("Valentão"), tags=1).do("rez").do("use", "Valentão")
    assert (table.corp.bad_publicity, table.runner.tags) == (0, 0)


@about("Armed Asset Protection")
@pytest.mark.parametrize(("archives", "gained"), [([AGENDA], 3), ([up("Enigma"), up("Tithe"), up(AGENDA)], 7)])
def test_armed_asset_protection_counts_faceup_types(archives, gained):
    name = "Armed Asset Protection"
    assert corp_turn(hq=[name], archives=archives).play(name).corp.credits == 8 + gained


@about("Pivot")
def test_pivot_fetches_and_at_threat_3_plays_or_installs():
    table = corp_turn(hq=["Pivot"], rd=["Enigma", AGENDA]).play("Pivot")
    assert table.choices("take") == [CORP_FILLER, AGENDA]
    assert (table.do("take", AGENDA).hq, table.corp.clicks, table.offers("mode")) == ([AGENDA], 1, False)
    table = corp_turn(hq=["Pivot"], **threat(3)).play("Pivot").do("take").do("mode", "play a card").play(CORP_FILLER)
    assert (table.corp.credits, table.corp.clicks) == (12, 1)
    table = corp_turn(hq=["Pivot"], rd=[AGENDA], **threat(3)).play("Pivot").do("take", AGENDA)
    assert table.do("mode", "install a card").do("install").server("Server 1") == [AGENDA]


@about("Angelique Garza Correa")
def test_angelique_hurts_when_rezzed_or_expended_at_threat_3():
    name = "Angelique Garza Correa"
    assert len(runner_turn(servers={"HQ": [up(name)]}).run("HQ").do("pay", 2).grip) == 3
    assert not runner_turn(servers={"HQ": [name]}).run("HQ").reach("pay")
    assert not corp_turn(hq=[name], **threat(2)).offers("use")
    assert len(corp_turn(hq=[name], **threat(3)).do("use", name).grip) == 4


@about("Tucana")
def test_tucana_persists_and_takes_three_off_the_total():
    """The example of CR 1.16.2f."""
    table = runner_turn(servers={"Server 1": [up("Tucana"), AGENDA], "HQ": ["Enigma"]}, rd=["Logjam"]).run("Server 1")
    table.do("access", "Tucana").do("trash").do("steal").do("use", "Tucana").do("take", "Logjam")
    table.do("install", "Logjam", "HQ").finish()
    assert (table.card("Logjam").rezzed, table.corp.credits) == (True, 6)
    assert not corp_turn(hq=["Tucana"]).offers("install", "Tucana", "HQ")


def test_tucana_reveals_ice_that_the_corp_cannot_rez():
    servers = {"Server 1": [up("Tucana"), down("Superconducting Hub", advancement=3)]}
    table = corp_turn(servers=servers, rd=["Pharos"], credits=(0, 0)).do("score").do("resolve", "Tucana")
    table.do("use", "Tucana").do("take", "Pharos").do("install", "Pharos", "HQ").finish()
    assert (table.card("Pharos").rezzed, "Pharos" in table.told(1)) == (False, True)


@about("B-1001")
def test_b_1001_spends_a_tag_to_end_a_run_elsewhere():
    layout = {"servers": {"Server 1": [up("B-1001")]}, "tags": 1}
    table = runner_turn(**layout).run("HQ").do("use", "B-1001").finish()
    assert (table.got_in, table.runner.tags) == (False, 0)
    assert not runner_turn(**layout).run("Server 1").reach("use", "B-1001")
