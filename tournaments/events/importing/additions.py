"""Files that add to an event which is here already: a roster, decklists or logs. Each can be previewed first."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import NamedTuple

import engine
from tournaments.cards.games import game_title
from tournaments.errors import Refused
from tournaments.events.access import Actor
from tournaments.events.importing.decklists import Linked, registrations_from, with_linked
from tournaments.events.importing.game_files import CandidateGames, Place, Tables, games_of, place_in
from tournaments.events.importing.plans import Plan
from tournaments.events.importing.storing.bulk_rows import update_rows
from tournaments.events.importing.storing.deck_changes import DeckChanges
from tournaments.events.models import Entry, Event, Game, Member, Stage
from tournaments.events.services.base import writing
from tournaments.events.services.entries.roster import add_players
from tournaments.events.services.logs.bulk_uploads import attach_all
from tournaments.files import Remark, name_key
from tournaments.files.decks.deck_files import read_deck_files
from tournaments.files.events import archive
from tournaments.files.limits import MOST_ZIPPED_BYTES
from tournaments.files.names import alike_names
from tournaments.files.recorded import RecordedDeck
from tournaments.files.tables.rosters import RosterLine, read_roster
from tournaments.files.zips import File, loose_files
from tournaments.jobs import progress
from tournaments.play.logs import intake, records
from tournaments.play.models import GameLog

UNNAMED = "its name does not say which game it is of. Name it like round3-table5-game1."


class GameChoice(NamedTuple):
    """A question: which of these games is the file of?"""

    number: int
    name: str
    doubt: str
    places: list[Place]


@dataclass
class Addition:
    """What was understood: a line for each thing to be added, and a remark for each problem."""

    nouns: tuple[str, str]  # for one, and for several
    lines: list[tuple[str, str]] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    questions: list[tuple[str, str]] = field(default_factory=list)  # a name, and a new one that is much like it
    people: list[str] = field(default_factory=list)  # the names of the new members
    choices: list[GameChoice] = field(default_factory=list)
    held: list[File] | None = None  # what to keep until it is stored, if not the files as they came

    @property
    def summary(self) -> str:
        return f"{len(self.lines):,} {self.nouns[len(self.lines) != 1]}"


def add_roster(
    *,
    actor: Actor,
    event: Event,
    files: Sequence[File],
    store: bool,
    same: Collection[str] = (),
    encoding: str = "",
    planned: archive.Archive | None = None,
) -> Addition:
    """Whoever is in the event already stays as they are. So do the new names in `same`, as other spellings.

    `planned` stands in for the event's players, in the preview of an import that has not been stored.
    """
    actor.require_staff()
    addition, lines = Addition(("player", "players") if event.team_size == 1 else ("team", "teams")), list[RosterLine]()
    for file in loose_files(files):
        roster = read_roster(file.content, encoding)
        lines, addition.remarks = lines + roster.lines, addition.remarks + roster.warnings
    version = Event.objects.get(pk=event.pk).version if event.pk else 0
    # The remarks of a reading that is made again must not be said twice.
    new = _new_entries(event, lines, same, found := deepcopy(addition), planned)
    if not store:
        return found
    with writing(event, actor) as write:
        if write.event.version != version:
            new = _new_entries(event, lines, same, found := addition, planned)
        if new:
            added = add_players(actor=actor, event=event, names=[name for _, name in found.lines])
            for entry, (line, *_) in zip(added, new, strict=True):
                entry.group, entry.awarded_byes, entry.fixed_table = line.group, line.awarded_byes, line.fixed_table
            detailed = [entry for entry in added if entry.group or entry.awarded_byes or entry.fixed_table]
            update_rows(Entry, detailed, ["group", "awarded_byes", "fixed_table"])
            decks = [RecordedDeck(x.name, x.place, archetype=x.archetype) for team in new for x in team if x.archetype]
            if decks and not event.sides:
                DeckChanges(event, _owned(event, decks, found.remarks)).store()
                write.audit("Imported {} archetypes.", len(decks))
    return found


def _new_entries(
    event: Event, lines: list[RosterLine], same: Collection[str], addition: Addition, planned: archive.Archive | None
) -> list[list[RosterLine]]:
    if planned:
        present, titles = [each.name for each in planned.members], [each.name for each in planned.entries]
    else:
        present = list(Member.objects.filter(entry__event=event).values_list("name", flat=True))
        titles = list(event.entries.values_list("name", flat=True))
    known = {name_key(name) for name in [*present, *titles]}
    fresh = []
    for line in lines:
        if name_key(line.name) in known:
            addition.remarks.append(Remark(line.place, f"{line.name} is in the event already."))
        else:
            fresh.append(line)
            known.add(name_key(line.name))
    names = {line.name for line in fresh}
    alike = alike_names(dict.fromkeys([*present, *(line.name for line in fresh)], frozenset[int]()))
    addition.questions = [(one, other) for one, other in alike if other in names]
    teams: dict[str, list[RosterLine]] = {}
    for line in fresh:
        if line.name not in same:
            teams.setdefault(name_key(line.team) if event.team_size > 1 and line.team else f":{line.name}", []).append(
                line
            )
    for team in teams.values():
        first, together = team[0], ", ".join(line.name for line in team)
        if event.team_size > 1 and first.team and len(team) != event.team_size:
            raise Refused(f"{first.place}: the team {first.team} has {len(team)} new members, not {event.team_size}.")
        addition.people += [line.name for line in team]
        addition.lines.append((first.place, f"{first.team}: {together}" if len(team) > 1 else together))
    return list(teams.values())


def add_decklists(
    *, actor: Actor, event: Event, files: Sequence[File], store: bool, encoding: str = "", linked: Linked | None = None
) -> Addition:
    """Staff vouch for these lists, as when they accept one with its problems. `linked` is from `fetch_linked`."""
    actor.require_staff()
    addition, version = Addition(("deck", "decks")), Event.objects.get(pk=event.pk).version
    progress.report("Reading the decklists")
    recorded = read_deck_files(files, event.sides, addition.remarks, encoding)
    decks = _owned(event, with_linked(recorded, linked or {}, addition.remarks), addition.remarks)
    for member, deck in decks:
        sizes = [f"{section} {sum(cards.values())}" for section, cards in (deck.cards or {}).items()]
        since = f"from round {deck.from_round}" * (deck.from_round > 1)
        addition.lines.append(
            (member.name, ", ".join(filter(None, [deck.side.title(), deck.archetype, *sizes, since])))
        )
    if store:
        changes = DeckChanges(event, decks)
        progress.report("Storing the decklists")
        with writing(event, actor) as write:
            if write.event.version != version:
                here = set(Member.objects.filter(entry__event=event).values_list("pk", flat=True))
                changes = DeckChanges(event, (each for each in decks if each[0].pk in here))
            if changed := changes.store():
                write.audit("Imported {} decklist{}.", changed, "s" * (changed > 1))
    return addition


def _owned(
    event: Event, decks: Sequence[RecordedDeck], remarks: list[Remark]
) -> list[tuple[Member, archive.Registration]]:
    members = list(Member.objects.filter(entry__event=event).select_related("entry"))
    names = [member.entry.name if event.team_size == 1 else member.name for member in members]
    found = registrations_from(decks, names, event.rulebook, event.sides, remarks)
    return [(members[owner], deck) for (owner, *_), deck in found.items()]


def add_logs(
    *,
    actor: Actor,
    event: Event,
    files: Sequence[File],
    store: bool,
    games: Mapping[int, str] | None = None,
    by_name: bool = False,
) -> Addition:
    """Logs and records. `games` answers the preview's `choices`, each with a place's key.

    Files are stored where their names say. Unless `by_name`, a preview also places a record by what is in it.
    """
    actor.require_staff()
    _require_engine(event)
    addition, tables, placed = Addition(("log", "logs"), held=[]), Tables(event), []
    assert addition.held is not None
    for index, (name, log) in enumerate(_game_files(files, addition.remarks)):
        placing = tables.by_name(f"{name} {(games or {}).get(index, '')}")
        if not (placing and (placing.is_clear or placing.fault)) and log.is_record and not (store or by_name):
            placing = _by_content(log, tables, placing)
        placing = placing or CandidateGames(fault=UNNAMED)
        if placing.is_clear:
            placed.append((placing.places[0], log))
            addition.lines.append((name, str(placing.places[0])))
            name = f"{name} {placing.places[0].key}"
        elif placing.places:
            addition.choices.append(GameChoice(index, name, placing.fault, placing.places))
        else:
            addition.remarks.append(Remark(name, f"{placing.fault} It was left out."))
        addition.held.append(File(name, bytes(log.content)))
    if store:
        attach_all(actor=actor, event=event, logs=[(match, number, log) for (match, number), log in placed])
    return addition


def plan_logs(plan: Plan, files: Sequence[File]) -> Addition:
    """Put logs into an import that is not stored yet, each where its name says."""
    _require_engine(plan.event)
    addition, given = Addition(("log", "logs")), plan.archive
    tables: dict[int, tuple[Stage, dict[int | None, archive.Match]]] = {}  # by round
    for stage, part in zip(plan.stages, given.stages, strict=True):
        for each in part.rounds:
            tables[len(tables) + 1] = stage, {match.table: match for match in each.matches if each.published}
    for name, log in _game_files(files, addition.remarks):
        if (named := place_in(name)) is None:
            addition.remarks.append(Remark(name, f"{UNNAMED} It was left out."))
            continue
        number, table, game = named
        if number not in tables or (match := tables[number][1].get(table)) is None:
            addition.remarks.append(Remark(name, f"round {number} has no table {table}. It was left out."))
            continue
        played = [n for n, x in enumerate(match.games, 1) if x.kind == Game.Kind.PLAYED and match.status == "confirmed"]
        games = [game] if game else played or list(range(1, tables[number][0].best_of + 1))
        if len(games) > 1:
            addition.remarks.append(Remark(name, f"{UNNAMED} It was left out."))
            continue
        key = f"added/{len(given.files)}"
        given.files[key] = bytes(log.content)
        match.logs.append(archive.Log(key, games[0], accepted=True, partial=log.is_record))
        addition.lines.append((name, f"Round {number}, table {table}, game {games[0]}"))
    return addition


def _require_engine(event: Event) -> None:
    if event.rulebook.ruleset is None:
        raise Refused("This event's game has no engine, so its logs cannot be checked.")


def _game_files(files: Sequence[File], remarks: list[Remark]) -> Iterator[tuple[str, GameLog]]:
    """Each file that is a log or a record, without its chat."""
    budget = intake.Budget(MOST_ZIPPED_BYTES)
    for name, content in progress.each(loose_files(files), "Reading the logs"):
        if budget.is_spent:
            raise Refused(f"The files unpack to more than {MOST_ZIPPED_BYTES >> 20} MB. Send them in parts.")
        try:
            log = intake.take(content, budget)
        except intake.TooLarge as refusal:
            log = intake.unreadable(str(refusal))
        if not log.content:
            remarks.append(Remark(name, f"this is not a game log. {log.message} It was left out."))
        else:
            yield name, log


def _by_content(log: GameLog, tables: Tables, by_name: CandidateGames | None) -> CandidateGames | None:
    """A name that gives the table but not the game still decides the table."""
    try:
        record = records.peek(log, tables.event.rulebook)
    except engine.EngineError as error:
        return CandidateGames(fault=f"it cannot be read. {error}")
    if record.game != tables.event.game:
        return CandidateGames(fault=f"this is a game of {game_title(record.game)}.")
    return CandidateGames(games_of(by_name.places[0].match, record)) if by_name else tables.by_players(record)


# In the order in which they build on each other.
ADDITIONS: dict[str, Callable[..., Addition]] = {"roster": add_roster, "decks": add_decklists, "logs": add_logs}
