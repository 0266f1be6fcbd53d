"""Figures that several dashboards and the API share: by archetype, by period, and by the circumstances of a game."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from analytics.models import in_batches
from analytics.queries.metagame import Metagame
from analytics.queries.periods import day_text
from analytics.stats.intervals import Numbers
from analytics.stats.records import proportions, records
from analytics.stats.sums import totals
from analytics.store.ledger import Ledger, Seats
from analytics.store.packing import UNKNOWN
from tournaments.events.models import Member

MOST_DAYS = 14
MOST_WEEKS = 20


def rates_by_deck(
    name: str, ledger: Ledger, seats: Seats, group: Numbers, groups: int, field: Numbers | None = None
) -> pd.DataFrame:
    """`records` for groups that each deck is wholly in or out of. A deck's group of -1 leaves it out."""
    decks = (seats.games > 0) & (group >= 0)
    return records(
        name, group[decks], groups, ledger.decks["player"][decks], seats.games[decks], seats.wins[decks], field
    )


def rates_by_seat(name: str, ledger: Ledger, seats: Seats, group: Numbers, groups: int) -> pd.DataFrame:
    """`records` for a few groups that change from game to game."""
    cell = seats["deck"] * groups + group
    games = np.bincount(cell)
    cells = np.flatnonzero(games)
    player, wins = ledger.decks["player"][cells // groups], totals(cell, seats["won"], 0)[cells]
    return records(name, cells % groups, groups, player, games[cells], wins)


def as_matches(seats: Seats) -> Seats:
    """A seat for each match, whose `won` is the match's result."""
    matches = seats.where(seats["match_won"] != UNKNOWN)
    return matches.having("won", matches["match_won"] / np.float32(2))


def shows_matches(meta: Metagame) -> bool:
    """Matches are left out where a filter splits them, and where each has one game for a deck, as with sides."""
    whole = meta.is_duels and not meta.filters.splits_matches and not meta.ledger.sides
    return whole and bool(meta.seats["mates"].any())


def without_mirrors(meta: Metagame, seats: Seats) -> Seats:
    if not meta.is_duels:
        return seats
    group = meta.grouping.of_deck
    return seats.where(group.take(seats["deck"]) != group.take(seats["rival"]))


def archetype_figures(meta: Metagame, rivalry: Seats) -> pd.DataFrame:
    """A row for each group, in their order, with its share, win rates and conversion. `rivalry` has no mirrors."""
    ledger, grouping, played = meta.ledger, meta.grouping, meta.decks
    side, decks = grouping.side_numbers, meta.group_decks * grouping.known
    made_cut = ledger.decks["made_cut"]
    parts = [
        proportions("share", decks, totals(side, decks, 0)[side], decks),
        rates_by_deck("wr", ledger, rivalry, grouping.of_deck, len(grouping), side),
        proportions("cut", grouping.total(played & (made_cut == 1)), grouping.total(played & (made_cut != UNKNOWN))),
    ]
    if shows_matches(meta):
        parts.append(rates_by_deck("match", ledger, as_matches(rivalry), grouping.of_deck, len(grouping), side))
    return pd.concat(parts, axis="columns").assign(
        name=grouping.names,
        side=[side.title() for side in grouping.sides],
    )


@dataclass(frozen=True)
class Periods:
    """The days, weeks or months in which events took place, whichever gives a readable number."""

    unit: str
    titles: Sequence[str]
    of_deck: Numbers

    def __len__(self) -> int:
        return len(self.titles)


def periods_of(ledger: Ledger) -> Periods:
    dates = [event.date for event in ledger.events]
    span = (dates[-1] - dates[0]).days
    if span < MOST_DAYS:
        unit, starts = "Day", dates
    elif span < MOST_WEEKS * 7:
        unit, starts = "Week of", [date - datetime.timedelta(date.weekday()) for date in dates]
    else:
        unit, starts = "Month", [date.replace(day=1) for date in dates]
    numbers = {start: number for number, start in enumerate(dict.fromkeys(starts))}
    titles = [f"{start:%b %Y}" if unit == "Month" else day_text(start) for start in numbers]
    return Periods(unit, titles, np.array([numbers[start] for start in starts])[ledger.decks["event"]])


def split_rates(ledger: Ledger, seats: Seats, splits: Mapping[str, tuple[str, int]]) -> pd.DataFrame:
    """The win rate where a seat's column has a value, for each of those that has games."""
    parts = [seats.where(seats[column] == value) for column, value in splits.values()]
    player = np.tile(ledger.decks["player"], len(parts))
    games, wins = np.concatenate([part.games for part in parts]), np.concatenate([part.wins for part in parts])
    group, kept = np.repeat(np.arange(len(parts)), ledger.deck_count), games > 0
    rates = records("wr", group[kept], len(parts), player[kept], games[kept], wins[kept]).drop(columns="wr_shrunk")
    return rates.assign(name=list(splits), name_order=range(len(parts))).query("wr_count > 0")


def player_names(members: Sequence[int]) -> list[str]:
    names = dict(in_batches(Member.objects.values_list("pk", "name"), "pk", set(members)))
    return [names.get(member, "Removed player") for member in members]


def records_text(seats: Seats, groups: Numbers, group: Numbers) -> list[str]:
    """Matches won, lost and drawn by the decks of each of these groups; `group` has every deck's."""
    lost, drawn, won = (totals(group, column, 0)[groups].astype(np.int64).tolist() for column in seats.match_results.T)
    return [record_text(*counts) for counts in zip(won, lost, drawn, strict=True)]


def record_text(won: int, lost: int, drawn: int) -> str:
    return f"{won}–{lost}–{drawn}" if drawn else f"{won}–{lost}"
