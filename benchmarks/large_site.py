"""Time every page and API call on a site of 2,000 events and 20,000 players, and on one a tenth of that size.

Run it from the checkout as `python -m benchmarks.large_site [--keep FOLDER] [--only TEXT]`. It walks the routes of
`tests/routes` as a visitor and as the organizer of every event, and exits 1 if one that is no dashboard takes over
twice the CPU on the large site. A time is the least of five requests.
"""

import argparse
import multiprocessing
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

MOST_GROWTH, TRIES = 2, 5
DASHBOARDS = ("/meta/cyberpunk/", "/api/v1/meta/")
# A file of all that an account has done grows with that, and this organizer has done everything.
WHOLE_BY_DESIGN = ("/me/data/",)
MORE_ADDRESSES = (
    *("/?search=week", "/?page=3", "/correct-events/?search=2020-03", "/seasons/new/?find=2020-03"),
    *("/regulars/?search=ba", "/regulars/?page=3", "/regulars/?removed", "/regulars/pick/?q=zzz"),
    *("/seasons/season-100/", "/seasons/season-100/table.xlsx", "/api/v1/seasons/season-100/standings"),
    "/meta/cyberpunk/players/",
)

Visit = tuple[str, str]  # a role, and a route
_requests: dict[Visit, Callable[[], Any]] = {}


class Cost(NamedTuple):
    seconds: float
    queries: int
    size: int


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=2000)
    parser.add_argument("--keep", type=Path, help="a folder in which to keep both sites for the next run")
    parser.add_argument("--only", nargs="+", default=[""], help="only addresses that hold one of these texts")
    options = parser.parse_args()
    sizes, costs = (options.events // 10, options.events), {}
    with tempfile.TemporaryDirectory(prefix="topcut-benchmark-") as scratch, _process() as small, _process() as large:
        for site, events in zip((small, large), sizes, strict=True):
            kept, copy = (options.keep or Path(scratch)) / str(events), Path(scratch, f"copy-{events}")
            with _process() as builder:
                builder.submit(_build, kept, events).result()
            visits = site.submit(_set_scene, shutil.copytree(kept, copy)).result()
        for visit in (each for each in visits if any(text in each[1] for text in options.only)):
            # By turns, since a shared machine's speed drifts.
            tries = []
            while len(tries) < 2 * TRIES and None not in tries:
                tries += [site.submit(_cost_of, visit).result() for site in (small, large)]
            if None not in tries:
                costs[visit] = min(tries[::2]), min(tries[1::2])
    return int(not _report(costs))


def _process() -> ProcessPoolExecutor:
    """A process has one site."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))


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


def _set_scene(folder: Path) -> list[Visit]:
    _open_site(folder)
    from tests.large_site import hand_over
    from tests.routes import CLOSED, OPEN
    from tests.test_secrets import Scene
    from tournaments.accounts.models import User
    from tournaments.seasons.duplicates import compare_regulars
    from tournaments.seasons.list_owners import list_of

    scene = Scene()
    hand_over(User.objects.get(username="store"), scene.floor.user)
    _do_pending_work()
    compare_regulars(list_of(scene.floor.user).pk)
    # Ids differ between the sites, so an address goes by its route. With that limit, both fill a page of the API.
    names = {route: "/" + route.replace("<slug:game>", "cyberpunk") for route in OPEN | CLOSED}
    addresses = {name: next(scene.addresses(route)) + "&limit=20" for route, name in names.items()}
    addresses |= {each: each for each in MORE_ADDRESSES}
    for role, actor in (("visitor", None), ("organizer", scene.floor.staff)):
        client = scene.floor.client(actor)
        _requests.update({(role, name): partial(client.get, address) for name, address in addresses.items()})
    return sorted(_requests)


def _cost_of(visit: Visit) -> Cost | None:
    from django.db import connection

    queries = []
    with connection.execute_wrapper(lambda execute, *query: queries.append(1) or execute(*query)):
        started = time.process_time()
        size = len((answer := _requests[visit]()).getvalue())
        seconds = time.process_time() - started
    return Cost(seconds, len(queries), size) if answer.status_code == 200 else None


def _report(costs: dict[Visit, tuple[Cost, Cost]]) -> bool:
    print(f"{'ratio':>6}{'small ms':>10}{'large ms':>10}{'queries':>12}{'kB':>14}")
    growth, missed = {visit: large.seconds / small.seconds for visit, (small, large) in costs.items()}, 0
    for role, route in sorted(growth, key=growth.__getitem__):
        (small, large), ratio = costs[role, route], growth[role, route]
        missed += (is_missed := ratio > MOST_GROWTH and not route.startswith(DASHBOARDS + WHOLE_BY_DESIGN))
        times = f"{ratio:6.1f}{small.seconds * 1000:10.1f}{large.seconds * 1000:10.1f}"
        counts = f"{small.queries:7}{large.queries:5}{small.size / 1000:7.0f}{large.size / 1000:7.0f}"
        print(f"{times}{counts}  {role:10}{route}{'  MISSED' * is_missed}")
    print(f"{len(growth)} addresses, of which {missed} grow too fast.")
    return not missed


if __name__ == "__main__":
    sys.exit(main())
