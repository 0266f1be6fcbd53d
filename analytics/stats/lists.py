"""What decklists and results show with no log: sums by card, the typical list, and how winning lists differ."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd
from scipy import sparse

from analytics.stats.intervals import Floats, Numbers, Z, ratio, wilson
from analytics.stats.sums import products_of, totals

# A copy of a card that this share of an archetype's lists plays is part of its core.
CORE_SHARE = 0.8


class Slots(NamedTuple):
    """The different lines that some rows have, such as "4 of this card". A million lines have a few thousand."""

    card: Numbers
    copies: Numbers
    before: Numbers
    rows: Any  # a sparse row for each of the rows, with a 1 for each of its lines


@dataclass(frozen=True)
class Lists:
    """Rows of cards, end to end. A row is a decklist, or the changes that one game made to a list.

    Every sum over a game's cards is the sum over its list plus the sum over its changes. So a million games need no
    row for each card of each game.
    """

    lengths: Numbers
    card: Numbers  # from 0 to `cards`
    copies: Numbers
    before: Numbers  # the copies that a change replaces; 0 in a list
    cards: int

    def __add__(self, other: Self) -> Self:
        if not len(other.lengths):
            return self
        lengths, card, copies, before = (
            np.concatenate([getattr(self, name), getattr(other, name)])
            for name in ("lengths", "card", "copies", "before")
        )
        return type(self)(lengths, card, copies, before, self.cards)

    def take(self, rows: Numbers) -> Self:
        """The rows for which the mask holds."""
        if rows.all():
            return self
        lines = np.repeat(rows, self.lengths)
        return type(self)(self.lengths[rows], self.card[lines], self.copies[lines], self.before[lines], self.cards)

    def matrix(self, values: Numbers) -> Any:
        return sparse.csr_array((values, self.card, self._starts), (len(self.lengths), self.cards))

    @cached_property
    def _starts(self) -> Numbers:
        return np.concatenate([[0], np.cumsum(self.lengths)]).astype(np.int32)

    @cached_property
    def slots(self) -> Slots:
        """With them, any number of sums by card take one pass over the lines."""
        span = int(max(self.copies.max(initial=0), self.before.max(initial=0))) + 1
        key = self.card.astype(np.int32 if self.cards * span * span < 2**31 else np.int64)
        slot, keys = pd.factorize((key * span + self.copies) * span + self.before, size_hint=4 * self.cards)
        rows = sparse.csr_array(
            (np.ones(len(slot)), slot.astype(np.int32), self._starts), (len(self.lengths), len(keys))
        )
        card, counts = np.divmod(keys.astype(np.int64), span * span)
        return Slots(card, *np.divmod(counts, span), rows)

    @cached_property
    def _changes(self) -> Any:
        return self.matrix((self.copies - self.before).astype(np.complex64))

    def total(self, values: Numbers, weights: Numbers) -> Floats:
        """For each card, the sum of its lines' values, each times the weight of its row."""
        return np.asarray(weights.astype(np.float64) @ self.matrix(values.astype(np.float64)), np.float64)

    def by_player(self, player: Numbers, weights: Numbers) -> Any:
        """A sparse row for each player, of the copies of each card in all their weighted rows."""
        rows = np.flatnonzero(weights).astype(np.int32)
        shape = (int(player.max(initial=0)) + 1, len(self.lengths))
        holds = sparse.csr_array((weights[rows], (player[rows].astype(np.int32), rows)), shape)
        is_complex = weights.dtype == np.complex64
        return holds @ (self._changes if is_complex else self.matrix((self.copies - self.before).astype(weights.dtype)))

    def squares(self) -> Numbers:
        squares: Numbers = np.multiply(self.copies - self.before, self.copies + self.before, dtype=np.int32)
        return squares

    def copies_of(self, card: int) -> Numbers:
        """For each row, the copies of one card that it holds or adds."""
        lines = np.flatnonzero(self.card == card)
        row = np.searchsorted(self._starts[1:], lines, side="right")
        return totals(row, self.copies[lines] - self.before[lines], len(self.lengths)).astype(np.int32)


