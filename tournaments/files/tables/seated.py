"""A results table with a set of columns for each seat: a table of pods, or one that Topcut wrote.

Topcut's own has a last column, `topcut`, in which one cell holds the event's settings.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from tournaments.files.documents import Document
from tournaments.files.events.assembly import assemble, bye
from tournaments.files.events.embedded_settings import EmbeddedSettings, about_in
from tournaments.files.limits import HIGHEST_SCORE, LONGEST_NAME, MOST_FAULTS, MOST_PLAYERS, MOST_ROUNDS, check_limit
from tournaments.files.names import bare_words, name_key, tidy
from tournaments.files.recorded import (
    RecordedEvent,
    RecordedPlayer,
    RecordedSeat,
    RecordedTable,
    Remark,
    UnreadableFile,
)
from tournaments.files.tables import cells
from tournaments.files.tables.cells import BadCell
from tournaments.files.tables.columns import PLAYER, find_columns, header_likeness
from tournaments.files.tables.sheets import HEADER_WITHIN, Sheet
from tournaments.files.text import parse_json, quoted

OWN = "topcut"
CUT_ROUND = re.compile(r"cut (\d{1,2})", re.IGNORECASE)
SEAT_COLUMN = re.compile(r"([a-z]+)([1-8])")
KINDS = DOUBLE_LOSS, FORFEIT, INTENTIONAL_DRAW, TWO_FOR_ONE = (
    "double loss",
    "forfeit",
    "intentional draw",
    "two-for-one",
)
Line = defaultdict[str, str]


def is_seated_table(document: Document) -> bool:
    return any(_is_header(_columns(row)) for row in document.top_rows(header_likeness))


def _is_header(columns: dict[str, int]) -> bool:
    return {"round", "player1", "player2"} <= columns.keys() and (OWN in columns or "player3" in columns)


def _lines(sheets: Sequence[Sheet]) -> list[tuple[str, Line]]:
    """Each row's place and its cells by column."""
    found = []
    for sheet in sheets:
        for index, header in enumerate(sheet.rows[:HEADER_WITHIN]):
            if _is_header(columns := _columns(header.cells)):
                where = f"Sheet {quoted(sheet.title)}, row" if len(sheets) > 1 else "Row"
                found += [
                    (f"{where} {number}", Line(str, {key: row[at] for key, at in columns.items() if at < len(row)}))
                    for number, row in sheet.rows[index + 1 :]
                    if row[: len(header.cells)] != header.cells
                ]
                break
    return found


def _columns(headings: list[str]) -> dict[str, int]:
    columns = {"".join(bare_words(heading[:60])): place for place, heading in enumerate(headings)}
    for heading, place in list(columns.items()):
        if (seat := SEAT_COLUMN.fullmatch(heading)) and seat[1] in (*PLAYER, "seat"):
            columns[f"player{seat[2]}"] = place
    known = find_columns(headings)
    return columns | {key: known[key] for key in ("round", "table", "draws", "winner", "score") if key in known}


def read_seated(document: Document) -> RecordedEvent:
    lines, name, warnings = _lines(document.sheets(header_likeness)), document.title, list(document.warnings)
    about = next((about_in(parse_json(line[OWN]), place) for place, line in lines if line[OWN]), None)
    reader = _Reader(about, lines)
    by_round: defaultdict[int, list[RecordedTable]] = defaultdict(list)
    faults, number = [], 0
    for place, line in lines:
        try:
            if reader.is_note(line):
                warnings.append(Remark(place, "this row is not a match, so it was left out."))
            elif line["round"] or reader.name(line, 2):
                number = _round(line["round"], number)
                by_round[number].append(reader.table(line, place))
        except BadCell as fault:
            faults.append(Remark(place, str(fault)))
            if len(faults) >= MOST_FAULTS:
                break
    if faults := faults or reader.faults:
        raise UnreadableFile(*faults)
    swiss = [by_round[number] for number in range(1, max(by_round, default=0) + 1)]
    cut = [by_round[number] for number in sorted(by_round) if number < 0]
    if about is None:
        return assemble("results", name, reader.players.values(), swiss, cut, warnings)
    details = about.details(warnings)
    return assemble("topcut", about.name or name, reader.players.values(), swiss, cut, warnings, **details)


def _round(cell: str, above: int) -> int:
    """Rounds of the cut are negative, and rise as it goes on."""
    if own := CUT_ROUND.fullmatch(cell):
        return int(own[1]) - 100 * MOST_ROUNDS
    if number := cells.round_of(cell[:40]) if cell else above:
        return number
    raise BadCell(f"{quoted(cell)} is not a round. Give a number from 1 to {MOST_ROUNDS}.")


