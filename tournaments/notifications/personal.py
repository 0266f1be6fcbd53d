"""What the outbox stores about one person: a copy of it, and taking their name out of it."""

import re
from collections.abc import Iterable
from typing import Any

from tournaments.accounts.models import User
from tournaments.events.services.personal.erase import RenamedEntry
from tournaments.notifications.formatting import MOST_LENGTH, Discord, length
from tournaments.notifications.models import Post

# What `messages` puts on either side of a name.
BEFORE, AFTER = r"(: | vs |\) |\*\*)", r"(?= vs | \(|, by |: |\*\*|$)"


def email_data(user: User) -> dict[str, Any]:
    choices = {"pairings": user.mail_pairings, "reports": user.mail_reports, "deadlines": user.mail_deadlines}
    emails = user.outgoing_emails.order_by("pk").values("kind", "event__name", "key", "created", "status")
    return {"unconfirmed": user.unconfirmed_email, "time_zone": user.time_zone, **choices, "letters": list(emails)}


def rename_in_posts(entries: Iterable[RenamedEntry]) -> None:
    """Only a post that waits holds any text. It still goes out, since the other players need it."""
    for entry in entries:
        for post in Post.objects.filter(webhook__event=entry.event, status=Post.Status.WAITING):
            heading, *lines = post.content.split("\n")
            _store(post, heading, _renamed(lines, entry))


def _renamed(lines: list[str], entry: RenamedEntry) -> list[str]:
    style = Discord(entry.event, "")
    others = set(entry.event.entries.values_list("name", flat=True))
    old = sorted((re.escape(style.text(name)) for name in entry.old - others), key=len, reverse=True)
    name = re.compile(f"{BEFORE}(?:{'|'.join(old)}){AFTER}")
    return [name.sub(lambda found: found[1] + style.text(entry.new), line) if old else line for line in lines]


def _store(post: Post, heading: str, lines: list[str]) -> None:
    """Lines that no longer fit follow in a post of their own."""
    overflow: list[str] = []
    while length("\n".join([heading, *lines])) > MOST_LENGTH:
        overflow.insert(0, lines.pop())
    still_waits = Post.objects.filter(pk=post.pk, status=Post.Status.WAITING)
    if still_waits.update(content="\n".join([heading, *lines])) and overflow:
        same = still_waits.values("webhook_id", "kind", "title", "round_id", "expires").get()
        Post.objects.create(content="\n".join([heading, *overflow]), **same)
