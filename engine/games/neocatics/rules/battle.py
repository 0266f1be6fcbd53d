"""What can happen to a battler: damage, healing, statuses, and cards coming on and off it."""

from engine.games.neocatics.rules import statics
from engine.games.neocatics.rules.state import Battler, Board, Piece, Scope
from engine.games.neocatics.rules.statics import change
from engine.games.neocatics.rules.triggers import happen
from engine.games.neocatics.sets.vocabulary import BASE, HYPER, TOOL


def attack(board: Board, scope: Scope, targets: list[Battler], amount: int, *, pierce: bool) -> None:
    """A move deals damage. Only what it deals to enemies is an attack, which statics may raise or lower."""
    user = scope.roles["self"]
    assert user is not None
    assert scope.attacked is not None
    enemies = [target for target in targets if target.player is not user.player]
    # Every amount is worked out first, since the damage is dealt at one time.
    amounts = [_adjusted(board, user, target, amount, pierce) if target in enemies else amount for target in targets]
    for target in enemies:
        if target not in scope.attacked:
            scope.attacked.append(target)
            happen(board, "attacks", user, target)
            happen(board, "attacked", target, user)
    damage(board, dict(zip(targets, amounts, strict=True)), user)
    for target in enemies:
        target.attacked_on = board.turn


def _adjusted(board: Board, user: Battler, target: Battler, amount: int, pierce: bool) -> int:
    def total(dealt: str, taken: str) -> int:
        changes = statics.changes(board, target, taken, user)
        return change(board, user, dealt, target) + sum(each for each in changes if each > 0 or not pierce)

    amount = max(0, amount + total("damage dealt", "damage taken"))
    return amount * max(0, 100 + total("percent damage dealt", "percent damage taken")) // 100


def damage(board: Board, amounts: dict[Battler, int], user: Battler | None = None) -> None:
    """Damage at one time. The caller checks for KOs."""
    dealt = {battler: 0 if change(board, battler, "damage") else amount for battler, amount in amounts.items()}
    for battler, amount in dealt.items():
        battler.damage += amount
        board.say(None, "{} takes {} damage", battler.piece, amount or "no")
    for battler, amount in dealt.items():
        if amount:
            happen(board, "damaged", battler, user if user and user.player is not battler.player else None)


def heal(board: Board, battler: Battler, amount: int) -> None:
    if (amount := min(amount, battler.damage)) and not change(board, battler, "healing"):
        battler.damage -= amount
        board.say(None, "{} regains {} HP", battler.piece, amount)
        happen(board, "healed", battler)


def inflict(board: Board, battler: Battler, status: str) -> None:
    if change(board, battler, "stun" if status == "stunned" else "infection"):
        board.say(None, "{} cannot be {}", battler.piece, status.capitalize())
        return
    if status == "stunned":
        is_new = not battler.stunned_until
        battler.stunned_until = board.next_turn_of(battler.player)
    else:
        is_new = not battler.infected
        battler.infected = True
    board.say(None, "{} is {}", battler.piece, status.capitalize())
    if is_new:
        happen(board, "gets a status", battler)


def cure(board: Board, battler: Battler, status: str) -> None:
    if battler.stunned_until and status != "infected":
        battler.stunned_until = 0
        board.say(None, "{} is no longer Stunned", battler.piece)
    if battler.infected and status != "stunned":
        battler.infected = False
        board.say(None, "{} is no longer Infected", battler.piece)


def attach(board: Board, piece: Piece, battler: Battler) -> None:
    printed = piece.face.printed
    detach(board, battler, printed.type)
    board.move(piece, battler.player.attached)
    battler.attached[printed.type] = piece
    if printed.type == BASE:
        battler.uses_left = printed.uses
    elif printed.type == HYPER:
        battler.hyper_charges = printed.starting_charges
    board.say(None, "{} is attached to {}", piece, battler.piece)
    if printed.statics:
        statics.gather(board)
        happen(board, "played", piece)
    if printed.type != TOOL:
        happen(board, "recoded", battler)


def detach(board: Board, battler: Battler, kind: str) -> None:
    """Discard the battler's tool, Base Recode or Hyper Recode, if it has one."""
    if piece := battler.attached.get(kind):
        happen(board, "discarded", piece)
        del battler.attached[kind]
        _leave_play(board, piece)


def discard_task(board: Board) -> None:
    for piece in board.task.top(1):
        happen(board, "discarded", piece)
        _leave_play(board, piece)


def _leave_play(board: Board, piece: Piece) -> None:
    board.say(piece.owner, "discards {}", piece)
    board.move(piece, board.players[piece.owner].discard)
    if piece.face.printed.statics:
        statics.gather(board)
