"""Setting up, and the two turns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.play.questions import Outcome
from engine.games.netrunner.rules import effects, moves
from engine.games.netrunner.rules.actions import take_action
from engine.games.netrunner.rules.credits import CREDITS
from engine.games.netrunner.rules.effects import THIS_TURN
from engine.games.netrunner.rules.player import HAND_SIZE
from engine.games.netrunner.rules.timing.events import CORP_TURN_BEGINS, RUNNER_TURN_BEGINS, TURN_ENDS, Happening
from engine.games.netrunner.rules.timing.windows import paid_menu

if TYPE_CHECKING:
    from engine.games.netrunner.rules.game import Game
    from engine.games.netrunner.rules.player import Player
    from engine.games.netrunner.rules.questions import Play


def play(game: Game) -> Play[Outcome]:
    yield from deal(game)
    return (yield from take_turns(game, game.corp))


def deal(game: Game) -> Play[None]:
    board = game.board
    board.phase = "Setup"
    for player in (game.corp, game.runner):
        yield from game.draw(player, HAND_SIZE)
    for player in (game.corp, game.runner):
        if (yield from game.ask(player, "Keep this hand?", {("keep",): False, ("mulligan",): True})):
            game.say(player, "takes a mulligan")
            board.note_mulligan(player.seat)
            for card in player.hand:
                game.move(card, player.deck)
            yield from game.shuffle(player)
            yield from game.draw(player, HAND_SIZE)
        else:
            game.say(player, "keeps the hand")
        board.note_opening(player.seat, player.hand_pile)


def take_turns(game: Game, player: Player) -> Play[Outcome]:
    while True:
        windowed = yield from begin_turn(game, player)
        yield from action_phase(game, player, windowed)
        yield from discard_phase(game, player)
        if game.turn == game.last_turn:
            lead = game.corp.points - game.runner.points
            return Outcome(None if not lead else game.corp.seat if lead > 0 else game.runner.seat, "time")
        player = player.rival


def begin_turn(game: Game, player: Player) -> Play[bool]:
    """Gives whether nothing has happened since its window, which then also serves before the first action."""
    is_corp = player is game.corp
    game.board.begin_turn(player.seat)
    game.board.phase = "Draw phase" if is_corp else "Action phase"
    game.turn, game.active = game.board.turn, player
    game.previous_turn, game.history = game.history, []
    player.clicks = player.allotted_clicks
    yield from game.window(f"The {'Corp' if is_corp else 'Runner'}'s turn is about to begin.", score=is_corp)
    for card in player.active_cards:
        if card.recurring:
            card.counters[CREDITS] = max(card.recurring, card.count(CREDITS))
    reacted = yield from game.announce(Happening(CORP_TURN_BEGINS if is_corp else RUNNER_TURN_BEGINS))
    if is_corp:
        yield from game.draw(player)
    return not is_corp and not reacted


def action_phase(game: Game, player: Player, windowed: bool = False) -> Play[None]:
    is_corp = player is game.corp
    game.board.phase = "Action phase"
    while True:
        if not player.clicks:
            yield from game.window(f"The {'Corp' if is_corp else 'Runner'} has no clicks left.", score=is_corp)
            if not player.clicks:
                return
        elif not windowed and paid_menu(game, player.rival) is not None:
            yield from game.window(f"The {'Corp' if is_corp else 'Runner'} is about to take an action.", score=is_corp)
        windowed = False
        if player.clicks:
            yield from take_action(game, player)


def discard_phase(game: Game, player: Player) -> Play[None]:
    game.board.phase = "Discard phase"
    size = player.hand_size()
    if size < 0 and player is game.runner:
        game.say(player, "has a maximum hand size below 0")
        game.board.end(game.corp.seat, "flatline")
    if (excess := len(player.hand_pile) - max(0, size)) > 0:
        for card in (yield from game.choose_several(player, "discard", f"Discard down to {size}", player.hand, excess)):
            game.say(player, "discards {}", moves.to_discard_pile(game, card))
        yield from game.window("The turn is about to end.")
    player.clicks = 0
    yield from game.announce(Happening(TURN_ENDS))
    if game.effects:
        effects.expire(game, THIS_TURN)
        yield from game.checkpoint()
