"""The formulas: frames in, frames out, no Django.

Games become figures in three steps, and the first two give sums that can be added together:

    sum_cards(seats, cards)   a row for each player and card; add over any games
    pool_players(sums)        a row for each card; add over groups that share no player
    card_rates(pooled)        rates, intervals and the ranking
"""
