"""One player's piles and standing, and the verbs that a card may use on a player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.games.neuroscape.rules import cyberdeck, questions, ram
from engine.games.neuroscape.rules.pieces import PLAYER_ZONES

if TYPE_CHECKING:
    from engine.games.neuroscape.rules.card import Card
    from engine.games.neuroscape.rules.game import Game

SLOT_COUNT = 3


class Player:
    mainframe: Card

    def __init__(self, game: Game, seat: int, health: dict[str, int]) -> None:
        self.game = game
        self.seat = seat
        self.words = (f"player:{seat}",)
        self.health = health
        """Teammates share the one dictionary."""
        piles = [game.board.pile(zone, seat) for zone in PLAYER_ZONES]
        self.arena, self.attached, self.core, self.slots, self.bank, self.hand = piles[:6]
        self.deck, self.ram_deck, self.committed, self.bin, self.purged = piles[6:]
        self.ready = 0
        """How much RAM in the bank is refreshed."""
        self.free_plays = 0
        self.opponents: list[Player] = []
        self.gone = False
        """Out of the game, though their cards stay until the state is next checked."""

        # Worked out by `passives.restate`.
        self.characters: list[Card] = []
        self.trojans: list[Card] = []
        self.synergies: dict[str, int] = {}
        self.persistents = 0
        self.perks = 0
        self.extra_draws = 0

    def __str__(self) -> str:
        return self.game.board.who(self.seat)

    def synergy(self, faction: str) -> int:
        return self.synergies.get(faction, 0)

    def crew(self, faction: str) -> list[Card]:
        """The player's characters of one faction."""
        return [card for card in self.characters if faction in card.factions]

    def opposition(self) -> list[Card]:
        """The characters of all the player's opponents."""
        return [card for opponent in self.opponents for card in opponent.characters]

    def controls(self, name: str) -> bool:
        return any(card.name == name and card.controller is self for card in self.game.persistents)

    def clashes(self, card: Card | type[Card]) -> bool:
        """Whether it would be a second copy of an iconic."""
        return card.iconic and any(
            other.name == card.name and other.iconic and other.controller is self and other is not card
            for other in self.game.persistents
        )

    def protocols(self) -> list[Card]:
        """What is attached to this player's mainframe, whoever controls it."""
        return [piece.card for piece in self.slots.cards if piece.card]

    def has_free_slot(self) -> bool:
        return len(self.slots.cards) < SLOT_COUNT

    def binned(self, kind: str) -> int:
        return sum(kind in piece.face.printed.kinds for piece in self.bin.cards)

    def gain(self, amount: int, *channels: str) -> None:
        self._adjust("gains", amount, 1, channels)

    def lose(self, amount: int, *channels: str) -> None:
        """Health that is lost or paid is not damage."""
        self._adjust("loses", amount, -1, channels)

    def _adjust(self, verb: str, amount: int, sign: int, channels: tuple[str, ...]) -> None:
        if amount > 0:
            for channel in channels:
                self.health[channel] += sign * amount
            self.game.unchecked = True
            self.game.say(self.seat, "{} {} {} health", verb, amount, " and ".join(channels))

    ask = questions.ask
    choose = questions.choose
    may_choose = questions.may_choose
    choose_any = questions.choose_any
    declare = questions.declare
    may = questions.may
    roll = questions.roll

    all_ram = ram.all_ram
    install = ram.install
    bring_in = ram.bring_in
    may_pay = ram.may_pay
    sacrifice_ram = ram.sacrifice_ram

    draw = cyberdeck.draw
    look_at_top = cyberdeck.look_at_top
    reveal_top = cyberdeck.reveal_top
    take = cyberdeck.take
    recycle = cyberdeck.recycle
    index = cyberdeck.index
    divine = cyberdeck.divine
    search = cyberdeck.search
    shuffle = cyberdeck.shuffle
    discard = cyberdeck.discard
