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
    """Solo Legend and blocker."""

    name = "Goro Takemura: Hands Unclean"
    color, ram, cost, power = GREEN, 2, 5, 7
    tags = {"Arasaka", "Corpo"}
    keywords = GO_SOLO | BLOCKER


class GoroTakemuraVengefulBodyguard(Legend):
    """Quick: makes a cheap Unit a blocker, stronger with a value-pair. Your blocks let you cycle a card."""

    name = "Goro Takemura: Vengeful Bodyguard"
    color, ram = GREEN, 2
    tags = {"Arasaka", "Corpo"}

    @activated(1, quick=True)
    def post_a_guard(self, game: Game) -> Play[None]:
        """Make a Unit a blocker."""
        bonus = 1 if self.controller.value_pairs() else 0
        if unit := (yield from self.choose("boost", YOUR_UNITS.max_cost(4))):
            game.give(self, unit, traits=BLOCKER, power=bonus)

    @when(BLOCKS, yours)
    def regroup(self, game: Game, event: Event) -> Play[None]:
        if (yield from game.discard(self.controller, optional=True)):
            yield from game.draw(self.controller)


class HanakoArasakaDaughterOfTheEmperor(Legend):
    """Spends to trade dice with the rival; each value-pair earns a card as your turn starts."""

    name = "Hanako Arasaka: Daughter of the Emperor"
    color, ram = GREEN, 2
    tags = {"Arasaka", "Corpo", "Netrunner"}

    @activated()
    def negotiate(self, game: Game) -> Play[None]:
        """Trade dice."""
        yield from game.swap(self.controller)

    @when(TURN_STARTS, yours)
    def collect(self, game: Game, event: Event) -> Play[None]:
        yield from game.draw(self.controller, self.controller.value_pairs())


class JackieWellesMamasFavorite(Legend):
    """Solo Legend who, for 1 €$, falls in place of one of your Units."""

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
    """Called: a card, or an enemy is spent. Spends to copy a die's number across the table."""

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
        """Copy a die across the table."""
        mine, theirs = self.controller.gigs, self.rival.gigs
        yield from game.copy_value(self.controller, [*product(mine, theirs), *product(theirs, mine)])


class PanamPalmerNomadCavalry(Legend):
    """Hands her Gear to a bare Unit and readies it; five equipped cards all ready as your turn ends."""

    name = "Panam Palmer: Nomad Cavalry"
    color, ram = GREEN, 2
    tags = {"Aldecaldo", "Merc", "Nomad"}

    @activated(2)
    def hand_over(self, game: Game) -> Play[None]:
        """Hand a Gear to a Unit."""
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
    """Your Arasaka attackers hit 1 harder."""

    name = "Saburo Arasaka: Stubborn Patriarch"
    color, ram = GREEN, 2
    tags = {"Arasaka", "Corpo"}

    def power_bonus(self, game: State, unit: Card) -> int:
        return 1 if game.is_attacking(unit) and unit.controller is self.controller and "Arasaka" in unit.tags else 0
