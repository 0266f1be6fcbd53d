"""Matches played on the site."""

import datetime

import pytest
from django.core.exceptions import PermissionDenied
from django.test import Client
from django.utils import timezone

from tests.tournaments.events.floor import Floor, log_won_by, rewritten, swapped
from tests.tournaments.play.tables import asked, chairs_at, idly, play_until, seeded_tables  # noqa: F401
from tournaments.errors import Refused
from tournaments.events.models import Case, Game, Round, Upload
from tournaments.events.queries.matches.counted_games import seat_games
from tournaments.events.services.entries import roster
from tournaments.events.services.logs import live_games
from tournaments.events.services.results import judging, sideboards
from tournaments.events.services.setup import events
from tournaments.play.models import GameLog, LiveGame

pytestmark = pytest.mark.usefixtures("inline_jobs")


def online(players=2, preset="cyberpunk", **settings):
    floor = Floor(players, preset, decks=True)
    floor.set(online_play=True, **settings)
    return floor.start_round()[0]


def begin(table):
    for player in table.players:
        live_games.get_ready(actor=player, match=table.match, number=table.sheet.next_game)
    return chairs_at(live_games.table_of(table.match))


def play_a_little(chairs):
    play_until(chairs, lambda view: view["turn"] >= 1, idly)
    return chairs


def lose(table, *seats):
    chairs = play_a_little(begin(table))
    for seat in seats:
        chairs[seat].act("concede")
    return chairs


def run_out_the_clock(table):
    Round.objects.filter(matches=table.id).update(clock_ends=timezone.now() - datetime.timedelta(seconds=1))
    live_games.watch_tables()


def test_a_match_with_sideboarding_reports_itself_as_verified_and_feeds_statistics():
    table = online(self_reporting=False)
    first = lose(table, 0)
    assert first[0].table.header.chooser == table.sheet.position(table.match.chooser_id)
    sideboards.sideboard(actor=table.first, match=table.match, game_number=2, deck=swapped(table.decks[0]))
    second = lose(table, 1)
    header = second[0].table.header
    assert (header.chooser, header.seats[0].deck["main"]) == (0, swapped(table.decks[0])["main"])
    assert table.match.standing == "open"
    lose(table, 1)
    assert (table.match.standing, table.sheet.score.wins) == ("verified", (2, 1))
    assert [bool(seat.facts) for seat in seat_games(table.floor.event)] == [True] * 6
    assert not Case.objects.exists()
    with pytest.raises(Refused, match="match is over"):
        live_games.get_ready(actor=table.first, match=table.match, number=4)


def test_a_slow_page_that_read_the_match_before_a_game_ended_leaves_the_next_game_alone():
    table = online()
    read_early = table.sheet
    lose(table, 0)
    live_games.get_ready(actor=table.first, match=table.match, number=2)
    live_games.keep_in_step(read_early)
    assert LiveGame.objects.get(game_number=2).state == "waiting"


def test_a_game_waits_for_everyone_and_only_its_players_sit_down():
    table = online()
    for _ in range(2):
        live_games.get_ready(actor=table.first, match=table.match, number=1)
    assert LiveGame.objects.get().state == "waiting"
    with pytest.raises(PermissionDenied):
        live_games.get_ready(actor=table.floor.staff, match=table.match, number=1)
    with pytest.raises(Refused, match="not the next"):
        live_games.get_ready(actor=table.second, match=table.match, number=2)
    table.floor.set(online_play=False)
    with pytest.raises(Refused, match="not played on the site"):
        live_games.get_ready(actor=table.second, match=table.match, number=1)


def test_sides_swap_in_a_double_sided_match():
    table = online(preset="netrunner-double")
    sides = [lose(table, 1)[0].view["seats"][0]["side"] for _ in range(2)]
    assert (sides, table.match.standing, table.sheet.score.wins) == (["corp", "runner"], "verified", (2, 0))


def test_a_team_wins_together():
    table = online(preset="neuroscape-teams")
    chairs = lose(table, 0, 2)
    assert chairs[1].view["result"]["winner"] == [1, 3]
    assert (table.match.standing, table.sheet.score.wins) == ("verified", (0, 1))


