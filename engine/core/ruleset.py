"""Everything that the rest of Topcut may know about a game."""

from abc import ABC, abstractmethod
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any

from engine.core.audit import Audit
from engine.core.cards import Face, Zone
from engine.core.decklist import Listing, read_listing, write_listing
from engine.core.decks import MAIN, MAX_DECK_CARDS, Deck, DeckReport, Fault, all_cards
from engine.core.errors import Unsupported, no_such, quoted
from engine.core.game import Game
from engine.core.names import CardIndex
from engine.core.questions import Option
from engine.core.setup import Header, Options, OptionValue, Seating, Setting, Trial
from engine.core.views import View


@dataclass(frozen=True, slots=True)
class Command:
    """A command that a game adds to `topcut-engine`. It gets `--cards` and `--json`; `run` gives the exit status."""

    name: str
    help: str
    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[Any, Namespace], int]
    """Called with the game's ruleset and the parsed arguments."""


class Ruleset(ABC):
    """A game's description. Its package, `engine.games.<key>`, names the subclass as `RULESET`."""

    key: str
    title: str
    revision: int
    """Rises whenever a release changes the questions that the game asks."""
    sections: tuple[str, ...]
    formats: tuple[str, ...]
    """The default comes first."""
    sides: tuple[str, ...] = ()
    settings: tuple[Setting, ...] = ()
    zones: tuple[Zone, ...]
    headings: Mapping[str, str] = {}
    """Decklist headings, in lower case, that mean a section, besides the sections' own names and the usual ones."""
    commands: tuple[Command, ...] = ()
    cards_hash: str | None = None
    """Set by `load_faces` where a log must name the card set that it was played with."""
    set_name: str = ""
    cards_notice: str = ""
    """What must be said wherever these cards are shown, such as that they are not the publisher's."""
    partial_record_title: str = ""
    """What players call a record that shows only part of a game; empty if the game has none."""

    def __init__(self, cards: Path | None = None) -> None:
        self.faces: Mapping[str, Face] = {face.name: face for face in self.load_faces(cards)}

    # What each game writes.

    @abstractmethod
    def load_faces(self, cards: Path | None) -> Iterable[Face]:
        """Every card that a deck may hold: the built-in ones, with or replaced by those at the path.

        Raise `Unreadable` for a path that cannot be used.
        """

    @abstractmethod
    def new_game(self, header: Header) -> Game[Any]:
        """A game at its start. The header has been checked, and its decks are legal and scripted."""

    @abstractmethod
    def deck_faults(self, deck: Deck, format: str, options: Options) -> Iterable[Fault]:
        """Every rule of deck building that the deck breaks. It has each section, and the options are filled in.

        Unknown names are already reported. They are left in so that sizes add up, so look cards up by `faces.get`.
        """

    @abstractmethod
    def builtin_decks(self, format: str | None = None) -> dict[str, Deck]:
        """Legal, scripted decks by name; None means the default format."""

    # What a game may refine.

    def random_deck(self, rng: Random, format: str, options: Options, side: str | None) -> Deck:
        """A legal deck of scripted cards, made with `rng` alone."""
        raise Unsupported(f"{self.title} cannot make random decks.")

    def seatings(self, options: Options) -> Sequence[Seating]:
        """The tables that may play under these options, the default first."""
        return (Seating(2),)

    def side_of(self, deck: Deck) -> str | None:
        """Which of `sides` the deck plays."""
        return None

    def section_for(self, face: Face) -> str:
        """Where a card belongs when it is not in the sideboard."""
        return MAIN

    def archetype(self, deck: Deck) -> str:
        """A short name that like decks share: by default, the cards of a first section that is not `main`."""
        leaders = deck.get(self.sections[0], {}) if self.sections[0] != MAIN else {}
        return " / ".join(sorted(leaders)) or "Unknown"

    def family(self, deck: Deck) -> str:
        """The broad group that a deck's archetype rolls up into when samples are thin: its colours or faction."""
        return self.archetype(deck)

    def identities(self, side: str) -> list[str]:
        """The cards that may lead a deck of this side, by name. An entry may register one in place of a list."""
        return []

    def identity_named(self, text: str, side: str | None = None) -> str | None:
        """The one identity that a typed or short name means."""
        return None

    def audit(self, record: str | bytes) -> Audit:
        """Check a partial record. Raises `Unreadable` if it is not one."""
        raise Unsupported(f"{self.title} has no partial records to audit.")

    def read_listing(self, text: str) -> Listing:
        """A decklist's cards. Override it to read a form of the game's own, or to complete a list."""
        return read_listing(text, self.sections, self.headings, self.index, self.section_for)

    def unknown_card(self, name: str) -> str:
        """What to say about a name that matches no card."""
        suggestion = self.index.suggest(name)
        return f"no card is called {quoted(name)}." + (f" Did you mean '{suggestion}'?" if suggestion else "")

    def swap_faults(self, registered: Deck, played: Deck, format: str, options: Options) -> Iterable[str]:
        """Sideboarding rules beyond "the same cards overall, and a legal deck"."""
        return ()

    def score(self, view: View, option: Option) -> float:
        """How much the greedy bot likes an option. It takes the highest, and breaks ties at random."""
        return 0.0

    def words(self, option: Option) -> str:
        """An option as the text of a button."""
        text = " ".join([str(option[0]).replace("_", " "), *map(str, option[1:])])
        return text[:1].upper() + text[1:]

    def trials(self) -> Sequence[Trial]:
        """The formats, options and tables that the conformance suite plays."""
        return [Trial(format) for format in self.formats if self.builtin_decks(format)]

    # The same for every game.

    @cached_property
    def index(self) -> CardIndex:
        return CardIndex(self.faces.values())

    def cards(self) -> list[Face]:
        """Every card, by name. Each has `name`, `type`, `scripted` and `summary`."""
        return sorted(self.faces.values(), key=lambda face: face.name)

    def resolve_format(self, given: str | None) -> str:
        if given and given not in self.formats:
            raise no_such("format", given, self.formats)
        return given or self.formats[0]

    def setting(self, key: str) -> Setting:
        for setting in self.settings:
            if setting.key == key:
                return setting
        raise no_such("option", key, (setting.key for setting in self.settings))

    def resolve_options(self, given: Mapping[str, object] | None = None) -> dict[str, OptionValue]:
        """Every option, with defaults filled in. Raises `Unsupported` for an unknown one or a wrong value."""
        defaults = {setting.key: setting.default for setting in self.settings}
        return defaults | {key: self.setting(key).check(value) for key, value in (given or {}).items()}

    def read_deck(self, text: str | bytes, format: str | None = None, options: Options | None = None) -> DeckReport:
        """Read and check a decklist, as text or as a file in any usual encoding."""
        listing = Listing.of(text, self.read_listing)
        if not listing.lines:
            return listing.report(self.sections)
        return listing.report(self.sections, self._faults(listing.deck(self.sections), format, options))

    def check_deck(self, deck: Deck, format: str | None = None, options: Options | None = None) -> DeckReport:
        listing = Listing()
        for section, cards in deck.items():
            if section not in self.sections and cards:
                listing.faults.append(Fault(f"a deck has no section called {quoted(section)}."))
                continue
            for name, count in cards.items():
                if type(count) is not int or count < 0:
                    listing.faults.append(Fault(f"{quoted(count)} is not a number of copies of {quoted(name)}."))
                elif count:
                    listing.add(section, self.index.renamed.get(name, name), count)
        return listing.report(self.sections, self._faults(listing.deck(self.sections), format, options))

    def check_swap(
        self, registered: Deck, played: Deck, format: str | None = None, options: Options | None = None
    ) -> list[str]:
        """What is wrong with playing this deck, having registered that one."""
        report = self.check_deck(played, format, options)
        registered = self.check_deck(registered, format, options).deck
        before, after = all_cards(registered), all_cards(report.deck)
        problems = [
            f"The registered list has {before[name]} of {quoted(name)}, and this one has {after[name]}."
            for name in sorted(before.keys() | after.keys())
            if before[name] != after[name]
        ]
        format, options = self.resolve_format(format), self.resolve_options(options)
        return [*problems, *report.problems, *self.swap_faults(registered, report.deck, format, options)]

    def write_deck(self, deck: Deck) -> str:
        """The deck as text that `read_deck` reads back."""
        return write_listing(deck, self.sections)

    def _faults(self, deck: Deck, format: str | None, options: Options | None) -> list[Fault]:
        format, options = self.resolve_format(format), self.resolve_options(options)
        copies = all_cards(deck)
        if copies.total() > MAX_DECK_CARDS:
            return [Fault(f"a list may hold {MAX_DECK_CARDS:,} cards at most.")]
        unknown = [Fault(self.unknown_card(name), name) for name in copies if name not in self.faces]
        return [*unknown, *self.deck_faults(deck, format, options)]
