"""Every card metric for some seats: from the ledger what lists can show, and from the sums what needs a log."""

import numpy as np
import pandas as pd

from analytics.models import Label
from analytics.queries.selection import Selection
from analytics.stats.intervals import Floats, Numbers
from analytics.stats.lists import Lists, play_rates, pool_lists, pool_logged
from analytics.stats.rates import Facing, card_rates
from analytics.stats.sums import LOG_SUMS, totals
from analytics.store.ledger import Ledger, Seats
from analytics.store.months import log_sums
from tournaments.events.models import Evidence

CARD_ARRAYS = ("lines", "swaps")


def card_figures(selection: Selection, holders: Seats | None = None) -> pd.DataFrame:
    """`card_rates` with play rates, for every card that these seats held, drew or played.

    For one card's figures give its `holders`, which is quicker. Other cards' GP is then that of the games beside it.
    """
    ledger, seats = selection.ledger, selection.seats
    counted = seats if holders is None else holders
    pooled = pd.DataFrame(pool_lists(*_rows(ledger, counted)), index=pd.Index(ledger.cards, name="card", dtype=object))
    if (seats["evidence"] >= Evidence.AUDITED).any():
        pooled = _with_logs(pooled, selection, counted)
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


def _rows(ledger: Ledger, seats: Seats) -> tuple[Lists, Numbers, Floats, Floats]:
    """The lists and the swaps of these seats, with each row's player, games and wins."""
    decks, swapped = seats.games > 0, seats.where(seats["swaps"] > 0)
    rows = ledger.lists.take(decks) + ledger.swaps.take(ledger.swaps_among(seats))
    player = ledger.decks["player"]
    return (
        rows,
        np.concatenate([player[decks], player.take(swapped["deck"])]),
        np.concatenate([seats.games[decks], np.ones(len(swapped))]),
        np.concatenate([seats.wins[decks], swapped["won"]]),
    )


def _with_logs(pooled: pd.DataFrame, selection: Selection, counted: Seats) -> pd.DataFrame:
    ledger, logged = selection.ledger, counted.where(counted["evidence"] >= Evidence.AUDITED)
    if logged is not counted:
        rows, player, games, _ = _rows(ledger, logged)
        pooled = pooled.assign(**pool_logged(rows, player, games))
    else:
        pooled = pooled.assign(logged_gp=pooled["gp"], logged_pairs=pooled["gp_player_sq"] - pooled["gp_sq"])
    sums = log_sums(ledger.events, selection.splits, selection.kinds)
    texts = Label.texts(sums.index.tolist())
    spellings = {name.casefold(): name for name in (*texts.values(), *ledger.cards)}
    sums = sums.groupby(np.array([spellings[texts[label].casefold()] for label in sums.index], object)).sum()
    every_log = (
        logged if counted is selection.seats else selection.seats.where(selection.seats["evidence"] >= Evidence.AUDITED)
    )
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
