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
    """Quick: a discard takes out a spent enemy that costs no more than that card."""

    name = "Overwatch: Panam's Gift"
    color, ram, cost, power = GREEN, 4, 4, 4
    tags = {"Weapon"}

    @activated(1, quick=True)
    def snipe(self, game: Game) -> Play[None]:
        """Discard to take out a spent enemy."""
        card = yield from game.discard(self.controller)
        if card and (unit := (yield from self.choose("defeat", RIVAL_UNITS.spent.max_cost(card.cost or 0)))):
            yield from game.defeat(unit)


class RiotShield(Gear):
    """Makes its host a blocker, and going solo 2 dearer for the rival."""

    name = "Riot Shield"
    color, ram, cost, power = GREEN, 2, 2, 1
    tags = {"Weapon"}
    keywords = BLOCKER

    def solo_surcharge(self, game: State, legend: Card) -> int:
        return 2 if legend.controller is self.rival else 0


class Sandevistan(Gear):
    """Its host readies as your turn ends."""

    name = "Sandevistan"
    color, ram, cost, power = GREEN, 3, 3, 2
    tags = {"Cyberware"}

    @when(TURN_ENDS, yours)
    def recover(self, game: Game, event: Event) -> None:
        game.ready(self.bearer)


class ZetatechBerserk(Gear):
    """Each of your revealed Legends takes 1 off the price."""

    name = "Zetatech Berserk"
    color, ram, cost, power = GREEN, 2, 6, 3
    tags = {"Cyberware", "Zetatech"}

    def own_discount(self, game: State) -> int:
        return len(self.controller.face_up())
