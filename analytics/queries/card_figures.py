"""Every card metric for some seats: from the ledger what lists can show, and from the sums what needs a log."""

import numpy as np
import pandas as pd

from analytics.models import Label
from analytics.queries.selection import Selection
from analytics.stats.intervals import Numbers
from analytics.stats.lists import play_rates, pool_lists
from analytics.stats.rates import Facing, card_rates
from analytics.stats.sums import LOG_SUMS, totals
from analytics.store.ledger import Ledger, Seats
from analytics.store.months import log_sums

CARD_ARRAYS = ("lines", "swaps")
SELECTIONS_KEPT = 24


def card_figures(selection: Selection, card: int | None = None) -> pd.DataFrame:
    """`card_rates` with play rates, for every card that these seats held, drew or played.

    Given a `card`, other cards' GP is that of the games beside it. Most visitors ask for the same few selections, so
    the ledger keeps their figures.
    """
    kept, splits = selection.ledger.figures, tuple((name, *values) for name, values in selection.splits.items())
    key = (splits, selection.kinds is None or tuple(selection.kinds), selection.side, card)
    if (figures := kept.get(key)) is None:
        if len(kept) >= SELECTIONS_KEPT:
            kept.clear()
        figures = kept[key] = _figures(selection, selection.seats if card is None else selection.holding(card))
    return figures.copy()


def _figures(selection: Selection, counted: Seats) -> pd.DataFrame:
    ledger, seats = selection.ledger, selection.seats
    logged = ledger.games_of_played(counted.logged) if len(seats.logged) else None
    sums = pool_lists(ledger.played, ledger.players_of_played, *ledger.games_of_played(counted), logged)
    pooled = pd.DataFrame(sums, index=pd.Index(ledger.cards, name="card", dtype=object))
    if logged:
        pooled = _with_logs(pooled, selection)
    else:
        pooled[list(LOG_SUMS)] = 0.0
    plays = play_rates_of(ledger, selection.decks).reindex(pooled.index)
    if ledger.sides:
        pooled["side"] = plays["side"] = _sides(selection, plays["side"])
    shown = (pooled[["games", "played", "oh", "gd"]] > 0).any(axis="columns")
    if (unplayed := selection.decks & ledger.decks["unplayed"]).any():
        listed = np.flatnonzero(ledger.lists.total(ledger.lists.copies, unplayed))
        shown |= pooled.index.isin([ledger.cards[card] for card in listed])
    pooled = pooled[shown]
    return card_rates(pooled, _facing(selection)).join(plays, on="card")


def _with_logs(pooled: pd.DataFrame, selection: Selection) -> pd.DataFrame:
    ledger, every_log = selection.ledger, selection.seats.logged
    sums = log_sums(ledger.events, selection.splits, selection.kinds)
    texts = Label.texts(sums.index.tolist())
    spellings = {name.casefold(): name for name in (*texts.values(), *ledger.cards)}
    sums = sums.groupby(np.array([spellings[texts[label].casefold()] for label in sums.index], object)).sum()
    by_player = totals(ledger.decks["player"], every_log.games, 0)
    return pooled.join(sums, how="outer").fillna(0).assign(logged_mates=by_player @ by_player / len(every_log) - 1)


def play_rates_of(ledger: Ledger, decks: Numbers) -> pd.DataFrame:
    """In a game with sides, a card is compared with the lists of the side that plays it."""
    listed = decks & (ledger.decks["lines"] > 0)
    if not ledger.sides:
        return pd.DataFrame(play_rates(ledger.lists, listed), index=ledger.cards)
    of_side = [listed & ledger.on_side(side) for side in ledger.sides]
    playing = np.array([ledger.lists.total(ledger.lists.copies > 0, chosen) for chosen in of_side])
    side = playing.argmax(axis=0)
    among = np.array([chosen.sum() for chosen in of_side], np.float64)[side]
    sides = np.where(playing.any(axis=0), np.array(ledger.sides, object)[side], "")
    return pd.DataFrame(play_rates(ledger.lists, listed, among), index=ledger.cards).assign(side=sides)


def _sides(selection: Selection, known: "pd.Series[str]") -> "pd.Series[str]":
    """Each card's side. One that is in no list was shown by a record, whose sums tell the side."""
    sides = known.fillna("")
    for side in selection.ledger.sides if (sides == "").any() else ():
        sums = log_sums(selection.ledger.events, selection.on_side(side).splits, selection.kinds)
        sides[(sides == "") & sides.index.isin(Label.texts(sums.index.tolist()).values())] = side
    return sides


def _facing(selection: Selection) -> Facing:
    """Opponents are counted too unless a filter parts them. They cannot hold the same cards if they play sides."""
    ledger, seats = selection.ledger, selection.seats
    one_seat_a_game = np.count_nonzero(seats.leads) * 2 > len(seats)
    if ledger.sides or selection.kinds is not None or "went_first" in selection.splits or one_seat_a_game:
        return Facing()
    return Facing(len(seats), int(seats["shows_draws"].sum()))
