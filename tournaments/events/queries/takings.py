"""Who has paid, and how much that makes."""

from decimal import Decimal
from typing import NamedTuple

from django.db.models import Count, Q

from tournaments.events.models import Entry, Event


class Takings(NamedTuple):
    paid: int  # entries, with those who have dropped since
    unpaid: int  # of those who are playing
    total: Decimal | None  # None for an event with no fee


def takings_of(event: Event) -> Takings:
    owing = Q(paid=False, status=Entry.Status.ACTIVE)
    counts = event.entries.aggregate(has=Count("pk", Q(paid=True)), owes=Count("pk", owing))
    return Takings(counts["has"], counts["owes"], None if event.fee is None else counts["has"] * event.fee)
