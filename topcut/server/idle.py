"""Ending a worker that has had nothing to do for a while, so that a quiet site gives its memory back."""

import os
import threading
import time
from typing import Any

from celery.signals import task_postrun, task_prerun


class IdleTimer:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._working = threading.Lock()
        self._last_job = time.monotonic()

    def start(self) -> None:
        task_prerun.connect(self._begin_job, weak=False)
        task_postrun.connect(self._end_job, weak=False)
        threading.Thread(target=self._watch, name="idle timer", daemon=True).start()

    def _begin_job(self, **kwargs: Any) -> None:
        self._working.acquire()

    def _end_job(self, **kwargs: Any) -> None:
        self._last_job = time.monotonic()
        self._working.release()

    def _watch(self) -> None:
        while True:
            time.sleep(self._seconds / 4)
            with self._working:
                if time.monotonic() - self._last_job > self._seconds:
                    # A message that was fetched this instant is lost, and the next sweep makes up for it.
                    os._exit(0)
