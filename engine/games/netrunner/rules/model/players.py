"""The Corp and the Runner: their piles and their figures."""

from engine.core.play import game as core
from engine.games.netrunner.rules import zones
from engine.games.netrunner.rules.model.objects import Card, Piece, Player, Server

MEMORY = 4


class Corp(Player):
    title, allotted_clicks = "Corp", 3

    def __init__(self, board: core.Game[Piece], seat: int) -> None:
        super().__init__(board, seat, zones.RD, zones.HQ, zones.ARCHIVES)
        self.bad_publicity = 0
        self.servers = [Server(board, seat, name) for name in zones.CENTRALS]
        self.hq, self.rd, self.archives = self.servers
        self.remotes_made = 0

    def ice(self) -> list[Card]:
        return [piece.card for server in self.servers for piece in server.ice_pile.cards]

    def unrezzed_in_roots(self) -> list[Card]:
        return [piece.card for server in self.servers for piece in server.root_pile.cards if not piece.face_up]

    @property
    def remotes(self) -> list[Server]:
        return self.servers[len(zones.CENTRALS) :]

    def installed(self) -> list[Card]:
        return [piece.card for server in self.servers for piece in server.ice_pile.cards + server.root_pile.cards]

    def faceup_types_in_archives(self) -> set[str]:
        return {card.type for card in self.discards if card.faceup}

    def advanceable(self) -> list[Card]:
        """Which cards these are is the Corp's secret."""
        return [card for card in self.installed() if card.advanceable and (card.type == "agenda" or not card.blank)]


class Runner(Player):
    title, allotted_clicks = "Runner", 4

    def __init__(self, board: core.Game[Piece], seat: int) -> None:
        super().__init__(board, seat, "Stack", "Grip", "Heap")
        self.tags = 0
        self.core_damage = 0
        self.rig = {
            "program": board.pile(zones.PROGRAMS, seat),
            "hardware": board.pile(zones.GEAR, seat),
            "resource": board.pile(zones.RESOURCES, seat),
        }
        self.may_be_hosted += self.rig.values()

    @property
    def within_reach(self) -> list[Card]:
        """The grip, and the cards that can be played or installed as if they were in it."""
        if not self.hosted_pile.cards:
            return self.hand
        lenders = [card for card in self.active_cards if card.lends_hosted and not card.blank]
        return self.hand + [card for lender in lenders for card in lender.hosted]

    def installed(self, *types: str) -> list[Card]:
        """The rig, or its cards of these types."""
        return [piece.card for kind in types or self.rig for piece in self.rig[kind].cards]

    def hand_size(self) -> int:
        return super().hand_size() - self.core_damage

    def link(self) -> int:
        return sum([card.link for card in self.active_cards if card is self.identity or not card.blank])

    def memory_limit(self) -> int:
        return MEMORY + sum([card.extra_memory for card in self.active_cards if not card.blank])

    def programs_in_memory(self) -> list[Card]:
        """Those that count against the limit, which a program on a daemon does not."""
        return [card for card in self.installed("program") if not (card.host and card.host.hosted_memory)]

    def free_memory(self) -> int:
        return self.memory_limit() - sum([card.memory for card in self.programs_in_memory()])
