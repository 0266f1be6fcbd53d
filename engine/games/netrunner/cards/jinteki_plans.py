"""Jinteki identities, agendas and operations."""

from engine.games.netrunner.rules.abilities import PAID, ability
from engine.games.netrunner.rules.card import JINTEKI, Agenda, CorpIdentity, Operation
from engine.games.netrunner.rules.credits import AGENDA_COUNTER
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.harm import NET
from engine.games.netrunner.rules.questions import Play
from engine.games.netrunner.rules.timing.events import RUN_BEGINS, SCORE, STEAL, TURN_ENDS, Happening, when, when_this


class PersonalEvolution(CorpIdentity):
    """Each agenda that either side takes costs the Runner 1 net damage."""

    name = "Jinteki: Personal Evolution"
    faction, minimum_size, influence_limit = JINTEKI, 45, 15
    subtypes = {"megacorp"}

    @when(SCORE, STEAL)
    def sting(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.damage(NET, 1)


class RestoringHumanity(CorpIdentity):
    """Ending its turn with something facedown in Archives earns the Corp a credit."""

    name = "Jinteki: Restoring Humanity"
    faction, minimum_size, influence_limit = JINTEKI, 40, 15
    subtypes = {"megacorp"}

    def has_secrets(self, game: Game, happening: Happening) -> bool:
        return game.active is game.corp and not all(piece.face_up for piece in game.corp.discard_pile)

    @when(TURN_ENDS, if_=has_secrets, any_order=True)
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 1)


class LongevitySerum(Agenda):
    """On scoring, the Corp throws away as much of HQ as it likes, then recycles as many as three cards of Archives
    into R&D.
    """

    name = "Longevity Serum"
    faction, requirement, agenda_points = JINTEKI, 3, 2
    subtypes = {"research"}
    deck_limit = 1

    @when_this(SCORE)
    def rejuvenate(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.trash_from_hand(game.corp, len(game.corp.hand), optional=True)
        yield from game.recycle(game.corp, 3)


class NiseiMKII(Agenda):
    """Scores with one counter, which the Corp can spend to stop a run."""

    name = "Nisei MK II"
    faction, requirement, agenda_points = JINTEKI, 4, 2
    subtypes = {"initiative"}

    @when_this(SCORE, any_order=True)
    def prepare(self, game: Game, happening: Happening) -> None:
        game.place(self, AGENDA_COUNTER)

    @ability(PAID, "end the run", counter=AGENDA_COUNTER, if_=lambda self, game: game.run)
    def foresee(self, game: Game) -> None:
        game.end_run()


class HanseiReview(Operation):
    """Pays 10 credits, and costs a card from hand if there is one."""

    name = "Hansei Review"
    faction, influence, cost = JINTEKI, 1, 5
    subtypes = {"transaction"}

    def resolve(self, game: Game) -> Play[None]:
        game.gain(game.corp, 10)
        return game.trash_from_hand(game.corp, 1)


class NeuralEMP(Operation):
    """Deals 1 net damage to a Runner who ran last turn."""

    name = "Neural EMP"
    faction, influence, cost = JINTEKI, 2, 2
    subtypes = {"gray_ops"}

    def playable(self, game: Game) -> bool:
        return game.happened_last_turn(RUN_BEGINS)

    def resolve(self, game: Game) -> Play[None]:
        yield from game.damage(NET, 1)


class Neurospike(Operation):
    """Deals a net damage for every agenda point that the Corp has scored this turn."""

    name = "Neurospike"
    faction, influence, cost = JINTEKI, 3, 3
    subtypes = {"gray_ops"}

    def resolve(self, game: Game) -> Play[None]:
        yield from game.damage(NET, sum(score.subject.agenda_points for score in game.happened(SCORE)))


class Precognition(Operation):
    """The Corp sees its next five cards and sets their order."""

    name = "Precognition"
    faction, influence, cost = JINTEKI, 3, 0

    def resolve(self, game: Game) -> Play[None]:
        cards = yield from game.look_at_top(game.corp, 5)
        yield from game.arrange(game.corp, cards)
