"""What the outbox stores about one person: a copy of it, and taking their name out of it."""

from typing import Any

from tournaments.accounts.models import User
from tournaments.events.models import Member
from tournaments.notifications.discord.outbox import close_posts
from tournaments.notifications.formatting import Discord
from tournaments.notifications.models import Post


def email_data(user: User) -> dict[str, Any]:
    choices = {"unconfirmed": user.unconfirmed_email, "pairings": user.mail_pairings, "reports": user.mail_reports}
    letters = user.letters.order_by("pk").values("kind", "event__name", "key", "created", "status")
    return {**choices, "letters": list(letters)}


def forget_account(user: User) -> None:
    """The account's letters go with it. Of the posts, only those that wait hold any text."""
    for member in Member.objects.filter(user=user, entry__event__webhook__isnull=False).select_related("entry__event"):
        event = member.entry.event
        naming = Post.objects.filter(webhook__event=event, content__contains=Discord(event, "").text(member.entry.name))
        close_posts(naming, Post.Status.WITHDRAWN, "It named somebody who has deleted their account.")
