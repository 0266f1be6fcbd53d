"""Decklists as text: NetrunnerDB's downloads and exports, jinteki.net's, and typed ones.

What is peculiar to Netrunner is settled here, line for line, and the engine's own reader does the rest.
"""

import re
import unicodedata

from engine.core.decks.deck import MAIN, Fault
from engine.core.decks.decklist import Listing, read_listing
from engine.core.decks.exports.rows import MAX_LINES
from engine.core.decks.text import MAX_LINE_LETTERS, split_count, tidy, without_codes
from engine.core.errors import quoted
from engine.games.netrunner.decks.lookup import Lookup
from engine.games.netrunner.rules.printed import IDENTITY

SECTIONS = (IDENTITY, MAIN)
# A known identity finds its section under any heading, and no heading may draw the cards after it in there too.
HEADINGS = dict.fromkeys(
    (
        *("identity", "id", "agenda", "asset", "operation", "upgrade", "ice", "barrier", "code gate", "sentry"),
        *("multi", "other", "event", "hardware", "resource", "program", "icebreaker"),
    ),
    MAIN,
)

_LINES = re.compile(r"\r*\n|[\r\u2028\u2029\x85]")
_CARD_LINKS = (
    re.compile(r"\[[^\[\]]*\]\([^()\s]*/card/(\d{5})/?\)"),
    re.compile(r"\[url=[^\[\]\s]*/card/(\d{5})/?\][^\[\]]*\[/url\]", re.I),
)
_NAMES_IDENTITY = re.compile(r"(?:;+\s*)?(?:identity|id)(?P<code>-code)?\s*:\s*(?P<name>\S.*)", re.I)
_NOTE = re.compile(r";;\s*(?:title|notes)\s*:", re.I)
_SUBTITLED = re.compile(r"(?!warning|deck|name|title|author|player|format|event|date|note|source)[^:]+: \S[^:]*", re.I)
_SET_NAME = re.compile(r"\s+\([^()]*\)$")
_COUNT = re.compile(r"\d{1,2}\s?[x×]?\s")
_TALLIED = re.compile(r".*\(\d+\)")


def read_deck_text(text: str, lookup: Lookup) -> Listing:
    written = _LINES.split(text.rstrip())
    lines = [_cleaned(line, lookup) for line in written[:MAX_LINES]]
    declared = _take_declared(lines, lookup)
    unknown = _take_heading(lines, lookup)
    listing = read_listing(
        "\n".join(lines + written[MAX_LINES:]),
        SECTIONS,
        HEADINGS,
        lookup.index,
        lambda face: IDENTITY if face.type == IDENTITY else MAIN,
    )
    if not (declared or IDENTITY in listing.cards):
        declared = _take_short_identity(listing, lookup) or unknown
    for name, number in declared.items():
        if name not in listing.cards.get(IDENTITY, ()):
            listing.add(IDENTITY, name, 1, number)
    listing.cards = {section: cards for section, cards in listing.cards.items() if cards}
    _drop_set_names(listing, lookup)
    return listing


def _cleaned(line: str, lookup: Lookup) -> str:
    """A link's code outranks its words, which may be a translation. Marks for banned or rotated cards come off."""
    if len(line.strip()) > MAX_LINE_LETTERS:
        return line
    if _NOTE.match(line.strip()):
        return ""
    for link in _CARD_LINKS:
        line = link.sub(lambda match: lookup.by_code(match[1]) or match[0], line)
    if line.isascii():
        return line
    return "".join(letter for letter in line if letter != "\ufe0f" and unicodedata.category(letter) != "So")


def _take_declared(lines: list[str], lookup: Lookup) -> dict[str, int]:
    """jinteki.net writes the identity twice, by title and by code, and goes by the code where it knows it."""
    titles: dict[str, int] = {}
    codes: dict[str, int] = {}
    for number, line in enumerate(lines, 1):
        if len(line) <= MAX_LINE_LETTERS and (label := _NAMES_IDENTITY.fullmatch(tidy(line))):
            text = label["name"].removeprefix("1x ").removeprefix("1 ")
            if text.strip("()") != "1":
                name = lookup.identity(_SET_NAME.sub("", text)) or text
                (codes if label["code"] else titles).setdefault(name, number)
            lines[number - 1] = ""
    return codes if any(map(lookup.is_identity, codes)) else titles or codes


def _take_heading(lines: list[str], lookup: Lookup) -> dict[str, int]:
    """NetrunnerDB starts with the deck's name, which may read like a card, and then the identity with no count.

    The name is taken out. An identity that is not loaded is taken out too, and returned with its line.
    """
    filled = [(number, tidy(line[:MAX_LINE_LETTERS])) for number, line in enumerate(lines) if line.strip()]
    if not any(_COUNT.match(line) for _, line in filled[1:]):
        return {}
    for place in (1, 0):
        number, line = filled[place]
        name = _card_in(line, lookup)
        if _COUNT.match(line) or _TALLIED.fullmatch(line) or line.startswith(("#", "/", ";")):
            continue
        if not (lookup.is_identity(name) if name else _SUBTITLED.fullmatch(line)):
            continue
        if place and not name and lookup.is_identity(_card_in(filled[0][1], lookup)):
            return {}
        if place and not (_is_counted_card(filled[0][1], lookup) and not _is_heading(filled[2:3])):
            lines[filled[0][0]] = ""
        if name is None:
            lines[number] = ""
            return {_SET_NAME.sub("", line): number + 1}
        break
    return {}


def _is_heading(following: list[tuple[int, str]]) -> bool:
    return any(_TALLIED.fullmatch(line) or line.startswith("Warning") for _, line in following)


def _card_in(text: str, lookup: Lookup) -> str | None:
    return next(filter(None, map(lookup.by_title, without_codes(text))), None)


def _is_counted_card(line: str, lookup: Lookup) -> bool:
    return any(_card_in(rest, lookup) for _, rest in split_count(line))


def _take_short_identity(listing: Listing, lookup: Lookup) -> dict[str, int]:
    """Only a list that has no identity is searched for one, such as '1 Personal Evolution'."""
    cards = listing.cards.get(MAIN, {})
    sides = {lookup.faces[name].side for name in cards if name in lookup.faces}
    singles = [name for name, count in cards.items() if count == 1 and name not in lookup.faces]
    for written in singles[:3]:
        if name := lookup.identity(_SET_NAME.sub("", written), min(sides) if len(sides) == 1 else None):
            del cards[written]
            number = listing.lines.pop(written) or 1
            listing.faults.append(Fault(f"{quoted(written)} is read as '{name}'.", warning=True, line=number))
            return {name: number}
    # Only identities have subtitles, so this is one that is not loaded, and the list does not lack one.
    if written := next(filter(_SUBTITLED.fullmatch, singles), ""):
        del cards[written]
        return {written: listing.lines.pop(written) or 1}
    return {}


def _drop_set_names(listing: Listing, lookup: Lookup) -> None:
    """A card that is not loaded is reported by its own name, without the set that follows it."""
    for section, cards in listing.cards.items():
        for written in [name for name in cards if name not in lookup.faces]:
            name = _SET_NAME.sub("", written)
            if name and name != written and name not in lookup.faces:
                listing.add(section, name, cards.pop(written), listing.lines.pop(written, None))
