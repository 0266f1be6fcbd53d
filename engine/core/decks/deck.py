"""Decks, and what a check says about one."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

Deck: TypeAlias = dict[str, dict[str, int]]
"""Section, then card name, then copies."""

MAIN = "main"
SIDEBOARD = "sideboard"
MAX_DECK_CARDS = 2_000


@dataclass(frozen=True, slots=True)
class Fault:
    """One broken rule of deck building. Naming the card lets a report give its line."""

    text: str
    card: str | None = None
    warning: bool = False
    line: int | None = None
    unknown: bool = False
    """It stems from a name that matches no card, so it is only a warning where such names are accepted."""


@dataclass(frozen=True, slots=True)
class DeckReport:
    """A deck with everything that is wrong with it. A name that matches no card stays in `deck` as it was written."""

    deck: Deck
    problems: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def legal(self) -> bool:
        return not self.problems


@dataclass(frozen=True, slots=True)
class DeckSum:
    """Something that a game's players add up in a deck, such as influence."""

    title: str
    figure: str
    note: str = ""
    by_card: Mapping[str, int] = field(default_factory=dict)
    """What all copies of a card add, where players mark that beside its name."""


def all_cards(deck: Deck) -> Counter[str]:
    """Copies of each card over every section."""
    copies: dict[str, int] = {}
    for cards in deck.values():
        for name, count in cards.items():
            copies[name] = copies.get(name, 0) + count
    return Counter(copies)


def starting_cards(deck: Deck) -> dict[str, int]:
    """Copies of each card that the game starts with: every section but the sideboard."""
    return dict(sorted(all_cards({section: cards for section, cards in deck.items() if section != SIDEBOARD}).items()))
