"""What the commands that read an event's files share: the files, their warnings, and columns for a terminal."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from django.core.management.base import OutputWrapper
from rich.cells import cell_len

from engine.core.encoding import check_encoding
from engine.core.errors import Unreadable
from topcut.management.base import UnreadableInput
from tournaments.files import MOST_BYTES, File, RecordedEvent, UnreadableFile, read_event
from tournaments.files.limits import MOST_ZIPPED_BYTES
from tournaments.files.zips import is_meant

FILE_HELP = "a results table (CSV, TSV, xlsx), NRTM JSON, an event from Melee, TopDeck, Limitless or TOM, or an archive"
WARNINGS_SHOWN = 20


def add_encoding(parser: ArgumentParser) -> None:
    def known(name: str) -> str:
        try:
            return name and check_encoding(name)
        except Unreadable as error:
            raise ArgumentTypeError(str(error)) from None

    help = "the code page of files that are not in Unicode, such as cp1252 or mac-roman (default: a guess)"
    parser.add_argument("--encoding", metavar="NAME", type=known, default="", help=help)


def load_files(paths: Iterable[Path]) -> list[File]:
    """A folder stands for all the files in it."""
    files, room = [], MOST_ZIPPED_BYTES
    for given in paths:
        inside = (path for path in sorted(given.rglob("*")) if is_meant(path.relative_to(given).as_posix()))
        for path in filter(Path.is_file, inside) if given.is_dir() else [given]:
            files.append(_load(path))
            if (room := room - len(files[-1].content)) < 0:
                raise UnreadableInput(f"{given}: more than {MOST_ZIPPED_BYTES // 2**20} MiB. Import it in parts.")
    return files


def _load(path: Path) -> File:
    try:
        with path.open("rb") as file:
            # One byte more than the limit is enough for the reader to refuse it.
            return File(path.as_posix(), file.read(MOST_BYTES + 1))
    except OSError as error:
        raise UnreadableInput(f"{path}: {error.strerror}.") from None


def load_event(path: Path, stderr: OutputWrapper, encoding: str) -> RecordedEvent:
    try:
        event = read_event(_load(path).content, path.name, encoding)
    except UnreadableFile as error:
        raise UnreadableInput(f"{path}: {error}") from None
    warn(event.warnings, stderr)
    return event


def warn(remarks: Sequence[object], stderr: OutputWrapper, most: int = WARNINGS_SHOWN) -> None:
    for remark in remarks[:most]:
        stderr.write(f"Warning: {remark}")
    if len(remarks) > most:
        stderr.write(f"And {len(remarks) - most:,} more warnings.")


def in_columns(rows: Sequence[Sequence[str]], left: Collection[int]) -> str:
    """Cells aligned to the right, but for the columns in `left`."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(place: int, cell: str) -> str:
        gap = " " * (widths[place] - cell_len(cell))
        return cell + gap if place in left else gap + cell

    return "\n".join("  ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in rows)
