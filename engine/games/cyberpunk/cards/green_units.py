"""Green Units."""

from engine.games.cyberpunk.vocabulary import (
    ADRENALINE,
    ATTACK,
    BLOCKER,
    CANT_ATTACK,
    CANT_READY,
    EARLY_FIGHT,
    EARLY_RAID,
    GREEN,
    LOSES,
    PLAY,
    RIVAL_UNITS,
    STEALS,
    TURN_ENDS,
    YOUR_FACE_UP_LEGENDS,
    YOUR_LEGENDS_AREA,
    YOUR_NEXT_TURN,
    YOUR_UNITS,
    Card,
    Event,
    Game,
    Play,
    Player,
    State,
    Unit,
    when,
    yours,
)


class CorpoSecurity(Unit):
    """Blocker. It cannot attack."""

    name = "Corpo Security"
    color, ram, cost, power = GREEN, 1, 2, 2
    tags = {"Corpo"}
    keywords = BLOCKER | CANT_ATTACK


class EmergencyAtlus(Unit):
    """No effect."""

    name = "Emergency Atlus"
    color, ram, cost, power = GREEN, 1, 3, 4
    tags = {"Trauma Team", "Vehicle", "Zetatech"}


class FieldOperator(Unit):
    """When played, draw 1 if your Street Cred is even."""

    name = "Field Operator"
    color, ram, cost, power = GREEN, 2, 3, 2
    tags = {"Arasaka", "Corpo", "Techie"}

    @when(PLAY)
    def report(self, game: Game, event: Event) -> Play[None]:
        if self.controller.has_even_cred():
            yield from game.draw(self.controller)


class GoroTakemuraLosingHisWay(Unit):
    """When he attacks while every Legend of yours is face-up, he gets +5 power for the turn."""

    name = "Goro Takemura: Losing His Way"
    color, ram, cost, power = GREEN, 3, 4, 4
    tags = {"Arasaka", "Corpo"}

    @when(ATTACK)
    def rally(self, game: Game, event: Event) -> None:
        if self.controller.face_up() and not self.controller.face_down():
            game.give(self, self, power=5)


class MaelstromZealots(Unit):
    """When it loses a fight, the rival Unit that it fought is defeated."""

    name = "Maelstrom Zealots"
    color, ram, cost, power = GREEN, 1, 4, 0
    tags = {"Ganger", "Maelstrom"}

    @when(LOSES)
    def detonate(self, game: Game, event: Event) -> Play[None]:
        yield from game.defeat(event.opponent)


class MaxTacAV(Unit):
    """When played, you may swap 1 of your Gigs for 1 of the rival's."""

    name = "MaxTac AV"
    color, ram, cost, power = GREEN, 2, 5, 8
    tags = {"NCPD", "Vehicle"}

    @when(PLAY)
    def confiscate(self, game: Game, event: Event) -> Play[None]:
        yield from game.swap(self.controller, optional=True)


class MaxTacHeavy(Unit):
    """Costs 1 €$ less per rival Unit, but at least 1 €$."""

    name = "MaxTac Heavy"
    color, ram, cost, power = GREEN, 3, 7, 8
    tags = {"NCPD"}

    def own_discount(self, game: State) -> int:
        return len(self.rival.field)


class MaxTacSquadron(Unit):
    """If it is spent as your turn ends, ready 1 of your face-up Legends."""

    name = "MaxTac Squadron"
    color, ram, cost, power = GREEN, 3, 3, 4
    tags = {"NCPD"}

    @when(TURN_ENDS, yours)
    def relieve(self, game: Game, event: Event) -> Play[None]:
        if self.spent and (legend := (yield from self.choose("ready", YOUR_FACE_UP_LEGENDS))):
            game.ready(legend)


class NadiaFightingThroughGrief(Unit):
    """While you have fewer Gigs than the rival, she may attack the Gig area in the turn she is played."""

    name = "Nadia: Fighting Through Grief"
    color, ram, cost, power = GREEN, 2, 6, 8
    tags = {"Medtech", "Trauma Team"}

    def grants(self, game: State, card: Card) -> int:
        return EARLY_RAID if card is self and self.lagging and self.controller.gigs_behind() > 0 else 0


class PacificaNetrunner(Unit):
    """When played, if your Street Cred is even, choose a rival Unit: it cannot ready until your next turn."""

    name = "Pacifica Netrunner"
    color, ram, cost, power = GREEN, 2, 4, 1
    tags = {"Netrunner"}

    @when(PLAY)
    def freeze(self, game: Game, event: Event) -> Play[None]:
        if self.controller.has_even_cred() and (unit := (yield from self.choose("weaken", RIVAL_UNITS))):
            game.give(self, unit, traits=CANT_READY, until=YOUR_NEXT_TURN)


