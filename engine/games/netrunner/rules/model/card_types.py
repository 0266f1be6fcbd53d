"""The types of card."""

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
    side, type = CORP, IDENTITY


class Agenda(Card):
    side, type = CORP, AGENDA
    advanceable = True


class Asset(Card):
    side, type = CORP, ASSET


class Upgrade(Card):
    side, type = CORP, UPGRADE


class Ice(Card):
    side, type = CORP, ICE


class Operation(Card):
    side, type = CORP, OPERATION


class RunnerIdentity(Card):
    side, type = RUNNER, IDENTITY


class Event(Card):
    side, type = RUNNER, EVENT


class Hardware(Card):
    side, type = RUNNER, HARDWARE


class Program(Card):
    side, type = RUNNER, PROGRAM


class Resource(Card):
    side, type = RUNNER, RESOURCE
