"""A player's poll that finds nothing new is answered before Django builds a request for it.

Four requests in five are such polls, and the request with its middleware costs twice what the one query does.
"""

from collections.abc import Iterable
from contextlib import suppress
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import django.db

from topcut.operations import stalls
from tournaments.events.views.entries.own_page import is_up_to_date

_ASKS = "seen="


class QuietPolls:
    def __init__(self, application: WSGIApplication) -> None:
        self.application = application

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if _finds_nothing(environ):
            start_response("204 No Content", [("Cache-Control", "no-store")])
            return []
        return self.application(environ, start_response)


def _finds_nothing(environ: WSGIEnvironment) -> bool:
    path, query = environ.get("PATH_INFO", ""), environ.get("QUERY_STRING", "")
    is_poll = environ["REQUEST_METHOD"] == "GET" and "HTTP_HX_REQUEST" in environ and query.startswith(_ASKS)
    if is_poll and path.startswith("/events/") and path.endswith("/me/") and not stalls.hung.is_set():
        # After a fault the request goes the usual way, which connects again or answers that the database is down.
        with suppress(django.db.Error), stalls.watched():
            return is_up_to_date(query.removeprefix(_ASKS))
    return False
