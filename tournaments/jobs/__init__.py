"""Background work. The database says what is pending; the broker only wakes a worker."""

import logging
import time
from collections.abc import Callable
from functools import partial
from typing import Any, Literal, ParamSpec, Protocol, TypeVar, cast, get_args

from celery import shared_task
from django.db import transaction
from django.utils.module_loading import autodiscover_modules

logger = logging.getLogger(__name__)

P = ParamSpec("P")
Sweeper = TypeVar("Sweeper", bound=Callable[[], object])

Queue = Literal["verify", "count", "send"]
QUEUES: tuple[str, ...] = get_args(Queue)

# A broker that hangs costs one request its timeout, and then none for this long.
REST_SECONDS = 5

_resting_until = 0.0
_queues: dict[str, Queue] = {}
_sweepers: list[Callable[[], object]] = []


class Task(Protocol[P]):
    """A Celery task. Calling it runs it here and now."""

    name: str

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> None: ...

    def apply_async(self, args: tuple[Any, ...], **options: Any) -> object: ...


def task(*, queue: Queue) -> Callable[[Callable[P, object]], Task[P]]:
    """Make a Celery task on one of the queues. It takes ids, and can run twice without harm."""

    def register(function: Callable[P, object]) -> Task[P]:
        name = f"{function.__module__}.{function.__name__}"
        _queues[name] = queue
        return cast("Task[P]", shared_task(name=name)(function))

    return register


def wake(task: Task[...], *args: int | str) -> None:
    """Queue `task` once the transaction commits. If the broker is down, the next sweep queues it instead."""
    transaction.on_commit(partial(_send, task, args))


def _send(task: Task[...], args: tuple[int | str, ...]) -> None:
    global _resting_until
    if time.monotonic() < _resting_until:
        return
    try:
        task.apply_async(args, queue=_queues[task.name], retry=False)
    except Exception as fault:
        _resting_until = time.monotonic() + REST_SECONDS
        logger.warning("Could not queue %s, which waits for the next sweep: %s", task.name, fault)


def sweeper(function: Sweeper) -> Sweeper:
    """Register a function, in an app's tasks.py, that wakes a task for each piece of the app's pending work."""
    _sweepers.append(function)
    return function


def sweep() -> None:
    """Queue all pending work. A sweeper that fails does not stop the others."""
    autodiscover_modules("tasks")
    for function in _sweepers:
        try:
            function()
        except Exception:
            logger.exception("The sweep for pending work failed in %s", function.__module__)
