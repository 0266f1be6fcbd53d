"""The conformance soak on random Standard decks, which also reports each ability that never came into play.

python -m tests.engine.games.netrunner.soak --games 20000 --jobs 2

Every fourth game is of the open format, so that the banned cards and the Core Set are played too. Half of the
games are steered toward one card, each in its turn. At the end, more are steered toward each card that was missed.
"""

import argparse
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial, wraps
from unittest.mock import patch

import engine
from engine.core.play.setup import Trial
from engine.games.netrunner.cards import CARDS
from engine.games.netrunner.rules.model.objects import Card
from engine.games.netrunner.rules.model.state import Effect
from engine.games.netrunner.rules.model.text import ITS_OWN
from engine.games.netrunner.rules.patterns import Icebreaker
from tests.engine.conformance import cards_played, check_game
from tests.engine.games.netrunner.spotlight import Spotlight

TRIALS = [Trial(format, random_decks=True) for format in ("standard", "standard", "standard", "open")]
FIGURES = ("own_strength", "own_discount", "own_requirement")
BATCH, ENCORE = 100, 10


def scripts():
    """Each card, and each lingering effect that a card defines."""
    for name, card in CARDS.items():
        yield name, card
        for member in vars(card).values():
            if isinstance(member, type) and issubclass(member, Effect):
                yield f"{name} ({member.__name__})", member


@contextmanager
def watching():
    """Gives the set of abilities not yet seen. One must resolve, and a static one must change something."""
    unseen = set()

    def watched(title, method, static=False):
        unseen.add(title)

        @wraps(method)
        def call(*arguments):
            if not static:
                # One that wins the game does not return.
                unseen.discard(title)
            result = method(*arguments)
            if result:
                unseen.discard(title)
            return result

        return call

    def changes(name, script):
        def watched_text(text):
            title = f"{name} ({text.resolve.__name__})"
            return replace(text, resolve=watched(title, text.resolve))

        found = {"texts": {topic: [*map(watched_text, texts)] for topic, texts in script.texts.items()}}
        for hook in script.hooks:
            if hook == "boosting" and script.boosting is Icebreaker.boosting and script.boost is None:
                continue
            found[hook] = watched(f"{name} ({hook})", getattr(script, hook), static=True)
        if issubclass(script, Card):
            own = found["texts"].get(ITS_OWN, ())
            found["own_triggers"] = {each.kind: [other for other in own if other.kind == each.kind] for each in own}
            subroutines = {
                each: replace(each, resolve=watched(f"{name} ({each.words})", each.resolve))
                for each in script.subroutines
            }
            found["subroutines"] = tuple(subroutines[each] for each in script.subroutines)
            for method in (*FIGURES, "resolve"):
                if getattr(script, method) is not getattr(Card, method):
                    found[method] = watched(f"{name} ({method})", getattr(script, method), static=method in FIGURES)
        return found

    with ExitStack() as patches:
        for script, found in [(script, changes(name, script)) for name, script in scripts()]:
            patches.enter_context(patch.multiple(script, **found))
        yield unseen


def play(secrecy_every, seeds, star=None):
    """Gives the cards that were not played, the abilities that were not seen, the endings and the breaches."""
    rules, unplayed, endings, breaches = engine.ruleset("netrunner"), set(CARDS), Counter(), []
    names = sorted(CARDS)
    with watching() as unseen:
        for seed in seeds:
            lap, place = divmod(seed, 2 * len(TRIALS))
            trial = TRIALS[place % len(TRIALS)]
            name = star or (names[(lap * len(TRIALS) + place) % len(names)] if place < len(TRIALS) else None)
            try:
                director = name and Spotlight(name)
                table = check_game(rules, trial, seed, secrecy=lap % secrecy_every == 0, director=director)
            except Exception:
                endings["breach"] += 1
                breaches.append(f"Seed {seed}, {trial}, steered toward {name}:\n{traceback.format_exc()}")
            else:
                unplayed -= cards_played(table)
                endings[table.outcome.reason if table.outcome else "limit"] += 1
    return unplayed, unseen, endings, breaches


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--secrecy-every", type=int, default=10, help="the secrecy checks are slow: one game in N")
    parser.add_argument("--encores", type=int, default=1_000, help="the most further games for a card that was missed")
    arguments = parser.parse_args(argv)
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    unplayed, unseen, endings, _ = play(1, ())
    abilities = len(unseen)

    def play_batches(*batches):
        for cards, texts, ended, breaches in each_batch(partial(play, arguments.secrecy_every), *batches):
            unplayed.intersection_update(cards)
            unseen.intersection_update(texts)
            endings.update(ended)
            for breach in breaches:
                print(breach, file=sys.stderr)
            if endings.total() % 1000 == 0:
                left = f"{len(unplayed)} cards and {len(unseen)} abilities to go"
                print(f"{endings.total():,} games, {endings['breach']} breaches; {left}.", file=sys.stderr)

    with ProcessPoolExecutor(arguments.jobs) as pool:
        each_batch = pool.map if arguments.jobs > 1 else map
        play_batches([seeds[first : first + BATCH] for first in range(0, len(seeds), BATCH)])
        for first in range(seeds.stop, seeds.stop + arguments.encores, ENCORE):
            missed = [
                name for name in CARDS if name in unplayed or any(each.startswith(f"{name} (") for each in unseen)
            ]
            play_batches([range(first, first + ENCORE)] * len(missed), missed)
    print(f"{endings.total():,} games: {', '.join(f'{count:,} {ending}' for ending, count in endings.most_common())}.")
    print(f"Never played: {'; '.join(sorted(unplayed))}." if unplayed else "Every card was played.")
    never = f"Never came into play: {'; '.join(sorted(unseen))}."
    print(never if unseen else f"All {abilities:,} abilities came into play.")
    return 1 if endings["breach"] or unplayed or unseen else 0


if __name__ == "__main__":
    sys.exit(main())
