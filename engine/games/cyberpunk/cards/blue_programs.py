"""Blue Programs."""

from engine.games.cyberpunk.vocabulary import (
    BLUE,
    CANT_ATTACK,
    FIGHT_ENDS,
    QUICK,
    RIVAL_UNITS,
    UNITS,
    YOUR_FACE_UP_LEGENDS,
    YOUR_LEGENDS_AREA,
    YOUR_NEXT_TURN,
    YOUR_UNITS,
    Card,
    Effect,
    Event,
    Game,
    Play,
    Program,
    State,
)


class ChromeReverie(Program):
    """A chosen rival Unit cannot attack until your next turn. If a Gig of yours shows 1, you may also Call a Legend
    without paying, as your one Call of the turn."""

    name = "Chrome Reverie"
    color, ram, cost = BLUE, 1, 3
    tags = {"Braindance"}

    def resolve(self, game: Game) -> Play[None]:
        if unit := (yield from self.choose("weaken", RIVAL_UNITS)):
            game.give(self, unit, traits=CANT_ATTACK, until=YOUR_NEXT_TURN)
        if self.controller.min_gigs():
            yield from game.call_for_free(self.controller)


class FloorIt(Program):
    """Quick. A rival Unit gets -1 power for the turn, and you draw 1."""

    name = "Floor It"
    color, ram, cost = BLUE, 1, 1
    tags = {"Merc", "Quickhack"}
    keywords = QUICK

    def resolve(self, game: Game) -> Play[None]:
        if unit := (yield from self.choose("weaken", RIVAL_UNITS)):
            game.give(self, unit, power=-1)
        yield from game.draw(self.controller)


class LesElemens(Program):
    """Put the rival Unit with the lowest power under its owner's deck. You choose among ties."""

    name = "Les Élémens"
    color, ram, cost = BLUE, 4, 5
    tags = {"Corpo"}

    def resolve(self, game: Game) -> Play[None]:
        if unit := (yield from self.choose("bottom-deck", RIVAL_UNITS.weakest)):
            yield from game.bottom_deck(unit)


class NocturneOP55N1(Program):
    """Pick one: draw 2; or any 1 Unit cannot attack until your next turn; or this turn a Legend of yours may Go Solo
    for 2 €$ less, but at least 1 €$. This costs 1 €$ once your fixer area is empty."""

    name = "Nocturne OP55 N1"
    color, ram, cost = BLUE, 2, 3
    tags = {"Arasaka", "Plan"}

    class Backing(Effect):
        summary = "Going solo may take 2 €$ less for {}"

        def solo_offer(self, game: State, legend: Card) -> int:
            # By piece, since the Legend may have been face down when it was chosen.
            return 2 if legend.piece is self.bearer.piece else 0

    def own_discount(self, game: State) -> int:
        return 0 if self.controller.fixer else 2

    def resolve(self, game: Game) -> Play[None]:
        mode = yield from self.controller.choose_mode("draw", "ground", "solo")
        if mode == "draw":
            yield from game.draw(self.controller, 2)
        elif mode == "ground":
            if unit := (yield from self.choose("weaken", UNITS)):
                game.give(self, unit, traits=CANT_ATTACK, until=YOUR_NEXT_TURN)
        elif legend := (yield from self.choose_legend()):
            game.start(self.Backing(self, legend))

    def choose_legend(self) -> Play[Card | None]:
        """One that is on the field already is a legal choice, and a useless one."""
        player = self.controller
        legends, idle = YOUR_LEGENDS_AREA.plus(YOUR_FACE_UP_LEGENDS).find(self), not player.legends
        return player.choose(
            "discount", legends, pointless=lambda legend: legend.is_unit, since=2 if idle else 1, routine=idle
        )


class PyramidSong(Program):
    """Pick one, or both if a d4 of yours shows 1: a rival Unit gets -4 power for the turn; a rival Unit of power 0 goes
    under its owner's deck."""

    name = "Pyramid Song"
    color, ram, cost = BLUE, 3, 3
    tags = {"Braindance"}

    def resolve(self, game: Game) -> Play[None]:
        both = any(gig.sides == 4 and gig.value == 1 for gig in self.controller.gigs)
        modes = yield from self.controller.choose_modes("weaken", "bottom-deck", both=both)
        if "weaken" in modes and (unit := (yield from self.choose("weaken", RIVAL_UNITS))):
            game.give(self, unit, power=-4)
        if "bottom-deck" in modes and (unit := (yield from self.choose("bottom-deck", RIVAL_UNITS.max_power(0)))):
            yield from game.bottom_deck(unit)


class RebootOptics(Program):
    """Quick. In this turn's next fight, the rival Unit does not defeat yours."""

    name = "Reboot Optics"
    color, ram, cost = BLUE, 2, 2
    tags = {"Quickhack"}
    keywords = QUICK

    class Glitch(Effect):
        summary = "The friendly Unit survives the next fight"

        def spares(self, game: State, loser: Card) -> bool:
            return loser.controller is self.controller

        def ends_on(self, event: Event) -> bool:
            return event.moment == FIGHT_ENDS

    def resolve(self, game: Game) -> None:
        game.start(self.Glitch(self))


class ThreeMouthsOneDesire(Program):
    """Look at your top 3 cards and take 1 into hand, with up to 1 more per Gig of yours showing 1. The others go under
    your deck."""

    name = "Three Mouths, One Desire"
    color, ram, cost = BLUE, 3, 2
    tags = {"Braindance", "Doll"}

    def resolve(self, game: Game) -> Play[None]:
        player = self.controller
        top = yield from game.search(player, 3)
        taken = yield from player.choose_several("take", top, count=1)
        left = [card for card in top if card not in taken]
        taken += yield from player.choose_several("take", left, count=player.min_gigs(), optional=True)
        for card in taken:
            game.take(card)
        yield from game.bottom_deck(*(card for card in top if card not in taken))


class Towerfall(Program):
    """Pick one, or both if your Street Cred is lower than the rival's: every rival Unit gets -5 power for the turn;
    every rival Unit of power 0 goes under its owner's deck."""

    name = "Towerfall"
    color, ram, cost = BLUE, 4, 6
    tags = {"Braindance"}

    def resolve(self, game: Game) -> Play[None]:
        modes = yield from self.controller.choose_modes("weaken", "bottom-deck", both=self.rival.leads_in_cred())
        if "weaken" in modes:
            for unit in self.rival.field:
                game.give(self, unit, power=-5)
        if "bottom-deck" in modes:
            yield from game.bottom_deck(*RIVAL_UNITS.max_power(0).find(self))


class TrustNoOne(Program):
    """Lower any Gig by up to 3. Then draw 1 if a Gig of yours shows 1."""

    name = "Trust No One"
    color, ram, cost = BLUE, 1, 1
    tags = {"Braindance"}

    def resolve(self, game: Game) -> Play[None]:
        yield from game.adjust(self.controller, down=3)
        if self.controller.min_gigs():
            yield from game.draw(self.controller)


class UnlikelyBond(Program):
    """Put a ready Unit of yours under its owner's deck. If you did, do the same with a spent rival Unit."""

    name = "Unlikely Bond"
    color, ram, cost = BLUE, 2, 4
    tags = {"Maelstrom", "Mox"}

    def resolve(self, game: Game) -> Play[None]:
        if own := (yield from self.choose("bottom-deck", YOUR_UNITS.ready)):
            yield from game.bottom_deck(own)
            if unit := (yield from self.choose("bottom-deck", RIVAL_UNITS.spent)):
                yield from game.bottom_deck(unit)
