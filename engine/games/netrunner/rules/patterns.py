"""Text that several cards share: kinds of card, costs and subroutines."""

from collections.abc import Callable, Generator, Mapping
from functools import partial
from typing import Any, ClassVar

from engine.core.play.effects import Method
from engine.core.play.questions import Play
from engine.games.netrunner.rules.conditions import by_you, during_encounter, on, runner_takes_corp_card
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.model.card_types import Agenda, Event, Hardware, Ice, Operation, Program, Resource
from engine.games.netrunner.rules.model.events import (
    CORP_TURN_BEGINS,
    EMPTY,
    ENCOUNTER,
    INSTALL,
    REZ,
    RUNNER_TURN_BEGINS,
    SCORE,
    STEAL,
    SUCCESSFUL_RUN,
    TRASH,
    TURN_ENDS,
    Happening,
)
from engine.games.netrunner.rules.model.objects import Card
from engine.games.netrunner.rules.model.run import Encounter
from engine.games.netrunner.rules.model.selectors import INSTALLED_ICE, INSTALLED_PROGRAMS, Cards
from engine.games.netrunner.rules.model.state import counted
from engine.games.netrunner.rules.model.text import (
    ACTION_IN_HQ,
    ADVANCEMENT,
    AGENDA_COUNTER,
    CREDITS,
    PAID,
    POWER,
    VIRUS,
    Boosting,
    Breaking,
    Condition,
    Cost,
    Payment,
    Subroutine,
    ability,
    when,
    when_this,
)
from engine.games.netrunner.rules.verbs.credits import USING
from engine.games.netrunner.rules.verbs.harm import CORE, NET
from engine.games.netrunner.rules.verbs.moves import forfeitable
from engine.games.netrunner.rules.zones import CENTRALS


class Icebreaker(Program):
    breaks: ClassVar[str | None] = None
    """The subtype of ice that it is for; None for any."""
    break_cost: ClassVar[int] = 1
    breaks_up_to: ClassVar[int] = 1
    boost: ClassVar[Boosting | None] = None

    def interfaces(self, game: Game) -> bool:
        return game.encounter is not None and game.strength(self) >= game.strength(game.encounter.ice)

    def cost_to_break(self, game: Game) -> int:
        return self.break_cost

    def breaking(self, game: Game, ice: Card) -> Breaking | list[Breaking] | None:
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
    """It comes with credits, or other counters, and is trashed when they are gone."""

    load: ClassVar[int]
    loaded_with: ClassVar[str] = CREDITS

    @when_this(INSTALL, REZ, any_order=True)
    def fill(self, game: Game, happening: Happening) -> None:
        game.place(self, self.loaded_with, self.load)

    @when_this(EMPTY)
    def run_dry(self, game: Game, happening: Happening) -> Play[None]:
        return game.trash(self)


class Powered(Card):
    """It comes with power counters, and stays when they are gone."""

    power: ClassVar[int]

    @when_this(INSTALL, REZ, any_order=True)
    def power_up(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER, self.power)


class Implant(Hardware):
    hurts: ClassVar[tuple[str, int]]
    """The kind and the amount of damage that the Runner suffers on installing it."""

    @when_this(INSTALL)
    def hurt(self, game: Game, happening: Happening) -> Play[object]:
        return game.damage(*self.hurts)


class FindsMark(Card):
    @when(RUNNER_TURN_BEGINS, any_order=True)
    def find_mark(self, game: Game, happening: Happening) -> Play[None]:
        return game.identify_mark()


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


class Dividends(Agenda):
    dividends: ClassVar[int] = 1

    @when_this(SCORE, any_order=True)
    def pay_dividends(self, game: Game, happening: Happening) -> None:
        game.place(self, AGENDA_COUNTER, self.dividends * max(0, happening.amount))


class Companion(Resource):
    """It gathers credits, and makes a demand when the Runner's turn ends with 3 or more on it."""

    def is_restless(self, game: Game, happening: Happening) -> bool:
        return self.count(CREDITS) >= 3

    def demand(self, game: Game) -> Play[object]:
        raise NotImplementedError(self.name)

    @when(RUNNER_TURN_BEGINS, STEAL, any_order=True)
    def gather(self, game: Game, happening: Happening) -> None:
        game.place(self, CREDITS)

    @when(TURN_ENDS, if_=by_you, useful_if=is_restless)
    def act_up(self, game: Game, happening: Happening) -> Play[object] | None:
        return self.demand(game) if self.is_restless(game, happening) else None


