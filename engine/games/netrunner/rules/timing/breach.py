"""Breaching a server and accessing its cards."""

from collections.abc import Callable
from functools import partial

from engine.core.play.questions import SKIP, Decision, Play
from engine.games.netrunner.rules.model.events import (
    ACCESS,
    BREACH,
    STEAL,
    TRASH_ACCESSED,
    Happening,
    Imminent,
)
from engine.games.netrunner.rules.model.objects import Card, Piece, Server
from engine.games.netrunner.rules.model.state import Pending, State
from engine.games.netrunner.rules.model.text import CREDITS, MID_ACCESS, POWER, WOULD_ACCESS
from engine.games.netrunner.rules.printed import AGENDA
from engine.games.netrunner.rules.verbs.abilities import usable
from engine.games.netrunner.rules.verbs.choices import Offers, choose_number, offer
from engine.games.netrunner.rules.verbs.costs import ExtraCosts, can_pay_all, extra_costs, in_words, pay_all
from engine.games.netrunner.rules.verbs.credits import TRASHING, pay, remove_counters
from engine.games.netrunner.rules.verbs.harm import runner_may_trash
from engine.games.netrunner.rules.verbs.moves import activate, move, to_discard_pile, trashing_of, turn_faceup
from engine.games.netrunner.rules.verbs.reactions import announce, catch_up, forewarn
from engine.games.netrunner.rules.verbs.triggers import note, pending_for
from engine.games.netrunner.rules.zones import DECK, DISCARD, place


class Breach:
    def __init__(self, game: State, server: Server) -> None:
        self.game, self.server, self.run = game, server, game.run
        self.accessed: list[Card] = []
        self.limit = 0
        """How many more cards may be accessed in HQ or R&D."""

    @property
    def ended(self) -> bool:
        return self.run is not None and self.run.ended

    def candidates(self) -> Offers:
        corp, server = self.game.corp, self.server
        offers = Offers()
        for card in server.root:
            if card not in self.accessed and not self.game.forbidden(ACCESS, card):
                offers["access", card.ref] = partial(self.access, card)
        if server is corp.archives:
            for card in self.left_in_archives():
                words = card.words if card.piece.face_up else (place(card.piece),)
                offers.setdefault(("access", *words), partial(self.access, card))
        elif self.game.forbidden(ACCESS, server):
            pass
        elif self.limit and server is corp.hq and self.unseen(corp.hand_pile.cards):
            offers["access", server.name] = self.access_hq
        elif self.limit and server is corp.rd and self.unseen(corp.deck.cards):
            offers["access", server.name] = self.access_rd
        return offers

    def left_in_archives(self) -> list[Card]:
        accessed = set(self.accessed)
        return [
            card for card in self.game.corp.discards if card not in accessed and not self.game.forbidden(ACCESS, card)
        ]

    def unseen(self, pieces: list[Piece]) -> list[Piece]:
        seen = {card.piece for card in self.accessed if card.here and card.piece.name}
        return [piece for piece in pieces if piece not in seen] if seen else pieces

    def pass_over_archives(self) -> Play[None]:
        """By default, the faceup cards that do nothing when accessed are accessed first, and together."""
        game, run = self.game, self.run
        while not self.ended and (inert := self.inert_in_archives()):
            offers, option = self.candidates(), SKIP
            routine = not any(source.acts_in_archives(game) for source in game.listeners["acts_in_archives"])
            if len(offers) > 1 or not routine:
                prompt = "Access a card first, or all those that do nothing?"
                option = yield Decision(game.runner.seat, [*offers, SKIP], prompt, (), SKIP, since=2, routine=routine)
            if option != SKIP:
                yield from offers[option]()
                continue
            if plain := [card for card, pending in inert.items() if not pending]:
                self.accessed += plain
                game.history += [Happening(ACCESS, card, self.server, run, origin=DISCARD) for card in plain]
                if run:
                    run.accessed += plain
                game.say(game.runner, "accesses {} in Archives", plain)
            for card, pending in inert.items():
                if pending and card.here:
                    yield from self.access(card)

    def inert_in_archives(self) -> dict[Card, list[Pending]]:
        """Each with the abilities, all of them useless, that accessing it would trigger."""
        game, inert = self.game, {}
        for card in self.left_in_archives():
            if card.piece.face_up and card.type != AGENDA:
                heard = ACCESS in card.own_triggers or game.listeners[ACCESS]
                pending = pending_for(game, Happening(ACCESS, card, self.server, self.run)) if heard else []
                if not pending or not any(each.useful for each in pending):
                    inert[card] = pending
        return inert

    def access_hq(self) -> Play[None]:
        self.limit -= 1
        hand = self.game.corp.hand_pile.cards
        unseen = self.unseen(hand)
        piece = yield from self.game.board.pick_at_random(unseen)
        # Shown beside those already accessed, a second copy is known to be a second copy.
        yield from self.game.board.reveal([piece, *(other for other in hand if other not in unseen)])
        yield from self.access(piece.card)

    def access_rd(self) -> Play[None]:
        self.limit -= 1
        game = self.game
        piece = self.unseen(game.corp.deck.cards)[-1]
        yield from game.board.look(game.runner.seat, [piece])
        yield from self.access(game.embody(piece))

    def access(self, card: Card) -> Play[None]:
        self.accessed.append(card)
        if card.zone is not DISCARD or (yield from forewarn(self.game, Imminent(WOULD_ACCESS, 1, cards=[card]))):
            yield from access(self.game, card)


