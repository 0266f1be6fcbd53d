"""Corpo gear."""

from engine.games.neuroscape.vocabulary import (
    ARM,
    BODY,
    CLOAKED,
    CORPO,
    CYBERWARE,
    ENTERED,
    HEAD,
    SEES_FACE_DOWN,
    VISION,
    Act,
    Gear,
    Play,
    Shelter,
    ability,
    draw,
    install,
    itself,
    when,
)


class AzGlass(Gear):
    """When it enters play, draw 1. You see every face-down card in play."""

    name, factions, cost = "A-Z Glass", (CORPO,), 2
    subtype, port, level = CYBERWARE, HEAD, 1

    def modify(self) -> None:
        self.controller.perks |= SEES_FACE_DOWN

    @when(ENTERED, itself)
    def boot_up(self, act: Act) -> Play[None]:
        yield from draw(act.you)


class AzOptics(Gear):
    """Its carrier has VISION, so it can block STEALTH. No opposing character is or can become CLOAKED."""

    name, factions, cost = "A-Z Optics", (CORPO,), 2
    subtype, port, level = CYBERWARE, HEAD, 1

    def modify(self) -> None:
        self.host.boost(traits=VISION)

    def overrule(self) -> None:
        for character in self.controller.opposition():
            character.traits &= ~CLOAKED


class Sneakerhead(Gear):
    """SWIFT. Its carrier has +0/+2. Damage to it is prevented for the rest of the turn in which this enters play."""

    name, factions, cost = "Sneakerhead", (CORPO,), 3
    subtype, port, level, swift = CYBERWARE, BODY, 1, True

    def modify(self) -> None:
        self.host.boost(defense=2)

    @when(ENTERED, itself)
    def sidestep(self, act: Act) -> None:
        Shelter(act, self.host).begin()


class ChronosMaestro(Gear):
    """Its carrier gains "run: install 2 RAM, running"."""

    name, factions, cost = "Chronos Maestro", (CORPO,), 4
    subtype, port, level, needs = CYBERWARE, ARM, 1, {CORPO: 1}

    @ability(runs=True)
    def manifest(self, act: Act) -> None:
        install(act.you, 2, running=True)
