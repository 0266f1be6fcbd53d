"""A deck as JSON: cards with a count and a name, as on Moxfield and Limitless, or with an id, as on SWUDB."""

import json
import re
from collections.abc import Iterator
from typing import Any

from engine.core.catalogue.names import fold
from engine.core.decks.exports.rows import LEFT_OUT, MAX_LINES, Cards, Row
from engine.core.errors import Unreadable

_START = re.compile(r'[\ufeff\s]*+(?:\[\s*+)?\{\s*+["}]')
_SECTIONS = {
    **dict.fromkeys(("main", "mainboard", "maindeck", "deck", "cards", "pokemon", "trainer", "energy"), "main"),
    **dict.fromkeys(("commander", "commanders"), "commander"),
    **dict.fromkeys(("leader", "leaders", "secondleader"), "leader"),
    **dict.fromkeys(("sideboard", "side"), "sideboard"),
    **dict.fromkeys(("maybeboard", "considering"), LEFT_OUT),
    "base": "base",
}
_COUNTS, _NAMES = ("count", "quantity", "qty", "copies", "amount"), ("name", "cardname", "title")
_NO_DECK = "This is JSON, but not a deck that can be read here. Export the deck as text, and paste that."


def recognises(text: str) -> bool:
    return bool(_START.match(text))


def read(text: str) -> Iterator[Row]:
    try:
        deck = _fields(json.loads(text.lstrip("\ufeff")))
    except json.JSONDecodeError as error:
        raise Unreadable(f"this JSON is damaged or cut short ({error.msg}).", error.lineno) from None
    except (RecursionError, ValueError):
        raise Unreadable(_NO_DECK) from None
    sections = _fields(deck.get("boards")) or deck
    rows = [card for key, listed in sections.items() for card in _cards(key, listed)]
    if not 0 < len(rows) <= MAX_LINES:
        raise Unreadable(_NO_DECK)
    yield from rows


def _fields(value: object) -> dict[str, Any]:
    return {fold(key): each for key, each in value.items()} if isinstance(value, dict) else {}


def _cards(section: str, listed: Any) -> Iterator[Cards]:
    """A section is a list of cards, one card, or cards by name. Under an unknown key, a card must have a count."""
    heading, fields = _SECTIONS.get(section), _fields(listed)
    if isinstance(fields.get("cards"), dict | list):
        listed = fields["cards"]
    elif not fields.keys().isdisjoint((*_COUNTS, *_NAMES, "id")):
        listed = [listed] if heading else []
    entries = listed.items() if isinstance(listed, dict) else enumerate(listed) if isinstance(listed, list) else ()
    for key, entry in entries:
        card = _fields(_fields(entry).get("card")) | _fields(entry)
        name = next((card[each] for each in _NAMES if card.get(each)), key if isinstance(key, str) else "")
        count = next((card[each] for each in _COUNTS if each in card), None)
        if card and (heading or count is not None):
            printing = [card.get("set"), card.get("number")] if section == "pokemon" else []
            written = " ".join(str(each) for each in [name or card.get("id"), *printing] if each)
            yield Cards(None, str(1 if count is None else count), written, heading or section, by_id=not name)
        elif heading:
            yield Cards(None, *((str(entry), name) if name else ("1", str(entry))), heading)
