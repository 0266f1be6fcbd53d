"""From the bytes of a file to its text or its JSON."""

import json
import re
from itertools import accumulate

from engine.core.encoding import NotText, decode
from engine.core.errors import Unreadable
from tournaments.files.limits import MOST_BYTES, MOST_JSON_CONTAINERS, MOST_NESTING, check_limit
from tournaments.files.recorded import GuessedEncoding, Remark, UnreadableFile

NOT_TEXT = {
    b"\xd0\xcf\x11\xe0": "an Excel 97-2003 workbook, or one with a password",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed file",
    b"PK\x03\x04": "a zip archive or a workbook",
    b"{\\rtf": "a word processor's document",
}


def text_of(content: bytes, warnings: list[Remark], encoding: str = "") -> str:
    """`encoding` names the code page of a file that is not in Unicode. A guess at it adds a warning."""
    check_limit(len(content), MOST_BYTES, "bytes")
    if kind := next((kind for start, kind in NOT_TEXT.items() if content.startswith(start)), ""):
        raise _not_text(kind)
    try:
        decoded = decode(content, encoding)
    except NotText:
        raise _not_text("") from None
    except Unreadable as error:
        raise UnreadableFile(str(error)) from None
    # Old programs pad a file with zeros, and files that were joined have a byte order mark in the middle.
    text = decoded.text.rstrip("\x1a\0").replace("\ufeff", "")
    if "\0" in text:
        raise _not_text("")
    if not text.strip():
        raise UnreadableFile("the file is empty.")
    if decoded.guessed:
        warnings.append(GuessedEncoding("", decoded.warning))
    return text


def _not_text(kind: str) -> UnreadableFile:
    return UnreadableFile(f"the file is {kind}{', ' * bool(kind)}not text. Save it as CSV, JSON or a plain .xlsx.")


def check_outline(text: str) -> None:
    """Measure JSON before it is parsed, because parsing is what would use up the memory or the stack."""
    check_limit(sum(map(text.count, "[]{}")) // 2, MOST_JSON_CONTAINERS, "lists and objects")
    outline = re.sub(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^"\[\]{}]+', "", text)
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in outline)
    check_limit(max(depths, default=0), MOST_NESTING, "levels of nesting")


def parse_json(text: str) -> object:
    check_outline(text)
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        place = f"Line {error.lineno}, column {error.colno}"
        raise UnreadableFile(Remark(place, f"the JSON is broken or cut short ({error.msg}).")) from error
    except ValueError as error:
        raise UnreadableFile("the JSON has a number that is too long to read.") from error


def quoted(value: object) -> str:
    """A value from a file, short enough for a message."""
    text = " ".join(str(value)[:200].encode(errors="replace").decode().split())
    return f"'{text}'" if len(text) <= 60 else f"'{text[:60]}…'"
