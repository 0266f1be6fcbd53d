"""Carrying out a card's effects, and the statics that they set off."""

import sys
from operator import attrgetter

from engine.core.play.questions import Play
from engine.games.neocatics.rules import battle, ending, piles, positions, statics
from engine.games.neocatics.rules.state import Battler, Board, Player, Scope
from engine.games.neocatics.sets.printed import Aim, Effect
from engine.games.neocatics.sets.summary import tell
from engine.games.neocatics.sets.vocabulary import BASE, HYPER, PLAYERS, TASK

# A loaded set can make statics that feed each other for ever, or an amount that doubles without end.
MOST_TRIGGERS = 500
MOST_EFFECTS = 100_000
MOST_AMOUNT = 10**9
_LONG_GAME = 10_000
"""The steps and effects after which bots call time."""
_END_OF_GAME = sys.maxsize


def resolve(board: Board, scope: Scope, effects: tuple[Effect, ...]) -> Play[None]:
    for effect in effects:
        board.effects_resolved += 1
        if board.step + board.effects_resolved > _LONG_GAME:
            board.overdue = True
            if board.effects_resolved > MOST_EFFECTS:
                board.limit(f"over {MOST_EFFECTS:,} effects")
        if effect.conditions and not statics.hold(board, scope, effect.conditions):
            if effect.verb == "then":
                yield from resolve(board, scope, effect.otherwise)
            continue
        struck: list[Battler] = []
        if effect.to is None:
            yield from _unaimed(board, scope, effect)
        elif effect.to.word in PLAYERS:
            amount = _amount(board, scope, effect)
            for player in positions.players(board, scope.player, effect.to.word):
                yield from _to_player(board, scope, effect, player, amount)
        else:
            reached = yield from _reach(board, scope, effect, effect.to)
            amount = _amount(board, scope, effect)
            if effect.verb != "damage":
                for battler in reached:
                    _to_battler(board, scope, effect, battler, amount)
            elif scope.attacked is None:
                battle.damage(board, dict.fromkeys(reached, amount))
            else:
                battle.attack(board, scope, reached, amount, pierce=effect.pierce)
                struck = [battler for battler in reached if battler.player is not scope.player]
        ending.check_knockouts(board, struck)


def _amount(board: Board, scope: Scope, effect: Effect) -> int:
    amount = statics.amount_of(board, scope, effect)
    if abs(amount) > MOST_AMOUNT:
        board.limit(f"an amount over {MOST_AMOUNT:,}")
    return amount


def resolve_pending(board: Board) -> Play[None]:
    """The static that has waited longest resolves next, or another of the same player's if they prefer."""
    resolved = 0
    while board.pending:
        if (resolved := resolved + 1) > MOST_TRIGGERS:
            board.limit(f"over {MOST_TRIGGERS} statics in a row")
        player = board.pending[0].scope.player
        theirs = [trigger for trigger in board.pending if trigger.scope.player is player]
        trigger = yield from player.choose_next(theirs, attrgetter("option"), "Which static is next?", since=2)
        board.pending.remove(trigger)
        ability, scope, _ = trigger
        board.say(None, "{} of {} takes effect", ability.name or "A static", scope.printed.name)
        yield from resolve(board, scope, ability.effects)


def targetable(board: Board, scope: Scope, aim: Aim, tag: str = "") -> list[Battler]:
    """The battlers that the scope's player may pick."""
    return [
        battler
        for battler in positions.battlers(scope, aim, tag)
        if battler.player is scope.player or not statics.change(board, battler, "targeting")
    ]


def _reach(board: Board, scope: Scope, effect: Effect, aim: Aim) -> Play[list[Battler]]:
    player = scope.player
    if aim.word in ("chosen ally", "chosen enemy"):
        battlers, prompt = targetable(board, scope, aim, effect.tag), prompt_for(scope.printed.name, effect)
        chosen = yield from player.choose("target", battlers, prompt, routine=len(battlers) == 1)
        return [chosen] if chosen else []
    reached = positions.battlers(scope, aim, effect.tag)
    if aim.word == "random enemy" and len(reached) > 1:
        return [reached[(yield from board.roll(player.seat, len(reached))) - 1]]
    return reached


def prompt_for(name: str, effect: Effect) -> str:
    """What a player reads when that card's effect leaves them a choice."""
    if effect.verb == "either":
        return f"{name}: (1) {tell(effect.then)}; or (2) {tell(effect.otherwise)}."
    return f"{name}: {tell([effect])}."


