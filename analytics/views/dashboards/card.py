"""One card: by archetype, by number of copies, over time, and what it is played with."""

from dataclasses import replace

import numpy as np
import pandas as pd
from django.http import Http404

from analytics.queries.breakdowns import periods_of, rates_by_deck, rates_by_seat
from analytics.queries.card_figures import CARD_ARRAYS, card_figures
from analytics.stats.intervals import Numbers, ratio
from analytics.stats.lists import play_rates
from analytics.stats.records import proportions
from analytics.stats.sums import totals
from analytics.store.ledger import Seats
from analytics.views.base import DashboardRequest, Page
from analytics.views.columns import Estimate, Number, Text
from analytics.views.dashboards.cards import logged_metrics, why_no_draws
from analytics.views.layout import dashboard
from analytics.views.metrics import COPIES, GP, PLAY_RATE, PLAYED, TURN, WIN_RATE, adjusted
from analytics.views.sections import Dots, Lines, Part, Section, Table, Tile, note, tiles
from tournaments.cards.display.card_face import card_face

WITH = Estimate("with", "With it", "win rate", "The win rate in games with the card in the deck, each counted once.")
WITHOUT = Estimate(
    "without",
    "Without it",
    "win rate",
    "The win rate of listed decks in games without the card. Players choose their lists, so the gap is a hint, not "
    "the card's effect.",
)
MOST_COPIES_APART = 8


@dashboard("meta", CARD_ARRAYS)
def card(meta: DashboardRequest) -> Page:
    if not (name := meta.request.GET.get("name", "")):
        raise Http404("Choose a card from the table of cards.")
    ledger, group = meta.ledger, meta.group_named("archetype")
    name = name if name.casefold() in ledger.card_numbers else meta.rulebook.spelling(name)
    selection, picker = meta.of_group(group), meta.picker("archetype", "In decks of", group, "Every archetype")
    seats, number = selection.seats, ledger.card_numbers.get(name.casefold(), -1)
    seats = seats.having("copies", ledger.copies_of(number).take(seats["row"]))
    holders = seats.where(seats["copies"] > 0)
    figures = card_figures(selection, None if holders is seats else number)
    own = figures[figures["card"].str.casefold() == name.casefold()]
    if own.empty:
        return Page(
            "No such card", [note(f"No deck in these games has “{name[:80]}”.")], seats, [picker], {"name": name}
        )

    name, logged = own["card"].iloc[0], logged_metrics(own)
    figure_tiles = [
        Tile.of(metric, own) for metric in ([GP, PLAY_RATE] if len(holders) or own["play"].gt(0).any() else []) + logged
    ]
    if PLAYED in logged:
        figure_tiles.append(Tile("Turn first played", f"{own['turn'].iloc[0]:.1f}", "on average", TURN.meaning))
    face = card_face(meta.rulebook, name)
    sections: list[Section] = [Part("face", {"face": face})] if face else []
    sections.append(tiles(*figure_tiles))
    sections += why_no_draws(meta, logged_metrics(figures))
    if len(holders) or own["play"].gt(0).any():
        # Only a deck with a list, and of a side that plays the card, could have had it.
        could = selection.decks & (ledger.decks["lines"] > 0)
        if ledger.sides and own["side"].iloc[0]:
            could &= ledger.on_side(own["side"].iloc[0])
        seats = seats.where(could.take(seats["deck"]) | (seats["copies"] > 0))
        registered = np.where(could, ledger.lists.copies_of(number), 0)
        sections += [
            _by_archetype(meta, name, seats, holders, could, registered),
            *_by_copies(meta, seats),
            *_over_time(meta, name, holders, could, registered),
            _played_with(meta, name, figures, could, registered, picker.chosen),
        ]
    title = name + (f" in {picker.chosen}" if picker.chosen else "")
    return Page(title, sections, selection.seats, [picker], {"name": name})


def _play_rates(group: Numbers, groups: int, could: Numbers, registered: Numbers) -> pd.DataFrame:
    playing = totals(group, registered > 0, groups)
    frame = proportions("play", playing, totals(group, could, groups))
    return frame.assign(lists=playing, copies=ratio(totals(group, registered, groups), playing))


