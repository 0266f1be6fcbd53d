"""A season's points table. It is the same for every reader, so it holds only what any visitor may see."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django.core.cache import cache

from tournaments.accounts.models import is_neutral
from tournaments.events.models import Entry, Event, Member, Participant
from tournaments.events.queries.standings import final_places, has_places, places_are_final, swiss_standings
from tournaments.seasons.models import Appearance, Season
from tournaments.seasons.points import Finish, Result, rank_players
from tournaments.seasons.regulars_index import RegularsIndex, loose_key, stem

CACHE_SECONDS = 24 * 3600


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

    @property
    def played(self) -> list[Event]:
        """The events that have a column."""
        begun = {event for line in self.lines for event in line.results}
        return [event for event in self.events if event.pk in begun]


def table_of(season: Season) -> Table:
    """Each member of a team gets the team's finish."""
    events = list(season.public_events())
    appearances = Appearance.objects.filter(listing__player_list=season.player_list_id, listing__event__in=events)
    regulars = dict(appearances.values_list("member", "regular"))
    people, members = RegularsIndex(season.player_list_id, appearances), defaultdict(list)
    stored = Member.objects.filter(entry__event__in=events).values_list("entry__event", "pk", "entry", "name")
    for event_id, member, entry, name in stored:
        members[event_id].append((member, entry, name))

    # A player is a person's id, or for a member who is on no list, the negative of the member's.
    finishes: defaultdict[int, dict[int, Finish]] = defaultdict(dict)
    entries: defaultdict[int, dict[int, int]] = defaultdict(dict)
    names: defaultdict[int, list[str]] = defaultdict(list)
    for event in events:
        by_entry = finishes_in(event)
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


def finishes_in(event: Event) -> dict[int, Finish]:
    """By entry, for those who sat down in a published round."""
    key = f"finishes:{event.pk}:{event.created.timestamp()}:{event.version}:{event.revision}"
    if (rows := cache.get(key)) is None:
        rows = {entry: tuple(finish) for entry, finish in _finishes(event).items()}
        cache.set(key, rows, CACHE_SECONDS)
    return {entry: Finish(*row) for entry, row in rows.items()}


def _finishes(event: Event) -> dict[int, Finish]:
    seated = Participant.objects.filter(match__round__event=event, match__round__published__isnull=False)
    played, entries = set(seated.order_by().values_list("entry", flat=True).distinct()), event.entries.in_bulk()
    if event.keeps_published and event.has_only_lists and has_places(event):
        played |= entries.keys()
    if not played:
        return {}
    swiss = swiss_standings(event, entries.values())
    placed = final_places(event, swiss) if places_are_final(event) else []
    places = {each.entry_id: each.place for each in placed}
    records = {row.player: (row.points, row.wins, row.draws, row.losses) for row in swiss.rows}
    return {
        pk: Finish(places.get(pk), *records.get(pk, (0, 0, 0, 0)), entry.status == Entry.Status.DISQUALIFIED)
        for pk, entry in entries.items()
        if pk in played
    }
