import pytest

from tests.engine.games.netrunner.scene import about, cards, corp_turn, each, runner_turn, up

PROGRAMS = ["Corroder", "Magnum Opus", "Leech"]


def meet(*ice, **layout):
    return runner_turn(servers={"HQ": [up(each) if isinstance(each, str) else each for each in ice]}, **layout).run(
        "HQ"
    )


@each(
    ("name", "got_in", "grip", "core", "tags", "credits", "clicks"),
    ("Heimdall 1.0", False, 4, 1, 0, (10, 10), 3),
    ("Viktor 1.0", False, 4, 1, 0, (10, 10), 3),
    ("Neural Katana", True, 2, 0, 0, (10, 10), 3),
    ("Wall of Thorns", False, 3, 0, 0, (10, 10), 3),
    ("Hadrian's Wall", False, 5, 0, 0, (10, 10), 3),
    ("Ice Wall", False, 5, 0, 0, (10, 10), 3),
    ("Wall of Static", False, 5, 0, 0, (10, 10), 3),
    ("Palisade", False, 5, 0, 0, (10, 10), 3),
    ("Ping", False, 5, 0, 0, (10, 10), 3),
    ("Enigma", False, 5, 0, 0, (10, 10), 2),
    ("Tollbooth", False, 5, 0, 0, (10, 7), 3),
    ("Pharos", False, 5, 0, 1, (10, 10), 3),
    ("Tithe", True, 4, 0, 0, (11, 10), 3),
    ("Karunā", True, 1, 0, 0, (10, 10), 3),
    ("Whitespace", True, 5, 0, 0, (10, 7), 3),
    ("Data Mine", True, 4, 0, 0, (10, 10), 3),
)
def test_what_unbroken_ice_does(name, got_in, grip, core, tags, credits, clicks):
    table = meet(name).finish()
    runner = table.runner
    assert (table.got_in, len(table.grip), runner.core_damage, runner.tags) == (got_in, grip, core, tags)
    assert (table.credits, runner.clicks) == (credits, clicks)


@pytest.mark.parametrize(
    ("name", "count"), [("Heimdall 1.0", 3), ("Ichi 1.0", 3), ("Viktor 1.0", 2), ("Ansel 1.0", 3), ("Brân 1.0", 3)]
)
def test_a_bioroid_is_broken_at_a_click_a_subroutine(name, count):
    table = meet(name, clicks=5, rig=PROGRAMS)
    for number in range(1, count + 1):
        table.do("break", name, number)
    assert (table.finish().got_in, table.runner.clicks, len(table.grip), len(table.rig)) == (True, 4 - count, 5, 3)
    assert not meet(name, clicks=1).offers("break")


def test_a_bioroid_breaks_nothing_on_other_ice():
    assert not meet("Ice Wall", "Viktor 1.0").reach("break")


@each(("name", "base", "gain"), ("Hunter", 3, 0), ("Shadow", 3, 2), ("Matrix Analyzer", 2, 0))
def test_a_tracer_tags_unless_the_link_matches_it(name, base, gain):
    for bid, tags in ((base - 1, 1), (base, 0)):
        table = meet(name).do("bid", 0).do("bid", bid).finish()
        assert (table.runner.tags, table.credits, table.got_in) == (tags, (10 + gain, 10 - bid), True)


@pytest.mark.parametrize(
    ("name", "strengths"),
    [("Ice Wall", [2, 3, 4]), ("Hadrian's Wall", [8, 9, 10]), ("Shadow", [2, 3, 4]), ("Pharos", [5, 5, 10])],
)
def test_ice_that_grows_when_advanced(name, strengths):
    table = corp_turn(servers={"HQ": [up(name)]}, clicks=4)
    assert [table.do("advance", name).strength(name) for _ in range(3)] == strengths


@about("Ichi 1.0")
def test_ichi_trashes_two_programs_and_traces_for_damage_and_a_tag():
    table = meet("Ichi 1.0", rig=PROGRAMS).do("trash", "Corroder").do("trash", "Leech").do("bid", 0).do("bid", 0)
    assert (table.rig, table.runner.core_damage, table.runner.tags) == (["Magnum Opus"], 1, 1)
    assert meet("Ichi 1.0").do("bid", 0).do("bid", 1).runner.core_damage == 0


def test_ichis_tag_is_prevented_before_its_damage_shows_what_is_lost():
    table = meet("Ichi 1.0", rig=["Decoy"]).do("bid", 0).do("bid", 0)
    assert (table.offers("use", "Decoy"), len(table.grip)) == (True, 5)
    assert (table.do("use", "Decoy").runner.tags, table.runner.core_damage) == (0, 1)


@about("Rototurret")
def test_rototurret_trashes_a_program_of_the_corps_choice_and_ends_the_run():
    table = meet("Rototurret", rig=[*PROGRAMS, "Decoy"])
    assert table.reach("trash")
    assert (table.asked, table.choices("trash")) == ("corp", sorted(PROGRAMS))
    assert (table.do("trash", "Leech").heap, table.got_in) == (["Leech"], False)


@about("Archer")
def test_archer_costs_an_agenda_and_wrecks_the_rig():
    assert not runner_turn(servers={"HQ": ["Archer"]}).run("HQ").reach("rez")
    table = runner_turn(servers={"HQ": ["Archer"]}, scored=["Hostile Takeover", "Offworld Office"], rig=PROGRAMS)
    table.run("HQ").do("rez").do("forfeit", "Hostile Takeover").do("trash", "Leech").do("trash", "Corroder")
    assert (table.corp.points, table.corp.credits, table.rig, table.got_in) == (2, 8, ["Magnum Opus"], False)


