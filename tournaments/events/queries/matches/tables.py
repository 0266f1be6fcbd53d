"""A round's tables, each with its players."""

from dataclasses import dataclass
from itertools import groupby

from django.db.models import F

from tournaments.events.models import Match, Participant, Round
from tournaments.events.queries.matches.scoresheet import describe


@dataclass(frozen=True)
class Table:
    match: Match
    lines: list[Participant]

    @property
    def result(self) -> str:
        return "" if self.match.status == Match.Status.OPEN else describe(self.lines)

    @property
    def entry_ids(self) -> list[int]:
        return [line.entry_id for line in self.lines]


def tables_of(round: Round | None) -> list[Table]:
    """In one query, so that a change made meanwhile is seen wholly or not at all."""
    if round is None:
        return []
    lines = Participant.objects.filter(match__round=round).select_related("entry", "match")
    ordered = lines.order_by(F("match__table").asc(nulls_last=True), "match_id", "position")
    tables = [Table(match, list(its)) for match, its in groupby(ordered, lambda line: line.match)]
    for table in tables:
        table.match.round = round
    return tables


def by_name(found: list[Table]) -> list[tuple[Participant, Table, list[Participant]]]:
    """Each player with their table and their opponents, in the order of the alphabet."""
    seats = [
        (line, table, [each for each in table.lines if each is not line]) for table in found for line in table.lines
    ]
    return sorted(seats, key=lambda seat: seat[0].entry.name.casefold())
