"""Which game scores a match can end with, and who won by them."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from tournaments.files.recorded import RecordedSeat, RecordedTable

# Drawn games do not count toward winning a match, so no rule bounds them; more than this is a slip of the finger.
MOST_DRAWN_GAMES = 5


def why_impossible(best_of: int, wins1: int, wins2: int, draws: int) -> str | None:
    """The reason why a best-of-N match cannot end so, or None. It may end early, when time is called."""
    needed = best_of // 2 + 1
    if min(wins1, wins2, draws) < 0:
        return "a number of games cannot be negative"
    if max(wins1, wins2) > needed:
        return f"a best of {best_of} ends when a player has won {needed} game{'s' * (needed > 1)}"
    if wins1 == wins2 == needed:
        return f"only one player can win {needed} game{'s' * (needed > 1)} in a best of {best_of}"
    if draws > MOST_DRAWN_GAMES:
        return f"a match has at most {MOST_DRAWN_GAMES} drawn games"
    return None


def best_of_in(results: Iterable[tuple[int, int]]) -> int:
    """The length of match that results point to, each as its seats and its highest score. As a rule, best of 3."""
    scores = list(results)
    winning = Counter(wins for seats, wins in scores if seats == 2 and wins)
    if winning and max(wins for _, wins in scores) == 1:
        return 1
    return 5 if 2 * winning[3] > winning.total() else 3


def outcome(table: RecordedTable, seat: RecordedSeat) -> Literal["win", "draw", "loss", "bye"]:
    """Of one player at a finished table."""
    if len(table.seats) == 1:
        return "bye" if seat.wins else "draw" if seat.draws else "loss"
    if winner := winner_of(table):
        return "win" if seat.player == winner else "loss"
    return "loss" if table.double_loss else "draw"


def winner_of(table: RecordedTable) -> str:
    """Empty for a draw, a double loss or a match with no result."""
    most = max(seat.wins for seat in table.seats)
    leaders = [seat.player for seat in table.seats if seat.wins == most]
    return table.winner or (leaders[0] if most and len(leaders) == 1 else "")
