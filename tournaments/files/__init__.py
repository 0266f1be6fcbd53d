"""Reading events and decklists from the files that organizers have."""

from tournaments.files.decks import RecordedDecks, read_decks
from tournaments.files.events import read_event
from tournaments.files.limits import MOST_BYTES
from tournaments.files.names import name_key
from tournaments.files.recorded import (
    RecordedEvent,
    RecordedPlayer,
    RecordedSeat,
    RecordedTable,
    Remark,
    UnreadableFile,
)

__all__ = [
    "MOST_BYTES",
    "RecordedDecks",
    "RecordedEvent",
    "RecordedPlayer",
    "RecordedSeat",
    "RecordedTable",
    "Remark",
    "UnreadableFile",
    "name_key",
    "read_decks",
    "read_event",
]
