"""NBN cards of System Gateway."""

from engine.games.netrunner.vocabulary import (
    ENCOUNTER,
    END_THE_RUN,
    LEAVING_THE_GAME,
    PAID,
    REZ,
    RUN_ENDS,
    SCORE,
    STEAL,
    SUCCESSFUL_RUN,
    TAGGED,
    Agenda,
    Asset,
    Card,
    CorpIdentity,
    Game,
    Happening,
    Ice,
    Operation,
    Play,
    Upgrade,
    ability,
    first_each_turn,
    subroutine,
    when,
    when_this,
)


class RealityPlus(CorpIdentity):
    """At the first tag that the Runner takes in each turn, the Corp either gains 2 credits or draws 2 cards."""

    name = "NBN: Reality Plus"

    @when(TAGGED, if_=first_each_turn())
    def profit(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.choose_mode(game.corp, self.name, "gain 2 credits", "draw 2 cards")) == "draw 2 cards":
            yield from game.draw(game.corp, 2)
        else:
            game.gain(game.corp, 2)


class TomorrowsHeadline(Agenda):
    """The Runner gets 1 tag, whether it is scored or stolen. A deck has at most 1 copy."""

    name = "Tomorrowʼs Headline"

    @when_this(SCORE, STEAL)
    def publish(self, game: Game, happening: Happening) -> Play[None]:
        return game.give_tags()


class SpinDoctor(Asset):
    """Rezzing it draws 2 cards. By removing it from the game, in any window, the Corp shuffles as many as 2 cards of
    Archives into R&D.
    """

    name = "Spin Doctor"

    @when_this(REZ)
    def brief(self, game: Game, happening: Happening) -> Play[None]:
        return game.draw(game.corp, 2)

    @ability(PAID, "leave the game and recycle Archives", also=LEAVING_THE_GAME)
    def spin(self, game: Game) -> Play[None]:
        return game.recycle(game.corp, 2)


class AMAZEAmusements(Upgrade):
    """As a run on its server ends, the Runner gets 2 tags if they stole an agenda in it. If they trash it on access
    while it is rezzed, that still holds for the run.
    """

    name = "AMAZE Amusements"
    persistent = True

    @when(RUN_ENDS, if_=lambda self, game, ending: ending.server is self.server and ending.run and ending.run.stolen)
    def identify(self, game: Game, happening: Happening) -> Play[None]:
        return game.give_tags(2)


class PredictivePlanogram(Operation):
    """The Corp picks 1: it gains 3 credits, or it draws 3 cards. Against a tagged Runner it can do both."""

    name = "Predictive Planogram"

    def resolve(self, game: Game) -> Play[None]:
        both = ["do both", "do both, drawing first"] if game.runner.tags else []
        mode = yield from game.choose_mode(
            game.corp, self.name, "gain 3 credits", "draw 3 cards", *both, pointless=both[1:]
        )
        if mode in ("gain 3 credits", "do both"):
            game.gain(game.corp, 3)
        if mode != "gain 3 credits":
            yield from game.draw(game.corp, 3)
        if mode == "do both, drawing first":
            game.gain(game.corp, 3)


class PublicTrail(Operation):
    """It can be played only after a Runner turn with a successful run. The Runner pays 8 credits or gets 1 tag."""

    name = "Public Trail"

    def playable(self, game: Game) -> bool:
        return game.happened_last_turn(SUCCESSFUL_RUN)

    def resolve(self, game: Game) -> Play[None]:
        if not (yield from game.may_pay(game.runner, 8, "Pay 8, or take a tag")):
            yield from game.give_tags()


@subroutine("1 tag, or 4 credits")
def extort(ice: Card, game: Game) -> Play[None]:
    if not (yield from game.may_pay(game.runner, 4, "Pay 4, or take a tag")):
        yield from game.give_tags()


class Funhouse(Ice):
    """On encountering it, the Runner takes 1 tag or else the run ends. Subroutine: 1 tag, which the Runner can avoid by
    paying 4 credits.
    """

    name = "Funhouse"
    subroutines = (extort,)

    @when_this(ENCOUNTER)
    def admit(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.choose_mode(game.runner, self.name, "take a tag", "end the run")) == "take a tag":
            # This tag is a cost, and paying a cost cannot be prevented.
            yield from game.give_tags(preventable=False)
        else:
            yield from game.end_run()


class Ping(Ice):
    """If it is rezzed in a run on its own server, the Runner gets 1 tag. Subroutine: the run ends."""

    name = "Ping"
    subroutines = (END_THE_RUN,)

    @when_this(REZ, if_=lambda self, game, _: game.run and game.run.server is self.server)
    def ping(self, game: Game, happening: Happening) -> Play[None]:
        return game.give_tags()
