import pytest

from engine.games.netrunner.cards import CARDS
from tests.engine.games.netrunner.scene import CATALYST, SYNDICATE, about, cards, corp_turn, down, each, runner_turn, up

KATE = 'Kate "Mac" McCaffrey: Digital Tinker'


def score(agenda, servers=None, **layout):
    ready = down(agenda, advancement=CARDS[agenda].requirement)
    return corp_turn(servers={"Server 1": [ready], **(servers or {})}, **layout).do("score", agenda)


def steal(agenda, servers=None, **layout):
    return runner_turn(servers={"Server 1": [agenda], **(servers or {})}, **layout).run("Server 1").do("steal")


@about("Accelerated Beta Test")
def test_beta_test_installs_and_rezzes_ice_for_nothing_and_trashes_the_rest():
    table = score("Accelerated Beta Test", {"HQ": ["Ice Wall"]}, rd=["Archer", "Hedge Fund", "Enigma", "Hunter"])
    table.do("use", "Accelerated Beta Test")
    assert set(table.choices("install")) == {"Archer", "Enigma"}
    table.do("install", "Archer", "HQ").finish()
    assert table.server("HQ") == ["Archer", "Ice Wall"]
    assert table.card("Archer").active
    assert (table.corp.credits, table.corp.points) == (10, 2)
    assert table.archives == ["Enigma", "Hedge Fund"]
    assert "Hedge Fund" not in table.told(1)
    assert score("Accelerated Beta Test").finish().archives == []


@about("Nisei MK II")
def test_nisei_ends_one_run():
    table = score("Nisei MK II").next_turn().run("HQ").do("use", "Nisei MK II").finish()
    assert not table.got_in
    assert not table.run("HQ").reach("use", "Nisei MK II")
    assert table.got_in


@about("AstroScript Pilot Program")
def test_astroscript_places_one_advancement_on_a_card_that_can_be_advanced():
    table = score("AstroScript Pilot Program", {"Server 2": ["Enigma", "Breaking News"]})
    table.do("use", "AstroScript Pilot Program")
    assert table.choices("place") == ["Breaking News"]
    table.do("place")
    assert table.count("Breaking News", "advancement") == 1
    assert not table.offers("use")


@about("Breaking News")
def test_breaking_news_tags_only_for_the_turn_in_which_it_is_scored():
    table = score("Breaking News", tags=3)
    assert table.runner.tags == 5
    assert table.next_turn().runner.tags == 3
    assert table.next_turn().next_turn().runner.tags == 3


@about("Hostile Takeover")
def test_hostile_takeover_pays_and_gives_bad_publicity():
    table = score("Hostile Takeover")
    assert (table.corp.credits, table.corp.bad_publicity) == (17, 1)


@about("Posted Bounty")
def test_posted_bounty_may_be_forfeited_for_a_tag():
    table = score("Posted Bounty").do("use", "Posted Bounty")
    assert (table.corp.points, table.runner.tags, table.corp.bad_publicity) == (0, 1, 1)
    table = score("Posted Bounty").finish()
    assert (table.corp.points, table.runner.tags, table.corp.bad_publicity) == (1, 0, 0)


@each(("agenda", "when_stolen"), ("Priority Requisition", False), ("Send a Message", True))
def test_a_free_rez_ignores_even_the_forfeit(agenda, when_stolen):
    table = score(agenda, {"HQ": ["Archer"]}).do("rez", "Archer")
    assert table.card("Archer").active
    assert (table.corp.credits, table.corp.points) == (10, 3)
    assert steal(agenda, {"HQ": ["Archer"]}).reach("rez", "Archer") == when_stolen


@about("Private Security Force")
def test_private_security_force_hurts_only_a_tagged_runner():
    assert not corp_turn(scored=["Private Security Force"]).offers("use")
    table = corp_turn(scored=["Private Security Force"], tags=1).do("use", "Private Security Force")
    assert (len(table.grip), table.corp.clicks) == (4, 2)
    assert not runner_turn(stolen=["Private Security Force"], tags=1).next_turn().offers("use")


@about("Luminal Transubstantiation")
def test_luminal_gives_three_clicks_and_bars_scoring_for_the_turn():
    table = score("Luminal Transubstantiation", {"Server 2": [down("Hostile Takeover", advancement=2)]})
    assert table.corp.clicks == 6
    assert not table.offers("score")
    assert table.next_turn().next_turn().offers("score")


@about("Longevity Serum")
def test_longevity_serum_trashes_any_number_and_recycles_up_to_three():
    table = score("Longevity Serum", hq=["Enigma", "Hunter", "Chum"], archives=["Ping", "Tithe"])
    table.do("discard", "Enigma").do("discard", "Hunter")
    table.do("shuffle", "Enigma").do("shuffle", "Ping").do("shuffle", "Tithe")
    assert table.offers("credit")
    assert (table.hq, table.archives, len(table.corp.deck)) == (["Chum"], ["Hunter"], 13)


