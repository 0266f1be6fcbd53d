"""Sending a webhook's outbox, in order and at the pace that Discord sets."""

import time
from datetime import timedelta

import httpx
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from tournaments.errors import Refused
from tournaments.events.models import Round
from tournaments.notifications.discord import client as discord
from tournaments.notifications.discord.client import Outcome
from tournaments.notifications.discord.hosts import allowed_address
from tournaments.notifications.discord.outbox import close_posts, next_posts
from tournaments.notifications.models import Post, Webhook

Status = Post.Status

# A longer pause is left to the sweep, and after this long in all, other jobs get their turn.
LONGEST_NAP_SECONDS = 2.5
TURN_SECONDS = 10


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
