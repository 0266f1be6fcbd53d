"""Reading events and decklists from the files that organizers have."""

from tournaments.files.decks.event_decks import RecordedDecks, read_decks
from tournaments.files.limits import MOST_BYTES
from tournaments.files.names import name_key
from tournaments.files.recorded import (
    Published,
    RecordedEvent,
    RecordedPlayer,
    RecordedSeat,
    RecordedTable,
    Remark,
    UnreadableFile,
)
from tournaments.files.uploads import Found, read_event, read_events
from tournaments.files.zips import File

__all__ = [
    "MOST_BYTES",
    "File",
    "Found",
    "Published",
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
    "read_events",
]
