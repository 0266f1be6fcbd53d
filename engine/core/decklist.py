"""Reading and writing decklists as text."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from engine.core.decks import Deck, DeckReport, Fault


@dataclass(slots=True)
class Listing:
    """The cards read from a decklist, with where each was first named and what could not be read."""

    cards: Deck = field(default_factory=dict)
    lines: dict[str, int | None] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)

    @staticmethod
    def of(text, read):
        return read(text)

    def add(self, section: str, name: str, count: int, line: int | None = None) -> None:
        cards = self.cards.setdefault(section, {})
        cards[name] = cards.get(name, 0) + count
        self.lines.setdefault(name, line)

    def deck(self, sections: Sequence[str]) -> Deck:
        return {section: self.cards.get(section, {}) for section in sections}

    def report(self, sections: Sequence[str], more: Iterable[Fault] = ()) -> DeckReport:
        report = DeckReport(self.deck(sections))
        for fault in [*self.faults, *more]:
            (report.warnings if fault.warning else report.problems).append(fault.text)
        return report


def read_listing(text, sections, headings, index, section_for):
    raise NotImplementedError


def write_listing(deck, sections):
    raise NotImplementedError


def read_plain_deck(text: str | bytes) -> DeckReport:
    raise NotImplementedError
