"""A whole game's cards as the site stores them. Only facts are kept, and no printed text."""

import datetime

import msgspec

# Each format with `legal`, `restricted`, `banned` or `not_legal`.
Legalities = tuple[tuple[str, str], ...]


class Card(msgspec.Struct, frozen=True, array_like=True):
    name: str
    type: str
    aliases: list[str]
    cost: int
    colours: str  # a letter for each
    identity: str | None  # the colours that a commander must have to lead it
    copies: int | None  # its own limit, where 0 is any number; None for the format's
    legalities: Legalities = ()


class Catalogue(msgspec.Struct, frozen=True):
    cards: list[Card] = []
    releases: dict[datetime.date, str] = {}  # the main sets, by their day


class _Stored(msgspec.Struct):
    """Cards that are legal in the same formats stand together, so that the formats are written once."""

    topcut_catalogue: int
    groups: list[tuple[Legalities, list[Card]]]
    releases: dict[datetime.date, str] = {}


def pack_catalogue(catalogue: Catalogue) -> bytes:
    groups: dict[Legalities, list[Card]] = {}
    for card in catalogue.cards:
        groups.setdefault(card.legalities, []).append(msgspec.structs.replace(card, legalities=()))
    return msgspec.json.encode(_Stored(1, list(groups.items()), catalogue.releases))


def unpack_catalogue(content: bytes) -> Catalogue:
    stored = msgspec.json.decode(content, type=_Stored)
    cards = [msgspec.structs.replace(card, legalities=legalities) for legalities, its in stored.groups for card in its]
    return Catalogue(cards, stored.releases)
