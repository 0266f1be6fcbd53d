"""Which game of an event each uploaded file is of: by the file's name, or else by a record's players and decks."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from engine.core.catalogue.names import fold
from tournaments.cards.decklists import pool
from tournaments.events.models import Event, Game, Match, Member, Participant, Registration
from tournaments.events.queries.matches.match_record_to_game import game_number_of, handles_of
from tournaments.events.queries.matches.scoresheet import MOST_GAMES, Scoresheet
from tournaments.files import name_key
from tournaments.play.recorded_games import RecordedGame, RecordedSeat

LOG_NAME = re.compile(
    r"(?<![a-z])r(?:ound)?[\W_]{0,3}(\d{1,3})[\W_]{0,3}t(?:able)?[\W_]{0,3}(\d{1,6})(?!\d)"
    r"(?:[\W_]{0,3}g(?:ame)?[\W_]{0,3}(\d)(?!\d))?",
    re.IGNORECASE,
)
MOST_MATCHES_OFFERED = 12


def place_in(name: str) -> tuple[int, int, int | None] | None:
    """The round, the table and perhaps the game that a file's name gives."""
    if (named := next(reversed(list(LOG_NAME.finditer(name))), None)) is None:
        return None
    game = int(named[3] or 0)
    return int(named[1]), int(named[2]), game if 1 <= game <= MOST_GAMES else None


class Place(NamedTuple):
    match: Match
    number: int

    def __str__(self) -> str:
        return f"{self.match}, game {self.number}"

    @property
    def key(self) -> str:
        """As a file's name would say it."""
        return f"round{self.match.round.number}-table{self.match.table}-game{self.number}"


@dataclass
class CandidateGames:
    """The games that a file may be of, and any reason for doubt."""

    places: list[Place] = field(default_factory=list)
    fault: str = ""

    @property
    def is_clear(self) -> bool:
        return len(self.places) == 1 and not self.fault


class _Likeness(NamedTuple):
    """How well a table fits a record. The fields are in the order of their weight."""

    players: int
    names: int
    lists: int
    same_sides: bool


class Tables:
    """An event's published tables."""

    def __init__(self, event: Event) -> None:
        self.event = event
        published = Match.objects.filter(round__event=event, round__published__isnull=False).exclude(table=None)
        self.matches = published.select_related("round__event", "round__stage").in_bulk()
        self._by_table = {(match.round.number, match.table): match for match in self.matches.values()}

    def by_name(self, name: str) -> CandidateGames | None:
        """None if the name, with its folders', says no round and table."""
        if (named := place_in(name)) is None:
            return None
        round, table, game = named
        if (match := self._by_table.get((round, table))) is None:
            return CandidateGames(fault=f"round {round} has no table {table}.")
        if game:
            return CandidateGames([Place(match, game)])
        return CandidateGames(games_of(match))

    def by_players(self, record: RecordedGame) -> CandidateGames:
        """The games of the matches whose players best fit the record's names, then its cards, then its sides."""
        fits = [self._fit(seat) for seat in record.seats]

        def likeness(order: list[tuple[int, str]]) -> _Likeness:
            found = [fit[entry] for fit, (entry, _) in zip(fits, order, strict=True) if entry in fit]
            sides = all(side in ("", seat.side) for (_, side), seat in zip(order, record.seats, strict=True))
            return _Likeness(len(found), sum(named for named, _ in found), sum(listed for _, listed in found), sides)

        duels = {pk: table for pk, table in self._seated.items() if len(table) == len(fits) == 2}
        scores = {pk: max(likeness(table), likeness(table[::-1])) for pk, table in duels.items()}
        if (best := max(scores.values(), default=None)) is None or not best.players:
            return CandidateGames(
                fault="no match here has its players or their decks. Name it like round3-table5-game1."
            )
        matches = [self.matches[pk] for pk, score in sorted(scores.items()) if score == best]
        places = [place for match in matches[-MOST_MATCHES_OFFERED:] for place in games_of(match, record)]
        # In either case it may be a game from some other day.
        if best.players < len(fits):
            return CandidateGames(places, "only one of its players was recognised.")
        return CandidateGames(
            places, "" if best.same_sides else "its players are not on the sides that the pairing gave them."
        )

    def _fit(self, seat: RecordedSeat) -> dict[int, tuple[bool, bool]]:
        """By entry, whether it has the seat's name and whether it has a list with its cards. Most have neither."""
        named = self._named.get(name_key(seat.handle), set())
        shown = set(map(fold, [*seat.seen, *pool(seat.leaders)]))
        listed = {entry for entry, cards in self._lists if shown and shown <= cards}
        return {entry: (entry in named, entry in listed) for entry in named | listed}

    @cached_property
    def _seated(self) -> dict[int, list[tuple[int, str]]]:
        """By match, each entry with its side. In a double-sided match, it has both and so none."""
        seated = defaultdict(list)
        lines = Participant.objects.filter(match__round__event=self.event).values_list("match", "entry", "side")
        for match_id, entry, side in lines:
            if match := self.matches.get(match_id):
                seated[match_id].append((entry, "" if match.round.stage.best_of == 2 else side))
        return seated

    @cached_property
    def _named(self) -> dict[str, set[int]]:
        members = Member.objects.filter(entry__event=self.event).select_related("user").in_bulk()
        named: dict[str, set[int]] = {}
        for member_id, handles in handles_of(list(members.values())).items():
            for handle in handles:
                named.setdefault(handle, set()).add(members[member_id].entry_id)
        return named

    @cached_property
    def _lists(self) -> list[tuple[int, set[str]]]:
        listed = Registration.objects.filter(member__entry__event=self.event).exclude(decklist=None)
        decks = listed.values_list("member__entry", "decklist__cards")
        return [(entry, set(map(fold, pool(deck)))) for entry, deck in decks]


def games_of(match: Match, record: RecordedGame | None = None) -> list[Place]:
    sheet = Scoresheet(match.pk)
    if record and sheet.is_double_sided:
        # Where nothing tells the two games apart, each stays as it was said to be.
        return [Place(match, number) for number in (1, 2) if game_number_of(record, sheet, number) == number]
    played = [game.number for game in sheet.games if game.kind == Game.Kind.PLAYED] if match.counts else []
    return [Place(match, number) for number in played or range(1, sheet.scoring.best_of + 1)]
