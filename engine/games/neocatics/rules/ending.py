"""KOs, points, and every way that a game ends."""

from collections.abc import Iterable
from typing import NoReturn

from engine.games.neocatics.rules import statics
from engine.games.neocatics.rules.state import Battler, Board, Player
from engine.games.neocatics.rules.triggers import happen
from engine.games.neocatics.sets.vocabulary import ATTACHMENTS


def check_knockouts(board: Board, struck: Iterable[Battler] = ()) -> None:
    """KO every battler at 0 HP or less, all at once. `struck` are those that the move in progress has just hit."""
    while fallen := _fallen(board):
        for battler in fallen:
            attacker = board.mover if battler in struck else None
            happen(board, "KOed", battler, attacker)
            if attacker:
                happen(board, "scores a KO", attacker, battler)
            for kind in ATTACHMENTS:
                if kind in battler.attached:
                    happen(board, "discarded", battler.attached[kind])
        for battler in fallen:
            _knock_out(board, battler)
        # A KOed battler's static may have been all that kept another above 0.
        statics.gather(board)
        _check_victory(board, fallen)


def _fallen(board: Board) -> dict[Battler, int]:
    fallen = {}
    for player in board.turn_order:
        for battler in player.standing:
            at_risk = battler.damage >= battler.printed.hp or "max hp" in battler.lasting or "max hp" in board.in_force
            if at_risk and battler.damage and (hp := statics.hp(board, battler)) <= 0:
                if battler is board.mover:
                    battler.damage += hp - 1
                    board.say(None, "{} stays on 1 HP, since a move cannot KO its user", battler.piece)
                else:
                    fallen[battler] = hp
    return fallen


def _knock_out(board: Board, battler: Battler) -> None:
    player = battler.player
    board.say(None, "{} is KOed, and {} scores a point", battler.piece, board.who(player.rival.seat))
    for piece in battler.attached.values():
        board.say(player.seat, "discards {}", piece)
        board.move(piece, player.discard)
    battler.attached.clear()
    battler.lasting.clear()
    battler.koed, battler.infected = True, False
    battler.stunned_until = battler.counters = 0
    player.standing.remove(battler)
    board.turn_down(battler.piece)
    player.rival.points += 1


def _check_victory(board: Board, fallen: dict[Battler, int]) -> None:
    needed = int(board.options["points_to_win"])
    winners = [player for player in board.players if player.points >= needed or not player.rival.standing]
    if len(winners) == 2:
        _compare(board, fallen, "double-ko")
    elif winners:
        board.end(winners[0].seat, "points" if winners[0].points >= needed else "wipe-out")


def end_as_it_stands(board: Board, reason: str) -> NoReturn:
    """More points win; on equal points, the side with the weakest battler loses."""
    if not board.turn:
        board.end(None, reason)
    standing = {battler: statics.hp(board, battler) for player in board.players for battler in player.standing}
    _compare(board, standing, reason)


def _compare(board: Board, hps: dict[Battler, int], reason: str) -> NoReturn:
    def rank(player: Player) -> tuple[int, int]:
        return player.points, min(hp for battler, hp in hps.items() if battler.player is player)

    one, two = map(rank, board.players)
    board.end(None if one == two else int(two > one), reason)
