"""One decklist to a file, which is named after its player. The event's game reads the list itself."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import PureWindowsPath

from engine.core.decks.exports.formats import format_of
from engine.core.decks.text import MAX_LIST_BYTES
from engine.core.errors import Unreadable
from tournaments.files.documents import Document
from tournaments.files.json_values import name_in
from tournaments.files.names import name_key
from tournaments.files.recorded import RecordedDeck, Remark

NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|_.]')
FROM_ROUND = re.compile(r"[-–_ (\[]{1,4}from[-_ ]round[-_ ]?([1-9]\d{0,2})[)\]]?$", re.IGNORECASE)
COUNTED = re.compile(r"(?:[*-] |SB: ?)?(\d{1,2}) ?[x×|]? +\S|.* [x×](\d{1,2})$")
LINK = re.compile(r"https?://\S+")


def file_stem(player: str) -> str:
    """A player's name as a file may carry it on any system."""
    return " ".join(NOT_IN_FILE_NAMES.sub(" ", player).split())


def file_key(player: str) -> str:
    return name_key(file_stem(player)) or name_key(player)


def is_single_deck(document: Document) -> bool:
    """An export of a deck builder, a link, or lines that mostly start with a count and are not simply numbered."""
    text = document.text.strip()
    if not text or len(text) > MAX_LIST_BYTES:
        return False
    if document.json is not None:
        # A short replay of a game has cards too.
        return '"history"' not in text and any(
            key in text for key in ('"card_slots"', '"cards"', '"main"', '"mainboard"', '"sideboard"')
        )
    with suppress(Unreadable):
        if format_of(text) or LINK.fullmatch(text):
            return True
    lines = [line.strip()[:400] for line in text.splitlines() if line.strip()]
    counts = [int(found[1] or found[2]) for found in map(COUNTED.match, lines) if found]
    return 2 * len(counts) > len(lines) and counts != sorted(set(counts))


def read_single_deck(document: Document, sides: Sequence[str], warnings: list[Remark]) -> list[RecordedDeck]:
    """The player is in the file's own name, or in its folder's."""
    path = PureWindowsPath(document.name)
    words = "|".join(map(re.escape, [*sides, "deck", "decklist", "list"]))
    later = FROM_ROUND.search(path.stem)
    stem = re.sub(rf"(?:^|[-–_ (\[]{{1,4}})(?:{words})[)\]]?$", "", FROM_ROUND.sub("", path.stem), flags=re.IGNORECASE)
    player = name_in(stem or path.parent.name or path.stem)
    return [RecordedDeck(player, document.name, text=document.text, from_round=int(later[1]) if later else 1)]
