import io
import os
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from http.client import HTTPConnection, HTTPException
from typing import Any
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import connections, transaction

from topcut.celery import backlog, start_timers
from topcut.demo.accounts import sample_account
from topcut.management.base import TopcutCommand, open_site
from topcut.operations import health
from topcut.operations.backups.locks import serving
from topcut.operations.data_folder import open_data_folder
from topcut.operations.keys import require_the_sites_key
from topcut.server.addresses import Listener, find_listener
from topcut.server.processes import Child, Worker, start_web_server, workers_wanted
from tournaments.accounts.models import User
from tournaments.accounts.owner import has_owner, owner_link
from tournaments.jobs import QUEUES

START_SECONDS = 120
OPEN_FILES = 10_240
WHITE_ON_BLACK = "\x1b[97;40m{}\x1b[0m" if os.name == "posix" else "{}"


class Command(TopcutCommand):
    help = "Run the site and its workers until stopped."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--demo", action="store_true", help="add simulated events, and accounts to try them with")
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices in (default: %(default)s)")
        parser.add_argument("--port", type=int, default=8000, help="0 finds a free one (default: %(default)s)")

    def handle(self, *, demo: bool, host: str, port: int, **options: Any) -> None:
        # SIGINT too, since a shell starts a background job with it ignored.
        for stop in signal.SIGINT, signal.SIGTERM:
            signal.signal(stop, _interrupt)
        with suppress(KeyboardInterrupt), ExitStack() as running:
            self.serve(running, host, port, demo=demo)
        self.say("Topcut has stopped.")

    def serve(self, running: ExitStack, host: str, port: int, *, demo: bool) -> None:
        find_listener(host, port)
        self.say(f"Starting Topcut, with its data in {settings.DATA_FOLDER}")
        open_data_folder()
        running.enter_context(serving())
        open_site()
        require_the_sites_key()
        _check_broker()
        if demo and not User.objects.filter(username="organizer").exists():
            self.say("The bots are playing the demo's games. This happens once.")
        sign_in = _prepare_demo() if demo else []
        # Again, since the first start takes long enough for another program to take the port.
        listener = find_listener(host, port)
        if not demo and not has_owner():
            link = (settings.SITE_URL or listener.local_url) + owner_link()
            sign_in = ["Create the owner's account with this link, which works once:", f"  {link}"]
        connections.close_all()
        _allow_many_connections()

        environment = {
            "TOPCUT_DATA": str(settings.DATA_FOLDER),
            "TOPCUT_DEMO": str(demo or settings.DEMO),
            "TOPCUT_NETWORK_URL": next(iter(listener.network_urls()), ""),
            "TOPCUT_HOSTS": ",".join([*settings.ALLOWED_HOSTS, *listener.host_names()]),
        }
        web_server = start_web_server(str(listener.address), listener.port, environment)
        running.callback(web_server.stop)
        workers = [Worker(name, queues, environment) for name, queues in workers_wanted().items()]
        for worker in workers:
            # A task that is cut off is still pending in the database, so there is nothing to wait for.
            running.callback(worker.kill)
        # While a worker rests, this process answers for its queues.
        start_timers(lambda: [queue for worker in workers if worker.resting for queue in worker.queues])
        _wait_until_ready(listener, web_server)
        self.say("", *_addresses(listener, on_terminal=self.stdout.isatty()), "", *sign_in, "", "Press Ctrl-C to stop.")
        self.keep_running(web_server, workers)

    def keep_running(self, web_server: Child, workers: Sequence[Worker]) -> None:
        while True:
            with_work = _queues_with_work()
            for child in web_server, *workers:
                if child.running:
                    continue
                if not (isinstance(child, Worker) and child.resting):
                    self.stderr.write(f"The {child.name} stopped. Starting it again.")
                    child.start()
                elif with_work.intersection(child.queues):
                    child.start()
            time.sleep(0.5)

    def say(self, *lines: str) -> None:
        self.stdout.write("\n".join(lines).replace("\n\n\n", "\n\n"))
        self.stdout.flush()


def _interrupt(*frame: object) -> None:
    # `make` passes on a Ctrl-C that we have already had, and a second one would cut the clean-up short.
    for stop in signal.SIGINT, signal.SIGTERM:
        signal.signal(stop, signal.SIG_IGN)
    raise KeyboardInterrupt


def _queues_with_work() -> set[str]:
    # Whatever is wrong with the broker, the sweep reports it.
    with suppress(Exception):
        return {queue for queue, waiting in backlog(QUEUES).items() if waiting}
    return set()


def _check_broker() -> None:
    try:
        health.forget_beats()
    except OSError:
        raise  # Without Redis, the beats are files.
    except Exception as fault:
        raise CommandError(f"Cannot use the Redis server that REDIS_URL names: {fault}") from None


def _prepare_demo() -> list[str]:
    from topcut.demo.events import ensure_demo  # Imported late, since it loads the games.

    # All or nothing, so that Ctrl-C during the first start leaves no half of an event.
    with transaction.atomic():
        organizer, player = sample_account("organizer"), sample_account("player")
        ensure_demo(organizer=organizer.user, player=player.user)
    return [
        "Sign in to the demo with either account:",
        *(
            f"  username: {account.user.username:<9}  password: {account.password or '(changed on the site)'}"
            for account in (organizer, player)
        ),
    ]


def _allow_many_connections() -> None:
    """Each phone holds a connection open, and a common limit is 256 or 1,024 files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _wait_until_ready(listener: Listener, web_server: Child) -> None:
    deadline = time.monotonic() + START_SECONDS
    while not _healthy(listener):
        if not web_server.running:
            raise CommandError("The web server could not start, for the reason given above.")
        if time.monotonic() > deadline:
            raise CommandError(f"The site was not ready after {START_SECONDS} seconds.")
        time.sleep(0.1)


def _healthy(listener: Listener) -> bool:
    connection = HTTPConnection(urlsplit(listener.local_url).netloc, timeout=2)
    try:
        connection.request("GET", "/healthz")
        return connection.getresponse().status == 200
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()


def _addresses(listener: Listener, *, on_terminal: bool) -> list[str]:
    lines = [f"Topcut is running at {listener.local_url}/"]
    if public := ([settings.SITE_URL] if settings.SITE_URL else listener.network_urls()):
        lines += [f"Players reach it at {url}/" for url in public]
        # A hosted site's log has no use for one.
        if on_terminal or not settings.SITE_URL:
            lines += _qr_code(f"{public[0]}/", on_terminal=on_terminal)
    elif listener.address.is_unspecified:
        lines.append("This computer is on no network. Join the players' one, and start Topcut again.")
    return lines


def _qr_code(url: str, *, on_terminal: bool) -> list[str]:
    code = io.StringIO()
    has_blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(url).terminal(code, compact=has_blocks, border=2)
    # It is drawn light on dark, and not every phone reads the negative that a light theme would show.
    colours = WHITE_ON_BLACK if on_terminal and has_blocks else "{}"
    return [colours.format(line) for line in code.getvalue().splitlines()]
