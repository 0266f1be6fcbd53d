"""Files that add to an event which is here already: a roster, decklists or logs. Each can be previewed first."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from django.db import transaction

import engine
from tournaments.errors import Refused
from tournaments.events.access import Actor
from tournaments.events.importing.decklists import registrations_from
from tournaments.events.importing.differences import IMPORTED
from tournaments.events.importing.write_rows import register
from tournaments.events.models import Entry, Event, Match, Member
from tournaments.events.queries.scoresheet import MOST_GAMES
from tournaments.events.services.base import writing
from tournaments.events.services.entries.roster import add_players
from tournaments.events.services.logs import log_uploads
from tournaments.files import Remark, name_key
from tournaments.files.decks.deck_files import read_deck_files
from tournaments.files.events import archive
from tournaments.files.names import alike_names
from tournaments.files.recorded import RecordedDeck
from tournaments.files.tables.rosters import RosterLine, read_roster
from tournaments.files.zips import File, loose_files

LOG_NAME = re.compile(
    r"(?<![a-z])r(?:ound)?[\W_]{0,3}(\d{1,3})[\W_]{0,3}t(?:able)?[\W_]{0,3}(\d{1,6})(?!\d)"
    r"(?:[\W_]{0,3}g(?:ame)?[\W_]{0,3}(\d)(?!\d))?",
    re.IGNORECASE,
)


@dataclass
class Addition:
    """What was understood: a line for each thing to be added, and a remark for each problem."""

    nouns: tuple[str, str]  # for one, and for several
    lines: list[tuple[str, str]] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    questions: list[tuple[str, str]] = field(default_factory=list)  # a name, and a new one that is much like it
    people: list[str] = field(default_factory=list)  # the names of the new members

    @property
    def summary(self) -> str:
        return f"{len(self.lines):,} {self.nouns[len(self.lines) != 1]}"


def add_roster(
    *, actor: Actor, event: Event, files: Sequence[File], store: bool, same: Collection[str] = (), encoding: str = ""
) -> Addition:
    """Whoever is in the event already stays as they are. So do the new names in `same`, as other spellings."""
    actor.require_staff()
    addition, lines = Addition(("player", "players") if event.team_size == 1 else ("team", "teams")), list[RosterLine]()
    for file in loose_files(files):
        roster = read_roster(file.content, encoding)
        lines, addition.remarks = lines + roster.lines, addition.remarks + roster.warnings
    if not store:
        _new_entries(event, lines, same, addition)
        return addition
    with writing(event, actor) as write:
        if new := _new_entries(event, lines, same, addition):
            added = add_players(actor=actor, event=event, names=[name for _, name in addition.lines])
            for entry, (line, *_) in zip(added, new, strict=True):
                entry.group, entry.awarded_byes, entry.fixed_table = line.group, line.awarded_byes, line.fixed_table
            Entry.objects.bulk_update(added, ["group", "awarded_byes", "fixed_table"], 500)
            decks = [RecordedDeck(x.name, x.place, archetype=x.archetype) for team in new for x in team if x.archetype]
            if decks and not event.sides:
                register(event, _owned(event, decks, addition.remarks))
                write.audit(f"{IMPORTED} {len(decks)} archetypes.", statistics=True)
    return addition


def _new_entries(
    event: Event, lines: list[RosterLine], same: Collection[str], addition: Addition
) -> list[list[RosterLine]]:
    present = list(Member.objects.filter(entry__event=event).values_list("name", flat=True))
    known = {name_key(name) for name in [*present, *event.entries.values_list("name", flat=True)]}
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


def add_decklists(*, actor: Actor, event: Event, files: Sequence[File], store: bool, encoding: str = "") -> Addition:
    """Staff vouch for these lists, as when they accept one with its problems."""
    actor.require_staff()
    addition = Addition(("deck", "decks"))
    decks = _owned(event, read_deck_files(files, event.sides, addition.remarks, encoding), addition.remarks)
    for member, deck in decks:
        sizes = [f"{section} {sum(cards.values())}" for section, cards in (deck.cards or {}).items()]
        since = f"from round {deck.from_round}" * (deck.from_round > 1)
        addition.lines.append(
            (member.name, ", ".join(filter(None, [deck.side.title(), deck.archetype, *sizes, since])))
        )
    if store:
        with writing(event, actor) as write:
            here = set(Member.objects.filter(entry__event=event).values_list("pk", flat=True))
            if changed := register(event, (each for each in decks if each[0].pk in here)):
                write.audit(f"{IMPORTED} {changed} decklist{'s' * (changed > 1)}.", statistics=True, everyone=True)
    return addition


def _owned(
    event: Event, decks: Sequence[RecordedDeck], remarks: list[Remark]
) -> list[tuple[Member, archive.Registration]]:
    members = list(Member.objects.filter(entry__event=event).select_related("entry"))
    names = [member.entry.name if event.team_size == 1 else member.name for member in members]
    found = registrations_from(decks, names, event.rulebook, event.sides, remarks)
    return [(members[owner], deck) for (owner, *_), deck in found.items()]


def add_logs(*, actor: Actor, event: Event, files: Sequence[File], store: bool) -> Addition:
    """A file's name, or its folders', says which game it is of."""
    actor.require_staff()
    if (ruleset := event.rulebook.ruleset) is None:
        raise Refused("This event's game has no engine, so its logs cannot be checked.")
    addition, placed = Addition(("log", "logs")), []
    published = Match.objects.filter(round__event=event, round__published__isnull=False).exclude(table=None)
    matches = {
        (match.round.number, match.table): match for match in published.select_related("round__event", "round__stage")
    }
    for name, content in loose_files(files):
        named = next(reversed(list(LOG_NAME.finditer(name))), None)
        match = matches.get((int(named[1]), int(named[2]))) if named else None
        number = int(named[3] or match.round.stage.best_of == 1) if named and match else 0
        partial = not name.casefold().endswith((".jsonl", ".json")) and b"topcut_log" not in content.replace(b"\0", b"")
        if named and match is None:
            fault = f"round {named[1]} has no table {named[2]}."
        elif match is None or not 1 <= number <= MOST_GAMES:
            fault = "its name does not say which game it is of. Name it like round3-table5-game1.jsonl."
        elif len(content) > engine.MAX_LOG_BYTES or (partial and not ruleset.partial_record_title):
            fault = "this is not a game log."
        else:
            placed.append((match, number, content, partial))
            addition.lines.append((name, f"{match}, game {number}"))
            continue
        addition.remarks.append(Remark(name, f"{fault} It was left out."))
    with transaction.atomic():
        for match, number, content, partial in placed if store else ():
            if not match.uploads.filter(game_number=number, log__content=content).exists():
                log_uploads.upload_log(actor=actor, match=match, game_number=number, content=content, partial=partial)
    return addition


# In the order in which they build on each other.
ADDITIONS: dict[str, Callable[..., Addition]] = {"roster": add_roster, "decks": add_decklists, "logs": add_logs}
