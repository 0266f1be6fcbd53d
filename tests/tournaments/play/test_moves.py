import datetime
import threading
from random import SystemRandom

import pytest
from django.db import connection
from django.utils import timezone

import engine
from tests.tournaments.play.tables import PASS, Chair, account, asked, duel, first, idly, offering, play_until
from tournaments.cards.rulebook import Rulebook
from tournaments.errors import Stale
from tournaments.play import tasks
from tournaments.play.live import apply_move, clock, create_game, game_cache, moves
from tournaments.play.models import LiveGame, Seat

pytestmark = pytest.mark.django_db


def in_main_phase(**terms):
    """The seat whose turn it is, with a card to sell, and its opponent."""
    return play_until(duel(**terms), offering("sell"), idly)


def facing_a_remote():
    """The Runner, about to act, and the Corp, who has a facedown card in a remote server and so gets every window."""

    def build(options):
        installs = [option for option in options if option[0] == "install" and option[-1] == "new remote"]
        installs = [option for option in installs if engine.ruleset("netrunner").faces[option[1]].type != "ice"]
        return (installs or [["credit"]] * (["credit"] in options) or [idly(options)])[0]

    def reached(view):
        assert view["turn"] < 12
        rooted = any(zone["key"] == "server-1-root" and zone["count"] for zone in view["zones"])
        return rooted and ["run", "HQ"] in view["options"] and view["seats"][view["seat"]]["counters"]["Clicks"] == 4

    return play_until(duel("netrunner"), reached, build)


def test_a_repeated_or_stale_click_changes_nothing():
    mover, _ = asked(duel())
    before = mover.look()
    option = before["frame"]["view"]["options"][0]
    after = mover.move(option)
    assert mover.act("move", option, step=before["step"]).status_code == 409
    assert mover.look()["frame"] == after["frame"]


@pytest.mark.parametrize("option", [["win"], [], ["go", "first", "now"]])
def test_an_option_that_was_not_offered_is_refused(option):
    mover, _ = asked(duel())
    step = mover.live.step
    assert mover.act("move", option).status_code == 422
    assert mover.live.step == step


def test_a_seat_cannot_answer_for_the_other_nor_learn_its_options_by_trying():
    mover, other = asked(duel())
    replies = [other.act("move", option) for option in (mover.view["options"][0], ["nonsense"])]
    assert [(reply.status_code, reply.json()) for reply in replies] == [(422, {"message": "It is not your move."})] * 2


def test_a_token_holds_only_its_own_table():
    mine, theirs = duel()[0], duel()[0]
    assert mine.client.get(f"/play/tables/{theirs.key}/poll").status_code == 403
    assert mine.client.get(f"/play/tables/{mine.key}/poll", headers={"Authorization": ""}).status_code == 403


def test_a_poll_is_one_query_until_something_changes_and_never_runs_the_engine(django_assert_num_queries, monkeypatch):
    mover, other = asked(duel())
    seen = other.look()
    with django_assert_num_queries(1):
        assert other.poll(version=seen["version"]).status_code == 204
    mover.move(mover.view["options"][0])
    monkeypatch.setattr(engine, "Table", None)
    news = other.poll(version=seen["version"], since=seen["step"]).json()
    assert news["lines"]
    assert seen["lines"] + news["lines"] == other.look()["lines"]


@pytest.mark.django_db(transaction=True)
def test_a_process_applies_only_the_steps_that_it_lacks_and_a_restart_loses_nothing(monkeypatch):
    chairs = play_until(duel(), lambda view: view["turn"] == 3, idly)
    stale = game_cache.replayed(chairs[0].live, chairs[0].live.length - 2)
    applied, apply = [], engine.Table.apply
    monkeypatch.setattr(engine.Table, "apply", lambda table, step: (applied.append(step), apply(table, step))[1])

    def replayed_for_a_move():
        chair, length = asked(chairs)[0], chairs[0].live.length
        applied.clear()
        chair.move(idly(chair.view["options"]))
        return len(applied) - (chair.live.length - length), length

    game_cache.keep(chairs[0].live, stale)
    assert replayed_for_a_move()[0] == 2
    assert replayed_for_a_move()[0] == 0
    game_cache.forget_all()
    replayed, length = replayed_for_a_move()
    assert replayed == length
    chairs[0].act("concede")
    assert engine.verify(bytes(chairs[0].live.log.content)).winner == chairs[1].number


