"""The tick for who has paid. Topcut takes no money."""

from tournaments.events.access import Actor
from tournaments.events.models import Entry
from tournaments.events.services.base import writing


def mark_paid(*, actor: Actor, entry: Entry, paid: bool = True) -> None:
    actor.require_staff()
    with writing(entry.event, actor) as write:
        if Entry.objects.filter(pk=entry.pk).exclude(paid=paid).update(paid=paid):
            write.audit("{} has {}.", entry, "paid" if paid else "not paid after all", only=[], statistics=False)
