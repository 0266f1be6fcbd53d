"""Dustrunner characters."""

from engine.games.neuroscape.vocabulary import (
    A_CHARACTER,
    ANIMAL,
    BIOFRAME,
    CANT_BLOCK,
    CHARACTER,
    DUSTRUNNER,
    ENVIRONMENT,
    HIT_PLAYER,
    MAINFRAME,
    MIRAGE,
    MYSTIC,
    THEIR_RAM,
    TURN_END,
    Act,
    Card,
    Character,
    Effect,
    Piece,
    Play,
    ability,
    add_counter,
    always,
    costs,
    divine,
    index,
    install,
    itself,
    later,
    put_into_play,
)


class Scavenger(Character):
    """2 RAM, run: install 1 RAM, running."""

    name, factions, cost = "Scavenger", (DUSTRUNNER,), 1
    attack, defense, channel, ports = 1, 1, MAINFRAME, (0, 1, 1)

    @ability(ram=2, runs=True)
    def reclaim(self, act: Act) -> None:
        install(act.you, running=True)


class Cartographer(Character):
    """Run: reveal your top 3 cards, take 1 environment among them into hand, and bin the others."""

    name, factions, cost = "Cartographer", (DUSTRUNNER,), 1
    attack, defense, channel, ports = 1, 1, MAINFRAME, (0, 1, 1)

    @ability(runs=True)
    def explore(self, act: Act) -> Play[None]:
        yield from index(act.you, 3, ENVIRONMENT)


class CanyonStalkers(Character):
    """Its attack deals twice the damage to a character that has any counter. 1 RAM: a target character gets 1 mark
    counter."""

    name, factions, cost = "Canyon Stalkers", (DUSTRUNNER, ANIMAL), 1
    attack, defense, channel = 1, 1, BIOFRAME

    def attack_against(self, victim: Card, amount: int) -> int:
        return 2 * amount if victim.counters else amount

    @ability(A_CHARACTER, ram=1)
    def pick_up_scent(self, act: Act, character: Card) -> None:
        add_counter(character, "mark")


class SandScorpion(Character):
    """Run: a target running character takes this one's attack as mainframe damage."""

    name, factions, cost = "Sand Scorpion", (DUSTRUNNER,), 2
    attack, defense, channel, ports = 2, 1, MAINFRAME, (0, 2, 1)
    needs = {DUSTRUNNER: 1}

    @ability(A_CHARACTER.running(), runs=True)
    def venom_blade(self, act: Act, character: Card) -> Play[None]:
        yield from act.deal(self.attack, MAINFRAME, character)


class SearcherOfTheSky(Character):
    """1 RAM, run: look at your top 2 cards, take 1 into hand and bin the other."""

    name, factions, cost = "Searcher of the Sky", (DUSTRUNNER, MYSTIC), 2
    attack, defense, channel, ports = 1, 1, MAINFRAME, (0, 1, 1)

    @ability(ram=1, runs=True)
    def celestial_vision(self, act: Act) -> Play[None]:
        yield from divine(act.you, 2)


class BadlandsSniper(Character):
    """Run: a target character gets 1 mark counter. Run: a target character that has a mark counter takes 5 bioframe
    damage."""

    name, factions, cost = "Badlands Sniper", (DUSTRUNNER,), 2
    attack, defense, channel, ports = 0, 2, BIOFRAME, (0, 1, 1)

    @ability(A_CHARACTER, runs=True)
    def mark_target(self, act: Act, character: Card) -> None:
        add_counter(character, "mark")

    @ability(A_CHARACTER.where(lambda act, card: card.count("mark"), "a marked character"), runs=True)
    def take_the_shot(self, act: Act, character: Card) -> Play[None]:
        yield from act.deal(5, BIOFRAME, character)


class CoyoteRaiders(Character):
    """1 RAM: this turn, each time its attack hits a player, 1 target RAM of theirs is destroyed."""

    name, factions, cost = "Coyote Raiders", (DUSTRUNNER,), 2
    attack, defense, channel, ports = 1, 1, MAINFRAME, (0, 1, 1)

    @ability(ram=1)
    def unchained_rage(self, act: Act) -> None:
        act.start(self.wreck, self)

    @later(HIT_PLAYER, itself, THEIR_RAM)
    def wreck(self, act: Act, ram: Piece) -> None:
        act.destroy_ram(ram)


class BadlandsMarauder(Character):
    """2 RAM: this turn, each time its attack hits a player, 1 target RAM of theirs is destroyed, and you install 1 RAM,
    running."""

    name, factions, cost = "Badlands Marauder", (DUSTRUNNER,), 3
    attack, defense, channel, ports = 3, 2, MAINFRAME, (0, 1, 1)

    @ability(ram=2)
    def smash_and_grab(self, act: Act) -> None:
        act.start(self.grab, self)

    @later(HIT_PLAYER, itself, THEIR_RAM)
    def grab(self, act: Act, ram: Piece) -> None:
        act.destroy_ram(ram)
        install(act.you, running=True)