def breach(game: State, server: Server, extra: int = 0) -> Play[None]:
    """With or without a run, and with `extra` more cards of HQ or R&D."""
    phase, game.board.phase = game.board.phase, "Run: breach"
    resolving, game.resolving, run = game.resolving, None, game.run
    game.say(game.runner, "breaches {}", server)
    state = Breach(game, server)
    game.breaching, game.access_limit = server, 1 + extra
    if run:
        run.breached.append(server)
        game.access_limit += sum(count() for count in run.extra_accesses.pop(server, ()))
    yield from announce(game, Happening(BREACH, None, server, run))
    state.limit, game.breaching = game.access_limit, None
    if server is game.corp.archives:
        turn_faceup(game, game.corp.discards)
        yield from catch_up(game)
    while not state.ended:
        if server is game.corp.archives:
            yield from state.pass_over_archives()
        offers = state.candidates()
        if not offers or state.ended:
            break
        if len(offers) == 1:
            yield from next(iter(offers.values()))()
        else:
            yield from offer(game, game.runner, "Access which card next?", offers, optional=False)
    game.resolving, game.board.phase = resolving, phase


def access_more(game: State, count: int | Callable[[], int], server: Server | None = None) -> None:
    """In the breach that is beginning, or else when this run breaches that server, by default the attacked one."""
    counter = count if callable(count) else lambda: count
    if game.breaching:
        game.access_limit += counter()
    elif game.run:
        game.run.extra_accesses.setdefault(server or game.run.server, []).append(counter)


def trade_power_for_accesses(game: State, card: Card, most: int) -> Play[None]:
    """The Runner may remove up to that many of its power counters, for as many more accesses."""
    prompt = f"{card.name}: remove how many counters, to access as many more cards?"
    count = yield from choose_number(game, game.runner, "extra", prompt, min(most, card.count(POWER)))
    access_more(game, remove_counters(game, card, POWER, count))


def access(game: State, card: Card) -> Play[None]:
    """One card, in a breach or by a card's text."""
    run, server = game.run, game.server_of(card)
    if card.zone is not DECK or card.revealed_in_rd:
        yield from game.board.reveal([card.piece])
    if run:
        run.accessed.append(card)
    outer, resolving = game.accessed, game.resolving
    game.accessed, game.resolving = card, None
    game.say(game.runner, "accesses {}" if card.installed or not server else "accesses {} in {}", card, server)
    yield from announce(game, Happening(ACCESS, card, server, run, origin=card.zone))
    if card.here and not (run and run.ended):
        yield from _decide(game, card)
    game.accessed, game.resolving = outer, resolving


