"""Jinteki assets, upgrades and ice."""

from engine.games.netrunner.rules.abilities import WOULD_EXPOSE, ability
from engine.games.netrunner.rules.card import JINTEKI, Asset, Card, Ice, Upgrade
from engine.games.netrunner.rules.credits import ADVANCEMENT
from engine.games.netrunner.rules.effects import THIS_RUN, Effect
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.harm import NET
from engine.games.netrunner.rules.patterns import END_THE_RUN, advanced, net_damage, subroutine
from engine.games.netrunner.rules.questions import Play
from engine.games.netrunner.rules.runs.encounter import Subroutine
from engine.games.netrunner.rules.timing.events import (
    ACCESS,
    APPROACH_SERVER,
    ENCOUNTER_ENDS,
    Happening,
    on_this_server,
    when,
    when_this,
)
from engine.games.netrunner.rules.zones import DISCARD


class ProjectJunebug(Asset):
    """An advanceable trap: on access, 1 credit deals twice its advancements in net damage."""

    name = "Project Junebug"
    faction, influence, cost, trash_cost = JINTEKI, 1, 0, 0
    subtypes = {"ambush", "research"}
    advanceable = True

    @when_this(ACCESS, if_=advanced)
    def spring(self, game: Game, happening: Happening) -> Play[None]:
        amount = 2 * self.count(ADVANCEMENT)
        if (yield from game.may_pay(game.corp, 1, f"{self.name}: pay 1 to do {amount} net damage?")):
            yield from game.damage(NET, amount)


class Snare(Asset):
    """A trap anywhere but Archives, and shown even from R&D: on access, 4 credits buy a tag and 3 net damage."""

    name = "Snare!"
    faction, influence, cost, trash_cost = JINTEKI, 2, 0, 0
    subtypes = {"ambush"}
    revealed_in_rd = True

    @when_this(ACCESS, if_=lambda self, game, _: self.zone is not DISCARD)
    def spring(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may_pay(game.corp, 4, f"{self.name}: pay 4 for a tag and 3 net damage?")):
            yield from game.give_tags(along_with=game.damage(NET, 3))


