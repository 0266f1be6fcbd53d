"""Shaper cards of System Gateway."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    FROM_GRIP,
    ICEBREAKERS,
    INSTALLED_ICE,
    PROGRAM,
    RD,
    RUN_ENDS,
    SCORE,
    STEAL,
    VIRUS,
    Boosting,
    Card,
    Event,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Loaded,
    Play,
    Program,
    Resource,
    RunnerIdentity,
    ability,
    when,
)


class TaoSalonga(RunnerIdentity):
    """Each agenda that either side takes lets him make two ice trade places."""

    name = "Tāo Salonga: Telepresence Magician"

    @when(SCORE, STEAL, useful_if=lambda self, game, _: len(game.corp.ice()) >= 2)
    def conjure(self, game: Game, happening: Happening) -> Play[None]:
        if len(game.corp.ice()) < 2:
            return
        one = yield from game.choose(game.runner, "swap", INSTALLED_ICE, "Swap two pieces of ice?", optional=True)
        if one and (
            other := (yield from game.choose(game.runner, "swap", INSTALLED_ICE.other_than(one), "With which?"))
        ):
            game.swap_ice(one, other)


class CreativeCommission(Event):
    """Pays 5 credits, and takes another click if one is left."""

    name = "Creative Commission"

    def resolve(self, game: Game) -> None:
        game.gain(game.runner, 5)
        game.lose_click(game.runner)


class VRcation(Event):
    """Draws four cards, and takes another click if one is left."""

    name = "VRcation"

    def resolve(self, game: Game) -> Play[None]:
        yield from game.draw(game.runner, 4)
        game.lose_click(game.runner)


class DZMZOptimizer(Hardware):
    """One more unit of memory, and 1 off each turn's first program."""

    name = "DZMZ Optimizer"
    extra_memory = 1

    def install_cost_change(self, game: Game, card: Card) -> int:
        return -1 if game.first_install_among(card, PROGRAM) else 0


class Pantograph(Hardware):
    """A console with 1 memory. Each agenda that either side takes pays a credit and offers an install from hand."""

    name = "Pantograph"
    extra_memory = 1

    @when(SCORE, STEAL)
    def trace_over(self, game: Game, happening: Happening) -> Play[None]:
        game.gain(game.runner, 1)
        if game.runner.hand:
            yield from game.runner_installs(FROM_GRIP, optional=True)


class Conduit(Program):
    """Can add a counter after each successful run on R&D. A click runs R&D and sees one more card for each counter."""

    name = "Conduit"

    @when(
        RUN_ENDS, if_=lambda self, game, ending: ending.at(RD) and ending.run and ending.run.successful, any_order=True
    )
    def deepen(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "add a virus counter")):
            game.place(self, VIRUS)

    @ability(ACTION, "run R&D", clicks=1)
    def dig(self, game: Game) -> Play[None]:
        return game.run_on(self, (game.corp.rd,), if_successful=self.look_deeper)

    def look_deeper(self, game: Game) -> None:
        game.access_more(self.count(VIRUS) if self.here else 0)


class Echelon(Icebreaker):
    """Sentries at 1 credit a subroutine; 3 credits buy 2 strength. Every icebreaker in the rig, itself too, adds 1
    strength.
    """

    name = "Echelon"
    breaks, boost = "sentry", Boosting(credits=3, strength=2)

    def own_strength(self, game: Game) -> int:
        return len(ICEBREAKERS.find(game))


class Unity(Icebreaker):
    """Code gates at 1 credit a subroutine; 1 credit buys as much strength as the rig has icebreakers."""

    name = "Unity"
    breaks = "code_gate"

    def boosting(self, game: Game) -> Boosting:
        return Boosting(credits=1, strength=len(ICEBREAKERS.find(game)))


class TeleworkContract(Loaded, Resource):
    """Holds 9 credits. Once a turn, a click collects 3 of them."""

    name = "Telework Contract"
    load = 9

    @ability(ACTION, "take 3 credits", clicks=1, once_per_turn=True)
    def work(self, game: Game) -> Play[None]:
        return game.take_credits(self, 3)
