"""What this app does when the apps below it send a signal."""

from typing import Any

from django.conf import settings
from django.dispatch import receiver

from tournaments.accounts.emails import letter_wanted
from tournaments.accounts.models import User
from tournaments.events import signals
from tournaments.events.models import Event, Member
from tournaments.jobs import wake
from tournaments.notifications.discord.outbox import close_posts
from tournaments.notifications.models import Letter, Post, Webhook
from tournaments.notifications.styles import Discord
from tournaments.notifications.tasks import prepare_notices, send_email


@receiver(signals.round_published)
def hurry_pairings(event_id: int, **rest: Any) -> None:
    """The sweep would find the round by itself, a few seconds later."""
    if settings.SENDS_EMAIL or settings.WEBHOOK_ORIGINS:
        wake(prepare_notices, event_id)


@receiver(letter_wanted)
def add_letter(user: User, kind: str, address: str, **rest: Any) -> None:
    if not user.letters.filter(kind=kind, key=address, status=Letter.Status.WAITING).exists():
        Letter.objects.create(user=user, kind=kind, key=address)
    wake(send_email)


@receiver(signals.event_copied)
def copy_webhook(source: Event, event: Event, **rest: Any) -> None:
    kept = ("address", "pairings", "reminders", "standings", "reminder_hours", "stopped", "rests_until")
    for fields in Webhook.objects.filter(event=source).values(*kept):
        Webhook.objects.create(event=event, **fields)


@receiver(signals.personal_data_wanted)
def email_data(user: User, **rest: Any) -> dict[str, Any]:
    choices = {"unconfirmed": user.unconfirmed_email, "pairings": user.mail_pairings, "reports": user.mail_reports}
    letters = user.letters.order_by("pk").values("kind", "event__name", "key", "created", "status")
    return {"email": {**choices, "letters": list(letters)}}


@receiver(signals.account_closing)
def withdraw_name(user: User, **rest: Any) -> None:
    """The account's letters go with it. Of the posts, only those that wait hold any text."""
    for member in Member.objects.filter(user=user, entry__event__webhook__isnull=False).select_related("entry__event"):
        event = member.entry.event
        naming = Post.objects.filter(webhook__event=event, content__contains=Discord(event, "").text(member.entry.name))
        close_posts(naming, Post.Status.WITHDRAWN, "It named somebody who has deleted their account.")
