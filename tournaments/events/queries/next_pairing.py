"""Who should meet whom in the next round, for each kind of stage. Nothing here writes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from random import Random

from django.db.models import Max

from tournaments import rules
from tournaments.events.models import Entry, Event, Match, Participant, Round, Stage
from tournaments.events.queries.standings import (
    adjusted_points,
    bracket_of,
    confirmed_matches,
    cut_is_finished,
    swiss_standings,
)

Kind = Stage.Kind
BY_HAND = "Paired by staff."


@dataclass(frozen=True)
class Draw:
    """One table, or with one entry a bye. With sides, the first entry takes the first side."""

    entries: tuple[int, ...]
    why: str
    by_hand: bool = False
    slot: int | None = None


def eligible(round: Round) -> list[Entry]:
    """The entries that a round of stage 1 should seat: those still in, and on day two, above its line."""
    stage, entries = round.stage, list(round.event.entries.filter(status=Entry.Status.ACTIVE))
    if stage.kind == Kind.ROUND_ROBIN and round.number > 1:
        scheduled = set(stage.seeds)
        entries = [entry for entry in entries if entry.pk in scheduled]
    if stage.day_one_rounds and stage.day_two_points is not None and round.number > stage.day_one_rounds:
        day_one = swiss_standings(round.event, entries, stage.day_one_rounds).rows
        through = {row.player for row in day_one if row.points >= stage.day_two_points}
        return [entry for entry in entries if entry.pk in through]
    return entries


def can_be_paired(round: Round) -> bool:
    """Whether a round of stage 1, which need not be saved, has enough players and, in a round robin, opponents."""
    stage, entries = round.stage, eligible(round)
    if stage.kind == Kind.PODS:
        return sum(entry.awarded_byes < round.number for entry in entries) >= 3
    scheduled = max(len(stage.seeds) - 1 + len(stage.seeds) % 2, 1)
    if stage.kind == Kind.ROUND_ROBIN and round.number > scheduled:
        return False
    return len(entries) >= 2


def draw(round: Round, by_hand: Sequence[tuple[int, ...]] = ()) -> list[Draw]:
    """The tables `by_hand` stay as they are. Raises `rules.FixableError`."""
    if round.stage.is_cut:
        return _cut(round)
    if round.stage.kind == Kind.ROUND_ROBIN:
        return _round_robin(round)
    if plays_in_draft_pods(round.stage):
        return _in_draft_pods(round, by_hand)
    return _swiss(round, eligible(round), by_hand, pairing_history(round.stage))


def plays_in_draft_pods(stage: Stage) -> bool:
    return stage.kind == Kind.SWISS and stage.event.limited == Event.Limited.DRAFT


def sides_for(stage: Stage) -> tuple[str, str] | None:
    """The sides that a pairing assigns. A double-sided match has none, since it plays both."""
    sides = stage.event.sides
    return (sides[0], sides[1]) if sides and stage.best_of == 1 else None


def pairing_history(stage: Stage) -> list[rules.Match[int]]:
    """A match that is still to be played, on an extension, is paired as a draw. So its players do not meet again."""
    waiting = Participant.objects.filter(match__round__stage=stage, match__round__published__isnull=False)
    rows = waiting.exclude(match__status=Match.Status.CONFIRMED).order_by("match_id", "position")
    points = stage.scoring.points(0, 0, stage.scoring.games_to_win)
    return confirmed_matches(stage) + [
        rules.Match(number, tuple(rules.Participant(line[2], 0, 1, points, line[3] or None) for line in lines))
        for (_, number), lines in groupby(
            rows.values_list("match_id", "match__round__number", "entry", "side"), lambda row: row[:2]
        )
    ]


def _kept(entries: Sequence[Entry], by_hand: Sequence[tuple[int, ...]]) -> tuple[list[Draw], list[Entry]]:
    """The tables set by hand whose players are all still in, and the entries that are left to pair."""
    playing = {entry.pk for entry in entries}
    kept = [Draw(table, BY_HAND, by_hand=True) for table in by_hand if playing.issuperset(table)]
    placed = {entry_id for table in kept for entry_id in table.entries}
    return kept, [entry for entry in entries if entry.pk not in placed]


def _in_draft_pods(round: Round, by_hand: Sequence[tuple[int, ...]]) -> list[Draw]:
    """Each pod is a Swiss event of its own, whose round 1 is across the table."""
    if len(entries := eligible(round)) < 2:
        raise rules.PairingError("A round needs at least two players. Add a player, or readmit one who dropped.")
    (kept, rest), history, draws = _kept(entries, by_hand), pairing_history(round.stage), []
    sizes = dict(round.event.entries.values_list("pod").annotate(Max("seat")).order_by())
    for pod, group in groupby(sorted(rest, key=lambda entry: entry.pod or 0), lambda entry: entry.pod):
        if round.number == 1:
            tables = _across_the_table(list(group), sizes[pod])
        elif len(seated := list(group)) > 1:
            tables = _swiss(round, seated, (), history)
        else:
            tables = [Draw((seated[0].pk,), "Nobody else is left in the pod.")]
        draws += [replace(table, why=f"Pod {pod}. {table.why}") for table in tables]
    return draws + kept


def _across_the_table(pod: Sequence[Entry], size: int) -> list[Draw]:
    seats = {entry.seat or 0: entry.pk for entry in pod if not entry.awarded_byes}
    awarded = [Draw((entry.pk,), "Awarded by staff.") for entry in pod if entry.awarded_byes]
    return _drawn(rules.pair_across(seats, size)) + awarded


def _swiss(
    round: Round, entries: Sequence[Entry], by_hand: Sequence[tuple[int, ...]], history: list[rules.Match[int]]
) -> list[Draw]:
    stage, (kept, rest) = round.stage, _kept(entries, by_hand)
    if kept and len(rest) < 2:
        return kept + [Draw((entry.pk,), "Nobody else is left to play.") for entry in rest]
    down = stage.last_round_down and round.number == stage.planned_rounds and round.number > 1
    options = rules.PairingOptions(
        awarded_byes=[entry.pk for entry in rest if entry.awarded_byes >= round.number],
        groups={each.pk: each.group.casefold() for each in rest if each.group and round.number <= stage.apart_rounds},
        down_standings=[row.player for row in swiss_standings(round.event, rest).rows] if down else None,
        adjustments=adjusted_points(round.event),
    )
    if stage.kind == Kind.PODS:
        if kept and len(rest) - len(options.awarded_byes) < 3:
            # Too few are left to make a pod beside those that staff set.
            return _swiss(round, entries, (), history)
        return _drawn(rules.pair_pods([entry.pk for entry in rest], history, seed=round.seed, options=options)) + kept
    # Looking ahead needs the whole field, with those whom staff have placed.
    options = replace(
        options,
        awarded_byes=[*options.awarded_byes, *(table.entries[0] for table in kept if len(table.entries) == 1)],
        fixed_tables=[(table.entries[0], table.entries[1]) for table in kept if len(table.entries) == 2],
        rounds_after=_rounds_after(round),
    )
    kind, playing = rules.SwissKind(stage.kind), [entry.pk for entry in entries]
    placed = {entry_id for table in kept for entry_id in table.entries}
    pairing = rules.pair_round(playing, history, seed=round.seed, kind=kind, sides=sides_for(stage), options=options)
    return [table for table in _drawn(pairing) if placed.isdisjoint(table.entries)] + kept


def _rounds_after(round: Round) -> int:
    """How many more rounds this field is planned to play. Day two has another field."""
    stage = round.stage
    last = round.number + 1 if stage.planned_rounds is None else stage.planned_rounds
    if stage.day_one_rounds and round.number <= stage.day_one_rounds:
        last = min(last, stage.day_one_rounds)
    return max(last - round.number, 0)


def _drawn(pairing: rules.Pairing[int]) -> list[Draw]:
    tables = [Draw(table.players, table.reason) for table in pairing.tables]
    return tables + [Draw((bye.player,), bye.reason) for bye in pairing.byes]


def _round_robin(round: Round) -> list[Draw]:
    """The schedule is fixed by the field and the seed of round 1. The opponent of somebody who left has a bye."""
    stage = round.stage
    schedule = rules.round_robin_rounds(stage.seeds, seed=stage.rounds.get(number=1).seed)
    if round.number > len(schedule):
        raise rules.PairingError("Everyone has met everyone, so the round robin is over.")
    playing = {entry.pk for entry in eligible(round)}
    if len(playing) < 2:
        raise rules.PairingError("A round needs at least two players. Readmit one who dropped, or end the event.")
    draws = []
    for planned in _drawn(schedule[round.number - 1]):
        if present := tuple(entry_id for entry_id in planned.entries if entry_id in playing):
            draws.append(planned if present == planned.entries else Draw(present, "The opponent has dropped."))
    return draws


def _cut(round: Round) -> list[Draw]:
    stage = round.stage
    if cut_is_finished(stage):
        raise rules.PairingError("The cut is decided. End the event.")
    if stage.kind == Kind.FINAL_TABLE:
        return [Draw(tuple(stage.seeds), "The final table.", slot=1)]
    stored = set(stage.rounds.values_list("matches__slot", flat=True))
    due = [
        match
        for match in bracket_of(stage).matches
        if match.state in ("ready", "forfeit") and match.slot.number not in stored
    ]
    history, draws = confirmed_matches(stage), []
    for match in due:
        if match.slot.round == due[0].slot.round:
            high, low = sorted((player for player in match.players if player), key=stage.seeds.index)
            why = f"Seed {stage.seeds.index(high) + 1} against seed {stage.seeds.index(low) + 1}."
            seated = _cut_sides(round, high, low, history, first_round=match.slot.round == 1)
            draws.append(Draw(seated, why, slot=match.slot.number))
    return draws


def _cut_sides(
    round: Round, high: int, low: int, history: list[rules.Match[int]], first_round: bool
) -> tuple[int, int]:
    sides, lot = sides_for(round.stage), f"{round.seed}:{high}"
    if sides is None:
        return high, low
    if not first_round:
        return rules.cut_seating((high, low), history, sides, lot)
    chosen = round.stage.side_choices.get(str(high)) or Random(lot).choice(sides)
    return (high, low) if chosen == sides[0] else (low, high)


def side_choosers(stage: Stage) -> list[int]:
    """The higher seeds of a cut's first round, for as long as they may still choose a side."""
    if not sides_for(stage) or not stage.has_bracket or stage.rounds.exists():
        return []
    opening = [match for match in bracket_of(stage).matches if match.slot.round == 1 and match.state == "ready"]
    return [min((player for player in match.players if player), key=stage.seeds.index) for match in opening]
