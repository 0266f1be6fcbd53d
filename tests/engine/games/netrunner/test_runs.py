"""The timing of a run, paying during one, and breaching each kind of server."""

import pytest

from tests.engine.games.netrunner.scene import down, runner_turn, up


def questions(table):
    """Who is asked, and in which phase, while both idle through the run."""
    asked = []
    while table.game.run:
        asked.append((table.asked, table.table.game.phase.removeprefix("Run: ")))
        table.idle()
    return asked


def test_the_windows_of_a_run_with_a_facedown_card_about():
    table = runner_turn(servers={"Server 1": ["Enigma", up("Tithe"), "PAD Campaign"]}, rig=["Corroder"])
    assert questions(table.run("Server 1")) == [
        ("corp", "approach"),
        ("runner", "movement"),
        ("corp", "approach"),
        ("runner", "encounter"),
        ("runner", "movement"),
        ("corp", "movement"),
        ("runner", "breach"),
    ]


def test_the_corp_is_not_asked_where_everyone_sees_that_it_can_do_nothing():
    table = runner_turn(servers={"Server 1": [up("Tithe"), up("PAD Campaign")]})
    assert questions(table.run("Server 1")) == [("runner", "movement"), ("runner", "breach")]


def test_the_runner_cannot_jack_out_before_the_first_ice_but_can_where_there_is_none():
    assert not runner_turn(servers={"HQ": [up("Ice Wall")]}).run("HQ").reach("jack-out")
    assert not runner_turn().run("HQ").do("jack-out").got_in


def test_the_runner_gets_priority_back_after_the_corp_acts_in_an_encounter():
    table = runner_turn(servers={"HQ": [up("Ice Wall"), up("Corporate Troubleshooter")]}, rig=["Corroder"]).run("HQ")
    table.do("pass").do("pass").do("use").do("x", 2).do("choose")
    assert (table.asked, table.offers("break")) == ("runner", False)
    assert table.do("boost").do("break").finish().got_in


def test_only_unbroken_subroutines_fire_in_order_until_the_run_ends():
    table = runner_turn(servers={"HQ": [up("Heimdall 1.0")]}).run("HQ").do("break", "Heimdall 1.0", 1).finish()
    assert (table.runner.core_damage, table.told().count("fires"), table.got_in) == (0, 1, False)


def test_a_trace_succeeds_only_above_the_link_and_the_corp_bids_first():
    for bid, tags in ((3, 1), (4, 0)):
        table = runner_turn(servers={"HQ": [up("Hunter")]}, rig=["Access to Globalsec"]).run("HQ")
        assert (table.asked, table.do("bid", 2).asked) == ("corp", "runner")
        assert (table.do("bid", bid).runner.tags, table.credits) == (tags, (8, 10 - bid))


def test_the_runner_splits_a_payment_and_is_asked_only_where_there_is_a_choice():
    layout = {"servers": {"HQ": [up("Ice Wall")]}, "rig": ["Aurora", "Cyberfeeder"], "bad_publicity": 2}
    table = runner_turn(**layout, credits=(0, 0)).run("HQ").do("break")
    assert table.options == [("spend", 1, "bad publicity"), ("spend", 2, "bad publicity")]
    assert table.do("spend", 1).count("Cyberfeeder", "credits") == 0
    table = runner_turn(**layout).run("HQ").do("break").do("spend", 0).do("spend", 0)
    assert table.runner.credits == 8


def test_bad_publicity_is_fixed_as_the_run_begins_and_is_not_lost_with_credits():
    table = runner_turn(servers={"HQ": [up("Whitespace")]}, bad_publicity=5, credits=(0, 9)).run("HQ")
    assert (table.runner.credits, table.got_in) == (6, False)


def test_a_remote_is_accessed_a_card_at_a_time_in_the_runners_order():
    table = runner_turn(servers={"Server 1": ["Red Herrings", "Nisei MK II"]}).run("Server 1")
    assert table.reach("access")
    assert table.options == [("access", "Server 1 root 1"), ("access", "Server 1 root 2")]
    assert table.do("access", "Server 1 root 2").options == [("steal", "Server 1 root 2")]
    assert "Red Herrings" not in table.told(1)
    assert table.do("steal").options == [("trash", "Server 1 root 1"), ("pass",)]


