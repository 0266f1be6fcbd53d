"""What can be done to a game."""
