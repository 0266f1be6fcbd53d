"""The Corp's cards in play: installing, rezzing, advancing and scoring."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from engine.games.netrunner.rules import moves
from engine.games.netrunner.rules.credits import ADVANCEMENT, INSTALLING
from engine.games.netrunner.rules.printed import AGENDA, ASSET, ICE, UPGRADE
from engine.games.netrunner.rules.questions import naming
from engine.games.netrunner.rules.timing.events import ADVANCE, INSTALL, REZ, SCORE, Happening
from engine.games.netrunner.rules.zones import NEW_REMOTE, Server

if TYPE_CHECKING:
    from engine.core.play.questions import Option
    from engine.games.netrunner.rules.card import Card
    from engine.games.netrunner.rules.game import Game
    from engine.games.netrunner.rules.questions import Menu, Play


def destinations(game: Game, card: Card) -> list[Server | None]:
    """Where the card could be installed; None is a new remote server."""
    servers = game.corp.servers
    if card.only_in:
        return [server for server in servers if server.name in card.only_in]
    if card.type in (ICE, UPGRADE):
        return [*servers, None]
    return [*servers[3:], None] if card.type in (AGENDA, ASSET) else []


def placements(game: Game, cards: Iterable[Card]) -> dict[Option, tuple[Card, Server | None]]:
    found: dict[Option, tuple[Card, Server | None]] = {}
    for card in cards:
        name, *origin = naming(card)
        for server in destinations(game, card):
            found.setdefault(("install", name, server.name if server else NEW_REMOTE, *origin), (card, server))
    return found


def may_install_in_server(game: Game, prompt: str, cards: Iterable[Card]) -> Play[bool]:
    menu: Menu = {option: partial(install, game, *where) for option, where in placements(game, cards).items()}
    return game.offer(game.corp, prompt, menu)


def install(
    game: Game, card: Card, server: Server | None, *, free: bool = False, behind: Card | None = None
) -> Play[Card]:
    """Install a Corp card facedown. Ice goes outermost, or directly inward from the ice that it is put `behind`."""
    corp, is_ice = game.corp, card.type == ICE
    if server is None:
        corp.remotes_made += 1
        server = Server(game.board, corp.seat, f"Server {corp.remotes_made}")
        corp.servers.append(server)
    inward = server.ice[: server.ice.index(behind)] if behind else []
    pile, source = server.ice_pile if is_ice else server.root_pile, card.piece.pile
    if pile.cards:
        yield from _trash_like_cards(game, card, server, free)
    if is_ice and not free:
        yield from game.pay(corp, len(pile.cards), INSTALLING, card)
    card = game.move(card, pile, face_up=False, at=sum(ice.here for ice in inward) if behind else None)
    card.server, card.installed, card.installed_on_turn = server, True, game.turn
    if behind and game.run:
        game.run.ice_arrives_behind(behind)
    game.board.note_played(corp.seat, card.piece)
    game.say(corp, "installs {} from {}", card, game.title_of(source))
    yield from game.announce(Happening(INSTALL, card, server))
    return card


def _trash_like_cards(game: Game, card: Card, server: Server, free: bool) -> Play[None]:
    # Asked for as long as any card is there, so that the question tells nothing of what must go.
    while there := server.ice if card.type == ICE else server.root:
        if card.type == ICE:
            fits = free or game.can_pay(game.corp, len(there), INSTALLING, card)
        else:
            fits = not any(_exclusive(card, other) for other in there)
        prompt = f"Trash a card of {server} before installing?" if fits else f"Trash a card of {server} to make room"
        old = yield from game.choose(game.corp, "trash", prompt, there, optional=fits)
        if old is None:
            return
        game.scrap(old)


def _exclusive(one: Card, other: Card) -> bool:
    return UPGRADE not in (one.type, other.type) or "region" in one.subtypes & other.subtypes


def rez_cost(game: Game, card: Card) -> int:
    cost = card.cost
    for source in game.listeners["rez_cost_change"]:
        cost += source.rez_cost_change(game, card)
    return max(0, cost)


def can_rez(game: Game, card: Card) -> bool:
    return game.can_pay(game.corp, rez_cost(game, card)) and not (card.forfeit_to_rez and not game.corp.score_area)


def rez(game: Game, card: Card, *, free: bool = False) -> Play[None]:
    cost = rez_cost(game, card)
    # It is turned up first, since how it is paid for could tell which card it is.
    yield from game.board.turn_up(card.piece)
    game.say(game.corp, "rezzes {} in {}" if card.type != ICE else "rezzes {} protecting {}", card, card.server)
    moves.activate(game, card)
    if not free:
        yield from game.pay(game.corp, cost)
        if card.forfeit_to_rez:
            yield from game.forfeit_one(game.corp)
    yield from game.announce(Happening(REZ, card, card.server))


def may_rez_ice_for_free(game: Game) -> Play[None]:
    prompt = "Rez a piece of ice for free?"
    if ice := (yield from game.choose(game.corp, "rez", prompt, game.corp.unrezzed_ice(), optional=True)):
        yield from rez(game, ice, free=True)


def derez(game: Game, card: Card) -> None:
    if card.active:
        game.say(None, "{} is derezzed", card)
        moves.deactivate(game, card)
        game.board.turn_down(card.piece)


def advance(game: Game, card: Card) -> Play[bool]:
    card.counters[ADVANCEMENT] = card.count(ADVANCEMENT) + 1
    game.say(game.corp, "advances {}", card)
    return game.announce(Happening(ADVANCE, card, card.server))


def place_advancements(game: Game, amount: int, cards: int = 1, *, optional: bool = False) -> Play[None]:
    """Put counters on cards that can be advanced, which is not advancing them."""
    corp, prompt = game.corp, f"Place {amount} advancement on a card"
    targets = yield from game.choose_several(
        corp, "place", prompt, corp.advanceable(), cards, optional=optional, secret=bool(corp.installed())
    )
    for card in targets:
        game.place(card, ADVANCEMENT, amount)


def requirement(game: Game, agenda: Card) -> int:
    changes = [source.requirement_change(game, agenda) for source in game.listeners["requirement_change"]]
    return agenda.requirement + sum(changes)


def can_score(game: Game, agenda: Card) -> bool:
    return agenda.count(ADVANCEMENT) >= requirement(game, agenda) and not any(
        source.forbids_scoring(game, agenda) for source in game.listeners["forbids_scoring"]
    )


def score(game: Game, agenda: Card) -> Play[bool]:
    scored = game.move(agenda, game.corp.score_area)
    moves.activate(game, scored)
    game.say(game.corp, "scores {} from {}, and has {}", scored, agenda.server, game.points_of(game.corp))
    return game.announce(Happening(SCORE, scored, agenda.server))
