"""Neutral Runner hardware and programs."""

from engine.games.netrunner.rules.abilities import ACTION, ability
from engine.games.netrunner.rules.card import NEUTRAL_RUNNER, Hardware
from engine.games.netrunner.rules.credits import VIRUS
from engine.games.netrunner.rules.effects import THIS_RUN, Effect
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.patterns import Icebreaker
from engine.games.netrunner.rules.questions import Play
from engine.games.netrunner.rules.runs.encounter import Boosting
from engine.games.netrunner.rules.timing.events import ENCOUNTER_ENDS, RUN_ENDS, Happening, when


class T400MemoryDiamond(Hardware):
    """One more unit of memory, and room for one more card in hand."""

    name = "T400 Memory Diamond"
    faction, influence, cost = NEUTRAL_RUNNER, 0, 2
    subtypes = {"chip"}
    extra_memory, extra_hand_size = 1, 1


class Crypsis(Icebreaker):
    """Any ice at 1 credit a subroutine; 1 credit buys 1 strength. Each ice that it breaks uses up a counter, bought
    for a click, or else Crypsis itself.
    """

    name = "Crypsis"
    faction, influence, cost, strength, memory = NEUTRAL_RUNNER, 0, 5, 0, 1
    subtypes = {"icebreaker", "ai", "virus"}
    boost = Boosting(credits=1, strength=1)

    @ability(ACTION, "add a virus counter", clicks=1)
    def charge(self, game: Game) -> None:
        game.place(self, VIRUS)

    def has_broken(self, game: Game, happening: Happening) -> bool:
        return self in game.current_run.encounters[-1].breakers

    @when(ENCOUNTER_ENDS, if_=has_broken)
    def wear_out(self, game: Game, happening: Happening) -> Play[None]:
        modes = ("remove a virus counter", "trash it")
        if self.count(VIRUS) and (yield from game.choose_mode(game.runner, self.ref, *modes)) != "trash it":
            self.counters[VIRUS] -= 1
            game.say(game.runner, "removes a virus counter from {}", self)
        else:
            yield from game.trash(self)


class Mayfly(Icebreaker):
    """Any ice at 1 credit a subroutine; 1 credit buys 1 strength. It does not outlive a run in which it breaks."""

    name = "Mayfly"
    faction, influence, cost, strength, memory = NEUTRAL_RUNNER, 0, 1, 1, 2
    subtypes = {"icebreaker", "ai"}
    boost = Boosting(credits=1, strength=1)

    class Doom(Effect):
        @when(RUN_ENDS, if_=lambda self, game, _: self.card.here)
        def die(self, game: Game, happening: Happening) -> Play[None]:
            return game.trash(self.card)

    def after_breaking(self, game: Game) -> None:
        game.start(self.Doom(self), until=THIS_RUN)
