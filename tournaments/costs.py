"""What a view can do about slow work: keep its answer, take turns at it, or charge for what a worker will do.

`topcut.middleware.costs` counts the CPU of every request that comes with no account, so a view need not ask for that.
"""

import pickle
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import cast

from cachetools import TTLCache
from django.conf import settings
from django.http import HttpRequest, HttpResponse

KEPT_SECONDS = 300
MOST_KEPT_BYTES = 64 * 2**20
# Nobody waits for a turn that has lasted longer than this, since a thread that waits serves nobody else.
PATIENCE_SECONDS = 0.5
CHARGED = "topcut.charged"

_kept: TTLCache[Hashable, bytes] = TTLCache(MOST_KEPT_BYTES, KEPT_SECONDS, getsizeof=len)
_keeping, _turn = threading.Lock(), threading.Lock()
_turn_began = 0.0


class TooCostly(Exception):
    """The site will not do this just now. It is answered with a 429, and nothing was stored."""

    def __init__(self, message: str, retry_seconds: int = 60) -> None:
        super().__init__(message)
        self.retry_seconds = retry_seconds


def charge(request: HttpRequest, seconds: float) -> None:
    """Count this much CPU against the visitor, beside what the request itself takes."""
    request.META[CHARGED] = request.META.get(CHARGED, 0) + seconds


def bearer_token(request: HttpRequest) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def has_account(request: HttpRequest) -> bool:
    """The API goes by the token alone, and turns a false one away before it does any work."""
    if request.path.startswith("/api/"):
        return bearer_token(request).startswith("topcut_")
    return request.user.is_authenticated


def kept_answer(key: Hashable, make: Callable[[], HttpResponse]) -> HttpResponse:
    """An answer that was slow to make is kept by this process for some minutes. `key` holds all that it depends on."""
    if kept := _recall(key):
        return kept
    started = time.thread_time()
    response = make()
    if time.thread_time() - started > settings.SLOW_REQUEST_SECONDS and response.status_code == 200:
        with _keeping:
            if len(packed := pickle.dumps(response)) <= MOST_KEPT_BYTES:
                _kept[key] = packed
    return response


@contextmanager
def taking_turns(request: HttpRequest) -> Iterator[None]:
    """For work that may take seconds. Visitors with no account do it one at a time, and so leave threads free."""
    global _turn_began
    if has_account(request):
        yield
    elif _turn.acquire(timeout=max(_turn_began + PATIENCE_SECONDS - time.monotonic(), 0)):
        _turn_began = time.monotonic()
        try:
            yield
        finally:
            _turn.release()
    else:
        raise TooCostly("The site is making a large file for somebody else. Try again in a few seconds.", 5)


def kept_download(request: HttpRequest, stamp: Hashable, make: Callable[[], HttpResponse]) -> HttpResponse:
    """Both of these, for a file that changes with `stamp`. Check first that the visitor may have it.

    Only visitors with neither a session nor a token share a file.
    """
    key = (request.get_full_path(), request.session.session_key, bearer_token(request), stamp)
    if kept := _recall(key):
        return kept
    with taking_turns(request):
        return kept_answer(key, make)


def _recall(key: Hashable) -> HttpResponse | None:
    """A copy, since middleware changes a response on its way out."""
    with _keeping:
        packed = _kept.get(key)
    return cast(HttpResponse, pickle.loads(packed)) if packed else None
