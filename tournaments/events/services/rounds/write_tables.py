"""Storing a round's tables. Callers hold the event's lock."""

from collections.abc import Sequence
from itertools import count
from random import Random

from django.db.models import F

from tournaments.events.models import Entry, Evidence, Match, Participant, Round
from tournaments.events.presets import preset_of
from tournaments.events.queries.next_pairing import Draw, sides_for
from tournaments.events.services.base import Write


def seat(write: Write, round: Round, draws: Sequence[Draw], *, lone_loss: bool = False) -> None:
    """Add these tables at the lowest free numbers, but a player who cannot move at their own."""
    stage, scoring, sides = round.stage, round.stage.scoring, sides_for(round.stage)
    matches, lines = [], []
    for draw, table in zip(draws, _table_numbers(round, draws), strict=True):
        match = Match(round=round, table=table, why=draw.why, by_hand=draw.by_hand, slot=draw.slot)
        matches.append(match)
        if table is None:
            match.status, match.evidence = Match.Status.CONFIRMED, Evidence.CONFIRMED
            (row,) = scoring.loss_for(*draw.entries) if lone_loss else scoring.bye_for(draw.entries[0])
            lines.append(Participant(match=match, entry_id=row.player, position=0, wins=row.wins, points=row.points))
            continue
        # A pod is seated in turn order.
        if preset_of(write.event).choice_of_start and not write.event.sides and len(draw.entries) == 2:
            by_lot = Random(f"{round.seed}:{table}").choice(draw.entries)
            match.chooser_id = min(draw.entries, key=stage.seeds.index) if stage.is_cut else by_lot
        for position, entry_id in enumerate(draw.entries):
            side = sides[position] if sides else ""
            lines.append(Participant(match=match, entry_id=entry_id, position=position, side=side))
    Match.objects.bulk_create(matches)
    Participant.objects.bulk_create(lines)
    Round.objects.filter(pk=round.pk).update(version=F("version") + 1)


def _table_numbers(round: Round, draws: Sequence[Draw]) -> list[int | None]:
    taken = set(round.matches.values_list("table", flat=True))
    fixed = dict(Entry.objects.filter(event=round.event_id).exclude(fixed_table=None).values_list("pk", "fixed_table"))
    numbers: dict[int, int | None] = {index: None for index, draw in enumerate(draws) if len(draw.entries) == 1}
    for index, draw in enumerate(draws):
        wanted = next((fixed[each] for each in draw.entries if each in fixed and fixed[each] not in taken), None)
        if wanted and index not in numbers:
            numbers[index] = wanted
            taken.add(wanted)
    free = (number for number in count(1) if number not in taken)
    return [numbers[index] if index in numbers else next(free) for index in range(len(draws))]
