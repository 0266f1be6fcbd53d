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
    """Each turn's first trash on access brings a credit and a card."""

    name = "René “Loup” Arcemont: Party Animal"

    @when(TRASH_ACCESSED, if_=first_each_turn())
    def celebrate(self, game: Game, happening: Happening) -> Play[None]:
        game.gain(game.runner, 1)
        return game.draw(game.runner)


class WildcatStrike(Event):
    """The Runner gets 6 credits or four cards, and the Corp says which."""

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
    """A console with 1 memory. Once a turn, two cards from hand trash whatever is being accessed."""

    name = "Carnivore"
    extra_memory = 1

    @ability(MID_ACCESS, "trash the accessed card", also=discarding(2), once_per_turn=True, if_=may_trash_accessed)
    def devour(self, game: Game) -> Play[None]:
        return game.trash_accessed()


class Botulus(Trojan):
    """Goes on ice, with a counter at once and another each Runner turn. Each counter breaks one of that ice's
    subroutines.
    """

    name = "Botulus"

    @when_this(INSTALL, any_order=True)
    @when(RUNNER_TURN_BEGINS, any_order=True)
    def grow(self, game: Game, happening: Happening) -> None:
        game.place(self, VIRUS)

    def breaking(self, game: Game, ice: Card) -> Breaking:
        return Breaking(Cost(counter=VIRUS), up_to=int(ice is self.host))


class Buzzsaw(Icebreaker):
    """Code gates at 1 credit for two subroutines; 3 credits buy 1 strength."""

    name = "Buzzsaw"
    breaks, breaks_up_to, boost = "code_gate", 2, Boosting(credits=3, strength=1)


class Cleaver(Icebreaker):
    """Barriers at 1 credit for two subroutines; 2 credits buy 1 strength."""

    name = "Cleaver"
    breaks, breaks_up_to, boost = "barrier", 2, Boosting(credits=2, strength=1)


class Fermenter(Program):
    """Starts with a counter and adds one each Runner turn. A click cashes it in at 2 credits a counter."""

    name = "Fermenter"

    @when_this(INSTALL, any_order=True)
    @when(RUNNER_TURN_BEGINS, any_order=True)
    def grow(self, game: Game, happening: Happening) -> None:
        game.place(self, VIRUS)

    @ability(ACTION, "cash it in", clicks=1, trash=True)
    def cash_in(self, game: Game) -> None:
        game.gain(game.runner, 2 * self.count(VIRUS))


class Leech(FeedsOnCentrals):
    """Collects a counter for each success on a central. Each counter weakens the ice being met by 1."""

    name = "Leech"


class Cookbook(Resource):
    """Virus programs can arrive with an extra counter."""

    name = "Cookbook"

    @when(INSTALL, if_=of(PROGRAM, "virus"), any_order=True)
    def infect(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "add a virus counter")):
            game.place(happening.subject, VIRUS)
