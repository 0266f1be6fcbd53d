"""What this app does when the apps below it send a signal."""

from typing import Any

from django.conf import settings
from django.dispatch import receiver

from tournaments.accounts.models import User
from tournaments.accounts.signals import address_given, password_forgotten
from tournaments.events import signals
from tournaments.events.models import Event
from tournaments.jobs import wake
from tournaments.notifications.models import OutgoingEmail, Webhook
from tournaments.notifications.tasks import prepare_notices, send_email


@receiver(signals.round_published)
def hurry_pairings(event_id: int, **rest: Any) -> None:
    """The sweep would find the round by itself, a few seconds later."""
    if settings.SENDS_EMAIL or settings.WEBHOOK_ORIGINS:
        wake(prepare_notices, event_id)


@receiver(address_given)
def send_confirmation_link(user: User, address: str, **rest: Any) -> None:
    _add_email(user, "confirmation", address)


@receiver(password_forgotten)
def send_password_link(user: User, **rest: Any) -> None:
    _add_email(user, "password", user.email)


def _add_email(user: User, kind: str, address: str) -> None:
    if not user.outgoing_emails.filter(kind=kind, key=address, status=OutgoingEmail.Status.WAITING).exists():
        OutgoingEmail.objects.create(user=user, kind=kind, key=address)
    wake(send_email)


@receiver(signals.event_copied)
def copy_webhook(source: Event, event: Event, **rest: Any) -> None:
    kept = ("address", "pairings", "reminders", "standings", "reminder_hours", "stopped", "rests_until")
    for fields in Webhook.objects.filter(event=source).values(*kept):
        Webhook.objects.create(event=event, **fields)
