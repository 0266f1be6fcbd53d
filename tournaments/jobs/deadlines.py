"""Stopping a job that hangs.

Celery's own time limits need its prefork pool, which costs a process for each worker and does not run on Windows.
"""

import faulthandler
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

# How long a job may go on ignoring `TimeLimitExceeded`, as one stuck outside Python does, before its process ends.
GRACE_SECONDS = 60


class TimeLimitExceeded(BaseException):
    """Not an Exception, so that the code that hangs does not catch it by accident."""


@contextmanager
def deadline(seconds: float) -> Iterator[None]:
    """Only the main thread can be interrupted, which is where Celery's solo and prefork pools run their tasks."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def interrupt(*frame: object) -> None:
        raise TimeLimitExceeded(f"It was stopped after {seconds:g} seconds.")

    # Celery has replaced sys.stderr with something that has no descriptor.
    faulthandler.dump_traceback_later(seconds + GRACE_SECONDS, exit=True, file=2)
    if sys.platform != "win32":
        usual = signal.signal(signal.SIGALRM, interrupt)
        signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, usual)
