"""What the reader of any format gives: rows, which the one reader of decklists then takes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.core.errors import Unreadable

MAX_LINES = 3_000
# Not a section: cards that are only being considered, tokens and the like.
LEFT_OUT = "maybeboard"

_LINE_END = re.compile(r"\r\r?\n|[\r\n\u2028\u2029\x85]")
_ODD_SPACES = re.compile("[ \xa0\u202f]{2,}|[\xa0\u202f]")
_FENCE = re.compile(r"```\w*")


class Text(NamedTuple):
    """A line as a person might have typed it."""

    line: int
    text: str


class Cards(NamedTuple):
    """Copies of one card. `heading` says where they go, in a word that could head that part of a typed list."""

    line: int | None
    copies: str
    name: str
    heading: str = "main"
    by_id: bool = False  # `name` is only the card's id on some site


Row = Text | Cards


def numbered_lines(text: str) -> Iterator[Text]:
    """Without the odd spaces and the code fence that a list picks up in a chat. Tabs stay, since they part columns."""
    lines = _LINE_END.split(_ODD_SPACES.sub(" ", text.rstrip()))
    if len(lines) > MAX_LINES:
        raise Unreadable(f"This has more lines than a decklist may have ({MAX_LINES:,}).")
    return (
        Text(number, "" if _FENCE.fullmatch(line) else line.strip(" \ufeff")) for number, line in enumerate(lines, 1)
    )
