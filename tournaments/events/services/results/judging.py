"""Judge calls, rulings and penalties."""

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from tournaments.errors import Refused, Stale
from tournaments.events.access import Actor
from tournaments.events.models import Case, Entry, Game, Match, Penalty, Round
from tournaments.events.queries.audit import Phrase, Typed
from tournaments.events.queries.matches.scoresheet import Scoresheet
from tournaments.events.services.base import Write, writing
from tournaments.events.services.results import write_scores

Level = Penalty.Level
LOSSES = (Level.GAME_LOSS, Level.MATCH_LOSS)

INFRACTION_LENGTH = 200
NOTE_LENGTH = 2000


def call_judge(*, actor: Actor, match: Match, text: str = "") -> Case:
    """A table has one call at a time."""
    with writing(match.round.event, actor) as write:
        if not match.round.published or not match.participants.filter(entry=actor.entry_id).exists():
            raise PermissionDenied("Only a player at this table can call a judge to it.")
        if (call := match.cases.filter(kind=Case.Kind.CALL, closed=None).first()) is None:
            call = Case.objects.create(match=match, kind=Case.Kind.CALL, raised_by_id=actor.entry_id, text=text)
            write.audit("{}: called a judge.", match, only=[match], statistics=False)
    return call


def rule_on(*, actor: Actor, case: Case, ruling: str) -> None:
    """Close a case. A dispute closes when its result is confirmed or corrected, and this then adds the reasons."""
    actor.require_judge()
    with writing(case.match.round.event, actor) as write:
        case.refresh_from_db()
        if case.kind == Case.Kind.DISPUTE and not case.closed:
            raise Refused("Confirm the reported result or enter the right one. That settles the dispute.")
        if case.kind == Case.Kind.DISPUTE:
            ruling = case.ruling if ruling in case.ruling else f"{case.ruling} {ruling}"
        elif case.closed and ruling != case.ruling:
            raise Stale(f"{case.judge} has ruled on this already: {case.ruling}")
        if not case.closed or ruling != case.ruling:
            case.closed, case.judge, case.ruling = case.closed or timezone.now(), actor.name, ruling
            case.save()
            write.audit("{}: ruled on a {}.", case.match, str(case).lower(), only=[case.match], statistics=False)


def give_penalty(*, actor: Actor, entry: Entry, level: str, infraction: str = "", note: str = "") -> Penalty:
    """A loss falls on the match under way, or else on the next one. A disqualification also ends the entry's event."""
    actor.require_judge()
    if not (note if level == Level.NOTE else infraction).strip():
        raise Refused("Write the note." if level == Level.NOTE else "Say what the penalty is for.")
    with writing(entry.event, actor) as write:
        round = write.event.rounds.published().last()
        penalty = Penalty.objects.create(
            entry=entry,
            level=Level(level),
            infraction=infraction,
            note=note,
            round_number=round.number if round else 0,
            judge=actor.name,
        )
        # Scorekeepers read the audit trail, so it holds no private note.
        write.audit(
            "{} for {}{}",
            penalty,
            entry,
            "." if level == Level.NOTE else Phrase(": {}", Typed(infraction)),
            only=[] if level == Level.NOTE else [entry],
            statistics=False,
        )
        if level == Level.DISQUALIFICATION:
            Entry.objects.filter(pk=entry.pk).update(status=Entry.Status.DISQUALIFIED)
            write.affects(only=[entry])
        if round and level in (*LOSSES, Level.DISQUALIFICATION):
            _apply(write, penalty, round)
        if level == Level.DISQUALIFICATION:
            write_scores.forfeit_leavers(write)
    return penalty


def withdraw_penalty(*, actor: Actor, penalty: Penalty) -> None:
    """Strike a penalty from the record. A game that it decided is corrected like any other result."""
    actor.require_judge()
    with writing(penalty.entry.event, actor) as write:
        if Penalty.objects.filter(pk=penalty.pk).delete()[0]:
            write.audit(
                "Withdrew a {} for {}.",
                str(penalty).lower(),
                penalty.entry,
                old=Typed(penalty.infraction),
                only=[] if penalty.level == Level.NOTE else [penalty.entry],
                statistics=False,
            )


def apply_pending_penalties(write: Write, round: Round) -> None:
    for penalty in Penalty.objects.filter(entry__event=write.event, level__in=LOSSES, match=None):
        _apply(write, penalty, round)


def _apply(write: Write, penalty: Penalty, round: Round) -> None:
    if (match := round.matches.filter(participants__entry=penalty.entry_id).exclude(table=None).first()) is None:
        return
    sheet = Scoresheet(match.pk)
    if match.counts:
        # A win that came only from the opponent's own match loss makes this a double loss.
        theirs = match.penalties.exclude(entry=penalty.entry_id).exclude(level=Level.GAME_LOSS)
        if penalty.level != Level.GAME_LOSS and len(sheet.lines) == 2 and theirs.exists() and not round.stage.is_cut:
            old, penalty.match = sheet.result, match
            penalty.save()
            write_scores.lose_all(sheet)
            write_scores.save(write, sheet, "a match loss for both", old=old)
        return
    if sheet.next_game is None and penalty.level == Level.GAME_LOSS and len(sheet.lines) == 2:
        return
    old, penalty.match = sheet.result, match
    penalty.save()
    if len(sheet.lines) == 2 and penalty.level == Level.GAME_LOSS:
        write_scores.add_game(
            sheet, next(each for each in sheet.entry_ids if each != penalty.entry_id), Game.Kind.PENALTY
        )
        if sheet.scoring.is_decided(sheet.winners):
            write_scores.close(sheet, reporter=None)
    elif len(sheet.lines) == 2:
        # A match loss is of the whole match, so games won before it are not kept.
        write_scores.drop_games(sheet, 0)
        write_scores.forfeit(sheet, penalty.entry_id, Game.Kind.PENALTY)
    elif write_scores.barred_from_pod(sheet).issuperset(sheet.entry_ids):
        write_scores.lose_all(sheet)
    elif any(game.winner_id == penalty.entry_id for game in sheet.games):
        # The pod's reported winner has lost it, so the others settle it again.
        write_scores.drop_games(sheet, 0)
    elif sheet.games:
        write_scores.total_games(sheet)
    write_scores.save(write, sheet, "{} for {}", str(penalty).lower(), penalty.entry, old=old)
