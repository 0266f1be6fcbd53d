"""What a game is made of: its cards, players, zones and moments."""
