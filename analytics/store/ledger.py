"""The tallies of some events, joined end to end, and any choice of their seats."""

import weakref
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import Self

import numpy as np
import pandas as pd

from analytics.models import LAYOUT, Label, Tally, in_batches
from analytics.stats.intervals import Floats, Numbers
from analytics.stats.lists import Lists
from analytics.stats.sums import totals
from analytics.store.counted_events import CountedEvent
from analytics.store.packing import DECK, LINE, SEAT, SWAP, UNKNOWN, Kind, unpack
from analytics.store.spellings import UNNAMED, spelling_key
from tournaments.events.models import Evidence

RECORDS = {"decks": DECK, "seats": SEAT, "lines": LINE, "swaps": SWAP, "sideboards": LINE}


class Seats:
    """Columns over some seats, each made when it is first asked for.

    Besides the fields of `SEAT` there are `game`, a number that a game's seats share, `player`, and `row`, the seat's
    place in the ledger.
    """

    def __init__(self, column: Callable[[str], Numbers], count: int, decks: int) -> None:
        self._column, self._count, self._decks = column, count, decks
        self._columns: dict[str, Numbers] = {}

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, name: str) -> Numbers:
        if name not in self._columns:
            self._columns[name] = self._column(name)
        return self._columns[name]

    def where(self, kept: Numbers) -> Self:
        if kept.all():
            return self
        rows = np.flatnonzero(kept)
        return type(self)(lambda name: self[name].take(rows), len(rows), self._decks)

    def having(self, name: str, values: Numbers) -> Self:
        """The same seats, with one column added or replaced."""
        return type(self)(lambda wanted: values if wanted == name else self[wanted], len(self), self._decks)

    def by_deck(self, values: Numbers) -> Floats:
        return totals(self["deck"], values, self._decks)

    @cached_property
    def games(self) -> Floats:
        """How many of these seats each deck has."""
        return np.bincount(self["deck"], minlength=self._decks).astype(np.float64)

    @cached_property
    def wins(self) -> Floats:
        return self.by_deck(self["won"])

    @cached_property
    def leads(self) -> Numbers:
        """True for one of these seats in each game, so that games are counted once."""
        return np.concatenate([np.ones(min(len(self), 1), bool), self["game"][1:] != self["game"][:-1]])

    @cached_property
    def match_results(self) -> Numbers:
        """A row for each deck: its matches lost, drawn and won."""
        cell = self["deck"] * 4 + (self["match_won"] - UNKNOWN)
        return np.bincount(cell, minlength=self._decks * 4).reshape(-1, 4)[:, 1:]

    @cached_property
    def logged(self) -> "Seats":
        """Those with a log or a record."""
        # These seats keep it, so it must not keep them.
        rows, seats = np.flatnonzero(self["evidence"] >= Evidence.AUDITED), weakref.proxy(self)
        return Seats(lambda name: seats[name].take(rows), len(rows), self._decks)

    @cached_property
    def par(self) -> float:
        """The win rate of an average seat: 1 in N."""
        tables = np.bincount(self["entries"])[1:]
        return float(tables @ (1 / np.arange(1, len(tables) + 1)) / len(self)) if len(self) else 0.5


@dataclass(frozen=True)
class Grouping:
    """Decks sorted into archetypes or families, under the names that pages show. Groups never span sides."""

    names: list[str]
    sides: list[str]
    of_kind: dict[int, int]
    of_deck: Numbers
    known: Numbers  # False for a group of the decks that nobody named or listed

    def __len__(self) -> int:
        return len(self.names)

    def total(self, by_deck: Numbers) -> Floats:
        return totals(self.of_deck, by_deck, len(self))

    @property
    def side_numbers(self) -> Numbers:
        return pd.factorize(np.array(self.sides, object))[0]


