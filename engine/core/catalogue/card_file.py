"""Reading a card file, in JSON, TOML or CSV. Printed text is set apart from the facts as it is read."""

import csv
import hashlib
import io
import json
import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Set
from contextlib import suppress
from datetime import date, datetime
from typing import Any

import msgspec

from engine.core.catalogue.additions import AddedCard, BanList, CardFile, Fact
from engine.core.catalogue.names import fold
from engine.core.catalogue.printed import PICTURE_KEYS, TEXT_KEYS, PrintedText, printed_text
from engine.core.encoding import NotText, decode
from engine.core.errors import Unreadable, listed, nearest, quoted

MARK = "topcut_cards"
VERSION = 1
# In a packed file, what stands for the printed text, so that files which differ only in that stay different.
_PRINTED_HASH = "printed_sha256"
MAX_FILE_BYTES = 8 * 1024 * 1024
MAX_CARDS = 20_000
MAX_NAME_LETTERS = 200

# Any number is a fact. Words are kept only under these keys, since under another they may be the card's text.
_WORD_FACTS = ("color", "faction", "side", "subtype", "program_kind", "attack_type", "set", "rarity")
_LIST_FACTS = ("colors", "factions", "subtypes", "tags", "keywords")
_MAX_WORD_LETTERS = 60
_NOT_FACTS = ("name", "type", "subtitle", "display_name", "aliases", "id", "number", "scripted")
_PRINTED_KEYS = (*TEXT_KEYS, *PICTURE_KEYS)
_SYNONYMS = {
    "card_name": "name",
    "title": "name",
    "card_type": "type",
    "card_type_id": "type",
    "colour": "color",
    "colours": "colors",
    "faction_id": "faction",
    "side_id": "side",
}
_OF_A_PRINTING = re.compile(r"(?:^|_)(?:set|rarity|id|number|code|position|quantity|foil|promo|price)(?:_|$)")
_BAN_FIELDS = ("name", "from", "formats", "banned", "limited")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_BLANKS = ("", "-", "–", "—", "n/a", "na", "#n/a", "null", "none", "nan")
_VARIABLE = ("x", "*", "?")
_NUMBER = re.compile(r"[-+]?\d{1,9}(?:\.\d{1,20}|,\d\d?)?(?:e\+?0?\d)?")
_FENCE = re.compile(r"^```\w*$", re.M)
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff\u00ad\x1a]")
_TOML = re.compile(r"""^[ \t]*(?:\[\[|(?!sep=)["']?\w+["']?[ \t]*=)""", re.M | re.I)
_MARKED = re.compile(rf"""(?:^|[{{,])[ \t]*["']?{MARK}["']?[ \t]*[=:]""", re.M)
_NOT_TEXT = "This is not a text file. Save the cards as JSON, TOML or CSV."


def is_marked(content: bytes) -> bool:
    """Whether the file says that it is a card file, or has a spreadsheet's headings."""
    try:
        text = decode(content, errors="replace").text.replace("\r", "\n")
    except NotText:
        return False
    return bool(_MARKED.search(text) or _headings(text[:10_000].split("\n")))


