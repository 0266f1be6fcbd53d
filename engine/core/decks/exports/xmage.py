"""XMage's .dck files: lines such as `4 [SET:12] Card Name`, and then how the cards lie on the screen."""

import re
from collections.abc import Iterator

from engine.core.decks.exports.rows import Cards, Row, numbered_lines

_CARD = re.compile(r"(SB: *)?(\d{1,9}) *\[[^\[\]:]{0,20}:[^\[\]]{0,20}\] *([^\r\n]+)")
_NO_CARD = ("NAME:", "AUTHOR:", "LAYOUT ")


def recognises(text: str) -> bool:
    return "[" in text and any(_CARD.fullmatch(row.text) for row in numbered_lines(text))


def read(text: str) -> Iterator[Row]:
    for row in numbered_lines(text):
        if card := _CARD.fullmatch(row.text):
            yield Cards(row.line, card[2], card[3], "sideboard" if card[1] else "main")
        elif not row.text.startswith(_NO_CARD):
            yield row
