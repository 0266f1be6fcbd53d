"""Weyland cards of Vantage Point."""

from engine.games.netrunner.vocabulary import (
    ACCESS,
    ADVANCE,
    ADVANCEMENT,
    BAD_PUBLICITY,
    CORP_TURN_BEGINS,
    END_THE_RUN,
    HQ,
    ICE,
    IN_ARCHIVES,
    MAY_DRAW,
    MEAT,
    PAID,
    RD,
    REZ,
    SCORE,
    SPEND_ELSEWHERE,
    SUCCESSFUL_RUN,
    TRASH_PROGRAM,
    UNINSTALL,
    Agenda,
    Asset,
    Cost,
    Game,
    Happening,
    Ice,
    Operation,
    Play,
    Upgrade,
    ability,
    both,
    by_rival,
    corp_gains,
    during_run_here,
    expend,
    first_each_turn,
    in_turn,
    runner_loses,
    unless_runner_pays,
    when,
    when_this,
)


class SacrificeZoneExpansion(Agenda):
    """Installed faceup. Its first advance in each turn pays 3 credits. Once a turn, on a successful run elsewhere,
    one of its advancements may be spent on 1 meat damage.
    """

    name = "Sacrifice Zone Expansion"

    @when_this(ADVANCE, if_=first_each_turn(lambda self, game, advance: advance.card is self), any_order=True)
    def exploit(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 3)

    @when(SUCCESSFUL_RUN, if_=lambda self, game, success: success.server is not self.server, once_per_turn=True)
    def pollute(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "do 1 meat damage", Cost(counter=ADVANCEMENT))):
            yield from game.damage(MEAT, 1)


class LuanaCampos(Asset):
    """As each Corp turn starts, 1 bad publicity may move onto her, where it does not count, for 3 credits and a draw.
    The Corp takes it all back if she leaves play while rezzed.
    """

    name = "Luana Campos"

    @when(CORP_TURN_BEGINS, useful_if=lambda self, game, _: game.corp.bad_publicity)
    def launder(self, game: Game, happening: Happening) -> Play[None]:
        if game.corp.bad_publicity and (yield from game.may(self, "host 1 bad publicity")):
            game.remove_bad_publicity()
            game.place(self, BAD_PUBLICITY)
            game.gain(game.corp, 3)
            yield from game.draw(game.corp)

    @when_this(UNINSTALL, if_=lambda self, game, leaving: leaving.former.was_active, any_order=True)
    def come_clean(self, game: Game, happening: Happening) -> None:
        game.take_bad_publicity(happening.former.count(BAD_PUBLICITY))


class EventHorizon(Ice):
    """Trashing it ends a run on its server. Subroutines: trash 1 program; the run ends. 3 credits buy off each."""

    name = "Event Horizon"
    subroutines = (unless_runner_pays(3, TRASH_PROGRAM), unless_runner_pays(3, END_THE_RUN))

    @ability(PAID, "end the run", trash=True, if_=during_run_here)
    def collapse(self, game: Game) -> Play[None]:
        return game.end_run()


class Flywheel(Ice):
    """Two subroutines, each giving the Corp 1 credit and an optional draw."""

    name = "Flywheel"
    subroutines = (in_turn(corp_gains(1), MAY_DRAW),) * 2


class Tocsin(Ice):
    """Expended from HQ for a click and 1 credit, it fetches and shows as many as one barrier and one sentry out of
    R&D. Subroutines: 2 credits lost; two that end the run.
    """

    name = "Tocsin"
    subroutines = (runner_loses(2), END_THE_RUN, END_THE_RUN)

    @expend("search for ice")
    def sound(self, game: Game) -> Play[None]:
        barrier = yield from game.search(game.corp, "a barrier", lambda card: card.is_a("barrier"), shuffled=False)
        sentry = yield from game.search(game.corp, "a sentry", lambda card: card.is_a("sentry"))
        for card in filter(None, (barrier, sentry)):
            game.add_to_hand(card)


class Myoshu(Operation):
    """Needs a score this turn of an agenda installed in an earlier one. It joins the Corp's agendas, worth 2 points."""

    name = "Myōshu"

    def playable(self, game: Game) -> bool:
        return any(score.former.installed_on_turn != game.turn for score in game.happened(SCORE))

    def resolve(self, game: Game) -> None:
        game.add_to_score_area(self, game.corp, points=2)


class ReanimationProtocol(Operation):
    """Installs and rezzes ice out of Archives, at 10 credits off the two costs together. Rezzing ice that is no
    liability this way brings 1 bad publicity.
    """

    name = "Reanimation Protocol"

    def resolve(self, game: Game) -> Play[None]:
        ice = yield from game.install_and_rez(IN_ARCHIVES.of(ICE), discount=10)
        if ice and not ice.is_a("liability") and any(rez.card is ice for rez in game.happened(REZ)):
            game.take_bad_publicity()


class VultureFund(Operation):
    """Pays 14 credits, and brings 1 bad publicity."""

    name = "Vulture Fund"

    def resolve(self, game: Game) -> None:
        game.gain(game.corp, 14)
        game.take_bad_publicity()


class Flagship(Upgrade):
    """Goes only in HQ or R&D. No run on its server counts as successful, though the Runner still breaches. Such a run
    accesses at most 1 card besides this one, even after the Runner trashes it in that run.
    """

    name = "Flagship"
    only_in, persistent = (HQ, RD), True

    def forbids(self, game: Game, act: str, thing: object) -> bool:
        if act == ACCESS and game.run and game.run.server is self.server:
            return thing is not self and any(card is not self for card in game.run.accessed)
        return act == SUCCESSFUL_RUN and thing is self.server and self.installed


class ShackletonGrid(Upgrade):
    """Once a turn, the Corp may answer with 4 meat damage when a run on its server spends credits that are not in the
    Runner's pool. A server has at most 1 region.
    """

    name = "Shackleton Grid"

    @when(SPEND_ELSEWHERE, if_=both(by_rival, during_run_here), once_per_turn=True)
    def bombard(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "do 4 meat damage")):
            yield from game.damage(MEAT, 4)
