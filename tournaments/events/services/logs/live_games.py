"""Playing a match on the site: each game begins when everyone is ready, and records itself when it ends."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from tournaments.errors import Refused, Stale
from tournaments.events.access import SYSTEM, Actor
from tournaments.events.models import Case, Event, Game, Match, Member, Upload
from tournaments.events.queries.audit import Phrase
from tournaments.events.queries.matches.scoresheet import Scoresheet, leader
from tournaments.events.services.base import Write, writing
from tournaments.events.services.logs.log_review import review_logs
from tournaments.events.services.results import write_scores
from tournaments.play.live import clock, create_game
from tournaments.play.live.apply_move import void
from tournaments.play.models import GameLog, LiveGame, Seat

State = LiveGame.State
# In a round of days, somebody who sat down on Monday must not be dealt in on Friday and lose on the move timer.
READY_FOR = timedelta(minutes=20)
UNPLAYED = {"concession": Game.Kind.CONCEDED, "forfeit": Game.Kind.NO_SHOW}


def table_of(match: Match) -> LiveGame | None:
    """The game that is being readied, played or recorded. A match has one at most."""
    return LiveGame.objects.filter(match_id=match.pk, settled=False).exclude(state=State.VOID).first()


def is_played_here(sheet: Scoresheet) -> bool:
    event = sheet.event
    return bool(event.online_play and event.rulebook.ruleset and sheet.match.round.published and len(sheet.lines) > 1)


def may_watch(actor: Actor, event: Event) -> bool:
    return actor.is_staff or (event.spectators and actor.may_view(event))


def may_time_out(actor: Actor, sheet: Scoresheet) -> bool:
    return actor.is_staff and actor.entry_id not in sheet.entry_ids


def why_no_game(sheet: Scoresheet) -> str:
    """Empty when the match's next game may begin."""
    if not is_played_here(sheet):
        return "This match is not played on the site."
    if sheet.next_game is None or sheet.event.status != Event.Status.RUNNING:
        return "The match is over."
    if _time_ends_match(sheet):
        return "Time is up, so no new game begins."
    if lacking := [member.name for member in sheet.members if sheet.list_for(member, sheet.next_game) is None]:
        return f"The table needs a registered decklist from {' and '.join(lacking)}."
    return ""


def get_ready(*, actor: Actor, match: Match, number: int) -> None:
    """Sit down for game `number`. It is dealt when the last player does, with each deck as it is by then."""
    with writing(match.round.event, actor) as write:
        sheet, member = Scoresheet(match.pk), actor.member
        if member is None or member.entry_id not in sheet.entry_ids:
            raise PermissionDenied("Only a player at this table can play its games.")
        live = keep_in_step(sheet)
        if live and live.state != State.WAITING:
            return
        if reason := why_no_game(sheet):
            raise Refused(reason)
        if number != sheet.next_game:
            raise Stale(f"Game {number} is not the next one: {sheet.describe()}.")
        live = live or _open(sheet, number)
        seats = list(live.seats.all())
        for seat, sitter in zip(seats, sheet.members, strict=True):
            if sitter == member or seat.decklist_id:
                seat.decklist = sheet.list_for(sitter, number)
                _require_playable(live, seat, own=sitter == member)
                seat.save(update_fields=["decklist"])
        if all(seat.decklist_id for seat in seats):
            # A cut plays on until somebody wins, so a game that begins there after time has no time left to call.
            live.time_called = sheet.stage.is_cut and _time_is_up(sheet)
            create_game.begin(live, seats, sheet.position(sheet.chooser.pk) if sheet.chooser else None)
            write.audit("{}: game {} began on the site.", sheet.match, number, only=[], statistics=False)
        write.affects(only=[match], statistics=False)


def time_out(*, actor: Actor, match: Match, key: str, seat: int) -> None:
    """Staff take the game from a player who has walked away."""
    with writing(match.round.event, actor) as write:
        sheet, live = Scoresheet(match.pk), table_of(match)
        if not may_time_out(actor, sheet):
            raise PermissionDenied("Only staff who are not playing at this table can time a player out.")
        if live is None or live.key != key or not 0 <= seat < len(sheet.members):
            raise Stale("That game is over.")
        clock.time_out(live, seat=seat)
        write.audit(
            "{}: timed {} out of game {}.",
            sheet.match,
            sheet.members[seat],
            live.game_number,
            only=[match],
            statistics=False,
        )


