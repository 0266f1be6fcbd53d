"""Records as people send them: plain, gzipped, or in a zip of many."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from engine.core.errors import Unreadable

MB = 2**20
MAX_RECORD_BYTES = 16 * MB
"""For one record, packed or unpacked."""
MAX_ZIP_BYTES = 100 * MB
MAX_ZIP_RECORDS = 2_000
MAX_ZIP_UNPACKED_BYTES = 2_000 * MB

_GZIP = b"\x1f\x8b"
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_DAMAGE = (OSError, EOFError, ValueError, NotImplementedError, zlib.error, zipfile.BadZipFile)
_TOO_LARGE = f"The file holds more than a record may ({MAX_RECORD_BYTES // MB} MB)."


@dataclass(frozen=True, slots=True)
class RecordFile:
    """One file of an upload, unpacked. If that failed, `error` says why and `content` is empty."""

    name: str
    """Its path in the zip. Empty if the upload is not a zip."""
    content: bytes = b""
    error: str = ""


def unpack_records(content: bytes) -> Iterator[RecordFile]:
    """Each file in a zip, or else the one file, unpacked only when its turn comes.

    Raises `Unreadable` at once for a zip that is damaged, empty or past a limit. One bad file does not stop the rest.
    """
    if content.startswith(_ZIP):
        return _unzipped(*_open_zip(content))
    try:
        return iter([RecordFile("", _gunzipped(content))])
    except Unreadable as error:
        return iter([RecordFile("", error=str(error))])


def unpack_one(content: bytes) -> bytes:
    """The one record in a file, however it is packed. Raises `Unreadable`."""
    if not content.startswith(_ZIP):
        return _gunzipped(content)
    archive, members = _open_zip(content)
    if len(members) > 1:
        raise Unreadable(f"The zip holds {len(members):,} files. Send the record of one game here.")
    return _member(archive, members[0])


def _gunzipped(content: bytes) -> bytes:
    if len(content) <= MAX_RECORD_BYTES and content.startswith(_GZIP):
        try:
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_RECORD_BYTES + 1)
        except _DAMAGE:
            raise Unreadable("The gzip file is damaged or cut short. Download it again.") from None
    if len(content) > MAX_RECORD_BYTES:
        raise Unreadable(_TOO_LARGE)
    return content


def _open_zip(content: bytes) -> tuple[zipfile.ZipFile, list[zipfile.ZipInfo]]:
    if len(content) > MAX_ZIP_BYTES:
        raise Unreadable(f"The zip is larger than {MAX_ZIP_BYTES // MB} MB. Send the records in smaller parts.")
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except _DAMAGE:
        raise Unreadable("The zip is damaged or cut short. Make it again.") from None
    members = [member for member in archive.infolist() if not _is_clutter(member.filename)]
    if not members:
        raise Unreadable("The zip holds no files.")
    if len(members) > MAX_ZIP_RECORDS:
        raise Unreadable(f"The zip holds {len(members):,} files, and may hold {MAX_ZIP_RECORDS:,} at most.")
    if sum(member.file_size for member in members) > MAX_ZIP_UNPACKED_BYTES:
        raise Unreadable(f"The zip unpacks to more than {MAX_ZIP_UNPACKED_BYTES // MB:,} MB. Send it in smaller parts.")
    return archive, members


def _is_clutter(name: str) -> bool:
    """Folders, and the files that macOS and Windows add to one."""
    path = PurePosixPath(name)
    added = "__MACOSX" in path.parts or path.name.startswith(".") or path.name.lower() in ("thumbs.db", "desktop.ini")
    return added or name.endswith("/")


def _unzipped(archive: zipfile.ZipFile, members: list[zipfile.ZipInfo]) -> Iterator[RecordFile]:
    # The zip's own sizes do not tell what the gzip files in it unpack to.
    room = MAX_ZIP_UNPACKED_BYTES
    for member in members:
        name = "".join(filter(str.isprintable, member.filename))
        try:
            if room <= 0:
                raise Unreadable(f"The zip unpacks to more than {MAX_ZIP_UNPACKED_BYTES // MB:,} MB before this file.")
            file = RecordFile(name, _member(archive, member))
        except Unreadable as error:
            file = RecordFile(name, error=str(error))
        room -= MAX_RECORD_BYTES if file.error else len(file.content)
        yield file


def _member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.file_size > MAX_RECORD_BYTES:
        raise Unreadable(_TOO_LARGE)
    # zipfile unpacks bzip2 and LZMA with no bound on memory.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unreadable("The file is packed by an unusual method. Make the zip with the usual one, Deflate.")
    try:
        with archive.open(member) as file:
            content = file.read(MAX_RECORD_BYTES + 1)
    except _DAMAGE:
        raise Unreadable("This file of the zip is damaged.") from None
    except RuntimeError:
        raise Unreadable("The file needs a password. Make the zip without one.") from None
    if content.startswith(_ZIP):
        raise Unreadable("This is a zip inside a zip. Send it by itself.")
    return _gunzipped(content)
