"""Recording what happens, and finding the conditional abilities that it triggers."""

from engine.games.netrunner.rules.model.events import ACCESS, DEREZ, FORFEIT, STEAL, TRASH, UNINSTALL, Happening
from engine.games.netrunner.rules.model.objects import Card, Source
from engine.games.netrunner.rules.model.state import Pending, State
from engine.games.netrunner.rules.model.text import IN_THE_HEAP, ITS_OWN, Trigger
from engine.games.netrunner.rules.zones import DECK

_LEAVING = (TRASH, UNINSTALL, FORFEIT, DEREZ)
"""What makes a card inactive, and triggers its own abilities all the same (CR 9.1.8g)."""


def note(game: State, happening: Happening) -> None:
    """Something has happened. The abilities that it triggers resolve at the next checkpoint."""
    if pending := record(game, happening):
        game.waiting += pending
        game.disturbed = True


def record(game: State, happening: Happening) -> list[Pending]:
    if happening.cause is None:
        happening.cause = game.resolving
    game.history.append(happening)
    return pending_for(game, happening)


def pending_for(game: State, happening: Happening) -> list[Pending]:
    kind, card = happening.kind, happening.card
    waiting: list[tuple[Source, Trigger]] = []
    if card is not None and kind in card.own_triggers and _can_trigger(card, happening):
        waiting += [(card, trigger) for trigger in card.own_triggers[kind]]
    if IN_THE_HEAP in game.topics:
        buried = [piece.card for piece in game.runner.discard_pile.cards if IN_THE_HEAP in piece.card.texts]
        waiting += [(each, trigger) for each in buried for trigger in each.texts[IN_THE_HEAP] if trigger.kind == kind]
    if game.listeners[kind]:
        waiting += game.listeners.abilities(kind)
    elif not waiting:
        return []
    return [
        Pending(source, trigger, happening, not trigger.useful_if or bool(trigger.useful_if(source, game, happening)))
        for source, trigger in waiting
        if not trigger.if_ or trigger.if_(source, game, happening)
    ]


def stands(game: State, pending: Pending) -> bool:
    """A card's pending ability lapses with the card; a lingering effect's does not."""
    source, trigger = pending.source, pending.trigger
    card = source.card
    if trigger.once_per_turn and card.used_on_turn == game.turn:
        return False
    if source is not card:
        return True
    if trigger.topic == ITS_OWN and trigger.kind in _LEAVING:
        return True
    if trigger.topic == IN_THE_HEAP or (trigger.topic == ITS_OWN and trigger.kind in (ACCESS, STEAL)):
        return card.here and not card.blank
    return card.active and not card.blank


def _can_trigger(card: Card, happening: Happening) -> bool:
    if (happening.was or card).blank:
        return False
    if happening.kind == ACCESS:
        # The Corp does not see a card that is accessed in R&D unless it says to reveal it (CR 7.1.2).
        return card.zone is not DECK or card.revealed_in_rd
    return card.active or happening.kind == STEAL or happening.kind in _LEAVING
