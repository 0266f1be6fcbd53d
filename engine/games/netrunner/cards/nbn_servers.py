"""NBN assets, upgrades and ice."""

from engine.games.netrunner.rules.abilities import PAID, ability
from engine.games.netrunner.rules.card import NBN, Asset, Card, Ice, Upgrade
from engine.games.netrunner.rules.credits import ADVANCEMENT, POWER
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.patterns import END_THE_RUN, TAG, advanced, subroutine, traced
from engine.games.netrunner.rules.questions import Play
from engine.games.netrunner.rules.runs.encounter import Subroutine
from engine.games.netrunner.rules.timing.events import ACCESS, ENCOUNTER, REZ, RUN_ENDS, Happening, when, when_this


class GhostBranch(Asset):
    """An advanceable trap: on access, the Corp can hand out as many tags as it has advancements."""

    name = "Ghost Branch"
    faction, influence, cost, trash_cost = NBN, 1, 0, 0
    subtypes = {"ambush", "facility"}
    advanceable = True

    @when_this(ACCESS, if_=advanced)
    def spring(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "give tags")):
            yield from game.give_tags(self.count(ADVANCEMENT))


class SpinDoctor(Asset):
    """Rezzing it draws two cards. It can leave the game at any window to recycle as many as two cards of Archives
    into R&D.
    """

    name = "Spin Doctor"
    faction, influence, cost, trash_cost = NBN, 1, 0, 2
    subtypes = {"character"}
    unique = True

    @when_this(REZ)
    def brief(self, game: Game, happening: Happening) -> Play[None]:
        return game.draw(game.corp, 2)

    @ability(PAID, "leave the game and recycle Archives")
    def spin(self, game: Game) -> Play[None]:
        game.remove_from_game(self)
        yield from game.checkpoint()
        yield from game.recycle(game.corp, 2)


class AMAZEAmusements(Upgrade):
    """A run on its server that steals anything ends in two tags, even after the Runner trashes it in that run."""

    name = "AMAZE Amusements"
    faction, influence, cost, trash_cost = NBN, 3, 1, 3
    unique = True
    persistent = True

    @when(RUN_ENDS, if_=lambda self, game, ending: ending.server is self.server and ending.run and ending.run.stolen)
    def identify(self, game: Game, happening: Happening) -> Play[None]:
        return game.give_tags(2)


class RedHerrings(Upgrade):
    """Stealing from its server costs 5 credits, even after the Runner trashes it in that run."""

    name = "Red Herrings"
    faction, influence, cost, trash_cost = NBN, 2, 1, 1
    persistent = True

    def steal_cost(self, game: Game, agenda: Card) -> int:
        return 5 if game.current_run.server is self.server else 0


class SanSanCityGrid(Upgrade):
    """An agenda beside it needs one advancement fewer. A region: one to a server."""

    name = "SanSan City Grid"
    faction, influence, cost, trash_cost = NBN, 3, 6, 5
    subtypes = {"region"}

    def requirement_change(self, game: Game, agenda: Card) -> int:
        return -1 if agenda.server is self.server else 0


class DataRaven(Ice):
    """Meeting it means a tag or leaving. Its trace at 3 stores a counter, which the Corp can spend later for another
    tag.
    """

    name = "Data Raven"
    faction, influence, cost, strength = NBN, 2, 4, 4
    subtypes = {"sentry", "tracer", "observer"}
    subroutines = (traced(3, Subroutine("a power counter", lambda ice, game: game.place(ice, POWER))),)

    @when_this(ENCOUNTER)
    def watch(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.choose_mode(game.runner, self.name, "take a tag", "end the run")) == "take a tag":
            yield from game.give_tags()
        else:
            game.end_run()

    @ability(PAID, "give a tag", counter=POWER)
    def report(self, game: Game) -> Play[None]:
        return game.give_tags()


@subroutine("1 tag, or 4 credits")
def extort(ice: Card, game: Game) -> Play[None]:
    if not (yield from game.may_pay(game.runner, 4, "Pay 4, or take a tag")):
        yield from game.give_tags()


class Funhouse(Ice):
    """The price of entry is a tag. Its subroutine gives another, which 4 credits buy off."""

    name = "Funhouse"
    faction, influence, cost, strength = NBN, 2, 5, 4
    subtypes = {"code_gate"}
    subroutines = (extort,)

    @when_this(ENCOUNTER)
    def admit(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.choose_mode(game.runner, self.name, "take a tag", "end the run")) == "take a tag":
            # This tag is a cost, and paying a cost cannot be prevented.
            yield from game.give_tags(preventable=False)
        else:
            game.end_run()


class MatrixAnalyzer(Ice):
    """When it is met, 1 credit buys any advanceable card an advancement. Traces at 2 for a tag."""

    name = "Matrix Analyzer"
    faction, influence, cost, strength = NBN, 2, 1, 3
    subtypes = {"sentry", "tracer", "observer"}
    subroutines = (traced(2, TAG),)

    @when_this(ENCOUNTER)
    def analyze(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may_pay(game.corp, 1, f"{self.name}: pay 1 to place an advancement?")):
            yield from game.place_advancements(1)


class Ping(Ice):
    """One stop. Rezzed while its own server is under attack, it also tags the Runner."""

    name = "Ping"
    faction, influence, cost, strength = NBN, 2, 2, 1
    subtypes = {"barrier"}
    subroutines = (END_THE_RUN,)

    @when_this(REZ, if_=lambda self, game, _: game.run and game.run.server is self.server)
    def ping(self, game: Game, happening: Happening) -> Play[None]:
        return game.give_tags()


class Tollbooth(Ice):
    """Charges 3 credits on arrival, and turns away a Runner who lacks them. One stop."""

    name = "Tollbooth"
    faction, influence, cost, strength = NBN, 2, 8, 5
    subtypes = {"code_gate"}
    subroutines = (END_THE_RUN,)

    @when_this(ENCOUNTER)
    def charge(self, game: Game, happening: Happening) -> Play[None]:
        if game.can_pay(game.runner, 3):
            yield from game.pay(game.runner, 3)
        else:
            game.end_run()
