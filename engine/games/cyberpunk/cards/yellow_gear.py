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
    """While you are 2 or more Gigs behind, its host has Adrenaline, and so may attack in the turn it is played."""

    name = "Adrenaline Converter"
    color, ram, cost, power = YELLOW, 4, 2, 3
    tags = {"Cyberware", "Medtech"}

    def grants(self, game: State, card: Card) -> int:
        return ADRENALINE if card is self.bearer and self.controller.gigs_behind() >= 2 else 0


class GorillaArms(Gear):
    """The first time in each turn that its host steals, also steal 1 rival Gig showing a value that none of yours
    shows."""

    name = "Gorilla Arms"
    color, ram, cost, power = YELLOW, 3, 4, 3
    tags = {"Cyberware"}

    @when(STEALS_ANY, first_each_turn=True)
    def grab(self, game: Game, event: Event) -> Play[None]:
        held = self.controller.values()
        yield from game.steal(event.card, among=[gig for gig in self.rival.gigs if gig.value not in held])


class KiroshiOptics(Gear):
    """When its host attacks, look at 1 of your face-down Legends without revealing it."""

    name = "Kiroshi Optics"
    color, ram, cost, power = YELLOW, 1, 1, 1
    tags = {"Cyberware"}

    @when(ATTACK)
    def scan(self, game: Game, event: Event) -> Play[None]:
        yield from game.look_at_a_legend(self.controller)


class MandibularUpgrade(Gear):
    """Its host has Blocker."""

    name = "Mandibular Upgrade"
    color, ram, cost, power = YELLOW, 2, 1, 0
    tags = {"Cyberware"}
    keywords = BLOCKER


class TheRelicExperimentalBiochip(Gear):
    """When its host is defeated, play for free a different Unit in your trash costing 9 or less. Then the host goes
    under its owner's deck."""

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
    """Each time its host is spent, move any Gig up or down by up to 1. Then draw 1 if your Gigs show at least 3
    different values."""

    name = "Zetatech Faceplate"
    color, ram, cost, power = YELLOW, 2, 2, 2
    tags = {"Cyberware", "Zetatech"}

    @when(SPENT)
    def disguise(self, game: Game, event: Event) -> Play[None]:
        yield from game.adjust(self.controller, up=1, down=1)
        if len(self.controller.values()) >= 3:
            yield from game.draw(self.controller)
