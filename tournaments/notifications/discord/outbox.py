"""Filling a webhook's outbox."""

from collections.abc import Iterable
from datetime import datetime

from django.db import transaction
from django.db.models import F, Min, QuerySet

from tournaments.events.models import Event
from tournaments.notifications.discord.news import News
from tournaments.notifications.messages import Message
from tournaments.notifications.models import Notice, Post, Webhook

Status = Post.Status


def add_posts(webhook: Webhook, messages: Iterable[Message]) -> None:
    posts = []
    for message in messages:
        parts = message.parts
        about = {"kind": message.kind, "round_id": message.round_id, "expires": message.expires}
        for number, part in enumerate(parts, 1):
            title = message.title + f" ({number}/{len(parts)})" * (len(parts) > 1)
            posts.append(Post(webhook=webhook, title=title, content=part, **about))
    Post.objects.bulk_create(posts)


def close_posts(posts: QuerySet[Post], status: Notice.Status, remark: str) -> int:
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
