"""The last round before a cut: first meets second, third meets fourth, skipping rematches."""

from collections.abc import Iterable, Sequence
from random import Random

from tournaments.rules.pairing.field import Contender, Pair, TableCost, most_barred, table_cost
from tournaments.rules.pairing.full_graph import match_full_graph


def match_down_standings(ranked: Sequence[Contender], single_sided: bool) -> tuple[list[Pair], Contender | None]:
    """Each player in turn meets the best-placed opponent who leaves the rest no worse to pair."""
    # Dirac's theorem: where each may meet at least half of the players, all can be paired at no cost.
    roomy = 2 * most_barred(ranked) + 2

    def cost_of(one: Contender, other: Contender) -> TableCost:
        return table_cost(one, other, single_sided)._replace(mismatch=int(other.number in one.met))

    def total(pairs: Iterable[Pair]) -> TableCost:
        return TableCost(*map(sum, zip((0, 0, 0), *(cost_of(*pair) for pair in pairs), strict=True)))

    def least(rest: Sequence[Contender]) -> list[Pair]:
        """The costly tables of a best pairing of these players."""
        if len(rest) >= roomy:
            return []
        return match_full_graph(rest, cost_of, Random(0))[0]

    waiting = list(ranked)
    bye = None
    if len(waiting) % 2:
        if len(waiting) > roomy:
            bye = min(reversed(waiting), key=lambda contender: contender.bye_claim)
        else:
            costs = {one: total(least([other for other in waiting if other is not one])) for one in waiting}
            bye = min(reversed(waiting), key=lambda one: (costs[one].rematches, one.bye_claim, costs[one]))
        waiting.remove(bye)

    pairs = []
    while waiting:
        best = total(least(waiting))
        top = waiting.pop(0)
        place = next(
            place
            for place, opponent in enumerate(waiting)
            if cost_of(top, opponent) <= best
            and total([(top, opponent), *least(waiting[:place] + waiting[place + 1 :])]) == best
        )
        pairs.append((top, waiting.pop(place)))
    return pairs, bye
