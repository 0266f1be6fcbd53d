"""Telling XML and web pages from lists, and parsing the XML."""

import re
from xml.etree.ElementTree import Element, ParseError

from engine.core.errors import Unreadable

_DECLARED = re.compile(r"[\ufeff\s]*+<(?:\?xml|!doctype|html\b)", re.I)
_WEB_PAGE = re.compile(r"<(?:!doctype html|html|body|div|td|li)\b", re.I)
_FEWEST_TAGS = 4


def is_markup(text: str) -> bool:
    """A list may have a name such as <b>Bold</b> in it, even first, and is still a list."""
    lines = [line.strip() for line in text[:5_000].lstrip("\ufeff").splitlines() if line.strip()]
    tagged = [line for line in lines if line.startswith("<")]
    mostly_tags = 2 * len(tagged) > len(lines) and sum(line.count("<") for line in tagged) >= _FEWEST_TAGS
    return bool(_DECLARED.match(text)) or (mostly_tags and lines[0].startswith("<"))


def is_web_page(text: str) -> bool:
    return is_markup(text) and bool(_WEB_PAGE.search(text, 0, 5_000))


def has_root(text: str, tag: str) -> bool:
    return bool(re.match(rf"[\ufeff\s]*+(?:<[?!][^>]*+>\s*+)*+<{tag}[\s>/]", text))


def parse_xml(text: str) -> Element:
    from defusedxml import ElementTree  # slow to import, and most lists are text

    start = text.lstrip("\ufeff \t\r\n")
    try:
        root: Element = ElementTree.fromstring(start, forbid_dtd=True)
    except ParseError as error:
        line = error.position[0] + text[: len(text) - len(start)].count("\n")
        raise Unreadable("this deck's XML is damaged or cut short. Export it again.", line) from None
    except ValueError:
        raise Unreadable("This XML is not a deck as any deck builder writes one.") from None
    return root
