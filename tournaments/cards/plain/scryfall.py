"""Reading Scryfall's bulk files of Magic cards. They have hundreds of MB, so one printing is in memory at a time."""

import codecs
import datetime
import gzip
import re
import zlib
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import IO, cast

import ijson
import msgspec

from engine import Unreadable
from engine.core.catalogue.card_file import MARK
from engine.core.catalogue.printed import PrintedText, plain_text, web_address
from tournaments.cards.plain.catalogue import Card, Catalogue, Legalities
from tournaments.jobs import progress

MOST_CARDS = 200_000
# Tokens and the like, which may share a name with a card.
NOT_CARDS = {"token", "double_faced_token", "emblem", "art_series", "front_card", "vanguard", "planar", "scheme"}
MAIN_SETS = ("core", "expansion")
_START_BYTES = 8 * 1024
_BROKEN = (OSError, EOFError, zlib.error)
_OWN_LIMIT = re.compile(r"A deck can have (?:any number of|(?:up to|only) (\w+)) cards? named")
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# A card is as legal as its best printing, since a gold-bordered one is legal nowhere.
_BEST_LAST = ("not_legal", "banned", "restricted", "legal")


class CardFace(msgspec.Struct):
    name: str
    type_line: str | None = None
    oracle_text: str | None = None
    cmc: float | None = None
    colors: list[str] | None = None
    flavor_name: str | None = None
    printed_name: str | None = None
    mana_cost: str | None = None
    power: str | None = None
    toughness: str | None = None
    image_uris: dict[str, str] | None = None


class Printing(CardFace):
    layout: str = "normal"
    lang: str = "en"
    set_name: str = ""
    set_type: str = ""
    released_at: datetime.date | None = None
    digital: bool = False
    color_identity: list[str] | None = None
    legalities: dict[str, str] = {}
    card_faces: list[CardFace] | None = None
    scryfall_uri: str | None = None


def is_bulk_file(path: Path) -> bool:
    try:
        with _open(path) as file:
            start = file.read(_START_BYTES)
    except _BROKEN:
        return False
    return MARK.encode() not in start and bool(re.search(rb'"type_line"\s*:|"object"\s*:\s*"(card|bulk_data)"', start))


def read_bulk_file(path: Path) -> tuple[Catalogue, list[PrintedText]]:
    """Each card once, however many printings it has. Raises `Unreadable`."""
    cards, sets = dict[str, Card](), dict[str, datetime.date]()
    printed: dict[str, PrintedText] = {}
    for printing in printings(path):
        if printing.layout not in NOT_CARDS:
            card = _card(printing)
            cards[card.name] = _merged(cards[card.name], card) if card.name in cards else card
            if card.name not in printed and printing.lang == "en":
                printed[card.name] = _printed(card.name, printing)
        # Promotional cards join a set long after its release.
        if printing.set_type in MAIN_SETS and not printing.digital and (day := printing.released_at):
            sets[printing.set_name] = min(day, sets.get(printing.set_name, day))
        if len(cards) + len(sets) > MOST_CARDS:
            raise Unreadable(f"The file has over {MOST_CARDS:,} different cards, which is far more than Magic has.")
    if not cards:
        raise Unreadable("The file has no cards that a deck can hold.")
    releases = {sets[name]: name[:90] for name in sorted(sets)}
    return Catalogue([cards[name] for name in sorted(cards)], releases), list(printed.values())


def printings(path: Path) -> Iterator[Printing]:
    """From a JSON array, JSON Lines or a page of search results, gzipped or not."""
    number = 0
    try:
        with _open(path) as file:
            start = file.read(_START_BYTES)
            if re.search(rb'"object"\s*:\s*"bulk_data"', start):
                raise Unreadable("This only describes Scryfall's bulk files. Download “Oracle Cards”, and give that.")
            bare = start.removeprefix(codecs.BOM_UTF8)
            is_page = re.match(rb'\s*\{\s*"object"\s*:\s*"list"', bare)
            prefix = "item" if bare.lstrip().startswith(b"[") else "data.item" if is_page else ""
            file.seek(len(start) - len(bare))
            for fields in ijson.items(file, prefix, multiple_values=True, use_float=True):
                yield msgspec.convert(fields, Printing)
                number += 1
                if number % 1000 == 0:
                    progress.report(f"Reading the cards: {number:,} so far")
    except msgspec.ValidationError as error:
        raise Unreadable(f"Card {number + 1:,} is not as Scryfall writes one: {error}.") from None
    except (*_BROKEN, ijson.JSONError, UnicodeError):
        raise Unreadable(f"The file is damaged or cut short after card {number:,}. Download it again.") from None


def _open(path: Path) -> IO[bytes]:
    with path.open("rb") as file:
        is_gzipped = file.read(2) == b"\x1f\x8b"
    return cast(IO[bytes], gzip.open(path)) if is_gzipped else path.open("rb")


def _card(printing: Printing) -> Card:
    """A card with two faces goes by its front, as it does in decklists. Only a split card has both in its name."""
    front, *others = printing.card_faces or [printing]
    name = printing.name if printing.layout == "split" else front.name
    names = {printing.name, front.name, *(face.name for face in others)}
    if printing.lang == "en":
        names.update(filter(None, (printing.flavor_name, printing.printed_name, front.flavor_name, front.printed_name)))
    type_line = (front.type_line or printing.type_line or "").partition(" // ")[0].partition(" — ")[0]
    return Card(
        name=name,
        type=type_line,
        aliases=sorted(names - {name}),
        cost=int(min(printing.cmc or front.cmc or 0, 10**6)),
        colours="".join(printing.colors or front.colors or ()),
        identity=None if printing.color_identity is None else "".join(printing.color_identity),
        copies=_copies(type_line, front.oracle_text or ""),
        legalities=_shared(tuple(printing.legalities.items())),
    )


def _printed(name: str, printing: Printing) -> PrintedText:
    faces, lines = printing.card_faces or [printing], []
    for face in faces:
        heading = [face.name if len(faces) > 1 else None, face.mana_cost, face.type_line]
        figures = f"{face.power}/{face.toughness}" if face.power else ""
        lines += [" · ".join(filter(None, heading)), face.oracle_text or "", figures]
    picture = (printing.image_uris or faces[0].image_uris or {}).get("normal")
    return PrintedText(name, plain_text(lines), web_address(picture), web_address(printing.scryfall_uri))


def _copies(type_line: str, text: str) -> int | None:
    if own := _OWN_LIMIT.search(text):
        return _NUMBERS.index(own[1]) if own[1] in _NUMBERS else 0
    return 0 if "Basic" in type_line.split() else None


def _merged(first: Card, second: Card) -> Card:
    """Printings of one card, or a playtest card and the real one that took its name."""
    aliases = sorted({*first.aliases, *second.aliases})
    if first.legalities == second.legalities:
        return msgspec.structs.replace(first, aliases=aliases)
    both = [dict(card.legalities) for card in (first, second)]
    best = {
        format: max((each.get(format, "not_legal") for each in both), key=_BEST_LAST.index)
        for format in both[0] | both[1]
    }
    real = max(first, second, key=lambda card: sum(status != "not_legal" for _, status in card.legalities))
    return msgspec.structs.replace(real, aliases=aliases, legalities=_shared(tuple(best.items())))


@lru_cache(maxsize=10_000)
def _shared(legalities: Legalities) -> Legalities:
    """Cards are legal in a few hundred different ways, so those alike share one tuple."""
    return tuple(sorted(each for each in legalities if each[1] in _BEST_LAST))
