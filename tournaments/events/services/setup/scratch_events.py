"""Scratch events, which hold rows that are on their way into an event or out of the database.

Writing or deleting a large event's rows takes seconds, and handing them from one event to another takes a moment. So
the slow part happens in a scratch event, in short transactions. Nobody sees one, since `Event.objects` leaves it out.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import copy
from datetime import UTC, datetime, timedelta

from django.db import DatabaseError
from django.db.models import QuerySet
from django.utils import timezone

from tournaments.cards.loading import remove_if_unused
from tournaments.cards.models import CardSet, Decklist
from tournaments.errors import Refused
from tournaments.events.models import (
    AuditEntry,
    Entry,
    Event,
    Game,
    Match,
    Participant,
    Registration,
    Seat,
    SideboardSwap,
    Upload,
)
from tournaments.jobs import progress, task
from tournaments.jobs.pacing import batches, short_transaction
from tournaments.play.models import GameLog

# A scratch event that is not written to for this long has lost its process.
KEPT_FOR = timedelta(seconds=60)
AT_ONCE = datetime(2000, 1, 1, tzinfo=UTC)
# What one transaction deletes, in about a hundredth of a second.
MATCHES_AT_ONCE = 25
ENTRIES_AT_ONCE = 40
LINES_AT_ONCE = 500


def new_scratch(like: Event, purpose: str, discard_after: datetime) -> Event:
    """With the settings of `like`. `purpose` is a slug."""
    scratch = copy(like)
    scratch.pk, scratch._state.adding = None, True
    scratch.slug, scratch.discard_after = f"{purpose}-{secrets.token_hex(16)}", discard_after
    scratch.visibility, scratch.status = Event.Visibility.PRIVATE, Event.Status.SIGN_UP
    scratch.save()
    scratch.refresh_from_db()
    return scratch


def keep(scratch: Event) -> None:
    """Call this in each transaction that relies on what the scratch event holds."""
    now = timezone.now()
    if not Event.with_scratch.filter(pk=scratch.pk, discard_after__gt=AT_ONCE).update(discard_after=now + KEPT_FOR):
        raise Refused("Nothing was stored: the work stood still for over a minute, or was started again elsewhere.")


@contextmanager
def writing_to(scratch: Event) -> Iterator[None]:
    with short_transaction():
        keep(scratch)
        yield


@contextmanager
def scratch_event(like: Event, purpose: str) -> Iterator[Event]:
    """Whatever it still holds at the end is deleted. So is one that a killed process left for the same purpose."""
    for left in Event.with_scratch.filter(discard_after__isnull=False, slug__startswith=f"{purpose}-"):
        discard(left)
    scratch = new_scratch(like, purpose, timezone.now() + KEPT_FOR)
    try:
        yield scratch
    finally:
        # Where that fails, the sweep finds it. Inside a transaction that has failed, there is nothing to find.
        with progress.past_cancelling(), suppress(DatabaseError):
            discard(scratch)


def discard(scratch: Event) -> None:
    with short_transaction():
        if not Event.with_scratch.filter(pk=scratch.pk, discard_after__isnull=False).update(discard_after=AT_ONCE):
            return
    for ids in _in_batches(Match.objects.filter(round__event=scratch), MATCHES_AT_ONCE, "Clearing away matches"):
        lists = _made_for(scratch, SideboardSwap.objects.filter(match__in=ids))
        logs = list(Upload.objects.filter(match__in=ids).values_list("log", flat=True))
        # From the bottom up, since each step is then little more than one statement.
        _delete_in_turn(
            Seat.objects.filter(game__match__in=ids),
            Participant.objects.filter(match__in=ids),
            Game.objects.filter(match__in=ids),
        )
        with short_transaction():
            Match.objects.filter(pk__in=ids).only("pk").delete()
            GameLog.objects.filter(pk__in=logs).only("pk").delete()
            Decklist.objects.filter(pk__in=lists).only("pk").delete()
    for ids in _in_batches(Entry.objects.filter(event=scratch), ENTRIES_AT_ONCE, "Clearing away players"):
        lists = _made_for(scratch, Registration.objects.filter(member__entry__in=ids))
        with short_transaction():
            Entry.objects.filter(pk__in=ids).only("pk").delete()
            Decklist.objects.filter(pk__in=lists).only("pk").delete()
    for ids in _in_batches(AuditEntry.objects.filter(event=scratch), LINES_AT_ONCE, "Clearing away the audit trail"):
        with short_transaction():
            AuditEntry.objects.filter(pk__in=ids).delete()
    with short_transaction():
        Event.with_scratch.filter(pk=scratch.pk).delete()
        # A set that is newer than the scratch event came with its rows. It stays if the import took effect.
        for brought in CardSet.objects.filter(pk=scratch.card_set_id or 0, created__gte=scratch.created):
            remove_if_unused(brought)


def _delete_in_turn(*steps: QuerySet[Seat | Participant | Game]) -> None:
    for rows in steps:
        with short_transaction():
            rows.only("pk").delete()


def _in_batches(rows: QuerySet[Match | Entry | AuditEntry], size: int, step: str) -> Iterator[list[int]]:
    return progress.each(list(batches(rows.order_by("pk").values_list("pk", flat=True), size)), step)


def _made_for(scratch: Event, holders: QuerySet[Registration | SideboardSwap]) -> list[int]:
    """Older decklists may be in use elsewhere."""
    return list(holders.filter(decklist__created__gte=scratch.created).values_list("decklist", flat=True))


def _abandoned() -> QuerySet[Event]:
    return Event.with_scratch.filter(discard_after__lt=timezone.now()).order_by()


@task(queue="count", pending=lambda: _abandoned().values_list("pk"))
def discard_scratch_event(scratch_id: int) -> None:
    for scratch in _abandoned().filter(pk=scratch_id):
        discard(scratch)


def discard_abandoned() -> None:
    """For a command, which may have no worker beside it."""
    for scratch in _abandoned():
        discard(scratch)
