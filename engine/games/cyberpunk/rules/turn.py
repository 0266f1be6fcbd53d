"""Setting up, the phases of a turn, and the ways a game ends."""

from __future__ import annotations

from typing import TYPE_CHECKING, NoReturn

from engine.core.play.questions import Decision
from engine.games.cyberpunk.rules import actions, attack, deck, gigs, legends, pending
from engine.games.cyberpunk.rules.actions import Action
from engine.games.cyberpunk.rules.events import TURN_ENDS, TURN_STARTS, Event
from engine.games.cyberpunk.rules.questions import PASS, Asks, Menu, Play

if TYPE_CHECKING:
    from engine.games.cyberpunk.rules.game import Game
    from engine.games.cyberpunk.rules.player import Player

OPENING_HAND = 6
GIGS_TO_WIN = 7


def play(game: Game, chooser: int | None) -> Asks[NoReturn]:
    yield from set_up(game, chooser)
    while True:
        yield from take_turn(game, game.active)


def set_up(game: Game, chooser: int | None) -> Play:
    board = game.board
    board.phase = "Setup"
    if board.options["show_legends"]:
        for player in game.players:
            legends.show_list(game, player)
    if chooser is None:
        chooser = 0 if (yield from board.flip(None)) else 1
    player = game.players[chooser]
    first = yield from game.ask(
        player, "Go first or second?", {("go", "first"): player, ("go", "second"): player.rival}
    )
    game.active = first
    board.first = first.seat
    game.say(player.seat, "chooses to go {}", "first" if first is player else "second")
    for legend in first.legends[:2]:
        legend.spent = True
    for player in game.turn_order():
        yield from deck.draw(game, player, OPENING_HAND)
    for player in game.turn_order():
        mulligan = yield from game.ask(player, "Keep this hand?", {("keep",): False, ("mulligan",): True})
        game.say(player.seat, "takes a mulligan" if mulligan else "keeps")
        if mulligan:
            board.note_mulligan(player.seat)
            yield from deck.shuffle_hand_away(game, player)
            yield from deck.draw(game, player, OPENING_HAND)
        board.note_opening(player.seat, player.piles["hand"])


def take_turn(game: Game, player: Player) -> Play:
    yield from start_phase(game, player)
    yield from main_phase(game, player)
    yield from end_turn(game, player)


def start_phase(game: Game, player: Player) -> Play:
    game.board.begin_turn(player.seat)
    game.board.phase = "Start Phase"
    game.history.clear()
    for each in game.players:
        each.has_sold = each.has_called = False
    if len(player.gigs) >= GIGS_TO_WIN:
        game.board.end(player.seat, "gigs")
    game.dry_turns = 0 if player.fixer or player.rival.fixer else game.dry_turns + 1
    game.happen(Event(TURN_STARTS, player))
    yield from game.resolve_pending()
    # Nothing is spent on the first turn but the first player's two Legends, which stay so.
    if game.board.turn > 1:
        for card in player.field + player.legends:
            if card.spent:
                game.ready(card, quietly=True)
        player.ready_eddies = len(player.eddies)
    if game.board.turn <= 2:
        legends.make_up_for_missing(game, player)
    yield from deck.draw(game, player)
    if player.fixer:
        yield from gigs.roll_in(game, player)


def main_phase(game: Game, player: Player) -> Play:
    game.board.phase = "Main Phase"
    while True:
        if player.pending or player.rival.pending:
            yield from game.resolve_pending()
        menu: Menu[Action | None] = {}
        actions.offer_main_actions(game, player, menu)
        if not attack.offer_attacks(game, player, menu):
            menu[PASS] = None
        action = menu[(yield Decision(player.seat, menu, "Take an action, or pass to end your turn"))]
        if not action:
            return
        if steps := action[0](game, *action[1:]):
            yield from steps


def end_turn(game: Game, player: Player) -> Play:
    game.board.phase = "End of turn"
    game.say(player.seat, "ends the turn")
    game.happen(Event(TURN_ENDS, player))
    yield from game.resolve_pending()
    if game.effects:
        pending.end(game, [effect for effect in game.effects if effect.last_turn == game.board.turn])
    for unit in player.field + player.rival.field:
        unit.lagging = False
    if game.dry_turns >= 2 and not game.overtime:
        game.overtime = True
        game.say(None, "Overtime begins: seven Gigs now win at once")
        check_gigs(game)
    if game.board.turn == game.last_turn:
        _end_the_round(game)
    game.active = player.rival


def _end_the_round(game: Game) -> None:
    for player in game.players:
        if len(player.gigs) >= GIGS_TO_WIN:
            game.board.end(player.seat, "time")
    if not game.board.options["elimination"]:
        game.board.end(None, "time")
    game.playing_on = True
    check_gigs(game)
    game.say(None, "The Gigs are level, so play goes on until one player has more")


def check_gigs(game: Game) -> None:
    """The wins that come at once, even in mid-effect."""
    if not game.overtime and not game.playing_on:
        return
    for player in game.players:
        if game.overtime and len(player.gigs) >= GIGS_TO_WIN:
            game.board.end(player.seat, "overtime")
        if game.playing_on and player.gigs_behind() < 0:
            game.board.end(player.seat, "time")
