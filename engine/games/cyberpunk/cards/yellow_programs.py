"""Yellow Programs."""

from engine.games.cyberpunk.vocabulary import (
    FIGHTS,
    GEAR,
    LOSES,
    QUICK,
    STEALS,
    TURN_ENDS,
    UNITS,
    YELLOW,
    YOUR_UNITS,
    Card,
    Effect,
    Event,
    Game,
    Play,
    Program,
    always,
    when,
)


class AfterpartyAtLizzies(Program):
    """Move any Gig up or down by up to 1. Then draw 1 if your Gigs show at least 2 different values."""

    name = "Afterparty at Lizzie's"
    color, ram, cost = YELLOW, 1, 1
    tags = {"Braindance", "Mox"}

    def resolve(self, game: Game) -> Play[None]:
        yield from game.adjust(self.controller, up=1, down=1)
        if len(self.controller.values()) >= 2:
            yield from game.draw(self.controller)


class BootlegBlackSapphireShow(Program):
    """Your deck's top card is sold, and becomes an Eddie. Then draw 2 if you have both an even Gig and an odd one."""

    name = "Bootleg Black Sapphire Show"
    color, ram, cost = YELLOW, 4, 5
    tags = {"Braindance"}

    def resolve(self, game: Game) -> Play[None]:
        game.sell_top(self.controller)
        if self.controller.even_gigs() and self.controller.odd_gigs():
            yield from game.draw(self.controller, 2)


class Cyberpsychosis(Program):
    """Quick. For the turn, a Unit that wears Gear gets +3 power per Gear on it. If it then steals or fights, it is
    defeated as this turn ends."""

    name = "Cyberpsychosis"
    color, ram, cost = YELLOW, 2, 3
    tags = {"Quickhack"}
    keywords = QUICK

    class Breakdown(Effect):
        summary = "{} falls at the turn's end if it fights or steals from now on"

        def __init__(self, source: Card, unit: Card, since: int) -> None:
            super().__init__(source, unit)
            self.since = since

        @when(TURN_ENDS, always)
        def collapse(self, game: Game, event: Event) -> Play[None]:
            if any(game.happened(moment, self.bearer, since=self.since) for moment in (FIGHTS, STEALS)):
                yield from game.defeat(self.bearer)

    def resolve(self, game: Game) -> Play[None]:
        if unit := (yield from self.choose("boost", UNITS.equipped)):
            game.give(self, unit, power=3 * len(unit.gear))
            game.start(self.Breakdown(self, unit, len(game.history)))


class LiveWithTheAftermath(Program):
    """You and the rival each choose and defeat 1 Unit of your own."""

    name = "Live with the Aftermath"
    color, ram, cost = YELLOW, 3, 3
    tags = {"Plan"}

    def resolve(self, game: Game) -> Play[None]:
        doomed: list[Card] = []
        for player in game.turn_order():
            doomed += yield from player.choose_several("defeat", player.field, count=1)
        yield from game.defeat(*doomed)


class SafetyOverride(Program):
    """Quick. This turn, when a Unit of yours next loses a fight (a tie counts), the rival Unit that it fought is
    defeated."""

    name = "Safety Override"
    color, ram, cost = YELLOW, 3, 2
    tags = {"Quickhack"}
    keywords = QUICK

    class Rigged(Effect):
        summary = "The next loss for {} takes its opponent down"

        @when(LOSES)
        def blow(self, game: Game, event: Event) -> Play[None]:
            yield from game.defeat(event.opponent)

        def ends_on(self, event: Event) -> bool:
            return event.moment == LOSES and event.card is self.bearer

    def resolve(self, game: Game) -> Play[None]:
        if unit := (yield from self.choose("boost", YOUR_UNITS)):
            game.start(self.Rigged(self, unit))


class TheHeist(Program):
    """Trash your top 4 cards, then take 1 Gear among those into hand. If a Gig of yours shows its cost, you may instead
    play it without paying."""

    name = "The Heist"
    color, ram, cost = YELLOW, 2, 2
    tags = {"Merc"}

    def resolve(self, game: Game) -> Play[None]:
        player = self.controller
        if gear := (yield from game.mill_and_pick(player, 4, GEAR)):
            playable = [gear] if gear.cost in player.values() else []
            if not (yield from game.choose_and_play(player, playable, optional=True)):
                game.take(gear)
