"""Telling the kind of an event's file from its content."""

import re
from pathlib import PureWindowsPath

from tournaments.files.limits import LONGEST_NAME
from tournaments.files.names import tidy
from tournaments.files.nrtm import read_nrtm
from tournaments.files.recorded import RecordedEvent, Remark, UnreadableFile
from tournaments.files.results import header_likeness, read_results
from tournaments.files.sheets import is_workbook, text_sheet, workbook_sheets
from tournaments.files.text import decode, parse_json

# A table's title may start with a bracket too. JSON below a comment or a code fence is told what is wrong with it.
JSON_START = re.compile(r'\s*+((//|```|#).*+\s*+)?(\{\s*+("|\}|$)|\[\s*+([\[\]{"]|$))')


def read_event(content: bytes, name: str) -> RecordedEvent:
    """Read a results table (text or .xlsx) or NRTM JSON, or raise `UnreadableFile`.

    `name` is the file's name. It only titles an event whose file gives no title.
    """
    title = tidy(PureWindowsPath(name).stem)[:LONGEST_NAME]
    warnings: list[Remark] = []
    if is_workbook(content):
        return read_results(workbook_sheets(content), title, warnings)
    text = decode(content, warnings)
    if not JSON_START.match(text):
        return read_results([text_sheet(text, header_likeness)], title, warnings)
    document = parse_json(text)
    if not isinstance(document, dict) or "players" not in document:
        raise UnreadableFile('the file is JSON, but not an NRTM export: it has no "players".')
    return read_nrtm(document, title, warnings)
