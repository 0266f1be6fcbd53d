"""From the tables that a reader has found to a whole event: what the readers of several layouts share."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from tournaments.files.events.cuts import tidy_cut
from tournaments.files.events.published import checked_against_published
from tournaments.files.events.round_checks import seating_faults, swiss_faults
from tournaments.files.events.scores import best_of_in, why_impossible, winner_of
from tournaments.files.limits import LONGEST_NAME, MOST_PLAYERS, MOST_ROUNDS, MOST_ROWS, MOST_SEATS, check_limit
from tournaments.files.names import name_key
from tournaments.files.recorded import (
    Layout,
    RecordedEvent,
    RecordedPlayer,
    RecordedSeat,
    RecordedTable,
    Remark,
    Rounds,
    UnreadableFile,
)
from tournaments.files.tables.score_cells import Score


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


def assigned_loss(player: str, place: str) -> RecordedTable:
    return RecordedTable((RecordedSeat(player),), place)


def duel(names: Sequence[str], score: Score | None, place: str, number: int | None = None) -> RecordedTable:
    """A match of two. With no score it is still to be played."""
    if score is None:
        return RecordedTable(tuple(map(RecordedSeat, names)), place, number, finished=False)
    return RecordedTable(
        tuple(RecordedSeat(name, wins, score.draws) for name, wins in zip(names, score[:2], strict=True)),
        place,
        number,
        intentional_draw=score[:3] == (0, 0, 3) and score.winner is None,
        double_loss=score.double_loss,
        forfeit=score.forfeit,
        winner="" if score.winner is None else names[score.winner],
    )


def assemble(
    layout: Layout,
    name: str,
    players: Iterable[RecordedPlayer],
    swiss: Rounds,
    cut: Rounds,
    warnings: list[Remark],
    **details: Any,
) -> RecordedEvent:
    """Checks the rounds, also against the published standings.

    `details` are further fields of the event, and stand where they differ from what is found.
    """
    check_limit(len(swiss) + len(cut), MOST_ROUNDS, "rounds")
    cut = tidy_cut(cut)
    tables = [table for tables in (*swiss, *cut) for table in tables]
    check_limit(len(tables), MOST_ROWS, "tables")
    largest = max((len(table.seats) for table in tables), default=2)
    check_limit(largest, MOST_SEATS, "players at one table")
    if faults := [*swiss_faults(swiss), *(f for tables in cut for f in seating_faults(tables, "a round of the cut"))]:
        raise UnreadableFile(*faults)
    if not (players := list(players)):
        raise UnreadableFile("the file lists no players.")

    duels = [table for tables in swiss or cut for table in tables if len(table.seats) == 2 and not table.forfeit]
    best_of = 1 if largest > 2 else best_of_in((2, max(seat.wins for seat in table.seats)) for table in duels)
    found = {"kind": "pods" if largest > 2 else "best-of", "best_of": best_of, "closed_rounds": len(swiss)}
    cut_size = len({seat.player for tables in cut for table in tables for seat in table.seats})
    found |= {"cut_size": cut_size, **details}
    has_scores = largest > 2 or any(seat.wins for table in duels for seat in table.seats)
    if not has_scores and any(table.winner for table in duels):
        found["best_of"] = 1
        warnings.append(
            Remark("", "the file names winners and gives no game scores, so each match counts as one game.")
        )
    event = RecordedEvent(name, layout, players=players, rounds=swiss, cut_rounds=cut, warnings=warnings, **found)  # type: ignore[arg-type]
    for round_tables in (*swiss, *cut):
        round_tables[:] = [_with_games(table, event) for table in round_tables]
    for rounds in (swiss, cut):
        oddities = ((table, _oddity(table, event, in_cut=rounds is cut)) for tables in rounds for table in tables)
        warnings += [Remark(table.place, oddity) for table, oddity in oddities if oddity]
    if event.is_all_byes:
        byes = sum(len(table.seats) == 1 for table in tables)
        doubt = f"{byes} of the {len(tables)} results are byes, and nobody won a match. Is this the right file?"
        warnings.append(Remark("", doubt))
    return checked_against_published(event)


def _with_games(table: RecordedTable, event: RecordedEvent) -> RecordedTable:
    """A bye and a forfeit stand as a clean win. Where a match is one game, its winner won that game."""
    clean_win, first = event.best_of if event.sides else event.best_of // 2 + 1, table.seats[0]
    if event.layout == "topcut":
        return table
    if len(table.seats) == 1:
        return replace(table, seats=(replace(first, wins=clean_win),)) if 0 < first.wins < clean_win else table
    no_games = not any(seat.wins or seat.draws for seat in table.seats)
    if table.winner and (table.forfeit or (no_games and event.best_of == 1)):
        seats = tuple(RecordedSeat(seat.player, clean_win * (seat.player == table.winner)) for seat in table.seats)
        return replace(table, seats=seats, winner="")
    return table


def _oddity(table: RecordedTable, event: RecordedEvent, *, in_cut: bool) -> str:
    if not table.finished:
        return "the match has no result yet."
    if len(table.seats) != 2 or event.kind != "best-of":
        return ""
    score = table.seats[0].wins, table.seats[1].wins, table.seats[0].draws
    written = "-".join(map(str, score))
    if table.winner:
        why = f"the score is level at {written}" if any(score) else "no game is recorded"
        return f"{table.winner} is named as the winner, but {why}. They get the win, and no game is made up."
    if table.forfeit and event.layout != "topcut":
        return f"{winner_of(table)} wins by forfeit, which is no game in the statistics."
    # A cut may have longer matches.
    if not in_cut and (reason := why_impossible(event.best_of, *score)):
        return f"{written} is not a possible score: {reason}. It is kept as recorded."
    return ""
