from dataclasses import replace

import pytest
from django.core.exceptions import PermissionDenied

from tests.tournaments.events.floor import Floor
from tournaments.errors import Refused, Stale
from tournaments.events.queries.matches.counted_games import seat_games
from tournaments.events.queries.matches.scoresheet import Score
from tournaments.events.services.results import reports
from tournaments.events.services.results.desk import accept_reports

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("best_of", "needed"), [(1, 1), (3, 2), (5, 3)])
def test_the_deciding_game_reports_the_match(best_of, needed):
    (table,) = Floor(best_of=best_of).start_round()
    for _ in range(needed):
        assert table.match.standing == "open"
        table.game(table.second, by=table.first)
    assert table.match.standing == "reported"
    assert table.sheet.describe(table.first.entry_id) == f"You lost 0–{needed} to {table.second.name}"
    assert table.sheet.describe() == f"{table.second.name} won {needed}–0"
    with pytest.raises(Stale):
        table.game(table.first)


def test_the_loser_chooses_next_and_a_draw_leaves_the_choice_where_it_was(table):
    opener = table.sheet.chooser
    table.game(None)
    assert table.sheet.chooser == opener
    table.game(table.first)
    assert table.sheet.chooser == table.second.member.entry
    table.game(None)
    assert table.sheet.chooser == table.second.member.entry
    table.game(table.second)
    assert table.sheet.chooser == table.first.member.entry


def test_both_players_recording_one_game_record_it_once(table):
    for player in (table.first, table.second):
        reports.record_game(actor=player, match=table.match, number=1, winner=table.first.entry_id)
    assert table.sheet.score == Score((1, 0))
    with pytest.raises(Stale):
        reports.record_game(actor=table.second, match=table.match, number=1, winner=table.second.entry_id)


def test_a_reporter_cannot_confirm_their_own_report(table):
    table.report(table.first, 2, 1)
    table.report(table.first, 2, 1)
    with pytest.raises(Refused, match="your opponent confirms"):
        table.confirm(table.first)
    assert table.match.standing == "reported"


def test_matching_reports_settle_a_match(table):
    table.report(table.first, 2, 1)
    table.report(table.second, 2, 1)
    assert table.match.standing == "confirmed"


def test_conflicting_reports_go_to_staff(table):
    table.report(table.first, 2, 1)
    table.report(table.second, 1, 2)
    assert table.match.standing == "disputed"
    assert table.sheet.score == Score((2, 1))
    table.enter(1, 2)
    assert (table.match.standing, table.sheet.score) == ("confirmed", Score((1, 2)))


def test_a_confirmation_of_an_earlier_report_is_refused(table):
    table.report(table.first, 1, 2)
    seen = table.match.version
    table.report(table.first, 2, 1)
    with pytest.raises(Stale, match="won 2–1"):
        reports.confirm_result(actor=table.second, match=table.match, version=seen)


def test_a_player_cannot_change_a_confirmed_result(table):
    table.report(table.first, 2, 0)
    table.confirm(table.second)
    with pytest.raises(Stale):
        table.report(table.first, 2, 1)
    with pytest.raises(PermissionDenied):
        reports.take_back(actor=table.first, match=table.match, version=table.match.version)


@pytest.mark.parametrize("wins", [(3, 0), (2, 2), (-1, 2)])
def test_an_impossible_score_is_refused(table, wins):
    with pytest.raises(Refused, match="not a possible score"):
        table.enter(*wins)
    assert table.match.standing == "open"


def test_a_match_ended_at_time_keeps_its_games(table):
    table.game(table.second)
    table.report(table.first, 0, 1)
    assert table.match.in_order
    assert [line.points for line in table.sheet.lines] == [0, 3]
    reports.take_back(actor=table.first, match=table.match, version=table.match.version)
    assert table.sheet.next_game == 2


def test_taking_back_the_deciding_game_reopens_it(table):
    table.game(table.first)
    table.game(table.first)
    reports.take_back(actor=table.first, match=table.match, version=table.match.version)
    assert (table.match.standing, table.sheet.next_game) == ("open", 2)


def test_only_the_table_and_the_staff_report():
    one, other = Floor(players=4).start_round()
    with pytest.raises(PermissionDenied):
        one.report(other.first, 2, 0)
    (quiet,) = Floor(self_reporting=False).start_round()
    with pytest.raises(PermissionDenied):
        quiet.game(quiet.first)
    assert "won game 1" not in quiet.floor.client(quiet.first).get(quiet.url()).text


