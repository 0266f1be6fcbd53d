"""A full room against a real `topcut serve` on loopback: a round is published, everyone looks, and results pour in.

Then, in the next round, it measures the CPU that a poll, a player's page and a report each cost.

python -m benchmarks.championship [--postgresql] [--players 2048] [--watchers 20] [--cpu-only]
"""

import argparse
import asyncio
import gc
import os
import resource
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

import psutil
from django.template import Context, Template

from benchmarks.phones import Phone, Timings

if TYPE_CHECKING:
    from benchmarks.room import Room, Table

LOOK_SECONDS = 10
POLL_SECONDS = 5
RESULT_SECONDS = 60
# A site that falls behind gets this long to catch up. A result that is not confirmed by then counts as lost.
GRACE_SECONDS = 180
MOST_MILLISECONDS = 300
BARE = "a bare view"
# A Django view with no query and no template, which answers that it takes only POST.
BARE_PATH = "/play/tables/none/act"
TABLES_MEASURED = 100


class Round:
    """Every moment is drawn beforehand, so a slow site does not slow its visitors down."""

    def __init__(self, room: "Room", port: int, watchers: int) -> None:
        self.room, self.port, self.watchers = room, port, watchers
        self.timings, self.rng = Timings(), Random(1)
        self.began, self.unconfirmed = 0.0, len(room.tables)

    def phone(self, cookies: dict[str, str] | None = None) -> Phone:
        return Phone(self.port, self.timings, cookies)

    async def until(self, moment: float) -> bool:
        """Wait for that many seconds after the round's publishing, and say whether the run is still on."""
        await asyncio.sleep(self.began + moment - time.monotonic())
        return self.unconfirmed > 0 and time.monotonic() < self.began + LOOK_SECONDS + RESULT_SECONDS + GRACE_SECONDS

    async def play(self, table: "Table", seat: int) -> None:
        """The first player reports. The second sees that by polling, and confirms it."""
        phone, moment = self.phone(table.cookies[seat]), self.rng.uniform(0, LOOK_SECONDS)
        reports = LOOK_SECONDS + self.rng.uniform(0, RESULT_SECONDS - POLL_SECONDS) if seat == 0 else None
        await self.until(moment)
        await phone.open("loading the pairing", f"{self.room.path}me/")
        if f"Table {table.number}<" not in phone.page:
            self.timings.errors["a player was not shown their table"] += 1
        while True:
            moment += POLL_SECONDS
            if reports is not None and reports < moment:
                await self.until(reports)
                await phone.press("reporting, and the next page", "report", score=table.button)
                reports = None
            if not await self.until(moment):
                return phone.close()
            await phone.poll("a poll")
            if seat == 1 and "Confirm result" in phone.page:
                await phone.press("confirming, and the next page", "confirm")
                self.unconfirmed -= "Confirm result" not in phone.page

    async def watch(self, kind: str, page: str, every: float, cookies: dict[str, str] | None = None) -> None:
        phone, moment = self.phone(cookies), self.rng.uniform(0, LOOK_SECONDS)
        await self.until(moment)
        await phone.open(f"{kind}, changed", self.room.path + page)
        while await self.until(moment := moment + every):
            await phone.poll(kind)
        phone.close()

    async def ask_for_nothing(self) -> None:
        phones, moment = [self.phone() for _ in range(20)], 0.0
        while await self.until(moment := moment + 0.1):
            await self.rng.choice(phones).open(BARE, BARE_PATH, expect=405)

    async def warm_up(self) -> None:
        """Each process has served the last round, so it has loaded the rules and the templates."""
        for table in self.room.tables[:30]:
            phone = Phone(self.port, Timings(), table.cookies[0])
            await phone.open("", f"{self.room.path}me/")
            phone.close()

    async def run(self) -> None:
        await self.warm_up()
        organizer = Phone(self.port, Timings(), self.room.organizer)
        await organizer.open("", f"{self.room.path}rounds/")
        await organizer.press("publishing", "publish")
        self.timings.errors += organizer.timings.errors
        print(f"Publishing took {organizer.timings.seconds['publishing'][0] * 1000:.0f} ms, with the next page.")
        self.began = time.monotonic()
        visits = [self.play(table, seat) for table in self.room.tables for seat in (0, 1)]
        for _ in range(self.watchers):
            visits += [self.watch("all the pairings", "rounds/", 5), self.watch("the standings", "", 10)]
        if self.watchers:
            visits.append(self.watch("the desk", "desk/", 5, self.room.organizer))
        await asyncio.gather(self.ask_for_nothing(), *visits)


def cpu_seconds() -> Counter[str]:
    used = Counter({"the phones": time.process_time()})
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            line = " ".join(process.cmdline())
            part = "web" if "granian" in line or "multiprocessing" in line else "workers" if "celery" in line else None
            used[part or "database and Redis"] += sum(process.cpu_times()[:2])
    return used


