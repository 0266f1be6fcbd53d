"""The table of decklist formats. The list in the docs is made from it."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.core.decks.exports import archidekt, card_table, cockatrice, forge, json_decks, mtgo, octgn, pokemon, xmage
from engine.core.decks.exports.markup import is_markup, is_web_page
from engine.core.decks.exports.rows import Row, numbered_lines
from engine.core.errors import Unreadable, quoted

_LINK = re.compile(r"\s*+(?:https?://|(?=www\.))([^/\s]++)\S*+\s*+", re.I)
_WAY_OUT = "Export the deck as text, and paste that."


class DeckFormat(NamedTuple):
    title: str
    example: str
    recognises: Callable[[str], bool]
    read: Callable[[str], Iterable[Row]]


# The first that recognises a text reads it. Any other text is a list as people type one.
DECK_FORMATS = (
    DeckFormat("Magic Online's .dek", '<Cards Quantity="4" Name="A Card"/>', mtgo.recognises, mtgo.read),
    DeckFormat("Cockatrice's .cod", '<card number="4" name="A Card"/>', cockatrice.recognises, cockatrice.read),
    DeckFormat("OCTGN's .o8d", '<card qty="4">A Card</card>', octgn.recognises, octgn.read),
    DeckFormat("JSON with names", '{"main": [{"count": 4, "name": "A Card"}]}', json_decks.recognises, json_decks.read),
    DeckFormat("A table with a header", "Card Name,Quantity,Set,Sideboarded", card_table.recognises, card_table.read),
    DeckFormat("Forge's .dck", "4 A Card|SET|1", forge.recognises, forge.read),
    DeckFormat("XMage's .dck", "4 [SET:12] A Card", xmage.recognises, xmage.read),
    DeckFormat("Archidekt's text", "4x A Card (set) 12 [Sideboard]", archidekt.recognises, archidekt.read),
    DeckFormat("Pokémon TCG Live, TCG Online and Limitless", "4 A Card SET 12", pokemon.recognises, pokemon.read),
)


def format_of(text: str) -> DeckFormat | None:
    return next((each for each in DECK_FORMATS if each.recognises(text)), None)


def rows_of(text: str) -> Iterable[Row]:
    """Raises `Unreadable` for what is no decklist, with what it seems to be."""
    if is_web_page(text):
        raise Unreadable(f"This is a saved web page. {_WAY_OUT}")
    if link := _LINK.fullmatch(text):
        raise Unreadable(f"This is a link to {quoted(link[1])}, not a list. Open it. {_WAY_OUT}")
    if format := format_of(text):
        return format.read(text)
    if is_markup(text):
        raise Unreadable(f"This is XML, but not a deck from Magic Online, Cockatrice or OCTGN. {_WAY_OUT}")
    return numbered_lines(text)
