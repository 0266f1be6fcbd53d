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
    """Replaces itself with a card, and lets you see face-down cards."""

    name, factions, cost = "A-Z Glass", (CORPO,), 2
    subtype, port, level = CYBERWARE, HEAD, 1

    def modify(self) -> None:
        self.controller.perks |= SEES_FACE_DOWN

    @when(ENTERED, itself)
    def boot_up(self, act: Act) -> Play[None]:
        yield from draw(act.you)


class AzOptics(Gear):
    """Its carrier can block STEALTH, and no opposing character is CLOAKED."""

    name, factions, cost = "A-Z Optics", (CORPO,), 2
    subtype, port, level = CYBERWARE, HEAD, 1

    def modify(self) -> None:
        self.host.boost(traits=VISION)

    def overrule(self) -> None:
        for character in self.controller.opposition():
            character.traits &= ~CLOAKED


class Sneakerhead(Gear):
    """SWIFT. 2 more defense, and its carrier takes no damage in the turn that it arrives."""

    name, factions, cost = "Sneakerhead", (CORPO,), 3
    subtype, port, level, swift = CYBERWARE, BODY, 1, True

    def modify(self) -> None:
        self.host.boost(defense=2)

    @when(ENTERED, itself)
    def sidestep(self, act: Act) -> None:
        Shelter(act, self.host).begin()


class ChronosMaestro(Gear):
    """Grants "run: two more RAM, running"."""

    name, factions, cost = "Chronos Maestro", (CORPO,), 4
    subtype, port, level, needs = CYBERWARE, ARM, 1, {CORPO: 1}

    @ability(runs=True)
    def manifest(self, act: Act) -> None:
        install(act.you, 2, running=True)
