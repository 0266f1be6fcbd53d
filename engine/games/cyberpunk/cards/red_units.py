"""Red Units."""

from engine.games.cyberpunk.vocabulary import (
    ADJUSTS,
    ATTACK,
    BLOCKER,
    BLOCKS,
    CANT_RAID,
    DEFEATED,
    EARLY_FIGHT,
    LEGEND,
    PLAY,
    RED,
    RIVAL_UNITS,
    STEALS,
    SWAPS,
    TURN_ENDS,
    UNIT,
    WINS,
    YOUR_GIGS,
    YOUR_HAND,
    YOUR_NEXT_TURN,
    YOUR_TRASH,
    YOUR_UNITS,
    Card,
    Effect,
    Event,
    Game,
    Gig,
    Play,
    State,
    Unit,
    activated,
    when,
    yours,
)


class SixthStreetRecruits(Unit):
    """Each d6 your side steals lets you raise some Gig by as much as 6."""

    name = "6th Street Recruits"
    color, ram, cost, power = RED, 1, 4, 6
    tags = {"6th Street", "Ganger"}

    def is_a_d6(self, event: Event) -> bool:
        return event.player is self.controller and event.gig.sides == 6

    @when(STEALS, is_a_d6)
    def brag(self, game: Game, event: Event) -> Play[None]:
        yield from game.adjust(self.controller, up=6)


class AnimalsWrecker(Unit):
    """Plain muscle with no effect."""

    name = "Animals Wrecker"
    color, ram, cost, power = RED, 3, 6, 10
    tags = {"Animal", "Ganger"}


class ChromeFang(Unit):
    """For a round after it arrives, enemy Units can only take dice that show their power or less."""

    name = "Chrome Fang"
    color, ram, cost, power = RED, 1, 5, 6
    tags = {"Ganger", "Netrunner", "Tyger Claws"}

    class Lockout(Effect):
        summary = "Rival Units take no die above their power"

        def forbids_steal(self, game: State, unit: Card, gig: Gig) -> bool:
            return unit.controller is self.rival and gig.value > game.power(unit)

    @when(PLAY)
    def lock_out(self, game: Game, event: Event) -> None:
        game.start(self.Lockout(self), until=YOUR_NEXT_TURN)


class ElSombreronLaVenganzaLenta(Unit):
    """On attack, 2 €$ buys extra power matching one of your maxed dice."""

    name = "El Sombrerón: La Venganza Lenta"
    color, ram, cost, power = RED, 4, 5, 4
    tags = {"Ganger", "Valentino"}

    @when(ATTACK)
    def avenge(self, game: Game, event: Event) -> Play[None]:
        if (yield from game.may_pay(self.controller, 2)):
            maxed = YOUR_GIGS.where(lambda source, gig: gig.value == gig.sides)
            if gig := (yield from self.choose("copy", maxed)):
                game.give(self, self, power=gig.value)


class JapantownJonin(Unit):
    """Lends one of your Units 2 power for the turn on arrival."""

    name = "Japantown Jonin"
    color, ram, cost, power = RED, 2, 2, 0
    tags = {"Tyger Claws"}

    @when(PLAY)
    def command(self, game: Game, event: Event) -> Play[None]:
        if unit := (yield from self.choose("boost", YOUR_UNITS)):
            game.give(self, unit, power=2)


class JohnnySilverhandNeverStopFighting(Unit):
    """Always beats Corpo Units, and readies after his first win of a turn."""

    name = "Johnny Silverhand: Never Stop Fighting"
    color, ram, cost, power = RED, 2, 6, 8
    tags = {"Merc", "Rocker", "Samurai"}

    @when(WINS, first_each_turn=True)
    def keep_going(self, game: Game, event: Event) -> None:
        game.ready(self)

    def declares_winner(self, game: State, unit: Card, opponent: Card) -> bool:
        return unit is self and "Corpo" in opponent.tags


class KerryEurodyneTheLastRockerboy(Unit):
    """Spends for two cards while you hold a die showing 8 or more."""

    name = "Kerry Eurodyne: The Last Rockerboy"
    color, ram, cost, power = RED, 1, 4, 5
    tags = {"Rocker", "Samurai"}

    @activated()
    def perform(self, game: Game) -> Play[None]:
        """Play for two cards."""
        if self.controller.gigs_from(8):
            yield from game.draw(self.controller, 2)


class LaLloronaGhostOfThePast(Unit):
    """Blocker; each block raises a Gig by as much as 3."""

    name = "La Llorona: Ghost of the Past"
    color, ram, cost, power = RED, 1, 3, 3
    tags = {"Ganger", "Valentino"}
    keywords = BLOCKER

    @when(BLOCKS)
    def wail(self, game: Game, event: Event) -> Play[None]:
        yield from game.adjust(self.controller, up=3)


