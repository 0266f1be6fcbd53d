"""One call to a Discord webhook, and what its answer means. Nothing that comes out of here holds the address."""

import json
import math
import re
import time
from dataclasses import dataclass
from enum import Enum, auto
from importlib.metadata import version
from typing import Any

import httpx
from django.conf import settings
from django.utils.encoding import iri_to_uri

TIMEOUT_SECONDS = 10
MOST_ANSWER_BYTES = 64 * 1024
MOST_WAIT_SECONDS = 24 * 3600
# For a 429 that names no time.
DEFAULT_WAIT_SECONDS = 60
SUPPRESS_EMBEDS = 1 << 2
# An address with no version gets version 6, whose `retry_after` is in milliseconds.
API = "/api/v10/"
# Codes in the body of an answer.
UNKNOWN_WEBHOOK, BLOCKED_BY_CLOUDFLARE, WRONG_TOKEN, NEEDS_THREAD = 10015, 40333, 50027, 220001


class Outcome(Enum):
    SENT = auto()
    LIMITED = auto()  # try again after the wait
    UNREACHED = auto()  # try again in a while
    REJECTED = auto()  # this message will never do
    GONE = auto()  # no message will


@dataclass(frozen=True)
class Answer:
    outcome: Outcome
    remark: str = ""
    wait: float = 0  # seconds until the next call
    everywhere: bool = False  # the wait is for all webhooks


def new_client() -> httpx.Client:
    """It takes no proxy or password from the environment, and no answer can lead it to another host."""
    # Discord asks for this form, with a URL and a version.
    agent = f"DiscordBot ({iri_to_uri(settings.SITE_URL) or 'http://localhost'}, {version('topcut')})"
    headers = {"User-Agent": agent, "Accept-Encoding": "identity"}
    return httpx.Client(headers=headers, timeout=TIMEOUT_SECONDS, follow_redirects=False, trust_env=False)


def post(client: httpx.Client, address: str, content: str) -> Answer:
    message = {"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}
    address = re.sub(r"/api/(v\d+/)?(?=webhooks/\d)", API, address, count=1)
    try:
        # Without `wait`, Discord answers with success even for a message that it fails to store.
        with client.stream("POST", httpx.URL(address).copy_add_param("wait", "true"), json=message) as response:
            return _meaning(response, _body(response))
    except httpx.TimeoutException:
        return Answer(Outcome.UNREACHED, f"The webhook's host did not answer within {TIMEOUT_SECONDS} seconds.")
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as fault:
        return Answer(Outcome.UNREACHED, f"The webhook's host could not be reached ({type(fault).__name__}).")


def _body(response: httpx.Response) -> dict[str, Any]:
    """The status says whether the message went, so a body that is endless or cut off is merely empty."""
    content, limit = b"", time.monotonic() + TIMEOUT_SECONDS
    try:
        for chunk in response.iter_raw():
            content += chunk
            if len(content) > MOST_ANSWER_BYTES or time.monotonic() > limit:
                return {}
        body = json.loads(content)
    except (httpx.HTTPError, ValueError, RecursionError):
        return {}
    return body if isinstance(body, dict) else {}


def _meaning(response: httpx.Response, body: dict[str, Any]) -> Answer:
    status, headers = response.status_code, response.headers
    wait = _seconds(headers.get("X-RateLimit-Reset-After")) if headers.get("X-RateLimit-Remaining") == "0" else 0
    if response.is_success:
        return Answer(Outcome.SENT, wait=wait)
    if status == 429:
        wait = _seconds(body.get("retry_after")) or _seconds(headers.get("Retry-After")) or wait or DEFAULT_WAIT_SECONDS
        everywhere = body.get("global") is True or "X-RateLimit-Global" in headers
        return Answer(Outcome.LIMITED, "Discord asked for a pause.", wait, everywhere)
    code = body.get("code")
    if status in (401, 404) or code in (UNKNOWN_WEBHOOK, WRONG_TOKEN):
        return Answer(Outcome.GONE, f"Discord does not know this webhook ({status}). It is deleted, or mistyped.")
    # Discord's own refusals have a code. One without comes from the firewall in front of it, and passes.
    if status == 403 and code in (None, BLOCKED_BY_CLOUDFLARE):
        return Answer(Outcome.UNREACHED, "Discord's firewall turned this server away (403).", wait)
    if 300 <= status < 400:
        return Answer(Outcome.GONE, f"The address leads on to another ({status}), and Topcut follows no redirect.")
    if status == 408 or status >= 500:
        return Answer(Outcome.UNREACHED, f"Discord had a fault ({status}).", wait)
    if code == NEEDS_THREAD:
        return Answer(Outcome.GONE, "The channel is a forum. End the address with ?thread_id= and the id of a post.")
    detail = f", error {code}" if isinstance(code, int) and 0 < code < 10**9 else ""
    return Answer(Outcome.REJECTED, f"Discord refused the message ({status}{detail}).", wait)


def _seconds(given: Any) -> float:
    try:
        seconds = float(given)
    except (TypeError, ValueError, OverflowError):
        return 0
    return 0 if math.isnan(seconds) else min(max(seconds, 0), MOST_WAIT_SECONDS)
