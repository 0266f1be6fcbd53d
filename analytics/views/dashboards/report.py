"""A period on one page, to print or to post: shares, movers, matchups, top lists and rising cards."""

from collections.abc import Iterator, Sequence

import pandas as pd

from analytics.archetypes.cluster_names import GATHERED
from analytics.archetypes.resources import resources_of
from analytics.queries.changes import play_rate_changes, share_changes
from analytics.views.base import DashboardRequest, Page
from analytics.views.columns import Number, Text
from analytics.views.dashboards.front import CHANGE, NO_NAMES, top_decks
from analytics.views.dashboards.matchups import matchup_chart
from analytics.views.finishes import Finish, winners
from analytics.views.layout import dashboard
from analytics.views.sections import Bars, Part, Section, Table, note

DECKS_CHARTED = 12
MOVERS_EACH_WAY = 5
RISING_CARDS = 10
TOP_LISTS = 9
ROWS_POSTED = 8
# Of a share or a play rate. A smaller one would be shown as 0.0.
LEAST_CHANGE = 0.0005
NOTHING_BEFORE = "Movers and rising cards need a period with decks before this one. Choose a shorter or a later period."


@dashboard("report", ["lines"], is_front=True)
def report(meta: DashboardRequest) -> Page:
    changes = share_changes(meta)
    shares, movers, rising = top_decks(meta, changes), _movers(meta, changes), _rising_cards(meta)
    won = winners(meta, TOP_LISTS)
    sections: list[Section] = [] if shares else [note(NO_NAMES)]
    for table in shares:
        sections += [Bars(table, table.title, "share", DECKS_CHARTED), table.fold("Table of shares and win rates")]
    sections += [note(NOTHING_BEFORE, "Movers")] if changes is None else _charted(movers, "change")
    sections += matchup_chart(meta)
    sections += [Part("winners", {"title": "Top lists", "finishes": won})] if won else []
    sections += _charted(rising, "change")
    link = meta.request.build_absolute_uri(meta.lasting_link("report"))
    text = "\n".join([*_as_text(meta, shares, [movers, rising], won), "", link])
    return Page(f"Report: {meta.days}", [Part("report_tools", {"text": text, "link": link}), *sections])


def _charted(table: Table | None, key: str) -> list[Section]:
    return [Bars(table, table.title, key, table.count), table.fold(f"Table of {table.title.lower()}")] if table else []


def _movers(meta: DashboardRequest, changes: pd.DataFrame | None) -> Table | None:
    if changes is None:
        return None
    moved = changes[(changes["change"].abs() >= LEAST_CHANGE) & (changes["name"] != GATHERED)]
    moved = moved.sort_values("change", ascending=False, kind="stable")
    frame = pd.concat(
        [moved.query("change > 0").head(MOVERS_EACH_WAY), moved.query("change < 0").tail(MOVERS_EACH_WAY)]
    )
    links = meta.links("archetype", "archetype", frame["name"].tolist())
    frame = frame.assign(name_link=[link * (group >= 0) for link, group in zip(links, frame["group"], strict=True)])
    return _changes_table(meta, "movers", "Movers", frame, "Deck", "share")


def _rising_cards(meta: DashboardRequest) -> Table | None:
    if (changes := play_rate_changes(meta)) is None:
        return None
    resources, rising = resources_of(meta.game), changes[changes["change"] >= LEAST_CHANGE]
    frame = rising.loc[[name not in resources for name in rising["name"]]].nlargest(RISING_CARDS, "change")
    frame = frame.assign(card=frame["name"], card_link=meta.links("card", "name", frame["name"].tolist()))
    return _changes_table(meta, "rising-cards", "Rising cards", frame, "Card", "play rate")


def _changes_table(
    meta: DashboardRequest, id: str, title: str, frame: pd.DataFrame, noun: str, figure: str
) -> Table | None:
    if frame.empty:
        return None
    columns = [Text("card" if "card" in frame else "name", noun), CHANGE, Number("now", "Now", figure, style=".1%")]
    text = f"The change in {figure}, in points, against {meta.filters.before}."
    return Table(id, title, frame, [*columns, Number("before", "Before", figure, style=".1%")], text, noun.lower())


def _as_text(
    meta: DashboardRequest, shares: Sequence[Table], changes: Sequence[Table | None], won: Sequence[Finish]
) -> Iterator[str]:
    """Plain lines, which read well in a chat or a forum as they are."""
    yield f"{meta.subject}, {meta.days}"
    for table in shares:
        yield from ("", f"{table.title}:")
        rate = "match" if "match" in table.frame else "wr"
        for place, row in enumerate(table.frame.head(ROWS_POSTED).to_dict("records"), 1):
            wins = "" if pd.isna(row[f"{rate}_shrunk"]) else f", wins {row[rate]:.0%}"
            yield f"{place}. {row['name']}: {row['share']:.1%}{wins}"
    for table in filter(None, changes):
        yield from ("", f"{table.title}:")
        yield from (
            f"- {row['name']}: {row['before']:.1%} to {row['now']:.1%}" for row in table.frame.to_dict("records")
        )
    if won:
        yield from ("", "Winners:")
        yield from (f"- {each.player} with {each.deck}, at {each.event.name}" for each in won[:ROWS_POSTED])
