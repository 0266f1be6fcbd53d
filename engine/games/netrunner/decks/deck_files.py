"""Decklists that programs write for programs: OCTGN's XML, and the JSON of NetrunnerDB's three APIs."""

import json
import re
from collections.abc import Iterator
from typing import Any

from engine.core.decks.deck import MAIN, Fault
from engine.core.decks.decklist import Listing
from engine.core.decks.exports.markup import has_root, parse_xml
from engine.core.decks.lines import MAX_COPIES
from engine.core.errors import Unreadable, quoted
from engine.games.netrunner.decks.lookup import CODE_DIGITS, Lookup
from engine.games.netrunner.rules.printed import IDENTITY

# Chat programs wrap a pasted file in a code fence.
_LEADING = re.compile(r"\A[\ufeff\s]*(?:```\w*\s*)?")
_JSON = re.compile(r'(?:\[\s*)?\{\s*["}]')
_OCTGN_GAME = "0f38e453-26df-4c04-9d67-6d43de939c77"
_CARD_TABLES = ("card_slots", "cards", MAIN)


def read_deck_file(text: str, lookup: Lookup) -> Listing | None:
    """None if the text is in neither form."""
    start = _LEADING.sub("", text)
    skipped, start = text[: len(text) - len(start)].count("\n"), start.rstrip().removesuffix("```")
    if has_root(start, "deck"):
        return _read_octgn("\n" * skipped + start, lookup)
    return _read_json(start, skipped, lookup) if _JSON.match(start) else None


def _read_octgn(text: str, lookup: Lookup) -> Listing:
    root = parse_xml(text)
    if root.get("game", _OCTGN_GAME).lower() != _OCTGN_GAME:
        raise Unreadable("This OCTGN deck is for another game.")
    listing = Listing()
    for section in root.iterfind("{*}section"):
        of_identity = section.get("name", "").lower() == IDENTITY
        for card in section.iterfind("{*}card"):
            code, title = card.get("id", "")[-CODE_DIGITS:], " ".join((card.text or "").split())
            # The code comes first, because OCTGN shortens some titles.
            name = lookup.by_code(code) or lookup.by_title(title)
            _add(listing, lookup, name, title or code, card.get("qty", "1"), of_identity=of_identity)
    return listing


def _read_json(text: str, skipped: int, lookup: Lookup) -> Listing:
    try:
        decks = list(_decks_in(json.loads(text)))
    except json.JSONDecodeError as error:
        raise Unreadable(f"this JSON is damaged or cut short ({error.msg}).", error.lineno + skipped) from error
    except (RecursionError, ValueError) as error:
        raise Unreadable("This JSON is not a decklist.") from error
    if not decks:
        raise Unreadable("This JSON holds no decklist: it has no 'cards' or 'card_slots'.")
    if len(decks) > 1:
        raise Unreadable(f"This JSON holds {len(decks):,} decklists. Give one at a time.")
    deck, listing = decks[0], Listing()
    leader = deck.get("identity_card_id") or deck.get(IDENTITY) or {}
    leaders = leader if isinstance(leader, dict) else {str(leader): 1}
    named = {key: lookup.by_key(key) or lookup.identity(key) for key in leaders}
    for key, count in leaders.items():
        _add(listing, lookup, named[key], key, count, of_identity=True)
    for key, count in next(deck[table] for table in _CARD_TABLES if isinstance(deck.get(table), dict)).items():
        name = lookup.by_key(key)
        # A published list has its identity among its slots as well, and a private one does not.
        if key not in leaders and (name is None or name not in named.values()):
            _add(listing, lookup, name, key, count)
    return listing


def _decks_in(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, list):
        for each in value:
            yield from _decks_in(each)
    elif isinstance(value, dict):
        if any(isinstance(value.get(table), dict) for table in _CARD_TABLES):
            yield value
        else:
            yield from _decks_in([value.get(wrapper) for wrapper in ("data", "attributes", "deck")])


def _add(
    listing: Listing, lookup: Lookup, name: str | None, written: str, count: object, *, of_identity: bool = False
) -> None:
    shown = name or written.encode(errors="replace").decode()
    digits = str(count).strip().removesuffix(".0")
    if not (digits.isdecimal() and len(digits) < 9 and int(digits) <= MAX_COPIES):
        listing.faults.append(Fault(f"{quoted(count)} is not a number of copies of {quoted(shown)}."))
    elif int(digits):
        leads = lookup.is_identity(name) if name else of_identity
        listing.add(IDENTITY if leads else MAIN, shown, int(digits))
