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
    """As the Corp's discard phase ends, it gains 1 credit if Archives holds any facedown card."""

    name = "Jinteki: Restoring Humanity"

    def has_secrets(self, game: Game, happening: Happening) -> bool:
        return game.active is game.corp and not all(piece.face_up for piece in game.corp.discard_pile)

    @when(TURN_ENDS, if_=has_secrets, any_order=True)
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 1)


class LongevitySerum(Agenda):
    """On scoring it, the Corp trashes as many cards of HQ as it likes, and then shuffles as many as 3 cards of Archives
    into R&D. A deck has at most 1 copy.
    """

    name = "Longevity Serum"

    @when_this(SCORE)
    def rejuvenate(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.trash_from_hand(game.corp, len(game.corp.hand), optional=True)
        yield from game.recycle(game.corp, 3)


class UrticaCipher(Asset):
    """It can be advanced. Accessed while installed, it does 2 net damage, and 1 more per advancement counter on it, all
    at once.
    """

    name = "Urtica Cipher"
    advanceable = True

    @when_this(ACCESS, if_=lambda self, game, _: self.installed)
    def spring(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.damage(NET, 2 + self.count(ADVANCEMENT))


class AnoeticVoid(Upgrade):
    """Each time the Runner approaches its server, the Corp can end the run for 2 credits and trashing 2 cards of HQ."""

    name = "Anoetic Void"

    @when(APPROACH_SERVER, if_=on_this_server)
    def swallow(self, game: Game, happening: Happening) -> Play[None]:
        prompt = f"{self.name}: pay 2 and trash 2 cards to end the run?"
        if len(game.corp.hand) >= 2 and (yield from game.may_pay(game.corp, 2, prompt)):
            yield from game.trash_from_hand(game.corp, 2)
            yield from game.end_run()


class HanseiReview(Operation):
    """The Corp gains 10 credits, and then must trash 1 card of HQ if it has any."""

    name = "Hansei Review"

    def resolve(self, game: Game) -> Play[None]:
        game.gain(game.corp, 10)
        yield from game.trash_from_hand(game.corp, 1)


class Neurospike(Operation):
    """Does 1 net damage per printed agenda point that the Corp has scored this turn."""

    name = "Neurospike"

    def resolve(self, game: Game) -> Play[None]:
        yield from game.damage(NET, sum(score.subject.agenda_points for score in game.happened(SCORE)))


@subroutine("1 net damage, and an odd cost ends the run")
def divine(ice: Card, game: Game) -> Play[None]:
    trashed = yield from game.damage(NET, 1)
    if any(card.cost % 2 for card in trashed):
        yield from game.end_run()


class Diviner(Ice):
    """Subroutine: 1 net damage, and the run ends if the lost card's printed cost is odd. A cost of 0 is even."""

    name = "Diviner"
    subroutines = (divine,)


@subroutine("2 net damage, and a chance to jack out")
def warn(ice: Card, game: Game) -> Play[None]:
    yield from game.damage(NET, 2)
    yield from game.may_jack_out()


class Karuna(Ice):
    """Subroutines: 2 net damage, after which the Runner can jack out; 2 net damage."""

    name = "Karunā"
    subroutines = (warn, net_damage(2))
