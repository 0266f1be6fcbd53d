"""One player's areas, and the figures that cards ask about."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from engine.games.cyberpunk.rules import pieces
from engine.games.cyberpunk.rules.card import LEGEND, Card
from engine.games.cyberpunk.rules.pieces import Gig, Piece

if TYPE_CHECKING:
    from engine.core.play.tabletop import Tabletop
    from engine.games.cyberpunk.rules.pending import Pending

NULL_CRED = -1  # an empty Gig area: below zero, and neither odd nor even


class Player:
    rival: Player

    def __init__(self, seat: int, tabletop: Tabletop[Piece]) -> None:
        self.seat = seat
        self.piles = {zone.key: tabletop.pile(zone, seat) for zone in pieces.ZONES}
        self.gigs: list[Gig] = self.piles["gigs"].cards
        self.fixer: list[Gig] = self.piles["fixer"].cards
        self.eddies = self.piles["eddies"].cards
        self.deck = self.piles["deck"]
        self._hand = self.piles["hand"].cards
        self._field = self.piles["field"].cards
        self._legends = self.piles["legends"].cards
        self.ready_eddies = 0
        self.has_sold = False
        self.has_called = False
        self.pending: list[Pending] = []

    @property
    def hand(self) -> list[Card]:
        return [piece.card for piece in self._hand]

    @property
    def field(self) -> list[Card]:
        return [piece.card for piece in self._field]

    @property
    def legends(self) -> list[Card]:
        """The Legends area, from the left."""
        return [piece.card for piece in self._legends]

    @property
    def trash(self) -> list[Card]:
        return [piece.card for piece in self.piles["trash"]]

    def face_down(self) -> list[Card]:
        return [piece.card for piece in self._legends if not piece.face_up]

    def face_up(self) -> list[Card]:
        """Face-up Legends, those on the field included."""
        return [card for card in self.hosts() if card.type == LEGEND]

    def hosts(self) -> list[Card]:
        return [piece.card for piece in self._field + self._legends if piece.face_up]

    def has_host(self) -> bool:
        return bool(self._field or self.hosts())

    def paying_legends(self) -> list[Card]:
        return [card for piece in self._legends if not (card := piece.card).spent and card.sell_tag]

    def funds(self) -> int:
        funds = self.ready_eddies
        for piece in self._legends:
            if not (card := piece.card).spent and card.sell_tag:
                funds += 1
        return funds

    def values(self) -> set[int]:
        return {gig.value for gig in self.gigs}

    def gigs_from(self, value: int) -> int:
        """How many Gigs show that value or more."""
        return sum(gig.value >= value for gig in self.gigs)

    def min_gigs(self) -> int:
        return sum(gig.value == 1 for gig in self.gigs)

    def gigs_behind(self) -> int:
        """How many more Gigs the rival controls."""
        return len(self.rival.gigs) - len(self.gigs)

    def even_gigs(self) -> int:
        return sum(gig.value % 2 == 0 for gig in self.gigs)

    def odd_gigs(self) -> int:
        return len(self.gigs) - self.even_gigs()

    def value_pairs(self) -> int:
        return sum(count // 2 for count in Counter(gig.value for gig in self.gigs).values())

    def street_cred(self) -> int:
        return sum(gig.value for gig in self.gigs) or NULL_CRED

    def leads_in_cred(self) -> bool:
        return self.street_cred() > self.rival.street_cred()

    def has_even_cred(self) -> bool:
        return bool(self.gigs) and self.street_cred() % 2 == 0

    def cred_gap(self) -> int:
        """In a difference, Null counts as 0."""
        return abs(max(self.street_cred(), 0) - max(self.rival.street_cred(), 0))
