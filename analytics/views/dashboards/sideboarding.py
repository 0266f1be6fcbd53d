"""What an archetype keeps in its sideboard, what it swaps in a matchup, and how it fares before and after."""

from dataclasses import replace

import numpy as np
import pandas as pd

from analytics.queries.breakdowns import without_mirrors
from analytics.queries.matchups import duels_of
from analytics.stats.intervals import Sample, ratio
from analytics.stats.lists import Lists, pool_lists
from analytics.stats.matchups import matchup_rates
from analytics.stats.records import estimates, proportions
from analytics.stats.sums import totals
from analytics.store.ledger import Seats
from analytics.views.base import DashboardRequest, Page
from analytics.views.columns import Estimate, Number, Text
from analytics.views.dashboards.archetype import TYPICAL, chosen_group, typical_cards, with_card_links
from analytics.views.layout import dashboard
from analytics.views.metrics import COPIES, PLAY_RATE
from analytics.views.sections import Section, Table, Tile, note, tiles

BEFORE = Estimate("before", "Game one", "win rate", "The win rate in first games, played with the registered lists.")
AFTER = Estimate("after", "Later games", "win rate", "The win rate in the games after the first, with sideboards.")


@dashboard("sideboarding", ("lines", "swaps", "sideboards"), needs_games=True)
def sideboarding(meta: DashboardRequest) -> Page:
    grouping, group = meta.grouping, chosen_group(meta)
    rival = meta.group_named("against") if meta.is_duels else None
    name, own = grouping.names[group], meta.of_group(group).seats
    pickers = [meta.picker("archetype", "Playing", group)]
    seats = own
    if meta.is_duels:
        pickers.append(meta.picker("against", "Against", rival, "Any deck"))
        seats = own if rival is None else own.where(grouping.of_deck.take(own["rival"]) == rival)
    title = f"Sideboarding with {name}" + ("" if rival is None else f" against {grouping.names[rival]}")
    if not len(seats):
        return Page(title, [note("They have not met in these games.")], seats, pickers)

    sections: list[Section] = []
    ordered = seats.where(seats["game_one"] >= 0)
    if len(ordered) and meta.is_duels:
        counted = without_mirrors(meta, ordered) if rival is None else ordered
        overall = _before_and_after(meta, counted.having("group", np.zeros(len(counted), np.int32)), 1)
        sections.append(tiles(Tile.of(BEFORE, overall), Tile.of(AFTER, overall)))
    swaps = _swaps(meta, name, seats)
    held = _sideboards(meta, name, own)
    sections += [*swaps, held] if isinstance(swaps[0], Table) else [held, *swaps]
    if not len(ordered):
        text = "These matches were reported as bare scores, so nothing tells game one from the later games."
        sections.append(note(text, "Before and after"))
    elif rival is None and meta.is_duels:
        sections.append(_by_matchup(meta, name, without_mirrors(meta, ordered)))
    return Page(title, sections, seats, pickers)


def _before_and_after(meta: DashboardRequest, seats: Seats, groups: int) -> pd.DataFrame:
    """The seats must have a `group`."""
    rates = matchup_rates(duels_of(meta, seats.having("cell", seats["group"] * 2 + seats["game_one"])), groups * 2)
    halves = [
        rates.iloc[game_one::2].reset_index(drop=True).set_axis(rates.columns.str.replace("wr", key), axis="columns")
        for key, game_one in (("before", 1), ("after", 0))
    ]
    return pd.concat(halves, axis="columns")


def _by_matchup(meta: DashboardRequest, name: str, seats: Seats) -> Table:
    grouping = meta.grouping
    frame = _before_and_after(meta, seats.having("group", grouping.of_deck.take(seats["rival"])), len(grouping))
    frame = frame.assign(
        name=grouping.names,
        name_link=meta.links("sideboarding", "against", grouping.names, archetype=name),
        games=frame["before_count"] + frame["after_count"],
    )
    frame = frame[frame["games"] > 0].sort_values("games", ascending=False, kind="stable")
    text = "Choose an opponent to see the plan against it."
    columns = [Text("name", "Against"), BEFORE, AFTER]
    return Table("matchups", "Before and after", meta.first_rows(frame), columns, text, "opponent", total=len(frame))


def _sideboards(meta: DashboardRequest, name: str, seats: Seats) -> Section:
    listed = (seats.games > 0) & (meta.ledger.decks["lines"] > 0)
    frame = typical_cards(meta, listed, sideboard=True)
    if frame.empty:
        return note("None of these lists has a sideboard.", "In the sideboard")
    share = replace(PLAY_RATE, meaning="The share of these lists with the card in their sideboard.")
    columns = [Text("card", "Card"), share, COPIES, TYPICAL]
    return Table("sideboard", "In the sideboard", with_card_links(meta, frame, name), columns, "", "card", "play")


def _swaps(meta: DashboardRequest, name: str, seats: Seats) -> list[Section]:
    ledger = meta.ledger
    later = seats.where((seats["game_one"] == 0) & (ledger.decks["lines"] > 0).take(seats["deck"]))
    recorded = later.where(~later["assumed"])
    swapped = recorded.where(recorded["swaps"] > 0)
    if not len(swapped):
        text = (
            "No swap was recorded in these games. Players can record theirs on the match page, and a verified log "
            "shows it too. Until then, later games are counted from the registered list."
        )
        return [note(text, "What comes in and goes out")]
    swaps = ledger.swaps.take(ledger.swaps_among(swapped))
    text = f"From the {len(recorded):,} later games, of {len(later):,}, in which the deck as played is known."
    return [
        _moves(meta, name, key, title, _only(swaps, sign), swapped, recorded, text)
        for key, title, sign in (("in", "What comes in", 1), ("out", "What goes out", -1))
    ]


def _only(swaps: Lists, sign: int) -> Lists:
    """The copies that each swap moved one way."""
    moved = np.maximum(sign * (swaps.copies - swaps.before), 0)
    return replace(swaps, copies=moved, before=np.zeros_like(moved))


def _moves(
    meta: DashboardRequest, name: str, key: str, title: str, moved: Lists, swapped: Seats, recorded: Seats, text: str
) -> Table:
    once = np.ones(len(swapped))
    did = replace(moved, copies=np.sign(moved.copies))
    pooled = pd.DataFrame(pool_lists(did, swapped["player"], once, swapped["won"].astype(np.float64)))
    games = pooled["games"].to_numpy()
    # A player follows one plan game after game, so it is players who are independent here.
    by_player = totals(recorded["player"], np.ones(len(recorded)), 0)
    independent = np.full(len(games), len(recorded) ** 2 / (by_player @ by_player))
    often = proportions("often", games / len(recorded) * independent, independent, games)
    frame = pd.concat([often, estimates("wr", Sample.of(pooled, "gp"))], axis="columns")
    frame = frame.assign(card=meta.ledger.cards, copies=ratio(moved.total(moved.copies, once), games))
    frame = frame[games > 0].sort_values(["often", "card"], ascending=[False, True])
    columns = [
        Text("card", "Card"),
        Estimate("often", "How often", "of later games", "The share of these games for which the card was moved."),
        Number("copies", "Copies", "when moved", "The average number of copies moved.", ".1f"),
        Estimate("wr", "Win rate", "when moved", "The win rate in the games for which the card was moved."),
    ]
    return Table(key, title, with_card_links(meta, frame, name), columns, text, "card", "often")
