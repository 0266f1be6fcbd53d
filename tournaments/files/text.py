"""From the bytes of a file to its text or its JSON."""

import codecs
import json
import re
import unicodedata
from itertools import accumulate, islice, pairwise

import charset_normalizer

from tournaments.files.limits import MOST_BYTES, MOST_JSON_CONTAINERS, MOST_NESTING, check_limit
from tournaments.files.recorded import Remark, UnreadableFile

# The UTF-32 marks come first, because one of them starts like a UTF-16 mark.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
WESTERN = ("cp1252", "mac_roman", "cp1250", "cp850")
OTHERS = ["cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp874", "cp932", "gb18030", "cp949", "big5", "cp1252"]
NOT_TEXT = {
    b"\xd0\xcf\x11\xe0": "an Excel 97-2003 workbook, or one with a password",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed file",
    b"PK\x03\x04": "a zip archive or a workbook",
}


def decode(content: bytes, warnings: list[Remark]) -> str:
    check_limit(len(content), MOST_BYTES, "bytes")
    for start, kind in NOT_TEXT.items():
        if content.startswith(start):
            raise UnreadableFile(f"the file is {kind}, not text. Save it as CSV, JSON or a plain .xlsx.")
    encoding = next((encoding for mark, encoding in MARKS.items() if content.startswith(mark)), "utf-8")
    head = content[:200]
    if encoding == "utf-8" and head.count(0) > len(head) // 4:
        encoding = "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8":
            raise UnreadableFile("the file is damaged, or is not text. Save it again as UTF-8.") from error
        text = _decode_legacy(content.removeprefix(codecs.BOM_UTF8), warnings)
    # Old programs end a file with Ctrl-Z or pad it with zeros, and joined files have a mark in the middle.
    text = text.rstrip("\x1a\0").replace("\ufeff", "")
    if "\0" in text:
        raise UnreadableFile("the file is not text. Save it as CSV, JSON or .xlsx.")
    if not text.strip():
        raise UnreadableFile("the file is empty.")
    return text


def _decode_legacy(content: bytes, warnings: list[Remark]) -> str:
    # A detector is misled by a file that is nearly all digits and commas, so it sees only the words that matter.
    words = (word[0] for word in re.finditer(rb"[@-\xff]+", content))
    sample = b" ".join(dict.fromkeys(islice((word[:50] for word in words if not word.isascii()), 2000)))
    encoding = next((name for name in WESTERN if _reads_as_latin(sample.decode(name, "replace"))), None)
    if encoding is None:
        guess = charset_normalizer.from_bytes(sample, cp_isolation=OTHERS).best()
        encoding = guess.encoding if guess else "cp1252"
    warnings.append(
        Remark("", f"the file is not UTF-8, so it was read as {encoding}. If names look wrong, save it as UTF-8.")
    )
    return content.decode(encoding, "replace")


def _reads_as_latin(sample: str) -> bool:
    foreign = [char for char in sample if not char.isascii() and char not in "‘’“”–—´°º\xa0"]
    return (
        all(unicodedata.name(char, "").startswith("LATIN") for char in foreign)
        and not any(one.islower() and other.isupper() and not other.isascii() for one, other in pairwise(sample))
        and len(foreign) <= len(sample) // 2 + 1
    )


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
