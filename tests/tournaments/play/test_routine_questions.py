"""What the site answers for a player, and what becomes of a live game at the edges of the engine."""

import pytest

import engine
from engine.games.cyberpunk.rules import turn
from tests.tournaments.play.tables import PASS, asked, duel, first, idly, offering, play_until
from tournaments.play.live import game_cache
from tournaments.play.models import LiveGame

pytestmark = pytest.mark.django_db


def able_to_play_with_one_legend():
    """The second player's first turn: three unseen Legends, no Eddie, and a card that costs less than three."""
    faces = engine.ruleset("cyberpunk").faces

    def cheap(view):
        plays = (option for option in view["options"] if option[0] == "play")
        return next((option for option in plays if faces[option[1]].numbers()["cost"] < 3), None)

    chair, _ = play_until(duel(), lambda view: view["turn"] > 1 and cheap(view), idly)
    return chair, cheap(chair.view)


def test_the_site_answers_a_routine_question_and_the_log_has_the_answer():
    chair, play = able_to_play_with_one_legend()
    length = chair.live.length
    assert not offering("pay")(chair.move(play)["frame"]["view"])
    assert chair.table.steps[length + 1].do[:3] == ("pay", 0, f"legends:{chair.number}:1")


def test_a_player_may_have_every_question_asked_and_then_think_better_of_it():
    chair, play = able_to_play_with_one_legend()
    assert chair.act("ask_all").json()["asks_all"]
    view = chair.move(play)["frame"]["view"]
    assert (len(view["options"]), len(view["pointless"])) == (3, 2)
    assert not offering("pay")(chair.act("ask_less").json()["frame"]["view"])


def test_a_game_of_revision_1_goes_on_with_its_own_questions(monkeypatch):
    with monkeypatch.context() as released:
        released.setattr(engine.ruleset("cyberpunk"), "revision", 1)
        chairs = duel()
    game_cache.forget_all()
    assert play_until(chairs, lambda view: False) is None
    found = engine.verify(bytes(chairs[0].live.log.content))
    assert (found.verdict, found.header.revision) == ("verified", 1)


def test_a_game_that_meets_a_limit_of_the_engine_is_called_off_and_says_why(monkeypatch):
    chair, _ = play_until(duel(move_minutes=5), offering("sell"), idly)
    monkeypatch.setattr(turn, "end_turn", lambda game, player: game.board.limit("a second turn"))
    shown = chair.move(PASS)
    assert (shown["state"], shown["frame"]["view"]["result"], shown["seconds_left"]) == ("void", None, None)
    assert shown["lines"][-1][2] == "This game needs more than the engine can play: a second turn."


def test_a_game_that_a_corrected_rule_has_ended_is_brought_up_to_date(monkeypatch):
    chairs = play_until(duel(), offering("sell"), idly)
    sale = first(chairs[0].view, "sell")
    game_cache.forget_all()
    monkeypatch.setattr(turn, "main_phase", lambda game, player: game.board.end(player.seat, "gigs"))
    refusal = asked(chairs)[0].act("move", sale)
    assert (refusal.status_code, chairs[0].live.state) == (409, LiveGame.State.OVER)
    assert chairs[1].view["result"] == {"winner": chairs[0].number, "reason": "gigs"}