def keep_in_step(sheet: Scoresheet) -> LiveGame | None:
    """Bring the match's table in line with the clock and with what staff have done, and give it if it still stands."""
    live = table_of(sheet.match)
    if live is None or live.state == State.OVER:
        return live
    seats = list(live.seats.defer("frame"))
    # The sheet was read before the table, which may have been opened for a game that the sheet does not know of yet.
    if _is_outdated(live, seats, sheet) and _is_outdated(live, seats, sheet := Scoresheet(sheet.match.pk)):
        void(live)
        return None
    for seat, member in zip(seats, sheet.members, strict=True):
        if seat.token != (token := _token_of(live, member)):
            Seat.objects.filter(pk=seat.pk).update(token=token)
    if live.state == State.PLAYING:
        round_clock = sheet.match.round.clock()
        paused = round_clock is not None and round_clock.ends is None
        if live.held != (held := paused or judge_is_called(sheet.match)):
            clock.set_timer(live, held=held)
        for entry_id in write_scores.barred_from_pod(sheet):
            clock.forfeit(live, seat=sheet.entry_ids.index(entry_id))
        if _time_is_up(sheet) and not live.time_called:
            clock.call_time(live)
        live.refresh_from_db()
    return live


def close_at_time(sheet: Scoresheet) -> None:
    """Time ran out between two games that were played here, so the match ends as it stands."""
    if sheet.next_game and _time_ends_match(sheet) and _finished_tables().filter(match_id=sheet.match.pk).exists():
        with writing(sheet.event, SYSTEM) as write:
            sheet = Scoresheet(sheet.match.pk)
            if sheet.next_game and sheet.games and _all_played_here(sheet) and keep_in_step(sheet) is None:
                write_scores.close(sheet, reporter=None)
                write_scores.save(write, sheet, "ended at time: {}", sheet.result)


def record_game(live: LiveGame, **signal: object) -> None:
    """A finished game's log is attached as accepted, and its result is the match's next, unless that is there."""
    match = Match.objects.select_related("round__event").filter(pk=live.match_id).first() if live.match_id else None
    if match is None or live.log is None or live.game_number is None:
        return
    with writing(match.round.event, SYSTEM) as write:
        sheet, seats, log = Scoresheet(match.pk), list(live.seats.defer("frame")), live.log
        if not _seats_match(seats, sheet):
            return
        # Such a log tells nothing, and is the same as many another.
        unbegun = bool(log.facts) and not any(facts["turns"] for facts in log.facts)
        kind = UNPLAYED.get(log.setup["reason"], Game.Kind.PLAYED) if unbegun else Game.Kind.PLAYED
        if kind == Game.Kind.PLAYED:
            for seat in seats:
                # The deck that was dealt is the truth, whatever was swapped while the game ran.
                match.swaps.filter(member=seat.member_id, game_number=live.game_number).update(decklist=seat.decklist)
            members = [seat.member_id for seat in seats]
            Upload.objects.create(match=match, game_number=live.game_number, log=log, seating=members, accepted=True)
            sheet = Scoresheet(match.pk)
        if log.verdict == "verified" and sheet.next_game == live.game_number:
            with suppress(Refused), transaction.atomic():
                _add_result(write, sheet, log, kind)
                return
        review_logs(match)
        write.audit(
            "{}: game {} ended on the site.", sheet.match, live.game_number, only=[match], statistics=sheet.match.counts
        )


def log_is_open(live: LiveGame) -> bool:
    """Whether the players of a finished game may have its log."""
    if live.match_id is None or not Match.objects.filter(pk=live.match_id).exists():
        return False
    sheet = Scoresheet(live.match_id)
    return Actor(member=sheet.members[0]).may_see_secrets_of(sheet.match, sheet.entry_ids)


def judge_is_called(match: Match) -> bool:
    return match.cases.filter(kind=Case.Kind.CALL, closed=None).exists()


def clear_tables(instance: Match, **signal: object) -> None:
    """A match is being deleted. Its games' logs can follow only once its uploads are gone."""
    if logs := list(LiveGame.objects.filter(match_id=instance.pk).values_list("log", flat=True)):
        LiveGame.objects.filter(match_id=instance.pk).delete()
        transaction.on_commit(GameLog.objects.filter(pk__in=logs).delete)


def watch_tables() -> None:
    """Do for tables that nobody has open what an open page would."""
    unfinished = LiveGame.objects.filter(kind=LiveGame.Kind.EVENT, state__in=[State.WAITING, State.PLAYING])
    for match_id in Match.objects.filter(pk__in=unfinished.values("match_id")).values_list("pk", flat=True):
        keep_in_step(Scoresheet(match_id))
    timed = Match.objects.filter(status=Match.Status.OPEN, round__clock_ends__isnull=False)
    for match_id in timed.filter(pk__in=_finished_tables().values("match_id")).values_list("pk", flat=True):
        close_at_time(Scoresheet(match_id))


