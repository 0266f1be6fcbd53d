"""Finding the cut in files that do not name it, and putting its matches into rounds."""

from collections import Counter
from collections.abc import Sequence

from tournaments.files.events.scores import winner_of
from tournaments.files.recorded import RecordedTable, Rounds


def tidy_cut(cut: Rounds) -> Rounds:
    """Without byes, which are only seeds that wait, and with a third-place match in the round of the final."""
    cut = [tables for tables in ([table for table in tables if len(table.seats) > 1] for tables in cut) if tables]
    if len(cut) > 2 and len(cut[-1]) == len(cut[-2]) == 1 and _players(cut[-1]).isdisjoint(_players(cut[-2])):
        cut[-2:] = [cut[-2] + cut[-1]]
    if len(cut) > 1 and len(cut[-1]) == 2:
        cut[-1].sort(key=lambda table: _players([table]) <= _losers(cut[-2]))
    return cut


def split_off_cut(rounds: Rounds) -> tuple[Rounds, Rounds]:
    """The Swiss and the cut, where a cut's rounds are only numbered on: it halves down to a final, winners only."""
    halving = list(rounds)
    # Four players who are left of many play the final and a third-place match.
    if len(rounds) > 2 and len(rounds[-1]) == len(rounds[-2]) == 2 and len(rounds[-3]) >= 4:
        halving[-1] = [table for table in rounds[-1] if _players([table]) != _losers(rounds[-2])]
    start = len(rounds) - 1
    while start > 1 and len(halving[-1]) == 1 and len(earlier := halving[start - 1]) == 2 * len(halving[start]):
        winners = {winner_of(table) or table.seats[0].player for table in earlier if len(table.seats) == 2}
        if len(winners) < len(earlier) or winners != _players(halving[start]):
            break
        start -= 1
    return (rounds[:start], rounds[start:]) if start < len(rounds) - 1 else (rounds, [])


def bracket_rounds(tables: Sequence[RecordedTable]) -> Rounds:
    """A bracket's matches, given in the order of play. Each goes into the first round after its players' last."""
    rounds: Rounds = []
    played: Counter[str] = Counter()
    for table in (table for table in tables if len(table.seats) > 1):
        number = max(played[seat.player] for seat in table.seats)
        if number == len(rounds):
            rounds.append([])
        rounds[number].append(table)
        for seat in table.seats:
            played[seat.player] = number + 1
    return rounds


def knockout_rounds(tables: Sequence[RecordedTable]) -> Rounds:
    """The rounds of these matches if they are a knockout down to a final, and otherwise none."""
    rounds, out = bracket_rounds(tables), set[str]()
    for number, each in enumerate(rounds, 1):
        alive = [table for table in each if out.isdisjoint(_players([table]))]
        is_last = number == len(rounds)
        if len(alive) != (1 if is_last else len(each)) or (is_last and len(each) > min(number, 2)):
            return []
        out |= _losers(each)
    return rounds


def _players(tables: Sequence[RecordedTable]) -> set[str]:
    return {seat.player for table in tables for seat in table.seats}


def _losers(tables: Sequence[RecordedTable]) -> set[str]:
    return _players(tables) - set(map(winner_of, tables))
