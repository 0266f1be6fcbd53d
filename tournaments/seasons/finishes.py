"""How each entry did in an event. The worker stores this for the finished events of seasons."""

from collections.abc import Sequence

from django.core.cache import cache
from django.db import transaction
from django.db.models import Exists, OuterRef

from tournaments.events.models import Entry, Event, Participant
from tournaments.events.queries.standings import final_places, has_places, places_are_final, swiss_standings
from tournaments.jobs import Args, task
from tournaments.seasons.models import Season, StoredFinishes
from tournaments.seasons.points import Finish

# Raise this when `Finish` changes, or how standings are worked out, and every event's are stored anew.
LAYOUT = 1
CACHE_SECONDS = 24 * 3600


def finishes_of(events: Sequence[Event]) -> dict[int, dict[int, Finish]]:
    """By event and then by entry. It takes one query, and some more for each event that the worker has not reached."""
    stored = StoredFinishes.objects.filter(event__in=events, layout=LAYOUT).values_list("event", "version", "rows")
    found = {(pk, version): {entry: Finish(*row) for entry, *row in rows} for pk, version, rows in stored}
    return {each.pk: found[key] if (key := (each.pk, each.version)) in found else finishes_in(each) for each in events}


def finishes_in(event: Event) -> dict[int, Finish]:
    """By entry, for those who sat down in a published round."""
    key = f"finishes:{event.pk}:{event.created.timestamp()}:{event.version}:{event.revision}"
    if (rows := cache.get(key)) is None:
        rows = {entry: tuple(finish) for entry, finish in _finishes(event).items()}
        cache.set(key, rows, CACHE_SECONDS)
    return {entry: Finish(*row) for entry, row in rows.items()}


def _finishes(event: Event) -> dict[int, Finish]:
    seated = Participant.objects.filter(match__round__event=event, match__round__published__isnull=False)
    played, entries = set(seated.order_by().values_list("entry", flat=True).distinct()), event.entries.in_bulk()
    if event.keeps_published and event.has_only_lists and has_places(event):
        played |= entries.keys()
    if not played:
        return {}
    swiss = swiss_standings(event, entries.values())
    placed = final_places(event, swiss) if places_are_final(event) else []
    places = {each.entry_id: each.place for each in placed}
    records = {row.player: (row.points, row.wins, row.draws, row.losses) for row in swiss.rows}
    return {
        pk: Finish(places.get(pk), *records.get(pk, (0, 0, 0, 0)), entry.status == Entry.Status.DISQUALIFIED)
        for pk, entry in entries.items()
        if pk in played
    }


def _unstored() -> list[Args]:
    in_a_season = Exists(Season.events.through.objects.filter(event=OuterRef("pk")))
    stored = StoredFinishes.objects.filter(event=OuterRef("pk"), version=OuterRef("version"), layout=LAYOUT)
    return list(Event.objects.filter(in_a_season, ~Exists(stored), status=Event.Status.FINISHED).values_list("pk"))


@task(queue="count", pending=_unstored)
def store_finishes(event_id: int) -> None:
    if (event := Event.objects.filter(pk=event_id).first()) is None:
        return
    rows = [[entry, *finish] for entry, finish in _finishes(event).items()]
    with transaction.atomic():
        # The lock keeps the event from being deleted just now.
        if Event.objects.filter(pk=event_id, version=event.version).select_for_update(no_key=True).first():
            stored = {"version": event.version, "layout": LAYOUT, "rows": rows}
            StoredFinishes.objects.update_or_create(stored, event=event)