def _finished_tables() -> QuerySet[LiveGame]:
    return LiveGame.objects.filter(kind=LiveGame.Kind.EVENT, settled=True)


def _add_result(write: Write, sheet: Scoresheet, log: GameLog, kind: str) -> None:
    winner = sheet.members[log.winners[0]].entry_id if log.winners else None
    first = [member.entry_id for member, facts in zip(sheet.members, log.facts, strict=True) if facts["went_first"]]
    write_scores.add_game(sheet, winner, kind, starter=first[0] if first else None)
    ahead = leader(sheet.lines)
    if sheet.scoring.is_decided(sheet.winners) or _time_ends_match(sheet) or (_time_is_up(sheet) and _leads_cut(sheet)):
        # A game that a player only reported is not confirmed by a later one being played here.
        settled = _all_played_here(sheet) or not sheet.event.self_reporting
        write_scores.close(sheet, reporter=None if settled else (ahead or sheet.lines[0]).entry_id)
    ending = Phrase("{} won", sheet.entry(winner)) if winner else "drawn"
    write_scores.save(write, sheet, "game {} on the site, {} ({})", len(sheet.games), ending, log.setup["reason"])


def _all_played_here(sheet: Scoresheet) -> bool:
    sent = sheet.match.uploads.filter(log__source=GameLog.Source.SITE).values_list("game_number", "log__winners")
    here = {(number, sheet.members[seats[0]].entry_id if seats else None) for number, seats in sent}
    return all((game.number, game.winner_id) in here for game in sheet.games if game.kind == Game.Kind.PLAYED)


def _open(sheet: Scoresheet, number: int) -> LiveGame:
    rulebook = replace(sheet.event.rulebook, options=sheet.options)
    details = {"match_id": sheet.match.pk, "game_number": number, "move_minutes": sheet.event.move_minutes}
    live = create_game.open_table(rulebook, LiveGame.Kind.EVENT, **details)
    Seat.objects.bulk_create(
        Seat(live=live, number=at, name=each.name, user_id=each.user_id, member_id=each.pk, token=_token_of(live, each))
        for at, each in enumerate(sheet.members)
    )
    return live


def _require_playable(live: LiveGame, seat: Seat, *, own: bool) -> None:
    assert seat.decklist is not None
    try:
        create_game.check_playable(live.rulebook, seat.decklist.cards)
    except Refused as refusal:
        # The cause names cards, which are their owner's secret.
        cause = f"Your deck cannot be played on the site. {refusal}" if own else f"{seat}'s deck cannot be played here."
        raise Refused(f"{cause} Call a judge.") from None


def _token_of(live: LiveGame, member: Member) -> str:
    """It follows from the private link, so whoever loses the link loses the seat."""
    return salted_hmac("seat", f"{live.key} {member.token} {member.user_id}", algorithm="sha256").hexdigest()[:40]


def _seats_match(seats: list[Seat], sheet: Scoresheet) -> bool:
    return [seat.member_id for seat in seats] == [member.pk for member in sheet.members]


def _is_outdated(live: LiveGame, seats: list[Seat], sheet: Scoresheet) -> bool:
    if not _seats_match(seats, sheet) or sheet.match.counts or sheet.event.status != Event.Status.RUNNING:
        return True
    if live.state == State.WAITING:
        lapsed = sheet.match.due is not None and live.created < timezone.now() - READY_FOR
        return lapsed or live.game_number != sheet.next_game or bool(why_no_game(sheet))
    # A player's own report does not stop a game: if the log then says otherwise, a judge sees both.
    return any(game.number == live.game_number and game.kind != Game.Kind.PLAYED for game in sheet.games)


def _time_is_up(sheet: Scoresheet) -> bool:
    round_clock = sheet.match.round.clock(sheet.match.extension)
    return round_clock is not None and round_clock.seconds <= 0


def _time_ends_match(sheet: Scoresheet) -> bool:
    """A cut needs a winner, and each side of a double-sided match is a game with points of its own."""
    return _time_is_up(sheet) and not sheet.stage.is_cut and not sheet.is_double_sided


def _leads_cut(sheet: Scoresheet) -> bool:
    return sheet.stage.is_cut and leader(sheet.lines) is not None
