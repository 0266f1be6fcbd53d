"""How an archive differs from an event that was imported before."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tournaments.events.exporting.fields import BY_ID
from tournaments.events.models import Entry, Event, Game, Match, Participant
from tournaments.events.services.base import listed
from tournaments.files import name_key
from tournaments.files.events import archive
from tournaments.files.events.archive import Archive


@dataclass
class Difference:
    """Whatever the file leaves as it is keeps its rows, and so its private links, its accounts and its logs."""

    entries: list[Entry | None]  # for each of the archive's, the one that is stored
    kept: dict[tuple[int, int], int] = field(default_factory=dict)  # a stored match, by round and place in the archive
    outrun: set[int] = field(default_factory=set)  # those of them that have come further here than in the file
    stale_matches: list[int] = field(default_factory=list)
    stale_entries: list[Entry] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # reasons to ask first
    corrections: list[str] = field(default_factory=list)  # says which confirmed results get another score


def difference(event: Event, given: Archive) -> Difference:
    stored = list(event.entries.all())
    found = Difference(_same_entries(stored, given.entries))
    claimed = {entry.pk for entry in found.entries if entry}
    found.stale_entries = [entry for entry in stored if entry.pk not in claimed]
    ids = [entry.pk if entry else 0 for entry in found.entries]

    lines: defaultdict[int, list[tuple[int, str, int, int, int]]] = defaultdict(list)
    for row in Participant.objects.filter(match__round__event=event).values_list(
        "match", "entry", "side", "wins", "draws", "points"
    ):
        lines[row[0]].append(row[1:])
    winners: defaultdict[int, list[int | None]] = defaultdict(list)
    for match_id, winner in Game.objects.filter(match__round__event=event).values_list("match", "winner"):
        winners[match_id].append(winner)
    rows = Match.objects.filter(round__event=event).values_list("pk", "round__number", "round__stage__number", "status")
    matches = {
        (stage, number, frozenset(line[:2] for line in lines[pk])): (pk, status) for pk, number, stage, status in rows
    }

    paired = set()
    stages = [number for number, stage in enumerate(given.stages, 1) for _ in stage.rounds]
    for number, (stage, each) in enumerate(zip(stages, given.rounds, strict=True), 1):
        for place, match in enumerate(each.matches):
            told = [(ids[line.entry], line.side, line.wins, line.draws, line.points) for line in match.lines]
            pk, status = matches.get((stage, number, frozenset(line[:2] for line in told)), (0, ""))
            paired.add(pk)
            games = [None if game.winner is None else ids[game.winner] for game in match.games]
            same = status == match.status and set(told) == set(lines[pk])
            # Which game is whose side's depends on the order of the seats.
            if same and (not match.in_order or (games == winners[pk] and told == lines[pk])):
                found.kept[number, place] = pk
            elif pk and match.status == "open" and not match.games:
                found.kept[number, place] = pk
                found.outrun.add(pk)
    kept = set(found.kept.values())
    found.stale_matches = [pk for pk, _ in matches.values() if pk not in kept]

    alike = len(paired - {0})
    other_id = event.source != given.source and event.source.startswith(BY_ID) and given.source.startswith(BY_ID)
    if other_id or 2 * len(claimed) < len(stored) or 2 * alike < len(matches):
        found.doubts.append(
            f"The file looks like another event, or an earlier state of this one: it has {len(claimed)} of the "
            f"{len(stored)} players of {event.name}, and {alike} of its {len(matches)} matches."
        )
    if event.audit.exclude(action__startswith="Imported ").exists():
        # A table at which nothing has happened here loses nothing by getting its result.
        idle = Match.objects.filter(round__event=event, status="open", games=None, uploads=None, swaps=None, cases=None)
        harmless = kept | paired.intersection(idle.values_list("pk", flat=True))
        found.doubts += _losses(event, given, [key[1] for key, (pk, _) in matches.items() if pk not in harmless], found)
    changed = {pk: key[1] for key, (pk, status) in matches.items() if status == "confirmed" and pk not in kept}
    if removed := [number for pk, number in changed.items() if pk not in paired]:
        lost = f"The file lacks {_results(removed)}, which will be removed. It may be of another event."
        found.doubts = found.doubts or [lost]
    if corrected := [number for pk, number in changed.items() if pk in paired]:
        found.corrections = [f"The file changes {_results(corrected)}."]
    return found


def _results(rounds: list[int]) -> str:
    """`rounds` has a round's number for each result."""
    distinct = sorted(set(rounds))
    where = f"round{'s' * (len(distinct) > 1)} {listed(distinct)}"
    return f"{len(rounds)} confirmed result{'s' * (len(rounds) > 1)} in {where}"


def _losses(event: Event, given: Archive, replaced_in: list[int], found: Difference) -> Iterator[str]:
    """What an update would undo of the work done on this site. `replaced_in` has a round's number for each match."""
    if rounds := sorted(set(replaced_in)):
        yield (
            f"{event.name} has been changed on this site. The file will replace {len(replaced_in)} of its matches, "
            f"with their logs, in round{'s' * (len(rounds) > 1)} {listed(rounds)}."
        )
    if found.stale_entries:
        yield f"These are not in the file, and will be removed: {listed(found.stale_entries)}."
    if given.settings["status"] == Event.Status.FINISHED != event.status:
        yield "The event will be ended, which may open its decklists. If it goes on, import it as unfinished."


def _same_entries(stored: Sequence[Entry], given: Sequence[archive.Entry]) -> list[Entry | None]:
    exact = {entry.name: entry for entry in stored}
    found = [exact.pop(entry.name, None) for entry in given]
    loose = {name_key(name): entry for name, entry in exact.items()}
    return [same or loose.pop(name_key(entry.name), None) for same, entry in zip(found, given, strict=True)]
