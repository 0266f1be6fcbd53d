"""How far long work has come. The work reports it, without knowing whether a page, a terminal or nobody is watching."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Cancelled(BaseException):
    """Raised by `report`. Not an Exception, so that no reader takes it for a fault of its file.

    Work that leaves something done raises it again, with a sentence that says what.
    """


class Step(NamedTuple):
    text: str
    done: int = 0
    total: int = 0  # 0 if it is not known
    may_cancel: bool = True


Watcher = Callable[[Step], None]
_watcher: ContextVar[Watcher] = ContextVar("watcher", default=lambda step: None)


def report(text: str, done: int = 0, total: int = 0) -> None:
    """It is cheap, and writes nothing to the database. This is also where cancelled work stops."""
    _watcher.get()(Step(text, done, total))


def each(items: Collection[T], text: str) -> Iterator[T]:
    for done, item in enumerate(items):
        report(text, done, len(items))
        yield item


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


@contextmanager
def part(text: str, done: int, total: int) -> Iterator[None]:
    """One of several like pieces of work, whose own steps are not shown unless it is the only one."""
    outer = _watcher.get()
    with watched_by(outer if total == 1 else lambda step: outer(Step(text, done, total, step.may_cancel))):
        report(text, done, total)
        yield


@contextmanager
def past_cancelling() -> Iterator[None]:
    """For what follows a change that has taken effect."""
    outer = _watcher.get()
    with watched_by(lambda step: outer(step._replace(may_cancel=False))):
        yield
