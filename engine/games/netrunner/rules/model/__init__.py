"""What a game is made of: card text, cards, players, runs and the state. Nothing here changes a game."""
