"""Blue Legends."""

from engine.games.cyberpunk.card import BLUE, PROGRAM, Legend, unscripted
from engine.games.cyberpunk.events import PLAY, Event, when
from engine.games.cyberpunk.game import Game
from engine.games.cyberpunk.questions import Play
from engine.games.cyberpunk.traits import GO_SOLO


@unscripted
class AltCunninghamSoulkillerArchitect(Legend):
    """Spends to cheapen a Program per die showing 1, or to replay one from your trash."""

    name = "Alt Cunningham: Soulkiller Architect"
    color, ram = BLUE, 2
    tags = {"Merc", "Netrunner"}


@unscripted
class EvelynParkerBeautifulEnigma(Legend):
    """Steals by your Corpo or Ganger Units ready an Eddie. Spends to force an enemy to attack."""

    name = "Evelyn Parker: Beautiful Enigma"
    color, ram = BLUE, 2
    tags = {"Doll"}


class JackieWellesPourOneOutForMe(Legend):
    """Your first blue Unit or Gear of a turn can lower a die of yours 1 or 2; landing on 1 earns a card."""

    name = "Jackie Welles: Pour One Out For Me"
    color, ram = BLUE, 2
    tags = {"Merc"}

    def is_blue_crew(self, event: Event) -> bool:
        return event.player is self.controller and event.card.color == BLUE and event.card.type != PROGRAM

    @when(PLAY, is_blue_crew, first_each_turn=True)
    def toast(self, game: Game, event: Event) -> Play:
        gig = yield from game.adjust(self.controller, down=2, among=self.controller.gigs)
        if gig and gig.value == 1:
            yield from game.draw(self.controller)


@unscripted
class JudyAlvarezBraindanceMaestro(Legend):
    """Braindance Programs lend a Unit 1 power. Spends to mill a card, keeping it if a Program."""

    name = "Judy Álvarez: Braindance Maestro"
    color, ram = BLUE, 2
    tags = {"Ganger", "Mox", "Techie"}


@unscripted
class LucynaKushinadaFreshBeginnings(Legend):
    """Called: a card, or two while two of your dice show 1."""

    name = "Lucyna Kushinada: Fresh Beginnings"
    color, ram = BLUE, 2
    tags = {"Maine's Crew", "Merc", "Netrunner"}


@unscripted
class SashaYakovlevaWontLetYouDown(Legend):
    """Solo Legend whose attack takes your top card and adds its cost to her power; her fall costs the rival a card."""

    name = "Sasha Yakovleva: Won't Let You Down"
    color, ram, cost, power = BLUE, 2, 5, 0
    tags = {"Maine's Crew", "Merc", "Netrunner"}
    keywords = GO_SOLO


class VCorporateExile(Legend):
    """Solo Legend with no other effect."""

    name = "V: Corporate Exile"
    color, ram, cost, power = BLUE, 2, 5, 8
    tags = {"Corpo", "Merc"}
    keywords = GO_SOLO


@unscripted
class WakakoOkadaPeaceAndHarmony(Legend):
    """Called: a card, or an enemy loses 2 power. Spends to lower a Gig 1 or 2."""

    name = "Wakako Okada: Peace and Harmony"
    color, ram = BLUE, 2
    tags = {"Fixer", "Tyger Claws"}
