from random import Random

import pytest

import engine
from engine.core.play.bots import deal, greedy_bot, play_out, random_bot
from engine.core.play.setup import Trial
from tests.engine.games.netrunner.scene import corp_turn, down, runner_turn, up

RULES = engine.ruleset("netrunner")


def favourite(table):
    return greedy_bot(table.table, table.table.question, Random(0))


@pytest.mark.long
@pytest.mark.parametrize("trial", [Trial("open"), Trial("startup"), Trial("standard", random_decks=True)], ids=str)
@pytest.mark.parametrize("side", ["corp", "runner"])
def test_greedy_beats_random_in_four_games_of_five(side, trial):
    wins = 0
    for seed in range(25):
        rng = Random(seed)
        decks = [seat.deck for seat in deal(RULES, trial, rng).seats]
        table = engine.Table(RULES, engine.new_header(RULES, decks[:: (-1) ** seed]), narrate=False)
        sides = [seat.side for seat in table.header.seats]
        play_out(table, [greedy_bot if each == side else random_bot for each in sides], rng)
        wins += table.outcome.winner == sides.index(side)
    assert wins >= 20


def test_the_corp_finishes_an_agenda_and_scores_it():
    table = corp_turn(servers={"Server 1": [down("Nisei MK II", advancement=3)]}, hq=["Hedge Fund", "Enigma"])
    assert favourite(table) == ("advance", "Server 1 root 1")
    assert favourite(table.do("advance")) == ("score", "Server 1 root 1")


def test_the_runner_goes_for_an_advanced_card_only_if_it_can_get_in():
    servers = {"Server 1": [up("Wall of Static"), down("Nisei MK II", advancement=2)]}
    assert favourite(runner_turn(servers=servers)) != ("run", "Server 1")
    table = runner_turn(servers=servers, rig=["Corroder"])
    for option in (("run", "Server 1"), ("boost", "Corroder#1", 1), ("break", "Corroder#1", 1)):
        assert table.reach(*option)
        assert favourite(table) == option
        table.answer(option)


def test_each_faction_has_a_startup_deck():
    assert len({RULES.family(deck) for deck in RULES.builtin_decks("startup").values()}) == 7
