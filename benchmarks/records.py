"""What following a record costs, reading included, as a multiple of verifying the log that comes out of it.

    python -m benchmarks.records [--shared PATH]

Each time is the least CPU time of a few tries. It exits 1 if a kind of record costs over 10 times at the median.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import engine
from engine.core.decks.deck import all_cards
from tests.engine.games.cyberpunk.records import sample as cyberpunk
from tests.engine.games.netrunner.records.replay.samples import folder

TARGET = 10


def milliseconds(work: Callable[[], object], tries: int) -> float:
    times = []
    for _ in range(tries):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def report_coverage(shared: Path, name: str) -> None:
    """Of a wider format's games whose cards are all scripted: how many are verified, and why the rest are not."""
    cards = shared / "games/netrunner/cards"
    faces, games = engine.ruleset("netrunner", cards).faces, folder(shared, name)
    scripted = [game for game in games if all(faces[card].scripted for deck in game.decks for card in all_cards(deck))]
    records = {game.name: game.read(cards=cards) for game in scripted}
    verified = sum(record.log is not None for record in records.values())
    print(f"jinteki.net, {name}: {len(scripted)} of {len(games)} are scripted, and {verified} of those verified")
    for game, record in records.items():
        for finding in record.findings:
            print(f"  {game}, entry {finding.line}: {finding.message}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, default=Path("../shared"), help="the folder with the sample replays")
    parser.add_argument("--tries", type=int, default=3)
    arguments = parser.parse_args()
    shared, tries = arguments.shared, arguments.tries
    honest = [*folder(shared, "gateway"), *folder(shared, "human")]
    simulator = (shared / "games/cyberpunk/replays/replay.json").read_bytes()
    kinds = {
        "jinteki.net": [(game.name, game.content, game.decks) for game in honest],
        "Cyberpunk simulator": [("replay.json", simulator, cyberpunk.decks(shared))],
    }
    missed = False
    for title, records in kinds.items():
        rows = []
        for name, content, decks in records:
            read = partial(engine.read_record, content, decks=decks)
            if (log := read().log) is None:
                sys.exit(f"{name} is not verified.")
            # A kind with few samples gets more tries, so that its figure is as steady.
            each = max(tries, 20 // len(records))
            following = milliseconds(read, each)
            rows.append((following / milliseconds(partial(engine.verify, log), each), following, name))
        median, (worst, _, name) = statistics.median(row[0] for row in rows), max(rows)
        usual = statistics.median(row[1] for row in rows)
        print(f"{title}, {len(rows)} verified: median {median:.1f} times ({usual:.0f} ms), worst {worst:.1f} ({name})")
        missed |= median > TARGET
    refusals = [milliseconds(game.read, tries) for game in folder(shared, "cheats")]
    print(f"jinteki.net, {len(refusals)} with a cheat: the slowest stops after {max(refusals):.0f} ms")
    for name in ("startup", "standard"):
        report_coverage(shared, name)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
