"""Yellow Gear."""

from engine.games.cyberpunk.rules.card import UNIT, YELLOW, Card, Gear
from engine.games.cyberpunk.rules.events import ATTACK, DEFEATED, SPENT, STEALS_ANY, Event, when
from engine.games.cyberpunk.rules.game import Game
from engine.games.cyberpunk.rules.pieces import TRASH
from engine.games.cyberpunk.rules.questions import Play
from engine.games.cyberpunk.rules.traits import ADRENALINE, BLOCKER


class AdrenalineConverter(Gear):
    """The host has Adrenaline while you trail by two dice."""

    name = "Adrenaline Converter"
    color, ram, cost, power = YELLOW, 4, 2, 3
    tags = {"Cyberware", "Medtech"}

    def grants(self, game: Game, card: Card) -> int:
        return ADRENALINE if card is self.bearer and self.controller.gigs_behind() >= 2 else 0


class GorillaArms(Gear):
    """The host's first steal of a turn also takes a die whose number you lack."""

    name = "Gorilla Arms"
    color, ram, cost, power = YELLOW, 3, 4, 3
    tags = {"Cyberware"}

    @when(STEALS_ANY, first_each_turn=True)
    def grab(self, game: Game, event: Event) -> Play:
        held = self.controller.values()
        yield from game.steal(event.card, among=[gig for gig in self.rival.gigs if gig.value not in held])


class KiroshiOptics(Gear):
    """Each attack by the host peeks at one of your hidden Legends."""

    name = "Kiroshi Optics"
    color, ram, cost, power = YELLOW, 1, 1, 1
    tags = {"Cyberware"}

    @when(ATTACK)
    def scan(self, game: Game, event: Event) -> Play:
        yield from game.look_at_a_legend(self.controller)


class MandibularUpgrade(Gear):
    """Makes its host a blocker."""

    name = "Mandibular Upgrade"
    color, ram, cost, power = YELLOW, 2, 1, 0
    tags = {"Cyberware"}
    keywords = BLOCKER


class TheRelicExperimentalBiochip(Gear):
    """When the host falls, a different Unit returns from your trash at no cost and the host goes under the deck."""

    name = "The Relic: Experimental Biochip"
    color, ram, cost, power = YELLOW, 4, 5, 3
    tags = {"Arasaka", "Cyberware"}

    @when(DEFEATED)
    def overwrite(self, game: Game, event: Event) -> Play:
        fallen = event.card.became
        others = [card for card in self.controller.trash if card.is_a(UNIT, max_cost=9) and card is not fallen]
        yield from game.play_one(self.controller, others)
        if fallen and fallen.area is TRASH:
            yield from game.bottom_deck(fallen)


class ZetatechFaceplate(Gear):
    """Spending the host nudges a die by 1; three different numbers among your dice then earn a card."""

    name = "Zetatech Faceplate"
    color, ram, cost, power = YELLOW, 2, 2, 2
    tags = {"Cyberware", "Zetatech"}

    @when(SPENT)
    def disguise(self, game: Game, event: Event) -> Play:
        yield from game.adjust(self.controller, up=1, down=1)
        if len(self.controller.values()) >= 3:
            yield from game.draw(self.controller)
