"""What a game writes to read one kind of record, and the reading that is the same for every kind."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from engine.core.decks.deck import Deck
from engine.core.errors import Unreadable
from engine.core.records.record import GameRecord, RecordKind

if TYPE_CHECKING:
    from engine.core.records.following import Guide
    from engine.core.ruleset import Ruleset

MAX_FRAMES = 20_000


class Document:
    """An unpacked file, parsed once however many readers look at it."""

    def __init__(self, content: bytes) -> None:
        self.content = content

    @cached_property
    def json(self) -> dict[str, Any] | None:
        """The file's JSON object, or None if it is anything else. The reader that takes the file may change it."""
        try:
            value = json.loads(self.content, parse_float=_number)
        except (ValueError, RecursionError):
            return None
        return value if isinstance(value, dict) else None


class Reading:
    """A record that has been read. A reader whose records can be followed subclasses this, and writes `guide`."""

    def __init__(self, record: GameRecord) -> None:
        self.record = record

    def guide(self, decks: Sequence[Deck | None]) -> "Guide[Any] | None":
        """The hints for following the game, or None if this kind of record shows too little.

        `decks` has one entry for each seat: the record's own list, or else the caller's. Raise `CannotFollow` if one
        that is needed is missing.
        """
        return None


class Reader(ABC):
    """A game lists its readers in `Ruleset.record_readers`."""

    kind: RecordKind

    @abstractmethod
    def recognises(self, document: Document) -> bool:
        """Whether the file is meant to be this kind of record, even a damaged one."""

    @abstractmethod
    def read(self, document: Document, rules: "Ruleset") -> Reading:
        """The facts and findings. It needs no scripted card, and raises `Unreadable` for a damaged file."""

    @abstractmethod
    def redact(self, document: Document) -> bytes:
        """The record without chat or e-mail hashes. `read` gives the same for it, with the same places."""


def _number(text: str) -> int | float:
    """JSON has one kind of number, so 5.0 is 5."""
    number = float(text)
    return int(number) if number.is_integer() else number


def check_frames(count: int) -> None:
    if count > MAX_FRAMES:
        raise Unreadable(f"The replay has {count:,} entries, and may have {MAX_FRAMES:,} at most.")
