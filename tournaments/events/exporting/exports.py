"""The files that an event can be taken out as."""

from collections import Counter
from typing import NamedTuple

from django.core.exceptions import PermissionDenied

from tournaments.cards.decklists import plain_text
from tournaments.cards.models import SIDEBOARD
from tournaments.errors import Refused
from tournaments.events.access import Actor
from tournaments.events.exporting.archive_standings import Ranking
from tournaments.events.exporting.build_archive import build_archive
from tournaments.events.exporting.nrtm import write_nrtm
from tournaments.events.exporting.spreadsheet_rows import TABLES, Table, registered
from tournaments.events.models import Event
from tournaments.events.queries.audit import read_trail
from tournaments.files.decks.single_decks import file_stem
from tournaments.files.events.archive import RESULTS_FILE, Archive, Cards, write_archive
from tournaments.files.tables.spreadsheets import CSV_TYPE, XLSX_TYPE, write_csv, write_xlsx
from tournaments.files.zips import File, write_zip
from tournaments.jobs import progress

FORMATS = ("csv", "xlsx", "nrtm", "archive", "decks")
ZIP_TYPE = "application/zip"


class Export(NamedTuple):
    name: str
    content_type: str
    content: bytes


def export_event(*, actor: Actor, event: Event, format: str, table: str = "results") -> Export:
    """With only what the actor may see. `table` is for csv and xlsx."""
    if not actor.may_view(event):
        raise PermissionDenied("This event is private.")
    if format not in FORMATS or table not in TABLES:
        raise Refused(f"An event is exported as one of: {', '.join(FORMATS)}.")
    progress.report("Reading the event", 0, 3)
    packed = build_archive(event, actor, attachments=format == "archive")
    progress.report("Ranking the players", 1, 3)
    ranking = Ranking(packed)
    progress.report("Writing the file", 2, 3)
    if format == "csv":
        return Export(f"{event.slug}-{table}.csv", CSV_TYPE, write_csv(TABLES[table](ranking)))
    if format == "xlsx":
        return Export(f"{event.slug}-{table}.xlsx", XLSX_TYPE, write_xlsx({table.title(): TABLES[table](ranking)}))
    if format == "nrtm":
        return Export(f"{event.slug}.json", "application/json", write_nrtm(ranking))
    if format == "decks":
        return Export(f"{event.slug}-decks.zip", ZIP_TYPE, write_zip(_deck_files(event, ranking.archive)))
    for_people = {RESULTS_FILE: TABLES["results"](ranking), "standings.csv": TABLES["standings"](ranking)}
    if actor.is_organizer:
        for_people["audit.csv"] = _audit_trail(event)
    files = (File(name, write_csv(rows)) for name, rows in for_people.items())
    return Export(f"{event.slug}.topcut.zip", ZIP_TYPE, write_archive(ranking.archive, files))


def _audit_trail(event: Event) -> Table:
    lines = reversed(read_trail(event))
    rows: Table = [[at.isoformat(" ", "seconds"), who, what, old] for at, who, what, old in lines]
    return [["at", "who", "what", "before"], *rows]


def _deck_files(event: Event, packed: Archive) -> list[File]:
    files, uses = [], Counter[str]()
    for player, deck in registered(packed):
        if deck.cards:
            stem = (file_stem(player) or "Player") + (f" - {deck.side}" if deck.side else "")
            since = f" - from round {deck.from_round}" * (deck.from_round > 1)
            uses[key := (stem + since).casefold()] += 1
            twin = f" ({uses[key]})" if uses[key] > 1 else ""
            files.append(File(f"{stem}{twin}{since}.txt", _deck_text(event, deck.cards).encode()))
    if not files:
        raise Refused("There are no decklists that you may see yet.")
    return files


def _deck_text(event: Event, deck: Cards) -> str:
    """The game's own form, or with no engine the form of Arena, which other deck builders read too."""
    if ruleset := event.rulebook.ruleset:
        return ruleset.write_deck(deck)
    return plain_text(deck, sorted(deck, key=lambda section: (section == SIDEBOARD, section == "main"))) + "\n"
