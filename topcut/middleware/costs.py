"""A rate limit set by cost, for every request that comes with no account.

A quick request is free. A slow one is charged the CPU that it took beyond that. Whoever has used up their share is
refused only on the routes that they used it on, so one person at a venue cannot shut the room out of the site. Each
process counts for itself, since its own time is what it guards.
"""

import ipaddress
import threading
import time
from collections import Counter
from dataclasses import dataclass, field

from allauth.account.adapter import get_adapter
from cachetools import TTLCache
from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render

from topcut.middleware import api_errors
from topcut.middleware.security import View
from tournaments.costs import CHARGED, TooCostly, bearer_token, has_account

# Seconds of CPU in a minute. A holder of a private link or a seat is a visitor. All others at an address count as one.
A_VISITORS_SHARE, AN_ADDRESS_SHARE = 15, 30
# A route that has taken less than this of a share stays open.
COSTLY_ROUTE_SECONDS = 1
MOST_ADDRESSES = 10_000
# What a room needs during a round. A large event's tables are drawn once for everyone, at some onlooker's expense.
NEVER_REFUSED = {"events:event", "events:pairings", "events:me"}
# Checking a password is slow on purpose, and these pages have limits of their own.
ACCOUNT_PAGES = "account_"
TOO_COSTLY = "Too many slow requests of this kind have come from you or from this address. Sign in, or wait a minute."


@dataclass
class Spending:
    """One address's seconds in this minute, by route."""

    of_all: Counter[str] = field(default_factory=Counter)
    by_visitor: dict[str, Counter[str]] = field(default_factory=dict)


class LimitCosts:
    def __init__(self, get_response: View) -> None:
        self.get_response = get_response
        self.spending: TTLCache[str, Spending] = TTLCache(MOST_ADDRESSES, ttl=60)
        self.lock = threading.Lock()

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        started = time.thread_time()
        response = self.get_response(request)
        seconds = time.thread_time() - started + request.META.get(CHARGED, 0) - settings.SLOW_REQUEST_SECONDS
        # After a fault the database may be down, and could not say who is signed in.
        if seconds > 0 and response.status_code < 500 and (route := _route(request)) and not has_account(request):
            address, visitor, cost = _address(request), _visitor(request), {route: round(seconds * 1000)}
            with self.lock:
                spending = self.spending.setdefault(address, Spending())
                spending.of_all.update(cost)
                spending.by_visitor.setdefault(visitor, Counter()).update(cost)
        return response

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        if not (route := _route(request)):
            return None
        with self.lock:
            spending = self.spending.get(_address(request)) if self.spending else None
        if spending is None or route not in spending.of_all or has_account(request):
            return None
        visitor = _visitor(request)
        with self.lock:
            shares = (
                (spending.by_visitor.get(visitor, Counter()), A_VISITORS_SHARE),
                (spending.of_all, AN_ADDRESS_SHARE),
            )
            is_over = any(_is_over(spent, share, route) for spent, share in shares)
        return self.process_exception(request, TooCostly(TOO_COSTLY)) if is_over else None

    def process_exception(self, request: HttpRequest, fault: Exception) -> HttpResponse | None:
        if not isinstance(fault, TooCostly):
            return None
        response: HttpResponse
        if request.path.startswith(api_errors.ROOT):
            response = api_errors.error(429, str(fault))
        else:
            response = render(request, "too_costly.html", {"reason": str(fault)}, status=429)
        response["Retry-After"] = fault.retry_seconds
        return response


def _is_over(milliseconds: Counter[str], share: float, route: str) -> bool:
    return milliseconds.total() > share * 1000 and milliseconds[route] > COSTLY_ROUTE_SECONDS * 1000


def _route(request: HttpRequest) -> str:
    """Empty for one that is not limited."""
    if (match := request.resolver_match) is None or match.view_name.startswith(ACCOUNT_PAGES):
        return ""
    # Earlier rounds' tables are too many to be kept.
    return "" if match.view_name in NEVER_REFUSED and "round" not in request.GET else match.route


def _address(request: HttpRequest) -> str:
    """With IPv6, a household or a venue has a whole network."""
    try:
        address = ipaddress.ip_address(get_adapter(request).get_client_ip(request))
    except (PermissionDenied, ValueError):
        return ""
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))
    return str(address)


def _visitor(request: HttpRequest) -> str:
    """A made-up cookie opens an empty session, and a made-up token is refused at once."""
    if request.path.startswith(api_errors.ROOT):
        return bearer_token(request)
    return (request.session.keys() and request.session.session_key) or ""
