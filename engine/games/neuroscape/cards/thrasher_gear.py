"""Thrasher gear."""

from engine.games.neuroscape.vocabulary import (
    A_CHARACTER,
    ARM,
    BIOFRAME,
    BIOVAMP,
    BLOCKED,
    BODY,
    CANT_QUIT,
    CYBERWARE,
    HEAD,
    MINUS,
    NETCHECK,
    SANE,
    THRASHER,
    WEAPON,
    Act,
    Card,
    Gear,
    Play,
    ability,
    add_counter,
    blockers_of,
    when,
)


class PlasmaShackle(Gear):
    """MALICIOUS. 8 psychosis, and its carrier shrinks by a -1/-1 counter at each of its controller's netchecks."""

    name, factions, cost = "Plasma Shackle", (THRASHER,), 2
    subtype, port, level, malicious = CYBERWARE, BODY, 1, True

    def modify(self) -> None:
        self.host.boost(psychosis=8)

    @when(NETCHECK, lambda shackle, event: event.player is shackle.host.controller)
    def burn(self, act: Act) -> None:
        add_counter(self.host, MINUS)


class SiphonGauntlet(Gear):
    """BIOVAMP: bioframe damage from its carrier's attacks on players heals you."""

    name, factions, cost = "Siphon Gauntlet", (THRASHER,), 3
    subtype, port, level = CYBERWARE, ARM, 2

    def modify(self) -> None:
        self.host.boost(traits=BIOVAMP)


class BattleAxe(Gear):
    """3 more attack, and whoever blocks its carrier takes 1 bioframe damage at once."""

    name, factions, cost = "Battle Axe", (THRASHER,), 3
    subtype, port, level, needs = WEAPON, ARM, 1, {THRASHER: 1}

    def modify(self) -> None:
        self.host.boost(attack=3)

    @when(BLOCKED, lambda axe, event: axe.host in event.cards)
    def swing(self, act: Act) -> Play[None]:
        yield from act.deal(1, BIOFRAME, *blockers_of(self.host), source=self.host)


class GigadyneAmp(Gear):
    """Its carrier's base attack counts twice."""

    name, factions, cost = "Gigadyne Amp", (THRASHER,), 5
    subtype, port, level, needs = CYBERWARE, BODY, 2, {THRASHER: 1}

    def double_values(self) -> None:
        self.host.attack *= 2


class DemonShard(Gear):
    """Grants "3 RAM, run, two -1/-1 counters: as many as three characters take 6 bioframe damage"."""

    name, factions, cost = "Demon Shard", (THRASHER,), 4
    subtype, port, level, needs = WEAPON, ARM, 3, {THRASHER: 1}

    @ability(A_CHARACTER.up_to(3), ram=3, runs=True)
    def mark(self, act: Act, characters: list[Card]) -> Play[None]:
        add_counter(act.source, MINUS, 2)
        yield from act.deal(6, BIOFRAME, *characters)


class Brainshredder(Gear):
    """MALICIOUS. 15 psychosis and no force quitting. Xax Xanthos shrugs off the psychosis and gains 6 attack."""

    name, factions, cost = "Brainshredder", (THRASHER,), 3
    subtype, port, level, needs, malicious = CYBERWARE, HEAD, 1, {THRASHER: 1}, True

    def modify(self) -> None:
        self.host.boost(traits=CANT_QUIT, psychosis=15)
        if self.host.name == "Xax Xanthos":
            self.host.boost(attack=6, traits=SANE)


class Overdriver(Gear):
    """MALICIOUS. Its carrier's psychosis counts twice, and it cannot be force quit."""

    name, factions, cost = "Overdriver", (THRASHER,), 2
    subtype, port, level, needs, malicious = CYBERWARE, BODY, 1, {THRASHER: 1}, True

    def overrule(self) -> None:
        self.host.boost(traits=CANT_QUIT, psychosis=self.host.psychosis)


class WhammyBar(Gear):
    """Grants "2 RAM, run: a running character is destroyed"."""

    name, factions, cost = "Whammy Bar", (THRASHER,), 1
    subtype, port, level, needs = WEAPON, ARM, 2, {THRASHER: 1}

    @ability(A_CHARACTER.running(), ram=2, runs=True)
    def dive_bomb(self, act: Act, character: Card) -> Play[None]:
        yield from act.destroy(character)