@pytest.mark.parametrize(("pile", "server"), [("hq", "HQ"), ("rd", "R&D")])
def test_a_central_gives_one_card_and_its_root(pile, server):
    table = runner_turn(servers={server: ["Red Herrings"]}, **{pile: ["PAD Campaign"] * 2}).run(server)
    table.do("access", server).do("trash").do("trash").finish()
    assert (table.accesses, table.runner.credits, table.archives) == (2, 5, ["PAD Campaign", "Red Herrings"])


def test_no_card_of_hq_is_accessed_twice_in_a_breach():
    table = runner_turn(hq=["Enigma", "Enigma"], rig=["Docklands Pass"], grip=["Jailbreak"]).play("Jailbreak")
    assert table.run("HQ").finish().accesses == 2
    assert [card.name for card in table.table.view(1).cards("hand", 0)] == ["Enigma", "Enigma"]


def test_archives_is_turned_faceup_and_all_accessed_with_nothing_to_trash():
    archives = ["PAD Campaign", "Snare!", up("Enigma"), "Nisei MK II", "Posted Bounty"]
    table = runner_turn(archives=archives).run("Archives").do("continue")
    assert table.choices("access") == ["Nisei MK II", "Posted Bounty"]
    assert table.do("access").offers("credit")
    assert (table.runner.points, table.accesses, len(table.table.view(None).cards("discard", 0))) == (3, 5, 3)


def test_a_card_that_enters_archives_during_its_breach_is_accessed():
    layout = {"runner": "Noise: Hacker Extraordinaire", "rig": ["Pantograph"], "grip": ["Leech"]}
    table = runner_turn(archives=["Posted Bounty"], rd=["Nisei MK II"], **layout).run("Archives").do("install")
    assert table.finish().runner.points == 3


def test_an_access_ends_when_the_corp_draws_the_card():
    table = runner_turn(corp="NBN: Reality Plus", rd=["Snare!", "Chum", "Ping"], grip=["The Maker’s Eye"] * 5)
    table.play("The Maker’s Eye").do("pay").do("mode", "draw 2 cards")
    assert (table.hq, table.prompt) == (["Chum", "Snare!"], "You access Ping.")


def test_a_run_ends_when_its_server_loses_its_last_card():
    table = runner_turn(servers={"Server 1": [up("Data Mine")]}, rig=["Desperado"]).run("Server 1")
    assert (table.offers("credit"), table.server("Server 1"), table.runner.credits) == (True, None, 10)


def test_ice_trashed_inward_of_the_runner_is_not_met_and_new_outer_ice_is_not_either():
    table = runner_turn(servers={"HQ": [up("Ansel 1.0"), up("Ice Wall"), up("Tithe")]}, hq=["Enigma"]).run("HQ")
    table.do("install", "Enigma", "HQ").do("trash", "Ice Wall").do("trash", "Ansel 1.0").do("pass")
    assert not table.reach("rez")
    assert (table.got_in, len(table.grip), table.server("HQ")) == (True, 4, ["Enigma", "Tithe"])


def test_the_board_shows_the_run():
    servers = {"HQ": [up("Enigma"), down("Ice Wall", advancement=1)]}
    table = runner_turn(servers=servers, rig=["Yog.0", up("Botulus", on="Ice Wall")], bad_publicity=1).run("HQ")
    view = table.do("break", "Yog.0", 1).table.view(1)
    hidden, met = view.cards("hq-ice", 0)
    assert (hidden.ref, hidden.name, hidden.counters, hidden.numbers) == ("HQ ice 1", None, {"advancement": 1}, {})
    assert met.summary.startswith("Code gate. ")
    assert met.marks == ["Runner is here", "1. Broken", "2. The run ends"]
    assert view.cards("programs", 1)[1].host == "HQ ice 1"
    assert view.counters == {"Points to win": 7, "Run on": "HQ", "Ice still to face": 1, "Bad publicity credits": 1}