@about("Tomorrowʼs Headline")
def test_tomorrows_headline_tags_when_scored_or_stolen():
    assert score("Tomorrowʼs Headline").runner.tags == steal("Tomorrowʼs Headline").runner.tags == 1


@about("Above the Law")
def test_above_the_law_may_trash_a_resource():
    table = score("Above the Law", rig=["Ice Carver", "Corroder"])
    assert table.choices("trash") == ["Ice Carver"]
    assert table.offers("pass")
    assert table.do("trash").rig == ["Corroder"]


@about("Offworld Office")
def test_offworld_office_pays_only_when_scored():
    assert score("Offworld Office").corp.credits == 17
    assert steal("Offworld Office").credits == (10, 10)


@about("Orbital Superiority")
def test_orbital_superiority_tags_or_else_does_four_meat_damage():
    table = score("Orbital Superiority")
    assert (table.runner.tags, len(table.grip)) == (1, 5)
    table = score("Orbital Superiority", tags=1)
    assert (table.runner.tags, len(table.grip)) == (1, 1)


@about("Superconducting Hub")
def test_superconducting_hub_draws_two_and_raises_the_hand_size():
    table = score("Superconducting Hub").do("use", "Superconducting Hub")
    assert (len(table.hq), table.corp.hand_size()) == (2, 7)
    assert score("Superconducting Hub").finish().hq == []
    table = steal("Superconducting Hub")
    assert table.corp.hand_size() == table.runner.hand_size() == 5


@about("Haas-Bioroid: Engineering the Future")
def test_engineering_the_future_pays_for_the_first_install_of_each_turn():
    table = corp_turn(corp="Haas-Bioroid: Engineering the Future", hq=["Enigma"] * 3, grip=["Decoy"])
    assert table.do("install", "Enigma", "HQ").do("install", "Enigma", "R&D").corp.credits == 11
    assert table.next_turn().do("install", "Decoy").corp.credits == 11
    assert table.next_turn().do("install", "Enigma", "Archives").corp.credits == 12


@about("Jinteki: Personal Evolution")
@pytest.mark.parametrize("take", [score, steal])
def test_personal_evolution_stings_for_every_agenda(take):
    assert len(take("Private Security Force", corp="Jinteki: Personal Evolution").grip) == 4


@about("NBN: Making News")
def test_making_news_has_two_credits_for_traces_alone():
    table = runner_turn(corp="NBN: Making News", credits=(0, 10), servers={"HQ": [up("Hunter")], "R&D": ["Chum"]})
    assert not table.run("R&D").reach("rez")
    assert table.run("HQ").reach("bid")
    assert table.choices("bid") == [0, 1, 2]
    table.do("bid", 2).do("bid", 4).finish()
    assert (table.runner.tags, table.count("NBN: Making News", "credits")) == (1, 0)
    assert table.next_turn().count("NBN: Making News", "credits") == 2


@about("Weyland Consortium: Building a Better World")
def test_building_a_better_world_pays_for_transactions():
    table = corp_turn(corp="Weyland Consortium: Building a Better World", hq=["Hedge Fund", "Anonymous Tip"])
    assert table.play("Anonymous Tip").corp.credits == 10
    assert table.play("Hedge Fund").corp.credits == 15


@about("Haas-Bioroid: Precision Design")
def test_precision_design_holds_six_and_takes_back_a_card_on_a_score():
    table = score("Private Security Force", corp="Haas-Bioroid: Precision Design", archives=["Enigma"])
    assert table.do("take", "Enigma").hq == ["Enigma"]
    assert table.corp.hand_size() == 6
    assert "Enigma" not in table.told(1)
    assert not steal("Posted Bounty", corp="Haas-Bioroid: Precision Design", archives=["Enigma"]).reach("take")


@about("Jinteki: Restoring Humanity")
def test_restoring_humanity_pays_after_the_discard_if_archives_hides_a_card():
    identity = "Jinteki: Restoring Humanity"
    assert corp_turn(corp=identity, archives=[up("Enigma")]).next_turn().corp.credits == 10
    table = corp_turn(corp=identity, hq=["Enigma"] * 6).end_turn().do("discard").finish()
    assert table.corp.credits == 11
    assert table.next_turn().corp.credits == 11


