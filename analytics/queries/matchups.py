"""Win rates of one archetype against another."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from analytics.queries.metagame import Metagame
from analytics.stats.matchups import Duels, matchup_rates, with_other_view
from analytics.store.ledger import Seats

MOST_DOWNLOADED = 300


def leading(meta: Metagame, most: int) -> list[int]:
    """The most played groups of each side, whichever side the filters keep."""
    grouping = meta.grouping
    seats = meta.unfiltered if meta.filters.side else meta.seats
    present = seats.games > 0
    if meta.scope.replays:
        present[seats["rival"]] = True
    # Decks that have no games still say how popular their archetype is, as they do in its share.
    decks = grouping.total(present | meta.decks) * (grouping.total(present) > 0)
    taken = dict.fromkeys(grouping.sides, 0)
    groups = []
    for group in meta.by_decks(decks):
        taken[grouping.sides[group]] += 1
        if taken[grouping.sides[group]] <= most:
            groups.append(group)
    return groups


def square(meta: Metagame, seats: Seats, groups: Sequence[int], *, by_match: bool = False) -> pd.DataFrame:
    """`matchup_rates` for each of these groups against each, row by row. Mirrors are empty."""
    size = len(groups)
    place = np.full(len(meta.grouping), -1, np.int32)
    place[groups] = range(size)
    of_deck = place[meta.grouping.of_deck]
    ours, theirs = of_deck.take(seats["deck"]), of_deck.take(seats["rival"])
    # Of a shared replay, only the sender's seat may count.
    both_views = meta.filters.parts_opponents or meta.scope.replays
    met = (ours >= 0) & ((theirs >= 0) & (ours != theirs) if both_views else ours < theirs)
    kept = seats.having("cell", ours * size + theirs).where(met)
    rates = matchup_rates(duels_of(meta, kept, by_match=by_match), size * size)
    return rates if both_views else with_other_view(rates, size)


def duels_of(meta: Metagame, seats: Seats, *, by_match: bool = False) -> Duels:
    """The seats must have a `cell`."""
    player = meta.ledger.decks["player"]
    mates = np.zeros(len(seats)) if by_match else seats["mates"]
    return Duels(seats["cell"], player.take(seats["deck"]), player.take(seats["rival"]), seats["won"], mates)
