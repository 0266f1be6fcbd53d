"""Background work. The database says what is pending; the broker only wakes a worker.

Django imports this package before any model may be, so the module that uses `Job` is imported late.
"""

import logging
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic, Literal, ParamSpec, TypeVar, cast, get_args

from celery import shared_task
from django.db import transaction

logger = logging.getLogger(__name__)

P = ParamSpec("P")
Chore = TypeVar("Chore", bound=Callable[[], object])
Args = tuple[int | str, ...]
Pending = Callable[[], Iterable[Args]]

Queue = Literal["verify", "count", "send"]
QUEUES: tuple[str, ...] = get_args(Queue)

# A broker that hangs costs one request its timeout, and then none for this long.
REST_SECONDS = 5

TASKS: list["Task[...]"] = []
CHORES: list[Callable[[], object]] = []
_resting_until = 0.0


class PermanentFailure(Exception):
    """Raised by a task that another try would not help. Its job fails at once, and its caller goes on."""


class Task(Generic[P]):
    """Calling a task runs it here and now. A worker runs it through `attempt`, which counts its failures."""

    def __init__(
        self, function: Callable[P, object], queue: Queue, pending: Pending, on_failure: Callable[..., object] | None
    ) -> None:
        self.name = f"{function.__module__}.{function.__name__}"
        self.function, self.queue, self.pending, self.on_failure = function, queue, pending, on_failure

        def run(*args: int | str) -> None:
            from tournaments.jobs.attempts import attempt

            attempt(self, args)

        self.apply_async = shared_task(name=self.name)(run).apply_async
        TASKS.append(self)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> None:
        try:
            self.function(*args, **kwargs)
        except PermanentFailure as fault:
            from tournaments.jobs.attempts import give_up

            give_up(self, cast("Args", args), str(fault))


def task(
    *, queue: Queue, pending: Pending, on_failure: Callable[..., object] | None = None
) -> Callable[[Callable[P, object]], Task[P]]:
    """Make a Celery task on one of the queues. It takes ids, and can run twice without harm.

    `pending` gives the arguments of all the task's unfinished work, failed or not, for the sweep and the jobs page.
    `on_failure` is called with a job's arguments when it has used up its tries.
    """
    return partial(Task, queue=queue, pending=pending, on_failure=on_failure)


def chore(function: Chore) -> Chore:
    """Register a little work that each sweep does itself, and that must not wait behind a queue."""
    CHORES.append(function)
    return function


def wake(task: Task[...], *args: int | str) -> None:
    """Queue `task` once the transaction commits. If the broker is down, a later sweep queues it instead."""
    transaction.on_commit(partial(_send, task, args))


def _send(task: Task[...], args: Args) -> None:
    global _resting_until
    if time.monotonic() < _resting_until:
        return
    try:
        task.apply_async(args, queue=task.queue, retry=False)
    except Exception as fault:
        _resting_until = time.monotonic() + REST_SECONDS
        logger.warning("Could not queue %s, which waits for the next sweep: %s", task.name, fault)
