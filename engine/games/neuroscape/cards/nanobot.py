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
    """It has +1/+0 per other Nanobot character of yours. A deck may hold any number of copies."""

    name, factions, cost = "Nanobot Swarm", (NANOBOT,), 2
    attack, defense, channel = 0, 1, BIOFRAME
    copies = None

    def modify(self) -> None:
        self.boost(attack=len(self.controller.crew(NANOBOT)) - 1)


class NanobotHarvester(Character):
    """2 RAM: install 1 RAM, running."""

    name, factions, cost = "Nanobot Harvester", (NANOBOT,), 1
    attack, defense, channel = 1, 1, BIOFRAME

    @ability(ram=2)
    def pollinate(self, act: Act) -> None:
        install(act.you, running=True)


class NanobotMessenger(Character):
    """2 RAM, run: find Xandra in your cyberdeck, reveal her, take her into hand and shuffle. Then this is purged."""

    name, factions, cost = "Nanobot Messenger", (NANOBOT,), 1
    attack, defense, channel = 1, 1, BIOFRAME

    @ability(ram=2, runs=True)
    def alert(self, act: Act) -> Play[None]:
        yield from search(act.you, lambda card: card.name == "Xandra, Hive Queen")
        yield from act.purge(self)


class Xandra(Character):
    """As you play her, run 2 of your Nanobot characters. Run, and both run and destroy as many of your Nanobots as you
    like: a target character takes each one's attack as bioframe damage."""

    name, factions, cost = "Xandra, Hive Queen", (NANOBOT,), 3
    attack, defense, channel = 4, 3, BIOFRAME
    iconic = True
    extra_cost = costs.running(2, NANOBOT)

    @ability(A_CHARACTER, runs=True, cost=costs.running_any(NANOBOT, and_destroying=True))
    def swarm_strike(self, act: Act, character: Card) -> Play[None]:
        for nanobot in act.subjects:
            yield from act.deal(nanobot.attack, BIOFRAME, character)


class MadHoney(Script):
    """Your Nanobot characters have +1/+1 and OVERRUN for the turn."""

    name, factions, cost = "Mad Honey", (NANOBOT,), 3
    subtype = DRUG

    @effect()
    def resolve(self, act: Act) -> None:
        act.give(act.you.crew(NANOBOT), 1, 1, OVERRUN)


class TheHive(Environment):
    """At their own netcheck, each player gets a 1/1 Nanobot Drone token, which deals bioframe damage."""

    name, factions, cost = "The Hive", (NANOBOT,), 3

    @each_turn(NETCHECK)
    def spawn(self, act: Act) -> None:
        act.create(Drone)
