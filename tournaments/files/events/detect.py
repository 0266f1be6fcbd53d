"""Telling the kind of an event's file from its content."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import PureWindowsPath
from typing import NamedTuple

from tournaments.files.events.archive import MAIN_FILE, RESULTS_FILE, Archive, archive_in, is_archive, read_archive
from tournaments.files.events.decklist_cache import is_cache, read_cache
from tournaments.files.events.melee import Pieces, read_melee
from tournaments.files.events.nrtm import read_nrtm
from tournaments.files.events.topdeck import is_topdeck, read_topdeck
from tournaments.files.limits import LONGEST_NAME, MOST_BYTES, MOST_EVENTS, MOST_IN_ALL_EVENTS, check_limit
from tournaments.files.names import tidy
from tournaments.files.recorded import RecordedEvent, Remark, UnreadableFile
from tournaments.files.tables.results import header_likeness, read_results
from tournaments.files.tables.seated import read_seated, seated_lines
from tournaments.files.tables.sheets import Sheet, text_sheet, workbook_sheets
from tournaments.files.text import parse_json, text_of
from tournaments.files.zips import File, is_zip, loose_files, unzip

# A table's title may start with a bracket too. JSON below a comment or a code fence is told what is wrong with it.
JSON_START = re.compile(r'\s*+((//|```|#).*+\s*+)?(\{\s*+("|\}|$)|\[\s*+([\[\]{"]|$))')
UNKNOWN_JSON = 'the file is JSON, but not an NRTM export (it has no "players"), nor an event from Melee or TopDeck.'

Reading = Callable[[], RecordedEvent | Archive]


class Found(NamedTuple):
    """An event, or why there is none, and the file that it is from."""

    name: str
    event: RecordedEvent | Archive | UnreadableFile


def read_event(content: bytes, name: str, encoding: str = "") -> RecordedEvent:
    """Read a file that holds one event, or raise `UnreadableFile`.

    `name` is the file's name. It only titles an event whose file gives no title. `encoding` is the code page of
    a file that is not in Unicode, which is otherwise guessed.
    """
    if is_archive(content):
        content = dict(unzip(content)).get(RESULTS_FILE, b"")
    found, *others = read_events([File(name, content)], encoding)
    if isinstance(found.event, UnreadableFile):
        raise found.event
    if others or isinstance(found.event, Archive):
        raise UnreadableFile(f"the file holds {len(others) + 1} events, and only one can be used here.")
    return found.event


def read_events(files: Iterable[File], encoding: str = "") -> list[Found]:
    """Every event in these files and zips. Melee's pieces are put together, whichever files they are in."""
    loose = loose_files(files)
    # Safari unpacks a download, and people zip the folder again.
    if len(mains := [file.name for file in loose if PureWindowsPath(file.name).name == MAIN_FILE]) == 1:
        folder = mains[0].removesuffix(MAIN_FILE)
        parts = {file.name.removeprefix(folder): file.content for file in loose}
        return [_attempt(mains[0], partial(archive_in, parts))]
    found, pieces, with_pieces = [], Pieces(), []
    size = bytes_in_pieces = 0
    for file in loose:
        try:
            readings = list(_readings(file, pieces, encoding))
        except UnreadableFile as error:
            found.append(Found(file.name, UnreadableFile(*error.faults)))
        else:
            check_limit(len(found) + len(readings), MOST_EVENTS, "events")
            for reading in readings:
                found.append(_attempt(file.name, reading))
                check_limit(size := size + _size_of(found[-1]), MOST_IN_ALL_EVENTS, "players and matches in all")
            if not readings:
                with_pieces.append(file.name)
                check_limit(bytes_in_pieces := bytes_in_pieces + len(file.content), 2 * MOST_BYTES, "bytes from Melee")
    check_limit(len(found) + len(pieces.matches), MOST_EVENTS, "events")
    if with_pieces and not pieces.matches:
        found.append(Found(with_pieces[0], UnreadableFile("the file is from Melee, but has no matches. Add those.")))
    for key in list(pieces.matches):
        title = _title(with_pieces[0]) if len(loose) == len(pieces.matches) == 1 else f"Melee event {key[:20]}".strip()
        found.append(_attempt(with_pieces[0], partial(read_melee, pieces, key, title)))
    return found


def _size_of(found: Found) -> int:
    event = found.event
    if isinstance(event, Archive):
        return len(event.entries) + len(event.matches)
    if isinstance(event, RecordedEvent):
        return len(event.players) + sum(map(len, (*event.rounds, *event.cut_rounds)))
    return len(event.faults)


def _attempt(name: str, reading: Reading) -> Found:
    try:
        return Found(name, reading())
    except UnreadableFile as error:
        # Its traceback would keep all that was read of the file in memory.
        return Found(name, UnreadableFile(*error.faults))


def _title(name: str) -> str:
    return tidy(PureWindowsPath(name).stem)[:LONGEST_NAME]


def _readings(file: File, pieces: Pieces, encoding: str) -> Iterator[Reading]:
    """One for each event in the file. A file of Melee's gives none, and adds to `pieces`."""
    title, warnings = _title(file.name), list[Remark]()
    if is_archive(file.content):
        yield partial(read_archive, file.content)
    elif is_zip(file.content):
        yield partial(_read_table, workbook_sheets(file.content), title, warnings)
    elif not JSON_START.match(text := text_of(file.content, warnings, encoding)):
        yield partial(_read_table, [text_sheet(text, header_likeness)], title, warnings)
    else:
        document = parse_json(text)
        listed = [each for each in (document if isinstance(document, list) else [document]) if isinstance(each, dict)]
        known = 0
        for each in listed:
            read = read_cache if is_cache(each) else read_topdeck if is_topdeck(each) else None
            if read := read_nrtm if "players" in each and "TID" not in each else read:
                check_limit(known := known + 1, MOST_EVENTS, "events")
                yield partial(read, each, title, list(warnings))
        if not known and not pieces.gather(document):
            raise UnreadableFile(UNKNOWN_JSON)


def _read_table(sheets: list[Sheet], title: str, warnings: list[Remark]) -> RecordedEvent:
    lines = seated_lines(sheets)
    return read_results(sheets, title, warnings) if lines is None else read_seated(lines, title, warnings)
