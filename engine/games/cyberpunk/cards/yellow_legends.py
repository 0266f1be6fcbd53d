"""Yellow Legends."""

from engine.games.cyberpunk.card import GEAR, YELLOW, Legend, unscripted
from engine.games.cyberpunk.events import CALL, Event, when
from engine.games.cyberpunk.game import Game
from engine.games.cyberpunk.questions import Play
from engine.games.cyberpunk.traits import GO_SOLO


@unscripted
class DumDumMaelstromTriggerman(Legend):
    """Called: a card, or two for giving up a Gear. Quick: a Unit gets 1 power per Gear it wears."""

    name = "Dum Dum: Maelstrom Triggerman"
    color, ram = YELLOW, 2
    tags = {"Ganger", "Maelstrom"}


@unscripted
class KerryEurodyneAxeAttitudeAudience(Legend):
    """Offers a reroll of each new die; a lowest or highest face earns a card, or three on the d20."""

    name = "Kerry Eurodyne: Axe, Attitude, Audience"
    color, ram = YELLOW, 2
    tags = {"Rocker", "Samurai"}


@unscripted
class MuamarReyesElCapitan(Legend):
    """Called: a card, or one Unit survives this turn's fights. Spends to move a die by 1."""

    name = "Muamar Reyes: El Capitán"
    color, ram = YELLOW, 2
    tags = {"Fixer"}


@unscripted
class RiverWardDetectiveOnTheHunt(Legend):
    """Quick: equips a cheap Gear at no cost. Losing an equipped Unit mills one of your top two cards."""

    name = "River Ward: Detective on the Hunt"
    color, ram = YELLOW, 2
    tags = {"NCPD"}


@unscripted
class RogueAmendiaresPreemSolo(Legend):
    """Solo Legend. Dice your Legends steal earn a card when even, and cost the rival one when odd."""

    name = "Rogue Amendiares: Preem Solo"
    color, ram, cost, power = YELLOW, 2, 7, 7
    tags = {"Merc"}
    keywords = GO_SOLO


class ViktorVektorSitDownAndRelax(Legend):
    """Called: digs five deep for as many as two Gear of cost 2 at most."""

    name = "Viktor Vektor: Sit Down and Relax"
    color, ram = YELLOW, 2
    tags = {"Ripperdoc"}

    @when(CALL)
    def browse(self, game: Game, event: Event) -> Play:
        yield from game.dig(self.controller, 5, up_to=2, wanted=lambda card: card.is_a(GEAR, max_cost=2))
