"""The seats that a page's filters leave."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from analytics.models import Label
from analytics.stats.intervals import Numbers
from analytics.store.ledger import Ledger, Seats


@dataclass(frozen=True)
class Selection:
    """Some of a ledger's seats, and the same choice as the sums that need a log know it."""

    ledger: Ledger
    seats: Seats
    splits: Mapping[str, Collection[int]] = field(default_factory=dict)
    kinds: Collection[int] | None = None
    side: str = ""

    @cached_property
    def decks(self) -> Numbers:
        """For each deck, whether it counts for shares. One with no known game does, unless a filter is on games."""
        ledger, played = self.ledger, self.seats.games > 0
        if self.splits.keys() - {"side"} or not (unplayed := ledger.decks["unplayed"]).any():
            return played
        if self.side:
            unplayed = unplayed & ledger.on_side(self.side)
        if self.kinds is not None:
            unplayed = unplayed & np.isin(ledger.decks["kind"], list(self.kinds))
        counted: Numbers = played | unplayed
        return counted

    def holding(self, card: int) -> Seats:
        """The seats whose deck had this card as it was played."""
        return self.seats.where(self.ledger.copies_of(card).take(self.seats["row"]) > 0)

    def split(self, name: str, values: Collection[int]) -> "Selection":
        column = self.seats[name]
        seats = self.seats.where(np.logical_or.reduce([column == value for value in values]))
        return replace(self, seats=seats, splits={**self.splits, name: values})

    def on_side(self, side: str) -> "Selection":
        labels = list(Label.objects.filter(text=side).values_list("pk", flat=True))
        seats = self.seats.where(self.ledger.on_side(side).take(self.seats["deck"]))
        return replace(self, seats=seats, splits={**self.splits, "side": labels}, side=side)

    def of_kinds(self, kinds: Collection[int]) -> "Selection":
        chosen = np.isin(self.ledger.decks["kind"], list(kinds))
        return replace(self, seats=self.seats.where(chosen.take(self.seats["deck"])), kinds=kinds)
