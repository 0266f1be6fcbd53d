"""Why each table and the bye came about, in words that are true for both players."""

from collections import Counter
from collections.abc import Sequence

from tournaments.rules.pairing.field import Contender, Pair, table_cost


def _points(points: int) -> str:
    return f"{points} point{'s' * (points != 1)}"


class Reasons:
    def __init__(self, pairs: Sequence[Pair], single_sided: bool, down_standings: bool, looked_ahead: bool) -> None:
        self.looked_ahead = looked_ahead
        self.single_sided = single_sided
        self.down_standings = down_standings
        self.paired = [contender for pair in pairs for contender in pair]
        self.on_points = Counter(contender.points for contender in self.paired)
        self.groups = any(contender.group is not None for contender in self.paired)

    def table(self, one: Contender, other: Contender) -> str:
        cost = table_cost(one, other, self.single_sided)
        if cost.rematches:
            return "A rematch: this round cannot be paired without one, and has the fewest possible."
        if self.down_standings:
            reason = "Paired down the standings, skipping rematches."
        elif one.points == other.points:
            reason = f"Drawn at random among the players on {_points(one.points)}."
        else:
            high, low = (one, other) if one.points > other.points else (other, one)
            reason = f"Paired down from {_points(high.points)} to {low.points}: {self._why_down(high, low)}."
        if other.number in one.met:
            reason += " A second meeting, with sides swapped."
        if cost.same_group:
            reason += " Their group could not be kept apart."
        return reason

    def _why_down(self, high: Contender, low: Contender) -> str:
        points = _points(high.points)
        peers = self.on_points[high.points] - 1
        if not peers:
            return f"nobody else on {points} was left to pair"
        if peers <= len(high.met) and all(
            peer is high or peer.number in high.met for peer in self.paired if peer.points == high.points
        ):
            return f"the player on {points} has met everyone else on {points}"
        next_lower = max(level for level in self.on_points if level < high.points)
        at_least = sum(count for level, count in self.on_points.items() if level >= high.points)
        if at_least % 2 and low.points == next_lower:
            return f"an odd number of players have {points} or more"
        harms = ["a rematch", *["a meeting within a group"] * self.groups, *["worse sides"] * self.single_sided]
        harms += ["a later round that cannot be paired fairly"] * self.looked_ahead
        return f"no pairing is closer overall without {' or '.join(harms)}"

    def bye(self, bye: Contender) -> str:
        if any(contender.bye_claim < bye.bye_claim for contender in self.paired):
            harm = "a rematch or a second bye, now or later" if self.looked_ahead else "a rematch"
            return f"Giving the bye to anyone with fewer byes, or as many and fewer points, would force {harm}."
        if bye.byes:
            return "Everyone has had a bye; of those with the fewest, nobody has fewer points."
        return f"Nobody who has yet to have a bye is on fewer than {_points(bye.points)}."
