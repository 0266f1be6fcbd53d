"""Matching a card's name however it was typed."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property

from engine.core.errors import nearest
from engine.core.play.cards import Face

# Letters that Unicode does not take apart into a plain letter and an accent, and marks that people leave out.
_PLAIN = str.maketrans({"ø": "o", "đ": "d", "ð": "d", "ł": "l", "æ": "ae", "œ": "oe", "ı": "i", "&": "and"})
_SYMBOLS = re.compile("[™®©ʼʻ]")


def fold(name: str) -> str:
    """A name without its case, accents, spaces or punctuation.

    >>> fold("Muamar Reyes — El Capitán") == fold("muamar reyes: el capitan")
    True
    """
    letters = unicodedata.normalize("NFKD", _SYMBOLS.sub("", name)).casefold().translate(_PLAIN)
    return "".join(filter(str.isalnum, letters))


class CardIndex:
    def __init__(self, faces: Iterable[Face]) -> None:
        self._faces = {face.name: face for face in faces}
        self.renamed = {old: face.name for face in self._faces.values() for old in face.aliases}
        self.types = {face.type for face in self._faces.values()}

    @cached_property
    def _folded(self) -> dict[str, list[Face]]:
        folded: dict[str, list[Face]] = {}
        for face in self._faces.values():
            for key in dict.fromkeys(fold(name) for name in (face.name, *face.aliases)):
                folded.setdefault(key, []).append(face)
        return folded

    def find(self, name: str) -> Face | None:
        """The card with this name. Where two cards differ only in punctuation or accents, it must be exact."""
        if face := self._faces.get(self.renamed.get(name, name)):
            return face
        key = fold(name)
        alike = self._folded.get(key, []) if key else []
        return alike[0] if len(alike) == 1 else None

    def suggest(self, name: str) -> str | None:
        """The card that was probably meant: the name may be cut short, misspelt, or have words to spare."""
        key = fold(name)
        longer = [other for other in self._folded if other.startswith(key)] if len(key) >= 4 else []
        match = nearest(key, longer, likeness=0) or nearest(key, self._folded)
        match = match or max((other for other in self._folded if len(other) >= 6 and other in key), key=len, default="")
        return self._folded[match][0].name if match else None

    def resembled(self, text: str) -> Face | None:
        """The card whose name is a slip of the keys away from this text."""
        match = nearest(fold(text), self._folded, likeness=85)
        return self._folded[match][0] if match else None
