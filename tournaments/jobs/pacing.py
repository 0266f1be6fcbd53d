"""Long work writes in short transactions, since SQLite lets the whole site have one writer at a time."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from django.db import connection, transaction

T = TypeVar("T")


class _Pace:
    free_until = 0.0


@contextmanager
def short_transaction() -> Iterator[None]:
    """One of a series. SQLite's waiting writers do not queue, but look now and then whether the lock is free.

    So before it starts, it leaves the lock free for twice as long as the last one held it.
    """
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        time.sleep(max(0.0, _Pace.free_until - time.monotonic()))
    with transaction.atomic():
        began = time.monotonic()
        yield
    now = time.monotonic()
    _Pace.free_until = now + min(2 * (now - began), 0.25)


def batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    waiting = iter(items)
    while batch := list(islice(waiting, size)):
        yield batch
