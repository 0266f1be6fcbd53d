"""What every service does around its change: one transaction, the event's lock, and the audit trail."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import transaction

from tournaments.errors import Refused, Stale, Unconfirmed  # noqa: F401
from tournaments.events.access import Actor
from tournaments.events.models import AuditEntry, Event
from tournaments.events.queries import lookups
from tournaments.events.signals import revision_raised
from tournaments.prepared import first, update_row


def fingerprint(values: Mapping[str, object]) -> str:
    """What a form carries to show which values it was made from."""
    return hashlib.sha256(json.dumps(values, sort_keys=True, default=str).encode()).hexdigest()[:16]


def require_unchanged(based_on: str | None, values: Mapping[str, object]) -> None:
    if based_on is not None and based_on != fingerprint(values):
        raise Stale(
            "Nothing was saved: somebody changed this after you opened it.",
            "Reload to see that, or save again to replace it.",
        )


def listed(names: Sequence[object], most: int = 12) -> str:
    return ", ".join(map(str, names[:most])) + (f" and {len(names) - most} more" if len(names) > most else "")


@dataclass
class Write:
    event: Event  # as it stands under the lock
    actor: Actor
    changed: bool = False
    bears_on_statistics: bool = False
    for_everyone: bool = False

    def audit(self, what: str, *, old: str = "", statistics: bool = False, everyone: bool = False) -> None:
        """Record a change. `statistics` has the event counted again, and `everyone` refreshes each player's page."""
        AuditEntry.objects.create(event=self.event, user=self.actor.user, who=self.actor.name, what=what, old=old)
        self.changed = True
        self.bears_on_statistics |= statistics
        self.for_everyone |= everyone


@contextmanager
def writing(event: Event, actor: Actor) -> Iterator[Write]:
    """Writes to one event take turns. Read what a decision depends on inside the block, never before it."""
    with transaction.atomic():
        if (locked := first(lookups.locked_event(event.pk))) is None:
            raise Event.DoesNotExist
        write = Write(locked, actor)
        yield write
        if write.changed:
            update_row(event, version=1, revision=int(write.bears_on_statistics), bulletin=int(write.for_everyone))
        if write.bears_on_statistics:
            revision_raised.send(Event, event_id=event.pk)
