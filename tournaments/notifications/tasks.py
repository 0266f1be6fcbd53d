from datetime import timedelta

from django.conf import settings
from django.db.models import F, Q
from django.utils import timezone

from tournaments.events.models import Event, Match
from tournaments.jobs import Args, chore, task, wake
from tournaments.notifications.discord import outbox as posts
from tournaments.notifications.mail import delivery, outbox
from tournaments.notifications.models import Notice, NoticeProgress, OutgoingEmail, Post

KEPT = timedelta(days=60)


def _events_with_news() -> list[Args]:
    watched = Q(webhook__isnull=False)
    if settings.SENDS_EMAIL:
        watched |= Q(status=Event.Status.RUNNING)
    behind = (
        Q(notice_progress=None)
        | Q(version__gt=F("notice_progress__version"))
        | Q(notice_progress__next_reminder__lte=timezone.now())
    )
    return list(Event.objects.filter(watched, behind).values_list("pk"))


def _events_with_posts() -> list[Args]:
    due = posts.next_posts().filter(Post.due(), webhook__rests_until__lte=timezone.now())
    return list(due.values_list("webhook__event"))


def _mail_to_send() -> list[Args]:
    return [()] if settings.SENDS_EMAIL and delivery.due_emails().exists() else []


@task(queue="send", pending=_events_with_news)
def prepare_notices(event_id: int) -> None:
    for event in Event.objects.filter(pk=event_id):
        # Read before anything else, so that a change made meanwhile leaves the event pending.
        version = event.version
        reminders = [posts.prepare_posts(event), outbox.prepare_emails(event) if settings.SENDS_EMAIL else None]
        next_reminder = min(filter(None, reminders), default=None)
        NoticeProgress.objects.update_or_create(
            event=event, defaults={"version": version, "next_reminder": next_reminder}
        )
        for sender in post_to_discord, send_email:
            for args in sender.pending():
                wake(sender, *args)


@task(queue="send", pending=_events_with_posts)
def post_to_discord(event_id: int) -> None:
    # Late, since httpx is slow to import, and every command and web process imports this module.
    from tournaments.notifications.discord.delivery import send_posts

    if send_posts(event_id):
        wake(post_to_discord, event_id)


@task(queue="send", pending=_mail_to_send)
def send_email() -> None:
    if settings.SENDS_EMAIL and delivery.send_emails():
        wake(send_email)


@chore
def old_notices() -> None:
    old = Q(created__lt=timezone.now() - KEPT) & ~Q(status=Notice.Status.WAITING)
    # The e-mails of an open match are what keeps them from being written again.
    for rows in Post.objects.filter(old), OutgoingEmail.objects.filter(old).exclude(match__status=Match.Status.OPEN):
        if rows.exists():
            rows.delete()
