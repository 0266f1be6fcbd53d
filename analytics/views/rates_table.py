import pandas as pd

from analytics.views.columns import Text
from analytics.views.metrics import CARD_METRICS, GP, adjusted
from analytics.views.sections import Table


def rates_table(rates: pd.DataFrame) -> Table:
    """The cards that have a game, with the metrics that some card has."""
    played = rates[(rates["gp"] > 0) | (rates["gih"] > 0)]
    metrics = [metric for metric in CARD_METRICS if metric.read(played).shown.any()]
    columns = [Text("card", "Card"), adjusted(GP, "GP win rate"), *metrics]
    return Table("cards", "All cards", played, columns, noun="card", order="gp_wr_shrunk", leading=metrics[:4])
