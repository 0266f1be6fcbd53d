"""Red Programs."""

from engine.games.cyberpunk.vocabulary import (
    ATTACK_ENDS,
    QUICK,
    RED,
    RIVAL_GEAR,
    RIVAL_UNITS,
    UNIT,
    UNITS,
    WINS,
    YOUR_UNITS,
    Card,
    Effect,
    Event,
    Game,
    Play,
    Program,
    State,
    when,
)


class AllIsLost(Program):
    """Trash your top 3 cards, then take 1 Unit among those into hand."""

    name = "All is Lost"
    color, ram, cost = RED, 2, 1
    tags = {"Zetatech"}

    def resolve(self, game: Game) -> Play[None]:
        if card := (yield from game.mill_and_pick(self.controller, 3, UNIT)):
            game.take(card)


class AppetiteForDestruction(Program):
    """This turn, the next Unit of yours to win a fight by a margin of 3 or more power steals 1 Gig as well."""

    name = "Appetite for Destruction"
    color, ram, cost = RED, 4, 3
    tags = {"Ganger"}

    class Hunger(Effect):
        summary = "The next win by 3 or more for {} also takes a die"

        def ends_on(self, event: Event) -> bool:
            return event.moment == WINS and event.card is self.bearer and event.amount >= 3

        @when(WINS, ends_on)
        def loot(self, game: Game, event: Event) -> Play[None]:
            yield from game.steal(self.bearer)

    def resolve(self, game: Game) -> Play[None]:
        if unit := (yield from self.choose("boost", YOUR_UNITS)):
            game.start(self.Hunger(self, unit))


class BonnieAndClyde(Program):
    """Defeat 1 rival Unit of power 4 or less. If you are 2 or more Gigs behind, you may defeat 2 such Units."""

    name = "Bonnie and Clyde"
    color, ram, cost = RED, 3, 3
    tags = {"Braindance"}

    def resolve(self, game: Game) -> Play[None]:
        player, small = self.controller, RIVAL_UNITS.max_power(4).find(self)
        doomed = yield from player.choose_several("defeat", small, count=1)
        if player.gigs_behind() >= 2:
            others = [unit for unit in small if unit not in doomed]
            doomed += yield from player.choose_several("defeat", others, count=1, optional=True)
        yield from game.defeat(*doomed)


class CarnageAtTheColosseum(Program):
    """Defeat a rival Unit whose power is below that of one of your Units. Costs 1 €$ less per Gig of yours showing 8 or
    more, but at least 1 €$."""

    name = "Carnage at the Colosseum"
    color, ram, cost = RED, 3, 6
    tags = {"Braindance", "Extreme"}

    def own_discount(self, game: State) -> int:
        return self.controller.gigs_from(8)

    def resolve(self, game: Game) -> Play[None]:
        strongest = max(map(game.power, self.controller.field), default=0)
        if unit := (yield from self.choose("defeat", RIVAL_UNITS.max_power(strongest - 1))):
            yield from game.defeat(unit)


class Detonate(Program):
    """Quick. Defeat 1 rival Gear whose power is 2 or less."""

    name = "Detonate"
    color, ram, cost = RED, 2, 1
    tags = {"Quickhack"}
    keywords = QUICK

    def resolve(self, game: Game) -> Play[None]:
        if gear := (yield from self.choose("defeat", RIVAL_GEAR.max_power(2))):
            yield from game.defeat(gear)


class GunpointDiplomacy(Program):
    """A Unit of yours gets both of these for the turn: +3 power, and its next attack may target a ready Unit. If your
    Street Cred is lower than the rival's, it gets only the one that they pick."""

    name = "Gunpoint Diplomacy"
    color, ram, cost = RED, 3, 4
    tags = {"Ganger", "Plan"}

    class Ambush(Effect):
        summary = "The next attack by {} can be on a ready Unit"

        def exposes(self, game: State, attacker: Card, target: Card) -> bool:
            return attacker is self.bearer

        def ends_on(self, event: Event) -> bool:
            return event.moment == ATTACK_ENDS and event.card is self.bearer

    def resolve(self, game: Game) -> Play[None]:
        if unit := (yield from self.choose("boost", YOUR_UNITS)):
            modes = yield from self.rival.choose_modes("ambush", "boost", both=not self.rival.leads_in_cred())
            if "ambush" in modes:
                game.start(self.Ambush(self, unit))
            if "boost" in modes:
                game.give(self, unit, power=3)


class IndustrialAssembly(Program):
    """Raise any Gig by up to 4. Then draw 1 if a Gig of yours shows 8 or more."""

    name = "Industrial Assembly"
    color, ram, cost = RED, 1, 1
    tags = {"Arasaka", "Braindance"}

    def resolve(self, game: Game) -> Play[None]:
        yield from game.adjust(self.controller, up=4)
        if self.controller.gigs_from(8):
            yield from game.draw(self.controller)


class OverTheEdge(Program):
    """Defeat any 1 Unit whose power is at most the value showing on a d20 among your Gigs."""

    name = "Over the Edge"
    color, ram, cost = RED, 2, 3
    tags = {"Merc"}

    def resolve(self, game: Game) -> Play[None]:
        d20s = [gig.value for gig in self.controller.gigs if gig.sides == 20]
        if d20s and (unit := (yield from self.choose("defeat", UNITS.max_power(max(d20s))))):
            yield from game.defeat(unit)


class ShatteredMemories(Program):
    """Both players discard their whole hands, and each may draw 5. Then draw 2 if a Gig of yours shows the number of
    cards that the two discarded in all."""

    name = "Shattered Memories"
    color, ram, cost = RED, 2, 4
    tags = {"Braindance"}

    def resolve(self, game: Game) -> Play[None]:
        discarded = sum(game.discard_hand(player) for player in game.turn_order())
        for player in game.turn_order():
            if (yield from player.may(("draw", 5), "You may draw 5")):
                yield from game.draw(player, 5)
        if discarded in self.controller.values():
            yield from game.draw(self.controller, 2)
