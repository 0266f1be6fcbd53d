"""What a check of a partial record finds. Such a record hides cards, so it can be audited but never replayed."""

from dataclasses import dataclass
from enum import StrEnum


class FindingKind(StrEnum):
    FAULT = "fault"
    """The record contradicts itself or the rules."""
    UNCHECKED = "unchecked"
    """A stretch that could not be checked. Nobody is accused."""
    NOTE = "note"
    """Something that a judge may want to see, such as an undo."""
    MANUAL = "manual"
    """A player changed the game by hand. That is often honest, so it is for a judge to look at."""
    UNFOLLOWED = "unfollowed"
    """Where and why the engine could not play the game through. Nobody is accused."""


@dataclass(frozen=True, slots=True)
class Finding:
    line: int
    """The place in the record: a text log's line, an index into a replay's history, or a frame's number."""
    message: str
    kind: FindingKind


@dataclass(frozen=True, slots=True)
class Audit:
    """Each table goes by side, and lacks a side that the record does not show."""

    winner: str | None
    """The side that the record names, even if it is not consistent."""
    findings: list[Finding]
    players: dict[str, str]
    """The names that the record uses."""
    played: dict[str, list[tuple[str, int]]]
    """Each card played in the open, with the side's own turn. A card that is not loaded keeps the record's spelling."""
    turns: dict[str, int]
    complete: bool
    """Whether the record starts with the first turn."""
    digest: str
    """The same for every copy of one game, whatever its layout, chat, names or point of view."""

    @property
    def consistent(self) -> bool:
        return all(finding.kind is not FindingKind.FAULT for finding in self.findings)