class UrticaCipher(Asset):
    """An advanceable trap that works only in a server: access costs the Runner 2 net damage, and 1 more per
    advancement.
    """

    name = "Urtica Cipher"
    faction, influence, cost, trash_cost = JINTEKI, 2, 0, 2
    subtypes = {"ambush"}
    advanceable = True

    @when_this(ACCESS, if_=lambda self, game, _: self.installed)
    def spring(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.damage(NET, 2 + self.count(ADVANCEMENT))


class ZaibatsuLoyalty(Asset):
    """Stops an expose for 1 credit or by trashing itself, and can be rezzed just in time to do so."""

    name = "Zaibatsu Loyalty"
    faction, influence, cost, trash_cost = JINTEKI, 1, 0, 4
    rezzes_at = WOULD_EXPOSE

    @ability(WOULD_EXPOSE, "prevent the expose (1 credit)", credits=1)
    @ability(WOULD_EXPOSE, "prevent the expose (trash)", trash=True)
    def cover_up(self, game: Game) -> None:
        game.prevent(self)


class AkitaroWatanabe(Upgrade):
    """Ice in front of his server rezzes for 2 less."""

    name = "Akitaro Watanabe"
    faction, influence, cost, trash_cost = JINTEKI, 2, 1, 3
    subtypes = {"sysop", "unorthodox"}
    unique = True

    def rez_cost_change(self, game: Game, card: Card) -> int:
        return -2 if self.guards(card) else 0


class AnoeticVoid(Upgrade):
    """As the Runner reaches its server, 2 credits and two cards from hand stop the run."""

    name = "Anoetic Void"
    faction, influence, cost, trash_cost = JINTEKI, 4, 0, 1
    unique = True

    @when(APPROACH_SERVER, if_=on_this_server)
    def swallow(self, game: Game, happening: Happening) -> Play[None]:
        prompt = f"{self.name}: pay 2 and trash 2 cards to end the run?"
        if len(game.corp.hand) >= 2 and (yield from game.may_pay(game.corp, 2, prompt)):
            yield from game.trash_from_hand(game.corp, 2)
            game.end_run()


@subroutine("Back to the outermost ice")
def deflect(ice: Card, game: Game) -> Play[None]:
    game.send_to_outermost()
    yield from game.may_jack_out("Sent back to the outermost ice. Continue the run?")
    game.derez(ice)


class CellPortal(Ice):
    """Sends the Runner back to this server's first ice, with a chance to jack out, and then derezzes."""

    name = "Cell Portal"
    faction, influence, cost, strength = JINTEKI, 2, 5, 7
    subtypes = {"code_gate", "deflector"}
    subroutines = (deflect,)


class Chum(Ice):
    """Baits the run's next encounter: that ice is 2 stronger, and deals 3 net damage afterwards unless fully broken."""

    name = "Chum"
    faction, influence, cost, strength = JINTEKI, 1, 1, 4
    subtypes = {"code_gate"}

    class Bait(Effect):
        summary = "The next ice met is 2 stronger, and bites unless fully broken"

        def strength_change(self, game: Game, card: Card) -> int:
            return 2 if game.encountering(card) and game.encounter is not self.encounter else 0

        @when(ENCOUNTER_ENDS, if_=lambda self, game, _: game.current_run.encounters[-1] is not self.encounter)
        def bite(self, game: Game, happening: Happening) -> Play[None]:
            game.stop(self)
            if game.current_run.encounters[-1].unbroken:
                yield from game.damage(NET, 3)

    subroutines = (Subroutine("The next ice is baited", lambda ice, game: game.start(Chum.Bait(ice), until=THIS_RUN)),)


@subroutine("1 net damage, and this ice is trashed")
def explode(ice: Card, game: Game) -> Play[None]:
    yield from game.damage(NET, 1)
    yield from game.trash(ice)


class DataMine(Ice):
    """Deals 1 net damage and is used up."""

    name = "Data Mine"
    faction, influence, cost, strength = JINTEKI, 2, 0, 2
    subtypes = {"trap", "ap"}
    subroutines = (explode,)


@subroutine("1 net damage, and an odd cost ends the run")
def divine(ice: Card, game: Game) -> Play[None]:
    trashed = yield from game.damage(NET, 1)
    if any(card.cost % 2 for card in trashed):
        game.end_run()


class Diviner(Ice):
    """Deals 1 net damage, and stops the run if the card lost has an odd cost."""

    name = "Diviner"
    faction, influence, cost, strength = JINTEKI, 2, 2, 3
    subtypes = {"code_gate", "ap"}
    subroutines = (divine,)


@subroutine("2 net damage, and a chance to jack out")
def warn(ice: Card, game: Game) -> Play[None]:
    yield from game.damage(NET, 2)
    yield from game.may_jack_out()


class Karuna(Ice):
    """Two hits of 2 net damage, with a chance to jack out after the first."""

    name = "Karunā"
    faction, influence, cost, strength = JINTEKI, 2, 4, 3
    subtypes = {"sentry", "ap"}
    subroutines = (warn, net_damage(2))


class NeuralKatana(Ice):
    """One cut for 3 net damage."""

    name = "Neural Katana"
    faction, influence, cost, strength = JINTEKI, 2, 4, 3
    subtypes = {"sentry", "ap"}
    subroutines = (net_damage(3),)


class WallOfThorns(Ice):
    """Deals 2 net damage, then stops the run."""

    name = "Wall of Thorns"
    faction, influence, cost, strength = JINTEKI, 1, 8, 5
    subtypes = {"barrier", "ap"}
    subroutines = (net_damage(2), END_THE_RUN)
