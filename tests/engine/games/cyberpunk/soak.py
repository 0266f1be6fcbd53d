"""The conformance soak, which also reports each ability that never came into play.

python -m tests.engine.games.cyberpunk.soak --games 20000
"""

import argparse
import sys
from collections import Counter
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import wraps
from unittest.mock import patch

from engine.games.cyberpunk.cards import CARDS
from engine.games.cyberpunk.rules.model.effects import Effect
from tests.engine.soak import play


def texts():
    """Each card, and each timed effect that a card defines."""
    for card in CARDS.values():
        yield card.name, card
        for member in vars(card).values():
            if isinstance(member, type) and issubclass(member, Effect):
                yield f"{card.name}, {member.__name__}", member


@contextmanager
def watching():
    """Gives the set of abilities not yet seen. An effect must resolve, and a persistent one must change something."""
    unseen = set()

    def watched(title, method, counts=lambda result: True):
        unseen.add(title)

        @wraps(method)
        def call(*arguments):
            result = method(*arguments)
            if counts(result):
                unseen.discard(title)
            return result

        return call

    def marked(name, mark):
        title = f"{name} ({mark.method.__name__}, {mark.topic})"
        return replace(mark, method=watched(title, mark.method))

    with ExitStack() as patches:
        for name, text in texts():
            changes = {"texts": {topic: [marked(name, each) for each in marks] for topic, marks in text.texts.items()}}
            for hook in {*text.hooks, "own_discount"} & vars(text).keys():
                changes[hook] = watched(f"{name} ({hook})", vars(text)[hook], bool)
            if "resolve" in vars(text):
                changes["resolve"] = watched(f"{name} (resolve)", text.resolve)
            patches.enter_context(patch.multiple(text, **changes))
        yield unseen


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    parser.add_argument("--secrecy-every", type=int, default=10, help="the secrecy checks are slow: one game in N")
    arguments = parser.parse_args(argv)
    unplayed = {name for name, card in CARDS.items() if card.legal}
    endings = Counter()
    with watching() as unseen:
        abilities = len(unseen)
        for number in range(1, arguments.games + 1):
            played, ending, breach = play("cyberpunk", None, arguments.secrecy_every, arguments.seed + number - 1)
            unplayed -= played
            endings[ending] += 1
            if breach and endings["breach"] <= 10:
                print(breach, file=sys.stderr)
            if number % 1000 == 0:
                left = f"{len(unplayed)} cards and {len(unseen)} abilities to go"
                print(f"{number:,} games, {endings['breach']} breaches; {left}.", file=sys.stderr)
    print(f"{arguments.games:,} games: {', '.join(f'{count:,} {ending}' for ending, count in endings.most_common())}.")
    print(f"Never played: {'; '.join(sorted(unplayed))}." if unplayed else "Every legal card was played.")
    print(
        f"Never came into play: {'; '.join(sorted(unseen))}."
        if unseen
        else f"All {abilities} abilities came into play."
    )
    return 1 if endings["breach"] or unplayed or unseen else 0


if __name__ == "__main__":
    sys.exit(main())
