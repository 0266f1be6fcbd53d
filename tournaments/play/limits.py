"""How fast one address may make the site store things."""

from allauth.account.adapter import get_adapter
from django.core.cache import cache
from django.http import HttpRequest
from django.utils import timezone

# A whole venue shares one address, so this only stops a program that has run away.
MOST_A_MINUTE = 300
TOO_FAST = "Too many games and logs have come from this address. Try again in a minute."


def too_fast(request: HttpRequest) -> bool:
    key = f"play:{get_adapter(request).get_client_ip(request)}:{timezone.now():%H%M}"
    count: int = cache.get(key, 0) + 1
    cache.set(key, count, 60)
    return count > MOST_A_MINUTE
