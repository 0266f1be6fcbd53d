"""Reading a card file, in JSON, TOML or CSV. Only facts are kept: printed text is dropped as it is read."""

import csv
import io
import json
import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime
from typing import Any

import msgspec

from engine.core.additions import AddedCard, BanList, CardFile, Fact
from engine.core.decktext import as_unicode
from engine.core.errors import Unreadable, listed, nearest, quoted
from engine.core.names import fold

MARK = "topcut_cards"
VERSION = 1
MAX_FILE_BYTES = 8 * 1024 * 1024
MAX_CARDS = 20_000
MAX_NAME_LETTERS = 200

# Any number is a fact. Words are kept only under these keys, since under another they may be the card's text.
_WORD_FACTS = ("color", "faction", "side", "subtype", "program_kind", "attack_type", "set", "rarity")
_LIST_FACTS = ("colors", "factions", "subtypes", "tags", "keywords")
_MAX_WORD_LETTERS = 60
_NOT_FACTS = ("name", "type", "subtitle", "display_name", "aliases", "id", "number", "scripted")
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
_BAN_FIELDS = ("name", "from", "formats", "banned", "limited")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_BLANKS = ("", "-", "–", "—", "n/a", "na", "#n/a", "null", "none", "nan")
_NUMBER = re.compile(r"[-+]?\d{1,9}(?:[.,]0{1,2})?")
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff\u00ad\x1a]")
_TOML = re.compile(r"""^[ \t]*(?:\[\[|(?!sep=)["']?\w+["']?[ \t]*=)""", re.M | re.I)
_MARKED = re.compile(rf"""(?:^|[{{,])[ \t]*["']?{MARK}["']?[ \t]*[=:]""", re.M)
# What Mac or DOS text looks like when it is read as Windows text.
_MISREAD = re.compile("[^\x00-\x7fÀ-ÿ’‘“”–—€\xa0]|[a-z][À-Þ]|[A-Za-z][‘“–—][a-z]")


def is_marked(content: bytes) -> bool:
    """Whether the file says that it is a card file, as it must where a game also has a format of its own."""
    return bool(_MARKED.search((as_unicode(content) or content.decode("latin-1")).replace("\r", "\n")))


def read_card_file(content: bytes) -> CardFile:
    """Either all of it is read, or `Unreadable` has a line for each mistake."""
    top = _parse(_decode(content))
    if top.get(MARK, VERSION) != VERSION:
        raise Unreadable(f"This engine reads card files with {MARK} = {VERSION}, not {quoted(top[MARK])}.")
    mistakes = [
        f"A card file has no field called {quoted(key)}. Put each list under 'ban_lists'."
        for key in top
        if key.startswith(("ban", "restrict", "limited")) and key not in ("ban_list", "ban_lists")
    ]
    cards: dict[str, AddedCard] = {}
    for where, fields in _entries(top, "card"):
        try:
            card = _card(fields)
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
    if not (cards or ban_lists or mistakes):
        mistakes.append("The file has no cards and no ban lists. Put them under 'cards' and 'ban_lists'.")
    if mistakes:
        raise listed(mistakes)
    name = _tidy(top.get("name")) or _tidy(top.get("set"))
    return CardFile(name[:MAX_NAME_LETTERS], _tidy(top.get("game")), list(cards.values()), ban_lists)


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
    return msgspec.json.format(msgspec.json.encode(fields), indent=1) + b"\n"


