"""What each card metric is called, what it means, and how its figures are written."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Metric:
    column: str
    count: str
    title: str
    gloss: str
    meaning: str
    needs_log: bool = True

    @property
    def is_difference(self) -> bool:
        return not self.column.endswith("_wr")

    def is_meaningful(self, value: float, low: float, high: float) -> bool:
        """False for a missing value, and for an impact from so few draws that it could be anything."""
        return abs(value) <= 1 and high - low <= 2

    def value_text(self, value: float) -> str:
        return _points(value, 1) if self.is_difference else f"{value:.1%}"

    def interval_text(self, low: float, high: float) -> str:
        digits = 1 if high - low < 0.05 else 0
        if self.is_difference:
            return f"{_points(low, digits)} to {_points(high, digits)}"
        return f"{low * 100:.{digits}f}–{high * 100:.{digits}f}"


def _points(value: float, digits: int) -> str:
    return f"{value * 100:+z.{digits}f}".replace("-", "−")


GP = Metric(
    "gp_wr",
    "gp",
    "GP",
    "in the deck",
    "Games played: the win rate with the card in the deck at the start of the game. It reflects the whole deck and "
    "its players, not the card alone.",
    needs_log=False,
)
IMPACT = Metric(
    "impact",
    "impact_games",
    "Impact",
    "of drawing it",
    "How many points your chance to win changes when you draw this card instead of another from the same deck. "
    "The shuffle alone decides that, so skill, deck strength and game length do not distort it.",
)
CARD_METRICS = (
    GP,
    IMPACT,
    Metric("oh_wr", "oh", "OH", "opening hand", "The win rate with the card in the opening hand that was kept."),
    Metric("gd_wr", "gd", "GD", "drawn later", "Games drawn: the win rate when the card came after the opening hand."),
    Metric("gih_wr", "gih", "GIH", "ever in hand", "Games in hand: the win rate with the card in OH or GD."),
    Metric(
        "gns_wr",
        "gns",
        "GNS",
        "not seen",
        "Games not seen: the win rate when the card stayed in the deck, neither drawn nor searched out.",
    ),
    Metric(
        "iih",
        "gih",
        "IIH",
        "GIH − GNS",
        "Improvement in hand: the GIH win rate less the GNS win rate, in points. It flatters every card of a deck "
        "that wins its long games, so prefer Impact.",
    ),
)
