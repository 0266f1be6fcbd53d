"""Netrunner's catalogue, decklists and deck-building rules."""

from engine.games.netrunner.decks.ruleset import DeckRules

__all__ = ["DeckRules"]
