"""Breaching a server and accessing its cards."""

from functools import partial

from engine.core.play.questions import SKIP, Decision, Play
from engine.games.netrunner.rules.model.events import ACCESS, BREACH, STEAL, TRASH_ACCESSED, Happening
from engine.games.netrunner.rules.model.objects import Card, Piece
from engine.games.netrunner.rules.model.run import Run
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.model.text import MID_ACCESS
from engine.games.netrunner.rules.printed import AGENDA
from engine.games.netrunner.rules.verbs.abilities import usable
from engine.games.netrunner.rules.verbs.choices import Offers, offer
from engine.games.netrunner.rules.verbs.credits import can_pay, pay
from engine.games.netrunner.rules.verbs.moves import activate, move, to_discard_pile
from engine.games.netrunner.rules.verbs.reactions import Pending, announce, pending_for
from engine.games.netrunner.rules.zones import DECK, DISCARD, place


class Breach:
    def __init__(self, game: State, run: Run) -> None:
        self.game, self.run = game, run
        self.accessed: list[Card] = []
        self.limit = 0
        """How many more cards may be accessed in HQ or R&D."""

    def candidates(self) -> Offers:
        corp, server = self.game.corp, self.run.server
        offers = Offers()
        for card in server.root:
            if card not in self.accessed:
                offers["access", card.ref] = partial(self.access, card)
        if server is corp.archives:
            for card in self.left_in_archives():
                words = card.words if card.piece.face_up else (place(card.piece),)
                offers.setdefault(("access", *words), partial(self.access, card))
        elif self.limit and server is corp.hq and self.unseen(corp.hand_pile.cards):
            offers["access", server.name] = self.access_hq
        elif self.limit and server is corp.rd and self.unseen(corp.deck.cards):
            offers["access", server.name] = self.access_rd
        return offers

    def left_in_archives(self) -> list[Card]:
        accessed = set(self.accessed)
        return [card for card in self.game.corp.discards if card not in accessed]

    def unseen(self, pieces: list[Piece]) -> list[Piece]:
        seen = {card.piece for card in self.accessed if card.here and card.piece.name}
        return [piece for piece in pieces if piece not in seen] if seen else pieces

    def pass_over_archives(self) -> Play[None]:
        """By default, the faceup cards that do nothing when accessed are accessed first, and together."""
        game, run = self.game, self.run
        while not run.ended and (inert := self.inert_in_archives()):
            offers, option = self.candidates(), SKIP
            if len(offers) > 1:
                prompt = "Access a card first, or all those that do nothing?"
                option = yield Decision(game.runner.seat, [*offers, SKIP], prompt, default=SKIP, since=2, routine=True)
            if option != SKIP:
                yield from offers[option]()
                continue
            if plain := [card for card, pending in inert.items() if not pending]:
                self.accessed += plain
                run.accesses += len(plain)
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
                pending = pending_for(game, Happening(ACCESS, card, self.run.server, self.run)) if heard else []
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
        game, run = self.game, self.run
        if card.zone is not DECK or card.revealed_in_rd:
            yield from game.board.reveal([card.piece])
        self.accessed.append(card)
        run.accesses += 1
        game.accessed = card
        game.say(game.runner, "accesses {}" if card.installed else "accesses {} in {}", card, run.server)
        yield from announce(game, Happening(ACCESS, card, run.server, run))
        if card.here and not run.ended:
            yield from self.decide(card)
        game.accessed = None

    def decide(self, card: Card) -> Play[None]:
        game, run, runner = self.game, self.run, self.game.runner
        offers = usable(game, runner, MID_ACCESS)
        prompt = f"You access {card.name}."
        if card.trash_cost is not None and can_trash_accessed(game) and can_pay(game, runner, card.trash_cost):
            offers["trash", card.ref] = partial(_pay_to_trash, game, card.trash_cost)
            prompt += f" Trashing it costs {card.trash_cost}."
        forced = False
        if card.type == AGENDA and run.may_steal:
            cost = sum(source.steal_cost(game, card) for source in game.listeners["steal_cost"])
            forced = not cost
            prompt += f" Stealing it costs {cost}." if cost else ""
            if can_pay(game, runner, cost):
                offers["steal", card.ref] = partial(_steal, game, run, card, cost)
        if card.zone is DISCARD and len(offers) == forced:
            for only in offers.values():
                yield from only()
        else:
            # Even with nothing to decide: in R&D, a missing question would tell the Corp what the card is.
            yield from offer(game, runner, prompt, offers, optional=not forced)


def breach(game: State, run: Run) -> Play[None]:
    game.board.phase = "Run: breach"
    game.say(game.runner, "breaches {}", run.server)
    yield from announce(game, Happening(BREACH, None, run.server, run))
    state = Breach(game, run)
    state.limit = 1 + run.extra_accesses
    in_archives = run.server is game.corp.archives
    if in_archives:
        _turn_up_archives(game)
    while not run.ended:
        if in_archives:
            yield from state.pass_over_archives()
        offers = state.candidates()
        if not offers or run.ended:
            return
        if len(offers) == 1:
            yield from next(iter(offers.values()))()
        else:
            yield from offer(game, game.runner, "Access which card next?", offers, optional=False)


def can_trash_accessed(game: State) -> bool:
    return game.accessed is not None and game.accessed.zone is not DISCARD and game.current_run.may_trash


def trash_accessed(game: State) -> Play[None]:
    card, run = game.accessed, game.current_run
    assert card is not None
    persists = card.persistent and card.active
    trashed = to_discard_pile(game, card, seen=True)
    game.say(game.runner, "trashes {}", trashed)
    if persists:
        activate(game, card)
        run.persisting.append(card)
    yield from announce(game, Happening(TRASH_ACCESSED, trashed, run.server, run))


def _pay_to_trash(game: State, cost: int) -> Play[None]:
    yield from _show_accessed(game)
    yield from pay(game, game.runner, cost)
    yield from trash_accessed(game)


def _steal(game: State, run: Run, agenda: Card, cost: int) -> Play[None]:
    yield from _show_accessed(game)
    yield from pay(game, game.runner, cost)
    stolen = move(game, agenda, game.runner.score_area)
    run.stolen += 1
    game.disturbed = True
    game.say(game.runner, "steals {}, and has {}", stolen, game.points_of(game.runner))
    yield from announce(game, Happening(STEAL, stolen, run.server, run))


def _show_accessed(game: State) -> Play[None]:
    # What is paid for a card in R&D tells of it, so everyone sees it first.
    if game.accessed and game.accessed.zone is DECK:
        yield from game.board.reveal([game.accessed.piece])


def _turn_up_archives(game: State) -> None:
    # By name, so that the order in which they were discarded stays the Corp's secret.
    pile = game.corp.discard_pile
    for piece in sorted((piece for piece in pile if not piece.face_up), key=lambda piece: piece.name):
        game.board.move(piece, pile, face_up=True)
