"""Cybernetic characters."""

from engine.games.neuroscape.vocabulary import (
    A_BYSTANDER,
    A_CHARACTER,
    ANIMAL,
    BIOFRAME,
    CANT_BLOCK,
    CYBERNETIC,
    CYBERWARE,
    DRUG,
    GEAR,
    HIT_CHARACTER,
    MAINFRAME,
    MECH,
    OVERRUN,
    SOME_GEAR,
    STAMINA,
    STEALTH,
    THRASHER,
    Act,
    Card,
    Character,
    Piece,
    Play,
    ability,
    clear_the_dead,
    destroy_at_turn_end,
    in_your_bin,
    install,
    itself,
    later,
    move_gear,
    search,
    take,
)


class Scrapper(Character):
    """2 RAM, run: one more RAM, which arrives running."""

    name, factions, cost = "Scrapper", (CYBERNETIC,), 1
    attack, defense, channel, ports = 1, 1, BIOFRAME, (1, 1, 1)

    @ability(ram=2, runs=True)
    def scrap_heap(self, act: Act) -> None:
        install(act.you, running=True)


class DumpsterDiver(Character):
    """1 RAM: a gear card comes back from your bin to your hand."""

    name, factions, cost = "Dumpster Diver", (CYBERNETIC,), 1
    attack, defense, channel, ports = 1, 1, BIOFRAME, (1, 1, 1)

    @ability(in_your_bin(GEAR), ram=1)
    def salvage(self, act: Act, gear: Piece) -> None:
        take(act.you, gear)


class LugNut(Character):
    """Run: a character of defense 3 or under sits out this turn's blocks."""

    name, factions, cost = "Lug Nut", (CYBERNETIC, ANIMAL), 1
    attack, defense, channel, ports = 1, 2, BIOFRAME, (0, 1, 0)

    @ability(A_CHARACTER.max_defense(3), runs=True)
    def bork(self, act: Act, character: Card) -> None:
        act.give([character], traits=CANT_BLOCK)


class VirtualKid(Character):
    """A cheap body with no text."""

    name, factions, cost = "Virtual Kid", (CYBERNETIC,), 1
    attack, defense, channel, ports = 1, 2, BIOFRAME, (2, 1, 1)


class BlackoutBoys(Character):
    """Each further copy on your side adds 1 to its attack."""

    name, factions, cost = "Blackout Boys", (CYBERNETIC,), 2
    attack, defense, channel, ports = 1, 2, BIOFRAME, (1, 2, 1)

    def modify(self) -> None:
        self.boost(attack=sum(card.name == self.name for card in self.controller.characters) - 1)


class CryobladeAssassin(Character):
    """2 RAM: STEALTH for the turn."""

    name, factions, cost = "Cryoblade Assassin", (CYBERNETIC,), 2
    attack, defense, channel, ports = 2, 2, BIOFRAME, (1, 2, 2)

    @ability(ram=2)
    def cloaked_strike(self, act: Act) -> None:
        act.give([self], traits=STEALTH)


class ThePlug(Character):
    """1 RAM, run: fetch a drug."""

    name, factions, cost = "The Plug", (CYBERNETIC,), 2
    attack, defense, channel, ports = 1, 1, BIOFRAME, (1, 1, 1)

    @ability(ram=1, runs=True)
    def score(self, act: Act) -> Play[None]:
        yield from search(act.you, lambda card: card.subtype == DRUG)


class IronMaiden(Character):
    """2 RAM: for the turn, 2 more attack, and each hit on a character can be repeated on a second one."""

    name, factions, cost = "Iron Maiden", (CYBERNETIC, THRASHER), 3
    attack, defense, channel, ports = 2, 4, BIOFRAME, (1, 2, 1)

    @ability(ram=2)
    def machina_mortis(self, act: Act) -> None:
        act.give([self], attack=2)
        act.start(self.cleave, self)

    @later(HIT_CHARACTER, itself, A_BYSTANDER.up_to(1))
    def cleave(self, act: Act, others: list[Card]) -> Play[None]:
        yield from act.deal(act.event.amount, act.event.channel, *others)