def test_a_pod_plays_on_until_one_is_left_and_a_penalty_takes_a_player_out():
    table = online(4, "neuroscape-pods")
    chairs = lose(table, 0)
    judging.give_penalty(
        actor=table.floor.staff, entry=table.players[3].member.entry, level="game_loss", infraction="x"
    )
    live_games.watch_tables()
    assert chairs[1].live.state == "playing"
    chairs[1].act("concede")
    assert (table.match.standing, table.sheet.score.wins) == ("verified", (0, 0, 1, 0))


def test_games_conceded_before_a_turn_count_as_unplayed_and_accuse_nobody():
    table = online()
    for _ in range(2):
        begin(table)[0].act("concede")
    assert (table.match.standing, {game.kind for game in table.sheet.games}) == ("confirmed", {Game.Kind.CONCEDED})
    assert not Case.objects.exists()


def test_at_time_the_games_own_rule_ends_it_and_the_match_ends_as_it_stands():
    table = online()
    lose(table, 1)
    chairs = play_a_little(begin(table))
    turn = chairs[0].view["turn"]
    run_out_the_clock(table)
    live_games.watch_tables()
    assert sum(text == "Time is called." for _, _, text in chairs[0].look()["lines"]) == 1
    assert table.match.standing == "open"
    play_until(chairs, lambda view: False, idly)
    assert (chairs[0].view["result"]["reason"], chairs[0].view["turn"]) == ("time", turn + 2)
    assert (table.match.standing, len(table.sheet.games)) == ("verified", 2)


def test_time_between_games_ends_the_match_and_an_extension_puts_it_off():
    table = online()
    lose(table, 1)
    live_games.get_ready(actor=table.first, match=table.match, number=2)
    type(table.match).objects.update(extension=5)
    run_out_the_clock(table)
    assert table.match.standing == "open"
    type(table.match).objects.update(extension=0)
    live_games.watch_tables()
    assert (table.match.standing, table.sheet.score.wins) == ("verified", (1, 0))
    assert live_games.table_of(table.match) is None


def test_a_cut_plays_on_after_time_until_somebody_leads():
    floor = Floor(decks=True)
    floor.set(online_play=True)
    floor.play_round()
    floor.cut(2)
    (table,) = floor.start_round()
    lose(table, 0)
    chairs = play_a_little(begin(table))
    run_out_the_clock(table)
    chairs[1].act("concede")
    assert (table.match.standing, table.sheet.score.wins) == ("open", (1, 1))
    decider = play_a_little(begin(table))
    live_games.watch_tables()
    assert "Time is called." not in [text for _, _, text in decider[0].look()["lines"]]
    decider[0].act("concede")
    assert (table.match.standing, table.sheet.score.wins) == ("verified", (1, 2))


def test_a_double_sided_match_plays_its_second_game_after_time():
    table = online(preset="netrunner-double")
    lose(table, 1)
    run_out_the_clock(table)
    chairs = begin(table)
    live_games.watch_tables()
    play_until(chairs, lambda view: False, idly)
    assert (chairs[0].view["result"]["reason"], table.match.standing) == ("time", "verified")


def test_a_judge_call_from_the_table_stops_the_move_timer_until_the_ruling():
    table = online(move_minutes=4)
    chair, client = begin(table)[0], table.floor.client(table.first)
    assert chair.look()["seconds_left"] > 200
    page = client.post(table.url("call-judge/"), {"back": table.url("play/")}, follow=True)
    assert "A judge has been called" in page.text
    assert chair.look()["seconds_left"] is None
    judging.rule_on(actor=table.floor.staff, case=Case.objects.get(), ruling="Play on.")
    client.get(table.url(f"play/{chair.key}/beside/"))
    assert chair.look()["seconds_left"] > 200


