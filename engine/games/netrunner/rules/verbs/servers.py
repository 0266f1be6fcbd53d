"""The Corp's cards in play: installing, rezzing, advancing and scoring."""

from collections.abc import Iterable
from functools import partial

from engine.core.play.questions import Option, Play
from engine.games.netrunner.rules.model.events import ADVANCE, INSTALL, REZ, SCORE, Happening
from engine.games.netrunner.rules.model.objects import Card, Server
from engine.games.netrunner.rules.model.selectors import ADVANCEABLE, Cards
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.model.text import ADVANCEMENT
from engine.games.netrunner.rules.printed import ICE, OPERATION, UPGRADE
from engine.games.netrunner.rules.verbs.choices import Offers, choose_several, offer
from engine.games.netrunner.rules.verbs.credits import INSTALLING, can_pay, pay, place_counters
from engine.games.netrunner.rules.verbs.moves import activate, deactivate, forfeit, move, scrap
from engine.games.netrunner.rules.verbs.reactions import announce
from engine.games.netrunner.rules.zones import CENTRALS, NEW_REMOTE


def server_placements(game: State, cards: Iterable[Card]) -> dict[Option, tuple[Card, Server | None]]:
    """Each card with each server that it could be installed in; None is a new remote server."""
    anywhere: list[tuple[str, Server | None]] = [(server.name, server) for server in game.corp.servers]
    anywhere.append((NEW_REMOTE, None))
    found: dict[Option, tuple[Card, Server | None]] = {}
    seen = set()
    for card in cards:
        if card.type == OPERATION or (words := card.words) in seen:
            continue
        seen.add(words)
        name, origin = words[0], words[1:]
        for title, server in anywhere if card.type in (ICE, UPGRADE) else anywhere[len(CENTRALS) :]:
            if not card.only_in or title in card.only_in:
                found[("install", name, title, *origin) if origin else ("install", name, title)] = (card, server)
    return found


def may_install_in_server(game: State, cards: Cards, *, free: bool = False, behind: Card | None = None) -> Play[bool]:
    """Whether the Corp installs one of the cards, anywhere or directly inward from the ice that it must go `behind`."""
    offers = Offers()
    for option, (card, server) in server_placements(game, cards.find(game)).items():
        if behind is None or server is behind.server:
            offers[option] = partial(install_in_server, game, card, server, free=free, behind=behind)
    return offer(game, game.corp, f"Install {cards.noun}{f' behind {behind.ref}' if behind else ''}?", offers)


def install_in_server(
    game: State, card: Card, server: Server | None, *, free: bool = False, behind: Card | None = None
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
        yield from pay(game, corp, len(pile.cards), INSTALLING, card)
    card = move(game, card, pile, face_up=False, at=sum(ice.here for ice in inward) if behind else None)
    card.server, card.installed, card.installed_on_turn = server, True, game.turn
    if behind and game.run:
        game.run.ice_arrives_behind(behind)
    game.board.note_played(corp.seat, card.piece)
    game.say(corp, "installs {} from {}", card, game.title_of(source))
    yield from announce(game, Happening(INSTALL, card, server))
    return card


def _trash_like_cards(game: State, card: Card, server: Server, free: bool) -> Play[None]:
    # Asked for as long as any card is there, so that the question tells nothing of what must go.
    while there := server.ice if card.type == ICE else server.root:
        if card.type == ICE:
            fits = free or can_pay(game, game.corp, len(there), INSTALLING, card)
        else:
            fits = not any(_exclusive(card, other) for other in there)
        prompt = f"Trash a card of {server} before installing?" if fits else f"Trash a card of {server} to make room"
        old = yield from game.corp.choose("trash", there, prompt, optional=fits)
        if old is None:
            return
        scrap(game, old)


def _exclusive(one: Card, other: Card) -> bool:
    return UPGRADE not in (one.type, other.type) or "region" in one.subtypes & other.subtypes


def rez_cost(game: State, card: Card) -> int:
    cost = card.cost
    for source in game.listeners["rez_cost_change"]:
        cost += source.rez_cost_change(game, card)
    return max(0, cost)


def can_rez(game: State, card: Card) -> bool:
    return can_pay(game, game.corp, rez_cost(game, card)) and not (card.forfeit_to_rez and not game.corp.score_area)


def rez(game: State, card: Card, *, free: bool = False) -> Play[None]:
    cost = rez_cost(game, card)
    # It is turned up first, since how it is paid for could tell which card it is.
    yield from game.board.turn_up(card.piece)
    game.say(game.corp, "rezzes {} in {}" if card.type != ICE else "rezzes {} protecting {}", card, card.server)
    activate(game, card)
    if not free:
        yield from pay(game, game.corp, cost)
        if card.forfeit_to_rez:
            yield from forfeit(game, game.corp)
    yield from announce(game, Happening(REZ, card, card.server))


def derez(game: State, card: Card) -> None:
    if card.active:
        game.say(None, "{} is derezzed", card)
        deactivate(game, card)
        game.board.turn_down(card.piece)


def advance(game: State, card: Card) -> Play[bool]:
    card.counters[ADVANCEMENT] = card.count(ADVANCEMENT) + 1
    game.say(game.corp, "advances {}", card)
    return announce(game, Happening(ADVANCE, card, card.server))


def place_advancements(
    game: State, amount: int, cards: Cards = ADVANCEABLE, count: int = 1, *, optional: bool = False
) -> Play[None]:
    """Put that many counters on each of `count` cards, which is not advancing them."""
    prompt = f"Place {amount} advancement on {cards.noun}"
    for card in (yield from choose_several(game, game.corp, "place", cards, count, prompt, optional=optional)):
        place_counters(game, card, ADVANCEMENT, amount)


def requirement(game: State, agenda: Card) -> int:
    changes = [source.requirement_change(game, agenda) for source in game.listeners["requirement_change"]]
    return agenda.requirement + sum(changes)


def can_score(game: State, agenda: Card) -> bool:
    return agenda.count(ADVANCEMENT) >= requirement(game, agenda) and not any(
        source.forbids_scoring(game, agenda) for source in game.listeners["forbids_scoring"]
    )


def score(game: State, agenda: Card) -> Play[bool]:
    scored = move(game, agenda, game.corp.score_area)
    activate(game, scored)
    game.say(game.corp, "scores {} from {}, and has {}", scored, agenda.server, game.points_of(game.corp))
    return announce(game, Happening(SCORE, scored, agenda.server))
