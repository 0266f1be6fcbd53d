"""Long work writes in short transactions, since SQLite lets the whole site have one writer at a time."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from django.db import connection, transaction

T = TypeVar("T")
_SQLITE_NORMAL = 1


class _Pace:
    free_until = 0.0


@contextmanager
def short_transaction() -> Iterator[None]:
    """One of a series. SQLite's waiting writers do not queue, but look now and then whether the lock is free.

    So before it starts, it leaves the lock free for twice as long as the last one held it.
    """
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        time.sleep(max(0.0, _Pace.free_until - time.monotonic()))
    with without_flush(), transaction.atomic():
        began = time.monotonic()
        yield
    now = time.monotonic()
    _Pace.free_until = now + min(2 * (now - began), 0.25)


@contextmanager
def without_flush() -> Iterator[None]:
    """SQLite holds its one lock while the disk flushes, which takes longer than a small write. This leaves that to
    the next write that flushes: what it commits survives a crash of the server, though perhaps not a power cut."""
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA synchronous")
        (usual,) = cursor.fetchone()
        cursor.execute(f"PRAGMA synchronous={min(usual, _SQLITE_NORMAL)}")
        try:
            yield
        finally:
            cursor.execute(f"PRAGMA synchronous={usual}")


@contextmanager
def snapshot() -> Iterator[None]:
    """For reading only. Every query inside sees the database as the first did, and no writer waits meanwhile."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "sqlite":
        # `atomic` would take the write lock.
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")
    else:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield


def batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    waiting = iter(items)
    while batch := list(islice(waiting, size)):
        yield batch
