"""Setup, turns, basic actions, installing, and the ways to win."""

from random import Random

import pytest

import engine
from engine.games.netrunner.buttons import words
from tests.engine.games.netrunner.scene import cards, corp_turn, down, runner_turn, scoring, up

RULES = engine.ruleset("netrunner")
DECKS = RULES.builtin_decks()


def start(*decks):
    table = engine.Table(RULES, engine.new_header(RULES, [DECKS[name] for name in decks]))
    table.settle_chances(Random(1))
    return table


@pytest.mark.parametrize("decks", [("core-jinteki", "core-shaper"), ("core-shaper", "core-jinteki")])
def test_the_corp_mulligans_first_and_goes_first_from_either_seat(decks):
    table, corp = start(*decks), decks.index("core-jinteki")
    table.answer(corp, ("mulligan",))
    table.settle_chances(Random(2))
    table.answer(1 - corp, ("keep",))
    table.settle_chances(Random(3))
    view = table.view(corp)
    assert (view.waiting_for, len(view.cards("hand", corp)), len(view.cards("hand", 1 - corp))) == (corp, 6, 5)
    assert [view.seats[corp].counters[key] for key in ("Credits", "Clicks")] == [5, 3]
    assert [view.seats[1 - corp].counters[key] for key in ("Credits", "Free memory", "Link")] == [5, 4, 1]
    facts = table.facts()[corp]
    assert (facts.went_first, facts.mulligans, sum(facts.opening.values()), sum(facts.drawn.values())) == (1, 1, 5, 1)


@pytest.mark.parametrize(
    ("corp", "runner", "points"),
    [
        ("gateway-beginner-corp", "gateway-beginner-runner", 6),
        ("gateway-beginner-corp", "gateway-intermediate-runner", 7),
        ("gateway-intermediate-corp", "gateway-beginner-runner", 7),
        ("core-jinteki", "core-shaper", 7),
    ],
)
def test_only_the_two_beginner_decks_play_to_six(corp, runner, points):
    assert start(corp, runner).view(None).counters["Points to win"] == points


def test_the_corp_has_three_clicks_and_a_draw_and_the_runner_four_clicks():
    table = corp_turn().do("credit").do("draw").do("credit")
    assert (table.asked, table.runner.clicks, table.corp.credits, len(table.hq)) == ("runner", 4, 12, 1)
    table.do("credit").do("credit").do("credit").do("credit")
    assert (table.asked, table.corp.clicks, table.runner.credits, len(table.hq)) == ("corp", 3, 14, 2)


def test_a_player_with_clicks_must_act():
    assert not corp_turn().offers("pass")
    assert not runner_turn().offers("pass")


def test_discards_go_down_to_the_hand_size_and_the_corps_are_facedown():
    table = corp_turn(hq=["Enigma"] * 6 + ["Chum"]).end_turn().do("discard", "Chum").do("discard", "Enigma")
    assert (len(table.hq), table.table.view(1).cards("discard", 0), table.asked) == (5, [], "runner")


def test_tags_let_the_corp_trash_resources_and_cost_two_to_remove():
    assert not corp_turn(rig=["Decoy"]).offers("trash")
    assert corp_turn(rig=["Decoy", "Corroder"], tags=1).choices("trash") == ["Decoy"]
    table = runner_turn(tags=2, credits=(0, 3)).do("remove-tag")
    assert (table.runner.tags, table.runner.credits, table.offers("remove-tag")) == (1, 1, False)


def test_where_each_type_of_corp_card_may_go():
    table = corp_turn(hq=["Enigma", "Red Herrings", "Nisei MK II", "Hedge Fund"], servers={"Server 1": ["Chum"]})
    remotes = ["Server 1", "new remote"]
    for name, servers in (("Enigma", 5), ("Red Herrings", 5), ("Nisei MK II", 2), ("Hedge Fund", 0)):
        assert [option[2] for option in table.matching(("install", name))] == ["HQ", "R&D", "Archives", *remotes][
            5 - servers :
        ]