def read_card_file(content: bytes) -> CardFile:
    """Either all of it is read, or `Unreadable` has a line for each mistake."""
    top = _parse(_plain_text(content))
    if _figure(top.get(MARK, VERSION)) != VERSION:
        raise Unreadable(f"This engine reads card files with {MARK} = {VERSION}, not {quoted(top[MARK])}.")
    mistakes = [
        f"A card file has no field called {quoted(key)}. Put each list under 'ban_lists'."
        for key in top
        if key.startswith(("ban", "restrict", "limited")) and key not in ("ban_list", "ban_lists")
    ]
    cards: dict[str, AddedCard] = {}
    printed: dict[str, PrintedText] = {}
    entries = list(_entries(top, "card"))
    figures = _keys_of_figures([fields for _, fields in entries])
    only_printed = not any("type" in fields for _, fields in entries)
    for where, fields in entries:
        name = _name_of(fields)
        if 0 < len(name) <= MAX_NAME_LETTERS and (found := printed_text(name, fields)):
            printed.setdefault(name, found)
        # A file with no types adds no card. It gives text or pictures to those that are known.
        if only_printed and name and not fields.keys().isdisjoint(_PRINTED_KEYS):
            continue
        try:
            card = _card(fields, figures)
        except Unreadable as mistake:
            mistakes.append(f"{where}: {mistake}")
            continue
        # A list of printings names a card once for each.
        first = cards.setdefault(fold(card.name) or card.name, card)
        if _rules_of(first) != _rules_of(card):
            mistakes.append(f"{where}: an earlier card has that name, and other facts.")
    ban_lists = []
    for where, fields in _entries(top, "ban_list"):
        try:
            ban_lists.append(_ban_list(fields))
        except Unreadable as mistake:
            mistakes.append(f"{where}: {mistake}")
    if not (cards or ban_lists or mistakes or printed or _PRINTED_HASH in top):
        mistakes.append("The file has no cards and no ban lists. Put them under 'cards' and 'ban_lists'.")
    if mistakes:
        raise listed(mistakes)
    name = _tidy(top.get("name")) or _tidy(top.get("set"))
    game = _tidy(top.get("game"))
    return CardFile(name[:MAX_NAME_LETTERS], game, list(cards.values()), ban_lists, list(printed.values()))


def write_card_file(file: CardFile) -> bytes:
    cards = [
        {"name": card.name, "type": card.type, **({"aliases": card.aliases} if card.aliases else {}), **card.facts}
        for card in file.cards
    ]
    ban_lists = [
        {
            "name": each.name,
            "from": each.starts,
            "formats": each.formats,
            "banned": [name for name, most in each.limits.items() if not most],
            "limited": {name: most for name, most in each.limits.items() if most},
        }
        for each in file.ban_lists
    ]
    fields = {MARK: VERSION, "game": file.game, "name": file.name, "cards": cards, "ban_lists": ban_lists}
    if file.printed:
        fields[_PRINTED_HASH] = hashlib.sha256(msgspec.json.encode(file.printed)).hexdigest()
    return msgspec.json.format(msgspec.json.encode(fields), indent=1) + b"\n"


def _plain_text(content: bytes) -> str:
    if len(content) > MAX_FILE_BYTES:
        raise Unreadable(f"This is larger than a card file may be ({MAX_FILE_BYTES // 2**20} MB).")
    try:
        text = decode(content).text
    except NotText:
        raise Unreadable(_NOT_TEXT) from None
    if re.search("[\x00-\x08]", text):
        raise Unreadable(_NOT_TEXT)
    text = _INVISIBLE.sub("", unicodedata.normalize("NFC", text)).replace("\xa0", " ")
    return _FENCE.sub("", re.sub("\r{0,2}\n|\r", "\n", text))


def _parse(text: str) -> dict[str, Any]:
    is_json = re.match(r"\s*(?:\{|\[\s*[{\]])", text)
    try:
        if is_json:
            top = json.loads(text)
            return _keyed(top) if isinstance(top, dict) else {"cards": top}
        if rows := _rows(text):
            return {"rows": rows}
        if _TOML.search(text):
            return _keyed(tomllib.loads(text))
    except RecursionError:
        raise Unreadable("The file nests its brackets far deeper than any card needs.") from None
    except csv.Error as error:
        raise Unreadable(f"The file cannot be read as CSV: {error}. Is a quotation mark missing?") from None
    except ValueError as error:
        raise Unreadable(f"The file cannot be read as {'JSON' if is_json else 'TOML'}: {error}.") from None
    raise Unreadable("This is not a card file: give JSON, TOML, or CSV with the columns 'name' and 'type'.")


class _Rows(dict[int, dict[str | None, Any]]):
    """A spreadsheet's cards by line. Cells beyond the last column are under None."""


