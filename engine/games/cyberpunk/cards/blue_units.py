"""Blue Units."""

from engine.games.cyberpunk.card import BLUE, Card, Unit, unscripted
from engine.games.cyberpunk.events import ATTACK, STEALS, TURN_ENDS, Event, when, yours
from engine.games.cyberpunk.game import Game
from engine.games.cyberpunk.questions import Play
from engine.games.cyberpunk.traits import ADRENALINE, BLOCKER, UNBLOCKABLE


class DelamainCab(Unit):
    """After a turn of yours in which it stole, one Eddie readies."""

    name = "Delamain Cab"
    color, ram, cost, power = BLUE, 2, 4, 4
    tags = {"Vehicle"}

    @when(TURN_ENDS, yours)
    def collect_fare(self, game: Game, event: Event) -> None:
        if game.happened(STEALS, self):
            game.ready_eddies(self.controller, 1)


@unscripted
class DelamainRideshareAI(Unit):
    """Earns two cards on arrival."""

    name = "Delamain: Rideshare AI"
    color, ram, cost, power = BLUE, 3, 3, 0
    tags = {"AI"}


class EvelynParkerSchemingSiren(Unit):
    """Each attack earns a card, and costs one while you lead in Street Cred."""

    name = "Evelyn Parker: Scheming Siren"
    color, ram, cost, power = BLUE, 3, 2, 0
    tags = {"Doll"}

    @when(ATTACK)
    def scheme(self, game: Game, event: Event) -> Play:
        yield from game.draw(self.controller)
        if self.controller.leads_in_cred():
            yield from game.discard(self.controller)


@unscripted
class HackedCorpo(Unit):
    """Mills three on arrival and keeps one Program of them."""

    name = "Hacked Corpo"
    color, ram, cost, power = BLUE, 1, 4, 3
    tags = {"AI", "Corpo"}


@unscripted
class JackedInVoodooBoy(Unit):
    """Attacks only after you have played a Program that turn."""

    name = "Jacked-In Voodoo Boy"
    color, ram, cost, power = BLUE, 2, 2, 2
    tags = {"Netrunner", "Voodoo Boys"}


@unscripted
class JudyAlvarezNothingToDoubt(Unit):
    """Spends with 1 €$ to show your top card, which you play at no cost or keep."""

    name = "Judy Álvarez: Nothing to Doubt"
    color, ram, cost, power = BLUE, 5, 6, 6
    tags = {"Ganger", "Mox", "Techie"}


@unscripted
class LizzyWizzyDelicateWeapon(Unit):
    """Blocker that brings a free Program of cost 3 at most from hand or trash, which then goes under the deck."""

    name = "Lizzy Wizzy: Delicate Weapon"
    color, ram, cost, power = BLUE, 2, 5, 2
    tags = {"Rocker"}
    keywords = BLOCKER


@unscripted
class MamanBrigitteSpiritOfDeath(Unit):
    """On arrival, two discarded Programs put a bare enemy under its deck."""

    name = "Maman Brigitte: Spirit of Death"
    color, ram, cost, power = BLUE, 4, 5, 3
    tags = {"Mystic", "Netrunner", "Voodoo Boys"}


@unscripted
class MistyOlszewskiMenderOfBrokenSpirits(Unit):
    """Never attacks. As your turn ends, guess your top card's type to keep it and ready an Eddie."""

    name = "Misty Olszewski: Mender of Broken Spirits"
    color, ram, cost, power = BLUE, 2, 3, 0
    tags = {"Mystic"}


@unscripted
class ModdedKusanagi(Unit):
    """Attacks on arrival, and goes back to hand as your turn ends."""

    name = "Modded Kusanagi"
    color, ram, cost, power = BLUE, 2, 6, 8
    tags = {"Tyger Claws", "Vehicle"}
    keywords = ADRENALINE


@unscripted
class ModdedMuramasa(Unit):
    """Readies as your turn ends while you trail in Street Cred."""

    name = "Modded Muramasa"
    color, ram, cost, power = BLUE, 2, 5, 4
    tags = {"Vehicle"}


@unscripted
class MoxInciters(Unit):
    """Blocker whose arrival forces an enemy to attack next turn."""

    name = "Mox Inciters"
    color, ram, cost, power = BLUE, 2, 3, 2
    tags = {"Ganger", "Mox"}
    keywords = BLOCKER


class MT0D12Flathead(Unit):
    """Slips past blockers while you trail in Street Cred."""

    name = "MT0D12 Flathead"
    color, ram, cost, power = BLUE, 3, 5, 7
    tags = {"Drone", "Militech"}
    sell_tag = True

    def grants(self, game: Game, card: Card) -> int:
        return UNBLOCKABLE if card is self and self.rival.leads_in_cred() else 0


@unscripted
class PlacideVoodooSentinel(Unit):
    """On arrival and on attack, a discarded Program puts an enemy under its deck."""

    name = "Placide: Voodoo Sentinel"
    color, ram, cost, power = BLUE, 2, 8, 10
    tags = {"Ganger", "Netrunner", "Voodoo Boys"}


class PsychoSquad(Unit):
    """Plain muscle with no effect."""

    name = "Psycho Squad"
    color, ram, cost, power = BLUE, 1, 4, 6
    tags = {"NCPD"}


@unscripted
class RitaWheelerNoStupidQuestions(Unit):
    """Blocker; her first spending of a turn cycles a card."""

    name = "Rita Wheeler: No Stupid Questions"
    color, ram, cost, power = BLUE, 2, 4, 4
    tags = {"Ganger", "Mox"}
    keywords = BLOCKER


@unscripted
class RogueAmendiaresQueenOfTheAfterlife(Unit):
    """Once a turn, an ally stealing a die below its power readies two Eddies. Quick: saps an enemy by her power."""

    name = "Rogue Amendiares: Queen of the Afterlife"
    color, ram, cost, power = BLUE, 2, 5, 4
    tags = {"Fixer", "Merc"}


@unscripted
class WestbrookNetrunner(Unit):
    """For a round after it arrives, enemy Legends can only take dice that show their power or more."""

    name = "Westbrook Netrunner"
    color, ram, cost, power = BLUE, 2, 4, 5
    tags = {"Netrunner"}
