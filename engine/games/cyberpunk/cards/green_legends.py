"""Green Legends."""

from itertools import product

from engine.games.cyberpunk.vocabulary import (
    BLOCKER,
    BLOCKS,
    CALL,
    GO_SOLO,
    GREEN,
    RIVAL_UNITS,
    TURN_ENDS,
    TURN_STARTS,
    WOULD_BE_DEFEATED,
    YOUR_UNITS,
    Card,
    Event,
    Game,
    Legend,
    Play,
    State,
    activated,
    instead,
    when,
    yours,
)


class GoroTakemuraHandsUnclean(Legend):
    """Go Solo. Blocker."""

    name = "Goro Takemura: Hands Unclean"
    color, ram, cost, power = GREEN, 2, 5, 7
    tags = {"Arasaka", "Corpo"}
    keywords = GO_SOLO | BLOCKER


class GoroTakemuraVengefulBodyguard(Legend):
    """Quick, pay 1 €$ and spend him: for the turn, a Unit of yours costing 4 or less gets Blocker, and +1 power too if
    you have a value-pair. Each time a Unit of yours blocks, you may discard 1 to draw 1."""

    name = "Goro Takemura: Vengeful Bodyguard"
    color, ram = GREEN, 2
    tags = {"Arasaka", "Corpo"}

    @activated(1, quick=True)
    def post_a_guard(self, game: Game) -> Play[None]:
        """Give Blocker to a Unit costing 4 or less."""
        bonus = 1 if self.controller.value_pairs() else 0
        if unit := (yield from self.choose("boost", YOUR_UNITS.max_cost(4))):
            game.give(self, unit, traits=BLOCKER, power=bonus)

    @when(BLOCKS, yours)
    def regroup(self, game: Game, event: Event) -> Play[None]:
        if (yield from game.discard(self.controller, optional=True)):
            yield from game.draw(self.controller)


class HanakoArasakaDaughterOfTheEmperor(Legend):
    """Spend her: swap 1 of your Gigs for 1 of the rival's. As your turn starts, draw 1 per value-pair among your
    Gigs."""

    name = "Hanako Arasaka: Daughter of the Emperor"
    color, ram = GREEN, 2
    tags = {"Arasaka", "Corpo", "Netrunner"}

    @activated()
    def negotiate(self, game: Game) -> Play[None]:
        """Swap a Gig with the rival."""
        yield from game.swap(self.controller)

    @when(TURN_STARTS, yours)
    def collect(self, game: Game, event: Event) -> Play[None]:
        yield from game.draw(self.controller, self.controller.value_pairs())


class JackieWellesMamasFavorite(Legend):
    """Go Solo. For 1 €$, you may have him defeated in place of any Unit of yours that is about to be, which removes him
    from the game."""

    name = "Jackie Welles: Mama's Favorite"
    color, ram, cost, power = GREEN, 2, 6, 8
    tags = {"Merc"}
    keywords = GO_SOLO

    def can_step_in(self, event: Event) -> bool:
        return event.player is self.controller and event.card.is_unit and self.controller.funds() >= 1

    @instead(WOULD_BE_DEFEATED, can_step_in, optional=True)
    def step_in(self, game: Game, event: Event) -> Play[bool]:
        """Pay 1 €$ and lose this Legend instead."""
        yield from game.pay(self.controller, 1)
        yield from game.defeat(self)
        return True


class PadreManOfTheCross(Legend):
    """When Called, pick one: draw 1, or spend 1 rival Unit. Spend him: turn a Gig of either player to the value of a
    Gig that the other player holds."""

    name = "Padre: Man of the Cross"
    color, ram = GREEN, 2
    tags = {"Fixer", "Ganger", "Valentino"}

    @when(CALL)
    def preach(self, game: Game, event: Event) -> Play[None]:
        if (yield from self.controller.choose_mode("spend", "draw")) == "spend":
            if unit := (yield from self.choose("spend", RIVAL_UNITS)):
                game.spend(unit)
        else:
            yield from game.draw(self.controller)

    @activated()
    def mediate(self, game: Game) -> Play[None]:
        """Turn a Gig to the value of one across the table."""
        mine, theirs = self.controller.gigs, self.rival.gigs
        yield from game.copy_value(self.controller, [*product(mine, theirs), *product(theirs, mine)])


class PanamPalmerNomadCavalry(Legend):
    """Pay 2 €$ and spend her: move 1 of her Gear to a Unit of yours that has none, and ready that Unit. As your turn
    ends, if at least 5 of your Units and Legends wear Gear, ready all that do."""

    name = "Panam Palmer: Nomad Cavalry"
    color, ram = GREEN, 2
    tags = {"Aldecaldo", "Merc", "Nomad"}

    @activated(2)
    def hand_over(self, game: Game) -> Play[None]:
        """Move a Gear to a Unit with none, and ready it."""
        bare = YOUR_UNITS.unequipped.find(self)
        gear = yield from self.controller.choose("move", self.gear if bare else ())
        if gear and (unit := (yield from self.controller.choose("equip", bare))):
            game.attach(gear, unit)
            game.ready(unit)

    @when(TURN_ENDS, yours)
    def rally(self, game: Game, event: Event) -> None:
        equipped = [host for host in self.controller.hosts() if host.gear]
        if len(equipped) >= 5:
            for host in equipped:
                game.ready(host)


class SaburoArasakaStubbornPatriarch(Legend):
    """Your Arasaka Units get +1 power during their attacks."""

    name = "Saburo Arasaka: Stubborn Patriarch"
    color, ram = GREEN, 2
    tags = {"Arasaka", "Corpo"}

    def power_bonus(self, game: State, unit: Card) -> int:
        return 1 if game.is_attacking(unit) and unit.controller is self.controller and "Arasaka" in unit.tags else 0
