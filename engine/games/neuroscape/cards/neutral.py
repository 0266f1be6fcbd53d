"""Cards of no faction."""

from engine.games.neuroscape.vocabulary import (
    A_CHARACTER,
    A_PROGRAM,
    AI,
    ARM,
    ARMOR,
    BIOFRAME,
    CANT_ATTACK,
    CANT_BLOCK,
    CHANNELS,
    CYBERWARE,
    ENTERED,
    FREE_ABILITIES,
    GEAR,
    HEAD,
    LEFT,
    MAINFRAME,
    MANY_ENVIRONMENTS,
    MECH,
    MUST_ATTACK,
    NETCHECK,
    ROBOT,
    SOME_GEAR,
    SYSTEM_CHECK,
    VIRUS,
    WEAPON,
    Act,
    Card,
    Character,
    Environment,
    Gear,
    Play,
    Protocol,
    Ram,
    Script,
    ability,
    add_counter,
    all_ram,
    always,
    costs,
    draw,
    each_turn,
    effect,
    itself,
    purge_at_turn_end,
    theirs,
    when,
    yours,
)


class Bob(Character):
    """3 RAM: destroy this; if it is destroyed, every player takes 4 damage of each type, and every character 4 bioframe
    damage."""

    name, factions, cost = "B.O.B.", (ROBOT,), 2
    attack, defense, channel = 0, 2, BIOFRAME

    @ability(ram=3)
    def boom(self, act: Act) -> Play[None]:
        if (yield from act.destroy(self)):
            yield from act.deal(4, MAINFRAME, *act.game.living)
            yield from act.deal(4, BIOFRAME, *act.game.living, *act.game.characters)


class TheSingularity(Character):
    """When it enters play, all your RAM is destroyed. Your cards in play, and their activated abilities, cost 0 RAM.
    Run: this turn, up to 2 cards that you play cost no RAM."""

    name, factions, cost = "The Singularity", (AI,), 7
    attack, defense, channel = 1, 6, MAINFRAME
    iconic = True

    def set_values(self) -> None:
        self.controller.perks |= FREE_ABILITIES
        for card in self.game.persistents:
            if card.controller is self.controller:
                card.cost = 0

    @when(ENTERED, itself)
    def transcend(self, act: Act) -> None:
        act.destroy_ram(*all_ram(act.you))

    @ability(runs=True)
    def will_into_being(self, act: Act) -> None:
        act.you.free_plays += 2


class ProjectArchangel(Character):
    """It attacks and blocks only with at least 1 ARMOR counter; without any, it gets 1 at your system check. It loses a
    counter in place of being destroyed. 5 RAM: every other character and program is destroyed, and this is purged as
    the turn ends."""

    name, factions, cost = "Project Archangel", (MECH,), 7
    attack, defense, channel = 10, 10, BIOFRAME
    iconic = True

    def modify(self) -> None:
        if not self.count(ARMOR):
            self.boost(traits=CANT_ATTACK | CANT_BLOCK)

    @when(SYSTEM_CHECK, yours)
    def plate(self, act: Act) -> None:
        if not self.count(ARMOR):
            add_counter(self, ARMOR)

    @ability(ram=5)
    def judgment_day(self, act: Act) -> Play[None]:
        yield from act.destroy(*(card for card in act.game.persistents if card.type != GEAR and card is not self))
        act.start(purge_at_turn_end, self)


class ShortCircuit(Script):
    """SWIFT. Destroy 1 target cyberware."""

    name, cost = "Short Circuit", 1
    swift = True

    @effect(SOME_GEAR.that_is(CYBERWARE))
    def resolve(self, act: Act, cyberware: Card) -> Play[None]:
        yield from act.destroy(cyberware)


class DejaVu(Script):
    """Also costs 3 from each of your health totals. You get 1 extra turn straight after this turn, and this card is
    purged."""

    name, cost = "Déjà Vu", 6
    extra_cost = costs.health(3)

    @effect()
    def resolve(self, act: Act) -> None:
        act.game.extra_turns.append(act.you)
        act.game.say(act.you.seat, "will take an extra turn")
        act.purges = True


