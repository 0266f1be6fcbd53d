"""The types of card."""

from collections.abc import Sequence

from engine.games.neuroscape.rules.model.abilities import Ability
from engine.games.neuroscape.rules.model.state import Card
from engine.games.neuroscape.rules.model.traits import (
    CHARACTER,
    ENVIRONMENT,
    GEAR,
    MAINFRAME,
    PROGRAM,
    PROTOCOL,
    RAM,
    SCRIPT,
    TETHER,
    TROJAN,
    VIRUS,
)
from engine.games.neuroscape.rules.verbs import targets


class Character(Card):
    type = CHARACTER


class Token(Character):
    token = True


class Gear(Card):
    type = GEAR

    @classmethod
    def ways_to_play(cls, written: Sequence[Ability]) -> Sequence[Ability]:
        hosts = targets.host_for(cls).exactly(2 if cls.subtype == TETHER else 1)
        return (Ability(targets=(hosts,)),)


class Script(Card):
    type, kind = PROGRAM, SCRIPT

    @classmethod
    def ways_to_play(cls, written: Sequence[Ability]) -> Sequence[Ability]:
        return tuple(each for each in written if not (each.topic or each.delayed_until))


class Protocol(Card):
    type, kind = PROGRAM, PROTOCOL

    @classmethod
    def ways_to_play(cls, written: Sequence[Ability]) -> Sequence[Ability]:
        anywhere = cls.subtype in (VIRUS, TROJAN)
        return (Ability(targets=(targets.ANY_MAINFRAME if anywhere else targets.FRIENDLY_MAINFRAME,)),)


class Environment(Card):
    type, kind = PROGRAM, ENVIRONMENT


class Unplayable(Card):
    type = ""

    @classmethod
    def ways_to_play(cls, written: Sequence[Ability]) -> Sequence[Ability]:
        return ()


class Mainframe(Unplayable):
    """Its triggers fire only while its first synergy effect is on."""

    type = MAINFRAME


class Ram(Unplayable):
    type = RAM
