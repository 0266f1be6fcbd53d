"""A real `topcut serve`, in a process of its own."""

import os
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from functools import cache
from hashlib import sha256
from http.client import HTTPConnection
from pathlib import Path

import django
import psutil

APPS = ("topcut", "analytics", "tournaments")
CHECKOUT = Path(__file__).resolve().parents[1]
TOPCUT = (sys.executable, str(CHECKOUT / "manage.py"))


def wait_for(condition, what, seconds=90):
    """The first true value of `condition()`. The limit is generous, since it only ends a test that has failed."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def run_topcut(*arguments, data, program=TOPCUT, env=None, **options):
    environment = {**os.environ, "TOPCUT_DATA": str(data), **(env or {})}
    command = [*program, *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=180, **options)


@cache
def empty_database():
    """A migrated SQLite file to copy, since migrating takes seconds. It is kept until a migration changes."""
    sources = sorted(path for app in APPS for path in (CHECKOUT / app).rglob("migrations/*.py"))
    digest = sha256(b"".join([django.__version__.encode(), *map(Path.read_bytes, sources)])).hexdigest()
    kept = CHECKOUT / ".pytest_cache" / "databases" / f"{digest}.sqlite3"
    if not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=kept.parent) as folder:
            done = run_topcut("migrate", data=folder)
            assert done.returncode == 0, done.stderr
            with closing(sqlite3.connect(made := Path(folder, "topcut.sqlite3"))) as database:
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            made.replace(kept)
    return kept


def migrated(data):
    """Make a data folder with an empty site in it."""
    data.mkdir(mode=0o700, parents=True)
    shutil.copy(empty_database(), data / "topcut.sqlite3")
    return data


def post_form(browser, page, to=None, *, files=None, **fields):
    """Load a page with an httpx client, and send a form from it as a browser would."""
    loaded = browser.get(page).raise_for_status()
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', loaded.text)[1]
    origin = {"Origin": str(loaded.url.copy_with(raw_path=b"/")).rstrip("/")}
    return browser.post(to or loaded.url, data={**fields, "csrfmiddlewaretoken": token}, files=files, headers=origin)


def signed_in(browser, login, password):
    assert "Sign out" in post_form(browser, "/accounts/login/", login=login, password=password).text
    return browser


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


class Server:
    """Starts when made, and is ready for requests by the time that it returns."""

    def __init__(self, folder, *arguments, program=TOPCUT, env=None, from_nothing=False):
        self.data = folder / "data"
        self._folder, self._program, self._env = folder, program, env or {}
        if not (from_nothing or self.data.exists() or "DATABASE_URL" in self._env):
            migrated(self.data)
        self._log = folder / f"serve-{time.time_ns()}.log"
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*program, "serve", "--port=0", *arguments],
                env={**os.environ, "TOPCUT_DATA": str(self.data), **self._env},
                cwd=folder,
                stdout=log,
                stderr=log,
            )
        try:
            wait_for(lambda: "Press Ctrl-C" in self.output or self.process.poll() is not None, "the site", seconds=240)
            assert self.process.poll() is None, self.output
        except BaseException:
            self.stop()
            raise
        self.url = re.search(r"running at (\S+)/", self.output)[1]
        self.port = int(self.url.rpartition(":")[2])

    @property
    def output(self):
        return self._log.read_text()

    @property
    def owner_link(self):
        link = re.search(r"\S+/accounts/owner/\S+", self.output)
        return link and link[0]

    @property
    def passwords(self):
        """The demo's passwords, by username."""
        return dict(re.findall(r"username: (\S+) +password: (.+)", self.output))

    def get(self, path, headers=None):
        """The response, with its body as `.text`. Redirects are not followed."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request("GET", path, headers=headers or {})
        response = connection.getresponse()
        response.text = response.read().decode(errors="replace")
        connection.close()
        return response

    def run(self, *arguments):
        """Run another `topcut` command on this site's data, and return what it printed."""
        done = run_topcut(*arguments, data=self.data, program=self._program, env=self._env, cwd=self._folder)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def child(self, module):
        """The child that runs "granian", or the counting worker for "celery"."""
        return self.worker("count") if module == "celery" else self._child(lambda word: word == module)

    def worker(self, queue):
        """The worker that takes this queue. If it is resting, it is woken first."""
        if not self.running_worker(queue):
            send = f"from topcut.celery import app; app.send_task('celery.accumulate', queue='{queue}')"
            self.run("shell", "--no-imports", "-c", send)
            wait_for(lambda: not any((self.data / "queues" / queue).glob("*.json")), "the worker to take its job")
        return wait_for(lambda: self.running_worker(queue), "the worker")

    def running_worker(self, queue):
        return self._child(lambda word: word.startswith("--queues=") and queue in word.partition("=")[2].split(","))

    def _child(self, is_its_argument):
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.NoSuchProcess):
                if any(map(is_its_argument, child.cmdline())):
                    return child
        return None

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(30)
        finally:
            self.process.kill()


def installed(program):
    """The path of a program that only some tests need. Without it they are skipped, except in CI."""
    import pytest  # The benchmarks use this module without it.

    if not (path := shutil.which(program) or shutil.which(program, path="/usr/sbin:/sbin")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
    return path
