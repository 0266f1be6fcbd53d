"""Sorting the files of an upload by their content, and reading the events among them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import PureWindowsPath
from typing import NamedTuple

from tournaments.files.documents import Document, UnreadEvent
from tournaments.files.events.archive import MAIN_FILE, RESULTS_FILE, Archive, archive_in, is_archive
from tournaments.files.formats import LOG, ROSTER, EventFormat, format_of
from tournaments.files.limits import MOST_BYTES, MOST_EVENTS, MOST_IN_ALL_EVENTS, check_limit
from tournaments.files.recorded import RecordedEvent, UnreadableFile
from tournaments.files.tables.results import why_no_results
from tournaments.files.zips import File, loose_files, unzip

WAYS_OUT = {
    "a saved web page": "Copy the table on the page and paste its cells, or use the site's own export.",
    "XML": "The only XML that holds an event is TOM's .tdf. Export the results as a table.",
    "JSON": "It is not an NRTM export, nor from Melee, TopDeck or Limitless. Export the results as a table.",
}


class Found(NamedTuple):
    """An event, or why there is none, and the file that it is from."""

    name: str
    event: RecordedEvent | Archive | UnreadableFile


@dataclass
class Upload:
    """Its events, read, and the other files, which can be read only once their event is known."""

    events: list[Found] = field(default_factory=list)
    decks: list[File] = field(default_factory=list)
    rosters: list[File] = field(default_factory=list)
    logs: list[File] = field(default_factory=list)
    unknown: list[File] = field(default_factory=list)  # each has its refusal among the events
    titles: dict[str, str] = field(default_factory=dict)  # of each file's format, by the file's name
    _size: int = 0

    @property
    def other_files(self) -> list[File]:
        return [*self.decks, *self.rosters, *self.logs]

    @property
    def has_one_event(self) -> bool:
        """So that the other files can only be of that one."""
        return sum(not isinstance(found.event, UnreadableFile) for found in self.events) == 1

    def add(self, found: Found) -> None:
        self.events.append(found)
        self._size += _size_of(found)
        check_limit(len(self.events), MOST_EVENTS, "events")
        check_limit(self._size, MOST_IN_ALL_EVENTS, "players and matches in all")

    def refusal_of(self, file: File) -> Found:
        """For a file that is no event, where only events will do."""
        fault = f"the file has no matches. Its format seems to be “{self.titles[file.name]}”."
        return Found(
            file.name, UnreadableFile(f"{fault} Give it with the event's results, or add it to the event later.")
        )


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
    """Every event in these files and zips, and a refusal for each file that holds none.

    An event that comes in pieces is put together, whichever files they are in.
    """
    upload = read_upload(files, encoding)
    return [*upload.events, *map(upload.refusal_of, upload.other_files)]


def read_upload(files: Iterable[File], encoding: str = "") -> Upload:
    """Raises `UnreadableFile` only if the upload as a whole is past a limit."""
    upload, loose = Upload(), loose_files(files)
    # Safari unpacks a download, and people zip the folder again.
    if len(mains := [file.name for file in loose if PureWindowsPath(file.name).name == MAIN_FILE]) == 1:
        folder = mains[0].removesuffix(MAIN_FILE)
        parts = {file.name.removeprefix(folder): file.content for file in loose}
        upload.add(_attempt(UnreadEvent(mains[0], partial(archive_in, parts))))
        return upload
    pieces: defaultdict[EventFormat, list[Document]] = defaultdict(list)
    bytes_in_pieces = 0
    for file in loose:
        document = Document(file, encoding)
        try:
            if (format := format_of(document)) is None:
                raise _unknown(document)
        except UnreadableFile as error:
            upload.add(Found(file.name, UnreadableFile(*error.faults)))
            upload.unknown.append(file)
            continue
        upload.titles[file.name] = format.title
        if not isinstance(format, EventFormat):
            (upload.logs if format is LOG else upload.rosters if format is ROSTER else upload.decks).append(file)
        elif format.in_pieces:
            pieces[format].append(document)
            check_limit(bytes_in_pieces := bytes_in_pieces + len(file.content), 2 * MOST_BYTES, "bytes from one API")
        else:
            _read_into(upload, format, [document])
    for format, documents in pieces.items():
        _read_into(upload, format, documents)
    return upload


def _read_into(upload: Upload, format: EventFormat, documents: Sequence[Document]) -> None:
    try:
        readings = list(islice(format.read(documents), MOST_EVENTS + 1))
    except UnreadableFile as error:
        upload.add(Found(documents[0].name, UnreadableFile(*error.faults)))
        return
    check_limit(len(upload.events) + len(readings), MOST_EVENTS, "events")
    for reading in readings:
        upload.add(_attempt(reading))


def _unknown(document: Document) -> UnreadableFile:
    if document.is_table:
        return UnreadableFile(why_no_results(document))
    return UnreadableFile(f"the file is {document.looks_like} that Topcut cannot read. {WAYS_OUT[document.looks_like]}")


def _size_of(found: Found) -> int:
    event = found.event
    if isinstance(event, Archive):
        return len(event.entries) + len(event.matches)
    if isinstance(event, RecordedEvent):
        return len(event.players) + sum(map(len, (*event.rounds, *event.cut_rounds)))
    return len(event.faults)


def _attempt(reading: UnreadEvent) -> Found:
    try:
        return Found(reading.file, reading.read())
    except UnreadableFile as error:
        # Its traceback would keep all that was read of the file in memory.
        return Found(reading.file, UnreadableFile(*error.faults))
