"""Weyland identities, agendas and operations."""

from engine.games.netrunner.rules.card import WEYLAND, Agenda, CorpIdentity, Operation
from engine.games.netrunner.rules.credits import ADVANCEMENT
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.harm import MEAT
from engine.games.netrunner.rules.printed import HARDWARE, OPERATION, PROGRAM, RESOURCE
from engine.games.netrunner.rules.questions import Play
from engine.games.netrunner.rules.timing.events import ADVANCE, PLAY, SCORE, Happening, of, when, when_this


class BuildingABetterWorld(CorpIdentity):
    """Each transaction that the Corp plays earns it a credit more."""

    name = "Weyland Consortium: Building a Better World"
    faction, minimum_size, influence_limit = WEYLAND, 45, 15
    subtypes = {"megacorp"}

    @when(PLAY, if_=of(OPERATION, "transaction"))
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 1)


class BuiltToLast(CorpIdentity):
    """Advancing a card that has no advancements yet earns 2 credits."""

    name = "Weyland Consortium: Built to Last"
    faction, minimum_size, influence_limit = WEYLAND, 40, 15
    subtypes = {"megacorp"}

    @when(ADVANCE, if_=lambda self, game, advance: advance.subject.count(ADVANCEMENT) == 1)
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 2)


class AboveTheLaw(Agenda):
    """Scoring it lets the Corp destroy one of the Runner's resources."""

    name = "Above the Law"
    faction, requirement, agenda_points = WEYLAND, 3, 2
    subtypes = {"security"}
    deck_limit = 1

    @when_this(SCORE)
    def evict(self, game: Game, happening: Happening) -> Play[None]:
        return game.trash_one(game.corp, "a resource", game.runner.installed(RESOURCE), optional=True)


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
            game.forfeit(game.corp, self)
            yield from game.give_tags()
            game.take_bad_publicity()


class AggressiveNegotiation(Operation):
    """In a turn with a score, fetches any card of R&D unseen."""

    name = "Aggressive Negotiation"
    faction, influence, cost = WEYLAND, 1, 1

    def playable(self, game: Game) -> bool:
        return any(game.happened(SCORE))

    def resolve(self, game: Game) -> Play[None]:
        yield from game.search(game.corp, "any card")


class BeanstalkRoyalties(Operation):
    """Pays the Corp 3 credits."""

    name = "Beanstalk Royalties"
    faction, influence, cost = WEYLAND, 1, 0
    subtypes = {"transaction"}

    def resolve(self, game: Game) -> None:
        game.gain(game.corp, 3)


class GovernmentSubsidy(Operation):
    """Pays the Corp 15 credits."""

    name = "Government Subsidy"
    faction, influence, cost = WEYLAND, 1, 10
    subtypes = {"transaction"}

    def resolve(self, game: Game) -> None:
        game.gain(game.corp, 15)


class Retribution(Operation):
    """Destroys a program or hardware of a tagged Runner."""

    name = "Retribution"
    faction, influence, cost = WEYLAND, 1, 1
    subtypes = {"gray_ops"}

    def playable(self, game: Game) -> bool:
        return game.runner.tags > 0

    def resolve(self, game: Game) -> Play[None]:
        return game.trash_one(game.corp, "a program or hardware", game.runner.installed(PROGRAM, HARDWARE))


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
        return game.place_advancements(1, cards=2, optional=True)
