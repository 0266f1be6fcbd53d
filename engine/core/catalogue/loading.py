"""What lies at a `cards` path: a game's own catalogue or set, a card file, or a stack of both."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.core.catalogue.additions import CardFile
from engine.core.catalogue.card_file import MAX_FILE_BYTES, is_marked, read_card_file
from engine.core.encoding import UNICODE, NotText, decode
from engine.core.errors import Unreadable, quoted

_OWN = "own-cards"
_STACKED = ".topcut-cards.json"


def stack_cards(folder: Path, own: bytes | None, card_files: Sequence[bytes]) -> None:
    """Fill an empty folder, so that as `cards` it gives a game's own cards with each packed card file on top."""
    if own is not None:
        (folder / _OWN).write_bytes(own)
    for number, content in enumerate(card_files):
        (folder / f"{number:06}{_STACKED}").write_bytes(content)


def unstack(path: Path) -> tuple[Path | None, list[CardFile]] | None:
    """What `stack_cards` wrote, or None if the path is not a stack."""
    own, files = path / _OWN, sorted(path.glob(f"*{_STACKED}")) if path.is_dir() else []
    if not (files or own.is_file()):
        return None
    return (own if own.is_file() else None), [read_card_file(file.read_bytes()) for file in files]


@contextmanager
def in_unicode(path: Path, encoding: str = "") -> Iterator[tuple[Path, str]]:
    """The path, or for a file in an old code page a copy in UTF-8, and a warning if that code page was a guess.

    Cards are stored from the copy, so that no later guess can change a name.
    """
    decoded = None
    if path.is_file() and path.stat().st_size <= MAX_FILE_BYTES:
        with suppress(NotText):
            decoded = decode(path.read_bytes(), encoding)
    if decoded is None or decoded.encoding in UNICODE:
        yield path, ""
        return
    with TemporaryDirectory() as folder:
        copy = Path(folder) / path.name
        copy.write_bytes(decoded.text.encode())
        yield copy, decoded.warning[:1].upper() + decoded.warning[1:]


def is_card_file(path: Path) -> bool:
    """For a game that also has a format of its own, which may look much like a card file."""
    return path.is_file() and is_marked(_start(path))


def card_file_at(path: Path) -> CardFile:
    if path.is_dir():
        raise Unreadable(f"A card file is one file in JSON, TOML or CSV, and {quoted(path.name)} is a folder.")
    return read_card_file(_start(path))


def _start(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_FILE_BYTES + 1)
