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

RIG = ["Corroder", "Leech", "Carnivore", "Cookbook"]


@each(
    ("name", "tags", "got_in", "grip", "tags_after", "credits"),
    ("Boto", 0, True, 3, 0, (10, 10)),
    ("Cloud Eater", 0, True, 2, 2, (10, 10)),
    ("Capacitor", 2, False, 5, 2, (12, 10)),
    ("Piranhas", 0, True, 4, 0, (10, 10)),
    ("Descent", 0, False, 5, 0, (10, 10)),
    ("Hammer", 0, True, 5, 1, (10, 10)),
    ("Logjam", 0, False, 5, 0, (12, 10)),
)
def test_what_unbroken_ice_does(name, tags, got_in, grip, tags_after, credits):
    table = meet(name, tags=tags).finish()
    assert (table.got_in, len(table.grip), table.runner.tags, table.credits) == (got_in, grip, tags_after, credits)


@about("Thunderbolt Armaments: Peace Through Power")
def test_thunderbolt_arms_ice_for_the_run_in_which_it_is_rezzed():
    layout = {"corp": "Thunderbolt Armaments: Peace Through Power", "rig": ["Cookbook"]}
    table = meet(down("Tithe"), **layout).do("rez")
    assert table.strength("Tithe") == 2
    assert (table.finish().got_in, table.strength("Tithe"), table.run("HQ").finish().got_in) == (False, 1, True)
    table = meet(down("Tithe"), **layout).do("rez").do("trash", "Cookbook").finish()
    assert (table.got_in, table.rig) == (True, [])
    assert meet(down("Whitespace"), **layout).do("rez").finish().got_in


@about("Lightning Laboratory")
def test_lightning_laboratory_rezzes_two_for_free_and_derezzes_two_as_the_turn_ends():
    name = "Lightning Laboratory"
    table = scoring(name, servers={"HQ": ["Tollbooth", "Archer", up("Ice Wall")]}).next_turn().run("HQ")
    table.do("use", name).do("rez", "Archer").do("rez", "Tollbooth")
    assert (table.corp.credits, table.corp.points, table.count(name, "agenda")) == (10, 2, 0)
    table.end_turn().do("derez", "Ice Wall").do("derez", "Archer")
    assert [ice.name for ice in table.corp.ice() if ice.rezzed] == ["Tollbooth"]


@about("Warm Reception")
def test_warm_reception_installs_without_a_score_and_derezzes():
    servers = {"Server 1": [up("Warm Reception")], "HQ": [up("Enigma")]}
    table = corp_turn_begins(servers=servers, hq=[SMALL_AGENDA]).do("install", SMALL_AGENDA, "new remote")
    table.do("use", "Warm Reception").do("derez", "Enigma").do("advance").do("advance")
    assert (table.offers("score"), [card for card in table.corp.installed() if card.rezzed]) == (False, [])
    assert not corp_turn_begins(servers={"Server 1": ["Enigma", up("Warm Reception")]}).reach("use")


@about("Working Prototype")
def test_working_prototype_counts_every_rez():
    name = "Working Prototype"
    table = corp_turn(servers={"Server 1": [down(name, power=4)], "Server 2": ["PAD Campaign"]}, rig=["Cookbook"])
    table.do("rez", name).do("rez", "PAD Campaign").do("use", name, "gain 3 credits")
    table.do("use", name, "gain 6 credits and return a resource").do("return", "Cookbook")
    assert (table.corp.credits, table.count(name, "power"), table.top("runner")) == (16, 0, "Cookbook")


@about("Lycian Multi-Munition")
@pytest.mark.parametrize(
    ("subtypes", "got_in", "credits", "clicks"), [("code gate", True, (7, 9), 2), ("barrier", False, (8, 10), 3)]
)
def test_lycian_does_what_its_subtypes_say_until_the_turn_ends(subtypes, got_in, credits, clicks):
    name = "Lycian Multi-Munition"
    table = meet(down(name), rig=["Leech"]).do("rez").do("mode", subtypes).finish()
    assert (table.got_in, table.credits, table.runner.clicks, table.rig) == (got_in, credits, clicks, ["Leech"])
    ice = table.next_turn().card(name)
    assert (ice.rezzed, table.game.subtypes(ice)) == (False, {"mythic", "destroyer"})