@pytest.mark.django_db(transaction=True)
def test_of_six_tabs_that_click_at_once_one_moves():
    mover, _ = asked(duel())
    step, option, outcomes, together = mover.live.step, mover.view["options"][0], [], threading.Barrier(6)

    def click():
        seat = Seat.objects.select_related("live").get(token=mover.token)
        together.wait()
        try:
            moves.move(seat, step=step, option=option)
            outcomes.append("moved")
        except Stale:
            outcomes.append("stale")
        finally:
            connection.close()

    threads = [threading.Thread(target=click) for _ in range(6)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sorted(outcomes) == ["moved"] + ["stale"] * 5
    assert len(mover.table.steps) == mover.live.steps.count()


@pytest.mark.django_db(transaction=True)
def test_a_move_that_fails_to_be_stored_is_not_kept_in_memory_either(monkeypatch):
    mover, _ = asked(duel())
    before = mover.view
    with monkeypatch.context() as broken:
        broken.setattr(LiveGame, "save", None)
        with pytest.raises(TypeError):
            mover.act("move", ["go", "first"])
    assert mover.view == before
    assert "go second" in mover.move(["go", "second"])["lines"][1][2]


@pytest.mark.django_db(transaction=True)
def test_other_writes_wait_for_the_disk_again_after_a_move_or_a_refusal():
    mover, _ = asked(duel())
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA synchronous=FULL")
        assert [mover.act("move", option).status_code for option in (["go", "first"], ["win"])] == [200, 422]
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)
        cursor.execute("PRAGMA synchronous=OFF")


def test_a_game_that_no_longer_replays_is_called_off_with_no_result():
    mover, other = in_main_phase()
    mover.live.steps.filter(line__contains='"draw"').update(line='{"chance": "draw", "seat": 0, "value": "Gone"}')
    refusal = mover.act("move", PASS)
    assert "cannot go on" in refusal.json()["message"]
    assert (other.look()["state"], other.live.log) == ("void", None)


def test_chance_comes_from_the_operating_system(monkeypatch):
    monkeypatch.undo()

    def opening_hands():
        chairs = play_until(duel(), offering("keep"), idly)
        return [step for step in chairs[0].table.steps if getattr(step, "chance", "") == "draw"]

    assert opening_hands() != opening_hands()
    assert type(apply_move.chance) is SystemRandom


# Taking a move back.


def test_a_take_back_needs_consent_and_leaves_the_old_click_stale():
    mover, other = in_main_phase()
    before = mover.look()
    sale = first(before["frame"]["view"], "sell")
    assert mover.move(sale)["may_take_back"]
    mover.act("take_back")
    assert mover.view != before["frame"]["view"]
    assert mover.act("agree").status_code == 409
    assert other.look()["take_back"]["asked"] == [other.number]
    other.act("agree")
    after = mover.poll(since=before["step"], rewound=0).json()
    assert (after["frame"], after["lines"], after["since"]) == (before["frame"], before["lines"], -1)
    assert mover.act("move", sale, step=before["step"]).status_code == 409
    mover.move(PASS)
    other.act("concede")
    log = bytes(mover.live.log.content)
    assert engine.verify(log).verdict == "verified"
    assert b'"sell"' not in log


def test_a_declined_take_back_stands_and_cannot_be_asked_again():
    mover, other = in_main_phase()
    sold = mover.move(first(mover.view, "sell"))
    mover.act("take_back")
    other.act("decline")
    assert mover.act("take_back").status_code == 422
    assert mover.look()["frame"] == sold["frame"]


@pytest.mark.parametrize("verb", ["mulligan", "roll"])
def test_a_move_that_chance_followed_cannot_be_taken_back(verb):
    mover, _ = play_until(duel(), offering(verb), idly)
    assert not mover.move(first(mover.view, verb))["may_take_back"]
    assert mover.act("take_back").status_code == 422


def test_a_look_at_a_card_that_was_already_drawn_cannot_be_taken_back():
    chairs = runner, _ = facing_a_remote()
    assert runner.move(["run", "Server 1"])["may_take_back"]
    length = runner.live.length
    play_until(chairs, lambda view: "access" in view["prompt"], idly)
    assert not any(hasattr(step, "chance") for step in runner.table.steps[length:])
    assert not runner.look()["may_take_back"]


def test_the_bot_always_allows_a_take_back():
    chair = Chair(create_game.practise(Rulebook("cyberpunk"), user=None, deck=None))
    play_until([chair], lambda view: offering("sell")(view) and offering("call")(view), idly)
    before = chair.view
    chair.move(first(before, "sell"))
    assert chair.act("take_back").json()["frame"]["view"] == before