class NeuralDisruptor(Gear):
    """MALICIOUS: goes on any character. Its carrier has +15 PSYCHOSIS, and has to attack if able."""

    name, cost = "Neural Disruptor", 3
    subtype, port, level, malicious = CYBERWARE, HEAD, 1, True

    def modify(self) -> None:
        self.host.boost(traits=MUST_ATTACK, psychosis=15)


class Antivirus(Script):
    """SWIFT. Pick one: destroy a target program on your own mainframe, or clear your mainframe of all counters."""

    name, cost = "Antivirus", 1
    swift = True

    @effect(A_PROGRAM.where(lambda act, card: card in act.you.protocols(), "a program on your mainframe"))
    def quarantine(self, act: Act, program: Card) -> Play[None]:
        yield from act.destroy(program)

    @effect()
    def clean(self, act: Act) -> None:
        mainframe = act.you.mainframe
        for kind, count in list(mainframe.counters.items()):
            add_counter(mainframe, kind, -count)


class Terminate(Script):
    """SWIFT. Destroy 1 target program."""

    name, cost = "Terminate", 2
    swift = True

    @effect(A_PROGRAM)
    def resolve(self, act: Act, program: Card) -> Play[None]:
        yield from act.destroy(program)


class Delete(Script):
    """Destroy 1 target character."""

    name, cost = "Delete", 4

    @effect(A_CHARACTER)
    def resolve(self, act: Act, character: Card) -> Play[None]:
        yield from act.destroy(character)


class SolarFlare(Script):
    """Every character and every program is destroyed, yours included."""

    name, cost = "Solar Flare", 6

    @effect()
    def resolve(self, act: Act) -> Play[None]:
        yield from act.destroy(*(card for card in act.game.persistents if card.type != GEAR))


class GarbageDay(Script):
    """Every card in every player's bin is purged."""

    name, cost = "Garbage Day", 3

    @effect()
    def resolve(self, act: Act) -> None:
        for player in act.game.living:
            for piece in list(player.bin):
                act.game.board.move(piece, player.purged)
        act.game.say(None, "Every recycle bin is purged")


class Spectre9mm(Gear):
    """Its carrier has +2/+0."""

    name, cost = "Spectre 9mm", 1
    subtype, port, level = WEAPON, ARM, 1

    def modify(self) -> None:
        self.host.boost(attack=2)


class SimulatedSolace(Protocol):
    """Goes on any target player's mainframe. At each of their system checks they take 2 damage of each type, and then
    draw 1."""

    name, cost = "Simulated Solace", 2
    subtype = VIRUS

    @when(SYSTEM_CHECK, theirs)
    def soothe(self, act: Act) -> Play[None]:
        for channel in CHANNELS:
            yield from act.deal(2, channel, act.event.player)
        yield from draw(act.event.player)


class Crossfade(Environment):
    """At their own netcheck, each player may destroy 1 of their RAM to draw 1."""

    name, cost = "Crossfade", 1

    @each_turn(NETCHECK)
    def fade(self, act: Act) -> Play[None]:
        prompt = f"{self}: destroy a RAM to draw?"
        if piece := (yield from act.you.choose("destroy", all_ram(act.you), prompt, optional=True)):
            act.destroy_ram(piece)
            yield from draw(act.you)


class Supersymmetry(Environment):
    """Base attack and base defense change places on every character."""

    name, cost = "Supersymmetry", 2

    def set_values(self) -> None:
        for character in self.game.characters:
            character.attack, character.defense = character.defense, character.attack


class Multiverse(Environment):
    """Environments pile up instead of replacing each other. The others are purged when it goes."""

    name, cost = "Multiverse", 2

    def modify(self) -> None:
        self.game.laws |= MANY_ENVIRONMENTS

    @when(LEFT, itself)
    def collapse(self, act: Act) -> Play[None]:
        yield from act.purge(*act.game.environments())


class AcidRain(Environment):
    """At every netcheck, every character takes 1 bioframe damage."""

    name, cost = "Acid Rain", 4

    @when(NETCHECK, always)
    def corrode(self, act: Act) -> Play[None]:
        yield from act.deal(1, BIOFRAME, *act.game.characters)


class BasicRam(Ram):
    """Runs to pay for things."""

    name, aliases, copies = "Basic RAM", ("RAM",), None
