"""From the tables that a reader has found to a whole event: what the readers of several layouts share."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from tournaments.files.events.round_checks import seating_faults, swiss_faults
from tournaments.files.events.scores import best_of_in, why_impossible
from tournaments.files.limits import LONGEST_NAME, MOST_PLAYERS, MOST_ROUNDS, MOST_ROWS, MOST_SEATS, check_limit
from tournaments.files.names import name_key
from tournaments.files.recorded import (
    Layout,
    RecordedEvent,
    RecordedPlayer,
    RecordedSeat,
    RecordedTable,
    Remark,
    UnreadableFile,
)

Rounds = list[list[RecordedTable]]


@dataclass
class Players:
    """The players by their platform's id. Namesakes each get a name of their own."""

    warnings: list[Remark]
    by_id: dict[str, RecordedPlayer] = field(default_factory=dict)
    _taken: set[str] = field(default_factory=set)
    _uses: Counter[str] = field(default_factory=Counter)

    def enter(self, key: str, name: str, place: str, **details: Any) -> str:
        """The player's name in the event. Only the first sight of an id counts."""
        if key not in self.by_id:
            check_limit(len(self.by_id) + 1, MOST_PLAYERS, "players")
            own = name = name or "Unnamed"
            while name_key(own) in self._taken:
                self._uses[name_key(name)] += 1
                own = f"{name[: LONGEST_NAME - 10]} ({self._uses[name_key(name)] + 1})"
            if own != name:
                self.warnings.append(Remark(place, f"this player has another's name, and is listed as {own}."))
            self._taken.add(name_key(own))
            self.by_id[key] = RecordedPlayer(own, **details)
        return self.by_id[key].name


def bye(player: str, place: str) -> RecordedTable:
    """`assemble` gives it the games of a clean win, once it knows the length of a match."""
    return RecordedTable((RecordedSeat(player, wins=1),), place)


def assemble(
    layout: Layout,
    name: str,
    players: Iterable[RecordedPlayer],
    swiss: Rounds,
    cut: Rounds,
    warnings: list[Remark],
    **details: Any,
) -> RecordedEvent:
    """Checks the rounds. `details` are further fields of the event, and stand where they differ from what is found."""
    check_limit(len(swiss) + len(cut), MOST_ROUNDS, "rounds")
    # A bye in a bracket is only a seed that waits.
    cut = [tables for tables in ([table for table in tables if len(table.seats) > 1] for tables in cut) if tables]
    tables = [table for tables in (*swiss, *cut) for table in tables]
    check_limit(len(tables), MOST_ROWS, "tables")
    largest = max((len(table.seats) for table in tables), default=2)
    check_limit(largest, MOST_SEATS, "players at one table")
    if faults := [*swiss_faults(swiss), *(f for tables in cut for f in seating_faults(tables, "a round of the cut"))]:
        raise UnreadableFile(*faults)
    if not (players := list(players)):
        raise UnreadableFile("the file lists no players.")

    duels = [table for tables in swiss or cut for table in tables if len(table.seats) == 2]
    best_of = 1 if largest > 2 else best_of_in((2, max(seat.wins for seat in table.seats)) for table in duels)
    found = {"kind": "pods" if largest > 2 else "best-of", "best_of": best_of, "closed_rounds": len(swiss)}
    cut_size = len({seat.player for tables in cut for table in tables for seat in table.seats})
    found |= {"cut_size": cut_size, **details}
    event = RecordedEvent(name, layout, players=players, rounds=swiss, cut_rounds=cut, warnings=warnings, **found)  # type: ignore[arg-type]
    warnings += [Remark(table.place, "the match has no result yet.") for table in tables if not table.finished]
    for table in duels if swiss and event.kind == "best-of" else ():
        score = table.seats[0].wins, table.seats[1].wins, table.seats[0].draws
        if reason := why_impossible(event.best_of, *score):
            written = "-".join(map(str, score))
            warnings.append(
                Remark(table.place, f"{written} is not a possible score: {reason}. It is kept as recorded.")
            )
    clean_win = event.best_of if event.sides else event.best_of // 2 + 1
    for round_tables in swiss:
        for index, table in enumerate(round_tables):
            if len(table.seats) == 1 and 0 < table.seats[0].wins < clean_win and layout != "topcut":
                round_tables[index] = replace(table, seats=(replace(table.seats[0], wins=clean_win),))
    return event


def split_off_cut(rounds: Rounds) -> tuple[Rounds, Rounds]:
    """The Swiss and the cut, where a cut's rounds are only numbered on: it halves down to a final, winners only."""
    start = len(rounds) - 1
    while start > 1 and len(rounds[-1]) == 1 and len(earlier := rounds[start - 1]) == 2 * len(rounds[start]):
        winners = {max(table.seats, key=lambda seat: seat.wins).player for table in earlier if len(table.seats) == 2}
        if len(winners) < len(earlier) or winners != {seat.player for table in rounds[start] for seat in table.seats}:
            break
        start -= 1
    return (rounds[:start], rounds[start:]) if start < len(rounds) - 1 else (rounds, [])


def match_points(table: RecordedTable, seat: RecordedSeat) -> int:
    """At 3, 1 and 0."""
    best = max((other.wins for other in table.seats if other is not seat), default=0)
    drew = seat.wins == best and table.finished and not table.double_loss and (len(table.seats) > 1 or seat.draws > 0)
    return 3 if seat.wins > best else int(drew)


def compare_points(event: RecordedEvent, published: Mapping[str, int]) -> None:
    """Warn where the file's standings are not those of its matches. Some platforms count the cut in, and some not."""
    swiss, cut = Counter[str](), Counter[str]()
    for totals, rounds in ((swiss, event.rounds), (cut, event.cut_rounds)):
        for table in (table for tables in rounds for table in tables):
            totals.update({seat.player: match_points(table, seat) for seat in table.seats})
    differing = [name for name, points in published.items() if not 0 <= points - swiss[name] <= cut[name]]
    if differing:
        first, others = differing[0], len(differing) - 1
        text = f"the file gives {first} {published[first]} points, but their matches add up to {swiss[first]}"
        more = f", and differs for {others} more" if others else ""
        event.warnings.append(Remark("", f"{text}{more}. The standings here follow the matches."))
