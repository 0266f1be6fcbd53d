import pytest
from django.core.exceptions import PermissionDenied

from tests.tournaments.events.floor import Floor, log_won_by, swapped
from tournaments.errors import Refused, Stale
from tournaments.events.models import Case
from tournaments.events.queries.matches.counted_games import seat_games
from tournaments.events.queries.matches.scoresheet import Score
from tournaments.events.services.entries import roster
from tournaments.events.services.results import judging, reports
from tournaments.events.services.results.sideboards import sideboard, why_no_sideboarding

pytestmark = pytest.mark.django_db


def penalize(table, player, level, **details):
    details = {"infraction": "Tardiness"} | details
    return judging.give_penalty(actor=table.floor.staff, entry=player.member.entry, level=level, **details)


def queue(floor):
    return [case.kind for case, *_ in floor.client(floor.staff).get(floor.url("judge/")).context["waiting"]]


def test_calls_disputes_and_faulty_logs_wait_in_one_queue_and_keep_their_rulings(table):
    floor = table.floor
    for _ in range(2):
        judging.call_judge(actor=table.first, match=table.match)
    table.report(table.first, 1, 0)
    table.upload(table.second, 1, log_won_by(1, table.decks))
    reports.dispute_result(actor=table.second, match=table.match, version=table.match.version, reason="I won that")
    assert queue(floor) == ["call", "log", "dispute"]
    call, log, dispute = Case.objects.all()

    judging.rule_on(actor=floor.staff, case=call, ruling="Explained blocking.")
    with pytest.raises(Stale, match="Explained blocking"):
        judging.rule_on(actor=floor.hire("judge"), case=call, ruling="Something else.")
    table.enter(0, 1)
    assert queue(floor) == []
    judging.rule_on(actor=floor.staff, case=dispute, ruling="The log bears it out.")
    log.refresh_from_db()
    assert dispute.ruling == f"Entered: {table.second.name} won 1–0. The log bears it out."
    assert "now fits" in log.ruling


def test_a_ruling_settles_a_log_for_good(table):
    table.enter(1, 0)
    table.upload(table.second, 1, log_won_by(1, table.decks))
    judging.rule_on(actor=table.floor.staff, case=Case.objects.get(), ruling="Not this game's log.")
    table.enter(2, 0)
    assert queue(table.floor) == []


def test_a_game_loss_applies_itself_opens_no_sideboard_and_is_no_game(table):
    penalize(table, table.first, "game_loss")
    assert (table.sheet.score, table.sheet.chooser) == (Score((0, 1)), table.first.member.entry)
    assert "registered deck" in why_no_sideboarding(table.sheet, table.sheet.members[0])
    with pytest.raises(Refused, match="Only staff"):
        reports.take_back(actor=table.first, match=table.match, version=table.match.version)
    with pytest.raises(Refused, match="a judge awarded"):
        table.report(table.first, 2, 0)
    table.report(table.first, 2, 1)
    table.confirm(table.second)
    assert [game.score for game in seat_games(table.floor.event) if game.entry_id == table.first.entry_id] == [1, 1]


def test_a_loss_given_between_rounds_falls_on_the_next_match(table):
    table.enter(2, 0)
    assert penalize(table, table.first, "match_loss").is_pending
    assert table.sheet.score == Score((2, 0))
    (following,) = table.floor.start_round()
    assert (following.sheet.describe(), following.match.counts) == (f"{table.second.name} won 2–0", True)


def test_a_disqualified_player_loses_is_not_paired_and_comes_last():
    floor = Floor(players=4, preset="other")
    floor.play_round()
    table, other = floor.start_round()
    table.game(table.first)
    penalize(table, table.first, "disqualification", infraction="Cheating")
    other.enter(2, 0)
    assert table.sheet.score == Score((0, 2))
    assert floor.standings()[-1].player == table.first.entry_id
    assert not floor.draft().matches.filter(participants__entry=table.first.entry_id).exists()
    with pytest.raises(PermissionDenied):
        roster.readmit_entry(actor=floor.hire("scorekeeper"), entry=table.first.member.entry)


def test_earlier_penalties_are_in_view_and_notes_are_for_judges_alone(table):
    floor = table.floor
    penalize(table, table.first, "warning", infraction="Slow play", note="Watch the clock")
    penalize(table, table.first, "note", infraction="", note="Marked sleeves?")
    paths = [f"players/{table.first.entry_id}/", "me/", "audit/"]

    def reads(actor):
        text = "".join(floor.client(actor).get(floor.url(path)).text for path in paths)
        return [words in text for words in ("Slow play", "Watch the clock", "Marked sleeves")]

    assert reads(floor.hire("judge")) == [True, True, True]
    assert reads(floor.hire("scorekeeper")) == reads(table.first) == [True, False, False]
    assert reads(table.second) == [False, False, False]


def test_a_deck_check_shows_both_lists_as_sideboarded(table):
    changed = swapped(table.decks[0])
    table.game(table.first)
    sideboard(actor=table.first, match=table.match, game_number=2, deck=changed)
    page = table.floor.client(table.floor.staff).get(table.floor.url("judge/deck-check/"))
    sideboards = [dict(sections[-1][2]) for _, sections, *_ in page.context["decks"]]
    assert sideboards == [changed["sideboard"], table.decks[1]["sideboard"]]


def test_a_match_loss_for_both_is_a_double_loss(table):
    for player in table.players:
        assert not penalize(table, player, "match_loss").is_pending
    assert table.sheet.describe() == "Double loss"


def test_reopening_a_match_lost_to_a_penalty_clears_its_games(table):
    judging.withdraw_penalty(actor=table.floor.staff, penalty=penalize(table, table.first, "match_loss"))
    reports.take_back(actor=table.floor.staff, match=table.match, version=table.match.version)
    assert table.sheet.next_game == 1
