"""The text of decklists: markup, counts and the codes around a card's name."""

import re
import unicodedata
from collections.abc import Iterator

from engine.core.encoding import Decoded, NotText, decode
from engine.core.errors import Unreadable

MAX_LIST_BYTES = 256 * 1024
MAX_LINE_LETTERS = 400

_BINARY = re.compile("[\x00-\x08\x0e-\x19]")
_NOT_TEXT = "This is not a text file. Export the decklist as text, or paste it."

_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\ufeff\u00ad\x1a\ud800-\udfff]")
_LINK = re.compile(r"\[([^\[\]]*)\]\(\w+://[^)]*\)")
_MARKUP = re.compile(r"\[/?(?:b|i|u|url|color|size)(?:=[^\]]*)?\]|\*\*|`|[●•♘○★☆]|(?<!\w)_(?=\()|(?<=\))_", re.I)
_BULLET = re.compile(r"^(?:[-*+·–—>]\s+)+")
_EMPTY_CELLS = re.compile(r"([,;:|])(?: ?[,;:|])+")

_COUNTED = [
    re.compile(pattern, re.I)
    for pattern in (
        r"""^"?(?P<count>-?(?:0|[1-9]\d*)(?:[.,]\d+(?=\s))?|0\d(?=\s?[x×]\s))"?(?:\s?[x×*](?:\s+|$)|×|\s*[,;:|]\s*|[.)]?\s+)(?P<name>.+)""",
        r"^(?:[x×]\s?|\((?=\d+x?\)))(?P<count>\d+)(?:x?\))?\s+(?P<name>.+)",
        r"^(?P<count>\d+)x(?P<name>[^\W\d_].*)",
        r"^(?P<name>.+?)(?:[\s,;:]+[(\[]?[x×*]|×)\s?(?P<count>\d+)[)\]]?(?P<rest>\s+[(\[#].*)?$",
        r"^(?P<name>.+?)\s+[(\[]?(?P<count>\d+)\s?[x×][)\]]?$",
        r"""^(?P<name>.+?)\s*[,;|]\s*"?(?P<count>\d{1,3})"?$""",
    )
]
# A number with no mark beside it may as well end a name or a heading, so it counts only after a known card.
_LOOSELY_COUNTED = re.compile(r"^(?P<name>.+?)[\s:]+\(?(?P<count>[1-9]\d?)\)?$")

_CODE = r"(?:\([^()]*\)|\[[^\[\]]*\]|<[^<>]*>|#?(?:[A-Za-zαβ]{1,6}\d{0,2}[-_]?)?\d{1,5}[a-z]?(?:/\d+)?)"
_CODE_BEFORE = re.compile(rf"^(?:[A-Z]{{2,5}}\s+(?=\d))?{_CODE}[\s,;:|.–—-]+")
_CODES_AFTER = (
    re.compile(rf"(?:[\s,;|]+{_CODE}|\s+\*\w+\*)$"),
    re.compile(r"\s+[A-Z][A-Z\d]{1,4}\s+#?\d{1,4}[a-z]?$"),
    re.compile(r"\s+(?:#|//|;)(?:\s.*)?$"),
)
_SURELY_CODES = re.compile(
    r"^(?:0\d+[a-z]?|\[[^\[\]]*\])\s+"
    # A set in brackets, and its collector number.
    r"|(?:\s+\((?:[A-Z\d]{2,6}|F)\)|\s+\(\w{2,6}\)(?=\s+\S*\d)|\s+\[[^\[\]]*\])(?:\s+\S*\d\S*)?$"
    # A finish, a label, a variant, a price or a link.
    r"|\s+(?:\*\w+\*|\^[^^]*\^|<[^<>]*>|[$€£] ?\d[\d.,]*|\d[\d.,]* ?(?:[$€£]|tix)|https?://\S+)$"
    # A remark, Moxfield's tags, or a collector number.
    r"|\s+#(?:[\s!].*|[^\W\d].*|\d+)$|\s+[A-Z]0\d\d$"
)
_MOST_CODES = 6
_PRINTING_INSIDE = re.compile(r"\s(?:\(\w{2,6}\) \S*\d|\[[^\[\]]*\]\s)")
_LEADING_COUNT = re.compile(r'"?\d+x?"? *([,;\t|])')


def list_text(source: str | bytes, encoding: str = "") -> Decoded:
    """A decklist, typed or in a file. Raises `Unreadable` if it is too large, or is not text."""
    if len(source) > MAX_LIST_BYTES:
        raise Unreadable(f"This is larger than a decklist may be ({MAX_LIST_BYTES // 1024} kB).")
    try:
        decoded = Decoded(source, "", False) if isinstance(source, str) else decode(source, encoding)
    except NotText:
        raise Unreadable(_NOT_TEXT) from None
    if _BINARY.search(decoded.text):
        raise Unreadable(_NOT_TEXT)
    return decoded


def tidy(line: str) -> str:
    """A line without forum markup, bullets, influence dots, empty cells or stray spaces."""
    line = _MARKUP.sub("", _LINK.sub(r"\1", _INVISIBLE.sub("", unicodedata.normalize("NFC", line))))
    line = re.sub(r"(?<=\S) *\t\s*(?=\d+\s*$)", ",", line)
    line = _EMPTY_CELLS.sub(r"\1", _BULLET.sub("", " ".join(line.split())))
    return line.lstrip(" ,|").rstrip(" ,;|")


def has_more_columns(line: str) -> bool:
    """Whether a line is a row of a table, with cells beyond a count and a name.

    A name may have a comma or a bar in it, but then a space follows.
    """
    if "\t" in line:
        return sum(bool(cell.strip()) for cell in line.split("\t")) > 2
    if not (count := _LEADING_COUNT.match(line)):
        return False
    rest = re.sub(r'"[^"]*"|(?<=\d),(?=\d{3} )', "x", line[count.end() :]).rstrip(f" {count[1]}")
    return bool(re.search(rf"{re.escape(count[1])}\S", rest))


def split_count(line: str, *, loosely: bool = False) -> Iterator[tuple[str, str]]:
    """Each way to read a line as a count and the rest."""
    for pattern in (*_COUNTED, _LOOSELY_COUNTED) if loosely else _COUNTED:
        if match := pattern.match(line):
            yield match["count"], match["name"] + (match.groupdict().get("rest") or "")


def without_codes(text: str) -> Iterator[str]:
    """The text, and then what is left as set codes, collector numbers and remarks are peeled off either end."""
    layer = [text]
    for _ in range(5):
        yield from layer
        peeled = (pattern.sub("", name, count=1) for name in layer for pattern in (*_CODES_AFTER, _CODE_BEFORE))
        layer = [name for name in dict.fromkeys(peeled) if name not in layer]


def plain_name(text: str) -> str:
    """A name that no catalogue vouches for: only what is surely a code comes off."""
    name = text
    for _ in range(_MOST_CODES):
        if (shorter := _SURELY_CODES.sub("", name)) in (name, ""):
            break
        name = shorter
    if len(name) > 2 and name[0] == name[-1] == '"' and '"' not in name[1:-1].replace('""', ""):
        name = name[1:-1].replace('""', '"')
    return name.replace("’", "'")


def split_off_remark(name: str) -> tuple[str, str]:
    """A name ends where its printing begins. Returns it, and whatever was written from there on."""
    printing = _PRINTING_INSIDE.search(name)
    return (name[: printing.start()], name[printing.start() + 1 :]) if printing else (name, "")
