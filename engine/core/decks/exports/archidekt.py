"""Archidekt's text: `4x Card Name (set) 12 *F* [Category,Other{noDeck}] ^Label,#colour^`.

The sideboard is a category like any other, so it shows only at the end of each line.
"""

import re
from collections.abc import Iterator

from engine.core.decks.exports.rows import LEFT_OUT, Cards, Row, numbered_lines
from engine.core.decks.text import MAX_LINE_LETTERS

_CARD = re.compile(
    r"(?P<count>\d+)x? (?P<name>\S.*?)(?P<printing> \([a-z\d]{2,6}\)(?: \S*\d\S*)?)?(?: \*\w+\*)?"
    r"(?: \[(?P<categories>[^\[\]]*)\])?(?: \^.*\^)?"
)
_FLAGS = re.compile(r"\{\w*\}")
_PLACES = ("sideboard", "maybeboard", "commander")


def recognises(text: str) -> bool:
    cards = [card for row in numbered_lines(text) if "[" in row.text and (card := _card(row.text))]
    return any(_heading(card) for card in cards) or any(card["printing"] and card["categories"] for card in cards)


def read(text: str) -> Iterator[Row]:
    for row in numbered_lines(text):
        if not (card := _card(row.text)):
            yield row
        elif card["categories"]:
            yield Cards(row.line, card["count"], card["name"], _heading(card) or "main")
        else:
            yield row._replace(text=f"{card['count']} {card['name']}")


def _card(line: str) -> re.Match[str] | None:
    return _CARD.fullmatch(line) if len(line) <= MAX_LINE_LETTERS else None


def _heading(card: re.Match[str]) -> str:
    """As on Archidekt, a card's first category says whether it is in the deck."""
    first = (card["categories"] or "").partition(",")[0].strip().lower()
    name = _FLAGS.sub("", first)
    return name if name in _PLACES else LEFT_OUT if "{nodeck}" in first else ""
