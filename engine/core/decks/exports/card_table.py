"""A deck as a table with a header, as Magic Online, Moxfield, Archidekt, TCGplayer and collection apps export it."""

import csv
import io
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from engine.core.catalogue.names import fold
from engine.core.decks.exports.rows import LEFT_OUT, Cards, Row, Text, numbered_lines
from engine.core.errors import Unreadable

# Within a column, an earlier heading is preferred when a header has several.
_HEADINGS = {
    "count": ("count", "quantity", "qty", "copies", "amount", "quantityx"),
    "name": ("cardname", "name", "card", "title", "cardtitle", "simplename"),
    "subtitle": ("subtitle",),
    "section": ("board", "section", "zone", "category", "categories"),
    "sideboard": ("sideboarded", "sideboard", "issideboard"),
    LEFT_OUT: ("maybeboard",),
    "player": ("player", "playername"),
}
_YES = ("yes", "true", "1", "x", "y")
_HEADER_WITHIN = 10


class _Header(NamedTuple):
    line: int
    separator: str
    width: int
    columns: dict[str, int]


def recognises(text: str) -> bool:
    """Two columns are an ordinary list."""
    return bool((header := _header(text)) and header.width > 2)


def read(text: str) -> Iterator[Row]:
    header = _header(text)
    assert header is not None
    body = "\n".join(row.text for row in numbered_lines(text) if row.line > header.line)
    rows = csv.reader(io.StringIO(body), delimiter=header.separator, skipinitialspace=True)
    players, section = set(), "main"
    try:
        for cells in rows:
            line = header.line + rows.line_num
            cell = dict.fromkeys(_HEADINGS, "") | {
                x: cells[at].strip() for x, at in header.columns.items() if at < len(cells)
            }
            count = cell["count"].removesuffix(".0").strip("xX ")
            players |= {cell["player"]} - {""}
            if "\n" in cell["name"] + cell["count"] or any(map(str.strip, cells[header.width :])):
                raise Unreadable("this row does not fit the header. Put a name with a comma in quotation marks.", line)
            if len(filled := [each for each in cells if each.strip()]) == 1 and fold(filled[0]) in (
                "sideboard",
                "main",
            ):
                section = filled[0]
            elif any(fold(each) in ("total", "totals") for each in filled[:2]):
                yield Text(line, f"Total: {count if count.isdecimal() else 0}")
            elif (cell["name"] or cell["count"].isdecimal()) and fold(cell["count"]) not in _HEADINGS["count"]:
                name = " | ".join(filter(None, (cell["name"], cell["subtitle"])))
                yield Cards(line, count, name, _heading(cell) or section)
    except csv.Error:
        raise Unreadable(
            "this table cannot be read. Is a quotation mark missing?", header.line + rows.line_num
        ) from None
    if len(players) > 1:
        raise Unreadable(f"This table holds the decks of {len(players):,} players. Give one deck at a time.")


def _heading(cell: dict[str, str]) -> str:
    marked = (heading for heading in (LEFT_OUT, "sideboard") if cell[heading].lower() in _YES)
    return next(marked, cell["section"].partition(",")[0])


def _header(text: str) -> _Header | None:
    for row in islice((row for row in numbered_lines(text) if row.text), _HEADER_WITHIN):
        for separator in (each for each in ",;\t|" if each in row.text):
            cells = [fold(cell.partition("(")[0]) for cell in row.text[:2_000].split(separator)]
            found = {x: [cells.index(each) for each in headings if each in cells] for x, headings in _HEADINGS.items()}
            if found["count"] and found["name"]:
                return _Header(row.line, separator, len(cells), {x: places[0] for x, places in found.items() if places})
    return None
