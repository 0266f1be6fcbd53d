"""Rules that hold for every page: what a browser may load, and what a log may say."""

import logging
from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase

View = Callable[[HttpRequest], HttpResponseBase]

POLICY = "; ".join(
    [
        "default-src 'self'",
        "script-src 'self'",
        # The charts style their own elements, and draw into an image for download.
        "style-src 'self' 'unsafe-inline'",
        "img-src 'self' data: blob:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
    ]
)


def content_security_policy(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        return response

    return middleware


class HidePrivateLinks(logging.Filter):
    """Log a request's route, such as /accounts/owner/<token>/, in place of a path that may hold a token."""

    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        if isinstance(request, HttpRequest) and isinstance(record.args, tuple):
            route = f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"
            # Django has escaped the path by now.
            paths = request.path, request.path.encode("unicode_escape").decode("ascii")
            record.args = tuple(route if argument in paths else argument for argument in record.args)
        return True
