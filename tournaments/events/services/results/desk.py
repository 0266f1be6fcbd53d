"""What a scorekeeper does to many tables at once, and to tables that nobody played at."""

import re
from datetime import timedelta

from django.utils import timezone

from tournaments.errors import Refused, Unconfirmed
from tournaments.events.access import SYSTEM, Actor
from tournaments.events.models import Entry, Event, Game, Match
from tournaments.events.queries.matches.scoresheet import Score, Scoresheet
from tournaments.events.queries.progress import undisputed_reports
from tournaments.events.services.base import listed, writing
from tournaments.events.services.entries.roster import drop_entry
from tournaments.events.services.results import reports, write_scores

Status = Match.Status


def read_score(typed: str, sheet: Scoresheet) -> Score:
    """A score as typed at the desk: "2-1", "21", "1-1-1" or "id"; for a pod, the winner's seat or "d".

    Where a pod's places earn points, it is the seats in their finishing order, as in "3142".
    """
    text = typed.strip().lower()
    if text == "id" and (draw := sheet.intentional_draw()):
        return draw
    if len(sheet.lines) > 2:
        seats = [str(seat) for seat in range(1, len(sheet.lines) + 1)]
        if sorted(order := re.sub(r"[\s\-–:/.,]", "", text)) == seats:
            return Score.by_places([order.index(seat) + 1 for seat in seats])
        if sheet.asks_places and text != "d":
            raise Refused(f"Type every seat from the winner down, as in {''.join(seats[::-1])}, or d for a draw.")
        if text not in (*seats, "d"):
            raise Refused(f"For a pod, type the winner's seat (1 to {seats[-1]}), or d for a draw.")
        return Score(tuple(int(seat == text) for seat in seats), int(text == "d"))
    if not (found := re.fullmatch(r"([0-9])[\s\-–:/.,]*([0-9])(?:[\s\-–:/.,]*([0-9]))?", text)):
        raise Refused(
            f"“{typed[:20]}” is not a score. Type 21 or 2-1, 111 with a drawn game, or id for an agreed draw."
        )
    return Score((int(found[1]), int(found[2])), int(found[3] or 0))


def accept_reports(*, actor: Actor, event: Event) -> int:
    """Confirm every report that nobody disputes. Returns how many there were."""
    actor.require_staff()
    with writing(event, actor) as write:
        reported = list(undisputed_reports(event))
        for match in reported:
            reports.confirm(write, Scoresheet(match.pk))
    return len(reported)


def accept_overdue_reports(event: Event) -> None:
    """Confirm the reports that have waited long enough, unless a required log is missing."""
    with writing(event, SYSTEM) as write:
        if write.event.confirm_after is None:
            return
        since = timezone.now() - timedelta(minutes=write.event.confirm_after)
        for match in undisputed_reports(event).filter(reported__lte=since):
            sheet = Scoresheet(match.pk)
            if not reports.games_without_logs(sheet):
                reports.confirm(write, sheet)


def close_open_tables(*, actor: Actor, event: Event, round_number: int, as_draws: bool, confirmed: bool) -> int:
    """Settle each table of a round that has no report. As draws, one with games recorded ends on those games."""
    actor.require_staff()
    with writing(event, actor) as write:
        matches = list(Match.objects.filter(round__event=event, round__number=round_number, status=Status.OPEN))
        if not matches:
            return 0
        if matches[0].round.stage.is_cut or not matches[0].round.published:
            raise Refused("Only the tables of a published round before the cut can be closed together.")
        if not confirmed:
            how = "end as draws, or on the games recorded so far" if as_draws else "become double losses"
            raise Unconfirmed(f"These tables have no report, and will {how}: {listed([m.table for m in matches], 40)}.")
        for match in matches:
            sheet = Scoresheet(match.pk)
            old = sheet.result
            if as_draws:
                write_scores.end_unplayed(sheet)
            else:
                write_scores.lose_all(sheet)
            write_scores.save(write, sheet, "closed: {}", sheet.result, old=old)
    return len(matches)


def record_no_show(*, actor: Actor, match: Match, absent: int | None, version: int) -> None:
    """The absent entry loses and is dropped; staff can readmit it. With no entry given, everyone loses and stays in.

    A second no-show at one table is a loss for both. In a cut, two who both lose are both out.
    """
    actor.require_staff()
    with reports.reporting(actor, match) as (write, sheet):
        write.actor.require_staff()
        write_scores.require_current(sheet, version)
        old, entry = sheet.result, sheet.entry(absent)
        opponent_left = all(each.entry.status != Entry.Status.ACTIVE for each in sheet.lines if each.entry != entry)
        won_by_no_show = any(game.kind == Game.Kind.NO_SHOW and game.winner_id == absent for game in sheet.games)
        if absent is None or (entry and len(sheet.lines) == 2 and opponent_left and won_by_no_show):
            write_scores.lose_all(sheet)
        elif entry is None or len(sheet.lines) > 2:
            raise Refused("Choose which player of a duel did not show.")
        else:
            write_scores.drop_games(sheet, 0)
            write_scores.forfeit(sheet, entry.pk, Game.Kind.NO_SHOW)
        write_scores.save(write, sheet, "no-show: {}", sheet.result, old=old)
        if entry:
            drop_entry(actor=actor, entry=entry)


def set_lone_result(*, actor: Actor, match: Match, bye: bool) -> None:
    """Make a round with no opponent a bye, or an assigned loss."""
    actor.require_staff()
    with writing(match.round.event, actor) as write:
        sheet = Scoresheet(match.pk)
        if len(sheet.lines) != 1:
            raise Refused("That player has an opponent in this round.")
        (line,), old = sheet.lines, sheet.result
        (row,) = sheet.scoring.bye_for(line.entry_id) if bye else sheet.scoring.loss_for(line.entry_id)
        if (line.wins, line.draws, line.points) != (row.wins, 0, row.points):
            line.wins, line.draws, line.points = row.wins, 0, row.points
            line.save()
            Match.objects.filter(pk=match.pk).update(status=Status.CONFIRMED)
            write.audit("{}, {}: {}.", sheet.match.round, line.entry, sheet.result, old=old, only=[])
