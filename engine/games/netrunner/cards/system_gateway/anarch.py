"""Anarch cards of System Gateway."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    INSTALL,
    MID_ACCESS,
    PROGRAM,
    RUNNER_TURN_BEGINS,
    TRASH_ACCESSED,
    VIRUS,
    Boosting,
    Breaking,
    Card,
    Cost,
    Event,
    FeedsOnCentrals,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Play,
    Program,
    Resource,
    RunnerIdentity,
    Trojan,
    ability,
    discarding,
    first_each_turn,
    may_trash_accessed,
    of,
    when,
    when_this,
)


class ReneLoupArcemont(RunnerIdentity):
    """The first card that he trashes on access in each turn brings 1 credit and a draw of 1 card."""

    name = "René “Loup” Arcemont: Party Animal"

    @when(TRASH_ACCESSED, if_=first_each_turn())
    def celebrate(self, game: Game, happening: Happening) -> Play[None]:
        game.gain(game.runner, 1)
        return game.draw(game.runner)


class WildcatStrike(Event):
    """The Corp decides whether the Runner gains 6 credits or draws 4 cards. Only 1 of those happens."""

    name = "Wildcat Strike"

    def resolve(self, game: Game) -> Play[None]:
        mode = yield from game.choose_mode(
            game.corp, self.name, "the Runner gains 6 credits", "the Runner draws 4 cards"
        )
        if mode == "the Runner draws 4 cards":
            yield from game.draw(game.runner, 4)
        else:
            game.gain(game.runner, 6)


class Carnivore(Hardware):
    """Adds 1 memory. Once a turn, the Runner can trash 2 cards of the grip to trash any card that they are accessing. A
    player has at most 1 console.
    """

    name = "Carnivore"
    extra_memory = 1

    @ability(MID_ACCESS, "trash the accessed card", also=discarding(2), once_per_turn=True, if_=may_trash_accessed)
    def devour(self, game: Game) -> Play[None]:
        return game.trash_accessed()


class Botulus(Trojan):
    """It must be installed on ice. It gets 1 virus counter then, and 1 as each Runner turn begins. Spending a counter
    breaks 1 subroutine of that ice, whatever its strength.
    """

    name = "Botulus"

    @when_this(INSTALL, any_order=True)
    @when(RUNNER_TURN_BEGINS, any_order=True)
    def grow(self, game: Game, happening: Happening) -> None:
        game.place(self, VIRUS)

    def breaking(self, game: Game, ice: Card) -> Breaking:
        return Breaking(Cost(counter=VIRUS), up_to=int(ice is self.host))


class Buzzsaw(Icebreaker):
    """Against a code gate, it breaks as many as 2 subroutines for 1 credit. 3 credits add 1 strength."""

    name = "Buzzsaw"
    breaks, breaks_up_to, boost = "code_gate", 2, Boosting(credits=3, strength=1)


class Cleaver(Icebreaker):
    """Against a barrier, it breaks as many as 2 subroutines for 1 credit. 2 credits add 1 strength."""

    name = "Cleaver"
    breaks, breaks_up_to, boost = "barrier", 2, Boosting(credits=2, strength=1)


class Fermenter(Program):
    """It gets 1 virus counter when installed, and 1 as each Runner turn begins. For a click and trashing it, the Runner
    gains 2 credits per counter.
    """

    name = "Fermenter"

    @when_this(INSTALL, any_order=True)
    @when(RUNNER_TURN_BEGINS, any_order=True)
    def grow(self, game: Game, happening: Happening) -> None:
        game.place(self, VIRUS)

    @ability(ACTION, "cash it in", clicks=1, trash=True)
    def cash_in(self, game: Game) -> None:
        game.gain(game.runner, 2 * self.count(VIRUS))


class Leech(FeedsOnCentrals):
    """Each successful run on HQ, R&D or Archives gives it 1 virus counter. For one of them, the ice being met has 1
    less strength in that encounter.
    """

    name = "Leech"


class Cookbook(Resource):
    """The Runner can give each virus program 1 virus counter as it is installed."""

    name = "Cookbook"

    @when(INSTALL, if_=of(PROGRAM, "virus"), any_order=True)
    def infect(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "add a virus counter")):
            game.place(happening.subject, VIRUS)
