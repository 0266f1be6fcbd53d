"""The JSON of TopDeck's tournaments API: one event, or a list of them."""

import datetime
from collections import Counter
from collections.abc import Iterator
from typing import Any

from tournaments.files.decks.event_decks import cards_in
from tournaments.files.events.assembly import Players, assemble, bye, duel
from tournaments.files.events.published import record_in
from tournaments.files.json_values import (
    Json,
    date_in,
    games_in,
    id_in,
    name_in,
    number_in,
    object_in,
    objects,
    text_in,
)
from tournaments.files.limits import MOST_ROUNDS, MOST_SEATS, check_limit
from tournaments.files.names import name_key, some_of
from tournaments.files.recorded import (
    Published,
    RecordedDeck,
    RecordedEvent,
    RecordedSeat,
    RecordedTable,
    Remark,
    Rounds,
    UnreadableFile,
)
from tournaments.files.tables import cells
from tournaments.files.tables.score_cells import Score
from tournaments.files.text import quoted

POD_POINTS = {"win": 5, "draw": 1, "loss": 0, "bye": 5}


def is_topdeck(document: Json) -> bool:
    return "TID" in document or "tournamentName" in document or {"standings", "rounds"} <= document.keys()


def read_topdeck(document: Json, name: str, warnings: list[Remark]) -> RecordedEvent:
    about = {**object_in(document.get("data")), **document}
    reader = _Reader(warnings)
    byes: Counter[str] = Counter()
    for number, row in enumerate(objects(document.get("standings"), "standings"), 1):
        place = f"Standings, entry {number}"
        rank = number_in(row.get("standing"), place, "standing") or number
        record = record_in(row, place, "wins", "losses", "draws")
        published = Published(rank, _points(row, place), record)
        byes[reader.player(row, place, rank=rank, published=published)] = games_in(row.get("byes"), place, "byes")
    listed = objects(document.get("rounds"), "rounds")
    check_limit(len(listed), MOST_ROUNDS, "rounds")
    labels = [id_in(each.get("round"))[:40] for each in listed]
    last = max((index for index, label in enumerate(labels, 1) if (cells.round_of(label) or 0) > 0), default=0)
    rounds = [list(reader.round(each, label)) for each, label in zip(listed, labels, strict=True)]
    if not any(rounds):
        raise UnreadableFile('the file has no matches. Ask TopDeck for the event with "rounds": true.')
    swiss = [tables for tables in rounds[:last] if tables]
    _add_byes(swiss, byes, warnings)
    in_pods = any(len(table.seats) > 2 for tables in rounds for table in tables)
    if in_pods:
        warnings.append(Remark("", "the file does not say what a win is worth, so pods are scored 5, 1 and 0."))
    return assemble(
        "topdeck",
        name_in(about.get("tournamentName") or about.get("name")) or name,
        reader.players.by_id.values(),
        swiss,
        rounds[last:],
        warnings,
        date=_date(about.get("startDate"), warnings),
        source=f"https://topdeck.gg/event/{key}" if (key := id_in(about.get("TID") or about.get("tid"))) else "",
        game=name_in(about.get("game")),
        format=name_in(about.get("format")),
        decks=list(reader.decks.values()),
        points=POD_POINTS if in_pods else {},
        tiebreaking={} if in_pods else {"floor": "0.33"},
    )


def _points(row: Json, place: str) -> int | None:
    """None for a league whose points are wagered, which come as fractions."""
    points = row.get("points")
    return None if isinstance(points, float) and not points.is_integer() else number_in(points, place, "points")


def _add_byes(swiss: Rounds, byes: Counter[str], warnings: list[Remark]) -> None:
    """Real replies have no table for a bye, and only count them in the standings.

    Each goes into the first round that its player missed.
    """
    byes = byes - Counter(table.seats[0].player for tables in swiss for table in tables if len(table.seats) == 1)
    given = []
    for number, tables in enumerate(swiss, 1):
        seated = {seat.player for table in tables for seat in table.seats}
        for name in [name for name, left in byes.items() if left and name not in seated]:
            tables.append(bye(name, f"Round {number}"))
            byes[name] -= 1
            given.append(f"{name} in round {number}")
    if given:
        text = f"some byes are only in the standings. Each is put in the first round missed: {some_of(given, 10)}."
        warnings.append(Remark("", text))
    if unplaced := [name for name, left in byes.items() if left]:
        text = f"the standings give {some_of(unplaced, 10)} a bye, which is left out since they played every round."
        warnings.append(Remark("", text))


