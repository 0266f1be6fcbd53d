"""The abilities that cards are written with: conditional and paid abilities, subroutines, breaking and boosting.

`if_` is a condition that the card or the rules state. `useful_if` only says when the ability could gain anything: it
is offered either way, and bots and the table page leave it alone otherwise. Both may look only at what is public, since
they decide whether a player is asked.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from engine.core.play.effects import Method, Text, attach
from engine.core.play.questions import Play

ACTION = "action"
ACTION_IN_HQ, ACTION_IN_ARCHIVES, ACTION_WHILE_STOLEN = "action in HQ", "action in Archives", "action while stolen"
"""Actions that the Corp can take on a card that is not active."""
PAID = "paid ability"
MID_ACCESS = "mid-access"
INSTEAD_OF_BREACH = "instead of breaching"
WOULD_DAMAGE = "would damage"
WOULD_TAG = "would tag"
WOULD_TRASH = "would trash"
WOULD_EXPOSE = "would expose"
WOULD_END_RUN = "would end the run"
WOULD_DRAW = "would draw"
WOULD_TRACE = "would trace"
WOULD_ACCESS = "would access in Archives"
WOULD_TRIGGER = "would resolve an encounter ability"
INSTALLED_FROM_ELSEWHERE = "installed from elsewhere"
"""For an ability of a card that has just gone facedown into a remote server's root, and not from HQ."""

ITS_OWN = ""
"""The topic of a trigger that waits for something to happen to its own card, and so need not listen."""
IN_THE_HEAP = "in the heap"

ADVANCEMENT, AGENDA_COUNTER, CREDITS, POWER, VIRUS = "advancement", "agenda", "credits", "power", "virus"
THIS_ENCOUNTER, THIS_RUN, THIS_TURN, STOPPED = "encounter", "run", "turn", "stopped"
"""How long an effect lasts. The last is for one that its own text ends, with `game.stop`."""
YOUR_NEXT_TURN = "your next turn"
"""It lasts until the end of its controller's next turn."""
WHILE_ACTIVE = "active"
"""It lasts until its card is derezzed or leaves play."""
CONTROLLER, RIVAL, ANYONE = "controller", "rival", "anyone"
"""Who may use an ability."""
ANY_NUMBER = 999

Condition: TypeAlias = Callable[[Any, Any], object]
"""It is given the card and the game."""
TriggerCondition: TypeAlias = Callable[[Any, Any, Any], object]
"""It is given the card, the game and what has happened."""
Instructions: TypeAlias = Callable[[Any, Any], Play[object] | None]
"""They are given the card and the game."""


@dataclass(frozen=True, slots=True)
class Payment:
    """A part of a cost that only some cards have, such as forfeiting an agenda."""

    possible: Condition
    make: Instructions
    words: str = ""
    """For a button's price, as in "a forfeited agenda"."""


@dataclass(frozen=True, slots=True)
class Cost:
    clicks: int = 0
    credits: int = 0
    counter: str | None = None
    """Hosted counters of this kind."""
    trash: bool = False
    also: Payment | None = None
    counters: int = 1
    """How many of them."""
    stealth: bool = False
    """Whether the credits must all come from stealth cards."""


FREE = Cost()


@dataclass(frozen=True, slots=True, eq=False)
class Ability(Text):
    words: str
    cost: Cost
    once_per_turn: bool
    if_: Condition | None
    useful_if: Condition | None
    resolve: Instructions
    used_by: str = CONTROLLER


@dataclass(frozen=True, slots=True, eq=False)
class Trigger(Text):
    kind: str
    any_order: bool
    if_: TriggerCondition | None
    useful_if: TriggerCondition | None
    resolve: Callable[[Any, Any, Any], Play[object] | None]
    once_per_turn: bool = False


@dataclass(frozen=True, slots=True)
class Subroutine:
    words: str
    resolve: Instructions


@dataclass(frozen=True, slots=True)
class Breaking:
    cost: Cost
    up_to: int = 1
    """0 where the ability may be paid for, but cannot break anything on this ice."""
    credits_each: int = 0
    """For "X credits: break X subroutines"."""
    words: str = ""
    """The last word of its options, which a card needs for each way to break but its first."""
    then: Instructions | None = None
    """The rest of the ability."""


@dataclass(frozen=True, slots=True)
class Boosting:
    credits: int
    strength: int
    until: str = THIS_ENCOUNTER
    counter: str | None = None
    stealth: bool = False
    also: Payment | None = None

    @property
    def cost(self) -> Cost:
        return Cost(credits=self.credits, counter=self.counter, also=self.also, stealth=self.stealth)


def ability(
    window: str,
    words: str,
    *,
    clicks: int = 0,
    credits: int = 0,
    counter: str | None = None,
    counters: int = 1,
    trash: bool = False,
    also: Payment | None = None,
    stealth: bool = False,
    used_by: str = CONTROLLER,
    once_per_turn: bool = False,
    if_: Condition | None = None,
    useful_if: Condition | None = None,
) -> Callable[[Method], Method]:
    """The method is offered as `("use", card, words)`, so the words are part of the log format."""
    cost = Cost(clicks, credits, counter, trash, also, counters, stealth)
    return lambda method: attach(method, Ability(window, words, cost, once_per_turn, if_, useful_if, method, used_by))


def when(
    *kinds: str,
    if_: TriggerCondition | None = None,
    useful_if: TriggerCondition | None = None,
    any_order: bool = False,
    once_per_turn: bool = False,
) -> Callable[[Method], Method]:
    """The method resolves whenever that happens while its card is active.

    `any_order` marks an ability that seldom bears on another so marked, such as one that adds credits. Where all that
    wait are marked, the question of their order is routine. An ability that is `once_per_turn` is used up when
    `game.may` gets a yes.
    """
    return lambda method: attach(
        method, *(Trigger(kind, kind, any_order, if_, useful_if, method, once_per_turn) for kind in kinds)
    )


def when_this(
    *kinds: str, if_: TriggerCondition | None = None, useful_if: TriggerCondition | None = None, any_order: bool = False
) -> Callable[[Method], Method]:
    """Like `when`, for what happens to the card itself. Being accessed or moved counts while inactive too."""
    return lambda method: attach(method, *(Trigger(ITS_OWN, kind, any_order, if_, useful_if, method) for kind in kinds))


def when_in_heap(kind: str, *, if_: TriggerCondition | None = None) -> Callable[[Method], Method]:
    """Like `when`, for an ability that works only while its card is in the heap (CR 9.1.8b)."""
    return lambda method: attach(method, Trigger(IN_THE_HEAP, kind, False, if_, None, method))


def subroutine(words: str) -> Callable[[Instructions], Subroutine]:
    return lambda resolve: Subroutine(words, resolve)
