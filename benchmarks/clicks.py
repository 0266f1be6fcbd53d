"""How many questions a person would have to answer on the site, in the greedy bots' games.

To compare two versions, run this file with each of them on PYTHONPATH.
"""

import argparse
from random import Random

import engine
from engine.core.play.bots import deal, greedy_bot, play_out
from engine.core.play.questions import Decision, Option


def clicks(key: str, games: int) -> tuple[float, float, float]:
    """For each game: the questions asked, the clicks between people, and the clicks if the rival is a bot."""
    rules = engine.ruleset(key)
    asked = between_people = against_bot = 0

    def counting(table: engine.Table, decision: Decision, rng: Random) -> Option:
        nonlocal asked, between_people, against_bot
        asked += 1
        # Revision 1 had no routine questions.
        if not getattr(decision, "routine", False):
            between_people += 1
            against_bot += list(decision.options) not in ([("pass",)], [("skip",)])
        # With a generator of its own for each answer, a new question does not change the cards that are drawn later.
        return greedy_bot(table, decision, Random(f"{table.game.turn} {sorted(map(str, decision.options))}"))

    trials = rules.trials()
    for seed in range(games):
        rng = Random(seed)
        table = engine.Table(rules, deal(rules, trials[seed % len(trials)], rng), narrate=False)
        play_out(table, [counting] * len(table.header.seats), rng)
    return asked / games, between_people / games, against_bot / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="*", metavar="GAME", default=engine.game_keys())
    parser.add_argument("--games", type=int, default=60)
    arguments = parser.parse_args()
    print(f"{'':12}{'questions':>12}{'clicks':>12}{'with a bot':>12}")
    for key in arguments.keys:
        print(f"{key:12}" + "".join(f"{figure:12.1f}" for figure in clicks(key, arguments.games)))


if __name__ == "__main__":
    main()
