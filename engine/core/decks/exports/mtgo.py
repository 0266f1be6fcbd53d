"""Magic Online's .dek files."""

from collections.abc import Iterator

from engine.core.decks.exports.markup import has_root, parse_xml
from engine.core.decks.exports.rows import Cards, Row


def recognises(text: str) -> bool:
    return has_root(text, "Deck")


def read(text: str) -> Iterator[Row]:
    for cards in parse_xml(text).iterfind("{*}Cards"):
        heading = "sideboard" if cards.get("Sideboard", "").lower() == "true" else "main"
        name = cards.get("Name")
        yield Cards(None, cards.get("Quantity", "1"), name or cards.get("CatID", ""), heading, by_id=not name)
