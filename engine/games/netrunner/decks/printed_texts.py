"""Each card's printed text in the public card data, and where NetrunnerDB has its picture and its page."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path

import msgspec

from engine.core.catalogue.printed import PrintedText, plain_text
from engine.games.netrunner.decks.catalogue import Catalogue, is_packed
from engine.games.netrunner.decks.source import read_source

PICTURE = "https://card-images.netrunnerdb.com/v2/large/{}.jpg"
PAGE = "https://netrunnerdb.com/en/card/{}"
_SYMBOLS = {"credit": "¢", "subroutine": "↳", "mu": "MU", "recurring-credit": " recurring ¢", "interrupt": "Interrupt"}


class _Side(msgspec.Struct):
    text: str | None = None


class _Card(_Side):
    id: str = ""
    title: str = ""
    faces: list[_Side] | None = None


def printed_texts(path: Path, catalogue: Catalogue) -> Iterator[PrintedText]:
    """`catalogue` is what was read from the path. The picture is that of the newest printing."""
    if is_packed(path):
        return
    sets = sorted(catalogue.sets, key=lambda card_set: card_set.date_release or date.min)
    codes = {card: code for card_set in sets for code, card in card_set.printings.items() if code.isalnum()}
    for name, content in read_source(path).items():
        # The facts are what a site needs, so a card whose text has an odd shape only goes without it.
        with suppress(msgspec.DecodeError):
            if name.startswith("cards/"):
                card = msgspec.json.decode(content.removeprefix(codecs.BOM_UTF8), type=_Card)
                sides = [card.text or "", *(f"Other side: {side.text}" for side in card.faces or () if side.text)]
                text = re.sub(r"\[([a-z-]+)\]", lambda mark: _SYMBOLS.get(mark[1], mark[0]), plain_text(sides))
                addresses = (each.format(codes[card.id]) if card.id in codes else "" for each in (PICTURE, PAGE))
                yield PrintedText(card.title, text, *addresses)
