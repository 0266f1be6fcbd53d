"""Sorting the lines of a decklist into cards, headings and the rest."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from engine.core.catalogue.names import CardIndex, fold
from engine.core.decks.deck import MAIN, SIDEBOARD, Deck, Fault
from engine.core.decks.exports.formats import rows_of
from engine.core.decks.exports.rows import Cards
from engine.core.decks.text import (
    MAX_LINE_LETTERS,
    has_more_columns,
    plain_name,
    split_count,
    split_off_remark,
    tidy,
    without_codes,
)
from engine.core.errors import Unreadable, quoted
from engine.core.play.cards import Face

MAX_COPIES = 999
# A line that is not simply a card's name is tried in many ways, and then compared with every card. A list of a hundred
# unknown cards, each with its set and number, uses a third of the first limit.
MAX_LETTERS_TRIED = 150_000
MAX_UNKNOWN_LINES = 300

# Headings that are not sections: a group of cards of one type, cards that are only being considered, and Arena's
# companion, which its sideboard lists again.
_GROUP, _LEFT_OUT, COMPANION = "group", "left out", "companion"
_USUAL_HEADINGS = {
    **dict.fromkeys(("main", "maindeck", "mainboard", "deck", "decklist", "md", "commander"), MAIN),
    **dict.fromkeys(("sideboard", "sidedeck", "side", "sb", "sideboardcard"), SIDEBOARD),
    **dict.fromkeys(("maybeboard", "maybe", "considering", "token"), _LEFT_OUT),
    **dict.fromkeys(("card", "creature", "spell", "land", "instant", "sorcery", "artifact", "enchantment"), _GROUP),
    **dict.fromkeys(("planeswalker", "battle", "other", "about"), _GROUP),
    "companion": COMPANION,
}
_NO_LIST = "Too much of this names no card. Paste one deck of this game, with one card a line."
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
_TOTAL = re.compile(r"total(?: cards?)?\W+(\d{1,4})(?: cards)?|(\d{1,4}) (?:total )?cards(?: total)?(?: \(.*\))?", re.I)
_COLUMNS = re.compile(r"^(?:\W*(?:count|qty|quantity|copies|amount|card|name)\W*){2,3}$", re.I)


@dataclass(slots=True)
class Entry:
    line: int | None
    name: str
    face: Face | None
    count: int | None
    section: str
    block: int
    """Which run of cards it is in. A blank line or a heading starts the next."""


class LineReader:
    """Sorts lines into cards, headings and the rest. With no index, any name is a card."""

    def __init__(self, sections: Sequence[str], headings: Mapping[str, str], index: CardIndex | None) -> None:
        self.index = index
        self.headings = {
            **{_singular(fold(kind)): _GROUP for kind in (index.types if index else ())},
            **_USUAL_HEADINGS,
            **{_singular(fold(section + ending)): section for section in sections for ending in ("", " deck", " card")},
            **{_singular(fold(heading)): section for heading, section in headings.items()},
        }
        self.entries: list[Entry] = []
        self.faults: list[Fault] = []
        self.section = MAIN
        self.block = 0
        self.headed_blocks: set[int] = set()
        self.has_sideboard = False
        self.first_line = 0
        self.totals: dict[int, int] = {}  # that the list itself gives, by line
        self.letters_tried = 0
        self.unknown_lines: set[int] = set()

    def read(self, text: str) -> None:
        for row in rows_of(text):
            if isinstance(row, Cards):
                self._read_cards(row)
            elif len(line := row.text.strip()) > MAX_LINE_LETTERS:
                if not _COMMENT.match(line):
                    self.faults.append(Fault("this is too long to be a card. Write one card a line.", line=row.line))
            elif self.index is None and has_more_columns(line):
                advice = "Add a header that names them, such as: count, name, set."
                self.faults.append(
                    Fault(f"{quoted(line)} has more columns than a count and a name. {advice}", line=row.line)
                )
            else:
                self._read_line(row.line, tidy(line))

    def total_faults(self, deck: Deck) -> list[Fault]:
        """A list's own total may count the main deck, the sideboard, or any sections together with the main deck."""
        sizes = {section: sum(cards.values()) for section, cards in deck.items()}
        whole, sideboard = sum(sizes.values()), sizes.get(SIDEBOARD, 0)
        fitting = (0, sizes.get(MAIN), sizes.get(MAIN, 0) + sideboard, sideboard, whole - sideboard, whole)
        return [
            Fault(f"the list says that it has {total} cards, but its lines add up to {whole}.", warning=True, line=line)
            for line, total in self.totals.items()
            if total not in fitting and all(fault.warning for fault in self.faults)
        ]

    def _read_cards(self, row: Cards) -> None:
        """An export has told the count, the name and the section apart, so nothing is guessed."""
        name, meaning = tidy(row.name[: MAX_LINE_LETTERS + 1]), self._meaning(row.heading[:60])
        face = next(filter(None, map(self._find, without_codes(name))), None) if self.index else None
        if row.by_id and face is None:
            raise Unreadable(
                f"This file gives cards only by id, such as {quoted(name)}, and no loaded card has that id. "
                "Export the deck as text, with the cards' names."
            )
        if not 0 < len(name) <= MAX_LINE_LETTERS:
            self.faults.append(Fault("a card has no name, or one that is too long.", line=row.line))
            return
        self.has_sideboard = True
        section = MAIN if meaning in (None, _GROUP) else str(meaning)
        self._add(row.line, face.name if face else plain_name(name), face, row.copies.strip()[:9], section)

    def _read_line(self, number: int, line: str) -> None:
        if not any(map(str.isalnum, line)):
            self.block += self._in_block()
            return
        self.first_line = self.first_line or number
        if total := _TOTAL.fullmatch(_COMMENT.sub("", line)):
            self.totals[number] = int(total[1] or total[2])
        elif comment := _COMMENT.match(line):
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
                if face := self._find(name):
                    self._add(number, face.name, face, count, section)
                    return True
        return False

    def _find(self, name: str) -> Face | None:
        if self.index and (face := self.index.find(name)):
            return face
        self.letters_tried += len(name)
        if self.letters_tried > MAX_LETTERS_TRIED:
            raise Unreadable(_NO_LIST)
        return None

    def _count_unknown(self, number: int) -> None:
        if self.index:
            self.unknown_lines.add(number)
        if len(self.unknown_lines) > MAX_UNKNOWN_LINES:
            raise Unreadable(_NO_LIST)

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
        self._count_unknown(number)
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

    def _add(self, number: int | None, name: str, face: Face | None, count: str | None, section: str) -> None:
        if face is None:
            self._count_unknown(number or -len(self.entries))
        name, remark = (name, "") if face else split_off_remark(name)
        if remark:
            self.faults.append(Fault(f"{quoted(remark)} is left out of the card's name.", warning=True, line=number))
        copies = None if count is None else int(count) if count.isdecimal() else -1
        if copies is not None and not 0 <= copies <= MAX_COPIES:
            if face or number != self.first_line:
                self.faults.append(Fault(f"{quoted(count)} is not a number of copies of {quoted(name)}.", line=number))
        elif section == _LEFT_OUT:
            left_out = f"{quoted(name)} is in a part of the list that is not the deck, so it is left out."
            self.faults.append(Fault(left_out, warning=True, line=number))
        elif copies != 0:
            self.entries.append(Entry(number, name, face, copies, section, self.block))


def _singular(heading: str) -> str:
    return heading[:-3] + "y" if heading.endswith("ies") else heading.removesuffix("s")