class DustDevilVultures(Character):
    """MIRAGE: when an opponent targets it, you may return it to its owner's hand."""

    name, factions, cost = "Dust Devil Vultures", (DUSTRUNNER,), 3
    attack, defense, channel, ports = 4, 2, MAINFRAME, (0, 2, 1)
    keywords = MIRAGE


class DustDevilElites(Character):
    """2 RAM: a target character of defense 3 or less cannot block this turn."""

    name, factions, cost = "Dust Devil Elites", (DUSTRUNNER,), 4
    attack, defense, channel, ports = 7, 3, MAINFRAME, (0, 3, 2)

    @ability(A_CHARACTER.max_defense(3), ram=2)
    def intimidation(self, act: Act, character: Card) -> None:
        act.give([character], traits=CANT_BLOCK)


class EclipseDropship(Character):
    """MIRAGE. Run: 1 Dustrunner character in your hand enters play at a cost of 0. If still in play as the turn ends,
    it returns to hand."""

    name, factions, cost = "Eclipse Dropship", (DUSTRUNNER,), 3
    attack, defense, channel = 0, 3, MAINFRAME
    keywords = MIRAGE

    @ability(runs=True)
    def infiltrate(self, act: Act) -> Play[None]:
        you = act.you
        troops = [piece for piece in you.hand if piece.face.printed.kinds >= {DUSTRUNNER, CHARACTER}]
        troops = [piece for piece in troops if not you.clashes(piece.face.printed)]
        piece = yield from you.choose("deploy", troops, f"{act.title}: put a Dustrunner into play", secret=True)
        if piece and (trooper := put_into_play(you, piece)):
            act.start(self.extract, trooper)

    @later(TURN_END, always)
    def extract(self, act: Act) -> Play[None]:
        yield from act.bounce(*act.subjects)


class Ashara(Character):
    """Each time you draw outside your initialize phase, draw 1 extra card. 1 RAM, run: this turn, each trigger of a
    Dustrunner environment happens 1 extra time."""

    name, factions, cost = "Ashara, High Priestess", (DUSTRUNNER,), 4
    attack, defense, channel, ports = 3, 4, MAINFRAME, (0, 1, 1)
    needs, iconic = {DUSTRUNNER: 1}, True

    class Quickening(Effect):
        note = "Dustrunner environments trigger again"

        def modify(self) -> None:
            for environment in self.game.environments():
                environment.echoes += DUSTRUNNER in environment.factions

    def modify(self) -> None:
        self.controller.extra_draws += 1

    @ability(ram=1, runs=True)
    def quicken(self, act: Act) -> None:
        self.Quickening(act).begin()


class AekaniPriestess(Character):
    """1 RAM, run: one of your health totals, as you choose, rises by 3, or by 5 while The Amrita is in play."""

    name, factions, cost = "Aekani Priestess", (DUSTRUNNER, MYSTIC), 3
    attack, defense, channel, ports = 1, 2, MAINFRAME, (0, 1, 1)

    @ability(ram=1, runs=True)
    def healing_water(self, act: Act) -> Play[None]:
        blessed = any(environment.name == "The Amrita" for environment in act.game.environments())
        act.you.gain(5 if blessed else 3, (yield from act.either_total()))


class BadlandsInfantry(Character):
    """It has +1/+1 per other character that tethers chain it to."""

    name, factions, cost = "Badlands Infantry", (DUSTRUNNER,), 1
    attack, defense, channel, ports = 1, 1, MAINFRAME, (0, 1, 1)

    def modify(self) -> None:
        others = len(self.chain()) - 1
        self.boost(others, others)


class DustDevilInitiate(Character):
    """No effect."""

    name, factions, cost = "Dust Devil Initiate", (DUSTRUNNER,), 2
    attack, defense, channel, ports = 2, 2, MAINFRAME, (0, 2, 1)


class PriestOfMahkav(Character):
    """1 RAM, run, and destroy a different character of yours: your Dustrunner characters have +3/+3 for the turn."""

    name, factions, cost = "Priest of Mahkav", (DUSTRUNNER,), 3
    attack, defense, channel, ports = 1, 1, MAINFRAME, (0, 1, 1)

    @ability(ram=1, runs=True, cost=costs.sacrifice())
    def sacrifice(self, act: Act) -> None:
        act.give(act.you.crew(DUSTRUNNER), 3, 3)
