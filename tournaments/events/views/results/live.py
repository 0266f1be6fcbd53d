"""Playing a match on the site, and replaying its games."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path, reverse
from django_htmx.http import HttpResponseClientRefresh

from tournaments.events.access import Actor
from tournaments.events.models import Match, Upload
from tournaments.events.queries.matches.scoresheet import Scoresheet
from tournaments.events.services.logs import live_games
from tournaments.events.services.results.sideboards import why_no_sideboarding
from tournaments.events.views.base import EventPage, action_leading_to, event_page, stamp_seen, unchanged
from tournaments.play.models import GameLog, LiveGame
from tournaments.play.views.board import board_page, spectator_poll
from tournaments.play.views.replay import ReplayAccess, replay_page


def on_the_site(sheet: Scoresheet, actor: Actor) -> dict[str, Any]:
    """What a match's page offers of live play and replays. Each page that it links to checks for itself."""
    offered, watches = live_games.is_played_here(sheet), live_games.may_watch(actor, sheet.event)
    counting = {game.log_id for game in sheet.games}
    in_full = actor.may_see_secrets_of(sheet.match, sheet.entry_ids)

    def may_replay(upload: Upload) -> bool:
        if upload.partial or upload.finding in (Upload.Finding.WAITING, Upload.Finding.UNREADABLE):
            return False
        watched = watches and upload.log.source == GameLog.Source.SITE
        return in_full or (upload.log_id in counting and (watched or actor.entry_id in sheet.entry_ids))

    return {
        "offered": offered and sheet.next_game,
        "table": live_games.table_of(sheet.match) if offered else None,
        "reason": live_games.why_no_game(sheet) if offered else "",
        "may_watch": watches,
        "replays": [upload for upload in sheet.uploads if may_replay(upload)],
    }


@event_page
def play(page: EventPage, match_id: int) -> HttpResponse:
    """The board while a game runs, and between games the place to wait for the others."""
    sheet = _sheet_for(page, match_id)
    live_games.close_at_time(sheet)
    table, member = live_games.keep_in_step(sheet), page.actor.member
    seats = list(table.seats.defer("frame")) if table else []
    seat = next((seat for seat in seats if member and seat.member_id == member.pk), None)
    ready = [seat.member_id for seat in seats if seat.decklist_id]
    reason = live_games.why_no_game(sheet)
    playing = member is not None and member.entry_id in sheet.entry_ids
    under_way = table.state if table and table.state != LiveGame.State.WAITING else ""
    may_sit = playing and member is not None and member.pk not in ready
    may_sideboard = playing and member is not None and not why_no_sideboarding(sheet, member)
    # Reloading would swallow a tap on a button, so it waits until the buttons themselves change.
    buttons = f"{sheet.next_game}.{under_way}.{bool(reason)}.{may_sit}.{may_sideboard}/"
    stamp = f"{buttons}{page.event.bulletin}.{sheet.match.stamp}.{len(ready)}"
    if page.has_seen(stamp):
        return unchanged()
    if "HX-Request" in page.request.headers and not stamp_seen(page.request).startswith(buttons):
        return HttpResponseClientRefresh()
    if table and table.state == LiveGame.State.PLAYING:
        watch_url = reverse("events:watch", args=[page.event.slug, match_id, table.key])
        context = _beside_the_board(page, sheet, table)
        template = "events/live_table.html"
        return board_page(page.request, table, seat, watch_url=watch_url, template=template, context=context)
    if sheet.next_game is None:
        return page.redirect("match", match_id)
    return page.render(
        "live_wait",
        tab="me" if playing else "pairings",
        sheet=sheet,
        match=sheet.match,
        clock=sheet.match.round.clock(sheet.match.extension),
        stamp=stamp,
        reason=reason,
        recording=under_way == LiveGame.State.OVER,
        players=[(each, sheet.side_of(each.entry_id, sheet.next_game), each.pk in ready) for each in sheet.members],
        may_sit=may_sit,
        may_sideboard=may_sideboard,
    )


@action_leading_to("play", "match_id")
def ready(page: EventPage, match_id: int) -> None:
    live_games.get_ready(actor=page.actor, match=page.match(match_id), number=page.number("number"))


