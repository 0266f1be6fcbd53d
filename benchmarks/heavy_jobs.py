"""Another event's reports beside each heavy job, on a real `topcut serve` with SQLite.

Each job is done through the site as an organizer would do it, or by a command. Meanwhile players report results in
another event. Their 95th percentile should stay within 3 times its value on the quiet site, with no error.

python -m benchmarks.heavy_jobs [--players 1193] [--logs 600] [--games 22000] [--only WORD]
"""

import argparse
import asyncio
import gzip
import os
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

import httpx
import psutil

from benchmarks.files import results_table
from benchmarks.phones import Phone, Timings
from tournaments.files.zips import File, write_zip

if TYPE_CHECKING:
    from benchmarks.room import Room, Table
    from tests.serving import Server

REPORTERS = 8
REPORT_SECONDS = 1.0  # between one player's reports
# A quick job is done again, where it can be, until it has had this long.
LEAST_SECONDS = 12
MOST_TIMES_QUIET = 3
CARDS = 280


def games_file(games: int) -> bytes:
    """Shaped like a set of 17Lands': five games to a draft, and 25 different cards to a deck."""
    rng, kinds = Random(1), ("opening_hand", "drawn", "tutored", "deck")
    lines = [",".join(["draft_id", "won", *(f"{kind}_Card {card}" for card in range(CARDS) for kind in kinds)])]
    for game in range(games):
        cells = ["0,0,0,0"] * CARDS
        for card in Random(game // 5).sample(range(CARDS), 25):
            cells[card] = rng.choice(["1,0,0,1", "0,1,0,1", "0,0,0,1", "0,0,0,2"])
        lines.append(",".join([f"draft{game // 5}", rng.choice(["True", "False"]), *cells]))
    return gzip.compress("\n".join(lines).encode(), 1)


def logs_zip(count: int, tables: int) -> bytes:
    from tests.tournaments.events.floor import DECKS, log_won_by

    logs = cycle([log_won_by(0, (DECKS[0], DECKS[1]), nth) for nth in range(10)])
    return write_zip(File(f"r{n // tables + 1}t{n % tables + 1}g1.jsonl", next(logs)) for n in range(count))


class Organizer:
    """Each method is a heavy job. It returns when the site has also done the counting and checking that follow."""

    def __init__(self, server: "Server", browser: httpx.Client, folder: Path, given: argparse.Namespace) -> None:
        self.server, self.browser, self.table = server, browser, folder / "results.csv"
        self.table.write_bytes(results_table(given.players))
        self.larger, self.games = results_table(4 * given.players), games_file(given.games)
        self.logs = logs_zip(given.logs, given.players // 2)
        self.empty_lines = write_zip(File(f"{n}.csv", b"Round\n" + b"\n" * 30_000_000) for n in range(8))
        self.event, self.token = "", browser.cookies["csrftoken"]

    def send(self, path: str, expected: str, files: Any = None, **fields: str) -> str:
        """Send a form, follow its progress page, and return the last page."""
        fields["csrfmiddlewaretoken"] = self.token
        page = self.browser.post(path, data=fields, files=files)
        while "<progress" in page.text:
            time.sleep(1)
            page = self.browser.get(page.url)
        if expected not in page.text:
            raise SystemExit(f"{path} did not say “{expected}”: {page.status_code} {page.text[-2000:]}")
        return page.text

    def preview(self, path: str, name: str, content: bytes, **fields: str) -> str:
        page = self.send(path, "Nothing is stored yet", {"files": (name, content)}, **fields)
        return re.findall(r'name="held" value="(\w+)"', page)[0]

    def settle(self) -> None:
        from analytics.tasks import count_event
        from tournaments.events.models import Event
        from tournaments.events.services.logs.log_uploads import check_upload

        imported = set(Event.objects.exclude(source="").values_list("pk"))
        while check_upload.pending() or imported.intersection(count_event.pending()):
            time.sleep(1)

    def import_event(self, content: bytes, name: str) -> str:
        held = self.preview("/events/import/", "results.csv", content)
        self.send("/events/import/", "Imported", held=held, name=name, game="cyberpunk", **{"import": ""})
        self.settle()
        return f"/events/{name}/"

    def import_on_the_site(self) -> None:
        self.event = self.import_event(self.table.read_bytes(), "imported")

    def add_logs(self) -> None:
        held = self.preview(f"{self.event}files/", "logs.zip", self.logs, kind="logs")
        self.send(f"{self.event}files/", "Added", held=held, kind="logs")
        self.settle()

    def export(self) -> None:
        for path in ("archive/", "results.xlsx"):
            self.send(f"{self.event}files/{path}", "is ready")

    def delete(self) -> None:
        self.send(f"{self.event}delete/", "is deleted", confirmed="yes")

    def import_four_times_as_many(self) -> None:
        self.import_event(self.larger, "larger")

    def preview_by_command(self) -> None:
        self.server.run("import_event", self.table, "--slug", "by-command", "--preview")

    def import_by_command(self) -> None:
        self.server.run("import_event", self.table, "--slug", f"by-command-{time.time_ns()}")

    def count_17lands_games(self) -> None:
        self.send("/meta/17lands/", "All cards", {"games": ("games.csv.gz", self.games)})

    def send_empty_lines(self) -> None:
        self.send("/events/import/", "0 lines", {"files": ("empty.zip", self.empty_lines)})


# In order, each with whether it can be repeated.
JOBS: dict[Callable[[Organizer], None], bool] = {
    Organizer.import_on_the_site: False,
    Organizer.add_logs: False,
    Organizer.export: True,
    Organizer.delete: False,
    Organizer.import_four_times_as_many: False,
    Organizer.preview_by_command: True,
    Organizer.import_by_command: True,
    Organizer.count_17lands_games: True,
    Organizer.send_empty_lines: True,
}


async def report_while(work: "asyncio.Future[None]", room: "Room", port: int, table: "Table", timings: Timings) -> None:
    """A player reports, and takes the report back."""
    phone, own_page, rng = Phone(port, timings, table.cookies[0]), f"{room.path}me/", Random(table.number)
    await phone.open("page", own_page)
    while not work.done():
        await asyncio.sleep(rng.uniform(0, 2 * REPORT_SECONDS))
        await phone.press("report", "report", score=table.button, expect=302)
        await phone.open("page", own_page)
        hidden = dict(re.findall(r'name="(csrfmiddlewaretoken|version)" value="(\w+)"', phone.page))
        for address in re.findall(r'formaction="([^"]+/take-back/)">Take my report back', phone.page):
            await phone.open("taking back", address, hidden, expect=302)
        await phone.open("page", own_page)
    phone.close()


async def beside(job: Callable[[], object], room: "Room", port: int) -> Timings:
    timings, work = Timings(), asyncio.ensure_future(asyncio.to_thread(job))
    await asyncio.gather(work, *(report_while(work, room, port, table, timings) for table in room.tables))
    return timings


def repeated(job: Callable[[], object], seconds: float) -> None:
    ends = time.monotonic() + seconds
    job()
    while time.monotonic() < ends:
        job()


def largest_process(server: "Server") -> float:
    """In MB. Python seldom gives memory back, so this is near the peak."""
    processes: list[psutil.Process] = server.descendants()
    return max(process.memory_info().rss for process in processes) / 1e6


def measure(organizer: Organizer, room: "Room", only: str, seconds: float) -> bool:
    server = organizer.server
    asyncio.run(beside(lambda: time.sleep(5), room, server.port))
    runs: dict[str, Callable[[], object]] = {"quiet": lambda: time.sleep(2 * seconds)}
    for job, repeats in JOBS.items():
        if only in job.__name__:
            runs[job.__name__.replace("_", " ")] = partial(repeated, partial(job, organizer), seconds * repeats)
    print(f"{'':28}{'seconds':>8}{'reports':>8}{'median':>8}{'95th':>8}{'worst':>8}{'× quiet':>9}{'MB':>6}  errors")
    met, quiet = True, 0.0
    for name, run in runs.items():
        began, timings = time.monotonic(), asyncio.run(beside(run, room, server.port))
        times = timings.seconds["report"]
        cuts = statistics.quantiles(times, n=100, method="inclusive")
        quiet = quiet or cuts[94]
        figures = "".join(f"{each * 1000:8.0f}" for each in (cuts[49], cuts[94], max(times)))
        ratio, errors = cuts[94] / quiet, dict(timings.errors) or "none"
        took, memory = time.monotonic() - began, largest_process(server)
        print(f"{name:28}{took:8.0f}{len(times):8}{figures}{ratio:9.1f}{memory:6.0f}  {errors}", flush=True)
        met &= ratio <= MOST_TIMES_QUIET and not timings.errors
    print("Times of reports are in ms. MB is the site's largest process afterwards.")
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--players", type=int, default=1193, help="in the event that is imported")
    parser.add_argument("--logs", type=int, default=600)
    parser.add_argument("--games", type=int, default=22_000, help="in the 17Lands file")
    parser.add_argument("--seconds", type=float, default=LEAST_SECONDS, help="for each job that can be repeated")
    parser.add_argument("--only", metavar="WORD", default="", help="the jobs with this in their names")
    given = parser.parse_args()
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        os.environ |= {"TOPCUT_DATA": str(folder / "data"), "DJANGO_SETTINGS_MODULE": "topcut.settings"}
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        import django

        django.setup()
        from benchmarks.room import Room
        from tests.serving import Server

        room = Room(2 * REPORTERS, played=0)
        room.publish()
        server = Server(folder)
        running.callback(server.stop)
        options: dict[str, Any] = {"follow_redirects": True, "timeout": 300, "trust_env": False}
        browser = running.enter_context(httpx.Client(base_url=server.url, cookies=room.organizer, **options))
        met = measure(Organizer(server, browser, folder, given), room, given.only, given.seconds)
        if "Traceback" in server.output:
            print(server.output[-3000:])
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
