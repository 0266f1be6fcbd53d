"""How a period differs from the one before it: the archetypes' shares, and the cards' play rates."""

import numpy as np
import pandas as pd

from analytics.queries.card_figures import play_rates_of
from analytics.queries.metagame import Metagame
from analytics.queries.selection import Selection
from analytics.stats.records import proportions
from analytics.stats.sums import totals
from analytics.store.spellings import spelling_key


def share_changes(meta: Metagame) -> pd.DataFrame | None:
    """`_compared` for each known group of either period. `group` is its number now, or -1 if it has gone."""
    if meta.earlier is None:
        return None
    now, before = (_shares(selection, by_family=meta.by_family) for selection in (meta.selection, meta.earlier))
    if before.empty:
        return None
    frame = _compared(now, before[before["side"].isin(now["side"])], "share")
    return frame.assign(group=now["group"].reindex(frame.index, fill_value=-1))


def play_rate_changes(meta: Metagame) -> pd.DataFrame | None:
    """`_compared` for each card that a list of either period plays."""
    if meta.earlier is None:
        return None
    now, before = map(_play_rates, (meta.selection, meta.earlier))
    return None if now.empty or before.empty else _compared(now, before, "play")


def _shares(selection: Selection, *, by_family: bool) -> pd.DataFrame:
    grouping = selection.ledger.grouping(by_family=by_family)
    side, decks = grouping.side_numbers, grouping.total(selection.decks) * grouping.known
    field = totals(side, decks, 0)[side]
    frame = proportions("share", decks, field).assign(name=grouping.names, side=grouping.sides, group=range(len(side)))
    # A name says its side only where both sides have it, which may be so in one period alone.
    names = (name.removesuffix(f" ({its.title()})") for name, its in zip(grouping.names, grouping.sides, strict=True))
    keys = [f"{its} {spelling_key(name)}" for name, its in zip(names, grouping.sides, strict=True)]
    return frame.set_axis(keys)[decks > 0]


def _play_rates(selection: Selection) -> pd.DataFrame:
    frame = play_rates_of(selection.ledger, selection.decks)
    frame = frame[frame["lists"] > 0]
    frame = frame.assign(name=frame.index, side=frame.get("side", ""), play_count=frame["lists"] / frame["play"])
    return frame.set_axis([name.casefold() for name in frame.index])


def _compared(now: pd.DataFrame, before: pd.DataFrame, key: str) -> pd.DataFrame:
    """`name`, `side`, `now`, `before`, and their `change` with Newcombe's interval. What a period lacks is 0 there."""
    frame = now[["name", "side"]].combine_first(before[["name", "side"]])
    rates = []
    for part in (now, before):
        trials = frame["side"].map(part.groupby("side")[f"{key}_count"].max()).fillna(0).to_numpy(np.float64)
        rates.append(proportions("rate", part[key].reindex(frame.index, fill_value=0).to_numpy() * trials, trials))
    (new, new_low, new_high, count), (old, old_low, old_high, _) = (each.to_numpy().T for each in rates)
    return frame.assign(
        now=new,
        before=old,
        change=new - old,
        change_low=new - old - np.hypot(new - new_low, old_high - old),
        change_high=new - old + np.hypot(new_high - new, old - old_low),
        change_count=count,
    )