def pool_lists(
    lists: Lists, player: Numbers, games: Floats, wins: Floats, logged: tuple[Floats, Floats] | None = None
) -> dict[str, Floats]:
    """The sums of `pool_players` that need no log, from each row's player, games and wins.

    Given the games and wins of each row that have a log, it adds `logged_gp` and `logged_pairs`: how each card's logged
    games bunch together by player.
    """
    logged_games, logged_wins = logged or (np.zeros(len(games)),) * 2
    # Most players have one row, and their products need no sparse product to gather them.
    alone = (totals(player, games > 0, 0)[player] == 1) & (games > 0) & (logged_games == 0)
    own_games, own_wins = games * alone, wins * alone
    # One player's totals are exact in single precision.
    rest = (games - own_games - logged_games) + 1j * (wins - own_wins - logged_wins)
    with_logs = lists.by_player(player, (logged_games + 1j * logged_wins).astype(np.complex64))
    pooled = products_of("gp", with_logs + lists.by_player(player, rest.astype(np.complex64)))

    card, copies, before, rows = lists.slots
    held, change, square = (copies > 0).astype(np.int8) - (before > 0), copies - before, copies**2 - before**2
    weights = games, alone, own_games, own_wins, own_games**2, own_games * own_wins, own_wins**2, logged_games
    every, once, own, own_won, own_sq, own_cross, own_won_sq, of_logs = (rows.T @ np.column_stack(weights)).T
    terms = {
        "games": held * every,
        "players": held * once,
        "gp": change * own,
        "gp_won": change * own_won,
        "gp_sq": square * every,
        "gp_player_sq": square * own_sq,
        "gp_player_cross": square * own_cross,
        "gp_player_won_sq": square * own_won_sq,
    }
    if logged:
        by_player = np.square(with_logs.data.real, dtype=np.float64)
        pooled["logged_pairs"] = totals(with_logs.indices, by_player, lists.cards)
        terms |= {"logged_gp": change * of_logs, "logged_pairs": -square * of_logs}
    return {name: totals(card, term, lists.cards) + pooled.get(name, 0) for name, term in terms.items()}


def play_rates(lists: Lists, chosen: Numbers, among: Floats | None = None) -> dict[str, Floats]:
    """For each card, how many of the chosen lists play it, their share with its interval, and their mean copies.

    `among` gives each card's own number of lists to compare with, where not all lists could play it.
    """
    slots = lists.slots
    lines = chosen.astype(np.float64) @ slots.rows
    playing = totals(slots.card, lines * (slots.copies > 0), lists.cards)
    among = np.full(lists.cards, float(chosen.sum())) if among is None else among
    share = np.minimum(ratio(playing, among), 1)
    low, high = wilson(share, np.where(among > 0, among, np.nan))
    copies = ratio(totals(slots.card, lines * slots.copies, lists.cards), playing)
    return {"lists": playing, "play": share, "play_low": low, "play_high": high, "copies": copies}


def typical_list(lists: Lists) -> pd.DataFrame:
    """For each card that these lists play, its `typical` copies and, of those, the `core` ones.

    The first, second and later copies of a card compete for slots separately, and the commonest fill a list of the
    median size. So the result has a real deck's size, which rounded averages would not.
    """
    count = len(lists.lengths)
    cards, copies, _, rows = lists.slots
    card, starts = np.repeat(cards, copies), np.cumsum(copies) - copies
    nth = np.arange(len(card)) - np.repeat(starts, copies)
    slot, slots = pd.factorize(nth * lists.cards + card, sort=True)
    share = totals(slot, np.repeat(np.ones(count) @ rows, copies), len(slots)) / max(count, 1)
    sizes = np.sort(rows @ copies)
    size = int(sizes[count // 2]) if count else 0
    chosen = np.argsort(-share, kind="stable")[:size]
    of_card = slots[chosen] % max(lists.cards, 1)
    typical = pd.DataFrame(
        {
            "typical": np.bincount(of_card, minlength=lists.cards),
            "core": np.bincount(of_card[share[chosen] >= CORE_SHARE], minlength=lists.cards),
            **play_rates(lists, np.ones(count, bool)),
        }
    )
    return typical[typical["lists"] > 0]


def differences(lists: Lists, winning: Numbers) -> pd.DataFrame:
    """For each card, the mean copies in the winning lists and in the rest, and the gap with its interval."""
    means, counts = [], []
    for chosen in (winning, ~winning):
        counts.append(int(chosen.sum()))
        means.append(lists.total(lists.copies, chosen) / counts[-1])
    everyone = np.ones(len(winning))
    mean = lists.total(lists.copies, everyone) / len(winning)
    # Pooled over both groups: a few lists that happen to agree say nothing about how lists vary.
    variance = (lists.total(lists.squares(), everyone) - len(winning) * mean**2) / (len(winning) - 1)
    gap, reach = means[0] - means[1], Z * np.sqrt(np.maximum(variance, 0) * (1 / counts[0] + 1 / counts[1]))
    frame = pd.DataFrame(
        {"winning": means[0], "rest": means[1], "gap": gap, "gap_low": gap - reach, "gap_high": gap + reach}
    )
    frame["clarity"] = ratio(np.abs(gap), reach)
    return frame[np.abs(gap) > 1e-9].sort_values("clarity", ascending=False, kind="stable")
