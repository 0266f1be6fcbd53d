"""Putting counters on cards, and taking them off."""

from engine.games.neuroscape.rules.model.events import COUNTED
from engine.games.neuroscape.rules.model.state import Card, Event
from engine.games.neuroscape.rules.model.traits import INVERT, MINUS, PLUS
from engine.games.neuroscape.rules.verbs import passives


def add_counter(card: Card, kind: str, count: int = 1) -> None:
    """A negative count removes counters. +1/+1 and -1/-1 counters cancel in pairs."""
    if not card.in_play or not count:
        return
    counters = card.counters
    counters[kind] = card.count(kind) + count
    if pairs := min(card.count(PLUS), card.count(MINUS)):
        counters[PLUS] -= pairs
        counters[MINUS] -= pairs
    card.counters = {name: number for name, number in counters.items() if number > 0}
    verb, plural = "gets" if count > 0 else "loses", "s" * (abs(count) > 1)
    card.game.say(None, "{} {} {} {} counter{}", card, verb, abs(count), kind, plural)
    passives.restate(card.game)
    if count > 0:
        card.game.happen(COUNTED, Event(card.controller, card))


def invert(card: Card) -> None:
    add_counter(card, INVERT, -1 if card.count(INVERT) else 1)
