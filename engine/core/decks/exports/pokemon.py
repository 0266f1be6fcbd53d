"""Lists from Pokémon TCG Live, from the older TCG Online and from Limitless: `4 Card Name SET 12`, under headings.

Printings of a Trainer or an Energy are one card. Two Pokémon of one name may differ, so they keep set and number.
"""

import re
from collections.abc import Iterator

from engine.core.catalogue.names import fold
from engine.core.decks.exports.rows import Cards, Row, numbered_lines
from engine.core.decks.text import MAX_LINE_LETTERS

_POKEMON = ("pokemon",)
_OTHERS = (
    *("trainer", "trainercard", "dresseur", "cartesdresseur", "entrenador", "treinador", "allenatore"),
    *("energy", "energie", "energia", "item", "supporter", "stadium", "tool"),
)
_HEADING = re.compile(r"#* ?([^\W\d]+(?: [^\W\d]+)?) ?(?:[-:] ?\d*|\(\d+\))?")
_CARD = re.compile(r"(?:\* )?(\d+)x? (.+?)(?: PH)?")
_SET = r"(?:[A-Z\d]{2}[\w-]*|[A-Z]\d\w*|P-[A-Z])"
_PRINTING = re.compile(rf"(?: {_SET}|(?<=Energy)(?: Energy)?) [A-Z]{{0,4}}\d+[a-z]?$")
_BANNER = "***"
_TOTAL = re.compile(r"[^\d:]*total[^\d:]*[-:] ?(\d+)|karten insgesamt: (\d+)", re.I)


def recognises(text: str) -> bool:
    if "pok" not in text.lower():
        return False
    groups = {_group(row.text) for row in numbered_lines(text)}
    return not groups.isdisjoint(_POKEMON) and len(groups) > 1 + ("" in groups)


def read(text: str) -> Iterator[Row]:
    group = ""
    for row in numbered_lines(text):
        line = " ".join(row.text.split())
        if heading := _group(line):
            group = heading
        elif len(line) > MAX_LINE_LETTERS:
            yield row
        elif card := _CARD.fullmatch(line):
            yield Cards(row.line, card[1], _PRINTING.sub("", card[2]) if group in _OTHERS else card[2])
        elif total := _TOTAL.fullmatch(line):
            yield row._replace(text=f"Total: {total[1] or total[2]}")
        elif group and _PRINTING.search(line):
            # Above the first card, a line with no count would pass for a title.
            yield Cards(row.line, "", line)
        elif not line.startswith(_BANNER):
            yield row


def _group(line: str) -> str:
    heading = _HEADING.fullmatch(line[:60].strip())
    group = fold(heading[1]).removesuffix("s") if heading else ""
    return group if group in (*_POKEMON, *_OTHERS) else ""