def test_ice_costs_one_for_each_that_stays_and_goes_outermost():
    table = corp_turn(hq=["Enigma"], servers={"HQ": ["Chum", up("Ping"), "Tithe"]}, credits=(1, 0))
    assert not table.do("install", "Enigma", "HQ").do("trash", "Chum").offers("pass")
    table.do("trash", "Ping").do("pass")
    assert (table.server("HQ"), table.corp.credits) == (["Enigma", "Tithe"], 0)
    assert [card.name for card in table.table.view(1).cards("discard", 0)] == ["Ping"]


def test_an_agenda_or_asset_replaces_the_last_and_the_server_lives_on():
    table = corp_turn(hq=["Nisei MK II"], servers={"Server 1": ["PAD Campaign", "Red Herrings"]})
    assert not table.do("install", "Nisei MK II", "Server 1").offers("pass")
    assert table.do("trash", "PAD Campaign").offers("pass")
    assert table.do("trash", "Red Herrings").server("Server 1") == ["Nisei MK II"]


def test_an_emptied_remote_is_gone_and_its_number_is_not_used_again():
    table = corp_turn(hq=["Chum"], servers={"Server 1": [down("Breaking News", advancement=2)]}).do("score")
    assert table.server("Server 1") is None
    assert table.do("install", "Chum", "new remote").server("Server 2") == ["Chum"]


def test_an_agenda_may_be_scored_after_the_last_click_or_before_the_next_draw_but_not_on_the_runners_turn():
    def ready():
        table = corp_turn(servers={"Server 1": ["Above the Law"]}).do("advance").do("advance")
        assert not table.offers("score")
        return table.do("advance")

    assert ready().do("score").corp.points == 2
    table = ready().do("pass")
    assert not table.reach("score")
    assert (table.end_turn().do("score").corp.points, table.told().count("Corp draws")) == (2, 1)
    assert table.told().index("Corp scores") < table.told().index("Corp draws")


def test_ice_is_rezzed_only_as_it_is_approached_and_other_cards_never_in_an_encounter():
    table = corp_turn(servers={"HQ": ["Enigma", "Chum"], "Server 1": ["PAD Campaign"]}, rig=["Corroder"])
    assert table.choices("rez") == ["PAD Campaign"]
    assert table.next_turn().run("HQ").choices("rez") == ["Enigma", "PAD Campaign"]
    assert table.do("rez", "Enigma").do("pass").asked == "runner"
    assert table.do("pass").game.run is None


def test_a_newer_unique_card_or_console_trashes_the_older():
    table = runner_turn(rig=["Wyldside", "Desperado", "Sacrificial Construct"], grip=["Wyldside", "Grimoire"])
    assert table.do("install", "Wyldside").do("install", "Grimoire").heap == ["Desperado", "Wyldside"]
    table = corp_turn(servers={"HQ": [up("Akitaro Watanabe")], "R&D": ["Akitaro Watanabe"]}).do("rez")
    assert (table.server("HQ"), table.server("R&D")) == ([], ["Akitaro Watanabe"])


def test_programs_are_trashed_during_an_install_and_must_be_when_memory_is_short():
    table = runner_turn(rig=["Corroder"], grip=["Mimic"]).do("install")
    assert table.options == [("trash", "Corroder#1"), ("pass",)]
    table = runner_turn(rig=["Magnum Opus", "Corroder", "Mimic"], grip=["Mayfly"]).do("install")
    assert not table.do("trash", "Corroder").offers("pass")
    assert table.do("trash", "Mimic").do("pass").rig == ["Magnum Opus", "Mayfly"]


