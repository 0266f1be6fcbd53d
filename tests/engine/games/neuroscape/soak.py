"""The conformance soak on random decks, which also reports each ability that never resolved.

python -m tests.engine.games.neuroscape.soak --games 20000
"""

import argparse
import sys
import traceback
from collections import Counter
from contextlib import contextmanager
from unittest.mock import patch

import engine
from engine.core.play.bots import random_bot
from engine.core.play.setup import Trial
from engine.games.neuroscape.cards import CARDS
from engine.games.neuroscape.rules.timing import cache, checks
from tests.engine import conformance

TRIALS = [
    Trial(random_decks=True),
    Trial(options={"mode": "teams"}, random_decks=True),
    Trial(options={"free_gear": True}, random_decks=True),
    Trial(options={"mode": "free-for-all"}, random_decks=True),
    Trial(random_decks=True),
]
_APPETITE = {"pass": 0.25, "force-quit": 0.02, "install": 1.3, "play": 2}


def eager_bot(table, decision, rng):
    """Random, but slow to pass or force quit, so that the table fills up and cards meet."""
    options = list(decision.options)
    return rng.choices(options, [_APPETITE.get(option[0], 1) for option in options])[0]


def play(seed, secrecy):
    """Every third game is between plain random bots."""
    with patch.object(conformance, "random_bot", eager_bot if seed % 3 else random_bot):
        return conformance.check_game(engine.ruleset("neuroscape"), TRIALS[seed % len(TRIALS)], seed, secrecy=secrecy)


@contextmanager
def watching():
    """Gives the abilities that have not resolved yet, each with its title."""
    unseen = {
        each: f"{name} ({each.key})" for name, card in CARDS.items() for texts in card.texts.values() for each in texts
    }
    carry_out = checks.carry_out

    def watched(act):
        unseen.pop(act.ability, None)
        return carry_out(act)

    with patch.object(checks, "carry_out", watched), patch.object(cache, "carry_out", watched):
        yield unseen


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    parser.add_argument("--secrecy-every", type=int, default=11, help="the secrecy checks are slow: one game in N")
    arguments = parser.parse_args(argv)
    unplayed, endings = set(CARDS), Counter()
    with watching() as unseen:
        for number, seed in enumerate(range(arguments.seed, arguments.seed + arguments.games), 1):
            try:
                table = play(seed, secrecy=seed % arguments.secrecy_every == 0)
            except Exception:
                endings["breach"] += 1
                print(f"Seed {seed}:\n{traceback.format_exc()}", file=sys.stderr)
            else:
                endings[table.outcome.reason if table.outcome else "limit"] += 1
                unplayed -= conformance.cards_played(table)
            if number % 250 == 0 or number == arguments.games:
                left = "; ".join(sorted([*unplayed, *unseen.values()]))[:600] or "nothing"
                print(f"{number:,} games: {dict(endings.most_common())}. Not yet seen: {left}.", flush=True)
    return 1 if endings["breach"] or unplayed or unseen else 0


if __name__ == "__main__":
    sys.exit(main())
