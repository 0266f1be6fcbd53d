"""A card's printed text, picture and link. Topcut ships none, and no rule reads them: a site's owner may load them."""

import html
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from msgspec import Struct

MAX_TEXT_LETTERS = 3_000
MAX_ADDRESS_LETTERS = 1_000

# Our own key comes first, and then those of the card databases.
TEXT_KEYS = ("text", "rules_text", "oracle_text", "card_text", "body_text", "full_text", "front_text", "effect")
PICTURE_KEYS = ("picture", "image", "image_url", "image_uri", "image_uris", "images", "img", "front_art")
LINK_KEYS = ("link", "url", "scryfall_uri")
_SIZES = ("normal", "large", "full", "digital", "png", "medium", "small")
_BREAK = re.compile(r"<(?:br ?/?|/p|/?ul|/li)>", re.I)
_TAG = re.compile(r"</?(?:b|i|u|p|em|strong|span|errata|champion)(?: [^<>]{0,200})?>", re.I)
_PICTURE_FILE = re.compile(r"[^:]{1,200}\.(?:jpe?g|png|webp|gif|avif|bmp)", re.I)


class PrintedText(Struct, frozen=True, gc=False):
    name: str
    text: str = ""
    picture: str = ""
    """An address, or a file's name in a zip of pictures."""
    link: str = ""


def printed_text(name: str, fields: Mapping[str, Any]) -> PrintedText | None:
    """From a card's fields in a card file. One of another kind, such as a number under `link`, is passed over."""
    text = _first(plain_text(fields.get(key)) for key in TEXT_KEYS)
    picture = _first(_picture(fields.get(key)) for key in PICTURE_KEYS)
    link = _first(web_address(fields.get(key)) for key in LINK_KEYS)
    return PrintedText(name, text, picture, link) if text or picture or link else None


def plain_text(value: object) -> str:
    """A line for each paragraph, without the little markup that card databases use.

    >>> plain_text("<strong>Choose:</strong><ul><li>Left &amp; right.</li></ul>").splitlines()
    ['Choose:', '• Left & right.']
    """
    if isinstance(value, list):
        value = "\n".join(part for part in value if isinstance(part, str))
    if not isinstance(value, str):
        return ""
    marked = value[: 4 * MAX_TEXT_LETTERS].replace("\\n", "\n").replace("<li>", "\n• ")
    lines = html.unescape(_TAG.sub("", _BREAK.sub("\n", marked))).splitlines()
    tidy = ("".join(filter(str.isprintable, " ".join(line.split()))) for line in lines)
    return "\n".join(filter(None, tidy))[:MAX_TEXT_LETTERS]


def web_address(value: object) -> str:
    """The value if it is an http or https address with no password, and otherwise nothing."""
    address = value.strip() if isinstance(value, str) else ""
    if len(address) <= MAX_ADDRESS_LETTERS and address.isprintable():
        with suppress(ValueError):
            parts = urlsplit(address)
            if parts.scheme in ("http", "https") and parts.hostname and not re.search(r"[@\\ ]", parts.netloc):
                return address
    return ""


def _picture(value: object, depth: int = 0) -> str:
    if isinstance(value, dict) and depth < 2:
        return _first(_picture(value.get(size), depth + 1) for size in _SIZES)
    name = value.strip() if isinstance(value, str) else ""
    return web_address(name) or (name if _PICTURE_FILE.fullmatch(name) and name.isprintable() else "")


def _first(texts: Iterable[str]) -> str:
    return next(filter(None, texts), "")
