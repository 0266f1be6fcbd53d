"""How reading, storing and exporting an event grow with its size: `python -m benchmarks.files [--players N]`.

It runs an event of 1,193 players and one of ten times that, and prints CPU time for each step, with their ratio. Ten
is linear. Memory is the peak of Python's own allocations, measured apart because tracing slows everything down.
"""

import argparse
import os
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from random import Random
from typing import TypeVar

import django

from tournaments.files import File, read_event, read_events
from tournaments.files.tables.spreadsheets import Cell, write_csv

Result = TypeVar("Result")
# As in a real two-day event: players leave all through day one, and a sixth of them play day two.
SHARES_LEFT = (1, 1, 0.98, 0.94, 0.84, 0.7, 0.55, 0.42, 0.3, 0.17, 0.16, 0.15, 0.14, 0.13, 0.12)


def results_table(players: int) -> bytes:
    rng = Random(players)
    rows: list[list[Cell]] = [["round", "player1", "player2", "wins1", "wins2", "draws"]]
    for number, share in enumerate(SHARES_LEFT, 1):
        left = int(players * share)
        names = [f"Player {each}" for each in rng.sample(range(left), left)]
        rows += [[number, *pair, 2, rng.randrange(2), 0] for pair in zip(names[::2], names[1::2], strict=False)]
    return write_csv(rows)


def measure(players: int) -> dict[str, float]:
    # Models can be imported only once Django is set up.
    from tournaments.events.access import SYSTEM
    from tournaments.events.exporting.exports import export_event
    from tournaments.events.importing.imports import import_event
    from tournaments.events.importing.plans import plan_import

    figures: dict[str, float] = {}

    def timed(step: str, work: Callable[[], Result]) -> Result:
        started = time.process_time()
        result = work()
        figures[f"{step}, s"] = time.process_time() - started
        return result

    table = results_table(players)
    recorded = timed("read CSV", lambda: read_event(table, "event.csv"))
    plan = timed("preview", lambda: plan_import(recorded))
    event = timed("store", lambda: import_event(user=None, plan=plan))
    timed("store again", lambda: import_event(user=None, plan=plan_import(recorded)))
    own = timed("export CSV", lambda: export_event(actor=SYSTEM, event=event, format="csv"))
    timed("read that CSV", lambda: read_event(own.content, own.name))
    archive = timed("export archive", lambda: export_event(actor=SYSTEM, event=event, format="archive"))
    timed("read archive", lambda: read_events([File(archive.name, archive.content)]))
    tracemalloc.start()
    read_event(table, "event.csv")
    figures["read CSV, peak MB"] = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1193)
    players = parser.parse_args().players
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DJANGO_SETTINGS_MODULE="topcut.settings", TOPCUT_DATA=folder, DATABASE_URL="", REDIS_URL="")
        django.setup()
        from topcut.management.base import open_site

        open_site()
        small, large = measure(players), measure(10 * players)
    print(f"{'players':20}{players:10,}{10 * players:10,}{'ratio':>8}")
    for step in small:
        print(f"{step:20}{small[step]:10.2f}{large[step]:10.2f}{large[step] / small[step]:8.1f}")


if __name__ == "__main__":
    main()
