from datetime import timedelta

from django.conf import settings
from django.db.models import F, Q
from django.utils import timezone

from tournaments.events.models import Event, Match
from tournaments.jobs import chore, sweeper, task, wake
from tournaments.notifications.discord import outbox as posts
from tournaments.notifications.mail import delivery, outbox
from tournaments.notifications.models import Letter, Notice, Post, Watch

KEPT = timedelta(days=60)


@task(queue="send")
def prepare_notices(event_id: int) -> None:
    for event in Event.objects.filter(pk=event_id):
        # Read before anything else, so that a change made meanwhile leaves the event pending.
        version = event.version
        next_reminder = posts.prepare_posts(event)
        if settings.SENDS_EMAIL:
            outbox.prepare_letters(event)
        Watch.objects.update_or_create(event=event, defaults={"version": version, "next_reminder": next_reminder})
        unsent_posts()
        unsent_letters()


@task(queue="send")
def post_to_discord(event_id: int) -> None:
    # Late, since httpx is slow to import, and every command and web process imports this module.
    from tournaments.notifications.discord.delivery import send_posts

    if send_posts(event_id):
        wake(post_to_discord, event_id)


@task(queue="send")
def send_email() -> None:
    if settings.SENDS_EMAIL and delivery.send_letters():
        wake(send_email)


@sweeper
def events_with_news() -> None:
    watched = Q(webhook__isnull=False)
    if settings.SENDS_EMAIL:
        watched |= Q(status=Event.Status.RUNNING)
    behind = Q(watch=None) | Q(version__gt=F("watch__version")) | Q(watch__next_reminder__lte=timezone.now())
    for event_id in Event.objects.filter(watched, behind).values_list("pk", flat=True):
        wake(prepare_notices, event_id)


@sweeper
def unsent_posts() -> None:
    due = posts.next_posts().filter(Post.due(), webhook__rests_until__lte=timezone.now())
    for event_id in due.values_list("webhook__event", flat=True):
        wake(post_to_discord, event_id)


@sweeper
def unsent_letters() -> None:
    if settings.SENDS_EMAIL and delivery.due_letters().exists():
        wake(send_email)


@chore
def old_notices() -> None:
    old = Q(created__lt=timezone.now() - KEPT) & ~Q(status=Notice.Status.WAITING)
    # The letters of an open match are what keeps them from being written again.
    for rows in Post.objects.filter(old), Letter.objects.filter(old).exclude(match__status=Match.Status.OPEN):
        if rows.exists():
            rows.delete()
