"""The state of a game, and what a persistent effect may ask about it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from engine.core.play.cards import Zone
from engine.core.play.effects import Listeners
from engine.core.play.game import Game as Board
from engine.games.cyberpunk.rules.model.card import Card
from engine.games.cyberpunk.rules.model.effects import Effect, Source
from engine.games.cyberpunk.rules.model.events import PLAY, Event
from engine.games.cyberpunk.rules.model.pieces import Gig, Piece
from engine.games.cyberpunk.rules.model.player import Player


@dataclass(slots=True)
class Attack:
    attacker: Card
    target: Card | None  # None is the Gig area
    fighting: bool = False


class State:
    def __init__(self, board: Board[Piece]) -> None:
        self.board = board
        self.say = board.say
        self.players = one, two = Player(0, self), Player(1, self)
        one.rival, two.rival = two, one
        self.active = one
        self.listeners: Listeners[Source] = Listeners()
        """The text in force, by the moment or hook that it cares about."""
        self.effects: list[Effect] = self.listeners.effects
        self.history: list[Event] = []
        """This turn's events."""
        self.resolving: Source | None = None
        self.replacing: list[Source] = []
        self.attack: Attack | None = None
        self.dry_turns = 0
        """Turns in a row that began with both fixer areas empty."""
        self.overtime = False
        self.last_turn: int | None = None
        """Set when time is called."""
        self.playing_on = False
        """The last turn left an elimination game level, so the first lead in Gigs wins."""

    def turn_order(self) -> tuple[Player, Player]:
        return self.active, self.active.rival

    def is_attacking(self, unit: Card) -> bool:
        return self.attack is not None and self.attack.attacker is unit

    def opponent_of(self, unit: Card) -> Card | None:
        """Whom the Unit is fighting just now."""
        attack = self.attack
        if not attack or not attack.fighting:
            return None
        return attack.target if unit is attack.attacker else attack.attacker if unit is attack.target else None

    def move(self, card: Card, area: Zone) -> None:
        self.board.move(card.piece, card.controller.piles[area.key])
        card.label = card.piece.label

    def power(self, card: Card) -> int:
        """The true sum may be negative, and then reads as 0. A card that left play answers as it last stood."""
        if card.last_power is not None:
            return card.last_power
        total = card.power or 0
        for gear in card.gear:
            total += gear.power or 0
        for source in self.listeners["power_bonus"]:
            total += source.power_bonus(self, card)
        return max(total, 0)

    def traits(self, card: Card) -> int:
        held = card.keywords
        for gear in card.gear:
            held |= gear.keywords
        for source in self.listeners["grants"]:
            held |= source.grants(self, card)
        return held

    def happened(self, moment: str, card: Card, *, since: int = 0) -> bool:
        """Whether the card had that moment during this turn, or after the turn's first `since` events."""
        return any(past.moment == moment and past.card is card for past in self.history[since:])

    def has_played(self, player: Player, wanted: Callable[[Card], bool]) -> bool:
        """Whether the player has played such a card during this turn."""
        return any(past.moment == PLAY and past.player is player and wanted(past.card) for past in self.history)

    def all_gigs(self) -> list[Gig]:
        return self.players[0].gigs + self.players[1].gigs
