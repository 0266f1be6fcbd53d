"""The Corp and the Runner: their piles and their figures."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.games.netrunner.rules import zones
from engine.games.netrunner.rules.zones import Server, cards_in

if TYPE_CHECKING:
    from engine.games.netrunner.rules.board import Board
    from engine.games.netrunner.rules.card import Card

STARTING_CREDITS = 5
HAND_SIZE = 5
MEMORY = 4


class Player:
    allotted_clicks: int
    rival: Player
    identity: Card

    def __init__(self, board: Board, seat: int, deck: str, hand: str, discard: str) -> None:
        self.seat = seat
        self.credits = STARTING_CREDITS
        self.clicks = 0
        self.active_cards: list[Card] = []
        """In the order in which they became active."""
        self.identity_area = board.pile(zones.IDENTITY_AREA, seat)
        self.score_area = board.pile(zones.SCORE_AREA, seat)
        self.play_area = board.pile(zones.PLAY_AREA, seat)
        self.deck = board.pile(zones.DECK, seat, title=deck)
        self.discard_pile = board.pile(zones.DISCARD, seat, title=discard)
        self.removed = board.pile(zones.REMOVED, seat)
        self.hand_pile = board.pile(zones.HAND, seat, title=hand)

    @property
    def hand(self) -> list[Card]:
        return [piece.card for piece in self.hand_pile.cards]

    @property
    def discards(self) -> list[Card]:
        return cards_in(self.discard_pile)

    @property
    def agendas(self) -> list[Card]:
        return cards_in(self.score_area)

    @property
    def points(self) -> int:
        return sum([piece.card.agenda_points for piece in self.score_area.cards])

    def hand_size(self) -> int:
        return HAND_SIZE + sum([card.extra_hand_size for card in self.active_cards])


class Corp(Player):
    allotted_clicks = 3

    def __init__(self, board: Board, seat: int) -> None:
        super().__init__(board, seat, zones.RD, zones.HQ, zones.ARCHIVES)
        self.bad_publicity = 0
        self.servers = [Server(board, seat, name) for name in zones.CENTRALS]
        self.hq, self.rd, self.archives = self.servers
        self.remotes_made = 0

    def ice(self) -> list[Card]:
        return [piece.card for server in self.servers for piece in server.ice_pile.cards]

    def unrezzed_ice(self) -> list[Card]:
        return [ice for ice in self.ice() if not ice.active]

    def unrezzed_in_roots(self) -> list[Card]:
        return [piece.card for server in self.servers for piece in server.root_pile.cards if not piece.face_up]

    def installed(self) -> list[Card]:
        return [piece.card for server in self.servers for piece in server.ice_pile.cards + server.root_pile.cards]

    def advanceable(self) -> list[Card]:
        """Which cards these are is the Corp's secret."""
        return [card for card in self.installed() if card.advanceable]


class Runner(Player):
    allotted_clicks = 4

    def __init__(self, board: Board, seat: int) -> None:
        super().__init__(board, seat, "Stack", "Grip", "Heap")
        self.tags = 0
        self.core_damage = 0
        self.rig = {
            "program": board.pile(zones.PROGRAMS, seat),
            "hardware": board.pile(zones.GEAR, seat),
            "resource": board.pile(zones.RESOURCES, seat),
        }

    def installed(self, *types: str) -> list[Card]:
        """The rig, or its cards of these types."""
        return [piece.card for kind in types or self.rig for piece in self.rig[kind].cards]

    def icebreakers(self) -> list[Card]:
        return [card for card in self.installed("program") if "icebreaker" in card.subtypes]

    def hand_size(self) -> int:
        return super().hand_size() - self.core_damage

    def link(self) -> int:
        return sum([card.link for card in self.active_cards])

    def memory_limit(self) -> int:
        return MEMORY + sum([card.extra_memory for card in self.active_cards])

    def programs_in_memory(self) -> list[Card]:
        """Those that count against the limit, which a program on a daemon does not."""
        return [card for card in self.installed("program") if not (card.host and card.host.hosted_memory)]

    def free_memory(self) -> int:
        return self.memory_limit() - sum([card.memory for card in self.programs_in_memory()])
