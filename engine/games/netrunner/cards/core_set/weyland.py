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
    """Each transaction operation that the Corp plays also pays it 1 credit."""

    name = "Weyland Consortium: Building a Better World"

    @when(PLAY, if_=of(OPERATION, "transaction"))
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 1)


class HostileTakeover(Agenda):
    """On scoring it, the Corp gains 7 credits and takes 1 bad publicity."""

    name = "Hostile Takeover"

    @when_this(SCORE, any_order=True)
    def take_over(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 7)
        game.take_bad_publicity()


class PostedBounty(Agenda):
    """On scoring it, the Corp can forfeit it. The Runner then gets 1 tag, and the Corp 1 bad publicity."""

    name = "Posted Bounty"

    @when_this(SCORE)
    def post(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "forfeit it for a tag")):
            yield from game.forfeit(game.corp, self)
            yield from game.give_tags()
            game.take_bad_publicity()


class SecuritySubcontract(Asset):
    """For a click and trashing 1 rezzed ice, the Corp gains 4 credits."""

    name = "Security Subcontract"

    @ability(ACTION, "sell ice for 4 credits", clicks=1, also=trashing(INSTALLED_ICE.rezzed()))
    def sell(self, game: Game) -> None:
        game.gain(game.corp, 4)


class ResearchStation(Upgrade):
    """It can be installed only in HQ's root. It adds 2 to the Corp's maximum hand size."""

    name = "Research Station"
    only_in = (HQ,)
    extra_hand_size = 2


class AggressiveNegotiation(Operation):
    """It can be played only in a turn in which the Corp has scored. The Corp searches R&D for any 1 card, takes it
    without showing it, and shuffles.
    """

    name = "Aggressive Negotiation"

    def playable(self, game: Game) -> bool:
        return bool(game.happened(SCORE))

    def resolve(self, game: Game) -> Play[None]:
        yield from game.fetch(game.corp, "any card", revealed=False)


class BeanstalkRoyalties(Operation):
    """The Corp gains 3 credits."""

    name = "Beanstalk Royalties"

    def resolve(self, game: Game) -> None:
        game.gain(game.corp, 3)


class ScorchedEarth(Operation):
    """It can be played only against a tagged Runner. It does 4 meat damage."""

    name = "Scorched Earth"

    def playable(self, game: Game) -> bool:
        return game.runner.tags > 0

    def resolve(self, game: Game) -> Play[None]:
        yield from game.damage(MEAT, 4)


class ShipmentFromKaguya(Operation):
    """As many as 2 cards in play that can be advanced get 1 advancement counter each."""

    name = "Shipment from Kaguya"

    def resolve(self, game: Game) -> Play[None]:
        return game.place_advancements(1, count=2, optional=True)


class Archer(Ice):
    """Rezzing it also costs forfeiting 1 agenda. Subroutines: the Corp gains 2 credits; it trashes 1 installed program;
    the same again; the run ends.
    """

    name = "Archer"
    extra_costs = {REZ: Cost(also=FORFEITING)}
    subroutines = (corp_gains(2), TRASH_PROGRAM, TRASH_PROGRAM, END_THE_RUN)


class HadriansWall(GrowingIce):
    """It can be advanced, and each advancement counter adds 1 strength. Subroutines: the run ends; the run ends."""

    name = "Hadrian's Wall"
    subroutines = (END_THE_RUN, END_THE_RUN)


class IceWall(GrowingIce):
    """It can be advanced, and each advancement counter adds 1 strength. Subroutine: the run ends."""

    name = "Ice Wall"
    subroutines = (END_THE_RUN,)


class Shadow(GrowingIce):
    """It can be advanced, and each advancement counter adds 1 strength. Subroutines: 2 credits for the Corp; a trace of
    base 3, for 1 tag.
    """

    name = "Shadow"
    subroutines = (corp_gains(2), traced(3, TAG))
