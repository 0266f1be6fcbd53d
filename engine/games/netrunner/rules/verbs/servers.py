"""The Corp's cards in play: installing, moving, rezzing, advancing and scoring."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

from engine.core.play.choices import Marks
from engine.core.play.questions import Option, Play
from engine.games.netrunner.rules.model.events import ADVANCE, DEREZ, INSTALL, MOVE, NEW_SERVER, REZ, SCORE, Happening
from engine.games.netrunner.rules.model.objects import Card, Server
from engine.games.netrunner.rules.model.selectors import ADVANCEABLE, Cards, among
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.model.text import ADVANCEMENT, ANY_NUMBER, FREE, Cost
from engine.games.netrunner.rules.printed import AGENDA, ICE, OPERATION, UPGRADE
from engine.games.netrunner.rules.verbs.abilities import offer_once_installed
from engine.games.netrunner.rules.verbs.choices import (
    ROUTINE,
    Offers,
    choose,
    choose_server,
    choose_several,
    offer,
    pick,
    told_apart,
)
from engine.games.netrunner.rules.verbs.costs import (
    ExtraCosts,
    can_pay_all,
    extra_costs,
    in_words,
    may,
    pay_all,
    quoting,
)
from engine.games.netrunner.rules.verbs.credits import INSTALLING, REZZING, can_pay, pay, place_counters
from engine.games.netrunner.rules.verbs.deck import look_at_top
from engine.games.netrunner.rules.verbs.moves import activate, deactivate, move, reveal, scrap, to_discard_pile
from engine.games.netrunner.rules.verbs.reactions import announce, catch_up, checkpoint
from engine.games.netrunner.rules.verbs.triggers import note
from engine.games.netrunner.rules.zones import CENTRALS, DECK, HAND, NEW_REMOTE, REMOTE

Where: TypeAlias = Callable[[Card, Server | None], object]
"""Whether a card may go in that server, where None is a new remote server."""

FACEUP = "faceup"


@dataclass(slots=True)
class SharedDiscount:
    """A discount on the total of installing and rezzing, which the Corp divides between the two."""

    left: int

    def share_for_install(self, game: State, card: Card, cost: int) -> Play[int]:
        """By default, all that the install can use."""
        usual = min(self.left, cost)
        shares = [n for n in range(self.left + 1) if can_pay(game, game.corp, cost - n, INSTALLING, card)]
        prompt = f"How much of the discount of {self.left} goes to the install cost?"
        marks: Marks = {**ROUTINE, "default": ("discount", usual)}
        share = yield from game.corp.choose_word("discount", shares, prompt, pointless=set(shares) - {usual}, **marks)
        self.left -= share
        return share


def server_placements(game: State, cards: Iterable[Card]) -> dict[Option, tuple[Card, Server | None, bool]]:
    """Each card with each server that it could be installed in, and whether faceup. None is a new remote server."""
    anywhere: list[tuple[str, Server | None]] = [(server.name, server) for server in game.corp.servers]
    if not game.forbidden(NEW_SERVER, None):
        anywhere.append((NEW_REMOTE, None))
    found: dict[Option, tuple[Card, Server | None, bool]] = {}
    copies: dict[Option, int] = {}
    showing = game.listeners["allows_faceup_install"]
    for card in cards:
        if card.type == OPERATION or ((words := card.words) in copies and card.difference is None):
            continue
        copies[words] = number = copies.get(words, 0) + 1
        name, origin = words[0], words[1:] + (number,) * (number > 1)
        either_way = (
            showing and "public" not in card.subtypes and any(s.allows_faceup_install(game, card) for s in showing)
        )
        for title, server in anywhere if card.type in (ICE, UPGRADE) else anywhere[len(CENTRALS) :]:
            if not card.only_in or _admits(card, title):
                found[("install", name, title, *origin) if origin else ("install", name, title)] = (card, server, False)
                if either_way:
                    found["install", name, title, *origin, FACEUP] = (card, server, True)
    return found


def in_remote_root(card: Card, server: Server | None) -> bool:
    return card.type != ICE and not (server and server.central)


def corp_installs(
    game: State,
    cards: Cards,
    *,
    optional: bool = False,
    free: bool = False,
    discount: int = 0,
    where: Where | None = None,
    behind: Card | None = None,
    total: SharedDiscount | None = None,
) -> Play[Card | None]:
    """The Corp installs one of the cards, anywhere that `where` allows, or directly inward from the ice `behind`."""
    yield from catch_up(game)
    placements = {
        option: (card, server, faceup)
        for option, (card, server, faceup) in server_placements(game, cards.find(game)).items()
        if (behind is None or (server and server is behind.server)) and (where is None or where(card, server))
    }
    prompt = f"Install {cards.noun}{f' behind {behind.ref}' if behind else ''}{'?' * optional}"
    if chosen := (yield from pick(game, game.corp, prompt, placements, cards, optional)):
        return (yield from install_in_server(game, *chosen, free=free, discount=discount, behind=behind, total=total))
    return None


def corp_installs_from_top(game: State, count: int, *, agendas: bool = True) -> Play[Card | None]:
    """The Corp looks at the top of R&D, and may install one of those cards."""
    top = yield from look_at_top(game, game.corp, count)
    seen = among("one of the top cards", top)
    with told_apart(top):
        return (yield from corp_installs(game, seen if agendas else seen.but_no(AGENDA), optional=True))


def install_and_rez(
    game: State,
    cards: Cards,
    *,
    optional: bool = False,
    free: bool = False,
    discount: int = 0,
    where: Where | None = None,
) -> Play[Card | None]:
    """The discount is on the total. A card that is then not rezzed is revealed (CR 8.5.13)."""
    total = SharedDiscount(discount)
    card = yield from corp_installs(
        game, cards, optional=optional, free=free, discount=discount, where=where, total=total
    )
    if (
        card
        and card.here
        and not card.faceup
        and not (yield from rez_if_able(game, card, free=free, discount=total.left))
    ):
        yield from reveal(game, game.corp, [card])
    return card


def install_in_server(
    game: State,
    card: Card,
    server: Server | None,
    faceup: bool = False,
    *,
    free: bool = False,
    discount: int = 0,
    behind: Card | None = None,
    total: SharedDiscount | None = None,
) -> Play[Card]:
    """Install a Corp card. Ice goes outermost, or directly inward from the ice that it is put `behind`."""
    corp, is_ice = game.corp, card.type == ICE
    if server is None:
        corp.remotes_made += 1
        server = Server(game.board, corp.seat, f"Server {corp.remotes_made}")
        corp.servers.append(server)
    inward = server.ice[: server.ice.index(behind)] if behind else []
    pile = server.ice_pile if is_ice else server.root_pile
    if pile.cards:
        yield from _trash_like_cards(game, card, server, len(pile.cards) if free else discount)
    cost = len(pile.cards) if is_ice and not free else 0
    if total and 0 < total.left < ANY_NUMBER and not free:
        discount = yield from total.share_for_install(game, card, cost)
    cost = max(0, cost - discount)
    if cost:
        yield from pay(game, corp, cost, INSTALLING, card)
    installing = _put_in_server(game, card, server, faceup, sum(ice.here for ice in inward) if behind else None)
    if behind and game.run:
        game.run.ice_arrives_behind(behind)
    installing.amount = cost
    return (yield from _announce_install(game, installing))


def _announce_install(game: State, installing: Happening) -> Play[Card]:
    card = installing.subject
    yield from announce(game, installing)
    if installing.origin is not HAND and card.here and not card.faceup and in_remote_root(card, card.server):
        yield from offer_once_installed(game, card)
    return card


def _put_in_server(game: State, card: Card, server: Server, faceup: bool, at: int | None) -> Happening:
    corp, source, public = game.corp, card.piece.pile, "public" in card.subtypes
    if source.zone is DECK:
        game.board.note_searched(corp.seat, card.piece)
    card = move(game, card, server.ice_pile if card.type == ICE else server.root_pile, face_up=faceup or public, at=at)
    card.server, card.installed, card.installed_on_turn = server, True, game.turn
    if public:
        activate(game, card)
    if game.listeners["blanks"]:
        game.disturbed = True
    game.board.note_played(corp.seat, card.piece)
    game.say(corp, "installs {} from {}", card, game.title_of(source))
    return Happening(INSTALL, card, server, game.run, corp, origin=source.zone)


def _trash_like_cards(game: State, card: Card, server: Server, discount: int) -> Play[None]:
    # Asked for as long as any card is there, so that the question tells nothing of what must go.
    while there := server.ice if card.type == ICE else server.root:
        if card.type == ICE:
            fits = can_pay(game, game.corp, len(there) - discount, INSTALLING, card)
        else:
            fits = not any(_exclusive(card, other) for other in there)
        prompt = f"Trash a card of {server} before installing?" if fits else f"Trash a card of {server} to make room"
        old = yield from game.corp.choose("trash", there, prompt, optional=fits)
        if old is None:
            return
        scrap(game, old, by=game.corp, detail=INSTALLING)


def _admits(card: Card, title: str) -> bool:
    return not card.only_in or title in card.only_in or (REMOTE in card.only_in and title not in CENTRALS)


def _exclusive(one: Card, other: Card) -> bool:
    return UPGRADE not in (one.type, other.type) or "region" in one.subtypes & other.subtypes


def fits_in_root(card: Card, server: Server, *, in_place_of: Card | None = None) -> bool:
    """Whether a card may be moved or swapped there. It depends on the facedown cards that are there."""
    if card.type in (ICE, OPERATION) or (server.central and card.type != UPGRADE) or not _admits(card, server.name):
        return False
    return not any(_exclusive(card, other) for other in server.root if other not in (card, in_place_of))


def move_to_server(game: State, card: Card, server: Server) -> None:
    """It stays installed, with all that it hosts. Ice goes outermost."""
    game.say(game.corp, "moves {} to {}", card, server)
    if card.type == ICE and game.run:
        game.run.ice_leaves(card)
    game.board.move(card.piece, server.ice_pile if card.type == ICE else server.root_pile, face_up=card.faceup)
    card.server, game.disturbed = server, True
    note(game, Happening(MOVE, card, server))


def may_move_upgrade(game: State, card: Card) -> Play[None]:
    """To the root of another server."""
    others = [server for server in game.corp.servers if server is not card.server and fits_in_root(card, server)]
    if server := (yield from choose_server(game, game.corp, f"{card.name}: move it?", others, optional=True)):
        move_to_server(game, card, server)


def swap_ice(game: State, one: Card, other: Card) -> None:
    """Both stay installed, with all that they host. The Runner moves only with ice that they are encountering."""
    game.say(None, "{} and {} change places", one, other)
    spots = [(card.server, card.piece.pile, card.piece.pile.cards.index(card.piece)) for card in (other, one)]
    for card, (server, pile, index) in zip((one, other), spots, strict=True):
        game.board.move(card.piece, pile, face_up=card.piece.face_up, at=index)
        card.server = server
    if (run := game.run) and (here := run.ice) in (one, other):
        if game.encounter and game.encounter.ice is here and here.server:
            run.server, run.inward = here.server, here.server.ice.index(here)
        else:
            run.ice = other if here is one else one


def swap_in(game: State, installed: Card, other: Card) -> Play[Card]:
    """Swap an installed card with one from HQ or Archives, which is installed in its place at no cost (CR 8.8.4b)."""
    server, run, pile = installed.server, game.run, other.piece.pile
    assert server is not None
    index, inward = installed.piece.pile.cards.index(installed.piece), run.inward if run else 0
    installing = _put_in_server(game, other, server, False, index + 1)
    game.say(game.corp, "swaps {} out to {}", installed, game.title_of(pile))
    if pile is game.corp.discard_pile:
        to_discard_pile(game, installed)
    else:
        move(game, installed, pile)
    if run:
        run.inward, run.ice = inward, installing.subject if run.ice is installed else run.ice
    return (yield from _announce_install(game, installing))


def rez_cost(game: State, card: Card, discount: int = 0) -> int:
    cost = card.cost - discount - (0 if card.blank else card.own_discount(game))
    for source in game.listeners["rez_cost_change"]:
        cost += source.rez_cost_change(game, card)
    return max(0, cost)


def can_rez(game: State, card: Card, *, free: bool = False, discount: int = 0) -> bool:
    if card.type == AGENDA or card.faceup or not (card.blank or card.allows(game, REZ)) or game.forbidden(REZ, card):
        return False
    if free:
        return True
    if card.rez_rebate and not card.blank and card.rez_rebate[0].possible(card, game):
        discount += card.rez_rebate[1]
    return can_pay_all(game, game.corp, extra_costs(game, REZ, card), rez_cost(game, card, discount), REZZING, card)


def rez(game: State, card: Card, *, free: bool = False, discount: int = 0) -> Play[None]:
    corp = game.corp
    cost, extras = rez_cost(game, card, discount), extra_costs(game, REZ, card)
    # It is turned up first, since how it is paid for could tell which card it is.
    yield from game.board.turn_up(card.piece)
    game.say(corp, "rezzes {} in {}" if card.type != ICE else "rezzes {} protecting {}", card, card.server)
    activate(game, card)
    if not free:
        if card.rez_rebate and not card.blank and card.rez_rebate[0].possible(card, game):
            cost = yield from _take_rebate(game, card, cost)
        yield from pay(game, corp, cost, REZZING, card)
        yield from pay_all(game, corp, extras)
    yield from announce(game, Happening(REZ, card, card.server, game.run, corp))


def _take_rebate(game: State, card: Card, cost: int) -> Play[int]:
    assert card.rez_rebate is not None
    payment, worth = card.rez_rebate
    words = f"pay for {worth} credits of it another way"
    if not can_pay(game, game.corp, cost, REZZING, card) or (yield from may(game, card, words)):
        yield from payment.make(card, game) or ()
        return max(0, cost - worth)
    return cost


def rez_if_able(game: State, card: Card, *, free: bool = False, discount: int = 0) -> Play[bool]:
    """For text that says to rez a card. The Corp may still decline an additional cost (CR 1.16.4c)."""
    if not card.here or not can_rez(game, card, free=free, discount=discount):
        return False
    if not free and (extras := extra_costs(game, REZ, card)):
        # If the Corp declines, the caller reveals the card, so the question gives nothing away.
        yield from game.board.reveal([card.piece])
        if not (yield from game.corp.may(("rez", card.ref), f"Rezzing it also costs {in_words(extras)}. Rez it?")):
            return False
    yield from rez(game, card, free=free, discount=discount)
    return True


def corp_rezzes(
    game: State, cards: Cards, *, optional: bool = False, free: bool = False, discount: int = 0
) -> Play[Card | None]:
    """The Corp rezzes one of these that it can pay for."""
    yield from catch_up(game)
    facedown = cards.unrezzed()
    able = facedown.where(lambda game, card: can_rez(game, card, free=free, discount=discount))

    def quote(option: Option) -> ExtraCosts:
        card = next((card for card in able.find(game) if option[1:] == card.words), None)
        if card is None or free:
            return [(card, FREE)] if card else []
        return [(card, Cost(credits=rez_cost(game, card, discount))), *extra_costs(game, REZ, card)]

    asking = choose(game, game.corp, "rez", replace(able, hidden_among=facedown.find), optional=optional)
    card = yield from quoting(game, asking, quote)
    if card:
        yield from rez(game, card, free=free, discount=discount)
    return card


def derez(game: State, card: Card) -> None:
    if card.rezzed:
        game.say(None, "{} is derezzed", card)
        deactivate(game, card)
        game.board.turn_down(card.piece)
        note(game, Happening(DEREZ, card, card.server, game.run))


def advance(game: State, card: Card) -> Play[bool]:
    card.counters[ADVANCEMENT] = card.count(ADVANCEMENT) + 1
    game.say(game.corp, "advances {}", card)
    return announce(game, Happening(ADVANCE, card, card.server, by=game.corp))


def place_advancements(
    game: State, amount: int, cards: Cards = ADVANCEABLE, count: int = 1, *, optional: bool = False
) -> Play[None]:
    """Put that many counters on each of `count` cards, which is not advancing them."""
    prompt = f"Place {amount} advancement on {cards.noun}"
    for card in (yield from choose_several(game, game.corp, "place", cards, count, prompt, optional=optional)):
        place_counters(game, card, ADVANCEMENT, amount)


def requirement(game: State, agenda: Card) -> int:
    changes = [source.requirement_change(game, agenda) for source in game.listeners["requirement_change"]]
    return agenda.requirement + (0 if agenda.blank else agenda.own_requirement(game)) + sum(changes)


def can_score(game: State, agenda: Card) -> bool:
    return (
        agenda.type == AGENDA
        and agenda.count(ADVANCEMENT) >= requirement(game, agenda)
        and agenda.allows(game, SCORE)
        and not game.forbidden(SCORE, agenda)
        and can_pay_all(game, game.corp, extra_costs(game, SCORE, agenda))
    )


def may_score(game: State, card: Card) -> Play[None]:
    """Outside a window. The Corp is asked about any card in a root that could be an agenda."""
    if card.here and card.server and card.type != ICE and not card.rezzed:
        offers = Offers({("score", card.ref): partial(score, game, card)} if can_score(game, card) else {})
        yield from offer(game, game.corp, f"Score {card.ref}?", offers)


def score(game: State, agenda: Card) -> Play[None]:
    excess = agenda.count(ADVANCEMENT) - requirement(game, agenda)
    if extras := extra_costs(game, SCORE, agenda):
        yield from game.board.reveal([agenda.piece])
        yield from pay_all(game, game.corp, extras)
        yield from checkpoint(game)
        if not agenda.here or agenda.count(ADVANCEMENT) < requirement(game, agenda):
            return
        excess = agenda.count(ADVANCEMENT) - requirement(game, agenda)
    scored = move(game, agenda, game.corp.score_area)
    activate(game, scored)
    game.say(game.corp, "scores {} from {}, and has {}", scored, agenda.server, game.points_of(game.corp))
    yield from announce(game, Happening(SCORE, scored, agenda.server, by=game.corp, amount=excess, was=agenda))
