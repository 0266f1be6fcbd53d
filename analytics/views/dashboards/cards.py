"""Every card's win rates, and mulligans."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from analytics.archetypes.resources import resources_of
from analytics.queries.breakdowns import rates_by_seat
from analytics.queries.card_figures import CARD_ARRAYS, card_figures
from analytics.stats.records import proportions
from analytics.store.ledger import Seats
from analytics.store.packing import UNKNOWN
from analytics.views.base import DashboardRequest, Page
from analytics.views.columns import Column, Estimate, Number, Text
from analytics.views.layout import dashboard
from analytics.views.metrics import (
    COPIES,
    DRAW_METRICS,
    GP,
    IMPACT,
    PLAY_RATE,
    PLAYED,
    SHARE,
    TURN,
    WIN_RATE,
    adjusted,
)
from analytics.views.sections import Dots, Part, Section, Table, note

DECKS_NAMED = 3
MULLIGANS = ("Kept the first hand", "One mulligan", "Two or more")


@dashboard("meta", CARD_ARRAYS)
def cards(meta: DashboardRequest) -> Page:
    group = meta.group_named("archetype")
    selection, picker = meta.of_group(group), meta.picker("archetype", "In decks of", group, "Every archetype")
    title = "Card win rates" + (f" in {picker.chosen}" if picker.chosen else "")
    frame = card_figures(selection)
    sections: list[Section] = [_top_decks(meta)] if group is None and meta.commonest else []
    if frame.empty:
        return Page(
            title, [*sections, Part("no_lists", {"has_games": len(selection.seats)})], selection.seats, [picker]
        )
    frame["card_link"] = meta.links("card", "name", frame["card"].tolist(), archetype=picker.chosen)
    logged = logged_metrics(frame)
    columns: list[Column] = [Text("card", "Card")]
    if meta.ledger.sides:
        frame["side"] = frame["side"].str.title()
        columns.append(Text("side", "Side"))
    listed = [GP, PLAY_RATE] if frame["gp"].any() or frame["play"].gt(0).any() else []
    if listed:
        columns += [adjusted(GP, "GP win rate"), *listed, COPIES]
    else:
        frame = frame.sort_values(["played_wr_shrunk", "played"], ascending=False, kind="stable")
    columns += [*logged, *([TURN] if PLAYED in logged else [])]
    if listed:
        columns += [
            Number("games", "Games", meaning="Games with the card in the deck, once for each player who had it."),
            Number("players", "Players", meaning="Different players who had the card in their deck."),
        ]
    metrics = [*listed, *logged]
    if not len(selection.seats):
        frame, metrics = frame.sort_values("play", ascending=False, kind="stable"), [PLAY_RATE]
    leading = [*metrics[:2], *([COPIES] if listed else []), *([IMPACT] if IMPACT in logged else [])]
    order = "gp_wr_shrunk" if len(selection.seats) else "play"
    table = Table("cards", "All cards", frame, columns, noun="card", order=order, leading=leading)
    # Impact is the better metric, but only once logs let it rank most of the cards.
    if frame["impact_shrunk"].count() * 2 > frame["gp_wr_shrunk"].count():
        metrics.sort(key=lambda metric: metric is not IMPACT)
    first, *resources = _with_resources_apart(meta, table)
    sections += [first, Dots(first, "At a glance", metrics, meta.par), *resources]
    sections += [*why_no_draws(meta, logged), *mulligans(meta, selection.seats)]
    return Page(title, sections, selection.seats, [picker], decks=selection.decks)


def _top_decks(meta: DashboardRequest) -> Part:
    """This page's address is the game's own, so it shows the way to the front."""
    names = [meta.grouping.names[group] for group in meta.commonest[:DECKS_NAMED]]
    return Part("top_decks_line", {"decks": names, "link": meta.link("front")})


def _with_resources_apart(meta: DashboardRequest, table: Table) -> list[Table]:
    """Only loaded cards tell every land. A download of the cards has them all."""
    if not meta.rulebook.faces or not meta.rulebook.plain.game.resource:
        return [table]
    resources, frame = resources_of(meta.game), table.frame
    apart = np.array([name in resources for name in frame["card"].tolist()], bool)
    if not apart.any() or apart.all() or meta.request.GET.get("download", "").startswith(table.id):
        return [table]
    title = f"{resources.type.title()} cards"
    return [
        replace(table, title="Cards", frame=frame[~apart]),
        replace(table, id=resources.type, title=title, frame=frame[apart]),
    ]


def logged_metrics(frame: pd.DataFrame) -> list[Estimate]:
    """Those that some card of the frame has."""
    has_draws = frame["oh"].any() or frame["gih"].any() or frame["gns"].any()
    # Impact needs a verified game, and GNS a list.
    lacking = {"impact": not frame["impact_games"].any(), **dict.fromkeys(("gns_wr", "iih"), not frame["gns"].any())}
    drawn = [metric for metric in DRAW_METRICS if has_draws and not lacking.get(metric.key)]
    return [*drawn, *([PLAYED] if frame["played"].any() else [])]


def why_no_draws(meta: DashboardRequest, logged: Sequence[Estimate]) -> list[Section]:
    if IMPACT in logged or meta.ruleset is None:
        return []
    if set(logged) & set(DRAW_METRICS):
        return [note("Impact is absent: it needs verified games, and these replays are only audited.")]
    reason = "none of these games has a log or a replay. Players can upload one on their match page"
    if PLAYED in logged:
        reason = "these games have only text logs, which show plays but no draws"
    text = f"Impact and the win rates in hand are absent: they need to know what was drawn, and {reason}."
    return [note(text)]


def mulligans(meta: DashboardRequest, seats: Seats) -> list[Section]:
    logged = seats.logged.where(seats.logged["mulligans"] != UNKNOWN)
    if not len(logged):
        return []
    times = np.minimum(logged["mulligans"], len(MULLIGANS) - 1)
    rates = rates_by_seat("wr", meta.ledger, logged, times, len(MULLIGANS)).drop(columns="wr_shrunk")
    rates = rates.assign(name=MULLIGANS, name_order=range(len(MULLIGANS))).query("wr_count > 0")
    games = rates["wr_count"].to_numpy()
    frame = rates.join(proportions("share", games, np.full(len(games), len(logged)), games).set_axis(rates.index))
    share = Estimate(SHARE.key, "Share", "of games", "How often players did this, in games with a log or a replay.")
    text = "Players send back their worst hands, so the gap shows the cost of a bad hand, not of the choice."
    return [Table("mulligans", "Mulligans", frame, [Text("name", "Opening"), share, WIN_RATE], text)]
