"""Links that leave the site, to be opened on another device."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest


def is_on_this_computer(address: str) -> bool:
    """Whether the address leads each device to itself, so that no phone can follow it."""
    return urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")


def link_to_pass_on(request: HttpRequest, path: str) -> str:
    """For a page to show. An e-mail's links use the configured address alone, since anyone can forge a Host header."""
    own = request.build_absolute_uri("/")
    origin: str = settings.SITE_URL or (is_on_this_computer(own) and settings.NETWORK_URL) or own
    return origin.rstrip("/") + path
