"""Text that several cards share: kinds of card, subroutines and conditions."""

from collections.abc import Callable
from typing import ClassVar

from engine.games.netrunner.rules.abilities import PAID, Cost, ability
from engine.games.netrunner.rules.card import Card, Event, Ice, Program
from engine.games.netrunner.rules.credits import ADVANCEMENT, CREDITS, USING, VIRUS, counted
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.harm import CORE, NET
from engine.games.netrunner.rules.printed import PROGRAM
from engine.games.netrunner.rules.questions import Play
from engine.games.netrunner.rules.runs.encounter import Boosting, Breaking, Encounter, Subroutine
from engine.games.netrunner.rules.timing.events import (
    EMPTY,
    INSTALL,
    REZ,
    SUCCESSFUL_RUN,
    Happening,
    on,
    when,
    when_this,
)
from engine.games.netrunner.rules.zones import CENTRALS


class Icebreaker(Program):
    figures = ("cost", "memory", "strength")
    breaks: ClassVar[str | None] = None
    """The subtype of ice that it is for; None for any."""
    break_cost: ClassVar[int] = 1
    breaks_up_to: ClassVar[int] = 1
    boost: ClassVar[Boosting | None] = None

    def interfaces(self, game: Game) -> bool:
        return game.encounter is not None and game.strength(self) >= game.strength(game.encounter.ice)

    def cost_to_break(self, game: Game) -> int:
        return self.break_cost

    def breaking(self, game: Game, encounter: Encounter) -> Breaking | None:
        if (self.breaks is None or self.breaks in game.subtypes(encounter.ice)) and self.interfaces(game):
            return Breaking(Cost(credits=self.cost_to_break(game)), self.breaks_up_to)
        return None

    def boosting(self, game: Game) -> Boosting | None:
        return self.boost


class Bioroid(Ice):
    def breaking(self, game: Game, encounter: Encounter) -> Breaking | None:
        return Breaking(Cost(clicks=1)) if encounter.ice is self else None


class GrowingIce(Ice):
    advanceable = True

    def own_strength(self, game: Game) -> int:
        return self.count(ADVANCEMENT)


class Trojan(Program):
    def hosts(self, game: Game) -> list[Card]:
        return game.corp.ice()


class Loaded(Card):
    """It comes with credits, and is trashed when they are gone."""

    load: ClassVar[int]

    @when_this(INSTALL, REZ, any_order=True)
    def fill(self, game: Game, happening: Happening) -> None:
        game.place(self, CREDITS, self.load)

    @when_this(EMPTY)
    def run_dry(self, game: Game, happening: Happening) -> Play[None]:
        return game.trash(self)


class FundedRun(Event):
    """A run on any server, with credits of its own."""

    budget: ClassVar[int]

    def resolve(self, game: Game) -> Play[None]:
        game.place(self, CREDITS, self.budget)
        return game.run_on(self)

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return game.run is not None


def using_icebreaker(purpose: str, card: Card | None) -> bool:
    return purpose == USING and card is not None and "icebreaker" in card.subtypes


def during_encounter(card: Card, game: Game) -> bool:
    return game.encounter is not None


class FeedsOnCentrals(Program):
    @when(SUCCESSFUL_RUN, if_=on(*CENTRALS), any_order=True)
    def feed(self, game: Game, happening: Happening) -> None:
        game.place(self, VIRUS)

    @ability(PAID, "weaken the ice", counter=VIRUS, if_=during_encounter)
    def weaken(self, game: Game) -> None:
        game.weaken_encountered(self)


def advanced(card: Card, game: Game, happening: Happening) -> bool:
    return card.count(ADVANCEMENT) > 0


def net_damage(amount: int) -> Subroutine:
    return Subroutine(f"{amount} net damage", lambda ice, game: game.damage(NET, amount))


def corp_gains(amount: int) -> Subroutine:
    return Subroutine(f"{counted(amount, 'credit')} for the Corp", lambda ice, game: game.gain(game.corp, amount))


def traced(base: int, outcome: Subroutine) -> Subroutine:
    def resolve(ice: Card, game: Game) -> Play[None]:
        if (yield from game.trace(base)):
            yield from outcome.resolve(ice, game) or ()

    return Subroutine(f"Trace {base} for {outcome.words}", resolve)


def subroutine(words: str) -> Callable[[Callable[[Card, Game], Play[object] | None]], Subroutine]:
    return lambda resolve: Subroutine(words, resolve)


END_THE_RUN = Subroutine("The run ends", lambda ice, game: game.end_run())
TAG = Subroutine("1 tag", lambda ice, game: game.give_tags())
CORE_DAMAGE = Subroutine("1 core damage", lambda ice, game: game.damage(CORE, 1))
TRASH_PROGRAM = Subroutine(
    "A program is trashed", lambda ice, game: game.trash_one(game.corp, "a program", game.runner.installed(PROGRAM))
)
