"""Lingering effects, and the figures of a card as the text in force makes them."""

from collections.abc import Set

from engine.games.netrunner.rules.model.objects import Card
from engine.games.netrunner.rules.model.state import Effect, State


class StrengthChange(Effect):
    def __init__(self, card: Card, target: Card, amount: int) -> None:
        super().__init__(card)
        self.target, self.amount = target, amount

    def strength_change(self, game: State, card: Card) -> int:
        return self.amount if card is self.target else 0


def start(game: State, effect: Effect, *, until: str) -> None:
    effect.until, effect.encounter = until, game.encounter
    game.listeners.start(effect)


def stop(game: State, effect: Effect) -> None:
    game.listeners.end(lambda other: other is effect)


def expire(game: State, until: str) -> None:
    if game.listeners.effects:
        game.listeners.end(lambda effect: effect.until == until)


def change_strength(game: State, card: Card, target: Card, amount: int, *, until: str) -> None:
    start(game, StrengthChange(card, target, amount), until=until)
    game.say(None, "{} now has strength {}", target, strength(game, target))


def strength(game: State, card: Card) -> int:
    changes = [source.strength_change(game, card) for source in game.listeners["strength_change"]]
    return card.strength + card.own_strength(game) + sum(changes)


def subtypes(game: State, card: Card) -> Set[str]:
    found = card.subtypes
    for source in game.listeners["added_subtypes"]:
        found = found | source.added_subtypes(game, card)
    return found
