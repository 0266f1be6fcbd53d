"""Blue Programs."""

from engine.games.cyberpunk.card import BLUE, Card, Program, unscripted
from engine.games.cyberpunk.effects import Effect
from engine.games.cyberpunk.events import FIGHT_ENDS, Event
from engine.games.cyberpunk.game import Game
from engine.games.cyberpunk.questions import Play
from engine.games.cyberpunk.traits import QUICK


@unscripted
class ChromeReverie(Program):
    """Grounds an enemy for a round; a die showing 1 also offers a Call at no cost."""

    name = "Chrome Reverie"
    color, ram, cost = BLUE, 1, 3
    tags = {"Braindance"}


class FloorIt(Program):
    """Quick. Saps 1 power from an enemy for the turn, and replaces itself."""

    name = "Floor It"
    color, ram, cost = BLUE, 1, 1
    tags = {"Merc", "Quickhack"}
    keywords = QUICK

    def resolve(self, game: Game) -> Play:
        yield from game.give_one(self, game.units(self.rival), power=-1)
        yield from game.draw(self.controller)


@unscripted
class LesElemens(Program):
    """Puts the weakest enemy under its deck."""

    name = "Les Élémens"
    color, ram, cost = BLUE, 4, 5
    tags = {"Corpo"}


@unscripted
class NocturneOP55N1(Program):
    """Two cards, a grounded Unit or a cheaper solo; costs 1 once all your dice are rolled."""

    name = "Nocturne OP55 N1"
    color, ram, cost = BLUE, 2, 3
    tags = {"Arasaka", "Plan"}


@unscripted
class PyramidSong(Program):
    """Saps an enemy by 4 or puts a powerless one under its deck; both with a d4 showing 1."""

    name = "Pyramid Song"
    color, ram, cost = BLUE, 3, 3
    tags = {"Braindance"}


class RebootOptics(Program):
    """Quick. Your Unit survives this turn's next fight."""

    name = "Reboot Optics"
    color, ram, cost = BLUE, 2, 2
    tags = {"Quickhack"}
    keywords = QUICK

    class Glitch(Effect):
        summary = "The friendly Unit survives the next fight"

        def spares(self, game: Game, loser: Card) -> bool:
            return loser.controller is self.controller

        def ends_on(self, event: Event) -> bool:
            return event.moment == FIGHT_ENDS

    def resolve(self, game: Game) -> None:
        game.start(self.Glitch(self))


@unscripted
class ThreeMouthsOneDesire(Program):
    """Digs three deep and keeps one card, plus one per die showing 1."""

    name = "Three Mouths, One Desire"
    color, ram, cost = BLUE, 3, 2
    tags = {"Braindance", "Doll"}


@unscripted
class Towerfall(Program):
    """Saps every enemy by 5 or puts all powerless ones under their deck; both when you trail in Street Cred."""

    name = "Towerfall"
    color, ram, cost = BLUE, 4, 6
    tags = {"Braindance"}


@unscripted
class TrustNoOne(Program):
    """Lowers a die by as much as 3; holding one that shows 1 then earns a card."""

    name = "Trust No One"
    color, ram, cost = BLUE, 1, 1
    tags = {"Braindance"}


@unscripted
class UnlikelyBond(Program):
    """Puts a ready Unit of yours, and then a spent enemy, under their decks."""

    name = "Unlikely Bond"
    color, ram, cost = BLUE, 2, 4
    tags = {"Maelstrom", "Mox"}
