"""The notices that are not getting through. Their jobs end well, since a failure is recorded in the outbox."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import Count, Q
from django.utils import timezone

from tournaments.events.models import Event
from tournaments.notifications.models import Notice, OutgoingEmail, Post, Webhook

FAILURES_SHOWN_FOR = timedelta(days=7)


class DeliveryProblem(NamedTuple):
    event: Event | None  # None for e-mail about an account
    kind: str  # "Discord post" or "e-mail"
    status: str  # "failed", "waiting" or "stopped"
    remark: str
    number: int


def delivery_problems(event_ids: Collection[int] | None) -> list[DeliveryProblem]:
    """In these events, or with None on the whole site. Notices with the same cause are counted together."""
    failed = Q(status=Notice.Status.FAILED, next_try__gt=timezone.now() - FAILURES_SHOWN_FOR)
    held_up = Q(status=Notice.Status.WAITING) & ~Q(remark="")
    stopped = Webhook.objects.exclude(stopped="").exclude(event__status=Event.Status.FINISHED)
    found: list[tuple[Any, ...]] = [(each.event_id, "Discord post", "stopped", each.stopped, 0) for each in stopped]
    for kind, model, path in ("Discord post", Post, "webhook__event"), ("e-mail", OutgoingEmail, "event"):
        rows = model.objects.filter(failed | held_up).values_list(path, "status", "remark").annotate(Count("pk"))
        found += [(event, kind, *rest) for event, *rest in rows.order_by(path, "status", "remark")]
    found = [row for row in found if event_ids is None or row[0] in event_ids]
    events = Event.objects.in_bulk({row[0] for row in found if row[0]})
    return [DeliveryProblem(events.get(event), *rest) for event, *rest in found]
