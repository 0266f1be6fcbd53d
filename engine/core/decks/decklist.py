"""Reading decklists as people and deck builders write them, and writing one back."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from rapidfuzz import fuzz

from engine.core.catalogue.names import CardIndex, fold
from engine.core.decks.deck import MAIN, MAX_DECK_CARDS, SIDEBOARD, Deck, DeckReport, Fault, all_cards
from engine.core.decks.text import MAX_LINE_LETTERS, list_text, plain_name, split_count, tidy, without_codes
from engine.core.errors import Unreadable, quoted
from engine.core.play.cards import Face

MAX_LINES = 3_000
MAX_COPIES = 999

# Headings that are not sections: a group of cards of one type, cards that are only being considered, and Arena's
# companion, which its sideboard lists again.
_GROUP, _LEFT_OUT, _COMPANION = "group", "left out", "companion"
_USUAL_HEADINGS = {
    **dict.fromkeys(("main", "maindeck", "mainboard", "deck", "decklist", "md", "commander"), MAIN),
    **dict.fromkeys(("sideboard", "sidedeck", "side", "sb", "sideboardcard"), SIDEBOARD),
    **dict.fromkeys(("maybeboard", "maybe", "considering", "token"), _LEFT_OUT),
    **dict.fromkeys(("card", "creature", "spell", "land", "instant", "sorcery", "artifact", "enchantment"), _GROUP),
    **dict.fromkeys(("planeswalker", "battle", "other", "about"), _GROUP),
    "companion": _COMPANION,
}
_COMMENT = re.compile(r"^(?:#+|//+|;+|--+|==+|%+|!)\s*")
_TALLY = re.compile(r"(?<=\s)\([^()]*\)|[(\[]?\s*x?\d+(?:\s*/\s*\d+)?(?:\s*cards?)?\s*[)\]]?", re.I)
_UNKNOWN_HEADING = re.compile(r"^[^\d:]{2,30}(?::|\(\d+(?: cards?)?\):?|: \d+)$", re.I)
_LABELLED = re.compile(r"^([^\W\d][\w ]{0,20}):\s*(\S.*)$")
_ASIDE = re.compile(
    r"^(?:\d+ (?:total )?(?:cards?|influence spent|agenda points?)(?: total)?(?: \(.*\))?$"
    r"|(?:deck ?)?(?:name|title|author|player|format|event|date|description|notes?|source|warning)\s*[:(=]"
    r"|total(?: cards?)?\W+\d|cards up to |deck(?:list)? (?:built|published|exported|created) |https?://|sep=)",
    re.I,
)
_COLUMNS = re.compile(r"^(?:\W*(?:count|qty|quantity|copies|amount|card|name)\W*){2,3}$", re.I)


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


@dataclass(slots=True)
class _Entry:
    line: int
    name: str
    face: Face | None
    count: int | None
    section: str
    block: int
    """Which run of cards it is in. A blank line or a heading starts the next."""


class _Reader:
    """Sorts lines into cards, headings and the rest. With no index, any name is a card."""

    def __init__(self, sections: Sequence[str], headings: Mapping[str, str], index: CardIndex | None) -> None:
        self.index = index
        self.headings = {
            **{_singular(fold(kind)): _GROUP for kind in (index.types if index else ())},
            **_USUAL_HEADINGS,
            **{_singular(fold(section + ending)): section for section in sections for ending in ("", " deck", " card")},
            **{_singular(fold(heading)): section for heading, section in headings.items()},
        }
        self.entries: list[_Entry] = []
        self.faults: list[Fault] = []
        self.section = MAIN
        self.block = 0
        self.headed_blocks: set[int] = set()
        self.has_sideboard = False
        self.first_line = 0

    def read(self, text: str) -> None:
        lines = re.split(r"\r*\n|[\r\u2028\u2029\x85]", text.rstrip())
        if len(lines) > MAX_LINES:
            raise Unreadable(f"This has more lines than a decklist may have ({MAX_LINES:,}).")
        for number, line in enumerate(lines, 1):
            if len(line.strip()) <= MAX_LINE_LETTERS:
                self._read_line(number, tidy(line.strip()))
            elif not _COMMENT.match(line.strip()):
                self.faults.append(Fault("this is too long to be a card. Write one card a line.", line=number))

    def _read_line(self, number: int, line: str) -> None:
        if not any(map(str.isalnum, line)):
            self.block += self._in_block()
            return
        self.first_line = self.first_line or number
        if comment := _COMMENT.match(line):
            self._read_comment(number, line[comment.end() :])
        elif not (
            self._read_known(number, line, self.section)
            or self._read_heading(line)
            or self._read_labelled(number, line)
            or _ASIDE.match(line)
            or _COLUMNS.match(line)
            or (line.startswith("Name ") and not self.entries)
            or self._read_unknown(number, line, self.section)
            or self._read_misspelt_sideboard(number, line)
        ):
            self._read_stray(number, line)

    def _read_comment(self, number: int, text: str) -> None:
        labelled = _LABELLED.match(text)
        # Only a section of its own may be filled from a comment, as in ";; identity: Name".
        fills = labelled and self._meaning(labelled[1]) not in (None, MAIN, SIDEBOARD, _GROUP, _LEFT_OUT)
        if not (labelled and fills and self._read_known(number, labelled[2], MAIN)) and not self._read_heading(text):
            self._read_misspelt_sideboard(number, text)

    def _read_misspelt_sideboard(self, number: int, line: str) -> bool:
        """Passing over this heading would put the sideboard in the main deck."""
        if fuzz.ratio(fold(_TALLY.sub("", line)), SIDEBOARD) < 85:
            return False
        self.faults.append(Fault(f"{quoted(line)} is not a heading. Did you mean 'Sideboard'?", line=number))
        self._begin(SIDEBOARD)
        return True

    def _read_known(self, number: int, text: str, section: str) -> bool:
        if self.index is None or (text.endswith(":") and self._meaning(text)):
            return False
        if face := self.index.find(text):
            self._add(number, face.name, face, None, section)
            return True
        for count, rest in (*split_count(text, loosely=True), (None, text)):
            for name in without_codes(rest):
                if face := self.index.find(name):
                    self._add(number, face.name, face, count, section)
                    return True
        return False

    def _read_unknown(self, number: int, text: str, section: str) -> bool:
        for count, rest in split_count(text):
            self._add(number, plain_name(rest), None, count, section)
            return True
        return False

    def _read_heading(self, text: str) -> bool:
        meaning = self._meaning(text)
        # With no catalogue, "4 Land" could be a card as well as a heading.
        if meaning is None or (self.index is None and meaning == _GROUP and next(split_count(text), None)):
            return False
        self._begin(meaning)
        return True

    def _read_labelled(self, number: int, line: str) -> bool:
        """`SB: 2 Name` and `Mainframe: Name` place one card, and `Deck: Name` is a title."""
        labelled = _LABELLED.match(line)
        section = self._meaning(labelled[1]) if labelled else None
        if labelled is None or section is None:
            return False
        text, section = labelled[2], MAIN if section == _GROUP else section
        if section == MAIN and fold(labelled[1]).startswith("deck"):
            return True
        self.has_sideboard |= section == SIDEBOARD
        if not (self._read_known(number, text, section) or self._read_unknown(number, text, section)):
            self._add(number, plain_name(text), None, None, section)
        return True

    def _read_stray(self, number: int, line: str) -> None:
        """A line with no count that is no known card: a title, a heading of the list's own, or a mistake."""
        misspelt = self.index is not None and self.index.resembled(_TALLY.sub("", line)) is not None
        if _UNKNOWN_HEADING.match(line) and not misspelt:
            self._begin(_GROUP)
        elif not self.entries and not (misspelt and number > self.first_line):
            return
        elif self.index is None:
            self.faults.append(Fault(f"{quoted(line)} has no count. Write it as in '1 Card Name'.", line=number))
        else:
            self._add(number, plain_name(line), None, None, self.section)

    def _meaning(self, text: str) -> str | None:
        return self.headings.get(_singular(fold(_TALLY.sub("", text))))

    def _in_block(self) -> bool:
        return bool(self.entries) and self.entries[-1].block == self.block

    def _begin(self, meaning: str) -> None:
        if meaning != _GROUP:
            self.section = meaning
        elif self.section != SIDEBOARD or self._sideboard_came_first():
            self.section = MAIN
        self.has_sideboard |= meaning == SIDEBOARD
        self.block += 1
        self.headed_blocks.add(self.block)

    def _sideboard_came_first(self) -> bool:
        sections = {entry.section for entry in self.entries}
        return SIDEBOARD in sections and MAIN not in sections

    def _add(self, number: int, name: str, face: Face | None, count: str | None, section: str) -> None:
        copies = None if count is None else int(count) if count.isdecimal() else -1
        if copies is not None and not 0 <= copies <= MAX_COPIES:
            if face or number > self.first_line:
                self.faults.append(Fault(f"{quoted(count)} is not a number of copies of {quoted(name)}.", line=number))
        elif section == _LEFT_OUT:
            left_out = f"{quoted(name)} is under a heading that is not part of the deck, so it is left out."
            self.faults.append(Fault(left_out, warning=True, line=number))
        elif copies != 0:
            self.entries.append(_Entry(number, name, face, copies, section, self.block))


