"""The table and chart of cards, formatted here because a template is five times slower at it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import isnan
from typing import Any

from django.utils.html import escape
from django.utils.safestring import SafeString

from analytics.figures import Figures
from analytics.metrics import CARD_METRICS, GP, IMPACT, Metric

Card = dict[Hashable, Any]


@dataclass(frozen=True)
class CardTable:
    metrics: Sequence[Metric]
    headline: Metric
    rows: SafeString
    chart: dict[str, Any]


@lru_cache(maxsize=32)
def card_table(figures: Figures) -> CardTable:
    metrics = [metric for metric in CARD_METRICS if figures.coverage.logged_games or not metric.needs_log]
    cards = figures.cards.to_dict("records")
    # Impact is the better metric, but only once logs let it rank most of the cards.
    impact_leads = figures.cards["impact_shrunk"].count() * 2 > figures.cards["gp_wr_shrunk"].count()
    return CardTable(
        metrics,
        IMPACT if impact_leads else GP,
        SafeString("\n".join(_row(card, metrics) for card in cards)),
        {
            "cards": [card["card"] for card in cards],
            "metrics": {metric.column: _series(cards, metric) for metric in metrics},
        },
    )


def estimate(card: Card, metric: Metric) -> tuple[float, float, float] | None:
    """The value and its interval, if there is one worth showing."""
    value, low, high = (card[metric.column + end] for end in ("", "_low", "_high"))
    return (value, low, high) if metric.is_meaningful(value, low, high) else None


def _row(card: Card, metrics: Sequence[Metric]) -> str:
    name, adjusted = escape(card["card"]), card["gp_wr_shrunk"]
    cells = [
        _missing("too few games") if isnan(adjusted) else _cell(adjusted, GP.value_text(adjusted)),
        *(_metric_cell(card, metric) for metric in metrics),
        _cell(card["games"], f"{card['games']:,}"),
        _cell(card["players"], f"{card['players']:,}"),
    ]
    return f'<tr data-search="{name}"><th scope="row">{name}</th>{"".join(cells)}</tr>'


def _metric_cell(card: Card, metric: Metric) -> str:
    if not (found := estimate(card, metric)):
        return _missing("no data" if isnan(card[metric.column]) else "too few draws")
    value, low, high = found
    detail = f"{metric.interval_text(low, high)} · {card[metric.count]:,}"
    tag = "i" if isnan(card[f"{metric.column}_shrunk"]) else "b"
    return _cell(value, f"<{tag}>{metric.value_text(value)}</{tag}> <small>{detail}</small>")


def _cell(value: float, text: str) -> str:
    return f'<td data-value="{round(value, 5)}">{text}</td>'


def _missing(reason: str) -> str:
    return f'<td data-value=""><small>{reason}</small></td>'


def _series(cards: list[Card], metric: Metric) -> dict[str, Any]:
    """Each point is the card's place in `cards`, its count, value, interval and adjusted value."""
    points = []
    for place, card in enumerate(cards):
        if found := estimate(card, metric):
            adjusted = card[f"{metric.column}_shrunk"]
            values = [None if isnan(value) else round(value, 4) for value in (*found, adjusted)]
            points.append([place, card[metric.count], *values])
    return {"title": metric.title, "meaning": metric.meaning, "isDifference": metric.is_difference, "points": points}
