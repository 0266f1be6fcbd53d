"""Small ways to write down games for the formulas."""

import pandas as pd

from analytics.stats.rates import card_rates
from analytics.stats.sums import pool_players, sum_cards

NO_COPIES = dict.fromkeys(("deck", "watched", "opening", "drawn", "searched", "luck", "chance"), 0)


def rates_of(seats, cards):
    cards = pd.DataFrame(cards)
    cards = cards.assign(**{column: 0 for column in NO_COPIES if column not in cards})
    return card_rates(pool_players(sum_cards(pd.DataFrame(seats), cards))).set_index("card")


def rates(*games):
    """Each game is (player, won, {card: its columns})."""
    return rates_of(
        [{"player": player, "won": won} for player, won, _ in games],
        [
            {"seat": seat, "card": card, **NO_COPIES, **copies}
            for seat, (_, _, cards) in enumerate(games)
            for card, copies in cards.items()
        ],
    )


def logged(deck, **seen):
    return {"deck": deck, "watched": deck, **seen}


def record(card, wins, losses, copies=1):
    """Games with one card, each by a different player."""
    return [(f"{card} {n}", int(n < wins), {card: {"deck": copies}}) for n in range(wins + losses)]
