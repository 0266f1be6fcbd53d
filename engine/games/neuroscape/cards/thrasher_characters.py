"""Thrasher characters."""

from engine.games.neuroscape.vocabulary import (
    A_CHARACTER,
    A_PROGRAM,
    BIOFRAME,
    CHANNELS,
    CORPO,
    DESTROYED,
    ENTERED,
    FEEDBACK,
    HAND,
    HIT_PLAYER,
    IT_LEAVES,
    LEFT,
    MINUS,
    NETCHECK,
    OVERRUN,
    THRASHER,
    Act,
    Card,
    Character,
    Play,
    ability,
    add_counter,
    install,
    itself,
    remove,
    when,
    yours,
)

YOUR_STAR = A_CHARACTER.where(lambda act, card: card.iconic, "an iconic character").of_yours().that_is(THRASHER)


class Roadie(Character):
    """2 RAM, run: one more RAM, which arrives running."""

    name, factions, cost = "Roadie", (THRASHER,), 1
    attack, defense, channel, ports = 1, 1, BIOFRAME, (1, 1, 1)

    @ability(ram=2, runs=True)
    def load_in(self, act: Act) -> None:
        install(act.you, running=True)


class SinisterManager(Character):
    """While he stays, an iconic Thrasher of yours has +4/+4 and OVERRUN. When he goes, it is destroyed."""

    name, factions, cost = "Sinister Manager", (CORPO, THRASHER), 3
    attack, defense, channel, ports = 1, 1, BIOFRAME, (1, 1, 1)
    client: Card | None = None

    @when(ENTERED, itself, YOUR_STAR)
    def sign(self, act: Act, star: Card) -> None:
        self.client = star
        act.give([star], 4, 4, OVERRUN, until=IT_LEAVES)

    @when(LEFT, itself)
    def ruin(self, act: Act) -> Play[None]:
        if self.client:
            yield from act.destroy(self.client)


class Groupie(Character):
    """While it stays, an iconic Thrasher of yours has 2 more attack."""

    name, factions, cost = "Groupie", (THRASHER,), 1
    attack, defense, channel, ports = 0, 1, BIOFRAME, (1, 1, 1)

    @when(ENTERED, itself, YOUR_STAR)
    def adore(self, act: Act, star: Card) -> None:
        act.give([star], attack=2, until=IT_LEAVES)


class StageDiver(Character):
    """Run: is destroyed to give as many as two characters 1 bioframe damage."""

    name, factions, cost = "Stage Diver", (THRASHER,), 2
    attack, defense, channel, ports = 1, 1, BIOFRAME, (1, 1, 1)
    needs = {THRASHER: 1}

    @ability(A_CHARACTER.up_to(2), runs=True)
    def leap_of_faith(self, act: Act, characters: list[Card]) -> Play[None]:
        if (yield from act.destroy(self)):
            yield from act.deal(1, BIOFRAME, *characters)


class FrenziedFan(Character):
    """For 2 of each health, goes back to hand rather than be destroyed."""

    name, factions, cost = "Frenzied Fan", (THRASHER,), 2
    attack, defense, channel, ports = 2, 1, BIOFRAME, (1, 1, 1)

    def escape(self) -> Play[bool]:
        you = self.controller
        if min(you.health.values()) < 2 or not (
            yield from you.accepts(f"{self}: pay 2 of each health to return to hand?")
        ):
            return False
        you.lose(2, *CHANNELS)
        yield from remove(self.game, [self], HAND)
        return True


class Mosher(Character):
    """2 RAM: everyone else in the arena takes 1 bioframe damage, and it shrinks by a -1/-1 counter."""

    name, factions, cost = "Mosher", (THRASHER,), 3
    attack, defense, channel, ports = 2, 2, BIOFRAME, (1, 1, 1)

    @ability(ram=2)
    def windmill(self, act: Act) -> Play[None]:
        yield from act.deal(1, BIOFRAME, *(card for card in act.game.characters if card is not self))
        add_counter(self, MINUS)


