"""The web server and the workers, as child processes of `topcut serve`."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from django.conf import settings

from topcut.server.lifeline import GRACE_SECONDS, kill_group

# Children start beside our packages, so that no folder called "engine" in the user's own folder is imported instead.
IMPORT_ROOT = Path(__file__).resolve().parents[2]


class Child:
    def __init__(self, name: str, arguments: Sequence[str], environment: Mapping[str, str]) -> None:
        self.name = name
        self._command = [sys.executable, "-m", "topcut.server.lifeline", *arguments]
        self._environment = {**os.environ, **environment}
        self._process = self._spawn()

    def _spawn(self) -> subprocess.Popen[bytes]:
        # In a session of its own, Ctrl-C reaches the parent alone, and the group holds all that the child starts.
        return subprocess.Popen(
            self._command, stdin=subprocess.PIPE, env=self._environment, cwd=IMPORT_ROOT, start_new_session=True
        )

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def restart(self) -> None:
        self.kill()
        self._process = self._spawn()

    def stop(self) -> None:
        """Close the child's lifeline, and give it a moment to finish what it is doing."""
        with suppress(subprocess.TimeoutExpired):
            self._process.communicate(timeout=GRACE_SECONDS + 1)
        self.kill()

    def kill(self) -> None:
        kill_group(self._process.pid)
        if self._process.stdin:
            self._process.stdin.close()
        self._process.wait()


def start_web_server(address: str, port: int, environment: Mapping[str, str]) -> Child:
    processes = 1 if sys.platform == "win32" else min(os.cpu_count() or 1, 2)
    arguments = [
        *("granian", "topcut.wsgi:application", "--interface=wsgi", "--no-ws", f"--host={address}", f"--port={port}"),
        *(f"--workers={processes}", "--blocking-threads=3", "--respawn-failed-workers", "--workers-kill-timeout=2"),
        # Granian's defaults starve a full room of phones that keep their connections open.
        *("--backlog=4096", "--backpressure=4096", "--log-level=error"),
    ]
    return Child("web server", arguments, environment)


def workers_wanted() -> dict[str, list[str]]:
    """Each worker's name and queues. A long count delays no verdict or notice, and a slow mail server neither."""
    workers = {"verifying worker": ["verify"], "counting worker": ["count"]}
    # On most sites it has nothing to send, and a worker costs 90 MB.
    sends = settings.SENDS_EMAIL or settings.WEBHOOK_ORIGINS
    workers.setdefault("sending worker" if sends else "counting worker", []).append("send")
    return workers


def start_worker(name: str, queues: Sequence[str], environment: Mapping[str, str]) -> Child:
    arguments = [
        *("celery", "--app=topcut.celery", "--quiet", "worker", "--pool=solo", f"--queues={','.join(queues)}"),
        *("--without-gossip", "--without-mingle", "--without-heartbeat", "--loglevel=WARNING"),
    ]
    # Celery warns root against pickled messages, and ours are JSON.
    quiet = {"CELERY_SKIP_CHECKS": "1", "PYTHONWARNINGS": "ignore:You're running the worker with superuser"}
    return Child(name, arguments, {**environment, **quiet})
