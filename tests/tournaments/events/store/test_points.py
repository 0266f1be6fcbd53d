"""Points for a pod's places, adjustments by staff, the paid tick, and Pokémon's preset."""

from decimal import Decimal

import pytest
from django.core.exceptions import PermissionDenied

from tests.tournaments.events.floor import Floor
from tests.tournaments.events.moving import bring_in, outcome, take_out
from topcut.privacy.erase import delete_account
from topcut.privacy.export import personal_data
from tournaments.accounts.models import User
from tournaments.errors import Refused
from tournaments.events.access import Actor, actor_for
from tournaments.events.exporting.archive_standings import Ranking
from tournaments.events.exporting.build_archive import build_archive
from tournaments.events.queries.matches.scoresheet import Score
from tournaments.events.queries.outdated import draft_warnings
from tournaments.events.queries.standings import final_places, rows_of
from tournaments.events.services.entries import payments, roster
from tournaments.events.services.results import adjustments, desk, judging, reports
from tournaments.seasons.services import seasons
from tournaments.seasons.table import table_of

pytestmark = pytest.mark.django_db

PLACES = {"win": 5, "second_points": 3, "third_points": 2, "loss": 1}


def points_at(table):
    return [line.points for line in table.sheet.lines]


def adjust(floor, entry, points, reason="Won the raffle", actor=None):
    return adjustments.adjust_points(actor=actor or floor.staff, entry=entry, points=points, reason=reason)


def test_a_pod_reports_its_places_and_other_places_are_a_dispute():
    floor = Floor(4, "magic-commander", **PLACES)
    (table,) = floor.start_round()
    phone = floor.client(table.players[2])
    assert all(words in phone.get(floor.url("me/")).text for words in ("Goes first", "Who finished where?"))
    typed = {"version": table.match.version, "place0": 3, "place1": 1, "place2": 1, "place3": 4}
    assert "Exactly one player is first" in phone.post(table.url("report/"), typed).text
    phone.post(table.url("report/"), typed | {"place2": 2})
    assert (table.match.status, points_at(table)) == ("reported", [2, 5, 3, 1])
    reports.report_score(actor=table.first, match=table.match, score=Score.by_places([2, 1, 3, 4]), version=0)
    assert table.match.status == "disputed"
    table.enter(0, 1, 0, 0, places=(2, 1, 2, 4))
    assert points_at(table) == [3, 5, 3, 1]
    assert [(row.points, row.wins, row.losses) for row in floor.standings()[:2]] == [(5, 1, 0), (3, 0, 1)]
    assert floor.audited("(2), ") == 3
    for format in ("archive", "csv"):
        assert outcome(bring_in(take_out(floor.event, format), as_new=True)) == outcome(floor.event)
    table.enter(0, 0, 0, 0, draws=1)
    assert (points_at(table), table.sheet.score.places) == ([1] * 4, ())


def test_the_desk_takes_the_finishing_order_and_a_penalty_costs_the_place():
    floor = Floor(4, "other-pods", **PLACES)
    (table,) = floor.start_round()
    with pytest.raises(Refused, match="every seat from the winner down"):
        desk.read_score("3", table.sheet)
    judging.give_penalty(actor=floor.staff, entry=table.first.member.entry, level="match_loss", infraction="Late")
    reports.enter_score(actor=floor.staff, match=table.match, score=desk.read_score("3142", table.sheet), version=None)
    assert points_at(table) == [1, 1, 5, 2]


def test_a_final_table_is_placed_as_it_finished():
    floor = Floor(4, "other-pods", **PLACES)
    floor.cut(4, "final-table")
    (table,) = floor.start_round()
    table.enter(0, 0, 0, 1, places=(4, 3, 2, 1))
    assert [each.entry_id for each in final_places(floor.event)] == table.sheet.entry_ids[::-1]
    packed = build_archive(floor.event, floor.staff)
    assert Ranking(packed).cut_places == packed.stages[1].seeds[::-1]


def test_no_place_is_worth_more_than_the_one_above():
    with pytest.raises(Refused, match="more than the one above"):
        Floor(0, "other-pods", second_points=1, third_points=2)