def read_listing(
    text: str,
    sections: Sequence[str],
    headings: Mapping[str, str],
    index: CardIndex,
    section_for: Callable[[Face], str],
) -> Listing:
    """Outside the sideboard a known card goes to the section of its type, whatever heading it is under."""
    reader = _Reader(sections, headings, index)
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
    return listing


def _is_title(first: _Entry, rest: Sequence[_Entry], index: CardIndex, section_for: Callable[[Face], str]) -> bool:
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


def read_plain_deck(text: str | bytes) -> DeckReport:
    """Read a list for a game with no catalogue. Any name is a card, and the sections are `main` and `sideboard`."""
    listing = Listing.of(text, _read_plain)
    too_many = all_cards(listing.cards).total() > MAX_DECK_CARDS
    faults = [Fault(f"a list may hold {MAX_DECK_CARDS:,} cards at most.")] if too_many else []
    return listing.report((MAIN, SIDEBOARD), faults)


def _read_plain(text: str) -> Listing:
    reader = _Reader((MAIN, SIDEBOARD), {}, None)
    reader.read(text)
    listing = Listing(faults=reader.faults)
    if not reader.has_sideboard:
        _split_at_blank_line(reader, listing)
    spelling: dict[str, str] = {}
    sideboard = {entry.name.casefold() for entry in reader.entries if entry.section == SIDEBOARD}
    for entry in reader.entries:
        if entry.section != _COMPANION or entry.name.casefold() not in sideboard:
            name = spelling.setdefault(entry.name.casefold(), entry.name)
            listing.add(MAIN if entry.section == MAIN else SIDEBOARD, name, entry.count or 1, entry.line)
    return listing


