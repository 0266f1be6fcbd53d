"""An entry's matches, round by round."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django.db.models import QuerySet

from tournaments.events.models import Entry, Match, Participant
from tournaments.events.models.matches import standing_of
from tournaments.events.queries.matches.scoresheet import Line, Named, describe


@dataclass(frozen=True)
class Played:
    match_id: int
    stamp: int
    round: int
    standing: str
    side: str
    opponents: list[Named]
    result: str  # empty while there is none


def _lines_at_tables_of(entry_id: int) -> QuerySet[Participant, tuple[Any, ...]]:
    lines = Participant.objects.filter(match__participants__entry=entry_id, match__round__published__isnull=False)
    of_the_match = ("match", "match__stamp", "match__round__number", "match__status", "match__evidence")
    ordered = lines.order_by("match__round__number", "match_id", "position")
    return ordered.values_list(*of_the_match, "side", "entry", "entry__name", "wins", "losses", "draws", "points")


def history_of(entry: Entry, reader: int | None) -> list[Played]:
    history = []
    for (match_id, stamp, round, status, evidence), rows in groupby(_lines_at_tables_of(entry.pk), lambda row: row[:5]):
        lines, own_side = [], ""
        for side, entry_id, name, *score in (row[5:] for row in rows):
            lines.append(Line(entry_id, Named(entry_id, name), *score))
            own_side = side if entry_id == entry.pk else own_side
        opponents = [line.entry for line in lines if line.entry_id != entry.pk]
        result = "" if status == Match.Status.OPEN else describe(lines, reader)
        history.append(Played(match_id, stamp, round, standing_of(status, evidence), own_side, opponents, result))
    return history
