"""Setup, and the course of a turn."""

from collections import Counter
from functools import partial

from engine.core.play.choices import LazyMenu
from engine.core.play.questions import Play
from engine.games.neocatics.rules import actions, battle, piles, statics
from engine.games.neocatics.rules.state import Battler, Board, Player
from engine.games.neocatics.rules.triggers import happen

INFECTION_DAMAGE = 20

ACTION_PROMPT = "Take an action, or pass to end your turn."


def set_up(board: Board) -> Play[Player]:
    """Gives the player who starts."""
    for player in board.players:
        yield from _place_battlers(board, player)
    if (chooser := board.header.chooser) is None:
        first = board.players[0 if (yield from board.flip(None)) else 1]
    else:
        place = yield from board.players[chooser].choose_word("go", ("first", "second"), "Who starts?")
        first = board.players[chooser if place == "first" else 1 - chooser]
    board.first, board.turn_order = first.seat, (first, first.rival)
    board.say(first.seat, "goes first")
    for player in board.turn_order:
        yield from piles.draw(board, player, int(board.options["hand_size"]))
        board.note_opening(player.seat, player.hand)
    for player in board.players:
        for piece in player.field:
            yield from board.turn_up(piece)
        player.battlers = [Battler(piece, player) for piece in player.field]
        player.standing = player.battlers.copy()
        board.say(player.seat, "reveals, from their left: {}", player.field.cards)
    statics.gather(board)
    return first


def _place_battlers(board: Board, player: Player) -> Play[None]:
    seat = player.seat
    waiting = Counter(board.decks[seat]["battlers"])
    for position in range(1, waiting.total() + 1):
        prompt = f"Place a battler face down in position {position}, counting from your left."
        name = yield from player.choose_word("place", sorted(+waiting), prompt, routine=waiting.total() == 1)
        waiting[name] -= 1
        piece = board.create(board.faces[name], seat, player.field, face_up=False)
        yield from board.look(seat, [piece])
        board.say(seat, "places {} face down", piece)


def take_turn(board: Board, player: Player) -> Play[None]:
    yield from _start(board, player)
    board.phase = "actions"
    while True:
        offered = LazyMenu(partial(actions.offered, board, player))
        action = offered[(yield offered.question(player.seat, ACTION_PROMPT))]
        if action is None:
            break
        yield from action[0](board, player, *action[1:])
        yield from actions.finish(board)
    board.phase = "end of turn"
    yield from actions.offer_elevate(board, player, "turn end")
    yield from _end(board, player)


def _start(board: Board, player: Player) -> Play[None]:
    board.phase = "start of turn"
    board.turn_order = (player, player.rival)
    board.begin_turn(player.seat)
    board.used.clear()
    for each in board.turn_order:
        each.charges = each.console_plays = 0
        each.extra_mover, each.elevated = None, False
        for battler in each.standing:
            battler.moves = 0
            battler.recoded.clear()
            if board.turn == 1:
                happen(board, "played", battler.piece)
    hand_size = int(board.options["hand_size"]) + statics.change(board, player, "hand size")
    yield from piles.draw(board, player, hand_size - len(player.hand.cards))
    if not player.pool.cards and not (player.hand.cards and actions.may_charge(board, player)):
        board.say(player.seat, "cannot charge their empty pool")
        board.end(player.rival.seat, "no-charge")
    happen(board, "turn starts", player)
    yield from actions.finish(board)


def _end(board: Board, player: Player) -> Play[None]:
    happen(board, "turn ends", player)
    yield from actions.finish(board)
    sides = board.turn_order if board.options["infection"] == "every-turn" else (player,)
    if infected := [battler for side in sides for battler in side.standing if battler.infected]:
        board.say(None, "The infection acts on {}", [battler.piece for battler in infected])
        battle.damage(board, dict.fromkeys(infected, INFECTION_DAMAGE))
        yield from actions.finish(board)
    for side in sides:
        for battler in side.standing:
            if battler.infected and (yield from board.flip(side.seat)):
                battle.cure(board, battler, "infected")
    for side in board.turn_order:
        for battler in side.standing:
            if battler.stunned_until == board.turn:
                battle.cure(board, battler, "stunned")
    # An ending bonus to HP can KO a battler, whose static can start another effect that lasts only this turn.
    while _expire(board):
        yield from actions.finish(board)


def _expire(board: Board) -> bool:
    expired = False
    for player in board.players:
        holders: tuple[Player | Battler, ...] = (player, *player.standing)
        for holder in holders:
            for word, by_turn in list(holder.lasting.items()):
                for is_rise in (True, False):
                    expired |= by_turn.pop((board.turn, is_rise), None) is not None
                if not by_turn:
                    del holder.lasting[word]
    return expired
