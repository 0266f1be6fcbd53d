"""The backup file: JSON Lines in gzip, as in docs/reference/site/backups.md. Only one line is held at a time."""

import codecs
import gzip
import io
import math
import re
import shutil
import tempfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import IO, Any, TypeVar

import msgspec
from django.core.management import CommandError

VERSION = 1
OPENING = b'{"topcut_backup":'
# No database holds a larger row.
LONGEST_LINE = 2**30
# The files of the data folder that cannot be made again.
KEPT_FILE = re.compile(r"secret-key|demo-[a-z]+-password")

Record = TypeVar("Record")
Line = tuple[int, bytes]


class UnreadableBackup(CommandError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path} {cause} Nothing was changed.", returncode=2)


class Version(msgspec.Struct):
    topcut_backup: int


class Header(Version):
    release: str
    made: datetime
    migrations: dict[str, list[str]]
    key_check: str
    files: dict[str, str]


class Table(msgspec.Struct):
    table: str
    columns: list[str]
    last_id: int | None


class End(msgspec.Struct):
    rows: int


# Where the two databases hand a value over differently, or JSON has no way to write it.
_NEUTRAL: dict[type, Callable[[Any], object]] = {
    datetime: lambda moment: moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC),
    timedelta: lambda span: span // timedelta(microseconds=1),
    float: lambda number: number if math.isfinite(number) else str(number),
}
_encode = msgspec.json.Encoder(uuid_format="hex").encode


def write(file: IO[bytes], header: Header, tables: Iterable[tuple[Table, Iterable[Sequence[object]]]]) -> int:
    """Returns the number of rows."""
    count = 0
    with io.BufferedWriter(gzip.GzipFile("", "wb", 4, file, mtime=0), 2**16) as packed:
        packed.write(_encode(header) + b"\n")
        for table, rows in tables:
            packed.write(_encode(table) + b"\n")
            for row in rows:
                packed.write(_encode([_NEUTRAL[type(each)](each) if type(each) in _NEUTRAL else each for each in row]))
                packed.write(b"\n")
                count += 1
        packed.write(_encode(End(count)) + b"\n")
    return count


def is_backup(path: Path) -> bool:
    try:
        with gzip.open(path) as packed:
            return packed.read(len(OPENING)) == OPENING
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return False


class Backup:
    """An open backup, which has been read to its end once and found whole."""

    def __init__(self, path: Path, file: IO[bytes]) -> None:
        self.path, self._file = path, file
        self._check_kind()
        self.header = self._read_header()
        self.tables: list[Table] = []
        self.rows = 0
        for table, rows in self.read():
            self.tables.append(table)
            self.rows += sum(1 for _ in rows)

    def damaged(self, cause: str) -> UnreadableBackup:
        return UnreadableBackup(self.path, f"is damaged: {cause}.")

    def read(self) -> Iterator[tuple[Table, Iterator[Line]]]:
        """Each table with its rows, which must be read before the next table is asked for."""
        lines, count = self._lines(), 0
        next(lines)
        ahead = next(lines, None)

        def rows() -> Iterator[Line]:
            nonlocal ahead, count
            while (ahead := next(lines, None)) and ahead[1].startswith(b"["):
                count += 1
                yield ahead

        while ahead and b'"table"' in ahead[1]:
            yield self._parse(ahead, Table), rows()
        if ahead is None:
            raise UnreadableBackup(self.path, "is cut off: its last line is missing.")
        expected = self._parse(ahead, End).rows
        if further := next(lines, None):
            raise self.damaged(f"line {further[0]} comes after its end")
        if count != expected:
            raise self.damaged(f"it holds {count:,} rows, and its last line says {expected:,}")

    def _lines(self) -> Iterator[Line]:
        self._file.seek(0)
        try:
            with gzip.GzipFile(fileobj=self._file, mode="rb") as packed:
                for number, line in enumerate(iter(lambda: packed.readline(LONGEST_LINE), b""), 1):
                    if line := line.removeprefix(codecs.BOM_UTF8).strip():
                        yield number, line
        except EOFError:
            raise UnreadableBackup(self.path, "is cut off, as by a copy that did not finish.") from None
        except (gzip.BadGzipFile, zlib.error) as fault:
            raise self.damaged(f"it does not unpack ({fault})") from None

    def _parse(self, line: Line, kind: type[Record]) -> Record:
        try:
            return msgspec.json.decode(line[1], type=kind)
        except (ValueError, RecursionError) as fault:
            raise self.damaged(f"line {line[0]} cannot be read ({fault})") from None

    def _check_kind(self) -> None:
        self._file.seek(0)
        start = self._file.read(32).removeprefix(codecs.BOM_UTF8)
        causes = {
            OPENING: "has been unpacked. Compress it again with gzip.",
            b"SQLite format 3": "is a SQLite database, not a backup. Copy it to the data folder as topcut.sqlite3.",
            b"PK": "is a zip file, not a backup. `topcut import_event` reads an event's archive.",
            b"": "is not a Topcut backup." if start else "is empty.",
        }
        if not start.startswith(b"\x1f\x8b"):
            raise UnreadableBackup(self.path, next(cause for mark, cause in causes.items() if start.startswith(mark)))

    def _read_header(self) -> Header:
        first = next(self._lines(), (1, b""))
        if b'"topcut_backup"' not in first[1]:
            raise UnreadableBackup(self.path, "is not a Topcut backup.")
        if (version := self._parse(first, Version).topcut_backup) > VERSION:
            raise UnreadableBackup(self.path, f"is from a newer release (format {version}). Upgrade Topcut first.")
        header = self._parse(first, Header)
        for name in header.files:
            if not KEPT_FILE.fullmatch(name):
                raise self.damaged(f"no backup holds a file called {name!r}")
        return header


@contextmanager
def open_backup(path: Path) -> Iterator[Backup]:
    with path.open("rb") as file:
        if file.seekable():
            yield Backup(path, file)
            return
        # It is read twice, and a pipe cannot be.
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(file, copy)
            yield Backup(path, copy)
