"""What a record from another program says about its game. Whatever it does not show is None, never zero or empty."""

from datetime import datetime
from enum import StrEnum

from msgspec import Struct

from engine.core.decks.deck import Deck
from engine.core.records.audit import Finding


class Evidence(StrEnum):
    VERIFIED = "verified"
    """Followed through the engine to its end."""
    AUDITED = "audited"
    """Read, and agrees with itself."""
    INCONSISTENT = "inconsistent"
    """Contradicts itself."""


class RecordKind(Struct, frozen=True):
    key: str
    """Such as `jinteki-replay`. It never changes, so it can be stored."""
    game: str
    title: str
    """What players call it, such as "jinteki.net replay"."""
    place: str
    """The word for a finding's place: "line", "entry" or "frame"."""


class SeatRecord(Struct, frozen=True, kw_only=True):
    """One seat's game. Cards go by their printed names, or as the record spells them if they are not loaded."""

    player: str | None = None
    """The handle that the other program shows."""
    side: str | None = None
    hidden: bool = False
    """Whether the record hides this seat's hand. Only what the seat played in the open is then known."""
    deck: Deck | None = None
    """The whole list, if the record itself gives it. A list that the caller supplied is never copied here."""
    leaders: list[str] | None = None
    """The identity or the Legends, as far as they are shown."""
    seen: dict[str, int] = {}
    """The fewest copies of each card that the deck must hold, going by what was shown."""
    went_first: bool | None = None
    mulligans: int | None = None
    opening: list[str] | None = None
    """The hand that was kept."""
    drawn: list[str] | None = None
    """Every later draw that the record names, in order. Searches are left out."""
    searched: list[str] | None = None
    played: list[tuple[str, int]] | None = None
    """Each card played or installed, with the seat's own turn."""
    turns: int | None = None
    impact: dict[str, tuple[float, float]] | None = None
    """As in `SeatFacts`. Set only if the record is verified and the seat is not hidden."""


class GameRecord(Struct, frozen=True, kw_only=True):
    """Count statistics from `seats` alone. The facts of `log` include the cards that were made up."""

    kind: RecordKind
    digest: str
    """The same for every copy of one game in this kind of record, whoever saved it and however it is packed."""
    seats: list[SeatRecord]
    """The Corp or the program's first player comes first. `log` has its seats in the same order."""
    winner: int | None = None
    """An index into `seats`. None for a draw, or for a game that has not ended."""
    reason: str | None = None
    """How the game ended, in a log's words where it has them, such as "concession". None if it has not ended."""
    findings: list[Finding] = []
    played_at: datetime | None = None
    """With its time zone."""
    format: str | None = None
    """The format that the record names, by our key if we have one. It is only a claim."""
    evidence: Evidence = Evidence.AUDITED
    log: bytes | None = None
    """The game as an ordinary log, if the record is verified."""
    made_up: list[int] = []
    """The steps of `log`, counted from 0, that name a card which the record does not show."""
