"""Telling when two spellings are one name, and when they only might be."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from collections.abc import Set as AbstractSet

from rapidfuzz.distance import OSA

# Joiners are left in place, because emoji and some scripts need them.
INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)
COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
SAME_MARKS = str.maketrans("‘’ʼ“”‐‑–—", "'''\"\"----", "\u200c\u200d\ufe0f")
SHORTEST_WITH_TYPO = 5
LONGEST_WITH_TYPO = 40
NEIGHBOURS = 5


def tidy(name: str) -> str:
    return " ".join(INVISIBLE.sub("", unicodedata.normalize("NFC", COLOUR_CODE.sub("", name))).split())


def name_key(name: str) -> str:
    """Equal for spellings that differ only in spacing, case, Unicode form or the style of quotes and dashes."""
    return tidy(unicodedata.normalize("NFKC", name).casefold()).translate(SAME_MARKS)


def bare_words(text: str) -> list[str]:
    """The runs of letters and of digits, in lower case and without accents."""
    plain = "".join(char for char in unicodedata.normalize("NFKD", text).casefold() if not unicodedata.combining(char))
    return re.findall(r"[^\W\d_]+|\d+", plain)


def some_of(names: Sequence[str], most: int = 30) -> str:
    """Names for a message.

    >>> some_of(["A", "B", "C"]), some_of(["A", "B", "C"], most=1)
    ('A, B and C', 'A and 2 more')
    """
    *others, last = [*names[:most], f"{len(names) - most:,} more"] if len(names) > most else names
    return f"{', '.join(others)} and {last}" if others else last


def alike_names(rounds_of: Mapping[str, AbstractSet[int]]) -> Iterator[tuple[str, str]]:
    """Names that may be one player: they never share a round, and differ by accents, word order or one letter."""
    seen: defaultdict[tuple[str, str], list[tuple[str, str]]] = defaultdict(list)
    for name, rounds in rounds_of.items():
        words = bare_words(name)
        # "Player 1" and "Player 2" are one keystroke apart, but nobody takes them for one player.
        digits = "".join(word for word in words if word.isdigit()).lstrip("0")
        letters = "".join(word for word in words if not word.isdigit())
        in_order = " ".join(sorted(word for word in words if not word.isdigit()))
        # Two names one typo apart are equal once a letter is left out, which spares comparing every pair.
        forms = {letters, in_order} if words else set()
        if SHORTEST_WITH_TYPO <= len(letters) <= LONGEST_WITH_TYPO:
            forms |= {letters[:at] + letters[at + 1 :] for at in range(len(letters))}
        found = set()
        for form in forms:
            neighbours = seen[digits, form]
            found |= {
                other
                for other, other_letters in neighbours[-NEIGHBOURS:]
                if rounds.isdisjoint(rounds_of[other])
                and (form == in_order or OSA.distance(letters, other_letters) < 2)
            }
            neighbours.append((name, letters))
        yield from ((other, name) for other in sorted(found))
