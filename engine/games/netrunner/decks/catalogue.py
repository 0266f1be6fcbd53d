"""The catalogue: every card's facts and printings, and each format's dated lists. It holds no printed text."""

import codecs
from collections.abc import Iterator, Mapping
from datetime import date
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from engine.core.catalogue.names import fold
from engine.core.errors import Unreadable, quoted
from engine.games.netrunner.decks.source import EXPECTED, MAX_FILE_BYTES, MB, SETS, read_source, read_start
from engine.games.netrunner.rules.printed import IDENTITY, Printed

T = TypeVar("T")
Name = Annotated[str, Meta(min_length=1, max_length=200)]
Figure = Annotated[int, Meta(ge=-999, le=999)]

LAYOUT = 1
BUILT_IN = Path(__file__).parent.parent / "cards" / "facts.json"


class CardFacts(Struct, omit_defaults=True, gc=False):
    """The fields keep the public data's names. Those not listed here, such as the text, are dropped on reading."""

    id: Name
    title: Name
    side_id: Literal["corp", "runner"]
    faction_id: Name
    card_type_id: Name
    subtypes: tuple[str, ...] | None = None
    is_unique: bool = False
    deck_limit: Figure = 3
    influence_cost: Figure | None = None
    agenda_points: Figure | None = None
    minimum_deck_size: Figure | None = None
    influence_limit: Figure | None = None
    cost: Figure | None = None
    strength: Figure | None = None
    memory_cost: Figure | None = None
    trash_cost: Figure | None = None
    advancement_requirement: Figure | None = None
    base_link: Figure | None = None
    stripped_title: Name | None = None
    """The title in ASCII, kept only where that is more than a loss of accents."""

    def face(self, kind: type[Printed] = Printed) -> Printed:
        return kind(
            name=self.title,
            side=self.side_id,
            faction=self.faction_id,
            type=IDENTITY if self.card_type_id.endswith(IDENTITY) else self.card_type_id,
            subtypes=frozenset(self.subtypes or ()),
            unique=self.is_unique,
            influence=self.influence_cost,
            deck_limit=self.deck_limit,
            agenda_points=self.agenda_points,
            minimum_size=self.minimum_deck_size,
            influence_limit=self.influence_limit,
            cost=self.cost,
            strength=self.strength,
            memory=self.memory_cost,
            trash_cost=self.trash_cost,
            requirement=self.advancement_requirement,
            link=self.base_link,
            aliases=(self.stripped_title,) if self.stripped_title else (),
        )


class CardSet(Struct):
    id: Name
    name: Name
    date_release: date | None = None
    printings: dict[str, str] = {}
    """Each printing's code, and the id of its card."""


class Pool(Struct):
    id: Name
    card_set_ids: list[str]


class Restriction(Struct, omit_defaults=True):
    """A ban list or its like. Each table goes from a figure to the ids of the cards that bear it."""

    id: Name
    name: Name
    banned: list[str] = []
    restricted: list[str] = []
    subtypes: dict[str, list[str]] = {}
    points: dict[int, list[str]] = {}
    point_limit: int | None = None
    max_3_point_agendas: int | None = None
    global_penalty: dict[int, list[str]] = {}
    universal_faction_cost: dict[int, list[str]] = {}


class Snapshot(Struct, omit_defaults=True):
    """The data's `active` flag lags behind its dates, so it is not read."""

    id: Name
    date_start: date
    card_pool_id: str
    restriction_id: str | None = None


class Format(Struct):
    id: Name
    name: Name
    snapshots: Annotated[list[Snapshot], Meta(min_length=1)]


class Catalogue(Struct):
    topcut_netrunner_cards: int = LAYOUT
    cards: list[CardFacts] = []
    sets: list[CardSet] = []
    pools: list[Pool] = []
    restrictions: list[Restriction] = []
    formats: list[Format] = []


class _Printing(Struct):
    id: Name
    card_id: str
    card_set_id: str


class _Layout(Struct):
    topcut_netrunner_cards: int | None = None


def read_catalogue(path: Path) -> Catalogue:
    """From the public data, or from a file that `pack` wrote."""
    try:
        catalogue = _unpack(path) if is_packed(path) else _assemble(read_source(path))
    except OSError as error:
        raise Unreadable(f"Cannot read the cards at {path}: {error.strerror or error}.") from error
    if gap := next(_gaps(catalogue), None):
        raise Unreadable(f"The card data is not whole: {gap}.")
    return catalogue


