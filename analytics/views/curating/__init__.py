"""The pages on which organizers name decks and periods."""
