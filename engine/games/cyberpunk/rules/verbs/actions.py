"""What a player does of their own accord, attacks apart: selling, playing, Calling and activating."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.core.play.choices import Menu, name_options
from engine.core.play.questions import Play
from engine.games.cyberpunk.rules.model.card import GEAR, PROGRAM, Card
from engine.games.cyberpunk.rules.model.events import ACTIVATED, PLAY, Ability, Event
from engine.games.cyberpunk.rules.model.pieces import RESOLVING, TRASH
from engine.games.cyberpunk.rules.model.player import DECLINE, Player
from engine.games.cyberpunk.rules.model.state import State
from engine.games.cyberpunk.rules.model.traits import GO_SOLO, QUICK
from engine.games.cyberpunk.rules.verbs import deck, field, legends, payment, pending

# A function of the game, followed by its other arguments.
Action = tuple[Callable[..., Play[None] | None], *tuple[Any, ...]]


def offer_main_actions(game: State, player: Player, menu: Menu[Action | None]) -> None:
    funds = player.funds()
    sells_any = not player.has_sold and game.board.options["sell_any_card"]
    discounted = game.listeners["discount"]
    # This is the verifier's hottest loop, and most cards go for their printed cost.
    for piece in player.piles["hand"].cards if funds or not player.has_sold else ():
        card = piece.card
        if sells_any or (card.sell_tag and not player.has_sold):
            menu["sell", card.name] = (deck.sell, card)
        if funds:
            due = payment.price(game, card) if discounted or card.has_own_discount else card.cost or 0
            if due <= funds and (card.type != GEAR or player.has_host()):
                menu["play", card.name] = (play, card)
    for legend in player.legends if funds else ():
        if legend.cost is not None:
            if payment.price(game, legend) <= funds:
                menu["play", legend.label] = (play_legend, legend, False)
            if legend.keywords & GO_SOLO and payment.solo_prices(game, legend)[0] <= funds:
                menu["go-solo", legend.label] = (play_legend, legend, True)
    _offer_calls(game, player, funds, menu)
    _offer_abilities(game, player, funds, menu, quick_only=False)


def offer_reactions(game: State, player: Player, menu: Menu[Action | None]) -> None:
    funds = player.funds()
    if funds:
        for card in player.hand:
            if card.keywords & QUICK and payment.price(game, card) <= funds:
                menu["play", card.name] = (play, card)
    _offer_calls(game, player, funds, menu)
    _offer_abilities(game, player, funds, menu, quick_only=True)


def _offer_calls(game: State, player: Player, funds: int, menu: Menu[Action | None]) -> None:
    if not player.has_called and (funds or payment.may_call_for_free(game, player)):
        for legend in player.face_down():
            menu["call", legend.label] = (legends.call, legend)


def _offer_abilities(game: State, player: Player, funds: int, menu: Menu[Action | None], *, quick_only: bool) -> None:
    for source in game.listeners[ACTIVATED]:
        bearer = source.bearer
        if source.controller is not player or bearer.spent or bearer.lagging:
            continue
        # A Legend spent for its effect cannot also pay for it.
        spare = funds - (bearer.sell_tag and not bearer.is_unit)
        for number, ability in enumerate(source.texts[ACTIVATED], 1):
            if (ability.quick or not quick_only) and payment.ability_price(ability, player) <= spare:
                menu["activate", source.label, number] = (activate, source, ability)


def activate(game: State, source: Card, ability: Ability) -> Play[None]:
    player = source.controller
    game.say(player.seat, "activates {}", source)
    game.resolving = source
    field.spend(game, source.bearer, quietly=True)
    yield from payment.pay(game, player, payment.ability_price(ability, player))
    if steps := ability.method(source, game):
        yield from steps
    game.resolving = None


def choose_and_play(
    game: State,
    player: Player,
    among: Sequence[Card],
    *,
    free: bool = True,
    optional: bool = False,
    secret: bool = False,
    hosts: Sequence[Card] | None = None,
    then_bottom: bool = False,
) -> Play[Card | None]:
    """Play a card by an effect. Pass `secret` when `among` was picked out of a hand or a deck."""
    has_host = bool(player.hosts() if hosts is None else hosts)
    able = [
        card
        for card in reversed(among)
        if (has_host or card.type != GEAR) and (free or payment.price(game, card) <= player.funds())
    ]
    named = name_options(able, lambda card: ("play", card.name, card.piece.pile.key), player.tell_apart)
    menu: Menu[Card | None] = {**named}
    if not menu and not secret:
        return None
    # A player may always decline to pay a cost, and so not to play the card.
    pointless = [DECLINE] if menu and not free and not optional else []
    if optional or not free or not menu:
        menu[DECLINE] = None
    if chosen := (yield from player.ask("Choose a card to play", menu, pointless=pointless)):
        yield from play(game, chosen, free=free, hosts=hosts, then_bottom=then_bottom)
    return chosen


def play(
    game: State, card: Card, *, free: bool = False, hosts: Sequence[Card] | None = None, then_bottom: bool = False
) -> Play[None]:
    """Play a card from hand, trash or deck. `hosts` narrows where a Gear may go; `then_bottom` is for a Program."""
    player = card.controller
    due = 0 if free else payment.price(game, card)
    game.move(card, RESOLVING)
    game.say(player.seat, "plays {} for free" if free else "plays {}", card)
    game.board.note_played(player.seat, card.piece)
    yield from payment.pay(game, player, due)
    if card.type == PROGRAM:
        pending.happen(game, Event(PLAY, player, card))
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
        menu = player.menu("equip", player.hosts() if hosts is None else hosts)
        field.attach(game, card, (yield from player.ask(f"Choose a host for {card}", menu)))
    else:
        field.take_the_field(game, card)
    game.listeners.add(card)
    pending.happen(game, Event(PLAY, player, card))


def play_legend(game: State, legend: Card, solo: bool) -> Play[None]:
    player = legend.controller
    game.say(player.seat, "goes solo with {}" if solo else "plays {}", legend)
    least, *dearer = payment.solo_prices(game, legend) if solo else [payment.price(game, legend)]
    yield from payment.pay(game, player, least, dearer=dearer)
    field.take_the_field(game, legend)
    field.renumber_legends(game, player)
    if solo:
        legend.spent = False
        legend.went_solo = True
    pending.happen(game, Event(PLAY, player, legend))