class NamesAType(Ice):
    """The Corp chooses a card type as each encounter with it begins."""

    choice: tuple[Encounter, str] | None = None

    @when_this(ENCOUNTER)
    def name_a_type(self, game: Game, happening: Happening) -> Play[None]:
        named = yield from game.choose_card_type(game.corp, f"{self.name}: choose a card type")
        game.say(game.corp, "chooses {}", named)
        self.choice = (happening.its_encounter, named)

    def named_type(self, game: Game) -> str | None:
        return self.choice[1] if self.choice and self.choice[0] is game.encounter else None

    def marks(self, game: Game) -> list[str]:
        return [f"Chosen: {named}"] if (named := self.named_type(game)) else []


class Lockdown(Operation):
    stays_in_play = True

    def playable(self, game: Game) -> bool:
        return not any("lockdown" in card.subtypes for card in game.corp.active_cards)

    def resolve(self, game: Game) -> Play[object] | None:
        return None

    @when(CORP_TURN_BEGINS, any_order=True)
    def lift(self, game: Game, happening: Happening) -> None:
        game.scrap(self)


class Reprisal(Operation):
    """It can be played only after a Runner turn in which they stole or trashed a Corp card."""

    def playable(self, game: Game) -> bool:
        return any(runner_takes_corp_card(self, game, past) for past in game.last_turns(STEAL, TRASH))


def expend(words: str, *, if_: Condition | None = None) -> Callable[[Method], Method]:
    """An action that costs a click, 1 credit, and revealing and trashing the card from HQ."""
    return ability(ACTION_IN_HQ, words, clicks=1, credits=1, also=_EXPENDING, if_=if_)


def payment(
    make: Callable[[Any, Game], object], possible: Condition = lambda card, game: True, words: str = ""
) -> Payment:
    """A cost from any verb, whether or not it asks anything."""

    def pay(card: Card, game: Game) -> Play[None]:
        if isinstance(made := make(card, game), Generator):
            yield from made

    return Payment(possible, pay, words)


def either(ways: Mapping[str, Payment]) -> Payment:
    """A cost that can be paid in several ways, each with its words."""

    def make(card: Card, game: Game) -> Play[None]:
        return game.resolve_modes(
            card, {words: partial(way.make, card, game) for words, way in ways.items() if way.possible(card, game)}
        )

    return Payment(lambda card, game: any(way.possible(card, game) for way in ways.values()), make, " or ".join(ways))


def suffering(kind: str, amount: int) -> Payment:
    """The cost of taking damage, which nothing prevents. The Runner may pay it even if that flatlines them.

    The Runner is responsible for damage that they choose to suffer, whoever's card asks for it (CR 10.4.1).
    """
    return payment(
        lambda card, game: game.damage(kind, amount, preventable=False, by=game.runner), words=f"{amount} {kind} damage"
    )


def discarding(count: int, *, seen: bool = False) -> Payment:
    """The cost of trashing that many cards from hand."""
    return Payment(
        lambda card, game: len([other for other in card.controller.hand if other is not card]) >= count,
        lambda card, game: game.trash_from_hand(card.controller, count, seen=seen),
        f"{count} trashed from hand",
    )


def trashing(cards: Cards | Callable[[Card], Cards], *, another: bool = False) -> Payment:
    """The cost of trashing one of these, which can depend on the card that asks. With `another`, not that one."""

    def allowed(card: Card) -> Cards:
        choice = cards if isinstance(cards, Cards) else cards(card)
        return choice.other_than(card) if another else choice

    def make(card: Card, game: Game) -> Play[None]:
        if chosen := (yield from game.choose(card.controller, "trash", allowed(card))):
            game.scrap(chosen)

    words = f"trashing {cards.noun if isinstance(cards, Cards) else 'a card'}"
    return Payment(lambda card, game: allowed(card).find(game), make, words)


def derezzing(cards: Cards) -> Payment:
    """The cost of derezzing one of these, other than the card that asks for it."""
    rezzed = cards.rezzed()

    def make(card: Card, game: Game) -> Play[None]:
        if chosen := (yield from game.choose(card.controller, "derez", rezzed.other_than(card))):
            game.derez(chosen)

    return Payment(lambda card, game: rezzed.other_than(card).find(game), make, f"derezzing {cards.noun}")


def _bad_publicity_or_tag(card: Card, game: Game) -> Play[None]:
    if not (yield from game.may(card, "remove a tag instead of taking bad publicity", Cost(also=REMOVING_ONE_TAG))):
        game.take_bad_publicity()