def _date(value: object, warnings: list[Remark]) -> datetime.date | None:
    if isinstance(value, int | float) and 0 < value < 10**10:
        return datetime.datetime.fromtimestamp(value, datetime.UTC).date()
    return date_in(value, warnings)


class _Reader:
    def __init__(self, warnings: list[Remark]) -> None:
        self.players = Players(warnings)
        self.keys: dict[str, str] = {}  # by name, because a reply may give ids in one list and not in the other
        self.with_ids: set[str] = set()
        self.decks: dict[str, RecordedDeck] = {}
        self.spellings: dict[str, str] = {}

    def player(self, row: Json, place: str, **details: Any) -> str:
        written, key = name_in(row.get("name")), id_in(row.get("id"))
        by_name = f"name:{name_key(written)}"
        if not key:
            key = self.keys.get(by_name, by_name)
        elif key not in self.players.by_id and by_name in self.players.by_id and by_name not in self.with_ids:
            self.with_ids.add(by_name)
            self.keys[key] = by_name
        key = self.keys.get(key, key)
        self.keys.setdefault(by_name, key)
        name = self.players.enter(key, written, place, **details)
        if name not in self.decks and (deck := self._deck(row, name, place)):
            self.decks[name] = deck
        return name

    def _deck(self, row: Json, player: str, place: str) -> RecordedDeck | None:
        sections = {
            section: {card: object_in(line).get("count", line) for card, line in object_in(lines).items()}
            for section, lines in object_in(row.get("deckObj") or row.get("deckSnapshot")).items()
            if section.casefold() != "metadata"
        }
        if any(sections.values()):
            return RecordedDeck(player, place, cards_in(sections, place, self.spellings))
        # A list may be only a link to a deck builder. Typed ones come with their line ends escaped once more.
        text = row.get("decklist")
        if isinstance(text, str) and text.strip() and not text.strip().casefold().startswith(("http", "www.")):
            return RecordedDeck(player, place, text=text.replace("\\n", "\n").replace("\\'", "'").replace("~~", ""))
        return None

    def round(self, listed: Json, label: str) -> Iterator[RecordedTable]:
        for position, table in enumerate(objects(listed.get("tables"), f"Round {label}"), 1):
            written = id_in(table.get("table"))[:20]
            place = f"Round {label}, table {written or position}"
            rows = objects(table.get("players"), place)
            names = [self.player(row, place) for row in rows]
            if len(names) == 1 or cells.is_bye(written) or cells.is_bye(text_in(table.get("status"))):
                yield from (bye(name, place) for name in names)
            elif names:
                check_limit(len(names), MOST_SEATS, "players at one table")
                yield self._table(table, rows, names, place, cells.whole_number(written))

    def _table(self, table: Json, rows: list[Json], names: list[str], place: str, number: int | None) -> RecordedTable:
        key, named = id_in(table.get("winner_id")), name_in(table.get("winner"))
        winners = [index for index, row in enumerate(rows) if key and id_in(row.get("id")) == key] or [
            index for index, row in enumerate(rows) if named and name_in(row.get("name")) == named
        ]
        games = [games_in(table.get(field), place, field) for field in ("winner_games", "loser_games")]
        most, fewest = games if len(names) == 2 else (0, 0)
        if winners and not (key == "Draw" or len(winners) > 1):
            if len(names) == 2 and most <= fewest:
                return duel(names, Score(most, most, winner=winners[0]), place, number)
            most = most or 1
            seats = [RecordedSeat(name, most if index in winners else fewest) for index, name in enumerate(names)]
        elif "draw" in (key.casefold(), named.casefold()):
            seats = [RecordedSeat(name, fewest, draws=int(not fewest)) for name in names]
        elif key or named:
            raise UnreadableFile(Remark(place, f"the winner, {quoted(named or key)}, is not one player at this table."))
        else:
            over = text_in(table.get("status")).casefold() == "completed"
            return RecordedTable(tuple(map(RecordedSeat, names)), place, number, finished=over, double_loss=over)
        return RecordedTable(tuple(seats), place, number)
