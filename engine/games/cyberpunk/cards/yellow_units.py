"""Yellow Units."""

from engine.games.cyberpunk.card import YELLOW, Unit, unscripted
from engine.games.cyberpunk.events import ATTACK, DEFEATED, PLAY, Event, when
from engine.games.cyberpunk.game import Game
from engine.games.cyberpunk.questions import Play
from engine.games.cyberpunk.traits import BLOCKER


@unscripted
class AdamSmasherMetalOverMeat(Unit):
    """Wipes the rest of the field on arrival."""

    name = "Adam Smasher: Metal Over Meat"
    color, ram, cost, power = YELLOW, 6, 9, 15
    tags = {"Arasaka", "Merc"}


@unscripted
class AltCunninghamMotherOfDaemons(Unit):
    """Spending anything equipped earns a card; a discard whose cost matches a die keeps it from being stolen."""

    name = "Alt Cunningham: Mother of Daemons"
    color, ram, cost, power = YELLOW, 3, 7, 8
    tags = {"Merc", "Netrunner"}


@unscripted
class AugmentedNegotiators(Unit):
    """Blocker; each block costs the rival a card."""

    name = "Augmented Negotiators"
    color, ram, cost, power = YELLOW, 1, 3, 2
    tags = {"Arasaka", "Corpo"}
    keywords = BLOCKER


@unscripted
class CaliberTotentanzsTopDog(Unit):
    """Arrives and takes out an enemy of cost 2 at most; its fall costs the rival a card, perhaps two."""

    name = "Caliber: Totentanz's Top Dog"
    color, ram, cost, power = YELLOW, 2, 5, 5
    tags = {"Ganger", "Maelstrom"}


class DexterDeShawnOneLastChance(Unit):
    """Nudges a die by 1 on arrival and on attack; his fall earns two cards when Street Cred is 10 or more apart."""

    name = "Dexter DeShawn: One Last Chance"
    color, ram, cost, power = YELLOW, 2, 3, 4
    tags = {"Fixer"}

    @when(PLAY)
    @when(ATTACK)
    def haggle(self, game: Game, event: Event) -> Play:
        yield from game.adjust(self.controller, up=1, down=1)

    @when(DEFEATED)
    def cash_out(self, game: Game, event: Event) -> Play:
        if self.controller.cred_gap() >= 10:
            yield from game.draw(self.controller, 2)


@unscripted
class GildedMaton(Unit):
    """On arrival, trades one of your Gear for an enemy of cost 3 at most."""

    name = "Gilded Matón"
    color, ram, cost, power = YELLOW, 2, 4, 3
    tags = {"Ganger", "Valentino"}


@unscripted
class HanakoArasakaInAGildedCage(Unit):
    """Digs four deep on arrival for cards whose cost matches a die of yours."""

    name = "Hanako Arasaka: In a Gilded Cage"
    color, ram, cost, power = YELLOW, 2, 4, 1
    tags = {"Arasaka", "Corpo", "Netrunner"}


class HeywoodRipperdoc(Unit):
    """Can destroy any Gear on arrival, earning a card when that Gear's cost matches a die of yours."""

    name = "Heywood Ripperdoc"
    color, ram, cost, power = YELLOW, 1, 6, 8
    tags = {"Ripperdoc"}

    @when(PLAY)
    def strip(self, game: Game, event: Event) -> Play:
        gear = yield from game.defeat_one(self.controller, game.gear(), optional=True)
        if gear and gear.cost in self.controller.values():
            yield from game.draw(self.controller)


@unscripted
class JackieWellesRideOrDieChoom(Unit):
    """Attacks with 2 more power per even die of yours; his fall earns a card per odd one."""

    name = "Jackie Welles: Ride or Die Choom"
    color, ram, cost, power = YELLOW, 2, 6, 8
    tags = {"Merc", "Valentino"}


@unscripted
class MaelstromGoons(Unit):
    """While it wears Gear, each die it steals costs the rival a card."""

    name = "Maelstrom Goons"
    color, ram, cost, power = YELLOW, 2, 3, 3
    tags = {"Ganger", "Maelstrom"}


@unscripted
class MaxTacSuppressionTeam(Unit):
    """Enemy Units must wait a turn before attacking, whatever their keywords."""

    name = "MaxTac Suppression Team"
    color, ram, cost, power = YELLOW, 1, 5, 7
    tags = {"NCPD"}


class OffdutyMalfini(Unit):
    """Arrives by spending itself and one enemy Unit."""

    name = "Offduty Malfini"
    color, ram, cost, power = YELLOW, 2, 4, 5
    tags = {"Ganger", "Voodoo Boys"}

    @when(PLAY)
    def distract(self, game: Game, event: Event) -> Play:
        game.spend(self)
        yield from game.spend_one(self.controller, game.units(self.rival))


class RocknRockerboy(Unit):
    """Plain muscle with no effect."""

    name = "Rockn' Rockerboy"
    color, ram, cost, power = YELLOW, 1, 5, 8
    tags = {"Rocker"}


class SecondhandBombus(Unit):
    """A blocker without power."""

    name = "Secondhand Bombus"
    color, ram, cost, power = YELLOW, 2, 2, 0
    tags = {"Drone", "Zetatech"}
    keywords = BLOCKER


@unscripted
class SketchyRipper(Unit):
    """Each attack digs three deep for a Gear."""

    name = "Sketchy Ripper"
    color, ram, cost, power = YELLOW, 2, 2, 0
    tags = {"Ganger", "Ripperdoc", "Scavenger"}


class TBugAmateurPhilosopher(Unit):
    """When she falls you see all your hidden Legends and can call one at no cost."""

    name = "T-Bug: Amateur Philosopher"
    color, ram, cost, power = YELLOW, 2, 4, 4
    tags = {"Merc", "Netrunner"}

    @when(DEFEATED)
    def last_words(self, game: Game, event: Event) -> Play:
        for legend in self.controller.face_down():
            yield from game.look_at(legend)
        yield from game.call_for_free(self.controller)


@unscripted
class TraumaTeamOperatives(Unit):
    """Each Unit in your trash takes 1 off the price."""

    name = "Trauma Team Operatives"
    color, ram, cost, power = YELLOW, 2, 6, 7
    tags = {"Medtech", "Trauma Team"}


@unscripted
class ViktorVektorDropYourIllusions(Unit):
    """Takes 3 off the price of your first Cyberware Gear of a turn."""

    name = "Viktor Vektor: Drop Your Illusions"
    color, ram, cost, power = YELLOW, 2, 5, 5
    tags = {"Ripperdoc"}


@unscripted
class ViktorVektorYouMightFeelALittlePinch(Unit):
    """On arrival, fits a cheap Cyberware Gear from your trash to a different Unit."""

    name = "Viktor Vektor: You Might Feel a Little Pinch"
    color, ram, cost, power = YELLOW, 2, 3, 3
    tags = {"Ripperdoc"}
