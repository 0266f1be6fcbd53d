from datetime import time, timedelta
from zoneinfo import ZoneInfo

import icalendar
import pytest
from django.core.exceptions import PermissionDenied
from django.utils import timezone

from tests.tournaments.events.floor import Floor, poll
from tests.tournaments.events.league import as_typed, in_days, league, move_deadline, text_of
from tournaments.errors import Refused, Stale, Unconfirmed
from tournaments.events.access import Viewer
from tournaments.events.models import Game, Match
from tournaments.events.queries.progress import progress_of
from tournaments.events.services.entries import roster
from tournaments.events.services.logs import live_games
from tournaments.events.services.results import desk, judging, unplayed_matches
from tournaments.events.services.results.unplayed_matches import Settlement
from tournaments.events.services.rounds import clock, deadlines
from tournaments.events.services.rounds import edit_tables as rearranging
from tournaments.events.signals import round_published
from tournaments.play.models import LiveGame

pytestmark = pytest.mark.django_db


def extend(table, deadline):
    deadlines.extend_deadline(actor=table.floor.staff, match=table.match, deadline=deadline)


def settle(floor, chosen, until=None, actor=None):
    settlements = [Settlement(table.id, table.match.stamp, outcome) for table, outcome in chosen.items()]
    round_id = floor.event.rounds.last().pk
    return unplayed_matches.settle_matches(
        actor=actor or floor.staff, event=floor.event, round_id=round_id, settlements=settlements, until=until
    )


def test_publishing_sets_the_deadline_before_other_apps_hear_of_it():
    floor, heard = league(preset="other", deadline_time=time(20)), []

    def listen(round_id, **_):
        heard.append(floor.event.rounds.get(pk=round_id).deadline)

    round_published.connect(listen)
    try:
        table = floor.start_round()[0]
    finally:
        round_published.disconnect(listen)
    local = table.match.due.astimezone(ZoneInfo("Europe/London"))
    assert (local.weekday(), local.time(), heard) == (6, time(20), [table.match.due])
    assert 4 <= (local - timezone.now()).days <= 12


def test_a_round_has_a_clock_or_a_deadline_and_never_both():
    floor = Floor(preset="other")
    (table,) = floor.start_round()
    running = {"actor": floor.staff, "event": floor.event, "round_id": table.match.round_id, "running": True}
    assert table.match.due is None
    clock.set_clock(**running)
    move_deadline(floor, in_days(3))
    assert table.match.round.clock() is None
    with pytest.raises(Refused, match="has a deadline"):
        clock.set_clock(**running)
    extend(table, in_days(4))
    move_deadline(floor, None)
    clock.set_clock(**running)
    assert (table.match.due, table.match.deadline) == (None, None)


def test_a_drafts_own_deadline_is_kept_unless_it_has_passed():
    floor, wanted = league(preset="other"), in_days(20)
    draft = floor.draft()
    move_deadline(floor, in_days(-1))
    with pytest.raises(Refused, match="has passed"):
        floor.publish(draft)
    move_deadline(floor, wanted)
    assert floor.publish(draft)[0].match.due == wanted


def test_an_extension_is_for_one_match_and_lapses_when_the_round_overtakes_it():
    floor = league(preset="other")
    one, other = floor.start_round()
    usual, later, latest = other.match.due, in_days(15), in_days(16)
    with pytest.raises(Refused, match="after the round's own"):
        extend(one, in_days(1))
    with pytest.raises(PermissionDenied):
        deadlines.extend_deadline(actor=one.first, match=one.match, deadline=later)
    extend(one, later)
    assert (one.match.due, other.match.due) == (later, usual)
    move_deadline(floor, latest)
    assert (one.match.due, one.match.is_extended) == (latest, False)


def test_a_deadline_in_the_past_is_asked_about_and_one_in_another_year_refused():
    floor = league(preset="other")
    table = floor.start_round()[0]
    client, url = floor.client(floor.staff), floor.url(f"rounds/id/{table.match.round_id}/deadline/")
    assert "overdue at once" in text_of(client.post(url, as_typed(in_days(-1))))
    assert "Check the year" in text_of(client.post(url, as_typed(in_days(900)), follow=True))
    assert table.match.due > timezone.now()


def test_a_player_notes_a_time_in_their_zone_which_only_the_table_and_staff_see():
    floor = league(preset="other")
    table, other = floor.start_round()
    opponent, day = floor.client(table.second), in_days(2).date()
    shown = opponent.get(floor.url("me/"))
    floor.client(table.first).post(table.url("time/"), {"when": f"{day}T21:30", "zone": "Asia/Kolkata"})
    mark = f'datetime="{day}T16:00Z"'
    assert mark in text_of(poll(opponent, shown))
    assert mark in text_of(floor.client(floor.staff).get(floor.url("desk/")))
    outsider = floor.client(other.first)
    assert mark not in text_of(outsider.get(table.url()))
    assert outsider.get(table.url("calendar.ics")).status_code == 403
    assert outsider.post(table.url("time/"), as_typed(in_days(3))).status_code == 403


