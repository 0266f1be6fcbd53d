"""Jinteki cards of System Gateway."""

from engine.games.netrunner.vocabulary import (
    ACCESS,
    ADVANCEMENT,
    APPROACH_SERVER,
    NET,
    SCORE,
    TURN_ENDS,
    Agenda,
    Asset,
    Card,
    CorpIdentity,
    Game,
    Happening,
    Ice,
    Operation,
    Play,
    Upgrade,
    net_damage,
    on_this_server,
    subroutine,
    when,
    when_this,
)


class RestoringHumanity(CorpIdentity):
    """Ending its turn with something facedown in Archives earns the Corp a credit."""

    name = "Jinteki: Restoring Humanity"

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

    @when_this(SCORE)
    def rejuvenate(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.trash_from_hand(game.corp, len(game.corp.hand), optional=True)
        yield from game.recycle(game.corp, 3)


class UrticaCipher(Asset):
    """An advanceable trap that works only in a server: access costs the Runner 2 net damage, and 1 more per
    advancement.
    """

    name = "Urtica Cipher"
    advanceable = True

    @when_this(ACCESS, if_=lambda self, game, _: self.installed)
    def spring(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.damage(NET, 2 + self.count(ADVANCEMENT))


class AnoeticVoid(Upgrade):
    """As the Runner reaches its server, 2 credits and two cards from hand stop the run."""

    name = "Anoetic Void"

    @when(APPROACH_SERVER, if_=on_this_server)
    def swallow(self, game: Game, happening: Happening) -> Play[None]:
        prompt = f"{self.name}: pay 2 and trash 2 cards to end the run?"
        if len(game.corp.hand) >= 2 and (yield from game.may_pay(game.corp, 2, prompt)):
            yield from game.trash_from_hand(game.corp, 2)
            yield from game.end_run()


class HanseiReview(Operation):
    """Pays 10 credits, and costs a card from hand if there is one."""

    name = "Hansei Review"

    def resolve(self, game: Game) -> Play[None]:
        game.gain(game.corp, 10)
        yield from game.trash_from_hand(game.corp, 1)


class Neurospike(Operation):
    """Deals a net damage for every agenda point that the Corp has scored this turn."""

    name = "Neurospike"

    def resolve(self, game: Game) -> Play[None]:
        yield from game.damage(NET, sum(score.subject.agenda_points for score in game.happened(SCORE)))


@subroutine("1 net damage, and an odd cost ends the run")
def divine(ice: Card, game: Game) -> Play[None]:
    trashed = yield from game.damage(NET, 1)
    if any(card.cost % 2 for card in trashed):
        yield from game.end_run()


class Diviner(Ice):
    """Deals 1 net damage, and stops the run if the card lost has an odd cost."""

    name = "Diviner"
    subroutines = (divine,)


@subroutine("2 net damage, and a chance to jack out")
def warn(ice: Card, game: Game) -> Play[None]:
    yield from game.damage(NET, 2)
    yield from game.may_jack_out()


class Karuna(Ice):
    """Two hits of 2 net damage, with a chance to jack out after the first."""

    name = "Karunā"
    subroutines = (warn, net_damage(2))
