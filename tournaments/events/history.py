"""An entry's matches, round by round."""

from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from django.db.models import QuerySet

from tournaments.events.models import Entry, Match, Participant
from tournaments.events.scoresheet import describe
from tournaments.prepared import prepared


@dataclass(frozen=True)
class Played:
    match: Match
    side: str
    opponents: list[Entry]
    result: str  # empty while there is none


@prepared
def _lines_at_tables_of(entry_id: int) -> QuerySet[Participant]:
    lines = Participant.objects.filter(match__participants__entry=entry_id, match__round__published__isnull=False)
    of_the_match = (f"match__{name}" for name in ("status", "evidence", "stamp", "round__number"))
    shown = lines.only("side", "wins", "losses", "draws", "points", "entry__name", *of_the_match)
    return shown.select_related("match__round", "entry").order_by("match__round__number", "match_id", "position")


def history_of(entry: Entry, reader: int | None) -> list[Played]:
    history = []
    for _, table in groupby(_lines_at_tables_of(entry.pk), attrgetter("match_id")):
        lines = list(table)
        match, side = next((line.match, line.side) for line in lines if line.entry_id == entry.pk)
        result = "" if match.status == Match.Status.OPEN else describe(lines, reader)
        history.append(Played(match, side, [line.entry for line in lines if line.entry_id != entry.pk], result))
    return history