def test_lycian_can_be_all_three():
    table = meet(down("Lycian Multi-Munition"), rig=["Leech"]).do("rez").do("mode", "barrier and code gate and sentry")
    assert (table.do("trash", "Leech").finish().got_in, table.credits) == (False, (8, 9))


@about("Sorocaban Blade")
def test_sorocaban_blade_trashes_one_card_each_encounter():
    table = meet("Sorocaban Blade", rig=["Cookbook", "Carnivore", "Magnum Opus"])
    for name, left in (("Cookbook", 2), ("Carnivore", 1), ("Magnum Opus", 0)):
        assert len(table.do("trash", name).finish().rig) == left
        table.run("HQ")


@about("Active Policing")
def test_active_policing_installs_and_takes_clicks():
    table = after_a_steal(hq=["Active Policing", "Enigma"]).play("Active Policing").do("install", "Enigma", "HQ")
    assert (table.finish().asked, table.runner.clicks, table.server("HQ")) == ("runner", 3, ["Enigma"])
    table = after_a_steal(hq=["Active Policing"], **threat(2)).play("Active Policing").do("pay", 2).finish()
    assert (table.runner.clicks, table.corp.credits) == (2, 8)


@about("Corporate Hospitality")
def test_corporate_hospitality():
    table = corp_turn(hq=["Corporate Hospitality"], archives=["Enigma"]).play("Corporate Hospitality").do("take")
    assert (table.corp.credits, table.corp.clicks, table.hq) == (12, 1, [CORP_FILLER, CORP_FILLER, "Enigma"])


@about("Brasília Government Grid")
def test_brasilia_derezzes_one_ice_to_strengthen_another_once_a_turn():
    name = "Brasília Government Grid"
    table = meet(down("Tithe"), down("Ice Wall"), name, servers={"R&D": [up("Enigma")]}).do("rez", "Tithe")
    table.do("use", name)
    assert table.choices("derez") == ["Enigma"]
    assert table.do("derez").do("rez", "Ice Wall").reach("use", name) is False
    assert (table.strength("Tithe"), table.card("Enigma").rezzed) == (1, False)
    table = meet(down("Tithe"), "Enigma", name, rig=["Mimic"]).do("rez", "Tithe").do("use", name).do("derez")
    assert table.strength("Tithe") == 4


@about("See How They Run")
@pytest.mark.parametrize(("bid", "core"), [(0, 1), (2, 0)])
def test_see_how_they_run(bid, core):
    table = scoring("See How They Run").do("psi", 2).do("psi", bid)
    assert (table.runner.tags, table.runner.core_damage, len(table.grip)) == (1, core, 4)


@about("Sisyphus Protocol")
def test_sisyphus_repeats_the_first_rezzed_sentry_or_code_gate_of_a_turn():
    table = meet(down("Enigma"), "Tithe", "Whitespace", scored=["Sisyphus Protocol"], credits=(10, 20))
    assert not table.do("use", "Sisyphus Protocol").reach("use", "Sisyphus Protocol")
    assert (len(table.grip), table.credits, table.got_in) == (3, (11, 17), True)
    table = meet("Tithe", scored=["Sisyphus Protocol"], hq=["Enigma"])
    table.do("use", "Sisyphus Protocol", "trash a card to repeat the encounter").do("discard").finish()
    assert (len(table.grip), table.corp.credits, table.archives) == (3, 12, ["Enigma"])


@about("Charlotte Caçador")
def test_charlotte_turns_advancements_into_credits():
    name = "Charlotte Caçador"
    table = corp_turn_begins(servers={"Server 1": [up(name, advancement=1)]})
    table.do("use", name, "gain 4 credits and draw 1 card").finish()
    assert (table.corp.credits, len(table.hq), table.offers("use")) == (14, 2, False)
    assert (table.do("advance").do("use", name, "gain 3 credits").corp.credits, table.archives) == (16, [name])


