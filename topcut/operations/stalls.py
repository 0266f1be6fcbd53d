"""Freeing a web process from a PostgreSQL that has stopped answering without closing its connections.

A query has no time limit on the client's side, so a few requests would hold every thread, and not even `/healthz`
would be answered. When a request is slow, a new connection tells a busy server from one that hangs.
"""

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from django.db import connections

SLOW_SECONDS = 2

hung = threading.Event()
_since: dict[Any, float] = {}  # by the Django connection of each request under way
_started = threading.Lock()


@contextmanager
def watched() -> Iterator[None]:
    """If the database hangs, the block's query fails as though the connection were lost."""
    database = connections["default"]
    if database.vendor == "postgresql" and _started.acquire(blocking=False):
        threading.Thread(target=_watch, name="stalls", daemon=True).start()
    _since[database] = time.monotonic()
    try:
        yield
    finally:
        _since.pop(database, None)


def _watch() -> None:
    while True:
        time.sleep(1)
        slow = {each: since for each, since in _since.copy().items() if time.monotonic() - since > SLOW_SECONDS}
        if not slow and not hung.is_set():
            continue
        if _answers():
            hung.clear()
            continue
        hung.set()
        for database, since in slow.items():
            if _since.get(database) == since:
                _cut(database.connection)


def _answers() -> bool:
    """A refusal is an answer too, and reaches the requests by itself."""
    try:
        psycopg.connect(**connections["default"].get_connection_params()).close()
    except psycopg.Error as fault:
        return not isinstance(fault, psycopg.errors.ConnectionTimeout)
    return True


def _cut(connection: psycopg.Connection[Any] | None) -> None:
    # Closing it would free memory that the waiting thread is using.
    with suppress(psycopg.Error, OSError):
        if connection:
            with socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as copy:
                copy.shutdown(socket.SHUT_RDWR)
