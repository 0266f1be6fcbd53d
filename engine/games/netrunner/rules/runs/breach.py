"""Breaching a server and accessing its cards."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from engine.games.netrunner.rules import moves
from engine.games.netrunner.rules.abilities import MID_ACCESS, usable
from engine.games.netrunner.rules.printed import AGENDA
from engine.games.netrunner.rules.questions import naming
from engine.games.netrunner.rules.timing.events import ACCESS, BREACH, STEAL, TRASH_ACCESSED, Happening
from engine.games.netrunner.rules.timing.reactions import pending_for
from engine.games.netrunner.rules.zones import DECK, DISCARD, place

if TYPE_CHECKING:
    from engine.games.netrunner.rules.card import Card
    from engine.games.netrunner.rules.game import Game
    from engine.games.netrunner.rules.questions import Menu, Play
    from engine.games.netrunner.rules.runs.run import Run
    from engine.games.netrunner.rules.zones import Piece


class Breach:
    def __init__(self, game: Game, run: Run) -> None:
        self.game, self.run = game, run
        self.accessed: list[Card] = []
        self.limit = 0
        """How many more cards may be accessed in HQ or R&D."""

    def candidates(self) -> Menu:
        corp, server = self.game.corp, self.run.server
        menu: Menu = {
            ("access", card.ref): partial(self.access, card) for card in server.root if card not in self.accessed
        }
        if server is corp.archives:
            for card in corp.discards:
                if card not in self.accessed:
                    words = naming(card) if card.piece.face_up else (place(card.piece),)
                    menu.setdefault(("access", *words), partial(self.access, card))
        elif self.limit and server is corp.hq and self.unseen(corp.hand_pile.cards):
            menu["access", server.name] = self.access_hq
        elif self.limit and server is corp.rd and self.unseen(corp.deck.cards):
            menu["access", server.name] = self.access_rd
        return menu

    def unseen(self, pieces: list[Piece]) -> list[Piece]:
        seen = {card.piece for card in self.accessed if card.here and card.piece.name}
        return [piece for piece in pieces if piece not in seen] if seen else pieces

    def pass_over_archives(self) -> None:
        """Faceup cards that do nothing when accessed are accessed together, without a question for each."""
        inert = [
            card
            for card in self.game.corp.discards
            if card.piece.face_up and card.type != AGENDA and card not in self.accessed
            if not pending_for(self.game, Happening(ACCESS, card, self.run.server, self.run))
        ]
        if inert:
            self.accessed += inert
            self.run.accesses += len(inert)
            self.game.say(self.game.runner, "accesses {} in Archives", inert)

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
        game, run = self.game, self.run
        if card.zone is not DECK or card.revealed_in_rd:
            yield from game.board.reveal([card.piece])
        self.accessed.append(card)
        run.accesses += 1
        game.accessed = card
        game.say(game.runner, "accesses {}" if card.installed else "accesses {} in {}", card, run.server)
        yield from game.announce(Happening(ACCESS, card, run.server, run))
        if card.here and not run.ended:
            yield from self.decide(card)
        game.accessed = None

    def decide(self, card: Card) -> Play[None]:
        game, run, runner = self.game, self.run, self.game.runner
        menu = usable(game, runner, MID_ACCESS)
        prompt = f"You access {card.name}."
        if card.trash_cost is not None and can_trash_accessed(game) and game.can_pay(runner, card.trash_cost):
            menu["trash", card.ref] = partial(_pay_to_trash, game, card.trash_cost)
            prompt += f" Trashing it costs {card.trash_cost}."
        forced = False
        if card.type == AGENDA and run.may_steal:
            cost = sum(source.steal_cost(game, card) for source in game.listeners["steal_cost"])
            forced = not cost
            prompt += f" Stealing it costs {cost}." if cost else ""
            if game.can_pay(runner, cost):
                menu["steal", card.ref] = partial(_steal, game, run, card, cost)
        if card.zone is DISCARD and len(menu) == forced:
            for only in menu.values():
                yield from only()
        else:
            # Even with nothing to decide: in R&D, a missing question would tell the Corp what the card is.
            yield from game.offer(runner, prompt, menu, optional=not forced)


def breach(game: Game, run: Run) -> Play[None]:
    game.board.phase = "Run: breach"
    game.say(game.runner, "breaches {}", run.server)
    yield from game.announce(Happening(BREACH, None, run.server, run))
    state = Breach(game, run)
    state.limit = 1 + run.extra_accesses
    in_archives = run.server is game.corp.archives
    if in_archives:
        _turn_up_archives(game)
    while not run.ended:
        if in_archives:
            state.pass_over_archives()
        menu = state.candidates()
        if not menu:
            return
        if len(menu) == 1:
            yield from next(iter(menu.values()))()
        else:
            yield from game.offer(game.runner, "Access which card next?", menu, optional=False)


def can_trash_accessed(game: Game) -> bool:
    return game.accessed is not None and game.accessed.zone is not DISCARD and game.current_run.may_trash


def trash_accessed(game: Game) -> Play[None]:
    card, run = game.accessed, game.current_run
    assert card is not None
    persists = card.persistent and card.active
    trashed = moves.to_discard_pile(game, card, seen=True)
    game.say(game.runner, "trashes {}", trashed)
    if persists:
        moves.activate(game, card)
        run.persisting.append(card)
    yield from game.announce(Happening(TRASH_ACCESSED, trashed, run.server, run))


def _pay_to_trash(game: Game, cost: int) -> Play[None]:
    yield from _show_accessed(game)
    yield from game.pay(game.runner, cost)
    yield from trash_accessed(game)


def _steal(game: Game, run: Run, agenda: Card, cost: int) -> Play[None]:
    yield from _show_accessed(game)
    yield from game.pay(game.runner, cost)
    stolen = game.move(agenda, game.runner.score_area)
    run.stolen += 1
    game.disturbed = True
    game.say(game.runner, "steals {}, and has {}", stolen, game.points_of(game.runner))
    yield from game.announce(Happening(STEAL, stolen, run.server, run))


def _show_accessed(game: Game) -> Play[None]:
    # What is paid for a card in R&D tells of it, so everyone sees it first.
    if game.accessed and game.accessed.zone is DECK:
        yield from game.board.reveal([game.accessed.piece])


def _turn_up_archives(game: Game) -> None:
    # By name, so that the order in which they were discarded stays the Corp's secret.
    pile = game.corp.discard_pile
    for piece in sorted((piece for piece in pile if not piece.face_up), key=lambda piece: piece.name):
        game.board.move(piece, pile, face_up=True)
