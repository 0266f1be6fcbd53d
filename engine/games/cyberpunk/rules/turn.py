"""Setting up, the phases of a turn, and the ways a game ends."""

from typing import NoReturn

from engine.core.play.choices import Menu
from engine.core.play.questions import PASS, Decision, Play
from engine.games.cyberpunk.rules import attack
from engine.games.cyberpunk.rules.model.events import TURN_ENDS, TURN_STARTS, Event
from engine.games.cyberpunk.rules.model.player import Player
from engine.games.cyberpunk.rules.model.state import State
from engine.games.cyberpunk.rules.verbs import actions, deck, field, gigs, legends, pending
from engine.games.cyberpunk.rules.verbs.actions import Action

OPENING_HAND = 6
MAIN_PROMPT = "Take an action, or pass to end your turn"


def play(game: State, chooser: int | None) -> Play[NoReturn]:
    yield from set_up(game, chooser)
    while True:
        yield from take_turn(game, game.active)


def set_up(game: State, chooser: int | None) -> Play[None]:
    board = game.board
    board.phase = "Setup"
    if board.options["show_legends"]:
        for player in game.players:
            legends.show_list(game, player)
    if chooser is None:
        chooser = 0 if (yield from board.flip(None)) else 1
    player = game.players[chooser]
    first = yield from player.ask("Go first or second?", {("go", "first"): player, ("go", "second"): player.rival})
    game.active = first
    board.first = first.seat
    game.say(player.seat, "chooses to go {}", "first" if first is player else "second")
    for legend in first.legends[:2]:
        legend.spent = True
    for player in game.turn_order():
        yield from deck.draw(game, player, OPENING_HAND)
    for player in game.turn_order():
        mulligan = yield from player.ask("Keep this hand?", {("keep",): False, ("mulligan",): True})
        game.say(player.seat, "takes a mulligan" if mulligan else "keeps")
        if mulligan:
            board.note_mulligan(player.seat)
            yield from deck.shuffle_hand_away(game, player)
            yield from deck.draw(game, player, OPENING_HAND)
        board.note_opening(player.seat, player.piles["hand"])


def take_turn(game: State, player: Player) -> Play[None]:
    yield from start_phase(game, player)
    yield from main_phase(game, player)
    yield from end_turn(game, player)


def start_phase(game: State, player: Player) -> Play[None]:
    game.board.begin_turn(player.seat)
    game.board.phase = "Start Phase"
    game.history.clear()
    for each in game.players:
        each.has_sold = each.has_called = False
    if len(player.gigs) >= gigs.GIGS_TO_WIN:
        game.board.end(player.seat, "gigs")
    game.dry_turns = 0 if player.fixer or player.rival.fixer else game.dry_turns + 1
    pending.happen(game, Event(TURN_STARTS, player))
    yield from pending.resolve_pending(game)
    # Nothing is spent on the first turn but the first player's two Legends, which stay so.
    if game.board.turn > 1:
        for card in player.field + player.legends:
            if card.spent:
                field.ready(game, card, quietly=True)
        player.ready_eddies = len(player.eddies)
    if game.board.turn <= 2:
        legends.make_up_for_missing(game, player)
    yield from deck.draw(game, player)
    if player.fixer:
        yield from gigs.roll_in(game, player)


def main_phase(game: State, player: Player) -> Play[None]:
    game.board.phase = "Main Phase"
    while True:
        if player.pending or player.rival.pending:
            yield from pending.resolve_pending(game)
        menu: Menu[Action | None] = {}
        actions.offer_main_actions(game, player, menu)
        if not attack.offer_attacks(game, player, menu):
            menu[PASS] = None
        action = menu[(yield Decision(player.seat, menu, MAIN_PROMPT))]
        if not action:
            return
        if steps := action[0](game, *action[1:]):
            yield from steps


def end_turn(game: State, player: Player) -> Play[None]:
    game.board.phase = "End of turn"
    game.say(player.seat, "ends the turn")
    pending.happen(game, Event(TURN_ENDS, player))
    yield from pending.resolve_pending(game)
    if game.effects:
        game.listeners.end(lambda effect: effect.last_turn == game.board.turn)
    for unit in player.field + player.rival.field:
        unit.lagging = False
    if game.dry_turns >= 2 and not game.overtime:
        game.overtime = True
        game.say(None, "Overtime begins: seven Gigs now win at once")
        gigs.check_gigs(game)
    if game.board.turn == game.last_turn:
        _end_the_round(game)
    game.active = player.rival


def _end_the_round(game: State) -> None:
    for player in game.players:
        if len(player.gigs) >= gigs.GIGS_TO_WIN:
            game.board.end(player.seat, "time")
    if not game.board.options["elimination"]:
        game.board.end(None, "time")
    game.playing_on = True
    gigs.check_gigs(game)
    game.say(None, "The Gigs are level, so play goes on until one player has more")
