"""What every service does around its change: one transaction, the event's lock, and the audit trail."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import transaction
from django.db.models import F

from tournaments.events.access import Actor
from tournaments.events.models import AuditEntry, Event
from tournaments.events.signals import revision_raised


class Refused(Exception):
    """A request that cannot be met. Each argument is a sentence for the person who made it."""

    def __str__(self) -> str:
        return " ".join(self.args)


class Stale(Refused):
    """The request was made from a page that somebody else's change has outdated."""


@dataclass
class Write:
    event: Event  # as it stands under the lock
    actor: Actor
    changed: bool = False
    bears_on_statistics: bool = False

    def audit(self, what: str, *, old: str = "", statistics: bool = False) -> None:
        AuditEntry.objects.create(event=self.event, user=self.actor.user, who=self.actor.name, what=what, old=old)
        self.changed = True
        self.bears_on_statistics |= statistics


@contextmanager
def writing(event: Event, actor: Actor) -> Iterator[Write]:
    """Writes to one event take turns. Read what a decision depends on inside the block, never before it."""
    with transaction.atomic():
        write = Write(Event.objects.select_for_update(no_key=True).get(pk=event.pk), actor)
        yield write
        if write.changed:
            revision = F("revision") + int(write.bears_on_statistics)
            Event.objects.filter(pk=event.pk).update(version=F("version") + 1, revision=revision)
        if write.bears_on_statistics:
            revision_raised.send(Event, event_id=event.pk)
