"""Conditions that several cards share, for `if_` and `useful_if`."""

from engine.games.netrunner.rules.model.events import Happening
from engine.games.netrunner.rules.model.objects import Card, Source
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.model.text import ADVANCEMENT, TriggerCondition
from engine.games.netrunner.rules.timing.breach import can_trash_accessed


def first_each_turn(condition: TriggerCondition | None = None) -> TriggerCondition:
    def is_first(source: Source, game: State, happening: Happening) -> bool:
        alike = (past for past in game.happened(happening.kind) if not condition or condition(source, game, past))
        return next(alike, None) is happening

    return is_first


def on(*servers: str) -> TriggerCondition:
    return lambda source, game, happening: happening.at(*servers)


def on_this_server(card: Card, game: State, happening: Happening) -> bool:
    return happening.server is card.server


def of(*kinds: str) -> TriggerCondition:
    """It happened to a card that has all of these as its type or subtypes."""
    return lambda source, game, happening: happening.subject.is_a(*kinds)


def advanced(card: Card, game: State, happening: Happening) -> bool:
    return card.count(ADVANCEMENT) > 0


def during_encounter(card: Card, game: State) -> bool:
    """An ability that refers to the ice being encountered needs an encounter (CR 9.5.6c)."""
    return game.encounter is not None


def may_trash_accessed(card: Card, game: State) -> bool:
    """Nothing is trashed from Archives (CR 7.1.5b), nor while a card says that it cannot be (CR 1.2.2)."""
    return can_trash_accessed(game)
