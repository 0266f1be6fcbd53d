"""Netrunner's catalogue, decklists and deck-building rules."""
