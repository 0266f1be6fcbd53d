"""Decklists of a game with no catalogue, in which any name is a card."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from engine.core.catalogue.names import fold
from engine.core.decks.deck import MAIN, MAX_DECK_CARDS, SIDEBOARD, Deck, DeckReport, Fault, all_cards
from engine.core.decks.decklist import Listing
from engine.core.decks.lines import COMPANION, Entry, LineReader

# These hold single cards, and a deck has them only if its list has a heading for them.
LEADING_SECTIONS = ("commander", "leader", "base")
_FACES = re.compile(r" //? ")
# Marks that tell cards apart, as in Nidoran♀ and Unown ?, and the voicing marks of Japanese.
_TELLING_MARKS = re.compile("[♀♂★☆◇\u3099\u309a]|(?<= )[!?]")
_ENERGY = {"G": "Grass", "R": "Fire", "W": "Water", "L": "Lightning", "P": "Psychic", "F": "Fighting"}
_ENERGY |= {"D": "Darkness", "M": "Metal", "Y": "Fairy"}
_BASIC_ENERGY = re.compile(r"(?:Basic )?(?:\{([A-Z])\}|(\w+)) Energy")


@lru_cache(maxsize=100_000)
def card_key(name: str) -> str:
    """Equal for two spellings of one card.

    >>> card_key("Æther Vial") == card_key("aether vial"), card_key("Fire // Ice") == card_key("Fire/Ice")
    (True, True)
    """
    if energy := _BASIC_ENERGY.fullmatch(name):
        name = f"{energy[2] or _ENERGY.get(energy[1], energy[1])} Energy"
    marked = _TELLING_MARKS.sub(lambda mark: str(ord(mark[0])), unicodedata.normalize("NFKD", name))
    return fold(marked) or name


def one_spelling(names: Iterable[str]) -> dict[str, str]:
    """For each name, the first spelling of its card. A front face alone is the card that has that front."""
    keys = {name: card_key(name) for name in names}
    spellings = {key: name for name, key in reversed(keys.items())}
    fronts = {card_key(faces[0]): key for name, key in keys.items() if len(faces := _FACES.split(name)) > 1}
    return {name: spellings[fronts.get(key, key)] for name, key in keys.items()}


def read_plain_deck(text: str | bytes) -> DeckReport:
    """Read a list for a game with no catalogue. Any name is a card.

    The sections are `main` and `sideboard`, after `leader` and `base` if the list has those.
    """
    listing = plain_listing(text)
    return listing.report(sections_shown(listing.cards))


def plain_listing(text: str | bytes, sections: Sequence[str] = ()) -> Listing:
    """`sections` are those that the game has besides the usual ones."""
    listing = Listing.of(text, lambda decoded: _read_plain(decoded, sections))
    if all_cards(listing.cards).total() > MAX_DECK_CARDS:
        listing.faults.append(Fault(f"a list may hold {MAX_DECK_CARDS:,} cards at most."))
    return listing


def sections_shown(deck: Deck) -> list[str]:
    leading = [section for section in LEADING_SECTIONS if section in deck]
    return list(dict.fromkeys([*leading, MAIN, *(section for section in deck if section != SIDEBOARD), SIDEBOARD]))


def _read_plain(text: str, sections: Sequence[str]) -> Listing:
    reader = LineReader(("leader", "base", *sections, MAIN, SIDEBOARD), {}, None)
    reader.read(text)
    listing = Listing(faults=reader.faults)
    _end_leading_sections(reader.entries)
    if not reader.has_sideboard:
        _split_at_blank_line(reader, listing)
    spelling = one_spelling(entry.name for entry in reader.entries)
    sideboard = {spelling[entry.name] for entry in reader.entries if entry.section == SIDEBOARD}
    for entry in reader.entries:
        name = spelling[entry.name]
        if entry.section != COMPANION or name not in sideboard:
            listing.add(SIDEBOARD if entry.section == COMPANION else entry.section, name, entry.count or 1, entry.line)
    listing.faults += reader.total_faults(listing.cards)
    return listing


def _end_leading_sections(entries: list[Entry]) -> None:
    """Such a section holds single cards that stand together. What follows them with no heading is the main deck."""
    blocks: dict[str, int | None] = {}
    for entry in (entry for entry in entries if entry.section in LEADING_SECTIONS):
        if blocks.setdefault(entry.section, entry.block) != entry.block or (entry.count or 1) > 1:
            blocks[entry.section], entry.section = None, MAIN


def _split_at_blank_line(reader: LineReader, listing: Listing) -> None:
    """MTGO and Arena start the sideboard with a blank line, but people also put blank lines between card types."""
    blocks: dict[int, list[Entry]] = {}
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