async def measure_cpu(room: "Room", port: int) -> bool:
    """Send one request at a time, and charge each kind with the CPU that the web and database processes used."""
    timings, tables = Timings(), room.tables[:TABLES_MEASURED]
    phones = [Phone(port, timings, cookies) for table in tables for cookies in table.cookies]
    own_page = f"{room.path}me/"
    for phone in phones[:30]:
        await phone.open("warming up", own_page)
    kinds = {
        BARE: (phone.open(BARE, BARE_PATH, expect=405) for phone in phones * 10),
        "a player's page": (phone.open("page", own_page) for phone in phones),
        "a poll, unchanged": (phone.poll("poll") for phone in phones * 10),
        "a report": (
            phone.press("report", "report", score=table.button, expect=302)
            for phone, table in zip(phones[::2], tables, strict=True)
        ),
    }
    print(f"{'':32}{'requests':>9}{'CPU, ms':>9}  in bare views")
    costs = {}
    for kind, requests in kinds.items():
        before = cpu_seconds()
        count = len([await request for request in requests])
        used = cpu_seconds() - before
        costs[kind] = (used["web"] + used["database and Redis"]) / count
        print(f"{kind:32}{count:9}{costs[kind] * 1000:9.2f}{costs[kind] / costs[BARE]:9.1f}")
    for phone in phones:
        phone.close()
    if changed := timings.seconds["poll, changed"]:
        timings.errors["a poll found a change where there was none"] = len(changed)
    print(f"Errors: {dict(timings.errors) or 'none'}.")
    return not timings.errors


def pace() -> float:
    """The CPU time of a fixed piece of work, in ms. On a shared machine it can double from one minute to the next."""
    page = Template("{% for row in rows %}<p>{{ row|floatformat }}{% if row %} {{ name }}{% endif %}</p>{% endfor %}")
    started = time.process_time()
    for _ in range(20):
        page.render(Context({"rows": range(1000), "name": "Player"}))
    return (time.process_time() - started) * 1000 / 20


def report(timings: Timings, lost: int) -> bool:
    met = not lost and not timings.errors
    bare = statistics.quantiles(timings.seconds[BARE], n=100)[94]
    print(f"{'':32}{'requests':>9}{'median':>9}{'95th':>9}{'worst':>9}  95th, in bare views")
    everything = [each for kind, times in timings.seconds.items() if kind != BARE for each in times]
    for kind, times in [*sorted(timings.seconds.items()), ("all together", everything)]:
        cuts = statistics.quantiles([*times, *times], n=100, method="inclusive")
        figures = "".join(f"{each * 1000:9.1f}" for each in (cuts[49], cuts[94], max(times)))
        print(f"{kind:32}{len(times):9}{figures}{cuts[94] / bare:9.1f}")
        met &= cuts[94] * 1000 < MOST_MILLISECONDS
    print(f"Errors: {dict(timings.errors) or 'none'}. Results not confirmed as sent by the end: {lost}.")
    return met


def fill_room(room: "Room", port: int, watchers: int) -> bool:
    round = Round(room, port, watchers)
    # A collection in this process would be timed as the site's delay.
    gc.disable()
    first_pace, before = pace(), cpu_seconds()
    asyncio.run(round.run())
    seconds = time.monotonic() - round.began
    cores = ", ".join(f"{part} {used / seconds:.2f}" for part, used in (cpu_seconds() - before).items())
    print(f"{2 * len(room.tables)} players on {os.cpu_count()} cores, for {seconds:.0f} s. Cores used: {cores}.")
    print(f"A fixed piece of work took {first_pace:.1f} ms of CPU before the run, and {pace():.1f} ms after it.")
    return report(round.timings, room.lost_results())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--postgresql", action="store_true", help="start PostgreSQL and Redis, and use those")
    parser.add_argument("--players", type=int, default=2048)
    parser.add_argument("--played", type=int, default=4, help="the rounds before this one")
    parser.add_argument(
        "--watchers", type=int, default=0, help="screens on the pairings, as many on standings, and a desk"
    )
    parser.add_argument("--cpu-only", action="store_true", help="leave out the full room; a busy machine will do")
    given = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 4 * given.players + 1000), most_files))
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        os.environ |= {"TOPCUT_DATA": str(folder / "data"), "DJANGO_SETTINGS_MODULE": "topcut.settings"}
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        if given.postgresql:
            from tests.topcut.services import running_postgresql, running_redis

            os.environ["DATABASE_URL"] = running.enter_context(running_postgresql(fsync=True)).url
            os.environ["REDIS_URL"] = running.enter_context(running_redis()).url
        import django

        django.setup()
        from benchmarks.room import Room
        from tests.serving import Server

        room = Room(given.players // 2 * 2, given.played)
        server = Server(folder)
        running.callback(server.stop)
        met = given.cpu_only or fill_room(room, server.port, given.watchers)
        if given.cpu_only or not room.lost_results():
            if not given.cpu_only:
                room.pair()
            room.publish()
            met &= asyncio.run(measure_cpu(room, server.port))
        if "Traceback" in server.output:
            print(server.output[-3000:])
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
