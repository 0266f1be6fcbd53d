"""Time every page and API call on a site of 2,000 events and 20,000 players, and on one a tenth of that size.

Run it from the checkout as `python -m benchmarks.large_site [--keep FOLDER] [--only TEXT]`. It walks the routes of
`tests/routes` as a visitor and as the organizer of every event, and exits 1 if one that is no dashboard takes over
twice the CPU on the large site. A time is the least of three requests, and the first of them is shown too.
"""

import argparse
import multiprocessing
import os
import shutil
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

MOST_GROWTH, TRIES = 2, 3
DASHBOARDS = ("/meta/cyberpunk/", "/api/v1/meta/")
# A file of all that an account has done grows with that, and this organizer has done everything.
WHOLE_BY_DESIGN = ("/me/data/",)
MORE_ADDRESSES = (
    *("/?search=week", "/?page=3", "/correct-events/?search=2020-03", "/seasons/new/?find=2020-03"),
    *("/regulars/?search=ba", "/regulars/?page=3", "/regulars/?removed", "/regulars/pick/?q=zzz"),
    *("/seasons/season-100/", "/seasons/season-100/table.xlsx", "/api/v1/seasons/season-100/standings"),
    "/meta/cyberpunk/players/",
)


class Cost(NamedTuple):
    seconds: float
    first_seconds: float
    queries: int
    size: int


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=2000)
    parser.add_argument("--keep", type=Path, help="a folder in which to keep both sites for the next run")
    parser.add_argument("--only", nargs="+", default=[""], help="only addresses that hold one of these texts")
    options = parser.parse_args()
    sites = []
    with tempfile.TemporaryDirectory(prefix="topcut-benchmark-") as scratch:
        for events in (options.events // 10, options.events):
            kept, copy = (options.keep or Path(scratch)) / str(events), Path(scratch, f"copy-{events}")
            _apart(_build, kept, events)
            sites.append(_apart(_walk, shutil.copytree(kept, copy), options.only))
    return int(not _report(*sites))


def _apart(work, *arguments):
    """In a process of its own, since a process has one site."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(work, *arguments).result()


def _open_site(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    os.environ.update(TOPCUT_DATA=str(folder), TOPCUT_HOSTS="testserver", DATABASE_URL="", REDIS_URL="")
    os.environ.update(DJANGO_SETTINGS_MODULE="topcut.settings")
    import django
    from django.conf import settings

    django.setup()
    # No slow answer is kept, and no visitor is refused.
    settings.SLOW_REQUEST_SECONDS = float("inf")
    from topcut.management.base import open_site

    open_site()


def _do_pending_work() -> None:
    """What the counting worker would have done."""
    from topcut.celery import app
    from tournaments.jobs import TASKS

    app.loader.import_default_modules()
    for task in (task for task in TASKS if task.queue == "count"):
        for arguments in list(task.pending()):
            task(*arguments)


def _build(folder: Path, events: int) -> None:
    _open_site(folder)
    from django.db import connection, transaction

    from tests.large_site import add_past_events
    from tournaments.accounts.models import User

    with transaction.atomic():
        if not User.objects.exists():
            add_past_events(User.objects.create_user("store"), events)
        _do_pending_work()
    connection.close()


def _walk(folder: Path, only: list[str]) -> dict[tuple[str, str], Cost]:
    _open_site(folder)
    from tests.large_site import hand_over
    from tests.routes import CLOSED, OPEN
    from tests.test_secrets import Scene
    from tournaments.accounts.models import User
    from tournaments.seasons.duplicates import compare_regulars
    from tournaments.seasons.list_owners import list_of

    scene, costs = Scene(), {}
    hand_over(User.objects.get(username="store"), scene.floor.user)
    _do_pending_work()
    compare_regulars(list_of(scene.floor.user).pk)
    # Ids differ between the sites, so an address goes by its route. With that limit, both fill a page of the API.
    names = {route: "/" + route.replace("<slug:game>", "cyberpunk") for route in OPEN | CLOSED}
    addresses = {name: next(scene.addresses(route)) + "&limit=20" for route, name in names.items()}
    addresses |= {each: each for each in MORE_ADDRESSES}
    for role, actor in (("visitor", None), ("organizer", scene.floor.staff)):
        client = scene.floor.client(actor)
        for name, address in sorted(addresses.items()):
            if any(text in name for text in only) and (cost := _cost_of(client, address)):
                costs[role, name] = cost
    return costs


def _cost_of(client, address: str) -> Cost | None:
    from django.db import connection

    times, queries = [], []
    with connection.execute_wrapper(lambda execute, *query: queries.append(1) or execute(*query)):
        for _ in range(TRIES):
            queries.clear()
            started = time.process_time()
            if (answer := client.get(address)).status_code != 200:
                return None
            size = len(answer.getvalue())
            times.append(time.process_time() - started)
    return Cost(min(times), times[0], len(queries), size)


def _report(small: dict[tuple[str, str], Cost], large: dict[tuple[str, str], Cost]) -> bool:
    print(f"{'ratio':>6}{'small ms':>10}{'large ms':>10}{'first ms':>10}{'queries':>12}{'kB':>14}")
    growth, missed = {key: large[key].seconds / small[key].seconds for key in small}, 0
    for key in sorted(growth, key=growth.__getitem__):
        one, ten, is_excused = small[key], large[key], key[1].startswith(DASHBOARDS + WHOLE_BY_DESIGN)
        missed += (is_missed := growth[key] > MOST_GROWTH and not is_excused)
        times = "".join(f"{seconds * 1000:10.1f}" for seconds in (one.seconds, ten.seconds, ten.first_seconds))
        counts = f"{one.queries:7}{ten.queries:5}{one.size / 1000:7.0f}{ten.size / 1000:7.0f}"
        print(f"{growth[key]:6.1f}{times}{counts}  {key[0]:10}{key[1]}{'  MISSED' * is_missed}")
    print(f"{len(growth)} addresses, of which {missed} grow too fast.")
    return not missed


if __name__ == "__main__":
    sys.exit(main())
