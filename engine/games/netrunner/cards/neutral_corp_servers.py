"""Neutral Corp assets, upgrades and ice."""

from engine.games.netrunner.rules.abilities import ACTION, ability
from engine.games.netrunner.rules.card import NEUTRAL_CORP, Asset, Card, Ice
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.patterns import END_THE_RUN, TAG, Loaded, corp_gains, net_damage, subroutine, traced
from engine.games.netrunner.rules.questions import Play
from engine.games.netrunner.rules.runs.encounter import Subroutine
from engine.games.netrunner.rules.timing.events import CORP_TURN_BEGINS, Happening, when


class MelangeMiningCorp(Asset):
    """Turns three clicks into 7 credits."""

    name = "Melange Mining Corp."
    faction, influence, cost, trash_cost = NEUTRAL_CORP, 0, 1, 1

    @ability(ACTION, "gain 7 credits", clicks=3)
    def mine(self, game: Game) -> None:
        game.gain(game.corp, 7)


class PADCampaign(Asset):
    """Earns a credit as each Corp turn starts."""

    name = "PAD Campaign"
    faction, influence, cost, trash_cost = NEUTRAL_CORP, 0, 2, 4
    subtypes = {"advertisement"}

    @when(CORP_TURN_BEGINS, any_order=True)
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 1)


class RegolithMiningLicense(Loaded, Asset):
    """Holds 15 credits, to be mined at 3 a click until it runs dry."""

    name = "Regolith Mining License"
    faction, influence, cost, trash_cost = NEUTRAL_CORP, 0, 2, 3
    load = 15

    @ability(ACTION, "take 3 credits", clicks=1)
    def mine(self, game: Game) -> Play[None]:
        return game.take_credits(self, 3)


class Enigma(Ice):
    """Costs the Runner a click, then stops the run."""

    name = "Enigma"
    faction, influence, cost, strength = NEUTRAL_CORP, 0, 3, 2
    subtypes = {"code_gate"}
    subroutines = (Subroutine("A click is lost", lambda ice, game: game.lose_click(game.runner)), END_THE_RUN)


class Hunter(Ice):
    """Traces at 3 for a tag."""

    name = "Hunter"
    faction, influence, cost, strength = NEUTRAL_CORP, 0, 1, 4
    subtypes = {"sentry", "tracer", "observer"}
    subroutines = (traced(3, TAG),)


class Palisade(Ice):
    """One stop, and 2 stronger in front of a remote."""

    name = "Palisade"
    faction, influence, cost, strength = NEUTRAL_CORP, 0, 3, 2
    subtypes = {"barrier"}
    subroutines = (END_THE_RUN,)

    def own_strength(self, game: Game) -> int:
        return 2 if self.server and not self.server.central else 0


class Tithe(Ice):
    """Deals 1 net damage, then earns a credit."""

    name = "Tithe"
    faction, influence, cost, strength = NEUTRAL_CORP, 0, 1, 1
    subtypes = {"sentry", "ap"}
    subroutines = (net_damage(1), corp_gains(1))


class WallOfStatic(Ice):
    """A plain stop."""

    name = "Wall of Static"
    faction, influence, cost, strength = NEUTRAL_CORP, 0, 3, 3
    subtypes = {"barrier"}
    subroutines = (END_THE_RUN,)


@subroutine("3 credits are drained")
def drain(ice: Card, game: Game) -> None:
    game.lose(game.runner, 3)


@subroutine("The run ends below 7 credits")
def screen(ice: Card, game: Game) -> None:
    if game.credit_pool(game.runner) <= 6:
        game.end_run()


class Whitespace(Ice):
    """Drains 3 credits, then stops a Runner who is left with fewer than 7."""

    name = "Whitespace"
    faction, influence, cost, strength = NEUTRAL_CORP, 0, 2, 0
    subtypes = {"code_gate"}
    subroutines = (drain, screen)
