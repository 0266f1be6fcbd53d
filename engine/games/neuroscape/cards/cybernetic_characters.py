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
    """2 RAM, run: install 1 RAM, running."""

    name, factions, cost = "Scrapper", (CYBERNETIC,), 1
    attack, defense, channel, ports = 1, 1, BIOFRAME, (1, 1, 1)

    @ability(ram=2, runs=True)
    def scrap_heap(self, act: Act) -> None:
        install(act.you, running=True)


class DumpsterDiver(Character):
    """1 RAM: take a target gear card in your bin into hand."""

    name, factions, cost = "Dumpster Diver", (CYBERNETIC,), 1
    attack, defense, channel, ports = 1, 1, BIOFRAME, (1, 1, 1)

    @ability(in_your_bin(GEAR), ram=1)
    def salvage(self, act: Act, gear: Piece) -> None:
        take(act.you, gear)


class LugNut(Character):
    """Run: a target character of defense 3 or less cannot block this turn."""

    name, factions, cost = "Lug Nut", (CYBERNETIC, ANIMAL), 1
    attack, defense, channel, ports = 1, 2, BIOFRAME, (0, 1, 0)

    @ability(A_CHARACTER.max_defense(3), runs=True)
    def bork(self, act: Act, character: Card) -> None:
        act.give([character], traits=CANT_BLOCK)


class VirtualKid(Character):
    """No effect."""

    name, factions, cost = "Virtual Kid", (CYBERNETIC,), 1
    attack, defense, channel, ports = 1, 2, BIOFRAME, (2, 1, 1)


class BlackoutBoys(Character):
    """It has +1/+0 per other copy of it that you control."""

    name, factions, cost = "Blackout Boys", (CYBERNETIC,), 2
    attack, defense, channel, ports = 1, 2, BIOFRAME, (1, 2, 1)

    def modify(self) -> None:
        self.boost(attack=sum(card.name == self.name for card in self.controller.characters) - 1)


class CryobladeAssassin(Character):
    """2 RAM: it has STEALTH for the turn, so only VISION can block it."""

    name, factions, cost = "Cryoblade Assassin", (CYBERNETIC,), 2
    attack, defense, channel, ports = 2, 2, BIOFRAME, (1, 2, 2)

    @ability(ram=2)
    def cloaked_strike(self, act: Act) -> None:
        act.give([self], traits=STEALTH)


class ThePlug(Character):
    """1 RAM, run: find a drug in your cyberdeck, reveal it, take it into hand and shuffle."""

    name, factions, cost = "The Plug", (CYBERNETIC,), 2
    attack, defense, channel, ports = 1, 1, BIOFRAME, (1, 1, 1)

    @ability(ram=1, runs=True)
    def score(self, act: Act) -> Play[None]:
        yield from search(act.you, lambda card: card.subtype == DRUG)


class IronMaiden(Character):
    """2 RAM: for the turn she has +2/+0, and each time her attack hits a character, a second target character may take
    the same damage."""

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
    """1 RAM, run: a target character takes 2 bioframe damage."""

    name, factions, cost = "Rogue Valkyrie", (CYBERNETIC, MECH), 4
    attack, defense, channel, ports = 3, 5, BIOFRAME, (2, 3, 2)
    needs = {CYBERNETIC: 1}

    @ability(A_CHARACTER, ram=1, runs=True)
    def skybreaker(self, act: Act, character: Card) -> Play[None]:
        yield from act.deal(2, BIOFRAME, character)


class Boonyen(Character):
    """OVERRUN: if it is blocked, damage beyond what its blockers take goes to the defending player."""

    name, factions, cost = "Boonyen, Wardriver", (CYBERNETIC, ANIMAL), 6
    attack, defense, channel = 7, 8, BIOFRAME
    keywords = OVERRUN


class BackAlleyBruisers(Character):
    """1 RAM, run: DUEL a target character, so that each hits the other with its attack."""

    name, factions, cost = "Back Alley Bruisers", (CYBERNETIC,), 4
    attack, defense, channel, ports = 5, 4, BIOFRAME, (2, 2, 2)

    @ability(A_CHARACTER, ram=1, runs=True)
    def knuckle_up(self, act: Act, character: Card) -> Play[None]:
        yield from act.duel(character)


class FacelessOni(Character):
    """2 RAM, run: DUEL a target character, so that each hits the other with its attack. If that destroys the target,
    its controller takes 3 bioframe damage."""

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
    """OVERRUN. 2 RAM: for the turn he has +2/+0 per Cybernetic card that you control, and he is destroyed as the turn
    ends."""

    name, factions, cost = "Lasersaw Berserker", (CYBERNETIC,), 4
    attack, defense, channel, ports = 5, 2, BIOFRAME, (2, 3, 3)
    keywords = OVERRUN

    @ability(ram=2)
    def rampage(self, act: Act) -> None:
        act.give([self], attack=2 * act.you.synergy(CYBERNETIC))
        act.start(destroy_at_turn_end, self)


class MetalHead(Character):
    """STAMINA: attacking does not run it. 3 RAM, run: DUEL a target character, so that each hits the other. Then you
    may take 1 target gear off that character and put it on this one."""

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
    """Run: every opposing character takes 1 mainframe damage. 2 RAM: for the turn, each Cybernetic character of yours
    has OVERRUN, and +2/+0 per cyberware on it."""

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
