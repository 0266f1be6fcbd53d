"""Criminal hardware and programs."""

from engine.games.netrunner.rules.abilities import ACTION, ability
from engine.games.netrunner.rules.card import CRIMINAL, Card, Hardware, Program
from engine.games.netrunner.rules.credits import CREDITS, VIRUS
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.patterns import Icebreaker, Trojan
from engine.games.netrunner.rules.questions import Play
from engine.games.netrunner.rules.runs.encounter import Boosting
from engine.games.netrunner.rules.timing.events import (
    BREACH,
    ENCOUNTER,
    INSTALL,
    RUNNER_TURN_BEGINS,
    SUCCESSFUL_RUN,
    Happening,
    first_each_turn,
    on,
    when,
    when_this,
)
from engine.games.netrunner.rules.zones import HQ


class Desperado(Hardware):
    """A console with 1 memory that pays a credit for each successful run."""

    name = "Desperado"
    faction, influence, cost = CRIMINAL, 3, 3
    subtypes = {"console"}
    unique = True
    extra_memory = 1

    @when(SUCCESSFUL_RUN, any_order=True)
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.runner, 1)


class DocklandsPass(Hardware):
    """Each turn's first breach of HQ sees one card more."""

    name = "Docklands Pass"
    faction, influence, cost = CRIMINAL, 2, 2
    unique = True

    @when(BREACH, if_=first_each_turn(on(HQ)), any_order=True)
    def wave_through(self, game: Game, happening: Happening) -> None:
        game.access_more(1)


class LemuriaCodecracker(Hardware):
    """After getting into HQ this turn, a click and a credit expose a card."""

    name = "Lemuria Codecracker"
    faction, influence, cost = CRIMINAL, 1, 1

    @ability(ACTION, "expose a card", clicks=1, credits=1, if_=lambda self, game: game.made_successful_run(HQ))
    def crack(self, game: Game) -> Play[None]:
        return game.expose_one()


class Pennyshaver(Hardware):
    """A console with 1 memory that saves a credit for each successful run. A click adds one more and collects the
    lot.
    """

    name = "Pennyshaver"
    faction, influence, cost = CRIMINAL, 3, 3
    subtypes = {"console"}
    unique = True
    extra_memory = 1

    @when(SUCCESSFUL_RUN, any_order=True)
    def shave(self, game: Game, happening: Happening) -> None:
        game.place(self, CREDITS)

    @ability(ACTION, "collect its credits", clicks=1)
    def collect(self, game: Game) -> Play[None]:
        game.place(self, CREDITS)
        return game.take_credits(self, self.count(CREDITS))


class Aurora(Icebreaker):
    """Barriers at 2 credits a subroutine; 2 credits buy 3 strength."""

    name = "Aurora"
    faction, influence, cost, strength, memory = CRIMINAL, 1, 3, 1, 1
    subtypes = {"icebreaker", "fracter"}
    breaks, break_cost, boost = "barrier", 2, Boosting(credits=2, strength=3)


class Carmen(Icebreaker):
    """Sentries at 1 credit a subroutine; 2 credits buy 3 strength. 2 cheaper after a successful run this turn."""

    name = "Carmen"
    faction, influence, cost, strength, memory = CRIMINAL, 2, 5, 2, 1
    subtypes = {"icebreaker", "killer"}
    breaks, boost = "sentry", Boosting(credits=2, strength=3)

    def own_discount(self, game: Game) -> int:
        return 2 if game.made_successful_run() else 0


class FemmeFatale(Icebreaker):
    """Sentries at 1 credit a subroutine; 2 credits buy 1 strength. One ice, picked on install, can be bypassed at a
    credit for each of its subroutines.
    """

    name = "Femme Fatale"
    faction, influence, cost, strength, memory = CRIMINAL, 1, 9, 2, 1
    subtypes = {"icebreaker", "killer"}
    breaks, boost = "sentry", Boosting(credits=2, strength=1)
    chosen: Card | None = None

    @when_this(INSTALL, any_order=True)
    def pick(self, game: Game, happening: Happening) -> Play[None]:
        self.chosen = yield from game.choose(game.runner, "choose", "Choose ice to bypass", game.corp.ice())
        game.say(game.runner, "chooses {}", self.chosen or "no ice")

    @when(ENCOUNTER, if_=lambda self, game, meeting: meeting.card is self.chosen)
    def charm(self, game: Game, happening: Happening) -> Play[None]:
        price = len(happening.subject.subroutines)
        if (yield from game.may_pay(game.runner, price, f"{self.name}: pay {price} to bypass this ice?", using=self)):
            game.bypass()

    def marks(self, game: Game) -> list[str]:
        return [f"Chose {self.chosen.ref}"] if self.chosen and self.chosen.here else []


class Marjanah(Icebreaker):
    """Barriers at 2 credits a subroutine, or 1 after a successful run this turn; 1 credit buys 1 strength."""

    name = "Marjanah"
    faction, influence, cost, strength, memory = CRIMINAL, 1, 0, 1, 1
    subtypes = {"icebreaker", "fracter"}
    breaks, boost = "barrier", Boosting(credits=1, strength=1)

    def cost_to_break(self, game: Game) -> int:
        return 1 if game.made_successful_run() else 2


class Ninja(Icebreaker):
    """Sentries at 1 credit a subroutine; 3 credits buy 5 strength."""

    name = "Ninja"
    faction, influence, cost, strength, memory = CRIMINAL, 2, 4, 0, 1
    subtypes = {"icebreaker", "killer"}
    breaks, boost = "sentry", Boosting(credits=3, strength=5)


class SneakdoorBeta(Program):
    """A click starts a run on Archives that comes out in HQ if it gets through."""

    name = "Sneakdoor Beta"
    faction, influence, cost, memory = CRIMINAL, 3, 4, 2

    @ability(ACTION, "run Archives into HQ", clicks=1)
    def sneak(self, game: Game) -> Play[None]:
        return game.run_on(self, (game.corp.archives,), switch_to=game.corp.hq)


class Tranquilizer(Trojan):
    """Goes on ice, with a counter at once and another each Runner turn. Each time that leaves it with three or more,
    the ice is derezzed.
    """

    name = "Tranquilizer"
    faction, influence, cost, memory = CRIMINAL, 3, 2, 1
    subtypes = {"virus", "trojan"}

    @when_this(INSTALL)
    @when(RUNNER_TURN_BEGINS)
    def dose(self, game: Game, happening: Happening) -> None:
        game.place(self, VIRUS)
        if self.host and self.count(VIRUS) >= 3:
            game.derez(self.host)