def _split_at_blank_line(reader: _Reader, listing: Listing) -> None:
    """MTGO and Arena start the sideboard with a blank line, but people also put blank lines between card types."""
    blocks: dict[int, list[_Entry]] = {}
    for entry in reader.entries:
        if entry.section == MAIN:
            blocks.setdefault(entry.block, []).append(entry)
    if len(blocks) < 2 or max(blocks) in reader.headed_blocks:
        return
    *earlier, last = blocks.values()
    before = sum(entry.count or 1 for block in earlier for entry in block)
    after = sum(entry.count or 1 for entry in last)
    unheaded = len(blocks.keys() - reader.headed_blocks - {min(blocks)})
    if unheaded > 1:
        if not (before >= 60 and after <= 15 and len(last) > 1):
            return
        guess = "the cards from here on are read as the sideboard. A 'Sideboard' or 'Deck' heading would settle it."
        listing.faults.append(Fault(guess, warning=True, line=last[0].line))
    if after <= before or before >= 40:
        for entry in last:
            entry.section = SIDEBOARD


def write_listing(deck: Deck, sections: Sequence[str]) -> str:
    parts = [
        "\n".join([f"// {section.capitalize()} ({sum(cards.values())})", *(f"{n} {name}" for name, n in cards.items())])
        for section in sections
        if (cards := {name: count for name, count in sorted(deck.get(section, {}).items()) if count})
    ]
    return "\n\n".join(parts) + "\n"


def _singular(heading: str) -> str:
    return heading[:-3] + "y" if heading.endswith("ies") else heading.removesuffix("s")
