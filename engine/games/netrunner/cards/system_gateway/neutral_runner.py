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
    """A run on HQ or R&D. On success the Runner draws 1 card, and the breach of that server accesses 1 more card."""

    name = "Jailbreak"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, (game.corp.hq, game.corp.rd), if_successful=self.break_out)

    def break_out(self, game: Game) -> Play[None]:
        game.access_more(1)
        return game.draw(game.runner)


class Overclock(FundedRun):
    """A run on any server, with 5 credits that can be spent on anything in that run."""

    name = "Overclock"
    budget = 5


class T400MemoryDiamond(Hardware):
    """Adds 1 memory, and 1 to the Runner's maximum hand size."""

    name = "T400 Memory Diamond"
    extra_memory, extra_hand_size = 1, 1


class Mayfly(Icebreaker):
    """Against any ice, it breaks 1 subroutine for 1 credit, and is then trashed as that run ends. 1 credit adds 1
    strength.
    """

    name = "Mayfly"
    boost = Boosting(credits=1, strength=1)

    class Doom(Effect):
        @when(RUN_ENDS, useful_if=lambda self, game, _: self.card.here)
        def die(self, game: Game, happening: Happening) -> Play[None]:
            return game.trash(self.card)

    def after_breaking(self, game: Game) -> None:
        game.start(self.Doom(self), until=THIS_RUN)


class SmartwareDistributor(Resource):
    """A click puts 3 credits on it. As each Runner turn begins, the Runner takes 1 of them."""

    name = "Smartware Distributor"

    @ability(ACTION, "stock it with 3 credits", clicks=1)
    def stock(self, game: Game) -> None:
        game.place(self, CREDITS, 3)

    @when(RUNNER_TURN_BEGINS, useful_if=lambda self, game, _: self.count(CREDITS), any_order=True)
    def pay_out(self, game: Game, happening: Happening) -> Play[None]:
        return game.take_credits(self, 1)


class VerbalPlasticity(Resource):
    """Each turn's first basic action to draw brings 2 cards in place of 1."""

    name = "Verbal Plasticity"

    def extra_basic_draws(self, game: Game, player: Player) -> int:
        return 1 if player is game.runner and not game.happened(BASIC_DRAW) else 0