def test_an_agreed_time_is_not_overwritten_unseen_nor_set_in_the_past_or_after_the_result():
    table = league(preset="other").start_round()[0]
    deadlines.agree_time(actor=table.first, match=table.match, time=in_days(1), replaces="")
    with pytest.raises(Stale, match="changed the time"):
        deadlines.agree_time(actor=table.second, match=table.match, time=in_days(2), replaces="")
    with pytest.raises(Refused, match="has passed"):
        deadlines.agree_time(actor=table.second, match=table.match, time=in_days(-1))
    assert table.match.agreed_by_id == table.first.entry_id
    table.enter(2, 0)
    with pytest.raises(Stale, match="has its result"):
        deadlines.agree_time(actor=table.second, match=table.match, time=in_days(2))


def test_the_calendar_file_moves_with_the_time_and_holds_no_private_link():
    floor = league(preset="other")
    table, other = floor.start_round()
    name = "Zoë; \\ \x07" + "é" * 90
    roster.change_entry(actor=floor.staff, entry=table.first.member.entry, name=name)

    def download(table, player, days):
        deadlines.agree_time(actor=player, match=table.match, time=in_days(days))
        content = floor.client(player).get(table.url("calendar.ics")).content
        assert not any(each.member.token.encode() in content.replace(b"\r\n ", b"") for each in table.players)
        (entry,) = icalendar.Calendar.from_ical(content).walk("VEVENT")
        assert entry.decoded("dtstart") == table.match.agreed_time
        return entry

    first, moved = download(table, table.first, 1), download(table, table.second, 2)
    assert first["uid"] == moved["uid"] != download(other, other.first, 1)["uid"]
    assert moved["sequence"] > first["sequence"]
    assert name.replace("\x07", " ") in first["summary"]


def test_changing_a_pairing_warns_of_the_time_that_is_lost():
    floor = league(preset="other")
    one, other = floor.start_round()
    deadlines.agree_time(actor=one.first, match=one.match, time=in_days(1))
    round, two = one.match.round, {"one": one.first.entry_id, "other": other.first.entry_id}
    with pytest.raises(Unconfirmed, match="agreed time"):
        rearranging.swap_players(actor=floor.staff, event=floor.event, round_id=round.pk, version=round.version, **two)


def test_staff_settle_every_kind_together_and_nobody_is_dropped():
    floor = league(players=10, preset="other")
    lost, drawn, won, extended, reported = floor.start_round()
    reported.report(reported.first, 2, 1)
    move_deadline(floor, in_days(-1))
    chosen = {lost: "loss", drawn: "draw", won: f"win-{won.second.entry_id}", extended: "extend", reported: "accept"}
    with pytest.raises(Refused, match="until when"):
        settle(floor, chosen)
    assert not lost.match.counts
    until = in_days(2)
    assert settle(floor, chosen, until) == unplayed_matches.Settled(5)
    points = [[line.points for line in table.sheet.lines] for table in (lost, drawn, won, reported)]
    assert points == [[0, 0], [1, 1], [0, 3], [3, 0]]
    assert list(Match.objects.exclude(status="confirmed").values_list("pk", "deadline")) == [(extended.id, until)]
    assert {game.kind for game in won.sheet.games} == {Game.Kind.NO_SHOW}
    assert {entry.status for entry in floor.event.entries.all()} == {"active"}


@pytest.mark.parametrize(
    ("preset", "players"), [("netrunner", 2), ("netrunner-double", 2), ("other-pods", 4), ("other-teams", 2)]
)
@pytest.mark.parametrize("outcome", ["loss", "draw", "win"])
def test_each_outcome_works_in_each_kind_of_match(preset, players, outcome):
    floor = league(players=players, preset=preset)
    (table,) = floor.start_round()
    assert settle(floor, {table: f"win-{table.first.entry_id}" if outcome == "win" else outcome}).count == 1
    first, *others = (line.points for line in table.sheet.lines)
    assert table.match.counts
    assert {"loss": first == max(others) == 0, "draw": first == min(others) > 0, "win": first > max(others) == 0}[
        outcome
    ]


def test_a_match_in_the_cut_is_not_settled_as_a_draw():
    floor = league(preset="other")
    floor.cut(4)
    one, other = floor.start_round()
    settled = settle(floor, {one: "draw", other: f"win-{other.first.entry_id}"})
    assert (settled.count, len(settled.left), one.match.counts, other.match.counts) == (1, 1, False, True)


def test_a_result_that_arrives_while_staff_choose_stands():
    floor = league(preset="other")
    late, absent = floor.start_round()
    move_deadline(floor, in_days(-1))
    client, url = floor.client(floor.staff), floor.url(f"rounds/id/{late.match.round_id}/settle/")
    assert "Settle unplayed matches" in text_of(client.get(floor.url("desk/")))
    form = {f"match-{row.table.match.pk}": next(iter(row.choices)) for row in client.get(url).context["rows"]}
    late.report(late.first, 2, 0)
    page = text_of(client.post(url, form, follow=True))
    assert (late.match.status, absent.sheet.describe()) == ("reported", "Double loss")
    assert f"Table {late.match.table} was left as it is" in page
    assert f"{late.first.member.name} reported" in page


