"""Neutral Runner identities, events and resources."""

from engine.games.netrunner.rules.abilities import ACTION, ability
from engine.games.netrunner.rules.card import NEUTRAL_RUNNER, Event, Resource, RunnerIdentity
from engine.games.netrunner.rules.credits import CREDITS
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.patterns import FundedRun, Loaded
from engine.games.netrunner.rules.player import Player
from engine.games.netrunner.rules.questions import Play
from engine.games.netrunner.rules.timing.events import BASIC_DRAW, RUNNER_TURN_BEGINS, Happening, when


class TheCatalyst(RunnerIdentity):
    """The identity of the Runner's teaching decks, with no ability."""

    name = "The Catalyst: Convention Breaker"
    faction, minimum_size, link = NEUTRAL_RUNNER, 30, 0
    subtypes = {"natural"}


class Infiltration(Event):
    """Either 2 credits, or a look for everyone at one facedown card in play."""

    name = "Infiltration"
    faction, influence, cost = NEUTRAL_RUNNER, 0, 0

    def resolve(self, game: Game) -> Play[None]:
        modes = ["gain 2 credits"] + ["expose a card"] * any(not card.active for card in game.corp.installed())
        if (yield from game.choose_mode(game.runner, self.name, *modes)) == "expose a card":
            yield from game.expose_one()
        else:
            game.gain(game.runner, 2)


class Jailbreak(Event):
    """A run on HQ or R&D whose success draws a card and sees one card more."""

    name = "Jailbreak"
    faction, influence, cost = NEUTRAL_RUNNER, 0, 0
    subtypes = {"run"}

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, (game.corp.hq, game.corp.rd), if_successful=self.break_out)

    def break_out(self, game: Game) -> Play[None]:
        game.access_more(1)
        return game.draw(game.runner)


class Overclock(FundedRun):
    """A run with 5 credits of its own to spend."""

    name = "Overclock"
    faction, influence, cost = NEUTRAL_RUNNER, 0, 1
    subtypes = {"run"}
    budget = 5


class SureGamble(Event):
    """Pays the Runner 9 credits."""

    name = "Sure Gamble"
    faction, influence, cost = NEUTRAL_RUNNER, 0, 5

    def resolve(self, game: Game) -> None:
        game.gain(game.runner, 9)


class AccessToGlobalsec(Resource):
    """One more link."""

    name = "Access to Globalsec"
    faction, influence, cost = NEUTRAL_RUNNER, 0, 1
    subtypes = {"link"}
    link = 1


class ArmitageCodebusting(Loaded, Resource):
    """Holds 12 credits, to be worked off at 2 a click until it runs dry."""

    name = "Armitage Codebusting"
    faction, influence, cost = NEUTRAL_RUNNER, 0, 1
    subtypes = {"job"}
    load = 12

    @ability(ACTION, "take 2 credits", clicks=1)
    def work(self, game: Game) -> Play[None]:
        return game.take_credits(self, 2)


class SmartwareDistributor(Resource):
    """A click stocks it with 3 credits, and it hands over one as each Runner turn starts."""

    name = "Smartware Distributor"
    faction, influence, cost = NEUTRAL_RUNNER, 0, 0
    subtypes = {"connection"}

    @ability(ACTION, "stock it with 3 credits", clicks=1)
    def stock(self, game: Game) -> None:
        game.place(self, CREDITS, 3)

    @when(RUNNER_TURN_BEGINS, if_=lambda self, game, _: self.count(CREDITS), any_order=True)
    def pay_out(self, game: Game, happening: Happening) -> Play[None]:
        return game.take_credits(self, 1)


class VerbalPlasticity(Resource):
    """Each turn's first click to draw brings two cards."""

    name = "Verbal Plasticity"
    faction, influence, cost = NEUTRAL_RUNNER, 0, 3
    subtypes = {"genetics"}
    unique = True

    def extra_basic_draws(self, game: Game, player: Player) -> int:
        return 1 if player is game.runner and not any(game.happened(BASIC_DRAW)) else 0
