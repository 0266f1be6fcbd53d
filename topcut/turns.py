"""A web process's threads take turns, each serving a whole request.

Threads that run at once hand the interpreter over at every query, and wait milliseconds to get it back. A report
makes thirty queries under its event's lock, so it would hold that lock many times longer than it needs. A request
that turns out to be slow loses its turn and goes on beside the others, which is what the threads are for.
"""

import threading
import time
from collections import deque
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

TURN_SECONDS = 0.04


class InTurns:
    def __init__(self, application: WSGIApplication) -> None:
        self.application = application
        self._changed = threading.Condition()
        self._queue: deque[object] = deque()  # the first has the turn
        self._ends = 0.0

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        ticket = object()
        self._wait(ticket)
        try:
            return self.application(environ, start_response)
        finally:
            with self._changed:
                if self._queue and self._queue[0] is ticket:
                    self._pass_on()

    def _wait(self, ticket: object) -> None:
        with self._changed:
            if not self._queue:
                self._ends = time.monotonic() + TURN_SECONDS
            self._queue.append(ticket)
            # It has left the queue if its turn came and ran out before it woke.
            while ticket in self._queue and self._queue[0] is not ticket:
                if (left := self._ends - time.monotonic()) > 0:
                    self._changed.wait(left)
                else:
                    self._pass_on()

    def _pass_on(self) -> None:
        self._queue.popleft()
        self._ends = time.monotonic() + TURN_SECONDS
        self._changed.notify_all()
