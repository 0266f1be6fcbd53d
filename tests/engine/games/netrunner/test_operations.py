import pytest

from tests.engine.games.netrunner.scene import about, corp_turn, down, each, runner_turn, up


def play(name, hq=(), **layout):
    return corp_turn(hq=[name, *hq], **layout).play(name)


def after_a_run(name, *, successful=True, **layout):
    table = runner_turn(hq=[name], **layout).run("Archives")
    return (table if successful else table.do("jack-out")).next_turn()


@each(
    ("name", "credits", "clicks", "hand"),
    ("Hedge Fund", 14, 2, 0),
    ("Beanstalk Royalties", 13, 2, 0),
    ("Government Subsidy", 15, 2, 0),
    ("Hansei Review", 15, 2, 0),
    ("Biotic Labor", 6, 4, 0),
    ("Anonymous Tip", 10, 2, 3),
)
def test_operations_that_give_credits_clicks_or_cards(name, credits, clicks, hand):
    table = play(name)
    assert (table.corp.credits, table.corp.clicks, len(table.hq), table.archives) == (credits, clicks, hand, [name])


@pytest.mark.parametrize(
    "name",
    ["Closed Accounts", "Scorched Earth", "Retribution", "Neural EMP", "SEA Source", "Public Trail"],
)
def test_punishment_needs_a_tag_or_a_run(name):
    assert not runner_turn(hq=[name], rig=["Corroder"]).next_turn().offers("play", name)


def test_hansei_review_costs_a_card_of_hq():
    table = play("Hansei Review", ["Enigma", "Chum"])
    assert not table.offers("pass")
    assert table.do("discard", "Chum").hq == ["Enigma"]


@about("Archived Memories")
def test_archived_memories_takes_back_any_card_but_itself():
    table = play("Archived Memories", archives=["Enigma", up("Chum")])
    assert table.choices("take") == ["Chum", "Enigma"]
    assert table.do("take", "Enigma").hq == ["Enigma"]


@about("Shipment from MirrorMorph")
def test_mirrormorph_installs_up_to_three_at_full_cost():
    table = play("Shipment from MirrorMorph", ["Enigma"] * 4)
    for _ in range(3):
        table.do("install", "Enigma", "HQ")
    assert (len(table.finish().server("HQ")), table.corp.credits, table.corp.clicks) == (3, 6, 2)


@about("Neural EMP")
def test_neural_emp_follows_any_run_of_the_last_turn():
    table = after_a_run("Neural EMP", successful=False)
    assert len(table.play("Neural EMP").grip) == 4
    assert not after_a_run("Neural EMP").next_turn().next_turn().offers("play", "Neural EMP")


@about("Precognition")
def test_precognition_sets_the_order_of_five_cards():
    order = ["Ping", "Chum", "Tithe", "Enigma", "Hunter"]
    table = play("Precognition", rd=sorted(order), clicks=7)
    for name in order[:4]:
        table.do("arrange", name)
    for count in range(1, 6):
        assert table.do("draw").hq == sorted(order[:count])


@about("Closed Accounts")
def test_closed_accounts_empties_only_the_credit_pool():
    table = play("Closed Accounts", tags=1, rig=[up("Armitage Codebusting", credits=4)])
    assert (table.runner.credits, table.count("Armitage Codebusting", "credits")) == (0, 4)


@about("Psychographics")
def test_psychographics_is_limited_by_tags_and_by_credits():
    table = play("Psychographics", tags=3, servers={"Server 1": ["Enigma", "Posted Bounty"]})
    assert table.choices("x") == [0, 1, 2, 3]
    assert table.do("x", 3).choices("place") == ["Posted Bounty"]
    assert (table.do("place").count("Posted Bounty", "advancement"), table.corp.credits) == (3, 7)
    assert play("Psychographics", tags=3, credits=(1, 0)).choices("x") == [0, 1]


