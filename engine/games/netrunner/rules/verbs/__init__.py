"""What can be done to a game. `Game` hands these functions to cards as its methods."""