class PanamPalmerStrengthThroughFamily(Unit):
    """Your Call is free on your own turn. When she attacks, discard 1; if you did, draw 1 per face-up Legend of
    yours."""

    name = "Panam Palmer: Strength Through Family"
    color, ram, cost, power = GREEN, 4, 6, 6
    tags = {"Aldecaldo", "Merc", "Nomad"}

    def waives_call(self, game: State, player: Player) -> bool:
        return player is self.controller and player is game.active

    @when(ATTACK)
    def call_the_clan(self, game: Game, event: Event) -> Play[None]:
        if (yield from game.discard(self.controller)):
            yield from game.draw(self.controller, len(self.controller.face_up()))


class PepeNajarroWorkingDoubles(Unit):
    """When he attacks while you have a value-pair, ready up to 2 of the Merc Legends that are in your Legends area."""

    name = "Pepe Najarro: Working Doubles"
    color, ram, cost, power = GREEN, 2, 4, 6
    tags = {"Valentino"}

    @when(ATTACK)
    def pour_a_round(self, game: Game, event: Event) -> Play[None]:
        if self.controller.value_pairs():
            mercs = YOUR_LEGENDS_AREA.tagged("Merc").find(self)
            yield from game.ready_up_to(self.controller, 2, mercs)


class RidingNomad(Unit):
    """Adrenaline: it may attack in the turn it is played."""

    name = "Riding Nomad"
    color, ram, cost, power = GREEN, 4, 5, 4
    tags = {"Nomad"}
    keywords = ADRENALINE


class SandayuOdaHanakosGuardian(Unit):
    """When played, spend 1 rival Unit per value-pair among your Gigs. He may attack Units, but not the Gig area, in the
    turn he is played."""

    name = "Sandayu Oda: Hanako's Guardian"
    color, ram, cost, power = GREEN, 2, 7, 8
    tags = {"Arasaka", "Corpo"}
    keywords = EARLY_FIGHT

    @when(PLAY)
    def pin_down(self, game: Game, event: Event) -> Play[None]:
        pairs = self.controller.value_pairs()
        for unit in (yield from self.controller.choose_several("spend", self.rival.field, count=pairs)):
            game.spend(unit)


class SaulBrightStormrider(Unit):
    """Your other Units get +2 power during their attacks. As your turn ends, ready up to 3 of your Units."""

    name = "Saul Bright: Stormrider"
    color, ram, cost, power = GREEN, 2, 8, 14
    tags = {"Aldecaldo", "Nomad"}

    def power_bonus(self, game: State, unit: Card) -> int:
        return 2 if game.is_attacking(unit) and unit.controller is self.controller and unit is not self else 0

    @when(TURN_ENDS, yours)
    def make_camp(self, game: Game, event: Event) -> Play[None]:
        yield from game.ready_up_to(self.controller, 3, self.controller.field)


class TygersWhisper(Unit):
    """When played, you may Call a Legend without paying, as your one Call of the turn."""

    name = "Tyger's Whisper"
    color, ram, cost, power = GREEN, 1, 2, 0
    tags = {"Fixer", "Tyger Claws"}

    @when(PLAY)
    def whisper(self, game: Game, event: Event) -> Play[None]:
        yield from game.call_for_free(self.controller)


class ValentinoStreetRacer(Unit):
    """When played, a different Unit of yours costing 5 or less gets Adrenaline for the turn."""

    name = "Valentino Street Racer"
    color, ram, cost, power = GREEN, 2, 3, 3
    tags = {"Valentino", "Vehicle"}

    @when(PLAY)
    def give_a_lift(self, game: Game, event: Event) -> Play[None]:
        if unit := (yield from self.choose("boost", YOUR_UNITS.other.max_cost(5))):
            game.give(self, unit, traits=ADRENALINE)


class WraithMarauders(Unit):
    """For each Gig that it steals, ready a different Unit of yours whose power is that Gig's value."""

    name = "Wraith Marauders"
    color, ram, cost, power = GREEN, 2, 5, 4
    tags = {"Ganger", "Nomad", "Raffen Shiv"}

    @when(STEALS)
    def share_the_loot(self, game: Game, event: Event) -> Play[None]:
        matching = YOUR_UNITS.other.that(lambda unit: game.power(unit) == event.gig.value)
        if unit := (yield from self.choose("ready", matching)):
            game.ready(unit)
