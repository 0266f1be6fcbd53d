"""A long run of the conformance suite: `python -m tests.engine.soak GAME --games 20000 --jobs 2`."""

import argparse
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import engine
from tests.engine.conformance import cards_played, check_game


def play(game, cards, secrecy_every, seed):
    rules = engine.ruleset(game, cards)
    trials = rules.trials()
    trial = trials[seed % len(trials)]
    try:
        table = check_game(rules, trial, seed, secrecy=seed // len(trials) % secrecy_every == 0)
    except Exception:
        return set(), "breach", f"Seed {seed}, {trial}:\n{traceback.format_exc()}"
    return cards_played(table), table.outcome.reason, None


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=engine.game_keys())
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--cards", type=Path)
    parser.add_argument("--secrecy-every", type=int, default=10, help="the secrecy checks are slow: one game in N")
    arguments = parser.parse_args(argv)
    unplayed = {face.name for face in engine.ruleset(arguments.game, arguments.cards).cards() if face.scripted}
    endings = Counter()
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    one_game = partial(play, arguments.game, arguments.cards, arguments.secrecy_every)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        games = pool.map(one_game, seeds, chunksize=20) if arguments.jobs > 1 else map(one_game, seeds)
        for played, ending, breach in games:
            unplayed -= played
            endings[ending] += 1
            if breach and endings["breach"] <= 10:
                print(breach, file=sys.stderr)
    print(f"{arguments.games:,} games: {', '.join(f'{count:,} {ending}' for ending, count in endings.most_common())}.")
    print(f"Never played: {', '.join(sorted(unplayed))}." if unplayed else "Every scripted card was played.")
    return 1 if endings["breach"] or unplayed else 0


if __name__ == "__main__":
    sys.exit(main())