def _by_archetype(
    meta: DashboardRequest, name: str, seats: Seats, holders: Seats, could: Numbers, registered: Numbers
) -> Table:
    ledger, grouping = meta.ledger, meta.grouping
    parts = [
        _play_rates(grouping.of_deck, len(grouping), could, registered),
        rates_by_deck("with", ledger, holders, grouping.of_deck, len(grouping)),
        rates_by_deck("without", ledger, seats.where(seats["copies"] == 0), grouping.of_deck, len(grouping)),
    ]
    links = meta.links("card", "archetype", grouping.names, name=name)
    frame = pd.concat(parts, axis="columns").assign(name=grouping.names, name_link=links)
    frame = frame[(frame["with_count"] > 0) | (frame["lists"] > 0)].sort_values(
        "with_count", ascending=False, kind="stable"
    )
    columns = [Text("name", meta.group_title), PLAY_RATE, COPIES, WITH, WITHOUT]
    text = "Choose one to see every figure of the card in those decks alone."
    return Table("archetypes", "By archetype", meta.first_rows(frame), columns, text, "archetype", total=len(frame))


def _by_copies(meta: DashboardRequest, seats: Seats) -> list[Section]:
    copies = np.minimum(seats["copies"], MOST_COPIES_APART)
    names = [
        "None",
        "1 copy",
        *(f"{count} copies" for count in range(2, MOST_COPIES_APART)),
        f"{MOST_COPIES_APART} or more",
    ]
    frame = rates_by_seat("wr", meta.ledger, seats, copies, len(names)).assign(name=names, name_order=range(len(names)))
    columns = [Text("name", "In the deck"), WIN_RATE, adjusted(WIN_RATE, "win rate")]
    table = Table("copies", "Table by number of copies", frame[frame["wr_count"] > 0], columns, folded=True)
    return [Dots(table, "By number of copies", [WIN_RATE], meta.par, order="given"), table]


def _over_time(meta: DashboardRequest, name: str, holders: Seats, could: Numbers, registered: Numbers) -> list[Section]:
    if len(periods := periods_of(meta.ledger)) < 2:
        return [note("These events were all on one day, so there is no trend to show yet.", "Over time")]
    parts = [
        _play_rates(periods.of_deck, len(periods), could, registered),
        rates_by_deck("with", meta.ledger, holders, periods.of_deck, len(periods)),
    ]
    frame = pd.concat(parts, axis="columns").assign(name=name, period=periods.titles, period_order=range(len(periods)))
    columns = [Text("period", periods.unit), PLAY_RATE, COPIES, WITH]
    table = Table("trend", "Table over time", frame[frame["play_count"] > 0], columns, folded=True)
    return [Lines(table, "Over time", [PLAY_RATE, WITH], meta.par), table]


def _played_with(
    meta: DashboardRequest, name: str, figures: pd.DataFrame, could: Numbers, registered: Numbers, archetype: str
) -> Table:
    ledger = meta.ledger
    frame = pd.DataFrame(play_rates(ledger.lists, registered > 0), index=ledger.cards)
    frame["elsewhere"] = play_rates(ledger.lists, could & (registered == 0))["play"]
    together = figures.set_index("card")[[GP.count, *(GP.key + end for end in ("", "_low", "_high", "_shrunk"))]]
    frame = frame[frame["lists"] > 0].drop(name, errors="ignore").join(together, how="inner")
    frame = frame.assign(card=frame.index, pull=frame["play"] - frame["elsewhere"].fillna(0))
    frame = frame.sort_values("pull", ascending=False, kind="stable")
    shown = meta.first_rows(frame)
    shown = shown.assign(card_link=meta.links("card", "name", shown["card"].tolist(), archetype=archetype))
    columns = [
        Text("card", "Card"),
        replace(PLAY_RATE, title="Beside it", meaning="The share of the lists with this card that play the other too."),
        Number(
            "elsewhere", "Elsewhere", "of lists", "The other card's play rate in the lists without this one.", ".1%"
        ),
        COPIES,
        replace(
            GP,
            title="Together",
            gloss="win rate",
            in_files="",
            meaning="The other card's GP win rate in games with both.",
        ),
    ]
    text = "First come the cards that are most tied to it."
    return Table("companions", "Played with", shown, columns, text, "card", total=len(frame))
