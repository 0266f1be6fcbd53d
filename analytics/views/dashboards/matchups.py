"""Each archetype against each other one."""

from collections.abc import Sequence
from dataclasses import replace
from html import escape
from math import isnan

import numpy as np
import pandas as pd
from django.utils.safestring import SafeString

from analytics.archetypes.cluster_names import GATHERED
from analytics.queries.breakdowns import as_matches, shows_matches
from analytics.queries.matchups import MOST_DOWNLOADED, leading, square
from analytics.stats.intervals import GAMES_TO_RANK
from analytics.stats.matchups import MATCHUP_SPREAD
from analytics.views.base import DashboardRequest, Page
from analytics.views.columns import Text
from analytics.views.layout import dashboard
from analytics.views.metrics import MATCH_RATE, WIN_RATE
from analytics.views.sections import HeatMap, Part, Section, Table, note

ARCHETYPES_MAPPED = 12
ARCHETYPES_CHARTED = 8
ONLY_DUELS = (
    "A matchup is one deck against one deck, so teams and pods have none. See the overview for their win rates."
)
# A matchup this many points from even has the full colour.
DEEPEST = 15


@dashboard("matchups", needs_games=True)
def matchups(meta: DashboardRequest) -> Page:
    if not meta.is_duels:
        return Page("Matchups", [note(ONLY_DUELS)])
    groups = leading(meta, MOST_DOWNLOADED if "download" in meta.request.GET else ARCHETYPES_MAPPED)
    by_match = meta.request.GET.get("per") == "match" and shows_matches(meta)
    rates, size = _named_square(meta, groups, by_match=by_match), len(groups)
    if not rates["wr_count"].any():
        return Page("Matchups", [note("No game here was between two different archetypes.")])
    metric = replace(MATCH_RATE, key="wr") if by_match else WIN_RATE
    columns = [Text("name", meta.group_title), Text("rival", "Against"), metric]
    text = "The download has every archetype." if len(meta.commonest) > size else ""
    table = Table("matchups", "Table of matchups", rates[rates["wr_count"] > 0], columns, text, "matchup", folded=True)
    heat = _heat_map(meta, groups, rates) | {"by_match": by_match, "offers_matches": shows_matches(meta)}
    sections: list[Section] = [Part("heat_map", heat | {"meaning": metric.meaning}), table]
    return Page("Matchups", sections, kept={"per": "match"} if by_match else {})


def matchup_chart(meta: DashboardRequest) -> list[Section]:
    """The most played decks against each other, by match where there are matches."""
    if not (meta.is_duels and len(meta.seats)):
        return []
    groups = leading(meta, ARCHETYPES_CHARTED + 1)
    groups = [group for group in groups if meta.grouping.names[group] != GATHERED]
    by_match = shows_matches(meta)
    rates, names = _named_square(meta, groups, by_match=by_match), [meta.grouping.names[group] for group in groups]
    if not rates["wr_count"].any():
        return []
    rows, columns = (places[:ARCHETYPES_CHARTED] for places in _axes(meta, groups))
    figures = zip(*(rates[key].tolist() for key in ("wr", "wr_shrunk", "wr_count")), strict=True)
    cells = [
        (round(rate * 100, 1), round(pulled * 100, 1), count) if count else None for rate, pulled, count in figures
    ]
    metric, unit = (replace(MATCH_RATE, key="wr"), "matches") if by_match else (WIN_RATE, "games")
    text = f"Each row's win rate against each column, over the number of {unit}. Colour allows for sample size."
    headings = [Text("name", "Deck"), Text("rival", "Against"), metric]
    table = Table("matchups", "Matchups", rates[rates["wr_count"] > 0], headings, text, "matchup")
    grid = [[cells[row * len(groups) + column] for column in columns] for row in rows]
    chart = HeatMap(table, "Matchups", [names[row] for row in rows], [names[column] for column in columns], grid)
    return [chart, table.fold("Table of matchups")]


def _named_square(meta: DashboardRequest, groups: list[int], *, by_match: bool) -> pd.DataFrame:
    rates = square(meta, as_matches(meta.seats) if by_match else meta.seats, groups, by_match=by_match)
    names, size = [meta.grouping.names[group] for group in groups], len(groups)
    return rates.assign(
        name=np.repeat(np.array(names, object), size), rival=names * size, wr_shrunk=_pulled_to_even(rates)
    )


def _axes(meta: DashboardRequest, groups: list[int]) -> tuple[list[int], list[int]]:
    """The places among the groups of the rows and of the columns. With sides, each has one side."""
    places = list(range(len(groups)))
    if len(meta.ledger.sides) < 2:
        return places, places
    side = meta.filters.side or meta.ledger.sides[0]
    rows = [place for place in places if meta.grouping.sides[groups[place]] == side]
    return rows, [place for place in places if place not in rows]


def _pulled_to_even(rates: pd.DataFrame) -> "pd.Series[float]":
    trust = 2 * MATCHUP_SPREAD**2 / (2 * MATCHUP_SPREAD**2 + rates["wr_variance"])
    return 0.5 + trust * (rates["wr"] - 0.5)


def _heat_map(meta: DashboardRequest, groups: list[int], rates: pd.DataFrame) -> dict[str, object]:
    names, size = [meta.grouping.names[group] for group in groups], len(groups)
    rows, columns = _axes(meta, groups)
    readings = WIN_RATE.read(rates)
    cells = list(zip(*(column.tolist() for column in readings[:5]), WIN_RATE.texts(readings), strict=True))
    links = meta.links("archetype", "archetype", names)
    return {
        "columns": [(names[place], links[place]) for place in columns],
        "rows": [
            (
                names[row],
                links[row],
                SafeString(
                    "".join(
                        '<td class="mirror">mirror</td>'
                        if row == column
                        else _cell(f"{names[row]} against {names[column]}", *cells[row * size + column])
                        for column in columns
                    )
                ),
            )
            for row in rows
        ],
        "left_out": max(len(meta.commonest) - size, 0),
        "one_view": bool(meta.filters.on_games["went"]),
    }


def _cell(title: str, rate: float, low: float, high: float, pulled: float, count: int, texts: Sequence[str]) -> str:
    if isnan(rate):
        return '<td class="unplayed"><small>no games</small></td>'
    mark = "" if count < GAMES_TO_RANK else " ▲" if low > 50 else " ▼" if high < 50 else ""
    tag, depth = "b" if count >= GAMES_TO_RANK else "i", min(abs(pulled - 50) / DEEPEST, 1)
    return (
        f'<td class="{"ahead" if rate > 50 else "behind"}" style="--depth:{depth:.2f}" title="{escape(title)}">'
        f"<{tag}>{round(rate, 6):.0f}%{mark}</{tag}><small>{texts[1]} · {texts[2]}</small></td>"
    )
