"""Which addresses a webhook may have. They are checked when saved, and again before each message."""

import re

from django.conf import settings

from tournaments.errors import Refused

# Strict, so that no other parser can find another host in it, and nothing but a webhook is ever called.
_ADDRESS = re.compile(
    r"(?P<origin>(?i:https?://(?:[a-z0-9.-]{1,100}|\[[0-9a-f:]{2,40}\]))(?::\d{1,5})?)"
    r"(?P<path>(?:/api(?:/v\d{1,2})?)?/webhooks/\d{1,24}/[\w-]{1,200})/?(?P<query>\?thread_id=\d{1,24})?",
    re.ASCII,
)


def allowed_address(typed: str) -> str:
    """The address in its usual form. A refusal names its host at most."""
    found = _ADDRESS.fullmatch(typed.strip())
    if not found:
        raise Refused(
            "That is not a webhook's address, which looks like https://discord.com/api/webhooks/NUMBER/TOKEN.",
            "In Discord, it is under the channel's settings: Integrations, Webhooks, Copy Webhook URL.",
        )
    origin = found["origin"].lower()
    origin = origin.removesuffix(":443" if origin.startswith("https:") else ":80")
    if origin not in settings.WEBHOOK_ORIGINS:
        host = origin.removeprefix("https://")
        raise Refused(f"This site may not call {host}. Its owner can allow that in TOPCUT_WEBHOOK_HOSTS.")
    return origin + found["path"] + (found["query"] or "")


def allowed_hosts() -> list[str]:
    return [origin.removeprefix("https://") for origin in settings.WEBHOOK_ORIGINS]
