"""NBN cards of the 2012 Core Set."""

from engine.games.netrunner.vocabulary import (
    ACCESS,
    ADVANCEMENT,
    AGENDA_COUNTER,
    ENCOUNTER,
    END_THE_RUN,
    IN_SERVERS,
    PAID,
    POWER,
    SCORE,
    STEAL,
    SUCCESSFUL_RUN,
    TAG,
    TRACING,
    TURN_ENDS,
    Agenda,
    Asset,
    Card,
    CorpIdentity,
    Cost,
    Game,
    Happening,
    Ice,
    Operation,
    Play,
    Subroutine,
    Upgrade,
    ability,
    advanced,
    traced,
    when,
    when_this,
)


class MakingNews(CorpIdentity):
    """Has 2 credits for traces, refilled each Corp turn."""

    name = "NBN: Making News"
    recurring = 2

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return purpose == TRACING


class AstroScriptPilotProgram(Agenda):
    """Scores with one counter, which the Corp can turn into an advancement on any card that can be advanced."""

    name = "AstroScript Pilot Program"

    @when_this(SCORE, any_order=True)
    def prepare(self, game: Game, happening: Happening) -> None:
        game.place(self, AGENDA_COUNTER)

    @ability(PAID, "place an advancement", counter=AGENDA_COUNTER, useful_if=IN_SERVERS.exist)
    def launch(self, game: Game) -> Play[None]:
        return game.place_advancements(1)


class BreakingNews(Agenda):
    """Scoring it tags the Runner twice, and two tags come off again as that turn ends."""

    name = "Breaking News"

    @when_this(SCORE)
    def broadcast(self, game: Game, happening: Happening) -> Play[None]:
        return game.give_tags(2)

    @when(
        TURN_ENDS, if_=lambda self, game, _: any(score.card is self for score in game.happened(SCORE)), any_order=True
    )
    def blow_over(self, game: Game, happening: Happening) -> None:
        game.remove_tags(2)


class GhostBranch(Asset):
    """An advanceable trap: on access, the Corp can hand out as many tags as it has advancements."""

    name = "Ghost Branch"
    advanceable = True

    @when_this(ACCESS, useful_if=advanced)
    def spring(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "give tags")):
            yield from game.give_tags(self.count(ADVANCEMENT))


class RedHerrings(Upgrade):
    """Stealing from its server costs 5 credits, even after the Runner trashes it in that run."""

    name = "Red Herrings"
    persistent = True

    def extra_cost(self, game: Game, act: str, thing: Card) -> Cost | None:
        return Cost(credits=5) if act == STEAL and game.server_of(thing) is self.server else None


class SanSanCityGrid(Upgrade):
    """An agenda beside it needs one advancement fewer. A region: one to a server."""

    name = "SanSan City Grid"

    def requirement_change(self, game: Game, agenda: Card) -> int:
        return -1 if agenda.server is self.server else 0


class AnonymousTip(Operation):
    """Three cards for the Corp."""

    name = "Anonymous Tip"

    def resolve(self, game: Game) -> Play[None]:
        return game.draw(game.corp, 3)


class ClosedAccounts(Operation):
    """Empties a tagged Runner's credit pool."""

    name = "Closed Accounts"

    def playable(self, game: Game) -> bool:
        return game.runner.tags > 0

    def resolve(self, game: Game) -> Play[None]:
        yield from game.lose(game.runner, game.credit_pool(game.runner))


class Psychographics(Operation):
    """Buys advancements on one advanceable card at a credit each, at most one for each tag."""

    name = "Psychographics"

    def greatest_x(self, game: Game) -> int:
        return game.runner.tags

    def resolve(self, game: Game) -> Play[None]:
        placing = game.place_advancements(self.x)
        return placing if self.x else game.spare(placing)


class SEASource(Operation):
    """After a Runner turn with a successful run, traces at 3 for a tag."""

    name = "SEA Source"

    def playable(self, game: Game) -> bool:
        return game.happened_last_turn(SUCCESSFUL_RUN)

    def resolve(self, game: Game) -> Play[None]:
        if (yield from game.trace(3)):
            yield from game.give_tags()


class DataRaven(Ice):
    """Meeting it means a tag or leaving. Its trace at 3 stores a counter, which the Corp can spend later for another
    tag.
    """

    name = "Data Raven"
    subroutines = (traced(3, Subroutine("a power counter", lambda ice, game: game.place(ice, POWER))),)

    @when_this(ENCOUNTER)
    def watch(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.choose_mode(game.runner, self.name, "take a tag", "end the run")) == "take a tag":
            yield from game.give_tags()
        else:
            yield from game.end_run()

    @ability(PAID, "give a tag", counter=POWER)
    def report(self, game: Game) -> Play[None]:
        return game.give_tags()


class MatrixAnalyzer(Ice):
    """When it is met, 1 credit buys any advanceable card an advancement. Traces at 2 for a tag."""

    name = "Matrix Analyzer"
    subroutines = (traced(2, TAG),)

    @when_this(ENCOUNTER)
    def analyze(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may_pay(game.corp, 1, f"{self.name}: pay 1 to place an advancement?")):
            yield from game.place_advancements(1)


class Tollbooth(Ice):
    """Charges 3 credits on arrival, and turns away a Runner who lacks them. One stop."""

    name = "Tollbooth"
    subroutines = (END_THE_RUN,)

    @when_this(ENCOUNTER)
    def charge(self, game: Game, happening: Happening) -> Play[None]:
        if game.can_pay(game.runner, 3):
            yield from game.pay(game.runner, 3)
        else:
            yield from game.end_run()
