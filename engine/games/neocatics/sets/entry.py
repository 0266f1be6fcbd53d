"""One table of a set's file, read field by field. A mistake is noted and reading goes on, so that all are found."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any

from engine.core.errors import Unreadable, nearest, quoted

MAX_MISTAKES = 200
MAX_NAME_LETTERS = 60

_APOSTROPHES = str.maketrans("‘’“”", "''\"\"")
# They show nothing themselves, but emoji and some scripts need them.
_JOINERS = str.maketrans("", "", "\u200c\u200d")


class Mistakes(Unreadable):
    """A set that does not load. Its message has a line for each of `mistakes`."""

    def __init__(self, mistakes: list[str], line: int | None = None) -> None:
        super().__init__("\n".join(mistakes), line)
        self.mistakes = mistakes


def plain(word: str) -> str:
    """A word of the vocabulary, however it was capitalised or joined.

    >>> plain("Opponent’s_Hand")
    'opponent hand'
    """
    letters = re.sub(r"['’]s(?![a-z])", "", unicodedata.normalize("NFKC", word).casefold())
    return " ".join(letters.replace("_", " ").replace("-", " ").split())


def tidy(text: str) -> str:
    return " ".join(text.translate(_APOSTROPHES).split())


@lru_cache(maxsize=64)
def _spellings(words: tuple[str, ...]) -> dict[str, str]:
    return {plain(word): word for word in words}


def advice(word: str, known: Iterable[str]) -> str:
    """The nearest valid word, and the others too if none is close."""
    spelt = _spellings(tuple(known))
    if close := nearest(plain(word), spelt):
        return f"Did you mean {quoted(spelt[close])}?"
    if not (far := nearest(plain(word), spelt, likeness=0)):
        return "The set has none."
    others = f" Choose from: {', '.join(spelt.values())}." if 1 < len(spelt) <= 30 else ""
    return f"The nearest is {quoted(spelt[far])}.{others}"


class Entry:
    def __init__(self, table: dict[str, Any], where: str, mistakes: list[str]) -> None:
        self.where = where
        self.mistakes = mistakes
        self.fields: dict[str, Any] = {}
        for key, value in table.items():
            if (field := plain(key).replace(" ", "_")) in self.fields:
                self.fault(field, "it is given twice.")
            self.fields[field] = value

    def __contains__(self, field: str) -> bool:
        return field in self.fields

    def fault(self, field: str | None, text: str) -> None:
        if len(self.mistakes) >= MAX_MISTAKES:
            raise Mistakes([*self.mistakes, f"Reading stopped after {MAX_MISTAKES} mistakes."])
        self.mistakes.append(f"{self.where}{f', field {quoted(field)}' if field else ''}: {text}")

    def allow(self, fields: Collection[str], what: str, hints: dict[str, str] | None = None) -> None:
        """Report every other field. A misspelt one is then read as what was meant, so one slip is one mistake."""
        for field in [field for field in self.fields if field not in fields]:
            way_out = (hints or {}).get(field)
            self.fault(field, f"{what} has no such field. {way_out or advice(field, fields)}")
            value = self.fields.pop(field)
            if not way_out and (meant := nearest(field, fields)):
                self.fields.setdefault(meant, value)

    def mend(self, fields: Collection[str], others: Collection[str]) -> None:
        """Report and correct a slip in one of the fields that decide which others are allowed."""
        for field in [field for field in self.fields if field not in fields and field not in others]:
            if (meant := nearest(field, [*fields, *others])) in fields and meant and meant not in self.fields:
                self.fault(field, f"there is no such field. Did you mean '{meant}'?")
                self.fields[meant] = self.fields.pop(field)

    def require(self, field: str, example: str) -> None:
        if field not in self.fields:
            self.fault(field, f"it is missing. Write it as in {field} = {example}.")

    def number(self, field: str, least: int, most: int, default: int = 0) -> int:
        value = self.fields.get(field, default)
        if field not in self.fields or (type(value) is int and least <= value <= most):
            return int(value)
        marks = " Leave out the quotation marks." if isinstance(value, str) and value.lstrip("+-").isdecimal() else ""
        self.fault(field, f"it must be a whole number from {least:,} to {most:,}, not {quoted(value)}.{marks}")
        return max(least, 1)

    def switch(self, field: str, default: bool = False) -> bool:
        value = self.fields.get(field, default)
        if isinstance(value, bool):
            return value
        self.fault(field, f"it must be true or false, without quotation marks, not {quoted(value)}.")
        return default

    def text(self, field: str, most: int = 200) -> str:
        return self._text(field, self.fields[field], most) if field in self.fields else ""

    def texts(self, field: str, most: int) -> list[str]:
        """A list of texts, or one alone."""
        texts = (self._text(field, value, 200) for value in self._list(field, most))
        return [text for text in texts if text]

    def name(self, field: str = "name") -> str:
        name = self.text(field, MAX_NAME_LETTERS)
        if "#" in name:
            self.fault(field, "a name cannot hold '#', which logs use to number the copies of a card.")
        elif name and not any(map(str.isalnum, name)):
            self.fault(field, "a name needs a letter or a digit.")
        return name

    def word(self, field: str, words: Collection[str], default: str = "") -> str:
        """One of the words, as the vocabulary spells it."""
        text = self.text(field)
        return (self.match(field, text, words) if text else "") or default

    def likeliest(self, field: str, words: Collection[str], likeness: int = 0) -> str:
        """The word, or after a slip the one most like it, so that other fields are judged by what was meant."""
        if found := self.word(field, words):
            return found
        return nearest(plain(str(self.fields.get(field, ""))), words, likeness) or ""

    def match(self, field: str, text: str, words: Collection[str], what: str = "a valid word here") -> str:
        if text in words:
            return text
        found = _spellings(tuple(words)).get(plain(text), "")
        if not found:
            self.fault(field, f"{quoted(text)} is not {what}. {advice(text, words)}")
        return found

    def entries(self, field: str, what: str, most: int) -> list["Entry"]:
        """A list of tables, or one alone. Each is known by its name, or else by its number."""
        entries = []
        for number, table in enumerate(self._list(field, most), 1):
            if isinstance(table, dict):
                name = next((value for key, value in table.items() if key.lower() == "name"), None)
                known_as = quoted(name) if isinstance(name, str) and name.strip() else number
                entries.append(Entry(table, f"{self.where}, {what} {known_as}", self.mistakes))
            else:
                shape = "in { }, as in [{ damage = 30 }]" if "effect" in what else "under a heading in [[ ]]"
                self.fault(field, f"{quoted(table)} must be a group of fields {shape}.")
        return entries

    def _list(self, field: str, most: int) -> list[Any]:
        value = self.fields.get(field, [])
        values = value if isinstance(value, list) else [value]
        if len(values) > most:
            self.fault(field, f"it may have {most:,} at most, and has {len(values):,}.")
        elif not values and field in self.fields:
            self.fault(field, "it is empty.")
        return values[:most]

    def _text(self, field: str, value: object, most: int) -> str:
        if not isinstance(value, str):
            self.fault(field, f"it must be text in quotation marks, not {quoted(value)}.")
        elif not (text := tidy(value)):
            self.fault(field, "it is empty.")
        elif len(text) > most:
            self.fault(field, f"it may have {most} letters at most, and has {len(text):,}.")
        elif not text.translate(_JOINERS).isprintable():
            self.fault(field, f"{quoted(text)} holds a character that cannot be shown.")
        else:
            return text
        return ""
