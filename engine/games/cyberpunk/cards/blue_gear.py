"""Blue Gear."""

from engine.games.cyberpunk.vocabulary import (
    ATTACK,
    BLUE,
    SPENT,
    TURN_ENDS,
    Effect,
    Event,
    Game,
    Gear,
    Play,
    when,
    yours,
)


class DyingNightVsPistol(Gear):
    """When its host attacks, lower any Gig by up to 2; and if the host is named V, ready 2 Eddies as that turn ends."""

    name = "Dying Night: V's Pistol"
    color, ram, cost, power = BLUE, 2, 2, 2
    tags = {"Merc", "Weapon"}

    class Payout(Effect):
        summary = "Two Eddies ready when the turn ends"

        @when(TURN_ENDS, yours)
        def pay_out(self, game: Game, event: Event) -> None:
            game.ready_eddies(self.controller, 2)

    @when(ATTACK)
    def shoot(self, game: Game, event: Event) -> Play[None]:
        yield from game.adjust(self.controller, down=2)
        if "V" in self.bearer.names:
            game.start(self.Payout(self))


class NetWatchNetdriver(Gear):
    """Draw 1 each time its host is spent."""

    name = "NetWatch Netdriver"
    color, ram, cost, power = BLUE, 2, 3, 2
    tags = {"Cyberware", "Netrunner", "Netwatch"}

    @when(SPENT)
    def trawl(self, game: Game, event: Event) -> Play[None]:
        yield from game.draw(self.controller)


class TetratronicRippler(Gear):
    """Each time its host is spent, look at your top card, and either trash it or leave it there."""

    name = "Tetratronic Rippler"
    color, ram, cost, power = BLUE, 2, 1, 1
    tags = {"Cyberware"}

    @when(SPENT)
    def foresee(self, game: Game, event: Event) -> Play[None]:
        top = yield from game.search(self.controller, 1)
        if card := (yield from self.controller.choose("trash", top, optional=True)):
            game.trash(card)
