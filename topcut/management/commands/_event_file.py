"""What the commands that read an event's files share: an event from a file, and columns for a terminal."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import TypeVar

from django.core.management.base import OutputWrapper
from rich.cells import cell_len

from tournaments.commands import UnreadableInput
from tournaments.files import MOST_BYTES, RecordedDecks, RecordedEvent, UnreadableFile, read_decks, read_event

WARNINGS_SHOWN = 20

Read = TypeVar("Read", RecordedEvent, RecordedDecks)


def load_event(path: Path, stderr: OutputWrapper) -> RecordedEvent:
    return _load(path, lambda content: read_event(content, path.name), stderr)


def load_decks(path: Path, event: RecordedEvent, stderr: OutputWrapper) -> dict[str, dict[str, dict[str, int]]]:
    return _load(path, lambda content: read_decks(content, [player.name for player in event.players]), stderr).decks


def _load(path: Path, read: Callable[[bytes], Read], stderr: OutputWrapper) -> Read:
    try:
        with path.open("rb") as file:
            # One byte more than the limit is enough for the reader to refuse it.
            found = read(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise UnreadableInput(f"{path}: {error.strerror}.") from None
    except UnreadableFile as error:
        raise UnreadableInput(f"{path}: {error}") from None
    for warning in found.warnings[:WARNINGS_SHOWN]:
        stderr.write(f"Warning: {warning}")
    if len(found.warnings) > WARNINGS_SHOWN:
        stderr.write(f"And {len(found.warnings) - WARNINGS_SHOWN:,} more warnings.")
    return found


def in_columns(rows: Sequence[Sequence[str]], left: Collection[int]) -> str:
    """Cells aligned to the right, but for the columns in `left`."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(place: int, cell: str) -> str:
        gap = " " * (widths[place] - cell_len(cell))
        return cell + gap if place in left else gap + cell

    return "\n".join("  ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in rows)
