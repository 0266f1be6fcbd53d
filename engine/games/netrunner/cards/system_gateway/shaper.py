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
    """With each agenda that is scored or stolen, he can make any 2 ice in play change places."""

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
    """The Runner gains 5 credits, and loses a click if they have one left."""

    name = "Creative Commission"

    def resolve(self, game: Game) -> None:
        game.gain(game.runner, 5)
        game.lose_click(game.runner)


class VRcation(Event):
    """The Runner draws 4 cards, and loses a click if they have one left."""

    name = "VRcation"

    def resolve(self, game: Game) -> Play[None]:
        yield from game.draw(game.runner, 4)
        game.lose_click(game.runner)


class DZMZOptimizer(Hardware):
    """Adds 1 memory. Each turn's first program is 1 credit cheaper to install."""

    name = "DZMZ Optimizer"
    extra_memory = 1

    def install_cost_change(self, game: Game, card: Card) -> int:
        return -1 if game.first_install_among(card, PROGRAM) else 0


class Pantograph(Hardware):
    """Adds 1 memory. With each agenda that is scored or stolen, the Runner gains 1 credit, and can then install 1 card
    of the grip at its usual cost. A player has at most 1 console.
    """

    name = "Pantograph"
    extra_memory = 1

    @when(SCORE, STEAL)
    def trace_over(self, game: Game, happening: Happening) -> Play[None]:
        game.gain(game.runner, 1)
        if game.runner.hand:
            yield from game.runner_installs(FROM_GRIP, optional=True)


class Conduit(Program):
    """At the end of each R&D run that succeeded, the Runner can give it 1 virus counter. For a click, a run on R&D
    whose breach, on success, accesses 1 more card per counter.
    """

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
        game.access_more(lambda: self.count(VIRUS) if self.here else 0)


class Echelon(Icebreaker):
    """Each icebreaker in the rig, itself too, gives it 1 strength. Against a sentry, it breaks 1 subroutine for 1
    credit. 3 credits add 2 strength.
    """

    name = "Echelon"
    breaks, boost = "sentry", Boosting(credits=3, strength=2)

    def own_strength(self, game: Game) -> int:
        return len(ICEBREAKERS.find(game))


class Unity(Icebreaker):
    """Against a code gate, it breaks 1 subroutine for 1 credit. 1 credit adds 1 strength per icebreaker in the rig,
    itself too.
    """

    name = "Unity"
    breaks = "code_gate"

    def boosting(self, game: Game) -> Boosting:
        return Boosting(credits=1, strength=len(ICEBREAKERS.find(game)))


class TeleworkContract(Loaded, Resource):
    """Comes with 9 credits, and is trashed when they are gone. Once a turn, for a click, the Runner takes 3 of them."""

    name = "Telework Contract"
    load = 9

    @ability(ACTION, "take 3 credits", clicks=1, once_per_turn=True)
    def work(self, game: Game) -> Play[None]:
        return game.take_credits(self, 3)
