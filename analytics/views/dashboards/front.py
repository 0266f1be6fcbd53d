"""What a game's meta opens on: the top decks, and the lists that have won lately."""

from dataclasses import replace

import numpy as np
import pandas as pd

from analytics.archetypes.cluster_names import GATHERED
from analytics.archetypes.resources import resources_of
from analytics.queries.breakdowns import archetype_figures, without_mirrors
from analytics.queries.changes import share_changes
from analytics.stats.clusters import key_cards
from analytics.views.base import DashboardRequest, Page
from analytics.views.columns import Change, Column, Estimate, Share, Text
from analytics.views.finishes import best_finishes, winners
from analytics.views.layout import dashboard
from analytics.views.metrics import DECK_WIN_RATE, MATCH_RATE, SHARE
from analytics.views.sections import Part, Section, Table, note

DECKS_SHOWN = 20
DECKS_OF_A_SIDE = 10
KEY_CARDS = 3
WINNERS_SHOWN = 9
NO_NAMES = "None of these decks has a list or a name, so there are no archetypes to show."
CHANGE = Change(
    "change",
    "Change",
    "in points",
    "Its share now, less its share in the period before. It is bold where chance alone is unlikely to explain it.",
    unit="points",
)


@dashboard("front", ["lines"], is_front=True)
def front(meta: DashboardRequest) -> Page:
    sections: list[Section] = [*top_decks(meta, share_changes(meta))] or [note(NO_NAMES)]
    if won := winners(meta, WINNERS_SHOWN, among_latest=3 * WINNERS_SHOWN):
        sections.append(
            Part("winners", {"title": "Recent winning lists", "finishes": won, "link": meta.link("events")})
        )
    return Page("Top decks", sections)


def top_decks(meta: DashboardRequest, changes: pd.DataFrame | None) -> list[Table]:
    """A table for each side, by share. The gathered tiny clusters come last."""
    if not meta.commonest:
        return []
    frame = archetype_figures(meta, without_mirrors(meta, meta.seats))
    columns: list[Column] = [Text("name", "Deck"), Share("share", "Share", "", SHARE.meaning, has_par=False)]
    if changes is not None:
        frame = frame.join(changes[changes["group"] >= 0].set_index("group").filter(regex="^change|^before"))
        columns.append(CHANGE)
    if len(meta.seats):
        columns.append(_win_rate(frame))
    frame = frame.iloc[sorted(meta.commonest, key=lambda group: meta.grouping.names[group] == GATHERED)]
    sides = {str(side): rows for side, rows in frame.groupby("side")}
    shown = {side: meta.first_rows(rows, DECKS_OF_A_SIDE if side else DECKS_SHOWN) for side, rows in sides.items()}
    details = _details(meta, [group for rows in shown.values() for group in rows.index])
    columns += [Text("best", "Best finish")] if details["best"].any() else []
    return [
        Table(
            f"top-{side.lower()}-decks" if side else "top-decks",
            f"{side} decks" if side else "Decks by share",
            rows.join(details),
            columns,
            _caption(meta, sides[side], is_compared=changes is not None),
            "deck",
            "share",
            total=len(sides[side]),
            style="top-decks",
        )
        for side, rows in shown.items()
    ]


def _win_rate(frame: pd.DataFrame) -> Estimate:
    return (
        replace(MATCH_RATE, meaning=f"{MATCH_RATE.meaning} Mirrors are left out.")
        if "match" in frame
        else DECK_WIN_RATE
    )


def _caption(meta: DashboardRequest, rows: pd.DataFrame, *, is_compared: bool) -> str:
    against = f", against {meta.filters.before}" if is_compared else ""
    return f"{rows['share_count'].sum():,} known decks, {meta.days}{against}."


def _details(meta: DashboardRequest, groups: list[int]) -> pd.DataFrame:
    """For each of these groups, its link, the cards that it is known by, and its best finish."""
    ledger, grouping, resources = meta.ledger, meta.grouping, resources_of(meta.game)
    names, listed = [grouping.names[group] for group in groups], meta.decks & (ledger.decks["lines"] > 0)
    cores = key_cards(
        ledger.lists, np.where(listed, grouping.of_deck, -1), groups, ledger.cards, resources.among(ledger)
    )
    best = best_finishes(meta, groups)
    columns = {
        "name_link": meta.links("archetype", "archetype", names),
        # A leader, or a card that a cluster is named after, is in the name already.
        "name_detail": [
            "" if name == GATHERED else " · ".join([card for card in cards if card not in name][:KEY_CARDS])
            for name, cards in zip(names, cores, strict=True)
        ],
        "best": [best[group].place if group in best else "" for group in groups],
        "best_detail": [best[group].event.name if group in best else "" for group in groups],
        "best_link": [best[group].link if group in best else "" for group in groups],
        "best_order": [best[group].rank if group in best else "" for group in groups],
    }
    return pd.DataFrame(columns, index=groups)
