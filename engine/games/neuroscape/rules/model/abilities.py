"""How text is written: effects, activated abilities and triggered ones as decorated methods, with their targets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self, TypeAlias

from engine.core.play.effects import Text
from engine.core.play.questions import Play
from engine.core.play.selectors import Selector

Body: TypeAlias = Callable[..., Play[None] | None]
"""Called with the card that acts, the `Act`, and one argument for each `Target`.

An activated ability belongs to the character that uses it, even where it is written on gear or on another character.
"""

Condition: TypeAlias = Callable[[Any, Any], object]
"""Called with the source of a trigger and the event."""

PLAIN = "resolve"
"""The key of a card's effect where it has no other, or no other but the reversed one."""
REVERSED = "reversed"


@dataclass(frozen=True)
class Target(Selector[Any, Any]):
    """One use of the word "target", as an action finds it. The text gets the thing, or a list after `up_to`."""

    fewest: int = 1
    most: int | Callable[[Any], int] = 1
    many: bool = False
    useful: Callable[[Any, Any], object] | None = None
    """Any other target is legal too, but the text does nothing to it."""

    def that_is(self, *kinds: str) -> Self:
        return self.where(lambda act, card: card.kinds.issuperset(kinds), f"{self.noun} ({' '.join(kinds)})")

    def of_yours(self) -> Self:
        return self.where(lambda act, card: card.controller is act.you, f"{self.noun} of yours")

    def but_itself(self) -> Self:
        return self.where(lambda act, card: card is not act.source, f"{self.noun} other than itself")

    def running(self) -> Self:
        return self.where(lambda act, card: card.running, f"{self.noun} that is running")

    def max_defense(self, most: int) -> Self:
        return self.where(lambda act, card: card.defense <= most, f"{self.noun} with {most} defense or less")

    def useful_if(self, test: Callable[[Any, Any], object]) -> Self:
        return replace(self, useful=test)

    def up_to(self, most: int) -> Self:
        return replace(self, fewest=0, most=most, many=True)

    def exactly(self, count: int) -> Self:
        return replace(self, fewest=count, most=count, many=True)

    def as_many_as(self, count: Callable[[Any], int]) -> Self:
        """That many, or all that there are."""
        return replace(self, most=count, many=True)


def always(source: object, event: object) -> bool:
    return True


@dataclass(frozen=True, slots=True)
class Cost:
    """An additional cost."""

    payable: Callable[[Any], object]
    pay: Callable[[Any], Play[None] | None]


@dataclass(frozen=True, slots=True, eq=False)
class Ability(Text):
    """Whatever can wait on the cache: a card's effect, an activated ability or a triggered one."""

    topic: str = ""
    key: str = PLAIN
    body: Body | None = None
    targets: Sequence[Target] = ()
    activated: bool = False
    ram: int = 0
    runs: bool = False
    cost: Cost | None = None
    condition: Condition = always
    for_active_player: bool = False
    delayed_until: str = ""
    """The moment that it waits for, once `Act.start` has set it going."""
    order_matters: bool = False
    """When it triggers several times at once, the order is worth a thought."""


def _decorator(blank: Ability) -> Callable[[Body], Ability]:
    return lambda body: replace(blank, key=body.__name__.strip("_").replace("_", "-"), body=body)


def effect(*targets: Target) -> Callable[[Body], Ability]:
    """What a script does. A card with several is played for one of them."""
    return _decorator(Ability(targets=targets))


def ability(*targets: Target, ram: int = 0, runs: bool = False, cost: Cost | None = None) -> Callable[[Body], Ability]:
    return _decorator(Ability(targets=targets, activated=True, ram=ram, runs=runs, cost=cost))


def when(moment: str, condition: Condition, *targets: Target, order_matters: bool = False) -> Callable[[Body], Ability]:
    return _decorator(Ability(moment, targets=targets, condition=condition, order_matters=order_matters))


def each_turn(moment: str, *targets: Target) -> Callable[[Body], Ability]:
    """A trigger that the active player carries out, whoever controls the card."""
    return _decorator(Ability(moment, targets=targets, for_active_player=True))


def later(moment: str, condition: Condition, *targets: Target) -> Callable[[Body], Ability]:
    return _decorator(Ability(targets=targets, delayed_until=moment, condition=condition))


def always_on(body: Body) -> Ability:
    """The trigger behind a keyword or a counter, which the rules fire themselves."""
    return _decorator(Ability())(body)
