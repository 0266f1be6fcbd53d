"""Decks, and decklists as text."""
