"""How many questions a person would have to answer on the site, in the greedy bots' games.

It replays their logs through the public surface, so that an older release can be measured too:

    python -m benchmarks.clicks
    PYTHONPATH=<that checkout> python -P benchmarks/clicks.py
"""

import argparse
import json

import engine


def clicks(key: str, games: int) -> tuple[float, float, float, float]:
    """For each game: its turns, the questions asked, the clicks between people, and the clicks against a bot."""
    rules = engine.ruleset(key)
    passes = getattr(rules, "passes", [("pass",)])
    turns = asked = between_people = against_bot = 0
    for seed in range(games):
        log = engine.simulate(key, seed=seed, bot="greedy", random_decks=seed % 2 == 1 and _has_random_decks(rules))
        table = engine.Table(rules, engine.read_header(log), narrate=False)
        for step in map(json.loads, log.splitlines()[1:-1]):
            question = table.question
            if "interrupt" in step:
                table.interrupt(step["interrupt"], step["seat"])
            elif "chance" in step:
                table.apply(next(each for each in table.legal_steps() if getattr(each, "value", 0) == step["value"]))
            else:
                options = list(getattr(question, "options", ()))
                options = [option for option in options if option not in getattr(question, "pointless", ())]
                by_hand = not getattr(question, "routine", False)
                asked += 1
                between_people += by_hand
                against_bot += by_hand and not (len(options) == 1 and options[0] in passes)
                table.answer(step["seat"], step["do"])
        turns += table.game.turn
    return turns / games, asked / games, between_people / games, against_bot / games


def _has_random_decks(rules: engine.Ruleset) -> bool:
    return any(trial.random_decks and trial.format in (None, rules.formats[0]) for trial in rules.trials())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="*", metavar="GAME", default=engine.game_keys())
    parser.add_argument("--games", type=int, default=60)
    arguments = parser.parse_args()
    print(f"{'':12}{'turns':>12}{'questions':>12}{'clicks':>12}{'with a bot':>12}")
    for key in arguments.keys:
        print(f"{key:12}" + "".join(f"{figure:12.1f}" for figure in clicks(key, arguments.games)))


if __name__ == "__main__":
    main()
