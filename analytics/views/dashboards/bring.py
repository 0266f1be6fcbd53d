"""What to bring: each archetype's expected win rate against the field that the visitor expects."""

from math import isfinite

import numpy as np

from analytics.queries.breakdowns import rates_by_deck, without_mirrors
from analytics.queries.matchups import leading, square
from analytics.stats.intervals import Floats
from analytics.stats.matchups import against_field
from analytics.stats.sums import totals
from analytics.views.base import DashboardRequest, Page
from analytics.views.columns import Column, Estimate, Number, Text
from analytics.views.dashboards.compare import deck_form
from analytics.views.dashboards.matchups import ONLY_DUELS
from analytics.views.layout import dashboard
from analytics.views.metrics import DECK_WIN_RATE
from analytics.views.sections import Dots, Part, Table, note

ARCHETYPES_WEIGHED = 16
FIELD_KEY = "field."
EXPECTED = Estimate(
    "expected",
    "Expected",
    "game win rate",
    "Its matchups, weighted by the field. A matchup with few games is pulled toward what the two decks' overall win "
    "rates suggest, and a mirror is even. The count is the games behind it.",
)


@dashboard("bring", needs_games=True)
def bring(meta: DashboardRequest) -> Page:
    if not meta.is_duels:
        return Page("What to bring", [note(ONLY_DUELS), deck_form(meta)])
    grouping, groups = meta.grouping, leading(meta, ARCHETYPES_WEIGHED)
    names, side = [grouping.names[group] for group in groups], grouping.side_numbers[groups]
    decks = grouping.total(meta.unfiltered.games > 0 if meta.filters.side else meta.decks)
    if decks[grouping.known].any():
        decks = decks * grouping.known
    usual = 100 * decks[groups] / totals(grouping.side_numbers, decks, 0)[side]
    field = _field(meta, names, usual)
    rivalry = without_mirrors(meta, meta.seats)
    overall = rates_by_deck("wr", meta.ledger, rivalry, grouping.of_deck, len(grouping), grouping.side_numbers)
    overall = overall.iloc[groups].reset_index(drop=True)
    frame = against_field(square(meta, rivalry, groups), overall, np.array(grouping.sides)[groups], field).join(overall)
    frame = frame.assign(
        name=names,
        name_link=meta.links("archetype", "archetype", names),
        side=[grouping.sides[group].title() for group in groups],
        expected_shrunk=frame["expected"].where(frame["wr_shrunk"].notna()),
    )
    frame = frame[(frame["wr_count"] > 0) & frame["expected"].notna() & grouping.known[groups]]
    given = {key: value for key, value in meta.request.GET.items() if key.startswith(FIELD_KEY)}
    values = {
        "shares": [
            (FIELD_KEY + name, name, grouping.sides[group].title(), f"{share:.4g}" if given else f"{share:.1f}")
            for name, group, share in sorted(
                zip(names, groups, field, strict=True), key=lambda row: grouping.sides[row[1]]
            )
        ],
        "is_set": bool(given),
        "reset": meta.link("bring"),
        "carried": meta.carried,
    }
    form = Part("field", values)
    if frame.empty:
        text = "No named archetype has games against this field yet."
        return Page("What to bring", [note(text), form, deck_form(meta)])
    columns: list[Column] = [Text("name", meta.group_title), *([Text("side", "Side")] if meta.ledger.sides else [])]
    known = Number("known", "Field met", "", "The share of this field against which it has games.", ".0%")
    frame = frame.sort_values(["expected_shrunk", "wr_count"], ascending=False, kind="stable")
    table = Table(
        "expected", "Expected win rates", frame, [*columns, EXPECTED, known, DECK_WIN_RATE], "", "archetype", "expected"
    )
    chart = Dots(table, "Against your field" if given else "Against the field so far", [EXPECTED], shows_adjusted=False)
    return Page("What to bring", [chart, form, table, deck_form(meta)], kept={k: str(v) for k, v in given.items()})


def _field(meta: DashboardRequest, names: list[str], usual: Floats) -> Floats:
    """The shares in the address. Once any is given, one that is missing or empty is 0."""
    given = [meta.request.GET.get(FIELD_KEY + name) for name in names]
    if all(text is None for text in given):
        return usual
    field = np.zeros(len(names))
    for place, text in enumerate(given):
        try:
            share = float((text or "0").strip(" %").replace(",", "."))
        except ValueError:
            share = -1
        if isfinite(share) and 0 <= share <= 1e6:
            field[place] = share
        else:
            meta.filters.faults.append(f"The share of {names[place]} was taken as 0: it must be a number, 0 or more.")
    if not field.any():
        meta.filters.faults.append("Every share was 0, so this is the field as played so far.")
        return usual
    return field