@about("NBN: Reality Plus")
@pytest.mark.parametrize(("mode", "credits", "drawn"), [("gain 2 credits", 12, 0), ("draw 2 cards", 10, 2)])
def test_reality_plus_profits_from_the_first_tag_of_a_turn(mode, credits, drawn):
    table = corp_turn(corp="NBN: Reality Plus", servers={"HQ": [up("Data Raven", power=2)]})
    table.do("use", "Data Raven").do("mode", mode).do("use", "Data Raven").finish()
    assert (table.runner.tags, table.corp.credits, len(table.hq)) == (2, credits, drawn)


@about("Weyland Consortium: Built to Last")
def test_built_to_last_pays_for_advancing_a_bare_card_and_not_for_placing():
    servers = {"HQ": ["Ice Wall"], "R&D": ["Shadow"]}
    table = corp_turn(corp="Weyland Consortium: Built to Last", servers=servers, hq=["Shipment from Kaguya"], clicks=5)
    assert table.do("advance", "Ice Wall").corp.credits == 11
    assert table.do("advance", "Ice Wall").corp.credits == 10
    assert table.play("Shipment from Kaguya").do("place", "Shadow").finish().corp.credits == 10


@about(SYNDICATE, CATALYST)
def test_the_teaching_identities_do_nothing():
    table = steal("Posted Bounty", corp=SYNDICATE, runner=CATALYST).next_turn()
    assert (table.credits, table.runner.link(), len(table.grip)) == ((10, 10), 0, 5)


@about("Noise: Hacker Extraordinaire")
def test_noise_trashes_the_top_of_rd_facedown_for_each_virus():
    table = runner_turn(runner="Noise: Hacker Extraordinaire", grip=["Leech", "Corroder"], rd=["Enigma"])
    assert table.do("install", "Corroder").archives == []
    assert table.do("install", "Leech").finish().archives == ["Enigma"]
    assert table.table.view(1).cards("discard", 0) == []


@about("Gabriel Santiago: Consummate Professional")
def test_gabriel_gains_two_for_the_first_success_on_hq():
    table = runner_turn(runner="Gabriel Santiago: Consummate Professional")
    assert table.run("Archives").finish().runner.credits == 10
    assert table.run("HQ").finish().run("HQ").finish().runner.credits == 12


@about(KATE)
def test_kate_saves_one_on_the_first_program_or_hardware():
    table = runner_turn(runner=KATE, grip=["Decoy", "Cyberfeeder", "Corroder"])
    assert table.runner.link() == 1
    assert table.do("install", "Decoy").runner.credits == 9
    assert table.do("install", "Cyberfeeder").runner.credits == 8
    assert table.do("install", "Corroder").runner.credits == 6


@about("René “Loup” Arcemont: Party Animal")
def test_loup_gains_and_draws_for_the_first_trash_on_access():
    servers = {"Server 1": ["Red Herrings", "Melange Mining Corp."]}
    table = runner_turn(runner="René “Loup” Arcemont: Party Animal", servers=servers, grip=cards(1))
    table.run("Server 1").do("access").do("trash").do("trash").finish()
    assert (table.runner.credits, len(table.grip)) == (9, 2)


@about("Zahya Sadeghi: Versatile Smuggler")
def test_zahya_is_paid_for_the_accesses_of_one_run_a_turn():
    zahya = "Zahya Sadeghi: Versatile Smuggler"
    table = runner_turn(runner=zahya, grip=["The Maker’s Eye"], archives=["Enigma"], clicks=5)
    assert not table.run("Archives").reach("use")
    table.run("R&D").finish()
    assert table.play("The Maker’s Eye").do("use", zahya).runner.credits == 11
    assert not table.run("R&D").reach("use")


@about("Tāo Salonga: Telepresence Magician")
@pytest.mark.parametrize("take", [score, steal])
def test_tao_swaps_two_ice_which_keep_what_they_host(take):
    servers = {"HQ": [down("Ice Wall", advancement=1), "Hunter"], "R&D": [up("Enigma")]}
    table = take("Private Security Force", servers, runner="Tāo Salonga: Telepresence Magician")
    table.do("swap", "Ice Wall").do("swap", "Enigma")
    assert (table.server("HQ"), table.server("R&D")) == (["Enigma", "Hunter"], ["Ice Wall"])
    assert (table.count("Ice Wall", "advancement"), table.card("Ice Wall").active) == (1, False)
    assert "Ice Wall" not in table.told(1)


@pytest.mark.parametrize("order", [("Chum", "Enigma"), ("Enigma", "Chum")])
def test_tao_swaps_within_one_server(order):
    table = steal("Posted Bounty", {"HQ": ["Chum", "Hunter", "Enigma"]}, runner="Tāo Salonga: Telepresence Magician")
    assert table.do("swap", order[0]).do("swap", order[1]).server("HQ") == ["Enigma", "Hunter", "Chum"]