def test_an_adjustment_moves_the_standings_and_the_pairing_and_no_tiebreaker():
    floor = Floor(4, "other")
    loser = floor.play_round()[0].second.member.entry
    before = {row.player: row.tiebreakers for row in floor.standings()}
    floor.play_round()
    draft, first = floor.draft(), floor.event.rounds.first()
    given = adjust(floor, loser, 10, "Best <deck>")
    assert (floor.standings()[0].player, draft_warnings(draft)) == (
        loser.pk,
        ["Points or awarded byes have changed since this round was paired."],
    )
    assert {row.entry.pk: row.swiss.tiebreakers for row in rows_of(floor.event, first)} == before
    assert max(row.swiss.points for row in rows_of(floor.event, first)) == 3
    assert "+10: Best &lt;deck&gt;" in floor.client().get(floor.url()).text
    assert floor.audited(f"Adjusted the points of {loser} by +10: Best <deck>") == 1
    for _ in range(2):
        assert outcome(bring_in(take_out(floor.event, "archive"))) == outcome(floor.event)
    assert Ranking(build_archive(floor.event, Actor())).rows[0].points == floor.standings()[0].points
    adjustments.withdraw_adjustment(actor=floor.staff, adjustment=given)
    assert (floor.standings()[0].points, draft_warnings(draft)) == (6, [])


def test_players_are_paired_on_their_adjusted_points():
    floor = Floor(12, "other")
    for number in (3, 9):
        adjust(floor, floor.entry(number), -2)
    assert set(floor.start_round()[-1].sheet.entry_ids) == {floor.entry(3).pk, floor.entry(9).pk}


def test_a_season_counts_adjusted_points_even_below_nothing():
    floor = Floor(2, "other")
    season = seasons.create_season(user=floor.user, name="Spring")
    seasons.add_event(user=floor.user, season=season, event=floor.event)
    (table,) = floor.play_round()
    assert [line.points for line in table_of(season).lines] == [3, 0]
    adjust(floor, table.first.member.entry, -5)
    assert [line.points for line in table_of(season).lines] == [0, -2]


def test_an_adjustment_needs_points_a_reason_and_staff_who_are_not_its_player():
    floor = Floor(1, "other")
    judge = floor.hire("judge")
    own = roster.join_event(actor=judge, event=floor.event, name="Judge").entry
    for points, reason, actor, why in (
        (0, "None", None, "from 1 to"),
        (1, " ", None, "Give a reason"),
        (1, "Mine", actor_for(floor.event, judge.user), "your own points"),
    ):
        with pytest.raises(Refused, match=why):
            adjust(floor, own, points, reason, actor)
    with pytest.raises(PermissionDenied):
        adjust(floor, own, 1, actor=floor.player(floor.entry(1).pk))


def test_the_paid_tick_adds_up_for_staff_alone():
    floor = Floor(3, "other", fee=Decimal("7.50"), currency="€")
    desk_client = floor.client(floor.staff)
    for number in (1, 2, 3, 3):
        desk_client.post(floor.url(f"players/{floor.entry(number).pk}/paid/"))
    payments.mark_paid(actor=floor.staff, entry=floor.entry(2), paid=False)
    assert "2 paid: €15.</b> 1 unpaid." in desk_client.get(floor.url("players/")).text
    assert "paid" not in floor.client(floor.player(floor.entry(1).pk)).get(floor.url("players/")).text
    moved = bring_in(take_out(floor.event, "archive"))
    assert (moved.fee, [entry.paid for entry in moved.entries.all()]) == (Decimal("7.5"), [True, False, True])
    assert not any(entry.paid for entry in build_archive(floor.event, Actor()).entries)


def test_a_deleted_account_leaves_no_name_in_a_reason_and_no_contact():
    floor = Floor(1, "other", contact="Call 555 0100")
    user = User.objects.create_user("someone")
    entry = roster.join_event(actor=actor_for(floor.event, user), event=floor.event, name="Ana Lee").entry
    adjust(floor, entry, 1, "Ana Lee helped out")
    assert personal_data(user)["events"][0]["adjustments"][0]["points"] == 1
    floor.play_round()
    floor.finish()
    delete_account(user=user)
    delete_account(user=floor.user)
    floor.event.refresh_from_db()
    kept = f"{entry.adjustments.get().reason} {floor.event.contact} {floor.trail()}"
    assert "helped out" in kept
    assert "Ana" not in kept
    assert "555 0100" not in kept


def test_pokemon_caps_the_win_percentage_of_a_player_who_drops():
    floor = Floor(4, "pokemon")
    table, _ = floor.play_round()
    roster.drop_entry(actor=floor.staff, entry=table.first.member.entry)
    floor.play_round()
    exported = Ranking(build_archive(floor.event, floor.staff)).rows
    assert (floor.event.game, list(exported[0].tiebreakers)) == ("pokemon", ["owp", "oowp"])
    assert [row.tiebreakers for row in exported] == [row.tiebreakers for row in floor.standings()]
    page = floor.client().get(floor.url(f"players/{table.second.entry_id}/")).text
    assert "75.00%" in page
    assert "capped for a drop" in page
