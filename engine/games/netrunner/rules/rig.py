"""Installing the Runner's cards: costs, hosts and memory."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from engine.games.netrunner.rules import moves
from engine.games.netrunner.rules.credits import INSTALLING
from engine.games.netrunner.rules.printed import EVENT, PROGRAM
from engine.games.netrunner.rules.timing.events import INSTALL, Happening

if TYPE_CHECKING:
    from engine.core.play.questions import Option
    from engine.games.netrunner.rules.card import Card
    from engine.games.netrunner.rules.game import Game
    from engine.games.netrunner.rules.questions import Menu, Play


def install_cost(game: Game, card: Card, discount: int = 0) -> int:
    cost = card.cost - discount - card.own_discount(game)
    for source in game.listeners["install_cost_change"]:
        cost += source.install_cost_change(game, card)
    return max(0, cost)


def first_install_among(game: Game, card: Card, *types: str) -> bool:
    """Whether the card would be this turn's first to be installed of these types."""
    return card.type in types and not any(past.subject.type in types for past in game.happened(INSTALL))


def can_afford(game: Game, card: Card, discount: int = 0) -> bool:
    return game.can_pay(game.runner, install_cost(game, card, discount), INSTALLING, card)


def placements(game: Game, cards: Iterable[Card], discount: int = 0) -> dict[Option, tuple[Card, Card | None]]:
    """Each card that the Runner can pay for, with each host that it could have."""
    found: dict[Option, tuple[Card, Card | None]] = {}
    for card in cards:
        if card.type == EVENT or not can_afford(game, card, discount):
            continue
        hosts = card.hosts(game)
        if hosts is None:
            found.setdefault(("install", card.name), (card, None))
            hosts = [host for host in game.runner.active_cards if host.hosted_memory and _could_carry(host, card)]
        for host in hosts:
            found.setdefault(("install", card.name, host.ref), (card, host))
    return found


def install_one(
    game: Game, prompt: str, cards: Iterable[Card], *, discount: int = 0, optional: bool = False
) -> Play[bool]:
    menu: Menu = {
        option: partial(install, game, *where, discount) for option, where in placements(game, cards, discount).items()
    }
    return game.offer(game.runner, prompt, menu, optional=optional)


def install(game: Game, card: Card, host: Card | None = None, discount: int = 0) -> Play[None]:
    runner = game.runner
    card = game.move(card, runner.play_area)
    game.say(runner, "installs {} on {}" if host else "installs {}", card, host)
    if card.type == PROGRAM:
        yield from _trash_like_cards(game, card, host)
    yield from game.pay(runner, install_cost(game, card, discount), INSTALLING, card)
    card = game.move(card, runner.rig[card.type])
    card.host, card.installed, card.installed_on_turn = host, True, game.turn
    moves.activate(game, card)
    game.board.note_played(runner.seat, card.piece)
    yield from game.announce(Happening(INSTALL, card))


def _could_carry(host: Card, card: Card) -> bool:
    return card.type == PROGRAM and card.memory <= host.hosted_memory and host.can_host(card)


def _trash_like_cards(game: Game, card: Card, host: Card | None) -> Play[None]:
    runner = game.runner
    bearers, bearer = [], host
    while bearer is not None:
        bearers.append(bearer)
        bearer = bearer.host
    while programs := [program for program in runner.installed(PROGRAM) if program not in bearers]:
        if host and host.hosted_memory:
            room = host.hosted_memory - sum(program.memory for program in programs if program.host is host)
        else:
            room = runner.free_memory()
        fits = card.memory <= room
        prompt = f"Trash a program before installing {card.name}?" if fits else f"Trash a program to fit {card.name}"
        old = yield from game.choose(runner, "trash", prompt, programs, optional=fits)
        if old is None:
            return
        game.scrap(old)
