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
    """Each agenda that either side takes costs the Runner 1 net damage."""

    name = "Jinteki: Personal Evolution"

    @when(SCORE, STEAL)
    def sting(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.damage(NET, 1)


class NiseiMKII(Agenda):
    """Scores with one counter, which the Corp can spend to stop a run."""

    name = "Nisei MK II"

    @when_this(SCORE, any_order=True)
    def prepare(self, game: Game, happening: Happening) -> None:
        game.place(self, AGENDA_COUNTER)

    @ability(PAID, "end the run", counter=AGENDA_COUNTER, useful_if=lambda self, game: game.run)
    def foresee(self, game: Game) -> Play[None]:
        yield from game.end_run()


class ProjectJunebug(Asset):
    """An advanceable trap: on access, 1 credit deals twice its advancements in net damage."""

    name = "Project Junebug"
    advanceable = True

    @when_this(ACCESS, useful_if=advanced)
    def spring(self, game: Game, happening: Happening) -> Play[None]:
        amount = 2 * self.count(ADVANCEMENT)
        if (yield from game.may_pay(game.corp, 1, f"{self.name}: pay 1 to do {amount} net damage?")):
            yield from game.damage(NET, amount)


class Snare(Asset):
    """A trap anywhere but Archives, and shown even from R&D: on access, 4 credits buy a tag and 3 net damage."""

    name = "Snare!"
    revealed_in_rd = True

    @when_this(ACCESS, if_=lambda self, game, _: self.zone is not DISCARD)
    def spring(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may_pay(game.corp, 4, f"{self.name}: pay 4 for a tag and 3 net damage?")):
            yield from game.give_tags(along_with=game.damage(NET, 3))


class ZaibatsuLoyalty(Asset):
    """Stops an expose for 1 credit or by trashing itself, and can be rezzed just in time to do so."""

    name = "Zaibatsu Loyalty"
    rezzes_at = WOULD_EXPOSE

    @ability(WOULD_EXPOSE, "prevent the expose (1 credit)", credits=1)
    @ability(WOULD_EXPOSE, "prevent the expose (trash)", trash=True)
    def cover_up(self, game: Game) -> None:
        game.prevent(self)


class AkitaroWatanabe(Upgrade):
    """Ice in front of his server rezzes for 2 less."""

    name = "Akitaro Watanabe"

    def rez_cost_change(self, game: Game, card: Card) -> int:
        return -2 if card.protects(self.server) else 0


class NeuralEMP(Operation):
    """Deals 1 net damage to a Runner who ran last turn."""

    name = "Neural EMP"

    def playable(self, game: Game) -> bool:
        return game.happened_last_turn(RUN_BEGINS)

    def resolve(self, game: Game) -> Play[None]:
        yield from game.damage(NET, 1)


class Precognition(Operation):
    """The Corp sees its next five cards and sets their order."""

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
    """Sends the Runner back to this server's first ice, with a chance to jack out, and then derezzes."""

    name = "Cell Portal"
    subroutines = (deflect,)


class Chum(Ice):
    """Baits the run's next encounter: that ice is 2 stronger, and deals 3 net damage afterwards unless fully broken."""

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
    """Deals 1 net damage and is used up."""

    name = "Data Mine"
    subroutines = (explode,)


class NeuralKatana(Ice):
    """One cut for 3 net damage."""

    name = "Neural Katana"
    subroutines = (net_damage(3),)


class WallOfThorns(Ice):
    """Deals 2 net damage, then stops the run."""

    name = "Wall of Thorns"
    subroutines = (net_damage(2), END_THE_RUN)
