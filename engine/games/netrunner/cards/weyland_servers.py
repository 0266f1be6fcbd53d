"""Weyland assets, upgrades and ice."""

from engine.games.netrunner.rules.abilities import ACTION, ability
from engine.games.netrunner.rules.card import WEYLAND, Asset, Card, Ice, Upgrade
from engine.games.netrunner.rules.credits import ADVANCEMENT
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.harm import MEAT
from engine.games.netrunner.rules.patterns import (
    END_THE_RUN,
    TAG,
    TRASH_PROGRAM,
    GrowingIce,
    corp_gains,
    subroutine,
    traced,
)
from engine.games.netrunner.rules.printed import AGENDA, PROGRAM
from engine.games.netrunner.rules.questions import Play
from engine.games.netrunner.rules.timing.events import CORP_TURN_BEGINS, SCORE, Happening, on_this_server, when
from engine.games.netrunner.rules.zones import HQ


class Clearinghouse(Asset):
    """Advanceable. As a Corp turn starts, it can be cashed in for meat damage equal to its advancements."""

    name = "Clearinghouse"
    faction, influence, cost, trash_cost = WEYLAND, 3, 0, 3
    subtypes = {"hostile"}
    advanceable = True

    @when(CORP_TURN_BEGINS)
    def settle(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "trash it for meat damage")):
            game.scrap(self)
            yield from game.damage(MEAT, self.count(ADVANCEMENT))


class SecuritySubcontract(Asset):
    """A click and a rezzed ice, which is trashed, buy 4 credits."""

    name = "Security Subcontract"
    faction, influence, cost, trash_cost = WEYLAND, 1, 0, 3
    subtypes = {"transaction"}

    def wares(self, game: Game) -> list[Card]:
        return [ice for ice in game.corp.ice() if ice.active]

    @ability(ACTION, "sell ice for 4 credits", clicks=1, if_=wares)
    def sell(self, game: Game) -> Play[None]:
        if ice := (yield from game.choose(game.corp, "trash", "Trash a rezzed piece of ice", self.wares(game))):
            game.scrap(ice)
            game.gain(game.corp, 4)


class MalapertDataVault(Upgrade):
    """Scoring from its server lets the Corp fetch and show any card of R&D but an agenda."""

    name = "Malapert Data Vault"
    faction, influence, cost, trash_cost = WEYLAND, 3, 1, 4
    unique = True

    @when(SCORE, if_=on_this_server)
    def open_up(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "search R&D")):
            yield from game.fetch(game.corp, "a card that is not an agenda", lambda card: card.type != AGENDA)


class ResearchStation(Upgrade):
    """Goes only in HQ's root, and lets the Corp hold two more cards."""

    name = "Research Station"
    faction, influence, cost, trash_cost = WEYLAND, 1, 2, 3
    subtypes = {"facility"}
    only_in = (HQ,)
    extra_hand_size = 2


class Archer(Ice):
    """Rezzing it also costs a scored agenda. Earns 2 credits, destroys two programs and stops the run."""

    name = "Archer"
    faction, influence, cost, strength = WEYLAND, 2, 4, 6
    subtypes = {"sentry", "destroyer"}
    forfeit_to_rez = True
    subroutines = (corp_gains(2), TRASH_PROGRAM, TRASH_PROGRAM, END_THE_RUN)


@subroutine("A program is trashed, or the run ends")
def shoot(ice: Card, game: Game) -> Play[None]:
    programs = game.runner.installed(PROGRAM)
    if (
        programs
        and (yield from game.choose_mode(game.corp, ice.name, "trash a program", "end the run")) != "end the run"
    ):
        yield from game.trash_one(game.corp, "a program", programs)
    else:
        game.end_run()


class Ballista(Ice):
    """The Corp picks between destroying a program and stopping the run."""

    name = "Ballista"
    faction, influence, cost, strength = WEYLAND, 2, 5, 4
    subtypes = {"sentry", "destroyer"}
    subroutines = (shoot,)


class HadriansWall(GrowingIce):
    """Two stops. Advanceable, and each advancement makes it 1 stronger."""

    name = "Hadrian's Wall"
    faction, influence, cost, strength = WEYLAND, 3, 10, 7
    subtypes = {"barrier"}
    subroutines = (END_THE_RUN, END_THE_RUN)


class IceWall(GrowingIce):
    """One stop. Advanceable, and each advancement makes it 1 stronger."""

    name = "Ice Wall"
    faction, influence, cost, strength = WEYLAND, 1, 1, 1
    subtypes = {"barrier"}
    subroutines = (END_THE_RUN,)


class Pharos(Ice):
    """A tag, then two stops. Advanceable, and 5 stronger from its third advancement on."""

    name = "Pharos"
    faction, influence, cost, strength = WEYLAND, 3, 7, 5
    subtypes = {"barrier"}
    advanceable = True
    subroutines = (TAG, END_THE_RUN, END_THE_RUN)

    def own_strength(self, game: Game) -> int:
        return 5 if self.count(ADVANCEMENT) >= 3 else 0


class Shadow(GrowingIce):
    """Earns 2 credits, then traces at 3 for a tag. Advanceable, and each advancement makes it 1 stronger."""

    name = "Shadow"
    faction, influence, cost, strength = WEYLAND, 1, 3, 1
    subtypes = {"sentry", "tracer"}
    subroutines = (corp_gains(2), traced(3, TAG))
