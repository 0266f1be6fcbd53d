"""The half of Netrunner's ruleset that needs no table: cards, decks, formats and partial records."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import cached_property
from pathlib import Path
from random import Random

from engine.core.catalogue.additions import AddedCard
from engine.core.catalogue.printed import PrintedText
from engine.core.decks.deck import MAIN, Deck, DeckSum, Fault, all_cards
from engine.core.decks.decklist import Listing
from engine.core.errors import Unreadable, Unsupported, quoted
from engine.core.play.cards import Face
from engine.core.play.setup import Options
from engine.core.records.audit import Audit
from engine.core.records.reader import Reader
from engine.core.ruleset import Ruleset
from engine.games.netrunner.decks.additions import added_face
from engine.games.netrunner.decks.building import building_faults, faction_name
from engine.games.netrunner.decks.catalogue import Catalogue, pack, read_catalogue, with_built_in
from engine.games.netrunner.decks.deck_files import read_deck_file
from engine.games.netrunner.decks.deck_text import HEADINGS, SECTIONS, read_deck_text
from engine.games.netrunner.decks.faction_decks import FACTION_DECKS
from engine.games.netrunner.decks.formats import OPEN, Formats, Terms
from engine.games.netrunner.decks.links import WHAT_TO_PASTE, api_address
from engine.games.netrunner.decks.lookup import Lookup
from engine.games.netrunner.decks.printed_texts import printed_texts
from engine.games.netrunner.decks.random_decks import random_deck
from engine.games.netrunner.decks.starters import STARTERS
from engine.games.netrunner.decks.sums import deck_sums
from engine.games.netrunner.records.text_log.command import AUDIT_JINTEKI
from engine.games.netrunner.rules.printed import IDENTITY, SIDES, Printed

LOAD_THE_REST = (
    "load the netrunner-cards-json data: with '--cards PATH' on the command line, "
    "or on a site with 'topcut import_cards netrunner PATH_OR_URL'."
)
_DECKS = STARTERS | FACTION_DECKS


class DeckRules(Ruleset):
    sides = SIDES
    sections = SECTIONS
    headings = HEADINGS
    formats: tuple[str, ...] = (OPEN,)
    tints = {
        "haas-bioroid": "purple",
        "jinteki": "red",
        "nbn": "yellow",
        "weyland consortium": "teal",
        "anarch": "orange",
        "criminal": "blue",
        "shaper": "green",
        "adam": "yellow",
        "apex": "red",
        "sunny lebeau": "teal",
        "neutral corp": "grey",
        "neutral runner": "grey",
    }
    commands = (AUDIT_JINTEKI,)
    partial_record_title = "jinteki.net log"
    own_cards = "catalogue"
    cards_source = (
        "The public netrunner-cards-json data, from github.com/Null-Signal-Games/netrunner-cards-json, "
        "as a zip or tar archive or as the address of one."
    )
    built_in_faces: tuple[Printed, ...]
    faces: Mapping[str, Printed]

    def load_faces(self, cards: Path | None) -> Iterable[Printed]:
        """A built-in card keeps its own facts, so that no catalogue can change how a game replays."""
        self._loaded = None if cards is None else read_catalogue(cards)
        self._catalogue = with_built_in(self._loaded)
        self._formats = Formats(self._catalogue)
        self.formats = self._formats.keys
        self._legal_starters: dict[str, list[str]] = {}
        return [*(card.face() for card in self._catalogue.cards), *self.built_in_faces]

    def packed_cards(self) -> bytes:
        return pack(self._loaded or Catalogue())

    def printed_texts(self) -> Iterable[PrintedText]:
        return printed_texts(self._own_path, self._loaded) if self._own_path and self._loaded else ()

    def card_coded(self, code: str) -> str | None:
        return self._lookup.by_code(code)

    def added_face(self, card: AddedCard) -> Printed:
        return added_face(card)

    def resolve_format(self, given: str | None) -> str:
        if given and given not in self.formats and not self._loaded:
            raise Unsupported(
                f"The built-in formats are {', '.join(self.formats)}. For {quoted(given)}, {LOAD_THE_REST}"
            )
        return super().resolve_format(given)

    def read_listing(self, text: str) -> Listing:
        if api_address(text):
            raise Unreadable(WHAT_TO_PASTE)
        return read_deck_file(text, self._lookup) or read_deck_text(text, self._lookup)

    def milestones(self, format: str) -> dict[date, str]:
        return self._formats.milestones(format)

    def deck_address(self, link: str) -> str | None:
        return api_address(link)

    def section_for(self, face: Face) -> str:
        return IDENTITY if face.type == IDENTITY else MAIN

    def unknown_card(self, name: str) -> str:
        among = "" if self._loaded else " built-in"
        if name.isdecimal():
            return f"no{among} card has the code {quoted(name)}."
        if self._loaded:
            return super().unknown_card(name)
        alike = self.index.resembled(name)
        return f"no{among} card is called {quoted(name)}." + (f" Did you mean '{alike.name}'?" if alike else "")

    def deck_faults(self, deck: Deck, format: str, options: Options) -> Iterator[Fault]:
        """A log has no date, so a deck passes if any of the format's lists allowed it."""
        yield from self._cards_to_load(deck)
        older = self._formats.ever(format)
        faults = list(building_faults(deck, self.faces, next(older)))
        if faults and all(any(building_faults(deck, self.faces, terms)) for terms in older):
            yield from faults

    def deck_faults_on(self, deck: Deck, format: str, options: Options, day: date) -> Iterator[Fault]:
        yield from self._cards_to_load(deck)
        terms = self._formats.on(format, day)
        if terms is None:
            yield Fault(f"{self._formats.name(format)} began on {self._formats.first_day(format)}, after {day}.")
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

    def deck_sums(self, deck: Deck, format: str, day: date) -> Iterable[DeckSum]:
        terms = self._formats.on(format, day) if format in self.formats else None
        return deck_sums(deck, identity, self.faces, terms or Terms()) if (identity := self._identity(deck)) else ()

    def identities(self, side: str) -> list[str]:
        return sorted(face.name for face in self.faces.values() if face.type == IDENTITY and face.side == side)

    def identity_named(self, text: str, side: str | None = None) -> str | None:
        return self._lookup.identity(text, side)

    def builtin_decks(self, format: str | None = None) -> dict[str, Deck]:
        format = self.resolve_format(format)
        if format not in self._legal_starters:
            terms = next(self._formats.ever(format))
            self._legal_starters[format] = [
                name
                for name, deck in _DECKS.items()
                if all_cards(deck).keys() <= self.faces.keys() and not any(building_faults(deck, self.faces, terms))
            ]
        return {
            name: {section: dict(cards) for section, cards in _DECKS[name].items()}
            for name in self._legal_starters[format]
        }

    def random_deck(self, rng: Random, format: str, options: Options, side: str | None) -> Deck:
        return random_deck(rng, self.faces, side or rng.choice(SIDES), next(self._formats.ever(format)))

    @staticmethod
    def record_readers() -> Sequence[Reader]:
        # They take a while to import, and most runs of the engine never need them.
        from engine.games.netrunner.records.readers import READERS

        return READERS

    def audit(self, record: str | bytes) -> Audit:
        # Its many patterns take a while to compile, and most runs of the engine never need them.
        from engine.games.netrunner.records.text_log.auditor import audit_log

        return audit_log(record, self.faces, lambda name: self._lookup.by_title(name) or name)

    @cached_property
    def _lookup(self) -> Lookup:
        return Lookup(self.faces, self.index, self._catalogue)

    def _cards_to_load(self, deck: Deck) -> Iterator[Fault]:
        if not self._loaded and not all_cards(deck).keys() <= self.faces.keys():
            built_in = "only the cards of Standard and the Core Set, and the identities, are built in."
            yield Fault(f"{built_in} For the rest, {LOAD_THE_REST}", unknown=True)

    def _identity(self, deck: Deck) -> Printed | None:
        return next((self.faces[name] for name in deck.get(IDENTITY, ()) if self._lookup.is_identity(name)), None)