def _pay_x(card: Card, game: Game) -> Play[None]:
    player = card.controller
    card.x = yield from game.choose_number(player, "x", "Pay how many credits?", game.funds(player, USING, card))
    yield from game.pay(player, card.x, USING, card)


X_CREDITS = Payment(lambda card, game: True, _pay_x, "X credits")
FORFEITING = Payment(
    lambda card, game: forfeitable(card.controller),
    lambda card, game: game.forfeit(card.controller),
    "a forfeited agenda",
)
FORFEITING_THIS = Payment(
    lambda card, game: card.forfeitable, lambda card, game: game.forfeit(card.controller, card), "forfeit it"
)
LEAVING_THE_GAME = Payment(
    lambda card, game: True, lambda card, game: game.remove_from_game(card), "remove it from the game"
)
REMOVING_ONE_TAG = payment(lambda card, game: game.remove_tags(1), lambda card, game: game.runner.tags, "1 tag removed")
TAKING_A_TAG = payment(lambda card, game: game.give_tags(preventable=False), words="1 tag")
BAD_PUBLICITY_OR_A_TAG = payment(_bad_publicity_or_tag, words="1 bad publicity or 1 tag removed")
"""The Corp takes 1 bad publicity or removes 1 tag."""
MILLING = payment(
    lambda card, game: game.mill(card.controller),
    lambda card, game: card.controller.deck.cards,
    "the top card of the deck",
)
"""The cost of trashing the top card of one's own deck."""
TRASHING_FROM_HQ = payment(
    lambda card, game: game.trash_from_hand(game.corp, 1), lambda card, game: game.corp.hand, "1 card trashed from HQ"
)
"""The Corp pays it, whoever's card asks for it."""
_EXPENDING = payment(lambda card, game: game.scrap(card, seen=True), words="trash it from HQ")


def trashes(words: str, cards: Cards) -> Subroutine:
    def resolve(ice: Card, game: Game) -> Play[None]:
        if card := (yield from game.choose(game.corp, "trash", cards)):
            yield from game.trash(card, by=game.corp)

    return Subroutine(words, resolve)


def net_damage(amount: int) -> Subroutine:
    return Subroutine(f"{amount} net damage", lambda ice, game: game.damage(NET, amount))


def corp_gains(amount: int) -> Subroutine:
    return Subroutine(f"{counted(amount, 'credit')} for the Corp", lambda ice, game: game.gain(game.corp, amount))


def runner_loses(amount: int) -> Subroutine:
    return Subroutine(f"The Runner loses {counted(amount, 'credit')}", lambda ice, game: game.lose(game.runner, amount))


def unless_runner_pays(amount: int, outcome: Subroutine) -> Subroutine:
    words = f"{outcome.words} unless the Runner pays {amount}"

    def resolve(ice: Card, game: Game) -> Play[None]:
        if not (yield from game.may_pay(game.runner, amount, f"{words}. Pay?")):
            yield from outcome.resolve(ice, game) or ()

    return Subroutine(words, resolve)


def only_if(words: str, condition: Condition, outcome: Subroutine) -> Subroutine:
    return Subroutine(
        f"{outcome.words} if {words}", lambda ice, game: outcome.resolve(ice, game) if condition(ice, game) else None
    )


def in_turn(*parts: Subroutine) -> Subroutine:
    """One subroutine with several sentences."""

    def resolve(ice: Card, game: Game) -> Play[None]:
        for part in parts:
            yield from part.resolve(ice, game) or ()

    return Subroutine("; ".join(part.words for part in parts), resolve)


def _may_draw(ice: Card, game: Game) -> Play[None]:
    if (yield from game.may(ice, "draw 1 card")):
        yield from game.draw(game.corp)


def traced(base: int, outcome: Subroutine) -> Subroutine:
    def resolve(ice: Card, game: Game) -> Play[None]:
        if (yield from game.trace(base)):
            yield from outcome.resolve(ice, game) or ()

    return Subroutine(f"Trace {base} for {outcome.words}", resolve)


END_THE_RUN = Subroutine("The run ends", lambda ice, game: game.end_run())
MAY_DRAW = Subroutine("The Corp may draw", _may_draw)
LOSE_CLICK = Subroutine("A click is lost", lambda ice, game: game.lose_click(game.runner))
TAG = Subroutine("1 tag", lambda ice, game: game.give_tags())
CORE_DAMAGE = Subroutine("1 core damage", lambda ice, game: game.damage(CORE, 1))
TRASH_PROGRAM = trashes("A program is trashed", INSTALLED_PROGRAMS)
