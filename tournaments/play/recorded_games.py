"""What a record from another program shows of its game, in the form that `GameLog.record` stores.

Stored rows outlive the engine's own classes, so a field may be added here, with a default, but never changed.
"""

import datetime

import msgspec

from engine import Deck

Copies = dict[str, int]


class RecordedSeat(msgspec.Struct, frozen=True, omit_defaults=True):
    """One player's game. None stands for what the record does not show, which is not the same as nothing."""

    handle: str = ""
    """The player's name in the other program."""
    side: str = ""
    deck: Deck | None = None
    """The whole list, if the record has it."""
    leaders: Deck = {}
    """As much as it shows of the cards that start outside the shuffled deck, such as an identity."""
    seen: Copies = {}
    """The least copies of each card that the deck must hold."""
    went_first: bool | None = None
    turns: int | None = None
    mulligans: int | None = None
    opening: Copies | None = None
    drawn: Copies | None = None
    searched: Copies | None = None
    played: list[tuple[str, int]] | None = None
    """Each card with the player's own turn."""

    @property
    def is_hidden(self) -> bool:
        """Whether the record hides this player's hand."""
        return self.opening is None


class Note(msgspec.Struct, frozen=True, omit_defaults=True):
    """Something that reading or following found. It may name hidden cards."""

    place: str
    """Such as "Line 14" or "Entry 212". Empty for the record as a whole."""
    message: str
    kind: str = "note"
    """A value of `engine.FindingKind`."""

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


class RecordedGame(msgspec.Struct, frozen=True, omit_defaults=True):
    game: str
    title: str
    """What players call this kind of record, such as "jinteki.net replay"."""
    place: str
    """The word for a place in it: "line", "entry" or "frame"."""
    seats: list[RecordedSeat]
    winner: int | None = None
    reason: str = ""
    format: str = ""
    played_on: datetime.date | None = None
    saved_by: int | None = None
    """The seat whose player saved the file, where it tells."""
    notes: list[Note] = []

    @property
    def manual_changes(self) -> list[Note]:
        return [note for note in self.notes if note.kind == "manual"]

    @property
    def unfollowed(self) -> Note | None:
        """Where and why the engine could not follow it."""
        return next((note for note in self.notes if note.kind == "unfollowed"), None)
