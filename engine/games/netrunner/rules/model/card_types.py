"""The types of card, each with its side and the figures that are printed on it."""

from typing import ClassVar

from engine.games.netrunner.rules.model.objects import Card
from engine.games.netrunner.rules.printed import (
    AGENDA,
    ASSET,
    CORP,
    EVENT,
    HARDWARE,
    ICE,
    IDENTITY,
    OPERATION,
    PROGRAM,
    RESOURCE,
    RUNNER,
    UPGRADE,
)


class CorpIdentity(Card):
    side, type, deck_limit = CORP, IDENTITY, 1
    figures = ("minimum_size", "influence_limit")


class Agenda(Card):
    side, type = CORP, AGENDA
    figures = ("requirement", "agenda_points")
    advanceable = True


class Asset(Card):
    side, type = CORP, ASSET
    figures = ("cost", "trash_cost")


class Upgrade(Card):
    side, type = CORP, UPGRADE
    figures = ("cost", "trash_cost")


class Ice(Card):
    side, type = CORP, ICE
    figures = ("cost", "strength")


class Operation(Card):
    side, type = CORP, OPERATION
    figures: ClassVar[tuple[str, ...]] = ("cost",)


class RunnerIdentity(Card):
    side, type, deck_limit = RUNNER, IDENTITY, 1
    figures = ("minimum_size", "influence_limit", "link")


class Event(Card):
    side, type = RUNNER, EVENT
    figures = ("cost",)


class Hardware(Card):
    side, type = RUNNER, HARDWARE
    figures = ("cost",)


class Program(Card):
    side, type = RUNNER, PROGRAM
    figures: ClassVar[tuple[str, ...]] = ("cost", "memory")


class Resource(Card):
    side, type = RUNNER, RESOURCE
    figures = ("cost",)
