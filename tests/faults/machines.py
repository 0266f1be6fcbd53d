"""A site of separate processes, whose database the test's own process uses too."""

import os
import resource
import secrets
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager, suppress
from copy import deepcopy
from http.cookiejar import CookieJar, DefaultCookiePolicy
from itertools import cycle

import environ
import httpx
import psutil
from django.conf import settings
from django.db import connections
from kombu import Connection

from tests.faults.traps import trap
from tests.serving import CHECKOUT, free_port, run_topcut, wait_for
from topcut.server.lifeline import kill_group

# Each request has a connection of its own, since servers die here, and each `Phone` keeps its own cookies.
HTTP = httpx.Client(
    timeout=120,
    trust_env=False,
    limits=httpx.Limits(max_keepalive_connections=0),
    cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
)


class Machine:
    """A web server with one process, or a worker."""

    def __init__(self, role, environment):
        self.role, self.environment, self.lines = role, {**environment, "ROLE": role}, []
        # Under a limit on the size of files, Python would leave half a .pyc for every later process to choke on.
        self.environment["PYTHONDONTWRITEBYTECODE"] = "1"
        self.start()

    def start(self):
        if self.role == "web":
            self.port = free_port()
            self.url = f"http://127.0.0.1:{self.port}"
            arguments = ["granian", "topcut.wsgi:application", "--interface=wsgi", f"--port={self.port}"]
            arguments += ["--no-ws", "--blocking-threads=3", "--backpressure=64", "--log-level=error"]
        else:
            queues = "count,send" if self.role == "count" else self.role
            arguments = ["celery", "--app=topcut.celery", "--quiet", "worker", "--pool=solo", f"--queues={queues}"]
            arguments += ["--without-gossip", "--without-mingle", "--without-heartbeat", "--loglevel=WARNING"]
        # A pipe, since a limit on the size of files would silence a log file.
        self.process = subprocess.Popen(
            [sys.executable, "-m", "topcut.server.lifeline", str(os.getpid()), *arguments],
            env=self.environment,
            cwd=CHECKOUT,
            start_new_session=True,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self._reader = threading.Thread(target=self._read, args=(self.process.stdout,), daemon=True)
        self._reader.start()

    def _read(self, pipe):
        with pipe:
            for line in pipe:
                self.lines.append(line)

    @property
    def output(self):
        return "".join(self.lines)

    @property
    def running(self):
        return self.process.poll() is None

    def answers(self):
        assert self.running, self.output
        with suppress(httpx.TransportError):
            return HTTP.get(f"{self.url}/static/topcut/icon.svg").is_success
        return False

    def kill(self):
        """As `kill -9` does."""
        kill_group(self.process.pid)
        self.process.wait()
        self._reader.join()

    def restart(self):
        self.kill()
        self.start()
        if self.role == "web":
            wait_for(self.answers, "the web server")

    def limit_files(self, size):
        leader = psutil.Process(self.process.pid)
        for process in leader, *leader.children(recursive=True):
            process.rlimit(resource.RLIMIT_FSIZE, (size, resource.getrlimit(resource.RLIMIT_FSIZE)[1]))


class Site:
    """With `postgresql` and `redis`, every process has a data folder of its own. Without them, all share one."""

    def __init__(self, folder, postgresql=None, redis=None):
        self.folder, self.postgresql, self.redis, self.machines = folder, postgresql, redis, []
        self.traps = folder / "traps"
        self.traps.mkdir()
        self.environment = {
            **os.environ,
            "TOPCUT_DATA": str(folder / "data"),
            "DJANGO_SETTINGS_MODULE": "tests.faults.settings",
            "TOPCUT_SECRET_KEY": str(settings.SECRET_KEY),
            "TRAPS": str(self.traps),
            "CELERY_SKIP_CHECKS": "1",
            **({"DATABASE_URL": postgresql.url, "REDIS_URL": redis.url} if postgresql else {}),
        }

    @contextmanager
    def running(self, webs=1):
        migrated = run_topcut("migrate", data=self.folder / "data", env=self.environment)
        assert migrated.returncode == 0, migrated.stderr
        with ExitStack() as self._running, self._as_this_process_database():
            self.webs = [self.add("web") for _ in range(webs)]
            self.web, self.verifier, self.counter = self.webs[0], self.add("verify"), self.add("count")
            self.wait_until_well()
            yield self

    def add(self, role, **variables):
        data = self.folder / (f"{role}-{len(self.machines)}" if self.postgresql else "data")
        machine = Machine(role, {**self.environment, "TOPCUT_DATA": str(data), **variables})
        self._running.callback(self.remove, machine)
        self.machines.append(machine)
        return machine

    def remove(self, machine):
        if machine.running:
            machine.kill()
        print(machine.output)

    @contextmanager
    def _as_this_process_database(self):
        if self.postgresql:
            database = environ.Env.db_url_config(self.postgresql.url)
        else:
            database = {"ENGINE": "django.db.backends.sqlite3", "NAME": self.folder / "data" / "topcut.sqlite3"}
            database["OPTIONS"] = {"transaction_mode": "IMMEDIATE", "timeout": 30}
        usual = connections["default"], connections.settings["default"]
        connections.settings["default"] = {**deepcopy(usual[1]), "OPTIONS": {}, **database}
        del connections["default"]
        try:
            yield
        finally:
            connections["default"].close()
            connections["default"], connections.settings["default"] = usual

    def health(self):
        return HTTP.get(f"{self.web.url}/healthz").json()

    def wait_until_well(self):
        for web in self.webs:
            wait_for(web.answers, "the web server")
        wait_for(self._is_well, "every part to be well")

    def _is_well(self):
        for worker in self.verifier, self.counter:
            assert worker.running, worker.output
        return set(self.health().values()) == {"ok"}

    def trap(self, role, point):
        return trap(self.traps, role, point)

    def deliver(self, task, *args):
        """Put a message in the site's broker."""
        folder = {
            "transport": "topcut.server.broker:Transport",
            "transport_options": {"folder": self.folder / "data/queues"},
        }
        with Connection(self.redis.url) if self.redis else Connection(**folder) as broker:
            task.apply_async(args, queue=task.queue, connection=broker)


class Phone:
    """A browser, whose requests go to the site's web servers by turns."""

    def __init__(self, site, floor=None, actor=None):
        self._webs = cycle(site.webs)
        self.cookies = {"csrftoken": secrets.token_hex(16)}
        if actor and actor.user:
            self.cookies |= {name: morsel.value for name, morsel in floor.client(actor).cookies.items()}
        elif actor:
            assert self.get(actor.member.private_path).is_redirect

    def request(self, method, path, headers=None, **options):
        headers = {"Cookie": "; ".join(map("=".join, self.cookies.items())), **(headers or {})}
        url = next(self._webs).url + path
        response = HTTP.request(method, url, headers=headers, **options)
        self.cookies |= dict(response.cookies)
        return response

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, files=None, **fields):
        return self.request(
            "POST", path, data={"csrfmiddlewaretoken": self.cookies["csrftoken"], **fields}, files=files
        )
