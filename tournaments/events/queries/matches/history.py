"""An entry's matches, round by round."""

from dataclasses import dataclass
from itertools import groupby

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


_OF_THE_MATCH = ("match__round__number", "match", "match__stamp", "match__status", "match__evidence")
_OF_THE_LINE = ("position", "side", "entry", "entry__name", "wins", "losses", "draws", "points")
_PUBLISHED = Participant.objects.filter(match__round__published__isnull=False).order_by()
_LINES = _PUBLISHED.values_list(*_OF_THE_MATCH, *_OF_THE_LINE)


def history_of(entry: Entry, reader: int | None) -> list[Played]:
    history, at_its_tables = [], sorted(_LINES.filter(match__participants__entry=entry.pk))
    for (round, match_id, stamp, status, evidence), rows in groupby(at_its_tables, lambda row: row[:5]):
        lines, own_side = [], ""
        for side, entry_id, name, *score in (row[6:] for row in rows):
            lines.append(Line(entry_id, Named(entry_id, name), *score))
            own_side = side if entry_id == entry.pk else own_side
        opponents = [line.entry for line in lines if line.entry_id != entry.pk]
        result = "" if status == Match.Status.OPEN else describe(lines, reader)
        history.append(Played(match_id, stamp, round, standing_of(status, evidence), own_side, opponents, result))
    return history