def test_a_judge_reads_a_tables_call_beside_it_and_settling_answers_it():
    floor = league(preset="other")
    table, _ = floor.start_round()
    judging.call_judge(actor=table.first, match=table.match, text="No reply all week")
    url = floor.url(f"rounds/id/{table.match.round_id}/settle/")
    assert "No reply all week" in text_of(floor.client(floor.staff).get(url))
    assert "No reply all week" not in text_of(floor.client(floor.hire("scorekeeper")).get(url))
    settle(floor, {table: f"win-{table.first.entry_id}"})
    assert table.match.cases.get().ruling == f"Settled: {table.first.member.name} won 2–0."


def test_a_refused_form_keeps_its_choices():
    floor = league(preset="other")
    one, other = floor.start_round()
    form = {f"match-{one.id}": f"{one.match.stamp}:draw", f"match-{other.id}": f"{other.match.stamp}:extend"}
    page = floor.client(floor.staff).post(floor.url(f"rounds/id/{one.match.round_id}/settle/"), form | {"when": "x"})
    assert "Give a date" in text_of(page)
    assert [row.chosen for row in page.context["rows"]] == list(form.values())
    assert not one.match.counts


def test_staff_do_not_settle_their_own_match():
    floor = league(preset="other")
    table, _ = floor.start_round()
    judge = floor.hire("judge")
    playing = type(judge)(judge.user, judge.role, table.first.member)
    assert "your own match" in settle(floor, {table: f"win-{table.first.entry_id}"}, actor=playing).left[0]
    assert not table.match.counts


def test_a_report_confirms_itself_after_two_days_whatever_the_deadline():
    floor = league(preset="other")
    old, new = floor.start_round()
    move_deadline(floor, in_days(-1))
    for table in (old, new):
        table.report(table.first, 2, 0)
    assert "or 2 days after the report" in text_of(floor.client(new.second).get(floor.url("me/")))
    Match.objects.filter(pk=old.id).update(reported=in_days(-3))
    desk.accept_overdue_reports(floor.event)
    assert (old.match.counts, new.match.counts) == (True, False)


def test_sitting_down_lapses_in_a_long_round_and_the_deadline_calls_no_time():
    floor = league(players=2, decks=True, online_play=True, move_minutes=5)
    (table,) = floor.start_round()
    live_games.get_ready(actor=table.first, match=table.match, number=1)
    LiveGame.objects.update(created=timezone.now() - timedelta(days=3))
    live_games.get_ready(actor=table.second, match=table.match, number=1)
    assert live_games.table_of(table.match).state == "waiting"
    live_games.get_ready(actor=table.first, match=table.match, number=1)
    move_deadline(floor, in_days(-1))
    game = live_games.keep_in_step(table.sheet)
    assert (game.state, game.time_called, game.held) == ("playing", False, False)


def test_every_page_of_the_round_names_the_deadline_and_its_zone_with_no_script():
    floor = league(preset="other")
    table = floor.start_round()[0]
    client = floor.client(table.first)
    for path in ("me/", "rounds/", "projector/", "print/pairings/"):
        assert f"{table.match.due.astimezone(ZoneInfo('Europe/London')):%Y, 23:59 %Z} (Europe/London)" in text_of(
            client.get(floor.url(path))
        )
    assert client.session.get_expiry_age() > 100 * 24 * 3600


def test_an_extension_holds_up_the_cut_but_not_the_next_round():
    floor = league(preset="other", planned_rounds=2, cut_size=2)
    late, played = floor.start_round()
    played.enter(2, 0)
    deadlines.extend_deadline(actor=floor.staff, match=late.match, deadline=in_days(20))
    assert progress_of(Viewer(floor.event, floor.staff)).step == "pair"
    second = floor.play_round()
    assert all(set(table.sheet.entry_ids) != set(late.sheet.entry_ids) for table in second)
    assert f'href="{late.url()}">Your match of round 1' in floor.client(late.first).get(floor.url("me/")).text
    assert progress_of(Viewer(floor.event, floor.staff)).step == "results"
    with pytest.raises(Refused, match="Round 1 has no confirmed result"):
        floor.cut(2)
    late.report(late.first, 2, 1)
    late.confirm(late.second)
    assert progress_of(Viewer(floor.event, floor.staff)).step == "cut"


def test_an_extension_that_has_run_out_is_settled_before_another_round(monkeypatch):
    floor = league(preset="other")
    late, played = floor.start_round()
    played.enter(2, 0)
    deadlines.extend_deadline(actor=floor.staff, match=late.match, deadline=in_days(20))
    floor.play_round()
    later = in_days(21)
    monkeypatch.setattr("django.utils.timezone.now", lambda: later)
    progress = progress_of(Viewer(floor.event, floor.staff))
    assert (progress.step, progress.overdue_round.number) == ("results", 1)
    with pytest.raises(Refused, match="Round 1 has no confirmed result"):
        floor.draft()
