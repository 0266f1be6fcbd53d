"""Downfall: the Weyland cards."""

from collections.abc import Sequence

from engine.games.netrunner.vocabulary import (
    ACTION,
    CENTRALS,
    ENCOUNTER,
    END_THE_RUN,
    FORFEITING_THIS,
    ICE,
    INSTALLED_PROGRAMS,
    POWER,
    REZ,
    RIG,
    RUN_BEGINS,
    SCORE,
    STEAL,
    SUCCESSFUL_RUN,
    USING,
    VIRUS,
    Agenda,
    Asset,
    Card,
    Cost,
    Game,
    Happening,
    Ice,
    Operation,
    Play,
    Upgrade,
    ability,
    among,
    on,
    payment,
    runner_loses,
    subroutine,
    traced,
    trashes,
    when,
    when_this,
)


class DivestedTrust(Agenda):
    """When the Runner steals another agenda, the Corp may forfeit this one to take 5 credits and put the stolen one in
    HQ. It comes too late to stop a winning steal.
    """

    name = "Divested Trust"

    @when(STEAL)
    def divest(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "take back the agenda", Cost(also=FORFEITING_THIS))):
            game.gain(game.corp, 5)
            if happening.subject.here:
                game.add_to_hand(happening.subject)


def _give_up_a_program(card: Card, game: Game) -> Play[None]:
    if program := (yield from game.choose(game.runner, "trash", INSTALLED_PROGRAMS)):
        game.scrap(program, by=game.runner)


class SDSDroneDeployment(Agenda):
    """To steal it, the Runner must trash 1 of their installed programs. Scoring it has the Corp trash one."""

    name = "SDS Drone Deployment"
    extra_costs = {STEAL: Cost(also=payment(_give_up_a_program, INSTALLED_PROGRAMS.exist, "trashing a program"))}

    @when_this(SCORE)
    def strike(self, game: Game, happening: Happening) -> Play[object]:
        return game.trash_one(game.corp, INSTALLED_PROGRAMS)


class RoughneckRepairSquad(Asset):
    """For 3 clicks, the Corp takes 6 credits and may remove 1 bad publicity."""

    name = "Roughneck Repair Squad"

    @ability(ACTION, "gain 6 credits", clicks=3)
    def repair(self, game: Game) -> Play[None]:
        game.gain(game.corp, 6)
        if (yield from game.may(self, "remove 1 bad publicity", useful=game.corp.bad_publicity)):
            game.remove_bad_publicity()


class Afshar(Ice):
    """On HQ, only 1 of its printed subroutines can be broken in an encounter. Subroutines: the Runner loses 2 credits;
    the run ends.
    """

    name = "Afshar"
    subroutines = (runner_loses(2), END_THE_RUN)

    def forbids_breaking(self, game: Game, breaker: Card, numbers: Sequence[int]) -> bool:
        return (
            self.protects(game.corp.hq)
            and game.encountering(self)
            and game.current_encounter.printed_broken(numbers) > 1
        )


class Sandstone(Ice):
    """Each encounter puts a virus counter on it, and each such counter takes 1 off its strength. Subroutine: the run
    ends.
    """

    name = "Sandstone"
    subroutines = (END_THE_RUN,)

    @when_this(ENCOUNTER, any_order=True)
    def erode(self, game: Game, happening: Happening) -> None:
        game.place(self, VIRUS)

    def own_strength(self, game: Game) -> int:
        return -self.count(VIRUS)


@subroutine("no stealing or trashing in this run")
def _besiege(ice: Card, game: Game) -> None:
    if game.run:
        game.run.may_steal = game.run.may_trash = False


class Trebuchet(Ice):
    """Rezzing it gives the Corp 1 bad publicity. Subroutines: the Corp trashes an installed Runner card; trace 6, whose
    success keeps the Runner from stealing or trashing Corp cards until the run ends.
    """

    name = "Trebuchet"
    subroutines = (trashes("An installed Runner card is trashed", RIG), traced(6, _besiege))

    @when_this(REZ, any_order=True)
    def scandal(self, game: Game, happening: Happening) -> None:
        game.take_bad_publicity()


class SecureAndProtect(Operation):
    """It takes an extra click. The Corp finds 1 ice in R&D, reveals it, shuffles, and installs it on a central server 3
    credits cheaper.
    """

    name = "Secure and Protect"

    def resolve(self, game: Game) -> Play[None]:
        if ice := (yield from game.search(game.corp, "a piece of ice", lambda card: card.type == ICE)):
            yield from game.corp_installs(
                among("the ice", [ice]), discount=3, where=lambda card, server: server and server.central
            )


class ReducedService(Upgrade):
    """On rez the Corp may buy up to 4 power counters for it, at 1 credit each. Running its server costs 2 extra credits
    per counter. One goes whenever a run on HQ, R&D or Archives succeeds.
    """

    name = "Reduced Service"

    @when_this(REZ)
    def stock(self, game: Game, happening: Happening) -> Play[None]:
        most = min(4, game.funds(game.corp, USING, self))
        paid = yield from game.choose_number(game.corp, "pay", "Pay for how many power counters?", most)
        yield from game.pay(game.corp, paid, USING, self)
        game.place(self, POWER, paid)

    def extra_cost(self, game: Game, act: str, thing: object) -> Cost | None:
        return Cost(credits=2 * self.count(POWER)) if act == RUN_BEGINS and thing is self.server else None

    @when(SUCCESSFUL_RUN, if_=on(*CENTRALS), any_order=True)
    def wear(self, game: Game, happening: Happening) -> None:
        game.remove_counters(self, POWER)
