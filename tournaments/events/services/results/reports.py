"""Recording games and scores, and agreeing on them."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import dropwhile

from django.core.exceptions import PermissionDenied

from tournaments.errors import Refused, Stale
from tournaments.events.access import Actor
from tournaments.events.models import Case, Event, Game, Match
from tournaments.events.queries.audit import Phrase
from tournaments.events.queries.matches.scoresheet import Score, Scoresheet
from tournaments.events.services.base import Write, listed, writing
from tournaments.events.services.results import write_scores

Status = Match.Status


def may_report(actor: Actor, sheet: Scoresheet) -> bool:
    """Whether the actor may report as one of the match's players. The buttons and the services both ask this."""
    return (
        actor.entry_id in sheet.entry_ids
        and sheet.event.self_reporting
        and sheet.event.status == Event.Status.RUNNING
        and sheet.match.round.published is not None
    )


@contextmanager
def reporting(actor: Actor, match: Match, *, players_only: bool = False) -> Iterator[tuple[Write, Scoresheet]]:
    """Ask `write.actor` for staff's rights, which nobody has at their own table."""
    with writing(match.round.event, actor) as write:
        try:
            sheet = Scoresheet(match.pk, write.event)
        except Match.DoesNotExist:
            raise Stale("That match has been taken back. Look at the pairings again.") from None
        write.actor = actor = actor.at_table(sheet.event, sheet.entry_ids)
        if not may_report(actor, sheet) and (players_only or not actor.is_staff):
            raise PermissionDenied("You cannot report this match. Tell the event's staff your result.")
        if sheet.match.round.published is None:
            raise Refused(f"{sheet.match.round} is still a draft.")
        if len(sheet.lines) < 2:
            raise Refused("Nobody was played in this round, so there is no score.")
        yield write, sheet


def record_game(*, actor: Actor, match: Match, number: int, winner: int | None, starter: int | None = None) -> None:
    """Record the next game; `winner` and `starter` are entries. The deciding game reports the match."""
    with reporting(actor, match) as (write, sheet):
        if 1 <= number <= len(sheet.games) and sheet.match.in_order and sheet.games[number - 1].winner_id == winner:
            return
        if number != sheet.next_game:
            raise Stale(f"Game {number} was not recorded, because the match has changed: {sheet.describe()}.")
        if not {winner, starter} <= {None, *sheet.entry_ids}:
            raise Refused("That player is not at this table.")
        write_scores.add_game(sheet, winner, starter=starter)
        if sheet.scoring.is_decided(sheet.winners):
            write_scores.close(sheet, reporter=actor.entry_id if may_report(actor, sheet) else None)
        write_scores.save(
            write, sheet, "game {}, {}", number, Phrase("{} won", sheet.entry(winner)) if winner else "drawn"
        )


def take_back(*, actor: Actor, match: Match, version: int) -> None:
    """Undo the last thing recorded: a game, or an unconfirmed report. Staff can also reopen a confirmed match."""
    with reporting(actor, match) as (write, sheet):
        write_scores.require_current(sheet, version)
        old, keep = sheet.result, _games_kept(sheet)
        if sheet.match.counts:
            write.actor.require_staff()
        if reason := why_no_take_back(write.actor, sheet):
            raise Refused(reason)
        write_scores.drop_games(sheet, keep)
        write_scores.save(write, sheet, "took a result back", old=old)


def why_no_take_back(actor: Actor, sheet: Scoresheet) -> str:
    """Empty if the actor, as they stand at this table, may undo the last thing recorded in an unconfirmed match."""
    if actor.is_staff:
        return ""
    if sheet.match.status != Status.OPEN and sheet.match.reporter_id != actor.entry_id:
        return "Only the player who reported a result can take it back. You can dispute it."
    if any(game.kind == Game.Kind.PENALTY or game.log_id for game in sheet.games[_games_kept(sheet) :]):
        return "Only staff can take back a game that a judge awarded or that has an accepted log."
    return ""


def _games_kept(sheet: Scoresheet) -> int:
    games = sheet.games
    if not sheet.match.in_order:
        return sum(game.kind == Game.Kind.PENALTY for game in games)
    if sheet.match.status != Status.OPEN and games and games[-1].kind != Game.Kind.PLAYED:
        return len(list(dropwhile(lambda game: game.kind == games[-1].kind, reversed(games))))
    ended_at_time = sheet.match.status != Status.OPEN and not sheet.scoring.is_decided(sheet.winners)
    return len(games) if ended_at_time else max(len(games) - 1, 0)


