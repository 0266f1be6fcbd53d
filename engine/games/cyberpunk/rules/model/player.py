"""One player's areas, and the figures that cards ask about."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Hashable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.core.play.choices import Chooser, Menu
from engine.games.cyberpunk.rules.model import pieces
from engine.games.cyberpunk.rules.model.card import LEGEND, Card
from engine.games.cyberpunk.rules.model.events import DEFEATED, Event, Trigger

if TYPE_CHECKING:
    from engine.core.play.questions import Option, Play, T
    from engine.games.cyberpunk.rules.model.effects import Source
    from engine.games.cyberpunk.rules.model.pieces import Gig
    from engine.games.cyberpunk.rules.model.state import State

DECLINE = ("decline",)
NULL_CRED = -1  # an empty Gig area: below zero, and neither odd nor even


class Pending(NamedTuple):
    source: Source
    trigger: Trigger
    event: Event


class Player(Chooser):
    """Whether a player is asked never depends on a card that their rival cannot see."""

    rival: Player
    decline = DECLINE
    prompts = {
        "boost": "Choose a card to strengthen",
        "call": "Choose a Legend to Call for free",
        "copy": "Choose the Gig whose value counts",
        "discount": "Choose the Legend that goes solo for less",
        "goad": "Choose the Unit that must attack",
        "move": "Choose the Gear to move",
        "equip": "Choose a host",
        "look": "Choose a Legend to look at",
        "roll": "Choose a die to roll in",
        "steal": "Choose a Gig to steal",
        "swap": "Choose your Gig to swap",
        "swap-for": "Choose the rival Gig to take",
        "take": "Choose a card to add to your hand",
    }

    def __init__(self, seat: int, game: State) -> None:
        self.game = game
        self.seat = seat
        self.piles = {zone.key: game.board.pile(zone, seat) for zone in pieces.ZONES}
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

    def worded(self, prompt: str) -> str:
        source = self.game.resolving
        return f"{source.label} — {prompt}" if source else prompt

    def menu(self, verb: str, things: Iterable[T]) -> Menu[T]:
        # Of copies that are alike, the latest stands for all: in a trash, the one on top.
        if self.pending:
            return super().menu(verb, reversed(list(things)))
        labelled: Iterable[Any] = things
        return {(verb, thing.label): thing for thing in labelled}

    def words_for(self, thing: Any) -> Option:
        return (thing.label,)

    def tell_apart(self, thing: Any) -> Hashable:
        """A card in the trash differs from its copies while an effect of its own defeat is pending."""
        # In revision 1, a bare name meant the latest copy even then.
        for _, _, event in self.pending if self.game.board.revision > 1 else ():
            if event.moment == DEFEATED and event.card.became is thing:
                return f"was {event.card.label}"
        return None

    def choose_mode(self, *modes: str) -> Play[str]:
        """One of an effect's modes, each named by a word. An impossible one may be chosen."""
        chosen = yield from self.choose_word("mode", modes, "Choose one")
        self.game.say(self.seat, 'chooses "{}"', chosen)
        return chosen

    def choose_modes(self, *modes: str, both: bool) -> Play[Collection[str]]:
        return modes if both else [(yield from self.choose_mode(*modes))]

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

    def gear(self) -> list[Card]:
        return [worn for host in self.hosts() for worn in host.gear]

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
