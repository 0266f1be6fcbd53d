"""Working out what an import would store, from a file's event, the files beside it and the user's choices."""

import datetime
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from tournaments.cards.games import game_title
from tournaments.cards.rulebook import Rulebook
from tournaments.errors import Refused
from tournaments.events.importing import convert, players
from tournaments.events.importing.decklists import Linked, with_linked
from tournaments.events.importing.validate_archive import unsaved
from tournaments.events.models import Event, Stage
from tournaments.files import File, RecordedEvent, Remark, UnreadableFile
from tournaments.files.decks.deck_files import read_deck_files
from tournaments.files.events.archive import Archive
from tournaments.jobs.garbage import no_collecting


@dataclass
class Plan:
    """An import that has been checked, and not yet made. `event` and `stages` are unsaved."""

    archive: Archive
    event: Event
    stages: list[Stage]
    remarks: list[Remark] = field(default_factory=list)
    recorded: RecordedEvent | None = None  # as its files have it, with the published standings; None for an archive
    chosen: Collection[str] = ()  # the settings that the user gave, which an update takes too

    @property
    def assumes_today(self) -> bool:
        return self.recorded is not None and self.recorded.date is None

    @property
    def dropped(self) -> list[str]:
        return [entry.name for entry in self.archive.entries if entry.status == "dropped"]

    @property
    def size(self) -> int:
        """A measure of how long storing it takes: its entries and matches, and more for each log."""
        return len(self.archive.entries) + len(self.archive.matches) + 5 * len(self.archive.files)

    @property
    def summary(self) -> str:
        given = self.archive
        counts = {
            "team" if self.event.team_size > 1 else "player": len(given.entries),
            "round": len(given.stages[0].rounds),
            "decklist": sum(bool(deck.cards) for member in given.members for deck in member.decks),
        }
        parts = [f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items()]
        if logs := sum(len(match.logs) for match in given.matches):
            parts.append(f"{logs:,} log{'s' * (logs > 1)}")
        if len(given.stages) > 1:
            parts.insert(2, f"a top {len(given.stages[1].seeds)}")
        return f"{', '.join(parts[:-1])} and {parts[-1]}"


@no_collecting()
def plan_import(
    found: RecordedEvent | Archive,
    *,
    game: str = "",
    name: str = "",
    format: str = "",
    date: datetime.date | None = None,
    visibility: str = "",
    unfinished: bool | None = None,
    same: Collection[tuple[str, str]] = (),
    decks: Sequence[File] = (),
    rosters: Sequence[File] = (),
    linked: Linked | None = None,
    encoding: str = "",
) -> Plan:
    """Stores nothing and calls no other site. Raises `Refused` or `UnreadableFile`.

    Whatever is left empty is as the file says. `same` are pairs of names that are one player, and `linked` is what
    `fetch_linked` gave for `decks`.
    """
    chosen: dict[str, Any] = {"name": name[:120], "date": date and date.isoformat(), "visibility": visibility}
    if format:
        played = str(found.settings.get("game")) if isinstance(found, Archive) else convert.game_of(found, game)
        chosen["format"] = convert.format_named(played, format)
    chosen = {key: value for key, value in chosen.items() if value}
    remarks: list[Remark] = []
    if isinstance(found, Archive):
        given, recorded = found, None
        if unfinished and given.settings.get("status") == Event.Status.FINISHED:
            given.settings["status"] = Event.Status.RUNNING
        remarks += [Remark(file.name, "an archive has its own players, so this file was left out.") for file in rosters]
    else:
        recorded = players.with_same_players(found, same)
        # An event is known again by its file alone, whatever date was typed for it.
        source = convert.source_of(recorded)
        for file in rosters:
            recorded = players.with_roster(recorded, file, encoding)
        recorded = replace(recorded, date=date or recorded.date, format=chosen.get("format", recorded.format))
        remarks += recorded.warnings
        given = convert.to_archive(recorded, game, unfinished, remarks)
        given.source = source
    given.settings |= chosen
    event, stages = unsaved(given)
    if game and game != event.game:
        raise Refused(f"This archive is of {game_title(event.game)}, and cannot be imported as another game.")
    ruleset = Rulebook(event.game).ruleset
    if ruleset and event.format not in ruleset.formats:
        remarks.append(
            Remark("", f"this site lacks the format {event.format}. Load its cards to check decks and logs.")
        )
    plan = Plan(given, event, stages, remarks, recorded, set(chosen))
    if decks:
        _add_decks(plan, decks, linked or {}, encoding)
    return plan


def _add_decks(plan: Plan, files: Sequence[File], linked: Linked, encoding: str) -> None:
    remarks: list[Remark] = []
    decks = read_deck_files(files, plan.event.sides, remarks, encoding)
    if plan.recorded:
        decks = players.matched_by_rank(decks, plan.recorded, remarks)
    decks = with_linked(decks, linked, remarks)
    if not convert.add_decks(plan.archive, decks, plan.event.rulebook, remarks) and remarks:
        raise UnreadableFile("none of the decklists can be used.", *remarks)
    plan.remarks += remarks
