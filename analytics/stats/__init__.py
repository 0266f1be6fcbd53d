"""The formulas: arrays and frames in, frames out, no Django.

Card figures come in three steps:

    sum_cards(seats, cards)   additive sums for each card and any split of the games
    pool_players(sums)        a row for each card; `lists.pool_lists` does the same straight from decklists
    card_rates(pooled)        rates, intervals and the ranking

`records` and `matchups` give the win rates of anything else that games can be grouped by.
"""