@about("Cohort Guidance Program")
def test_cohort_guidance_program_has_two_modes():
    layout = {"servers": {"Server 1": [up("Cohort Guidance Program")], "HQ": ["Enigma"]}, "archives": ["Tithe"]}
    table = corp_turn_begins(hq=[AGENDA], **layout).do("mode", "trash a card from HQ").do("discard").finish()
    assert (table.corp.credits, table.hq) == (12, [CORP_FILLER] * 2)
    assert corp_turn_begins(**layout).do("mode", "trash a card from HQ").finish().corp.credits == 10
    table = corp_turn_begins(**layout).do("mode", "turn a card in Archives faceup").do("reveal").do("place", "Enigma")
    assert (table.count("Enigma", "advancement"), table.corp.discards[0].faceup) == (1, True)


def test_boto_ends_the_run_for_a_card_and_grows_at_threat_4():
    table = meet("Boto", hq=["Enigma"], **threat(4)).do("use", "Boto").do("discard").finish()
    assert (table.got_in, table.archives, table.strength("Boto")) == (False, ["Enigma"], 6)
    assert meet("Boto", **threat(3)).strength("Boto") == 4


@pytest.mark.parametrize(("mode", "tags", "grip"), [("take 2 tags", 4, 4), ("suffer 3 net damage", 2, 1)])
def test_cloud_eater_bites_again_in_the_turn_of_its_rez(mode, tags, grip):
    table = meet(down("Cloud Eater"), grip=cards(7)).do("rez").do("mode", mode)
    assert (table.runner.tags, len(table.grip)) == (tags, grip)


def test_cloud_eater_lets_the_corp_pick_the_cards_to_trash():
    table = meet(down("Cloud Eater"), rig=RIG).do("rez").do("trash", "Leech").do("mode", "let the Corp trash a card")
    assert (table.asked, table.do("trash", "Cookbook").rig) == ("corp", ["Carnivore", "Corroder"])


@about("Tributary")
def test_tributary_moves_to_the_first_run_installs_and_strengthens():
    table = meet("Ice Wall", servers={"R&D": [up("Tributary")]}, rd=["Enigma"], rig=["Corroder"]).do("use", "Tributary")
    assert (table.server("HQ"), table.server("R&D")) == (["Tributary", "Ice Wall"], [])
    table.do("use", "Tributary", "draw 1 card")
    assert not table.offers("install", "Enigma", "HQ")
    table.do("install", "Enigma", "R&D")
    assert (table.strength("Ice Wall"), table.strength("Enigma"), table.finish().strength("Ice Wall")) == (3, 4, 1)
    assert not table.run("R&D").reach("use", "Tributary")


@about("Bring Them Home")
def test_bring_them_home_empties_the_grip_into_the_stack():
    table = after_a_steal(hq=["Bring Them Home"], grip=["Leech"] * 4).play("Bring Them Home").finish()
    assert (len(table.grip), table.top("runner"), "Leech" in table.told(0)) == (2, "Leech", True)
    table = after_a_steal(hq=["Bring Them Home"], **threat(2)).play("Bring Them Home").do("pay", 2)
    assert (len(table.grip), len(table.runner.deck), table.corp.credits) == (2, 13, 8)


@about("Kingmaking")
def test_kingmaking_adds_a_small_agenda_without_scoring_it():
    table = scoring("Kingmaking", rd=[AGENDA, SMALL_AGENDA]).do("mode", "draw 2 cards")
    assert table.choices("choose") == [SMALL_AGENDA]
    assert (table.do("choose").corp.points, table.corp.credits, table.hq) == (3, 10, [AGENDA])


@about("Stoke the Embers")
def test_stoke_the_embers_pays_when_scored_or_installed_from_archives():
    name = "Stoke the Embers"
    servers = {"Server 2": [up("The Powers That Be")], "HQ": ["Enigma"]}
    table = scoring(name, servers=servers, archives=[name]).do("resolve", name).do("place", "Enigma")
    assert (table.corp.credits, table.count("Enigma", "advancement")) == (13, 1)
    table.do("install", name, "new remote").do("use").do("place", "Server 3 root 1")
    assert (table.corp.credits, table.corp.remotes[-1].root[0].count("advancement")) == (15, 1)
    assert not corp_turn(hq=[name]).do("install").offers("use")


