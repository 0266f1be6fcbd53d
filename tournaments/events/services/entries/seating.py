"""Seating players in pods, to draft or to build from sealed packs."""

from collections import Counter
from itertools import count

from tournaments import rules
from tournaments.errors import Refused, Unconfirmed
from tournaments.events.access import Actor
from tournaments.events.models import Entry, Event
from tournaments.events.models.events import random_number
from tournaments.events.services.base import Write, writing
from tournaments.events.services.entries.absent import absentees, drop_absent
from tournaments.rules.pairing.drafts import SMALLEST_POD


def seat_pods(*, actor: Actor, event: Event, again: bool = False, confirmed: bool = False) -> None:
    """Seat whoever has no seat. `again` draws every seat afresh. Players see theirs at once."""
    actor.require_runner()
    with writing(event, actor) as write:
        event = _before_round_one(write)
        absent, warnings = absentees(event)
        if again and event.entries.exclude(pod=None).exists():
            warnings.append("Players have seen their seats, and may have opened their packs.")
        if warnings and not confirmed:
            raise Unconfirmed(*warnings)
        drop_absent(write, absent)
        if again:
            event.entries.update(pod=None, seat=None)
        if event.entries.filter(status=Entry.Status.ACTIVE).count() < 2:
            raise Refused("Seating needs at least two players.")
        seat_the_rest(write)


def swap_seats(*, actor: Actor, event: Event, one: int, other: int) -> None:
    actor.require_runner()
    with writing(event, actor) as write:
        seated = list(_before_round_one(write).entries.filter(pk__in=(one, other)).exclude(pod=None))
        if len(seated) != 2:
            raise Refused("Choose two different players who have seats.")
        first, second = seated
        first.pod, first.seat, second.pod, second.seat = second.pod, second.seat, first.pod, first.seat
        Entry.objects.bulk_update(seated, ["pod", "seat"])
        write.audit("{} and {} swapped seats.", first, second, statistics=False)


def _before_round_one(write: Write) -> Event:
    if not write.event.is_limited:
        raise Refused("Only a draft or a sealed event has seats. Choose one under “Draft and sealed” in the settings.")
    if write.event.rounds.exists():
        raise Refused("Round 1 is paired from these seats. Discard it or take it back to change them.")
    return write.event


def seat_the_rest(write: Write) -> None:
    """Latecomers make pods of their own if they are enough. Otherwise each joins an odd pod, or else the smallest."""
    entries = write.event.entries
    waiting = entries.filter(status=Entry.Status.ACTIVE, pod=None).in_bulk()
    sizes = Counter(entries.filter(status=Entry.Status.ACTIVE).exclude(pod=None).values_list("pod", flat=True))
    taken = set(entries.exclude(pod=None).values_list("pod", "seat"))
    if sizes and len(waiting) < SMALLEST_POD:
        for entry in waiting.values():
            entry.pod = pod = min(sizes, key=lambda pod: (sizes[pod] % 2 == 0, sizes[pod], pod))
            entry.seat = next(seat for seat in count(1) if (pod, seat) not in taken)
            taken.add((pod, entry.seat))
            sizes[pod] += 1
    elif waiting:
        pods = rules.seat_draft(waiting, seed=random_number(), size=write.event.pod_size)
        for number, players in enumerate(pods, max((pod or 0 for pod, _ in taken), default=0) + 1):
            for seat, entry_id in enumerate(players, 1):
                waiting[entry_id].pod, waiting[entry_id].seat = number, seat
    if waiting:
        Entry.objects.bulk_update(waiting.values(), ["pod", "seat"], 500)
        write.audit("Seated in pods: {}.", list(waiting.values()), statistics=False)