def trash_cost(game: State, card: Card) -> int | None:
    if card.trash_cost is None:
        return None
    return max(
        0, card.trash_cost + sum(source.trash_cost_change(game, card) for source in game.listeners["trash_cost_change"])
    )


def _decide(game: State, card: Card) -> Play[None]:
    runner = game.runner
    offers = usable(game, runner, MID_ACCESS)
    prompt = f"You access {card.name}."
    if (cost := trash_cost(game, card)) is not None and can_trash_accessed(game):
        extras = extra_costs(game, TRASH_ACCESSED, card)
        if can_pay_all(game, runner, extras, cost, TRASHING, card):
            offers["trash", card.ref] = partial(_pay_to_trash, game, card, cost, extras)
            prompt += f" Trashing it costs {cost}{f' and {in_words(extras)}' if extras else ''}."
    forced = False
    if card.type == AGENDA and (game.run is None or game.run.may_steal) and not game.forbidden(STEAL, card):
        extras = extra_costs(game, STEAL, card)
        forced = not extras
        prompt += f" Stealing it costs {in_words(extras)}." if extras else ""
        if can_pay_all(game, runner, extras):
            offers["steal", card.ref] = partial(steal, game, card, extras)
    if card.zone is DISCARD and len(offers) == forced:
        for only in offers.values():
            yield from only()
    else:
        # Even with nothing to decide: in R&D, a missing question would tell the Corp what the card is.
        yield from offer(game, runner, prompt, offers, optional=not forced)


def can_trash_accessed(game: State) -> bool:
    return game.accessed is not None and game.accessed.zone is not DISCARD and runner_may_trash(game, game.accessed)


def trash_accessed(game: State) -> Play[None]:
    """By a card's ability. An additional cost to trash the card applies here too, and may be declined (CR 1.16.10a)."""
    if game.accessed and (extras := extra_costs(game, TRASH_ACCESSED, game.accessed)):
        prompt = f"Trashing it also costs {in_words(extras)}. Trash it?"
        if not can_pay_all(game, game.runner, extras):
            return
        if not (yield from game.runner.may(("trash", game.accessed.ref), prompt)):
            return
        yield from pay_all(game, game.runner, extras)
    yield from _trash_accessed(game)


def _trash_accessed(game: State) -> Play[None]:
    card, run = game.accessed, game.run
    if card is None or not card.here:
        return
    server, persists = game.server_of(card), card.persistent and card.active and not card.blank
    trashed = to_discard_pile(game, card, seen=True)
    game.say(game.runner, "trashes {}", trashed)
    if persists and run:
        activate(game, card)
        card.counters.pop(CREDITS, None)
        run.persisting.append(card)
    note(game, trashing_of(game, card, game.runner))
    yield from announce(game, Happening(TRASH_ACCESSED, trashed, server, run, game.runner, was=card))


def _pay_to_trash(game: State, card: Card, cost: int, extras: ExtraCosts) -> Play[None]:
    yield from _show_accessed(game)
    yield from pay(game, game.runner, cost, TRASHING, card)
    yield from pay_all(game, game.runner, extras)
    yield from catch_up(game)
    yield from _trash_accessed(game)


def steal(game: State, agenda: Card, extras: ExtraCosts = ()) -> Play[None]:
    yield from _show_accessed(game)
    yield from pay_all(game, game.runner, extras)
    yield from catch_up(game)
    if not agenda.here:
        return
    server = game.server_of(agenda)
    stolen = move(game, agenda, game.runner.score_area)
    if game.run:
        game.run.stolen += 1
    game.say(game.runner, "steals {}, and has {}", stolen, game.points_of(game.runner))
    yield from announce(
        game, Happening(STEAL, stolen, server, game.run, game.runner, origin=stolen.came_from, was=agenda)
    )


def _show_accessed(game: State) -> Play[None]:
    # What is paid for a card in R&D tells of it, so everyone sees it first.
    if game.accessed and game.accessed.zone is DECK:
        yield from game.board.reveal([game.accessed.piece])
