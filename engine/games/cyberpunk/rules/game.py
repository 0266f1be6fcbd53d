"""The state of a game, and in one list every verb that a card may use."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

from engine.games.cyberpunk.rules import actions, deck, field, gigs, legends, payment, pending, questions, turn
from engine.games.cyberpunk.rules.player import Player

if TYPE_CHECKING:
    from engine.core.play.cards import Zone
    from engine.games.cyberpunk.rules.attack import Attack
    from engine.games.cyberpunk.rules.board import Board
    from engine.games.cyberpunk.rules.card import Card
    from engine.games.cyberpunk.rules.effects import Effect, Source
    from engine.games.cyberpunk.rules.events import Event


class Game:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.say = board.say
        self.players = one, two = Player(0, board), Player(1, board)
        one.rival, two.rival = two, one
        self.active = one
        self.listeners: defaultdict[str, tuple[Source, ...]] = defaultdict(tuple)
        """The text in force, by the moment or hook that it cares about."""
        self.effects: list[Effect] = []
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

    ask = questions.ask
    choose = questions.choose
    choose_several = questions.choose_several
    choose_mode = questions.choose_mode
    choose_modes = questions.choose_modes
    may = questions.may

    draw = deck.draw
    search = deck.search
    reveal_top = deck.reveal_top
    mill = deck.mill
    mill_and_pick = deck.mill_and_pick
    dig = deck.dig
    take = deck.take
    take_one = deck.take_one
    trash = deck.trash
    discard = deck.discard
    discard_hand = deck.discard_hand
    sell_top = deck.sell_top

    power = field.power
    traits = field.traits
    units = field.units
    gear = field.gear
    attach = field.attach
    spend = field.spend
    spend_one = field.spend_one
    ready = field.ready
    ready_one = field.ready_one
    ready_up_to = field.ready_up_to
    goad_one = field.goad_one
    give = field.give
    give_one = field.give_one
    defeat = field.defeat
    defeat_one = field.defeat_one
    return_to_hand = field.return_to_hand
    bottom_deck = field.bottom_deck
    bottom_deck_one = field.bottom_deck_one

    look_at = legends.look_at
    look_at_a_legend = legends.look_at_a_legend
    call_for_free = legends.call_for_free

    all_gigs = gigs.all_gigs
    roll = gigs.roll
    adjust = gigs.adjust
    copy_value = gigs.copy_value
    swap = gigs.swap
    steal = gigs.steal

    play_one = actions.play_one
    pay = payment.pay
    may_pay = payment.may_pay
    ready_eddies = payment.ready_eddies

    start = pending.start
    happen = pending.happen
    happened = pending.happened
    has_played = pending.has_played
    replaced = pending.replaced
    resolve_pending = pending.resolve_pending
    check_gigs = turn.check_gigs
