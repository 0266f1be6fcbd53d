"""Deck building and decklists."""
