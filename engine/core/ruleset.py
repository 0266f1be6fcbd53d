"""Everything that the rest of Topcut may know about a game."""

from abc import ABC, abstractmethod
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, Literal

import msgspec

from engine.core.catalogue.additions import AddedCard, BanList, CardFile
from engine.core.catalogue.loading import card_file_at, is_card_file, unstack
from engine.core.catalogue.names import CardIndex, fold
from engine.core.catalogue.printed import PrintedText
from engine.core.decks.deck import MAIN, MAX_DECK_CARDS, Deck, DeckReport, DeckSum, Fault, all_cards
from engine.core.decks.decklist import Listing, read_listing, write_listing
from engine.core.errors import Unreadable, Unsupported, listed, nearest, no_such, quoted
from engine.core.play.cards import Face, Zone
from engine.core.play.game import Game
from engine.core.play.questions import PASS, SKIP, Option
from engine.core.play.setup import Header, Options, OptionValue, Seating, Setting, Trial
from engine.core.play.views import View
from engine.core.records.audit import Audit
from engine.core.records.reader import Reader

_MOST_REMEMBERED = 500
# A suggestion takes a comparison with every card.
_MOST_SUGGESTED = 100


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
    old_limits: tuple[str, ...] = ()
    """Reasons for a result that an older revision gave at a limit of its own. A log that claims one is unsupported."""
    sections: tuple[str, ...]
    formats: tuple[str, ...]
    """The default comes first."""
    sides: tuple[str, ...] = ()
    settings: tuple[Setting, ...] = ()
    zones: tuple[Zone, ...]
    passes: tuple[Option, ...] = (PASS, SKIP)
    """The options that do nothing and let the game go on. A standing order to pass takes them."""
    declines: tuple[Option, ...] = ()
    """Other options that turn something down. The table page shows them with the passes, but never takes them."""
    cut_options: Options = {}
    """The options that a game in an elimination round is played with, on top of its event's."""
    bot_turns: int = 400
    """After this many turns, time is called on a game between bots."""
    headings: Mapping[str, str] = {}
    """Decklist headings, in lower case, that mean a section, besides the sections' own names and the usual ones."""
    type_order: tuple[str, ...] = ()
    """The order in which players list the types of card. Any others follow by name."""
    tints: Mapping[str, str] = {}
    """Each faction's colour, both in lower case: red, orange, yellow, green, teal, blue, purple, pink or grey."""
    commands: tuple[Command, ...] = ()
    own_cards: Literal["", "catalogue", "sets"] = ""
    """What `load_faces` reads, if anything: one catalogue for a whole site, or sets that organizers bring."""
    cards_source: str = ""
    """A sentence that says where to get such a catalogue or set."""
    sample_cards: Path | None = None
    """A set to start one's own from."""
    cards_hash: str | None = None
    """Set by `load_faces` where a log must name the card set that it was played with."""
    set_name: str = ""
    cards_notice: str = ""
    """What must be said wherever these cards are shown, such as that they are not the publisher's."""
    partial_record_title: str = ""
    """What players call a record that shows only part of a game; empty if the game has none."""

    def __init__(self, cards: Path | None = None) -> None:
        stack = unstack(cards) if cards else None
        is_own = cards and not stack and self.own_cards and not is_card_file(cards)
        self._own_path, files = stack or (cards if is_own else None, [])
        self.faces: Mapping[str, Face] = {face.name: face for face in self.load_faces(self._own_path)}
        self.added: set[str] = set()
        """The names that came from card files."""
        self.ban_lists: list[BanList] = []
        self._logged_decks: dict[bytes, DeckReport] = {}
        # A stack's files were checked as they came. What no longer fits is passed over, and must not stop a site.
        for file in files:
            self._take(file)
        if cards and not stack and not is_own:
            self.add_cards(card_file_at(cards))

    # What each game writes.

    @abstractmethod
    def load_faces(self, cards: Path | None) -> Iterable[Face]:
        """Every card that a deck may hold: the built-in ones, with or replaced by those at the path.

        Only a game with `own_cards` gets a path. Raise `Unreadable` for one that cannot be used.
        """

    @abstractmethod
    def new_game(self, header: Header) -> Game[Any]:
        """A game at its start. The header has been checked, and its decks are legal and scripted."""

    @abstractmethod
    def deck_faults(self, deck: Deck, format: str, options: Options) -> Iterable[Fault]:
        """Every rule of deck building that the deck breaks. It has each section, and the options are filled in.

        Unknown names are already reported. They are left in so that sizes add up, so look cards up by `faces.get`.
        Logs are checked with this alone, so it must not depend on the day: what was ever legal is legal here.
        """

    @abstractmethod
    def builtin_decks(self, format: str | None = None) -> dict[str, Deck]:
        """Legal, scripted decks by name; None means the default format."""

    # What a game may refine.

    def deck_faults_on(self, deck: Deck, format: str, options: Options, day: date) -> Iterable[Fault]:
        """`deck_faults` for an event on that day, where the game's own catalogue has dated pools or lists."""
        return self.deck_faults(deck, format, options)

    def milestones(self, format: str) -> Mapping[date, str]:
        """The days on which the game's own catalogue gives the format a new set or list, each with its name."""
        return {}

    def added_face(self, card: AddedCard) -> Face:
        """A card file's card as the game's deck rules need it, unscripted. Raise `Unreadable` if it lacks a fact."""
        return card

    def packed_cards(self) -> bytes:
        """The loaded catalogue or set as one file, which `load_faces` reads back."""
        assert self._own_path is not None
        return self._own_path.read_bytes()

    def printed_texts(self) -> Iterable[PrintedText]:
        """What the loaded catalogue has besides facts. Ask while its path still exists."""
        return ()

    def card_coded(self, code: str) -> str | None:
        """The name of the card that a printing's code means, where the game has such codes."""
        return None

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

    def deck_sums(self, deck: Deck, format: str, day: date) -> Iterable[DeckSum]:
        """What players add up to judge a deck, besides its size. It may be illegal, and hold unknown names."""
        return ()

    def identities(self, side: str) -> list[str]:
        """The cards that may lead a deck of this side, by name. An entry may register one in place of a list."""
        return []

    def identity_named(self, text: str, side: str | None = None) -> str | None:
        """The one identity that a typed or short name means."""
        return None

    @staticmethod
    def record_readers() -> Sequence[Reader]:
        """A reader for each kind of record that other programs save of this game."""
        return ()

    def audit(self, record: str | bytes) -> Audit:
        """Check a partial record. Raises `Unreadable` if it is not one."""
        raise Unsupported(f"{self.title} has no partial records to audit.")

    def read_listing(self, text: str) -> Listing:
        """A decklist's cards. Override it to read a form of the game's own, or to complete a list."""
        return read_listing(text, self.sections, self.headings, self.index, self.section_for)

    def deck_address(self, link: str) -> str | None:
        """Where the deck of a deck builder's page can be fetched, in a form that `read_deck` reads."""
        return None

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

    def read_deck(
        self,
        text: str | bytes,
        format: str | None = None,
        options: Options | None = None,
        *,
        day: date | None = None,
        accept_unknown: bool = False,
    ) -> DeckReport:
        """Read and check a decklist, as text or as a file in any usual encoding, for an event on `day` or today."""
        listing = Listing.of(text, self.read_listing)
        if not listing.lines:
            return listing.report(self.sections)
        return self._report(listing, format, options, day or date.today(), accept_unknown)

    def check_deck(
        self,
        deck: Deck,
        format: str | None = None,
        options: Options | None = None,
        *,
        day: date | None = None,
        accept_unknown: bool = False,
    ) -> DeckReport:
        return self._report(self._listing(deck), format, options, day or date.today(), accept_unknown)

    def check_logged_deck(self, deck: Deck, format: str, options: Options) -> DeckReport:
        """A log names no day, and its verdict must never change, so no dated list binds it."""
        # An event's logs bring the same few decks again and again.
        key = msgspec.json.encode((format, dict(options), deck))
        if (report := self._logged_decks.get(key)) is None:
            if len(self._logged_decks) >= _MOST_REMEMBERED:
                self._logged_decks.clear()
            report = self._logged_decks[key] = self._report(self._listing(deck), format, options, None, False)
        copy = {section: cards.copy() for section, cards in report.deck.items()}
        return DeckReport(copy, [*report.problems], [*report.warnings])

    def check_swap(
        self,
        registered: Deck,
        played: Deck,
        format: str | None = None,
        options: Options | None = None,
        *,
        day: date | None = None,
        accept_unknown: bool = False,
    ) -> list[str]:
        """What is wrong with playing this deck, having registered that one."""
        report = self.check_deck(played, format, options, day=day, accept_unknown=accept_unknown)
        registered = self._listing(registered).deck(self.sections)
        before, after = all_cards(registered), all_cards(report.deck)
        problems = [
            f"The registered list has {before[name]} of {quoted(name)}, and this one has {after[name]}."
            for name in sorted(before.keys() | after.keys())
            if before[name] != after[name]
        ]
        format, options = self.resolve_format(format), self.resolve_options(options)
        return [*problems, *report.problems, *self.swap_faults(registered, report.deck, format, options)]

    def ban_list(self, format: str, day: date) -> BanList | None:
        """The card files' list that holds on that day. Of two that start together, the later loaded is a correction."""
        begun = [each for each in self.ban_lists if each.starts <= day and format in (each.formats or (format,))]
        return max(reversed(begun), key=lambda each: each.starts, default=None)

    def write_deck(self, deck: Deck) -> str:
        """The deck as text that `read_deck` reads back."""
        return write_listing(deck, self.sections)

    def add_cards(self, file: CardFile) -> None:
        """Take in a card file. After `Unreadable`, which has a line for each mistake, drop this ruleset."""
        if file.game and fold(self.key) not in fold(file.game) and fold(file.game) != fold(self.title):
            raise Unreadable(f"This card file is for {quoted(file.game)}, not for {self.title}.")
        mistakes, added = self._take(file), {card.name for card in file.cards}
        strangers = [each.name for each in file.printed if each.name not in added and not self.index.find(each.name)]
        mistakes += [f"Card {quoted(name)}: {self.unknown_card(name)} To add it, give its type." for name in strangers]
        if mistakes:
            raise listed(mistakes)

    def _take(self, file: CardFile) -> list[str]:
        """The game's own cards always stay as they are, so no card file can change how a game replays."""
        mistakes, faces, known = [], dict(self.faces), CardIndex(self.faces.values())
        types = {kind.lower(): kind for kind in known.types}
        for card in file.cards:
            earlier = known.find(card.name)
            if earlier and earlier.name not in self.added:
                continue
            name = earlier.name if earlier else card.name
            aliases = tuple(alias for alias in card.aliases if known.find(alias) in (None, earlier))
            try:
                # A new set may bring a new type, but a misspelt one would put the card in the wrong section.
                if card.type not in types and (meant := nearest(card.type, types, likeness=80)):
                    raise Unreadable(f"there is no type called {quoted(card.type)}. Did you mean '{meant}'?")
                faces[name] = self.added_face(AddedCard(name, types.get(card.type, card.type), card.facts, aliases))
                self.added.add(name)
            except Unreadable as mistake:
                mistakes.append(f"Card {quoted(name)}: {mistake}")
        self.faces, self.index = faces, CardIndex(faces.values())
        self._logged_decks.clear()
        for ban_list in file.ban_lists:
            where = f"Ban list from {ban_list.starts}"
            found = {name: self.index.find(name) for name in ban_list.limits}
            strange = [format for format in ban_list.formats if format not in self.formats]
            mistakes += [f"{where}: {no_such('format', format, self.formats)}" for format in strange]
            mistakes += [f"{where}: {self.unknown_card(name)}" for name, face in found.items() if face is None]
            limits = {face.name: ban_list.limits[name] for name, face in found.items() if face}
            self.ban_lists.append(BanList(ban_list.name, ban_list.starts, ban_list.formats, limits))
        return mistakes

    def _listing(self, deck: Deck) -> Listing:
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
        return listing

    def _report(
        self, listing: Listing, format: str | None, options: Options | None, day: date | None, accept_unknown: bool
    ) -> DeckReport:
        format, options = self.resolve_format(format), self.resolve_options(options)
        faults = self._faults(listing.deck(self.sections), format, options, day)
        if accept_unknown:
            faults = (replace(fault, warning=True) if fault.unknown else fault for fault in faults)
        return listing.report(self.sections, faults)

    def _faults(self, deck: Deck, format: str, options: Options, day: date | None) -> Iterator[Fault]:
        copies = all_cards(deck)
        if copies.total() > MAX_DECK_CARDS:
            yield Fault(f"a list may hold {MAX_DECK_CARDS:,} cards at most.")
            return
        unknown = 0
        for name in copies:
            if (face := self.faces.get(name)) is None:
                unknown += 1
                text = self.unknown_card(name) if unknown <= _MOST_SUGGESTED else f"no card is called {quoted(name)}."
                yield Fault(text, name, unknown=True)
            elif name in self.added and type(face) is AddedCard:
                yield Fault(f"{quoted(name)} is from a card file, and is only partly checked.", name, warning=True)
        if day is None:
            yield from self.deck_faults(deck, format, options)
            return
        yield from self.deck_faults_on(deck, format, options, day)
        if ban_list := self.ban_list(format, day):
            yield from ban_list.faults(copies)
