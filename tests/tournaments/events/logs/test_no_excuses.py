"""Nothing that a log's sender writes keeps it from a judge, or changes a result unnoticed."""

import json

import pytest

import engine
from engine.games.cyberpunk.rules import turn
from tests.engine.logs import log_of
from tests.tournaments.events.floor import log_won_by, rewritten
from tournaments.events.models import Case
from tournaments.events.services.logs import log_uploads
from tournaments.play.models import GameLog

pytestmark = pytest.mark.django_db


def with_a_false_draw(content, seat=1):
    lines = [json.loads(line) for line in content.splitlines()]
    next(line for line in lines if line.get("chance") == "draw" and line["seat"] == seat)["value"] = "Octant"
    return log_of(lines)


@pytest.mark.parametrize(
    "excuse",
    [{"revision": 0}, {"revision": 1}, {"revision": 99}, {"topcut_log": 2}, {"cards": "abc"}, {"options": {"x": 1}}],
    ids=str,
)
def test_no_header_keeps_an_illegal_log_from_the_judges(table, excuse):
    table.enter(2, 0)
    content = rewritten(with_a_false_draw(log_won_by(0, table.decks)), 1, lambda header: header | excuse)
    upload = table.upload(table.first, 1, content)
    assert Case.objects.get(closed=None).upload == upload


def test_the_staff_read_a_fault_with_the_players_name(table):
    table.enter(2, 0)
    table.upload(table.first, 1, with_a_false_draw(log_won_by(0, table.decks[::-1])))
    page = table.floor.client(table.floor.staff).get(table.url()).text
    assert f"chance for {table.first.member.name} cannot give" in page


def interrupted(table, kind, seat=None, **options):
    """A game in which nobody does anything, interrupted in turn 2."""
    rules, event = engine.ruleset("cyberpunk"), table.floor.event
    header = engine.new_header(rules, table.decks, format=event.format, options=event.options | options)
    game = engine.Table(rules, header)
    while game.question:
        if game.game.turn == 2 and not game.interrupts:
            game.interrupt(kind, seat)
        else:
            game.apply(
                next(
                    (step for step in game.legal_steps() if getattr(step, "do", 0) == ("pass",)), game.legal_steps()[0]
                )
            )
    return game.log()


def test_whoever_accepts_a_log_is_told_of_a_concession_in_it(table):
    table.upload(table.first, 1, interrupted(table, "concede", 1))
    page = table.floor.client(table.second).get(table.url()).text
    assert f"It says that {table.second.member.name} concedes in turn 2" in page


def test_whoever_accepts_a_log_is_told_that_time_is_called_in_it(table):
    upload = table.upload(table.first, 1, interrupted(table, "time"))
    assert upload.explanation.startswith("The log ends in a draw. It says that time is called in turn 2")


def test_a_log_cannot_choose_how_its_game_ends_at_time(table):
    assert table.upload(table.first, 1, interrupted(table, "time", elimination=True)).finding == "other_rules"
    assert table.upload(table.second, 1, interrupted(table, "concede", 0, elimination=True)).finding == "no_result"


def test_a_verified_log_that_a_corrected_rule_makes_wrong_keeps_its_verdict_and_whole_narration(table, monkeypatch):
    table.enter(1, 0)
    upload = table.upload(table.first, 1, log_won_by(0, table.decks))
    log_uploads.accept_log(actor=table.second, upload=upload)
    told = [remark["text"] for remark in GameLog.objects.get().narration]
    staff, url = table.floor.client(table.floor.staff), f"/events/{table.floor.event.slug}/logs/{upload.pk}/replay/"

    monkeypatch.setattr(turn, "OPENING_HAND", 7)
    outline = staff.get(url, {"part": "outline"}).json()
    shown = [text for step, _, text in outline["lines"] if step <= outline["length"]]
    assert [text for text in shown if "been corrected" not in text] == told
    assert (len(shown), table.match.standing) == (len(told) + 1, "verified")

    monkeypatch.setattr(engine.ruleset("cyberpunk").faces["Minotaur"], "scripted", False)
    assert told[-1] in staff.get(url).text
