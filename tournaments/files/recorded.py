"""An event as a file records it, whatever the kind of file."""

import datetime
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

Kind = Literal["best-of", "double-sided", "single-sided", "pods"]
Layout = Literal["results", "topcut", "nrtm", "cache", "melee", "topdeck", "limitless", "tom"]
Deck = dict[str, dict[str, int]]


@dataclass(frozen=True, slots=True)
class Remark:
    """A fault or an oddity, and its place in the file: "Row 14", "Round 2, table 5", or "" for the whole file."""

    place: str
    text: str

    def __str__(self) -> str:
        return f"{self.place}: {self.text}" if self.place else self.text[:1].upper() + self.text[1:]


class GuessedEncoding(Remark):
    """A file was in an old code page. A preview that has this remark offers other encodings."""


class UnreadableFile(ValueError):
    """The file is refused as a whole. The message has a line for each of the first few `faults`."""

    SHOWN = 20

    def __init__(self, *faults: Remark | str) -> None:
        self.faults = tuple(Remark("", fault) if isinstance(fault, str) else fault for fault in faults)
        lines = [str(fault) for fault in self.faults[: self.SHOWN]]
        if len(self.faults) > self.SHOWN:
            lines.append(f"And {len(self.faults) - self.SHOWN:,} more.")
        super().__init__("\n".join(lines))


@dataclass(frozen=True, slots=True)
class RecordedDeck:
    """A list as cards or as text still to be read, or only its archetype."""

    player: str
    place: str
    cards: Deck = field(default_factory=dict)
    text: str | bytes = ""
    archetype: str = ""
    side: str = ""
    from_round: int = 1
    swiss_rank: int | None = None  # tells whose it is where the file has another name for the player


class Record(NamedTuple):
    wins: int
    losses: int
    draws: int

    def __str__(self) -> str:
        return f"{self.wins}-{self.losses}-{self.draws}"


@dataclass(frozen=True, slots=True)
class Published:
    """What the file's own standings say of a player, whatever its matches add up to.

    Platforms differ on whether the points and the record count the cut, and whether a bye is a win.
    """

    place: int | None = None  # the final one, after any cut
    points: int | None = None
    record: Record | None = None


@dataclass(frozen=True, slots=True)
class RecordedPlayer:
    name: str
    identities: dict[str, str] = field(default_factory=dict)  # by side
    rank: int | None = None  # in the Swiss, as the file publishes it
    dropped: bool = False
    cut_seed: int | None = None
    cut_place: int | None = None
    disqualified: bool = False
    members: tuple[str, ...] = ()  # of a team
    published: Published = Published()


@dataclass(frozen=True, slots=True)
class RecordedSeat:
    player: str
    wins: int = 0
    draws: int = 0
    points: int | None = None  # only where the file gives points; they then stand, whatever the games say
    side: str | None = None
    side_points: dict[str, int] = field(default_factory=dict)  # double-sided, where the file tells the games apart


@dataclass(frozen=True, slots=True)
class RecordedTable:
    """Two seats, more for a pod, or one for a bye or an assigned loss. With sides, the first side sits first."""

    seats: tuple[RecordedSeat, ...]
    place: str
    number: int | None = None
    finished: bool = True
    intentional_draw: bool = False
    two_for_one: bool = False
    double_loss: bool = False
    forfeit: bool = False  # won without play, so its games count for tiebreakers and for no statistics
    winner: str = ""  # only where the games do not show who won


Rounds = list[list[RecordedTable]]


@dataclass(frozen=True, slots=True)
class RecordedEvent:
    """Players' names are unique, and seats refer to them. `rounds` is the Swiss, from round 1."""

    name: str
    layout: Layout
    kind: Kind
    best_of: int  # 2 when double-sided
    players: list[RecordedPlayer]
    rounds: list[list[RecordedTable]]
    closed_rounds: int  # how many of `rounds` the file's own standings count
    sides: tuple[str, str] | None = None
    date: datetime.date | None = None
    cut_size: int = 0
    cut_rounds: list[list[RecordedTable]] = field(default_factory=list)
    alike_names: list[tuple[str, str]] = field(default_factory=list)  # kept apart, each pair with a warning
    warnings: list[Remark] = field(default_factory=list)
    decks: list[RecordedDeck] = field(default_factory=list)
    source: str = ""  # what its platform calls the event, if the file says
    game: str = ""  # as the file names it, which may be any game at all
    format: str = ""
    under_way: bool = False  # the file itself says that the event is not over
    points: dict[str, int] = field(default_factory=dict)  # for a win, a draw, a loss and a bye, where not the usual
    tiebreaking: dict[str, Any] = field(default_factory=dict)  # likewise
    cut_kind: str = ""
    differs_from_published: bool = False  # its matches do not add up to its own standings
    published_ranks: bool = False  # in Topcut's own table, the ranks are those that another platform published
    winners_only: bool = False  # it lists only players who did well, such as a top 32

    @property
    def is_all_byes(self) -> bool:
        """Whether there are byes, and nobody beat anybody. Melee saves some events of pods like this."""
        tables = [table for tables in self.rounds for table in tables]
        shared = [table for table in tables if len(table.seats) > 1]
        undecided = all(x.finished and not x.winner and not any(seat.wins for seat in x.seats) for x in shared)
        # One draw and one bye is a fair first round of three players.
        return undecided and len(tables) - len(shared) > 1

    @property
    def has_swiss_matches(self) -> bool:
        return not self.is_all_byes and any(len(table.seats) > 1 for tables in self.rounds for table in tables)
