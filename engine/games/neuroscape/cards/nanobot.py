"""Nanobot cards."""

from engine.games.neuroscape.cards.tokens import Drone
from engine.games.neuroscape.vocabulary import (
    A_CHARACTER,
    BIOFRAME,
    DRUG,
    NANOBOT,
    NETCHECK,
    OVERRUN,
    Act,
    Card,
    Character,
    Environment,
    Play,
    Script,
    ability,
    costs,
    each_turn,
    effect,
    install,
    search,
)


class NanobotSwarm(Character):
    """Each further Nanobot character of yours adds 1 to its attack. No limit on copies."""

    name, factions, cost = "Nanobot Swarm", (NANOBOT,), 2
    attack, defense, channel = 0, 1, BIOFRAME
    copies = None

    def modify(self) -> None:
        self.boost(attack=len(self.controller.crew(NANOBOT)) - 1)


class NanobotHarvester(Character):
    """2 RAM: one more RAM, which arrives running."""

    name, factions, cost = "Nanobot Harvester", (NANOBOT,), 1
    attack, defense, channel = 1, 1, BIOFRAME

    @ability(ram=2)
    def pollinate(self, act: Act) -> None:
        install(act.you, running=True)


class NanobotMessenger(Character):
    """2 RAM, run: fetch Xandra, and this is purged."""

    name, factions, cost = "Nanobot Messenger", (NANOBOT,), 1
    attack, defense, channel = 1, 1, BIOFRAME

    @ability(ram=2, runs=True)
    def alert(self, act: Act) -> Play[None]:
        yield from search(act.you, lambda card: card.name == "Xandra, Hive Queen")
        yield from act.purge(self)


class Xandra(Character):
    """Playing her runs two of your Nanobots. Run: run and destroy any of them, and a character takes their
    attacks as bioframe damage.
    """

    name, factions, cost = "Xandra, Hive Queen", (NANOBOT,), 3
    attack, defense, channel = 4, 3, BIOFRAME
    iconic = True
    extra_cost = costs.running(2, NANOBOT)

    @ability(A_CHARACTER, runs=True, cost=costs.running_any(NANOBOT, and_destroying=True))
    def swarm_strike(self, act: Act, character: Card) -> Play[None]:
        for nanobot in act.subjects:
            yield from act.deal(nanobot.attack, BIOFRAME, character)


class MadHoney(Script):
    """A turn of +1/+1 and OVERRUN for your Nanobots."""

    name, factions, cost = "Mad Honey", (NANOBOT,), 3
    subtype = DRUG

    @effect()
    def resolve(self, act: Act) -> None:
        act.give(act.you.crew(NANOBOT), 1, 1, OVERRUN)


class TheHive(Environment):
    """Each player gets a 1/1 Drone at their netcheck."""

    name, factions, cost = "The Hive", (NANOBOT,), 3

    @each_turn(NETCHECK)
    def spawn(self, act: Act) -> None:
        act.create(Drone)
