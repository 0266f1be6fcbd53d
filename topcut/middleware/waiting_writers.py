"""A request that waits for SQLite's write lock holds one of its process's three threads. One must stay free to read."""

import threading
import time
from collections.abc import Callable
from typing import Any

from django.db import connection

from tournaments.jobs.outages import Busy

MOST_WAITING = 2
# Turns come many times a second in the fullest room. This long without one, something else is holding the lock.
STALLED_SECONDS = 2


def is_write(sql: str) -> bool:
    return sql.startswith(("INSERT", "UPDATE", "DELETE"))


class WaitingWriters:
    """Wraps statements. While the line moves anybody may join it, and once it has stalled only so many may stay."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._waiting, self._moved = 0, 0.0

    def __call__(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if not (sql == "BEGIN IMMEDIATE" or (is_write(sql) and not connection.in_atomic_block)):
            return execute(sql, *rest)
        with self._changed:
            if not self._waiting:
                self._moved = time.monotonic()
            while self._waiting >= MOST_WAITING:
                if (patience := self._moved + STALLED_SECONDS - time.monotonic()) <= 0:
                    raise Busy("The write lock is held, and other requests are waiting for it already.")
                self._changed.wait(patience)
            self._waiting += 1
        try:
            done = execute(sql, *rest)
            self._moved = time.monotonic()
            return done
        finally:
            with self._changed:
                self._waiting -= 1
                self._changed.notify()
