"""The columns that travel in an archive. Any other belongs to one site, and is neither written nor read."""

import hashlib
from collections.abc import Iterable
from typing import Any

import msgspec

from tournaments.events.options import names_in

EVENT_FIELDS = (
    *("game", "preset", "mode", "sides", "status", "simulated", "points", "tiebreaking", "published"),
    *(name for name in names_in("event") if name != "card_set"),
)
STAGE_FIELDS = (*names_in("stage"), "third_place")
DESK_FIELDS = ("checked_in", "group", "awarded_byes", "fixed_table", "paid")
SEAT_FIELDS = ("pod", "seat")
ADJUSTMENT_FIELDS = ("points", "reason", "round_number")

# A source that starts so comes from an id. Any other comes from the pairings of round 1, which two events may share.
BY_ID = "id:"


def values_of(row: object, names: Iterable[str]) -> dict[str, Any]:
    """As JSON holds them."""
    values: dict[str, Any] = msgspec.to_builtins({name: getattr(row, name) for name in names})
    return values


def source_from(text: str, prefix: str = BY_ID) -> str:
    return prefix + hashlib.sha256(text.encode()).hexdigest()[:40]