def test_a_correction_is_audited_and_raises_the_revision(table):
    event = table.floor.event
    table.enter(2, 0)
    event.refresh_from_db()
    before = event.revision
    table.enter(1, 2)
    event.refresh_from_db()
    assert event.revision > before
    assert table.floor.trail()[0].old == f"{table.first.name} won 2–0"


def test_a_bare_score_is_games_with_the_registered_deck_and_an_agreed_draw_is_none(table):
    table.enter(2, 1)
    mine = [game for game in seat_games(table.floor.event) if game.entry_id == table.first.entry_id]
    assert sorted(game.score for game in mine) == [0, 1, 1]
    assert all(game.deck == game.registered.starting_cards and game.number is None for game in mine)
    table.enter(0, 0, draws=3)
    assert not list(seat_games(table.floor.event))


def press(table, actor, label):
    client = table.floor.client(actor)
    value = next(value for value, (text, _) in client.get(table.url()).context["quick_scores"].items() if text == label)
    fields = {"score": value, "version": table.match.version} | ({"as_staff": ""} if actor.is_staff else {})
    client.post(table.url("report/"), fields)


def test_correcting_an_agreed_draw_leaves_no_drawn_games(table):
    press(table, table.floor.staff, "Agreed draw")
    press(table, table.floor.staff, f"{table.first.name} won 2–0")
    assert table.sheet.score == Score((2, 0))


def test_reports_with_equal_numbers_and_different_stories_do_not_agree():
    (table,) = Floor(preset="netrunner-double").start_round()
    press(table, table.first, "Corp won both")
    press(table, table.second, "Runner won both")
    assert table.match.status == "disputed"
    press(table, table.floor.staff, "Agreed draw")
    press(table, table.floor.staff, "Runner won both")
    assert (table.sheet.winners, {game.kind for game in table.sheet.games}) == ([1, 0], {"played"})


@pytest.mark.parametrize("value", ["2-0-0-two_for_one", "2-0-0-intentional_draw", "2-0-0-played-0-0-5"])
def test_a_score_that_no_button_offers_is_refused(table, value):
    table.floor.client(table.first).post(table.url("report/"), {"score": value, "version": table.match.version})
    assert table.match.status == "open"


def test_a_whole_score_goes_on_from_the_games_recorded(table):
    reports.record_game(
        actor=table.first, match=table.match, number=1, winner=table.first.entry_id, starter=table.second.entry_id
    )
    table.report(table.first, 2, 1)
    assert (table.sheet.winners, table.match.in_order) == ([0, 1, 0], True)
    assert table.sheet.games[0].starter_id == table.second.entry_id


def test_a_dispute_outlasts_the_report_being_taken_back_and_sent_again(table):
    table.report(table.first, 2, 0)
    table.report(table.second, 0, 2)
    reports.take_back(actor=table.first, match=table.match, version=table.match.version)
    table.report(table.first, 2, 0)
    assert accept_reports(actor=table.floor.staff, event=table.floor.event) == 0
    table.confirm(table.second)
    assert not table.match.cases.filter(closed=None).exists()


def test_in_a_pod_a_third_player_cannot_confirm_over_a_dispute():
    (pod,) = Floor(players=3, preset="other-pods").start_round()
    pod.game(pod.first)
    reports.dispute_result(actor=pod.second, match=pod.match, version=pod.match.version)
    with pytest.raises(Refused, match="Another player has disputed"):
        pod.confirm(pod.players[2])


def test_staff_are_only_players_at_their_own_table_unless_they_are_alone(table):
    playing = replace(table.floor.staff, member=table.first.member)
    reports.enter_score(actor=playing, match=table.match, score=Score((2, 1)), version=None)
    table.floor.hire("judge")
    with pytest.raises(Refused, match="your own match"):
        reports.enter_score(actor=playing, match=table.match, score=Score((2, 0)), version=table.match.version)


def test_a_stale_form_goes_through_when_it_is_sent_again(table):
    client, typed = table.floor.client(table.floor.staff), {"wins0": 1, "wins1": 1, "draws": 0, "as_staff": ""}
    seen = table.match.version
    table.report(table.first, 2, 0)
    form = client.post(table.url("report/"), typed | {"version": seen}).context["score_form"]
    assert table.sheet.score == Score((2, 0))
    client.post(table.url("report/"), typed | {"version": form["version"].value()})
    assert table.sheet.score == Score((1, 1))


def test_either_seat_may_have_the_first_choice():
    tables = Floor(players=60, preset="other").start_round()
    assert {table.sheet.position(table.match.chooser_id) for table in tables} == {0, 1}
