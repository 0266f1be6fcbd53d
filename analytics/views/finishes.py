"""Decks by how they placed."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from django.contrib.humanize.templatetags.humanize import ordinal
from django.urls import reverse

from analytics.archetypes.cluster_names import GATHERED
from analytics.queries.breakdowns import player_names, record_text, records_text
from analytics.queries.filters import source_of
from analytics.queries.periods import day_text
from analytics.stats.intervals import Numbers
from analytics.store.counted_events import CountedEvent
from analytics.store.ledger import Grouping, Ledger
from analytics.views.base import ROWS_SHOWN, DashboardRequest
from analytics.views.columns import Column, Text
from analytics.views.sections import Table

RECORD = Text(
    "record",
    "Matches",
    meaning="Won, lost and drawn, without byes or intentional draws. At an incomplete event, the published record.",
)


def finishes(
    meta: DashboardRequest,
    title: str,
    decks: Numbers,
    most: int = ROWS_SHOWN,
    *,
    by_event: bool,
    latest_first: bool = False,
) -> Table:
    """Best first, where a place counts for more in a larger event."""
    ledger, grouping = meta.ledger, meta.grouping
    frame = pd.DataFrame({name: ledger.decks[name][decks] for name in ("event", "entry", "member", "place", "lines")})
    entries = np.array([event.entries for event in ledger.events])[frame["event"]]
    frame = frame.assign(
        deck=decks,
        place_order=np.where(frame["place"] > 0, frame["place"] / entries, 2),
        wins=-meta.unfiltered.wins[decks],
    )
    frame = frame.sort_values("event", ascending=False) if latest_first else frame.sort_values(["place_order", "wins"])
    shown = meta.first_rows(frame, most)
    events, members = [ledger.events[event] for event in shown["event"]], shown["member"].tolist()
    archetypes = [grouping.names[group] for group in grouping.of_deck[shown["deck"]]]
    shown = shown.assign(
        player=player_names(members),
        player_link=meta.player_links(members),
        event=[event.name for event in events],
        event_link=meta.event_links(events),
        date=[day_text(event.date) for event in events],
        date_order=[event.date.toordinal() for event in events],
        place=[_place_text(place, event) for place, event in zip(shown["place"], events, strict=True)],
        record=_records(meta, shown["deck"].to_numpy()),
        record_order=shown["wins"],
        archetype=archetypes,
        archetype_link=meta.links("archetype", "archetype", archetypes),
        list=np.where(shown["lines"] > 0, "See the list", ""),
        list_link=[_link(ledger, deck) if ledger.decks["lines"][deck] else "" for deck in shown["deck"]],
    )
    columns: list[Column] = [] if latest_first else [Text("player", "Player")]
    columns += [Text("event", "Event"), Text("date", "Date")] if by_event else []
    columns += [Text("place", "Place"), RECORD]
    columns += [Text("archetype", meta.group_title)] if latest_first or not by_event else []
    return Table("finishes", title, shown, [*columns, Text("list", "List")], noun="deck", total=len(frame))


class Finish(NamedTuple):
    deck: str
    player: str
    event: CountedEvent
    place: str
    rank: float  # the lower the better
    link: str  # to the list, or to its player where there is none


def finishes_of(ledger: Ledger, grouping: Grouping, decks: Numbers) -> list[Finish]:
    players, ranks, found = player_names(ledger.decks["member"][decks].tolist()), _ranks(ledger), []
    for deck, player in zip(decks.tolist(), players, strict=True):
        event, place = ledger.events[ledger.decks["event"][deck]], int(ledger.decks["place"][deck])
        field = "" if source_of(event) == "winners" else f" of {event.entries:,}"
        record = [int(ledger.decks[name][deck]) for name in ("wins", "losses", "draws")]
        words = f"{ordinal(place)}{field}" if place > 0 else record_text(*record) if any(record) else ""
        name = grouping.names[grouping.of_deck[deck]]
        found.append(Finish(name, player, event, words, round(float(ranks[deck]), 6), _link(ledger, deck)))
    return found


def best_finishes(meta: DashboardRequest, groups: Sequence[int]) -> dict[int, Finish]:
    """Of each group with a place or a published record. A deck with a list comes first, and of equals the latest."""
    decks, of_deck = meta.ledger.decks, meta.grouping.of_deck
    placed = np.flatnonzero(meta.decks & ((decks["place"] > 0) | (decks["wins"] > 0)) & np.isin(of_deck, groups))
    placed = placed[np.lexsort((-placed, _ranks(meta.ledger)[placed], decks["lines"][placed] == 0))]
    found, first = np.unique(of_deck[placed], return_index=True)
    return dict(zip(found.tolist(), finishes_of(meta.ledger, meta.grouping, placed[first]), strict=True))


def winners(meta: DashboardRequest, most: int, among_latest: int | None = None) -> list[Finish]:
    """The known decks that won the largest events, latest first. A league's lists come in only for want of others."""
    ledger, decks = meta.ledger, meta.ledger.decks
    unbeaten = (decks["place"] <= 0) & (decks["wins"] > 0) & (decks["losses"] == 0)
    known = meta.decks & meta.grouping.known[meta.grouping.of_deck]
    won = np.concatenate([np.flatnonzero(known & each)[::-1] for each in (decks["place"] == 1, unbeaten)])[
        :among_latest
    ]
    ranks = _ranks(ledger)
    won = np.sort(won[np.argsort(ranks[won], kind="stable")][:most])[::-1]
    # A winner goes by its own name, even if that is a tiny cluster's.
    found = finishes_of(ledger, ledger.grouping(by_family=False), won)
    own = [ledger.kinds[kind].archetype for kind in decks["kind"][won].tolist()]
    return [each._replace(deck=name) if each.deck == GATHERED else each for each, name in zip(found, own, strict=True)]


def _ranks(ledger: Ledger) -> Numbers:
    """For each deck, the part of its field that placed as well or better. Those with no place come last."""
    decks, entries = ledger.decks, np.array([max(event.entries, 1) for event in ledger.events])
    ranks: Numbers = np.where(decks["place"] > 0, decks["place"] / entries[decks["event"]], 2 + decks["losses"])
    return ranks


def _link(ledger: Ledger, deck: int) -> str:
    decks, side = ledger.decks, ledger.kinds[ledger.decks["kind"][deck]].side
    slug = ledger.events[decks["event"][deck]].slug
    if not decks["lines"][deck]:
        return reverse("events:entry", args=[slug, decks["entry"][deck]])
    return reverse("events:decklist", args=[slug, decks["member"][deck]], query={"side": side} if side else None)


def _place_text(place: int, event: CountedEvent) -> str:
    """Where only winners were published, the size of the field is not known."""
    if place <= 0:
        return ""
    return f"{place:,}" if source_of(event) == "winners" else f"{place:,} of {event.entries:,}"


def _records(meta: DashboardRequest, shown: Numbers) -> list[str]:
    decks = meta.ledger.decks
    # With sides, a match is played with both of a player's decks.
    owner = pd.factorize(decks["member"])[0] if meta.ledger.sides else np.arange(meta.ledger.deck_count)
    published = zip(*(decks[name][shown].tolist() for name in ("wins", "losses", "draws")), strict=True)
    counted = records_text(meta.unfiltered, owner[shown], owner)
    return [record_text(*record) if any(record) else text for record, text in zip(published, counted, strict=True)]
