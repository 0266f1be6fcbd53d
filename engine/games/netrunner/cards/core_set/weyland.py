"""Weyland cards of the 2012 Core Set."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    END_THE_RUN,
    FORFEITING,
    HQ,
    INSTALLED_ICE,
    MEAT,
    OPERATION,
    PLAY,
    REZ,
    SCORE,
    TAG,
    TRASH_PROGRAM,
    Agenda,
    Asset,
    CorpIdentity,
    Cost,
    Game,
    GrowingIce,
    Happening,
    Ice,
    Operation,
    Play,
    Upgrade,
    ability,
    corp_gains,
    of,
    traced,
    trashing,
    when,
    when_this,
)


class BuildingABetterWorld(CorpIdentity):
    """Each transaction that the Corp plays earns it a credit more."""

    name = "Weyland Consortium: Building a Better World"

    @when(PLAY, if_=of(OPERATION, "transaction"))
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 1)


class HostileTakeover(Agenda):
    """Scoring it brings 7 credits and a point of bad publicity."""

    name = "Hostile Takeover"

    @when_this(SCORE, any_order=True)
    def take_over(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 7)
        game.take_bad_publicity()


class PostedBounty(Agenda):
    """On scoring, the Corp can give it up to tag the Runner, at the price of a bad publicity."""

    name = "Posted Bounty"

    @when_this(SCORE)
    def post(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "forfeit it for a tag")):
            yield from game.forfeit(game.corp, self)
            yield from game.give_tags()
            game.take_bad_publicity()


class SecuritySubcontract(Asset):
    """A click and a rezzed ice, which is trashed, buy 4 credits."""

    name = "Security Subcontract"

    @ability(ACTION, "sell ice for 4 credits", clicks=1, also=trashing(INSTALLED_ICE.rezzed()))
    def sell(self, game: Game) -> None:
        game.gain(game.corp, 4)


class ResearchStation(Upgrade):
    """Goes only in HQ's root, and lets the Corp hold two more cards."""

    name = "Research Station"
    only_in = (HQ,)
    extra_hand_size = 2


class AggressiveNegotiation(Operation):
    """In a turn with a score, fetches any card of R&D unseen."""

    name = "Aggressive Negotiation"

    def playable(self, game: Game) -> bool:
        return bool(game.happened(SCORE))

    def resolve(self, game: Game) -> Play[None]:
        yield from game.fetch(game.corp, "any card", revealed=False)


class BeanstalkRoyalties(Operation):
    """Pays the Corp 3 credits."""

    name = "Beanstalk Royalties"

    def resolve(self, game: Game) -> None:
        game.gain(game.corp, 3)


class ScorchedEarth(Operation):
    """Hits a tagged Runner for 4 meat damage."""

    name = "Scorched Earth"

    def playable(self, game: Game) -> bool:
        return game.runner.tags > 0

    def resolve(self, game: Game) -> Play[None]:
        yield from game.damage(MEAT, 4)


class ShipmentFromKaguya(Operation):
    """One or two advanceable cards get an advancement each."""

    name = "Shipment from Kaguya"

    def resolve(self, game: Game) -> Play[None]:
        return game.place_advancements(1, count=2, optional=True)


class Archer(Ice):
    """Rezzing it also costs a scored agenda. Earns 2 credits, destroys two programs and stops the run."""

    name = "Archer"
    extra_costs = {REZ: Cost(also=FORFEITING)}
    subroutines = (corp_gains(2), TRASH_PROGRAM, TRASH_PROGRAM, END_THE_RUN)


class HadriansWall(GrowingIce):
    """Two stops. Advanceable, and each advancement makes it 1 stronger."""

    name = "Hadrian's Wall"
    subroutines = (END_THE_RUN, END_THE_RUN)


class IceWall(GrowingIce):
    """One stop. Advanceable, and each advancement makes it 1 stronger."""

    name = "Ice Wall"
    subroutines = (END_THE_RUN,)


class Shadow(GrowingIce):
    """Earns 2 credits, then traces at 3 for a tag. Advanceable, and each advancement makes it 1 stronger."""

    name = "Shadow"
    subroutines = (corp_gains(2), traced(3, TAG))
