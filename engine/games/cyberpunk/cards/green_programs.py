"""Green Programs."""

from itertools import permutations

from engine.games.cyberpunk.vocabulary import (
    CANT_READY,
    GREEN,
    QUICK,
    RIVAL_UNITS,
    UNIT,
    UNITS,
    YOUR_NEXT_TURN,
    YOUR_TRASH,
    YOUR_UNITS,
    Card,
    Effect,
    Game,
    Play,
    Program,
    State,
)


class CorporateSurveillance(Program):
    """Spend 1 rival Unit costing 4 or less."""

    name = "Corporate Surveillance"
    color, ram, cost = GREEN, 1, 2
    tags = {"Corpo"}

    def resolve(self, game: Game) -> Play[None]:
        if unit := (yield from self.choose("spend", RIVAL_UNITS.max_cost(4))):
            game.spend(unit)


class DontFearTheReaper(Program):
    """Spend every rival Unit, then defeat 1 spent Unit on either side."""

    name = "(Don't Fear) The Reaper"
    color, ram, cost = GREEN, 3, 7
    tags = {"Samurai"}

    def resolve(self, game: Game) -> Play[None]:
        for enemy in self.rival.field:
            game.spend(enemy)
        if unit := (yield from self.choose("defeat", UNITS.spent)):
            yield from game.defeat(unit)


class FoolOnTheHill(Program):
    """Reveal your top 2 cards. The rival picks: you take both into hand, or you trash both and draw 2."""

    name = "Fool on the Hill"
    color, ram, cost = GREEN, 3, 2
    tags = {"Merc"}

    def resolve(self, game: Game) -> Play[None]:
        if not (top := (yield from game.reveal_top(self.controller, 2))):
            return
        if (yield from self.rival.choose_mode("hand", "trash")) == "hand":
            for card in top:
                game.take(card)
        else:
            for card in top:
                game.trash(card)
            yield from game.draw(self.controller, 2)


class MemoryRelapse(Program):
    """Spend 1 rival Unit, which cannot ready until your next turn. Then draw 1 if your Street Cred is even."""

    name = "Memory Relapse"
    color, ram, cost = GREEN, 2, 4
    tags = {"Braindance"}

    def resolve(self, game: Game) -> Play[None]:
        if unit := (yield from self.choose("spend", RIVAL_UNITS)):
            game.spend(unit)
            game.give(self, unit, traits=CANT_READY, until=YOUR_NEXT_TURN)
        if self.controller.has_even_cred():
            yield from game.draw(self.controller)


class PeaceOffering(Program):
    """You may turn any Gig to the value of any other. Then draw 1 if you have a value-pair."""

    name = "Peace Offering"
    color, ram, cost = GREEN, 1, 1
    tags = {"Braindance"}

    def resolve(self, game: Game) -> Play[None]:
        yield from game.copy_value(self.controller, list(permutations(game.all_gigs(), 2)), optional=True)
        if self.controller.value_pairs():
            yield from game.draw(self.controller)


class SynapseBurnout(Program):
    """Quick. In this turn's fights with rival Units, a chosen Unit of yours has +1 power per face-up Legend of
    yours."""

    name = "Synapse Burnout"
    color, ram, cost = GREEN, 1, 1
    tags = {"Quickhack"}
    keywords = QUICK

    class Overclock(Effect):
        summary = "{} fights with 1 more power per face-up Legend on its side"

        def power_bonus(self, game: State, unit: Card) -> int:
            return len(self.controller.face_up()) if unit is self.bearer and game.opponent_of(unit) else 0

    def resolve(self, game: Game) -> Play[None]:
        if unit := (yield from self.choose("boost", YOUR_UNITS)):
            game.start(self.Overclock(self, unit))


class TakeControl(Program):
    """Quick. A chosen rival Unit takes 1 Gig fewer when it steals this turn. Draw 1 if it is an AI, a Drone or a
    Vehicle."""

    name = "Take Control"
    color, ram, cost = GREEN, 2, 2
    tags = {"Quickhack"}
    keywords = QUICK

    class Hijack(Effect):
        summary = "Each steal by {} takes one die fewer"

        def steal_bonus(self, game: State, unit: Card) -> int:
            return -1 if unit is self.bearer else 0

    def resolve(self, game: Game) -> Play[None]:
        if unit := (yield from self.choose("weaken", RIVAL_UNITS)):
            game.start(self.Hijack(self, unit))
            if unit.tags & {"AI", "Drone", "Vehicle"}:
                yield from game.draw(self.controller)


class WeGottaLiveTogether(Program):
    """Play for free up to 2 Units in your trash, each costing 3 or less. This costs 3 €$ while you are 2 or more Gigs
    behind."""

    name = "We Gotta Live Together"
    color, ram, cost = GREEN, 2, 5
    tags = {"Aldecaldo", "Nomad"}

    def own_discount(self, game: State) -> int:
        return 2 if self.controller.gigs_behind() >= 2 else 0

    def resolve(self, game: Game) -> Play[None]:
        for _ in range(2):
            units = YOUR_TRASH.of_type(UNIT).max_cost(3).find(self)
            if not (yield from game.choose_and_play(self.controller, units, optional=True)):
                break


class WildInTheStreets(Program):
    """Defeat 1 spent Unit on either side."""

    name = "Wild in the Streets"
    color, ram, cost = GREEN, 4, 5
    tags = {"Ganger"}

    def resolve(self, game: Game) -> Play[None]:
        if unit := (yield from self.choose("defeat", UNITS.spent)):
            yield from game.defeat(unit)
