"""Paid abilities: what they cost, when they may be used, and using one."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from engine.games.netrunner.rules.credits import USING

if TYPE_CHECKING:
    from engine.games.netrunner.rules.card import Card
    from engine.games.netrunner.rules.game import Game
    from engine.games.netrunner.rules.player import Player
    from engine.games.netrunner.rules.questions import Menu, Play

ACTION = "action"
PAID = "paid ability"
MID_ACCESS = "mid-access"
INSTEAD_OF_BREACH = "instead of breaching"
WOULD_DAMAGE = "would damage"
WOULD_TAG = "would tag"
WOULD_TRASH = "would trash"
WOULD_EXPOSE = "would expose"

Method = TypeVar("Method", bound=Callable[..., object])


@dataclass(frozen=True, slots=True)
class Cost:
    clicks: int = 0
    credits: int = 0
    counter: str | None = None
    """One hosted counter of this kind."""
    trash: bool = False

    def payable(self, game: Game, player: Player, card: Card) -> bool:
        return (
            player.clicks >= self.clicks
            and (self.counter is None or card.count(self.counter) > 0)
            and game.can_pay(player, self.credits, USING, card)
        )

    def pay(self, game: Game, player: Player, card: Card) -> Play[None]:
        player.clicks -= self.clicks
        if self.counter:
            card.counters[self.counter] -= 1
        if self.credits:
            yield from game.pay(player, self.credits, USING, card)
        if self.trash:
            game.scrap(card)


@dataclass(frozen=True, slots=True)
class Ability:
    kind: str
    words: str
    cost: Cost
    condition: Callable[[Any, Game], object] | None
    once_per_turn: bool
    resolve: Callable[[Any, Game], Play[None] | None]


def ability(
    kind: str,
    words: str,
    *,
    clicks: int = 0,
    credits: int = 0,
    counter: str | None = None,
    trash: bool = False,
    once_per_turn: bool = False,
    if_: Callable[[Any, Game], object] | None = None,
) -> Callable[[Method], Method]:
    """The method is offered as `("use", card, words)`, so the words are part of the log format.

    `if_` may look only at what is public, since it decides whether a player is asked.
    """

    def mark(method: Any) -> Any:
        text = Ability(kind, words, Cost(clicks, credits, counter, trash), if_, once_per_turn, method)
        method.texts = [*getattr(method, "texts", ()), text]
        return method

    return mark


def usable(game: Game, player: Player, kind: str) -> Menu:
    menu: Menu = {}
    for source in game.listeners[kind]:
        if source.controller is player:
            card = source.card
            for each in source.abilities[kind]:
                if (
                    (each.condition is None or each.condition(card, game))
                    and not (each.once_per_turn and card.used_on_turn == game.turn)
                    and each.cost.payable(game, player, card)
                ):
                    menu["use", card.ref, each.words] = partial(_use, game, card, each)
    return menu


def _use(game: Game, card: Card, used: Ability) -> Play[None]:
    game.say(card.controller, "uses {} to {}", card, used.words)
    if used.once_per_turn:
        card.used_on_turn = game.turn
    yield from used.cost.pay(game, card.controller, card)
    yield from game.checkpoint()
    yield from used.resolve(card, game) or ()
    yield from game.checkpoint()
