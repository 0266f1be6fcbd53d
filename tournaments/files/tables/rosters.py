"""A roster: a table of players, or a bare list of names."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from tournaments.files.decks.single_decks import is_single_deck
from tournaments.files.documents import Document
from tournaments.files.events.tom import is_tom, registered_names
from tournaments.files.limits import LONGEST_NAME, MOST_FAULTS, MOST_PLAYERS, MOST_ROUNDS, check_limit
from tournaments.files.names import bare_words, name_key, tidy
from tournaments.files.recorded import Published, Record, Remark, UnreadableFile
from tournaments.files.tables import cells
from tournaments.files.tables.columns import PLAYER, find_columns
from tournaments.files.tables.sheets import HEADER_WITHIN, Row, Sheet
from tournaments.files.text import quoted
from tournaments.files.zips import File

# Within a column, an earlier name is preferred when a header has several.
HEADINGS = {
    "name": (
        *("playername", "fullname", "displayname"),
        *(word for word in PLAYER if word not in ("team", "p")),
        *("players", "names", "participant", "attendee", "nombre", "nom", "nome"),
    ),
    "first": ("firstname", "first", "givenname", "forename", "vorname", "prenom"),
    "last": ("lastname", "last", "surname", "familyname", "nachname", "apellido"),
    "handle": ("username", "nickname", "screenname", "handle"),
    "team": ("team", "teamname"),
    "group": ("group", "club", "family", "store"),
    "archetype": ("archetype", "deck", "deckname", "decklistname"),
    "byes": ("byes", "awardedbyes"),
    "table": ("fixedtable", "fixedseat", "fixedseating"),
    "place": ("place", "rank", "placing", "standing"),
    "points": ("points", "matchpoints", "pts"),
    "record": ("matchrecord", "record"),
}
# Melee's exports name a column after where it is in its JSON. Its plain name has the last name first.
MELEE_HEADINGS = {"teamplayers1name": "username", "decklists1decklistname": "decklistname"}
MELEE_PREFIX = "teamplayers1"
COLUMN_OF = {heading: (column, rank) for column, names in HEADINGS.items() for rank, heading in enumerate(names)}
TOTALS = {"total", "totals", "sum", "count"}
LIST_MARK = re.compile(r"(?:\d{1,5}[.)]|[-*•]) +")
RECORD = re.compile(r"(\d{1,3})[-–/](\d{1,3})(?:[-–/](\d{1,3}))?")
WAY_OUT = "Give a list of names, or a table with a column called name."


@dataclass(frozen=True, slots=True)
class RosterLine:
    place: str
    name: str
    team: str = ""
    group: str = ""
    archetype: str = ""
    awarded_byes: int = 0
    fixed_table: int | None = None
    published: Published = field(default_factory=Published)  # where the table is of standings


@dataclass(frozen=True, slots=True)
class Roster:
    lines: list[RosterLine] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)


def is_roster(document: Document) -> bool:
    """Only a header tells a roster from any other text."""
    headers = [row for row in document.top_rows(_likeness) if _has_names(_columns(row))]
    return bool(headers) and all(find_columns(row).keys().isdisjoint({"round", "player2", "score"}) for row in headers)


def read_roster(content: bytes, encoding: str = "") -> Roster:
    """A name that comes again is left out with a warning, since a repeated row is likelier than a namesake."""
    roster, faults, seen = Roster(), list[Remark](), dict[str, str]()
    document = Document(File("", content), encoding)
    rows = _rows(document)
    roster.warnings.extend(document.warnings)
    for row, columns in rows:
        place = f"Row {row.number}"
        cell = defaultdict(str, {column: tidy(row.cells[at]) for column, at in columns.items() if at < len(row.cells)})
        whole = f"{cell['first'] or cell['name']} {cell['last']}".strip()
        name = (whole if "first" not in columns and "last" in columns else cell["name"]) or whole or cell["handle"]
        byes, table = (
            0 if cells.is_blank(cell[column]) else cells.whole_number(cell[column]) for column in ("byes", "table")
        )
        if (
            cells.is_blank(name)
            or cells.is_bye(name)
            or name.startswith(("# ", "```"))
            or name_key(name).strip(":") in TOTALS
        ):
            roster.warnings.append(Remark(place, "this row names no player, so it was left out."))
        elif len(name) > LONGEST_NAME:
            faults.append(Remark(place, f"a name is longer than {LONGEST_NAME} characters."))
        elif byes is None or byes > MOST_ROUNDS or table is None:
            written = cell["table" if table is None else "byes"]
            faults.append(Remark(place, f"{quoted(written)} is not a number of byes or of a table."))
        elif (earlier := seen.setdefault(name_key(name), place)) != place:
            remark = f"{name} is in {earlier.lower()} too, and is entered once. Give a namesake another spelling."
            roster.warnings.append(Remark(place, remark))
        else:
            details = cell["team"], cell["group"][:60], cell["archetype"][:LONGEST_NAME]
            roster.lines.append(RosterLine(place, name, *details, byes, table or None, _published(cell)))
            check_limit(len(roster.lines), MOST_PLAYERS, "players")
        if len(faults) >= MOST_FAULTS:
            break
    if faults:
        raise UnreadableFile(*faults)
    if not roster.lines:
        raise UnreadableFile("the file names no players.")
    return roster


def _published(cell: dict[str, str]) -> Published:
    record = RECORD.fullmatch(cell["record"])
    place, points = cells.whole_number(cell["place"].rstrip(".")), cells.whole_number(cell["points"])
    return Published(place, points, Record(*(int(each or 0) for each in record.groups())) if record else None)


def _columns(headings: list[str]) -> dict[str, int]:
    words = ("".join(bare_words(heading[:60].partition("(")[0])) for heading in headings[:100])
    names = (MELEE_HEADINGS.get(each, each.removeprefix(MELEE_PREFIX)) for each in words)
    known = [(*COLUMN_OF[name], place) for place, name in enumerate(names) if name in COLUMN_OF]
    return {column: place for column, _, place in sorted(known, reverse=True)}


def _likeness(headings: list[str]) -> int:
    return len(_columns(headings))


def _has_names(columns: dict[str, int]) -> bool:
    return not columns.keys().isdisjoint({"name", "first", "last", "handle"})


def _rows(document: Document) -> list[tuple[Row, dict[str, int]]]:
    if is_tom(document):
        return [(Row(number, [name]), {"name": 0}) for number, name in enumerate(registered_names(document), 1)]
    if not document.is_table:
        raise UnreadableFile(f"the file seems to be {document.looks_like}, not a roster. {WAY_OUT}")
    sheets = document.sheets(_likeness)
    for sheet in sheets:
        top = [(index, _columns(row.cells)) for index, row in enumerate(sheet.rows[:HEADER_WITHIN])]
        if headers := [each for each in top if _has_names(each[1])]:
            # A title may be the word "Players" too, so the header is the fullest such row.
            index, columns = max(headers, key=lambda each: len(each[1]))
            header = sheet.rows[index].cells
            if {"player1", "player2"} <= find_columns(header).keys() or {"quantity", "qty"} & {*map(name_key, header)}:
                raise UnreadableFile(f"the file seems to be a table of matches or of cards, not a roster. {WAY_OUT}")
            return [(row, columns) for row in sheet.rows[index + 1 :] if row.cells != header]
    if is_single_deck(document):
        raise UnreadableFile(f"the file seems to be a decklist or a link, not a roster. {WAY_OUT}")
    # With no header, a comma is as likely to be part of a name as to end it.
    if document.text:
        lines = [
            (n, line.strip('",; ')) for n, line in enumerate(document.text.splitlines(), 1) if line.strip('",;\t ')
        ]
        marked = len(lines) > 1 and all(LIST_MARK.match(line) for _, line in lines)
        sheets = [
            Sheet("", [Row(n, (LIST_MARK.sub("", line, 1) if marked else line).split("\t")) for n, line in lines])
        ]
    rows = [
        Row(number, [cell for cell in row if cell]) for sheet in sheets[:1] for number, row in sheet.rows if any(row)
    ]
    if wide := next(
        (row for row in rows if len(row.cells) > 1 or row.cells[0].count(";") or row.cells[0].count(",") > 1), None
    ):
        fault = "there are several columns, and no header says which has the names. Add one, such as: name, deck."
        raise UnreadableFile(Remark(f"Row {wide.number}", fault))
    return [(row, {"name": 0}) for row in rows]
