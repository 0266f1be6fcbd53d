"""Turning a file's bytes into text. Every reader in the engine and on the site starts here."""

import io
from typing import NamedTuple

from engine.core.errors import Unreadable, quoted

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# The old code pages that may be guessed. Each one more makes the others' guesses worse, but a user may name any.
CODE_PAGES = {
    "cp1252": "Western European, Windows",
    "mac-roman": "Western European, Mac",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gb18030": "Simplified Chinese",
}
# DOS programs end a text file with Ctrl-Z.
_END_MARK = "\x1a"


class NotText(Unreadable):
    """A picture, a zip or the like. Each reader says what it wants instead."""


class Decoded(NamedTuple):
    text: str
    encoding: str
    guessed: bool

    @property
    def warning(self) -> str:
        """What to tell the user about a guess, to follow a file's name or to start a sentence. Empty if none."""
        if not self.guessed:
            return ""
        return (
            f"the file is not UTF-8, so it was read as {self.encoding} ({CODE_PAGES[self.encoding]}). "
            "If names look wrong, name another encoding or save it as UTF-8."
        )


def decode(content: bytes, encoding: str = "", *, errors: str = "strict") -> Decoded:
    """The text of a file. Unicode shows itself; an old code page is `encoding` if that is given, and otherwise a guess.

    Raises `NotText` for a picture, a zip or the like, and `Unreadable` if the bytes do not fit the encoding.
    """
    import chardet  # Imported late, so that an idle site does not hold it.

    found = chardet.detect(
        content.rstrip(_END_MARK.encode()),
        max_bytes=len(content) + 1,
        include_encodings=(*UNICODE, *CODE_PAGES),
        compat_names=False,
    )
    if (taken := found["encoding"]) is None:
        raise NotText("This is not a text file.")
    guessed = taken not in UNICODE
    if guessed and encoding:
        taken, guessed = check_encoding(encoding), False
    try:
        return Decoded(content.decode(taken, errors).rstrip(_END_MARK), taken, guessed)
    except UnicodeError:
        raise Unreadable(
            f"The file is damaged, or is not in {taken}. Name its encoding, or save it as UTF-8."
        ) from None


def check_encoding(name: str) -> str:
    """`name`, if Python knows a text encoding by it."""
    try:
        io.TextIOWrapper(io.BytesIO(), name)
    except (LookupError, ValueError):
        raise Unreadable(f"There is no encoding called {quoted(name)}. Try one of: {', '.join(CODE_PAGES)}.") from None
    return name
