"""What each metric is called, and what it means."""

from dataclasses import replace

from analytics.stats.intervals import GAMES_TO_RANK
from analytics.views.columns import TOO_FEW, Estimate, Number


def adjusted(of: Estimate, gloss: str) -> Number:
    meaning = (
        f"The {gloss}, pulled toward the average by as much as its sample leaves in doubt. It takes the evidence of "
        f"{GAMES_TO_RANK} independent games to be ranked, so three wins from three never lead."
    )
    return Number(f"{of.key}_shrunk", "Adjusted", gloss, meaning, style=".1%", missing=TOO_FEW)


def _logged(key: str, title: str, code: str, filed_as: str, meaning: str) -> Estimate:
    gloss, in_files = f"win rate ({code})", f"{code} ({filed_as})"
    return Estimate(f"{key}_wr", title, gloss, meaning, count=key, needs_log=True, in_files=in_files)


GP = Estimate(
    "gp_wr",
    "Win rate",
    "in the deck (GP)",
    "Games played: the win rate with the card in the deck at the start of the game. It reflects the whole deck and "
    "its players, not the card alone. Like OH, GD, GIH and GNS it counts copies: a game with four counts four times.",
    count="gp",
    in_files="GP (in the deck)",
)
IMPACT = Estimate(
    "impact",
    "Impact",
    "of drawing it",
    "How many points your chance to win changes when you draw this card instead of another from the same deck. "
    "The shuffle alone decides that, so skill, deck strength and game length do not distort it.",
    count="impact_games",
    unit="points",
    needs_log=True,
)
IIH = Estimate(
    "iih",
    "Improvement",
    "in hand (IIH)",
    "Improvement in hand: the GIH win rate less the GNS win rate, in points. It flatters every card of a deck "
    "that wins its long games, so prefer Impact.",
    count="gih",
    in_files="IIH (improvement)",
    unit="points",
    needs_log=True,
)
DRAW_METRICS = (
    IMPACT,
    _logged(
        "oh", "Opening hand", "OH", "opening hand", "The win rate with the card in the opening hand that was kept."
    ),
    _logged(
        "gd", "Drawn later", "GD", "drawn later", "Games drawn: the win rate when the card came after the opening hand."
    ),
    _logged("gih", "Ever in hand", "GIH", "ever in hand", "Games in hand: the win rate with the card in OH or GD."),
    _logged(
        "gns",
        "Not seen",
        "GNS",
        "not seen",
        "Games not seen: the win rate when the card stayed in the deck, neither drawn nor searched out.",
    ),
    IIH,
)
CARD_METRICS = (GP, *DRAW_METRICS)

PLAYED = Estimate(
    "played_wr",
    "Played",
    "win rate",
    "The win rate in games where the card was played. Read it with care: costly cards are played only in long games, "
    "and comeback cards only by whoever is behind.",
    count="played",
    needs_log=True,
)
TURN = Number("turn", "Turn", "first played", "The player's own turn on which it was first played, on average.", ".1f")
PLAY_RATE = Estimate(
    "play",
    "Play rate",
    "of lists",
    "The share of registered lists that play the card outside the sideboard. Its count is those lists.",
    count="lists",
    has_par=False,
)
COPIES = Number("copies", "Copies", "when played", "The average number of copies in the lists that play it.", ".1f")

WIN_RATE = Estimate("wr", "Win rate", "by game", "Games won of games played, with a draw as an equal share of a win.")
DECK_WIN_RATE = replace(WIN_RATE, meaning=f"{WIN_RATE.meaning} Mirrors are left out: they pull every deck to even.")
MATCH_RATE = Estimate(
    "match", "Win rate", "by match", "Matches won of matches played, judged by their played games. A draw is half."
)
SHARE = Estimate(
    "share", "Share", "of decks", "Its part of the decks that played. The count is its decks.", has_par=False
)
CONVERSION = Estimate(
    "cut",
    "Conversion",
    "to the cut",
    "The share of its decks that made the cut, in finished events that had one.",
    has_par=False,
)
GAMES = Number("games", "Games")
