"""What the game does by itself before anybody may act: defeats, deaths, loose attachments, RAM, and triggers."""

from engine.core.play.questions import Option, Play
from engine.games.neuroscape.rules.model.state import Action, Card, Game, Player, Trigger
from engine.games.neuroscape.rules.model.traits import BIOFRAME, CHARACTER, GEAR, INDESTRUCTIBLE, MAINFRAME, TETHER
from engine.games.neuroscape.rules.model.zones import BIN, PURGE
from engine.games.neuroscape.rules.verbs import arena, cyberdeck, passives, ram, targets
from engine.games.neuroscape.rules.verbs.act import Act, announce_targets
from engine.games.neuroscape.rules.verbs.effects import end_effects
from engine.games.neuroscape.rules.verbs.questions import choose_waiting

MOST_TRIGGERS = 2_000
"""The engine stops after this many in a row. It cannot tell a long chain from a loop that draws the game."""
_WHICH_TRIGGER = "Which trigger resolves next?"


def settle(game: Game) -> Play[None]:
    """Triggers resolve newest first, and nobody can respond to them."""
    waiting: list[Act] = []
    for _ in range(MOST_TRIGGERS):
        while game.unchecked:
            yield from _check_state(game)
        if game.peeking:
            yield from cyberdeck.peek(game)
        if game.pending:
            waiting += reversed((yield from _in_order(game)))
        if not waiting:
            # A player may have conceded while a card was being looked at.
            if game.unchecked:
                continue
            return
        act = waiting.pop()
        if act.you.gone:
            continue
        if act.targets or not act.ability.targets:
            yield from carry_out(act)
        elif targets.can_aim(act):
            yield from targets.aim(act)
            announce_targets(act)
            waiting.append(act)
    game.board.limit(f"over {MOST_TRIGGERS:,} triggers in a row")


def carry_out(act: Action) -> Play[bool]:
    """Follow the text. False if it fails for want of targets."""
    arguments = targets.still_legal(act) if act.targets else []
    if arguments is None:
        act.game.say(None, "{} has no legal target left, and fails", act)
        return False
    assert act.ability.body is not None
    yield from act.ability.body(act.source, act, *arguments) or ()
    return True


def _in_order(game: Game) -> Play[list[Act]]:
    """The active player orders the triggers, or the next player if the active one is out."""
    left, game.pending = game.pending, []
    ordered = []
    while len(left) > 1:
        chooser = game.after(game.active)[0] if game.active.gone else game.active
        matters = left[0].ability.order_matters or any(each.you is not left[0].you for each in left)
        ordered.append((yield from choose_waiting(chooser, left, _naming, _WHICH_TRIGGER, matters=matters)))
    return [Act.of(trigger) for trigger in ordered + left]


def _naming(trigger: Trigger) -> Option:
    return "resolve", trigger.card.label, trigger.ability.key


def _check_state(game: Game) -> Play[None]:
    game.unchecked = False
    for player in game.living:
        if player.gone or player.health[BIOFRAME] <= 0 or player.health[MAINFRAME] <= 0:
            yield from _eliminate(game)
            break
    unbalanced = unsound = False
    for card in game.persistents:
        if card.cut_loose:
            unsound = True
        elif card.type == CHARACTER:
            unsound = unsound or card.damage >= card.defense
            unbalanced = unbalanced or len(card.ram) != card.cost
        elif card.type == GEAR:
            unsound = unsound or _is_loose(card)
    if unsound:
        yield from clear_the_dead(game)
    if unbalanced and not game.unchecked:
        for player in game.after(game.active):
            yield from ram.balance(player)


def clear_the_dead(game: Game) -> Play[None]:
    """With no defense a character is binned, which is not being destroyed; with lethal damage it is destroyed."""
    binned = [card for card in game.characters if card.defense <= 0 or card.cut_loose]
    dead = [card for card in game.characters if card.damage >= card.defense and card not in binned]
    severed = [card for card in game.persistents if card.cut_loose and card.type != CHARACTER]
    loose = [card for card in game.persistents if card.type == GEAR and _is_loose(card)]
    yield from arena.destroy(game, [card for card in dead if not card.traits & INDESTRUCTIBLE], None, by_damage=True)
    yield from arena.destroy(game, severed, None)
    yield from arena.remove(game, binned + loose, BIN)


def _is_loose(gear: Card) -> bool:
    if gear.subtype == TETHER and len(gear.hosts) < 2:
        return True
    return not gear.malicious and any(host.controller is not gear.controller for host in gear.hosts)


def _eliminate(game: Game) -> Play[None]:
    for source in game.listeners["save"]:
        if not source.controller.gone and min(source.controller.health.values()) <= 0:
            yield from source.save()
    reason = None
    for player in game.living:
        if not player.gone and min(player.health.values()) <= 0:
            player.gone = True
            reason = BIOFRAME if player.health[BIOFRAME] <= 0 else MAINFRAME
            game.say(player.seat, "is out of {} health", reason)
    if reason:
        end_if_decided(game, reason)
    while leaver := next((player for player in game.living if player.gone), None):
        yield from _clear_seat(game, leaver)


def end_if_decided(game: Game, reason: str) -> None:
    standing = [player for player in game.living if not player.gone]
    if not standing:
        game.board.end(None, "all-eliminated")
    if all(player.health is standing[0].health for player in standing):
        game.board.end(standing[0].seat, reason)


def _clear_seat(game: Game, player: Player) -> Play[None]:
    """Whatever they own leaves play, and whatever they borrowed goes back."""
    game.living = [other for other in game.living if other is not player]
    for other in game.players:
        other.opponents = [rival for rival in other.opponents if rival is not player]
    game.listeners.remove(player.mainframe)
    player.mainframe.tier = 0
    for act in [act for act in game.cache if act.you is player]:
        act.leave_cache(PURGE)
    end_effects(game, lambda effect: effect.controller is player)
    for card in game.persistents:
        if card.attacking is player:
            card.attacking = None
        if card.keeper is player and card.owner is not player:
            card.controller = card.keeper = card.owner
            game.board.move(card.piece, card.owner.attached)
    yield from arena.remove(game, [card for card in game.persistents if card.owner is player], PURGE)
    yield from arena.remove(game, player.protocols(), BIN)
    for piece in [*player.bank.cards, *player.committed.cards]:
        ram.unplug(game, piece)
        game.board.move(piece, player.purged)
    passives.restate(game)
