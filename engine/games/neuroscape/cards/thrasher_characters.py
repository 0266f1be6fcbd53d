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
    """2 RAM, run: install 1 RAM, running."""

    name, factions, cost = "Roadie", (THRASHER,), 1
    attack, defense, channel, ports = 1, 1, BIOFRAME, (1, 1, 1)

    @ability(ram=2, runs=True)
    def load_in(self, act: Act) -> None:
        install(act.you, running=True)


class SinisterManager(Character):
    """When he enters play, a target iconic Thrasher of yours gets +4/+4 and OVERRUN for as long as he stays. When he
    leaves play, it is destroyed."""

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
    """When it enters play, a target iconic Thrasher of yours gets +2/+0 for as long as this stays."""

    name, factions, cost = "Groupie", (THRASHER,), 1
    attack, defense, channel, ports = 0, 1, BIOFRAME, (1, 1, 1)

    @when(ENTERED, itself, YOUR_STAR)
    def adore(self, act: Act, star: Card) -> None:
        act.give([star], attack=2, until=IT_LEAVES)


class StageDiver(Character):
    """Run: destroy this; if it is destroyed, up to 2 target characters each take 1 bioframe damage."""

    name, factions, cost = "Stage Diver", (THRASHER,), 2
    attack, defense, channel, ports = 1, 1, BIOFRAME, (1, 1, 1)
    needs = {THRASHER: 1}

    @ability(A_CHARACTER.up_to(2), runs=True)
    def leap_of_faith(self, act: Act, characters: list[Card]) -> Play[None]:
        if (yield from act.destroy(self)):
            yield from act.deal(1, BIOFRAME, *characters)


class FrenziedFan(Character):
    """For 2 from each of your health totals, you may return it to hand in place of its being destroyed."""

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
    """2 RAM: every other character takes 1 bioframe damage, and this gets 1 -1/-1 counter."""

    name, factions, cost = "Mosher", (THRASHER,), 3
    attack, defense, channel, ports = 2, 2, BIOFRAME, (1, 1, 1)

    @ability(ram=2)
    def windmill(self, act: Act) -> Play[None]:
        yield from act.deal(1, BIOFRAME, *(card for card in act.game.characters if card is not self))
        add_counter(self, MINUS)


class Edward40Hands(Character):
    """Edward 40 Hands gets 1 drink counter at each of your netchecks, and has +4/+0 per 2 of them."""

    name, factions, cost = "Edward 40 Hands", (THRASHER,), 2
    attack, defense, channel, ports = 0, 2, BIOFRAME, (1, 0, 1)

    def modify(self) -> None:
        self.boost(attack=4 * (self.count("drink") // 2))

    @when(NETCHECK, yours)
    def drink(self, act: Act) -> None:
        add_counter(self, "drink")


class Shredder(Character):
    """FEEDBACK: each time it takes damage, whoever controls the source takes as much bioframe damage."""

    name, factions, cost = "Shredder", (THRASHER,), 2
    attack, defense, channel, ports = 2, 2, BIOFRAME, (1, 2, 1)
    keywords = FEEDBACK


class SkinSmasher(Character):
    """2 RAM: your other Thrasher characters have +1/+1 for the turn."""

    name, factions, cost = "Skin Smasher", (THRASHER,), 2
    attack, defense, channel, ports = 2, 2, BIOFRAME, (1, 2, 1)

    @ability(ram=2)
    def count_in(self, act: Act) -> None:
        act.give((card for card in act.you.crew(THRASHER) if card is not self), 1, 1)


class Nameless(Character):
    """3 RAM: destroy a target program."""

    name, factions, cost = "Nameless", (THRASHER,), 3
    attack, defense, channel, ports = 2, 3, BIOFRAME, (1, 2, 1)

    @ability(A_PROGRAM, ram=3)
    def bass_face(self, act: Act, program: Card) -> Play[None]:
        yield from act.destroy(program)


class VicViper(Character):
    """3 RAM, run: for the turn, every Thrasher character has +2/+0, and every other character -1/-1."""

    name, factions, cost = "Vic Viper, Axe God", (THRASHER,), 4
    attack, defense, channel, ports = 5, 2, BIOFRAME, (1, 3, 2)
    iconic = True

    @ability(ram=3, runs=True)
    def facemelt(self, act: Act) -> None:
        act.give(act.game.crew(THRASHER), attack=2)
        act.give(act.game.outsiders(THRASHER), -1, -1)


class XaxXanthos(Character):
    """2 RAM, run: for the turn, every character that is not a Thrasher has +10 PSYCHOSIS."""

    name, factions, cost = "Xax Xanthos", (THRASHER,), 4
    attack, defense, channel, ports = 0, 5, BIOFRAME, (3, 1, 2)
    iconic = True

    @ability(ram=2, runs=True)
    def savage_minds(self, act: Act) -> None:
        act.give(act.game.outsiders(THRASHER), psychosis=10)


class RoxyRiot(Character):
    """She gets 1 rage counter at each of your netchecks. Per counter, a player hit by her attack takes 1 more bioframe
    damage, and a player who destroys her takes 3."""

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
    """1 RAM, run: destroy a target running character. 3 RAM: your Thrasher characters have +2/+0 and OVERRUN for the
    turn."""

    name, factions, cost = "Jett Thorn", (THRASHER,), 5
    attack, defense, channel, ports = 7, 3, BIOFRAME, (3, 3, 2)
    iconic = True

    @ability(A_CHARACTER.running(), ram=1, runs=True)
    def blood_thirst(self, act: Act, character: Card) -> Play[None]:
        yield from act.destroy(character)

    @ability(ram=3)
    def guttural_roar(self, act: Act) -> None:
        act.give(act.you.crew(THRASHER), attack=2, traits=OVERRUN)