def _rows(text: str) -> _Rows | None:
    lines = text.split("\n")
    if (headings := _headings(lines)) is None:
        return None
    above, delimiter, columns = headings
    body = io.StringIO("\n".join(lines[above:]))
    reader = csv.DictReader(body, columns, restval="", delimiter=delimiter, skipinitialspace=True)
    return _Rows((above + reader.line_num, row) for row in reader if _is_card(row))


def _headings(lines: list[str]) -> tuple[int, str, list[str]] | None:
    """The line that names a spreadsheet's columns, perhaps under a title: its number, delimiter and columns."""
    for number, line in enumerate(lines[:30], 1):
        # TOML and JSON have such words too.
        for delimiter in "" if re.search(r"^\s*[#\[{]|[={]|\":", line) else ",;\t|":
            columns = [_key(cell) for cell in next(csv.reader([line[:10_000]], delimiter=delimiter), [])]
            columns = ["name" if column == "card" and "name" not in columns else column for column in columns]
            if {"type", *_PRINTED_KEYS} & {*columns} and {"name", "display_name"} & {*columns}:
                return number, delimiter, columns
    return None


def _is_card(row: Mapping[str | None, Any]) -> bool:
    """Not an empty row, nor the headings again."""
    return any(cell and cell.strip() for key, cell in row.items() if key) and not _is_heading(row)


def _is_heading(row: Mapping[str | None, Any]) -> bool:
    return any(_key(row[key]) == key for key in ("type", "text", "picture") if key in row)