def is_packed(path: Path) -> bool:
    return path.is_file() and read_start(path, 64).removeprefix(codecs.BOM_UTF8).lstrip()[:1] in (b"{", b"[")


@cache
def built_in_catalogue() -> Catalogue:
    """The cards of the Core Set and Standard, every identity, and the lists of the formats that those cards make."""
    return msgspec.json.decode(BUILT_IN.read_bytes(), type=Catalogue)


def with_built_in(loaded: Catalogue | None) -> Catalogue:
    """The loaded catalogue wins wherever both speak. It gains the cards and lists that it is too old to have."""
    built_in = built_in_catalogue()
    if loaded is None:
        return built_in
    formats = {format.id: format for format in (*built_in.formats, *loaded.formats)}
    for format in built_in.formats:
        known = formats[format.id].snapshots
        last = max(snapshot.date_start for snapshot in known)
        later = [snapshot for snapshot in format.snapshots if snapshot.date_start > last]
        formats[format.id] = Format(format.id, formats[format.id].name, [*known, *later])
    return Catalogue(
        cards=list({each.id: each for each in (*built_in.cards, *loaded.cards)}.values()),
        sets=list({each.id: each for each in (*built_in.sets, *loaded.sets)}.values()),
        pools=list({each.id: each for each in (*built_in.pools, *loaded.pools)}.values()),
        restrictions=list({each.id: each for each in (*built_in.restrictions, *loaded.restrictions)}.values()),
        formats=list(formats.values()),
    )


def pack(catalogue: Catalogue) -> bytes:
    return msgspec.json.encode(catalogue)


def _unpack(path: Path) -> Catalogue:
    content = read_start(path, MAX_FILE_BYTES + 1)
    if len(content) > MAX_FILE_BYTES:
        raise Unreadable(f"{quoted(path.name)} is larger than a file of cards may be ({MAX_FILE_BYTES // MB} MB).")
    layout = _decode(path.name, content, _Layout, EXPECTED).topcut_netrunner_cards
    if layout is None:
        raise Unreadable(f"{quoted(path.name)} is not a Netrunner catalogue. {EXPECTED}")
    if layout != LAYOUT:
        raise Unreadable(f"{quoted(path.name)} was packed by a later Topcut. Load the cards again from their source.")
    return _decode(path.name, content, Catalogue)


def _assemble(files: Mapping[str, bytes]) -> Catalogue:
    def each(folder: str, shape: type[T]) -> list[T]:
        return [_decode(name, content, shape) for name, content in files.items() if name.startswith(f"{folder}/")]

    sets = {card_set.id: card_set for card_set in _decode(SETS, files[SETS], list[CardSet])}
    for printings in each("printings", list[_Printing]):
        for printing in printings:
            if printing.card_set_id not in sets:
                raise Unreadable(f"The card data is not whole: {SETS} lacks the set {quoted(printing.card_set_id)}.")
            sets[printing.card_set_id].printings[printing.id] = printing.card_id
    cards = each("cards", CardFacts)
    for card in cards:
        if card.stripped_title == card.title or fold(card.stripped_title or "") == fold(card.title):
            card.stripped_title = None
    return Catalogue(
        cards=cards,
        sets=list(sets.values()),
        pools=[pool for pools in each("card_pools", list[Pool]) for pool in pools],
        restrictions=each("restrictions", Restriction),
        formats=each("formats", Format),
    )


def _decode(name: str, content: bytes, shape: type[T], way_out: str = "") -> T:
    try:
        return msgspec.json.decode(content.removeprefix(codecs.BOM_UTF8), type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Unreadable(f"{quoted(name)} cannot be read as card data: {error}. {way_out}".strip()) from error


def _gaps(catalogue: Catalogue) -> Iterator[str]:
    """With a part missing, a check would pass a banned card or refuse a legal one."""
    if not catalogue.cards:
        yield "it has no cards"
    printed = {card for card_set in catalogue.sets for card in card_set.printings.values()}
    if not printed:
        yield "it has no printings"
    for card in sorted(printed - {card.id for card in catalogue.cards}):
        yield f"it has a printing of {quoted(card)}, but not that card"
    pools = {pool.id for pool in catalogue.pools}
    restrictions = {None, *(restriction.id for restriction in catalogue.restrictions)}
    for format in catalogue.formats:
        for snapshot in format.snapshots:
            if snapshot.card_pool_id not in pools:
                yield f"{quoted(format.name)} needs the card pool {quoted(snapshot.card_pool_id)}"
            if snapshot.restriction_id not in restrictions:
                yield f"{quoted(format.name)} needs the list {quoted(snapshot.restriction_id)}"
