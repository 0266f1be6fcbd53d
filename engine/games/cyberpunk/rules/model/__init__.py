"""What a game is made of: cards, players, events, effects and the state that holds them. It plays nothing."""
