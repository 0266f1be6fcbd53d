"""Dustrunner gear."""

from engine.games.neuroscape.vocabulary import (
    ARM,
    BLEED,
    DUSTRUNNER,
    HIT_CHARACTER,
    OVERRUN,
    TETHER,
    WEAPON,
    Act,
    Gear,
    add_counter,
    its_host,
    when,
)


class AekaniBloodletter(Gear):
    """A character hit by its carrier gets two bleed counters."""

    name, factions, cost = "Aekani Bloodletter", (DUSTRUNNER,), 1
    subtype, port, level, needs = WEAPON, ARM, 1, {DUSTRUNNER: 1}

    @when(HIT_CHARACTER, its_host)
    def lacerate(self, act: Act) -> None:
        add_counter(act.event.cards[0], BLEED, 2)


class DustDevilGlaive(Gear):
    """2 more attack, or 6 for a Dust Devil."""

    name, factions, cost = "Dust Devil Glaive", (DUSTRUNNER,), 3
    subtype, port, level, needs = WEAPON, ARM, 2, {DUSTRUNNER: 1}

    def modify(self) -> None:
        self.host.boost(attack=6 if self.host.name.startswith("Dust Devil") else 2)


class Synchronize(Gear):
    """TETHER. Everyone in the chain has its best base attack and its best base defense."""

    name, factions, cost = "Synchronize", (DUSTRUNNER,), 1
    subtype, port, level, needs = TETHER, ARM, 1, {DUSTRUNNER: 1}

    def share_values(self) -> None:
        chain = self.host.chain()
        attack, defense = max(card.attack for card in chain), max(card.defense for card in chain)
        for character in chain:
            character.attack, character.defense = attack, defense


class ChainAmplifier(Gear):
    """TETHER. +1/+1 along the whole chain."""

    name, factions, cost = "Chain Amplifier", (DUSTRUNNER,), 1
    subtype, port, level, needs = TETHER, ARM, 1, {DUSTRUNNER: 1}

    def modify(self) -> None:
        for character in self.host.chain():
            character.boost(1, 1)


class HotWire(Gear):
    """TETHER. OVERRUN along the whole chain."""

    name, factions, cost = "Hot Wire", (DUSTRUNNER,), 2
    subtype, port, level, needs = TETHER, ARM, 1, {DUSTRUNNER: 1}

    def modify(self) -> None:
        for character in self.host.chain():
            character.boost(traits=OVERRUN)
