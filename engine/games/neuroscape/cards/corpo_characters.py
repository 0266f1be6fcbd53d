"""Corpo characters."""

from engine.games.neuroscape.vocabulary import (
    A_CHARACTER,
    A_PLAYER,
    ANY_TARGET,
    BIOFRAME,
    BLEED,
    CACHED_PROGRAM,
    CORPO,
    ENTERED,
    GAMBLER,
    GEAR,
    MECH,
    MINUS,
    NETCHECK,
    PLUS,
    RAN_DRY,
    ROBOT,
    ROLLED,
    SANE,
    SOME_GEAR,
    TETHER,
    Act,
    Card,
    Character,
    Play,
    Player,
    ability,
    add_counter,
    costs,
    index,
    install,
    itself,
    move_gear,
    search,
    when,
    yours,
)


class UnpaidIntern(Character):
    """No effect."""

    name, factions, cost = "Unpaid Intern", (CORPO,), 0
    attack, defense, channel = 0, 1, BIOFRAME


class Executive(Character):
    """2 RAM, run: install 1 RAM, running."""

    name, factions, cost = "Executive", (CORPO,), 1
    attack, defense, channel, ports = 1, 1, BIOFRAME, (2, 1, 1)

    @ability(ram=2, runs=True)
    def acquisition(self, act: Act) -> None:
        install(act.you, running=True)


class TrustfundBaby(Character):
    """When it enters play, install 1 RAM, running."""

    name, factions, cost = "Trustfund Baby", (CORPO,), 2
    attack, defense, channel = 1, 1, BIOFRAME

    @when(ENTERED, itself)
    def inherit(self, act: Act) -> None:
        install(act.you, running=True)


class SeekerDrones(Character):
    """Run: destroy this; if it is destroyed, a target character or player takes 2 bioframe damage."""

    name, factions, cost = "Seeker Drones", (CORPO, ROBOT), 1
    attack, defense, channel = 1, 1, BIOFRAME

    @ability(ANY_TARGET, runs=True)
    def search_and_destroy(self, act: Act, victim: Card | Player) -> Play[None]:
        if (yield from act.destroy(self)):
            yield from act.deal(2, BIOFRAME, victim)


class ArmsDealer(Character):
    """1 RAM: reveal your top 3 cards, take 1 gear among them into hand, and bin the others."""

    name, factions, cost = "Arms Dealer", (CORPO,), 1
    attack, defense, channel, ports = 1, 1, BIOFRAME, (2, 1, 1)

    @ability(ram=1)
    def top_shelf(self, act: Act) -> Play[None]:
        yield from index(act.you, 3, GEAR)


class AcpdDrones(Character):
    """1 RAM, run: a target character is run."""

    name, factions, cost = "ACPD Drones", (CORPO, ROBOT), 3
    attack, defense, channel = 3, 2, BIOFRAME

    @ability(A_CHARACTER, ram=1, runs=True)
    def detain(self, act: Act, character: Card) -> Play[None]:
        yield from act.run(character)


class RiotPolice(Character):
    """3 RAM: find another copy in your cyberdeck, reveal it, take it into hand and shuffle."""

    name, factions, cost = "Riot Police", (CORPO,), 2
    attack, defense, channel, ports = 1, 5, BIOFRAME, (1, 1, 1)

    @ability(ram=3)
    def call_for_backup(self, act: Act) -> Play[None]:
        yield from search(act.you, lambda card: card.name == self.name)


class BoardroomShark(Character):
    """2 RAM: destroy a target character that was damaged this turn."""

    name, factions, cost = "Boardroom Shark", (CORPO,), 3
    attack, defense, channel, ports = 2, 2, BIOFRAME, (2, 1, 1)

    @ability(A_CHARACTER.where(lambda act, card: card.hurt, "a damaged character"), ram=2)
    def blood_in_the_water(self, act: Act, character: Card) -> Play[None]:
        yield from act.destroy(character)


class YesMan(Character):
    """2 RAM, run: counter a target program that is aimed at something on the cache. He gets 1 -1/-1 counter."""

    name, factions, cost = "Yes Man", (CORPO,), 2
    attack, defense, channel, ports = 1, 2, BIOFRAME, (1, 1, 2)
    MEDDLER = CACHED_PROGRAM.where(
        lambda act, other: any(thing in act.game.cache for things in other.targets for thing in things),
        "a program aimed at the cache",
    )

    @ability(MEDDLER, ram=2, runs=True)
    def yes(self, act: Act, program: Act) -> None:
        act.counter(program)
        add_counter(self, MINUS)


