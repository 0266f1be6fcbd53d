"""Holding a process at an exact point of its work, so that a fault strikes there for certain.

A trap is a file in a folder that the test and its processes share. The process that reaches the point leaves its id
beside the file, and stands still until the file is gone.
"""

import os
import signal
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from django.apps import AppConfig

# Points, beside any part of an SQL statement.
REPLAYED = "the engine has replayed a log"
COMMITTED = "a transaction has committed"
SWEPT = "a sweep has ended"
DONE = "a task has returned"


class Trap:
    def __init__(self, path):
        self.path = path

    def caught(self):
        """How many processes stand at it."""
        return len(list(self.path.parent.glob(f"{self.path.stem}-*.caught")))

    def release(self):
        self.path.unlink(missing_ok=True)


@contextmanager
def trap(folder, role, point):
    path = folder / f"{role}-{time.time_ns()}.trap"
    path.with_suffix(".draft").write_text(point)
    path.with_suffix(".draft").rename(path)
    try:
        yield Trap(path)
    finally:
        path.unlink(missing_ok=True)


def _pass(point):
    if threading.current_thread().name in ("sweep", "hold", "probe") and point != SWEPT:
        return
    for path in Path(os.environ["TRAPS"]).glob("*.trap"):
        with suppress(FileNotFoundError):
            if path.name.startswith(("any", os.environ["ROLE"])) and path.read_text() in point:
                path.with_name(f"{path.stem}-{os.getpid()}.caught").touch()
                while path.exists():
                    time.sleep(0.02)


def _then_pass(function, point):
    def trapped(*args, **kwargs):
        done = function(*args, **kwargs)
        _pass(point or args[1])
        return done

    return trapped


def _dying_of_poison(verify):
    def poisoned(content, **options):
        if b'"poison"' in content and Path(os.environ["TRAPS"], "poison").exists():
            os.kill(os.getpid(), signal.SIGKILL)
        return verify(content, **options)

    return poisoned


class Traps(AppConfig):
    name = "tests.faults"

    def ready(self):
        from django.db.backends.base.base import BaseDatabaseWrapper
        from django.db.backends.utils import CursorWrapper

        import engine
        from tournaments import jobs
        from tournaments.jobs import attempts, sweeps

        CursorWrapper.execute = _then_pass(CursorWrapper.execute, None)
        BaseDatabaseWrapper.commit = _then_pass(BaseDatabaseWrapper.commit, COMMITTED)
        jobs.Task.__call__ = _then_pass(jobs.Task.__call__, DONE)
        sweeps.sweep = _then_pass(sweeps.sweep, SWEPT)
        engine.verify = _then_pass(_dying_of_poison(engine.verify), REPLAYED)
        attempts.HOLD_SECONDS, attempts.REST_SECONDS = 2, (0, 0)
