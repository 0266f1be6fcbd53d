"""Haas-Bioroid assets, upgrades and ice."""

from functools import partial

from engine.games.netrunner.rules.abilities import PAID, ability
from engine.games.netrunner.rules.card import HAAS_BIOROID, Asset, Card, Ice, Upgrade
from engine.games.netrunner.rules.credits import ADVANCEMENT
from engine.games.netrunner.rules.effects import THIS_TURN
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.harm import CORE
from engine.games.netrunner.rules.patterns import (
    CORE_DAMAGE,
    END_THE_RUN,
    TRASH_PROGRAM,
    Bioroid,
    Loaded,
    advanced,
    subroutine,
    traced,
)
from engine.games.netrunner.rules.printed import ICE, PROGRAM
from engine.games.netrunner.rules.questions import Menu, Play
from engine.games.netrunner.rules.timing.events import (
    ACCESS,
    APPROACH_SERVER,
    CORP_TURN_BEGINS,
    EMPTY,
    Happening,
    on_this_server,
    when,
    when_this,
)


class AdonisCampaign(Loaded, Asset):
    """Holds 12 credits and pays out 3 as each Corp turn starts, until it runs dry."""

    name = "Adonis Campaign"
    faction, influence, cost, trash_cost = HAAS_BIOROID, 2, 4, 3
    subtypes = {"advertisement"}
    load = 12

    @when(CORP_TURN_BEGINS, any_order=True)
    def pay_out(self, game: Game, happening: Happening) -> Play[None]:
        return game.take_credits(self, 3)


class AggressiveSecretary(Asset):
    """An advanceable trap: on access, 2 credits destroy as many programs as it has advancements."""

    name = "Aggressive Secretary"
    faction, influence, cost, trash_cost = HAAS_BIOROID, 2, 0, 0
    subtypes = {"ambush"}
    advanceable = True

    @when_this(ACCESS, if_=advanced)
    def spring(self, game: Game, happening: Happening) -> Play[None]:
        count, programs = self.count(ADVANCEMENT), game.runner.installed(PROGRAM)
        if (yield from game.may_pay(game.corp, 2, f"{self.name}: pay 2 to trash programs?")):
            doomed = yield from game.choose_several(game.corp, "trash", "Trash a program", programs, count)
            yield from game.trash(*doomed)


