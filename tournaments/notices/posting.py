"""A webhook's outbox: filling it, and sending it in order."""

import time
from collections.abc import Iterable
from datetime import datetime, timedelta

import httpx
from django.db import transaction
from django.db.models import F, Min, QuerySet
from django.utils import timezone

from tournaments.events.models import Event, Round
from tournaments.events.services.writing import Refused
from tournaments.notices import discord
from tournaments.notices.discord import Outcome
from tournaments.notices.hosts import allowed_address
from tournaments.notices.messages import Message
from tournaments.notices.models import Post, Webhook
from tournaments.notices.news import News

Status = Post.Status

# A longer pause is left to the sweep, and after this long in all, other jobs get their turn.
LONGEST_NAP_SECONDS = 2.5
TURN_SECONDS = 10


def add_posts(webhook: Webhook, messages: Iterable[Message]) -> None:
    posts = []
    for message in messages:
        parts = message.parts
        about = {"kind": message.kind, "round_id": message.round_id, "expires": message.expires}
        for number, part in enumerate(parts, 1):
            title = message.title + f" ({number}/{len(parts)})" * (len(parts) > 1)
            posts.append(Post(webhook=webhook, title=title, content=part, **about))
    Post.objects.bulk_create(posts)


def close_posts(posts: QuerySet[Post], status: Status, remark: str) -> int:
    return posts.filter(status=Status.WAITING).update(status=status, remark=remark, content="")


def prepare_posts(event: Event) -> datetime | None:
    """Put the event's news in the outbox, and return when the next reminder is due."""
    while webhook := Webhook.objects.filter(event=event).first():
        news = News(webhook, event)
        if news.told == webhook.told:
            return news.next_reminder
        with transaction.atomic():
            if Webhook.objects.filter(pk=webhook.pk, turn=webhook.turn).update(told=news.told, turn=F("turn") + 1):
                if news.deadline_moved:
                    close_posts(webhook.posts.filter(kind=Post.Kind.REMINDER), Status.WITHDRAWN, "The deadline moved.")
                add_posts(webhook, news.messages)
                return news.next_reminder
        # Another worker came first, or the organizer changed the webhook.
        event.refresh_from_db()
    return None


def next_posts() -> QuerySet[Post]:
    """The first waiting post of each webhook. None overtakes it, even while it rests or is being sent."""
    first = Post.objects.filter(status=Status.WAITING).values("webhook").annotate(first=Min("pk")).values("first")
    return Post.objects.filter(pk__in=first)


def send_posts(event_id: int) -> bool:
    """Send what is due, for one turn. True if the turn ended with more to send."""
    ends = time.monotonic() + TURN_SECONDS
    upcoming = next_posts().filter(webhook__event=event_id).select_related("webhook")
    if not upcoming.exists():
        return False
    with discord.new_client() as client:
        while post := upcoming.first():
            nap = (max(post.next_try, post.webhook.rests_until) - timezone.now()).total_seconds()
            if nap > LONGEST_NAP_SECONDS:
                return False
            if time.monotonic() > ends:
                return True
            if nap > 0:
                time.sleep(nap)
            elif post.claim():
                _send(client, post)
            else:
                return False
    return False


def _send(client: httpx.Client, post: Post) -> None:
    if post.round_id and not Round.objects.filter(pk=post.round_id).exists():
        return post.settle(Status.WITHDRAWN, "The round was taken back.")
    if post.expires and post.expires < timezone.now():
        return post.settle(Status.WITHDRAWN, "The deadline has passed.")
    if post.is_too_old:
        return post.settle(Status.FAILED, f"Given up after a day. {post.remark}"[:200].strip())
    try:
        address = allowed_address(post.webhook.address)
    except Refused as refusal:
        return post.settle(Status.FAILED, refusal.args[0])
    return _record(post, discord.post(client, address, post.content))


@transaction.atomic
def _record(post: Post, answer: discord.Answer) -> None:
    # Copies of an event share its address, and with it the rate limit.
    sharing = Webhook.objects.filter(address=post.webhook.address)
    until = timezone.now() + timedelta(seconds=answer.wait)
    if answer.wait:
        (Webhook.objects.all() if answer.everywhere else sharing).filter(rests_until__lt=until).update(
            rests_until=until
        )
    match answer.outcome:
        case Outcome.SENT:
            post.settle(Status.SENT)
        case Outcome.LIMITED:
            post.postpone(answer.remark, until)
        case Outcome.UNREACHED:
            post.postpone(answer.remark)
        case Outcome.REJECTED:
            post.settle(Status.FAILED, answer.remark)
        case Outcome.GONE:
            sharing.update(stopped=answer.remark, turn=F("turn") + 1)
            post.settle(Status.FAILED, answer.remark)
            close_posts(Post.objects.filter(webhook__in=sharing), Status.FAILED, answer.remark)
