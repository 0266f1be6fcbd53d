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
    """MALICIOUS: goes on any character. Its carrier has +8 PSYCHOSIS, and gets 1 -1/-1 counter at each of its
    controller's netchecks."""

    name, factions, cost = "Plasma Shackle", (THRASHER,), 2
    subtype, port, level, malicious = CYBERWARE, BODY, 1, True

    def modify(self) -> None:
        self.host.boost(psychosis=8)

    @when(NETCHECK, lambda shackle, event: event.player is shackle.host.controller)
    def burn(self, act: Act) -> None:
        add_counter(self.host, MINUS)


class SiphonGauntlet(Gear):
    """Its carrier has BIOVAMP: bioframe damage that its attack deals to a player is added to your bioframe health."""

    name, factions, cost = "Siphon Gauntlet", (THRASHER,), 3
    subtype, port, level = CYBERWARE, ARM, 2

    def modify(self) -> None:
        self.host.boost(traits=BIOVAMP)


class BattleAxe(Gear):
    """Its carrier has +3/+0. As soon as it is blocked, each of its blockers takes 1 bioframe damage."""

    name, factions, cost = "Battle Axe", (THRASHER,), 3
    subtype, port, level, needs = WEAPON, ARM, 1, {THRASHER: 1}

    def modify(self) -> None:
        self.host.boost(attack=3)

    @when(BLOCKED, lambda axe, event: axe.host in event.cards)
    def swing(self, act: Act) -> Play[None]:
        yield from act.deal(1, BIOFRAME, *blockers_of(self.host), source=self.host)


class GigadyneAmp(Gear):
    """Its carrier's base attack is doubled."""

    name, factions, cost = "Gigadyne Amp", (THRASHER,), 5
    subtype, port, level, needs = CYBERWARE, BODY, 2, {THRASHER: 1}

    def double_values(self) -> None:
        self.host.attack *= 2


class DemonShard(Gear):
    """Its carrier gains "3 RAM, run: this gets 2 -1/-1 counters, then up to 3 target characters each take 6 bioframe
    damage"."""

    name, factions, cost = "Demon Shard", (THRASHER,), 4
    subtype, port, level, needs = WEAPON, ARM, 3, {THRASHER: 1}

    @ability(A_CHARACTER.up_to(3), ram=3, runs=True)
    def mark(self, act: Act, characters: list[Card]) -> Play[None]:
        add_counter(act.source, MINUS, 2)
        yield from act.deal(6, BIOFRAME, *characters)


class Brainshredder(Gear):
    """MALICIOUS: goes on any character. Its carrier has +15 PSYCHOSIS and cannot be force quit. On Xax Xanthos, it
    gives +6/+0 and he makes no PSYCHOSIS rolls."""

    name, factions, cost = "Brainshredder", (THRASHER,), 3
    subtype, port, level, needs, malicious = CYBERWARE, HEAD, 1, {THRASHER: 1}, True

    def modify(self) -> None:
        self.host.boost(traits=CANT_QUIT, psychosis=15)
        if self.host.name == "Xax Xanthos":
            self.host.boost(attack=6, traits=SANE)


class Overdriver(Gear):
    """MALICIOUS: goes on any character. Its carrier's PSYCHOSIS is doubled, and it cannot be force quit."""

    name, factions, cost = "Overdriver", (THRASHER,), 2
    subtype, port, level, needs, malicious = CYBERWARE, BODY, 1, {THRASHER: 1}, True

    def overrule(self) -> None:
        self.host.boost(traits=CANT_QUIT, psychosis=self.host.psychosis)


class WhammyBar(Gear):
    """Its carrier gains "2 RAM, run: destroy a target running character"."""

    name, factions, cost = "Whammy Bar", (THRASHER,), 1
    subtype, port, level, needs = WEAPON, ARM, 2, {THRASHER: 1}

    @ability(A_CHARACTER.running(), ram=2, runs=True)
    def dive_bomb(self, act: Act, character: Card) -> Play[None]:
        yield from act.destroy(character)