class NicoCampaign(Loaded, Asset):
    """Holds 9 credits and pays out 3 as each Corp turn starts; running dry, it is trashed and the Corp draws."""

    name = "Nico Campaign"
    faction, influence, cost, trash_cost = HAAS_BIOROID, 2, 2, 2
    subtypes = {"advertisement"}
    load = 9

    @when(CORP_TURN_BEGINS, any_order=True)
    def pay_out(self, game: Game, happening: Happening) -> Play[None]:
        return game.take_credits(self, 3)

    @when_this(EMPTY)
    def run_dry(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.trash(self)
        yield from game.draw(game.corp)


class CorporateTroubleshooter(Upgrade):
    """Trash it and pay any amount to make one rezzed ice here that much stronger for the turn."""

    name = "Corporate Troubleshooter"
    faction, influence, cost, trash_cost = HAAS_BIOROID, 1, 0, 2

    def charges(self, game: Game) -> list[Card]:
        return [ice for ice in game.corp.ice() if ice.active and self.guards(ice)]

    @ability(PAID, "strengthen ice", trash=True, if_=charges)
    def reinforce(self, game: Game) -> Play[None]:
        amount = yield from game.choose_number(game.corp, "x", "Pay how many credits?", game.funds(game.corp))
        yield from game.pay(game.corp, amount)
        if ice := (yield from game.choose(game.corp, "choose", "Strengthen which ice?", self.charges(game))):
            game.change_strength(self, ice, amount, until=THIS_TURN)


class ExperientialData(Upgrade):
    """Makes each ice in front of its server 1 stronger."""

    name = "Experiential Data"
    faction, influence, cost, trash_cost = HAAS_BIOROID, 1, 2, 2

    def strength_change(self, game: Game, card: Card) -> int:
        return 1 if self.guards(card) else 0


class ManegarmSkunkworks(Upgrade):
    """Getting into its server takes a last toll of two clicks or 5 credits."""

    name = "Manegarm Skunkworks"
    faction, influence, cost, trash_cost = HAAS_BIOROID, 3, 2, 3
    unique = True

    @when(APPROACH_SERVER, if_=on_this_server)
    def charge(self, game: Game, happening: Happening) -> Play[None]:
        runner = game.runner
        modes = ["spend 2 clicks"] * (runner.clicks >= 2) + ["pay 5 credits"] * game.can_pay(runner, 5)
        mode = (yield from game.choose_mode(runner, self.name, *modes, "end the run")) if modes else ""
        if mode == "spend 2 clicks":
            runner.clicks -= 2
            game.say(runner, "spends 2 clicks")
        elif mode == "pay 5 credits":
            yield from game.pay(runner, 5)
        else:
            game.end_run()


@subroutine("A rig card is trashed")
def destroy(ice: Card, game: Game) -> Play[None]:
    return game.trash_one(game.corp, "one of the Runner's cards", game.runner.installed())


@subroutine("The Corp may install a card")
def build(ice: Card, game: Game) -> Play[None]:
    yield from game.may_install_in_server("Install a card from HQ or Archives?", game.corp.hand + game.corp.discards)


@subroutine("No stealing or trashing this run")
def restrain(ice: Card, game: Game) -> None:
    game.current_run.may_steal = game.current_run.may_trash = False


class Ansel(Bioroid):
    """Destroys any rig card, gives the Corp an install from HQ or Archives, and bars stealing and trashing for the
    run. The Runner can break each for a click.
    """

    name = "Ansel 1.0"
    faction, influence, cost, strength = HAAS_BIOROID, 3, 6, 4
    subtypes = {"sentry", "bioroid", "destroyer"}
    subroutines = (destroy, build, restrain)


@subroutine("The Corp may add ice behind it")
def reinforce(ice: Card, game: Game) -> Play[None]:
    ways = game.placements(card for card in game.corp.hand + game.corp.discards if card.type == ICE)
    menu: Menu = {
        option: partial(game.install_in_server, card, server, free=True, behind=ice)
        for option, (card, server) in ways.items()
        if server is ice.server
    }
    yield from game.offer(game.corp, "Install ice from HQ or Archives behind this ice?", menu)


class Bran(Bioroid):
    """Lets the Corp put ice from HQ or Archives right behind it for free, then two stops. The Runner can break each
    for a click.
    """

    name = "Brân 1.0"
    faction, influence, cost, strength = HAAS_BIOROID, 2, 6, 6
    subtypes = {"barrier", "bioroid"}
    subroutines = (reinforce, END_THE_RUN, END_THE_RUN)


class Heimdall(Bioroid):
    """A core damage, then two stops. The Runner can break each for a click."""

    name = "Heimdall 1.0"
    faction, influence, cost, strength = HAAS_BIOROID, 2, 8, 6
    subtypes = {"barrier", "bioroid", "ap"}
    subroutines = (CORE_DAMAGE, END_THE_RUN, END_THE_RUN)


@subroutine("1 core damage and 1 tag")
def maim(ice: Card, game: Game) -> Play[None]:
    return game.give_tags(along_with=game.damage(CORE, 1))


class Ichi(Bioroid):
    """Destroys two programs, then traces at 1 for a core damage and a tag. The Runner can break each for a click."""

    name = "Ichi 1.0"
    faction, influence, cost, strength = HAAS_BIOROID, 2, 5, 4
    subtypes = {"sentry", "bioroid", "tracer", "destroyer"}
    subroutines = (TRASH_PROGRAM, TRASH_PROGRAM, traced(1, maim))


class Rototurret(Ice):
    """Destroys a program, then stops the run."""

    name = "Rototurret"
    faction, influence, cost, strength = HAAS_BIOROID, 1, 4, 0
    subtypes = {"sentry", "destroyer"}
    subroutines = (TRASH_PROGRAM, END_THE_RUN)


class Viktor(Bioroid):
    """A core damage, then a stop. The Runner can break each for a click."""

    name = "Viktor 1.0"
    faction, influence, cost, strength = HAAS_BIOROID, 2, 3, 3
    subtypes = {"code_gate", "bioroid", "ap"}
    subroutines = (CORE_DAMAGE, END_THE_RUN)
