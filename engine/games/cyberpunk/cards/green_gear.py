"""Green Gear."""

from engine.games.cyberpunk.vocabulary import (
    BLOCKER,
    GREEN,
    RIVAL_UNITS,
    TURN_ENDS,
    Card,
    Event,
    Game,
    Gear,
    Play,
    State,
    activated,
    when,
    yours,
)


class OverwatchPanamsGift(Gear):
    """Quick, pay 1 €$ and spend its host: discard 1, then defeat a spent rival Unit that costs no more than that
    card."""

    name = "Overwatch: Panam's Gift"
    color, ram, cost, power = GREEN, 4, 4, 4
    tags = {"Weapon"}

    @activated(1, quick=True)
    def snipe(self, game: Game) -> Play[None]:
        """Discard 1 to defeat a spent rival Unit costing no more."""
        card = yield from game.discard(self.controller)
        if card and (unit := (yield from self.choose("defeat", RIVAL_UNITS.spent.max_cost(card.cost or 0)))):
            yield from game.defeat(unit)


class RiotShield(Gear):
    """Its host has Blocker. Going solo costs the rival 2 €$ more."""

    name = "Riot Shield"
    color, ram, cost, power = GREEN, 2, 2, 1
    tags = {"Weapon"}
    keywords = BLOCKER

    def solo_surcharge(self, game: State, legend: Card) -> int:
        return 2 if legend.controller is self.rival else 0


class Sandevistan(Gear):
    """Ready its host as your turn ends."""

    name = "Sandevistan"
    color, ram, cost, power = GREEN, 3, 3, 2
    tags = {"Cyberware"}

    @when(TURN_ENDS, yours)
    def recover(self, game: Game, event: Event) -> None:
        game.ready(self.bearer)


class ZetatechBerserk(Gear):
    """Costs 1 €$ less per face-up Legend of yours, but at least 1 €$."""

    name = "Zetatech Berserk"
    color, ram, cost, power = GREEN, 2, 6, 3
    tags = {"Cyberware", "Zetatech"}

    def own_discount(self, game: State) -> int:
        return len(self.controller.face_up())
