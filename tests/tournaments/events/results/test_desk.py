from datetime import timedelta

import pytest
from django.utils import timezone

from tests.tournaments.events.floor import Floor, log_won_by, poll
from tournaments.errors import Refused, Unconfirmed
from tournaments.events.models import Match, Round
from tournaments.events.queries.matches.counted_games import seat_games
from tournaments.events.queries.matches.scoresheet import Score
from tournaments.events.services.results import desk, reports
from tournaments.events.services.rounds import clock
from tournaments.jobs.sweeps import sweep

pytestmark = pytest.mark.django_db


def typed(table, number, score):
    fields = {"round": table.match.round_id, "table": number, "score": score}
    client = table.floor.client(table.floor.staff)
    return client.post(table.floor.url("desk/enter/"), fields, headers={"Accept": "application/json"}).json()


@pytest.mark.parametrize(
    ("text", "score"),
    [("21", Score((2, 1))), (" 0 – 2", Score((0, 2))), ("1-1-1", Score((1, 1), 1)), ("ID", Score((0, 0), 3))],
)
def test_a_score_is_typed_in_any_usual_way(table, text, score):
    assert typed(table, 1, text)["saved"]
    assert (table.sheet.score, table.match.counts) == (score, True)


@pytest.mark.parametrize(
    ("number", "text", "cause"),
    [(9, "20", "no such table"), (1, "two", "not a score"), (1, "30", "not a possible score"), (1, "02", "already")],
)
def test_a_slip_at_the_desk_is_named_and_changes_nothing(table, number, text, cause):
    table.enter(2, 1)
    answer = typed(table, number, text)
    assert not answer["saved"]
    assert cause in answer["message"]
    assert table.sheet.score == Score((2, 1))


def test_one_click_accepts_the_undisputed_reports():
    floor = Floor(players=6, preset="other")
    tables = floor.start_round()
    for table in tables[:2]:
        table.report(table.first, 2, 0)
    tables[1].report(tables[1].second, 0, 2)
    assert desk.accept_reports(actor=floor.staff, event=floor.event) == 1
    assert [table.match.status for table in tables] == ["confirmed", "disputed", "open"]


def test_a_report_counts_by_itself_after_the_wait(inline_jobs):
    old, fresh = Floor(players=4, preset="other", confirm_after=10).start_round()
    for table in (old, fresh):
        table.report(table.first, 2, 0)
    Match.objects.filter(pk=old.id).update(reported=timezone.now() - timedelta(minutes=11))
    sweep({"verify": 0})
    assert (old.match.counts, fresh.match.counts) == (True, False)


@pytest.mark.parametrize(("as_draws", "points"), [(True, [[1, 1], [3, 0]]), (False, [[0, 0], [0, 0]])])
def test_the_tables_left_are_closed_together(as_draws, points):
    floor = Floor(players=4, preset="other")
    tables = floor.start_round()
    tables[1].game(tables[1].first)
    close = {"actor": floor.staff, "event": floor.event, "round_number": 1, "as_draws": as_draws}
    with pytest.raises(Unconfirmed, match="1, 2"):
        desk.close_open_tables(**close, confirmed=False)
    desk.close_open_tables(**close, confirmed=True)
    assert [[line.points for line in table.sheet.lines] for table in tables] == points
    assert sum(row.losses for row in floor.standings()) == (1 if as_draws else 4)
    assert len(list(seat_games(floor.event))) == 2 * as_draws


def test_a_no_show_loses_and_is_dropped_and_no_game_is_counted(table):
    desk.record_no_show(
        actor=table.floor.staff, match=table.match, absent=table.first.entry_id, version=table.match.version
    )
    assert [(line.points, line.entry.status) for line in table.sheet.lines] == [(0, "dropped"), (3, "active")]
    assert not list(seat_games(table.floor.event))


def test_who_concedes_after_winning_a_game_loses_2_1(table):
    table.game(table.first)
    reports.concede_match(actor=table.first, match=table.match)
    # The game that they say they won is still the opponent's to confirm.
    assert (table.sheet.score, table.match.status) == (Score((1, 2)), "reported")
    table.confirm(table.second)
    assert len(list(seat_games(table.floor.event))) == 2


def test_a_plain_concession_counts_at_once(table):
    reports.concede_match(actor=table.first, match=table.match)
    assert (table.sheet.score, table.match.counts) == (Score((0, 2)), True)


def test_a_reopened_table_of_an_earlier_round_is_in_view(table):
    table.enter(2, 0)
    table.floor.play_round()
    reports.take_back(actor=table.floor.staff, match=table.match, version=table.match.version)
    assert (
        "Round 1, table 1</a> has no confirmed"
        in table.floor.client(table.floor.staff).get(table.floor.url("desk/")).text
    )


def test_a_bye_can_be_made_a_loss():
    floor = Floor(players=3, preset="other")
    floor.start_round()
    desk.set_lone_result(actor=floor.staff, match=Match.objects.get(table=None), bye=False)
    assert sorted((row.points, row.losses) for row in floor.standings()) == [(0, 0), (0, 0), (0, 1)]


def test_an_event_can_require_logs(table):
    table.floor.set(require_logs=True)
    table.report(table.first, 1, 0)
    with pytest.raises(Refused, match="requires a log of each game"):
        table.confirm(table.second)
    table.upload(table.first, 1, log_won_by(0, table.decks))
    table.confirm(table.second)
    assert table.match.standing == "verified"


def test_the_clock_keeps_its_time_through_a_pause(table, monkeypatch):
    now = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now)

    def after(wait, **change):
        nonlocal now
        now += timedelta(minutes=wait)
        clock.set_clock(actor=table.floor.staff, event=table.floor.event, round_id=table.match.round_id, **change)
        return str(Round.objects.get().clock())

    assert after(0, running=True) == "50:00"
    assert after(10, running=False) == "40:00"
    assert after(30, running=True) == "40:00"
    assert after(42, running=True) == "+2:00"
    assert after(0, running=True, minutes=5) == "5:00"


def test_an_announcement_reaches_phones_and_the_projector(table):
    floor, client = table.floor, table.floor.client(table.first)
    page = client.get(floor.url("me/"))
    clock.announce(actor=floor.staff, event=floor.event, text="Lunch is here")
    assert "Lunch is here" in poll(client, page).text
    assert "Lunch is here" in floor.client().get(floor.url("projector/")).text