class VentureCapitalist(Character):
    """She enters with 1 interest counter, and they double at each of your netchecks. Run: remove them all, and install
    1 running RAM per counter."""

    name, factions, cost = "Venture Capitalist", (CORPO,), 4
    attack, defense, channel, ports = 1, 2, BIOFRAME, (1, 1, 1)
    enters_with = {"interest": 1}
    # Far more than any RAM deck holds; a page could not show the figure after many more doublings.
    CEILING = 2**30

    @when(NETCHECK, yours)
    def compound(self, act: Act) -> None:
        add_counter(self, "interest", min(self.count("interest"), self.CEILING - self.count("interest")))

    @ability(runs=True)
    def cash_out(self, act: Act) -> None:
        if self.in_play:
            interest = self.count("interest")
            add_counter(self, "interest", -interest)
            install(act.you, interest, running=True)


class GokudoSilencer(Character):
    """Run: destroy a target tether. 1 RAM, run: a target character gets 1 BLEED counter, which gives it a -1/-1 counter
    at each of its controller's netchecks."""

    name, factions, cost = "Gokudo Silencer", (CORPO,), 3
    attack, defense, channel, ports = 4, 3, BIOFRAME, (2, 2, 2)

    @ability(SOME_GEAR.that_is(TETHER), runs=True)
    def severance(self, act: Act, tether: Card) -> Play[None]:
        yield from act.destroy(tether)

    @ability(A_CHARACTER, ram=1, runs=True)
    def damascus_blade(self, act: Act, character: Card) -> None:
        add_counter(character, BLEED)


class DebtCollector(Character):
    """An opponent who runs or commits their last refreshed RAM takes 2 bioframe damage."""

    name, factions, cost = "Debt Collector", (CORPO,), 2
    attack, defense, channel, ports = 2, 1, BIOFRAME, (1, 1, 1)

    @when(RAN_DRY, lambda collector, event: event.player in collector.controller.opponents)
    def collect(self, act: Act) -> Play[None]:
        yield from act.deal(2, BIOFRAME, act.event.player)


class Ed(Character):
    """He gets 1 +1/+1 counter each time that you roll a d20."""

    name, factions, cost = "Ed, Card Counter", (CORPO, GAMBLER), 2
    attack, defense, channel, ports = 2, 2, BIOFRAME, (1, 1, 1)
    iconic = True

    @when(ROLLED, yours)
    def count_cards(self, act: Act) -> None:
        add_counter(self, PLUS)


class NeosecFirestorm(Character):
    """2 RAM: up to 3 target characters each take 1 bioframe damage. 1 RAM, run: a target player takes 3 bioframe
    damage."""

    name, factions, cost = "Neosec Firestorm", (CORPO, MECH), 6
    attack, defense, channel = 6, 7, BIOFRAME

    @ability(A_CHARACTER.up_to(3), ram=2)
    def incinerate(self, act: Act, characters: list[Card]) -> Play[None]:
        yield from act.deal(1, BIOFRAME, *characters)

    @ability(A_PLAYER, ram=1, runs=True)
    def seeker_missile(self, act: Act, player: Player) -> Play[None]:
        yield from act.deal(3, BIOFRAME, player)


class OmnisDeathbringer(Character):
    """2 RAM: a target player takes 4 bioframe damage."""

    name, factions, cost = "Omnis Deathbringer", (CORPO,), 5
    attack, defense, channel = 3, 7, BIOFRAME

    @ability(A_PLAYER, ram=2)
    def railgun(self, act: Act, player: Player) -> Play[None]:
        yield from act.deal(4, BIOFRAME, player)


class MaximillionGold(Character):
    """Run: install 2 RAM, running. 2 RAM, and destroy any number of RAM in your bank: a target player takes that much
    bioframe damage."""

    name, factions, cost = "Maximillion Gold", (CORPO,), 5
    attack, defense, channel, ports = 3, 4, BIOFRAME, (2, 2, 1)
    needs, iconic = {CORPO: 1}, True

    @ability(runs=True)
    def asset_appreciation(self, act: Act) -> None:
        install(act.you, 2, running=True)

    @ability(A_PLAYER, ram=2, cost=costs.any_banked_ram())
    def blood_money(self, act: Act, player: Player) -> Play[None]:
        yield from act.deal(act.x, BIOFRAME, player)


class Terry(Character):
    """He makes no PSYCHOSIS rolls. Run: a target gear in play that fits him moves onto him."""

    name, factions, cost = "Terry, the Accountant", (CORPO,), 3
    attack, defense, channel, ports = 0, 3, BIOFRAME, (3, 3, 3)
    iconic = True
    keywords = SANE

    @ability(SOME_GEAR.useful_if(lambda act, gear: act.source not in gear.hosts and act.source.fits(gear)), runs=True)
    def swipe_platinum(self, act: Act, gear: Card) -> None:
        move_gear(gear, self)
