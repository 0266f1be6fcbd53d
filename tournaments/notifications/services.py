"""What an organizer does with an event's webhook. No audit entry or refusal holds its address."""

from django.conf import settings
from django.db.models import F
from django.utils import timezone

from tournaments.errors import Refused
from tournaments.events.access import Actor
from tournaments.events.models import Event
from tournaments.events.services.base import Write, listed, writing
from tournaments.jobs import wake
from tournaments.notifications import messages
from tournaments.notifications.discord.hosts import allowed_address
from tournaments.notifications.discord.news import News
from tournaments.notifications.discord.outbox import add_posts, close_posts, prepare_posts
from tournaments.notifications.formatting import Discord
from tournaments.notifications.mail.outbox import prepare_emails
from tournaments.notifications.models import USUAL_REMINDER_HOURS, OutgoingEmail, Post, Webhook
from tournaments.notifications.tasks import post_to_discord

MOST_REMINDER_HOURS = 14 * 24
TEST = "test"


def set_webhook(
    *,
    actor: Actor,
    event: Event,
    address: str = "",
    pairings: bool = True,
    reminders: bool = True,
    standings: bool = True,
    reminder_hours: int = USUAL_REMINDER_HOURS,
) -> Webhook:
    """With no `address`, the one that is saved stays. A new webhook hears of what happens from now on."""
    actor.require_organizer()
    if not 1 <= reminder_hours <= MOST_REMINDER_HOURS:
        raise Refused(f"A reminder comes 1 to {MOST_REMINDER_HOURS} hours before the deadline.")
    kinds = {"pairings": pairings, "reminders": reminders, "standings": standings}
    chosen: dict[str, object] = {**kinds, "reminder_hours": reminder_hours}
    with writing(event, actor) as write:
        webhook = Webhook.objects.filter(event=event).first()
        if address or webhook is None:
            chosen |= {"address": allowed_address(address), "stopped": ""}
        if webhook is None:
            webhook = Webhook.objects.create(event=write.event, **chosen)
            webhook.told = News(webhook, write.event).told
            webhook.save(update_fields=["told"])
        elif all(getattr(webhook, name) == value for name, value in chosen.items()):
            return webhook
        else:
            Webhook.objects.filter(pk=webhook.pk).update(turn=F("turn") + 1, **chosen)
            webhook.refresh_from_db()
            _try_now(webhook)
        what = listed([name for name, wanted in kinds.items() if wanted]) or "nothing by itself"
        write.audit(
            "Set the Discord webhook{} to post {}.",
            ", with a new address," * bool(address),
            what,
            only=[],
            statistics=False,
        )
    return webhook


def remove_webhook(*, actor: Actor, event: Event) -> None:
    """What it has not sent yet goes with it."""
    actor.require_organizer()
    with writing(event, actor) as write:
        if Webhook.objects.filter(event=event).delete()[0]:
            write.audit("Removed the Discord webhook.", only=[], statistics=False)


def post_now(*, actor: Actor, event: Event, kind: str) -> None:
    """Post the present pairings, reminder or standings, or a test."""
    actor.require_organizer()
    with writing(event, actor) as write:
        webhook, style = _working_webhook(write), Discord(write.event, settings.SITE_URL)
        message = messages.test_message(style) if kind == TEST else messages.current(style).get(kind)
        if message is None:
            raise Refused("There is no such message to post now.")
        if message.expires and message.expires < timezone.now():
            raise Refused("The deadline has passed. Move it first, or copy the reminder as text.")
        if not webhook.posts.filter(status=Post.Status.WAITING, content=message.parts[0]).exists():
            add_posts(webhook, [message])
            write.audit("Posted to Discord: {}.", message.title, only=[], statistics=False)
        _try_now(webhook)


def abandon_pending() -> int:
    """After a restore: what the backup had yet to send has most likely been sent since. Returns how many."""
    for event in Event.objects.exclude(webhook=None):
        prepare_posts(event)
    for event in Event.objects.filter(status=Event.Status.RUNNING):
        prepare_emails(event)
    status, remark = Post.Status.WITHDRAWN, "The site was restored from a backup."
    emails = OutgoingEmail.objects.filter(status=OutgoingEmail.Status.WAITING).update(status=status, remark=remark)
    return emails + close_posts(Post.objects.all(), status, remark)


def _working_webhook(write: Write) -> Webhook:
    webhook = Webhook.objects.filter(event=write.event).first()
    if webhook is None:
        raise Refused("This event has no webhook.")
    if webhook.stopped:
        raise Refused(webhook.stopped, "Save the webhook's address again.")
    allowed_address(webhook.address)
    return webhook


def _try_now(webhook: Webhook) -> None:
    """Cuts short the rest after a fault, but not one that Discord asked for."""
    if webhook.posts.filter(status=Post.Status.WAITING).update(next_try=timezone.now()):
        wake(post_to_discord, webhook.event_id)
