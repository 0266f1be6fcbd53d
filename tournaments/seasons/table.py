"""A season's points table. It is the same for every reader, so it holds only what any visitor may see."""

import threading
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cachetools import LRUCache

from tournaments.accounts.models import is_neutral
from tournaments.events.models import Event, Member
from tournaments.seasons.finishes import finishes_of
from tournaments.seasons.models import Appearance, Listing, PlayerList, Season
from tournaments.seasons.points import Finish, Result, rank_players
from tournaments.seasons.regulars_index import RegularsIndex, loose_key, stem

# A process keeps a table that has this many results, until its stamp changes.
LARGE_TABLE = 500
# About 50 MB.
MOST_RESULTS_KEPT = 100_000


@dataclass(frozen=True)
class Line:
    rank: int
    player: str
    points: int
    results: dict[int, Result]  # by event id, for the events that the player played
    entries: dict[int, int]  # likewise, the entry's id
    regular: int | None

    @property
    def events(self) -> int:
        return len(self.results)

    @cached_property
    def key(self) -> str:
        return loose_key(self.player)

    def as_json(self) -> dict[str, Any]:
        return {"rank": self.rank, "player": self.player, "points": self.points, "events": self.events}


@dataclass(frozen=True)
class Table:
    events: list[Event]  # the public ones, oldest first
    lines: list[Line]

    @property
    def candidates(self) -> list[Line]:
        """Who can be seeded into a final: everybody who has not deleted their account."""
        return [line for line in self.lines if not is_neutral(line.player)]

    @cached_property
    def result_count(self) -> int:
        return sum(line.events for line in self.lines)

    @cached_property
    def played(self) -> list[Event]:
        """The events that have a column."""
        begun = {event for line in self.lines for event in line.results}
        return [event for event in self.events if event.pk in begun]


_kept: LRUCache[Hashable, Table] = LRUCache(MOST_RESULTS_KEPT, getsizeof=lambda table: table.result_count)
_keeping = threading.Lock()


def stamp_of(season: Season) -> Hashable:
    """It changes whenever the table does."""
    events = season.public_events().values_list("pk", "created", "version", "revision")
    list_changed = PlayerList.objects.values_list("changed", flat=True).get(pk=season.player_list_id)
    return season.pk, season.points, list_changed, tuple(events)


def table_of(season: Season) -> Table:
    stamp = stamp_of(season)
    with _keeping:
        if stamp in _kept:
            return _kept[stamp]
    table = _work_out(season)
    if LARGE_TABLE <= table.result_count <= MOST_RESULTS_KEPT:
        with _keeping:
            _kept[stamp] = table
    return table


def _work_out(season: Season) -> Table:
    """Each member of a team gets the team's finish."""
    events = list(season.public_events())
    listings = Listing.objects.filter(event__in=events).values_list("pk", "player_list")
    own = [pk for pk, list_id in listings if list_id == season.player_list_id]
    regulars = dict(Appearance.objects.filter(listing__in=own).order_by().values_list("member", "regular"))
    people, members = RegularsIndex(season.player_list_id, regulars.values()), defaultdict(list)
    stored = Member.objects.filter(entry__event__in=events).values_list("entry__event", "pk", "entry", "name")
    for event_id, member, entry, name in stored:
        members[event_id].append((member, entry, name))

    # A player is a person's id, or for a member who is on no list, the negative of the member's.
    finishes: defaultdict[int, dict[int, Finish]] = defaultdict(dict)
    entries: defaultdict[int, dict[int, int]] = defaultdict(dict)
    names: defaultdict[int, list[str]] = defaultdict(list)
    by_event = finishes_of(events)
    for event in events:
        by_entry = by_event[event.pk]
        for member, entry, name in members[event.pk]:
            if entry in by_entry:
                player = people.person(regulars[member]) if member in regulars else -member
                player = -member if event.pk in finishes.get(player, ()) else player
                finishes[player][event.pk], entries[player][event.pk] = by_entry[entry], entry
                names[player].append(name)
    lines = [
        Line(
            row.rank,
            _public_name(people, row.player, names[row.player]),
            row.points,
            row.results,
            entries[row.player],
            row.player if row.player in people.rows else None,
        )
        for row in rank_players(finishes, season.points)
    ]
    return Table(events, sorted(lines, key=lambda line: (line.rank, line.player.casefold())))


def _public_name(people: RegularsIndex, player: int, names: list[str]) -> str:
    """The list's name, unless it may be known only from an event that is not public."""
    if (row := people.rows.get(player)) is None:
        return names[-1]
    known = row.name in names or loose_key(stem(row.name)) in {loose_key(stem(name)) for name in names}
    return row.name if known or people.chosen_name(player) else names[-1]
