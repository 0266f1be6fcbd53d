"""Check card impact against the truth, on games that the engine's bots play with mulligans.

Run it from the checkout as `python -m benchmarks.impact GAME [--bot NAME] [--games N] [--batch N]`. The truth comes
from forking each game at one random draw, drawing afresh and playing on, which does not use the impact formula. The
games are then cut into batches, and each card's interval in each batch is held against that truth.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
import pandas as pd

import engine
from analytics.stats.intervals import Z
from analytics.stats.rates import card_rates
from analytics.stats.sums import pool_players, sum_cards
from engine.core.play.bots import Bot, bot_named, play_out
from engine.core.play.questions import Chance, Decision, Luck, Move


@dataclass(frozen=True)
class Findings:
    mulligans: float  # the share of seats that took one
    truth: pd.DataFrame  # by card: `impact` and its `error` by forking, and `estimate` from all the games
    intervals: int
    coverage: float  # allowing for the truth's own error
    plain_coverage: float  # as if the truth were exact


def check_impact(game: str, bot: str, games: int, batch: int) -> Findings:
    rules, random, player = engine.ruleset(game), Random(5), bot_named(bot)
    decks = list(rules.builtin_decks().values())
    pair = [next(deck for deck in decks if rules.side_of(deck) == side) for side in rules.sides or (None, None)]
    header = engine.new_header(rules, pair)
    seats: list[tuple[float, engine.SeatFacts]] = []
    forks: dict[str, list[tuple[int, float]]] = defaultdict(list)
    for _ in range(games):
        table = engine.Table(rules, header, narrate=False)
        draws = _play_noting_draws(table, player, random)
        seats += [(_won(table, seat), facts) for seat, facts in enumerate(table.facts())]
        step, seat = random.choice(draws)
        fork = engine.Table(rules, header, narrate=False)
        for earlier in table.steps[:step]:
            fork.apply(earlier)
        play_out(fork, [player, player], random)
        first, second = table.steps[step], fork.steps[step]
        assert isinstance(first, Luck)
        assert isinstance(second, Luck)
        if first.value != second.value:
            # One draw stands for all of its game's, so it weighs as many.
            gain = _won(table, seat) - _won(fork, seat)
            forks[str(first.value)].append((len(draws), gain))
            forks[str(second.value)].append((len(draws), -gain))

    truth = pd.DataFrame({card: _mean(*np.array(rows).T) for card, rows in forks.items()}, ["impact", "error"]).T
    truth["estimate"] = _impacts(seats)["impact"]
    batches = pd.concat(_impacts(seats[start : start + 2 * batch]) for start in range(0, len(seats), 2 * batch))
    batches = batches.join(truth.rename(columns={"impact": "impact_true"}), how="inner")
    miss, reach = (batches["impact"] - batches["impact_true"]).abs(), batches["impact_high"] - batches["impact"]
    return Findings(
        mulligans=float(np.mean([facts.mulligans > 0 for _, facts in seats])),
        truth=truth,
        intervals=len(batches),
        coverage=float((miss <= np.hypot(reach, Z * batches["error"])).mean()),
        plain_coverage=float((miss <= reach).mean()),
    )


def _play_noting_draws(table: engine.Table, bot: Bot, random: Random) -> list[tuple[int, int]]:
    """The step and seat of each draw that card impact counts."""
    draws = []
    while question := table.question:
        if isinstance(question, Decision):
            table.apply(Move(question.seat, bot(table, question, random)))
            continue
        assert isinstance(question, Chance)
        before = [len(table.game.records[seat].random_draws) for seat in (0, 1)]
        table.apply(Luck(question.kind, question.seat, random.choice(question.outcomes)))
        counted = [seat for seat in (0, 1) if len(table.game.records[seat].random_draws) > before[seat]]
        draws += [(len(table.steps) - 1, seat) for seat in counted]
    return draws


def _won(table: engine.Table, seat: int) -> float:
    assert table.outcome is not None
    return 0.5 if table.outcome.winner is None else float(table.outcome.winner == seat)


def _mean(weights: np.ndarray, gains: np.ndarray) -> tuple[float, float]:
    mean = np.average(gains, weights=weights)
    return float(mean), float(np.sqrt(np.sum((weights * (gains - mean)) ** 2)) / weights.sum())


def _impacts(seats: Sequence[tuple[float, engine.SeatFacts]]) -> pd.DataFrame:
    rows = [(seat, card, *sums) for seat, (_, facts) in enumerate(seats) for card, sums in facts.impact.items()]
    cards = pd.DataFrame(rows, columns=["seat", "card", "luck", "chance"])
    cards = cards.assign(deck=1, watched=1, opening=0, drawn=0, searched=0)
    results = pd.DataFrame({"player": range(len(seats)), "won": [won for won, _ in seats]})
    return card_rates(pool_players(sum_cards(results, cards))).set_index("card")[["impact", "impact_high"]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=engine.game_keys())
    parser.add_argument("--bot", default="greedy")
    parser.add_argument("--games", type=int, default=8000)
    parser.add_argument("--batch", type=int, default=100)
    options = parser.parse_args()
    found = check_impact(options.game, options.bot, options.games, options.batch)
    print((found.truth.sort_values("impact") * 100).round(1).rename(columns={"impact": "by forking"}).to_string())
    print(f"{found.mulligans:.0%} of seats took a mulligan.")
    print(f"Of {found.intervals:,} intervals, {found.plain_coverage:.1%} hold the truth as measured,")
    print(f"and {found.coverage:.1%} once its own error is allowed for.")
    return int(not 0.9 <= found.coverage <= 0.97)


if __name__ == "__main__":
    sys.exit(main())