class Edward40Hands(Character):
    """Has a drink at each of your netchecks, and every second one adds 4 to his attack."""

    name, factions, cost = "Edward 40 Hands", (THRASHER,), 2
    attack, defense, channel, ports = 0, 2, BIOFRAME, (1, 0, 1)

    def modify(self) -> None:
        self.boost(attack=4 * (self.count("drink") // 2))

    @when(NETCHECK, yours)
    def drink(self, act: Act) -> None:
        add_counter(self, "drink")


class Shredder(Character):
    """FEEDBACK: whoever damages it takes as much bioframe damage."""

    name, factions, cost = "Shredder", (THRASHER,), 2
    attack, defense, channel, ports = 2, 2, BIOFRAME, (1, 2, 1)
    keywords = FEEDBACK


class SkinSmasher(Character):
    """2 RAM: a turn of +1/+1 for the rest of your Thrashers."""

    name, factions, cost = "Skin Smasher", (THRASHER,), 2
    attack, defense, channel, ports = 2, 2, BIOFRAME, (1, 2, 1)

    @ability(ram=2)
    def count_in(self, act: Act) -> None:
        act.give((card for card in act.you.crew(THRASHER) if card is not self), 1, 1)


class Nameless(Character):
    """3 RAM: a program is destroyed."""

    name, factions, cost = "Nameless", (THRASHER,), 3
    attack, defense, channel, ports = 2, 3, BIOFRAME, (1, 2, 1)

    @ability(A_PROGRAM, ram=3)
    def bass_face(self, act: Act, program: Card) -> Play[None]:
        yield from act.destroy(program)


class VicViper(Character):
    """3 RAM, run: for the turn every Thrasher has 2 more attack, and everyone else -1/-1."""

    name, factions, cost = "Vic Viper, Axe God", (THRASHER,), 4
    attack, defense, channel, ports = 5, 2, BIOFRAME, (1, 3, 2)
    iconic = True

    @ability(ram=3, runs=True)
    def facemelt(self, act: Act) -> None:
        act.give(act.game.crew(THRASHER), attack=2)
        act.give(act.game.outsiders(THRASHER), -1, -1)


class XaxXanthos(Character):
    """2 RAM, run: a turn of 10 more psychosis for everyone but the Thrashers."""

    name, factions, cost = "Xax Xanthos", (THRASHER,), 4
    attack, defense, channel, ports = 0, 5, BIOFRAME, (3, 1, 2)
    iconic = True

    @ability(ram=2, runs=True)
    def savage_minds(self, act: Act) -> None:
        act.give(act.game.outsiders(THRASHER), psychosis=10)


class RoxyRiot(Character):
    """Gains rage at your netchecks. Each point is 1 more bioframe damage for a player she hits, and 3 for one
    who destroys her.
    """

    name, factions, cost = "Roxy Riot", (THRASHER,), 4
    attack, defense, channel, ports = 5, 2, BIOFRAME, (3, 3, 2)
    iconic = True

    @when(NETCHECK, yours)
    def seethe(self, act: Act) -> None:
        add_counter(self, "rage")

    @when(HIT_PLAYER, itself)
    def lash_out(self, act: Act) -> Play[None]:
        yield from act.deal(self.count("rage"), BIOFRAME, act.event.player)

    @when(DESTROYED, itself)
    def last_word(self, act: Act) -> Play[None]:
        if self.destroyer:
            yield from act.deal(3 * self.count("rage"), BIOFRAME, self.destroyer)


class JettThorn(Character):
    """1 RAM, run: a running character is destroyed. 3 RAM: a turn of 2 more attack and OVERRUN for your Thrashers."""

    name, factions, cost = "Jett Thorn", (THRASHER,), 5
    attack, defense, channel, ports = 7, 3, BIOFRAME, (3, 3, 2)
    iconic = True

    @ability(A_CHARACTER.running(), ram=1, runs=True)
    def blood_thirst(self, act: Act, character: Card) -> Play[None]:
        yield from act.destroy(character)

    @ability(ram=3)
    def guttural_roar(self, act: Act) -> None:
        act.give(act.you.crew(THRASHER), attack=2, traits=OVERRUN)
