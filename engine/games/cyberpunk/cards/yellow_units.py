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
    """Wipes the rest of the field on arrival."""

    name = "Adam Smasher: Metal Over Meat"
    color, ram, cost, power = YELLOW, 6, 9, 15
    tags = {"Arasaka", "Merc"}

    @when(PLAY)
    def rampage(self, game: Game, event: Event) -> Play[None]:
        yield from game.defeat(*UNITS.other.find(self))


class AltCunninghamMotherOfDaemons(Unit):
    """Spending anything equipped earns a card; a discard whose cost matches a die keeps it from being stolen."""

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
    """Blocker; each block costs the rival a card."""

    name = "Augmented Negotiators"
    color, ram, cost, power = YELLOW, 1, 3, 2
    tags = {"Arasaka", "Corpo"}
    keywords = BLOCKER

    @when(BLOCKS)
    def extort(self, game: Game, event: Event) -> Play[None]:
        yield from game.discard(self.rival)


class CaliberTotentanzsTopDog(Unit):
    """Arrives and takes out an enemy of cost 2 at most; its fall costs the rival a card, perhaps two."""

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
    """Nudges a die by 1 on arrival and on attack; his fall earns two cards when Street Cred is 10 or more apart."""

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
    """On arrival, trades one of your Gear for an enemy of cost 3 at most."""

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
    """Digs four deep on arrival for cards whose cost matches a die of yours."""

    name = "Hanako Arasaka: In a Gilded Cage"
    color, ram, cost, power = YELLOW, 2, 4, 1
    tags = {"Arasaka", "Corpo", "Netrunner"}

    @when(PLAY)
    def browse(self, game: Game, event: Event) -> Play[None]:
        values = self.controller.values()
        yield from game.dig(self.controller, 4, up_to=4, wanted=lambda card: card.cost in values)


class HeywoodRipperdoc(Unit):
    """Can destroy any Gear on arrival, earning a card when that Gear's cost matches a die of yours."""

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
    """Attacks with 2 more power per even die of yours; his fall earns a card per odd one."""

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
    """While it wears Gear, each die it steals costs the rival a card."""

    name = "Maelstrom Goons"
    color, ram, cost, power = YELLOW, 2, 3, 3
    tags = {"Ganger", "Maelstrom"}

    @when(STEALS)
    def shake_down(self, game: Game, event: Event) -> Play[None]:
        if self.gear:
            yield from game.discard(self.rival)


class MaxTacSuppressionTeam(Unit):
    """Enemy Units must wait a turn before attacking, whatever their keywords."""

    name = "MaxTac Suppression Team"
    color, ram, cost, power = YELLOW, 1, 5, 7
    tags = {"NCPD"}

    def grants(self, game: State, card: Card) -> int:
        return CANT_ATTACK if card.lagging and card.controller is self.rival else 0


class OffdutyMalfini(Unit):
    """Arrives by spending itself and one enemy Unit."""

    name = "Offduty Malfini"
    color, ram, cost, power = YELLOW, 2, 4, 5
    tags = {"Ganger", "Voodoo Boys"}

    @when(PLAY)
    def distract(self, game: Game, event: Event) -> Play[None]:
        game.spend(self)
        if unit := (yield from self.choose("spend", RIVAL_UNITS)):
            game.spend(unit)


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


class SketchyRipper(Unit):
    """Each attack digs three deep for a Gear."""

    name = "Sketchy Ripper"
    color, ram, cost, power = YELLOW, 2, 2, 0
    tags = {"Ganger", "Ripperdoc", "Scavenger"}

    @when(ATTACK)
    def scavenge(self, game: Game, event: Event) -> Play[None]:
        yield from game.dig(self.controller, 3, up_to=1, wanted=lambda card: card.is_a(GEAR))


class TBugAmateurPhilosopher(Unit):
    """When she falls you see all your hidden Legends and can call one at no cost."""

    name = "T-Bug: Amateur Philosopher"
    color, ram, cost, power = YELLOW, 2, 4, 4
    tags = {"Merc", "Netrunner"}

    @when(DEFEATED)
    def last_words(self, game: Game, event: Event) -> Play[None]:
        for legend in self.controller.face_down():
            yield from game.look_at(legend)
        yield from game.call_for_free(self.controller)


class TraumaTeamOperatives(Unit):
    """Gets 1 cheaper per trashed Unit of yours."""

    name = "Trauma Team Operatives"
    color, ram, cost, power = YELLOW, 2, 6, 7
    tags = {"Medtech", "Trauma Team"}

    def own_discount(self, game: State) -> int:
        return sum(card.is_a(UNIT) for card in self.controller.trash)


class ViktorVektorDropYourIllusions(Unit):
    """Cyberware comes 3 cheaper, though only the earliest piece you play in a turn."""

    name = "Viktor Vektor: Drop Your Illusions"
    color, ram, cost, power = YELLOW, 2, 5, 5
    tags = {"Ripperdoc"}

    def discount(self, game: State, card: Card) -> int:
        friendly_cyberware = card.controller is self.controller and is_cyberware(card)
        return 3 if friendly_cyberware and not game.has_played(self.controller, is_cyberware) else 0


class ViktorVektorYouMightFeelALittlePinch(Unit):
    """On arrival, he salvages trashed Cyberware costing 2 at most and fits it to an ally, unpaid."""

    name = "Viktor Vektor: You Might Feel a Little Pinch"
    color, ram, cost, power = YELLOW, 2, 3, 3
    tags = {"Ripperdoc"}

    @when(PLAY)
    def install(self, game: Game, event: Event) -> Play[None]:
        cheap = YOUR_TRASH.of_type(GEAR).tagged("Cyberware").max_cost(2).find(self)
        yield from game.choose_and_play(self.controller, cheap, hosts=YOUR_UNITS.other.find(self))
