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

WORKER_IDLE_SECONDS = 120
OWN_GROUP_ON_WINDOWS = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)


class Child:
    def __init__(self, name: str, arguments: Sequence[str], environment: Mapping[str, str]) -> None:
        self.name = name
        self._command = [sys.executable, "-m", "topcut.server.lifeline", str(os.getpid()), *arguments]
        self._environment = {**os.environ, **environment}
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def start(self) -> None:
        self.kill()
        # In a group of its own, Ctrl-C reaches the parent alone, and the group holds all that the child starts.
        self._process = subprocess.Popen(
            self._command,
            stdin=subprocess.DEVNULL,
            env=self._environment,
            cwd=IMPORT_ROOT,
            start_new_session=True,
            creationflags=OWN_GROUP_ON_WINDOWS,
        )

    def stop(self) -> None:
        """Give the child a moment to finish what it is doing. Windows has no signal that asks for that."""
        if self._process and sys.platform != "win32":
            self._process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(GRACE_SECONDS + 1)
        self.kill()

    def kill(self) -> None:
        # One that ended in good order left nothing behind, and by now its id may be another process's.
        if self._process and self._process.poll() != 0:
            kill_group(self._process.pid)
            self._process.wait()


class Worker(Child):
    """A Celery worker. It is started when there is work for it, and ends by itself when there has been none."""

    def __init__(self, name: str, queues: Sequence[str], environment: Mapping[str, str]) -> None:
        arguments = [
            *("celery", "--app=topcut.celery", "--quiet", "worker", "--pool=solo", f"--queues={','.join(queues)}"),
            *("--without-gossip", "--without-mingle", "--without-heartbeat", "--loglevel=WARNING"),
        ]
        # Celery warns root against pickled messages, and ours are JSON.
        quiet = {"CELERY_SKIP_CHECKS": "1", "PYTHONWARNINGS": "ignore:You're running the worker with superuser"}
        idle = {"TOPCUT_WORKER_IDLE": str(settings.WORKER_IDLE_SECONDS or WORKER_IDLE_SECONDS)}
        super().__init__(name, arguments, {**environment, **quiet, **idle})
        self.queues = queues

    @property
    def resting(self) -> bool:
        """It has not been needed yet, or has ended in good order."""
        return self._process is None or self._process.poll() == 0


def start_web_server(address: str, port: int, environment: Mapping[str, str]) -> Child:
    processes = 1 if sys.platform == "win32" else min(os.cpu_count() or 1, 2)
    arguments = [
        *("granian", "topcut.wsgi:application", "--interface=wsgi", "--no-ws", f"--host={address}", f"--port={port}"),
        *(f"--workers={processes}", "--blocking-threads=3", "--respawn-failed-workers", "--workers-kill-timeout=2"),
        # Granian's defaults starve a full room of phones that keep their connections open.
        *("--backlog=4096", "--backpressure=4096", "--log-level=error"),
    ]
    web_server = Child("web server", arguments, environment)
    web_server.start()
    return web_server


def workers_wanted() -> dict[str, list[str]]:
    """Each worker's name and queues. A long count delays no verdict or notice, and a slow mail server neither."""
    workers = {"verifying worker": ["verify"], "counting worker": ["count"]}
    # On most sites it has nothing to send, and a worker costs 90 MB.
    sends = settings.SENDS_EMAIL or settings.WEBHOOK_ORIGINS
    workers.setdefault("sending worker" if sends else "counting worker", []).append("send")
    return workers
