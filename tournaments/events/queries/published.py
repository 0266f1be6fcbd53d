"""Laying an imported event's published standings over those that its matches give."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import msgspec

from tournaments import rules
from tournaments.events.models import Entry
from tournaments.files.events.archive import Published


def published_of(entry: Entry) -> Published | None:
    return msgspec.convert(entry.published, Published | None)


def with_published(
    rows: Sequence[rules.Standing[int]], lines: Mapping[int, Published | None], *, is_incomplete: bool
) -> list[rules.Standing[int]]:
    """The Swiss in its published order. If the event lacks matches, also with the published points and records."""
    told = {row.player: lines.get(row.player) or Published() for row in rows}
    ranks = {player: line.rank or line.place for player, line in told.items()}
    shown = []
    for row in rows:
        line = told[row.player] if is_incomplete else Published()
        wins, losses, draws = line.record or (row.wins, row.losses, row.draws)
        points = row.points if line.points is None else line.points
        shown.append(replace(row, points=points, wins=wins, losses=losses, draws=draws))
    shown.sort(key=lambda row: (ranks[row.player] is None, ranks[row.player], -row.points))
    return [replace(row, rank=rank) for rank, row in enumerate(shown, 1)]


def published_places(order: Sequence[int], lines: Mapping[int, Published | None]) -> dict[int, int]:
    """Best first. Whoever has no published place follows, in the given order.

    Where nobody has one, as among a league's 5-0 lists, those with the same published record are tied.
    """
    places = {player: line.place for player in order if (line := lines.get(player)) and line.place}
    rest = [player for player in order if player not in places]
    is_ranked, tied = bool(places), dict[tuple[int, int, int], int]()
    for place, player in enumerate(rest, max(places.values(), default=0) + 1):
        record = line.record if (line := lines.get(player)) and not is_ranked else None
        places[player] = tied.setdefault(record, place) if record else place
    return dict(sorted(places.items(), key=lambda each: each[1]))