@about("SEA Source")
def test_sea_source_traces_at_three_after_a_successful_run():
    assert not after_a_run("SEA Source", successful=False).offers("play", "SEA Source")
    for link, tags in ((3, 1), (4, 0)):
        assert after_a_run("SEA Source").play("SEA Source").do("bid", 1).do("bid", link).runner.tags == tags


@about("Public Trail")
def test_public_trail_tags_unless_the_runner_pays_eight():
    assert not after_a_run("Public Trail", successful=False).offers("play", "Public Trail")
    table = after_a_run("Public Trail").play("Public Trail").do("pay", 8)
    assert (table.runner.tags, table.runner.credits) == (0, 2)
    assert after_a_run("Public Trail", credits=(10, 7)).play("Public Trail").runner.tags == 1


@about("Aggressive Negotiation")
def test_aggressive_negotiation_fetches_any_card_unseen_after_a_score():
    ready = {"Server 1": [down("Hostile Takeover", advancement=2)]}
    table = corp_turn(hq=["Aggressive Negotiation"], servers=ready, rd=["Nisei MK II"])
    assert not table.offers("play")
    assert not table.do("score").play("Aggressive Negotiation").offers("pass")
    assert table.do("take", "Nisei MK II").hq == ["Nisei MK II"]
    assert "Nisei" not in table.told(1)


@about("Scorched Earth")
def test_scorched_earth_does_four_meat_damage():
    assert len(play("Scorched Earth", tags=1, rig=["Net Shield"]).grip) == 1


@about("Shipment from Kaguya")
def test_kaguya_advances_two_different_cards():
    table = play("Shipment from Kaguya", servers={"HQ": ["Ice Wall", "Shadow", "Pharos", "Enigma"]})
    assert table.do("place", "Shadow").choices("place") == ["Ice Wall", "Pharos"]
    table.do("place", "Pharos")
    assert [table.count(name, "advancement") for name in ("Ice Wall", "Shadow", "Pharos")] == [0, 1, 1]
    assert table.offers("credit")


@about("Seamless Launch")
def test_seamless_launch_takes_any_card_not_installed_this_turn():
    table = corp_turn(hq=["Seamless Launch", "Posted Bounty"], servers={"HQ": ["Enigma"]}, rig=["Decoy"])
    table.do("install", "Posted Bounty").play("Seamless Launch")
    assert table.choices("place") == ["Decoy", "Enigma"]
    assert table.do("place", "Enigma").count("Enigma", "advancement") == 2


@about("Sprint")
def test_sprint_draws_three_and_returns_two():
    table = play("Sprint", ["Chum"], rd=["Ping", "Tithe", "Enigma"]).do("shuffle", "Chum").do("shuffle", "Ping")
    assert (table.hq, len(table.corp.deck)) == (["Enigma", "Tithe"], 12)


@about("Neurospike")
def test_neurospike_counts_this_turns_scores_even_if_forfeited():
    servers = {"Server 1": [down("Posted Bounty", advancement=3)], "Server 2": [down("Nisei MK II", advancement=4)]}
    table = corp_turn(hq=["Neurospike"], servers=servers, scored=["Offworld Office"])
    table.do("score", "Posted Bounty").do("use", "Posted Bounty").do("score").play("Neurospike")
    assert len(table.grip) == 2


@about("Predictive Planogram")
@pytest.mark.parametrize(
    ("mode", "after"), [("gain 3 credits", (13, 0)), ("draw 3 cards", (10, 3)), ("do both", (13, 3))]
)
def test_predictive_planogram_gives_both_only_against_a_tag(mode, after):
    table = play("Predictive Planogram", tags=1).do("mode", mode)
    assert (table.corp.credits, len(table.hq)) == after
    assert not play("Predictive Planogram").offers("mode", "do both")


@about("Retribution")
def test_retribution_trashes_a_program_or_hardware():
    table = play("Retribution", tags=1, rig=["Corroder", "Desperado", "Decoy"])
    assert table.choices("trash") == ["Corroder", "Desperado"]
    assert table.do("trash", "Desperado").heap == ["Desperado"]
