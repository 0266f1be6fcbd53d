"""Neutral Runner cards of System Gateway."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    BASIC_DRAW,
    CREDITS,
    RUN_ENDS,
    RUNNER_TURN_BEGINS,
    THIS_RUN,
    Boosting,
    Effect,
    Event,
    FundedRun,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Play,
    Player,
    Resource,
    RunnerIdentity,
    ability,
    when,
)


class TheCatalyst(RunnerIdentity):
    """The identity of the Runner's teaching decks, with no ability."""

    name = "The Catalyst: Convention Breaker"


class Jailbreak(Event):
    """A run on HQ or R&D whose success draws a card and sees one card more."""

    name = "Jailbreak"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, (game.corp.hq, game.corp.rd), if_successful=self.break_out)

    def break_out(self, game: Game) -> Play[None]:
        game.access_more(1)
        return game.draw(game.runner)


class Overclock(FundedRun):
    """A run with 5 credits of its own to spend."""

    name = "Overclock"
    budget = 5


class T400MemoryDiamond(Hardware):
    """One more unit of memory, and room for one more card in hand."""

    name = "T400 Memory Diamond"
    extra_memory, extra_hand_size = 1, 1


class Mayfly(Icebreaker):
    """Any ice at 1 credit a subroutine; 1 credit buys 1 strength. It does not outlive a run in which it breaks."""

    name = "Mayfly"
    boost = Boosting(credits=1, strength=1)

    class Doom(Effect):
        @when(RUN_ENDS, useful_if=lambda self, game, _: self.card.here)
        def die(self, game: Game, happening: Happening) -> Play[None]:
            return game.trash(self.card)

    def after_breaking(self, game: Game) -> None:
        game.start(self.Doom(self), until=THIS_RUN)


class SmartwareDistributor(Resource):
    """A click stocks it with 3 credits, and it hands over one as each Runner turn starts."""

    name = "Smartware Distributor"

    @ability(ACTION, "stock it with 3 credits", clicks=1)
    def stock(self, game: Game) -> None:
        game.place(self, CREDITS, 3)

    @when(RUNNER_TURN_BEGINS, useful_if=lambda self, game, _: self.count(CREDITS), any_order=True)
    def pay_out(self, game: Game, happening: Happening) -> Play[None]:
        return game.take_credits(self, 1)


class VerbalPlasticity(Resource):
    """Each turn's first click to draw brings two cards."""

    name = "Verbal Plasticity"

    def extra_basic_draws(self, game: Game, player: Player) -> int:
        return 1 if player is game.runner and not game.happened(BASIC_DRAW) else 0