def test_staff_time_out_the_player_who_is_being_waited_for():
    table = online()
    absent, waiting = asked(play_a_little(begin(table)))
    url, staff = table.url(f"play/{absent.key}/time-out/"), table.floor.client(table.floor.staff)
    assert f"Time out {table.players[absent.number].name}" in staff.get(table.url("play/")).text
    assert table.floor.client(table.players[waiting.number]).post(url, {"seat": absent.number}).status_code == 403
    assert "no longer waits" in staff.post(url, {"seat": waiting.number}, follow=True).text
    staff.post(url, {"seat": absent.number})
    assert table.sheet.winners == [waiting.number]


def test_a_result_from_staff_calls_the_game_off():
    table = online()
    chair = begin(table)[0]
    table.enter(2, 0)
    live_games.watch_tables()
    assert (chair.look()["state"], table.match.standing) == ("void", "confirmed")


def test_a_players_own_report_neither_stops_a_game_nor_is_confirmed_by_one():
    table = online()
    chairs = play_a_little(begin(table))
    Game.objects.create(match=table.match, number=1, winner_id=table.first.entry_id)
    live_games.watch_tables()
    chairs[0].act("concede")
    assert Upload.objects.get().finding == "contradicts"
    lose(table, 1)
    assert table.match.standing == "reported"


def test_a_replaced_private_link_loses_the_seat():
    table = online()
    chair = begin(table)[0]
    roster.revoke_link(actor=table.floor.staff, member=table.first.member)
    live_games.watch_tables()
    assert chair.poll().status_code == 403
    assert chairs_at(chair.live)[0].poll().status_code == 200


def test_spectators_watch_only_where_the_event_allows():
    table, stranger = online(), Client()
    chairs = play_a_little(begin(table))
    paths = [table.url(f"play/{part}") for part in ("", f"{chairs[0].key}/watch/", f"{chairs[0].key}/beside/")]
    assert [stranger.get(path).status_code for path in paths] == [403] * 3
    table.floor.set(spectators=True)
    page, watched, _ = (stranger.get(path) for path in paths)
    assert not any(chair.token in page.text for chair in chairs)
    hands = [zone["cards"] for zone in watched.json()["frame"]["view"]["zones"] if zone["key"] == "hand"]
    assert [{"name" in card for card in hand} for hand in hands] == [{False}, {False}]
    assert "Watch game 1" in stranger.get(table.url()).text
    assert stranger.get(chairs[0].live.get_absolute_url()).status_code == 404


def test_until_lists_open_a_player_replays_only_their_own_seat():
    table = online()
    chair = lose(table, 0)[1]
    lose(table, 0)
    floor, url = table.floor, table.floor.url(f"logs/{Upload.objects.first().pk}/replay/")

    def views_of(client):
        views = ("all", "0", "1", "public")
        return [view for view in views if client.get(url, {"as": view, "part": "moments"}).status_code == 200]

    assert url in floor.client(table.second).get(table.url()).text
    assert views_of(floor.client(table.second)) == ["1", "public"]
    assert views_of(Client()) == []
    assert len(views_of(floor.client(floor.staff))) == 4
    assert chair.client.get(f"/api/v1/tables/{chair.key}/log").status_code == 403
    floor.finish()
    assert len(views_of(Client())) == 4
    assert chair.client.get(f"/api/v1/tables/{chair.key}/log").content == bytes(chair.live.log.content)


def test_an_uploaded_logs_fault_opens_for_staff_and_not_for_its_sender():
    table = Floor(decks=True).start_round()[0]
    content = rewritten(log_won_by(0, table.decks), 30, lambda step: {"seat": 0, "do": ["win"]})
    url = table.floor.url(f"logs/{table.upload(table.first, 1, content).pk}/replay/")
    assert table.floor.client(table.first).get(url).status_code == 403
    staff = table.floor.client(table.floor.staff)
    assert "Line 30:" in staff.get(url).text
    assert staff.get(url, {"part": "outline"}).json()["length"] == 28


def test_deleting_an_event_deletes_its_tables():
    table = online()
    begin(table)[0].act("concede")
    lose(table, 1)
    begin(table)
    events.delete_event(actor=table.floor.staff, event=table.floor.event, confirmed=True)
    assert (LiveGame.objects.count(), GameLog.objects.count()) == (0, 0)
