"""Weyland cards of the 2012 Core Set."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    END_THE_RUN,
    HQ,
    INSTALLED_ICE,
    MEAT,
    OPERATION,
    PLAY,
    SCORE,
    TAG,
    TRASH_PROGRAM,
    WEYLAND,
    Agenda,
    Asset,
    CorpIdentity,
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
    faction, minimum_size, influence_limit = WEYLAND, 45, 15
    subtypes = {"megacorp"}

    @when(PLAY, if_=of(OPERATION, "transaction"))
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 1)


class HostileTakeover(Agenda):
    """Scoring it brings 7 credits and a point of bad publicity."""

    name = "Hostile Takeover"
    faction, requirement, agenda_points = WEYLAND, 2, 1
    subtypes = {"expansion", "liability"}

    @when_this(SCORE, any_order=True)
    def take_over(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 7)
        game.take_bad_publicity()


class PostedBounty(Agenda):
    """On scoring, the Corp can give it up to tag the Runner, at the price of a bad publicity."""

    name = "Posted Bounty"
    faction, requirement, agenda_points = WEYLAND, 3, 1
    subtypes = {"security", "liability"}

    @when_this(SCORE)
    def post(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "forfeit it for a tag")):
            yield from game.forfeit(game.corp, self)
            yield from game.give_tags()
            game.take_bad_publicity()


class SecuritySubcontract(Asset):
    """A click and a rezzed ice, which is trashed, buy 4 credits."""

    name = "Security Subcontract"
    faction, influence, cost, trash_cost = WEYLAND, 1, 0, 3
    subtypes = {"transaction"}

    @ability(ACTION, "sell ice for 4 credits", clicks=1, also=trashing(INSTALLED_ICE.rezzed()))
    def sell(self, game: Game) -> None:
        game.gain(game.corp, 4)


class ResearchStation(Upgrade):
    """Goes only in HQ's root, and lets the Corp hold two more cards."""

    name = "Research Station"
    faction, influence, cost, trash_cost = WEYLAND, 1, 2, 3
    subtypes = {"facility"}
    only_in = (HQ,)
    extra_hand_size = 2


class AggressiveNegotiation(Operation):
    """In a turn with a score, fetches any card of R&D unseen."""

    name = "Aggressive Negotiation"
    faction, influence, cost = WEYLAND, 1, 1

    def playable(self, game: Game) -> bool:
        return bool(game.happened(SCORE))

    def resolve(self, game: Game) -> Play[None]:
        yield from game.search(game.corp, "any card")


class BeanstalkRoyalties(Operation):
    """Pays the Corp 3 credits."""

    name = "Beanstalk Royalties"
    faction, influence, cost = WEYLAND, 1, 0
    subtypes = {"transaction"}

    def resolve(self, game: Game) -> None:
        game.gain(game.corp, 3)


class ScorchedEarth(Operation):
    """Hits a tagged Runner for 4 meat damage."""

    name = "Scorched Earth"
    faction, influence, cost = WEYLAND, 4, 3
    subtypes = {"black_ops"}

    def playable(self, game: Game) -> bool:
        return game.runner.tags > 0

    def resolve(self, game: Game) -> Play[None]:
        yield from game.damage(MEAT, 4)


class ShipmentFromKaguya(Operation):
    """One or two advanceable cards get an advancement each."""

    name = "Shipment from Kaguya"
    faction, influence, cost = WEYLAND, 1, 0

    def resolve(self, game: Game) -> Play[None]:
        return game.place_advancements(1, count=2, optional=True)


class Archer(Ice):
    """Rezzing it also costs a scored agenda. Earns 2 credits, destroys two programs and stops the run."""

    name = "Archer"
    faction, influence, cost, strength = WEYLAND, 2, 4, 6
    subtypes = {"sentry", "destroyer"}
    forfeit_to_rez = True
    subroutines = (corp_gains(2), TRASH_PROGRAM, TRASH_PROGRAM, END_THE_RUN)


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


class Shadow(GrowingIce):
    """Earns 2 credits, then traces at 3 for a tag. Advanceable, and each advancement makes it 1 stronger."""

    name = "Shadow"
    faction, influence, cost, strength = WEYLAND, 1, 3, 1
    subtypes = {"sentry", "tracer"}
    subroutines = (corp_gains(2), traced(3, TAG))
