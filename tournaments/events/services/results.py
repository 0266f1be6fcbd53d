"""Recording games and scores, and agreeing on them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.core.exceptions import PermissionDenied
from django.db.models import F
from django.utils import timezone

from tournaments import rules
from tournaments.events.access import Actor
from tournaments.events.models import Event, Game, Match
from tournaments.events.scoresheet import MOST_GAMES, Score, Scoresheet
from tournaments.events.services.review import review_logs
from tournaments.events.services.writing import Refused, Stale, Write, writing

Status = Match.Status


def may_report(actor: Actor, sheet: Scoresheet) -> bool:
    """Whether the actor may report as one of the match's players. The buttons and the services both ask this."""
    return (
        actor.entry_id in sheet.entry_ids
        and sheet.event.self_reporting
        and sheet.event.status == Event.Status.RUNNING
        and sheet.match.round.published is not None
    )


def record_game(*, actor: Actor, match: Match, number: int, winner: int | None, starter: int | None = None) -> None:
    """Record the next game; `winner` and `starter` are entries. The deciding game reports the match."""
    with _reporting(actor, match) as (write, sheet):
        if 1 <= number <= len(sheet.games) and sheet.match.in_order and sheet.games[number - 1].winner_id == winner:
            return
        if number != sheet.next_game:
            raise Stale(f"Game {number} was not recorded, because the match has changed: {sheet.describe()}.")
        if not {winner, starter} <= {None, *sheet.entry_ids}:
            raise Refused("That player is not at this table.")
        sheet.games.append(Game.objects.create(match=match, number=number, winner_id=winner, starter_id=starter))
        _total_games(sheet)
        if sheet.scoring.is_decided(sheet.winners):
            _close(sheet, reporter=actor.entry_id if may_report(actor, sheet) else None)
        outcome = f"{sheet.entry(winner)} won" if winner else "drawn"
        _save(write, sheet, f"game {number}, {outcome}")


def take_back(*, actor: Actor, match: Match, version: int) -> None:
    """Undo the last thing recorded: a game, or an unconfirmed report. Staff can also reopen a confirmed match."""
    with _reporting(actor, match) as (write, sheet):
        _require_current(sheet, version)
        old = sheet.describe()
        if not actor.is_staff and sheet.match.status != Status.OPEN and sheet.match.reporter_id != actor.entry_id:
            raise Refused("Only the player who reported a result can take it back. You can dispute it.")
        if sheet.match.counts:
            actor.require_staff()
        ended_early = sheet.match.status != Status.OPEN and not sheet.scoring.is_decided(sheet.winners)
        keep = len(sheet.games) - (not ended_early) if sheet.match.in_order else 0
        sheet.match.games.filter(number__gt=keep).delete()
        del sheet.games[max(keep, 0) :]
        _total_games(sheet)
        sheet.match.status, sheet.match.in_order = Status.OPEN, True
        sheet.match.reporter, sheet.match.reported, sheet.match.dispute = None, None, ""
        _save(write, sheet, "took a result back", old)


def report_score(*, actor: Actor, match: Match, score: Score, version: int) -> None:
    """A player's report of the whole match. The same from the other side confirms it; another one disputes it."""
    with _reporting(actor, match, players_only=True) as (write, sheet):
        _require_possible(sheet, score)
        status, theirs = sheet.match.status, sheet.match.reporter_id != actor.entry_id
        if status != Status.OPEN and score == sheet.score:
            if theirs and status != Status.CONFIRMED:
                _confirm(write, sheet)
            return
        if status == Status.CONFIRMED:
            raise Stale(f"The result is confirmed already: {sheet.describe(actor.entry_id)}. A judge can correct it.")
        if status != Status.OPEN and theirs:
            games = ", ".join(f"{line.entry.name} {wins}" for line, wins in zip(sheet.lines, score.wins, strict=True))
            _dispute(write, sheet, f"Reported another score: {games}, drawn {score.draws}.")
            return
        if score != sheet.score:
            _require_current(sheet, version)
        old = sheet.describe()
        _set_score(sheet, score)
        _close(sheet, reporter=actor.entry_id)
        _save(write, sheet, f"reported: {sheet.describe()}", old)


def enter_score(*, actor: Actor, match: Match, score: Score, version: int) -> None:
    """Staff's word on a match of any round. It counts at once."""
    actor.require_staff()
    with _reporting(actor, match) as (write, sheet):
        _require_possible(sheet, score)
        if sheet.match.counts and score == sheet.score:
            return
        if score != sheet.score:
            _require_current(sheet, version)
        old = sheet.describe()
        _set_score(sheet, score)
        _close(sheet, reporter=None)
        _save(write, sheet, f"entered: {sheet.describe()}", old)


