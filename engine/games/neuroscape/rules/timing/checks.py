"""What the game does by itself before anybody may act: defeats, deaths, loose attachments, RAM, and triggers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.games.neuroscape.rules import arena, cyberdeck, passives, ram, targets
from engine.games.neuroscape.rules.effects import end_effects
from engine.games.neuroscape.rules.pieces import BIN, PURGE
from engine.games.neuroscape.rules.traits import BIOFRAME, CHARACTER, GEAR, INDESTRUCTIBLE, MAINFRAME, TETHER

if TYPE_CHECKING:
    from engine.core.play.questions import Option
    from engine.games.neuroscape.rules.act import Act
    from engine.games.neuroscape.rules.card import Card
    from engine.games.neuroscape.rules.game import Game
    from engine.games.neuroscape.rules.player import Player
    from engine.games.neuroscape.rules.traits import Asking, Play

ENDLESS = 2_000
"""Triggers in a row that make a loop which nobody can break."""


def settle(game: Game) -> Play:
    """Triggers resolve newest first, and nobody can respond to them."""
    waiting: list[Act] = []
    for _ in range(ENDLESS):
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
            act.announce_targets()
            waiting.append(act)
    game.board.end(None, "loop")


def carry_out(act: Act) -> Asking[bool]:
    """Follow the text. False if it fails for want of targets."""
    arguments = targets.still_legal(act) if act.targets else []
    if arguments is None:
        act.game.say(None, "{} has no legal target left, and fails", act)
        return False
    assert act.ability.body is not None
    yield from act.ability.body(act.source, act, *arguments) or ()
    return True


def _in_order(game: Game) -> Asking[list[Act]]:
    """The active player orders the triggers, or the next player if the active one is out."""
    left, game.pending = game.pending, []
    ordered = []
    while len(left) > 1:
        choices: dict[Option, Act] = {("resolve", act.source.label, act.ability.key): act for act in reversed(left)}
        if len(choices) == 1:
            break
        chooser = game.after(game.active)[0] if game.active.gone else game.active
        ordered.append((yield from chooser.ask("Which trigger resolves next?", choices)))
        left.remove(ordered[-1])
    return ordered + left


def _check_state(game: Game) -> Play:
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


def clear_the_dead(game: Game) -> Play:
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


def _eliminate(game: Game) -> Play:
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


def _clear_seat(game: Game, player: Player) -> Play:
    """Whatever they own leaves play, and whatever they borrowed goes back."""
    game.living = [other for other in game.living if other is not player]
    for other in game.players:
        other.opponents = [rival for rival in other.opponents if rival is not player]
    game.ignore(player.mainframe)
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
