"""Yellow Programs."""

from engine.games.cyberpunk.card import YELLOW, Program, unscripted
from engine.games.cyberpunk.game import Game
from engine.games.cyberpunk.questions import Play
from engine.games.cyberpunk.traits import QUICK


class AfterpartyAtLizzies(Program):
    """Nudges a die by 1; two different numbers among your dice then earn a card."""

    name = "Afterparty at Lizzie's"
    color, ram, cost = YELLOW, 1, 1
    tags = {"Braindance", "Mox"}

    def resolve(self, game: Game) -> Play:
        yield from game.adjust(self.controller, up=1, down=1)
        if len(self.controller.values()) >= 2:
            yield from game.draw(self.controller)


@unscripted
class BootlegBlackSapphireShow(Program):
    """Turns your top card into an Eddie; holding an odd and an even die earns two cards."""

    name = "Bootleg Black Sapphire Show"
    color, ram, cost = YELLOW, 4, 5
    tags = {"Braindance"}


@unscripted
class Cyberpsychosis(Program):
    """Quick. A Unit gets 3 power per Gear it wears, but falls at the turn's end if it then fights or steals."""

    name = "Cyberpsychosis"
    color, ram, cost = YELLOW, 2, 3
    tags = {"Quickhack"}
    keywords = QUICK


@unscripted
class LiveWithTheAftermath(Program):
    """Both players give up a Unit."""

    name = "Live with the Aftermath"
    color, ram, cost = YELLOW, 3, 3
    tags = {"Plan"}


@unscripted
class SafetyOverride(Program):
    """Quick. This turn, the next enemy to beat or tie a Unit of yours falls."""

    name = "Safety Override"
    color, ram, cost = YELLOW, 3, 2
    tags = {"Quickhack"}
    keywords = QUICK


@unscripted
class TheHeist(Program):
    """Mills four and keeps one Gear of them, playable at no cost when its cost matches a die of yours."""

    name = "The Heist"
    color, ram, cost = YELLOW, 2, 2
    tags = {"Merc"}
