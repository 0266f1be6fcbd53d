"""Leaving out whoever has not checked in, when the pods are seated or round 1 is paired."""

from tournaments.events.models import Entry, Event
from tournaments.events.services.base import Write, listed


def absentees(event: Event) -> tuple[list[Entry], list[str]]:
    """Those who had to check in and have not, and what staff are told before they are dropped."""
    absent = list(event.entries.filter(status=Entry.Status.ACTIVE, checked_in=False)) if event.check_in else []
    if not absent:
        return [], []
    warnings = [f"These have not checked in, and will be dropped: {listed(absent)}."]
    if waiting := list(event.entries.filter(status=Entry.Status.WAITING)):
        warnings.append(f"To fill their places, first admit somebody who is waiting: {listed(waiting)}.")
    return absent, warnings


def drop_absent(write: Write, absent: list[Entry]) -> None:
    if absent:
        write.event.entries.filter(status=Entry.Status.ACTIVE, checked_in=False).update(status=Entry.Status.DROPPED)
        write.audit(
            "Dropped for not checking in: {}.",
            absent,
            only=None if write.event.is_limited else absent,
            statistics=False,
        )
