"""Cards in play: entering, spending and readying, changing power, and every way of leaving."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.games.cyberpunk.rules import deck, legends, pending
from engine.games.cyberpunk.rules.card import LEGEND, Card
from engine.games.cyberpunk.rules.effects import RIVALS_NEXT_TURN, THIS_TURN, Boost, Goad, Grant, Source
from engine.games.cyberpunk.rules.events import DEFEATED, SPENT, WOULD_BE_DEFEATED, Event
from engine.games.cyberpunk.rules.pieces import DECK, EQUIPPED, FIELD, HAND, REMOVED, TRASH
from engine.games.cyberpunk.rules.questions import Asks, Play
from engine.games.cyberpunk.rules.traits import CANT_ATTACK, CANT_READY

if TYPE_CHECKING:
    from engine.games.cyberpunk.rules.game import Game
    from engine.games.cyberpunk.rules.player import Player


def power(game: Game, card: Card) -> int:
    """The true sum may be negative, and then reads as 0. A card that left play answers as it last stood."""
    if card.last_power is not None:
        return card.last_power
    total = card.power or 0
    for gear in card.gear:
        total += gear.power or 0
    for source in game.listeners["power_bonus"]:
        total += source.power_bonus(game, card)
    return max(total, 0)


def traits(game: Game, card: Card) -> int:
    held = card.keywords
    for gear in card.gear:
        held |= gear.keywords
    for source in game.listeners["grants"]:
        held |= source.grants(game, card)
    return held


def units(
    game: Game,
    player: Player | None = None,
    *,
    max_power: int | None = None,
    max_cost: int | None = None,
    spent: bool | None = None,
) -> list[Card]:
    """The Units of one player or of both, Legends on the field included."""
    return [
        unit
        for unit in (player.field if player else game.players[0].field + game.players[1].field)
        if (max_power is None or power(game, unit) <= max_power)
        and (max_cost is None or (unit.cost or 0) <= max_cost)
        and (spent is None or unit.spent == spent)
    ]


def gear(game: Game, player: Player | None = None) -> list[Card]:
    return [worn for each in ([player] if player else game.players) for host in each.hosts() for worn in host.gear]


def take_the_field(game: Game, card: Card) -> None:
    game.move(card, FIELD)
    card.is_unit = card.lagging = True


def attach(game: Game, worn: Card, host: Card) -> None:
    """Equip a Gear, or move it from its present host."""
    _detach(worn)
    game.move(worn, EQUIPPED)
    worn.bearer = host
    host.gear += (worn,)
    game.say(None, "{} is equipped to {}", worn, host)


def _detach(worn: Card) -> None:
    worn.bearer.gear = tuple(other for other in worn.bearer.gear if other is not worn)


def spend(game: Game, card: Card, *, quietly: bool = False) -> None:
    if card.in_play and not card.spent:
        card.spent = True
        if not quietly:
            game.say(None, "{} is spent", card)
        game.happen(Event(SPENT, card.controller, card))


def ready(game: Game, card: Card, *, quietly: bool = False) -> None:
    if card.spent and card.in_play and not traits(game, card) & CANT_READY:
        card.spent = False
        if not quietly:
            game.say(None, "{} readies", card)


def give(game: Game, source: Source, unit: Card, *, power: int = 0, traits: int = 0, until: str = THIS_TURN) -> None:
    if power and unit.in_play:
        game.start(Boost(source, unit, power), until=until)
    if traits and unit.in_play:
        game.start(Grant(source, unit, traits), until=until)


def give_one(
    game: Game, source: Source, among: Sequence[Card], *, power: int = 0, traits: int = 0, until: str = THIS_TURN
) -> Asks[Card | None]:
    harmful = power < 0 or traits & (CANT_ATTACK | CANT_READY)
    if unit := (yield from game.choose(source.controller, "weaken" if harmful else "boost", among)):
        give(game, source, unit, power=power, traits=traits, until=until)
    return unit


def goad_one(game: Game, source: Source) -> Play:
    """A rival Unit must attack during the rival's next turn, if it can."""
    if unit := (yield from game.choose(source.controller, "goad", source.rival.field)):
        game.start(Goad(source, unit), until=RIVALS_NEXT_TURN)


def ready_one(game: Game, player: Player, among: Sequence[Card]) -> Play:
    if card := (yield from game.choose(player, "ready", among)):
        ready(game, card)


def ready_up_to(game: Game, player: Player, count: int, among: Sequence[Card]) -> Play:
    spent = [card for card in among if card.spent]
    for card in (yield from game.choose_several(player, "ready", spent, count, optional=True)):
        ready(game, card)


def bottom_deck_one(game: Game, player: Player, among: Sequence[Card]) -> Asks[Card | None]:
    if card := (yield from game.choose(player, "bottom-deck", among)):
        yield from bottom_deck(game, card)
    return card


def spend_one(game: Game, player: Player, among: Sequence[Card]) -> Asks[Card | None]:
    if card := (yield from game.choose(player, "spend", among)):
        spend(game, card)
    return card


def defeat_one(game: Game, player: Player, among: Sequence[Card], *, optional: bool = False) -> Asks[Card | None]:
    if card := (yield from game.choose(player, "defeat", among, optional=optional)):
        yield from defeat(game, card)
    return card


def defeat(game: Game, *cards: Card) -> Play:
    """Defeat Units, Legends or Gear all at once, so that each one's effects see the others fall."""
    doomed = list(cards)
    if game.listeners[WOULD_BE_DEFEATED]:
        for card in sorted(cards, key=lambda card: card.controller is not game.active):
            if card.in_play and (yield from game.replaced(Event(WOULD_BE_DEFEATED, card.controller, card))):
                doomed.remove(card)
    doomed = [card for card in doomed if card.in_play]
    for card in doomed:
        game.say(None, "{} is defeated", card)
        game.happen(Event(DEFEATED, card.controller, card))
    for card in _leave_play(game, doomed):
        game.move(card, TRASH)


def return_to_hand(game: Game, unit: Card) -> None:
    if unit.in_play:
        game.say(None, "{} returns to its owner's hand", unit)
        for card in _leave_play(game, [unit]):
            game.move(card, HAND)


def bottom_deck(game: Game, *cards: Card) -> Play:
    """Put one player's cards under their deck, with any Gear that they wear, in a random order."""
    loose = [card for card in cards if card.area in (DECK, HAND, TRASH)]
    return deck.bury(game, loose + _leave_play(game, [card for card in cards if card.in_play]))


def _leave_play(game: Game, cards: Sequence[Card]) -> list[Card]:
    """Retire cards and their Gear, and return fresh ones for the caller to move. Legends leave the game instead."""
    leaving = {part: power(game, part) for card in cards for part in (card, *card.gear)}
    arriving = []
    for card, last_power in leaving.items():
        card.last_power = last_power
        if card.bearer not in leaving:
            _detach(card)
        pending.stop_listening(game, card)
        fresh = card.became = type(card)(card.controller, card.piece)
        if card.type == LEGEND:
            game.move(fresh, REMOVED)
            legends.renumber(game, card.controller)
            game.say(None, "{} is removed from the game", card)
        else:
            arriving.append(fresh)
    return arriving
