"""Installing the Runner's cards: costs, hosts and memory."""

from collections.abc import Iterable, Sequence

from engine.core.play.questions import Option, Play
from engine.games.netrunner.rules.model.events import INSTALL, Happening
from engine.games.netrunner.rules.model.objects import Card
from engine.games.netrunner.rules.model.selectors import Cards, among
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.model.text import ANY_NUMBER, Cost
from engine.games.netrunner.rules.printed import EVENT, PROGRAM
from engine.games.netrunner.rules.verbs.choices import pick
from engine.games.netrunner.rules.verbs.costs import ExtraCosts, quoting
from engine.games.netrunner.rules.verbs.credits import INSTALLING, can_pay, pay
from engine.games.netrunner.rules.verbs.deck import search
from engine.games.netrunner.rules.verbs.moves import activate, add_to_hand, move, scrap
from engine.games.netrunner.rules.verbs.reactions import announce, catch_up
from engine.games.netrunner.rules.zones import DECK, DISCARD, HOSTED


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


def rig_placements(
    game: State, cards: Iterable[Card], discount: int = 0, onto: Card | None = None
) -> dict[Option, tuple[Card, Card | None]]:
    """Each card that the Runner can pay for, with each host that it could have."""
    found: dict[Option, tuple[Card, Card | None]] = {}
    carriers = [host for host in game.runner.active_cards if host.hosted_memory or host.takes_installs]
    for card in cards:
        if card.type == EVENT or not card.allows(game, INSTALL) or game.forbidden(INSTALL, card):
            continue
        hosts: Sequence[Card | None]
        if card.goes_on:
            hosts = card.goes_on.find(game)
        else:
            hosts = [onto] if onto else [None, *(host for host in carriers if _could_carry(host, card))]
        origin = _origin(card)
        for host in hosts:
            if can_afford(game, card, discount + (host.host_discount if host else 0)):
                words = (card.name, host.ref) if host else (card.name,)
                found.setdefault(("install", *words, *origin), (card, host))
    return found


def runner_installs(
    game: State,
    cards: Cards,
    *,
    optional: bool = False,
    free: bool = False,
    discount: int = 0,
    onto: Card | None = None,
) -> Play[Card | None]:
    """The Runner installs one of the cards. With `onto`, one that needs no other host goes on that card."""
    yield from catch_up(game)
    price = " at no cost" if free else f" for {abs(discount)} {'less' if discount > 0 else 'more'}" if discount else ""
    discount = ANY_NUMBER if free else discount
    placements = rig_placements(game, cards.find(game), discount, onto)
    prompt = f"Install {cards.noun}{price}{'?' * optional}"

    def quote(option: Option) -> ExtraCosts:
        if option not in placements:
            return []
        card, host = placements[option]
        return [(card, Cost(credits=install_cost(game, card, discount + (host.host_discount if host else 0))))]

    if chosen := (yield from quoting(game, pick(game, game.runner, prompt, placements, cards, optional), quote)):
        return (yield from install_in_rig(game, *chosen, discount))
    return None


def search_and_install(game: State, kind: str, *, discount: int = 0) -> Play[Card | None]:
    """From the stack, a card of that type or subtype. Only one that can be installed may be found (CR 8.7.2b)."""
    found = yield from search(
        game,
        game.runner,
        f"a {kind} card to install",
        lambda card: card.is_a(kind) and rig_placements(game, [card], discount),
    )
    return found and (yield from runner_installs(game, among(found.name, [found]), discount=discount))


def install_in_rig(game: State, card: Card, host: Card | None = None, discount: int = 0) -> Play[Card]:
    runner, origin = game.runner, card.piece.pile.zone
    if origin is DECK:
        game.board.note_searched(runner.seat, card.piece)
    card = move(game, card, runner.play_area)
    game.say(runner, "installs {} on {}" if host else "installs {}", card, host)
    if card.type == PROGRAM:
        yield from _trash_like_cards(game, card, host)
    cost = install_cost(game, card, discount + (host.host_discount if host else 0))
    if not can_pay(game, runner, cost, INSTALLING, card):
        # A program that was trashed to make room held some of the credits.
        return add_to_hand(game, card)
    yield from pay(game, runner, cost, INSTALLING, card)
    card = move(game, card, runner.rig[card.type])
    card.host, card.installed, card.installed_on_turn = host, True, game.turn
    activate(game, card)
    game.board.note_played(runner.seat, card.piece)
    yield from announce(game, Happening(INSTALL, card, None, game.run, runner, amount=cost, origin=origin))
    return card


def _origin(card: Card) -> Option:
    """The last word of an option, for a card that may have a copy in the grip."""
    zone = card.piece.pile.zone
    if zone is DISCARD:
        return ("from Heap",)
    return (f"from {card.host.ref}",) if zone is HOSTED and card.host else ()


def _could_carry(host: Card, card: Card) -> bool:
    fits = host.takes_installs or (card.type == PROGRAM and card.memory <= host.hosted_memory)
    return fits and not host.blank and host.can_host(card)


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
        scrap(game, old, by=runner, detail=INSTALLING)
