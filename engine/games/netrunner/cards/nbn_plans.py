"""NBN identities, agendas and operations."""

from engine.games.netrunner.rules.abilities import PAID, ability
from engine.games.netrunner.rules.card import NBN, Agenda, Card, CorpIdentity, Operation
from engine.games.netrunner.rules.credits import AGENDA_COUNTER, TRACING
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.questions import Play
from engine.games.netrunner.rules.timing.events import (
    SCORE,
    STEAL,
    SUCCESSFUL_RUN,
    TAGGED,
    TURN_ENDS,
    Happening,
    first_each_turn,
    when,
    when_this,
)


class MakingNews(CorpIdentity):
    """Has 2 credits for traces, refilled each Corp turn."""

    name = "NBN: Making News"
    faction, minimum_size, influence_limit = NBN, 45, 15
    subtypes = {"megacorp"}
    recurring = 2

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return purpose == TRACING


class RealityPlus(CorpIdentity):
    """The Runner's first tag in any turn gives the Corp its pick of 2 credits or two cards."""

    name = "NBN: Reality Plus"
    faction, minimum_size, influence_limit = NBN, 40, 15
    subtypes = {"megacorp"}

    @when(TAGGED, if_=first_each_turn())
    def profit(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.choose_mode(game.corp, self.name, "gain 2 credits", "draw 2 cards")) == "draw 2 cards":
            yield from game.draw(game.corp, 2)
        else:
            game.gain(game.corp, 2)


class AstroScriptPilotProgram(Agenda):
    """Scores with one counter, which the Corp can turn into an advancement on any card that can be advanced."""

    name = "AstroScript Pilot Program"
    faction, requirement, agenda_points = NBN, 3, 2
    subtypes = {"initiative"}

    @when_this(SCORE, any_order=True)
    def prepare(self, game: Game, happening: Happening) -> None:
        game.place(self, AGENDA_COUNTER)

    @ability(PAID, "place an advancement", counter=AGENDA_COUNTER, if_=lambda self, game: game.corp.installed())
    def launch(self, game: Game) -> Play[None]:
        return game.place_advancements(1)


class BreakingNews(Agenda):
    """Scoring it tags the Runner twice, and two tags come off again as that turn ends."""

    name = "Breaking News"
    faction, requirement, agenda_points = NBN, 2, 1

    @when_this(SCORE)
    def broadcast(self, game: Game, happening: Happening) -> Play[None]:
        return game.give_tags(2)

    @when(
        TURN_ENDS, if_=lambda self, game, _: any(score.card is self for score in game.happened(SCORE)), any_order=True
    )
    def blow_over(self, game: Game, happening: Happening) -> None:
        game.remove_tags(2)


class TomorrowsHeadline(Agenda):
    """The Runner gets a tag, whichever side takes it."""

    name = "Tomorrowʼs Headline"
    faction, requirement, agenda_points = NBN, 3, 2
    subtypes = {"ambush"}
    deck_limit = 1

    @when_this(SCORE, STEAL)
    def publish(self, game: Game, happening: Happening) -> Play[None]:
        return game.give_tags()


class AnonymousTip(Operation):
    """Three cards for the Corp."""

    name = "Anonymous Tip"
    faction, influence, cost = NBN, 1, 0

    def resolve(self, game: Game) -> Play[None]:
        return game.draw(game.corp, 3)


class ClosedAccounts(Operation):
    """Empties a tagged Runner's credit pool."""

    name = "Closed Accounts"
    faction, influence, cost = NBN, 1, 1
    subtypes = {"gray_ops"}

    def playable(self, game: Game) -> bool:
        return game.runner.tags > 0

    def resolve(self, game: Game) -> None:
        game.lose(game.runner, game.credit_pool(game.runner))


class PredictivePlanogram(Operation):
    """3 credits or three cards, and against a tagged Runner the Corp can have both."""

    name = "Predictive Planogram"
    faction, influence, cost = NBN, 1, 0
    subtypes = {"transaction"}

    def resolve(self, game: Game) -> Play[None]:
        modes = ["gain 3 credits", "draw 3 cards"] + ["do both"] * bool(game.runner.tags)
        mode = yield from game.choose_mode(game.corp, self.name, *modes)
        if mode != "draw 3 cards":
            game.gain(game.corp, 3)
        if mode != "gain 3 credits":
            yield from game.draw(game.corp, 3)


class Psychographics(Operation):
    """Buys advancements on one advanceable card at a credit each, at most one for each tag."""

    name = "Psychographics"
    faction, influence = NBN, 3
    figures = ()

    def greatest_x(self, game: Game) -> int:
        return game.runner.tags

    def resolve(self, game: Game) -> Play[None]:
        if self.x:
            yield from game.place_advancements(self.x)


class PublicTrail(Operation):
    """After a Runner turn with a successful run, gives a tag that 8 credits buy off."""

    name = "Public Trail"
    faction, influence, cost = NBN, 2, 4
    subtypes = {"gray_ops"}

    def playable(self, game: Game) -> bool:
        return game.happened_last_turn(SUCCESSFUL_RUN)

    def resolve(self, game: Game) -> Play[None]:
        if not (yield from game.may_pay(game.runner, 8, "Pay 8, or take a tag")):
            yield from game.give_tags()


class SEASource(Operation):
    """After a Runner turn with a successful run, traces at 3 for a tag."""

    name = "SEA Source"
    faction, influence, cost = NBN, 2, 2

    def playable(self, game: Game) -> bool:
        return game.happened_last_turn(SUCCESSFUL_RUN)

    def resolve(self, game: Game) -> Play[None]:
        if (yield from game.trace(3)):
            yield from game.give_tags()
