"""The events that are counted, and the breakdown of one."""

import numpy as np
import pandas as pd

from analytics.queries.breakdowns import player_names, without_mirrors
from analytics.queries.periods import day_text
from analytics.stats.sums import totals
from analytics.store.packing import UNKNOWN
from analytics.views.base import DashboardRequest, Page
from analytics.views.columns import Number, Text
from analytics.views.dashboards.overview import advantages, breakdown
from analytics.views.finishes import finishes
from analytics.views.layout import dashboard
from analytics.views.sections import Table
from tournaments.cards.templatetags.format_names import format_name


@dashboard("events")
def events(meta: DashboardRequest) -> Page:
    ledger, seats, grouping = meta.ledger, meta.seats, meta.grouping
    event, count = ledger.decks["event"], len(ledger.events)
    frame = pd.DataFrame(
        {
            "games": totals(event, seats.by_deck(seats.leads), count),
            "logged": totals(event, seats.by_deck(seats.leads & (seats["mulligans"] != UNKNOWN)), count),
            "lists": totals(event, meta.decks & (ledger.decks["lines"] > 0), count),
            "decks": totals(event, meta.decks, count),
        }
    )
    frame = frame[frame["decks"] > 0].iloc[::-1]
    shown = meta.first_rows(frame)
    listed = [ledger.events[number] for number in shown.index]
    winning: dict[int, list[int]] = {}
    for deck in np.flatnonzero(ledger.decks["place"] == 1).tolist():
        winning.setdefault(int(event[deck]), []).append(deck)
    won = [winning.get(number, []) for number in shown.index]
    members = [int(ledger.decks["member"][deck]) for decks in won for deck in decks]
    names = dict(zip(members, player_names(members), strict=True))
    shown = shown.assign(
        name=[one.name for one in listed],
        name_link=meta.event_links(listed),
        date=[day_text(one.date) for one in listed],
        date_order=[one.date.toordinal() for one in listed],
        format=[format_name(one.format) for one in listed],
        entries=[one.entries for one in listed],
        winner=[", ".join(dict.fromkeys(names[ledger.decks["member"][deck]] for deck in decks)) for decks in won],
        archetype=[
            ", ".join(dict.fromkeys(grouping.names[group] for group in grouping.of_deck[decks])) for decks in won
        ],
    )
    columns = [
        Text("name", "Event"),
        Text("date", "Date"),
        *([Text("format", "Format")] if shown["format"].any() else []),
        Text("winner", "Winner"),
        Text("archetype", "With"),
        Number("entries", "Entries"),
        Number("lists", "Lists", meaning="Decks that have a registered list."),
        Number("games", "Games", meaning="Confirmed games that were really played."),
        Number("logged", "Logs", meaning="Games with a verified log."),
    ]
    return Page("Events", [Table("events", "Events counted", shown, columns, "", "event", total=len(frame))])


@dashboard("events")
def event(meta: DashboardRequest) -> Page:
    decks = finishes(meta, "Decks by place", np.flatnonzero(meta.decks), by_event=False)
    return Page("The field", [*breakdown(meta, without_mirrors(meta, meta.seats)), decks, *advantages(meta)])
