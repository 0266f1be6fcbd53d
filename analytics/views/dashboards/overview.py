"""The field: each archetype's share and win rate, their trends, and what going first or a side is worth."""

import numpy as np
import pandas as pd

from analytics.queries.breakdowns import archetype_figures, periods_of, rates_by_deck, without_mirrors
from analytics.stats.intervals import Floats
from analytics.stats.records import edge, proportions
from analytics.stats.sums import totals
from analytics.store.ledger import Seats
from analytics.store.packing import UNKNOWN
from analytics.views.base import DashboardRequest, Page
from analytics.views.columns import Column, Number, Text
from analytics.views.layout import dashboard
from analytics.views.metrics import CONVERSION, DECK_WIN_RATE, MATCH_RATE, SHARE, WIN_RATE, adjusted
from analytics.views.sections import Dots, Lines, Section, Table, note

ARCHETYPES_TRACED = 6


@dashboard("overview")
def overview(meta: DashboardRequest) -> Page:
    rivalry = without_mirrors(meta, meta.seats)
    traced = meta.commonest if "download" in meta.request.GET else meta.commonest[:ARCHETYPES_TRACED]
    trends = trend_sections(meta, rivalry, traced, "The most played, over time") if traced else []
    return Page("The field", [*breakdown(meta, rivalry), *trends, *advantages(meta)])


def breakdown(meta: DashboardRequest, rivalry: Seats) -> list[Section]:
    if not meta.commonest:
        return [note("None of these decks has a list or a name, so there are no archetypes to show.", "Archetypes")]
    links = meta.links("archetype", "archetype", meta.grouping.names)
    frame = archetype_figures(meta, rivalry).assign(name_link=links).iloc[meta.commonest]
    metrics = [DECK_WIN_RATE, *([MATCH_RATE] if "match" in frame else [])]
    has_cut = frame["cut_count"].any()
    columns: list[Column] = [Text("name", meta.group_title), *([Text("side", "Side")] if meta.ledger.sides else [])]
    columns += [SHARE, *metrics, adjusted(WIN_RATE, "win rate"), *([CONVERSION] if has_cut else [])]
    if not meta.is_duels:
        frame = frame.assign(par=_pars(meta)[meta.commonest])
        columns.append(Number("par", "Par", "1 in N", "What an average deck would have won at the same tables.", ".1%"))
    text = "" if has_cut else "Conversion is absent, because none of these events has finished with a cut."
    if not meta.grouping.known.all():
        text = f"Shares are of the {meta.group_decks[meta.commonest].sum():,} decks that are known. {text}"
    if meta.ledger.sides:
        text = f"Shares, and the averages that rates are pulled toward, are those of the deck's own side. {text}"
    table = Table("archetypes", "Archetypes", meta.first_rows(frame), columns, text, "archetype", "share", len(frame))
    charted = [*metrics, SHARE, *([CONVERSION] if has_cut else [])]
    return [Dots(table, "At a glance", charted, meta.par, order="most"), table]


def _pars(meta: DashboardRequest) -> Floats:
    seats, grouping = meta.seats, meta.grouping
    return grouping.total(seats.by_deck(1 / seats["entries"])) / np.maximum(grouping.total(seats.games), 1)


def trend_sections(meta: DashboardRequest, rivalry: Seats, traced: list[int], title: str) -> list[Section]:
    if len(periods := periods_of(meta.ledger)) < 2:
        return [note("These events were all on one day, so there is no trend to show yet.", "Over time")]
    grouping, played = meta.grouping, meta.decks & meta.grouping.known[meta.grouping.of_deck]
    place = np.full(len(grouping), -1)
    place[traced] = range(len(traced))
    line, cells = place[grouping.of_deck], len(traced) * len(periods)
    cell = np.where(line >= 0, line * len(periods) + periods.of_deck, -1)
    decks = totals(cell[cell >= 0], played[cell >= 0], cells)
    side = grouping.side_numbers
    fields = totals(side[grouping.of_deck] * len(periods) + periods.of_deck, played, (side.max() + 1) * len(periods))
    field = fields.reshape(-1, len(periods))[side[traced]].ravel()
    parts = [proportions("share", decks, field, decks), rates_by_deck("wr", meta.ledger, rivalry, cell, cells)]
    frame = pd.concat(parts, axis="columns").assign(
        name=np.repeat(np.array(grouping.names, object)[traced], len(periods)),
        period=list(periods.titles) * len(traced),
        period_order=list(range(len(periods))) * len(traced),
    )
    columns = [Text("name", meta.group_title), Text("period", periods.unit), SHARE, DECK_WIN_RATE]
    table = Table("trend", "Table over time", frame[field > 0], columns, folded=True)
    return [Lines(table, title, [SHARE, DECK_WIN_RATE], meta.par), table]


def _with_known_splits(meta: DashboardRequest) -> Seats:
    """The seats, less those of double-sided events in which no split match says which side won."""
    if meta.sideless is None:
        return meta.seats
    ledger, event = meta.ledger, meta.ledger.decks["event"]
    sideless = meta.grouping.of_deck == meta.sideless
    # Sweeps alone leave every player with as many wins on one side as on the other.
    member = pd.factorize(ledger.decks["member"])[0]
    lean = totals(member, meta.unfiltered.wins * np.where(ledger.on_side(ledger.sides[0]), 1, -1) * ~sideless, 0)
    sweeps_only = np.setdiff1d(event[sideless], event[lean[member] != 0])
    return meta.seats.where(~np.isin(event, sweeps_only).take(meta.seats["deck"]))


def advantages(meta: DashboardRequest) -> list[Section]:
    seats, ledger, rows = meta.seats, meta.ledger, {}
    fair = _with_known_splits(meta)
    if ledger.sides and not len(fair):
        text = "Only sweeps say which side won here. A sweep is one win for each side, so they cannot show an edge."
        return [note(text, "The sides")]
    for side in ledger.sides:
        rows[f"Playing {side.title()}"] = edge(fair["player"], ledger.on_side(side).take(fair["deck"]), fair["won"])
    # Where sides decide who starts, the sides' rows have said it.
    known = seats.where(seats["went_first"] != UNKNOWN) if not ledger.sides else seats.where(np.zeros(len(seats), bool))
    for name, part in ("Going first", known), ("Going first in game one", known.where(known["game_one"] == 1)):
        rows[name] = edge(part["player"], part["went_first"] == 1, part["won"])
    frame = pd.DataFrame(rows.values(), columns=["wr", "wr_low", "wr_high", "wr_count"]).assign(name=list(rows))
    frame = frame[frame["wr_count"] > 0]
    if frame.empty:
        return [note("Nobody recorded who went first in these games. A log tells, and so can a report.", "Going first")]
    text = "" if ledger.sides else "Game one is the fair test: later, the loser of the last game usually starts."
    title = "The sides" if ledger.sides else "Going first"
    return [Table("advantage", title, frame, [Text("name", "Advantage"), WIN_RATE], text)]
