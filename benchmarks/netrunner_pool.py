"""Time what the size of Netrunner's card pool could slow down.

Run it from the checkout as `python -m benchmarks.netrunner_pool [--games N] [--against CHECKOUT]`, with the `bench`
extra installed. It times verifying on random Standard decks beside rlcard. With another checkout, such as a release,
it also compares checking a deck and starting the site. All times are CPU time. It exits 1 if a target is missed.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import rlcard

import engine
from benchmarks.engine import Timings, play_rummy

LEAST_TIMES_RLCARD = 2
MOST_SLOWER = 1.2
ROUNDS = 5

_STARTERS = """
import time, engine
started = time.process_time()
rules = engine.ruleset("netrunner")
lists = [rules.write_deck(deck) for name, deck in rules.builtin_decks("open").items() if "startup" not in name]
"""
PROGRAMS = {
    "Starting the site": """
import time, django
django.setup()
from django.urls import get_resolver
get_resolver().url_patterns
print(time.process_time())
""",
    "Loading Netrunner and checking a first deck": _STARTERS
    + """
assert rules.read_deck(lists[0], "open").legal
print(time.process_time() - started)
""",
    "Checking 100 more decks": _STARTERS
    + """
rules.read_deck(lists[0], "open")
started = time.process_time()
for number in range(100):
    assert rules.read_deck(lists[number % len(lists)], "open").legal
print(time.process_time() - started)
""",
}
"""Each prints its time, and uses only what every release has."""


def measure_verifying(count: int) -> list[str]:
    table, rng, rummy, verifying = rlcard.make("gin-rummy", config={"seed": 1}), Random(1), Timings(), Timings()
    for seed in range(count):
        content = engine.simulate("netrunner", seed=seed, format="standard", random_decks=True)
        play_rummy(table, rng, rummy)
        started = time.process_time()
        found = engine.verify(content)
        verifying.add(found.steps, started)
        if found.verdict is not engine.Verdict.VERIFIED:
            sys.exit(f"The log of seed {seed} is {found.verdict}: {found.message}")
    ratio = verifying.rate / rummy.rate
    print(f"Verifying on Standard decks: {verifying.rate:,.0f} steps/s, {ratio:.2f} times rlcard's {rummy.rate:,.0f}")
    return [f"verifying is less than {LEAST_TIMES_RLCARD} times as fast as rlcard"] * (ratio < LEAST_TIMES_RLCARD)


def seconds(program: str, checkout: Path) -> float:
    with tempfile.TemporaryDirectory() as data:
        settings = {"PYTHONPATH": str(checkout), "TOPCUT_DATA": data, "DJANGO_SETTINGS_MODULE": "topcut.settings"}
        command = [sys.executable, "-c", program]
        return float(subprocess.check_output(command, cwd=checkout, env={**os.environ, **settings}))


def compare_with(other: Path) -> list[str]:
    misses, checkouts = [], (Path(__file__).resolve().parents[1], other.resolve())
    for title, program in PROGRAMS.items():
        rounds = [[seconds(program, checkout) for checkout in checkouts] for _ in range(ROUNDS)]
        ours, theirs = map(min, zip(*rounds, strict=True))
        print(f"{title}: {1000 * ours:,.0f} ms here, {1000 * theirs:,.0f} ms there, {ours / theirs:.2f} times")
        misses += [f"{title.lower()} is slower than in {other}"] * (ours > MOST_SLOWER * theirs)
    return misses


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, metavar="N", help="how many to play and verify")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="another copy of Topcut")
    arguments = parser.parse_args()
    misses = measure_verifying(max(10, arguments.games)) + (
        compare_with(arguments.against) if arguments.against else []
    )
    for miss in misses:
        print(f"Missed: {miss}.")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
