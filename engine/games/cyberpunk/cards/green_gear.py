"""Green Gear."""

from engine.games.cyberpunk.rules.card import GREEN, Card, Gear
from engine.games.cyberpunk.rules.events import TURN_ENDS, Event, activated, when, yours
from engine.games.cyberpunk.rules.game import Game
from engine.games.cyberpunk.rules.questions import Play
from engine.games.cyberpunk.rules.traits import BLOCKER


class OverwatchPanamsGift(Gear):
    """Quick: a discard takes out a spent enemy that costs no more than that card."""

    name = "Overwatch: Panam's Gift"
    color, ram, cost, power = GREEN, 4, 4, 4
    tags = {"Weapon"}

    @activated(1, quick=True)
    def snipe(self, game: Game) -> Play:
        """Discard to take out a spent enemy."""
        if card := (yield from game.discard(self.controller)):
            yield from game.defeat_one(self.controller, game.units(self.rival, spent=True, max_cost=card.cost or 0))


class RiotShield(Gear):
    """Makes its host a blocker, and going solo 2 dearer for the rival."""

    name = "Riot Shield"
    color, ram, cost, power = GREEN, 2, 2, 1
    tags = {"Weapon"}
    keywords = BLOCKER

    def solo_surcharge(self, game: Game, legend: Card) -> int:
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

    def own_discount(self, game: Game) -> int:
        return len(self.controller.face_up())
