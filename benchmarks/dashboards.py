"""Time every dashboard, a full rebuild and one new result, on a site with a million player-games.

Run it from the checkout as `python -m benchmarks.dashboards [--player-games N] [--logged SHARE] [--keep FOLDER]`. It
exits 1 if a target is missed. Times are CPU time, so that other work on the machine disturbs them less. A web
process keeps the arrays that it last read, and the card figures that it made from them. So each page is timed three
ways: with nothing kept, with the arrays alone, and as a second visitor gets it.
"""

import argparse
import gc
import multiprocessing
import os
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

WORKERS = 2
PAGE_RATIO, REBUILD_SECONDS, REBUILD_BYTES, RESULT_GROWTH = 10, 30, 2 << 30, 1.5
FILTERS = (
    "",
    "since=2025-02-10&until=2026-11-20",
    "size=large",
    "stage=swiss",
    "evidence=verified",
    "games=later",
    "went=first",
    "by=family",
    "since=2025-01-10&stage=swiss&games=one&went=second",
)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--player-games", type=int, default=1_000_000)
    parser.add_argument("--logged", type=float, default=0.25, help="the share of events whose games all have logs")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the site for the next run")
    parser.add_argument("--pages-only", action="store_true", help="do not rebuild a site that was kept")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="topcut-benchmark-") as scratch:
        _open_site(options.keep or Path(scratch))
        from analytics.models import Tally
        from benchmarks.season import store_season
        from tournaments.events.models import Event

        if not Event.objects.exists():
            store_season(options.player_games, options.logged)
        met = [] if options.pages_only and Tally.objects.exists() else [_rebuild()]
        met += _pages()
    return int(not all(met))


