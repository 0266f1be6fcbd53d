"""A table of decks by how they placed."""

import numpy as np
import pandas as pd
from django.urls import reverse

from analytics.queries.breakdowns import day_text, player_names, record_text, records_text
from analytics.queries.filters import source_of
from analytics.stats.intervals import Numbers
from analytics.store.counted_events import CountedEvent
from analytics.views.base import ROWS_SHOWN, Visit
from analytics.views.columns import Column, Text
from analytics.views.sections import Table

RECORD = Text(
    "record",
    "Matches",
    meaning="Won, lost and drawn, without byes or intentional draws. At an incomplete event, the published record.",
)


def finishes(
    visit: Visit, title: str, decks: Numbers, most: int = ROWS_SHOWN, *, by_event: bool, latest_first: bool = False
) -> Table:
    """Best first, where a place counts for more in a larger event."""
    ledger, grouping = visit.ledger, visit.grouping
    frame = pd.DataFrame({name: ledger.decks[name][decks] for name in ("event", "entry", "member", "place", "lines")})
    entries = np.array([event.entries for event in ledger.events])[frame["event"]]
    frame = frame.assign(
        deck=decks,
        place_order=np.where(frame["place"] > 0, frame["place"] / entries, 2),
        wins=-visit.unfiltered.wins[decks],
    )
    frame = frame.sort_values("event", ascending=False) if latest_first else frame.sort_values(["place_order", "wins"])
    shown = visit.first_rows(frame, most)
    events, members = [ledger.events[event] for event in shown["event"]], shown["member"].tolist()
    archetypes = [grouping.names[group] for group in grouping.of_deck[shown["deck"]]]
    shown = shown.assign(
        player=player_names(members),
        player_link=visit.player_links(members),
        event=[event.name for event in events],
        event_link=visit.event_links(events),
        date=[day_text(event.date) for event in events],
        date_order=[event.date.toordinal() for event in events],
        place=[_place_text(place, event) for place, event in zip(shown["place"], events, strict=True)],
        record=_records(visit, shown["deck"].to_numpy()),
        record_order=shown["wins"],
        archetype=archetypes,
        archetype_link=visit.links("archetype", "archetype", archetypes),
        list=np.where(shown["lines"] > 0, "See the list", ""),
        list_link=[
            reverse("events:entry", args=[event.slug, entry]) if lines else ""
            for event, entry, lines in zip(events, shown["entry"], shown["lines"], strict=True)
        ],
    )
    columns: list[Column] = [] if latest_first else [Text("player", "Player")]
    columns += [Text("event", "Event"), Text("date", "Date")] if by_event else []
    columns += [Text("place", "Place"), RECORD]
    columns += [Text("archetype", visit.group_title)] if latest_first or not by_event else []
    return Table("finishes", title, shown, [*columns, Text("list", "List")], noun="deck", total=len(frame))


def _place_text(place: int, event: CountedEvent) -> str:
    """Where only winners were published, the size of the field is not known."""
    if place <= 0:
        return ""
    return f"{place:,}" if source_of(event) == "winners" else f"{place:,} of {event.entries:,}"


def _records(visit: Visit, shown: Numbers) -> list[str]:
    decks = visit.ledger.decks
    # With sides, a match is played with both of a player's decks.
    owner = pd.factorize(decks["member"])[0] if visit.ledger.sides else np.arange(visit.ledger.deck_count)
    published = zip(*(decks[name][shown].tolist() for name in ("wins", "losses", "draws")), strict=True)
    counted = records_text(visit.unfiltered, owner[shown], owner)
    return [record_text(*record) if any(record) else text for record, text in zip(published, counted, strict=True)]
