"""Forge's .dck files: sections in brackets, and lines such as `4 Card Name|SET|1`."""

import re
from collections.abc import Iterator

from engine.core.decks.exports.rows import LEFT_OUT, Cards, Row, numbered_lines

_SIGNS = re.compile(r"(?i:\[metadata\])[\r\n]|^\d{1,3} [^|\n]{0,200}[^|\s]\|[A-Z\d_]{2,8}(?:\||\r?$)", re.M)
_SECTION = re.compile(r"\[([^\[\]]+)\]")
# A plus after the name marks a foil.
_CARD = re.compile(r"(\d+) +([^|]+?)\+?(?:\|.*)?")
_OF_THE_DECK = ("main", "sideboard", "commander")
_SETTINGS = ("metadata", "general", "quest", "duel", "shop")


def recognises(text: str) -> bool:
    return bool(_SIGNS.search(text))


def read(text: str) -> Iterator[Row]:
    heading = ""
    for row in numbered_lines(text):
        if section := _SECTION.fullmatch(row.text):
            heading = section[1].lower()
        elif heading in _SETTINGS:
            continue
        elif not (card := _CARD.fullmatch(row.text)):
            yield row
        elif heading:
            yield Cards(row.line, card[1], card[2], heading if heading in _OF_THE_DECK else LEFT_OUT)
        else:
            yield row._replace(text=f"{card[1]} {card[2]}")
