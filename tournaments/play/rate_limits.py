"""How fast the site may be made to store games, logs and files."""

from allauth.account.adapter import get_adapter
from django.core.cache import cache
from django.http import HttpRequest
from django.utils import timezone

# For one account or guest's session, and for all who have neither at one address.
MOST_A_MINUTE = 300
# A whole venue shares an address, and its tables may all finish at once.
VISITORS_AT_AN_ADDRESS = 20
TOO_FAST = "Too many games, logs and files have come from you or from this address. Try again in a minute."


def too_fast(request: HttpRequest) -> bool:
    """Count the request, once however often this is asked. A visitor who is refused uses up nobody else's share."""
    if (refused := request.META.get("topcut.too_fast")) is None:
        address = get_adapter(request).get_client_ip(request)
        refused = (
            _count(_visitor(request) or f"guests:{address}") > MOST_A_MINUTE
            or _count(f"all:{address}") > MOST_A_MINUTE * VISITORS_AT_AN_ADDRESS
        )
        request.META["topcut.too_fast"] = refused
    return bool(refused)


def _visitor(request: HttpRequest) -> str:
    # The API leaves its caller, which has a user or a member, in `auth`.
    caller = getattr(request, "auth", None)
    for holder in (caller, getattr(caller, "user", None), getattr(caller, "member", None), request.user):
        if key := getattr(holder, "pk", None):
            return f"{holder._meta.label}:{key}"  # type: ignore[union-attr]
    # A guest has a session only from a private link or a seat, and a made-up cookie opens an empty one.
    return "" if not request.session.keys() else f"session:{request.session.session_key}"


def _count(who: str) -> int:
    key = f"stored:{who}:{timezone.now():%H%M}"
    try:
        return 1 if cache.add(key, 1, 60) else cache.incr(key)
    except ValueError:  # It ran out just now, or the cache is down.
        return 1
