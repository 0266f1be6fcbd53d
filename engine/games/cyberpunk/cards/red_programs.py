"""Red Programs."""

from engine.games.cyberpunk.rules.card import RED, UNIT, Card, Program
from engine.games.cyberpunk.rules.effects import Effect
from engine.games.cyberpunk.rules.events import ATTACK_ENDS, WINS, Event, when
from engine.games.cyberpunk.rules.game import Game
from engine.games.cyberpunk.rules.questions import Play
from engine.games.cyberpunk.rules.traits import QUICK


class AllIsLost(Program):
    """Mills three and keeps one Unit of them."""

    name = "All is Lost"
    color, ram, cost = RED, 2, 1
    tags = {"Zetatech"}

    def resolve(self, game: Game) -> Play:
        if card := (yield from game.mill_and_pick(self.controller, 3, UNIT)):
            game.take(card)


class AppetiteForDestruction(Program):
    """This turn, a Unit's next win by a margin of 3 also takes a die."""

    name = "Appetite for Destruction"
    color, ram, cost = RED, 4, 3
    tags = {"Ganger"}

    class Hunger(Effect):
        summary = "The next win by 3 or more for {} also takes a die"

        def ends_on(self, event: Event) -> bool:
            return event.moment == WINS and event.card is self.bearer and event.amount >= 3

        @when(WINS, ends_on)
        def loot(self, game: Game, event: Event) -> Play:
            yield from game.steal(self.bearer)

    def resolve(self, game: Game) -> Play:
        if unit := (yield from game.choose(self.controller, "boost", game.units(self.controller))):
            game.start(self.Hunger(self, unit))


class BonnieAndClyde(Program):
    """Takes out an enemy of power 4 at most, or two of them when you trail by two dice."""

    name = "Bonnie and Clyde"
    color, ram, cost = RED, 3, 3
    tags = {"Braindance"}

    def resolve(self, game: Game) -> Play:
        player, small = self.controller, game.units(self.rival, max_power=4)
        doomed = yield from game.choose_several(player, "defeat", small, 1)
        if player.gigs_behind() >= 2:
            others = [unit for unit in small if unit not in doomed]
            doomed += yield from game.choose_several(player, "defeat", others, 1, optional=True)
        yield from game.defeat(*doomed)


class CarnageAtTheColosseum(Program):
    """Takes out an enemy weaker than one of your Units; cheaper per die of 8+."""

    name = "Carnage at the Colosseum"
    color, ram, cost = RED, 3, 6
    tags = {"Braindance", "Extreme"}

    def own_discount(self, game: Game) -> int:
        return self.controller.gigs_from(8)

    def resolve(self, game: Game) -> Play:
        strongest = max(map(game.power, game.units(self.controller)), default=0)
        yield from game.defeat_one(self.controller, game.units(self.rival, max_power=strongest - 1))


class Detonate(Program):
    """Quick. Destroys enemy Gear of power 2 at most."""

    name = "Detonate"
    color, ram, cost = RED, 2, 1
    tags = {"Quickhack"}
    keywords = QUICK

    def resolve(self, game: Game) -> Play:
        yield from game.defeat_one(self.controller, [gear for gear in game.gear(self.rival) if game.power(gear) <= 2])


class GunpointDiplomacy(Program):
    """A Unit gets 3 power and one attack on a ready target; trail in Street Cred and the rival picks just one."""

    name = "Gunpoint Diplomacy"
    color, ram, cost = RED, 3, 4
    tags = {"Ganger", "Plan"}

    class Ambush(Effect):
        summary = "The next attack by {} can be on a ready Unit"

        def exposes(self, game: Game, attacker: Card, target: Card) -> bool:
            return attacker is self.bearer

        def ends_on(self, event: Event) -> bool:
            return event.moment == ATTACK_ENDS and event.card is self.bearer

    def resolve(self, game: Game) -> Play:
        if unit := (yield from game.choose(self.controller, "boost", game.units(self.controller))):
            modes = yield from game.choose_modes(self.rival, "ambush", "boost", both=not self.rival.leads_in_cred())
            if "ambush" in modes:
                game.start(self.Ambush(self, unit))
            if "boost" in modes:
                game.give(self, unit, power=3)


class IndustrialAssembly(Program):
    """Raises a die by as much as 4, then earns a card when one of yours shows 8 or more."""

    name = "Industrial Assembly"
    color, ram, cost = RED, 1, 1
    tags = {"Arasaka", "Braindance"}

    def resolve(self, game: Game) -> Play:
        yield from game.adjust(self.controller, up=4)
        if self.controller.gigs_from(8):
            yield from game.draw(self.controller)


class OverTheEdge(Program):
    """Takes out any Unit whose power does not exceed a d20 you hold."""

    name = "Over the Edge"
    color, ram, cost = RED, 2, 3
    tags = {"Merc"}

    def resolve(self, game: Game) -> Play:
        if d20s := [gig.value for gig in self.controller.gigs if gig.sides == 20]:
            yield from game.defeat_one(self.controller, game.units(max_power=max(d20s)))


class ShatteredMemories(Program):
    """Both hands are thrown away, with five new cards on offer; two more for you if the count matches your die."""

    name = "Shattered Memories"
    color, ram, cost = RED, 2, 4
    tags = {"Braindance"}

    def resolve(self, game: Game) -> Play:
        discarded = sum(game.discard_hand(player) for player in game.turn_order())
        for player in game.turn_order():
            if (yield from game.may(player, "draw", 5)):
                yield from game.draw(player, 5)
        if discarded in self.controller.values():
            yield from game.draw(self.controller, 2)