def _open_site(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    os.environ.update(TOPCUT_DATA=str(folder), DJANGO_SETTINGS_MODULE="topcut.settings")
    for name in ("DATABASE_URL", "REDIS_URL"):
        os.environ.pop(name, None)
    import django

    django.setup()
    from django.conf import settings

    # Or the site would soon refuse this visitor.
    settings.SLOW_REQUEST_SECONDS = float("inf")
    from topcut.management.base import open_site

    open_site()


def _seconds(work: Callable[[], object], times: int = 1) -> float:
    taken = []
    for _ in range(times):
        start = time.process_time()
        work()
        taken.append(time.process_time() - start)
    return median(taken)


def _report(text: str, met: bool) -> bool:
    print(f"{text}{'' if met else '  MISSED'}", flush=True)
    return met


def _count_share(events: list[int]) -> tuple[float, int]:
    from analytics.tasks import count_event

    seconds = _seconds(lambda: [count_event(event) for event in events])
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024


def _run_task(name: str, game: str) -> tuple[float, int]:
    from analytics import tasks

    return _seconds(partial(getattr(tasks, name), game)), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024


def _rebuild() -> bool:
    """Each worker's CPU time is what it would take on a core of its own, so the slowest decides."""
    from django.db import connections

    from analytics.models import Label, Month, Ratings, Tally
    from analytics.tasks import count_event
    from benchmarks.season import GAME
    from tournaments.events.models import Event

    for model in (Tally, Month, Ratings, Label):
        model.objects.all().delete()
    events = list(Event.objects.order_by("pk").values_list("pk", flat=True))

    def one_result() -> None:
        Tally.objects.filter(event=events[0]).update(revision=0)
        count_event(events[0])

    alone = _seconds(one_result, 9)
    Tally.objects.all().delete()
    connections.close_all()
    with ProcessPoolExecutor(WORKERS, multiprocessing.get_context("fork")) as workers:
        counts = list(workers.map(_count_share, [events[start::WORKERS] for start in range(WORKERS)]))
        after = list(workers.map(_run_task, ("roll_up_months", "rate_players"), (GAME, GAME)))
    seconds = max(taken for taken, _ in counts) + max(taken for taken, _ in after)
    memory = WORKERS * max(peak for _, peak in (*counts, *after))
    print(f"Counting {len(events):,} events: {' and '.join(f'{taken:.1f}' for taken, _ in counts)} s on two workers")
    print(f"Then, side by side: roll-ups {after[0][0]:.1f} s, ratings {after[1][0]:.1f} s")
    met = _report(f"Rebuild: {seconds:.1f} s, {memory >> 20} MB", seconds < REBUILD_SECONDS and memory < REBUILD_BYTES)
    among = _seconds(one_result, 9)
    text = f"One new result: {alone * 1000:.0f} ms with no other tally, {among * 1000:.0f} ms among {len(events):,}"
    _run_task("roll_up_months", GAME)
    _run_task("rate_players", GAME)
    return _report(text, among < alone * RESULT_GROWTH) and met


def _pages() -> list[bool]:
    from django.conf import settings
    from django.test import Client

    from analytics.store.ledger import Ledger, held_ledger
    from benchmarks.season import GAME, archetype_name, card_name
    from tournaments.events.models import Event, Member, Seat

    print(f"{Seat.objects.count():,} player-games")
    plain = _plain_groupby()
    print(f"Plain pandas groupby over rows in memory: {plain:.2f} s")
    settings.SLOW_REQUEST_SECONDS = float("inf")
    client = Client(headers={"Host": "localhost", "Accept-Encoding": "gzip"})

    def fetch(path: str, forget: Callable[[], object] = lambda: None) -> None:
        forget()
        if (status := client.get(f"/meta/{GAME}/{path}").status_code) != 200:
            sys.exit(f"{path} answered {status}.")

    regular = Member.objects.exclude(user=None).earliest("pk")
    pages = {
        "top decks": "decks/?",
        "top decks of all time": "decks/?period=all&",
        "report of a year": "report/?since=2026-01-01&",
        "cards": "?",
        "cards of an archetype": f"?archetype={archetype_name(0)}&",
        "card": f"card/?name={card_name(0)}&",
        **{name: f"{name}/?" for name in ("overview", "matchups", "archetype", "sideboarding", "bring", "players")},
        "matchups by match": "matchups/?per=match&",
        "player": f"players/{regular.pk}/?",
        "events": "events/?",
        "event": f"events/{Event.objects.earliest('pk').slug}/?",
    }
    print(f"{'Times as fast':22} {'nothing kept':>13} {'arrays kept':>13} {'seen before':>13} {'worst filter':>13}")
    met = []
    for name, path in pages.items():
        fetch(path, held_ledger.cache_clear)
        cold = _seconds(partial(fetch, path, held_ledger.cache_clear), 3)
        kept = [each.figures for each in gc.get_objects() if type(each) is Ledger]
        held = _seconds(partial(fetch, path, partial(_clear, kept)), 3)
        again = {query: min(_seconds(partial(fetch, path + query)) for _ in range(2)) for query in FILTERS}
        slowest = max(again, key=again.__getitem__)
        ratios = " ".join(f"{plain / seconds:13.1f}" for seconds in (cold, held, again[""], again[slowest]))
        met.append(_report(f"{name:22} {ratios} ({slowest})", plain / held >= PAGE_RATIO))
    return met


def _clear(kept: list[dict[Any, Any]]) -> None:
    for figures in kept:
        figures.clear()


def _plain_groupby() -> float:
    """Counts and win rates from a row for each card of each player-game, already in memory. It makes no intervals."""
    import numpy as np
    import pandas as pd

    from analytics.store.counted_events import counted_events
    from analytics.store.ledger import Ledger
    from tournaments.events.models import Event

    ledger = Ledger(counted_events(Event.objects.all()), ["lines"])
    seats, lists = ledger.seats, ledger.lists
    lengths, starts = lists.lengths[seats["deck"]], (np.cumsum(lists.lengths) - lists.lengths)[seats["deck"]]
    lines = np.repeat(starts - (np.cumsum(lengths) - lengths), lengths) + np.arange(lengths.sum())
    rows = pd.DataFrame(
        {"card": lists.card[lines], "deck": lists.copies[lines], "won": np.repeat(seats["won"], lengths)}
    )
    # What was drawn does not change how long the groupby takes.
    rows["opening"], rows["drawn"] = rows["deck"] // 3, rows["deck"] // 2
    del lines

    def rates() -> None:
        seen = rows["opening"] + rows["drawn"]
        weights = {"gp": rows["deck"], "oh": rows["opening"], "gd": rows["drawn"], "gih": seen}
        weights["gns"] = (rows["deck"] - seen).clip(lower=0)
        wins = {f"{name}_won": weight * rows["won"] for name, weight in weights.items()}
        pd.DataFrame(weights | wins).groupby(rows["card"]).sum()

    print(f"{len(rows):,} rows of cards")
    return _seconds(rates, 3)


if __name__ == "__main__":
    sys.exit(main())