def _to_battler(board: Board, scope: Scope, effect: Effect, battler: Battler, amount: int) -> None:
    match effect.verb:
        case "heal":
            battle.heal(board, battler, amount)
        case "inflict":
            battle.inflict(board, battler, effect.word)
        case "cure":
            battle.cure(board, battler, effect.word)
        case "remove":
            battle.detach(board, battler, effect.word)
        case "counters":
            battler.counters = max(0, battler.counters + amount)
            board.say(None, "The counters on {} come to {}", battler.piece, battler.counters)
        case "recode_uses":
            if base := battler.attached.get(BASE):
                battler.uses_left = max(0, battler.uses_left + amount)
                board.say(None, "The uses left on {} come to {}", base, battler.uses_left)
                if not battler.uses_left:
                    battle.detach(board, battler, BASE)
        case "hyper_charge":
            if hyper := battler.attached.get(HYPER):
                most = max(battler.hyper_charges, statics.hyper_cost(board, battler) - 1)
                battler.hyper_charges = max(0, min(most, battler.hyper_charges + amount))
                board.say(None, "The charges on {} come to {}", hyper, battler.hyper_charges)
        case _:
            _start_lasting(board, scope, effect, battler, amount)


def _to_player(board: Board, scope: Scope, effect: Effect, player: Player, amount: int) -> Play[None]:
    match effect.verb:
        case "draw":
            yield from piles.draw(board, player, amount)
        case "discard":
            yield from piles.discard(board, player, amount, at_random=effect.random)
        case "discard_top":
            yield from piles.discard_top(board, player, amount)
        case "charge":
            yield from piles.charge(board, player, amount, player.piles[effect.word])
        case "drain":
            yield from piles.spend(board, player, amount, f"{scope.printed.name} drains a charge. Pick which.")
        case "search":
            yield from piles.search(board, player, effect.kind, effect.top)
        case "recover":
            yield from piles.recover(board, player, effect.kind, player.piles[effect.word])
        case "shuffle":
            yield from piles.shuffle_in(board, player, player.piles[effect.word])
        case "reveal":
            shown = yield from board.reveal(player.hand.cards)
            board.say(player.seat, "shows their hand: {}", sorted(shown, key=lambda card: card.name))
        case "rotate":
            _rotate(board, player, amount)
        case _:
            _start_lasting(board, scope, effect, player, amount)


def _unaimed(board: Board, scope: Scope, effect: Effect) -> Play[None]:
    player, seat = scope.player, scope.player.seat
    match effect.verb:
        case "flip":
            for _ in range(effect.amount):
                yield from resolve(board, scope, effect.then if (yield from board.flip(seat)) else effect.otherwise)
        case "repeat":
            for _ in range(effect.amount):
                yield from resolve(board, scope, effect.then)
        case "may" | "pay":
            if len(player.pool) < effect.amount:
                return
            if (yield from player.may(("accept",), prompt_for(scope.printed.name, effect))):
                yield from piles.spend(board, player, effect.amount, f"Pay for {scope.printed.name}.")
                yield from resolve(board, scope, effect.then)
        case "either":
            branch = yield from player.choose_word("choose", (1, 2), prompt_for(scope.printed.name, effect))
            yield from resolve(board, scope, effect.then if branch == 1 else effect.otherwise)
        case "cancel":
            if board.declared == effect.word and board.active != seat:
                board.declared = ""
                board.say(seat, "cancels the {}", effect.word)
        case "remove":
            host, piece = scope.roles.get("self"), scope.piece
            if effect.word == TASK or piece.pile is board.task:
                battle.discard_task(board)
            elif host and host.attached.get(scope.printed.type) is piece:
                battle.detach(board, host, scope.printed.type)
        case _:
            yield from resolve(board, scope, effect.then)


def _start_lasting(board: Board, scope: Scope, effect: Effect, holder: Battler | Player, amount: int) -> None:
    yours = board.next_turn_of(scope.player)
    last_turn = {
        "end of turn": board.turn,
        "your next turn": yours - 1,
        "end of your next turn": yours,
        "end of opponent's next turn": board.next_turn_of(scope.player.rival),
        "end of game": _END_OF_GAME,
    }[effect.until]
    by_turn = holder.lasting.setdefault(effect.word, {})
    by_turn[last_turn, amount > 0] = by_turn.get((last_turn, amount > 0), 0) + amount
    whom = holder.piece if isinstance(holder, Battler) else board.who(holder.seat)
    board.say(None, "{} gets an effect: {}", whom, lasting_mark(effect.word, amount, last_turn))


def lasting_mark(word: str, amount: int, last_turn: int) -> str:
    what = f"{word} {amount:+}" if word in statics.FIGURES else f"no {word}"
    return what if last_turn == _END_OF_GAME else f"{what} through turn {last_turn}"


def _rotate(board: Board, player: Player, places: int) -> None:
    for _ in range(places):
        battler = player.battlers.pop()
        player.battlers.insert(0, battler)
        board.move(battler.piece, player.field, face_up=not battler.koed, at=0)
    player.standing = [battler for battler in player.battlers if not battler.koed]
    statics.gather(board)
    board.say(player.seat, "now has, from their left: {}", player.field.cards)
