"""What every service does around its change: one transaction, the event's lock, the audit trail and the counters."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from django.db import connection, transaction
from django.db.models import F

from tournaments.errors import Stale
from tournaments.events.access import Actor
from tournaments.events.models import AuditEntry, Entry, Event, Match
from tournaments.events.queries.audit import stored
from tournaments.events.signals import revision_raised

Narrowing = Iterable[Match | Entry] | None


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
    """One service's change to an event. When it ends, it raises the counters that open pages and statistics watch."""

    event: Event  # as it stands under the lock
    actor: Actor
    _wrote_rows: bool = False
    _described: bool = False
    _statistics: bool = False
    _everyone: bool = False
    _rows: list[Match | Entry] = field(default_factory=list)

    def audit(
        self, action: str, *details: object, old: object = "", only: Narrowing = None, statistics: bool = True
    ) -> None:
        """Record a change in the audit trail, as in `audit("Dropped {}.", entry)`.

        Pass an entry, member or user itself, or a list of them, and never its name. Wrap free text in `Typed`.
        `old` is what the change replaced. `only` and `statistics` are as in `affects`.
        """
        AuditEntry.objects.create(
            event=self.event,
            user=self.actor.user,
            by=stored(self.actor.user or self.actor.member or self.actor.name),
            action=action,
            details=[stored(detail) for detail in details],
            before=stored(old),
        )
        self.affects(only=only, statistics=statistics)

    def affects(self, *, only: Narrowing = None, statistics: bool = True) -> None:
        """By default every player's page refreshes and the event is counted again, which is always right.

        A frequent write should do less. `only` lists the matches and entries whose players' pages show the change; a
        match whose own row was updated need not be listed. Staff's pages, pairings and standings refresh in any case.
        """
        self._described = True
        self._statistics |= statistics
        self._everyone |= only is None
        self._rows += only or ()

    def _watch(self, execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]) -> Any:
        done = execute(sql, params, many, context)
        if sql.startswith("INSERT") or (sql.startswith(("UPDATE", "DELETE")) and context["cursor"].rowcount):
            self._wrote_rows = True
        return done

    def _raise_counters(self) -> None:
        if self._wrote_rows and not self._described:
            self.affects()
        if not self._described:
            return
        for model in (Match, Entry):
            if ids := {row.pk for row in self._rows if isinstance(row, model)}:
                model.objects.filter(pk__in=ids).update(stamp=F("stamp") + 1)
        rising = {"version": True, "bulletin": self._everyone, "revision": self._statistics}
        Event.objects.filter(pk=self.event.pk).update(**{name: F(name) + 1 for name in rising if rising[name]})
        if self._statistics:
            revision_raised.send(Event, event_id=self.event.pk)


# The event as `locked` read it, until a write has used it.
_just_locked: ContextVar[Event | None] = ContextVar("just_locked", default=None)


def _lock(event: Event) -> Event:
    return Event.objects.select_for_update(no_key=True).get(pk=event.pk)


@contextmanager
def locked(event: Event) -> Iterator[None]:
    """Hold the event's lock around several steps. It raises no counter, so change the event only through services."""
    with transaction.atomic():
        _just_locked.set(_lock(event))
        try:
            yield
        finally:
            _just_locked.set(None)


@contextmanager
def writing(event: Event, actor: Actor) -> Iterator[Write]:
    """Writes to one event take turns. Read what a decision depends on inside the block, never before it."""
    held = _just_locked.get()
    _just_locked.set(None)
    with transaction.atomic():
        write = Write(held if held and held == event else _lock(event), actor)
        with connection.execute_wrapper(write._watch):
            yield write
        write._raise_counters()
