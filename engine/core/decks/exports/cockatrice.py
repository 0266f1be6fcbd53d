"""Cockatrice's .cod files."""

from collections.abc import Iterator

from engine.core.decks.exports.markup import has_root, parse_xml
from engine.core.decks.exports.rows import Cards, Row


def recognises(text: str) -> bool:
    return has_root(text, "cockatrice_deck")


def read(text: str) -> Iterator[Row]:
    for zone in parse_xml(text).iterfind("zone"):
        for card in zone.iterfind("card"):
            yield Cards(None, card.get("number", "1"), card.get("name", ""), zone.get("name", "main"))
