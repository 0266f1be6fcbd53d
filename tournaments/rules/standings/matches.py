"""The record of a match: all that standings and pairings ever read."""

from dataclasses import dataclass
from typing import Generic, TypeVar

# Whatever the caller knows an entry by. A team is one entry.
Player = TypeVar("Player", bound=int | str)


@dataclass(frozen=True, slots=True)
class Participant(Generic[Player]):
    player: Player
    wins: int = 0
    draws: int = 0
    points: int = 0
    side: str | None = None


@dataclass(frozen=True, slots=True)
class Match(Generic[Player]):
    """One participant is a bye or an assigned loss, two are a duel or a double loss, and more are a pod."""

    round: int
    participants: tuple[Participant[Player], ...]

    @property
    def is_bye(self) -> bool:
        return len(self.participants) == 1 and self.participants[0].wins > 0
