"""Paid abilities: paying their costs, offering them, and passing priority back and forth."""

from collections.abc import Callable
from functools import partial

from engine.core.play.questions import PASS, SKIP, Decision, Play
from engine.games.netrunner.rules.model.objects import Card, Player
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.model.text import Ability, Cost
from engine.games.netrunner.rules.verbs.choices import Offers
from engine.games.netrunner.rules.verbs.credits import USING, can_pay, pay
from engine.games.netrunner.rules.verbs.moves import scrap
from engine.games.netrunner.rules.verbs.reactions import checkpoint


def payable(game: State, player: Player, card: Card, cost: Cost) -> bool:
    return (
        player.clicks >= cost.clicks
        and (cost.counter is None or card.count(cost.counter) > 0)
        and (cost.also is None or bool(cost.also.possible(card, game)))
        and can_pay(game, player, cost.credits, USING, card)
    )


def pay_cost(game: State, player: Player, card: Card, cost: Cost) -> Play[None]:
    player.clicks -= cost.clicks
    if cost.counter:
        card.counters[cost.counter] -= 1
    if cost.credits:
        yield from pay(game, player, cost.credits, USING, card)
    if cost.also:
        yield from cost.also.make(card, game) or ()
    if cost.trash:
        scrap(game, card)


def usable(game: State, player: Player, kind: str) -> Offers:
    """The player's abilities for a window of that kind."""
    offers = Offers()
    for source in game.listeners[kind]:
        if source.controller is player:
            card = source.card
            for each in source.texts[kind]:
                if (
                    (each.if_ is None or each.if_(card, game))
                    and not (each.once_per_turn and card.used_on_turn == game.turn)
                    and payable(game, player, card, each.cost)
                ):
                    useful = each.useful_if is None or each.useful_if(card, game)
                    offers.add(("use", card.ref, each.words), partial(_use, game, card, each), useful)
    return offers


def give_priority(
    game: State, player: Player, prompt: str, offers_to: Callable[[Player], Offers], *, routine: bool = False
) -> Play[None]:
    """Priority goes back and forth, until one who is handed it does nothing. It starts with this player.

    A log may leave out a pass in a `routine` window, or by a player whose offers are all pointless. After somebody acts
    there, the rest of the window may be left out as well, but is no longer routine.
    """
    run, encounter = game.run, game.encounter
    required, opening = not routine, player is game.active
    while True:
        acted = False
        while (offers := offers_to(player)) or offers.secret:
            matter = offers.matter()
            if required and matter and offers.since == 1:
                option = yield Decision(player.seat, [*offers, PASS], prompt, offers.pointless)
            else:
                idle = routine or not matter
                option = yield Decision(player.seat, [*offers, SKIP], prompt, offers.pointless, SKIP, 2, idle)
                required = required and option == SKIP
            if option not in offers:
                break
            yield from offers[option]()
            if (run and run.ended) or (encounter and encounter.over):
                return
            acted, routine = True, False
        if not acted and not opening:
            return
        player, opening = player.rival, False


def _use(game: State, card: Card, used: Ability) -> Play[None]:
    game.say(card.controller, "uses {} to {}", card, used.words)
    if used.once_per_turn:
        card.used_on_turn = game.turn
    yield from pay_cost(game, card.controller, card, used.cost)
    yield from checkpoint(game)
    yield from used.resolve(card, game) or ()
    yield from checkpoint(game)
