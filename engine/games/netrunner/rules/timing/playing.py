"""Playing events and operations."""

from collections.abc import Sequence

from engine.core.play.questions import Option, Play
from engine.games.netrunner.rules.model.events import PLAY, RESOLVED, Happening
from engine.games.netrunner.rules.model.objects import Card, Player
from engine.games.netrunner.rules.model.selectors import Cards
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.model.text import Cost
from engine.games.netrunner.rules.printed import EVENT, OPERATION
from engine.games.netrunner.rules.verbs.choices import choose_number, pick
from engine.games.netrunner.rules.verbs.costs import ExtraCosts, can_pay_all, extra_costs, pay_all, quoting
from engine.games.netrunner.rules.verbs.credits import PLAYING, funds, pay
from engine.games.netrunner.rules.verbs.moves import activate, move, remove_from_game, to_discard_pile, trashing_of
from engine.games.netrunner.rules.verbs.reactions import announce, catch_up
from engine.games.netrunner.rules.verbs.triggers import note


def play_cost(game: State, card: Card) -> int:
    changes = [source.play_cost_change(game, card) for source in game.listeners["play_cost_change"]]
    return max(0, card.cost - card.own_discount(game) + sum(changes))


def can_play(game: State, card: Card, *, clicks: int = 0) -> bool:
    """With that many clicks spent on the action."""
    return (
        card.type in (EVENT, OPERATION)
        and card.playable(game)
        and can_pay_all(
            game, card.controller, additional_costs(game, card), play_cost(game, card), PLAYING, card, clicks=clicks
        )
    )


def plays(game: State, cards: Sequence[Card], *, clicks: int = 0) -> dict[Option, Card]:
    return {("play", *card.words): card for card in reversed(cards) if can_play(game, card, clicks=clicks)}


def play_from(game: State, player: Player, cards: Cards, *, then_remove: bool = False) -> Play[None]:
    """The player may play one of the cards, and pays its costs."""
    yield from catch_up(game)
    menu = plays(game, cards.find(game))

    def quote(option: Option) -> ExtraCosts:
        card = menu.get(option)
        return [(card, Cost(credits=play_cost(game, card))), *additional_costs(game, card)] if card else []

    if card := (yield from quoting(game, pick(game, player, f"Play {cards.noun}?", menu, cards, True), quote)):
        yield from play_card(game, card, then_remove=then_remove)


def play_card(game: State, card: Card, *, then_remove: bool = False) -> Play[None]:
    player, cost, extras = card.controller, play_cost(game, card), additional_costs(game, card)
    card = move(game, card, player.play_area)
    game.say(player, "plays {}", card)
    game.board.note_played(player.seat, card.piece)
    if (most := card.greatest_x(game)) is not None:
        most = min(most, funds(game, player, PLAYING, card))
        card.x = yield from choose_number(game, player, "x", f"{card.name}: choose X", most)
    yield from pay(game, player, cost + card.x, PLAYING, card)
    if extras:
        yield from pay_all(
            game, player, [(card if by.piece is card.piece else by, extra) for by, extra in extras], PLAYING, card
        )
    activate(game, card)
    yield from announce(game, Happening(PLAY, card, by=player))
    outer, game.resolving = game.resolving, card
    yield from card.resolve(game) or ()
    game.resolving = outer
    yield from catch_up(game)
    if then_remove:
        remove_from_game(game, card)
    elif card.here and not card.stays_in_play:
        to_discard_pile(game, card)
        note(game, trashing_of(game, card, player))
    if "terminal" in card.subtypes:
        game.action_phase_over = True
    note(game, Happening(RESOLVED, card, by=player))
    yield from catch_up(game)


def additional_costs(game: State, card: Card) -> ExtraCosts:
    extras = extra_costs(game, PLAY, card)
    clicks = ("double" in card.subtypes) + 2 * ("triple" in card.subtypes)
    return [(card, Cost(clicks=clicks)), *extras] if clicks else extras
