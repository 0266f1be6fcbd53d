"""Background work. The database says what is pending; the broker only wakes a worker.

Django imports this package before any model may be, so the modules that use `Job` are imported late.
"""

import logging
import time
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial, update_wrapper
from typing import Generic, Literal, ParamSpec, TypeVar, cast, get_args

from celery import shared_task
from django.db import connection, transaction
from django.utils.module_loading import autodiscover_modules

from tournaments.jobs.outages import is_outage

logger = logging.getLogger(__name__)

P = ParamSpec("P")
Sweeper = TypeVar("Sweeper", bound=Callable[[], object])
Args = tuple[int | str, ...]

Queue = Literal["verify", "count", "send"]
QUEUES: tuple[str, ...] = get_args(Queue)

# A broker that hangs costs one request its timeout, and then none for this long.
REST_SECONDS = 5

_resting_until = 0.0
_sweepers: list[Callable[[], object]] = []
_chores: list[Callable[[], object]] = []


class Hopeless(Exception):
    """Raised by a task that another try would not help. Its job fails at once, and its caller goes on."""


class Task(Generic[P]):
    """Calling a task runs it here and now. A worker runs it through `attempt`, which keeps count of its failures."""

    def __init__(self, function: Callable[P, object], queue: Queue, on_failure: Callable[..., object] | None) -> None:
        update_wrapper(self, function)
        self.name = f"{function.__module__}.{function.__name__}"
        self.function, self.queue, self.on_failure = function, queue, on_failure

        def run(*args: int | str) -> None:
            from tournaments.jobs.attempts import attempt

            attempt(self, args)

        self.apply_async = shared_task(name=self.name)(run).apply_async

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> None:
        try:
            self.function(*args, **kwargs)
        except Hopeless as fault:
            from tournaments.jobs.ledger import give_up

            give_up(self, *cast("Args", args), cause=str(fault))


@dataclass
class Survey:
    """What the sweepers say is pending, in their order, and why any of them could not say."""

    work: dict[tuple[Task[...], Args], None] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)


_survey: ContextVar[Survey | None] = ContextVar("survey", default=None)


def task(*, queue: Queue, on_failure: Callable[..., object] | None = None) -> Callable[[Callable[P, object]], Task[P]]:
    """Make a Celery task on one of the queues. It takes ids, and can run twice without harm.

    `on_failure` is called with the same ids when the job has used up its tries.
    """
    return partial(Task, queue=queue, on_failure=on_failure)


def wake(task: Task[...], *args: int | str) -> None:
    """Queue `task` once the transaction commits. If the broker is down, the next sweep queues it instead."""
    if (under_way := _survey.get()) is not None:
        under_way.work[task, args] = None
    else:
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


def sweeper(function: Sweeper) -> Sweeper:
    """Register a function, in an app's tasks.py, that wakes a task for each piece of the app's pending work.

    That is also how the jobs page learns of the work, so it changes nothing, and names all of it, failed or not.
    """
    _sweepers.append(function)
    return function


def chore(function: Sweeper) -> Sweeper:
    """Register a function, in an app's tasks.py, that does a little work itself at each sweep."""
    _chores.append(function)
    return function


def survey() -> Survey:
    """Ask every sweeper, and queue nothing."""
    autodiscover_modules("tasks")
    found = Survey()
    before = _survey.set(found)
    try:
        found.faults = _call_each(_sweepers)
    finally:
        _survey.reset(before)
    return found


def sweep(backlog: Mapping[str, int] | None = None) -> None:
    """Do the chores, and queue the pending work that is not queued, running, resting after a fault, or failed.

    `backlog` names the queues to fill, each with the number of messages in it. By default, all are taken for empty.
    """
    from tournaments.jobs import ledger

    autodiscover_modules("tasks")
    # With the database down, one failure says it all.
    connection.ensure_connection()
    _call_each(_chores)
    for due, args in ledger.take_stock(survey, dict.fromkeys(QUEUES, 0) if backlog is None else backlog):
        wake(due, *args)


def _call_each(functions: list[Callable[[], object]]) -> list[str]:
    """One that fails does not stop the others."""
    faults = []
    for function in functions:
        try:
            function()
        except Exception as fault:
            where = f"{function.__module__}.{function.__name__}"
            logger.error("The sweep failed in %s: %s", where, fault, exc_info=not is_outage(fault))
            faults.append(f"{where}: {type(fault).__name__}: {fault}")
    return faults
