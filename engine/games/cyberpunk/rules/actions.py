"""What a player does of their own accord, attacks apart: selling, playing, Calling and activating."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from engine.games.cyberpunk.rules import deck, field, legends, payment, pending
from engine.games.cyberpunk.rules.card import GEAR, PROGRAM, Card
from engine.games.cyberpunk.rules.events import PLAY, Ability, Event
from engine.games.cyberpunk.rules.pieces import RESOLVING, TRASH
from engine.games.cyberpunk.rules.questions import DECLINE, Asks, Menu, Play
from engine.games.cyberpunk.rules.traits import GO_SOLO, QUICK

if TYPE_CHECKING:
    from engine.games.cyberpunk.rules.game import Game
    from engine.games.cyberpunk.rules.player import Player

# A function of the game, followed by its other arguments.
Action = tuple[Callable[..., Play | None], *tuple[Any, ...]]


def offer_main_actions(game: Game, player: Player, menu: Menu[Action | None]) -> None:
    funds = player.funds()
    hand = player.hand
    if not player.has_sold:
        any_card = game.board.options["sell_any_card"]
        for card in hand:
            if card.sell_tag or any_card:
                menu["sell", card.name] = (deck.sell, card)
    if funds:
        discounted = game.listeners["discount"]
        for card in hand:
            # Most cards go for their printed cost, and this is the verifier's hottest loop.
            due = payment.price(game, card) if discounted or card.has_own_discount else card.cost or 0
            if due <= funds and (card.type != GEAR or player.has_host()):
                menu["play", card.name] = (play, card)
    for legend in player.legends if funds else ():
        if legend.cost is not None:
            if payment.price(game, legend) <= funds:
                menu["play", legend.label] = (play_legend, legend, False)
            if legend.keywords & GO_SOLO and payment.price(game, legend, solo=True) <= funds:
                menu["go-solo", legend.label] = (play_legend, legend, True)
    _offer_calls(game, player, funds, menu)
    _offer_abilities(game, player, funds, menu, quick_only=False)


def offer_reactions(game: Game, player: Player, menu: Menu[Action | None]) -> None:
    funds = player.funds()
    if funds:
        for card in player.hand:
            if card.keywords & QUICK and payment.price(game, card) <= funds:
                menu["play", card.name] = (play, card)
    _offer_calls(game, player, funds, menu)
    _offer_abilities(game, player, funds, menu, quick_only=True)


def _offer_calls(game: Game, player: Player, funds: int, menu: Menu[Action | None]) -> None:
    if not player.has_called and (funds or payment.may_call_for_free(game, player)):
        for legend in player.face_down():
            menu["call", legend.label] = (legends.call, legend)


def _offer_abilities(game: Game, player: Player, funds: int, menu: Menu[Action | None], *, quick_only: bool) -> None:
    for source in game.listeners["abilities"]:
        bearer = source.bearer
        if source.controller is not player or bearer.spent or bearer.lagging:
            continue
        # A Legend spent for its effect cannot also pay for it.
        spare = funds - (bearer.sell_tag and not bearer.is_unit)
        for number, ability in enumerate(source.abilities, 1):
            if (ability.quick or not quick_only) and payment.ability_price(ability, player) <= spare:
                menu["activate", source.label, number] = (activate, source, ability)


def activate(game: Game, source: Card, ability: Ability) -> Play:
    player = source.controller
    game.say(player.seat, "activates {}", source)
    game.resolving = source
    game.spend(source.bearer, quietly=True)
    yield from payment.pay(game, player, payment.ability_price(ability, player))
    if steps := ability.method(source, game):
        yield from steps
    game.resolving = None


def play_one(
    game: Game,
    player: Player,
    among: Sequence[Card],
    *,
    free: bool = True,
    optional: bool = False,
    secret: bool = False,
    hosts: Sequence[Card] | None = None,
    then_bottom: bool = False,
) -> Asks[Card | None]:
    """Play a card by an effect. Pass `secret` when `among` was picked out of a hand or a deck."""
    has_host = bool(player.hosts() if hosts is None else hosts)
    menu: Menu[Card | None] = {
        ("play", card.name, card.piece.pile.key): card
        for card in among
        if (has_host or card.type != GEAR) and (free or payment.price(game, card) <= player.funds())
    }
    if not menu and not secret:
        return None
    if optional or not menu:
        menu[DECLINE] = None
    if chosen := (yield from game.ask(player, "Choose a card to play", menu)):
        yield from play(game, chosen, free=free, hosts=hosts, then_bottom=then_bottom)
    return chosen


def play(
    game: Game, card: Card, *, free: bool = False, hosts: Sequence[Card] | None = None, then_bottom: bool = False
) -> Play:
    """Play a card from hand, trash or deck. `hosts` narrows where a Gear may go; `then_bottom` is for a Program."""
    player = card.controller
    due = 0 if free else payment.price(game, card)
    game.move(card, RESOLVING)
    game.say(player.seat, "plays {} for free" if free else "plays {}", card)
    game.board.note_played(player.seat, card.piece)
    yield from payment.pay(game, player, due)
    if card.type == PROGRAM:
        game.happen(Event(PLAY, player, card))
        outer, game.resolving = game.resolving, card
        if steps := card.resolve(game):
            yield from steps
        game.resolving = outer
        if then_bottom:
            yield from deck.bury(game, [card])
        else:
            game.move(card, TRASH)
        return
    if card.type == GEAR:
        menu: Menu[Card] = {("equip", host.label): host for host in (player.hosts() if hosts is None else hosts)}
        field.attach(game, card, (yield from game.ask(player, f"Choose a host for {card}", menu)))
    else:
        field.take_the_field(game, card)
    pending.listen(game, card)
    game.happen(Event(PLAY, player, card))


def play_legend(game: Game, legend: Card, solo: bool) -> Play:
    player = legend.controller
    game.say(player.seat, "goes solo with {}" if solo else "plays {}", legend)
    yield from payment.pay(game, player, payment.price(game, legend, solo=solo))
    field.take_the_field(game, legend)
    legends.renumber(game, player)
    if solo:
        legend.spent = False
        legend.went_solo = True
    game.happen(Event(PLAY, player, legend))
