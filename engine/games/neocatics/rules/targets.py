"""Whether an ability may be declared, and at whom."""

import sys

from engine.games.neocatics.rules import positions, statics
from engine.games.neocatics.rules.effects import targetable
from engine.games.neocatics.rules.state import Battler, Board, Scope
from engine.games.neocatics.sets.printed import Ability, Effect
from engine.games.neocatics.sets.vocabulary import PLAYERS

_SAFE = sys.maxsize
_OWN_SIDE = frozenset(("self", "all allies", "all battlers", "chosen ally", "ally N"))


def legal_targets(board: Board, scope: Scope, ability: Ability, *, is_move: bool = False) -> list[Battler | None]:
    """Each target with which it may be declared: None for an ability that takes none."""
    candidates: list[Battler | None] = [None]
    if ability.target:
        candidates = [*targetable(board, scope, ability.target)]
    elif is_move and is_idle(board, scope, ability):
        return []
    may_recoil = is_move and _may_recoil(ability.effects, ability)
    if not (ability.conditions or may_recoil):
        return candidates
    legal = []
    for target in candidates:
        scope.roles["target"] = target
        if statics.hold(board, scope, ability.conditions) and not (may_recoil and _kos_its_user(board, scope, ability)):
            legal.append(target)
    return legal


def is_idle(board: Board, scope: Scope, ability: Ability) -> bool:
    """It takes no target, and its effects reach nobody. Only a move is illegal for that: it needs a valid target."""
    return not ability.target and not any(_reaches_anybody(board, scope, effect) for effect in ability.effects)


def _reaches_anybody(board: Board, scope: Scope, effect: Effect) -> bool:
    aim = effect.to
    if aim is None or aim.word in PLAYERS:
        return True
    if aim.word == "chosen enemy":
        return bool(targetable(board, scope, aim, effect.tag))
    return bool(positions.battlers(scope, aim, effect.tag))


def _may_recoil(effects: tuple[Effect, ...], move: Ability) -> bool:
    """A quick test that spares most moves the full one."""
    for effect in effects:
        if effect.to is None:
            if _may_recoil(effect.then + effect.otherwise, move):
                return True
        elif effect.verb == "damage" and (effect.to.word in _OWN_SIDE or (move.target and move.target.word != "enemy")):
            return True
    return False


def _kos_its_user(board: Board, scope: Scope, move: Ability) -> bool:
    user = scope.roles["self"]
    assert user is not None
    if statics.change(board, user, "damage"):
        return False
    return _best_hp(board, scope, move.effects, statics.hp(board, user), first=True) <= 0


def _best_hp(board: Board, scope: Scope, effects: tuple[Effect, ...], hp: int, *, first: bool = False) -> int:
    """The user's HP after these effects, if every coin and choice goes its way. Once at 0 it stays there.

    Only the first effect's conditions and counts can be read off the table: later ones may have changed by then.
    """
    for effect in effects:
        if hp <= 0:
            break
        first = first and not _reads_the_declaration(effect)
        applied = _best_hp_if_applied(board, scope, effect, hp, first)
        if effect.conditions:
            skipped = _best_hp(board, scope, effect.otherwise, hp, first=first) if effect.verb == "then" else hp
            if not first:
                applied = max(applied, skipped)
            elif not statics.hold(board, scope, effect.conditions):
                applied = skipped
        hp, first = applied, False
    return hp


def _reads_the_declaration(effect: Effect) -> bool:
    """Whether it counts something that declaring the move and paying for it will change."""
    readings = (effect.per, *(condition.reading for condition in effect.conditions))
    return any(reading and reading.fact in ("pool", "discharge", "has moved") for reading in readings)


def _best_hp_if_applied(board: Board, scope: Scope, effect: Effect, hp: int, first: bool) -> int:
    verb, aim, user = effect.verb, effect.to, scope.roles["self"]
    assert user is not None
    if aim is None:
        for _ in range(effect.amount if verb in ("flip", "repeat") else 1):
            then = _best_hp(board, scope, effect.then, hp, first=first and verb == "then")
            other = _best_hp(board, scope, effect.otherwise, hp) if verb in ("flip", "either", "may", "pay") else then
            hp = max(then, other)
        return hp
    if verb == "rotate":
        return _SAFE
    if aim.word in PLAYERS or user not in (reached := positions.battlers(scope, aim, effect.tag)):
        return hp
    amount = statics.amount_of(board, scope, effect) if first or not effect.per else None
    if verb == "damage":
        return (
            hp if aim.word == "chosen ally" and len(reached) > 1 else hp - (effect.plus if amount is None else amount)
        )
    if verb == "heal":
        return max(hp, min(statics.max_hp(board, user), hp + (_SAFE if amount is None else amount)))
    if effect.word in ("damage", "max hp") and effect.amount > 0:
        return _SAFE
    return hp
