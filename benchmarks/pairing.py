"""Time round 8 of simulated events beside exact matchings on the full graph, and standings at two sizes.

Run it from the checkout as `python -m benchmarks.pairing [--seeds N]`. It exits 1 if a cost differs or a target is
missed. Times are this process's CPU time, so that other work on the machine disturbs them less.
"""

import argparse
import resource
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import combinations
from random import Random
from statistics import median
from typing import TypeVar

import networkx
import rustworkx

from tournaments.rules import (
    DOUBLE_SIDED,
    SINGLE_SIDED,
    Match,
    Scoring,
    Standings,
    StandingsSettings,
    SwissKind,
    pair_round,
)
from tournaments.rules.pairing.field import contenders_of, table_cost

Result = TypeVar("Result")
Edges = list[tuple[int, int, int]]

SIDES = ("first", "second")
SCORINGS = {SwissKind.BEST_OF: Scoring(), SwissKind.DOUBLE_SIDED: DOUBLE_SIDED, SwissKind.SINGLE_SIDED: SINGLE_SIDED}
SCORES = {
    SwissKind.BEST_OF: [(2, 0, 0), (2, 1, 0), (1, 2, 0), (0, 2, 0)] * 5 + [(1, 1, 0)],
    SwissKind.DOUBLE_SIDED: [(2, 0, 0), (1, 1, 0), (0, 2, 0)] * 12 + [(1, 0, 1), (0, 1, 1)],
    SwissKind.SINGLE_SIDED: [(1, 0, 0), (0, 1, 0)] * 10 + [(0, 0, 1)],
}
CEILING = 10**12


def timed(work: Callable[[], Result]) -> tuple[float, Result]:
    started = time.process_time()
    result = work()
    return time.process_time() - started, result


class Event:
    """An even field after seven rounds."""

    def __init__(self, kind: SwissKind, size: int, seed: int) -> None:
        self.kind, self.players, self.seed = kind, range(size), seed
        self.single_sided = kind == SwissKind.SINGLE_SIDED
        self.history: list[Match[int]] = []
        rng = Random(seed)
        for number in range(1, 8):
            for first, second in self.pair():
                rows = SCORINGS[kind].duel((first, second), *rng.choice(SCORES[kind]), sides=SIDES)
                self.history.append(Match(number, rows))

    def pair(self) -> list[tuple[int, ...]]:
        seed = f"{self.seed}/{len(self.history)}"
        return [
            t.players for t in pair_round(self.players, self.history, seed=seed, kind=self.kind, sides=SIDES).tables
        ]

    def edges(self) -> Edges:
        field = contenders_of(self.players, self.history, {}, SIDES)
        costs = ((i, j, table_cost(field[i], field[j], self.single_sided)) for i, j in combinations(self.players, 2))
        return [(i, j, CEILING - cost.mismatch) for i, j, cost in costs if not cost.rematches]

    def by_rustworkx(self) -> list[tuple[int, ...]]:
        graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
        graph.add_nodes_from(self.players)
        graph.add_edges_from(self.edges())
        return list(rustworkx.max_weight_matching(graph, True, weight_fn=int))

    def by_networkx(self) -> list[tuple[int, ...]]:
        graph = networkx.Graph()
        graph.add_weighted_edges_from(self.edges())
        return list(networkx.max_weight_matching(graph, maxcardinality=True))

    def cost(self, tables: list[tuple[int, ...]]) -> tuple[int, ...]:
        field = contenders_of(self.players, self.history, {}, SIDES)
        costs = [table_cost(field[i], field[j], self.single_sided) for i, j in tables]
        return len(tables), *map(sum, zip(*costs, strict=True))

    def standings(self) -> Standings[int]:
        return Standings({p: p for p in self.players}, self.history, SCORINGS[self.kind], StandingsSettings())


def report(label: str, figure: str, met: bool = True) -> bool:
    print(f"{label:<54}{figure}{'' if met else '  MISSED'}", flush=True)
    return met


def growth(kind: SwissKind, seeds: int) -> list[bool]:
    """From 2,048 players to eight times as many."""
    works: dict[str, Callable[[Event], object]] = {"pairing": Event.pair, "standings": Event.standings}
    times: dict[tuple[str, int], list[float]] = {}
    for seed in range(seeds):
        for size in (2048, 16384):
            event = Event(kind, size, seed)
            for name, work in works.items():
                times.setdefault((name, size), []).append(timed(partial(work, event))[0])
    spans = {name: (median(times[name, 2048]), median(times[name, 16384])) for name in works}
    return [
        report(
            f"{kind}: {name}, 16,384 against 2,048",
            f"{large / small:.1f} times as long ({large * 1e3:.0f} and {small * 1e3:.0f} ms)",
            large / small <= 15,
        )
        for name, (small, large) in spans.items()
    ]


def against(kind: SwissKind, size: int, library: str, seeds: int, target: float) -> bool:
    ours, theirs, equal = [], [], True
    for seed in range(seeds):
        event = Event(kind, size, seed)
        our_time, tables = timed(event.pair)
        their_time, reference = timed(event.by_rustworkx if library == "rustworkx" else event.by_networkx)
        ours.append(our_time)
        theirs.append(their_time)
        equal &= event.cost(tables) == event.cost(reference)
    ratio = median(theirs) / median(ours)
    times = f"{median(ours) * 1e3:.0f} ms and {median(theirs):.1f} s"
    figure = f"{ratio:.0f} times faster ({times}), costs {'equal' if equal else 'DIFFER'}"
    return report(f"{kind}: {size:,} players against {library}", figure, equal and ratio >= target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    seeds = parser.parse_args().seeds
    met = [result for kind in SwissKind for result in growth(kind, seeds)]
    # Read before the full graphs are built, which take far more. macOS counts bytes, and Linux kilobytes.
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    met.append(report("peak memory of the process, with 16,384 players", f"{peak:.0f} MB", peak < 500))
    met += [against(kind, 2048, "rustworkx", seeds, 50) for kind in SwissKind]
    met.append(against(SwissKind.BEST_OF, 512, "networkx", seeds, 1))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
