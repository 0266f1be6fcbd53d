"""Stages: how far the turn and the run have come, counted alike for a replay and for the engine.

A hint is stamped with its stage, so that a rez or a break is made where it was made, and not in an earlier window.
"""

from typing import NamedTuple

from engine.games.netrunner.records.replay.changes import Change
from engine.games.netrunner.records.replay.moments import CORP_SEAT, ICE, Moment, Run
from engine.games.netrunner.rules.model import events

MOVING, APPROACHING, ENCOUNTERING = range(3)
SUCCEEDED, RUN_OVER = 998, 999
"""Values of `passed` for the end of a run."""

_STEPS = {"approach-ice": APPROACHING, "encounter-ice": ENCOUNTERING}


class Stage(NamedTuple):
    """Stages only ever rise, and compare as tuples."""

    turn: int = 0
    """Counting both players' turns."""
    begun: bool = False
    runs: int = 0
    """How many have been started in this turn."""
    passed: int = 0
    """How many pieces of ice the latest run has left behind."""
    step: int = MOVING

    def same_run(self, other: "Stage") -> bool:
        return self[:3] == other[:3]


def after_change(stage: Stage, change: Change) -> Stage:
    moment = change.after
    turn = max(0, 2 * moment.round - (moment.active == CORP_SEAT))
    if moment.between_turns and moment.quiet and all(moment.kept):
        stage = max(stage, Stage(turn + 1))
    else:
        # A card can make a run as the turn begins.
        stage = max(stage, Stage(turn, bool(turn) and (not moment.starting_turn or moment.run is not None)))
    old, new = change.before.run, moment.run
    if new is None:
        return stage._replace(passed=RUN_OVER, step=MOVING) if stage.runs else stage
    if old is None or starts_a_run(change):
        stage, old = stage._replace(runs=stage.runs + 1, passed=0, step=MOVING), new
    if new.phase == "success":
        return max(stage, stage._replace(passed=SUCCEEDED, step=MOVING))
    return max(
        stage, stage._replace(passed=stage.passed + _ice_passed(old, new, change), step=_STEPS.get(new.phase, MOVING))
    )


def starts_a_run(change: Change) -> bool:
    old, new = change.before.run, change.after.run
    return new is not None and (old is None or (new.phase == "initiation" and old.phase != "initiation"))


def _ice_passed(old: Run, new: Run, change: Change) -> int:
    """With passing set to be automatic, one entry can skip steps."""
    was, now = _STEPS.get(old.phase, MOVING), _STEPS.get(new.phase, MOVING)
    inward = old.position - new.position if old.server == new.server else 0
    if inward > 0 and change.moves:
        # The position also falls when ice leaves from in front of the Runner.
        ahead = _ice_of(old.server, change.before)[: old.position]
        inward = min(inward, len(set(ahead).intersection(_ice_of(new.server, change.after)[new.position :])))
    return max(inward, int(now < was))


def _ice_of(server: str, moment: Moment) -> list[str]:
    return [card.cid for card in moment.cards.values() if (card.zone, card.server) == (ICE, server)]


def moved_on(stage: Stage) -> Stage:
    return stage._replace(passed=stage.passed + (stage.step != MOVING), step=MOVING)


def after_happening(stage: Stage, happening: events.Happening) -> Stage:
    match happening.kind:
        case events.CORP_TURN_BEGINS | events.RUNNER_TURN_BEGINS:
            return stage._replace(begun=True)
        case events.RUN_BEGINS:
            return Stage(stage.turn, stage.begun, stage.runs + 1)
        case events.APPROACH_ICE:
            return stage._replace(passed=stage.passed + (stage.step != MOVING), step=APPROACHING)
        case events.ENCOUNTER if stage.step == APPROACHING:
            return stage._replace(step=ENCOUNTERING)
        case events.PASS_ICE | events.APPROACH_SERVER:
            return moved_on(stage)
        case events.SUCCESSFUL_RUN:
            return stage._replace(passed=SUCCEEDED, step=MOVING)
        case events.BREACH if happening.run and happening.run.reached:
            # A run that cannot be declared successful still breaches.
            return stage._replace(passed=SUCCEEDED, step=MOVING)
        case events.RUN_ENDS:
            return stage._replace(passed=RUN_OVER, step=MOVING)
    return stage
