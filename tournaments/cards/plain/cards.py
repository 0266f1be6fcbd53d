"""The cards that the site has loaded for a plain game: a catalogue, and card files on top of it."""

import datetime
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

from django.utils import timezone

from engine import BanList, Deck
from engine.core.catalogue.additions import AddedCard, CardFile, Fact
from engine.core.catalogue.card_file import read_card_file
from engine.core.catalogue.names import CardIndex, fold
from engine.core.decks.plain import card_key
from tournaments.cards import file_cache
from tournaments.cards.games import OTHER, SHIPPED
from tournaments.cards.models import CardSet
from tournaments.cards.plain.catalogue import Card, Catalogue, Legalities, unpack_catalogue

COLOURS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
# A set and a number after a name, which Pokémon's lists keep.
_PRINTING = re.compile(r" [A-Z][A-Z\d-]{1,6} [A-Z]{0,4}\d+[a-z]?$")
_SECOND_FACE = re.compile(r"\s*(?:/|&&).*")


class PlainCards:
    """With no cards, any name is a card. `legalities` are the catalogue's, as of the day on which it was `loaded`."""

    def __init__(
        self,
        game: str,
        catalogue: Catalogue | None = None,
        files: Iterable[CardFile] = (),
        loaded: datetime.date | None = None,
    ) -> None:
        catalogue = catalogue or Catalogue()
        self.releases = catalogue.releases
        self.loaded, self._types = loaded, SHIPPED.get(game, SHIPPED[OTHER]).types
        self.legalities: dict[str, Legalities] = {}
        self.identities: dict[str, str] = {}
        self.ban_lists: list[BanList] = []
        self._by_key: dict[str, AddedCard] = {}
        for card in catalogue.cards:
            self._by_key[card_key(card.name)] = self._face(card.name, card.type, _facts(card), card.aliases)
            self.legalities[card.name] = card.legalities
            if card.identity is not None:
                self.identities[card.name] = card.identity
        for file in files:
            self._take(file)
        self.faces: Mapping[str, AddedCard] = {face.name: face for face in self._by_key.values()}
        # A card's own name comes before another's alias.
        self._by_key = {card_key(alias): face for face in self.faces.values() for alias in face.aliases} | self._by_key

    def _take(self, file: CardFile) -> None:
        """A card that is already here keeps its name, its aliases and the facts that the file does not give."""
        for card in file.cards:
            earlier = self._by_key.get(key := card_key(card.name), card)
            aliases = dict.fromkeys([*earlier.aliases, *card.aliases])
            self._by_key[key] = self._face(earlier.name, card.type, {**earlier.facts, **card.facts}, aliases)
        self.ban_lists += file.ban_lists

    def _face(self, name: str, type: str, facts: Mapping[str, Fact], aliases: Iterable[str]) -> AddedCard:
        return AddedCard(name, _main_type(type, self._types), facts, tuple(aliases))

    def _named(self, name: str) -> AddedCard | None:
        if not self.faces:
            return None
        face = self.faces.get(name) or self._by_key.get(card_key(name))
        return face or self._by_key.get(card_key(_SECOND_FACE.sub("", name)))

    def find(self, name: str) -> AddedCard | None:
        """By any spelling or alias, with or without its second face or its printing."""
        return self._named(name) or self._named(without_printing(name))

    def key(self, name: str) -> str:
        """Equal for the names that count as copies of one card."""
        face = self.find(name)
        return card_key(face.name if face else without_printing(name))

    def spelling(self, name: str) -> str:
        """The card's own name. One that tells a printing, or is not known, stays as it is."""
        return face.name if (face := self._named(name)) else name

    def respelt(self, deck: Deck) -> Deck:
        if not self.faces:
            return deck
        spelt: dict[str, Counter[str]] = {section: Counter() for section in deck}
        for section, cards in deck.items():
            for name, copies in cards.items():
                spelt[section][self.spelling(name)] += copies
        return {section: dict(cards) for section, cards in spelt.items()}

    def ban_list(self, format: str, day: datetime.date) -> BanList | None:
        """The list that holds on that day. Of two that start together, the later loaded is a correction."""
        begun = [each for each in self.ban_lists if each.starts <= day and holds_in(each, format)]
        return max(reversed(begun), key=lambda each: each.starts, default=None)

    @cached_property
    def index(self) -> CardIndex:
        return CardIndex(self.faces.values())


NO_CARDS = PlainCards(OTHER)


def without_printing(name: str) -> str:
    return _PRINTING.sub("", name)


def holds_in(ban_list: BanList, format: str) -> bool:
    return not ban_list.formats or fold(format) in map(fold, ban_list.formats)


def plain_cards(game: str) -> PlainCards:
    """It takes one query. Each process keeps the cards until others are loaded."""
    layers = file_cache.layers_of(game)
    return _stacked(game, tuple((each.kind, each.content_id, timezone.localdate(each.created)) for each in layers))


@lru_cache(maxsize=8)
def _stacked(game: str, layers: tuple[tuple[str, str, datetime.date], ...]) -> PlainCards:
    catalogue, files, loaded = Catalogue(), [], None
    for kind, digest, day in layers:
        if kind == CardSet.Kind.CATALOGUE:
            catalogue, loaded = unpack_catalogue(file_cache.content_of(digest)), day
        else:
            files.append(read_card_file(file_cache.content_of(digest)))
    return PlainCards(game, catalogue, files, loaded)


def _facts(card: Card) -> dict[str, Fact]:
    colours = tuple(name for letter, name in COLOURS.items() if letter in card.colours)
    facts: dict[str, Fact] = {"cost": card.cost, "colors": colours}
    return facts if card.copies is None else facts | {"copy_limit": card.copies or None}


@lru_cache(maxsize=2000)
def _main_type(type_line: str, types: tuple[str, ...]) -> str:
    """A card of several types goes under the game's last, such as land, and otherwise under the first that it has.

    >>> [_main_type(line, ("creature", "artifact", "land")) for line in ("Artifact Creature", "Artifact Land")]
    ['creature', 'land']
    """
    words = {fold(word) for word in re.split(r" [—–-] | //? ", type_line)[0].split()}
    return next((kind for kind in (*types[-1:], *types) if fold(kind) in words), type_line.lower())
