"""Selectors: what a phrase such as "a rival Unit that costs 4 or less" points at, built up from smaller phrases."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

Context = TypeVar("Context")
Thing = TypeVar("Thing")


@dataclass(frozen=True)
class Selector(Generic[Context, Thing]):
    """It holds no state of play: `find(context)` looks afresh, where the context is whatever is doing the choosing.

    A game subclasses it to add its own phrases, and every method here gives that subclass back.

    >>> dice = Selector("a die", lambda rolled: rolled)
    >>> dice.where(lambda rolled, die: die % 2 == 0, "an even die").least(lambda rolled, die: die).find([3, 6, 4])
    [4]
    """

    noun: str
    """What a prompt calls it."""
    find: Callable[[Context], Sequence[Thing]]

    def where(self, test: Callable[[Context, Thing], object], noun: str = "") -> Self:
        find = self.find
        return replace(self, noun=noun or self.noun, find=lambda at: [thing for thing in find(at) if test(at, thing)])

    def plus(self, other: "Selector[Context, Thing]", noun: str = "") -> Self:
        """What either finds, once each."""
        one, two = self.find, other.find
        noun = noun or f"{self.noun} or {other.noun}"
        return replace(self, noun=noun, find=lambda at: list(dict.fromkeys([*one(at), *two(at)])))

    def other_than(self, *things: object) -> Self:
        return self.where(lambda at, thing: thing not in things)

    def least(self, measure: Callable[[Context, Thing], int], noun: str = "") -> Self:
        """All that tie for the lowest."""
        find = self.find

        def lowest(at: Context) -> list[Thing]:
            measured = [(measure(at, thing), thing) for thing in find(at)]
            floor = min((amount for amount, _ in measured), default=0)
            return [thing for amount, thing in measured if amount == floor]

        return replace(self, noun=noun or self.noun, find=lowest)
