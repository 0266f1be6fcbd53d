"""The sums that need a log, rolled up by month so that a page need not read them event by event.

A roll-up names the tallies in it. One that has a recounted, hidden or deleted event is simply not used, so nothing
here has to be quick for the figures to be right.
"""

from collections.abc import Collection, Mapping, Sequence

import numpy as np
import pandas as pd
from django.db import IntegrityError, transaction

from analytics.models import LAYOUT, Month, MonthSums, Tally, in_batches
from analytics.stats.intervals import Numbers
from analytics.stats.sums import LOG_SUMS, add_up
from analytics.store.counted_events import CountedEvent
from analytics.store.packing import LOG_SUM, SPLITS, STAMP, pack, unpack

# The parts of a month besides one for each kind of deck.
EVERY_KIND = -1
EVERY_GAME = -2


def log_sums(
    events: Sequence[CountedEvent], splits: Mapping[str, Collection[int]], kinds: Collection[int] | None = None
) -> pd.DataFrame:
    """`LOG_SUMS` by card label, over the games of these kinds of deck whose splits have one of the given values."""
    parts = list(kinds) if kinds is not None else [EVERY_KIND if splits else EVERY_GAME]
    wanted, packed = {event.stamp for event in events}, list[bytes | memoryview]()
    months = Month.objects.filter(game__in={event.game for event in events}).values_list("pk", "stamps")
    usable = {pk: stamps for pk, blob in months if wanted.issuperset(stamps := unpack([blob], STAMP).tolist())}
    # `EVERY_GAME` is always there, and so shows that a month was not replaced between the two queries.
    rows = MonthSums.objects.filter(part__in=[*parts, EVERY_GAME]).values_list("month", "part", "log_sums")
    found: dict[int, list[bytes | memoryview]] = {}
    for month, part, sums in in_batches(rows, "month", usable):
        found.setdefault(month, []).extend([sums] if part in parts else [])
    for month, blobs in found.items():
        # An event whose date has changed can be in two months for a moment.
        if wanted.issuperset(usable[month]):
            wanted.difference_update(usable[month])
            packed += blobs
    rest = [event.pk for event in events if event.stamp in wanted]
    packed += in_batches(Tally.objects.filter(layout=LAYOUT).values_list("log_sums", flat=True), "pk", rest)

    records = unpack(packed, LOG_SUM)
    if conditions := {**splits, **({} if kinds is None else {"kind": kinds})}:
        kept = np.logical_and.reduce([np.isin(records[name], list(values)) for name, values in conditions.items()])
        records = records if kept.all() else records.compress(kept)
    return _added(records, ["card"]).set_index("card")


def roll_up(game: str, months: Mapping[str, Sequence[CountedEvent]]) -> None:
    """Replace the game's roll-ups that `stale_months` found out of date. A month with no events is removed."""
    for key, events in months.items():
        tallies = Tally.objects.filter(layout=LAYOUT).order_by("pk").values_list("stamp", "log_sums")
        rows = list(in_batches(tallies, "pk", [event.pk for event in events]))
        parts = _parts(unpack((sums for _, sums in rows), LOG_SUM))
        stamps = np.array(sorted(stamp for stamp, _ in rows), STAMP).tobytes()
        try:
            with transaction.atomic():
                Month.objects.filter(key=key).delete()
                if rows:
                    month = Month.objects.create(key=key, game=game, stamps=stamps)
                    MonthSums.objects.bulk_create(MonthSums(month=month, part=p, log_sums=s) for p, s in parts.items())
        except IntegrityError:
            continue  # Another worker has just done the same.


def _parts(records: Numbers) -> dict[int, bytes]:
    by_kind = unpack([pack(_added(records, [*SPLITS, "card"]), LOG_SUM)], LOG_SUM)
    by_split = unpack([pack(_added(by_kind, [*(name for name in SPLITS if name != "kind"), "card"]), LOG_SUM)], LOG_SUM)
    parts = {int(kind): by_kind.compress(by_kind["kind"] == kind).tobytes() for kind in np.unique(by_kind["kind"])}
    return parts | {EVERY_KIND: by_split.tobytes(), EVERY_GAME: pack(_added(by_split, ["card"]), LOG_SUM)}


def _added(records: Numbers, keys: Sequence[str]) -> pd.DataFrame:
    return add_up({key: records[key] for key in keys}, {name: records[name] for name in LOG_SUMS})