class RogueValkyrie(Character):
    """1 RAM, run: a character takes 2 bioframe damage."""

    name, factions, cost = "Rogue Valkyrie", (CYBERNETIC, MECH), 4
    attack, defense, channel, ports = 3, 5, BIOFRAME, (2, 3, 2)
    needs = {CYBERNETIC: 1}

    @ability(A_CHARACTER, ram=1, runs=True)
    def skybreaker(self, act: Act, character: Card) -> Play[None]:
        yield from act.deal(2, BIOFRAME, character)


class Boonyen(Character):
    """A big body with OVERRUN."""

    name, factions, cost = "Boonyen, Wardriver", (CYBERNETIC, ANIMAL), 6
    attack, defense, channel = 7, 8, BIOFRAME
    keywords = OVERRUN


class BackAlleyBruisers(Character):
    """1 RAM, run: trades blows with a character."""

    name, factions, cost = "Back Alley Bruisers", (CYBERNETIC,), 4
    attack, defense, channel, ports = 5, 4, BIOFRAME, (2, 2, 2)

    @ability(A_CHARACTER, ram=1, runs=True)
    def knuckle_up(self, act: Act, character: Card) -> Play[None]:
        yield from act.duel(character)


class FacelessOni(Character):
    """2 RAM, run: trades blows with a character; a kill costs its controller 3 bioframe damage."""

    name, factions, cost = "Faceless Oni", (CYBERNETIC,), 4
    attack, defense, channel, ports = 4, 3, BIOFRAME, (3, 2, 2)

    @ability(A_CHARACTER, ram=2, runs=True)
    def silent_execution(self, act: Act, character: Card) -> Play[None]:
        unharmed = character.damage
        yield from act.duel(character)
        struck = character.damage > unharmed
        yield from clear_the_dead(act.game)
        if struck and character.destroyed:
            yield from act.deal(3, BIOFRAME, character.controller)


class LasersawBerserker(Character):
    """OVERRUN. 2 RAM: 2 more attack per Cybernetic card of yours, and he is destroyed as the turn ends."""

    name, factions, cost = "Lasersaw Berserker", (CYBERNETIC,), 4
    attack, defense, channel, ports = 5, 2, BIOFRAME, (2, 3, 3)
    keywords = OVERRUN

    @ability(ram=2)
    def rampage(self, act: Act) -> None:
        act.give([self], attack=2 * act.you.synergy(CYBERNETIC))
        act.start(destroy_at_turn_end, self)


class MetalHead(Character):
    """STAMINA. 3 RAM, run: trades blows with a character, and can make off with a piece of its gear."""

    name, factions, cost = "Metal Head", (CYBERNETIC, THRASHER), 5
    attack, defense, channel, ports = 6, 7, BIOFRAME, (3, 3, 3)
    iconic = True
    keywords = STAMINA
    LOOT = SOME_GEAR.where(lambda act, gear: any(card in gear.hosts for card in act.targets[0]), "gear that it carries")

    @ability(A_CHARACTER.exactly(1), LOOT.up_to(1), ram=3, runs=True)
    def shred(self, act: Act, rivals: list[Card], loot: list[Card]) -> Play[None]:
        for rival in rivals:
            yield from act.duel(rival)
        for gear in loot:
            if (yield from act.you.accepts(f"{act.title}: take {gear}?")):
                move_gear(gear, self, act.you)


class Arc(Character):
    """Run: all opposing characters take 1 mainframe damage. 2 RAM: for the turn your Cybernetics have OVERRUN
    and 2 more attack per cyberware.
    """

    name, factions, cost = "Arc, Circuit Breaker", (CYBERNETIC,), 5
    attack, defense, channel, ports = 6, 5, BIOFRAME, (3, 3, 3)
    iconic = True

    @ability(runs=True)
    def system_shock(self, act: Act) -> Play[None]:
        yield from act.deal(1, MAINFRAME, *act.you.opposition())

    @ability(ram=2)
    def call_of_the_chrome(self, act: Act) -> None:
        for character in act.you.crew(CYBERNETIC):
            act.give([character], attack=2 * character.carries(CYBERWARE), traits=OVERRUN)


class Exterminator(Character):
    """2 RAM: every character that is not an Exterminator takes 1 bioframe damage."""

    name, factions, cost = "Exterminator", (CYBERNETIC,), 3
    attack, defense, channel, ports = 1, 1, BIOFRAME, (1, 2, 1)

    @ability(ram=2)
    def gas_cloud(self, act: Act) -> Play[None]:
        yield from act.deal(1, BIOFRAME, *(card for card in act.game.characters if card.name != self.name))
