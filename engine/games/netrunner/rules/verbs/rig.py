"""Installing the Runner's cards: costs, hosts and memory."""

from collections.abc import Iterable
from functools import partial

from engine.core.play.questions import Option, Play
from engine.games.netrunner.rules.model.events import INSTALL, Happening
from engine.games.netrunner.rules.model.objects import Card
from engine.games.netrunner.rules.model.selectors import Cards
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.printed import EVENT, PROGRAM
from engine.games.netrunner.rules.verbs.choices import Offers, offer
from engine.games.netrunner.rules.verbs.credits import INSTALLING, can_pay, pay
from engine.games.netrunner.rules.verbs.moves import activate, move, scrap
from engine.games.netrunner.rules.verbs.reactions import announce


def install_cost(game: State, card: Card, discount: int = 0) -> int:
    cost = card.cost - discount - card.own_discount(game)
    for source in game.listeners["install_cost_change"]:
        cost += source.install_cost_change(game, card)
    return max(0, cost)


def first_install_among(game: State, card: Card, *types: str) -> bool:
    """Whether the card would be this turn's first to be installed of these types."""
    return card.type in types and not any(past.subject.type in types for past in game.happened(INSTALL))


def can_afford(game: State, card: Card, discount: int = 0) -> bool:
    return can_pay(game, game.runner, install_cost(game, card, discount), INSTALLING, card)


def rig_placements(game: State, cards: Iterable[Card], discount: int = 0) -> dict[Option, tuple[Card, Card | None]]:
    """Each card that the Runner can pay for, with each host that it could have."""
    found: dict[Option, tuple[Card, Card | None]] = {}
    for card in cards:
        if card.type == EVENT or not can_afford(game, card, discount):
            continue
        if card.goes_on:
            hosts = card.goes_on.find(game)
        else:
            found.setdefault(("install", card.name), (card, None))
            hosts = [host for host in game.runner.active_cards if host.hosted_memory and _could_carry(host, card)]
        for host in hosts:
            found.setdefault(("install", card.name, host.ref), (card, host))
    return found


def install_from(game: State, cards: Cards, *, discount: int = 0, optional: bool = False) -> Play[bool]:
    """Whether the Runner installs one of the cards."""
    offers = Offers()
    for option, (card, host) in rig_placements(game, cards.find(game), discount).items():
        offers[option] = partial(install_in_rig, game, card, host, discount)
    prompt = f"Install {cards.noun}{f' for {discount} less' if discount else ''}{'?' * optional}"
    return offer(game, game.runner, prompt, offers, optional=optional)


def install_in_rig(game: State, card: Card, host: Card | None = None, discount: int = 0) -> Play[None]:
    runner = game.runner
    card = move(game, card, runner.play_area)
    game.say(runner, "installs {} on {}" if host else "installs {}", card, host)
    if card.type == PROGRAM:
        yield from _trash_like_cards(game, card, host)
    yield from pay(game, runner, install_cost(game, card, discount), INSTALLING, card)
    card = move(game, card, runner.rig[card.type])
    card.host, card.installed, card.installed_on_turn = host, True, game.turn
    activate(game, card)
    game.board.note_played(runner.seat, card.piece)
    yield from announce(game, Happening(INSTALL, card))


def _could_carry(host: Card, card: Card) -> bool:
    return card.type == PROGRAM and card.memory <= host.hosted_memory and host.can_host(card)


def _trash_like_cards(game: State, card: Card, host: Card | None) -> Play[None]:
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
        old = yield from runner.choose("trash", programs, prompt, optional=fits)
        if old is None:
            return
        scrap(game, old)
