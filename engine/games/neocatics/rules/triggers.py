"""Statics that wait for a moment. They queue up as it happens, and resolve once the action has."""

from engine.games.neocatics.rules import positions, statics
from engine.games.neocatics.rules.state import Battler, Board, Piece, Player, Scope, Static, Trigger
from engine.games.neocatics.sets.printed import Aim


def happen(board: Board, moment: str, subject: Battler | Player | Piece, other: Battler | None = None) -> None:
    """Queue what this sets off, the active player's statics first. `other` is at the other end of an attack."""
    if moment not in board.in_force:
        return
    for static in sorted(board.in_force[moment], key=lambda static: static.player.seat != board.active):
        ability = static.ability
        roles = {"self": static.battler, "target": other, "attacker": other}
        scope = Scope(static.player, static.piece, roles)
        if isinstance(subject, Battler):
            roles["that battler"] = subject
            concerned = subject in positions.battlers(scope, Aim(ability.who))
        elif isinstance(subject, Player):
            concerned = subject in positions.players(board, static.player, ability.who)
        else:
            concerned = subject is static.piece
        if not concerned or not statics.hold(board, scope, ability.conditions):
            continue
        if ability.once_per_turn:
            if use_of(static) in board.used:
                continue
            board.used.add(use_of(static))
        option = "resolve", static.piece.label, ability.name or static.number + 1
        board.pending.append(Trigger(ability, scope, option))


def use_of(static: Static) -> tuple[object, ...]:
    """What marks a static as used this turn. A card that comes back into play has a new label, and so is fresh."""
    return static.piece.label, static.number, static.player, static.battler