class Ledger:
    """`arrays` names what to read besides decks and seats. All are read at once, so they are of one count."""

    def __init__(
        self,
        events: Sequence[CountedEvent],
        arrays: Iterable[str] = (),
        renamings: Iterable[tuple[str, str]] = (),
        cluster_names: Iterable[tuple[str, str]] = (),
    ) -> None:
        self.renamings, self._cluster_names = dict(renamings), dict(cluster_names)
        columns = ["decks", "seats", *arrays]
        tallies = Tally.objects.filter(layout=LAYOUT).values_list("pk", *columns)
        rows = {row[0]: row[1:] for row in in_batches(tallies, "pk", [event.pk for event in events])}
        self.events = [event for event in events if event.pk in rows]
        blobs = {name: [rows[event.pk][place] for event in self.events] for place, name in enumerate(columns)}
        self._records = {name: unpack(blobs[name], RECORDS[name]) for name in columns}
        self._deck_counts, self._seat_counts = (
            np.array([len(blob) // RECORDS[name].itemsize for blob in blobs[name]], np.intp) for name in columns[:2]
        )
        self.decks = {name: np.ascontiguousarray(self._records["decks"][name]) for name in DECK.names or ()}
        self.decks["event"] = np.repeat(np.arange(len(self.events)), self._deck_counts)
        self.deck_count = len(self.decks["event"])
        self._groupings: dict[bool, Grouping] = {}
        self.figures: dict[Hashable, pd.DataFrame] = {}  # worked out from these arrays alone, for the next request

    @cached_property
    def seats(self) -> Seats:
        # With no cycle, a ledger that is dropped frees its arrays at once.
        return Seats(partial(Ledger._seat_column, weakref.proxy(self)), len(self._records["seats"]), self.deck_count)

    @cached_property
    def _deck(self) -> Numbers:
        return self._in_ledger(self._records["seats"]["deck"])

    def _in_ledger(self, decks: Numbers) -> Numbers:
        """Decks' numbers within their events, as numbers in the ledger."""
        numbers = np.repeat(np.cumsum(self._deck_counts) - self._deck_counts, self._seat_counts)
        numbers += decks
        return numbers

    def _seat_column(self, name: str) -> Numbers:
        records = self._records["seats"]
        match name:
            case "deck":
                return self._deck
            case "rival":
                rival = self._in_ledger(records["rival"])
                rival[records["rival"] == UNKNOWN] = UNKNOWN
                return rival
            case "game":
                return np.cumsum(records["opens"], dtype=np.int32)
            case "player":
                return self.decks["player"].take(self._deck)
            case "row":
                return np.arange(len(records), dtype=np.int32)
        return np.ascontiguousarray(records[name])

    # Archetypes

    @cached_property
    def kinds(self) -> dict[int, Kind]:
        texts = Label.texts(np.unique(self.decks["kind"]).tolist())
        kinds = {number: Kind.read(text) for number, text in texts.items()}
        return {
            number: kind._replace(archetype=self._cluster_names.get(kind.archetype, kind.archetype))
            for number, kind in kinds.items()
        }

    @cached_property
    def _renamed(self) -> dict[str, str]:
        return {spelling_key(archetype): name for archetype, name in self.renamings.items()}

    def shown_as(self, archetype: str) -> str:
        return self._renamed.get(spelling_key(archetype), archetype)

    @cached_property
    def sides(self) -> list[str]:
        return sorted({kind.side for kind in self.kinds.values()} - {""})

    def on_side(self, side: str) -> Numbers:
        """For each deck, whether it plays this side."""
        return np.isin(self.decks["kind"], [number for number, kind in self.kinds.items() if kind.side == side])

    def grouping(self, *, by_family: bool) -> Grouping:
        if by_family not in self._groupings:
            names = {
                number: (by_family and kind.family) or self.shown_as(kind.archetype) or UNNAMED
                for number, kind in self.kinds.items()
            }
            usual = self._usual_spellings(names)
            keys = {number: (usual[spelling_key(name)], self.kinds[number].side) for number, name in names.items()}
            self._groupings[by_family] = self._grouped(keys)
        return self._groupings[by_family]

    def _usual_spellings(self, names: Mapping[int, str]) -> dict[str, str]:
        """For each `spelling_key` the name that an organizer chose, or else the one that most decks have."""
        decks, chosen = np.bincount(self.decks["kind"]), set(self.renamings.values())
        # The last one stands.
        order = sorted(
            names, key=lambda kind: (names[kind] in chosen, decks[kind], not names[kind].islower(), names[kind])
        )
        return {spelling_key(names[kind]): names[kind] for kind in order} | {spelling_key(UNNAMED): UNNAMED}

    def _grouped(self, keys: Mapping[int, tuple[str, str]]) -> Grouping:
        groups = {key: number for number, key in enumerate(sorted(set(keys.values())))}
        sides = pd.Series([name for name, _ in groups]).value_counts()
        of_kind = {number: groups[key] for number, key in keys.items()}
        table = np.zeros(max(of_kind, default=0) + 1, np.int32)
        table[list(of_kind)] = list(of_kind.values())
        names = [f"{name} ({side.title()})" if side and sides[name] > 1 else name for name, side in groups]
        known = np.array([name != UNNAMED for name, _ in groups], bool)
        return Grouping(names, [side for _, side in groups], of_kind, table[self.decks["kind"]], known)

    # Cards

    @cached_property
    def _cards(self) -> tuple[list[str], Numbers]:
        """The cards' names, and each label's place among them. With no catalogue, players type the capitals."""
        labels = [self._records[name]["card"] for name in ("lines", "swaps", "sideboards") if name in self._records]
        uses = np.bincount(np.concatenate(labels, dtype=np.intp), minlength=1)
        texts = Label.texts(np.flatnonzero(uses).tolist())
        places: dict[str, int] = {}
        names, table = list[str](), np.zeros(len(uses), np.int32)
        for label in sorted(texts, key=lambda label: (-uses[label], texts[label])):
            table[label] = places.setdefault(texts[label].casefold(), len(names))
            if table[label] == len(names):
                names.append(texts[label])
        return names, table

    @property
    def cards(self) -> list[str]:
        return self._cards[0]

    @cached_property
    def card_numbers(self) -> dict[str, int]:
        """By name, folded to lower case."""
        return {name.casefold(): number for number, name in enumerate(self.cards)}

    @cached_property
    def lists(self) -> Lists:
        """A row for each deck, which is empty if it has no list."""
        return self._lists("lines", self.decks["lines"])

    @cached_property
    def sideboards(self) -> Lists:
        return self._lists("sideboards", self.decks["sideboard"])

    @cached_property
    def swapped(self) -> Numbers:
        """The rows of the seats whose decks were not as registered."""
        return np.flatnonzero(self._records["seats"]["swaps"] > 0)

    @cached_property
    def swaps(self) -> Lists:
        """A row for each of `swapped`."""
        return self._lists("swaps", self._records["seats"]["swaps"].take(self.swapped))

    @cached_property
    def played(self) -> Lists:
        """The rows of `lists`, and then those of `swaps`."""
        return self.lists + self.swaps

    @cached_property
    def players_of_played(self) -> Numbers:
        return np.concatenate([self.decks["player"], self.decks["player"].take(self._deck.take(self.swapped))])

    def games_of_played(self, seats: Seats) -> tuple[Floats, Floats]:
        """For each row of `played`, its games and wins among these seats."""
        games = self.swaps_among(seats)
        return np.concatenate([seats.games, games]), np.concatenate([seats.wins, games * self._swapped_won])

    @cached_property
    def _swapped_won(self) -> Numbers:
        return self._records["seats"]["won"][self.swapped]

    def _lists(self, name: str, lengths: Numbers) -> Lists:
        lines = self._records[name]
        before = np.ascontiguousarray(lines["before"]) if name == "swaps" else np.zeros(len(lines), np.int16)
        return Lists(lengths, self._cards[1].take(lines["card"]), lines["copies"].copy(), before, len(self.cards))

    def swaps_among(self, seats: Seats) -> Numbers:
        """For each of `swapped`, whether it is one of these seats."""
        chosen = np.zeros(len(self._records["seats"]), bool)
        if len(seats) == len(chosen):
            return np.ones(len(self.swapped), bool)
        chosen[seats["row"]] = True
        return chosen.take(self.swapped)

    def copies_of(self, card: int) -> Numbers:
        """For every seat of the ledger, the copies of the card in its deck as played."""
        copies = self.lists.copies_of(card).take(self._deck)
        copies[self.swapped] += self.swaps.copies_of(card)
        return copies


# The key names every tally's stamp, so a recount, a deletion or an event made private never meets old arrays.
@lru_cache(maxsize=6)
def held_ledger(
    events: tuple[CountedEvent, ...],
    arrays: tuple[str, ...],
    renamings: tuple[tuple[str, str], ...],
    cluster_names: tuple[tuple[str, str], ...],
) -> Ledger:
    """A ledger that requests share, so none may change its arrays."""
    return Ledger(events, arrays, renamings, cluster_names)