def _entries(top: Mapping[str, Any], kind: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each card or ban list, with the words that point at it."""
    if kind == "card" and isinstance(rows := top.get("rows"), _Rows):
        numbered = [(f"Line {line}", row) for line, row in rows.items()]
    else:
        groups = [top[key] for key in (kind, f"{kind}s") if key in top]
        entries = [entry for group in groups for entry in (group if isinstance(group, list) else [group])]
        numbered = [(f"{kind.replace('_', ' ').capitalize()} {n}", entry) for n, entry in enumerate(entries, 1)]
    if len(numbered) > MAX_CARDS:
        raise Unreadable(f"A card file may hold {MAX_CARDS:,} cards at most.")
    for where, entry in numbered:
        if not isinstance(entry, dict):
            raise Unreadable(f"{where} is {quoted(entry)}, where fields such as its name should be.")
        if any(map(str.strip, entry.get(None, ()))):
            raise Unreadable(f"{where} has more cells than there are columns. Put a name with a comma in quotes.")
        fields = _keyed(entry)
        yield (f"{where}, {quoted(name)}" if (name := _name_of(fields)) else where), fields


def _card(fields: Mapping[str, Any], figures: Set[str]) -> AddedCard:
    name, kind = _name_of(fields), _tidy(fields.get("type")).lower()
    if not name or kind in _BLANKS:
        raise Unreadable(f"it has no {'type' if name else 'name'}.")
    aliases = _names(fields, "aliases")
    if any(len(each) > MAX_NAME_LETTERS for each in (name, *aliases)) or len(kind) > _MAX_WORD_LETTERS:
        raise Unreadable(f"a name may have {MAX_NAME_LETTERS} letters at most, and a type {_MAX_WORD_LETTERS}.")
    return AddedCard(name, kind, dict(_facts(fields, figures)), aliases)


def _name_of(fields: Mapping[str, Any]) -> str:
    name, subtitle = _tidy(fields.get("name")), _tidy(fields.get("subtitle"))
    if name and subtitle.lower() not in _BLANKS and not name.endswith(subtitle):
        name = f"{name}: {subtitle}"
    return _tidy(fields.get("display_name")) or name


def _facts(fields: Mapping[str, Any], figures: Set[str]) -> Iterator[tuple[str, Fact]]:
    for key in sorted(fields.keys() - {"", *_NOT_FACTS}):
        value = fields[key]
        if key in _WORD_FACTS or key in _LIST_FACTS:
            if words := _words(key, value):
                yield key, words[0] if key in _WORD_FACTS and len(words) == 1 else words
        elif value is None or _figure(value) is not None:
            yield key, _figure(value)
        elif key in figures and (typed := _tidy(str(value))).lower() not in (*_BLANKS, *_VARIABLE):
            # It stays as typed, so that a game which needs this figure can say what is wrong with it.
            yield key, typed[:20]


def _words(key: str, value: object) -> tuple[str, ...]:
    if isinstance(value, str) and key in _LIST_FACTS:
        value = re.split("[,;|]", value)
    words = [word for word in map(_tidy, value if isinstance(value, list) else [value]) if word.lower() not in _BLANKS]
    if any(len(word) > _MAX_WORD_LETTERS for word in words):
        raise Unreadable(f"its {key} is longer than a word may be ({_MAX_WORD_LETTERS} letters).")
    return tuple(words)


def _figure(value: object) -> bool | int | None:
    """A whole number, or true or false, however a spreadsheet spelt it."""
    if isinstance(value, bool):
        return value
    text = str(value).strip().lower().replace("−", "-") if isinstance(value, str | int | float) else ""
    if _NUMBER.fullmatch(text) and (number := float(text.replace(",", "."))).is_integer():
        return int(number)
    return _TRUTHS.get(text)


def _keys_of_figures(cards: Iterable[Mapping[str, Any]]) -> set[str]:
    """The keys that hold a figure for at least half of the cards that fill them in, and so hold no printed text."""
    lead: Counter[str] = Counter()
    for fields in cards:
        for key, value in fields.items():
            if value not in (None, ""):
                lead[key] += -1 if _figure(value) is None else 1
    return {key for key, ahead in lead.items() if ahead >= 0}


def _rules_of(card: AddedCard) -> object:
    return card.type, {key: fact for key, fact in card.facts.items() if not _OF_A_PRINTING.search(key)}


def _ban_list(fields: Mapping[str, Any]) -> BanList:
    for key in fields:
        if key not in _BAN_FIELDS:
            meant = nearest(key, _BAN_FIELDS)
            way_out = f"Did you mean '{meant}'?" if meant else f"The fields are: {', '.join(_BAN_FIELDS)}."
            raise Unreadable(f"it has no field called {quoted(key)}. {way_out}")
    limited = fields.get("limited") or {}
    given = limited.items() if isinstance(limited, dict) else ()
    limits = {_tidy(name): most for name, typed in given if type(most := _figure(typed)) is int and 0 <= most < 1000}
    if not isinstance(limited, dict) or len(limits) < len(limited):
        raise Unreadable("'limited' gives each card's name with the most copies allowed, as in {\"Card Name\" = 1}.")
    limits |= dict.fromkeys(_names(fields, "banned"), 0)
    name = _tidy(fields.get("name"))[:MAX_NAME_LETTERS] or "ban list"
    return BanList(name, _day(fields.get("from")), tuple(map(str.lower, _names(fields, "formats"))), limits)


def _day(value: object) -> date:
    if isinstance(value, date):
        return value.date() if isinstance(value, datetime) else value
    if parts := re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ]\d\d:.*)?", _tidy(value)):
        with suppress(ValueError):
            return date(*map(int, parts.groups()))
    given = "" if value is None else f", not {quoted(value)}"
    raise Unreadable(f"'from' must be the day on which it starts, written as in 2027-01-31{given}.")


def _names(fields: Mapping[str, Any], key: str) -> tuple[str, ...]:
    value = fields.get(key) or []
    names = tuple(map(_tidy, value if isinstance(value, list) else [value]))
    if not all(names):
        raise Unreadable(f'\'{key}\' must be a list of names, as in ["One", "Another"].')
    return names


def _keyed(fields: Mapping[Any, Any]) -> dict[str, Any]:
    return {_key(key): value for key, value in fields.items() if key}


def _key(text: str) -> str:
    words = re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", text[:_MAX_WORD_LETTERS]).lower())
    return _SYNONYMS.get(key := "_".join(words), key)


def _tidy(value: object) -> str:
    """Text on one line. A card may be called 1984, which JSON and TOML would give as a number."""
    text = str(value) if type(value) in (str, int) else ""
    return "".join(filter(str.isprintable, " ".join(text.split())))
