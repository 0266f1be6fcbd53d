"""Which game scores a match can end with."""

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
