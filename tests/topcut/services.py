"""A real Redis and a real PostgreSQL, each on a free loopback port."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg
import pytest
import redis

from tests.serving import alive, free_port, wait_for

PACKAGES = {"initdb": "postgresql", "postgres": "postgresql", "redis-server": "redis-server"}


class Service:
    def __init__(self, url, command, ping, **options):
        self.url, self._command, self._ping, self._options = url, command, ping, options

    def start(self):
        self._process = subprocess.Popen(
            self._command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **self._options
        )
        wait_for(self._answers, self.url)

    def stop(self):
        # On SIGTERM, PostgreSQL would wait for its clients to leave.
        self._process.send_signal(signal.SIGINT)
        self._process.wait(60)

    def crash(self):
        """PostgreSQL's processes quit with no checkpoint, as in a crash, and it recovers at its next start."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait(60)

    def processes(self):
        leader = psutil.Process(self._process.pid)
        return [leader, *leader.children()]

    @contextmanager
    def frozen(self):
        """It keeps its connections open, and answers none."""
        self._process.send_signal(signal.SIGSTOP)
        members = self.processes()
        try:
            for process in members:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in members:
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def limit_files(self, size):
        """Only a process's own user may do that."""
        for process in self.processes():
            command = ["prlimit", f"--pid={process.pid}", f"--fsize={size}:"]
            done = subprocess.run(command, capture_output=True, text=True, **self._options)
            assert done.returncode == 0 or not alive(process), done.stderr

    @property
    def is_running(self):
        return self._process.poll() is None

    def _answers(self):
        assert self._process.poll() is None, f"{self._command[0]} did not start"
        with suppress(redis.RedisError, psycopg.OperationalError):
            self._ping(self.url)
            return True
        return False

    @contextmanager
    def running(self):
        try:
            self.start()
            yield self
        finally:
            self.stop()


def _find(name):
    return max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=None) or shutil.which(name)


def missing(programs=tuple(PACKAGES)):
    """A sentence on what is not installed, or nothing."""
    absent = sorted({PACKAGES[name] for name in programs if not _find(name)})
    return absent and f"Not installed: {' and '.join(absent)} (Debian's names)."


def _program(name):
    if absent := missing([name]):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(absent)
    return _find(name)


@contextmanager
def running_redis():
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        command = [_program("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", "", "--dir", folder]
        with Service(f"redis://127.0.0.1:{port}", command, lambda url: redis.from_url(url).ping()).running() as service:
            yield service


@contextmanager
def running_postgresql(*, fsync=False):
    initdb, postgres, port = _program("initdb"), _program("postgres"), free_port()
    with tempfile.TemporaryDirectory() as folder:
        options = {"cwd": folder}
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            options["user"] = "nobody"
            shutil.chown(folder, "nobody")
        setup = [initdb, "-D", folder, "-U", "topcut", "--auth=trust", "--no-sync", "--no-locale", "-E", "UTF8"]
        subprocess.run(setup, check=True, capture_output=True, **options)
        command = [postgres, "-D", folder, f"--fsync={fsync}", "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        url = f"postgres://topcut@127.0.0.1:{port}/postgres"
        with Service(url, command, lambda url: psycopg.connect(url).close(), **options).running() as service:
            yield service
