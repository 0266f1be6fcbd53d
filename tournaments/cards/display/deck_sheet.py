"""A deck laid out for reading: its cards by type and faction, the game's own sums, and the cost curve."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from django.utils import timezone

from engine import Deck
from engine.core.decks.deck import MAIN, DeckSum
from tournaments.cards.decklists import plain_text, sections_in
from tournaments.cards.display.tints import factions_of, tint_of
from tournaments.cards.rulebook import Rulebook

# Dearer cards share the last bar.
HIGHEST_COST = 8


class Line(NamedTuple):
    name: str
    copies: int
    faction: str
    tint: str
    marks: list[tuple[str, int]]  # what it adds to a sum, such as influence


class Kind(NamedTuple):
    title: str
    size: int
    lines: list[Line]


class Bar(NamedTuple):
    cost: str
    cards: int
    height: int  # in percent of the tallest


class DeckSheet:
    def __init__(self, rulebook: Rulebook, deck: Deck) -> None:
        self.rulebook, self.deck = rulebook, deck

    @cached_property
    def sums(self) -> list[DeckSum]:
        ruleset, day = self.rulebook.ruleset, self.rulebook.date or timezone.localdate()
        return list(ruleset.deck_sums(self.deck, self.rulebook.format or ruleset.formats[0], day)) if ruleset else []

    @cached_property
    def sections(self) -> list[tuple[str, int, list[Kind]]]:
        return [
            (
                section,
                size,
                [Kind(kind, copies, [self._line(*card) for card in cards]) for kind, copies, cards in kinds],
            )
            for section, size, kinds in self.rulebook.by_type(self.deck)
        ]

    @cached_property
    def factions(self) -> list[tuple[str, str, int]]:
        """Each faction of the main deck with its tint and its cards, the largest first."""
        sizes = Counter[tuple[str, str]]()
        for line in (self._line(*card) for card in self.deck.get(MAIN, {}).items()):
            sizes[("Several" if " / " in line.faction else line.faction or "None"), line.tint] += line.copies
        ranked = sorted(sizes.items(), key=lambda pair: (-pair[1], pair[0]))
        return [(*faction, size) for faction, size in ranked] if any(name != "None" for name, _ in sizes) else []

    @cached_property
    def curve(self) -> list[Bar]:
        cards = Counter(min(max(cost, 0), HIGHEST_COST) for cost in self._costs)
        tallest = max(cards.values(), default=1)
        return [
            Bar(f"{cost}{'+' * (cost == HIGHEST_COST)}", cards[cost], round(100 * cards[cost] / tallest))
            for cost in range(max(cards, default=-1) + 1)
        ]

    @property
    def average_cost(self) -> float:
        return sum(self._costs) / max(len(self._costs), 1)

    @cached_property
    def text(self) -> str:
        """The cards alone. The list as it was typed may have its player's notes in it."""
        if ruleset := self.rulebook.ruleset:
            return ruleset.write_deck(self.deck)
        return plain_text(self.deck, sections_in(self.rulebook.game, self.deck)) + "\n"

    @cached_property
    def _costs(self) -> list[int]:
        """One for each card of the main deck that has a cost. A land's is listed as 0, but nobody pays it."""
        faces = [(self.rulebook.face(name), copies) for name, copies in self.deck.get(MAIN, {}).items()]
        costs = [(face.numbers().get("cost"), copies) for face, copies in faces if face and face.type != "land"]
        return [cost for cost, copies in costs if isinstance(cost, int) for _ in range(min(copies, 1000))]

    def _line(self, name: str, copies: int) -> Line:
        factions = factions_of(self.rulebook.face(name))
        marks = [(each.title.lower(), each.by_card[name]) for each in self.sums if name in each.by_card]
        return Line(name, copies, " / ".join(factions), tint_of(self.rulebook, factions), marks)
