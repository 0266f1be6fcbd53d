"""Uprising: the NBN cards."""

from engine.games.netrunner.vocabulary import (
    ACCESS,
    AGENDA,
    BREAK,
    DISCARD,
    END_THE_RUN,
    HQ,
    IN_HQ,
    LOSE,
    RIG,
    RUN_BEGINS,
    SCORE,
    SPEND,
    STEAL,
    SUCCESSFUL_RUN,
    TAG,
    THIS_TURN,
    Agenda,
    Breaking,
    Card,
    CorpIdentity,
    Cost,
    Game,
    Happening,
    Ice,
    Lockdown,
    Operation,
    Play,
    Upgrade,
    among,
    in_remote_root,
    subroutine,
    unless_runner_pays,
    when,
    when_this,
)


def _corp_card_takes_credits(identity: Card, game: Game, happening: Happening) -> bool:
    cause = happening.cause
    return (
        happening.by is game.runner
        and happening.run is not None
        and cause is not None
        and cause.controller is game.corp
    )


class GameNet(CorpIdentity):
    """The Corp takes 1 credit each time that one of its cards' abilities has the Runner spend or lose any credits in a
    run. Traces, Psi Games and additional costs count.
    """

    name = "GameNET: Where Dreams are Real"

    @when(SPEND, LOSE, if_=_corp_card_takes_credits, any_order=True)
    def skim(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 1)


class Bellona(Agenda):
    """Stealing it costs 5 credits. Scoring it pays 5."""

    name = "Bellona"
    extra_costs = {STEAL: Cost(credits=5)}

    @when_this(SCORE, any_order=True)
    def cash_in(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 5)


@subroutine("An installed Runner card returns to the grip")
def _bounce(ice: Card, game: Game) -> Play[None]:
    if card := (yield from game.choose(game.corp, "choose", RIG, "Return an installed Runner card to the grip")):
        game.add_to_hand(card)


class F2P(Ice):
    """A Runner with no tags may break its subroutines for 2 credits each. Subroutines: the Corp picks an installed
    Runner card, which returns to the grip; 1 tag.
    """

    name = "F2P"
    subroutines = (_bounce, TAG)

    def breaking(self, game: Game, ice: Card) -> Breaking | None:
        return None if game.runner.tags else Breaking(Cost(credits=2), up_to=int(ice is self))


class GoldFarmer(Ice):
    """The Runner loses 1 credit for each of its printed subroutines that they break. It has two, each of which stops
    the run if the Runner does not pay 3 credits.
    """

    name = "Gold Farmer"
    subroutines = (unless_runner_pays(3, END_THE_RUN),) * 2

    @when_this(BREAK)
    def farm(self, game: Game, happening: Happening) -> Play[None]:
        met = happening.its_encounter
        for number in met.just_broken:
            if number in met.printed:
                yield from game.lose(game.runner, 1)


class DigitalRightsManagement(Operation):
    """It needs a last Runner turn, with no successful run on HQ. The Corp searches R&D for 1 agenda, reveals it and
    puts it in HQ, and may install any card from HQ in a remote server's root. It can score nothing more this turn.
    """

    name = "Digital Rights Management"

    def playable(self, game: Game) -> bool:
        return game.turn > 1 and not any(run.at(HQ) for run in game.last_turns(SUCCESSFUL_RUN))

    def resolve(self, game: Game) -> Play[None]:
        yield from game.fetch(game.corp, "an agenda", lambda card: card.type == AGENDA)
        yield from game.corp_installs(IN_HQ, optional=True, where=in_remote_root)
        game.forbid(self, "No agenda can be scored", SCORE, until=THIS_TURN)


class SyncRerouting(Lockdown):
    """It needs no other lockdown to be active, and stays until the Corp's next turn begins. As each run begins, the
    Runner pays 4 credits or is given 1 tag.
    """

    name = "SYNC Rerouting"

    @when(RUN_BEGINS)
    def reroute(self, game: Game, happening: Happening) -> Play[None]:
        if not (yield from game.may_pay(game.runner, 4, "Pay 4 credits, or take a tag?")):
            yield from game.give_tags()


class Ganked(Upgrade):
    """It is revealed when accessed in R&D. On access outside Archives, the Corp may trash it and pick one of that
    server's rezzed ice, which the Runner encounters.
    """

    name = "Ganked!"
    revealed_in_rd = True

    def guards(self, game: Game, access: Happening) -> list[Card]:
        return [ice for ice in access.server.ice if ice.rezzed] if access.server else []

    @when_this(ACCESS, if_=lambda self, game, access: self.zone is not DISCARD, useful_if=guards)
    def ambush(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "force an encounter")):
            game.scrap(self, seen=True)
            guards = among("ice for the Runner to encounter", self.guards(game, happening))
            if ice := (yield from game.choose(game.corp, "choose", guards)):
                yield from game.encounter_ice(ice)
