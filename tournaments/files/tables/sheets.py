"""Rows of cells, from a workbook or from text with any usual separator."""

import csv
import datetime
import io
import re
import warnings as python_warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from tournaments.files.limits import (
    LONGEST_LINE,
    MOST_BYTES,
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    MOST_SHEETS,
    MOST_UNPACKED_BYTES,
    MOST_XML_TAGS,
    check_limit,
)
from tournaments.files.recorded import Remark, UnreadableFile
from tournaments.files.tables.spreadsheets import FORMULA
from tournaments.files.zips import names_in_zip, unzip

SEPARATORS = ",;\t|"
HEADER_WITHIN = 50
EXCEL_ROWS = 1 << 20

Likeness = Callable[[list[str]], int]


class Row(NamedTuple):
    number: int  # as a spreadsheet counts them
    cells: list[str]


@dataclass(frozen=True, slots=True)
class Sheet:
    """The rows that hold anything."""

    title: str
    rows: list[Row]


def text_sheet(text: str, likeness: Likeness) -> Sheet:
    return Sheet("", _filled(_split(text, _separator(text, likeness))))


def text_top(text: str, likeness: Likeness) -> list[list[str]]:
    """The first rows of `text_sheet`, without reading the rest."""
    return _top(text, _separator(text, likeness))


def _separator(text: str, likeness: Likeness) -> str:
    """The one that gives the best header, as `likeness` scores a row."""
    return max(SEPARATORS, key=lambda separator: max(map(likeness, _top(text, separator)), default=0))


def _top(text: str, separator: str) -> list[list[str]]:
    rows = csv.reader(io.StringIO(text[:50_000], newline=None), delimiter=separator, skipinitialspace=True)
    filled = ([cell.strip() for cell in row[:MOST_COLUMNS]] for row in rows if any(row))
    return list(islice(filter(any, filled), HEADER_WITHIN))


def _split(text: str, separator: str) -> Iterator[Row]:
    lines = io.StringIO(text, newline=None)
    check_limit(max(map(len, lines)), LONGEST_LINE, "characters on one line")
    lines.seek(0)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    number = 0
    while True:
        number += 1
        start, line = lines.tell(), reader.line_num
        try:
            cells = next(reader, None)
        except csv.Error as error:
            fault = "a cell is too long to read. Is a closing quotation mark missing?"
            raise UnreadableFile(Remark(f"Row {number}", fault)) from error
        if cells is None:
            return
        # A stray quotation mark takes in the rows below it, which would otherwise be lost without a word.
        if reader.line_num > line + 1:
            end = lines.tell()
            lines.seek(start)
            width = max(2, lines.readline().count(separator))
            lines.seek(end)
            if any(later.count(separator) >= width for cell in cells for later in cell.split("\n")[1:]):
                raise UnreadableFile(Remark(f"Row {number}", "a quotation mark is opened and not closed on this row."))
        yield Row(number, [_unguarded(cell.strip()) for cell in cells[:MOST_COLUMNS]] if any(cells) else [])


def _unguarded(cell: str) -> str:
    """Undo the ways in which people and programs make a spreadsheet keep a cell as text."""
    if cell[:1] == "'" and FORMULA.match(cell):
        return cell[1:]
    if cell[:1] in ("'", "=") and (guard := re.fullmatch(r"""="(.*)"|'(\d[-–\d ]*)""", cell)):
        return guard[1] or guard[2] or ""
    return cell


def _filled(rows: Iterable[Row]) -> list[Row]:
    filled = []
    cells = 0
    for row in rows:
        check_limit(row.number, EXCEL_ROWS, "rows, counting empty ones")
        if any(row.cells):
            filled.append(row)
            cells += len(row.cells)
            check_limit(len(filled), MOST_ROWS, "rows")
            check_limit(cells, MOST_CELLS, "cells")
    return filled


def workbook_sheets(content: bytes) -> list[Sheet]:
    """The visible sheets of an .xlsx file."""
    check_limit(len(content), MOST_BYTES, "bytes")
    try:
        if not any(name.startswith("xl/") for name in names_in_zip(content)):
            raise UnreadableFile("the file is a zip archive, but not an .xlsx workbook. Save it as .xlsx or CSV.")
        # Parsing takes time by the tag, and counting them is far quicker.
        parts = (part for part in unzip(content, MOST_UNPACKED_BYTES) if "/media/" not in part.name)
        check_limit(sum(part.content.count(b"<") for part in parts), MOST_XML_TAGS, "XML tags")
        with python_warnings.catch_warnings(action="ignore"):
            return _read_workbook(content)
    except UnreadableFile:
        raise
    # openpyxl has no error class for a damaged file: it passes on whatever the zip and XML readers raise.
    except Exception as error:
        raise UnreadableFile("the workbook is damaged. Open it and save it again, as .xlsx or CSV.") from error


def _read_workbook(content: bytes) -> list[Sheet]:
    import openpyxl  # slow to import, and most files are text

    workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    check_limit(len(workbook.worksheets), MOST_SHEETS, "sheets")
    sheets = []
    for worksheet in workbook.worksheets:
        if worksheet.sheet_state != "visible":
            continue
        # The size that a sheet declares is often wrong.
        worksheet.reset_dimensions()
        rows = (
            Row(number, _cell_texts(values))
            for number, values in enumerate(worksheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), 1)
        )
        sheets.append(Sheet(worksheet.title, _filled(rows)))
        check_limit(sum(len(sheet.rows) for sheet in sheets), MOST_ROWS, "rows")
        check_limit(sum(len(row.cells) for sheet in sheets for row in sheet.rows), MOST_CELLS, "cells")
    return sheets


def _cell_texts(values: Sequence[object]) -> list[str]:
    # Every row comes padded to the limit on columns.
    filled = len(values) - values.count(None)
    cells: list[str] = []
    while filled:
        value = values[len(cells)]
        filled -= value is not None
        cells.append(_cell_text(value))
    return cells


def _cell_text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else _unguarded(str(value).strip())
