"""The Celery app. A worker sweeps for pending work when it starts, and then on a timer."""

import logging
import os
import sys
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from celery import Celery
from celery.signals import worker_init, worker_ready
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import connections

from topcut.operations import health
from topcut.server.idle import IdleTimer

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "topcut.settings")

logger = logging.getLogger(__name__)

NICENESS = 5

_import_path = sys.path.copy()
app = Celery("topcut")
# Celery has put the working folder first, where somebody's own "engine" or "analytics" would replace ours.
sys.path[:] = _import_path
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Request threads look the app up too, and the "current" app is set for this thread alone.
app.set_default()


def _repeat(chore: Callable[[], None], seconds: float) -> None:
    while True:
        try:
            chore()
        except Exception as fault:
            logger.warning("The %s failed, and will be tried again: %s", threading.current_thread().name, fault)
        connections.close_all()
        time.sleep(seconds)


def backlog(queues: Iterable[str]) -> dict[str, int]:
    """How many messages wait in each queue."""
    with app.connection_for_write() as broker:
        # Not passive, since to Redis an empty queue is none.
        return {queue: broker.default_channel.queue_declare(queue).message_count for queue in queues}


def _sweep(queues: list[str]) -> None:
    from tournaments.jobs.sweeps import sweep

    try:
        waiting = backlog(queues)
    except Exception as fault:
        # The chores need no broker.
        logger.warning("Pending work waits for the broker: %s", fault)
        waiting = {}
    sweep(waiting)


def start_timers(queues: Callable[[], list[str]]) -> None:
    """Sweep, and send a heartbeat, for whichever queues this process answers for at the time."""
    # Threads, so that a long task holds up neither, and no separate scheduler has to run.
    timers = (
        ("sweep", lambda: _sweep(queues()), settings.SWEEP_SECONDS),
        ("heartbeat", lambda: health.beat(queues()), health.BEAT_SECONDS),
    )
    for name, chore, seconds in timers:
        threading.Thread(target=_repeat, args=(chore, seconds), name=name, daemon=True).start()


def _start_own_timers(**kwargs: Any) -> None:
    start_timers(lambda: list(app.amqp.queues.consume_from))
    if settings.WORKER_IDLE_SECONDS:
        IdleTimer(settings.WORKER_IDLE_SECONDS).start()


def _give_way(**kwargs: Any) -> None:
    """Statistics and notices can wait for a full room's pages."""
    if "verify" in app.amqp.queues.consume_from or sys.platform == "win32":
        return
    os.nice(NICENESS)
    # Linux may share the cores between sessions first, and `serve` gives each worker a session of its own.
    if os.getsid(0) == os.getpid():
        with suppress(OSError):
            Path("/proc/self/autogroup").write_text(str(NICENESS))


def _check_key(**kwargs: Any) -> None:
    from topcut.operations.keys import require_the_sites_key

    try:
        require_the_sites_key()
    except ImproperlyConfigured as fault:
        # Celery would log any other exception of a receiver, and go on.
        raise SystemExit(str(fault)) from None


worker_init.connect(_check_key)
worker_ready.connect(_start_own_timers)
worker_ready.connect(_give_way)
