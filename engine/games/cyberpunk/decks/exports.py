"""What is peculiar to this game's decklists: deck builders' JSON, and cards of the Alpha Kit."""

import re

import msgspec

from engine.core.catalogue.names import CardIndex, fold
from engine.core.decks.deck import Fault
from engine.core.decks.decklist import Listing
from engine.core.errors import Unreadable, quoted

_ALPHA_KIT_ONLY = {fold("Armored Minotaur"): "Minotaur"}
_ALPHA_KIT_NUMBER = re.compile(r"\b[Aa\N{GREEK SMALL LETTER ALPHA}]0(?:0[1-9]|1\d|2[0-8])\b")
_JSON = re.compile(r'\s*\{\s*"')
_NAMED_AT_MOST = 12

_Section = list[str] | dict[str, int]


class _Export(msgspec.Struct):
    """One deck, or a collection in `decks`. Cards go by name or by slug."""

    id: str | int = "unnamed"
    legends: _Section = []
    main: _Section = []
    sideboard: _Section = []
    decks: list["_Export"] = []


def is_json(text: str) -> bool:
    return bool(_JSON.match(text))


def read_json(text: str, index: CardIndex) -> Listing:
    try:
        export = msgspec.json.decode(text, type=_Export, strict=False)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise Unreadable(f"This starts like JSON, but is not a deck with legends and main: {error}.") from None
    if len(export.decks) > 1:
        some = ", ".join(quoted(deck.id) for deck in export.decks[:_NAMED_AT_MOST])
        raise Unreadable(f"This file holds {len(export.decks)} decks ({some}). Give one of them at a time.")
    deck = export.decks[0] if export.decks else export
    listing = Listing()
    for section, cards in (("legends", deck.legends), ("main", deck.main), ("sideboard", deck.sideboard)):
        for name, count in cards.items() if isinstance(cards, dict) else ((name, 1) for name in cards):
            face = index.find(name)
            if count < 0:
                listing.faults.append(Fault(f"{quoted(count)} is not a number of copies of {quoted(name)}."))
            elif count:
                listing.add(section, face.name if face else name, count)
    return listing


def alpha_kit_card(name: str) -> str | None:
    """What to say of a card that was printed only in the Alpha Kit."""
    if successor := _ALPHA_KIT_ONLY.get(fold(name)):
        return f"{quoted(name)} is an Alpha Kit card, and is not in the released set. Did you mean '{successor}'?"
    return None


def alpha_kit_printings(text: str, listing: Listing) -> list[Fault]:
    lines = text.splitlines()
    numbered = [
        line for line in listing.lines.values() if line and _ALPHA_KIT_NUMBER.search("".join(lines[line - 1 : line]))
    ]
    if not numbered:
        return []
    advice = (
        "the list gives Alpha Kit numbers. Those printings are barred from official events, so bring the released ones."
    )
    return [Fault(advice, warning=True)]