@about("Cell Portal")
def test_cell_portal_makes_the_runner_meet_the_outer_ice_again():
    table = meet("Tithe", "Cell Portal").finish()
    assert (len(table.grip), table.card("Cell Portal").active, table.got_in) == (3, False, True)


@about("Chum")
def test_chum_baits_only_the_next_ice_that_is_encountered():
    table = runner_turn(servers={"HQ": [up("Chum"), "Enigma", up("Tithe"), up("Ice Wall")]}, rig=["Corroder"])
    table.run("HQ").do("continue").do("continue")
    assert (table.strength("Tithe"), table.strength("Ice Wall")) == (3, 1)
    assert len(table.finish().grip) == 1


def test_data_mine_is_trashed_by_its_subroutine():
    assert meet("Data Mine").finish().archives == ["Data Mine"]


@about("Data Raven")
def test_data_raven_demands_a_tag_and_stores_another():
    assert not meet("Data Raven").do("mode", "end the run").got_in
    table = meet("Data Raven").do("mode", "take a tag").do("bid", 0).do("bid", 2)
    assert (table.runner.tags, table.count("Data Raven", "power")) == (1, 1)
    assert (table.do("use", "Data Raven").runner.tags, table.count("Data Raven", "power")) == (2, 0)


def test_the_tag_of_data_raven_may_be_prevented_and_the_run_goes_on():
    table = meet("Data Raven", rig=["Decoy"]).do("mode", "take a tag").do("use", "Decoy").do("bid", 0).do("bid", 3)
    assert (table.finish().runner.tags, table.got_in) == (0, True)


def test_matrix_analyzer_sells_an_advancement_on_encounter():
    table = runner_turn(servers={"HQ": [up("Matrix Analyzer")], "Server 1": ["Posted Bounty"]}).run("HQ")
    assert table.do("pay", 1).choices("place") == ["Posted Bounty"]
    assert (table.do("place").count("Posted Bounty", "advancement"), table.corp.credits) == (1, 9)


@about("Ansel 1.0")
def test_ansel_trashes_any_card_installs_and_bars_stealing_and_trashing():
    table = meet("Ansel 1.0", up("Red Herrings"), rig=["Ice Carver"], hq=["Posted Bounty"], archives=["Enigma"])
    table.do("trash", "Ice Carver").do("install", "Enigma", "HQ").do("access", "HQ")
    assert (table.rig, table.corp.credits, table.options) == ([], 9, [("pass",)])
    assert not table.reach("trash")
    assert (table.got_in, table.accesses, table.server("HQ")[0]) == (True, 2, "Enigma")


@about("Brân 1.0")
def test_bran_installs_ice_behind_itself_for_free():
    table = meet("Brân 1.0", "Tithe", archives=["Enigma", "PAD Campaign"]).do("break", "Brân 1.0", 2)
    table.do("break", "Brân 1.0", 3).do("pass")
    assert table.choices("install") == ["Enigma"]
    table.do("install").do("pass")
    assert (table.server("HQ"), table.corp.credits) == (["Brân 1.0", "Enigma", "Tithe"], 10)
    assert table.reach("rez", "Enigma")
    assert len(table.finish().grip) == 4


@about("Diviner")
@pytest.mark.parametrize(("card", "got_in"), [("Corroder", True), ("Mimic", False)])
def test_diviner_ends_the_run_on_an_odd_cost(card, got_in):
    table = meet("Diviner", grip=[card]).finish()
    assert (table.heap, table.got_in) == ([card], got_in)


def test_karuna_lets_the_runner_out_between_its_subroutines():
    table = meet("Karunā").do("jack-out").finish()
    assert (len(table.grip), table.got_in) == (3, False)


@about("Funhouse")
def test_funhouse_charges_a_tag_that_cannot_be_dodged_and_then_four_credits_or_another():
    assert not meet("Funhouse").do("mode", "end the run").got_in
    table = meet("Funhouse", rig=["Decoy"]).do("mode", "take a tag")
    assert table.runner.tags == 1
    assert (table.do("pay", 4).finish().runner.tags, table.runner.credits, table.got_in) == (1, 6, True)
    assert meet("Funhouse").do("mode", "take a tag").finish().runner.tags == 2


def test_ping_tags_when_rezzed_in_a_run_on_its_server():
    assert runner_turn(servers={"HQ": ["Ping"]}).run("HQ").do("rez").runner.tags == 1
    table = runner_turn(servers={"HQ": ["Ping"]}, rd=["Send a Message"]).run("R&D").do("steal").do("rez")
    assert table.runner.tags == 0


@about("Ballista")
def test_ballista_leaves_the_choice_to_the_corp():
    table = meet("Ballista", rig=["Leech"])
    assert table.asked == "corp"
    assert (table.do("mode", "trash a program").do("trash").finish().rig, table.got_in) == ([], True)
    assert not meet("Ballista", rig=["Leech"]).do("mode", "end the run").got_in
    assert not meet("Ballista").finish().got_in


def test_palisade_is_stronger_on_a_remote():
    assert corp_turn(servers={"HQ": [up("Palisade")]}).strength("Palisade") == 2
    assert corp_turn(servers={"Server 1": [up("Palisade")]}).strength("Palisade") == 4


@pytest.mark.parametrize(("before", "after"), [(9, 6), (2, 0)])
def test_whitespace_ends_the_run_at_six_credits_or_fewer(before, after):
    table = meet("Whitespace", credits=(0, before), grip=cards(1)).finish()
    assert (table.runner.credits, table.got_in) == (after, False)
