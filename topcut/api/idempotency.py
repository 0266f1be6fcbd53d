"""Making a write once, however often it is sent with the same Idempotency-Key."""

import hashlib
import hmac
import re
from collections.abc import Callable
from typing import Any

from ninja.errors import HttpError

from topcut.api.auth import ApiRequest
from tournaments.events.models import Receipt

HEADER = "Idempotency-Key"
PATTERN = "^[ -~]{1,255}$"

Made = dict[str, Any]


def once(request: ApiRequest, write: Callable[[], Made | None]) -> Made:
    """The ids of what the write made, now or at an earlier sending. Call this in a transaction.

    The key commits with the write or not at all. A twin sent at the same moment waits on the key's row.
    """
    if (key := request.headers.get(HEADER)) is None:
        return write() or {}
    if not re.fullmatch(PATTERN, key):
        raise HttpError(422, f"An {HEADER} has 1 to 255 printable ASCII characters. A UUID is a good one.")
    scope = f"{request.auth.identity}\n{key}".encode()
    asked = hmac.new(
        scope, f"{request.method} {request.get_full_path()}\n".encode() + request.sent, "sha256"
    ).hexdigest()
    kept, first = Receipt.objects.get_or_create(pk=hashlib.sha256(scope).hexdigest(), defaults={"request": asked})
    if kept.request != asked:
        raise HttpError(422, f"This {HEADER} was used for another request. Each new request needs a key of its own.")
    if first and (made := write()):
        kept.made = made
        kept.save(update_fields=["made"])
    return dict(kept.made)
