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
    """A character hit by its carrier's attack gets 2 BLEED counters. Each gives it a -1/-1 counter at each of its
    controller's netchecks."""

    name, factions, cost = "Aekani Bloodletter", (DUSTRUNNER,), 1
    subtype, port, level, needs = WEAPON, ARM, 1, {DUSTRUNNER: 1}

    @when(HIT_CHARACTER, its_host)
    def lacerate(self, act: Act) -> None:
        add_counter(act.event.cards[0], BLEED, 2)


class DustDevilGlaive(Gear):
    """Its carrier has +2/+0, and a further +4/+0 if it is a Dust Devil."""

    name, factions, cost = "Dust Devil Glaive", (DUSTRUNNER,), 3
    subtype, port, level, needs = WEAPON, ARM, 2, {DUSTRUNNER: 1}

    def modify(self) -> None:
        self.host.boost(attack=6 if self.host.name.startswith("Dust Devil") else 2)


class Synchronize(Gear):
    """TETHER: joins 2 target characters, and leaves play with either. Everyone in the chain has its highest base attack
    and its highest base defense."""

    name, factions, cost = "Synchronize", (DUSTRUNNER,), 1
    subtype, port, level, needs = TETHER, ARM, 1, {DUSTRUNNER: 1}

    def share_values(self) -> None:
        chain = self.host.chain()
        attack, defense = max(card.attack for card in chain), max(card.defense for card in chain)
        for character in chain:
            character.attack, character.defense = attack, defense


class ChainAmplifier(Gear):
    """TETHER: joins 2 target characters, and leaves play with either. Everyone in the chain has +1/+1."""

    name, factions, cost = "Chain Amplifier", (DUSTRUNNER,), 1
    subtype, port, level, needs = TETHER, ARM, 1, {DUSTRUNNER: 1}

    def modify(self) -> None:
        for character in self.host.chain():
            character.boost(1, 1)


class HotWire(Gear):
    """TETHER: joins 2 target characters, and leaves play with either. Everyone in the chain has OVERRUN."""

    name, factions, cost = "Hot Wire", (DUSTRUNNER,), 2
    subtype, port, level, needs = TETHER, ARM, 1, {DUSTRUNNER: 1}

    def modify(self) -> None:
        for character in self.host.chain():
            character.boost(traits=OVERRUN)
