"""From the bytes of a file, as editors and word processors save it, to TOML's plain values."""

import re
import tomllib
import unicodedata
from contextlib import suppress
from typing import Any

from engine.core.encoding import NotText, decode
from engine.core.errors import Unreadable, quoted

MAX_SET_BYTES = 512 * 1024
MAX_LINE_LETTERS = 1_000
MAX_NESTING = 30

_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff\u00ad]")
_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
# Left over when a set is copied out of a chat or a Markdown page.
_FENCE = re.compile(r"^```\w* *$", re.M)
_NOT_PLAIN = re.compile(r"[\x00-\x08]|\A\{\\rtf")
_NOT_TEXT = "This is not a plain text file. Save the card set as text, in UTF-8."
_DOUBLE_QUOTES = str.maketrans("“”„", '"""')
_SINGLE_QUOTES = str.maketrans("‘’", "''")
_MINUS = re.compile(r"(?<==)( *)[−–](?=\d)")
# The TOML parser's time grows with the square of a dotted key's length.
_DEEP_KEY = re.compile(r"""[ \t\[]*(?:(?:[\w-]+|"(?:[^"\\]|\\.)*"|'[^']*')[ \t]*\.[ \t]*){12}""")
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_NAMED = re.compile(r"""^[ \t]*\[\[(card|deck)\]\].*\n[ \t]*name *= *["“'](.+?)["”'][ \t]*(?:#.*)?$""", re.M | re.I)
_TOO_DEEP = "The file nests its brackets or keys far deeper than any card needs."
_HINTS = {
    "Invalid value": 'Words need quotation marks, as in type = "tool"; true and false are in lower case.',
    "inline table": "A { } must close on the line where it opens, with commas between its fields and none after.",
    "Invalid initial character": "A { } must close on the line where it opens, with no comma before the }.",
    "Unclosed array": "Put a comma after each item of a [ ] list, and close it with ].",
    "Cannot overwrite": "A field is given twice. Is a [[card]] heading missing above it?",
    "Cannot declare": "Headings that repeat need double brackets, as in [[card]].",
    "Expected '='": "Write field = value, with quotation marks around a card's name. Start a remark with #.",
    "Illegal character": "Is a closing quotation mark missing?",
}


def plain_text(content: bytes) -> str:
    if len(content) > MAX_SET_BYTES:
        raise Unreadable(f"This is larger than a card set may be ({MAX_SET_BYTES // 1024} kB).")
    try:
        text = decode(content).text
    except NotText:
        raise Unreadable(_NOT_TEXT) from None
    if _NOT_PLAIN.search(text):
        raise Unreadable(_NOT_TEXT)
    text = _SPACES.sub(" ", _INVISIBLE.sub("", unicodedata.normalize("NFC", text)))
    return _FENCE.sub("", re.sub("\r{0,2}\n|[\r\u2028\u2029\x85]", "\n", text))


def parse(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE_LETTERS:
            raise Unreadable(f"Line {number} is longer than a line may be ({MAX_LINE_LETTERS:,} letters).", number)
        if _DEEP_KEY.match(line):
            raise Unreadable(f"Line {number}: {_TOO_DEEP}", number)
    straight = _MINUS.sub(r"\1-", text.translate(_DOUBLE_QUOTES))
    errors = []
    try:
        # Curly quotes may be part of a name, so they are straightened only if the file cannot be read with them.
        for attempt in dict.fromkeys((text, straight, straight.translate(_SINGLE_QUOTES))):
            try:
                return _shallow(tomllib.loads(attempt))
            except tomllib.TOMLDecodeError as error:
                errors.append(_located(error, len(text.rstrip().split("\n"))))
    except RecursionError:
        raise Unreadable(_TOO_DEEP) from None
    number, cause = max(errors, key=lambda error: error[0])
    where = f"Line {number}"
    with suppress(IndexError):
        heading, name = _NAMED.findall("\n".join(lines[: number - 1]))[-1]
        where += f", after the name of {heading.lower()} {quoted(name)}"
    hint = next((f" {hint}" for sign, hint in _HINTS.items() if sign in cause), "")
    shown = quoted(lines[number - 1].strip())
    raise Unreadable(f"{where}: {shown} cannot be read as TOML ({cause[:1].lower()}{cause[1:200]}).{hint}", number)


def _shallow(table: dict[str, Any]) -> dict[str, Any]:
    layer: list[Any] = [table]
    for _ in range(MAX_NESTING):
        nested = [value for value in layer if isinstance(value, dict | list)]
        layer = [inner for value in nested for inner in (value.values() if isinstance(value, dict) else value)]
    if layer:
        raise Unreadable(_TOO_DEEP)
    return table


def _located(error: tomllib.TOMLDecodeError, last_line: int) -> tuple[int, str]:
    place = _PLACE.search(str(error))
    return int(place[1]) if place and place[1] else last_line, _PLACE.sub("", str(error))
