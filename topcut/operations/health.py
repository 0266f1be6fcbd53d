"""`/healthz`, which tells a dead database from a dead broker or worker."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.core.cache import caches
from django.db import connections
from django.db.migrations.recorder import MigrationRecorder
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from tournaments.jobs import QUEUES

T = TypeVar("T")

BEAT_SECONDS = 3
MISSED_BEATS = 5
# A service that takes longer to answer is down.
PATIENCE_SECONDS = 3


def beat(queues: Iterable[str]) -> None:
    """Record that a worker is serving `queues`."""
    caches["heartbeats"].set_many(dict.fromkeys(queues, True), timeout=BEAT_SECONDS * MISSED_BEATS)


def forget_beats() -> None:
    caches["heartbeats"].delete_many(QUEUES)


class Probe(Generic[T]):
    """A question asked in a thread of its own. While one hangs, later callers wait for it and start no other."""

    def __init__(self, question: Callable[[], T]) -> None:
        self._question, self._lock = question, threading.Lock()
        self._answer: Future[T] | None = None

    def ask(self) -> Future[T]:
        with self._lock:
            if self._answer is None or self._answer.done():
                self._answer = Future()
                threading.Thread(target=self._find, args=(self._answer,), name="probe", daemon=True).start()
            return self._answer

    def _find(self, answer: Future[T]) -> None:
        try:
            answer.set_result(self._question())
        except Exception as fault:
            answer.set_exception(fault)


def _read_a_table() -> Any:
    try:
        # A real table, since SQLite answers "SELECT 1" without reading its file.
        return MigrationRecorder.Migration.objects.exists()
    finally:
        connections.close_all()


_database = Probe(_read_a_table)
_beats = Probe(lambda: caches["heartbeats"].get_many(QUEUES))


@dataclass(frozen=True)
class Health:
    database: str
    broker: str
    queues: dict[str, str]  # the state of each one's worker

    @property
    def parts(self) -> dict[str, str]:
        worker = next((state for state in self.queues.values() if state != "ok"), "ok")
        return {"database": self.database, "broker": self.broker, "worker": worker}


def check() -> Health:
    database, beats = _database.ask(), _beats.ask()
    done, _ = wait([database, beats], PATIENCE_SECONDS)
    states = ["ok" if each in done and not each.exception() else "down" for each in (database, beats)]
    heard = beats.result() if states[1] == "ok" else None
    queues = {queue: "unknown" if heard is None else "ok" if queue in heard else "down" for queue in QUEUES}
    return Health(states[0], states[1], queues)


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    parts = check().parts
    return JsonResponse(parts, status=200 if set(parts.values()) == {"ok"} else 503)
