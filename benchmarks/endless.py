"""A game that goes on until somebody concedes, for logs far longer than a real game's rules allow."""

from collections.abc import Iterable
from pathlib import Path
from random import Random

from engine.core.decks.deck import Deck, Fault
from engine.core.logs.header import new_header
from engine.core.play.bots import random_bot
from engine.core.play.cards import Card, Face, Zone
from engine.core.play.game import Game
from engine.core.play.questions import Decision, Outcome, Play
from engine.core.play.setup import Header, Options
from engine.core.play.table import Table
from engine.core.ruleset import Ruleset

DECK = Zone("deck", "Deck", seen_by="nobody", shape="stack")
HAND = Zone("hand", "Hand", seen_by="owner", shape="hand")
FIELD = Zone("field", "Field", in_play=True)
NAMES = [f"Card {number}" for number in range(15)]


class Blank(Face):
    type = "card"

    def __init__(self, name: str) -> None:
        self.name = name


class Endless(Game[Card]):
    """Each turn draws, plays a card, and shuffles it back."""

    card_class = Card

    def play(self) -> Play[Outcome]:
        piles = [[self.pile(zone, seat) for zone in (DECK, HAND, FIELD)] for seat in self.seats]
        for seat, (deck, hand, _) in enumerate(piles):
            self.stock(deck, seat, self.decks[seat]["main"])
            for _card in range(5):
                yield from self.draw(seat, deck, hand)
            self.note_opening(seat, hand)
        while True:
            for seat, (deck, hand, field) in enumerate(piles):
                self.begin_turn(seat)
                yield from self.draw(seat, deck, hand)
                card = yield from self.choose(seat, "Play a card.", {("play", card.name): card for card in hand})
                self.move(card, field)
                self.note_played(seat, card)
                self.move(card, deck)
                yield from self.shuffle(deck)


class EndlessRules(Ruleset):
    key, title, revision = "endless", "Endless", 1
    sections, formats, zones = ("main",), ("standard",), (DECK, HAND, FIELD)

    def load_faces(self, cards: Path | None) -> Iterable[Face]:
        return map(Blank, NAMES)

    def new_game(self, header: Header) -> Endless:
        return Endless(header, self.faces)

    def deck_faults(self, deck: Deck, format: str, options: Options) -> Iterable[Fault]:
        return ()

    def builtin_decks(self, format: str | None = None) -> dict[str, Deck]:
        return {"blank": {"main": dict.fromkeys(NAMES, 3)}}

    def log_of(self, steps: int) -> bytes:
        table, rng = Table(self, new_header(self, [self.builtin_decks()["blank"]] * 2), narrate=False), Random(steps)
        while len(table.steps) < steps:
            table.settle_chances(rng)
            decision = table.question
            assert isinstance(decision, Decision)
            table.answer(decision.seat, random_bot(table, decision, rng))
        table.interrupt("concede", 0)
        return table.log()
