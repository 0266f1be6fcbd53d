"""An entry's matches, round by round."""

from dataclasses import dataclass

from tournaments.events.models import Entry, Match
from tournaments.events.scoresheet import describe


@dataclass(frozen=True)
class Played:
    match: Match
    side: str
    opponents: list[Entry]
    result: str  # empty while there is none


def history_of(entry: Entry, reader: int | None) -> list[Played]:
    matches = Match.objects.filter(participants__entry=entry, round__published__isnull=False)
    history = []
    for match in matches.select_related("round").prefetch_related("participants__entry").order_by("round__number"):
        lines = list(match.participants.all())
        side = next(line.side for line in lines if line.entry_id == entry.pk)
        result = "" if match.status == Match.Status.OPEN else describe(lines, reader)
        history.append(Played(match, side, [line.entry for line in lines if line.entry_id != entry.pk], result))
    return history
