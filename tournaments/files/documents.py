"""One file of an upload, opened only as far as is needed to tell its format and read it."""

import io
import re
from collections.abc import Callable
from functools import cached_property
from pathlib import PureWindowsPath
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from engine.core.decks.exports.markup import is_markup, is_web_page
from tournaments.files.events.archive import Archive
from tournaments.files.json_values import Json
from tournaments.files.limits import LONGEST_NAME, MOST_NESTING, MOST_TAGS_IN_EVENT, check_limit
from tournaments.files.names import tidy
from tournaments.files.recorded import RecordedEvent, Remark, UnreadableFile
from tournaments.files.tables.sheets import HEADER_WITHIN, Likeness, Sheet, text_sheet, text_top, workbook_sheets
from tournaments.files.text import parse_json, text_of
from tournaments.files.zips import File, is_zip

# A table's title may start with a bracket too. JSON below a comment or a code fence is told what is wrong with it.
JSON_START = re.compile(r'\s*+((//|```|#).*+\s*+)?(\{\s*+("|\}|$)|\[\s*+([\[\]{"]|$))')


class UnreadEvent(NamedTuple):
    """One event that is still to be read, so that its faults stop no other."""

    file: str
    read: Callable[[], RecordedEvent | Archive]


class Document:
    """Its properties raise `UnreadableFile` for a file that is damaged or past a limit."""

    def __init__(self, file: File, encoding: str = "") -> None:
        self.name, self.content = file
        self.encoding = encoding
        self.warnings: list[Remark] = []

    @property
    def title(self) -> str:
        """For an event whose file gives it no name."""
        return tidy(PureWindowsPath(self.name).stem)[:LONGEST_NAME]

    @cached_property
    def text(self) -> str:
        """Empty for a workbook or another zip."""
        return "" if is_zip(self.content) else text_of(self.content, self.warnings, self.encoding)

    @cached_property
    def json(self) -> object:
        """None if it is not JSON."""
        return parse_json(self.text) if JSON_START.match(self.text) else None

    @property
    def objects(self) -> list[Json]:
        """The JSON object that the file is, or those of the list that it is."""
        return [each for each in (self.json if isinstance(self.json, list) else [self.json]) if isinstance(each, dict)]

    @cached_property
    def xml(self) -> Element | None:
        """None if it is not XML."""
        return _parse_xml(self.text) if is_markup(self.text) and not is_web_page(self.text) else None

    @cached_property
    def is_table(self) -> bool:
        """Whether it may be a table or a list: it is a workbook, or text that is not JSON or markup."""
        return not (JSON_START.match(self.text) or is_markup(self.text))

    @cached_property
    def _workbook(self) -> list[Sheet]:
        return workbook_sheets(self.content)

    def sheets(self, likeness: Likeness) -> list[Sheet]:
        """Text is split by the separator that gives the best header, as `likeness` scores a row."""
        return [text_sheet(self.text, likeness)] if self.text else self._workbook

    def top_rows(self, likeness: Likeness) -> list[list[str]]:
        """The rows that may be a header."""
        if not self.is_table:
            return []
        if self.text:
            return text_top(self.text, likeness)
        return [row.cells for sheet in self._workbook for row in sheet.rows[:HEADER_WITHIN]]

    @property
    def looks_like(self) -> str:
        """What a file that no reader knows seems to be."""
        if is_web_page(self.text):
            return "a saved web page"
        return "XML" if is_markup(self.text) else "JSON" if JSON_START.match(self.text) else "plain text"


def _parse_xml(text: str) -> Element:
    check_limit(text.count("<") + text.count("="), MOST_TAGS_IN_EVENT, "XML tags and attributes")
    depth = 0
    try:
        for event, element in ElementTree.iterparse(io.StringIO(text.strip()), ("start", "end"), forbid_dtd=True):
            depth += 1 if event == "start" else -1
            check_limit(depth, MOST_NESTING, "levels of nesting")
            root: Element = element
    except ParseError as error:
        place = f"Line {error.position[0]}"
        raise UnreadableFile(Remark(place, "the XML is broken or cut short. Save or download it again.")) from None
    except DefusedXmlException:
        raise UnreadableFile("the XML declares a document type, which no program that Topcut reads does.") from None
    return root
