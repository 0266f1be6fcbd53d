"""Yellow Legends."""

from engine.games.cyberpunk.vocabulary import (
    CALL,
    DEFEATED,
    GEAR,
    GO_SOLO,
    LEGEND,
    ROLLS,
    STEALS,
    SURVIVES_FIGHTS,
    WOULD_KEEP_ROLL,
    YELLOW,
    YOUR_GEAR,
    YOUR_HAND,
    YOUR_UNITS,
    Event,
    Game,
    Legend,
    Play,
    activated,
    instead,
    when,
    yours,
)


class DumDumMaelstromTriggerman(Legend):
    """When Called, draw 1, or defeat a Gear of yours to draw 2 instead. Quick, pay 1 €$ and spend him: for the turn, a
    Unit of yours gets +1 power per Gear that it wears."""

    name = "Dum Dum: Maelstrom Triggerman"
    color, ram = YELLOW, 2
    tags = {"Ganger", "Maelstrom"}

    @when(CALL)
    def scrap(self, game: Game, event: Event) -> Play[None]:
        if gear := (yield from self.choose("defeat", YOUR_GEAR, optional=True)):
            yield from game.defeat(gear)
        yield from game.draw(self.controller, 2 if gear else 1)

    @activated(1, quick=True)
    def overclock(self, game: Game) -> Play[None]:
        """Give a Unit +1 power per Gear on it."""
        if unit := (yield from self.choose("boost", YOUR_UNITS)):
            game.give(self, unit, power=len(unit.gear))


class KerryEurodyneAxeAttitudeAudience(Legend):
    """You may reroll, once, each Gig that you roll in from your fixer area. Each time you roll a Gig's lowest or
    highest face, draw 1, or 3 for a d20."""

    name = "Kerry Eurodyne: Axe, Attitude, Audience"
    color, ram = YELLOW, 2
    tags = {"Rocker", "Samurai"}

    @instead(WOULD_KEEP_ROLL, yours, optional=True)
    def retake(self, game: Game, event: Event) -> Play[None]:
        """Reroll it."""
        yield from game.roll(event.gig)

    def is_extreme(self, event: Event) -> bool:
        return event.player is self.controller and event.amount in (1, event.gig.sides)

    @when(ROLLS, is_extreme)
    def take_a_bow(self, game: Game, event: Event) -> Play[None]:
        yield from game.draw(self.controller, 3 if event.gig.sides == 20 else 1)


class MuamarReyesElCapitan(Legend):
    """When Called, pick one: draw 1, or fights cannot defeat a chosen Unit of yours this turn. Spend him: move any Gig
    up or down by 1."""

    name = "Muamar Reyes: El Capitán"
    color, ram = YELLOW, 2
    tags = {"Fixer"}

    @when(CALL)
    def arrange(self, game: Game, event: Event) -> Play[None]:
        if (yield from self.controller.choose_mode("protect", "draw")) == "protect":
            if unit := (yield from self.choose("boost", YOUR_UNITS)):
                game.give(self, unit, traits=SURVIVES_FIGHTS)
        else:
            yield from game.draw(self.controller)

    @activated()
    def haggle(self, game: Game) -> Play[None]:
        """Move a Gig by 1."""
        yield from game.adjust(self.controller, up=1, down=1, optional=False)


class RiverWardDetectiveOnTheHunt(Legend):
    """Quick, spend him: play for free a Gear in your hand costing 2 or less. Each time a Unit of yours is defeated
    wearing Gear, look at your top 2 cards and trash 1 of them."""

    name = "River Ward: Detective on the Hunt"
    color, ram = YELLOW, 2
    tags = {"NCPD"}

    @activated(quick=True)
    def requisition(self, game: Game) -> Play[None]:
        """Play for free a Gear costing 2 or less."""
        cheap = YOUR_HAND.of_type(GEAR).max_cost(2).find(self)
        yield from game.choose_and_play(self.controller, cheap, optional=True, secret=True)

    def is_equipped_unit(self, event: Event) -> bool:
        return event.player is self.controller and event.card.is_unit and bool(event.card.gear)

    @when(DEFEATED, is_equipped_unit)
    def investigate(self, game: Game, event: Event) -> Play[None]:
        top = yield from game.search(self.controller, 2)
        if card := (yield from self.controller.choose("trash", top)):
            game.trash(card)


class RogueAmendiaresPreemSolo(Legend):
    """Go Solo. For each Gig that a Legend of yours steals, you draw 1 if it shows an even number, and the rival
    discards 1 if odd."""

    name = "Rogue Amendiares: Preem Solo"
    color, ram, cost, power = YELLOW, 2, 7, 7
    tags = {"Merc"}
    keywords = GO_SOLO

    def is_legends_work(self, event: Event) -> bool:
        return event.player is self.controller and event.card.type == LEGEND

    @when(STEALS, is_legends_work)
    def settle_up(self, game: Game, event: Event) -> Play[None]:
        if event.gig.value % 2 == 0:
            yield from game.draw(self.controller)
        else:
            yield from game.discard(self.rival)


class ViktorVektorSitDownAndRelax(Legend):
    """When Called, look at your top 5 cards, and reveal and take into hand up to 2 Gear costing 2 or less each. The
    others go under your deck at random."""

    name = "Viktor Vektor: Sit Down and Relax"
    color, ram = YELLOW, 2
    tags = {"Ripperdoc"}

    @when(CALL)
    def browse(self, game: Game, event: Event) -> Play[None]:
        yield from game.dig(self.controller, 5, up_to=2, wanted=lambda card: card.is_a(GEAR, max_cost=2))
