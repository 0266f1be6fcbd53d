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
    """A blocker that never attacks."""

    name = "Corpo Security"
    color, ram, cost, power = GREEN, 1, 2, 2
    tags = {"Corpo"}
    keywords = BLOCKER | CANT_ATTACK


class EmergencyAtlus(Unit):
    """Plain muscle with no effect."""

    name = "Emergency Atlus"
    color, ram, cost, power = GREEN, 1, 3, 4
    tags = {"Trauma Team", "Vehicle", "Zetatech"}


class FieldOperator(Unit):
    """Earns a card when it arrives on even Street Cred."""

    name = "Field Operator"
    color, ram, cost, power = GREEN, 2, 3, 2
    tags = {"Arasaka", "Corpo", "Techie"}

    @when(PLAY)
    def report(self, game: Game, event: Event) -> Play[None]:
        if self.controller.has_even_cred():
            yield from game.draw(self.controller)


class GoroTakemuraLosingHisWay(Unit):
    """Attacking once every Legend of yours is revealed, he gets 5 power for the turn."""

    name = "Goro Takemura: Losing His Way"
    color, ram, cost, power = GREEN, 3, 4, 4
    tags = {"Arasaka", "Corpo"}

    @when(ATTACK)
    def rally(self, game: Game, event: Event) -> None:
        if self.controller.face_up() and not self.controller.face_down():
            game.give(self, self, power=5)


class MaelstromZealots(Unit):
    """Takes down whichever Unit it loses to."""

    name = "Maelstrom Zealots"
    color, ram, cost, power = GREEN, 1, 4, 0
    tags = {"Ganger", "Maelstrom"}

    @when(LOSES)
    def detonate(self, game: Game, event: Event) -> Play[None]:
        yield from game.defeat(event.opponent)


class MaxTacAV(Unit):
    """Offers a trade of dice with the rival on arrival."""

    name = "MaxTac AV"
    color, ram, cost, power = GREEN, 2, 5, 8
    tags = {"NCPD", "Vehicle"}

    @when(PLAY)
    def confiscate(self, game: Game, event: Event) -> Play[None]:
        yield from game.swap(self.controller, optional=True)


class MaxTacHeavy(Unit):
    """Each enemy Unit takes 1 off the price."""

    name = "MaxTac Heavy"
    color, ram, cost, power = GREEN, 3, 7, 8
    tags = {"NCPD"}

    def own_discount(self, game: State) -> int:
        return len(self.rival.field)


class MaxTacSquadron(Unit):
    """Ending your turn spent, it readies one of your revealed Legends."""

    name = "MaxTac Squadron"
    color, ram, cost, power = GREEN, 3, 3, 4
    tags = {"NCPD"}

    @when(TURN_ENDS, yours)
    def relieve(self, game: Game, event: Event) -> Play[None]:
        if self.spent and (legend := (yield from self.choose("ready", YOUR_FACE_UP_LEGENDS))):
            game.ready(legend)


class NadiaFightingThroughGrief(Unit):
    """Raids on arrival while you trail in dice."""

    name = "Nadia: Fighting Through Grief"
    color, ram, cost, power = GREEN, 2, 6, 8
    tags = {"Medtech", "Trauma Team"}

    def grants(self, game: State, card: Card) -> int:
        return EARLY_RAID if card is self and self.lagging and self.controller.gigs_behind() > 0 else 0


class PacificaNetrunner(Unit):
    """Arriving on even Street Cred, it keeps an enemy from readying for a round."""

    name = "Pacifica Netrunner"
    color, ram, cost, power = GREEN, 2, 4, 1
    tags = {"Netrunner"}

    @when(PLAY)
    def freeze(self, game: Game, event: Event) -> Play[None]:
        if self.controller.has_even_cred() and (unit := (yield from self.choose("weaken", RIVAL_UNITS))):
            game.give(self, unit, traits=CANT_READY, until=YOUR_NEXT_TURN)


class PanamPalmerStrengthThroughFamily(Unit):
    """Calls cost nothing on your turn; her attack trades a card for one per revealed Legend."""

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
    """Attacking with a value-pair readies as many as two Merc Legends that are not on the field."""

    name = "Pepe Najarro: Working Doubles"
    color, ram, cost, power = GREEN, 2, 4, 6
    tags = {"Valentino"}

    @when(ATTACK)
    def pour_a_round(self, game: Game, event: Event) -> Play[None]:
        if self.controller.value_pairs():
            mercs = YOUR_LEGENDS_AREA.tagged("Merc").find(self)
            yield from game.ready_up_to(self.controller, 2, mercs)


class RidingNomad(Unit):
    """Attacks on the turn it arrives."""

    name = "Riding Nomad"
    color, ram, cost, power = GREEN, 4, 5, 4
    tags = {"Nomad"}
    keywords = ADRENALINE


class SandayuOdaHanakosGuardian(Unit):
    """Spends one enemy per value-pair on arrival, and can start a fight at once."""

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
    """Your other attackers get 2 power; three of your Units can ready as your turn ends."""

    name = "Saul Bright: Stormrider"
    color, ram, cost, power = GREEN, 2, 8, 14
    tags = {"Aldecaldo", "Nomad"}

    def power_bonus(self, game: State, unit: Card) -> int:
        return 2 if game.is_attacking(unit) and unit.controller is self.controller and unit is not self else 0

    @when(TURN_ENDS, yours)
    def make_camp(self, game: Game, event: Event) -> Play[None]:
        yield from game.ready_up_to(self.controller, 3, self.controller.field)


class TygersWhisper(Unit):
    """Offers a Call at no cost on arrival."""

    name = "Tyger's Whisper"
    color, ram, cost, power = GREEN, 1, 2, 0
    tags = {"Fixer", "Tyger Claws"}

    @when(PLAY)
    def whisper(self, game: Game, event: Event) -> Play[None]:
        yield from game.call_for_free(self.controller)


class ValentinoStreetRacer(Unit):
    """On arrival, lends Adrenaline to a different Unit of cost 5 at most."""

    name = "Valentino Street Racer"
    color, ram, cost, power = GREEN, 2, 3, 3
    tags = {"Valentino", "Vehicle"}

    @when(PLAY)
    def give_a_lift(self, game: Game, event: Event) -> Play[None]:
        if unit := (yield from self.choose("boost", YOUR_UNITS.other.max_cost(5))):
            game.give(self, unit, traits=ADRENALINE)


class WraithMarauders(Unit):
    """Each die it steals readies a different Unit whose power matches the die."""

    name = "Wraith Marauders"
    color, ram, cost, power = GREEN, 2, 5, 4
    tags = {"Ganger", "Nomad", "Raffen Shiv"}

    @when(STEALS)
    def share_the_loot(self, game: Game, event: Event) -> Play[None]:
        matching = YOUR_UNITS.other.that(lambda unit: game.power(unit) == event.gig.value)
        if unit := (yield from self.choose("ready", matching)):
            game.ready(unit)
