"""Green Gear."""

from engine.games.cyberpunk.card import GREEN, Gear, unscripted
from engine.games.cyberpunk.events import TURN_ENDS, Event, when, yours
from engine.games.cyberpunk.game import Game
from engine.games.cyberpunk.traits import BLOCKER


@unscripted
class OverwatchPanamsGift(Gear):
    """Quick: a discard takes out a spent enemy that costs no more than that card."""

    name = "Overwatch: Panam's Gift"
    color, ram, cost, power = GREEN, 4, 4, 4
    tags = {"Weapon"}


@unscripted
class RiotShield(Gear):
    """Makes its host a blocker, and going solo 2 dearer for the rival."""

    name = "Riot Shield"
    color, ram, cost, power = GREEN, 2, 2, 1
    tags = {"Weapon"}
    keywords = BLOCKER


class Sandevistan(Gear):
    """Its host readies as your turn ends."""

    name = "Sandevistan"
    color, ram, cost, power = GREEN, 3, 3, 2
    tags = {"Cyberware"}

    @when(TURN_ENDS, yours)
    def recover(self, game: Game, event: Event) -> None:
        game.ready(self.bearer)


@unscripted
class ZetatechBerserk(Gear):
    """Each of your revealed Legends takes 1 off the price."""

    name = "Zetatech Berserk"
    color, ram, cost, power = GREEN, 2, 6, 3
    tags = {"Cyberware", "Zetatech"}
