"""An entry's matches, round by round."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from tournaments.events.models import Entry, Match, Participant, Round
from tournaments.events.models.matches import standing_of
from tournaments.events.queries.matches.scoresheet import Line, NamedEntry, describe


class Pairing(NamedTuple):
    round: Round
    match_id: int
    stamp: int
    status: str


def pairings_of(entry: Entry, rounds: Mapping[int, Round]) -> list[Pairing]:
    """Its matches in those rounds, the latest last. It reads far less than `history_of`."""
    lines = Participant.objects.filter(entry=entry.pk).order_by()
    rows = lines.values_list("match__round", "match", "match__stamp", "match__status")
    found = [Pairing(rounds[round], match, stamp, status) for round, match, stamp, status in rows if round in rounds]
    return sorted(found, key=lambda pairing: pairing.round.number)


@dataclass(frozen=True)
class PlayedMatch:
    match_id: int
    round: int
    standing: str
    side: str
    opponents: list[NamedEntry]
    result: str  # empty while there is none


_OF_THE_MATCH = ("match__round__number", "match", "match__status", "match__evidence")
_OF_THE_LINE = ("position", "side", "entry", "entry__name", "wins", "losses", "draws", "points")
_PUBLISHED = Participant.objects.filter(match__round__published__isnull=False).order_by()
_LINES = _PUBLISHED.values_list(*_OF_THE_MATCH, *_OF_THE_LINE)


def history_of(entry: Entry, reader: int | None) -> list[PlayedMatch]:
    history, at_its_tables = [], sorted(_LINES.filter(match__participants__entry=entry.pk))
    for (round, match_id, status, evidence), rows in groupby(at_its_tables, lambda row: row[:4]):
        lines, own_side = [], ""
        for side, entry_id, name, *score in (row[5:] for row in rows):
            lines.append(Line(entry_id, NamedEntry(entry_id, name), *score))
            own_side = side if entry_id == entry.pk else own_side
        opponents = [line.entry for line in lines if line.entry_id != entry.pk]
        result = "" if status == Match.Status.OPEN else describe(lines, reader)
        history.append(PlayedMatch(match_id, round, standing_of(status, evidence), own_side, opponents, result))
    return history
