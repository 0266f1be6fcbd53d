"""The pages about players and their decks."""
