"""The figures of a set of events, read from their tallies."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

import pandas as pd
from django.db.models import QuerySet

from analytics.models import LAYOUT, Label, Tally
from analytics.packing import LIST_SUM, LOG_SUM, SEAT, unpack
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
    rows = Tally.objects.filter(pk__in=[pk for pk, _ in tallies], layout=LAYOUT)
    packed = list(rows.values_list("seats", "list_sums", "log_sums"))
    seats, list_sums, log_sums = (
        unpack((row[column] for row in packed), record) for column, record in enumerate((SEAT, LIST_SUM, LOG_SUM))
    )
    coverage = Coverage(
        games=seats["game"].nunique(),
        logged_games=seats.loc[seats["logged"], "game"].nunique(),
        players=seats["player"].nunique(),
        seats=len(seats),
        unlisted_seats=int((~seats["listed"]).sum()),
        assumed_seats=int((seats["listed"] & seats["assumed"]).sum()),
    )
    names, usual = _spellings(list_sums)
    from_lists, from_logs = (pool_players(sums.assign(card=sums["card"].map(usual))) for sums in (list_sums, log_sums))
    return Figures(coverage, card_rates(from_lists.join(from_logs).fillna(0).rename(index=names)))


def _spellings(sums: pd.DataFrame) -> tuple[dict[int, str], dict[int, int]]:
    """Each card's name, and the number of its commonest spelling: with no catalogue, players type the capitals."""
    games = sums.groupby("card")["games"].sum().sort_values(ascending=False, kind="stable")
    names = dict(Label.objects.filter(pk__in=games.index.tolist()).values_list("pk", "text"))
    commonest: dict[str, int] = {}
    return names, {number: commonest.setdefault(names[number].casefold(), number) for number in games.index}