class MeredithStoutStoneColdCorpo(Unit):
    """Blocker, 2 stronger against Legends; recovers a trashed card when the rival tampers with your dice."""

    name = "Meredith Stout: Stone Cold Corpo"
    color, ram, cost, power = RED, 1, 4, 5
    tags = {"Corpo", "Militech"}
    keywords = BLOCKER

    def power_bonus(self, game: State, unit: Card) -> int:
        return 2 if unit is self and (opponent := game.opponent_of(self)) and opponent.type == LEGEND else 0

    def is_tampering(self, event: Event) -> bool:
        return event.player is self.rival and (event.moment == SWAPS or event.gig in self.controller.gigs)

    @when(ADJUSTS, is_tampering)
    @when(SWAPS, is_tampering)
    def recoup(self, game: Game, event: Event) -> Play[None]:
        if card := (yield from self.choose("take", YOUR_TRASH, optional=True)):
            game.take(card)


class Minotaur(Unit):
    """Arriving while you lead in Street Cred, it takes out an enemy of power 5 at most."""

    name = "Minotaur"
    color, ram, cost, power = RED, 2, 7, 9
    tags = {"Arasaka", "Drone", "Militech"}

    @when(PLAY)
    def open_fire(self, game: Game, event: Event) -> Play[None]:
        if self.controller.leads_in_cred() and (unit := (yield from self.choose("defeat", RIVAL_UNITS.max_power(5)))):
            yield from game.defeat(unit)


class Octant(Unit):
    """Each of your dice showing 8 or more takes 1 off the price."""

    name = "Octant"
    color, ram, cost, power = RED, 4, 7, 8
    tags = {"Drone", "Militech", "Zetatech"}

    def own_discount(self, game: State) -> int:
        return self.controller.gigs_from(8)


class RoyceDontCallMeSimon(Unit):
    """Arrives and takes out an enemy of power 2 at most, or 3 when you lead in Street Cred."""

    name = "Royce: Don't Call Me Simon"
    color, ram, cost, power = RED, 2, 5, 4
    tags = {"Ganger", "Maelstrom"}

    @when(PLAY)
    def execute(self, game: Game, event: Event) -> Play[None]:
        reach = 3 if self.controller.leads_in_cred() else 2
        if unit := (yield from self.choose("defeat", RIVAL_UNITS.max_power(reach))):
            yield from game.defeat(unit)


class RuthlessLowlife(Unit):
    """Starts fights but never raids the Gig area."""

    name = "Ruthless Lowlife"
    color, ram, cost, power = RED, 1, 2, 4
    tags = {"Ganger", "Maelstrom"}
    keywords = CANT_RAID


class ScrewLovelornFool(Unit):
    """When it falls, a different Unit comes back from trash to hand."""

    name = "Screw: Lovelorn Fool"
    color, ram, cost, power = RED, 2, 5, 7
    tags = {"Ganger", "Maelstrom"}

    @when(DEFEATED)
    def pine(self, game: Game, event: Event) -> Play[None]:
        if card := (yield from self.choose("take", YOUR_TRASH.other.of_type(UNIT))):
            game.take(card)


class SwordwiseHuscle(Unit):
    """Attacking with at least 5 power earns a card."""

    name = "Swordwise Huscle"
    color, ram, cost, power = RED, 2, 3, 3
    tags = {"Merc"}

    @when(ATTACK)
    def swagger(self, game: Game, event: Event) -> Play[None]:
        if game.power(self) >= 5:
            yield from game.draw(self.controller)


class VRoamerOfTheBadlands(Unit):
    """Raises each die it steals by as much as 5; two dice of 8+ earn a card as your turn ends."""

    name = "V: Roamer of the Badlands"
    color, ram, cost, power = RED, 2, 5, 6
    tags = {"Merc", "Nomad"}

    @when(STEALS)
    def fence(self, game: Game, event: Event) -> Play[None]:
        yield from game.adjust(self.controller, up=5, among=[event.gig])

    @when(TURN_ENDS, yours)
    def cash_in(self, game: Game, event: Event) -> Play[None]:
        if self.controller.gigs_from(8) >= 2:
            yield from game.draw(self.controller)


class ValentinoGuerrera(Unit):
    """While you lead in Street Cred, ready blockers are fair targets for it."""

    name = "Valentino Guerrera"
    color, ram, cost, power = RED, 2, 3, 4
    tags = {"Ganger", "Valentino"}

    def exposes(self, game: State, attacker: Card, target: Card) -> bool:
        return attacker is self and self.controller.leads_in_cred() and bool(game.traits(target) & BLOCKER)


class YorinobuArasakaSteelDragon(Unit):
    """Brings a free Unit of cost 4 at most, fit to fight; each turn's first fallen Arasaka Unit earns a card."""

    name = "Yorinobu Arasaka: Steel Dragon"
    color, ram, cost, power = RED, 3, 7, 9
    tags = {"Arasaka", "Corpo"}

    @when(PLAY)
    def recruit(self, game: Game, event: Event) -> Play[None]:
        units = YOUR_HAND.plus(YOUR_TRASH).of_type(UNIT).max_cost(4).find(self)
        if unit := (yield from game.choose_and_play(self.controller, units, optional=True, secret=True)):
            game.give(self, unit, traits=EARLY_FIGHT)

    def is_arasaka_unit(self, event: Event) -> bool:
        return event.card.is_unit and "Arasaka" in event.card.tags

    @when(DEFEATED, is_arasaka_unit, first_each_turn=True)
    def gloat(self, game: Game, event: Event) -> Play[None]:
        yield from game.draw(self.controller)
