"""Who sits where to draft or build."""

from itertools import groupby
from typing import NamedTuple

from tournaments.events.models import Entry, Event


class Pod(NamedTuple):
    number: int
    entries: list[Entry]  # in the order of their seats, without those who have left

    @property
    def sides(self) -> tuple[list[Entry], list[Entry]]:
        """Of a long table seen from above, the left first. The seats run clockwise from the top right."""
        half = (len(self.entries) + 1) // 2
        return self.entries[half:][::-1], self.entries[:half]


def pods_of(event: Event, only: int | None = None) -> list[Pod]:
    if not event.is_limited:
        return []
    seated = event.entries.filter(status=Entry.Status.ACTIVE).exclude(pod=None).order_by("pod", "seat")
    by_pod = groupby(seated.filter(pod=only) if only else seated, lambda entry: entry.pod or 0)
    return [Pod(number, list(entries)) for number, entries in by_pod]


def phases_of(event: Event) -> dict[str, int]:
    """What comes before round 1, each with its minutes."""
    drafting = {Event.Phase.DRAFTING.value: event.draft_minutes} if event.limited == Event.Limited.DRAFT else {}
    return drafting | {Event.Phase.BUILDING.value: event.build_minutes} if event.is_limited else {}