@about("The Powers That Be")
def test_the_powers_that_be_install_for_free_and_the_corp_is_asked_as_if_it_were_stoke_the_embers():
    layout = {"servers": {"Server 2": [up("The Powers That Be")], "HQ": ["Enigma"]}, "archives": [AGENDA, "Tithe"]}
    table = scoring("AstroScript Pilot Program", **layout).do("resolve", "The Powers That Be")
    assert (table.do("install", "Tithe", "HQ").finish().server("HQ"), table.corp.credits) == (["Tithe", "Enigma"], 10)
    table = scoring("AstroScript Pilot Program", **layout).do("resolve", "The Powers That Be")
    table.do("install", AGENDA, "new remote")
    assert (table.asked, table.options) == ("corp", [("skip",)])


@about("Janaína “JK” Dumont Kindelán")
def test_janaina_is_cashed_in_and_installed_again():
    name = "Janaína “JK” Dumont Kindelán"
    table = corp_turn_begins(servers={"Server 1": [up(name, credits=3)]}).finish().do("use", name).do("install", name)
    assert (table.corp.credits, table.corp.clicks, table.count(name, "credits")) == (16, 2, 0)


def test_capacitor_grows_against_a_tagged_runner():
    assert [meet("Capacitor", tags=tags).strength("Capacitor") for tags in (0, 2)] == [3, 5]


def test_piranhas_cost_bad_publicity_and_stop_a_smaller_hand():
    table = meet(down("Piranhas"), hq=[CORP_FILLER] * 4).do("rez").do("use", "Piranhas", "draw 1 card").finish()
    assert (table.got_in, table.corp.bad_publicity) == (False, 1)
    assert meet("Piranhas", hq=[CORP_FILLER] * 4).finish().got_in


@about("Seraph")
@pytest.mark.parametrize(
    ("mode", "after"), [("lose 3 credits", (4, 3, 1)), ("suffer 2 net damage", (7, 1, 1)), ("take 1 tag", (7, 3, 2))]
)
def test_seraph_lets_the_runner_pick_the_first_harm(mode, after):
    table = meet("Seraph").do("mode", mode).finish()
    assert (table.runner.credits, len(table.grip), table.runner.tags) == after


@about("Sudden Commandment")
def test_only_the_first_sudden_commandment_buys_a_click():
    name = "Sudden Commandment"
    table = after_a_steal(hq=[name, name, "Oppo Research"], **threat(2)).play(name)
    assert table.choices("play") == [CORP_FILLER, name]
    table.play(name).play(CORP_FILLER).do("pay", 3)
    assert (table.offers("pay"), table.corp.clicks, table.corp.credits) == (False, 3, 8)
    assert not corp_turn(hq=[name]).play(name).reach("pay")


@about("The Holo Man")
@pytest.mark.parametrize(("installs", "counters"), [(False, 3), (True, 2)])
def test_the_holo_man_moves_and_advances_once_a_turn(installs, counters):
    table = corp_turn_begins(servers={"HQ": [up("The Holo Man")], "Server 1": [AGENDA]}, hq=["Enigma"])
    table.do("server", "Server 1").finish()
    if installs:
        table.do("install", "Enigma", "HQ")
    assert table.do("use", "The Holo Man").choices("place") == [AGENDA, "The Holo Man"]
    table.do("place", AGENDA)
    assert (table.count(AGENDA, "advancement"), table.corp.credits, table.offers("use")) == (counters, 6, False)


@about("Nuvem SA: Law of the Land")
def test_nuvem_looks_after_operations_and_expends_and_is_paid_once():
    name = "Nuvem SA: Law of the Land"
    table = (
        corp_turn(corp=name, hq=[CORP_FILLER, "Tree Line"], rd=["Enigma", "Tithe"]).play(CORP_FILLER).do("use", name)
    )
    assert (table.corp.credits, "Enigma" in table.told(1)) == (15, False)
    table.do("use", "Tree Line").do("use", name)
    assert (table.corp.credits, table.archives) == (14, [CORP_FILLER, "Enigma", "Tithe", "Tree Line"])


