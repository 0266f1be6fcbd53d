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
    """SWIFT. A turn of +1/+1 and STAMINA for one character."""

    name, factions, cost = "Stim Pack", (CYBERNETIC,), 1
    subtype, needs, swift = DRUG, {CYBERNETIC: 1}, True

    @effect(A_CHARACTER)
    def resolve(self, act: Act, character: Card) -> None:
        act.give([character], 1, 1, STAMINA)


class Time(Script):
    """A character stands up and can use an ability again."""

    name, factions, cost = "Time", (RAVER,), 3
    subtype = DRUG

    @effect(A_CHARACTER)
    def resolve(self, act: Act, character: Card) -> None:
        character.refresh(reboot=True)


class Claritex(Script):
    """SWIFT. A character skips psychosis checks until your next turn begins."""

    name, factions, cost = "Claritex", (CYBERNETIC,), 1
    subtype, swift = DRUG, True

    @effect(A_CHARACTER)
    def resolve(self, act: Act, character: Card) -> None:
        act.give([character], traits=SANE, until=YOUR_SYSTEM_CHECK)


class Megaroids(Script):
    """A turn of +4/+4 for a character of yours, with 5 psychosis if it is Cybernetic and 10 if not."""

    name, factions, cost = "Megaroids, Kiwi Krush", (CYBERNETIC,), 2
    subtype = DRUG

    @effect(A_CHARACTER.of_yours())
    def resolve(self, act: Act, character: Card) -> None:
        act.give([character], 4, 4, psychosis=5 if CYBERNETIC in character.factions else 10)


class Redline(Script):
    """A turn of +7/-1 for a character of yours, with 8 psychosis if it is Cybernetic and 13 if not."""

    name, factions, cost = "Redline", (CYBERNETIC,), 2
    subtype = DRUG

    @effect(A_CHARACTER.of_yours())
    def resolve(self, act: Act, character: Card) -> None:
        act.give([character], 7, -1, psychosis=8 if CYBERNETIC in character.factions else 13)


class BlackMarket(Environment):
    """At their netcheck each player can turn over three cards, keep one gear and bin the others."""

    name, factions, cost = "Black Market", (CYBERNETIC,), 2

    @each_turn(NETCHECK)
    def browse(self, act: Act) -> Play[None]:
        if (yield from act.you.accepts(f"{self}: index 3 for gear?")):
            yield from index(act.you, 3, GEAR)


class MaxGainz(Environment):
    """Nobody's attackers have to run."""

    name, factions, cost = "Max Gainz", (CYBERNETIC,), 2

    def modify(self) -> None:
        for character in self.game.characters:
            character.boost(traits=STAMINA)
