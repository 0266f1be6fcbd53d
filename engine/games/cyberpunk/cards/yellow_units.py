"""Yellow Units."""

from engine.games.cyberpunk.vocabulary import (
    ALL_GEAR,
    ATTACK,
    BLOCKER,
    BLOCKS,
    CANT_ATTACK,
    DEFEATED,
    GEAR,
    PLAY,
    RIVAL_UNITS,
    SPENT,
    STEALS,
    UNIT,
    UNITS,
    WOULD_STEAL,
    YELLOW,
    YOUR_GEAR,
    YOUR_TRASH,
    YOUR_UNITS,
    Card,
    Event,
    Game,
    Play,
    State,
    Unit,
    instead,
    is_cyberware,
    rivals,
    when,
)


class AdamSmasherMetalOverMeat(Unit):
    """When played, he defeats every other Unit, yours included."""

    name = "Adam Smasher: Metal Over Meat"
    color, ram, cost, power = YELLOW, 6, 9, 15
    tags = {"Arasaka", "Merc"}

    @when(PLAY)
    def rampage(self, game: Game, event: Event) -> Play[None]:
        yield from game.defeat(*UNITS.other.find(self))


class AltCunninghamMotherOfDaemons(Unit):
    """Draw 1 each time a Unit or Legend of yours that wears Gear is spent. You may stop a rival Unit stealing a Gig by
    discarding 1 card whose cost is that Gig's value."""

    name = "Alt Cunningham: Mother of Daemons"
    color, ram, cost, power = YELLOW, 3, 7, 8
    tags = {"Merc", "Netrunner"}

    def is_equipped(self, event: Event) -> bool:
        return event.player is self.controller and bool(event.card.gear)

    @when(SPENT, is_equipped)
    def siphon(self, game: Game, event: Event) -> Play[None]:
        yield from game.draw(self.controller)

    # The choice to discard is the "may", so nobody is asked first whether to use it.
    @instead(WOULD_STEAL, rivals)
    def firewall(self, game: Game, event: Event) -> Play[bool]:
        game.say(None, "{} reaches for {}, showing {}", event.card, event.gig, event.gig.value)
        card = yield from game.discard(self.controller, wanted=lambda card: card.cost == event.gig.value, optional=True)
        return card is not None


class AugmentedNegotiators(Unit):
    """Blocker. Each time it blocks, the rival discards 1."""

    name = "Augmented Negotiators"
    color, ram, cost, power = YELLOW, 1, 3, 2
    tags = {"Arasaka", "Corpo"}
    keywords = BLOCKER

    @when(BLOCKS)
    def extort(self, game: Game, event: Event) -> Play[None]:
        yield from game.discard(self.rival)


class CaliberTotentanzsTopDog(Unit):
    """When played, it defeats a rival Unit costing 2 or less. When it is defeated, the rival discards 1, and 1 more if
    a Gig of yours shows that card's cost."""

    name = "Caliber: Totentanz's Top Dog"
    color, ram, cost, power = YELLOW, 2, 5, 5
    tags = {"Ganger", "Maelstrom"}

    @when(PLAY)
    def throw_out(self, game: Game, event: Event) -> Play[None]:
        if unit := (yield from self.choose("defeat", RIVAL_UNITS.max_cost(2))):
            yield from game.defeat(unit)

    @when(DEFEATED)
    def last_bite(self, game: Game, event: Event) -> Play[None]:
        card = yield from game.discard(self.rival)
        if card and card.cost in self.controller.values():
            yield from game.discard(self.rival)


class DexterDeShawnOneLastChance(Unit):
    """When played, and when he attacks, move any Gig up or down by up to 1. When he is defeated, draw 2 if the players'
    Street Cred is 10 or more apart."""

    name = "Dexter DeShawn: One Last Chance"
    color, ram, cost, power = YELLOW, 2, 3, 4
    tags = {"Fixer"}

    @when(PLAY)
    @when(ATTACK)
    def haggle(self, game: Game, event: Event) -> Play[None]:
        yield from game.adjust(self.controller, up=1, down=1)

    @when(DEFEATED)
    def cash_out(self, game: Game, event: Event) -> Play[None]:
        if self.controller.cred_gap() >= 10:
            yield from game.draw(self.controller, 2)


class GildedMaton(Unit):
    """When played, you may defeat a Gear of yours in order to defeat a rival Unit costing 3 or less."""

    name = "Gilded Matón"
    color, ram, cost, power = YELLOW, 2, 4, 3
    tags = {"Ganger", "Valentino"}

    @when(PLAY)
    def pawn(self, game: Game, event: Event) -> Play[None]:
        if gear := (yield from self.choose("defeat", YOUR_GEAR, optional=True)):
            yield from game.defeat(gear)
            if unit := (yield from self.choose("defeat", RIVAL_UNITS.max_cost(3))):
                yield from game.defeat(unit)


class HanakoArasakaInAGildedCage(Unit):
    """When played, look at your top 4 cards. Reveal and take into hand as many as you like whose cost shows on a Gig of
    yours. The others go under your deck."""

    name = "Hanako Arasaka: In a Gilded Cage"
    color, ram, cost, power = YELLOW, 2, 4, 1
    tags = {"Arasaka", "Corpo", "Netrunner"}

    @when(PLAY)
    def browse(self, game: Game, event: Event) -> Play[None]:
        values = self.controller.values()
        yield from game.dig(self.controller, 4, up_to=4, wanted=lambda card: card.cost in values)


