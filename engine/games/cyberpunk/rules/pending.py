"""Timing: which text is in force, what goes pending, the order it resolves in, and what replaces an event."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from engine.games.cyberpunk.rules.effects import RIVALS_NEXT_TURN, THIS_TURN, Effect, Source
from engine.games.cyberpunk.rules.events import PLAY, Event, Trigger
from engine.games.cyberpunk.rules.questions import DECLINE, Asks, Menu, Play

if TYPE_CHECKING:
    from engine.games.cyberpunk.rules.card import Card
    from engine.games.cyberpunk.rules.game import Game
    from engine.games.cyberpunk.rules.player import Player


class Pending(NamedTuple):
    source: Source
    trigger: Trigger
    event: Event


def listen(game: Game, source: Source) -> None:
    for topic in source.listens_for:
        game.listeners[topic] += (source,)


def stop_listening(game: Game, source: Source) -> None:
    for topic in source.listens_for:
        game.listeners[topic] = tuple(other for other in game.listeners[topic] if other is not source)


def start(game: Game, effect: Effect, *, until: str = THIS_TURN) -> None:
    effect.last_turn = game.board.turn
    if until != THIS_TURN and game.active is effect.controller:
        effect.last_turn += 1
    elif until == RIVALS_NEXT_TURN:
        effect.last_turn += 2
    game.effects.append(effect)
    listen(game, effect)
    game.say(None, "{} ({}, {})", effect.summary, effect.label, until)


def end(game: Game, ended: list[Effect]) -> None:
    for effect in ended:
        game.effects.remove(effect)
        stop_listening(game, effect)


def happen(game: Game, event: Event) -> None:
    """Record the event, and make pending whatever it triggers."""
    moment = event.moment
    for source in game.listeners[moment]:
        for trigger in source.triggers[moment]:
            if trigger.condition(source, event) and not (trigger.first_each_turn and _repeats(game, source, trigger)):
                source.controller.pending.append(Pending(source, trigger, event))
    game.history.append(event)
    if game.listeners["ends_on"]:
        end(game, [effect for effect in game.effects if effect.ends_on(event)])


def _repeats(game: Game, source: Source, trigger: Trigger) -> bool:
    # The whole turn counts, even the part before the source was in play.
    return any(past.moment == trigger.moment and trigger.condition(source, past) for past in game.history)


def happened(game: Game, moment: str, card: Card, *, since: int = 0) -> bool:
    """Whether the card had that moment during this turn, or after the turn's first `since` events."""
    return any(past.moment == moment and past.card is card for past in game.history[since:])


def has_played(game: Game, player: Player, wanted: Callable[[Card], bool]) -> bool:
    """Whether the player has played such a card during this turn."""
    return any(past.moment == PLAY and past.player is player and wanted(past.card) for past in game.history)


def resolve_pending(game: Game) -> Play:
    """The turn player clears all of theirs, new ones included; then the rival; and so on until none is left."""
    player = game.active
    while player.pending or player.rival.pending:
        while player.pending:
            chosen = player.pending[0]
            if len(player.pending) > 1 and len(menu := _by_words(player.pending)) > 1:
                chosen = yield from game.ask(player, "Choose the effect to resolve next", menu)
            player.pending.remove(chosen)
            source, trigger, event = chosen
            game.resolving = source
            if steps := trigger.method(source, game, event):
                yield from steps
            game.resolving = None
        player = player.rival


def _by_words(pending: list[Pending]) -> Menu[Pending]:
    """Firings of one effect are told apart by the die or card that set them off, or that a timed effect is on."""
    menu: Menu[Pending] = {}
    for each in pending:
        source, _, event = each
        cause = getattr(event, "gig", None) or getattr(event, "card", source.bearer)
        words = ("resolve", source.label, event.moment)
        plain = cause is source.bearer and not isinstance(source, Effect)
        menu.setdefault(words if plain else (*words, cause.label), each)
    return menu


def replaced(game: Game, event: Event, affected: Player | None = None) -> Asks[bool]:
    """Apply a replacement effect if one will: compulsory ones first, and the affected player picks among equals."""
    tried = list(game.replacing)
    while able := [
        (source, trigger)
        for source in game.listeners[event.moment]
        for trigger in source.triggers[event.moment]
        if source not in tried and trigger.condition(source, event)
    ]:
        compulsory = [each for each in able if not each[1].optional]
        menu: Menu[tuple[Source, Trigger] | None] = {("use", each[0].label): each for each in compulsory or able}
        if not compulsory:
            menu[DECLINE] = None
        chosen = next(iter(menu.values()))
        if len(menu) > 1:
            subject = getattr(event, "gig", None) or event.card
            chosen = yield from game.ask(affected or event.player, f"Choose an effect to use on {subject.label}", menu)
        if not chosen:
            break
        source, trigger = chosen
        tried.append(source)
        # While it is carried out, an effect cannot replace the events that it causes.
        game.replacing.append(source)
        outer, game.resolving = game.resolving, source
        done = yield from trigger.method(source, game, event)
        game.resolving = outer
        game.replacing.pop()
        if done:
            return True
    return False
