"""The table of the formats in which an event's files come. The list in the docs is made from it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from tournaments.files.decks.always_be_running import is_entries, read_entries
from tournaments.files.decks.deck_table import is_deck_table, read_deck_table
from tournaments.files.decks.event_decks import is_decks_json, read_decks_json
from tournaments.files.decks.single_decks import is_single_deck, read_single_deck
from tournaments.files.documents import Document, UnreadEvent
from tournaments.files.events.archive import Archive, is_archive, read_archive
from tournaments.files.events.decklist_cache import is_cache, read_cache
from tournaments.files.events.limitless import is_limitless, read_limitless
from tournaments.files.events.melee import is_melee, read_melee
from tournaments.files.events.nrtm import is_nrtm, read_nrtm
from tournaments.files.events.tom import is_tom, read_tom
from tournaments.files.events.topdeck import is_topdeck, read_topdeck
from tournaments.files.json_values import Json
from tournaments.files.recorded import RecordedDeck, RecordedEvent, Remark
from tournaments.files.tables.results import is_results_table, read_results
from tournaments.files.tables.rosters import is_roster
from tournaments.files.tables.seated import is_seated_table, read_seated

Recogniser = Callable[[Document], bool]
EventReader = Callable[[Sequence[Document]], Iterable[UnreadEvent]]


@dataclass(frozen=True)
class Format:
    title: str
    holds: str
    recognises: Recogniser


@dataclass(frozen=True)
class EventFormat(Format):
    read: EventReader
    in_pieces: bool = False  # an event may take several files, so the reader gets them all at once


@dataclass(frozen=True)
class DecksFormat(Format):
    read: Callable[[Document, Sequence[str], list[Remark]], list[RecordedDeck]]


def _one_to_a_file(read: Callable[[Document], RecordedEvent | Archive]) -> EventReader:
    return lambda documents: (UnreadEvent(each.name, partial(read, each)) for each in documents)


def _one_to_an_object(
    is_event: Callable[[Json], bool], read: Callable[[Json, str, list[Remark]], RecordedEvent]
) -> tuple[Recogniser, EventReader]:
    """For JSON that is one event, or a list of them."""

    def readings(documents: Sequence[Document]) -> Iterator[UnreadEvent]:
        for each in documents:
            for event in filter(is_event, each.objects):
                yield UnreadEvent(each.name, partial(read, event, each.title, list(each.warnings)))

    return lambda document: any(map(is_event, document.objects)), readings


def _is_log(document: Document) -> bool:
    return '"topcut_log"' in document.text[:2_000]


LOG = Format("A game's log", "one game, which its file's name places", _is_log)
ROSTER = Format("A roster or standings", "players, with archetypes, places and points", is_roster)

# The first that recognises a file reads it.
FORMATS = (
    EventFormat(
        "Topcut's archive",
        "a whole event",
        lambda document: is_archive(document.content),
        _one_to_a_file(lambda document: read_archive(document.content)),
    ),
    LOG,
    EventFormat(
        "Limitless' API", "pairings, and if given standings, decks and details", is_limitless, read_limitless, True
    ),
    EventFormat("NRTM JSON", "an event from Cobra, Aesop's Tables or NRTM", *_one_to_an_object(is_nrtm, read_nrtm)),
    EventFormat("The public decklist cache", "an event with its decks", *_one_to_an_object(is_cache, read_cache)),
    EventFormat("TopDeck's API", "one event or several, with decks", *_one_to_an_object(is_topdeck, read_topdeck)),
    EventFormat("Melee's API", "matches, and if given standings, decks and the tournament", is_melee, read_melee, True),
    EventFormat("TOM's .tdf", "a Pokémon event for each group of age divisions", is_tom, read_tom),
    EventFormat(
        "A table of pods, or Topcut's own", "a row for each table", is_seated_table, _one_to_a_file(read_seated)
    ),
    EventFormat("A results table", "a row for each match", is_results_table, _one_to_a_file(read_results)),
    DecksFormat("Always Be Running's entries", "identities, and links to decks", is_entries, read_entries),
    DecksFormat("Decklists as JSON", "each player's list", is_decks_json, read_decks_json),
    DecksFormat("A table of decklists", "a row for each card, or for each list", is_deck_table, read_deck_table),
    DecksFormat("One decklist", "the list of the player whom its name gives", is_single_deck, read_single_deck),
    ROSTER,
)


def format_of(document: Document) -> Format | None:
    return next((each for each in FORMATS if each.recognises(document)), None)
