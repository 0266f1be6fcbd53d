"""Zip files, read in memory and within limits. No name in one ever becomes a path."""

import copy
import gzip
import io
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import IO, NamedTuple

from tournaments.files.limits import (
    MOST_BYTES,
    MOST_FILES,
    MOST_LINES,
    MOST_LINES_IN_ALL,
    MOST_ZIPPED_BYTES,
    check_limit,
)
from tournaments.files.names import tidy
from tournaments.files.recorded import UnreadableFile

UTF8_NAME, ENCRYPTED = 0x800, 0x1
GZIP = b"\x1f\x8b"
CLUTTER = {"__macosx", "thumbs.db", "desktop.ini", ".ds_store"}
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError, OverflowError)


class File(NamedTuple):
    name: str
    content: bytes


def is_zip(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


@contextmanager
def _opened(content: bytes) -> Iterator[zipfile.ZipFile]:
    check_limit(len(content), MOST_BYTES, "bytes")
    check_limit(content.count(b"PK\x01\x02"), MOST_FILES, "files in it")
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            yield archive
    except UnreadableFile:
        raise
    except _DAMAGE as error:
        raise UnreadableFile("the zip file or workbook is damaged or cut short. Save it again.") from error


def names_in_zip(content: bytes) -> list[str]:
    with _opened(content) as archive:
        return archive.namelist()


def unzip(content: bytes, most_bytes: int = MOST_ZIPPED_BYTES) -> Iterator[File]:
    with _opened(content) as archive:
        check_limit(sum(part.file_size for part in archive.infolist()), most_bytes, "bytes once unpacked")
        for part in archive.infolist():
            _check_method(part)
            # Asking for a byte more than is declared shows up a part that lies about its size.
            longer = copy.copy(part)
            longer.file_size += 1
            with archive.open(longer) as stream:
                unpacked = stream.read(longer.file_size)
            if len(unpacked) != part.file_size:
                raise zipfile.BadZipFile(part.filename)
            yield File(_name_of(part), unpacked)


@contextmanager
def zipped_files(file: IO[bytes], most_bytes: int) -> Iterator[dict[str, Callable[[], bytes]]]:
    """For a zip too large for memory: by name, a function that reads the first `most_bytes` of each file in it."""

    def read(part: zipfile.ZipInfo) -> bytes:
        try:
            with archive.open(part) as stream:
                return stream.read(most_bytes)
        except _DAMAGE as error:
            raise UnreadableFile("It is damaged in the zip file.") from error

    try:
        archive = zipfile.ZipFile(file)
    except _DAMAGE as error:
        raise UnreadableFile("this is not a zip file, or it is cut short.") from error
    with archive:
        for part in archive.infolist():
            _check_method(part)
        yield {_name_of(part): partial(read, part) for part in archive.infolist()}


def _check_method(part: zipfile.ZipInfo) -> None:
    if part.flag_bits & ENCRYPTED:
        raise UnreadableFile("the zip file has a password. Zip the files again without one.")
    # The other methods cannot be stopped at a size while they unpack.
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise UnreadableFile("the zip file uses an unusual compression. Zip the files again with Deflate.")


def _name_of(part: zipfile.ZipInfo) -> str:
    name = part.filename
    # macOS writes UTF-8 without saying so, and with accents apart from their letters.
    if not part.flag_bits & UTF8_NAME:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name.replace("\\", "/"))


def is_folder(content: bytes) -> bool:
    """Whether this is a zip of separate files, and not a document that happens to be zipped."""
    documents = {"[Content_Types].xml", "xl/workbook.xml", "mimetype", "topcut.json"}
    try:
        return is_zip(content) and documents.isdisjoint(names_in_zip(content))
    except UnreadableFile:
        return False


def loose_files(files: Iterable[File]) -> list[File]:
    """The files, with each zip among them opened. A zip inside a zip stays shut."""
    found: list[File] = []
    room, lines_in_all = MOST_ZIPPED_BYTES, 0
    for file in files:
        inside = (
            (part for part in unzip(file.content, room) if is_meant(part.name)) if is_folder(file.content) else [file]
        )
        for name, content in inside:
            found.append(File(tidy(name)[-300:], content))
            room -= _size_when_read(content)
            check_limit(MOST_ZIPPED_BYTES - room, MOST_ZIPPED_BYTES, "bytes once unpacked")
            check_limit(len(found), MOST_FILES, "files in it")
            # Reading takes time by the line, and a line may be one byte.
            check_limit(lines := max(content.count(b"\n"), content.count(b"\r")), MOST_LINES, "lines")
            check_limit(lines_in_all := lines_in_all + lines, MOST_LINES_IN_ALL, "lines in all")
    if not found:
        raise UnreadableFile("there are no files in it.")
    return found


def _size_when_read(content: bytes) -> int:
    """A workbook or an archive is unpacked in its turn, so many small ones must not add up to more than the limit."""
    with suppress(UnreadableFile):
        if is_zip(content):
            with _opened(content) as archive:
                return max(len(content), sum(part.file_size for part in archive.infolist()))
    return len(content)


def unpacked_files(files: Iterable[File], most_bytes: int) -> list[bytes] | None:
    """What they hold, with every zip and gzip opened at any depth. None if that means handling more bytes."""
    waiting, found, room = [file.content for file in files], [], most_bytes
    while waiting:
        if (room := room - len(content := waiting.pop())) < 0 or _size_when_read(content) - len(content) > room:
            return None
        # A damaged file is left for its reader to explain.
        with suppress(UnreadableFile, OSError, EOFError, zlib.error):
            if is_zip(content):
                waiting += [part.content for part in unzip(content)]
            elif content.startswith(GZIP):
                waiting.append(gzip.GzipFile(fileobj=io.BytesIO(content)).read(room + 1))
            else:
                found.append(content)
    return found


def is_meant(name: str) -> bool:
    """Whether a file in a folder was put there by a person, and not by the system."""
    parts = name.casefold().split("/")
    return bool(parts[-1]) and CLUTTER.isdisjoint(parts) and not parts[-1].startswith((".", "~$"))


def write_zip(files: Iterable[File]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in files:
            archive.writestr(file.name, file.content)
    return content.getvalue()