def confirm_result(*, actor: Actor, match: Match, version: int) -> None:
    with _reporting(actor, match) as (write, sheet):
        if sheet.match.counts:
            return
        _require_current(sheet, version)
        if sheet.match.status == Status.OPEN:
            raise Refused("There is no reported result to confirm.")
        if sheet.match.reporter_id == actor.entry_id and not actor.is_staff:
            raise Refused("You reported this result, so your opponent confirms it.")
        _confirm(write, sheet)


def dispute_result(*, actor: Actor, match: Match, version: int, reason: str = "") -> None:
    with _reporting(actor, match, players_only=True) as (write, sheet):
        if sheet.match.status == Status.DISPUTED:
            return
        _require_current(sheet, version)
        if sheet.match.status != Status.REPORTED or sheet.match.reporter_id == actor.entry_id:
            raise Refused("Only a result that your opponent reported, and that is not confirmed, can be disputed.")
        _dispute(write, sheet, reason)


@contextmanager
def _reporting(actor: Actor, match: Match, players_only: bool = False) -> Iterator[tuple[Write, Scoresheet]]:
    with writing(match.round.event, actor) as write:
        sheet = Scoresheet(match.pk)
        if not may_report(actor, sheet) and (players_only or not actor.is_staff):
            raise PermissionDenied("You cannot report this match. Tell the event's staff your result.")
        if sheet.match.round.published is None:
            raise Refused(f"{sheet.match.round} is still a draft.")
        if len(sheet.lines) < 2:
            raise Refused("Nobody was played in this round, so there is no score.")
        yield write, sheet


def _require_current(sheet: Scoresheet, version: int) -> None:
    if version != sheet.match.version:
        raise Stale(f"Nothing was saved, because the match changed meanwhile. It now stands at: {sheet.describe()}.")


def _require_possible(sheet: Scoresheet, score: Score) -> None:
    try:
        sheet.scoring.check_score(score.wins[0], score.wins[1], score.draws)
    except rules.ImpossibleScore as error:
        raise Refused(str(error)) from error
    if sum(score.wins) + score.draws > MOST_GAMES:
        raise Refused(f"A match has at most {MOST_GAMES} games.")


def games_for(match: Match, score: Score, entry_ids: Sequence[int]) -> list[Game]:
    """Unsaved games for a bare score."""
    kind = Game.Kind.INTENTIONAL_DRAW if score.is_intentional_draw else Game.Kind.PLAYED
    return [
        Game(match=match, number=number, kind=kind, winner_id=None if winner is None else entry_ids[winner])
        for number, winner in enumerate(score.in_some_order(), 1)
    ]


def _set_score(sheet: Scoresheet, score: Score) -> None:
    """Games recorded one by one stay if they add up to the score."""
    if score != sheet.score:
        sheet.match.games.all().delete()
        sheet.games = Game.objects.bulk_create(games_for(sheet.match, score, sheet.entry_ids))
        sheet.match.in_order = False
    _total_games(sheet)


def _total_games(sheet: Scoresheet) -> None:
    winners = sheet.winners
    for line in sheet.lines:
        line.wins, line.draws = winners.count(line.position), winners.count(None)
        line.losses = len(winners) - line.wins - line.draws
        line.points = sheet.scoring.points(line.wins, line.losses, line.draws)
        line.save()


def _close(sheet: Scoresheet, reporter: int | None) -> None:
    """End the match on its present score: as a player's report, or with no reporter as staff's word."""
    match = sheet.match
    match.reporter_id, match.reported, match.dispute = reporter, timezone.now(), ""
    match.status = Status.REPORTED if reporter else Status.CONFIRMED
    _accept_logs(sheet, by=reporter)


def _confirm(write: Write, sheet: Scoresheet) -> None:
    sheet.match.status = Status.CONFIRMED
    _accept_logs(sheet, by=None if write.actor.is_staff else write.actor.entry_id)
    _save(write, sheet, f"confirmed: {sheet.describe()}")


def _accept_logs(sheet: Scoresheet, by: int | None) -> None:
    """Standing by a result accepts the logs attached so far, except that no player accepts their own."""
    uploads = sheet.match.uploads.all()
    (uploads.exclude(sender=by) if by else uploads).update(accepted=True)


def _dispute(write: Write, sheet: Scoresheet, reason: str) -> None:
    sheet.match.status, sheet.match.dispute = Status.DISPUTED, reason
    _save(write, sheet, f"disputed: {sheet.describe()}")


def _save(write: Write, sheet: Scoresheet, what: str, old: str = "") -> None:
    counted = sheet.match.counts or Match.objects.filter(pk=sheet.match.pk, status=Status.CONFIRMED).exists()
    sheet.match.version = F("version") + 1
    sheet.match.save()
    review_logs(sheet.match)
    write.audit(f"{sheet.match}: {what}.", old=old, statistics=counted)
