"""How one entry did, in brief."""

from typing import NamedTuple, cast

from django.core.cache import caches

from tournaments.events.models import Event
from tournaments.events.queries.standings import has_places, places_are_final, rows_of


class Finish(NamedTuple):
    place: int  # 0 where nobody ranked the entries
    field: int  # 0 where only the winners were published
    is_final: bool
    record: str
    made_cut: bool


def finish_of(event: Event, entry_id: int) -> Finish | None:
    """None before any result. A shared list brings many visitors at once, so the standings are worked out once."""
    key = f"finishes:{event.pk}:{event.created.timestamp()}:{event.version}"
    return cast(dict[int, Finish], caches["process"].get_or_set(key, lambda: _finishes(event))).get(entry_id)


def _finishes(event: Event) -> dict[int, Finish]:
    rows, is_ranked, is_final = rows_of(event), has_places(event), places_are_final(event)
    records = [(row.swiss.wins, row.swiss.losses, row.swiss.draws) for row in rows]
    if not (event.keeps_published or any(map(any, records))):
        return {}
    field = 0 if event.published == Event.Published.WINNERS else len(rows)
    return {
        row.entry.pk: Finish(row.place * is_ranked, field, is_final, _in_words(*record), row.made_cut)
        for row, record in zip(rows, records, strict=True)
    }


def _in_words(wins: int, losses: int, draws: int) -> str:
    return f"{wins}–{losses}–{draws}" if draws else f"{wins}–{losses}" if wins or losses else ""
