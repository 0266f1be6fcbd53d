"""Prices, and paying them with Eddies and Legends."""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING

from engine.games.cyberpunk.rules.questions import Asks, Menu, Play

if TYPE_CHECKING:
    from engine.games.cyberpunk.rules.card import Card
    from engine.games.cyberpunk.rules.events import Ability
    from engine.games.cyberpunk.rules.game import Game
    from engine.games.cyberpunk.rules.player import Player

CALL_PRICE = 1
FOR_FREE = ("pay", 0)


def price(game: Game, card: Card, *, solo: bool = False) -> int:
    """What playing the card takes just now. Discounts stop at 1 €$."""
    cost = card.cost or 0
    due = cost - card.own_discount(game)
    for source in game.listeners["discount"]:
        due -= source.discount(game, card)
    if solo:
        for source in game.listeners["solo_surcharge"]:
            due += source.solo_surcharge(game, card)
    return due if due > 0 else min(cost, 1)


def may_call_for_free(game: Game, player: Player) -> bool:
    return any(source.waives_call(game, player) for source in game.listeners["waives_call"])


def ability_price(ability: Ability, player: Player) -> int:
    return max(0, ability.eddies - (ability.discount(player) if ability.discount else 0))


def pay(game: Game, player: Player, amount: int, *, about: Card | None = None) -> Play:
    """Spend `amount` Eddies and Legends, asking only if there is more than one way. `about` is the card paid for."""
    if not amount:
        return
    legends: tuple[Card, ...] = ()
    if able := player.paying_legends():
        ways = _ways(player, amount, able, about)
        if len(ways) > 1:
            legends = yield from game.ask(player, f"Choose how to pay {amount} €$", ways)
        else:
            (legends,) = ways.values()
    _spend(game, player, amount, legends)


def pay_for_call(game: Game, legend: Card) -> Play:
    """A Call that may be free may still be paid for, since spending a Legend can set off its Gear."""
    player = legend.controller
    if not may_call_for_free(game, player):
        yield from pay(game, player, CALL_PRICE, about=legend)
    elif player.funds():
        ways: Menu[tuple[Card, ...] | None] = {FOR_FREE: None}
        ways.update(_ways(player, CALL_PRICE, player.paying_legends(), legend))
        if (legends := (yield from game.ask(player, f"Call for free, or pay {CALL_PRICE} €$", ways))) is not None:
            _spend(game, player, CALL_PRICE, legends)


def _spend(game: Game, player: Player, amount: int, legends: tuple[Card, ...]) -> None:
    eddies = amount - len(legends)
    player.ready_eddies -= eddies
    game.say(player.seat, "pays with {}", [_eddies(eddies), *legends] if eddies else legends)
    for legend in legends:
        game.spend(legend, quietly=True)


def _ways(player: Player, amount: int, able: list[Card], about: Card | None) -> Menu[tuple[Card, ...]]:
    # Face-down Legends that nobody has seen are all alike, so they are spent from the left.
    alike = [legend for legend in able if not legend.piece.known and legend is not about]
    ways: Menu[tuple[Card, ...]] = {}
    for count in range(max(0, amount - player.ready_eddies), min(amount, len(able)) + 1):
        for legends in combinations(able, count):
            if len(alike) > 1:
                taken = [legend for legend in legends if legend in alike]
                if taken != alike[: len(taken)]:
                    continue
            ways["pay", amount - count, *[legend.label for legend in legends]] = legends
    return ways


def may_pay(game: Game, player: Player, amount: int) -> Asks[bool]:
    if player.funds() < amount or not (
        yield from game.may(player, "pay-extra", amount, prompt=f"You may pay {amount} €$")
    ):
        return False
    yield from pay(game, player, amount)
    return True


def ready_eddies(game: Game, player: Player, count: int) -> None:
    if count := min(count, len(player.eddies) - player.ready_eddies):
        player.ready_eddies += count
        game.say(player.seat, "readies {}", _eddies(count))


def _eddies(count: int) -> str:
    return "1 Eddie" if count == 1 else f"{count} Eddies"
