"""The half of Netrunner's ruleset that needs no table: cards, decks, formats and partial records."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from functools import cached_property
from pathlib import Path
from random import Random

from engine.core.cards import Face
from engine.core.decklist import Listing
from engine.core.decks import MAIN, Deck, Fault, all_cards
from engine.core.errors import Unsupported, quoted
from engine.core.ruleset import Ruleset
from engine.core.setup import Options
from engine.games.netrunner.decks.building import building_faults, faction_name
from engine.games.netrunner.decks.catalogue import Catalogue, read_catalogue
from engine.games.netrunner.decks.deck_files import read_deck_file
from engine.games.netrunner.decks.deck_text import HEADINGS, SECTIONS, read_deck_text
from engine.games.netrunner.decks.formats import OPEN, Formats, Terms
from engine.games.netrunner.decks.lookup import Lookup
from engine.games.netrunner.decks.random_decks import random_deck
from engine.games.netrunner.decks.starters import STARTERS
from engine.games.netrunner.printed import IDENTITY, SIDES, Printed

LOAD_THE_REST = (
    "load the netrunner-cards-json data: with '--cards PATH' on the command line, "
    "or on a site with 'topcut import_cards netrunner PATH_OR_URL'."
)


class DeckRules(Ruleset):
    sides = SIDES
    sections = SECTIONS
    headings = HEADINGS
    formats: tuple[str, ...] = (OPEN,)
    scripted_faces: tuple[Printed, ...]
    faces: Mapping[str, Printed]

    def load_faces(self, cards: Path | None) -> Iterable[Printed]:
        """A scripted card keeps its own facts, so that no catalogue can change how a game replays."""
        self._catalogue = Catalogue() if cards is None else read_catalogue(cards)
        self._formats = Formats(self._catalogue)
        self.formats = self._formats.keys
        return [*(card.face() for card in self._catalogue.cards), *self.scripted_faces]

    def resolve_format(self, given: str | None) -> str:
        if given and given != OPEN and not self._catalogue.cards:
            raise Unsupported(f"Only the format '{OPEN}' is built in, not {quoted(given)}. For others, {LOAD_THE_REST}")
        return super().resolve_format(given)

    def read_listing(self, text: str) -> Listing:
        return read_deck_file(text, self._lookup) or read_deck_text(text, self._lookup)

    def section_for(self, face: Face) -> str:
        return IDENTITY if face.type == IDENTITY else MAIN

    def unknown_card(self, name: str) -> str:
        among = "" if self._catalogue.cards else " built-in"
        if name.isdecimal():
            return f"no{among} card has the code {quoted(name)}."
        if self._catalogue.cards:
            return super().unknown_card(name)
        alike = self.index.resembled(name)
        return f"no{among} card is called {quoted(name)}." + (f" Did you mean '{alike.name}'?" if alike else "")

    def deck_faults(self, deck: Deck, format: str, options: Options) -> Iterator[Fault]:
        day = date.today()
        if not self._catalogue.cards and not all_cards(deck).keys() <= self.faces.keys():
            yield Fault(
                f"only the {len(self.faces)} cards of the Core Set and System Gateway are built in. "
                f"For the rest, {LOAD_THE_REST}"
            )
        terms = self._formats.on(format, day)
        if terms is None:
            yield Fault(f"{self._formats.name(format)} began on {self._formats.starts(format)[0]}, after {day}.")
        yield from building_faults(deck, self.faces, terms or Terms())

    def side_of(self, deck: Deck) -> str | None:
        """The identity's side, or with no identity that of most of the cards."""
        if identity := self._identity(deck):
            return identity.side
        sides = [self.faces[name].side for name in all_cards(deck) if name in self.faces]
        return max(SIDES, key=sides.count) if sides else None

    def archetype(self, deck: Deck) -> str:
        identity = self._identity(deck)
        return identity.name if identity else min(deck.get(IDENTITY) or ["Unknown"])

    def family(self, deck: Deck) -> str:
        identity = self._identity(deck)
        return faction_name(identity.faction) if identity else ""

    def identities(self, side: str) -> list[str]:
        return sorted(face.name for face in self.faces.values() if face.type == IDENTITY and face.side == side)

    def identity_named(self, text: str, side: str | None = None) -> str | None:
        return self._lookup.identity(text, side)

    def builtin_decks(self, format: str | None = None) -> dict[str, Deck]:
        terms = next(self._formats.ever(self.resolve_format(format)))
        return {
            name: {section: dict(cards) for section, cards in deck.items()}
            for name, deck in STARTERS.items()
            if all_cards(deck).keys() <= self.faces.keys() and not any(building_faults(deck, self.faces, terms))
        }

    def random_deck(self, rng: Random, format: str, options: Options, side: str | None) -> Deck:
        return random_deck(rng, self.faces, side or rng.choice(SIDES), next(self._formats.ever(format)))

    @cached_property
    def _lookup(self) -> Lookup:
        return Lookup(self.faces, self.index, self._catalogue)

    def _identity(self, deck: Deck) -> Printed | None:
        return next((self.faces[name] for name in deck.get(IDENTITY, ()) if self._lookup.is_identity(name)), None)
