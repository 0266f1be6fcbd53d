"""Costs that are more than credits: those of abilities, nested costs, and additional costs."""

from collections.abc import Sequence
from typing import TypeAlias, TypeVar

from engine.core.play.questions import SKIP, Play
from engine.games.netrunner.rules.model.objects import Card, Player
from engine.games.netrunner.rules.model.state import Quote, State, counted
from engine.games.netrunner.rules.model.text import FREE, Cost
from engine.games.netrunner.rules.verbs.choices import ROUTINE
from engine.games.netrunner.rules.verbs.credits import ANYTHING_ELSE, USING, can_pay, pay, spend_counters
from engine.games.netrunner.rules.verbs.moves import scrap
from engine.games.netrunner.rules.verbs.reactions import catch_up

T = TypeVar("T")
ExtraCosts: TypeAlias = Sequence[tuple[Card, Cost]]
"""Each with the card that asks for it."""


def payable(game: State, player: Player, card: Card, cost: Cost) -> bool:
    return (
        player.clicks >= cost.clicks
        and (cost.counter is None or card.count(cost.counter) >= cost.counters)
        and (cost.also is None or bool(cost.also.possible(card, game)))
        and can_pay(game, player, cost.credits, USING, card, stealth=cost.stealth)
    )


def pay_cost(game: State, player: Player, card: Card, cost: Cost) -> Play[None]:
    player.clicks -= cost.clicks
    if cost.counter:
        spend_counters(game, card, cost.counter, cost.counters)
    if cost.credits:
        yield from pay(game, player, cost.credits, USING, card, stealth=cost.stealth)
    if cost.also:
        yield from cost.also.make(card, game) or ()
    if cost.trash and card.here:
        scrap(game, card, by=player)


def may(
    game: State, card: Card, words: str, cost: Cost = FREE, *, player: Player | None = None, useful: object = True
) -> Play[bool]:
    """Whether its controller, or that player, takes up an optional ability and pays its nested cost.

    One who cannot pay is not asked, so the cost must be one that both players can judge. If all can see that it is
    not `useful`, the question is routine.
    """
    player = player or card.controller
    if cost is not FREE and not payable(game, player, card, cost):
        return False
    yes, prompt = ("use", card.ref if card.here else card.name, words), f"{card.name}: {words}?"
    if useful:
        asking = player.may(yes, prompt)
    else:
        asking = player.ask(prompt, {SKIP: False, yes: True}, pointless=[yes], **ROUTINE)
    used = yield from asking if cost is FREE else quoting(game, asking, lambda option: [(card, cost)] * (option == yes))
    if used:
        game.say(player, "uses {} to {}" if player is card.controller else "chooses, for {}, to {}", card, words)
        if player is card.controller:
            card.used_on_turn = game.turn
        yield from pay_cost(game, player, card, cost)
        yield from catch_up(game)
    return used


def quoting(game: State, asking: Play[T], quote: Quote) -> Play[T]:
    """Ask one question, whose buttons show these prices."""
    game.quote = quote
    try:
        return (yield from asking)
    finally:
        game.quote = None


def extra_costs(game: State, act: str, thing: object) -> ExtraCosts:
    """The additional costs to do that with a card or a server: see `Source.extra_cost`."""
    costs = []
    if isinstance(thing, Card) and act in thing.extra_costs and not thing.blank:
        costs.append((thing, thing.extra_costs[act]))
    for source in game.listeners["extra_cost"]:
        if (cost := source.extra_cost(game, act, thing)) and cost != FREE:
            costs.append((source.card, cost))
    return costs


def can_pay_all(
    game: State,
    player: Player,
    costs: ExtraCosts,
    credits: int = 0,
    purpose: str = ANYTHING_ELSE,
    card: Card | None = None,
    *,
    clicks: int = 0,
) -> bool:
    """Whether the player can pay them, on top of those credits and clicks."""
    if not costs:
        return player.clicks >= clicks and can_pay(game, player, credits, purpose, card)
    return (
        player.clicks >= clicks + _clicks(costs)
        and all(cost.also is None or cost.also.possible(source, game) for source, cost in costs)
        and can_pay(game, player, credits + _credits(costs), purpose, card)
    )


def pay_all(
    game: State, player: Player, costs: ExtraCosts, purpose: str = ANYTHING_ELSE, card: Card | None = None
) -> Play[None]:
    if not costs:
        return
    outer, game.resolving = game.resolving, costs[0][0]
    if clicks := _clicks(costs):
        player.clicks -= clicks
        game.say(player, "spends {} more", counted(clicks, "click"))
    yield from pay(game, player, _credits(costs), purpose, card)
    for source, cost in costs:
        if cost.also:
            game.resolving = source
            yield from cost.also.make(source, game) or ()
    game.resolving = outer


def in_words(costs: ExtraCosts) -> str:
    parts = [
        counted(amount, unit) for amount, unit in ((_credits(costs), "credit"), (_clicks(costs), "click")) if amount
    ]
    return " and ".join(parts + [cost.also.words or f"what {source.name} asks" for source, cost in costs if cost.also])


def _clicks(costs: ExtraCosts) -> int:
    return max(0, sum(cost.clicks for _, cost in costs))


def _credits(costs: ExtraCosts) -> int:
    return sum(cost.credits for _, cost in costs)
