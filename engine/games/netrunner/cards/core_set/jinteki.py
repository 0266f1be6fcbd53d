"""Jinteki cards of the 2012 Core Set."""

from engine.games.netrunner.vocabulary import (
    ACCESS,
    ADVANCEMENT,
    AGENDA_COUNTER,
    DISCARD,
    ENCOUNTER_ENDS,
    END_THE_RUN,
    NET,
    PAID,
    RUN_BEGINS,
    SCORE,
    STEAL,
    THIS_RUN,
    WOULD_EXPOSE,
    Agenda,
    Asset,
    Card,
    CorpIdentity,
    Effect,
    Game,
    Happening,
    Ice,
    Operation,
    Play,
    Subroutine,
    Upgrade,
    ability,
    advanced,
    net_damage,
    subroutine,
    when,
    when_this,
)


class PersonalEvolution(CorpIdentity):
    """Each agenda that is scored or stolen does 1 net damage."""

    name = "Jinteki: Personal Evolution"

    @when(SCORE, STEAL)
    def sting(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.damage(NET, 1)


class NiseiMKII(Agenda):
    """It gets 1 agenda counter when scored. During a run, the Corp can spend the counter to end that run."""

    name = "Nisei MK II"

    @when_this(SCORE, any_order=True)
    def prepare(self, game: Game, happening: Happening) -> None:
        game.place(self, AGENDA_COUNTER)

    @ability(PAID, "end the run", counter=AGENDA_COUNTER, useful_if=lambda self, game: game.run)
    def foresee(self, game: Game) -> Play[None]:
        yield from game.end_run()


class ProjectJunebug(Asset):
    """It can be advanced. When it is accessed, the Corp can pay 1 credit for 2 net damage per advancement counter on
    it.
    """

    name = "Project Junebug"
    advanceable = True

    @when_this(ACCESS, useful_if=advanced)
    def spring(self, game: Game, happening: Happening) -> Play[None]:
        amount = 2 * self.count(ADVANCEMENT)
        if (yield from game.may_pay(game.corp, 1, f"{self.name}: pay 1 to do {amount} net damage?")):
            yield from game.damage(NET, amount)


class Snare(Asset):
    """It is revealed if accessed in R&D. When it is accessed outside Archives, the Corp can pay 4 credits for 1 tag and
    3 net damage.
    """

    name = "Snare!"
    revealed_in_rd = True

    @when_this(ACCESS, if_=lambda self, game, _: self.zone is not DISCARD)
    def spring(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may_pay(game.corp, 4, f"{self.name}: pay 4 for a tag and 3 net damage?")):
            yield from game.give_tags(along_with=game.damage(NET, 3))


class ZaibatsuLoyalty(Asset):
    """For 1 credit, or by trashing it, the Corp prevents the exposing of 1 card. It can be rezzed as a card is about to
    be exposed.
    """

    name = "Zaibatsu Loyalty"
    rezzes_at = WOULD_EXPOSE

    @ability(WOULD_EXPOSE, "prevent the expose (1 credit)", credits=1)
    @ability(WOULD_EXPOSE, "prevent the expose (trash)", trash=True)
    def cover_up(self, game: Game) -> None:
        game.prevent(self)


class AkitaroWatanabe(Upgrade):
    """Ice that protects his server costs 2 less to rez."""

    name = "Akitaro Watanabe"

    def rez_cost_change(self, game: Game, card: Card) -> int:
        return -2 if card.protects(self.server) else 0


class NeuralEMP(Operation):
    """It can be played only after a Runner turn with a run. It does 1 net damage."""

    name = "Neural EMP"

    def playable(self, game: Game) -> bool:
        return game.happened_last_turn(RUN_BEGINS)

    def resolve(self, game: Game) -> Play[None]:
        yield from game.damage(NET, 1)


class Precognition(Operation):
    """The Corp sees R&D's top 5 cards, and puts them back in the order that it likes."""

    name = "Precognition"

    def resolve(self, game: Game) -> Play[None]:
        cards = yield from game.look_at_top(game.corp, 5)
        yield from game.arrange(game.corp, cards)


@subroutine("Back to the outermost ice")
def deflect(ice: Card, game: Game) -> Play[None]:
    game.send_to_outermost()
    yield from game.may_jack_out("Sent back to the outermost ice. Continue the run?")
    game.derez(ice)


class CellPortal(Ice):
    """Subroutine: the Runner goes back to the attacked server's outermost position and can jack out, and then this ice
    is derezzed.
    """

    name = "Cell Portal"
    subroutines = (deflect,)


class Chum(Ice):
    """Subroutine: the next ice to be encountered in this run has 2 more strength, and as that encounter ends the Runner
    suffers 3 net damage unless they fully broke it.
    """

    name = "Chum"

    class Bait(Effect):
        summary = "The next ice met is 2 stronger, and bites unless fully broken"

        def strength_change(self, game: Game, card: Card) -> int:
            return 2 if game.encountering(card) and game.encounter is not self.encounter else 0

        @when(ENCOUNTER_ENDS, if_=lambda self, game, ending: ending.its_encounter is not self.encounter)
        def bite(self, game: Game, happening: Happening) -> Play[None]:
            game.stop(self)
            if happening.its_encounter.unbroken:
                yield from game.damage(NET, 3)

    subroutines = (Subroutine("The next ice is baited", lambda ice, game: game.start(Chum.Bait(ice), until=THIS_RUN)),)


@subroutine("1 net damage, and this ice is trashed")
def explode(ice: Card, game: Game) -> Play[None]:
    yield from game.damage(NET, 1)
    yield from game.trash(ice)


class DataMine(Ice):
    """Subroutine: 1 net damage, and then this ice is trashed."""

    name = "Data Mine"
    subroutines = (explode,)


class NeuralKatana(Ice):
    """Subroutine: 3 net damage."""

    name = "Neural Katana"
    subroutines = (net_damage(3),)


class WallOfThorns(Ice):
    """Subroutines: 2 net damage; the run ends."""

    name = "Wall of Thorns"
    subroutines = (net_damage(2), END_THE_RUN)
