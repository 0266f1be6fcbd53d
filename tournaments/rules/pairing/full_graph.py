"""The best pairing, by an exact matching over every possible table."""

from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random

from tournaments.rules.pairing.field import Contender, Pair, TableCost

LUCK = 1 << 12


def match_full_graph(
    contenders: Sequence[Contender], cost_of: Callable[[Contender, Contender], TableCost], rng: Random
) -> tuple[list[Pair], Contender | None]:
    """The tables and the bye with the fewest rematches, then the lowest claim to the bye, then the least cost."""
    import rustworkx  # Imported late, so that an idle site does not hold it.

    count = len(contenders)
    tables = (count + 1) // 2
    costs = [(i, j, cost_of(contenders[i], contenders[j])) for i, j in combinations(range(count), 2)]
    claims = sorted({contender.bye_claim for contender in contenders})

    # One unit of each goal weighs more than a whole round can cost in the goals below it. The last is luck.
    mismatch = LUCK * tables
    same_group = mismatch * (tables * max((cost.mismatch for _, _, cost in costs), default=0) + 1)
    claim = same_group * (min(tables, sum(cost.same_group for _, _, cost in costs)) + 1)
    rematch = claim * len(claims)
    ceiling = 2 * rematch + 1

    edges = [
        (i, j, cost.rematches * rematch + cost.same_group * same_group + cost.mismatch * mismatch)
        for i, j, cost in costs
    ]
    if count % 2:
        edges += [(i, count, claims.index(contender.bye_claim) * claim) for i, contender in enumerate(contenders)]
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.add_nodes_from([None] * (2 * tables))
    graph.add_edges_from([(i, j, ceiling - weight - int(rng.random() * LUCK)) for i, j, weight in edges])
    matching = sorted(sorted(pair) for pair in rustworkx.max_weight_matching(graph, True, weight_fn=int))
    bye = next((contenders[i] for i, j in matching if j == count), None)
    return [(contenders[i], contenders[j]) for i, j in matching if j < count], bye
