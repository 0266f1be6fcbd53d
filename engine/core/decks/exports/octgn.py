"""OCTGN's .o8d files, by the cards' names."""

from collections.abc import Iterator

from engine.core.decks.exports.markup import has_root, parse_xml
from engine.core.decks.exports.rows import Cards, Row


def recognises(text: str) -> bool:
    return has_root(text, "deck") and "<section" in text


def read(text: str) -> Iterator[Row]:
    for section in parse_xml(text).iterfind("{*}section"):
        for card in section.iterfind("{*}card"):
            name = (card.text or "").strip()
            yield Cards(None, card.get("qty", "1"), name or card.get("id", ""), section.get("name", ""), by_id=not name)
