"""Who should meet whom in the next round, for each kind of stage. Nothing here writes."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from tournaments import rules
from tournaments.events.models import Entry, Round, Stage
from tournaments.events.queries.standings import bracket_of, confirmed_matches, cut_is_finished, swiss_standings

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
    if stage.day_one_rounds and stage.day_two_points is not None and round.number > stage.day_one_rounds:
        day_one = swiss_standings(round.event, entries, stage.day_one_rounds).rows
        through = {row.player for row in day_one if row.points >= stage.day_two_points}
        return [entry for entry in entries if entry.pk in through]
    return entries


def draw(round: Round, by_hand: Sequence[tuple[int, ...]] = ()) -> list[Draw]:
    """The tables `by_hand` stay as they are. Raises `rules.FixableError`."""
    if round.stage.is_cut:
        return _cut(round)
    return _round_robin(round) if round.stage.kind == Kind.ROUND_ROBIN else _swiss(round, by_hand)


def sides_for(stage: Stage) -> tuple[str, str] | None:
    """The sides that a pairing assigns. A double-sided match has none, since it plays both."""
    sides = stage.event.sides
    return (sides[0], sides[1]) if sides and stage.best_of == 1 else None


def _swiss(round: Round, by_hand: Sequence[tuple[int, ...]]) -> list[Draw]:
    stage, entries = round.stage, eligible(round)
    playing = {entry.pk for entry in entries}
    kept = [Draw(table, BY_HAND, by_hand=True) for table in by_hand if playing.issuperset(table)]
    placed = {entry_id for table in kept for entry_id in table.entries}
    entries = [entry for entry in entries if entry.pk not in placed]
    if kept and len(entries) < 2:
        return kept + [Draw((entry.pk,), "Nobody else is left to play.") for entry in entries]
    down = stage.last_round_down and round.number == stage.planned_rounds and round.number > 1
    options = rules.PairingOptions(
        awarded_byes=[entry.pk for entry in entries if entry.awarded_byes >= round.number],
        groups={
            each.pk: each.group.casefold() for each in entries if each.group and round.number <= stage.apart_rounds
        },
        down_standings=[row.player for row in swiss_standings(round.event, entries).rows] if down else None,
    )
    players, history = [entry.pk for entry in entries], confirmed_matches(stage)
    if stage.kind == Kind.PODS:
        pairing = rules.pair_pods(players, history, seed=round.seed, options=options)
    else:
        kind = rules.SwissKind(stage.kind)
        pairing = rules.pair_round(
            players, history, seed=round.seed, kind=kind, sides=sides_for(stage), options=options
        )
    return _drawn(pairing) + kept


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
