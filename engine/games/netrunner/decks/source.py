"""Finding the files of the public card data, netrunner-cards-json, in a folder or an archive."""

import bz2
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from engine.core.errors import Unreadable, quoted

MB = 1024 * 1024
MAX_FILE_BYTES = 8 * MB
MAX_WANTED_BYTES = 64 * MB
MAX_ARCHIVE_BYTES = 400 * MB
MAX_MEMBERS = 200_000

SETS = "card_sets.json"
EXPECTED = "Give the netrunner-cards-json data: its folder, the v2 folder in it, or a zip or tar archive of either."

_PATTERNS = (SETS, "cards/*.json", "printings/*.json", "formats/*.json", "card_pools/*.json", "restrictions/*/*.json")
_WANTED = re.compile(
    r"(?:^|/)(?:card_sets|(?:cards|printings|formats|card_pools|restrictions/[^/]+)/[^/.][^/]*)\.json$"
)
_PASSED_OVER = re.compile(r"(?:^|/)(?:translations|node_modules|__MACOSX)/")
_UNPACKERS: dict[bytes, Callable[[Path], io.BufferedIOBase]] = {
    b"\x1f\x8b": gzip.GzipFile,
    b"BZh": bz2.BZ2File,
    b"\xfd7zXZ": lzma.LZMAFile,
}
_DAMAGE = (tarfile.TarError, zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, OSError)

_Member = tuple[str, Callable[[int], bytes]]


def read_source(path: Path) -> dict[str, bytes]:
    """The files that hold facts, by their path below `v2/`. An archive is read in memory and never unpacked."""
    if path.is_dir():
        files = _gather(_in_folder(path))
    else:
        try:
            files = _gather(_in_zip(path) if zipfile.is_zipfile(path) else _in_tar(path))
        except _DAMAGE as error:
            raise Unreadable(f"{quoted(path.name)} is not an archive that can be read ({error}). {EXPECTED}") from error
    roots = sorted((name.removesuffix(SETS) for name in files if Path(name).name == SETS), key=len)
    for root in roots:
        if any(name.startswith(f"{root}cards/") for name in files):
            return {name.removeprefix(root): files[name] for name in sorted(files) if name.startswith(root)}
    raise Unreadable(f"There are no Netrunner cards in {quoted(path.name)}. {EXPECTED}")


def _gather(members: Iterable[_Member]) -> dict[str, bytes]:
    files, total = {}, 0
    for count, (name, read) in enumerate(members, 1):
        if count > MAX_MEMBERS:
            raise Unreadable(f"The card data may hold {MAX_MEMBERS:,} files at most.")
        if _WANTED.search(name) and not _PASSED_OVER.search(name):
            content = files[name] = read(MAX_FILE_BYTES + 1)
            total += len(content)
            if len(content) > MAX_FILE_BYTES:
                raise Unreadable(f"{quoted(name)} is larger than a file of cards may be ({MAX_FILE_BYTES // MB} MB).")
            if total > MAX_WANTED_BYTES:
                raise Unreadable(f"The card data is larger than it may be ({MAX_WANTED_BYTES // MB} MB).")
    return files


def _in_folder(folder: Path) -> Iterator[_Member]:
    # The last place serves a folder into which a download was unpacked.
    places = (folder / "v2", folder, *sorted(folder.glob("*/v2")))
    if root := next((place for place in places if (place / SETS).is_file()), None):
        start = len(root.parts)
        for pattern in _PATTERNS:
            for file in filter(Path.is_file, root.glob(pattern)):
                yield "/".join(file.parts[start:]), partial(read_start, file)


def read_start(file: Path, size: int) -> bytes:
    with file.open("rb") as stream:
        return stream.read(min(size, file.stat().st_size))


def _in_zip(path: Path) -> Iterator[_Member]:
    if path.stat().st_size > MAX_ARCHIVE_BYTES:
        raise _too_large()
    with zipfile.ZipFile(path) as archive:
        for member in archive.infolist():
            yield member.filename.replace("\\", "/"), partial(_read_zipped, archive, member)


def _read_zipped(archive: zipfile.ZipFile, member: zipfile.ZipInfo, size: int) -> bytes:
    with archive.open(member) as stream:
        return stream.read(size)


def _in_tar(path: Path) -> Iterator[_Member]:
    start = read_start(path, 6)
    unpack = next((unpack for mark, unpack in _UNPACKERS.items() if start.startswith(mark)), None)
    with unpack(path) if unpack else path.open("rb") as stream:
        metered: Any = _Metered(stream)
        with tarfile.open(fileobj=metered, mode="r|") as archive:
            for member in archive:
                content = archive.extractfile(member) if member.isfile() else None
                yield (member.name, content.read) if content else ("", bytes)


class _Metered:
    """Stops a small archive that unpacks without end, even in members that are only skipped."""

    def __init__(self, stream: io.BufferedIOBase) -> None:
        self._stream = stream
        self._total = 0

    def read(self, size: int) -> bytes:
        content = self._stream.read(size)
        self._total += len(content)
        if self._total > MAX_ARCHIVE_BYTES:
            raise _too_large()
        return content


def _too_large() -> Unreadable:
    return Unreadable(f"The archive holds more than it may ({MAX_ARCHIVE_BYTES // MB} MB).")
