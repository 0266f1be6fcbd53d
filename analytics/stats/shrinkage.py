"""Estimates pulled toward the field, by as much as their samples leave in doubt."""

import numpy as np

from analytics.stats.intervals import Floats, Numbers

# Bounds on the standard deviation of true values between cards. Without them a small
# event could make the field look so varied that nothing shrinks, or so even that all cards tie.
LEAST_SPREAD = 0.015
MOST_SPREAD = 0.07
# Win rates belong to whole decks, which differ by more than the effects of single cards do.
LEAST_DECK_SPREAD = 0.035


def shrink(estimates: Floats, variances: Floats, toward: float | None = None, least: float = LEAST_SPREAD) -> Floats:
    """Empirical-Bayes estimates, drawn toward `toward` or else the field's mean. NaN stays NaN.

    For a win rate with variance 1/(4n) this is the beta-binomial estimate, with a prior worth 51 games or more.
    """
    known = ~np.isnan(estimates)
    if not known.any():
        return estimates.copy()
    precision = 1 / variances[known]
    centre = float(np.average(estimates[known], weights=precision)) if toward is None else toward
    excess = np.average((estimates[known] - centre) ** 2 - variances[known], weights=precision)
    between = float(np.clip(excess, least**2, MOST_SPREAD**2))
    return centre + (estimates - centre) * between / (between + variances)


def shrink_within(fields: Numbers, estimates: Floats, variances: Floats, least: float = LEAST_SPREAD) -> Floats:
    """`shrink` for rows of several fields, such as the sides of a game, each toward its own mean."""
    shrunk = np.empty_like(estimates)
    for field in np.unique(fields):
        rows = fields == field
        shrunk[rows] = shrink(estimates[rows], variances[rows], least=least)
    return shrunk
