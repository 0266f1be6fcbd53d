"""The pages for cards, card sets and saved decks."""