@about("Eminent Domain")
def test_eminent_domain_installs_and_rezzes():
    table = corp_turn(hq=["Eminent Domain", "Tollbooth"]).do("use", "Eminent Domain").do("install", "Tollbooth", "HQ")
    assert (table.card("Tollbooth").rezzed, table.corp.credits) == (True, 6)
    table = scoring("Eminent Domain", rd=["Archer"]).do("use", "Eminent Domain")
    assert table.choices("take") == ["Archer"]
    table.do("take").do("install", "Archer", "HQ")
    assert (table.card("Archer").rezzed, table.corp.credits, table.corp.points) == (True, 10, 1)


@about("The Basalt Spire")
def test_the_basalt_spire_recovers_cards():
    name = "The Basalt Spire"
    table = scoring(name, rd=["Enigma"]).do("use", name).do("take", "Enigma")
    assert (table.hq, table.count(name, "agenda"), table.offers("use")) == (["Enigma"], 1, False)
    assert runner_turn(hq=[name], archives=["Tithe"]).run("HQ").do("steal").do("take").hq == ["Tithe"]


@about("Hearts and Minds")
@pytest.mark.parametrize(("ice", "counters"), [([], 2), (["Tithe"], 1)])
def test_hearts_and_minds_moves_a_counter_and_without_ice_adds_one(ice, counters):
    servers = {"Server 1": [*ice, up("Hearts and Minds")], "Server 2": [down("Enigma", advancement=1), AGENDA]}
    table = corp_turn_begins(servers=servers).do("choose", "Enigma").do("place", AGENDA)
    if table.reach("place"):
        table.do("place", AGENDA)
    assert (table.count(AGENDA, "advancement"), table.count("Enigma", "advancement")) == (counters, 0)


def test_descent_returns_to_hq_and_is_expended_to_bury_agendas():
    table = corp_turn_begins(servers={"HQ": [up("Descent")]}, archives=[AGENDA], rd=[CORP_FILLER, SMALL_AGENDA])
    table.do("use", "Descent").finish().do("use", "Descent").do("shuffle", AGENDA).do("shuffle", SMALL_AGENDA)
    assert (table.hq, table.archives, len(table.corp.deck)) == ([CORP_FILLER], ["Descent"], 12)
    assert AGENDA in table.told(1)


def test_hammer_spares_the_three_breakers_and_yields_only_to_killers():
    table = meet("Hammer", rig=RIG)
    assert table.reach("trash")
    assert (table.choices("trash"), table.do("trash").choices("trash")) == (["Carnivore", "Cookbook"], ["Leech"])
    table = (
        meet("Hammer", rig=[up("Botulus", on="Hammer", virus=3), "Carmen"])
        .do("boost", "Carmen")
        .do("break", "Carmen", 1)
    )
    table.do("break", "Botulus", 2)
    assert table.choices("break") == ["Carmen"]


def test_logjam_counts_faceup_types_as_it_is_rezzed():
    table = meet(down("Logjam", advancement=1), archives=[up("Enigma"), up("Tithe"), up(CORP_FILLER), AGENDA]).do("rez")
    assert table.strength("Logjam") == 4


@about("Business As Usual")
@pytest.mark.parametrize("level", [2, 3])
def test_business_as_usual_does_both_at_threat_3(level):
    layout = {"servers": {"Server 1": ["Ice Wall", AGENDA]}, "rig": [up("Leech", virus=3)], **threat(level)}
    table = corp_turn(hq=["Business As Usual"], **layout).play("Business As Usual")
    table.do("mode", "remove virus counters").do("choose", "Leech")
    assert (table.count("Leech", "virus"), table.offers("mode")) == (0, level == 3)
    if level == 3:
        table.do("mode").do("place", AGENDA).do("place", "Ice Wall")
        assert [card.count("advancement") for card in table.corp.installed()] == [1, 1]


@about("Isaac Liberdade")
def test_isaac_moves_advances_bare_ice_and_strengthens_it():
    servers = {
        "HQ": [up("Isaac Liberdade"), up("Ice Wall", advancement=1)],
        "R&D": [up("Enigma"), up("Tithe", advancement=1)],
    }
    table = corp_turn(servers=servers)
    assert table.strength("Ice Wall") == 4
    assert table.end_turn().do("server", "R&D").choices("place") == ["Enigma"]
    assert [table.do("place").strength("Enigma"), table.strength("Ice Wall")] == [4, 2]
