"""A roster: a table of players, or a bare list of names."""

from collections import defaultdict
from dataclasses import dataclass, field

from tournaments.files.limits import LONGEST_NAME, MOST_FAULTS, MOST_PLAYERS, MOST_ROUNDS, check_limit
from tournaments.files.names import bare_words, name_key, tidy
from tournaments.files.recorded import Remark, UnreadableFile
from tournaments.files.tables import cells
from tournaments.files.tables.columns import PLAYER
from tournaments.files.tables.sheets import HEADER_WITHIN, Row, Sheet, read_sheets
from tournaments.files.text import quoted, text_of
from tournaments.files.zips import is_zip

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
}
COLUMN_OF = {heading: (column, rank) for column, names in HEADINGS.items() for rank, heading in enumerate(names)}
TOTALS = {"total", "totals", "sum", "count"}


@dataclass(frozen=True, slots=True)
class RosterLine:
    place: str
    name: str
    team: str = ""
    group: str = ""
    archetype: str = ""
    awarded_byes: int = 0
    fixed_table: int | None = None


@dataclass(frozen=True, slots=True)
class Roster:
    lines: list[RosterLine] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)


def read_roster(content: bytes, encoding: str = "") -> Roster:
    """A name that comes again is left out with a warning, since a repeated row is likelier than a namesake."""
    roster, faults, seen = Roster(), list[Remark](), dict[str, str]()
    for row, columns in _rows(content, roster.warnings, encoding):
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
            roster.lines.append(RosterLine(place, name, *details, byes, table or None))
            check_limit(len(roster.lines), MOST_PLAYERS, "players")
        if len(faults) >= MOST_FAULTS:
            break
    if faults:
        raise UnreadableFile(*faults)
    if not roster.lines:
        raise UnreadableFile("the file names no players.")
    return roster


def _columns(headings: list[str]) -> dict[str, int]:
    known = [
        (*found, place)
        for place, heading in enumerate(headings[:100])
        if (found := COLUMN_OF.get("".join(bare_words(heading[:60].partition("(")[0]))))
    ]
    return {column: place for column, _, place in sorted(known, reverse=True)}


def _rows(content: bytes, warnings: list[Remark], encoding: str) -> list[tuple[Row, dict[str, int]]]:
    sheets = read_sheets(content, lambda row: len(_columns(row)), warnings, encoding)
    for sheet in sheets:
        top = [(index, _columns(row.cells)) for index, row in enumerate(sheet.rows[:HEADER_WITHIN])]
        headers = [each for each in top if not each[1].keys().isdisjoint({"name", "first", "last", "handle"})]
        if headers:
            # A title may be the word "Players" too, so the header is the fullest such row.
            index, columns = max(headers, key=lambda each: len(each[1]))
            header = sheet.rows[index].cells
            return [(row, columns) for row in sheet.rows[index + 1 :] if row.cells != header]
    # With no header, a comma is as likely to be part of a name as to end it.
    if not is_zip(content):
        lines = enumerate(text_of(content, [], encoding).splitlines(), 1)
        sheets = [
            Sheet("", [Row(number, line.strip('",; ').split("\t")) for number, line in lines if line.strip('",;\t ')])
        ]
    rows = [Row(number, [cell for cell in row if cell]) for sheet in sheets[:1] for number, row in sheet.rows]
    if wide := next(
        (row for row in rows if len(row.cells) > 1 or row.cells[0].count(";") or row.cells[0].count(",") > 1), None
    ):
        fault = "there are several columns, and no header says which has the names. Add one, such as: name, deck."
        raise UnreadableFile(Remark(f"Row {wide.number}", fault))
    return [(row, {"name": 0}) for row in rows]
