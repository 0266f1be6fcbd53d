"""Prices, and paying them with Eddies and Legends."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from engine.core.play.questions import Option, Play
from engine.games.cyberpunk.rules.model.card import Card
from engine.games.cyberpunk.rules.model.events import Ability
from engine.games.cyberpunk.rules.model.player import Player
from engine.games.cyberpunk.rules.model.state import State
from engine.games.cyberpunk.rules.verbs import field

CALL_PRICE = 1
FOR_FREE = ("pay", 0)


def price(game: State, card: Card, surcharge: int = 0) -> int:
    """What playing the card takes just now. Discounts stop at 1 €$."""
    cost = card.cost or 0
    due = cost + surcharge - card.own_discount(game)
    for source in game.listeners["discount"]:
        due -= source.discount(game, card)
    return due if due > 0 else min(cost, 1)


def solo_prices(game: State, legend: Card) -> list[int]:
    """What going solo may take, the least first: each offer of a discount can be taken or left."""
    surcharge = sum([source.solo_surcharge(game, legend) for source in game.listeners["solo_surcharge"]])
    if not game.listeners["solo_offer"]:
        return [price(game, legend, surcharge)]
    changes = {surcharge}
    for source in game.listeners["solo_offer"]:
        changes |= {change - source.solo_offer(game, legend) for change in changes}
    return sorted({price(game, legend, change) for change in changes})


def may_call_for_free(game: State, player: Player) -> bool:
    return any(source.waives_call(game, player) for source in game.listeners["waives_call"])


def ability_price(ability: Ability, player: Player) -> int:
    return max(0, ability.eddies - (ability.discount(player) if ability.discount else 0))


def pay(
    game: State,
    player: Player,
    amount: int,
    *,
    about: Card | None = None,
    dearer: Sequence[int] = (),
    or_free: bool = False,
) -> Play[None]:
    """Spend `amount` Eddies and Legends, asking if there is more than one way.

    `about` is the card paid for, and `dearer` the other prices that the player may choose to pay.
    """
    if not amount:
        return
    able = {legend.label: legend for legend in player.paying_legends()}
    alike = tuple([label for label, legend in able.items() if not legend.piece.known and legend is not about])
    ways, pointless = _ways(amount, tuple(dearer), or_free, player.ready_eddies, tuple(able), alike)
    way = next(iter(ways))
    if len(ways) > 1:
        routine = len(ways) - len(pointless) == 1
        prompt = f"Call for free, or pay {amount} €$" if or_free else f"Choose how to pay {amount} €$"
        way = yield from player.ask(prompt, ways, pointless=pointless, since=2 if routine else 1, routine=routine)
    eddies, legends = int(way[1]), [able[str(label)] for label in way[2:]]
    player.ready_eddies -= eddies
    if way != FOR_FREE:
        game.say(player.seat, "pays with {}", [_eddies(eddies), *legends] if eddies else legends)
    for legend in legends:
        field.spend(game, legend, quietly=True)


def pay_for_call(game: State, legend: Card) -> Play[None]:
    """A Call that may be free may still be paid for, since spending a Legend can set off its Gear."""
    return pay(game, legend.controller, CALL_PRICE, about=legend, or_free=may_call_for_free(game, legend.controller))


@lru_cache(maxsize=4096)
def _ways(
    amount: int, dearer: tuple[int, ...], or_free: bool, eddies: int, legends: tuple[str, ...], alike: tuple[str, ...]
) -> tuple[Mapping[Option, Option], frozenset[Option]]:
    """Every way to pay, and the pointless ones among them.

    Face-down Legends that nobody has seen are `alike`, so one may as well spend them from the left.
    """
    ways: list[Option] = [FOR_FREE] if or_free else []
    pointless = set()
    for total in (amount, *dearer):
        for count in range(max(0, total - eddies), min(total, len(legends)) + 1):
            for spent in combinations(legends, count):
                ways.append(("pay", total - count, *spent))
                hidden = tuple(label for label in spent if label in alike)
                if total != amount or hidden != alike[: len(hidden)]:
                    pointless.add(ways[-1])
    return {way: way for way in ways}, frozenset(pointless)


def may_pay(game: State, player: Player, amount: int) -> Play[bool]:
    if player.funds() < amount or not (yield from player.may(("pay-extra", amount), f"You may pay {amount} €$")):
        return False
    yield from pay(game, player, amount)
    return True


def ready_eddies(game: State, player: Player, count: int) -> None:
    if count := min(count, len(player.eddies) - player.ready_eddies):
        player.ready_eddies += count
        game.say(player.seat, "readies {}", _eddies(count))


def _eddies(count: int) -> str:
    return "1 Eddie" if count == 1 else f"{count} Eddies"
