"""Setting up, and the two turns."""

from engine.core.play.questions import Outcome, Play
from engine.games.netrunner.rules.model.events import (
    ACTION_PHASE_ENDS,
    CORP_TURN_BEGINS,
    DISCARD_DOWN,
    RUNNER_TURN_BEGINS,
    TURN_ENDS,
    Happening,
)
from engine.games.netrunner.rules.model.objects import HAND_SIZE, Player
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.model.text import CREDITS, THIS_TURN, YOUR_NEXT_TURN
from engine.games.netrunner.rules.timing.actions import take_action
from engine.games.netrunner.rules.timing.windows import paid_offers, window, window_before_action
from engine.games.netrunner.rules.verbs.deck import draw, shuffle
from engine.games.netrunner.rules.verbs.effects import expire
from engine.games.netrunner.rules.verbs.moves import move, to_discard_pile
from engine.games.netrunner.rules.verbs.reactions import announce, checkpoint


def play(game: State) -> Play[Outcome]:
    yield from deal(game)
    return (yield from take_turns(game, game.corp))


def deal(game: State) -> Play[None]:
    board = game.board
    board.phase = "Setup"
    for player in (game.corp, game.runner):
        yield from draw(game, player, HAND_SIZE)
    for player in (game.corp, game.runner):
        if (yield from player.ask("Keep this hand?", {("keep",): False, ("mulligan",): True})):
            game.say(player, "takes a mulligan")
            board.note_mulligan(player.seat)
            for card in player.hand:
                move(game, card, player.deck)
            yield from shuffle(game, player)
            yield from draw(game, player, HAND_SIZE)
        else:
            game.say(player, "keeps the hand")
        board.note_opening(player.seat, player.hand_pile)


def take_turns(game: State, player: Player) -> Play[Outcome]:
    while True:
        windowed = yield from begin_turn(game, player)
        yield from action_phase(game, player, windowed)
        yield from discard_phase(game, player)
        if game.turn == game.last_turn:
            lead = game.corp.points - game.runner.points
            return Outcome(None if not lead else game.corp.seat if lead > 0 else game.runner.seat, "time")
        player = player.rival


def begin_turn(game: State, player: Player) -> Play[bool]:
    """Gives whether nothing has happened since its window, which makes the one before the first action routine."""
    is_corp = player is game.corp
    game.board.begin_turn(player.seat)
    game.board.phase = "Draw phase" if is_corp else "Action phase"
    game.turn, game.active = game.board.turn, player
    game.previous_turn, game.history = game.history, []
    changes = [source.allotted_clicks_change(game, player) for source in game.listeners["allotted_clicks_change"]]
    player.clicks = max(0, player.allotted_clicks + player.clicks_next_turn + sum(changes))
    player.clicks_next_turn = 0
    game.action_phase_over = game.skips_discard = False
    for effect in game.listeners.effects:
        if effect.until == YOUR_NEXT_TURN and effect.controller is player:
            effect.until = THIS_TURN
    yield from window(game, f"The {player.title}'s turn is about to begin.", scoring=is_corp)
    for card in player.active_cards:
        if card.recurring and not card.blank:
            card.counters[CREDITS] = max(card.recurring, card.count(CREDITS))
    reacted = yield from announce(game, Happening(CORP_TURN_BEGINS if is_corp else RUNNER_TURN_BEGINS))
    if is_corp:
        yield from draw(game, player)
    return not is_corp and not reacted


def action_phase(game: State, player: Player, windowed: bool = False) -> Play[None]:
    is_corp = player is game.corp
    game.board.phase = "Action phase"
    while not game.action_phase_over:
        if not player.clicks:
            yield from window(game, f"The {player.title} has no clicks left.", scoring=is_corp)
            if not player.clicks:
                break
        elif (offers := paid_offers(game, True, False, False, player.rival)) or offers.secret:
            yield from window_before_action(game, routine=windowed or not offers.matter())
        windowed = False
        if player.clicks:
            yield from take_action(game, player)
    yield from announce(game, Happening(ACTION_PHASE_ENDS, by=player))


def discard_phase(game: State, player: Player) -> Play[None]:
    game.board.phase = "Discard phase"
    size = len(player.hand_pile) if game.skips_discard else player.hand_size()
    if size < 0 and player is game.runner:
        game.say(player, "has a maximum hand size below 0")
        game.board.end(game.corp.seat, "flatline")
    if (excess := len(player.hand_pile) - max(0, size)) > 0:
        discarded = []
        for card in (yield from player.choose_several("discard", player.hand, f"Discard down to {size}", excess)):
            discarded.append(to_discard_pile(game, card))
            game.say(player, "discards {}", discarded[-1])
        yield from announce(game, Happening(DISCARD_DOWN, by=player, cards=discarded))
    yield from window(game, "The turn is about to end.", routine=excess <= 0)
    player.clicks = 0
    yield from announce(game, Happening(TURN_ENDS, by=player))
    game.mark = None
    if game.listeners.effects:
        expire(game, THIS_TURN)
        yield from checkpoint(game)