@action_leading_to("match", "match_id")
def time_out(page: EventPage, match_id: int, key: str) -> None:
    live_games.time_out(actor=page.actor, match=page.match(match_id), key=key, seat=page.number("seat"))


@event_page
def beside(page: EventPage, match_id: int, key: str) -> HttpResponse:
    """The score, the clock and the judge call, which the board refreshes by itself."""
    sheet = _sheet_for(page, match_id)
    live_games.keep_in_step(sheet)
    context = _beside_the_board(page, sheet, _table(sheet.match, key))
    return unchanged() if page.has_seen(context["stamp"]) else page.render("parts/live_beside", **context)


@event_page
def watch(page: EventPage, match_id: int, key: str) -> HttpResponse:
    if not live_games.may_watch(page.actor, page.event):
        raise PermissionDenied("This event's games are closed to spectators.")
    return spectator_poll(page.request, _table(page.match(match_id), key))


@event_page
def replay(page: EventPage, upload_id: int) -> HttpResponse:
    upload = get_object_or_404(Upload, pk=upload_id, match__round__event=page.event, partial=False)
    actor, sheet, number = page.actor, Scoresheet(upload.match_id), upload.game_number
    game = next((game for game in sheet.games if game.log_id == upload.log_id), None)
    members = {member.pk: member for member in sheet.members}
    seated = [seat.member_id for seat in game.seats.all()] if game else upload.seating
    seating = [members[pk] for pk in seated] if sorted(seated) == sorted(members) else []
    # Only a log that counts says for sure who sat where, and only then has the other side let it be seen.
    own_seat = seating.index(actor.member) if game and actor.member and actor.member in seating else None
    watched = game is not None and upload.log.source == GameLog.Source.SITE and live_games.may_watch(actor, page.event)
    in_full = actor.may_see_secrets_of(sheet.match, sheet.entry_ids)
    if not (in_full or watched or own_seat is not None):
        raise PermissionDenied("A replay shows cards from both decks, so it is closed until the event's lists open.")
    access = ReplayAccess(
        log=upload.log,
        rulebook=page.event.rulebook,
        title=f"{sheet.match}, game {number}",
        back_url=sheet.match.get_absolute_url(),
        in_full=in_full,
        log_url=reverse("events:log", args=[page.event.slug, upload.pk]) + "?followed",
        own_seat=own_seat,
        names=[member.name for member in seating],
        decks=[sheet.deck_for(member, number) for member in seating],
    )
    return replay_page(page.request, access)


def _sheet_for(page: EventPage, match_id: int) -> Scoresheet:
    sheet = Scoresheet(page.match(match_id).pk)
    if len(sheet.lines) < 2:
        raise Http404
    if page.actor.entry_id not in sheet.entry_ids and not live_games.may_watch(page.actor, page.event):
        raise PermissionDenied("This event's games are closed to spectators. A player needs their private link.")
    return sheet


def _table(match: Match, key: str) -> LiveGame:
    return get_object_or_404(LiveGame, match_id=match.pk, key=key, header__isnull=False)


def _beside_the_board(page: EventPage, sheet: Scoresheet, table: LiveGame) -> dict[str, Any]:
    match = sheet.match
    timing_out = live_games.may_time_out(page.actor, sheet) and table.state == LiveGame.State.PLAYING
    idle = table.seats.filter(number=table.waiting_for or 0).first() if timing_out else None
    progress = (table.state, table.time_called, idle and idle.number)
    return {
        "event": page.event,
        "sheet": sheet,
        "match": match,
        "table": table,
        "clock": None if match.counts else match.round.clock(match.extension),
        "playing": page.actor.entry_id in sheet.entry_ids,
        "judge_called": live_games.judge_is_called(match),
        "idle": idle,
        "stamp": ".".join(map(str, (page.event.bulletin, match.stamp, *progress))),
    }


live_urls: list[URLPattern] = [
    path("matches/<int:match_id>/play/", play, name="play"),
    path("matches/<int:match_id>/play/ready/", ready, name="ready"),
    path("matches/<int:match_id>/play/<slug:key>/beside/", beside, name="beside"),
    path("matches/<int:match_id>/play/<slug:key>/watch/", watch, name="watch"),
    path("matches/<int:match_id>/play/<slug:key>/time-out/", time_out, name="time_out"),
    path("logs/<int:upload_id>/replay/", replay, name="replay"),
]
