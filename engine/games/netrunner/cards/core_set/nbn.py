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
    """Holds 2 credits, refilled as each Corp turn begins, which pay only for traces."""

    name = "NBN: Making News"
    recurring = 2

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return purpose == TRACING


class AstroScriptPilotProgram(Agenda):
    """It gets 1 agenda counter when scored. The Corp can spend the counter to put 1 advancement counter on a card in
    play that can be advanced.
    """

    name = "AstroScript Pilot Program"

    @when_this(SCORE, any_order=True)
    def prepare(self, game: Game, happening: Happening) -> None:
        game.place(self, AGENDA_COUNTER)

    @ability(PAID, "place an advancement", counter=AGENDA_COUNTER, useful_if=IN_SERVERS.exist)
    def launch(self, game: Game) -> Play[None]:
        return game.place_advancements(1)


class BreakingNews(Agenda):
    """Scoring it gives the Runner 2 tags. As that turn's discard phase ends, 2 tags are removed."""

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
    """It can be advanced. When it is accessed, the Corp can give 1 tag per advancement counter on it."""

    name = "Ghost Branch"
    advanceable = True

    @when_this(ACCESS, useful_if=advanced)
    def spring(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "give tags")):
            yield from game.give_tags(self.count(ADVANCEMENT))


class RedHerrings(Upgrade):
    """Stealing an agenda from its server costs the Runner 5 credits more. If they trash it on access while it is
    rezzed, that lasts until the run ends.
    """

    name = "Red Herrings"
    persistent = True

    def extra_cost(self, game: Game, act: str, thing: Card) -> Cost | None:
        return Cost(credits=5) if act == STEAL and game.server_of(thing) is self.server else None


class SanSanCityGrid(Upgrade):
    """An agenda in its server's root needs 1 advancement counter fewer. A server has at most 1 region."""

    name = "SanSan City Grid"

    def requirement_change(self, game: Game, agenda: Card) -> int:
        return -1 if agenda.server is self.server else 0


class AnonymousTip(Operation):
    """The Corp draws 3 cards."""

    name = "Anonymous Tip"

    def resolve(self, game: Game) -> Play[None]:
        return game.draw(game.corp, 3)


class ClosedAccounts(Operation):
    """It can be played only against a tagged Runner, who loses every credit that they have."""

    name = "Closed Accounts"

    def playable(self, game: Game) -> bool:
        return game.runner.tags > 0

    def resolve(self, game: Game) -> Play[None]:
        yield from game.lose(game.runner, game.credit_pool(game.runner))


class Psychographics(Operation):
    """The Corp pays X credits, no more than the Runner's tags, and puts X advancement counters on 1 card in play that
    can be advanced.
    """

    name = "Psychographics"

    def greatest_x(self, game: Game) -> int:
        return game.runner.tags

    def resolve(self, game: Game) -> Play[None]:
        placing = game.place_advancements(self.x)
        return placing if self.x else game.spare(placing)


class SEASource(Operation):
    """It can be played only after a Runner turn with a successful run. A trace of base 3, for 1 tag."""

    name = "SEA Source"

    def playable(self, game: Game) -> bool:
        return game.happened_last_turn(SUCCESSFUL_RUN)

    def resolve(self, game: Game) -> Play[None]:
        if (yield from game.trace(3)):
            yield from game.give_tags()


class DataRaven(Ice):
    """On encountering it, the Runner chooses between taking 1 tag and ending the run. Subroutine: a trace of base 3,
    which gives it 1 power counter. The Corp can spend such a counter in any window to give 1 tag.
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
    """When it is encountered, the Corp can pay 1 credit to put 1 advancement counter on any advanceable card.
    Subroutine: a trace of base 2, for 1 tag.
    """

    name = "Matrix Analyzer"
    subroutines = (traced(2, TAG),)

    @when_this(ENCOUNTER)
    def analyze(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may_pay(game.corp, 1, f"{self.name}: pay 1 to place an advancement?")):
            yield from game.place_advancements(1)


class Tollbooth(Ice):
    """On encountering it, a Runner who can pay 3 credits must do so, and for one who cannot the run ends. Subroutine:
    the run ends.
    """

    name = "Tollbooth"
    subroutines = (END_THE_RUN,)

    @when_this(ENCOUNTER)
    def charge(self, game: Game, happening: Happening) -> Play[None]:
        if game.can_pay(game.runner, 3):
            yield from game.pay(game.runner, 3)
        else:
            yield from game.end_run()
