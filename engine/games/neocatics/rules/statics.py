"""The statics in force, and every figure that they or lasting effects can change."""

from engine.games.neocatics.rules import positions
from engine.games.neocatics.rules.state import Battler, Board, Player, Scope, Static
from engine.games.neocatics.sets.printed import Condition, Effect, Reading
from engine.games.neocatics.sets.summary import is_for_each_battler
from engine.games.neocatics.sets.vocabulary import (
    ALWAYS,
    ATTACHMENTS,
    BASE,
    BATTLER_CHANGES,
    HYPER,
    HYPER_COST,
    PLAYER_CHANGES,
    TOOL,
)

POOL_SIZE = 4
CLAWS_POOL = 2
FIGURES = frozenset((*BATTLER_CHANGES, *PLAYER_CHANGES))


def gather(board: Board) -> None:
    """List the statics in force, by moment or by figure. Call it when a card enters, leaves or changes place."""
    in_force: dict[str, list[Static]] = {}
    for player in board.players:
        found = []
        for battler in player.standing:
            attached = battler.attached
            for piece in (battler.piece, *[attached[kind] for kind in ATTACHMENTS if kind in attached]):
                for number, ability in enumerate(piece.face.printed.statics):
                    found.append(Static(ability, piece, player, battler, number))
        for piece in board.task.cards:
            for number, ability in enumerate(piece.face.printed.statics):
                for holder in player.standing if is_for_each_battler(ability) else (None,):
                    found.append(Static(ability, piece, player, holder, number))
        for static in found:
            when = static.ability.when
            in_force.setdefault(static.ability.effects[0].word if when == ALWAYS else when, []).append(static)
    board.in_force = in_force


def changes(board: Board, holder: Battler | Player, word: str, other: Battler | None = None) -> list[int]:
    """Each amount by which the figure is changed. `other` is the battler at the other end of an attack."""
    amounts = list(holder.lasting[word].values()) if word in holder.lasting else []
    for static in board.in_force.get(word, ()):
        effect = static.ability.effects[0]
        assert effect.to is not None
        if static.battler is not holder and effect.to.word == "self":
            continue
        roles = {"self": static.battler, "target": other, "attacker": other}
        scope = Scope(static.player, static.piece, roles)
        if isinstance(holder, Battler):
            roles["that battler"] = holder
            reached = holder in positions.battlers(scope, effect.to, effect.tag)
        else:
            reached = holder in positions.players(board, static.player, effect.to.word)
        if reached and (not effect.conditions or hold(board, scope, effect.conditions)):
            amounts.append(amount_of(board, scope, effect))
    return amounts


def change(board: Board, holder: Battler | Player, word: str, other: Battler | None = None) -> int:
    """The sum of the changes to a figure. For something that can be prevented, it is above 0 if that is so."""
    if word in board.in_force or word in holder.lasting:
        return sum(changes(board, holder, word, other))
    return 0


def max_hp(board: Board, battler: Battler) -> int:
    return max(1, battler.printed.hp + change(board, battler, "max hp"))


def hp(board: Board, battler: Battler) -> int:
    return 0 if battler.koed else max_hp(board, battler) - battler.damage


def hyper_cost(board: Board, battler: Battler) -> int:
    return max(1, HYPER_COST + change(board, battler, "hyper cost"))


def pool_size(board: Board, player: Player) -> int:
    return max(0, POOL_SIZE + CLAWS_POOL * player.has_claws + change(board, player, "pool size"))


def amount_of(board: Board, scope: Scope, effect: Effect) -> int:
    if effect.per is None:
        return effect.amount
    return effect.plus + effect.amount * read(board, scope, effect.per)


def hold(board: Board, scope: Scope, conditions: tuple[Condition, ...]) -> bool:
    for condition in conditions:
        value, comparison = read(board, scope, condition.reading), condition.comparison
        if not comparison:
            met = value > 0
        elif comparison == "exactly":
            met = value == condition.number
        else:
            met = value >= condition.number if comparison == "at least" else value <= condition.number
        if met == condition.unless:
            return False
    return True


def read(board: Board, scope: Scope, reading: Reading) -> int:
    subject, fact, player = reading.subject, reading.fact, scope.player
    if subject == "table":
        return _of_table(board, player, fact)
    if subject in ("you", "opponent"):
        return _of_player(player if subject == "you" else player.rival, fact)
    battler = scope.roles.get(subject)
    return _of_battler(board, battler, reading, player) if battler else 0


def _of_table(board: Board, player: Player, fact: str) -> int:
    match fact:
        case "you have claws":
            return player.has_claws
        case "opponent has claws":
            return player.rival.has_claws
        case "your turn":
            return board.active == player.seat
        case "task in play":
            return len(board.task)
    return board.turn


def _of_player(player: Player, fact: str) -> int:
    match fact:
        case "points":
            return player.points
        case "battlers":
            return len(player.standing)
        case "pool":
            return len(player.pool)
    return len(player.piles[fact])


_HAS = {"has a tool": TOOL, "has a base recode": BASE, "has a hyper recode": HYPER}


def _of_battler(board: Board, battler: Battler, reading: Reading, viewer: Player) -> int:
    match reading.fact:
        case "hp":
            return hp(board, battler)
        case "damage" | "is damaged":
            return battler.damage
        case "counters":
            return battler.counters
        case "position":
            return positions.line_of(battler.player, viewer).index(battler) + 1
        case "is stunned":
            return battler.stunned_until > 0
        case "is infected":
            return battler.infected
        case "is KOed":
            return battler.koed
        case "has moved":
            return battler.moves > 0
        case "was attacked":
            return battler.attacked_on is not None and board.turn - battler.attacked_on <= 1
        case "has tag":
            return reading.tag in battler.printed.tags
    return _HAS[reading.fact] in battler.attached
