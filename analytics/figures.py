"""The figures of a set of events, read from their tallies."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

import pandas as pd
from django.db.models import QuerySet

from analytics.models import LAYOUT, Label, Tally
from analytics.packing import SEAT, SUM, unpack
from analytics.stats.rates import card_rates
from analytics.stats.sums import pool_players
from tournaments.events.models import Event


@dataclass(frozen=True)
class Coverage:
    """How much evidence there is. A seat is one player's part in one game."""

    games: int
    logged_games: int
    players: int
    seats: int
    unlisted_seats: int
    assumed_seats: int


@dataclass(frozen=True, eq=False)
class Figures:
    coverage: Coverage
    cards: pd.DataFrame


def figures_of(events: QuerySet[Event]) -> Figures:
    """The figures as last counted. They are shared between requests, so the frame must not be changed."""
    tallies = Tally.objects.filter(event__in=events, layout=LAYOUT).order_by("pk")
    return _figures(tuple(tallies.values_list("pk", "counted")))


# The key names every tally read, so a recount, a deletion or an event made private never meets old figures.
@lru_cache(maxsize=32)
def _figures(tallies: tuple[tuple[int, datetime], ...]) -> Figures:
    packed = list(Tally.objects.filter(pk__in=[pk for pk, _ in tallies], layout=LAYOUT).values_list("seats", "sums"))
    seats = unpack((seats for seats, _ in packed), SEAT)
    sums = unpack((sums for _, sums in packed), SUM)
    coverage = Coverage(
        games=seats["game"].nunique(),
        logged_games=seats.loc[seats["logged"], "game"].nunique(),
        players=seats["player"].nunique(),
        seats=len(seats),
        unlisted_seats=int((~seats["listed"]).sum()),
        assumed_seats=int((seats["listed"] & seats["assumed"]).sum()),
    )
    return Figures(coverage, card_rates(pool_players(sums.assign(card=_card_names(sums)))))


def _card_names(sums: pd.DataFrame) -> "pd.Series[str]":
    """Each row's card by name. With no catalogue players type names, so the commonest capitals stand for all."""
    games = sums.groupby("card")["games"].sum().sort_values(ascending=False, kind="stable")
    labels = Label.objects.in_bulk(games.index.tolist())
    usual: dict[str, str] = {}
    names = {number: usual.setdefault(labels[number].text.casefold(), labels[number].text) for number in games.index}
    return sums["card"].map(names).astype(str)
