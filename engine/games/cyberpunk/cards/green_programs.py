"""Green Programs."""

from engine.games.cyberpunk.card import GREEN, Program, unscripted
from engine.games.cyberpunk.game import Game
from engine.games.cyberpunk.questions import Play
from engine.games.cyberpunk.traits import QUICK


class CorporateSurveillance(Program):
    """Leaves an enemy of cost 4 at most spent."""

    name = "Corporate Surveillance"
    color, ram, cost = GREEN, 1, 2
    tags = {"Corpo"}

    def resolve(self, game: Game) -> Play:
        yield from game.spend_one(self.controller, game.units(self.rival, max_cost=4))


@unscripted
class DontFearTheReaper(Program):
    """Leaves every enemy spent, then takes out one spent Unit."""

    name = "(Don't Fear) The Reaper"
    color, ram, cost = GREEN, 3, 7
    tags = {"Samurai"}


@unscripted
class FoolOnTheHill(Program):
    """Shows your top two cards; the rival lets you keep them, or bins them and you draw two."""

    name = "Fool on the Hill"
    color, ram, cost = GREEN, 3, 2
    tags = {"Merc"}


@unscripted
class MemoryRelapse(Program):
    """Spends an enemy and holds it so for a round; even Street Cred earns a card."""

    name = "Memory Relapse"
    color, ram, cost = GREEN, 2, 4
    tags = {"Braindance"}


@unscripted
class PeaceOffering(Program):
    """Can copy one die's number to another; a value-pair then earns a card."""

    name = "Peace Offering"
    color, ram, cost = GREEN, 1, 1
    tags = {"Braindance"}


@unscripted
class SynapseBurnout(Program):
    """Quick. In this turn's fights, a Unit gets 1 power per revealed Legend of yours."""

    name = "Synapse Burnout"
    color, ram, cost = GREEN, 1, 1
    tags = {"Quickhack"}
    keywords = QUICK


@unscripted
class TakeControl(Program):
    """Quick. An enemy's steals shrink by one die this turn; an AI, Drone or Vehicle earns you a card."""

    name = "Take Control"
    color, ram, cost = GREEN, 2, 2
    tags = {"Quickhack"}
    keywords = QUICK


@unscripted
class WeGottaLiveTogether(Program):
    """Returns as many as two Units of cost 3 at most from your trash; costs 3 when you trail by two dice."""

    name = "We Gotta Live Together"
    color, ram, cost = GREEN, 2, 5
    tags = {"Aldecaldo", "Nomad"}


@unscripted
class WildInTheStreets(Program):
    """Takes out one spent Unit on either side."""

    name = "Wild in the Streets"
    color, ram, cost = GREEN, 4, 5
    tags = {"Ganger"}