def _decode(content: bytes) -> str:
    if len(content) > MAX_FILE_BYTES:
        raise Unreadable(f"This is larger than a card file may be ({MAX_FILE_BYTES // 2**20} MB).")
    text = as_unicode(content)
    if re.search("[\x00-\x08]", content.decode("latin-1") if text is None else text):
        raise Unreadable("This is not a text file. Save the cards as JSON, TOML or CSV.")
    if text is None:
        text = content.decode("cp1252", errors="replace")
        if odd := _MISREAD.search(text):
            line = len((text[: odd.start()] + ".").splitlines())
            raise Unreadable(f"Line {line} has a letter in an unknown encoding. Save the file as UTF-8.", line)
    return re.sub("\r*\n|\r", "\n", _INVISIBLE.sub("", unicodedata.normalize("NFC", text)).replace("\xa0", " "))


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
    for skipped, line in enumerate(lines[:30]):
        for delimiter in "" if line.lstrip().startswith("#") else ",;\t|":
            columns = [_key(cell) for cell in next(csv.reader([line[:10_000]], delimiter=delimiter), [])]
            columns = ["name" if column == "card" else column for column in columns]
            if "type" in columns and {"name", "display_name"} & {*columns}:
                body = io.StringIO("\n".join(lines[skipped + 1 :]))
                reader = csv.DictReader(body, columns, delimiter=delimiter, skipinitialspace=True)
                return _Rows((skipped + 1 + reader.line_num, row) for row in reader if _is_card(row))
    return None


def _is_card(row: Mapping[str | None, Any]) -> bool:
    """Not an empty row, nor the headings again."""
    return any(cell and cell.strip() for key, cell in row.items() if key) and _key(row["type"] or "") != "type"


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


def _card(fields: Mapping[str, Any]) -> AddedCard:
    name, kind = _name_of(fields), _tidy(fields.get("type")).lower()
    if not name or kind in _BLANKS:
        raise Unreadable(f"it has no {'type' if name else 'name'}.")
    aliases = _names(fields, "aliases")
    if any(len(each) > MAX_NAME_LETTERS for each in (name, *aliases)) or len(kind) > _MAX_WORD_LETTERS:
        raise Unreadable(f"a name may have {MAX_NAME_LETTERS} letters at most, and a type {_MAX_WORD_LETTERS}.")
    facts = {key: _fact(key, value) for key, value in fields.items() if key and key not in _NOT_FACTS}
    return AddedCard(name, kind, {key: fact for key, fact in sorted(facts.items()) if fact is not None}, aliases)


def _name_of(fields: Mapping[str, Any]) -> str:
    name, subtitle = _tidy(fields.get("name")), _tidy(fields.get("subtitle"))
    if name and subtitle.lower() not in _BLANKS and not name.endswith(subtitle):
        name = f"{name}: {subtitle}"
    return _tidy(fields.get("display_name")) or name


def _fact(key: str, value: object) -> Fact | None:
    if key in _WORD_FACTS or key in _LIST_FACTS:
        if isinstance(value, str) and key in _LIST_FACTS:
            value = re.split("[,;|]", value)
        words = [
            word for word in map(_tidy, value if isinstance(value, list) else [value]) if word.lower() not in _BLANKS
        ]
        if any(len(word) > _MAX_WORD_LETTERS for word in words):
            raise Unreadable(f"its {key} is longer than a word may be ({_MAX_WORD_LETTERS} letters).")
        return None if not words else words[0] if key in _WORD_FACTS and len(words) == 1 else tuple(words)
    if isinstance(value, bool):
        return value
    text = str(value).strip().lower().replace("−", "-") if isinstance(value, str | int | float) else ""
    return int(float(text.replace(",", "."))) if _NUMBER.fullmatch(text) else _TRUTHS.get(text)


def _rules_of(card: AddedCard) -> object:
    return card.type, {key: fact for key, fact in card.facts.items() if key not in ("set", "rarity")}


def _ban_list(fields: Mapping[str, Any]) -> BanList:
    for key in fields:
        if key not in _BAN_FIELDS:
            meant = nearest(key, _BAN_FIELDS)
            way_out = f"Did you mean '{meant}'?" if meant else f"The fields are: {', '.join(_BAN_FIELDS)}."
            raise Unreadable(f"it has no field called {quoted(key)}. {way_out}")
    limited = fields.get("limited") or {}
    if not isinstance(limited, dict) or any(type(most) is not int or not 0 <= most < 1000 for most in limited.values()):
        raise Unreadable("'limited' gives each card's name with the most copies allowed, as in {\"Card Name\" = 1}.")
    limits = {_tidy(name): most for name, most in limited.items()} | dict.fromkeys(_names(fields, "banned"), 0)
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
