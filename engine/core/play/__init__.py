"""A game in progress: its table, cards, questions and views, and the bots that play it."""