class HeywoodRipperdoc(Unit):
    """When played, you may defeat any 1 Gear; then draw 1 if a Gig of yours shows that Gear's cost."""

    name = "Heywood Ripperdoc"
    color, ram, cost, power = YELLOW, 1, 6, 8
    tags = {"Ripperdoc"}

    @when(PLAY)
    def strip(self, game: Game, event: Event) -> Play[None]:
        if gear := (yield from self.choose("defeat", ALL_GEAR, optional=True)):
            yield from game.defeat(gear)
            if gear.cost in self.controller.values():
                yield from game.draw(self.controller)


class JackieWellesRideOrDieChoom(Unit):
    """When he attacks, he gets +2 power for the turn per even Gig of yours. When he is defeated, draw 1 per odd Gig of
    yours."""

    name = "Jackie Welles: Ride or Die Choom"
    color, ram, cost, power = YELLOW, 2, 6, 8
    tags = {"Merc", "Valentino"}

    @when(ATTACK)
    def charge(self, game: Game, event: Event) -> None:
        game.give(self, self, power=2 * self.controller.even_gigs())

    @when(DEFEATED)
    def last_words(self, game: Game, event: Event) -> Play[None]:
        yield from game.draw(self.controller, self.controller.odd_gigs())


class MaelstromGoons(Unit):
    """The rival discards 1 for each Gig that it steals while wearing Gear."""

    name = "Maelstrom Goons"
    color, ram, cost, power = YELLOW, 2, 3, 3
    tags = {"Ganger", "Maelstrom"}

    @when(STEALS)
    def shake_down(self, game: Game, event: Event) -> Play[None]:
        if self.gear:
            yield from game.discard(self.rival)


class MaxTacSuppressionTeam(Unit):
    """No rival Unit may attack in the turn it is played, even with Adrenaline or Go Solo."""

    name = "MaxTac Suppression Team"
    color, ram, cost, power = YELLOW, 1, 5, 7
    tags = {"NCPD"}

    def grants(self, game: State, card: Card) -> int:
        return CANT_ATTACK if card.lagging and card.controller is self.rival else 0


class OffdutyMalfini(Unit):
    """When played, it becomes spent, and so does 1 rival Unit of your choice."""

    name = "Offduty Malfini"
    color, ram, cost, power = YELLOW, 2, 4, 5
    tags = {"Ganger", "Voodoo Boys"}

    @when(PLAY)
    def distract(self, game: Game, event: Event) -> Play[None]:
        game.spend(self)
        if unit := (yield from self.choose("spend", RIVAL_UNITS)):
            game.spend(unit)


class RocknRockerboy(Unit):
    """No effect."""

    name = "Rockn' Rockerboy"
    color, ram, cost, power = YELLOW, 1, 5, 8
    tags = {"Rocker"}


class SecondhandBombus(Unit):
    """Blocker."""

    name = "Secondhand Bombus"
    color, ram, cost, power = YELLOW, 2, 2, 0
    tags = {"Drone", "Zetatech"}
    keywords = BLOCKER


class SketchyRipper(Unit):
    """When it attacks, look at your top 3 cards, and reveal and take into hand 1 Gear among them. The others go under
    your deck."""

    name = "Sketchy Ripper"
    color, ram, cost, power = YELLOW, 2, 2, 0
    tags = {"Ganger", "Ripperdoc", "Scavenger"}

    @when(ATTACK)
    def scavenge(self, game: Game, event: Event) -> Play[None]:
        yield from game.dig(self.controller, 3, up_to=1, wanted=lambda card: card.is_a(GEAR))


class TBugAmateurPhilosopher(Unit):
    """When she is defeated, look at all your face-down Legends. You may then Call one without paying, as your one Call
    of the turn."""

    name = "T-Bug: Amateur Philosopher"
    color, ram, cost, power = YELLOW, 2, 4, 4
    tags = {"Merc", "Netrunner"}

    @when(DEFEATED)
    def last_words(self, game: Game, event: Event) -> Play[None]:
        for legend in self.controller.face_down():
            yield from game.look_at(legend)
        yield from game.call_for_free(self.controller)


class TraumaTeamOperatives(Unit):
    """Costs 1 €$ less per Unit in your trash, but at least 1 €$."""

    name = "Trauma Team Operatives"
    color, ram, cost, power = YELLOW, 2, 6, 7
    tags = {"Medtech", "Trauma Team"}

    def own_discount(self, game: State) -> int:
        return sum(card.is_a(UNIT) for card in self.controller.trash)


class ViktorVektorDropYourIllusions(Unit):
    """The first Cyberware Gear that you play in each turn costs 3 €$ less, but at least 1 €$."""

    name = "Viktor Vektor: Drop Your Illusions"
    color, ram, cost, power = YELLOW, 2, 5, 5
    tags = {"Ripperdoc"}

    def discount(self, game: State, card: Card) -> int:
        friendly_cyberware = card.controller is self.controller and is_cyberware(card)
        return 3 if friendly_cyberware and not game.has_played(self.controller, is_cyberware) else 0


class ViktorVektorYouMightFeelALittlePinch(Unit):
    """When played, take a Cyberware Gear costing 2 or less out of your trash, and play it for free onto a different
    Unit of yours."""

    name = "Viktor Vektor: You Might Feel a Little Pinch"
    color, ram, cost, power = YELLOW, 2, 3, 3
    tags = {"Ripperdoc"}

    @when(PLAY)
    def install(self, game: Game, event: Event) -> Play[None]:
        cheap = YOUR_TRASH.of_type(GEAR).tagged("Cyberware").max_cost(2).find(self)
        yield from game.choose_and_play(self.controller, cheap, hosts=YOUR_UNITS.other.find(self))
