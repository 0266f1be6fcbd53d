"""What `standings` and `pair` share: an event from a file, and columns for a terminal."""

from collections.abc import Collection, Sequence
from pathlib import Path

from django.core.management.base import OutputWrapper
from rich.cells import cell_len

from tournaments.commands import UnreadableInput
from tournaments.files import MOST_BYTES, RecordedEvent, UnreadableFile, read_event

WARNINGS_SHOWN = 20


def load_event(path: Path, stderr: OutputWrapper) -> RecordedEvent:
    try:
        with path.open("rb") as file:
            # One byte more than the limit is enough for the reader to refuse it.
            event = read_event(file.read(MOST_BYTES + 1), path.name)
    except OSError as error:
        raise UnreadableInput(f"{path}: {error.strerror}.") from None
    except UnreadableFile as error:
        raise UnreadableInput(f"{path}: {error}") from None
    for warning in event.warnings[:WARNINGS_SHOWN]:
        stderr.write(f"Warning: {warning}")
    if len(event.warnings) > WARNINGS_SHOWN:
        stderr.write(f"And {len(event.warnings) - WARNINGS_SHOWN:,} more warnings.")
    return event


def in_columns(rows: Sequence[Sequence[str]], left: Collection[int]) -> str:
    """Cells aligned to the right, but for the columns in `left`."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(place: int, cell: str) -> str:
        gap = " " * (widths[place] - cell_len(cell))
        return cell + gap if place in left else gap + cell

    return "\n".join("  ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in rows)
