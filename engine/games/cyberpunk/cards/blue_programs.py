"""Blue Programs."""

from engine.games.cyberpunk.rules.card import BLUE, Card, Program
from engine.games.cyberpunk.rules.effects import YOUR_NEXT_TURN, Effect
from engine.games.cyberpunk.rules.events import FIGHT_ENDS, Event
from engine.games.cyberpunk.rules.game import Game
from engine.games.cyberpunk.rules.questions import Play
from engine.games.cyberpunk.rules.traits import CANT_ATTACK, QUICK


class ChromeReverie(Program):
    """Grounds an enemy for a round; a die showing 1 also offers a Call at no cost."""

    name = "Chrome Reverie"
    color, ram, cost = BLUE, 1, 3
    tags = {"Braindance"}

    def resolve(self, game: Game) -> Play:
        yield from game.give_one(self, game.units(self.rival), traits=CANT_ATTACK, until=YOUR_NEXT_TURN)
        if self.controller.min_gigs():
            yield from game.call_for_free(self.controller)


class FloorIt(Program):
    """Quick. Saps 1 power from an enemy for the turn, and replaces itself."""

    name = "Floor It"
    color, ram, cost = BLUE, 1, 1
    tags = {"Merc", "Quickhack"}
    keywords = QUICK

    def resolve(self, game: Game) -> Play:
        yield from game.give_one(self, game.units(self.rival), power=-1)
        yield from game.draw(self.controller)


class LesElemens(Program):
    """Puts the weakest enemy under its deck."""

    name = "Les Élémens"
    color, ram, cost = BLUE, 4, 5
    tags = {"Corpo"}

    def resolve(self, game: Game) -> Play:
        lowest = min(map(game.power, game.units(self.rival)), default=0)
        yield from game.bottom_deck_one(self.controller, game.units(self.rival, max_power=lowest))


class NocturneOP55N1(Program):
    """Two cards, a grounded Unit or a cheaper solo; costs 1 once all your dice are rolled."""

    name = "Nocturne OP55 N1"
    color, ram, cost = BLUE, 2, 3
    tags = {"Arasaka", "Plan"}

    class Backing(Effect):
        summary = "Going solo takes 2 €$ less for {}"

        def solo_surcharge(self, game: Game, legend: Card) -> int:
            # By piece, since the Legend may have been face down when it was chosen.
            return -2 if legend.piece is self.bearer.piece else 0

    def own_discount(self, game: Game) -> int:
        return 0 if self.controller.fixer else 2

    def resolve(self, game: Game) -> Play:
        mode = yield from game.choose_mode(self.controller, "draw", "ground", "solo")
        if mode == "draw":
            yield from game.draw(self.controller, 2)
        elif mode == "ground":
            yield from game.give_one(self, game.units(), traits=CANT_ATTACK, until=YOUR_NEXT_TURN)
        elif legend := (yield from game.choose(self.controller, "discount", self.controller.legends)):
            game.start(self.Backing(self, legend))


class PyramidSong(Program):
    """Saps an enemy by 4 or puts a powerless one under its deck; both with a d4 showing 1."""

    name = "Pyramid Song"
    color, ram, cost = BLUE, 3, 3
    tags = {"Braindance"}

    def resolve(self, game: Game) -> Play:
        both = any(gig.sides == 4 and gig.value == 1 for gig in self.controller.gigs)
        modes = yield from game.choose_modes(self.controller, "weaken", "bottom-deck", both=both)
        if "weaken" in modes:
            yield from game.give_one(self, game.units(self.rival), power=-4)
        if "bottom-deck" in modes:
            yield from game.bottom_deck_one(self.controller, game.units(self.rival, max_power=0))


class RebootOptics(Program):
    """Quick. Your Unit survives this turn's next fight."""

    name = "Reboot Optics"
    color, ram, cost = BLUE, 2, 2
    tags = {"Quickhack"}
    keywords = QUICK

    class Glitch(Effect):
        summary = "The friendly Unit survives the next fight"

        def spares(self, game: Game, loser: Card) -> bool:
            return loser.controller is self.controller

        def ends_on(self, event: Event) -> bool:
            return event.moment == FIGHT_ENDS

    def resolve(self, game: Game) -> None:
        game.start(self.Glitch(self))


class ThreeMouthsOneDesire(Program):
    """Digs three deep and keeps one card, plus one per die showing 1."""

    name = "Three Mouths, One Desire"
    color, ram, cost = BLUE, 3, 2
    tags = {"Braindance", "Doll"}

    def resolve(self, game: Game) -> Play:
        player = self.controller
        top = yield from game.search(player, 3)
        taken = yield from game.choose_several(player, "take", top, 1)
        left = [card for card in top if card not in taken]
        taken += yield from game.choose_several(player, "take", left, player.min_gigs(), optional=True)
        for card in taken:
            game.take(card)
        yield from game.bottom_deck(*(card for card in top if card not in taken))


class Towerfall(Program):
    """Saps every enemy by 5 or puts all powerless ones under their deck; both when you trail in Street Cred."""

    name = "Towerfall"
    color, ram, cost = BLUE, 4, 6
    tags = {"Braindance"}

    def resolve(self, game: Game) -> Play:
        modes = yield from game.choose_modes(self.controller, "weaken", "bottom-deck", both=self.rival.leads_in_cred())
        if "weaken" in modes:
            for unit in game.units(self.rival):
                game.give(self, unit, power=-5)
        if "bottom-deck" in modes:
            yield from game.bottom_deck(*game.units(self.rival, max_power=0))


class TrustNoOne(Program):
    """Lowers a die by as much as 3; holding one that shows 1 then earns a card."""

    name = "Trust No One"
    color, ram, cost = BLUE, 1, 1
    tags = {"Braindance"}

    def resolve(self, game: Game) -> Play:
        yield from game.adjust(self.controller, down=3)
        if self.controller.min_gigs():
            yield from game.draw(self.controller)


class UnlikelyBond(Program):
    """Puts a ready Unit of yours, and then a spent enemy, under their decks."""

    name = "Unlikely Bond"
    color, ram, cost = BLUE, 2, 4
    tags = {"Maelstrom", "Mox"}

    def resolve(self, game: Game) -> Play:
        if (yield from game.bottom_deck_one(self.controller, game.units(self.controller, spent=False))):
            yield from game.bottom_deck_one(self.controller, game.units(self.rival, spent=True))