class _Reader:
    """A name with a rank beside it is exactly as Topcut wrote it. Any other was typed, and may be spelt loosely."""

    def __init__(self, about: EmbeddedSettings | None, lines: list[tuple[str, Line]]) -> None:
        self.about = about
        self.players: dict[str, RecordedPlayer] = {}
        self.spellings: dict[str, str] = {}
        self.faults: list[Remark] = []
        for place, line in lines:
            for seat in range(1, 9) if about else ():
                if line.get(f"rank{seat}") and (name := tidy(line[f"player{seat}"])) and name not in self.players:
                    self._enter(name, line, seat, place)

    def _enter(self, name: str, line: Line, seat: int, place: str) -> None:
        check_limit(len(self.players) + 1, MOST_PLAYERS, "players")
        if len(name) > LONGEST_NAME + 56:
            self.faults.append(Remark(place, "a name is too long."))
        facts = {key: line[f"{key}{seat}"] if self.about else "" for key in ("rank", "status", "seed", "place")}
        members = (tidy(line[f"{key}{seat}"]) for key in ("member", "partner") if self.about)
        self.spellings.setdefault(name_key(name), name)
        self.players[name] = RecordedPlayer(
            name,
            rank=cells.whole_number(facts["rank"]),
            dropped=name_key(facts["status"]) == "dropped",
            disqualified=name_key(facts["status"]) == "disqualified",
            cut_seed=cells.whole_number(facts["seed"]),
            cut_place=cells.whole_number(facts["place"]),
            members=tuple(filter(None, members)),
        )

    def name(self, line: Line, seat: int) -> str:
        """Empty for an empty seat."""
        if not (written := tidy(line.get(f"player{seat}", ""))) or written in self.players:
            return written
        if name_key(written) not in self.spellings and not (cells.is_blank(written) or cells.is_bye(written)):
            self._enter(written, line, seat, "")
        return self.spellings.get(name_key(written), "")

    def is_note(self, line: Line) -> bool:
        """A total or a footer has no round and at most one cell of text in the seats."""
        filled = [seat for seat in range(1, 9) if line.get(f"player{seat}")]
        is_round = CUT_ROUND.fullmatch(line["round"]) or cells.round_of(line["round"][:40])
        return not filled or (len(filled) == 1 and not is_round and not (self.about and line["rank1"]))

    def table(self, line: Line, place: str) -> RecordedTable:
        seats = {seat: name for seat in range(1, 9) if (name := self.name(line, seat))}
        if not seats:
            raise BadCell("there is no player.")
        wins = {seat: cells.games_of(line[f"wins{seat}"]) for seat in seats}
        draws, kind = cells.games_of(line["draws"]), name_key(line["kind"]) if self.about else ""
        if kind and kind not in KINDS:
            raise BadCell(f"the kind is {quoted(kind)}. Give one of these, or none: {', '.join(KINDS)}.")
        if told := name_key(line["winner"] or line["score"]):
            winners = [seat for seat, name in seats.items() if told in (name_key(name), f"{name_key(name)} won")]
            if not winners and told not in ("draw", "tie", "id") and not cells.is_bye(told):
                raise BadCell(f"the winner, {quoted(told)}, is not at this table. Give a player's name, or Draw.")
            if not any(wins.values()):
                wins, draws = {seat: int(seat in winners) for seat in seats}, int(told in ("draw", "tie", "id"))
        scored = draws or kind == DOUBLE_LOSS or any(won is not None for won in wins.values())
        if len(seats) == 1 and not (self.about and scored):
            return bye(seats[min(seats)], place)
        if len(seats) > 2 and sum(map(bool, (*wins.values(), draws))) > 1:
            raise BadCell("a pod has one winner, or is drawn.")
        sides = self.about.sides if self.about and len(seats) == 2 else None
        by_side = self.about and (self.about.kind == "single-sided" or _round(line["round"], 1) < 0)
        rows = [
            RecordedSeat(name, wins[seat] or 0, (draws or 0) * (not line[f"lost{seat}"]), self._points(line, seat))
            for seat, name in seats.items()
        ]
        if sides and by_side:
            rows = [replace(row, side=side) for row, side in zip(rows, sides, strict=True)]
        return RecordedTable(
            tuple(rows),
            place,
            cells.whole_number(line["table"]),
            finished=bool(scored),
            intentional_draw=kind == INTENTIONAL_DRAW,
            two_for_one=kind == TWO_FOR_ONE,
            double_loss=kind == DOUBLE_LOSS and not any(wins.values()),
            forfeit=kind == FORFEIT,
        )

    def _points(self, line: Line, seat: int) -> int | None:
        """Topcut writes them only where they are not what the games give."""
        if not (self.about and (cell := line[f"points{seat}"])):
            return None
        points = cells.whole_number(cell.lstrip("-−"))
        if points is None or points > HIGHEST_SCORE * 10:
            raise BadCell(f"{quoted(cell)} is not a number of points.")
        return -points if cell[0] in "-−" else points
