"""Time random play and verifying for every game, beside rlcard's gin rummy under random play.

Run it from the checkout as `python -m benchmarks.engine [--games N] [--logs N]`, with the `bench` extra installed. It
exits 1 if a target is missed. Rates are by this process's CPU time, on one core. The speed-up of `verify --jobs 2` is
by the clock, so it needs two idle cores; `--logs 0` leaves it out.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from math import log
from pathlib import Path
from random import Random
from statistics import linear_regression
from typing import Any

import rlcard

if not __package__:
    # Run as a script, this file would itself be imported as `engine`.
    sys.path[0] = str(Path(__file__).resolve().parents[1])

import engine
from benchmarks.endless import EndlessRules
from engine.core.logs.verifier import verify_log

# The least rate of verifying, in steps a second as a multiple of rlcard's. The aim is twice as much.
FLOORS = {"netrunner": 0.5}
MOST_GROWTH = 1.1
LEAST_SPEED_UP = 1.6


@dataclass
class Timings:
    steps: list[int] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)

    def add(self, steps: int, started: float) -> None:
        self.seconds.append(time.process_time() - started)
        self.steps.append(steps)

    @property
    def rate(self) -> float:
        return sum(self.steps) / sum(self.seconds)

    @property
    def growth(self) -> float:
        """The power of a log's length that its time goes by: 1 is linear, and 2 quadratic."""
        return linear_regression([*map(log, self.steps)], [*map(log, self.seconds)]).slope

    def cells(self, yardstick: "Timings") -> str:
        return f"{self.rate:9,.0f} {len(self.steps) / sum(self.seconds):8,.0f} {self.rate / yardstick.rate:8.2f}"


def play_rummy(table: Any, rng: Random, timings: Timings) -> None:
    """With no agents or trajectories, which is rlcard at its fastest."""
    started, steps = time.process_time(), 0
    state, _ = table.reset()
    while not table.is_over():
        state, _ = table.step(rng.choice(list(state["legal_actions"])))
        steps += 1
    timings.add(steps, started)


def play_and_verify(game: str, seed: int, playing: Timings, verifying: Timings) -> None:
    """Playing includes writing the log. Verifying starts from its bytes, and includes the deck checks and the facts."""
    started = time.process_time()
    content = engine.simulate(game, seed=seed)
    playing.add(content.count(b"\n") - 2, started)
    started = time.process_time()
    found = engine.verify(content)
    verifying.add(found.steps, started)
    if found.verdict is not engine.Verdict.VERIFIED:
        sys.exit(f"The log of {game}, seed {seed}, is {found.verdict}: {found.message}")


def measure_rates(games: list[str], count: int) -> list[str]:
    table, rng, rummy = rlcard.make("gin-rummy", config={"seed": 1}), Random(1), Timings()
    timings = {game: (Timings(), Timings()) for game in games}
    for game in games:
        play_and_verify(game, -1, Timings(), Timings())
    # They take turns, so that a slow spell of the machine falls on all alike.
    for first in range(0, count, 10):
        seeds = range(first, min(first + 10, count))
        for _ in seeds:
            play_rummy(table, rng, rummy)
        for game in games:
            for seed in seeds:
                play_and_verify(game, seed, *timings[game])
    columns = f"{'steps/s':>9} {'games/s':>8} {'× rlcard':>8}"
    print(f"{'':28}{'random play':^27}  {'verifying':^27}")
    print(f"{'game':14}{'steps a game':>13} {columns}  {columns}  growth")
    print(f"{'rlcard rummy':14}{sum(rummy.steps) / count:13.0f} {rummy.cells(rummy)}")
    misses = []
    for game, (playing, verifying) in timings.items():
        cells = f"{playing.cells(rummy)}  {verifying.cells(rummy)}  {verifying.growth:6.2f}"
        print(f"{game:14}{sum(playing.steps) / count:13.0f} {cells}")
        if verifying.rate < (floor := FLOORS.get(game, 1)) * rummy.rate:
            misses.append(f"{game} verifies at less than {floor} times rlcard's rate")
    return misses


def measure_growth() -> list[str]:
    """A real game's growth also shows that its late turns, with a full board, cost more than its opening draws."""
    rules, timings = EndlessRules(), Timings()
    for content in [rules.log_of(steps) for steps in (1_000, 4_000, 16_000, 64_000)] * 2:
        started = time.process_time()
        timings.add(verify_log(content, lambda key: rules).steps, started)
    span = f"{min(timings.steps):,} to {max(timings.steps):,} steps"
    print(f"Growth over logs of {span}, of a game with no end: {timings.growth:.2f} (1 is linear, 2 quadratic)")
    return ["the time to verify grows faster than a log's length"] if timings.growth > MOST_GROWTH else []


def measure_jobs(game: str, count: int) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(count):
            Path(folder, f"{seed:06}.jsonl").write_bytes(engine.simulate(game, seed=seed))
        runs = [(time_verify(folder, jobs=1), time_verify(folder, jobs=2)) for _ in range(3)]
    one, two = map(min, zip(*runs, strict=True))
    print(f"verify, {count:,} logs of {game}: {one:.2f} s with one job, {two:.2f} s with two, {one / two:.2f} times")
    return [f"two jobs are less than {LEAST_SPEED_UP} times as fast as one"] if one / two < LEAST_SPEED_UP else []


def time_verify(folder: str, jobs: int) -> float:
    """The whole command, with the start of Python."""
    started = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "engine", "verify", folder, f"--jobs={jobs}"], check=True, capture_output=True
    )
    return time.perf_counter() - started


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=engine.game_keys(), help="by default, every game")
    parser.add_argument("--games", type=int, default=300, metavar="N", help="how many of each to play and verify")
    parser.add_argument("--logs", type=int, default=1_000, metavar="N", help="how many of the first game for --jobs")
    arguments = parser.parse_args()
    games = arguments.game or engine.game_keys()
    misses = measure_rates(games, max(10, arguments.games)) + measure_growth()
    if arguments.logs:
        misses += measure_jobs(games[0], arguments.logs)
    for miss in misses:
        print(f"Missed: {miss}.")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