def test_lost_memory_trashes_no_more_programs_than_it_must():
    table = corp_turn(rig=["Grimoire", "Magnum Opus", "Corroder", "Mimic", "Mayfly"], tags=1, hq=["Retribution"])
    table.play("Retribution").do("trash", "Grimoire")
    assert (table.asked, table.do("trash", "Corroder").choices("trash")) == ("runner", ["Mimic"])
    assert table.do("trash").rig == ["Magnum Opus", "Mayfly"]


def test_the_player_orders_abilities_only_where_the_order_could_matter():
    assert (
        runner_turn(servers={"Server 1": [up("PAD Campaign")], "Server 2": [up("PAD Campaign")]})
        .end_turn()
        .offers("credit")
    )
    table = corp_turn(rig=["Aesop’s Pawnshop", "Wyldside"], grip=[]).end_turn().do("resolve", "Aesop’s Pawnshop")
    assert (table.do("trash", "Wyldside").grip, table.runner.clicks) == ([], 4)


def test_seven_points_win():
    servers = {"Server 1": [down("Hostile Takeover", advancement=2)]}
    assert corp_turn(servers=servers, scored=["Send a Message"] * 2).do("score").outcome == ("corp", "agenda points")


def test_the_corp_loses_when_it_must_draw_from_nothing_and_the_runner_does_not():
    table = runner_turn(filler=0, rd=["Enigma"]).do("draw").next_turn()
    assert (table.outcome, len(table.corp.deck)) == (None, 0)
    assert table.next_turn().end_turn().outcome == ("runner", "deck-out")


@pytest.mark.parametrize(("grip", "outcome"), [(4, None), (3, ("corp", "flatline"))])
def test_damage_flatlines_only_beyond_the_grip(grip, outcome):
    assert corp_turn(hq=["Scorched Earth"], tags=1, grip=cards(grip)).play("Scorched Earth").outcome == outcome


@pytest.mark.parametrize("scene", [corp_turn, runner_turn])
@pytest.mark.parametrize(
    ("scored", "stolen", "winner"),
    [(["Posted Bounty"], [], "corp"), ([], ["Posted Bounty"], "runner"), (["Posted Bounty"], ["Breaking News"], None)],
)
def test_at_time_the_turn_and_one_more_are_played_and_most_points_win(scene, scored, stolen, winner):
    table = scene(scored=scored, stolen=stolen)
    table.table.interrupt("time")
    with pytest.raises(engine.Illegal, match="already"):
        table.table.interrupt("time")
    assert table.next_turn().outcome is None
    assert table.end_turn().outcome == (winner, "time")


@pytest.mark.parametrize(
    ("option", "text"),
    [
        (("install", "Enigma", "new remote"), "Install Enigma at a new remote server"),
        (
            ("install", "Enigma", "Server 12", "facedown in Archives"),
            "Install Enigma (facedown in Archives) at Server 12",
        ),
        (("install", "Botulus", "Server 1 ice 2"), "Install Botulus on Server 1 ice 2"),
        (("install", "Corroder"), "Install Corroder"),
        (("break", "Cleaver#1", 1, 3), "Break subroutines 1 and 3 with Cleaver#1"),
        (("break", "Ichi 1.0#2", 3), "Break subroutine 3 with the ice's own ability"),
        (("take", 1), "Take 1 credit"),
        (("take", "Diesel", "Heap"), "Take Diesel (Heap)"),
        (("access", "R&D"), "Access a card in R&D"),
        (("use", "Magnum Opus#1", "gain 2 credits"), "Magnum Opus#1: gain 2 credits"),
    ],
)
def test_options_read_as_buttons(option, text):
    assert words(option) == text


def test_a_view_shows_the_threat_level_and_a_players_own_points_to_win():
    identity = "Issuaq Adaptics: Sustaining Diversity"
    table = scoring("Vulnerability Audit", corp=identity).finish()
    view = table.table.view(None)
    assert (view.counters["Threat level"], view.counters["Points to win"]) == (3, 7)
    assert [seat.counters.get("Points to win") for seat in view.seats] == [6, None]
