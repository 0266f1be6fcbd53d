"""Writing rows as CSV or .xlsx that open cleanly in a spreadsheet, where text stays text."""

import codecs
import csv
import io
import math
import re
from collections.abc import Iterable, Mapping, Sequence

Cell = str | int | float | None
Rows = Iterable[Sequence[Cell]]

CSV_TYPE = "text/csv; charset=utf-8"
XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

# Apostrophes of the text's own count too, so that a reader can always take exactly one off again.
FORMULA = re.compile(r"'*\s*[-=+@＝＋－＠]")
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
WIDEST_COLUMN = 50


def guarded(text: str) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it."""
    return f"'{text}" if FORMULA.match(text) else text


def write_csv(rows: Rows) -> bytes:
    """UTF-8 with a byte order mark, without which Excel garbles accents. The first row is the header."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [guarded(cell) if isinstance(cell, str) else cell for cell in map(_plain, row)] for row in rows
    )
    return codecs.BOM_UTF8 + text.getvalue().encode()


def write_xlsx(sheets: Mapping[str, Rows]) -> bytes:
    """A sheet for each title. Its first row is the header, which stays in view."""
    # Slow to import, and most requests write no workbook.
    import openpyxl
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    workbook, bold = openpyxl.Workbook(write_only=True), Font(bold=True)
    for title, given in sheets.items():
        rows = [[_plain(cell) for cell in row] for row in given]
        sheet = workbook.create_sheet(re.sub(r"[\\/*?:\[\]']", " ", title)[:31])
        sheet.freeze_panes = "A2"
        for place in range(len(rows[0]) if rows else 0):
            width = max(len(str(row[place] or "")) for row in rows[:1000] if place < len(row))
            sheet.column_dimensions[get_column_letter(place + 1)].width = min(width + 3, WIDEST_COLUMN)
        for number, row in enumerate(rows):
            cells: list[object] = list(row)
            for place, value in enumerate(row):
                # openpyxl takes text that starts with = for a formula, and #N/A for an error.
                if isinstance(value, str) and (number == 0 or value.startswith("#") or FORMULA.match(value)):
                    # Readers take an apostrophe for a guard even here, since a CSV is often saved as a workbook.
                    cell = cells[place] = WriteOnlyCell(sheet, guarded(value) if value[0] == "'" else value)
                    cell.data_type = "s"
                    if number == 0:
                        cell.font = bold
                    else:
                        cell.quotePrefix = True
            sheet.append(cells)
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


def _plain(cell: Cell) -> Cell:
    if isinstance(cell, str):
        return NOT_IN_XML.sub("", cell) or None
    return None if isinstance(cell, float) and not math.isfinite(cell) else cell
