"""Yellow Gear."""

from engine.games.cyberpunk.vocabulary import (
    ADRENALINE,
    ATTACK,
    BLOCKER,
    DEFEATED,
    SPENT,
    STEALS_ANY,
    TRASH,
    UNIT,
    YELLOW,
    YOUR_TRASH,
    Card,
    Event,
    Game,
    Gear,
    Play,
    State,
    when,
)


class AdrenalineConverter(Gear):
    """The host has Adrenaline while you trail by two dice."""

    name = "Adrenaline Converter"
    color, ram, cost, power = YELLOW, 4, 2, 3
    tags = {"Cyberware", "Medtech"}

    def grants(self, game: State, card: Card) -> int:
        return ADRENALINE if card is self.bearer and self.controller.gigs_behind() >= 2 else 0


class GorillaArms(Gear):
    """The host's first steal of a turn also takes a die whose number you lack."""

    name = "Gorilla Arms"
    color, ram, cost, power = YELLOW, 3, 4, 3
    tags = {"Cyberware"}

    @when(STEALS_ANY, first_each_turn=True)
    def grab(self, game: Game, event: Event) -> Play[None]:
        held = self.controller.values()
        yield from game.steal(event.card, among=[gig for gig in self.rival.gigs if gig.value not in held])


class KiroshiOptics(Gear):
    """Each attack by the host peeks at one of your hidden Legends."""

    name = "Kiroshi Optics"
    color, ram, cost, power = YELLOW, 1, 1, 1
    tags = {"Cyberware"}

    @when(ATTACK)
    def scan(self, game: Game, event: Event) -> Play[None]:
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
    def overwrite(self, game: Game, event: Event) -> Play[None]:
        fallen = event.card.became
        others = YOUR_TRASH.other.of_type(UNIT).max_cost(9).find(self)
        yield from game.choose_and_play(self.controller, others)
        if fallen and fallen.area is TRASH:
            yield from game.bottom_deck(fallen)


class ZetatechFaceplate(Gear):
    """Spending the host nudges a die by 1; three different numbers among your dice then earn a card."""

    name = "Zetatech Faceplate"
    color, ram, cost, power = YELLOW, 2, 2, 2
    tags = {"Cyberware", "Zetatech"}

    @when(SPENT)
    def disguise(self, game: Game, event: Event) -> Play[None]:
        yield from game.adjust(self.controller, up=1, down=1)
        if len(self.controller.values()) >= 3:
            yield from game.draw(self.controller)
