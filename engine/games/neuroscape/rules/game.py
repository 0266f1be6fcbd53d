"""The state of a game."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

from engine.games.neuroscape.rules.act import Act
from engine.games.neuroscape.rules.pieces import CACHE, ENVIRONMENTS
from engine.games.neuroscape.rules.player import Player
from engine.games.neuroscape.rules.traits import CHANNELS, MAINFRAME

if TYPE_CHECKING:
    from engine.games.neuroscape.rules.abilities import Ability, Source
    from engine.games.neuroscape.rules.board import Board
    from engine.games.neuroscape.rules.card import Card
    from engine.games.neuroscape.rules.effects import Effect
    from engine.games.neuroscape.rules.timing.events import Event

STARTING_HEALTH = 20


class Game:
    living: list[Player]

    def __init__(self, board: Board) -> None:
        self.board = board
        self.say = board.say
        self.free_gear = bool(board.options["free_gear"])
        self.cache_pile = board.pile(CACHE, None)
        self.sky = board.pile(ENVIRONMENTS, None)
        totals = {board.team_of(seat): dict.fromkeys(CHANNELS, STARTING_HEALTH) for seat in board.seats}
        self.players = [Player(self, seat, totals[board.team_of(seat)]) for seat in board.seats]
        for player in self.players:
            player.opponents = [other for other in self.players if other.health is not player.health]
        self.order = list(self.players)
        """Turn order, with those who are out."""
        self.living = list(self.players)
        self.active = self.players[0]
        self.extra_turns: list[Player] = []

        self.persistents: list[Card] = []
        """Characters, gear and programs in play, oldest first."""
        self.characters: list[Card] = []
        self.effects: list[Effect] = []
        self.listeners: defaultdict[str, tuple[Source, ...]] = defaultdict(tuple)
        """The text in force, by the moment or hook that it cares about."""
        self.laws = 0
        self.borrowing = self.peeking = False

        self.cache: list[Act] = []
        self.pending: list[Act] = []
        """Abilities that have triggered and are not yet in order."""
        self.played: list[Card] = []
        """This turn's cards."""
        self.unchecked = False
        """Something has changed since the state was last checked."""

    def environments(self) -> list[Card]:
        return [piece.card for piece in self.sky.cards if piece.card]

    def crew(self, faction: str) -> list[Card]:
        return [card for card in self.characters if faction in card.factions]

    def outsiders(self, faction: str) -> list[Card]:
        return [card for card in self.characters if faction not in card.factions]

    def after(self, player: Player) -> list[Player]:
        """Everyone still in the game, in turn order, ending with this player."""
        place = self.order.index(player) + 1
        return [other for other in self.order[place:] + self.order[:place] if not other.gone]

    def listen(self, source: Source) -> None:
        for key in (*source.hooks, *source.triggers):
            self.listeners[key] += (source,)

    def ignore(self, source: Source) -> None:
        for key in (*source.hooks, *source.triggers):
            self.listeners[key] = tuple(other for other in self.listeners[key] if other is not source)

    def happen(self, moment: str, event: Event) -> None:
        for source in self.listeners[moment]:
            if source.tier or source.card.type != MAINFRAME:
                for ability in source.triggers[moment]:
                    if ability.condition(source, event):
                        for _ in range(1 + source.echoes):
                            self.trigger(source, ability, event)

    def trigger(self, source: Source, ability: Ability, event: Event) -> None:
        act = Act(self.active if ability.for_active_player else source.controller, source.card, ability)
        act.event, act.subjects, act.tier = event, source.subjects, source.tier
        self.pending.append(act)
