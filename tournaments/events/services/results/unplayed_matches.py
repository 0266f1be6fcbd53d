"""Settling, in one go, the matches that a round's deadline finds unplayed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from django.db import transaction

from tournaments.errors import Refused, Stale
from tournaments.events.access import Actor
from tournaments.events.models import Case, Event, Game, Match, Participant
from tournaments.events.queries.matches.scoresheet import Score, Scoresheet
from tournaments.events.services.base import Write, writing
from tournaments.events.services.results import judging, reports, write_scores
from tournaments.events.services.rounds import deadlines
from tournaments.events.services.rounds.pairing import current_round

ACCEPT, LOSS, DRAW, EXTEND, WIN = "accept", "loss", "draw", "extend", "win-"


@dataclass(frozen=True)
class Settlement:
    match_id: int
    stamp: int  # the match's, as staff saw it
    outcome: str  # a key of `outcomes_for`


@dataclass
class Settled:
    count: int = 0
    left: list[str] = field(default_factory=list)  # for each match that was left as it is, why


def outcomes_for(match: Match, lines: Sequence[Participant], in_cut: bool) -> dict[str, str]:
    """What can be done with a match, each with its label. A dispute is for a judge."""
    outcomes = {}
    if match.status == Match.Status.REPORTED:
        outcomes[ACCEPT] = "Accept the report"
    if match.status == Match.Status.OPEN:
        outcomes[LOSS] = "Double loss" if len(lines) == 2 else "A loss for all"
        if not in_cut:
            outcomes[DRAW] = "End it as it stands" if any(line.wins for line in lines) else "Draw"
        outcomes |= {f"{WIN}{line.entry_id}": f"Win for {line.entry.name}" for line in lines}
    return {} if match.counts else outcomes | {EXTEND: "Extend"}


def settle_matches(
    *, actor: Actor, event: Event, round_id: int, settlements: Sequence[Settlement], until: datetime | None = None
) -> Settled:
    """A match at which anything has happened since staff looked is left alone, and the others are settled.

    `until` is the new deadline of those that are extended.
    """
    actor.require_staff()
    with writing(event, actor) as write:
        round, settled = current_round(write, round_id, None), Settled()
        if round.published is None:
            raise Refused(f"{round} is still a draft.")
        if any(each.outcome == EXTEND for each in settlements):
            if until is None:
                raise Refused("Say until when the extended matches may be played.")
            deadlines.require_extension(until, round.deadline, write.event.time_zone)
        tables = dict(round.matches.values_list("pk", "table"))
        for each in settlements:
            if each.match_id not in tables:
                settled.left.append("A match was left out, because its pairing has been changed.")
                continue
            try:
                with transaction.atomic():
                    _settle(write, Scoresheet(each.match_id), each, until)
                settled.count += 1
            except Refused as refusal:
                settled.left.append(f"Table {tables[each.match_id]} was left as it is. {refusal}")
    return settled


def _settle(write: Write, sheet: Scoresheet, settlement: Settlement, until: datetime | None) -> None:
    match, outcome, old = sheet.match, settlement.outcome, sheet.result
    if match.stamp != settlement.stamp:
        raise Stale(f"It changed after you opened the list, and now stands at: {old}.")
    if outcome not in outcomes_for(match, sheet.lines, sheet.stage.is_cut):
        raise Refused("It cannot be settled in that way.")
    if not write.actor.at_table(write.event, sheet.entry_ids).is_staff:
        raise Refused("It is your own match, so ask another of the staff.")
    if outcome == EXTEND:
        deadlines.extend(write, sheet, until)
    elif outcome == ACCEPT:
        reports.confirm(write, sheet)
    else:
        _end(sheet, outcome)
        write_scores.save(write, sheet, "settled at the deadline: {}", sheet.result, old=old)
    # A judge was shown the table's call beside it, so this is the answer.
    for call in match.cases.filter(kind=Case.Kind.CALL, closed=None) if write.actor.judges else ():
        ruling = "Extended." if outcome == EXTEND else f"Settled: {sheet.describe()}."
        judging.rule_on(actor=write.actor, case=call, ruling=ruling)


def _end(sheet: Scoresheet, outcome: str) -> None:
    if outcome == LOSS:
        write_scores.lose_all(sheet)
    elif outcome == DRAW:
        write_scores.end_unplayed(sheet)
    else:
        _award(sheet, int(outcome.removeprefix(WIN)))


def _award(sheet: Scoresheet, winner: int) -> None:
    """As a no-show, which statistics leave out, but nobody is dropped for one missed week."""
    losers = [entry_id for entry_id in sheet.entry_ids if entry_id != winner]
    if len(losers) == 1:
        write_scores.forfeit(sheet, losers[0], Game.Kind.NO_SHOW)
    else:
        wins = tuple(int(entry_id == winner) for entry_id in sheet.entry_ids)
        write_scores.set_score(sheet, Score(wins, kind=Game.Kind.NO_SHOW), by_staff=True)
        write_scores.close(sheet, reporter=None)
