"""`/healthz`, which tells a dead database from a dead broker or worker."""

from collections.abc import Iterable

from django.core.cache import caches
from django.db import Error
from django.db.migrations.recorder import MigrationRecorder
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from redis import RedisError

from tournaments.jobs import QUEUES

BEAT_SECONDS = 3
MISSED_BEATS = 5


def beat(queues: Iterable[str]) -> None:
    """Record that a worker is serving `queues`."""
    caches["heartbeats"].set_many(dict.fromkeys(queues, True), timeout=BEAT_SECONDS * MISSED_BEATS)


def forget_beats() -> None:
    caches["heartbeats"].delete_many(QUEUES)


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    parts = {"database": "ok", "broker": "ok", "worker": "ok"}
    try:
        # A real table, since SQLite answers "SELECT 1" without reading its file.
        MigrationRecorder.Migration.objects.exists()
    except Error:
        parts["database"] = "down"
    try:
        if len(caches["heartbeats"].get_many(QUEUES)) < len(QUEUES):
            parts["worker"] = "down"
    except (RedisError, OSError):
        parts |= {"broker": "down", "worker": "unknown"}
    response = JsonResponse(parts, status=200 if set(parts.values()) == {"ok"} else 503)
    # Every start answers 503 for a moment, which is no error to log.
    response._has_been_logged = True  # type: ignore[attr-defined]
    return response
