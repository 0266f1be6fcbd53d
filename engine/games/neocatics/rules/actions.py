"""What a player may do. An action is declared and paid for, the opponent may answer with Elevate, and it resolves."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from engine.core.play.choices import LazyMenu, Offers
from engine.core.play.questions import PASS, SKIP, Option, Play
from engine.games.neocatics.rules import battle, ending, piles, statics
from engine.games.neocatics.rules.effects import resolve, resolve_pending, targetable
from engine.games.neocatics.rules.state import Battler, Board, Piece, Player, Scope, Static
from engine.games.neocatics.rules.statics import change
from engine.games.neocatics.rules.targets import is_idle, legal_targets
from engine.games.neocatics.rules.triggers import happen, use_of
from engine.games.neocatics.sets.printed import Ability, Printed
from engine.games.neocatics.sets.vocabulary import BASE, CHOSEN, COMMAND, HYPER, TASK, TOOL

Action: TypeAlias = tuple[Callable[..., Play[None]], *tuple[Any, ...]]
"""A function, and what it takes after the board and the player."""
Actions: TypeAlias = Offers[Action]

MOVELESS_TURNS = 2


def offered(board: Board, player: Player, wanted: Option = ()) -> Actions:
    """Every action, or only as many as tell whether the wanted option is one."""
    actions: Actions = Offers()
    verb = wanted[0] if wanted else None
    cards = [card for card in player.hand.cards if not wanted or card.name in wanted]
    if verb in (None, "charge") and may_charge(board, player):
        for card in cards:
            actions["charge", card.name] = (_charge, card)
    if verb in (None, "attach", "play"):
        console = verb != "attach" and _may_play_console(board, player)
        for card in cards:
            if card.face.type not in (COMMAND, TASK):
                _offer_card(board, player, card, "attach", actions)
            elif console:
                _offer_card(board, player, card, "play", actions)
    if verb in (None, "move", "store") and player.pool.cards:
        for battler in player.standing:
            if verb != "move" or battler.piece.label in wanted:
                _offer_moves(board, battler, actions)
    for static in board.in_force.get(CHOSEN, ()) if verb in (None, "static") else ():
        if static.player is player and use_of(static) not in board.used:
            option = ("static", static.piece.label, static.ability.name)
            scope = Scope(player, static.piece, {"self": static.battler})
            _offer_text(board, scope, static.ability, option, (_use_static, static), actions)
    return actions


def may_charge(board: Board, player: Player) -> bool:
    allowed = 1 + player.has_claws + change(board, player, "charges per turn")
    return player.charges < allowed and piles.can_charge(board, player)


def _may_play_console(board: Board, player: Player) -> bool:
    banned = board.turn <= (2 if board.options["first_turn_ban"] == "both" else 1)
    return not (
        banned
        or player.console_plays >= 1 + change(board, player, "console cards per turn")
        or change(board, player, "console cards")
    )


def _aimed(option: Option, target: Battler | None) -> Option:
    return (*option, target.piece.label) if target else option


def _offer_text(board: Board, scope: Scope, text: Ability, option: Option, action: Action, actions: Actions) -> None:
    for target in legal_targets(board, scope, text):
        actions[_aimed(option, target)] = (*action, target)
        if target is None and is_idle(board, scope, text):
            actions.pointless += (option,)


def _offer_card(board: Board, player: Player, card: Piece, verb: str, actions: Actions) -> None:
    printed = card.face.printed
    if printed.type == TASK:
        actions[verb, card.name] = (_play, card, None)
    elif printed.type == COMMAND:
        assert printed.text is not None
        _offer_text(board, Scope(player, card, {}), printed.text, (verb, card.name), (_play, card), actions)
    else:
        for battler in player.standing:
            if printed.type not in battler.recoded and _fits(board, printed, battler):
                actions[verb, card.name, battler.piece.label] = (_play, card, battler)


def _fits(board: Board, printed: Printed, battler: Battler) -> bool:
    if printed.only_for and not battler.printed.is_a(printed.only_for):
        return False
    return TOOL not in battler.attached if printed.type == TOOL else not change(board, battler, "recoding")


def _offer_moves(board: Board, battler: Battler, actions: Actions) -> None:
    base, hyper, player = battler.attached.get(BASE), battler.attached.get(HYPER), battler.player
    if hyper and battler.hyper_charges + 1 < statics.hyper_cost(board, battler):
        actions["store", hyper.label] = (_store, battler)
        hyper = None
    if board.turn <= MOVELESS_TURNS or change(board, battler, "moves"):
        return
    if _needs_extra_move(board, battler) and (player.extra_mover or not player.has_claws):
        return
    moves = [] if base else [(move.name, battler.piece, move) for move in battler.printed.moves]
    moves += [(card.label, card, text) for card in (base, hyper) if card and (text := card.face.printed.text)]
    for name, piece, move in moves:
        for target in legal_targets(board, Scope(player, piece, {"self": battler}), move, is_move=True):
            actions[_aimed(("move", battler.piece.label, name), target)] = (_use_move, battler, piece, move, target)


def _needs_extra_move(board: Board, battler: Battler) -> bool:
    own_moves = battler.moves - (battler.player.extra_mover is battler)
    return own_moves >= 1 + change(board, battler, "moves per turn")


def _charge(board: Board, player: Player, card: Piece) -> Play[None]:
    player.charges += 1
    board.move(card, player.declared, face_up=False)
    board.say(player.seat, "charges the pool with {}", card)
    yield from offer_elevate(board, player, "charge")
    if piles.can_charge(board, player):
        board.move(card, player.pool)
        happen(board, "pool charged", player)
    else:
        board.move(card, player.hand)
        board.say(player.seat, "can no longer charge the pool, and takes the card back")


def _store(board: Board, player: Player, battler: Battler) -> Play[None]:
    hyper = battler.attached[HYPER]
    board.say(player.seat, "stores a charge on {}", hyper)
    yield from piles.spend(board, player, 1, f"Pick the charge to store on {hyper.name}.")
    yield from offer_elevate(board, player, "charge")
    if battler.attached.get(HYPER) is hyper:
        battler.hyper_charges += 1


def _use_move(
    board: Board, player: Player, battler: Battler, piece: Piece, move: Ability, target: Battler | None
) -> Play[None]:
    if _needs_extra_move(board, battler):
        player.extra_mover = battler
    battler.moves += 1
    kind, scope = piece.face.type, Scope(player, piece, {"self": battler, "target": target})
    _announce(board, player, "has {} use {}", target, battler.piece, move.name or piece)
    yield from piles.spend(board, player, 1, f"Pick the charge that pays for {move.name or piece.name}.")
    works = yield from offer_elevate(board, player, "move")
    has_move = not battler.koed and (piece is battler.piece or battler.attached.get(kind) is piece)
    works = works and has_move and not change(board, battler, "moves") and _still_aimed(board, scope, move)
    if works and battler.stunned_until:
        works = yield from board.flip(player.seat)
    board.mover = battler
    if works:
        scope.attacked = []
        happen(board, "uses a move", battler)
        yield from resolve(board, scope, move.effects)
    else:
        board.say(None, "The move does nothing")
    if battler.attached.get(kind) is piece:
        if kind == BASE:
            battler.uses_left -= 1
        if kind == HYPER or not battler.uses_left:
            battle.detach(board, battler, kind)
            ending.check_knockouts(board)
    board.mover = None


def _use_static(board: Board, player: Player, static: Static, target: Battler | None) -> Play[None]:
    board.used.add(use_of(static))
    scope = Scope(player, static.piece, {"self": static.battler, "target": target})
    _announce(board, player, "uses {} of {}", target, static.ability.name, static.piece)
    yield from offer_elevate(board, player, "static")
    if static in board.in_force.get(CHOSEN, ()) and _still_aimed(board, scope, static.ability):
        yield from resolve(board, scope, static.ability.effects)
    else:
        board.say(None, "The static does nothing")


def _play(board: Board, player: Player, card: Piece, target: Battler | None) -> Play[None]:
    """Play any card from hand. For a tool or a recode, the target is the battler that gets it."""
    printed, elevating = card.face.printed, board.active != player.seat
    board.move(card, player.declared)
    board.note_played(player.seat, card)
    _announce(board, player, "elevates {}" if elevating else "plays {}", target, card)
    if printed.type in (COMMAND, TASK):
        player.console_plays += 1
    elif target and printed.type != TOOL:
        target.recoded.append(printed.type)
    if elevating:
        yield from piles.spend(board, player, printed.elevate or 0, f"Pay the Elevate cost of {card.name}.")
    allowed = elevating or (yield from offer_elevate(board, player, "card"))
    allowed = allowed and not (printed.type in (COMMAND, TASK) and change(board, player, "console cards"))
    scope = Scope(player, card, {"target": target})
    if allowed and printed.type == TASK:
        battle.discard_task(board)
        board.move(card, board.task)
        statics.gather(board)
        happen(board, "played", card)
    elif allowed and printed.type == COMMAND and printed.text and _still_aimed(board, scope, printed.text):
        yield from resolve(board, scope, printed.text.effects)
        board.move(card, player.discard)
    elif allowed and printed.type != COMMAND and target and not target.koed and _fits(board, printed, target):
        battle.attach(board, card, target)
    else:
        board.move(card, player.discard)
        board.say(None, "{} is discarded with no effect", card)
        return
    if printed.type in (COMMAND, TASK):
        happen(board, "console card played", player)


def _announce(board: Board, player: Player, template: str, target: Battler | None, *parts: object) -> None:
    if target:
        board.say(player.seat, template + " on {}", *parts, target.piece)
    else:
        board.say(player.seat, template, *parts)


def _still_aimed(board: Board, scope: Scope, ability: Ability) -> bool:
    return ability.target is None or scope.roles["target"] in targetable(board, scope, ability.target)


def finish(board: Board) -> Play[None]:
    """After any action: KOs from a lost bonus to HP, and then the statics that were set off."""
    ending.check_knockouts(board)
    if board.pending:
        yield from resolve_pending(board)


_ANSWERED = {
    "charge": "Your opponent is charging.",
    "move": "Your opponent has declared a move.",
    "static": "Your opponent is using a static.",
    "card": "Your opponent is playing a card.",
    "turn end": "Your opponent is ending their turn.",
}


def offer_elevate(board: Board, player: Player, declared: str) -> Play[bool]:
    """Let the opponent answer what the player has declared, as often as they can pay. False if it is cancelled."""
    rival, prompt = player.rival, f"{_ANSWERED[declared]} Elevate a card, or pass."
    while _might_elevate(board, rival):
        actions = LazyMenu(partial(_elevations, board, rival), SKIP if rival.elevated else PASS)
        question = actions.question(rival.seat, prompt)
        # Revision 1 allowed one Elevate a turn, so it had no window after that one.
        question.since = 2 if rival.elevated else 1
        action = actions[(yield question)]
        if action is None:
            break
        rival.elevated, board.declared = True, declared
        yield from action[0](board, rival, *action[1:])
        yield from finish(board)
        declared, board.declared = board.declared, ""
    return bool(declared)


def _elevations(board: Board, player: Player, wanted: Option) -> Actions:
    actions: Actions = Offers()
    for card in player.hand.cards:
        cost = card.face.printed.elevate
        is_banned = card.face.type in (COMMAND, TASK) and change(board, player, "console cards")
        if cost is not None and cost <= len(player.pool.cards) and not is_banned:
            _offer_card(board, player, card, "elevate", actions)
    return actions


def _might_elevate(board: Board, player: Player) -> bool:
    """From public facts alone, so that being asked shows nothing of the player's hand."""
    cheapest = board.cheapest_elevate
    if cheapest is None or len(player.pool.cards) < cheapest or not player.hand.cards:
        return False
    return not change(board, player, "elevate")
