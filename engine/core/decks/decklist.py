"""Reading decklists as people and deck builders write them, and writing one back."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from engine.core.catalogue.names import CardIndex
from engine.core.decks.deck import MAIN, SIDEBOARD, Deck, DeckReport, Fault
from engine.core.decks.exports.rows import MAX_LINES
from engine.core.decks.lines import Entry, LineReader
from engine.core.decks.text import list_text
from engine.core.errors import Unreadable, quoted
from engine.core.play.cards import Face


@dataclass(slots=True)
class Listing:
    """The cards read from a decklist, with where each was first named and what could not be read."""

    cards: Deck = field(default_factory=dict)
    lines: dict[str, int | None] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)

    @staticmethod
    def of(source: str | bytes, read: Callable[[str], "Listing"]) -> "Listing":
        """What a text or a file lists. If it cannot be read, the listing has no cards and a fault that says why."""
        try:
            decoded = list_text(source)
            listing = read(decoded.text)
        except Unreadable as error:
            return Listing(faults=[Fault(str(error), line=error.line)])
        if decoded.guessed:
            listing.faults.append(Fault(decoded.warning, warning=True))
        if not listing.lines:
            listing.faults.append(Fault("the list has no cards. Write one card a line, as in '3 Card Name'."))
        return listing

    def add(self, section: str, name: str, count: int, line: int | None = None) -> None:
        cards = self.cards.setdefault(section, {})
        cards[name] = cards.get(name, 0) + count
        self.lines.setdefault(name, line)

    def deck(self, sections: Sequence[str]) -> Deck:
        return {section: self.cards.get(section, {}) for section in sections}

    def report(self, sections: Sequence[str], more: Iterable[Fault] = ()) -> DeckReport:
        """Every fault, in the order of its line, and then those of the list as a whole."""
        report = DeckReport(self.deck(sections))
        located = [(fault.line or self.lines.get(fault.card or ""), fault) for fault in (*self.faults, *more)]
        for line, fault in sorted(located, key=lambda pair: pair[0] or MAX_LINES + 1):
            text = f"Line {line}: {fault.text}" if line else fault.text[:1].upper() + fault.text[1:]
            (report.warnings if fault.warning else report.problems).append(text)
        return report


def read_listing(
    text: str,
    sections: Sequence[str],
    headings: Mapping[str, str],
    index: CardIndex,
    section_for: Callable[[Face], str],
) -> Listing:
    """Outside the sideboard a known card goes to the section of its type, whatever heading it is under."""
    reader = LineReader(sections, headings, index)
    reader.read(text)
    listing = Listing(faults=reader.faults)
    entries = reader.entries
    if entries and entries[0].line == reader.first_line and _is_title(entries[0], entries[1:], index, section_for):
        title = entries.pop(0)
        listing.faults.append(
            Fault(f"{quoted(title.name)} is read as the deck's title.", warning=True, line=title.line)
        )
    for entry in entries:
        if entry.section == SIDEBOARD and SIDEBOARD not in sections:
            listing.faults.append(Fault(f"this game has no sideboard for {quoted(entry.name)}.", line=entry.line))
            continue
        # A misspelt name stays unknown, but goes where its card would, so that it is not also a problem of sizes.
        face = entry.face or index.resembled(entry.name)
        section = section_for(face) if face and entry.section != SIDEBOARD else entry.section
        listing.add(section if section in sections else MAIN, entry.name, entry.count or 1, entry.line)
    listing.faults += reader.total_faults(listing.cards)
    return listing


def _is_title(first: Entry, rest: Sequence[Entry], index: CardIndex, section_for: Callable[[Face], str]) -> bool:
    """Decks are named after their cards, and some names start with a number."""
    if not rest:
        return False
    stands_alone = rest[0].block != first.block
    if first.face is None:
        return stands_alone and index.suggest(first.name) is None
    if first.count is not None:
        return False
    if section_for(first.face) != MAIN:
        return any(entry.name == first.name and entry.section != SIDEBOARD for entry in rest) and stands_alone
    return stands_alone and all(entry.count for entry in rest if entry.section == MAIN)


def write_listing(deck: Deck, sections: Sequence[str]) -> str:
    parts = [
        "\n".join([f"// {section.capitalize()} ({sum(cards.values())})", *(f"{n} {name}" for name, n in cards.items())])
        for section in sections
        if (cards := {name: count for name, count in sorted(deck.get(section, {}).items()) if count})
    ]
    return "\n\n".join(parts) + "\n"
