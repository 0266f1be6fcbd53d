"""Cards in play: entering, spending and readying, changing power, and every way of leaving."""

from collections.abc import Sequence

from engine.core.play.questions import Play
from engine.games.cyberpunk.rules.model.card import LEGEND, Card
from engine.games.cyberpunk.rules.model.effects import THIS_TURN, Boost, Grant, Source
from engine.games.cyberpunk.rules.model.events import DEFEATED, SPENT, WOULD_BE_DEFEATED, Event
from engine.games.cyberpunk.rules.model.pieces import DECK, EQUIPPED, FIELD, HAND, REMOVED, TRASH
from engine.games.cyberpunk.rules.model.player import Player
from engine.games.cyberpunk.rules.model.state import State
from engine.games.cyberpunk.rules.model.traits import CANT_READY
from engine.games.cyberpunk.rules.verbs import deck, pending


def take_the_field(game: State, card: Card) -> None:
    game.move(card, FIELD)
    card.is_unit = card.lagging = True


def renumber_legends(game: State, player: Player) -> None:
    """A face-down Legend goes by its place, which changes when a neighbour leaves."""
    for legend in player.face_down():
        legend.label = game.board.place(legend.piece)


def attach(game: State, worn: Card, host: Card) -> None:
    """Equip a Gear, or move it from its present host."""
    _detach(worn)
    game.move(worn, EQUIPPED)
    worn.bearer = host
    host.gear += (worn,)
    game.say(None, "{} is equipped to {}", worn, host)


def _detach(worn: Card) -> None:
    worn.bearer.gear = tuple(other for other in worn.bearer.gear if other is not worn)


def spend(game: State, card: Card, *, quietly: bool = False) -> None:
    if card.in_play and not card.spent:
        card.spent = True
        if not quietly:
            game.say(None, "{} is spent", card)
        pending.happen(game, Event(SPENT, card.controller, card))


def ready(game: State, card: Card, *, quietly: bool = False) -> None:
    if card.spent and card.in_play and not game.traits(card) & CANT_READY:
        card.spent = False
        if not quietly:
            game.say(None, "{} readies", card)


def give(game: State, source: Source, unit: Card, *, power: int = 0, traits: int = 0, until: str = THIS_TURN) -> None:
    if power and unit.in_play:
        pending.start(game, Boost(source, unit, power), until=until)
    if traits and unit.in_play:
        pending.start(game, Grant(source, unit, traits), until=until)


def ready_up_to(game: State, player: Player, count: int, among: Sequence[Card]) -> Play[None]:
    """A card that is ready may be chosen too, to no effect."""
    left = list(among)
    chosen: list[Card] = []
    while len(chosen) < count:
        idle = not any(card.spent for card in left)
        card = yield from player.choose(
            "ready", left, optional=True, pointless=lambda card: not card.spent, since=2 if idle else 1, routine=idle
        )
        if card is None:
            break
        left.remove(card)
        chosen.append(card)
    for card in chosen:
        ready(game, card)


def defeat(game: State, *cards: Card) -> Play[None]:
    """Defeat Units, Legends or Gear all at once, so that each one's effects see the others fall."""
    doomed = list(cards)
    if game.listeners[WOULD_BE_DEFEATED]:
        for card in sorted(cards, key=lambda card: card.controller is not game.active):
            if card.in_play and (yield from pending.replaced(game, Event(WOULD_BE_DEFEATED, card.controller, card))):
                doomed.remove(card)
    doomed = [card for card in doomed if card.in_play]
    for card in doomed:
        game.say(None, "{} is defeated", card)
        pending.happen(game, Event(DEFEATED, card.controller, card))
    for card in _leave_play(game, doomed):
        game.move(card, TRASH)


def return_to_hand(game: State, unit: Card) -> None:
    if unit.in_play:
        game.say(None, "{} returns to its owner's hand", unit)
        for card in _leave_play(game, [unit]):
            game.move(card, HAND)


def bottom_deck(game: State, *cards: Card) -> Play[None]:
    """Put one player's cards under their deck, with any Gear that they wear, in a random order."""
    loose = [card for card in cards if card.area in (DECK, HAND, TRASH)]
    return deck.bury(game, loose + _leave_play(game, [card for card in cards if card.in_play]))


def _leave_play(game: State, cards: Sequence[Card]) -> list[Card]:
    """Retire cards and their Gear, and return fresh ones for the caller to move. Legends leave the game instead."""
    leaving = {part: game.power(part) for card in cards for part in (card, *card.gear)}
    arriving = []
    for card, last_power in leaving.items():
        card.last_power = last_power
        if card.bearer not in leaving:
            _detach(card)
        game.listeners.remove(card)
        fresh = card.became = type(card)(card.controller, card.piece)
        if card.type == LEGEND:
            game.move(fresh, REMOVED)
            renumber_legends(game, card.controller)
            game.say(None, "{} is removed from the game", card)
        else:
            arriving.append(fresh)
    return arriving
