"""Frames as packed records, which leave the database some ten times faster than rows do.

Names are `Label` numbers, and `UNKNOWN` stands for a fact that nobody recorded. A change here raises `LAYOUT`.
"""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from analytics.stats.sums import LIST_SUMS, LOG_SUMS

UNKNOWN = -1

# What the sums are split by. Format, date and size belong to the event, and need no column.
SPLITS = {
    "player": "<i4",
    "archetype": "<i4",
    "side": "<i4",
    "in_cut": "?",
    "evidence": "i1",
    "game_one": "i1",
    "went_first": "i1",
}

SEAT = np.dtype(
    [
        *SPLITS.items(),
        ("match", "<i8"),
        ("game", "<i8"),
        ("entry", "<i8"),
        ("round", "<i2"),
        ("opponent", "<i4"),
        ("opponent_archetype", "<i4"),
        ("registered", "<i8"),
        ("won", "<f4"),
        ("listed", "?"),
        ("assumed", "?"),
        ("logged", "?"),
        ("mulligans", "<i2"),
        ("turns", "<i2"),
    ]
)

CARD = np.dtype(
    [
        ("seat", "<i4"),
        ("card", "<i4"),
        *((copies, "<i2") for copies in ("deck", "watched", "opening", "drawn", "searched", "played")),
        ("first_played", "<i2"),
        ("luck", "<f8"),
        ("chance", "<f8"),
    ]
)


def _sums_record(names: Iterable[str]) -> np.dtype[np.void]:
    # Counts and half wins are exact in single precision; card impact's sums are not.
    sums = ((name, "<f8" if name.startswith(("gain", "chance")) else "<f4") for name in names)
    return np.dtype([*SPLITS.items(), ("card", "<i4"), *sums])


# Apart, because most games are played on paper and would carry a log's sums as zeros.
LIST_SUM = _sums_record(LIST_SUMS)
LOG_SUM = _sums_record(LOG_SUMS)


def pack(frame: pd.DataFrame, record: np.dtype[np.void]) -> bytes:
    records = np.empty(len(frame), record)
    for name in record.names or ():
        records[name] = frame[name].to_numpy()
    return records.tobytes()


def unpack(packed: Iterable[bytes | memoryview], record: np.dtype[np.void]) -> pd.DataFrame:
    """One frame from the records of any number of events."""
    return pd.DataFrame(np.frombuffer(b"".join(packed), record))
