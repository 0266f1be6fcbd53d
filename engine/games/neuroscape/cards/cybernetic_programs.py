"""Cybernetic programs."""

from engine.games.neuroscape.vocabulary import (
    A_CHARACTER,
    CYBERNETIC,
    DRUG,
    GEAR,
    NETCHECK,
    RAVER,
    SANE,
    STAMINA,
    YOUR_SYSTEM_CHECK,
    Act,
    Card,
    Environment,
    Play,
    Script,
    each_turn,
    effect,
    index,
)


class StimPack(Script):
    """SWIFT. For the turn, a target character has +1/+1 and STAMINA, so attacking does not run it."""

    name, factions, cost = "Stim Pack", (CYBERNETIC,), 1
    subtype, needs, swift = DRUG, {CYBERNETIC: 1}, True

    @effect(A_CHARACTER)
    def resolve(self, act: Act, character: Card) -> None:
        act.give([character], 1, 1, STAMINA)


class Time(Script):
    """A target character is refreshed and rebooted, so it can use an ability again."""

    name, factions, cost = "Time", (RAVER,), 3
    subtype = DRUG

    @effect(A_CHARACTER)
    def resolve(self, act: Act, character: Card) -> None:
        character.refresh(reboot=True)


class Claritex(Script):
    """SWIFT. A target character makes no PSYCHOSIS rolls until your next system check."""

    name, factions, cost = "Claritex", (CYBERNETIC,), 1
    subtype, swift = DRUG, True

    @effect(A_CHARACTER)
    def resolve(self, act: Act, character: Card) -> None:
        act.give([character], traits=SANE, until=YOUR_SYSTEM_CHECK)


class Megaroids(Script):
    """For the turn, a target character of yours has +4/+4 and +5 PSYCHOSIS, and 5 more PSYCHOSIS unless it is
    Cybernetic."""

    name, factions, cost = "Megaroids, Kiwi Krush", (CYBERNETIC,), 2
    subtype = DRUG

    @effect(A_CHARACTER.of_yours())
    def resolve(self, act: Act, character: Card) -> None:
        act.give([character], 4, 4, psychosis=5 if CYBERNETIC in character.factions else 10)


class Redline(Script):
    """For the turn, a target character of yours has +7/-1 and +8 PSYCHOSIS, and 5 more PSYCHOSIS unless it is
    Cybernetic."""

    name, factions, cost = "Redline", (CYBERNETIC,), 2
    subtype = DRUG

    @effect(A_CHARACTER.of_yours())
    def resolve(self, act: Act, character: Card) -> None:
        act.give([character], 7, -1, psychosis=8 if CYBERNETIC in character.factions else 13)


class BlackMarket(Environment):
    """At their own netcheck, each player may reveal their top 3 cards, take 1 gear among them into hand, and bin the
    others."""

    name, factions, cost = "Black Market", (CYBERNETIC,), 2

    @each_turn(NETCHECK)
    def browse(self, act: Act) -> Play[None]:
        if (yield from act.you.accepts(f"{self}: index 3 for gear?")):
            yield from index(act.you, 3, GEAR)


class MaxGainz(Environment):
    """Every character has STAMINA: attacking does not run it."""

    name, factions, cost = "Max Gainz", (CYBERNETIC,), 2

    def modify(self) -> None:
        for character in self.game.characters:
            character.boost(traits=STAMINA)
