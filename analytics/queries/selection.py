"""The seats that a page's filters leave."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

import numpy as np

from analytics.models import Label
from analytics.store.ledger import Ledger, Seats


@dataclass(frozen=True)
class Selection:
    """Some of a ledger's seats, and the same choice as the sums that need a log know it."""

    ledger: Ledger
    seats: Seats
    splits: Mapping[str, Collection[int]] = field(default_factory=dict)
    kinds: Collection[int] | None = None

    def split(self, name: str, values: Collection[int]) -> "Selection":
        column = self.seats[name]
        seats = self.seats.where(np.logical_or.reduce([column == value for value in values]))
        return Selection(self.ledger, seats, {**self.splits, name: values}, self.kinds)

    def on_side(self, side: str) -> "Selection":
        labels = list(Label.objects.filter(text=side).values_list("pk", flat=True))
        seats = self.seats.where(self.ledger.on_side(side).take(self.seats["deck"]))
        return Selection(self.ledger, seats, {**self.splits, "side": labels}, self.kinds)

    def of_kinds(self, kinds: Collection[int]) -> "Selection":
        chosen = np.isin(self.ledger.decks["kind"], list(kinds))
        return Selection(self.ledger, self.seats.where(chosen.take(self.seats["deck"])), self.splits, kinds)
