"""Text that several cards share: kinds of card, costs and subroutines."""

from typing import ClassVar

from engine.core.play.questions import Play
from engine.games.netrunner.rules.conditions import during_encounter, on
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.model.card_types import Event, Ice, Program
from engine.games.netrunner.rules.model.events import EMPTY, INSTALL, REZ, SUCCESSFUL_RUN, Happening
from engine.games.netrunner.rules.model.objects import Card
from engine.games.netrunner.rules.model.selectors import INSTALLED_ICE, INSTALLED_PROGRAMS, Cards
from engine.games.netrunner.rules.model.state import counted
from engine.games.netrunner.rules.model.text import (
    ADVANCEMENT,
    CREDITS,
    PAID,
    VIRUS,
    Boosting,
    Breaking,
    Cost,
    Payment,
    Subroutine,
    ability,
    when,
    when_this,
)
from engine.games.netrunner.rules.verbs.credits import USING
from engine.games.netrunner.rules.verbs.harm import CORE, NET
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

    def breaking(self, game: Game, ice: Card) -> Breaking | None:
        if (self.breaks is None or self.breaks in game.subtypes(ice)) and self.interfaces(game):
            return Breaking(Cost(credits=self.cost_to_break(game)), self.breaks_up_to)
        return None

    def boosting(self, game: Game) -> Boosting | None:
        return self.boost


class Bioroid(Ice):
    def breaking(self, game: Game, ice: Card) -> Breaking:
        return Breaking(Cost(clicks=1), up_to=int(ice is self))


class GrowingIce(Ice):
    advanceable = True

    def own_strength(self, game: Game) -> int:
        return self.count(ADVANCEMENT)


class Trojan(Program):
    goes_on = INSTALLED_ICE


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


class FeedsOnCentrals(Program):
    @when(SUCCESSFUL_RUN, if_=on(*CENTRALS), any_order=True)
    def feed(self, game: Game, happening: Happening) -> None:
        game.place(self, VIRUS)

    @ability(PAID, "weaken the ice", counter=VIRUS, if_=during_encounter)
    def weaken(self, game: Game) -> None:
        game.weaken_encountered(self)


def discarding(count: int) -> Payment:
    """The cost of trashing that many cards from hand."""
    return Payment(
        lambda card, game: len(card.controller.hand_pile) >= count,
        lambda card, game: game.trash_from_hand(card.controller, count),
    )


def trashing(cards: Cards) -> Payment:
    """The cost of trashing one of these."""

    def make(card: Card, game: Game) -> Play[None]:
        if chosen := (yield from game.choose(card.controller, "trash", cards)):
            game.scrap(chosen)

    return Payment(cards.exist, make)


def _pay_x(card: Card, game: Game) -> Play[None]:
    player = card.controller
    card.x = yield from game.choose_number(player, "x", "Pay how many credits?", game.funds(player, USING, card))
    yield from game.pay(player, card.x, USING, card)


X_CREDITS = Payment(lambda card, game: True, _pay_x)
FORFEITING = Payment(lambda card, game: card.controller.agendas, lambda card, game: game.forfeit(card.controller))
LEAVING_THE_GAME = Payment(lambda card, game: True, lambda card, game: game.remove_from_game(card))


def trashes(words: str, cards: Cards) -> Subroutine:
    def resolve(ice: Card, game: Game) -> Play[None]:
        if card := (yield from game.choose(game.corp, "trash", cards)):
            yield from game.trash(card)

    return Subroutine(words, resolve)


def net_damage(amount: int) -> Subroutine:
    return Subroutine(f"{amount} net damage", lambda ice, game: game.damage(NET, amount))


def corp_gains(amount: int) -> Subroutine:
    return Subroutine(f"{counted(amount, 'credit')} for the Corp", lambda ice, game: game.gain(game.corp, amount))


def traced(base: int, outcome: Subroutine) -> Subroutine:
    def resolve(ice: Card, game: Game) -> Play[None]:
        if (yield from game.trace(base)):
            yield from outcome.resolve(ice, game) or ()

    return Subroutine(f"Trace {base} for {outcome.words}", resolve)


END_THE_RUN = Subroutine("The run ends", lambda ice, game: game.end_run())
TAG = Subroutine("1 tag", lambda ice, game: game.give_tags())
CORE_DAMAGE = Subroutine("1 core damage", lambda ice, game: game.damage(CORE, 1))
TRASH_PROGRAM = trashes("A program is trashed", INSTALLED_PROGRAMS)
