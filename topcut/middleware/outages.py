"""While the database is down, full or busy, a request gets a 503 that says whether anything was saved."""

import logging
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

from django.core.signals import got_request_exception
from django.db import connection
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers

from topcut.middleware import api_errors
from topcut.middleware.waiting_writers import WaitingWriters, is_write
from tournaments.jobs.outages import is_busy, is_outage

logger = logging.getLogger(__name__)

RETRY_SECONDS = 10
CAUSE = "The site's database is down or its disk is full."
BUSY = "The site's database is busy with other work."
OUTCOMES = {
    "read": "Everything that was saved before is safe.",
    "unsaved": "Nothing was saved. Send it again in a moment.",
    "unsure": "It failed while saving, so your change may or may not be there. Look before you send it again.",
}
_FAULT = "topcut.outage"


@dataclass
class Writes:
    """Follows a request's statements, so that "nothing was saved" is said only when it is true."""

    committed: bool = False
    in_flight: bool = False

    def __call__(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        try:
            done = execute(sql, *rest)
        except Exception as fault:
            if is_outage(fault):
                # A transaction that fails before its commit is rolled back. A lone statement commits itself.
                self.in_flight = is_write(sql) and not connection.in_atomic_block
            raise
        if not self.committed and is_write(sql):
            self.in_flight = True
            connection.on_commit(self._note_commit)
        return done

    def _note_commit(self) -> None:
        self.committed = True

    @property
    def may_have_saved(self) -> bool:
        # PostgreSQL may have carried out a commit whose answer was lost.
        return self.committed or (self.in_flight and connection.vendor != "sqlite")


class Outages:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response
        self.quiet_until = 0.0
        self.line = WaitingWriters() if connection.vendor == "sqlite" else None

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        writes = None if request.method in ("GET", "HEAD", "OPTIONS") else Writes()
        with ExitStack() as wrapped:
            if writes:
                wrapped.enter_context(connection.execute_wrapper(writes))
            if self.line:
                wrapped.enter_context(connection.execute_wrapper(self.line))
            response = self.get_response(request)
        if fault := request.META.pop(_FAULT, None):
            return self.unavailable(request, writes, *fault)
        return response

    def process_exception(self, request: HttpRequest, fault: Exception) -> HttpResponse | None:
        """Spares the log a traceback for each poll."""
        if not is_outage(fault):
            return None
        request.META[_FAULT] = BUSY if is_busy(fault) else CAUSE, repr(fault)
        return HttpResponse(status=503)

    def unavailable(self, request: HttpRequest, writes: Writes | None, cause: str, fault: str) -> HttpResponse:
        if time.monotonic() > self.quiet_until:
            self.quiet_until = time.monotonic() + RETRY_SECONDS
            logger.error("Answering 503 while this lasts: %s", fault)
        outcome = "read" if writes is None else "unsure" if writes.may_have_saved else "unsaved"
        response: HttpResponse
        if request.path.startswith(api_errors.ROOT):
            response = api_errors.error(503, f"{cause} {OUTCOMES[outcome]}")
        else:
            # With no request, since the context processors would ask the database who is signed in.
            page = render_to_string("503.html", {"cause": cause, "outcome": outcome, "advice": OUTCOMES[outcome]})
            response = HttpResponse(page, status=503)
            if writes is None:
                response["Refresh"] = RETRY_SECONDS
        response["Retry-After"] = RETRY_SECONDS
        add_never_cache_headers(response)
        return response


@receiver(got_request_exception)
def _note_fault_in_middleware(request: HttpRequest | None = None, **signal: object) -> None:
    """Such as a session that cannot be saved, or an upload that cannot be spooled."""
    if request and (fault := sys.exception()) and is_outage(fault):
        request.META[_FAULT] = BUSY if is_busy(fault) else CAUSE, repr(fault)
