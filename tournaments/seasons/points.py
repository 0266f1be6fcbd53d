"""A season's arithmetic, with no database: what a finish is worth, which results count, and who ranks where."""

import math
import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

Player = TypeVar("Player", bound=Hashable)

MOST_PLACES = 1024
MOST_POINTS = 10_000
PLACES_ITEM = re.compile(r"(?:(\d{1,6})(?:[-–](\d{1,6}))?[:=])?(\d{1,9})", re.ASCII)


class Finish(NamedTuple):
    """How one entry did in one event. The record and the match points are those before any cut."""

    place: int | None  # None until the event is over
    match_points: int
    wins: int
    draws: int
    losses: int
    disqualified: bool = False


@dataclass(frozen=True)
class Points:
    match_points: bool = True
    record: tuple[int, int, int] = (0, 0, 0)  # for a win, a draw and a loss
    places: tuple[int, ...] = ()
    attendance: int = 0
    best: int | None = None

    def parts(self, finish: Finish) -> tuple[int, int, int]:
        """For the matches, for the place, and for attending."""
        if finish.disqualified:
            return 0, 0, 0
        win, draw, loss = self.record
        matches = finish.match_points * self.match_points + finish.wins * win + finish.draws * draw
        placed = self.places[finish.place - 1] if finish.place and finish.place <= len(self.places) else 0
        return matches + finish.losses * loss, placed, self.attendance


@dataclass(frozen=True)
class Result:
    finish: Finish
    parts: tuple[int, int, int]
    counts: bool

    @property
    def points(self) -> int:
        return sum(self.parts)


@dataclass(frozen=True)
class Ranked(Generic[Player]):
    rank: int
    player: Player
    points: int
    results: dict[int, Result]  # by event


def rank_players(finishes: Mapping[Player, Mapping[int, Finish]], points: Points) -> list[Ranked[Player]]:
    """By points, then with the dropped results too, then by best place, next best and so on. Equals share a rank.

    Each player's finishes are by event, oldest first. Of two equal results, the later one is dropped.
    """
    merits = []
    for player, own in finishes.items():
        parts = {event: points.parts(finish) for event, finish in own.items()}
        counting = set(sorted(own, key=lambda event: -sum(parts[event]))[: points.best])
        results = {event: Result(finish, parts[event], event in counting) for event, finish in own.items()}
        places = sorted(finish.place for finish in own.values() if finish.place and not finish.disqualified)
        total = sum(sum(parts[event]) for event in counting)
        merits.append(((-total, -sum(map(sum, parts.values())), [*places, math.inf]), player, results))
    merits.sort(key=lambda each: each[0])
    rows: list[Ranked[Player]] = []
    for merit, equals in groupby(merits, key=lambda each: each[0]):
        rank = len(rows) + 1
        rows += [Ranked(rank, player, -merit[0], results) for _, player, results in equals]
    return rows


def read_places(text: str) -> list[int]:
    """Points from first place down: "10, 7, 3-4: 5" is [10, 7, 5, 5]. Raises ValueError, with the reason."""
    places: list[int] = []
    for item in re.findall(r"[^\s,;]+", re.sub(r" ?([-–:=]) ?", r"\1", " ".join(text.split()))):
        if (found := PLACES_ITEM.fullmatch(item)) is None:
            raise ValueError(f"“{item[:30]}” is not a whole number of points, or a range such as “5-8: 2”.")
        first = int(found[1] or len(places) + 1)
        last = int(found[2] or first)
        if first != len(places) + 1 or last < first:
            raise ValueError(f"“{item}” is out of order: place {len(places) + 1} comes next.")
        if last > MOST_PLACES or int(found[3]) > MOST_POINTS:
            raise ValueError(f"At most {MOST_PLACES:,} places can have points, and at most {MOST_POINTS:,} each.")
        places += [int(found[3])] * (last - first + 1)
    return places


def place_bands(places: Sequence[int]) -> Iterator[tuple[int, int, int]]:
    """The first place, the last and their points, for each run of places that are worth the same."""
    last = 0
    for points, run in groupby(places):
        first, last = last + 1, last + len(list(run))
        yield first, last, points


def write_places(places: Sequence[int]) -> str:
    bands = place_bands(places)
    return ", ".join(f"{first}-{last}: {points}" if last > first else str(points) for first, last, points in bands)
