"""Packed records, which leave the database some ten times faster than rows do.

Names are `Label` numbers, and `UNKNOWN` stands for a fact that nobody recorded. A change here raises `LAYOUT`.
"""

import json
from collections.abc import Iterable
from typing import NamedTuple, Self

import numpy as np
import pandas as pd

from analytics.stats.intervals import Numbers
from analytics.stats.sums import LOG_SUMS

UNKNOWN = -1


class Kind(NamedTuple):
    """What sort of deck it is. The three names share one label."""

    archetype: str
    family: str
    side: str

    @property
    def text(self) -> str:
        return json.dumps(self)

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(*json.loads(text))


# One player's deck for one side of one event.
DECK = np.dtype(
    [
        ("entry", "<i8"),
        ("member", "<i8"),
        ("player", "<i4"),
        ("kind", "<i4"),
        ("place", "<i4"),
        ("lines", "<i4"),  # how many `LINE` records its list has; they lie end to end, in the decks' order
        ("sideboard", "<i4"),  # the same for its sideboard
        ("made_cut", "i1"),  # unknown where there is no cut
        ("unplayed", "?"),  # it was in the event, and none of its games is known
        ("wins", "<i2"),  # its published record where the event lacks matches, and otherwise 0
        ("losses", "<i2"),
        ("draws", "<i2"),
    ],
    align=True,
)

LINE = np.dtype([("card", "<i4"), ("copies", "<i2")], align=True)

# One player's part in one game. A game's seats are neighbours, and games are in the order of their rounds.
SEAT = np.dtype(
    [
        ("deck", "<i4"),
        ("rival", "<i4"),  # the opponent's deck, in a duel
        ("won", "<f4"),
        ("swaps", "<i2"),  # how many `SWAP` records tell this game's deck from the registered one
        ("opens", "?"),  # the first seat of its game that counts
        ("entries", "i1"),  # at the table
        ("in_cut", "i1"),
        ("evidence", "i1"),
        ("game_one", "i1"),
        ("went_first", "i1"),
        ("assumed", "?"),
        ("mulligans", "i1"),
        ("shows_draws", "?"),
        ("match_won", "i1"),  # 2, 1 for a draw or 0, at the player's first game of a match; unknown at the others
        ("mates", "i1"),  # the deck's other games in this match
    ],
    align=True,
)

SWAP = np.dtype([("card", "<i4"), ("copies", "<i2"), ("before", "<i2")])

# What the sums that need a log are split by. Format, date and size belong to the event, and need no column.
SPLITS = {"kind": "<i4", "side": "<i4", "in_cut": "i1", "evidence": "i1", "game_one": "i1", "went_first": "i1"}

# Counts and half wins are exact in single precision; card impact's sums are not.
LOG_SUM = np.dtype(
    [
        *SPLITS.items(),
        ("card", "<i4"),
        *((name, "<f8" if name.startswith(("gain", "chance")) else "<f4") for name in LOG_SUMS),
    ],
    align=True,
)

RATING = np.dtype([("player", "<i8"), ("rating", "<f8"), ("deviation", "<f8")])
STAMP = np.dtype("<i8")


def pack(frame: pd.DataFrame, record: np.dtype[np.void]) -> bytes:
    """A field that the frame lacks is 0."""
    records = np.zeros(len(frame), record)
    for name in set(record.names or ()) & set(frame.columns):
        records[name] = frame[name].to_numpy()
    return records.tobytes()


def pack_rows(rows: list[tuple[float, ...]], record: np.dtype[np.void]) -> bytes:
    # Zeros first, or the padding between fields would hold whatever was in memory.
    records = np.zeros(len(rows), record)
    if rows:
        records[:] = rows
    return records.tobytes()


def unpack(packed: Iterable[bytes | memoryview], record: np.dtype[np.generic]) -> Numbers:
    """One array from the records of any number of events."""
    return np.frombuffer(b"".join(packed), record)