@pytest.mark.parametrize("how", [("move", PASS), ("turn_ends",), ("something_happens",)])
def test_a_passed_turn_can_be_asked_back_though_the_opponent_has_drawn(how):
    mover, other = in_main_phase()
    before = mover.look()["frame"]
    assert before["pass_ends_turn"]
    after = mover.act(*how).json()
    assert (after["frame"]["view"]["turn"], after["may_take_back"]) == (before["view"]["turn"] + 1, True)
    mover.act("take_back")
    other.act("agree")
    assert mover.look()["frame"] == before


def test_a_passed_turn_stands_once_the_opponent_has_moved():
    mover, other = in_main_phase()
    mover.move(PASS)
    other.move(first(other.view, "roll"))
    assert not mover.look()["may_take_back"]


def test_a_turn_passed_to_the_bot_can_be_taken_back_after_the_bots_turn():
    chair = Chair(create_game.practise(Rulebook("cyberpunk"), user=None, deck=None))
    play_until([chair], offering("sell"), idly)
    before = chair.view
    assert chair.act("turn_ends").json()["frame"]["view"]["turn"] > before["turn"]
    assert chair.act("take_back").json()["frame"]["view"] == before


# Passing.


def test_against_a_person_even_a_lone_pass_waits_for_its_player():
    lone = play_until(duel("neuroscape"), lambda view: view["options"] == [PASS] and view["active"] != view["seat"])
    assert lone, "no seat was ever left to pass by hand"


def test_an_order_passes_whatever_the_seat_could_have_done_and_lapses_with_the_turn():
    mover, other = in_main_phase()
    turn = mover.view["turn"]
    after = mover.act("turn_ends").json()
    assert (after["frame"]["view"]["turn"], after["passing"]) == (turn + 1, "")
    assert mover.live.waiting_for == other.number


def test_giving_an_order_changes_no_byte_that_the_opponent_gets():
    runner, corp = facing_a_remote()
    before = runner.poll().content
    assert corp.act("turn_ends").json()["passing"] == "turn_ends"
    assert runner.poll().content == before
    assert corp.act("stop_passing").json()["passing"] == ""


def test_passing_until_something_happens_stops_at_the_opponents_next_action():
    runner, corp = facing_a_remote()
    corp.act("something_happens")
    runner.move(["credit"])
    assert (runner.live.waiting_for, corp.look()["passing"]) == (corp.number, "")


def test_passing_all_turn_lets_actions_by_and_stops_for_a_run():
    runner, corp = facing_a_remote()
    corp.act("turn_ends")
    runner.move(["credit"])
    assert (runner.live.waiting_for, corp.look()["passing"]) == (runner.number, "turn_ends")
    runner.move(["run", "HQ"])
    assert (runner.live.waiting_for, corp.look()["passing"]) == (corp.number, "")


def test_against_the_bot_a_page_skips_lone_passes_and_is_shown_the_bots_moves():
    chair, glimpses = Chair(create_game.practise(Rulebook("neocatics"), user=account())), []
    while (view := chair.view)["turn"] < 5 and not view["result"]:
        assert view["options"] != [PASS]
        glimpses += chair.move(idly(view["options"]))["glimpses"]
    assert glimpses
    assert {glimpse["view"]["seat"] for glimpse in glimpses} == {chair.number}


# Time.


def run_out(chair, monkeypatch, up_for=datetime.timedelta(hours=1)):
    monkeypatch.setattr(clock, "STARTED", timezone.now() - up_for)
    LiveGame.objects.filter(key=chair.key).update(due=timezone.now() - datetime.timedelta(seconds=1))


@pytest.mark.parametrize("noticed_by", ["poll", "sweep"])
def test_a_player_who_walks_away_forfeits(noticed_by, monkeypatch):
    absent, waiting = asked(duel(move_minutes=3))
    assert 170 < waiting.look()["seconds_left"] <= 180
    run_out(absent, monkeypatch)
    waiting.poll() if noticed_by == "poll" else tasks.time_out_absent_players()
    assert absent.live.state == "over"
    assert waiting.view["result"] == {"winner": waiting.number, "reason": "forfeit"}


def test_nobody_forfeits_because_the_site_was_down(monkeypatch):
    absent, waiting = asked(duel(move_minutes=3))
    run_out(absent, monkeypatch, up_for=datetime.timedelta(seconds=5))
    tasks.time_out_absent_players()
    assert waiting.look()["state"] == "playing"
    assert 100 < absent.look()["seconds_left"] < 120


def test_old_practice_games_are_cleared_away_and_others_stay():
    practice, friendly = Chair(create_game.practise(Rulebook("cyberpunk"), user=None)), duel()[0]
    practice.act("concede")
    LiveGame.objects.update(moved=timezone.now() - datetime.timedelta(days=31))
    tasks.clear_away()
    assert [live.key for live in LiveGame.objects.all()] == [friendly.key]