def report_score(*, actor: Actor, match: Match, score: Score, version: int) -> None:
    """A player's report of the whole match. The same from another side confirms it; a different one disputes it."""
    with reporting(actor, match, players_only=True) as (write, sheet):
        write_scores.require_possible(sheet, score)
        status, theirs = sheet.match.status, sheet.match.reporter_id != actor.entry_id
        if status != Status.OPEN and sheet.shows(score):
            if theirs and status != Status.CONFIRMED:
                confirm(write, sheet)
            return
        if status == Status.CONFIRMED:
            raise Stale(f"The result is confirmed already: {sheet.describe(actor.entry_id)}. A judge can correct it.")
        if status != Status.OPEN and theirs:
            told = zip(sheet.lines, score.places or score.wins, strict=True)
            each = ", ".join(f"{line.entry.name} {figure}" for line, figure in told)
            other = f"other places: {each}" if score.places else f"another score: {each}, drawn {score.draws}"
            if status != Status.DISPUTED:
                _dispute(write, sheet, f"Reported {other}.")
            return
        if score != sheet.score:
            write_scores.require_current(sheet, version)
        old = sheet.result
        write_scores.set_score(sheet, score, by_staff=False)
        write_scores.close(sheet, reporter=actor.entry_id)
        write_scores.save(write, sheet, "reported: {}", sheet.result, old=old)


def enter_score(*, actor: Actor, match: Match, score: Score, version: int | None) -> None:
    """Staff's word on a match of any round. It counts at once. With no `version` it replaces no confirmed result."""
    actor.require_staff()
    with reporting(actor, match) as (write, sheet):
        if not write.actor.is_staff:
            raise Refused("This is your own match. Report it as a player, or ask another of the staff.")
        write_scores.require_possible(sheet, score)
        if sheet.match.counts and sheet.games and sheet.shows(score) and (sheet.match.in_order or not score.order):
            return
        if version is None and sheet.match.counts:
            raise Stale(f"It has a confirmed result already: {sheet.describe()}. Open the match to correct it.")
        if version is not None and score != sheet.score:
            write_scores.require_current(sheet, version)
        old = sheet.result
        write_scores.set_score(sheet, score, by_staff=True)
        write_scores.close(sheet, reporter=None)
        write_scores.save(write, sheet, "entered: {}", sheet.result, old=old)


def confirm_result(*, actor: Actor, match: Match, version: int) -> None:
    with reporting(actor, match) as (write, sheet):
        if sheet.match.counts:
            return
        write_scores.require_current(sheet, version)
        if sheet.match.status == Status.OPEN:
            raise Refused("There is no reported result to confirm.")
        if sheet.match.reporter_id == actor.entry_id and not write.actor.is_staff:
            raise Refused("You reported this result, so your opponent confirms it.")
        confirm(write, sheet)


def dispute_result(*, actor: Actor, match: Match, version: int, reason: str = "") -> None:
    with reporting(actor, match, players_only=True) as (write, sheet):
        if sheet.match.status == Status.DISPUTED:
            return
        write_scores.require_current(sheet, version)
        if sheet.match.status != Status.REPORTED or sheet.match.reporter_id == actor.entry_id:
            raise Refused("Only a result that your opponent reported, and that is not confirmed, can be disputed.")
        _dispute(write, sheet, reason)


def concede_match(*, actor: Actor, match: Match) -> None:
    """It counts at once, being against the player's own interest, unless it keeps games that they say they won."""
    with reporting(actor, match, players_only=True) as (write, sheet):
        if sheet.match.counts or actor.entry_id is None:
            return
        if len(sheet.lines) > 2:
            raise Refused("A pod plays on without you. Its winner reports the result.")
        old = sheet.result
        write_scores.forfeit(sheet, actor.entry_id, Game.Kind.CONCEDED)
        claimed = [game for game in sheet.games if game.winner_id in (actor.entry_id, None)]
        if any(game.kind != Game.Kind.PENALTY and not game.log_id for game in claimed):
            sheet.match.status, sheet.match.reporter_id = Status.REPORTED, actor.entry_id
        write_scores.save(write, sheet, "conceded: {}", sheet.result, old=old)


def games_without_logs(sheet: Scoresheet) -> list[int]:
    """The played games that lack the log which the event requires."""
    if not sheet.event.require_logs:
        return []
    logged = set(sheet.match.uploads.exclude(claim=None).values_list("game_number", flat=True))
    return [game.number for game in sheet.games if game.kind == Game.Kind.PLAYED and game.number not in logged]


def confirm(write: Write, sheet: Scoresheet) -> None:
    staff = write.actor.is_staff
    disputers = {case.raised_by_id for case in sheet.open_cases if case.kind == Case.Kind.DISPUTE}
    # Whoever disputed an earlier report, and has since made this one, agrees with it.
    if not staff and disputers - {write.actor.entry_id, sheet.match.reporter_id}:
        raise Refused("Another player has disputed this match, so they or a judge must confirm it.")
    if not staff and (lacking := games_without_logs(sheet)):
        raise Refused(f"This event requires a log of each game before a result counts. Missing: {listed(lacking)}.")
    sheet.match.status = Status.CONFIRMED
    write_scores.accept_logs(sheet, by=None if staff else write.actor.entry_id)
    write_scores.save(write, sheet, "confirmed: {}", sheet.result)


def _dispute(write: Write, sheet: Scoresheet, reason: str) -> None:
    sheet.match.status, sheet.match.dispute = Status.DISPUTED, reason
    sheet.match.cases.update_or_create(
        kind=Case.Kind.DISPUTE, closed=None, raised_by_id=write.actor.entry_id, defaults={"text": reason}
    )
    write_scores.save(write, sheet, "disputed: {}", sheet.result)
