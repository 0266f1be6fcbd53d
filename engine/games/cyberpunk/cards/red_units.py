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
    """Each time a Unit of yours steals a d6, raise any Gig by up to 6."""

    name = "6th Street Recruits"
    color, ram, cost, power = RED, 1, 4, 6
    tags = {"6th Street", "Ganger"}

    def is_a_d6(self, event: Event) -> bool:
        return event.player is self.controller and event.gig.sides == 6

    @when(STEALS, is_a_d6)
    def brag(self, game: Game, event: Event) -> Play[None]:
        yield from game.adjust(self.controller, up=6)


class AnimalsWrecker(Unit):
    """No effect."""

    name = "Animals Wrecker"
    color, ram, cost, power = RED, 3, 6, 10
    tags = {"Animal", "Ganger"}


class ChromeFang(Unit):
    """When played: until your next turn, a rival Unit can steal only those of your Gigs that show its power or less."""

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
    """When he attacks, you may pay 2 €$ to add to his power, for the turn, the value of a Gig of yours that shows its
    highest face."""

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
    """When played, a Unit of yours gets +2 power for the turn."""

    name = "Japantown Jonin"
    color, ram, cost, power = RED, 2, 2, 0
    tags = {"Tyger Claws"}

    @when(PLAY)
    def command(self, game: Game, event: Event) -> Play[None]:
        if unit := (yield from self.choose("boost", YOUR_UNITS)):
            game.give(self, unit, power=2)


class JohnnySilverhandNeverStopFighting(Unit):
    """He wins every fight with a Corpo Unit, whatever its power. His first won fight of each turn readies him."""

    name = "Johnny Silverhand: Never Stop Fighting"
    color, ram, cost, power = RED, 2, 6, 8
    tags = {"Merc", "Rocker", "Samurai"}

    @when(WINS, first_each_turn=True)
    def keep_going(self, game: Game, event: Event) -> None:
        game.ready(self)

    def declares_winner(self, game: State, unit: Card, opponent: Card) -> bool:
        return unit is self and "Corpo" in opponent.tags


class KerryEurodyneTheLastRockerboy(Unit):
    """Spend him: draw 2, provided that a Gig of yours shows 8 or more."""

    name = "Kerry Eurodyne: The Last Rockerboy"
    color, ram, cost, power = RED, 1, 4, 5
    tags = {"Rocker", "Samurai"}

    @activated()
    def perform(self, game: Game) -> Play[None]:
        """Draw 2 if a Gig of yours shows 8 or more."""
        if self.controller.gigs_from(8):
            yield from game.draw(self.controller, 2)


class LaLloronaGhostOfThePast(Unit):
    """Blocker. Each time she blocks, raise any Gig by up to 3."""

    name = "La Llorona: Ghost of the Past"
    color, ram, cost, power = RED, 1, 3, 3
    tags = {"Ganger", "Valentino"}
    keywords = BLOCKER

    @when(BLOCKS)
    def wail(self, game: Game, event: Event) -> Play[None]:
        yield from game.adjust(self.controller, up=3)


class MeredithStoutStoneColdCorpo(Unit):
    """Blocker. She has +2 power in a fight with a Legend. Each time the rival swaps or adjusts at least 1 of your Gigs,
    you may take any card in your trash into hand."""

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
    """When played, if your Street Cred is higher than the rival's, it defeats a rival Unit of power 5 or less."""

    name = "Minotaur"
    color, ram, cost, power = RED, 2, 7, 9
    tags = {"Arasaka", "Drone", "Militech"}

    @when(PLAY)
    def open_fire(self, game: Game, event: Event) -> Play[None]:
        if self.controller.leads_in_cred() and (unit := (yield from self.choose("defeat", RIVAL_UNITS.max_power(5)))):
            yield from game.defeat(unit)


class Octant(Unit):
    """Costs 1 €$ less per Gig of yours showing 8 or more, but at least 1 €$."""

    name = "Octant"
    color, ram, cost, power = RED, 4, 7, 8
    tags = {"Drone", "Militech", "Zetatech"}

    def own_discount(self, game: State) -> int:
        return self.controller.gigs_from(8)


class RoyceDontCallMeSimon(Unit):
    """When played, he defeats a rival Unit of power 2 or less, or of power 3 or less if your Street Cred is higher than
    the rival's."""

    name = "Royce: Don't Call Me Simon"
    color, ram, cost, power = RED, 2, 5, 4
    tags = {"Ganger", "Maelstrom"}

    @when(PLAY)
    def execute(self, game: Game, event: Event) -> Play[None]:
        reach = 3 if self.controller.leads_in_cred() else 2
        if unit := (yield from self.choose("defeat", RIVAL_UNITS.max_power(reach))):
            yield from game.defeat(unit)


class RuthlessLowlife(Unit):
    """It may attack rival Units, but never the Gig area."""

    name = "Ruthless Lowlife"
    color, ram, cost, power = RED, 1, 2, 4
    tags = {"Ganger", "Maelstrom"}
    keywords = CANT_RAID


class ScrewLovelornFool(Unit):
    """When it is defeated, take a different Unit in your trash into hand."""

    name = "Screw: Lovelorn Fool"
    color, ram, cost, power = RED, 2, 5, 7
    tags = {"Ganger", "Maelstrom"}

    @when(DEFEATED)
    def pine(self, game: Game, event: Event) -> Play[None]:
        if card := (yield from self.choose("take", YOUR_TRASH.other.of_type(UNIT))):
            game.take(card)


class SwordwiseHuscle(Unit):
    """When it attacks with power 5 or more, draw 1."""

    name = "Swordwise Huscle"
    color, ram, cost, power = RED, 2, 3, 3
    tags = {"Merc"}

    @when(ATTACK)
    def swagger(self, game: Game, event: Event) -> Play[None]:
        if game.power(self) >= 5:
            yield from game.draw(self.controller)


class VRoamerOfTheBadlands(Unit):
    """Raise each Gig that V steals by up to 5. As your turn ends, draw 1 if at least 2 of your Gigs show 8 or more."""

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
    """While your Street Cred is higher than the rival's, she may also attack ready Units that have Blocker."""

    name = "Valentino Guerrera"
    color, ram, cost, power = RED, 2, 3, 4
    tags = {"Ganger", "Valentino"}

    def exposes(self, game: State, attacker: Card, target: Card) -> bool:
        return attacker is self and self.controller.leads_in_cred() and bool(game.traits(target) & BLOCKER)


class YorinobuArasakaSteelDragon(Unit):
    """When played, you may play for free a Unit costing 4 or less, out of hand or trash; it may attack Units this turn.
    Draw 1 the first time in each turn that any Arasaka Unit is defeated."""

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
